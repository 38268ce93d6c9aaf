/* What Fill's entry points share. */

#pragma once

#include "generate/fill/mg-draft.h"
#include "generate/fill/mg-fill.h"

G_BEGIN_DECLS

/* The draft's outline with its choices written and its variables rolled; the same outline if
 * that changes nothing. The array of MgReroll may be NULL. */
MgOutline *mg_draft_finish (const MgDraft *draft, const GArray *rerolls, GError **error);

/* Adds an MgDecision for each generated value of an outline that an earlier one did not have. */
void mg_fill_list_decisions (const MgOutline *earlier,
                             const MgOutline *outline,
                             GPtrArray *packs,
                             GPtrArray *decisions);

G_END_DECLS
