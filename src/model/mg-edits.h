/* The designer's edits to the chart. What they make is pinned, and returned ids are the caller's.
 */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

/* With no title it is a blank, for Fill. The position is not pinned. All three may be NULL. */
char *mg_builder_add_puzzle (MgBuilder *self,
                             const char *title,
                             const char *act_id,
                             const MgPoint *position);
/* The side is "needs" or "gives". */
char *mg_builder_add_port (MgBuilder *self, const char *puzzle_id, const char *side);
char *mg_builder_add_act (MgBuilder *self, const char *title);

/* Links two puzzles and returns the link's path. For a NULL port it takes one that has no link
 * yet, or adds one; but the only give of a milestone, or one pinned to a flag, knowledge or an
 * ability, is shared. Naming a need that is already fed adds an alternative. */
char *mg_builder_link (MgBuilder *self,
                       const char *from,
                       const char *give,
                       const char *to,
                       const char *need);

/* Puts a puzzle between the two ends of a link. */
void mg_builder_insert (MgBuilder *self, const char *link_path, const char *puzzle_id);
/* Puts a chain of new blanks there, and returns their ids. */
GStrv mg_builder_insert_blanks (MgBuilder *self, const char *link_path, guint n_blanks);

/* Turns puzzles that stand for items into those items, on links from the puzzles before them to
 * the puzzles after. Returns how many were turned: one with nothing before it stays as the
 * item's source, and one with nothing after it is given and not used. */
guint mg_builder_turn_into_glue (MgBuilder *self, const char *const *puzzle_ids);

/* Deletes records of any kind, with their links. What referred to them is left open, and a port
 * that says nothing of its own goes with its last link. */
void mg_builder_delete (MgBuilder *self, const char *const *paths);

G_END_DECLS
