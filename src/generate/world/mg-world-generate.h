/* Lays out the land that an outline's story takes place in. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

/* Returns a new reference to the outline with its maps grown and a place for every puzzle. Pins
 * stay, and so does all that was generated and still fits. It is the same outline if that has no
 * "world", or if nothing changes. A pin that would break the game is explained in an
 * MG_ERROR_NO_COMPLETION. The packs may be NULL. */
MgOutline *
mg_world_generate (MgOutline *outline, GPtrArray *packs, GCancellable *cancellable, GError **error);

G_END_DECLS
