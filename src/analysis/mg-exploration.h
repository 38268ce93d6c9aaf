/* Explores the orders of play, branching only where puzzles contest an item.
 * Orders are arrays of puzzle indexes (guint). */

#pragma once

#include "model/mg-adventure.h"

G_BEGIN_DECLS

typedef struct
{
  GArray *walkthrough; /* reaches the goal if any order does, and solves all that it can besides */
  GArray *dead_end;    /* leads to where no ending or goal is in reach; NULL if none was found */
  guint8 *solvable;    /* for each puzzle, whether some order solves it */
  gboolean complete;   /* if not, the budget ran out, and solvable is all that is not ruled out */
} MgExploration;

/* The blocked puzzles, a byte each or NULL, are never solved. */
MgExploration *mg_explore (const MgAdventure *adventure, const guint8 *blocked);
void mg_exploration_free (MgExploration *self);

GArray *mg_adventure_dup_walkthrough (const MgAdventure *adventure);

/* An order after which a puzzle can be solved, with little else in it; NULL if none is found. */
GArray *mg_adventure_find_way_to (const MgAdventure *adventure, guint puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgExploration, mg_exploration_free)

G_END_DECLS
