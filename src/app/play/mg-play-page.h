/* The page on which the adventure is played, beside its chart. */

#pragma once

#include "app/sidebar/mg-panel.h"

G_BEGIN_DECLS

#define MG_TYPE_PLAY_PAGE (mg_play_page_get_type ())

G_DECLARE_FINAL_TYPE (MgPlayPage, mg_play_page, MG, PLAY_PAGE, MgPanel)

/* Brings the document's Play page to the front, with these puzzles (ids) solved in this order. */
void mg_play_page_follow_order (MgDocument *document, GPtrArray *order);

G_END_DECLS
