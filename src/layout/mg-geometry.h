/* Small facts about boxes and lines. */

#pragma once

#include "layout/mg-curve.h"

#include <math.h>

G_BEGIN_DECLS

static inline int
mg_box_right (MgBox box)
{
  return box.x + box.width;
}

static inline int
mg_box_bottom (MgBox box)
{
  return box.y + box.height;
}

static inline MgPoint
mg_box_centre (MgBox box)
{
  return (MgPoint){ box.x + box.width / 2, box.y + box.height / 2 };
}

static inline MgBox
mg_box_around (MgPoint centre, int width, int height)
{
  return (MgBox){ centre.x - width / 2, centre.y - height / 2, width, height };
}

static inline MgBox
mg_box_grow (MgBox box, int margin)
{
  return (MgBox){ box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin };
}

static inline MgBox
mg_box_union (MgBox a, MgBox b)
{
  int x = MIN (a.x, b.x);
  int y = MIN (a.y, b.y);

  return (MgBox){ x, y, MAX (mg_box_right (a), mg_box_right (b)) - x,
                  MAX (mg_box_bottom (a), mg_box_bottom (b)) - y };
}

static inline gboolean
mg_box_equal (MgBox a, MgBox b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* Boxes that only touch do not overlap. */
static inline gboolean
mg_box_overlaps (MgBox a, MgBox b)
{
  return a.x < mg_box_right (b) && b.x < mg_box_right (a) && a.y < mg_box_bottom (b) &&
         b.y < mg_box_bottom (a);
}

/* Mirrored in the diagonal, which turns one flow into the other. */
static inline MgBox
mg_box_transpose (MgBox box)
{
  return (MgBox){ box.y, box.x, box.height, box.width };
}

static inline MgPoint
mg_point_transpose (MgPoint point)
{
  return (MgPoint){ point.y, point.x };
}

static inline MgCurvePoint
mg_point_exact (MgPoint point)
{
  return (MgCurvePoint){ point.x, point.y };
}

static inline MgPoint
mg_point_round (MgCurvePoint point)
{
  return (MgPoint){ (int) floor (point.x + 0.5), (int) floor (point.y + 0.5) };
}

/* Unlike hypot(), sqrt() gives the same bits everywhere. */
static inline double
mg_line_length (MgCurvePoint a, MgCurvePoint b)
{
  return sqrt ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

static inline MgCurvePoint
mg_line_at (MgCurvePoint a, MgCurvePoint b, double fraction)
{
  return (MgCurvePoint){ a.x + (b.x - a.x) * fraction, a.y + (b.y - a.y) * fraction };
}

static inline MgBox
mg_line_bounds (MgCurvePoint a, MgCurvePoint b)
{
  int x = (int) MIN (a.x, b.x) - 1;
  int y = (int) MIN (a.y, b.y) - 1;

  return (MgBox){ x, y, (int) MAX (a.x, b.x) + 1 - x, (int) MAX (a.y, b.y) + 1 - y };
}

/* Positive on one side of the line through a and b, and negative on the other. */
static inline double
mg_line_side (MgCurvePoint a, MgCurvePoint b, double x, double y)
{
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

static inline gboolean
mg_line_crosses (MgCurvePoint a, MgCurvePoint b, MgCurvePoint c, MgCurvePoint d)
{
  return (mg_line_side (a, b, c.x, c.y) > 0) != (mg_line_side (a, b, d.x, d.y) > 0) &&
         mg_line_side (c, d, a.x, a.y) * mg_line_side (c, d, b.x, b.y) < 0;
}

/* Whether the line from a to b passes through the inside of a box. */
static inline gboolean
mg_line_enters (MgCurvePoint a, MgCurvePoint b, MgBox box)
{
  double reach = (fabs (b.x - a.x) * box.height + fabs (b.y - a.y) * box.width) / 2;

  return MAX (a.x, b.x) > box.x && MIN (a.x, b.x) < mg_box_right (box) && MAX (a.y, b.y) > box.y &&
         MIN (a.y, b.y) < mg_box_bottom (box) &&
         fabs (mg_line_side (a, b, box.x + box.width / 2.0, box.y + box.height / 2.0)) <= reach;
}

G_END_DECLS
