#include "config.h"

#include "render/map/mg-trace.h"

#include "model/world/mg-map.h"

#define N_AREA_PASSES 2
#define N_LINE_PASSES 5
#define SMALL_LOOP 12 /* spots; smoothing would shrink it to nothing */

static void
smooth (MgTraceLine *line)
{
  MgSpot *spots = line->spots;
  guint n = line->n_spots;
  MgSpot first = spots[0], before = spots[line->closed ? n - 1 : 0];

  for (guint i = !line->closed; i < n - !line->closed; i++)
    {
      MgSpot here = spots[i], after = i + 1 < n ? spots[i + 1] : first;

      spots[i] =
        (MgSpot){ (before.x + 2 * here.x + after.x) / 4, (before.y + 2 * here.y + after.y) / 4 };
      before = here;
    }
}

static void
add_line (GPtrArray *trace, GArray *spots, gboolean closed, guint n_passes)
{
  MgTraceLine *line = g_malloc (sizeof (MgTraceLine) + spots->len * sizeof (MgSpot));
  MgExtent extent = { G_MAXFLOAT, G_MAXFLOAT, -G_MAXFLOAT, -G_MAXFLOAT };

  line->closed = closed;
  line->n_spots = spots->len;
  for (guint i = 0; i < spots->len; i++)
    {
      MgSpot spot = line->spots[i] = g_array_index (spots, MgSpot, i);

      extent = (MgExtent){ MIN (extent.left, spot.x), MIN (extent.top, spot.y),
                           MAX (extent.right, spot.x), MAX (extent.bottom, spot.y) };
    }
  line->extent = extent;

  for (guint i = 0; i < n_passes && !(closed && spots->len <= SMALL_LOOP); i++)
    smooth (line);
  g_ptr_array_add (trace, line);
  g_array_set_size (spots, 0);
}

static gboolean
is_set (const guint8 *mask, int width, int height, int x, int y)
{
  return x >= 0 && y >= 0 && x < width && y < height && mask[y * width + x];
}

GPtrArray *
mg_trace_areas (const guint8 *mask, int width, int height)
{
  g_autofree guint8 *traced = g_new0 (guint8, (gsize) width * height); /* a bit for each side */
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (MgSpot));
  GPtrArray *trace = g_ptr_array_new_with_free_func (g_free);

  for (int first = 0; first < width * height; first++)
    {
      MgPoint at = { first % width, first / width };
      guint side = MG_HEADING_NORTH;

      if (!mask[first] || (traced[first] & 1 << side) ||
          is_set (mask, width, height, at.x, at.y - 1))
        continue;

      /* Walks clockwise, with the outside on the left hand. */
      while (!(traced[at.y * width + at.x] & 1 << side))
        {
          MgPoint out = mg_heading_step (side), on = mg_heading_step (side + 1);
          MgSpot spot = { (float) at.x + 0.5f * (float) (1 + out.x),
                          (float) at.y + 0.5f * (float) (1 + out.y) };

          traced[at.y * width + at.x] |= 1 << side;
          g_array_append_val (spots, spot);

          if (!is_set (mask, width, height, at.x + on.x, at.y + on.y))
            side = (side + 1) % MG_N_HEADINGS;
          else if (!is_set (mask, width, height, at.x + on.x + out.x, at.y + on.y + out.y))
            at = (MgPoint){ at.x + on.x, at.y + on.y };
          else
            {
              at = (MgPoint){ at.x + on.x + out.x, at.y + on.y + out.y };
              side = (side + MG_N_HEADINGS - 1) % MG_N_HEADINGS;
            }
        }
      add_line (trace, spots, TRUE, N_AREA_PASSES);
    }

  return trace;
}

static gboolean
is_midway (guint8 links)
{
  guint8 rest = links & (links - 1);

  return rest != 0 && (rest & (rest - 1)) == 0;
}

GPtrArray *
mg_trace_lines (guint8 *links, int width, int height, float offset)
{
  g_autofree guint8 *whole = g_memdup2 (links, (gsize) width * height);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (MgSpot));
  GPtrArray *trace = g_ptr_array_new_with_free_func (g_free);

  /* Lines that have ends come first; what is then left is rings. */
  for (guint rings = 0; rings < 2; rings++)
    for (int first = 0; first < width * height; first++)
      while (links[first] != 0 && (rings || !is_midway (whole[first])))
        {
          for (int node = first;;)
            {
              MgPoint at = { node % width, node / width }, step;
              MgSpot spot = { (float) at.x + offset, (float) at.y + offset };
              int heading = g_bit_nth_lsf (links[node], -1);

              g_array_append_val (spots, spot);
              if (heading < 0 || (spots->len > 1 && !is_midway (whole[node])))
                break;

              step = mg_heading_step (heading);
              links[node] &= ~(1 << heading);
              node += step.y * width + step.x;
              links[node] &= ~(1 << (heading + 2) % MG_N_HEADINGS);
            }
          add_line (trace, spots, FALSE, N_LINE_PASSES);
        }

  return trace;
}

/* A bit for each edge of the view that the spot lies beyond. */
static guint
beyond (MgSpot spot, MgExtent view)
{
  return (spot.x < view.left) | (spot.x > view.right) << 1 | (spot.y < view.top) << 2 |
         (spot.y > view.bottom) << 3;
}

static MgSpot
between (MgSpot from, MgSpot to, float share)
{
  return (MgSpot){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

/* A quadratic B-spline: each spot pulls on the curve between the middles of its two edges. */
static void
append_line (const MgTraceLine *line, cairo_t *cr, MgExtent view)
{
  const MgSpot *spots = line->spots;
  guint n = line->n_spots;
  MgSpot start = line->closed ? between (spots[n - 1], spots[0], 0.5f) : spots[0];

  cairo_move_to (cr, start.x, start.y);
  for (guint i = 0; i < n; i++)
    {
      MgSpot before = spots[i > 0 ? i - 1 : line->closed ? n - 1 : 0];
      MgSpot after = spots[i + 1 < n ? i + 1 : line->closed ? 0 : i];
      MgSpot in = between (spots[i], before, 1.0f / 6), out = between (spots[i], after, 1.0f / 6);
      MgSpot end = between (spots[i], after, 0.5f);
      guint edges = beyond (spots[i], view);

      if (edges == 0)
        cairo_curve_to (cr, in.x, in.y, out.x, out.y, end.x, end.y);
      else if (edges != beyond (before, view) || edges != beyond (after, view))
        cairo_line_to (cr, end.x, end.y);
    }

  if (line->closed)
    cairo_close_path (cr);
}

void
mg_trace_append (const GPtrArray *trace, cairo_t *cr, MgExtent view, gboolean whole)
{
  static const MgExtent everywhere = { -G_MAXFLOAT, -G_MAXFLOAT, G_MAXFLOAT, G_MAXFLOAT };

  for (guint i = 0; i < trace->len; i++)
    if (mg_extent_meets (((MgTraceLine *) trace->pdata[i])->extent, view))
      append_line (trace->pdata[i], cr, whole ? everywhere : view);
}

MgExtent
mg_extent_of_clip (cairo_t *cr, float margin)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  return (MgExtent){ (float) left - margin, (float) top - margin, (float) right + margin,
                     (float) bottom + margin };
}
