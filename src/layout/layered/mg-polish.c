/* Untangling knows nothing of coordinates, so it is blind to an edge that goes a long way round.
 * Here each change is drawn, and kept if the drawing is better. */

#include "config.h"

#include "layout/layered/mg-polish.h"

#include "layout/layered/mg-anneal.h"
#include "layout/layered/mg-columns.h"
#include "layout/layered/mg-sweeps.h"

#define MOST_EDGES 500    /* in a larger graph the few trials that there is time for gain nothing */
#define CELL_BUDGET 50000 /* cells placed, over all trials */
#define TRIALS_PER_VERTEX 12
#define MOVES_PER_TRIAL 2

/* In the units of mg_sheet_place_columns(), in which a pixel of an ordinary edge costs 2. */
#define CROSSING_COST 8000
#define LANE_COST 240
#define ROW_COST 500

static gint64
judge (MgLayers *layers, MgLayout *layout, MgAdjacency *adjacency, gint64 *budget)
{
  g_autoptr (MgSheet) sheet = mg_sheet_new (layout, adjacency, layers);

  *budget -= sheet->n_cells;

  return mg_sheet_place_columns (sheet) + (gint64) sheet->n_cells * LANE_COST +
         (gint64) sheet->rows->n_groups * ROW_COST +
         (gint64) mg_layers_count_crossings (layers) * CROSSING_COST;
}

void
mg_layers_polish (MgLayers *self,
                  MgLayout *layout,
                  MgAdjacency *adjacency,
                  guint n_all_edges,
                  GCancellable *cancellable)
{
  g_autoptr (MgLayers) trial = NULL;
  gint64 budget, least;
  MgSeed seed = 0;

  if (n_all_edges > MOST_EDGES || self->n_arcs < 2)
    return;

  trial = mg_layers_new (layout, adjacency);
  budget =
    (gint64) CELL_BUDGET * layout->n_edges / n_all_edges * layout->effort / MG_LAYOUT_FULL_EFFORT;
  least = judge (self, layout, adjacency, &budget);

  for (guint left = TRIALS_PER_VERTEX * self->n_vertices;
       left > 0 && budget > 0 && !g_cancellable_is_cancelled (cancellable); left--)
    {
      gint64 cost;

      mg_layers_copy (trial, self);
      mg_layers_shake (trial, &seed, MOVES_PER_TRIAL);
      cost = judge (trial, layout, adjacency, &budget);
      if (cost <= least)
        {
          least = cost;
          mg_layers_copy (self, trial);
        }
    }
}
