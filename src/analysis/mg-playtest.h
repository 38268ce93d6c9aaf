/* A designer's playtest: the moves made so far, and the story that they come to.
 *
 * Moves are kept by id, and are told anew to step back, to block a puzzle or to follow an edit. One
 * that can no longer be made lies dormant until the next move, so undoing the edit brings it back.
 * Puzzles are indexes into the playtest's present adventure, which it keeps alive. */

#pragma once

#include "analysis/mg-story.h"

G_BEGIN_DECLS

typedef struct _MgPlaytest MgPlaytest;

MgPlaytest *mg_playtest_new (const MgAdventure *adventure);
void mg_playtest_free (MgPlaytest *self);

void mg_playtest_set_adventure (MgPlaytest *self, const MgAdventure *adventure);
const MgAdventure *mg_playtest_get_adventure (const MgPlaytest *self);
/* Valid until the playtest changes. */
const MgStory *mg_playtest_get_story (const MgPlaytest *self);

/* Moves. Each returns FALSE if it cannot be made; while a choice waits, only choosing can. */

/* Solves a puzzle, or finds it locked. */
gboolean mg_playtest_try (MgPlaytest *self, guint puzzle);
/* With MG_NONE, for the next puzzle on the way to the goal. */
gboolean mg_playtest_hint (MgPlaytest *self, guint puzzle);
gboolean mg_playtest_choose (MgPlaytest *self, guint option);

gboolean mg_playtest_can_step_back (const MgPlaytest *self);
void mg_playtest_step_back (MgPlaytest *self);

/* Starts anew with some puzzles (ids, or NULL for none) solved already. Blocks stay. */
void mg_playtest_restart (MgPlaytest *self, const GPtrArray *order);
/* Starts anew just before a puzzle. FALSE, with nothing changed, if no order leads there. */
gboolean mg_playtest_start_from (MgPlaytest *self, guint puzzle);

void mg_playtest_set_blocked (MgPlaytest *self, guint puzzle, gboolean blocked);
/* What the blocks cost, in words that the playtest owns; NULL if nothing is blocked. */
const char *mg_playtest_explain_blocks (MgPlaytest *self);

/* Whether there is any move or block. */
gboolean mg_playtest_is_under_way (const MgPlaytest *self);
guint mg_playtest_count_dormant (const MgPlaytest *self);

/* Both return puzzles (guint) in the order in which one would tell them. */
GArray *mg_playtest_list_solvable (const MgPlaytest *self);
GArray *mg_playtest_list_locked (const MgPlaytest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgPlaytest, mg_playtest_free)

G_END_DECLS
