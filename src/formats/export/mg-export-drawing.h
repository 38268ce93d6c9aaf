/* Turns anything that is drawn with cairo into the bytes of a picture file. */

#pragma once

#include "model/mg-basics.h"

#include <cairo.h>

G_BEGIN_DECLS

typedef struct
{
  int width, height;
  const char *title; /* may be NULL */
  void (*draw) (gpointer data, cairo_t *cr, double scale);
  gpointer data;
} MgDrawing;

/* A picture that would be too large for its format is drawn smaller. */
GBytes *mg_drawing_to_png (const MgDrawing *drawing, double scale);
GBytes *mg_drawing_to_svg (const MgDrawing *drawing);
GBytes *mg_drawing_to_pdf (const MgDrawing *drawing);

/* For a PDF of several pages. The size is in points, and finishing takes both arguments. */
cairo_surface_t *
mg_drawing_begin_pdf (GByteArray *out, const char *title, double width, double height);
GBytes *mg_drawing_finish (cairo_surface_t *surface, GByteArray *out);

G_END_DECLS
