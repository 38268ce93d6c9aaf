#include "config.h"

#include "drawings.h"

#include "layout/mg-geometry.h"

#define CARD ((MgBox){ 0, 0, 180, 56 })
#define QUICK_EFFORT 2

guint
count_seeds (guint usual)
{
  return g_test_thorough () ? 20 * usual : usual;
}

void
drawing_join (MgLayout *layout, guint edge, guint from, guint to)
{
  layout->edges[edge] = (MgLayoutEdge){ from, to, from, 90, 22 };
}

MgLayout *
graph_new (guint n_nodes, const guint *ends, guint n_edges)
{
  MgLayout *layout = mg_layout_new (n_nodes, n_edges, MG_FLOW_DOWN);

  layout->effort = QUICK_EFFORT;
  for (guint i = 0; i < n_nodes; i++)
    layout->nodes[i].box = CARD;
  for (guint e = 0; e < n_edges && ends != NULL; e++)
    drawing_join (layout, e, ends[2 * e], ends[2 * e + 1]);

  return layout;
}

MgLayout *
graph_new_random (MgSeed *seed, guint n_nodes, GraphFlags flags)
{
  guint n_edges = n_nodes < 2 ? 0 : flags & GRAPH_PARTS ? n_nodes * 2 / 3 : n_nodes * 13 / 10;
  MgLayout *layout = graph_new (n_nodes, NULL, n_edges);

  layout->flow = flags & GRAPH_RIGHT ? MG_FLOW_RIGHT : MG_FLOW_DOWN;
  for (guint i = 0; i < n_nodes; i++)
    {
      if (flags & GRAPH_SIZES)
        {
          layout->nodes[i].box.width = 120 + (int) mg_seed_below (seed, 140);
          layout->nodes[i].box.height += 18 * (int) mg_seed_below (seed, 4);
        }
      if (flags & GRAPH_BANDS && mg_seed_below (seed, 8) > 0)
        layout->nodes[i].band = 4 * i / n_nodes;
    }

  for (guint e = 0; e < n_edges; e++)
    {
      guint to =
        !(flags & GRAPH_PARTS) && e + 1 < n_nodes ? e + 1 : 1 + mg_seed_below (seed, n_nodes - 1);
      guint from = to - 1 - mg_seed_below (seed, MIN (to, 10));
      guint give = mg_seed_below (seed, 2);

      if (flags & GRAPH_CYCLES && mg_seed_below (seed, 6) == 0)
        from = to + mg_seed_below (seed, MIN (4, n_nodes - to));

      drawing_join (layout, e, from, to);
      layout->edges[e].bundle = give;
      layout->edges[e].label_width = (int) (22 + (from * 37 + give * 61) % 150);
    }

  return layout;
}

MgLayout *
drawing_copy (const MgLayout *layout, guint more_nodes, guint more_edges)
{
  MgLayout *copy = graph_new (layout->n_nodes + more_nodes, NULL, layout->n_edges + more_edges);

  copy->flow = layout->flow;
  for (guint i = 0; i < layout->n_nodes; i++)
    copy->nodes[i] = layout->nodes[i];

  for (guint e = 0; e < layout->n_edges; e++)
    {
      copy->edges[e] = layout->edges[e];
      copy->edges[e].route = NULL;
      mg_layout_edge_set_route (&copy->edges[e], layout->edges[e].route, layout->edges[e].n_points);
    }

  return copy;
}

static GArray *
flatten (const MgLayoutEdge *edge)
{
  GArray *line = g_array_new (FALSE, FALSE, sizeof (MgCurvePoint));

  mg_curve_flatten (edge->route, edge->n_points, line);

  return line;
}

guint
drawing_count_crossings (const MgLayout *layout)
{
  guint count = 0;

  for (guint e = 0; e < layout->n_edges; e++)
    {
      g_autoptr (GArray) first = flatten (&layout->edges[e]);
      const MgCurvePoint *a = &g_array_index (first, MgCurvePoint, 0);

      for (guint f = 0; f < e; f++)
        {
          g_autoptr (GArray) second = flatten (&layout->edges[f]);
          MgCurvePoint *b = &g_array_index (second, MgCurvePoint, 0);

          /* Two bends can cross exactly at a point of both polylines. */
          for (guint k = 0; k < second->len; k++)
            b[k] = (MgCurvePoint){ b[k].x + 0.0013, b[k].y + 0.0007 };

          for (guint i = 1; i < first->len; i++)
            for (guint k = 1; k < second->len; k++)
              count += mg_line_crosses (a[i - 1], a[i], b[k - 1], b[k]);
        }
    }

  return count;
}

static gboolean
comes_before (const MgLayout *layout, guint first, guint second)
{
  MgBox a = layout->nodes[first].box, b = layout->nodes[second].box;

  return layout->flow == MG_FLOW_DOWN ? mg_box_bottom (a) <= b.y : mg_box_right (a) <= b.x;
}

gboolean
drawing_points_forward (const MgLayout *layout, guint edge)
{
  return comes_before (layout, layout->edges[edge].from, layout->edges[edge].to);
}

static void
assert_edge_is_sound (const MgLayout *layout, guint index)
{
  const MgLayoutEdge *edge = &layout->edges[index];
  g_autoptr (GArray) line = flatten (edge);
  const MgCurvePoint *points = &g_array_index (line, MgCurvePoint, 0);
  MgBox bounds = mg_curve_bounds (edge->route, edge->n_points);

  g_assert_true (mg_curve_joins (edge->route, edge->n_points, layout->nodes[edge->from].box,
                                 layout->nodes[edge->to].box));
  g_assert_cmpint (edge->label.width, ==, edge->label_width);
  g_assert_cmpint (edge->label.height, ==, edge->label_height);

  for (guint i = 0; i < layout->n_nodes; i++)
    {
      MgBox box = layout->nodes[i].box;

      g_assert_false (mg_box_overlaps (edge->label, box));
      for (guint k = 1; k < line->len && mg_box_overlaps (bounds, box); k++)
        g_assert_false (mg_line_enters (points[k - 1], points[k], mg_box_grow (box, -1)));
    }

  for (const MgLayoutEdge *other = layout->edges; other < edge; other++)
    if (mg_box_overlaps (edge->label, other->label))
      g_assert_true (mg_box_equal (edge->label, other->label) && edge->from == other->from &&
                     edge->bundle == other->bundle);
}

/* Everything has a place, and nothing is on top of anything else. */
void
drawing_assert_sound (const MgLayout *layout, int gap)
{
  for (guint i = 0; i < layout->n_nodes; i++)
    {
      g_assert_cmpint (layout->nodes[i].state, !=, MG_LAYOUT_UNPLACED);
      for (guint k = 0; k < i; k++)
        g_assert_false (
          mg_box_overlaps (mg_box_grow (layout->nodes[i].box, gap), layout->nodes[k].box));
    }

  for (guint e = 0; e < layout->n_edges; e++)
    assert_edge_is_sound (layout, e);
}

void
drawing_assert_bands (const MgLayout *layout)
{
  for (guint i = 0; i < layout->n_nodes; i++)
    for (guint k = 0; k < layout->n_nodes; k++)
      if (layout->nodes[i].band < layout->nodes[k].band && layout->nodes[k].band != MG_NONE)
        g_assert_true (comes_before (layout, i, k));
}

void
drawing_assert_equal (const MgLayout *a, const MgLayout *b)
{
  g_assert_cmpmem (a->nodes, a->n_nodes * sizeof *a->nodes, b->nodes,
                   b->n_nodes * sizeof *b->nodes);

  for (guint e = 0; e < a->n_edges; e++)
    {
      g_assert_cmpmem (a->edges[e].route, a->edges[e].n_points * sizeof (MgPoint),
                       b->edges[e].route, b->edges[e].n_points * sizeof (MgPoint));
      g_assert_true (mg_box_equal (a->edges[e].label, b->edges[e].label));
    }
}

void
drawing_assert_at_rest (const MgLayout *layout)
{
  g_autoptr (MgLayout) again = drawing_copy (layout, 0, 0);

  g_assert_true (mg_layout_mend (again, NULL, NULL));
  drawing_assert_equal (layout, again);
}
