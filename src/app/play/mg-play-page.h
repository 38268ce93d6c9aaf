/* The page on which the adventure is played. */

#pragma once

#include "app/sidebar/mg-panel.h"

G_BEGIN_DECLS

/* Brings the document's Play page to the front, with these puzzles (ids) solved in this order. */
void mg_play_page_follow_order (MgDocument *document, const GPtrArray *order);

G_END_DECLS
