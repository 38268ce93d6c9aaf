#include "config.h"

#include "drawings.h"
#include "layout/mg-geometry.h"

#define APART 8
#define CARD_WIDTH 180

static MgLayout *
mend (MgLayout *layout)
{
  g_assert_true (mg_layout_mend (layout, NULL, NULL));

  return layout;
}

static gboolean
touches_pin (const MgLayout *layout, MgBox box)
{
  for (guint i = 0; i < layout->n_nodes; i++)
    if (layout->nodes[i].state == MG_LAYOUT_PINNED &&
        mg_box_overlaps (mg_box_grow (box, MG_LAYOUT_NODE_GAP), layout->nodes[i].box))
      return TRUE;

  return FALSE;
}

/* Drops a node somewhere near, clear of other pins, and pins it. */
static void
drag (MgLayout *layout, MgSeed *seed, guint node)
{
  MgBox box = layout->nodes[node].box;

  layout->nodes[node].state = MG_LAYOUT_PLACED;
  do
    {
      box.x += (int) mg_seed_below (seed, 601) - 300;
      box.y += (int) mg_seed_below (seed, 401) - 200;
    }
  while (touches_pin (layout, box));

  layout->nodes[node].box = box;
  layout->nodes[node].state = MG_LAYOUT_PINNED;
}

static void
assert_pins_stayed (const MgLayout *before, const MgLayout *after)
{
  for (guint i = 0; i < before->n_nodes; i++)
    if (before->nodes[i].state == MG_LAYOUT_PINNED)
      g_assert_cmpmem (&before->nodes[i], sizeof (MgLayoutNode), &after->nodes[i],
                       sizeof (MgLayoutNode));
}

static guint
count_moved (const MgLayout *before, const MgLayout *after, int distance)
{
  guint count = 0;

  for (guint i = 0; i < before->n_nodes; i++)
    count += mg_line_length (mg_point_exact (mg_box_centre (before->nodes[i].box)),
                             mg_point_exact (mg_box_centre (after->nodes[i].box))) > distance;

  return count;
}

/* Nodes of one row that are still in one row have not changed sides. */
static void
assert_order_kept (const MgLayout *before, const MgLayout *after)
{
  for (guint i = 0; i < before->n_nodes; i++)
    for (guint k = 0; k < i; k++)
      if (before->nodes[i].box.y == before->nodes[k].box.y &&
          after->nodes[i].box.y == after->nodes[k].box.y)
        g_assert_true ((before->nodes[i].box.x < before->nodes[k].box.x) ==
                       (after->nodes[i].box.x < after->nodes[k].box.x));
}

static MgLayout *
edit_randomly (const MgLayout *layout, MgSeed *seed)
{
  guint choice = mg_seed_below (seed, 5);
  guint node = mg_seed_below (seed, layout->n_nodes);
  guint other = mg_seed_below (seed, layout->n_nodes);
  MgLayout *edited = drawing_copy (layout, choice == 0, choice == 0 ? 2 : choice == 1);

  if (choice == 0)
    {
      drawing_join (edited, layout->n_edges, node, layout->n_nodes);
      drawing_join (edited, layout->n_edges + 1, layout->n_nodes, other);
    }
  else if (choice == 1)
    drawing_join (edited, layout->n_edges, node, other);
  else if (choice == 2)
    drag (edited, seed, node);
  else if (choice == 3 && edited->nodes[node].state != MG_LAYOUT_PINNED)
    edited->nodes[node].box.height += 36;
  else
    edited->edges[node % edited->n_edges].label_width = 22 + (int) mg_seed_below (seed, 150);

  return edited;
}

static void
test_random_edits (void)
{
  for (guint i = 0; i < count_seeds (32); i++)
    {
      MgSeed seed = i;
      g_autoptr (MgLayout) layout = mend (graph_new_random (&seed, 30, i & GRAPH_ALL));

      for (guint step = 0; step < 12; step++)
        {
          g_autoptr (MgLayout) edited = edit_randomly (layout, &seed);

          g_test_message ("seed %u, step %u", i, step);
          mg_layout_free (layout);
          layout = mend (drawing_copy (edited, 0, 0));
          assert_pins_stayed (edited, layout);
          drawing_assert_sound (layout, APART);
          drawing_assert_at_rest (layout);
        }
    }
}

static void
test_arrange_round_pins (void)
{
  for (guint i = 0; i < count_seeds (32); i++)
    {
      MgSeed seed = i;
      g_autoptr (MgLayout) before = mend (graph_new_random (&seed, 40, i & GRAPH_ALL));
      g_autoptr (MgLayout) after = NULL;

      g_test_message ("seed %u", i);
      for (guint n_pins = 1 + mg_seed_below (&seed, i % 3 == 0 ? 50 : 6); n_pins > 0; n_pins--)
        drag (before, &seed, mg_seed_below (&seed, before->n_nodes));

      after = drawing_copy (before, 0, 0);
      g_assert_true (mg_layout_arrange (after, NULL, NULL, NULL));
      assert_pins_stayed (before, after);
      drawing_assert_sound (after, 2 * APART);
      drawing_assert_at_rest (after);
    }
}

static void
test_flows_between_pins (void)
{
  static const guint ends[] = { 0, 1, 1, 2, 2, 3, 3, 4 };
  g_autoptr (MgLayout) layout = graph_new (5, ends, 4);

  layout->nodes[0] = (MgLayoutNode){ { -301, 77, 180, 56 }, MG_LAYOUT_PINNED, MG_NONE };
  layout->nodes[4] = (MgLayoutNode){ { 505, 1003, 180, 56 }, MG_LAYOUT_PINNED, MG_NONE };
  drawing_assert_sound (mend (layout), APART);

  for (guint e = 0; e < layout->n_edges; e++)
    {
      MgBox from = layout->nodes[e].box, to = layout->nodes[e + 1].box;

      g_assert_cmpint (ABS (to.y - from.y - (1003 - 77) / 4), <, 30);
      g_assert_cmpint (from.x, <=, to.x);
    }
}

static void
test_stability (void)
{
  MgSeed seed = 7;
  g_autoptr (MgLayout) before = mend (graph_new_random (&seed, 300, GRAPH_PLAIN));

  for (guint i = 0; i < count_seeds (24); i++)
    {
      const MgLayoutEdge *edge = &before->edges[mg_seed_below (&seed, before->n_edges)];
      gboolean adds_node = i % 2 == 0;
      g_autoptr (MgLayout) after = drawing_copy (before, adds_node, 1 + adds_node);

      if (adds_node)
        {
          drawing_join (after, before->n_edges, edge->from, before->n_nodes);
          drawing_join (after, before->n_edges + 1, before->n_nodes, edge->to);
        }
      else
        {
          drawing_join (after, before->n_edges, mg_seed_below (&seed, edge->to), edge->to);
        }

      drawing_assert_sound (mend (after), APART);
      g_assert_cmpuint (count_moved (before, after, CARD_WIDTH), <=, 15);
      assert_order_kept (before, after);
      for (guint e = 0; e < after->n_edges; e++)
        if (adds_node || e < before->n_edges)
          g_assert_true (drawing_points_forward (after, e));
    }
}

static void
test_link_between_siblings (void)
{
  static const guint ends[] = { 0, 1, 0, 2, 2, 3 };
  g_autoptr (MgLayout) before = mend (graph_new (4, ends, 3));
  g_autoptr (MgLayout) after = drawing_copy (before, 0, 1);

  drawing_join (after, 3, 1, 2);
  drawing_assert_sound (mend (after), APART);
  for (guint e = 0; e < after->n_edges; e++)
    g_assert_true (drawing_points_forward (after, e));
}

/* As Fill does: few newcomers are fitted in, and many are drawn in layers round the rest. */
static void
test_growth (void)
{
  for (guint i = 0; i < count_seeds (24); i++)
    {
      MgSeed seed = i;
      g_autoptr (MgLayout) before =
        mend (graph_new_random (&seed, 20, i & (GRAPH_BANDS | GRAPH_RIGHT)));
      guint n_added = i % 3 == 0 ? 40 : 8;
      g_autoptr (MgLayout) after = drawing_copy (before, n_added, n_added);

      g_test_message ("seed %u", i);
      for (guint k = 0; k < n_added; k++)
        {
          guint child = mg_seed_below (&seed, before->n_nodes + k);

          drawing_join (after, before->n_edges + k, before->n_nodes + k, child);
          after->nodes[before->n_nodes + k].band = after->nodes[child].band;
        }

      drawing_assert_sound (mend (after), APART);
      drawing_assert_bands (after);
      if (after->flow == MG_FLOW_DOWN)
        assert_order_kept (before, after);
      for (guint e = 0; e < after->n_edges; e++)
        g_assert_true (drawing_points_forward (after, e));
    }
}

static void
test_keeps_an_arrangement (void)
{
  for (guint i = 0; i < count_seeds (16); i++)
    {
      MgSeed seed = i;
      g_autoptr (MgLayout) before = graph_new_random (&seed, 40, i & (GRAPH_CYCLES | GRAPH_RIGHT));
      g_autoptr (MgLayout) after = NULL;

      g_test_message ("seed %u", i);
      for (guint node = 0; node < before->n_nodes; node++)
        {
          before->nodes[node].box.x = (int) (node % 6 * 280 + mg_seed_below (&seed, 76));
          before->nodes[node].box.y = (int) (node / 6 * 170 + mg_seed_below (&seed, 70));
          before->nodes[node].state = MG_LAYOUT_PLACED;
        }

      after = mend (drawing_copy (before, 0, 0));
      g_assert_cmpuint (count_moved (before, after, 0), ==, 0);
      drawing_assert_sound (after, APART);
      drawing_assert_at_rest (after);
    }
}

static void
test_selection (void)
{
  for (guint i = 0; i < count_seeds (16); i++)
    {
      MgSeed seed = i;
      g_autoptr (MgLayout) before = mend (graph_new_random (&seed, 40, i & GRAPH_ALL));
      g_autoptr (MgLayout) after = drawing_copy (before, 0, 0);
      gboolean selected[40];

      g_test_message ("seed %u", i);
      for (guint node = 0; node < before->n_nodes; node++)
        selected[node] = node >= i % 30 && node < i % 30 + 10;

      g_assert_true (mg_layout_arrange (after, selected, NULL, NULL));
      drawing_assert_sound (after, APART);
      drawing_assert_at_rest (after);
      for (guint node = 0; node < before->n_nodes; node++)
        g_assert_true (selected[node] ||
                       mg_box_equal (before->nodes[node].box, after->nodes[node].box));
    }
}

/* Nothing can be done for pins on top of each other, and then nothing must be done again. */
static void
test_heap_of_pins (void)
{
  for (guint i = 0; i < count_seeds (8); i++)
    {
      MgSeed seed = i;
      g_autoptr (MgLayout) before = graph_new_random (&seed, 16, GRAPH_CYCLES);
      g_autoptr (MgLayout) after = NULL;

      g_test_message ("seed %u", i);
      for (guint node = 0; node < before->n_nodes; node++)
        {
          before->nodes[node].box.x = (int) mg_seed_below (&seed, 1 + 100 * (i % 8));
          before->nodes[node].box.y = (int) mg_seed_below (&seed, 1 + 50 * (i % 8));
          before->nodes[node].state = node % 4 > 0 ? MG_LAYOUT_PINNED : MG_LAYOUT_PLACED;
        }

      after = mend (drawing_copy (before, 0, 0));
      assert_pins_stayed (before, after);
      drawing_assert_at_rest (after);
    }
}

/* A pin lies over the far end, so no search finds a clear way, as when the budget is spent. */
static void
test_grown_node_keeps_its_route (void)
{
  static const MgPoint route[] = { { 90, 56 },   { 90, 90 },  { 400, 200 },
                                   { 400, 700 }, { 90, 790 }, { 90, 800 } };
  g_autoptr (MgLayout) layout = graph_new (3, (const guint[]){ 0, 1 }, 1);

  layout->nodes[0] = (MgLayoutNode){ { 0, 0, CARD_WIDTH, 74 }, MG_LAYOUT_PINNED, MG_NONE };
  layout->nodes[1] = (MgLayoutNode){ { 0, 800, CARD_WIDTH, 56 }, MG_LAYOUT_PINNED, MG_NONE };
  layout->nodes[2] = (MgLayoutNode){ { -50, 750, 280, 156 }, MG_LAYOUT_PINNED, MG_NONE };
  mg_layout_edge_set_route (&layout->edges[0], route, G_N_ELEMENTS (route));
  mend (layout);

  g_assert_cmpuint (layout->edges[0].n_points, ==, G_N_ELEMENTS (route));
  g_assert_cmpint (layout->edges[0].route[0].y, ==, 74);
  g_assert_cmpint (layout->edges[0].route[2].x, ==, 400);
  drawing_assert_at_rest (layout);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/mend/random-edits", test_random_edits);
  g_test_add_func ("/layout/mend/arrange-round-pins", test_arrange_round_pins);
  g_test_add_func ("/layout/mend/flows-between-pins", test_flows_between_pins);
  g_test_add_func ("/layout/mend/stability", test_stability);
  g_test_add_func ("/layout/mend/link-between-siblings", test_link_between_siblings);
  g_test_add_func ("/layout/mend/growth", test_growth);
  g_test_add_func ("/layout/mend/keeps-an-arrangement", test_keeps_an_arrangement);
  g_test_add_func ("/layout/mend/selection", test_selection);
  g_test_add_func ("/layout/mend/grown-node-keeps-its-route", test_grown_node_keeps_its_route);
  g_test_add_func ("/layout/mend/heap-of-pins", test_heap_of_pins);

  return g_test_run ();
}
