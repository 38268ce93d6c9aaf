/* Lift and reinsert: a few connected vertices near a crossing are taken out with their arcs, and
 * each is put back where it crosses least, in any layer that its neighbours allow. A move that
 * makes things a little worse is kept now and then, less often as the budget runs out. */

#include "config.h"

#include "layout/layered/mg-anneal.h"

#include "layout/layered/mg-threader.h"

#define MOST_LIFTED 10
#define LIFTED_STEP 2 /* how many more each round, after a rough start */
#define AFFORDABLE_SPANS 40
#define COOLING 1.1   /* so that the last moves only go downhill */
#define LAYER_REACH 6 /* how many layers a vertex can rise or sink in one move */
#define FIRST_HEAT 2  /* in crossings */

typedef struct
{
  MgLayers *layers;
  MgThreader *threader;
  MgSeed *seed;
  guint *crossed; /* arcs */
  guint n_crossed;

  guint lifted[MOST_LIFTED]; /* in the order in which they were found */
  guint n_lifted;
  guint *slot; /* by vertex, its index among the lifted, or MG_NONE */
} Annealer;

static guint
random_neighbour (Annealer *self, guint vertex)
{
  const MgLayers *layers = self->layers;
  guint n_above = mg_layers_degree (layers, vertex, MG_UP);
  guint index = mg_seed_below (self->seed, n_above + mg_layers_degree (layers, vertex, MG_DOWN));
  MgWay way = index < n_above ? MG_UP : MG_DOWN;

  return layers->arcs[mg_layers_arc (layers, vertex, way, way == MG_UP ? index : index - n_above)]
    .ends[way];
}

/* A vertex with long arcs takes long to move, so it is moved less often. */
static gboolean
is_affordable (Annealer *self, guint vertex)
{
  guint spans = 0;

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    for (guint i = 0; i < mg_layers_degree (self->layers, vertex, way); i++)
      spans += mg_layers_span (self->layers, mg_layers_arc (self->layers, vertex, way, i));

  return mg_seed_below (self->seed, spans) < AFFORDABLE_SPANS;
}

static void
gather (Annealer *self, guint first, guint wanted)
{
  self->lifted[0] = first;
  self->slot[first] = 0;
  self->n_lifted = 1;

  for (guint tries = 3 * wanted; tries > 0 && self->n_lifted < wanted; tries--)
    {
      guint from = self->lifted[mg_seed_below (self->seed, self->n_lifted)];
      guint vertex = random_neighbour (self, from);

      if (self->slot[vertex] == MG_NONE && !mg_layers_is_held (self->layers, vertex) &&
          is_affordable (self, vertex))
        {
          self->slot[vertex] = self->n_lifted;
          self->lifted[self->n_lifted++] = vertex;
        }
    }
}

/* Returns the crossings that go with it. */
static guint
lift_arc (MgLayers *layers, guint arc)
{
  guint above = layers->arcs[arc].ends[MG_UP];
  guint below = layers->arcs[arc].first[MG_UP];
  guint crossings = mg_layers_count_wire (layers, above, below);

  while (below >= layers->n_vertices)
    {
      above = below;
      below = layers->items[above].next[MG_DOWN];
      crossings += mg_layers_count_wire (layers, above, below);
    }
  mg_layers_lift_arc (layers, arc);

  return crossings;
}

static guint
lift_vertex (MgLayers *layers, guint vertex)
{
  guint crossings = 0;

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    for (guint i = 0; i < mg_layers_degree (layers, vertex, way); i++)
      if (layers->arcs[mg_layers_arc (layers, vertex, way, i)].first[MG_UP] != MG_NONE)
        crossings += lift_arc (layers, mg_layers_arc (layers, vertex, way, i));
  mg_layers_lift_vertex (layers, vertex);

  return crossings;
}

/* The furthest layer that a lifted vertex can go to one way, if those that are still out make
 * room. Each answer is noted by slot, so that no vertex is asked twice. */
static int
furthest_layer (const Annealer *self, guint vertex, MgWay way, int *known)
{
  const MgLayers *layers = self->layers;
  int sign = way == MG_DOWN ? 1 : -1;
  int furthest = sign * (int) layers->vertices[vertex].limit[way];

  if (layers->items[vertex].place != MG_NONE)
    return (int) layers->items[vertex].layer;
  if (known[self->slot[vertex]] >= 0)
    return known[self->slot[vertex]];

  for (guint i = 0; i < mg_layers_degree (layers, vertex, way); i++)
    {
      const MgArc *arc = &layers->arcs[mg_layers_arc (layers, vertex, way, i)];
      int bound = sign * furthest_layer (self, arc->ends[way], way, known) - (int) arc->least_span;

      furthest = MIN (furthest, bound);
    }

  return known[self->slot[vertex]] = sign * furthest;
}

/* The lifted vertex that is held best by those in place, with ties broken by chance. */
static guint
next_to_put (Annealer *self)
{
  const MgLayers *layers = self->layers;
  guint best = MG_NONE, best_score = 0;

  for (guint k = 0; k < self->n_lifted; k++)
    {
      guint vertex = self->lifted[k];
      guint held = 0, score;

      if (layers->items[vertex].place != MG_NONE)
        continue;

      for (MgWay way = MG_UP; way <= MG_DOWN; way++)
        for (guint i = 0; i < mg_layers_degree (layers, vertex, way); i++)
          held +=
            layers->items[layers->arcs[mg_layers_arc (layers, vertex, way, i)].ends[way]].place !=
            MG_NONE;

      score = 1 + held * MOST_LIFTED + mg_seed_below (self->seed, MOST_LIFTED);
      if (score > best_score)
        {
          best = vertex;
          best_score = score;
        }
    }

  return best;
}

static guint
put_next (Annealer *self, guint most)
{
  guint vertex = next_to_put (self);
  int known[MOST_LIFTED];
  int range[2], layer;

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    {
      memset (known, -1, self->n_lifted * sizeof *known);
      range[way] = furthest_layer (self, vertex, way, known);
    }
  layer = CLAMP ((int) self->layers->items[vertex].layer, range[MG_UP], range[MG_DOWN]);

  return mg_threader_put_vertex (self->threader, vertex,
                                 (guint) MAX (range[MG_UP], layer - LAYER_REACH),
                                 (guint) MIN (range[MG_DOWN], layer + LAYER_REACH), most);
}

/* The lifted vertices' share of the sum of all spans. */
static gint64
cost_of_layers (const Annealer *self)
{
  gint64 sum = 0;

  for (guint k = 0; k < self->n_lifted; k++)
    sum += (gint64) self->layers->items[self->lifted[k]].layer *
           ((int) mg_layers_degree (self->layers, self->lifted[k], MG_UP) -
            (int) mg_layers_degree (self->layers, self->lifted[k], MG_DOWN));

  return sum * MG_SPAN_COST;
}

/* How much worse a move may make things: nearly exponential, without libm. */
static gint64
draw_tolerance (Annealer *self, double heat)
{
  guint halvings = 32 - g_bit_storage (mg_seed_next (self->seed));

  return (gint64) (heat * MG_CROSSING_COST * (halvings + mg_seed_fraction (self->seed)));
}

static void
conclude (Annealer *self, gint64 change, gint64 tolerance)
{
  if (change > tolerance)
    {
      mg_layers_roll_back (self->layers);
      return;
    }

  mg_layers_commit (self->layers);
}

static void
move_vertices (Annealer *self, guint first, guint wanted, gint64 tolerance)
{
  gint64 room = tolerance / MG_CROSSING_COST;
  gint64 change, crossings = 0;

  gather (self, first, wanted);
  change = -cost_of_layers (self);
  for (guint k = 0; k < self->n_lifted; k++)
    crossings -= lift_vertex (self->layers, self->lifted[k]);

  for (guint k = 0; k < self->n_lifted && crossings <= room; k++)
    crossings += put_next (self, (guint) (room - crossings));

  change += cost_of_layers (self) + crossings * MG_CROSSING_COST;
  conclude (self, crossings <= room ? change : G_MAXINT64, tolerance);

  for (guint k = 0; k < self->n_lifted; k++)
    self->slot[self->lifted[k]] = MG_NONE;
}

static void
move_arc (Annealer *self, guint arc)
{
  gint64 change = -(gint64) lift_arc (self->layers, arc);

  change += mg_threader_put_arc (self->threader, arc);
  conclude (self, change * MG_CROSSING_COST, 0);
}

/* Lists the arcs that something crosses, in random order. */
static void
find_crossed (Annealer *self)
{
  MgLayers *layers = self->layers;
  g_autofree guint *before = g_new (guint, layers->n_items);
  g_autofree guint *after = g_new (guint, layers->n_items);

  /* For each item, how far the wires of those on either side of it reach. */
  for (guint layer = 0; layer + 1 < layers->n_layers; layer++)
    {
      const MgLayerRow *row = &layers->layers[layer];
      guint n_wires = mg_layers_list_wires (layers, layer, MG_DOWN);
      guint reach = 0;

      for (guint place = 0, w = 0; place < row->length; place++)
        for (before[row->items[place]] = reach; w < n_wires && layers->wires[w].from == place; w++)
          reach = MAX (reach, layers->wires[w].to);

      reach = MG_NONE;
      for (guint place = row->length, w = n_wires; place-- > 0;)
        for (after[row->items[place]] = reach; w > 0 && layers->wires[w - 1].from == place; w--)
          reach = MIN (reach, layers->wires[w - 1].to);
    }

  self->n_crossed = 0;
  for (guint a = 0; a < layers->n_arcs; a++)
    for (guint above = layers->arcs[a].ends[MG_UP], below = layers->arcs[a].first[MG_UP];;
         above = below, below = layers->items[below].next[MG_DOWN])
      {
        if (layers->items[below].place < before[above] || layers->items[below].place > after[above])
          {
            self->crossed[self->n_crossed++] = a;
            break;
          }
        if (below < layers->n_vertices)
          break;
      }

  mg_seed_shuffle (self->seed, self->crossed, self->n_crossed);
}

static void
move_near (Annealer *self, guint arc, guint most_lifted, double heat)
{
  guint first = self->layers->arcs[arc].ends[mg_seed_below (self->seed, 2)];

  if (most_lifted == 0 || mg_layers_is_held (self->layers, first))
    move_arc (self, arc);
  else if (is_affordable (self, first))
    move_vertices (self, first, 1 + mg_seed_below (self->seed, most_lifted),
                   draw_tolerance (self, heat));
}

static Annealer
annealer_init (MgLayers *layers, MgSeed *seed)
{
  Annealer self = { layers, mg_threader_new (layers, seed), seed, g_new (guint, layers->n_arcs),
                    .slot = g_new (guint, layers->n_vertices) };

  for (guint v = 0; v < layers->n_vertices; v++)
    self.slot[v] = MG_NONE;

  return self;
}

static void
annealer_clear (Annealer *self)
{
  mg_threader_free (self->threader);
  g_free (self->crossed);
  g_free (self->slot);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Annealer, annealer_clear)

void
mg_layers_anneal (MgLayers *layers,
                  MgSeed *seed,
                  gint64 budget,
                  MgAnnealStart start,
                  GCancellable *cancellable)
{
  g_auto (Annealer) self = annealer_init (layers, seed);
  guint most_lifted = start == MG_ANNEAL_ROUGH ? 0 : MOST_LIFTED;
  double heat = start == MG_ANNEAL_COLD ? 0 : FIRST_HEAT;

  for (layers->work = 0; layers->work < budget && !g_cancellable_is_cancelled (cancellable);)
    {
      find_crossed (&self);
      if (self.n_crossed == 0)
        break;

      for (guint i = 0; i < self.n_crossed && layers->work < budget; i++)
        move_near (&self, self.crossed[i], most_lifted,
                   heat * MAX (0, 1 - COOLING * (double) layers->work / (double) budget));
      most_lifted = MIN (most_lifted + LIFTED_STEP, MOST_LIFTED);
    }
}

void
mg_layers_shake (MgLayers *layers, MgSeed *seed, guint n_moves)
{
  g_auto (Annealer) self = annealer_init (layers, seed);

  for (guint i = 0; i < n_moves; i++)
    move_near (&self, mg_seed_below (seed, layers->n_arcs), MOST_LIFTED, 0);
}
