/* Spreads the hubs of a map as a tree, each beside one that comes earlier in the story. */

#pragma once

#include "model/mg-random.h"
#include "model/world/mg-map.h"

G_BEGIN_DECLS

/* Gives a centre to each region that has none, and the map a size and spacing that hold them.
 * The regions must be in story order. */
void mg_hubs_spread (MgMap *map, MgSeed seed);

G_END_DECLS
