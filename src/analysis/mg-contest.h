/* Finds where the order of play can matter. Both return a byte for each, the caller's to free. */

#pragma once

#include "model/mg-adventure.h"

G_BEGIN_DECLS

/* The items that one need may use up while another still wants them. */
guint8 *mg_adventure_find_contested_items (const MgAdventure *adventure);

/* The puzzles that take such an item, or whose gift decides whether one is taken. Solving any
 * other puzzle as early as it can be never changes what is in reach. */
guint8 *mg_adventure_find_contestants (const MgAdventure *adventure);

G_END_DECLS
