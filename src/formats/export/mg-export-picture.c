#include "config.h"

#include "formats/export/mg-exporters.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "formats/export/mg-export-support.h"
#include "render/mg-picture.h"

#define PNG_SCALE 2.0
#define PNG_MOST_PIXELS 40e6
#define PNG_LONGEST_SIDE 32000.0 /* cairo's limit */
#define POINTS_PER_PIXEL 0.75
#define PDF_LONGEST_SIDE 14400.0 /* what viewers accept */

/* In points. The printed area fits both A4 and Letter paper. */
#define SHEET_WIDTH 595.0
#define SHEET_HEIGHT 792.0
#define SHEET_MARGIN 30.0
#define SHEET_SCALE 0.55
#define SHEET_OVERLAP 14.0

static cairo_status_t
append_data (void *out, const unsigned char *data, unsigned int length)
{
  g_string_append_len (out, (const char *) data, length);

  return CAIRO_STATUS_SUCCESS;
}

static MgPicture *
new_poster (const MgReport *report, MgBox *bounds)
{
  MgPicture *picture = mg_picture_new (report->adventure, MG_PICTURE_POSTER, MG_THEME_LIGHT);

  *bounds = mg_picture_get_bounds (picture);

  return picture;
}

static void
draw_whole (MgPicture *picture, cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);

  mg_picture_draw (picture, cr, scale);
  cairo_destroy (cr);
}

static void
finish (cairo_surface_t *surface)
{
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
}

static void
append_hidden_text (GString *svg, const char *text, const MgBox *box, MgBox bounds)
{
  g_string_append_printf (svg, "<text x=\"%d\" y=\"%d\">", box->x + box->width / 2 - bounds.x,
                          box->y + MIN (box->height, 40) * 2 / 3 - bounds.y);
  mg_append_xml (svg, text);
  g_string_append (svg, "</text>\n");
}

/* cairo draws letters as outlines. This lets a reader search them, and a screen reader read them.
 */
static void
add_text_layer (GString *svg, const MgAdventure *adventure, MgBox bounds)
{
  g_string_truncate (svg, g_strrstr (svg->str, "</svg>") - svg->str);
  g_string_append (
    svg,
    "<g fill-opacity=\"0\" font-family=\"sans-serif\" font-size=\"11\" text-anchor=\"middle\">\n");

  for (guint i = 0; i < adventure->n_puzzles; i++)
    append_hidden_text (svg, mg_adventure_name_puzzle (adventure, i), &adventure->puzzles[i].box,
                        bounds);

  for (const MgLink *link = adventure->links; link < adventure->links + adventure->n_links; link++)
    if (link->item != MG_NONE && link->label != NULL)
      append_hidden_text (svg, adventure->items[link->item].name, link->label, bounds);

  g_string_append (svg, "</g>\n</svg>\n");
}

GBytes *
mg_export_svg (const MgReport *report)
{
  MgBox bounds;
  g_autoptr (MgPicture) picture = new_poster (report, &bounds);
  GString *svg = g_string_new (NULL);
  cairo_surface_t *surface =
    cairo_svg_surface_create_for_stream (append_data, svg, bounds.width, bounds.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  draw_whole (picture, surface, 1);
  finish (surface);
  add_text_layer (svg, report->adventure, bounds);

  return g_string_free_to_bytes (svg);
}

GBytes *
mg_export_png (const MgReport *report)
{
  MgBox bounds;
  g_autoptr (MgPicture) picture = new_poster (report, &bounds);
  double scale = MIN (MIN (PNG_SCALE, PNG_LONGEST_SIDE / MAX (bounds.width, bounds.height)),
                      sqrt (PNG_MOST_PIXELS / bounds.width / bounds.height));
  GString *png = g_string_new (NULL);
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_RGB24, MAX (bounds.width * scale, 1), MAX (bounds.height * scale, 1));

  draw_whole (picture, surface, scale);
  cairo_surface_write_to_png_stream (surface, append_data, png);
  finish (surface);

  return g_string_free_to_bytes (png);
}

static cairo_surface_t *
begin_pdf (GString *pdf, const MgAdventure *adventure, double width, double height)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_data, pdf, width, height);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Macguffin");
  if (adventure->title != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, adventure->title);

  return surface;
}

GBytes *
mg_export_pdf (const MgReport *report)
{
  MgBox bounds;
  g_autoptr (MgPicture) picture = new_poster (report, &bounds);
  double scale = MIN (POINTS_PER_PIXEL, PDF_LONGEST_SIDE / MAX (bounds.width, bounds.height));
  GString *pdf = g_string_new (NULL);
  cairo_surface_t *surface = begin_pdf (pdf, report->adventure, MAX (bounds.width * scale, 3),
                                        MAX (bounds.height * scale, 3));

  draw_whole (picture, surface, scale);
  finish (surface);

  return g_string_free_to_bytes (pdf);
}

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
  g_autofree char *caption = g_strdup_printf (_("Row %d of %d, column %d of %d"), row + 1,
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
  MgBox bounds;
  g_autoptr (MgPicture) picture = new_poster (report, &bounds);
  Tiling upright = plan_tiling (bounds, SHEET_WIDTH, SHEET_HEIGHT);
  Tiling sideways = plan_tiling (bounds, SHEET_HEIGHT, SHEET_WIDTH);
  Tiling tiling =
    (gint64) sideways.rows * sideways.columns < (gint64) upright.rows * upright.columns ? sideways
                                                                                        : upright;
  g_autoptr (GArray) sheets = list_sheets (report->adventure, &tiling, bounds);
  GString *pdf = g_string_new (NULL);
  cairo_surface_t *surface = begin_pdf (pdf, report->adventure, tiling.width + 2 * SHEET_MARGIN,
                                        tiling.height + 2 * SHEET_MARGIN);
  cairo_t *cr = cairo_create (surface);

  for (guint i = 0; i < sheets->len; i++)
    {
      const MgPoint *sheet = &g_array_index (sheets, MgPoint, i);

      if (i == 0 || compare_sheets (sheet - 1, sheet) != 0)
        draw_sheet (picture, cr, &tiling, sheet->y, sheet->x);
    }
  cairo_destroy (cr);
  finish (surface);

  return g_string_free_to_bytes (pdf);
}
