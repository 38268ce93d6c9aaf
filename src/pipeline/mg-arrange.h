/* Lays out an outline's chart: positions, routes and labels, all kept as generated values. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

typedef enum
{
  MG_ARRANGE_MISSING, /* place and mend what needs it, and keep the rest */
  MG_ARRANGE_FRESH,   /* start afresh with all that is not pinned */
} MgArrangeMode;

/**
 * mg_arrange:
 * @puzzle_ids: (nullable) (array zero-terminated=1): for %MG_ARRANGE_FRESH, the only puzzles to
 * move
 *
 * Returns: (transfer full): the arranged outline, which is @outline itself if there was nothing
 *   to change, or %NULL if the work was cancelled
 */
MgOutline *mg_arrange (MgOutline *outline,
                       MgArrangeMode mode,
                       const char *const *puzzle_ids,
                       GCancellable *cancellable,
                       GError **error);

G_END_DECLS
