/* Lift and reinsert: a few connected vertices near a crossing are taken out with their arcs, and
 * each is put back where it crosses least, in any layer that its neighbours allow. A move that
 * makes things a little worse is kept now and then, less often as the budget runs out. */

#include "config.h"

#include "layout/layered/mg-untangle.h"

#include "layout/layered/mg-ranking.h"
#include "layout/layered/mg-sweeps.h"
#include "layout/layered/mg-threader.h"

#define MOST_LIFTED 64
#define LAYER_REACH 3  /* how many layers a vertex can rise or sink in one move */
#define FIRST_HEAT 0.5 /* in crossings */

typedef struct
{
  MgLayers *layers;
  MgThreader *threader;
  MgSeed seed;
  gint64 cost;    /* the change since the start */
  guint *crossed; /* arcs */
  guint n_crossed;
  gboolean *tangled; /* by item: whether a wire from it to the layer above is crossed */

  guint lifted[MOST_LIFTED]; /* in the order in which they were found */
  guint n_lifted;
  guint *slot; /* by vertex, its index among the lifted, or MG_NONE */
} Untangler;

static guint
degree_of (const MgLayers *layers, guint vertex, MgWay way)
{
  return mg_groups_size (layers->arcs_of[way], vertex);
}

static guint
arc_of (const MgLayers *layers, guint vertex, MgWay way, guint index)
{
  return mg_groups_get (layers->arcs_of[way], vertex)[index];
}

static guint
random_neighbour (Untangler *self, guint vertex)
{
  const MgLayers *layers = self->layers;
  guint n_above = degree_of (layers, vertex, MG_UP);
  guint index = mg_seed_below (&self->seed, n_above + degree_of (layers, vertex, MG_DOWN));
  MgWay way = index < n_above ? MG_UP : MG_DOWN;

  return layers->arcs[arc_of (layers, vertex, way, way == MG_UP ? index : index - n_above)]
    .ends[way];
}

static void
gather (Untangler *self, guint first, guint wanted)
{
  self->lifted[0] = first;
  self->slot[first] = 0;
  self->n_lifted = 1;

  for (guint tries = 3 * wanted; tries > 0 && self->n_lifted < wanted; tries--)
    {
      guint from = self->lifted[mg_seed_below (&self->seed, self->n_lifted)];
      guint vertex = random_neighbour (self, from);

      if (self->slot[vertex] == MG_NONE && !mg_layers_is_held (self->layers, vertex) &&
          ABS ((int) self->layers->items[vertex].layer - (int) self->layers->items[from].layer) <=
            0 + 8)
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
    for (guint i = 0; i < degree_of (layers, vertex, way); i++)
      if (layers->arcs[arc_of (layers, vertex, way, i)].first[MG_UP] != MG_NONE)
        crossings += lift_arc (layers, arc_of (layers, vertex, way, i));
  mg_layers_lift_vertex (layers, vertex);

  return crossings;
}

/* The furthest layer that a lifted vertex can go to one way, if those that are still out make
 * room. Each answer is noted by slot, so that no vertex is asked twice. */
static int
furthest_layer (const Untangler *self, guint vertex, MgWay way, int *known)
{
  const MgLayers *layers = self->layers;
  int sign = way == MG_DOWN ? 1 : -1;
  int furthest = sign * (int) layers->vertices[vertex].limit[way];

  if (layers->items[vertex].place != MG_NONE)
    return (int) layers->items[vertex].layer;
  if (known[self->slot[vertex]] >= 0)
    return known[self->slot[vertex]];

  for (guint i = 0; i < degree_of (layers, vertex, way); i++)
    {
      const MgArc *arc = &layers->arcs[arc_of (layers, vertex, way, i)];
      int bound = sign * furthest_layer (self, arc->ends[way], way, known) - (int) arc->least_span;

      furthest = MIN (furthest, bound);
    }

  return known[self->slot[vertex]] = sign * furthest;
}

/* The lifted vertex that is held best by those in place, with some chance in it. */
static guint
next_to_put (Untangler *self)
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
        for (guint i = 0; i < degree_of (layers, vertex, way); i++)
          held +=
            layers->items[layers->arcs[arc_of (layers, vertex, way, i)].ends[way]].place != MG_NONE;

      score =
        1 + (held > 0 ? 100000 : 0) + held * 100 + mg_seed_below (&self->seed, 100 + (guint) 0);
      if (score > best_score)
        {
          best = vertex;
          best_score = score;
        }
    }

  return best;
}

static guint
put_next (Untangler *self, guint most)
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
cost_of_layers (const Untangler *self)
{
  gint64 sum = 0;

  for (guint k = 0; k < self->n_lifted; k++)
    sum += (gint64) self->layers->items[self->lifted[k]].layer *
           ((int) degree_of (self->layers, self->lifted[k], MG_UP) -
            (int) degree_of (self->layers, self->lifted[k], MG_DOWN));

  return sum * MG_SPAN_COST;
}

/* How much worse a move may make things: nearly exponential, without libm. */
static gint64
draw_tolerance (Untangler *self, double heat)
{
  guint halvings = 32 - g_bit_storage (mg_seed_next (&self->seed));

  return (gint64) (heat * MG_CROSSING_COST * (halvings + mg_seed_fraction (&self->seed)));
}

static void
conclude (Untangler *self, gint64 change, gint64 tolerance)
{
  if (change > tolerance)
    {
      mg_layers_roll_back (self->layers);
      return;
    }

  mg_layers_commit (self->layers);
  self->cost += change;
}

static void
move_vertices (Untangler *self, guint first, guint wanted, gint64 tolerance)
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
move_arc (Untangler *self, guint arc)
{
  gint64 change = -(gint64) lift_arc (self->layers, arc);

  change += mg_threader_put_arc (self->threader, arc);
  conclude (self, change * MG_CROSSING_COST, 0);
}

/* Lists the arcs that something crosses, in random order. */
static void
find_crossed (Untangler *self)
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

  mg_seed_shuffle (&self->seed, self->crossed, self->n_crossed);
}

static void
anneal (Untangler *self, gint64 budget, GCancellable *cancellable)
{
  MgLayers *layers = self->layers;

  for (guint round = 0; layers->work < budget && !g_cancellable_is_cancelled (cancellable); round++)
    {
      find_crossed (self);
      if (self->n_crossed == 0)
        break;

      for (guint i = 0; i < self->n_crossed && layers->work < budget; i++)
        {
          guint arc = self->crossed[i];
          double heat = FIRST_HEAT * MAX (0, 0.9 - (double) layers->work / (double) budget);
          guint first = layers->arcs[arc].ends[mg_seed_below (&self->seed, 2)];
          guint wanted = 1 + mg_seed_below (&self->seed, MIN ((guint) 12, round * 2 + 1));

          if (round == 0 || mg_layers_is_held (layers, first))
            move_arc (self, arc);
          else
            move_vertices (self, first, wanted, draw_tolerance (self, heat));
        }
    }
}

MgLayers *
mg_untangle (const MgLayout *layout,
             const MgAdjacency *adjacency,
             gint64 budget,
             GCancellable *cancellable)
{
  MgLayers *layers = mg_layers_new (layout, adjacency);
  g_autofree guint *crossed = g_new (guint, layers->n_arcs);
  g_autofree guint *slot = g_new (guint, layers->n_vertices);
  g_autoptr (MgThreader) threader = NULL;
  Untangler self = { .layers = layers, .crossed = crossed, .slot = slot, .seed = 0 };

  mg_layers_rank (layers, layout, adjacency);
  self.threader = threader = mg_threader_new (layers, &self.seed);
  for (guint v = 0; v < layers->n_vertices; v++)
    slot[v] = MG_NONE;

  mg_layers_sweep (layers, layout, &self.seed);
  anneal (&self, budget, cancellable);

  return layers;
}
