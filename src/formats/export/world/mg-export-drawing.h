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

G_END_DECLS
