#include "config.h"

#include "render/mg-icons.h"

#include <stdlib.h>

#define GRID 24
#define STROKE_WIDTH 3.2

/* Paths on a square grid, as in SVG but with whole numbers; "O x y r" is a circle. */
static const struct
{
  const char *filled, *stroked;
} icons[] = {
  [MG_ICON_PIN] = { "M15 1 L23 9 L20 10 L16 14 L16 19 L14 21 L9 16 L2 23 L1 22 L8 15 L3 10 L5 8 "
                    "L10 8 L14 4 Z" },
  [MG_ICON_SPARK] = { "M12 0 C13 8 16 11 24 12 C16 13 13 16 12 24 C11 16 8 13 0 12 "
                      "C8 11 11 8 12 0 Z" },
  [MG_ICON_QUESTION] = { "O12 21 2", "M7 8 C7 1 18 1 17 8 C17 11 12 11 12 15" },
  [MG_ICON_KEY] = { NULL, "O7 16 5 M11 12 L20 3 M18 6 L22 10" },
  [MG_ICON_FLAG] = { "M4 2 L22 2 L17 8 L22 14 L7 14 L7 23 L4 23 Z" },
  [MG_ICON_BULB] = { "M8 17 C8 14 4 13 4 8 C5 -2 19 -2 20 8 C20 13 16 14 16 17 Z "
                     "M8 19 L16 19 C16 25 8 25 8 19 Z" },
  [MG_ICON_BOLT] = { "M15 0 L3 14 L11 14 L9 24 L21 10 L13 10 Z" },
  [MG_ICON_STAR] = { "M12 0 L15 8 L24 9 L17 14 L19 23 L12 18 L5 23 L7 14 L0 9 L9 8 Z" },
  [MG_ICON_FILM] = { "M1 5 L16 5 L16 10 L23 6 L23 18 L16 14 L16 19 L1 19 Z" },
  [MG_ICON_DIAMOND] = { "M12 1 L23 12 L12 23 L1 12 Z" },
  [MG_ICON_STOP] = { "O12 12 5", "O12 12 10" },
  [MG_ICON_PLAY] = { "M6 2 L22 12 L6 22 Z" },
  [MG_ICON_CHECK] = { NULL, "M3 13 L9 19 L21 6" },
  [MG_ICON_LOCK] = { "M3 10 L21 10 L21 23 L3 23 Z", "M7 10 C6 0 18 0 17 10" },
  [MG_ICON_CROSS] = { NULL, "M5 5 L19 19 M19 5 L5 19" },
  [MG_ICON_ALERT] = { "M9 1 L15 1 L14 15 L10 15 Z O12 21 3" },
  [MG_ICON_PLUS] = { NULL, "M12 3 L12 21 M3 12 L21 12" },
  [MG_ICON_LAYERS] = { "M12 1 L24 8 L12 15 L0 8 Z", "M2 15 L12 21 L22 15" },
  [MG_ICON_MAP] = { "M1 5 L7 2 L7 19 L1 22 Z M9 2 L15 5 L15 22 L9 19 Z "
                    "M17 5 L23 2 L23 19 L17 22 Z" },
  [MG_ICON_HOUSE] = { "M12 1 L24 12 L20 12 L20 22 L15 22 L15 15 L9 15 L9 22 L4 22 L4 12 L0 12 Z" },
};

static void
trace (cairo_t *cr, const char *path)
{
  cairo_new_path (cr);
  while (*path != '\0')
    {
      char command = *path++;
      double n[6] = { 0 };
      char *end;

      for (guint i = 0; i < G_N_ELEMENTS (n); i++, path = end)
        n[i] = (double) strtol (path, &end, 10);

      if (command == 'M')
        cairo_move_to (cr, n[0], n[1]);
      else if (command == 'L')
        cairo_line_to (cr, n[0], n[1]);
      else if (command == 'C')
        cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
      else if (command == 'Z')
        cairo_close_path (cr);
      else if (command == 'O')
        {
          cairo_new_sub_path (cr);
          cairo_arc (cr, n[0], n[1], n[2], 0, 2 * G_PI);
        }
    }
}

void
mg_icon_draw (MgIcon icon, cairo_t *cr, double x, double y, double size)
{
  g_return_if_fail (icon < G_N_ELEMENTS (icons));

  cairo_save (cr);
  cairo_translate (cr, x - size / 2, y - size / 2);
  cairo_scale (cr, size / GRID, size / GRID);

  if (icons[icon].filled != NULL)
    {
      trace (cr, icons[icon].filled);
      cairo_fill (cr);
    }
  if (icons[icon].stroked != NULL)
    {
      trace (cr, icons[icon].stroked);
      cairo_set_line_width (cr, STROKE_WIDTH);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cairo_stroke (cr);
    }

  cairo_restore (cr);
}
