/* Draws a board. Each piece has a shape of its own, so that colour alone tells nothing. */

#pragma once

#include "generate/board/mg-board-grid.h"
#include "render/mg-palette.h"

G_BEGIN_DECLS

/* In the middle of an area at the origin, as large as it fits. */
void mg_board_draw (const MgBoardGrid *grid, cairo_t *cr, int width, int height, MgTheme theme);

G_END_DECLS
