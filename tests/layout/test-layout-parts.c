/* The pieces that layout is made of, each against a slow and plain way to the same answer. */

#include "config.h"

#include "drawings.h"
#include "layout/layered/mg-anneal.h"
#include "layout/layered/mg-compact.h"
#include "layout/layered/mg-ranking.h"
#include "layout/layered/mg-sweeps.h"
#include "layout/mend/mg-grid.h"
#include "layout/mg-geometry.h"

#define N_POINTS 4
#define N_SPRINGS 7
#define REACH 9 /* no best position is further from the first point than this */

typedef struct
{
  guint a, b;
  int rest, weight;
  gboolean rigid;
} Spring;

static gint64
cost_at (const Spring *springs, const int *positions)
{
  gint64 cost = 0;

  for (const Spring *spring = springs; spring < springs + N_SPRINGS; spring++)
    {
      int stretch = positions[spring->b] - positions[spring->a] - spring->rest;

      if (spring->rigid && stretch < 0)
        return G_MAXINT64;
      cost += ABS (stretch) * spring->weight;
    }

  return cost;
}

static void
test_springs (void)
{
  for (guint i = 0; i < count_seeds (100); i++)
    {
      MgSeed seed = i;
      g_autoptr (MgSprings) solver = mg_springs_new (N_POINTS);
      Spring springs[N_SPRINGS];
      int found[N_POINTS], tried[N_POINTS] = { 0 };
      gint64 least = G_MAXINT64;

      for (Spring *spring = springs; spring < springs + N_SPRINGS; spring++)
        {
          spring->b = 1 + mg_seed_below (&seed, N_POINTS - 1);
          spring->a = mg_seed_below (&seed, spring->b);
          spring->rest = (int) mg_seed_below (&seed, 6) - 2;
          spring->weight = (int) mg_seed_below (&seed, 4);
          spring->rigid = mg_seed_below (&seed, 2) == 0;
          (spring->rigid ? mg_springs_separate : mg_springs_pull) (solver, spring->a, spring->b,
                                                                   spring->rest, spring->weight);
        }

      for (tried[1] = -REACH; tried[1] <= REACH; tried[1]++)
        for (tried[2] = -REACH; tried[2] <= REACH; tried[2]++)
          for (tried[3] = -REACH; tried[3] <= REACH; tried[3]++)
            least = MIN (least, cost_at (springs, tried));

      mg_springs_centre (solver, i % N_POINTS);
      for (guint point = 0; point < N_POINTS; point++)
        found[point] = mg_springs_get (solver, point);
      g_assert_cmpint (cost_at (springs, found), ==, least);
      g_assert_cmpint (mg_springs_get_cost (solver), ==, least);
    }
}

static void
assert_layers_hold (const MgLayers *layers)
{
  for (guint a = 0; a < layers->n_arcs; a++)
    g_assert_cmpint ((int) mg_layers_span (layers, a), >=, (int) layers->arcs[a].least_span);
}

static void
test_never_worse (void)
{
  for (guint i = 0; i < count_seeds (64); i++)
    {
      MgSeed seed = i;
      g_autoptr (MgLayout) layout = graph_new_random (&seed, 60, i & GRAPH_ALL);
      g_autoptr (MgAdjacency) adjacency = mg_adjacency_new (layout);
      g_autoptr (MgLayers) layers = mg_layers_new (layout, adjacency);
      guint64 crossings;

      mg_layers_rank (layers, layout, adjacency);
      crossings = mg_layers_count_crossings (layers);

      for (guint round = 0; round < 6; round++)
        {
          if (round % 2 == 0)
            mg_layers_compact (layers, adjacency, 1 + round % 3);
          else
            mg_layers_shake (layers, &seed, 20);

          g_assert_cmpuint (mg_layers_count_crossings (layers), <=, crossings);
          crossings = mg_layers_count_crossings (layers);
          assert_layers_hold (layers);
        }
    }
}

static MgBox
random_box (MgSeed *seed)
{
  guint size = mg_seed_below (seed, 20) == 0 ? 9000 : 400;
  MgBox box;

  box.x = (int) mg_seed_below (seed, 6000) - 3000;
  box.y = (int) mg_seed_below (seed, 6000) - 3000;
  box.width = 1 + (int) mg_seed_below (seed, size);
  box.height = 1 + (int) mg_seed_below (seed, size);

  return box;
}

static void
test_grid (void)
{
  g_autoptr (MgGrid) grid = mg_grid_new ();
  MgBox boxes[200];
  MgSeed seed = 1;

  for (guint i = 0; i < G_N_ELEMENTS (boxes); i++)
    {
      MgBox area = random_box (&seed);
      guint expected = 0;

      mg_grid_add (grid, boxes[i] = random_box (&seed), i);
      for (guint k = 0; k <= i; k++)
        expected += mg_box_overlaps (boxes[k], area);
      g_assert_cmpuint (mg_grid_find (grid, area, NULL), ==, expected);
    }
}

static void
test_direct_routes (void)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (MgCurvePoint));
  MgSeed seed = 1;

  for (guint i = 0; i < 500; i++)
    {
      MgBox from = random_box (&seed), to = i % 10 == 0 ? from : random_box (&seed);
      MgPoint route[MG_CURVE_DIRECT_POINTS];
      MgBox bounds;

      if (from.width < 30 || from.height < 30)
        continue;

      mg_curve_direct (from, to, i % 3 == 0 ? MG_FLOW_RIGHT : MG_FLOW_DOWN, route);
      g_assert_true (mg_curve_joins (route, G_N_ELEMENTS (route), from, to));
      g_assert_false (mg_curve_joins (route, G_N_ELEMENTS (route), from, mg_box_grow (to, 1)));

      bounds = mg_curve_bounds (route, G_N_ELEMENTS (route));
      mg_curve_flatten (route, G_N_ELEMENTS (route), line);
      for (guint k = 0; k < line->len; k++)
        {
          MgCurvePoint point = g_array_index (line, MgCurvePoint, k);

          g_assert_true (mg_line_enters (point, point, bounds));
          g_assert_cmpfloat (mg_curve_distance (route, G_N_ELEMENTS (route), point), <, 0.001);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/parts/springs", test_springs);
  g_test_add_func ("/layout/parts/never-worse", test_never_worse);
  g_test_add_func ("/layout/parts/grid", test_grid);
  g_test_add_func ("/layout/parts/direct-routes", test_direct_routes);

  return g_test_run ();
}
