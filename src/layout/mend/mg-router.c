#include "config.h"

#include "layout/mend/mg-router.h"

#include "layout/mend/mg-detour.h"
#include "layout/mend/mg-docks.h"
#include "layout/mg-geometry.h"
#include "layout/mg-transform.h"

#define LOOP_NESTING 6 /* how much taller a loop is on each side than the one inside it */
#define LOOP_TIP 8

/* What the loops of a node have taken so far. */
typedef struct
{
  int count;
  int reach;
} Loops;

/* The loops of a node lie one inside the other on its right, or else on its left. */
static void
route_loop (MgField *field, const MgLayoutEdge *edge, Loops inner, GArray *route)
{
  MgBox box = field->layout->nodes[edge->from].box;
  MgPoint simple[MG_CURVE_DIRECT_POINTS];
  int middle = mg_box_centre (box).y;
  int reach, half;

  mg_curve_direct (box, box, MG_FLOW_DOWN, simple);
  reach = simple[1].x - simple[0].x + inner.reach;
  half = MIN (middle - simple[0].y + inner.count * LOOP_NESTING, box.height / 2);

  for (int turn = 0; turn < 3; turn++)
    {
      int sign = turn == 1 ? -1 : 1;
      int x = turn == 1 ? box.x : mg_box_right (box);
      MgPoint points[] = {
        { x, middle - half },
        { x + sign * (reach - LOOP_TIP), middle - half },
        { x + sign * reach, middle - half },
        { x + sign * reach, middle + half },
        { x + sign * (reach - LOOP_TIP), middle + half },
        { x, middle + half },
      };

      g_array_set_size (route, 0);
      g_array_append_vals (route, points, G_N_ELEMENTS (points));
      if (mg_field_route_is_clear (field, points, G_N_ELEMENTS (points)))
        break;
    }
}

/* Takes away the routes that will not do. Those that still join their nodes go to @blocked. */
static guint
clear_faulty (MgField *field, MgLayoutEdge *blocked)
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

      mg_layout_edge_clear (edge);
      n_faulty++;
    }

  return n_faulty;
}

void
mg_field_mend_routes (MgField *field, GCancellable *cancellable)
{
  MgLayout *layout = field->layout;
  g_autofree MgLayoutEdge *blocked = g_new0 (MgLayoutEdge, layout->n_edges);
  g_autofree MgDirectRoute *direct = NULL;
  g_autofree Loops *loops = NULL;
  g_autoptr (MgDetour) detour = NULL;
  g_autoptr (GArray) route = NULL;

  if (clear_faulty (field, blocked) == 0)
    return;

  direct = mg_field_dock_edges (field);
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
        }

      g_free (blocked[e].route);
      mg_field_add_route (field, e);
    }
}
