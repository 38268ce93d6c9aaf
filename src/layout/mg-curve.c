#include "config.h"

#include "layout/mg-curve.h"

#include "layout/mg-geometry.h"

#define HANDLE_SHARE 0.36     /* of a piece's length; this makes a right angle nearly a circle */
#define U_TURN_SHARE 0.66     /* the same for half a circle */
#define LEAST_HANDLE 10       /* keeps a wide, shallow bend from turning into two corners */
#define LEAST_FORWARD_ROOM 32 /* with less between two boxes, a route goes by their sides */
#define LOOP_REACH 16
#define LOOP_HALF_HEIGHT 12
#define LOOP_LABEL_OVERLAP 8

static gboolean
is_upright_or_level (MgPoint a, MgPoint b)
{
  return (a.x == b.x) != (a.y == b.y);
}

static MgCurvePoint
heading (MgCurvePoint from, MgCurvePoint to)
{
  double length = mg_line_length (from, to);

  if (length == 0)
    return (MgCurvePoint){ 0, 0 };

  return (MgCurvePoint){ (to.x - from.x) / length, (to.y - from.y) / length };
}

/* An upright or level stretch stays straight, and of two that meet, the shorter. Anywhere else
 * the line halves the turn. */
static MgCurvePoint
tangent_at (const MgPoint *route, guint n_points, guint index)
{
  MgPoint before = route[index > 0 ? index - 1 : index];
  MgPoint after = route[index + 1 < n_points ? index + 1 : index];
  MgCurvePoint here = mg_point_exact (route[index]);
  MgCurvePoint in = heading (mg_point_exact (before), here);
  MgCurvePoint out = heading (here, mg_point_exact (after));
  gboolean keep_in = is_upright_or_level (before, route[index]);
  gboolean keep_out = is_upright_or_level (route[index], after);

  if (keep_in && keep_out)
    keep_in = mg_line_length (mg_point_exact (before), here) <=
              mg_line_length (here, mg_point_exact (after));

  if (keep_in || keep_out)
    return keep_in ? in : out;

  return heading ((MgCurvePoint){ -in.x, -in.y }, out);
}

/**
 * mg_curve_piece:
 * @index: less than @n_points - 1
 *
 * Returns: the part of the line between waypoint @index and the next
 */
MgCurvePiece
mg_curve_piece (const MgPoint *route, guint n_points, guint index)
{
  MgCurvePiece piece = { 0 };
  MgCurvePoint out, in;
  double length, ahead, agreement, handle;

  g_return_val_if_fail (route != NULL && index + 1 < n_points, piece);

  piece.start = mg_point_exact (route[index]);
  piece.end = mg_point_exact (route[index + 1]);
  out = tangent_at (route, n_points, index);
  in = tangent_at (route, n_points, index + 1);
  length = mg_line_length (piece.start, piece.end);
  ahead = out.x * (piece.end.x - piece.start.x) + out.y * (piece.end.y - piece.start.y);
  agreement = out.x * in.x + out.y * in.y;

  /* Bends that span the same stretch then differ only sideways, so they cross just where their
   * ends change places. */
  if (agreement == 1 && out.x * out.y == 0 && ahead > 0)
    handle = MAX (ahead / 2, MIN (LEAST_HANDLE, length * HANDLE_SHARE));
  else
    handle = MIN (length * (agreement == -1 ? U_TURN_SHARE : HANDLE_SHARE), MG_CURVE_BULGE);

  piece.control1 = (MgCurvePoint){ piece.start.x + out.x * handle, piece.start.y + out.y * handle };
  piece.control2 = (MgCurvePoint){ piece.end.x - in.x * handle, piece.end.y - in.y * handle };
  piece.straight = length == 0 || (agreement == 1 && ahead == length);

  return piece;
}

static MgCurvePoint
piece_at (const MgCurvePiece *piece, double t)
{
  MgCurvePoint middle = mg_line_at (piece->control1, piece->control2, t);

  return mg_line_at (mg_line_at (mg_line_at (piece->start, piece->control1, t), middle, t),
                     mg_line_at (middle, mg_line_at (piece->control2, piece->end, t), t), t);
}

/* Fills in a polyline from the piece's start to its end, and returns the number of its points. */
guint
mg_curve_piece_flatten (const MgCurvePiece *piece, MgCurvePoint line[MG_CURVE_STEPS + 1])
{
  guint steps;

  g_return_val_if_fail (piece != NULL && line != NULL, 0);

  steps = piece->straight ? 1 : MG_CURVE_STEPS;
  line[0] = piece->start;
  for (guint i = 1; i < steps; i++)
    line[i] = piece_at (piece, (double) i / steps);
  line[steps] = piece->end;

  return steps + 1;
}

/**
 * mg_curve_flatten:
 * @line: (element-type MgCurvePoint): emptied, then given the whole line as a polyline
 *
 * Lines that run side by side can be a pixel apart, so keep two decimals of each point.
 */
void
mg_curve_flatten (const MgPoint *route, guint n_points, GArray *line)
{
  g_return_if_fail (line != NULL);

  g_array_set_size (line, 0);
  for (guint i = 0; i + 1 < n_points; i++)
    {
      MgCurvePiece piece = mg_curve_piece (route, n_points, i);
      MgCurvePoint points[MG_CURVE_STEPS + 1];
      guint n = mg_curve_piece_flatten (&piece, points);
      guint shared = i > 0 ? 1 : 0;

      g_array_append_vals (line, points + shared, n - shared);
    }
}

/* A box that holds the whole line. It is quick to find, and not the smallest. */
MgBox
mg_curve_bounds (const MgPoint *route, guint n_points)
{
  MgBox bounds = { 0 };

  g_return_val_if_fail (route != NULL && n_points > 0, bounds);

  bounds = mg_box_around (route[0], 0, 0);
  for (guint i = 1; i < n_points; i++)
    bounds = mg_box_union (bounds, mg_box_around (route[i], 0, 0));

  return mg_box_grow (bounds, MG_CURVE_BULGE);
}

static double
distance_to_line (MgCurvePoint a, MgCurvePoint b, MgCurvePoint point)
{
  double squared = (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
  double along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);

  return mg_line_length (point, mg_line_at (a, b, squared > 0 ? CLAMP (along / squared, 0, 1) : 0));
}

/* How far a point is from the line, for hit tests. */
double
mg_curve_distance (const MgPoint *route, guint n_points, MgCurvePoint point)
{
  double nearest = G_MAXDOUBLE;

  for (guint i = 0; i + 1 < n_points && nearest > 0; i++)
    {
      MgCurvePiece piece = mg_curve_piece (route, n_points, i);
      MgCurvePoint line[MG_CURVE_STEPS + 1];
      guint n = mg_curve_piece_flatten (&piece, line);

      for (guint j = 1; j < n; j++)
        {
          double distance = distance_to_line (line[j - 1], line[j], point);

          nearest = MIN (nearest, distance);
        }
    }

  return nearest;
}

static gboolean
leaves_border (MgPoint end, MgPoint next, MgBox box)
{
  gboolean within_x = end.x >= box.x && end.x <= mg_box_right (box);
  gboolean within_y = end.y >= box.y && end.y <= mg_box_bottom (box);

  return (within_x && end.y == box.y && next.y < end.y) ||
         (within_x && end.y == mg_box_bottom (box) && next.y > end.y) ||
         (within_y && end.x == box.x && next.x < end.x) ||
         (within_y && end.x == mg_box_right (box) && next.x > end.x);
}

/* Whether a stored route, which may be empty, still runs from one box to the other. */
gboolean
mg_curve_joins (const MgPoint *route, guint n_points, MgBox from, MgBox to)
{
  return n_points >= 2 && leaves_border (route[0], route[1], from) &&
         leaves_border (route[n_points - 1], route[n_points - 2], to);
}

/* Between the two sides that face each other, where one box is above the other. */
static void
join_upright (MgBox from, MgBox to, MgPoint *route)
{
  gboolean down = mg_box_centre (to).y >= mg_box_centre (from).y;
  int start = down ? mg_box_bottom (from) : from.y;
  int end = down ? to.y : mg_box_bottom (to);
  int stub = CLAMP (ABS (end - start) / 3, 1, MG_CURVE_STUB) * (down ? 1 : -1);

  route[0] = (MgPoint){ mg_box_centre (from).x, start };
  route[1] = (MgPoint){ route[0].x, start + stub };
  route[3] = (MgPoint){ mg_box_centre (to).x, end };
  route[2] = (MgPoint){ route[3].x, end - stub };
}

static void
transpose_route (MgPoint *route)
{
  for (guint i = 0; i < MG_CURVE_DIRECT_POINTS; i++)
    route[i] = mg_point_transpose (route[i]);
}

/**
 * mg_curve_direct:
 *
 * The simple route between two boxes, which looks at no other: for a link that is being dragged
 * or has not been routed yet. From a box to itself it is a loop, and @to may have no size.
 */
void
mg_curve_direct (MgBox from, MgBox to, MgFlow flow, MgPoint route[MG_CURVE_DIRECT_POINTS])
{
  int along, across;

  g_return_if_fail (route != NULL);

  if (flow == MG_FLOW_RIGHT)
    {
      mg_curve_direct (mg_box_transpose (from), mg_box_transpose (to), MG_FLOW_DOWN, route);
      transpose_route (route);
      return;
    }

  along = MAX (to.y - mg_box_bottom (from), from.y - mg_box_bottom (to));
  across = MAX (to.x - mg_box_right (from), from.x - mg_box_right (to));

  if (mg_box_equal (from, to))
    {
      route[0] = (MgPoint){ mg_box_right (from), mg_box_centre (from).y - LOOP_HALF_HEIGHT };
      route[3] = (MgPoint){ mg_box_right (from), mg_box_centre (from).y + LOOP_HALF_HEIGHT };
      route[1] = (MgPoint){ route[0].x + LOOP_REACH, route[0].y };
      route[2] = (MgPoint){ route[3].x + LOOP_REACH, route[3].y };
    }
  else if (along >= LEAST_FORWARD_ROOM || along >= across)
    {
      join_upright (from, to, route);
    }
  else
    {
      join_upright (mg_box_transpose (from), mg_box_transpose (to), route);
      transpose_route (route);
    }
}

/* The simple place for a label: half way along the route, or beyond the tip of a loop. */
MgBox
mg_curve_label (const MgPoint *route, guint n_points, int width, int height)
{
  MgCurvePiece piece;
  MgCurvePoint middle, out;

  g_return_val_if_fail (route != NULL && n_points >= 2, ((MgBox){ 0 }));

  piece = mg_curve_piece (route, n_points, (n_points - 1) / 2);
  middle = piece_at (&piece, 0.5);
  out = heading (piece.start, piece.control1);

  if (out.x * (piece.control2.x - piece.end.x) + out.y * (piece.control2.y - piece.end.y) > 0)
    {
      middle.x += out.x * (width / 2.0 - LOOP_LABEL_OVERLAP);
      middle.y += out.y * (height / 2.0 - LOOP_LABEL_OVERLAP);
    }

  return mg_box_around (mg_point_round (middle), width, height);
}
