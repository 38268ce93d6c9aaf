/* The designer's edits to the world. They only pin; mg_world_generate() regrows the rest round
 * them.
 *
 * The parts that they take are of a world resolved from the builder's outline, or from one shortly
 * before it. Returned paths are the caller's. */

#pragma once

#include "model/world/mg-world.h"

G_BEGIN_DECLS

void mg_builder_add_world (MgBuilder *self);

/* With MG_NOWHERE, the position is left open. */
char *mg_builder_add_hub (MgBuilder *self, const MgMap *map, MgPoint at);
/* A place at a position joins the region there, and one with none joins the given one. */
char *mg_builder_add_place (MgBuilder *self, const MgRegion *region, MgPoint at);
char *mg_builder_add_obstacle (MgBuilder *self, const char *name);

void mg_builder_move_hub (MgBuilder *self, const MgRegion *region, MgPoint to);
/* The town at a hub takes the hub along, and any other place joins the region where it is put. */
gboolean mg_builder_move_place (MgBuilder *self,
                                const MgWorld *world,
                                const MgPlace *place,
                                MgPoint to,
                                GError **error);
gboolean mg_builder_move_puzzles (MgBuilder *self,
                                  const MgWorld *world,
                                  const char *const *puzzle_ids,
                                  const MgPlace *place,
                                  GError **error);

G_END_DECLS
