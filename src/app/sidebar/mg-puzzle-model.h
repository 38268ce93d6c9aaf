/* Acts and their puzzles as a GtkSelectionModel whose selection is the document's.
 *
 * Its items are GtkStringObjects that hold paths. The heading of the puzzles in no act has "".
 *
 * Signals:
 *   refreshed ()            what the rows stand for may have changed
 *   picked (const char *)   the user selected this path in the list */

#pragma once

#include "app/mg-document.h"

G_BEGIN_DECLS

#define MG_TYPE_PUZZLE_MODEL (mg_puzzle_model_get_type ())

G_DECLARE_FINAL_TYPE (MgPuzzleModel, mg_puzzle_model, MG, PUZZLE_MODEL, GObject)

MgPuzzleModel *mg_puzzle_model_new (MgDocument *document);

/* Lists the adventure that the document has now: all of it, or the matches of a search. */
void mg_puzzle_model_update (MgPuzzleModel *self, GHashTable *matches);

/* The one that is listed. */
const MgAdventure *mg_puzzle_model_get_adventure (MgPuzzleModel *self);
/* The position of a path, or MG_NONE, and the reverse. The model owns the path. */
guint mg_puzzle_model_locate (MgPuzzleModel *self, const char *path);
const char *mg_puzzle_model_get_path (MgPuzzleModel *self, guint position);
/* How many puzzles an act has, or with MG_NONE how many have no act; of the matches, if any. */
guint mg_puzzle_model_count (MgPuzzleModel *self, guint act);
/* Where the search found a puzzle, or NULL. */
const char *mg_puzzle_model_get_excerpt (MgPuzzleModel *self, const char *puzzle_id);

G_END_DECLS
