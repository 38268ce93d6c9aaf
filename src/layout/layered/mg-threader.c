/* A survey finds, for each gap of each layer that an arc would pass, the fewest wires that it must
 * cross to get there from its anchor: a shortest path through the faces between the wires. The
 * surveys of a vertex's arcs add up to the cost of each place for it. */

#include "config.h"

#include "layout/layered/mg-threader.h"

#define FAR (G_MAXINT / 4)

typedef struct
{
  guint arc;
  guint anchor;
  MgWay way;   /* from the anchor */
  guint *rows; /* by layer, where its gaps start in the costs */
  int *costs;
  guint capacity;
} Survey;

struct _MgThreader
{
  MgLayers *layers;
  MgSeed *seed;
  Survey kept[2]; /* by MgWay, that of the longest arc of the vertex in hand */
  Survey spare;
  Survey totals;
  int *faces;
  int *steps;
  guint *places; /* by layer */
};

MgThreader *
mg_threader_new (MgLayers *layers, MgSeed *seed)
{
  MgThreader *self = g_new0 (MgThreader, 1);
  Survey *surveys[] = { &self->kept[MG_UP], &self->kept[MG_DOWN], &self->spare, &self->totals };

  self->layers = layers;
  self->seed = seed;
  self->faces = g_new (int, layers->n_arcs + 2);
  self->steps = g_new (int, layers->n_arcs + layers->n_vertices + 2);
  self->places = g_new (guint, layers->n_layers);
  for (guint i = 0; i < G_N_ELEMENTS (surveys); i++)
    surveys[i]->rows = g_new (guint, layers->n_layers);

  return self;
}

void
mg_threader_free (MgThreader *self)
{
  Survey *surveys[] = { &self->kept[MG_UP], &self->kept[MG_DOWN], &self->spare, &self->totals };

  for (guint i = 0; i < G_N_ELEMENTS (surveys); i++)
    {
      g_free (surveys[i]->rows);
      g_free (surveys[i]->costs);
    }
  g_free (self->faces);
  g_free (self->steps);
  g_free (self->places);
  g_free (self);
}

static inline guint
count_gaps (const MgThreader *self, guint layer)
{
  return self->layers->layers[layer].length + 1;
}

static inline int *
costs_in (const Survey *survey, guint layer)
{
  return survey->costs + survey->rows[layer];
}

/* Makes room for the layers from top to bottom, and returns the number of their gaps. */
static guint
reserve (MgThreader *self, Survey *survey, guint top, guint bottom)
{
  guint size = 0;

  for (guint layer = top; layer <= bottom; layer++)
    {
      survey->rows[layer] = size;
      size += count_gaps (self, layer);
    }

  if (size > survey->capacity)
    {
      survey->capacity = 2 * size;
      survey->costs = g_renew (int, survey->costs, survey->capacity);
    }

  return size;
}

/* The crossings of a wire to each gap of the next layer. It starts to the right of the first
 * n_left items, and at an item or in a gap. */
static void
cost_wires (MgThreader *self, guint layer, MgWay way, guint n_left, gboolean at_item, int *costs)
{
  guint n_wires = mg_layers_list_wires (self->layers, layer, way);
  guint n_gaps = count_gaps (self, mg_layer_step (layer, way));
  const MgWire *wire = self->layers->wires;
  const MgWire *end = wire + n_wires;

  memset (costs, 0, n_gaps * sizeof *costs);
  for (; wire < end && wire->from < n_left; wire++)
    costs[wire->to + 1]--;
  costs[0] = (int) (wire - self->layers->wires);
  while (at_item && wire < end && wire->from == n_left)
    wire++;
  for (; wire < end; wire++)
    costs[wire->to + 1]++;

  for (guint gap = 1; gap < n_gaps; gap++)
    costs[gap] += costs[gap - 1];
}

/* Carries the costs of one layer's gaps over to the next. Sorting the wires by where they end swaps
 * each pair that crosses, which closes the face between the two and opens another. */
static void
advance (MgThreader *self, guint layer, MgWay way, const int *before, int *after)
{
  guint n_wires = mg_layers_list_wires (self->layers, layer, way);
  guint n_before = count_gaps (self, layer);
  guint n_after = count_gaps (self, mg_layer_step (layer, way));
  MgWire *wires = self->layers->wires;
  int *faces = self->faces;
  int cost = FAR;
  guint gap = 0, swaps = 0;

  for (guint face = 0; face <= n_wires; face++)
    {
      guint end = face < n_wires ? wires[face].from + 1 : n_before;

      for (cost++; gap < end; gap++)
        cost = MIN (cost, before[gap]);
      faces[face] = cost;
    }
  for (guint face = n_wires; face > 0; face--)
    faces[face - 1] = cost = MIN (faces[face - 1], cost + 1);

  for (guint i = 1; i < n_wires; i++)
    {
      guint to = wires[i].to;
      guint at = i;

      for (; at > 0 && wires[at - 1].to > to; at--)
        {
          wires[at].to = wires[at - 1].to;
          faces[at] = MIN (faces[at - 1], faces[at + 1]) + 1;
        }
      wires[at].to = to;
      swaps += i - at;
    }

  gap = 0;
  for (guint face = 0; face <= n_wires; face++)
    for (guint end = face < n_wires ? wires[face].to + 1 : n_after; gap < end; gap++)
      after[gap] = faces[face];

  self->layers->work += 2 * n_wires + swaps;
}

/* Surveys an arc from its end against the way, as far as a layer. */
static void
survey_arc (MgThreader *self, Survey *survey, guint arc, MgWay way, guint last)
{
  const MgLayerItem *anchor = &self->layers->items[self->layers->arcs[arc].ends[!way]];
  guint layer = mg_layer_step (anchor->layer, way);

  survey->arc = arc;
  survey->way = way;
  reserve (self, survey, MIN (layer, last), MAX (layer, last));
  cost_wires (self, anchor->layer, way, anchor->place, TRUE, costs_in (survey, layer));

  for (; layer != last; layer = mg_layer_step (layer, way))
    advance (self, layer, way, costs_in (survey, layer),
             costs_in (survey, mg_layer_step (layer, way)));
}

/* Follows a survey back from the arc's other end. Of equal ways it takes the one that crosses last,
 * which keeps the crossings together and the rest of the arc straight. */
static guint
thread (MgThreader *self, const Survey *survey)
{
  const MgArc *arc = &self->layers->arcs[survey->arc];
  const MgLayerItem *start = &self->layers->items[arc->ends[survey->way]];
  MgWay back = !survey->way;
  guint last = mg_layer_step (self->layers->items[arc->ends[back]].layer, survey->way);
  guint place = start->place;
  int crossings = 0;

  for (guint layer = start->layer; layer != last;)
    {
      guint next = mg_layer_step (layer, back);
      guint n_gaps = count_gaps (self, next);
      guint level = place * n_gaps / count_gaps (self, layer);
      const int *costs = costs_in (survey, next);
      gint64 least = G_MAXINT64;

      cost_wires (self, layer, back, place, layer == start->layer, self->steps);
      for (guint gap = 0; gap < n_gaps; gap++)
        {
          gint64 cost = ((gint64) (costs[gap] + self->steps[gap]) << 40) +
                        ((gint64) self->steps[gap] << 20) + ABS ((int) gap - (int) level);

          if (cost < least)
            {
              least = cost;
              place = gap;
            }
        }

      self->layers->work += n_gaps;
      crossings += self->steps[place];
      self->places[next] = place;
      layer = next;
    }

  crossings += costs_in (survey, last)[place];
  mg_layers_put_arc (self->layers, survey->arc, self->places);

  return (guint) crossings;
}

guint
mg_threader_put_arc (MgThreader *self, guint arc)
{
  const guint *ends = self->layers->arcs[arc].ends;
  MgWay way;

  if (mg_layers_span (self->layers, arc) == 1)
    {
      mg_layers_put_arc (self->layers, arc, NULL);
      return mg_layers_count_wire (self->layers, ends[MG_UP], ends[MG_DOWN]);
    }

  way = mg_seed_below (self->seed, 2);
  survey_arc (self, &self->spare, arc, way,
              mg_layer_step (self->layers->items[ends[way]].layer, !way));

  return thread (self, &self->spare);
}

/* Adds what the arcs that lead one way from a vertex would cost in each place. */
static void
add_surveys (MgThreader *self, guint vertex, MgWay way, guint top, guint bottom)
{
  const MgLayers *layers = self->layers;
  guint longest = 0;

  self->kept[way].arc = MG_NONE;
  for (guint i = 0; i < mg_layers_degree (layers, vertex, way); i++)
    {
      guint arc = mg_layers_arc (layers, vertex, way, i);
      const MgLayerItem *anchor = &layers->items[layers->arcs[arc].ends[way]];
      guint last = way == MG_UP ? bottom : top;
      guint span = (guint) ABS ((int) last - (int) anchor->layer);
      Survey *survey = span > longest ? &self->kept[way] : &self->spare;

      if (anchor->place == MG_NONE)
        continue;

      longest = MAX (longest, span);
      survey_arc (self, survey, arc, !way, last);
      for (guint gap = 0, n_gaps = self->totals.rows[bottom] + count_gaps (self, bottom);
           gap < n_gaps; gap++)
        self->totals.costs[gap] += costs_in (survey, top)[gap];
    }
}

/* What a layer adds to the length of a vertex's arcs, taking lifted vertices to go back. */
static int
cost_of_spans (const MgLayers *layers, guint vertex, guint layer)
{
  int spans = 0;

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    for (guint i = 0; i < mg_layers_degree (layers, vertex, way); i++)
      {
        const MgArc *arc = &layers->arcs[mg_layers_arc (layers, vertex, way, i)];
        int span = (int) layers->items[arc->ends[way]].layer - (int) layer;

        spans += ABS ((way == MG_DOWN ? span : -span) - (int) arc->least_span);
      }

  return spans * MG_SPAN_COST;
}

/* Returns the crossings that the surveys promise for the place that it chose. */
static guint
choose_place (MgThreader *self, guint vertex, guint top, guint bottom, MgLayerItem *best)
{
  gint64 least = G_MAXINT64;
  guint n_ties = 0;

  for (guint layer = top; layer <= bottom; layer++)
    {
      const int *totals = costs_in (&self->totals, layer);
      int base = cost_of_spans (self->layers, vertex, layer);

      for (guint gap = 0; gap < count_gaps (self, layer); gap++)
        {
          gint64 cost = base + (gint64) totals[gap] * MG_CROSSING_COST;

          if (cost > least)
            continue;

          n_ties = cost < least ? 1 : n_ties + 1;
          least = cost;
          if (n_ties == 1 || mg_seed_below (self->seed, n_ties) == 0)
            *best = (MgLayerItem){ layer, gap };
        }
      self->layers->work += count_gaps (self, layer);
    }

  return (guint) costs_in (&self->totals, best->layer)[best->place];
}

guint
mg_threader_put_vertex (MgThreader *self, guint vertex, guint top, guint bottom, guint most)
{
  MgLayers *layers = self->layers;
  guint n_gaps = reserve (self, &self->totals, top, bottom);
  guint crossings;
  MgLayerItem best = { top };

  memset (self->totals.costs, 0, n_gaps * sizeof (int));
  add_surveys (self, vertex, MG_UP, top, bottom);
  add_surveys (self, vertex, MG_DOWN, top, bottom);

  crossings = choose_place (self, vertex, top, bottom, &best);
  if (crossings > most)
    return crossings;

  mg_layers_put_vertex (layers, vertex, best.layer, best.place);
  crossings = 0;

  /* The first arc on each side changes what the others have surveyed. */
  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    {
      if (self->kept[way].arc != MG_NONE)
        crossings += thread (self, &self->kept[way]);

      for (guint i = 0; i < mg_layers_degree (layers, vertex, way); i++)
        {
          guint arc = mg_layers_arc (layers, vertex, way, i);

          if (arc != self->kept[way].arc &&
              layers->items[layers->arcs[arc].ends[way]].place != MG_NONE)
            crossings += mg_threader_put_arc (self, arc);
        }
    }

  return crossings;
}
