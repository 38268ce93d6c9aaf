#include "config.h"

#include "drawings.h"
#include "layout/mg-geometry.h"
#include "layout/mg-transform.h"

#define ROOMY 16

static MgLayout *
arrange (MgLayout *layout)
{
  g_assert_true (mg_layout_arrange (layout, NULL, NULL, NULL));

  return layout;
}

static int
centre_of (const MgLayout *layout, guint node)
{
  return mg_box_centre (layout->nodes[node].box).x;
}

static void
test_random (void)
{
  for (guint i = 0; i < count_seeds (96); i++)
    {
      MgSeed seed = i;
      GraphFlags flags = i & GRAPH_ALL;
      g_autoptr (MgLayout) layout =
        arrange (graph_new_random (&seed, mg_seed_below (&seed, 60), flags));
      g_autoptr (MgLayout) again = arrange (drawing_copy (layout, 0, 0));

      g_test_message ("seed %u", i);
      drawing_assert_sound (layout, ROOMY);
      drawing_assert_bands (layout);
      drawing_assert_at_rest (layout);
      drawing_assert_equal (layout, again);
      for (guint e = 0; e < layout->n_edges && !(flags & GRAPH_CYCLES); e++)
        g_assert_true (drawing_points_forward (layout, e));
    }
}

static void
test_diamond (void)
{
  static const guint ends[] = { 0, 1, 1, 2, 1, 3, 2, 4, 3, 4, 4, 5 };
  g_autoptr (MgLayout) layout = arrange (graph_new (6, ends, 6));

  g_assert_cmpint (centre_of (layout, 2) + centre_of (layout, 3), ==, 2 * centre_of (layout, 1));
  g_assert_cmpint (centre_of (layout, 0), ==, centre_of (layout, 1));
  g_assert_cmpint (centre_of (layout, 4), ==, centre_of (layout, 1));
  g_assert_cmpint (centre_of (layout, 5), ==, centre_of (layout, 1));
  g_assert_cmpuint (layout->edges[0].n_points, ==, 2);
  g_assert_true (mg_box_equal (layout->edges[1].label, layout->edges[2].label));
}

static void
test_long_edge (void)
{
  static const guint ends[] = { 0, 6, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6 };
  g_autoptr (MgLayout) layout = arrange (graph_new (7, ends, 7));

  /* One bend out and one back, at the most. */
  g_assert_cmpuint (layout->edges[0].n_points, <=, 6);
  for (guint node = 2; node <= 5; node++)
    g_assert_cmpint (centre_of (layout, node), ==, centre_of (layout, 1));
}

static void
test_cycle (void)
{
  static const guint ends[] = { 3, 1, 2, 3, 1, 2, 0, 1, 2, 2, 2, 2, 0, 1 };
  g_autoptr (MgLayout) layout = arrange (graph_new (4, ends, 7));

  drawing_assert_sound (layout, ROOMY);
  g_assert_cmpuint (drawing_count_crossings (layout), ==, 0);
  g_assert_false (drawing_points_forward (layout, 0));
  for (guint e = 1; e <= 3; e++)
    g_assert_true (drawing_points_forward (layout, e));
}

/* Graphs that are built by putting parts in series and side by side need no crossing. */
static void
test_planar (void)
{
  for (guint i = 0; i < count_seeds (8); i++)
    {
      MgSeed seed = i;
      guint ends[2 * 64] = { 0, 1 };
      guint n_nodes = 2, n_edges = 1;
      g_autoptr (MgLayout) layout = NULL;

      for (; n_nodes < 32; n_nodes++)
        {
          guint *edge = ends + 2 * mg_seed_below (&seed, n_edges);

          ends[2 * n_edges] = n_nodes;
          ends[2 * n_edges++ + 1] = edge[1];
          if (mg_seed_below (&seed, 2) == 0)
            {
              ends[2 * n_edges] = edge[0];
              edge = ends + 2 * n_edges++;
            }
          edge[1] = n_nodes;
        }

      layout = graph_new (n_nodes, ends, n_edges);
      layout->effort = 20;
      g_assert_cmpuint (drawing_count_crossings (arrange (layout)), ==, 0);
    }
}

/* In two layers, two nodes joined to two must cross. With more, one pair can go round the other. */
static void
test_spare_layers (void)
{
  static const guint ends[] = { 0, 2, 0, 3, 1, 2, 1, 3 };
  g_autoptr (MgLayout) layout = graph_new (4, ends, 4);

  layout->effort = MG_LAYOUT_FULL_EFFORT;
  g_assert_cmpuint (drawing_count_crossings (arrange (layout)), ==, 0);
}

static void
test_hub (void)
{
  g_autoptr (MgLayout) layout = graph_new (502, NULL, 1000);
  MgBox bounds;

  for (guint i = 0; i < 500; i++)
    {
      drawing_join (layout, i, 0, i + 2);
      drawing_join (layout, 500 + i, i + 2, 1);
    }

  drawing_assert_sound (arrange (layout), ROOMY);
  bounds = mg_layout_get_bounds (layout);
  g_assert_cmpint (centre_of (layout, 0), ==, mg_box_centre (bounds).x);
  g_assert_cmpint (centre_of (layout, 1), ==, mg_box_centre (bounds).x);
}

/* One give that feeds every puzzle of a long chain. */
static void
test_trunk (void)
{
  g_autoptr (MgLayout) layout = graph_new (121, NULL, 239);

  for (guint i = 1; i <= 120; i++)
    {
      drawing_join (layout, i - 1, 0, i);
      layout->nodes[i].band = i / 50;
      if (i > 1)
        drawing_join (layout, 118 + i, i - 1, i);
    }

  drawing_assert_sound (arrange (layout), ROOMY);
  drawing_assert_bands (layout);
  drawing_assert_at_rest (layout);
  g_assert_cmpint (layout->edges[119].route[0].x, ==, layout->edges[60].route[0].x);
  for (guint e = 0; e < layout->n_edges; e++)
    g_assert_true (drawing_points_forward (layout, e));
}

static void
test_fan_without_labels (void)
{
  g_autoptr (MgLayout) layout = graph_new (13, NULL, 12);

  layout->flow = MG_FLOW_RIGHT;
  for (guint e = 0; e < layout->n_edges; e++)
    layout->edges[e] = (MgLayoutEdge){ 0, e + 1, MG_NONE };

  drawing_assert_sound (arrange (layout), ROOMY);
  for (const MgLayoutEdge *edge = layout->edges; edge < layout->edges + layout->n_edges; edge++)
    for (guint i = 1; i < edge->n_points; i++)
      g_assert_cmpint (edge->route[i].x, >=, edge->route[i - 1].x);
}

/* Enough lanes for the columns to be placed in sections. */
static void
test_many_lanes (void)
{
  g_autoptr (MgLayout) layout = graph_new (300, NULL, 399);
  MgSeed seed = 1;

  for (guint e = 0; e < layout->n_edges; e++)
    if (e < 299)
      drawing_join (layout, e, e, e + 1);
    else
      drawing_join (layout, e, e - 299, 150 + mg_seed_below (&seed, 150));

  drawing_assert_sound (arrange (layout), ROOMY);
  g_assert_cmpint (mg_layout_get_bounds (layout).width, <, 4000);
}

static void
test_many_parts (void)
{
  for (guint n_bands = 1; n_bands <= 2; n_bands++)
    {
      g_autoptr (MgLayout) layout = graph_new (300, NULL, 0);
      MgBox bounds;

      for (guint i = 0; i < layout->n_nodes; i++)
        layout->nodes[i].band = i % n_bands;

      drawing_assert_sound (arrange (layout), ROOMY);
      drawing_assert_bands (layout);
      bounds = mg_layout_get_bounds (layout);
      g_assert_cmpint (MAX (bounds.width, bounds.height), <, 2 * MIN (bounds.width, bounds.height));
    }
}

static void
test_cancel (void)
{
  MgSeed seed = 1;
  g_autoptr (MgLayout) layout = graph_new_random (&seed, 50, GRAPH_PLAIN);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_false (mg_layout_arrange (layout, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/fresh/random", test_random);
  g_test_add_func ("/layout/fresh/diamond", test_diamond);
  g_test_add_func ("/layout/fresh/long-edge", test_long_edge);
  g_test_add_func ("/layout/fresh/cycle", test_cycle);
  g_test_add_func ("/layout/fresh/planar", test_planar);
  g_test_add_func ("/layout/fresh/spare-layers", test_spare_layers);
  g_test_add_func ("/layout/fresh/hub", test_hub);
  g_test_add_func ("/layout/fresh/trunk", test_trunk);
  g_test_add_func ("/layout/fresh/fan-without-labels", test_fan_without_labels);
  g_test_add_func ("/layout/fresh/many-lanes", test_many_lanes);
  g_test_add_func ("/layout/fresh/many-parts", test_many_parts);
  g_test_add_func ("/layout/fresh/cancel", test_cancel);

  return g_test_run ();
}
