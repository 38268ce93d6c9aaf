#include "config.h"

#include "render/board/mg-board-painter.h"

#include <math.h>

#define LARGEST_CELL 24
#define SMALLEST_SHAPED_CELL 5 /* pixels; below this, a piece is a dot of its colour */

/* All that follows is drawn in units of a cell. */

static MgColor
color_cell (const MgPalette *palette, MgCell cell)
{
  switch (cell)
    {
    case MG_CELL_CORE:
      return palette->goal;
    case MG_CELL_GUARD:
      return palette->error;
    case MG_CELL_SHIELD:
      return palette->accent;
    case MG_CELL_MINE:
      return palette->ink;
    case MG_CELL_CIRCUIT:
      return palette->success;
    case MG_CELL_FLOOR:
      return mg_color_fade (palette->ink, 0.12 * palette->weight);
    case MG_CELL_VOID:
    default:
      return MG_NO_COLOR;
    }
}

/* Looks at one cell for each pixel at most, so a huge board costs no more than a small one. */
static void
draw_dots (const MgBoardGrid *grid, cairo_t *cr, const MgPalette *palette, double scale)
{
  int stride = (int) ceil (1 / scale);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int y = 0; y < grid->height; y += stride)
    for (int x = 0; x < grid->width; x += stride)
      {
        mg_color_use (color_cell (palette, mg_board_grid_get (grid, x, y)), cr);
        cairo_rectangle (cr, x, y, stride, stride);
        cairo_fill (cr);
      }
}

static void
trace_wire (const MgBoardGrid *grid, cairo_t *cr, int x, int y, const char *ends)
{
  static const MgPoint sides[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

  cairo_move_to (cr, x + 0.5, y + 0.5);
  cairo_close_path (cr);
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    if (strchr (ends, mg_board_grid_get (grid, x + sides[i].x, y + sides[i].y)) != NULL)
      {
        cairo_move_to (cr, x + 0.5, y + 0.5);
        cairo_rel_line_to (cr, sides[i].x * 0.5, sides[i].y * 0.5);
      }
}

static void
draw_piece (const MgBoardGrid *grid, cairo_t *cr, int x, int y)
{
  switch (mg_board_grid_get (grid, x, y))
    {
    case MG_CELL_CORE:
      mg_icon_draw (MG_ICON_STAR, cr, x + 0.5, y + 0.5, 1.1);
      break;
    case MG_CELL_GUARD:
      cairo_arc (cr, x + 0.5, y + 0.5, 0.33, 0, 2 * G_PI);
      cairo_fill (cr);
      break;
    case MG_CELL_SHIELD:
      trace_wire (grid, cr, x, y, "S");
      cairo_set_line_width (cr, 0.62);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
      cairo_stroke (cr);
      cairo_rectangle (cr, x + 0.19, y + 0.19, 0.62, 0.62);
      cairo_fill (cr);
      break;
    case MG_CELL_MINE:
      mg_icon_draw (MG_ICON_CROSS, cr, x + 0.5, y + 0.5, 0.8);
      break;
    case MG_CELL_CIRCUIT:
      trace_wire (grid, cr, x, y, "cgC");
      cairo_set_line_width (cr, 0.14);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_stroke (cr);
      cairo_arc (cr, x + 0.5, y + 0.5, 0.16, 0, 2 * G_PI);
      cairo_fill (cr);
      break;
    case MG_CELL_FLOOR:
    case MG_CELL_VOID:
    default:
      break;
    }
}

static void
draw_shapes (const MgBoardGrid *grid, cairo_t *cr, const MgPalette *palette, double scale)
{
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      if (mg_board_grid_get (grid, x, y) != MG_CELL_VOID)
        cairo_rectangle (cr, x, y, 1 - 1 / scale, 1 - 1 / scale);
  mg_color_use (color_cell (palette, MG_CELL_FLOOR), cr);
  cairo_fill (cr);

  cairo_translate (cr, -0.5 / scale, -0.5 / scale);
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      {
        mg_color_use (color_cell (palette, mg_board_grid_get (grid, x, y)), cr);
        draw_piece (grid, cr, x, y);
      }
}

void
mg_board_draw (const MgBoardGrid *grid, cairo_t *cr, int width, int height, MgTheme theme)
{
  double scale;

  g_return_if_fail (grid != NULL);

  scale = MIN (MIN ((double) width / grid->width, (double) height / grid->height), LARGEST_CELL);
  if (scale <= 0)
    return;
  if (scale >= SMALLEST_SHAPED_CELL)
    scale = floor (scale);

  cairo_save (cr);
  cairo_translate (cr, floor ((width - scale * grid->width) / 2),
                   floor ((height - scale * grid->height) / 2));
  cairo_scale (cr, scale, scale);
  if (scale >= SMALLEST_SHAPED_CELL)
    draw_shapes (grid, cr, mg_palette_get (theme), scale);
  else
    draw_dots (grid, cr, mg_palette_get (theme), scale);
  cairo_restore (cr);
}
