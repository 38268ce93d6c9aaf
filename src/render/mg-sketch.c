/* Paints a scene from far away, straight into pixels: for thousands of specks and hairlines,
 * setting up each path would cost cairo ten times as much as drawing it. */

#include "config.h"

#include "render/mg-painter-private.h"

#include "layout/mg-geometry.h"

#define MOST_SIDE 8192
#define EDGE_WIDTH 9 /* in the scene's units; wider than life, so that edges show at all */
#define LEAST_EDGE_OPACITY 0.03
#define MOST_EDGE_OPACITY 0.8
#define FULL 256

typedef struct
{
  guint32 *pixels;
  int width, height;
  MgPoint origin;
  double scale;
} Raster;

static inline MgCurvePoint
to_pixels (const Raster *raster, int x, int y)
{
  return (MgCurvePoint){ (x - raster->origin.x) * raster->scale,
                         (y - raster->origin.y) * raster->scale };
}

/* Lays an opaque colour over a premultiplied pixel, two channels at a time. */
static inline void
blend (guint32 *pixel, MgColor color, guint cover)
{
  guint32 even = (color & 0xff00ff) * cover + (*pixel & 0xff00ff) * (FULL - cover);
  guint32 odd = (color >> 8 & 0xff00ff) * cover + (*pixel >> 8 & 0xff00ff) * (FULL - cover);

  *pixel = (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

/* Xiaolin Wu's line: each step along the longer axis is shared between two pixels. */
static void
draw_line (const Raster *raster, MgCurvePoint a, MgCurvePoint b, MgColor color, double opacity)
{
  gboolean steep = fabs (b.y - a.y) > fabs (b.x - a.x);
  double start = steep ? a.y : a.x, end = steep ? b.y : b.x;
  double side = steep ? a.x : a.y;
  int length = steep ? raster->height : raster->width;
  int breadth = steep ? raster->width : raster->height;
  gssize along = steep ? raster->width : 1, across = steep ? 1 : raster->width;
  int first = (int) (CLAMP (MIN (start, end), 0, length) + 0.5);
  int last = (int) (CLAMP (MAX (start, end), 0, length) + 0.5);
  double slope;

  if (first == last)
    return;

  slope = ((steep ? b.x : b.y) - side) / (end - start);
  for (int step = first; step < last; step++)
    {
      double at = side + (step + 0.5 - start) * slope + 0.5;
      guint32 *row = raster->pixels + step * along;
      int after;

      if (at < 0 || at >= breadth + 1)
        continue;

      after = (int) at;
      if (after > 0)
        blend (row + (after - 1) * across, color, (guint) ((1 - at + after) * opacity * FULL));
      if (after < breadth)
        blend (row + after * across, color, (guint) ((at - after) * opacity * FULL));
    }
}

static void
draw_edge (const Raster *raster, const MgFigure *edge, MgColor color)
{
  double opacity = CLAMP (EDGE_WIDTH * raster->scale, LEAST_EDGE_OPACITY, MOST_EDGE_OPACITY);
  MgCurvePoint from = to_pixels (raster, edge->route[0].x, edge->route[0].y);

  if (edge->marks & (MG_MARK_SELECTED | MG_MARK_NEAR | MG_MARK_ERROR))
    opacity = 1;

  for (guint i = 1; i < edge->n_route; i++)
    {
      MgCurvePoint to = to_pixels (raster, edge->route[i].x, edge->route[i].y);

      draw_line (raster, from, to, color, opacity);
      from = to;
    }
}

/* A card covers at least @least pixels each way. */
static void
draw_card (const Raster *raster, MgBox box, MgColor color, double least)
{
  MgCurvePoint from = to_pixels (raster, box.x, box.y);
  MgCurvePoint to = to_pixels (raster, mg_box_right (box), mg_box_bottom (box));
  double wider = MAX (least - (to.x - from.x), 0) / 2;
  double taller = MAX (least - (to.y - from.y), 0) / 2;

  from = (MgCurvePoint){ MAX (from.x - wider, 0), MAX (from.y - taller, 0) };
  to = (MgCurvePoint){ MIN (to.x + wider, raster->width), MIN (to.y + taller, raster->height) };

  for (int y = (int) from.y; y < to.y; y++)
    {
      double cover = (MIN (y + 1, to.y) - MAX (y, from.y)) * FULL;

      for (int x = (int) from.x; x < to.x; x++)
        blend (raster->pixels + (gssize) y * raster->width + x, color,
               (guint) (cover * (MIN (x + 1, to.x) - MAX (x, from.x))));
    }
}

static void
draw_figures (MgPainter *self, const Raster *raster, const MgScene *scene, MgFigureKind kind)
{
  const MgFigure *colored = NULL;
  MgColor color = MG_NO_COLOR;

  for (guint i = 0; i < self->found->len; i++)
    {
      const MgFigure *figure = &scene->figures[g_array_index (self->found, guint, i)];

      if (figure->kind != kind || figure->marks & MG_MARK_LIFTED)
        continue;

      if (colored == NULL || colored->marks != figure->marks || colored->state != figure->state ||
          colored->color != figure->color)
        color = mg_painter_color_figure (self, colored = figure).line;

      if (kind == MG_FIGURE_EDGE)
        draw_edge (raster, figure, color);
      else if (figure->marks & MG_MARK_SELECTED)
        draw_card (raster, figure->box, self->palette->accent, 3);
      else
        draw_card (raster, figure->box, color, 0.75);
    }
}

void
mg_paint_sketch (MgPainter *self, const MgScene *scene)
{
  MgBox area = self->area;
  Raster raster = { .origin = { area.x, area.y } };
  cairo_surface_t *surface;
  double density, unused;

  cairo_surface_get_device_scale (cairo_get_target (self->cr), &density, &unused);
  raster.scale = MIN (density / self->pixel, (double) MOST_SIDE / MAX (area.width, area.height));
  raster.width = (int) ceil (area.width * raster.scale);
  raster.height = (int) ceil (area.height * raster.scale);
  if (self->found->len == 0 || raster.width <= 0 || raster.height <= 0)
    return;

  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, raster.width, raster.height);
  raster.pixels = (guint32 *) cairo_image_surface_get_data (surface);
  if (raster.pixels != NULL)
    {
      draw_figures (self, &raster, scene, MG_FIGURE_EDGE);
      draw_figures (self, &raster, scene, MG_FIGURE_CARD);
      cairo_surface_mark_dirty (surface);

      cairo_translate (self->cr, area.x, area.y);
      cairo_scale (self->cr, 1 / raster.scale, 1 / raster.scale);
      cairo_set_source_surface (self->cr, surface, 0, 0);
      cairo_pattern_set_filter (cairo_get_source (self->cr), CAIRO_FILTER_NEAREST);
      cairo_paint (self->cr);
    }
  cairo_surface_destroy (surface);
}
