/* A row of the puzzle list: an act or a puzzle. It edits through the list's actions. */

#pragma once

#include "app/sidebar/mg-puzzle-model.h"

G_BEGIN_DECLS

#define MG_TYPE_PUZZLE_ROW (mg_puzzle_row_get_type ())

G_DECLARE_FINAL_TYPE (MgPuzzleRow, mg_puzzle_row, MG, PUZZLE_ROW, GtkBox)

GtkListItemFactory *mg_puzzle_row_factory_new (MgPuzzleModel *model);

/* NULL while it shows nothing. */
const char *mg_puzzle_row_get_path (MgPuzzleRow *self);

G_END_DECLS
