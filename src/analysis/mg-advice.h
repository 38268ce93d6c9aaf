/* What to tell a player who is held up. Returned strings are the caller's. */

#pragma once

#include "analysis/mg-play.h"

G_BEGIN_DECLS

/* The name of an item, with its number unless that is one. */
char *mg_adventure_name_copies (const MgAdventure *adventure, guint item, guint64 count);

/* Why an unsolved puzzle cannot be solved now, as a sentence. */
char *mg_play_explain_lock (const MgPlay *play, const MgAdventure *adventure, guint puzzle);

/* The nearest puzzle that can be solved now and helps towards this one, which may be itself; or
 * MG_NONE. */
guint mg_play_find_lead (const MgPlay *play, const MgAdventure *adventure, guint puzzle);

/* What no order can solve any more once some puzzles, a byte each, are blocked. */
char *mg_adventure_explain_blocks (const MgAdventure *adventure, const guint8 *blocked);

G_END_DECLS
