/* Many crossings can only be undone if some vertex gets past another, for which tight layers have
 * no room. So each round puts a spare layer after every layer, anneals, and compacts again. */

#include "config.h"

#include "layout/layered/mg-untangle.h"

#include "layout/layered/mg-anneal.h"
#include "layout/layered/mg-compact.h"
#include "layout/layered/mg-ranking.h"
#include "layout/layered/mg-sweeps.h"

/* Budgets are in steps of about four nanoseconds. A small graph gets a thorough search, as no one
 * notices the time; a large one gets what its crossings call for. */
#define THOROUGH_PER_EDGE 250000
#define THOROUGH_EDGES 160 /* beyond this many, the thorough budget shrinks again */
#define LEAST_BUDGET 5000000
#define BUDGET_PER_CROSSING 58000
#define EASY_CROSSINGS 100      /* the first moves remove these, at hardly any cost */
#define FULL_RATE_CROSSINGS 800 /* those beyond count for a quarter */
#define MOST_BUDGET 130000000
#define ROUND_BUDGET_PER_EDGE 15000
#define MOST_ROUNDS 12
#define FIRST_SHARE 0.15 /* of the budget, spent before the first round */
#define COLD_SHARE 0.15  /* of a round, spent once it is compact again */

#define STRETCH 2
#define SPANS_PER_CROSSING 16 /* how much length one crossing fewer is worth */
#define FREE_GROWTH 0.1       /* of the arcs' length, over all rounds */
#define EARNED_GROWTH 0.5     /* more of that, for each share of the crossings that goes */
#define MOST_ANNEALED 5000000 /* crossings; with more, one move can take the whole budget */
#define MOST_COMPACTED 300000 /* crossings or items; more would take too long to stretch */

typedef struct
{
  gint64 crossings;
  gint64 spans;
} Score;

static Score
measure (MgLayers *layers)
{
  Score score = { (gint64) mg_layers_count_crossings (layers), layers->n_layers };

  for (guint a = 0; a < layers->n_arcs; a++)
    score.spans += mg_layers_span (layers, a);

  return score;
}

static gint64
choose_budget (const MgLayout *layout, guint n_all_edges, gint64 crossings)
{
  gint64 n = MAX (n_all_edges, 1);
  gint64 thorough = THOROUGH_PER_EDGE * MIN (n, THOROUGH_EDGES);
  gint64 least = n <= THOROUGH_EDGES ? thorough : MAX (thorough * THOROUGH_EDGES / n, LEAST_BUDGET);
  gint64 wanted =
    BUDGET_PER_CROSSING *
    (MIN (crossings, FULL_RATE_CROSSINGS + (crossings - FULL_RATE_CROSSINGS) / 4) - EASY_CROSSINGS);

  return CLAMP (wanted, least * layout->n_edges / n, (gint64) MOST_BUDGET * layout->n_edges / n) *
         layout->effort / MG_LAYOUT_FULL_EFFORT;
}

static gboolean
is_overgrown (Score score, Score base)
{
  double saved = 1 - (double) score.crossings / (double) base.crossings;

  return (double) score.spans > (double) base.spans * (1 + FREE_GROWTH + EARNED_GROWTH * saved);
}

static gboolean
holds_any (const MgLayers *layers)
{
  for (guint v = 0; v < layers->n_vertices; v++)
    if (layers->vertices[v].held)
      return TRUE;

  return FALSE;
}

static void
play_rounds (MgLayers *best,
             const MgLayout *layout,
             const MgAdjacency *adjacency,
             MgSeed *seed,
             gint64 budget,
             GCancellable *cancellable)
{
  g_autoptr (MgLayers) trial = mg_layers_new (layout, adjacency);
  gint64 n_rounds =
    CLAMP (budget / ROUND_BUDGET_PER_EDGE / MAX (layout->n_edges, 1), 1, MOST_ROUNDS);
  gint64 cold = (gint64) ((double) budget * COLD_SHARE) / n_rounds;
  Score record = measure (best);
  const Score base = record;
  guint stretch = STRETCH;

  for (gint64 round = 0;
       round < n_rounds && record.crossings > 0 && !g_cancellable_is_cancelled (cancellable);
       round++)
    {
      Score score;

      mg_layers_copy (trial, best);
      mg_layers_compact (trial, adjacency, stretch);
      mg_layers_anneal (trial, seed, budget / n_rounds - cold, MG_ANNEAL_WARM, cancellable);
      mg_layers_compact (trial, adjacency, 1);
      mg_layers_anneal (trial, seed, cold, MG_ANNEAL_COLD, cancellable);
      mg_layers_compact (trial, adjacency, 1);

      /* Once the drawing has grown all that it may, every other round does without spare layers. */
      score = measure (trial);
      stretch = is_overgrown (score, base) && stretch > 1 ? 1 : STRETCH;
      if (!is_overgrown (score, base) &&
          (score.crossings - record.crossings) * SPANS_PER_CROSSING <= record.spans - score.spans)
        {
          mg_layers_copy (best, trial);
          record = score;
        }
    }
}

MgLayers *
mg_untangle (const MgLayout *layout,
             const MgAdjacency *adjacency,
             guint n_all_edges,
             GCancellable *cancellable)
{
  MgLayers *layers = mg_layers_new (layout, adjacency);
  MgSeed seed = 0;
  gint64 crossings, budget, first;

  mg_layers_rank (layers, layout, adjacency);
  crossings = (gint64) mg_layers_sweep (layers, layout, &seed);
  if (crossings == 0 || crossings > MOST_ANNEALED)
    return layers;

  budget = choose_budget (layout, n_all_edges, crossings);
  if (crossings > MOST_COMPACTED || layers->n_items > MOST_COMPACTED || holds_any (layers))
    {
      mg_layers_anneal (layers, &seed, budget, MG_ANNEAL_ROUGH, cancellable);
      return layers;
    }

  first = (gint64) ((double) budget * FIRST_SHARE);
  mg_layers_anneal (layers, &seed, first, MG_ANNEAL_ROUGH, cancellable);
  mg_layers_compact (layers, adjacency, 1);
  play_rounds (layers, layout, adjacency, &seed, budget - first, cancellable);

  return layers;
}
