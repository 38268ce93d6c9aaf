/* The stages of resolving an outline that have files of their own. */

#pragma once

#include "model/mg-adventure.h"

G_BEGIN_DECLS

/* Sets the order, and each puzzle's rank and component. */
void mg_adventure_resolve_order (MgAdventure *self);
/* The puzzle that serves as the goal while that is open. */
guint mg_adventure_choose_goal (const MgAdventure *self);
/* Sets the names of items and the titles of puzzles and acts. */
void mg_adventure_resolve_names (MgAdventure *self);

G_END_DECLS
