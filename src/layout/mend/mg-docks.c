#include "config.h"

#include "layout/mend/mg-docks.h"

#include "layout/mg-geometry.h"
#include "layout/mg-groups.h"

#define DOCK_PITCH 22
#define DOCK_INSET 8
#define SNAP_DISTANCE 24 /* an edge that is nearly straight gives up the centre of a side */
#define APPROACH 16      /* a side needs this much room in front of its middle */
#define SHORT_STUB 4
#define BEARING_SCALE 1000000

typedef enum
{
  TOP,
  BOTTOM,
  LEFT,
  RIGHT,
  N_SIDES,
} Side;

static const MgPoint outward[N_SIDES] = { { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } };

/* A dock is one end of an edge: twice the edge's index, and one more for its head. */
typedef struct
{
  MgField *field;
  const gboolean *loose; /* by edge */
  guint *berth;          /* by dock: N_SIDES times its node, plus its side */
  int *bearing;          /* by dock: rises as the edge heads further along the side */
  int *offset;           /* by dock: from the middle of the side */
} Docks;

static const MgLayoutEdge *
edge_of (const Docks *self, guint dock)
{
  return &self->field->layout->edges[dock / 2];
}

static guint
node_of (const Docks *self, guint dock)
{
  return dock % 2 == 0 ? edge_of (self, dock)->from : edge_of (self, dock)->to;
}

static MgBox
box_of (const Docks *self, guint dock)
{
  return self->field->layout->nodes[node_of (self, dock)].box;
}

static MgPoint
point_on (MgBox box, Side side, int offset, int out)
{
  MgPoint centre = mg_box_centre (box);

  if (side == TOP || side == BOTTOM)
    return (MgPoint){ centre.x + offset, side == TOP ? box.y - out : mg_box_bottom (box) + out };

  return (MgPoint){ side == LEFT ? box.x - out : mg_box_right (box) + out, centre.y + offset };
}

static int
along (Side side, MgPoint from, MgPoint to)
{
  return side == TOP || side == BOTTOM ? to.x - from.x : to.y - from.y;
}

static int
ahead (Side side, MgPoint from, MgPoint to)
{
  return outward[side].x * (to.x - from.x) + outward[side].y * (to.y - from.y);
}

static Side
side_towards (MgPoint end, MgPoint next)
{
  if (end.x == next.x)
    return next.y < end.y ? TOP : BOTTOM;

  return next.x < end.x ? LEFT : RIGHT;
}

static gboolean
is_blocked (const Docks *self, guint dock, Side side)
{
  MgPoint middle = point_on (box_of (self, dock), side, 0, APPROACH / 2);
  const MgGridItem *found;

  for (guint i =
         mg_grid_find (self->field->nodes, mg_box_around (middle, APPROACH, APPROACH), &found);
       i-- > 0;)
    if (found[i].value != node_of (self, dock ^ 1) ||
        mg_box_overlaps (found[i].box, box_of (self, dock)))
      return TRUE;

  return FALSE;
}

/* The side that a direct route takes, or else the open one that faces the other node best. */
static Side
choose_side (const Docks *self, guint dock, Side direct)
{
  MgPoint here = mg_box_centre (box_of (self, dock));
  MgPoint there = mg_box_centre (box_of (self, dock ^ 1));
  Side best = N_SIDES;

  if (!is_blocked (self, dock, direct))
    return direct;

  for (Side side = TOP; side < N_SIDES; side++)
    if (!is_blocked (self, dock, side) &&
        (best == N_SIDES || ahead (side, here, there) > ahead (best, here, there)))
      best = side;

  return best != N_SIDES ? best : direct;
}

static void
survey_dock (Docks *self, guint dock)
{
  const MgLayoutEdge *edge = edge_of (self, dock);
  MgPoint direct[MG_CURVE_DIRECT_POINTS];
  const MgPoint *route = edge->route != NULL ? edge->route : direct;
  guint last = edge->route != NULL ? edge->n_points - 1 : MG_CURVE_DIRECT_POINTS - 1;
  MgPoint end, target;
  Side side;
  double sideways, forward;

  mg_curve_direct (box_of (self, dock & ~1u), box_of (self, dock | 1), MG_FLOW_DOWN, direct);
  end = route[dock % 2 == 0 ? 0 : last];
  target = route[dock % 2 == 0 ? MIN (2, last) : last - MIN (2, last)];
  side = side_towards (end, route[dock % 2 == 0 ? 1 : last - 1]);
  if (edge->route == NULL)
    side = choose_side (self, dock, side);

  sideways = along (side, mg_box_centre (box_of (self, dock)), target);
  forward = ahead (side, mg_box_centre (box_of (self, dock)), target);
  self->berth[dock] = N_SIDES * node_of (self, dock) + side;
  self->offset[dock] = along (side, mg_box_centre (box_of (self, dock)), end);
  self->bearing[dock] = (int) (BEARING_SCALE * (sideways < 0 ? -1 : 1) *
                               (1 - forward / MAX (fabs (sideways) + fabs (forward), 1)));
}

/* Whether two docks are strands of one trunk. */
static gboolean
leave_together (const Docks *self, guint a, guint b)
{
  return a % 2 == 0 && b % 2 == 0 &&
         mg_layout_edges_share_label (edge_of (self, a), edge_of (self, b));
}

/* Spreads the docks from first up to end, which are free, between their fixed neighbours. */
static void
spread (Docks *self, const guint *docks, guint n_docks, guint first, guint end, int reach)
{
  int low = first > 0 ? self->offset[docks[first - 1]] : -reach;
  int high = end < n_docks ? self->offset[docks[end]] : reach;
  guint from = MAX (first, 1), to = MIN (end + 1, n_docks);
  int spaces = 0, strands = 0;
  double pitch, offset;

  for (guint i = from; i < to; i++)
    *(leave_together (self, docks[i - 1], docks[i]) ? &strands : &spaces) += 1;

  pitch = (double) (high - low - strands) / MAX (spaces, 1);
  if (first == 0 || end == n_docks)
    pitch = MIN (pitch, DOCK_PITCH);

  offset = first > 0 ? low : high - pitch * spaces - strands;
  if (first == 0 && end == n_docks)
    offset = -(pitch * spaces + strands) / 2;

  for (guint i = first; i < end; i++)
    {
      if (i > 0)
        offset += leave_together (self, docks[i - 1], docks[i]) ? 1 : pitch;
      self->offset[docks[i]] = CLAMP ((int) floor (offset), -reach, reach);
    }
}

static int
reach_of (MgBox box, Side side)
{
  return MAX ((side == TOP || side == BOTTOM ? box.width : box.height) / 2 - DOCK_INSET, 0);
}

static void
fill_berth (Docks *self, guint *docks, guint n_docks)
{
  mg_sort_by_key (docks, n_docks, self->bearing);

  for (guint first = 0; first < n_docks; first++)
    {
      guint end = first;

      while (end < n_docks && self->loose[docks[end] / 2])
        end++;
      if (end > first)
        spread (self, docks, n_docks, first, end,
                reach_of (box_of (self, docks[0]), self->berth[docks[0]] % N_SIDES));
      first = end;
    }
}

/* The end of the straight stretch at a dock, which is shorter where another node stands close. */
static MgPoint
find_tip (const Docks *self, guint dock, int offset, int stub)
{
  Side side = self->berth[dock] % N_SIDES;
  MgPoint tip = point_on (box_of (self, dock), side, offset, stub);

  if (stub > SHORT_STUB &&
      mg_grid_find (self->field->nodes, mg_box_around (tip, 2 * SHORT_STUB, 2 * SHORT_STUB), NULL) >
        0)
    return point_on (box_of (self, dock), side, offset, SHORT_STUB);

  return tip;
}

static MgDirectRoute
join_docks (const Docks *self, const MgGroups *berths, guint tail, guint head)
{
  Side out = self->berth[tail] % N_SIDES, in = self->berth[head] % N_SIDES;
  MgBox from = box_of (self, tail), to = box_of (self, head);
  MgPoint start = point_on (from, out, self->offset[tail], 0);
  MgPoint end = point_on (to, in, self->offset[head], 0);
  int offset = self->offset[head];
  int stub = MG_CURVE_STUB;

  if (in == (out ^ 1) && ahead (out, start, end) > 0)
    {
      int straight = along (in, mg_box_centre (to), start);

      stub = CLAMP (ahead (out, start, end) / 3, 1, MG_CURVE_STUB);
      if (mg_groups_size (berths, self->berth[head]) == 1 &&
          ABS (straight) <= MIN (SNAP_DISTANCE, reach_of (to, in)))
        offset = straight;
    }

  return (MgDirectRoute){ { start, find_tip (self, tail, self->offset[tail], stub),
                            find_tip (self, head, offset, stub), point_on (to, in, offset, 0) } };
}

MgDirectRoute *
mg_field_dock_edges (MgField *field, const gboolean *loose)
{
  const MgLayout *layout = field->layout;
  guint n_docks = 2 * layout->n_edges;
  g_autofree guint *berth = g_new (guint, n_docks);
  g_autofree int *bearing = g_new (int, n_docks);
  g_autofree int *offset = g_new (int, n_docks);
  g_autoptr (MgGroups) berths = NULL;
  MgDirectRoute *routes = g_new0 (MgDirectRoute, layout->n_edges);
  Docks self = { field, loose, berth, bearing, offset };

  for (guint dock = 0; dock < n_docks; dock++)
    if (node_of (&self, dock) == node_of (&self, dock ^ 1))
      berth[dock] = MG_NONE;
    else
      survey_dock (&self, dock);

  berths = mg_groups_new (berth, n_docks, N_SIDES * layout->n_nodes);
  for (guint i = 0; i < berths->n_groups; i++)
    fill_berth (&self, mg_groups_get (berths, i), mg_groups_size (berths, i));

  for (guint e = 0; e < layout->n_edges; e++)
    if (loose[e] && berth[2 * e] != MG_NONE)
      routes[e] = join_docks (&self, berths, 2 * e, 2 * e + 1);

  return routes;
}
