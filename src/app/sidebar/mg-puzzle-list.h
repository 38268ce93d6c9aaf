/* The list of acts and their puzzles, under its search box. */

#pragma once

#include "app/sidebar/mg-panel.h"

G_BEGIN_DECLS

#define MG_TYPE_PUZZLE_LIST (mg_puzzle_list_get_type ())

G_DECLARE_FINAL_TYPE (MgPuzzleList, mg_puzzle_list, MG, PUZZLE_LIST, MgPanel)

void mg_puzzle_list_start_search (MgPuzzleList *self);

G_END_DECLS
