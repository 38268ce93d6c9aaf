#include "config.h"

#include "layout/mend/mg-router.h"

#include "layout/mend/mg-detour.h"
#include "layout/mend/mg-docks.h"
#include "layout/mg-geometry.h"
#include "layout/mg-transform.h"

#define LOOP_NESTING 6 /* how much taller a loop is on each side than the one inside it */
#define LOOP_TIP 8
#define LOOP_SHRINK 6
#define LOOP_POINTS 6
#define N_SIDES 4
#define MOST_SLIP 96 /* how far a node can have grown or moved for its old routes to be of use */

/* What the loops of a node have taken so far. */
typedef struct
{
  int count;
  int reach;
} Loops;

/* A loop on the right, the left, the bottom or the top of a box. */
static void
shape_loop (MgBox box, guint side, Loops inner, MgPoint points[LOOP_POINTS])
{
  MgPoint simple[MG_CURVE_DIRECT_POINTS];
  int sign = side % 2 == 0 ? 1 : -1;
  int x, middle, reach, half;

  if (side >= 2)
    box = mg_box_transpose (box);

  mg_curve_direct (box, box, MG_FLOW_DOWN, simple);
  x = sign > 0 ? mg_box_right (box) : box.x;
  middle = mg_box_centre (box).y;
  reach = simple[1].x - simple[0].x + inner.reach;
  half = MIN (middle - simple[0].y + inner.count * LOOP_NESTING, box.height / 2);

  for (guint i = 0; i < LOOP_POINTS; i++)
    {
      int outs[] = { 0, reach - LOOP_TIP, reach };

      points[i] = (MgPoint){ x + sign * outs[MIN (i, LOOP_POINTS - 1 - i)],
                             i < LOOP_POINTS / 2 ? middle - half : middle + half };
      if (side >= 2)
        points[i] = mg_point_transpose (points[i]);
    }
}

/* The loops of a node lie one inside the other on the first side that has room, or else are small.
 */
static void
route_loop (MgField *field, const MgLayoutEdge *edge, Loops inner, GArray *route)
{
  MgPoint *points = &g_array_index (g_array_set_size (route, LOOP_POINTS), MgPoint, 0);

  for (guint turn = 0; turn < 2 * N_SIDES; turn++)
    {
      shape_loop (field->layout->nodes[edge->from].box, turn % N_SIDES,
                  turn < N_SIDES ? inner : (Loops){ 0, -LOOP_SHRINK }, points);
      if (mg_field_route_is_clear (field, points, LOOP_POINTS))
        break;
    }
}

/* Moves the end of a route, with its stub, onto the side of the box that it left from. */
static void
slip_end (MgPoint *end, MgPoint *stub, MgBox box)
{
  MgPoint dock = { CLAMP (end->x, box.x, mg_box_right (box)),
                   CLAMP (end->y, box.y, mg_box_bottom (box)) };

  if (ABS (stub->y - end->y) > ABS (stub->x - end->x))
    dock.y = stub->y > end->y ? mg_box_bottom (box) : box.y;
  else
    dock.x = stub->x > end->x ? mg_box_right (box) : box.x;

  if (ABS (dock.x - end->x) + ABS (dock.y - end->y) > MOST_SLIP)
    return;

  *stub = (MgPoint){ stub->x + dock.x - end->x, stub->y + dock.y - end->y };
  *end = dock;
}

/* When a node with hundreds of long edges grows by a line, there is no budget to find them all
 * again. Their old routes, moved back onto it, are then far better than direct ones. */
static gboolean
slip (const MgLayout *layout, MgLayoutEdge *edge)
{
  MgBox from = layout->nodes[edge->from].box, to = layout->nodes[edge->to].box;

  if (edge->n_points < MG_CURVE_DIRECT_POINTS || edge->from == edge->to)
    return FALSE;

  slip_end (&edge->route[0], &edge->route[1], from);
  slip_end (&edge->route[edge->n_points - 1], &edge->route[edge->n_points - 2], to);

  return mg_curve_joins (edge->route, edge->n_points, from, to);
}

/* Takes away the routes that will not do. Those that join their nodes, or nearly, go to @blocked.
 */
static guint
clear_faulty (MgField *field, MgLayoutEdge *blocked, gboolean *loose)
{
  MgLayout *layout = field->layout;
  guint n_faulty = 0;

  for (guint e = 0; e < layout->n_edges; e++)
    {
      MgLayoutEdge *edge = &layout->edges[e];

      if (mg_curve_joins (edge->route, edge->n_points, layout->nodes[edge->from].box,
                          layout->nodes[edge->to].box))
        {
          if (mg_field_route_is_clear (field, edge->route, edge->n_points))
            continue;

          blocked[e] = *edge;
          edge->route = NULL;
        }
      else if (slip (layout, edge))
        {
          blocked[e] = *edge;
          edge->route = NULL;
          field->changed = TRUE;
        }

      mg_layout_edge_clear (edge);
      loose[e] = TRUE;
      n_faulty++;
    }

  return n_faulty;
}

/* Docks were dealt out as if every edge ran directly. Now that the detours are known, they are
 * dealt out again, so that edges do not cross on their doorstep. */
static void
redock (MgField *field, const gboolean *loose)
{
  g_autofree MgDirectRoute *direct = mg_field_dock_edges (field, loose);

  for (guint e = 0; e < field->layout->n_edges; e++)
    {
      MgLayoutEdge *edge = &field->layout->edges[e];
      g_autofree MgPoint *route = NULL;

      if (!loose[e] || edge->from == edge->to)
        continue;

      route = g_memdup2 (edge->route, edge->n_points * sizeof *route);
      for (guint i = 0; i < MG_CURVE_DIRECT_POINTS / 2; i++)
        {
          route[i] = direct[e].points[i];
          route[edge->n_points - 1 - i] = direct[e].points[MG_CURVE_DIRECT_POINTS - 1 - i];
        }

      if (mg_field_route_is_clear (field, route, edge->n_points))
        mg_layout_edge_set_route (edge, route, edge->n_points);
    }

  mg_field_forget_routes (field);
}

void
mg_field_mend_routes (MgField *field, GCancellable *cancellable)
{
  MgLayout *layout = field->layout;
  g_autofree MgLayoutEdge *blocked = g_new0 (MgLayoutEdge, layout->n_edges);
  g_autofree MgDirectRoute *direct = NULL;
  g_autofree gboolean *loose = g_new0 (gboolean, layout->n_edges);
  g_autofree Loops *loops = NULL;
  g_autoptr (MgDetour) detour = NULL;
  g_autoptr (GArray) route = NULL;

  if (clear_faulty (field, blocked, loose) == 0)
    return;

  direct = mg_field_dock_edges (field, loose);
  loops = g_new0 (Loops, layout->n_nodes);
  detour = mg_detour_new (field);
  route = g_array_new (FALSE, FALSE, sizeof (MgPoint));

  for (guint e = 0; e < layout->n_edges; e++)
    {
      MgLayoutEdge *edge = &layout->edges[e];
      Loops inner = loops[edge->from];
      gboolean clear;

      if (edge->from == edge->to)
        loops[edge->from] =
          (Loops){ inner.count + 1, inner.reach + MG_CURVE_LOOP_ROOM + edge->label_width };
      if (edge->route != NULL)
        continue;

      g_array_set_size (route, 0);
      g_array_append_vals (route, direct[e].points, MG_CURVE_DIRECT_POINTS);
      if (edge->from == edge->to)
        route_loop (field, edge, inner, route);
      else if (!g_cancellable_is_cancelled (cancellable))
        mg_detour_find (detour, route);
      mg_layout_edge_set_route (edge, &g_array_index (route, MgPoint, 0), route->len);

      clear = mg_field_route_is_clear (field, edge->route, edge->n_points);
      field->stuck |= !clear;
      field->changed |= clear || blocked[e].route == NULL;

      /* Where there is no clear way, as among pinned nodes that overlap, the route comes to rest.
       */
      if (blocked[e].route != NULL && !clear)
        {
          mg_layout_edge_set_route (edge, blocked[e].route, blocked[e].n_points);
          edge->label = blocked[e].label;
          loose[e] = FALSE;
        }

      g_free (blocked[e].route);
      mg_field_add_route (field, e);
    }

  redock (field, loose);
  field->weary = mg_detour_is_weary (detour);
}
