/* Asks for words and filters, finds the puzzles that match, and dims the rest on every page.
 *
 * Signals:
 *   found ()      the matches have changed
 *   activate ()   Enter was pressed, and the matches are those of what is typed */

#pragma once

#include "app/sidebar/mg-panel.h"

G_BEGIN_DECLS

#define MG_TYPE_SEARCH_BOX (mg_search_box_get_type ())

G_DECLARE_FINAL_TYPE (MgSearchBox, mg_search_box, MG, SEARCH_BOX, MgPanel)

/* As mg_search_find() returns them, or NULL while nothing is asked. The box owns them. */
GHashTable *mg_search_box_get_matches (MgSearchBox *self);

G_END_DECLS
