#include "config.h"

#include "formats/export/mg-export-drawing.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#define PNG_MOST_PIXELS 40e6
#define PNG_LONGEST_SIDE 32000.0 /* cairo's limit */
#define POINTS_PER_PIXEL 0.75
#define PDF_LONGEST_SIDE 14400.0 /* what viewers accept */

static cairo_status_t
append_data (void *out, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (out, data, length);

  return CAIRO_STATUS_SUCCESS;
}

static void
draw_on (const MgDrawing *drawing, cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);

  drawing->draw (drawing->data, cr, scale);
  cairo_destroy (cr);
}

GBytes *
mg_drawing_finish (cairo_surface_t *surface, GByteArray *out)
{
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  return g_byte_array_free_to_bytes (out);
}

GBytes *
mg_drawing_to_png (const MgDrawing *drawing, double scale)
{
  GByteArray *out = g_byte_array_new ();
  cairo_surface_t *surface;

  scale = MIN (scale, PNG_LONGEST_SIDE / MAX (drawing->width, drawing->height));
  scale = MIN (scale, sqrt (PNG_MOST_PIXELS / drawing->width / drawing->height));
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) MAX (drawing->width * scale, 1),
                                        (int) MAX (drawing->height * scale, 1));
  draw_on (drawing, surface, scale);
  cairo_surface_write_to_png_stream (surface, append_data, out);

  return mg_drawing_finish (surface, out);
}

GBytes *
mg_drawing_to_svg (const MgDrawing *drawing)
{
  GByteArray *out = g_byte_array_new ();
  cairo_surface_t *surface =
    cairo_svg_surface_create_for_stream (append_data, out, drawing->width, drawing->height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  draw_on (drawing, surface, 1);

  return mg_drawing_finish (surface, out);
}

cairo_surface_t *
mg_drawing_begin_pdf (GByteArray *out, const char *title, double width, double height)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_data, out, width, height);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Macguffin");
  if (title != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);

  return surface;
}

GBytes *
mg_drawing_to_pdf (const MgDrawing *drawing)
{
  double scale = MIN (POINTS_PER_PIXEL, PDF_LONGEST_SIDE / MAX (drawing->width, drawing->height));
  GByteArray *out = g_byte_array_new ();
  cairo_surface_t *surface = mg_drawing_begin_pdf (
    out, drawing->title, MAX (drawing->width * scale, 3), MAX (drawing->height * scale, 3));

  draw_on (drawing, surface, scale);

  return mg_drawing_finish (surface, out);
}
