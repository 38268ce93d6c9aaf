/* Edits to acts. Puzzles that the layout placed lose their positions, so that it takes them into
 * the right band; those that the designer placed stay. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

/* With no act, the puzzles leave theirs and stay where they are. */
void mg_builder_move_to_act (MgBuilder *self, const char *const *puzzle_ids, const char *act_id);

/* Gives an act another place in the story. */
void mg_builder_move_act (MgBuilder *self, guint from, guint to);

G_END_DECLS
