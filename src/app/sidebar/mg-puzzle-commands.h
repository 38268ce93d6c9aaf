/* What the puzzle list can do to acts and puzzles: its "puzzles." actions, and their menu. */

#pragma once

#include "app/sidebar/mg-panel.h"

G_BEGIN_DECLS

/* For the class of an MgPanel. */
void mg_puzzle_commands_install (GtkWidgetClass *widget_class);

/* Returns the menu for what is selected, or NULL if that is neither an act nor puzzles. */
GMenuModel *mg_puzzle_commands_build_menu (MgDocument *document);

G_END_DECLS
