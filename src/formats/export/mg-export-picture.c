#include "config.h"

#include "formats/export/mg-exporters.h"

#include "formats/export/mg-export-drawing.h"
#include "formats/export/mg-export-support.h"
#include "render/mg-picture.h"

#define PNG_SCALE 2.0

static void
draw_picture (gpointer picture, cairo_t *cr, double scale)
{
  mg_picture_draw (picture, cr, scale);
}

static MgPicture *
new_poster (const MgReport *report)
{
  return mg_picture_new (report->adventure, MG_PICTURE_POSTER, MG_THEME_LIGHT);
}

static MgDrawing
as_drawing (MgPicture *picture, const MgReport *report)
{
  MgBox bounds = mg_picture_get_bounds (picture);

  return (MgDrawing){ bounds.width, bounds.height, report->adventure->title, draw_picture,
                      picture };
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
  g_autoptr (MgPicture) picture = new_poster (report);
  MgDrawing drawing = as_drawing (picture, report);
  g_autoptr (GBytes) drawn = mg_drawing_to_svg (&drawing);
  GString *svg = g_string_new_len (g_bytes_get_data (drawn, NULL), g_bytes_get_size (drawn));

  add_text_layer (svg, report->adventure, mg_picture_get_bounds (picture));

  return g_string_free_to_bytes (svg);
}

GBytes *
mg_export_png (const MgReport *report)
{
  g_autoptr (MgPicture) picture = new_poster (report);
  MgDrawing drawing = as_drawing (picture, report);

  return mg_drawing_to_png (&drawing, PNG_SCALE);
}

GBytes *
mg_export_pdf (const MgReport *report)
{
  g_autoptr (MgPicture) picture = new_poster (report);
  MgDrawing drawing = as_drawing (picture, report);

  return mg_drawing_to_pdf (&drawing);
}
