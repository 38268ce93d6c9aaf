/* Smooth lines traced from tiles: the outlines of areas, and the courses of roads and rivers.
 *
 * Coordinates are in tiles, with the middle of the first at 0.5, 0.5. A trace is a GPtrArray that
 * owns its MgTraceLines. */

#pragma once

#include "model/mg-basics.h"

#include <cairo.h>

G_BEGIN_DECLS

typedef struct
{
  float x, y;
} MgSpot;

typedef struct
{
  float left, top, right, bottom;
} MgExtent;

typedef struct
{
  MgExtent extent;
  gboolean closed;
  guint n_spots;
  MgSpot spots[];
} MgTraceLine;

/* The outlines of the tiles whose byte is set. */
GPtrArray *mg_trace_areas (const guint8 *mask, int width, int height);

/* The lines through a grid of nodes, each with a bit for every heading in which it is linked to its
 * neighbour, from junction to junction. A node lies at its position plus the offset. It uses the
 * links up. */
GPtrArray *mg_trace_lines (guint8 *links, int width, int height, float offset);

/* Adds to the path those lines that come into view. Unless they are wanted whole, as dashes need,
 * what lies outside the view is cut short. */
void mg_trace_append (const GPtrArray *trace, cairo_t *cr, MgExtent view, gboolean whole);

/* What can be drawn on, and a margin round it. */
MgExtent mg_extent_of_clip (cairo_t *cr, float margin);

static inline gboolean
mg_extent_meets (MgExtent a, MgExtent b)
{
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

G_END_DECLS
