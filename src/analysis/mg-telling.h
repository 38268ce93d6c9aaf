/* Puts play into the order in which one would tell it: act by act, a chain at a time, with what
 * fires by itself as soon as it can, and the endings and the goal last. */

#pragma once

#include "analysis/mg-play.h"

G_BEGIN_DECLS

/* Negative if the first puzzle is told before the second. */
int mg_adventure_compare_telling (const MgAdventure *adventure, guint first, guint second);

/* Solves all it can of the allowed puzzles, a byte each or NULL for all. Of the contestants it
 * solves only the choices, in their order. Returns how many of those it made. */
guint mg_play_tell (MgPlay *play,
                    const MgAdventure *adventure,
                    const guint8 *contestants,
                    MgIndexes choices,
                    const guint8 *allowed);

G_END_DECLS
