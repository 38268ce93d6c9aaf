/* The rule of play: an inventory, and the puzzles solved so far. It keeps its adventure alive.
 *
 * What is open holds nobody back: a need with no link is met, and a give with no item yields
 * something that is never used up. */

#pragma once

#include "model/mg-adventure.h"

G_BEGIN_DECLS

typedef struct _MgPlay MgPlay;

MgPlay *mg_play_new (const MgAdventure *adventure);
/* A play in which nothing is used up. What it cannot solve, no order can. */
MgPlay *mg_play_new_lenient (const MgAdventure *adventure);
void mg_play_free (MgPlay *self);

gboolean mg_play_is_solved (const MgPlay *self, guint puzzle);
/* Whether it is unsolved, not blocked, and has all its needs met together. */
gboolean mg_play_can_solve (const MgPlay *self, guint puzzle);
/* Whether the player has come across it: its act has opened, and what reveals it was obtained. */
gboolean mg_play_has_met (const MgPlay *self, guint puzzle);
gboolean mg_play_is_revealed (const MgPlay *self, guint puzzle);
/* An act opens with the milestone of the one before, or when a puzzle in it or after is solved. */
guint mg_play_count_open_acts (const MgPlay *self);
/* Whether this need, taken alone, is met. */
gboolean mg_play_need_is_met (const MgPlay *self, guint need);

guint64 mg_play_count_held (const MgPlay *self, guint item);
/* How many copies of things, as against flags, knowledge and abilities, are held. */
guint64 mg_play_count_things (const MgPlay *self);

/* The puzzles that can be solved now, in no order; valid until the play changes. */
MgIndexes mg_play_get_solvable (const MgPlay *self);
/* The puzzles solved so far, in order; likewise. */
MgIndexes mg_play_get_steps (const MgPlay *self);
/* Those that the last solution made solvable; likewise. */
MgIndexes mg_play_get_unlocked (const MgPlay *self);
/* The same for two plays that have solved the same puzzles and hold the same items. */
guint64 mg_play_get_fingerprint (const MgPlay *self);

void mg_play_solve (MgPlay *self, guint puzzle);
void mg_play_step_back (MgPlay *self);

/* A blocked puzzle cannot be solved, which answers "what if?". */
void mg_play_set_blocked (MgPlay *self, guint puzzle, gboolean blocked);
gboolean mg_play_is_blocked (const MgPlay *self, guint puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgPlay, mg_play_free)

G_END_DECLS
