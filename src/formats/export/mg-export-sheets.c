/* The chart as a PDF of sheets to print and join. */

#include "config.h"

#include "formats/export/mg-exporters.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "formats/export/mg-export-drawing.h"
#include "render/mg-picture.h"

/* In points. The printed area fits both A4 and Letter paper. */
#define SHEET_WIDTH 595.0
#define SHEET_HEIGHT 792.0
#define SHEET_MARGIN 30.0
#define SHEET_SCALE 0.55
#define SHEET_OVERLAP 14.0

typedef struct
{
  double width, height; /* of what a sheet shows */
  int columns, rows;
} Tiling;

static Tiling
plan_tiling (MgBox bounds, double sheet_width, double sheet_height)
{
  Tiling tiling = { sheet_width - 2 * SHEET_MARGIN, sheet_height - 2 * SHEET_MARGIN };

  tiling.columns =
    MAX (ceil ((bounds.width * SHEET_SCALE - SHEET_OVERLAP) / (tiling.width - SHEET_OVERLAP)), 1);
  tiling.rows =
    MAX (ceil ((bounds.height * SHEET_SCALE - SHEET_OVERLAP) / (tiling.height - SHEET_OVERLAP)), 1);

  return tiling;
}

static void
draw_sheet (MgPicture *picture, cairo_t *cr, const Tiling *tiling, int row, int column)
{
  g_autofree char *caption = g_strdup_printf (_ ("Row %d of %d, column %d of %d"), row + 1,
                                              tiling->rows, column + 1, tiling->columns);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string ("Sans 8px");

  cairo_save (cr);
  cairo_rectangle (cr, SHEET_MARGIN, SHEET_MARGIN, tiling->width, tiling->height);
  cairo_clip (cr);
  cairo_translate (cr, SHEET_MARGIN - column * (tiling->width - SHEET_OVERLAP),
                   SHEET_MARGIN - row * (tiling->height - SHEET_OVERLAP));
  mg_picture_draw (picture, cr, SHEET_SCALE);
  cairo_restore (cr);

  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_text (layout, caption, -1);
  cairo_set_source_rgb (cr, 0.4, 0.4, 0.4);
  cairo_move_to (cr, SHEET_MARGIN, SHEET_MARGIN + tiling->height + 4);
  pango_cairo_show_layout (cr, layout);
  cairo_show_page (cr);
}

static int
compare_sheets (gconstpointer first, gconstpointer second)
{
  const MgPoint *a = first, *b = second;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static void
add_sheets (GArray *sheets, const Tiling *tiling, MgBox bounds, MgBox box)
{
  double across = (tiling->width - SHEET_OVERLAP) / SHEET_SCALE,
         down = (tiling->height - SHEET_OVERLAP) / SHEET_SCALE;

  for (int corner = 0; corner < 4; corner++)
    {
      MgPoint sheet = {
        CLAMP ((box.x + corner % 2 * box.width - bounds.x) / across, 0, tiling->columns - 1),
        CLAMP ((box.y + (corner > 1) * box.height - bounds.y) / down, 0, tiling->rows - 1)
      };

      g_array_append_val (sheets, sheet);
    }
}

/* All sheets, unless cards lie so far apart that most would be empty: then those with a card. */
static GArray *
list_sheets (const MgAdventure *adventure, const Tiling *tiling, MgBox bounds)
{
  GArray *sheets = g_array_new (FALSE, FALSE, sizeof (MgPoint));
  gboolean sparse = (gint64) tiling->rows * tiling->columns > adventure->n_puzzles + 16;

  for (guint i = 0; sparse && i < adventure->n_puzzles; i++)
    add_sheets (sheets, tiling, bounds, adventure->puzzles[i].box);

  for (int i = 0; !sparse && i < tiling->rows * tiling->columns; i++)
    g_array_append_vals (sheets, &(MgPoint){ i % tiling->columns, i / tiling->columns }, 1);
  g_array_sort (sheets, compare_sheets);

  return sheets;
}

GBytes *
mg_export_tiled_pdf (const MgReport *report)
{
  g_autoptr (MgPicture) picture =
    mg_picture_new (report->adventure, MG_PICTURE_POSTER, MG_THEME_LIGHT);
  MgBox bounds = mg_picture_get_bounds (picture);
  Tiling upright = plan_tiling (bounds, SHEET_WIDTH, SHEET_HEIGHT);
  Tiling sideways = plan_tiling (bounds, SHEET_HEIGHT, SHEET_WIDTH);
  Tiling tiling =
    (gint64) sideways.rows * sideways.columns < (gint64) upright.rows * upright.columns ? sideways
                                                                                        : upright;
  g_autoptr (GArray) sheets = list_sheets (report->adventure, &tiling, bounds);
  GByteArray *pdf = g_byte_array_new ();
  cairo_surface_t *surface =
    mg_drawing_begin_pdf (pdf, report->adventure->title, tiling.width + 2 * SHEET_MARGIN,
                          tiling.height + 2 * SHEET_MARGIN);
  cairo_t *cr = cairo_create (surface);

  for (guint i = 0; i < sheets->len; i++)
    {
      const MgPoint *sheet = &g_array_index (sheets, MgPoint, i);

      if (i == 0 || compare_sheets (sheet - 1, sheet) != 0)
        draw_sheet (picture, cr, &tiling, sheet->y, sheet->x);
    }
  cairo_destroy (cr);

  return mg_drawing_finish (surface, pdf);
}
