/* Derives the network of stages from the maps, their places and the cutscenes. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

/* Returns a new reference to the outline with a stage for each of those, a start, and all that was
 * open in the designer's stages settled. Pins stay, even those that the check finds fault with. It
 * is the same outline if that has no "world", or if nothing changes. */
MgOutline *mg_stages_generate (MgOutline *outline);

G_END_DECLS
