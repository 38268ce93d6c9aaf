/* Walks the tiles of a world and lists what would break the game. */

#pragma once

#include "analysis/mg-problem.h"
#include "model/world/mg-world.h"

G_BEGIN_DECLS

/* Adds to an array of MgProblem. What a generator can mend is a warning; the rest are errors. */
void mg_world_check (const MgWorld *world, const GArray *walkthrough, GPtrArray *problems);

/* The part of that which needs no tiles: ids that are used twice, and places whose region is on
 * another map. */
void mg_world_check_ids (const MgWorld *world, GPtrArray *problems);

/* The whole for an adventure's world, if it has one. */
void mg_adventure_check_world (const MgAdventure *adventure,
                               const GArray *walkthrough,
                               GPtrArray *problems);

/* Why a puzzle cannot stand in a region of another setting, or NULL if it can. */
char *mg_world_explain_setting (const MgWorld *world, guint puzzle, const MgPlace *place);

G_END_DECLS
