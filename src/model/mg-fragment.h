/* Copy and paste. A fragment is a small outline of its own, so it is written and read as one. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

/* Some puzzles, with the links between them and the acts and library entries that they use. */
MgOutline *mg_outline_extract (const MgOutline *self, const char *const *puzzle_ids);

/* Adds a fragment's puzzles as the designer's, moved by the offset, and returns their new ids.
 * An entry that the outline already has, unchanged, is shared; another gets a new id. */
GStrv mg_builder_paste (MgBuilder *self, const MgOutline *fragment, MgPoint offset);

G_END_DECLS
