#include "config.h"

#include "layout/layered/mg-sweeps.h"

#include "layout/mg-geometry.h"

#define N_SWEEPS 6
#define N_RELAXATIONS 40
#define PLACE_SCALE 64 /* a mean of places keeps this many fractions */

/* Barth, Jünger and Mutzel, "Simple and efficient bilayer cross counting", with a Fenwick tree. */
guint64
mg_layers_count_crossings (MgLayers *self)
{
  g_autofree guint *tree = g_new (guint, self->n_arcs + self->n_vertices + 1);
  guint64 crossings = 0;

  for (guint layer = 0; layer + 1 < self->n_layers; layer++)
    {
      guint n_wires = mg_layers_list_wires (self, layer, MG_DOWN);
      guint length = self->layers[layer + 1].length;

      memset (tree, 0, (length + 1) * sizeof *tree);
      for (guint i = 0, entered = 0; i < n_wires; i++)
        {
          for (; self->wires[entered].from < self->wires[i].from; entered++)
            for (guint at = self->wires[entered].to + 1; at <= length; at += at & -at)
              tree[at]++;

          crossings += entered;
          for (guint at = self->wires[i].to + 1; at > 0; at -= at & -at)
            crossings -= tree[at];
        }
    }

  return crossings;
}

/* The order in which a depth-first search meets the items, which leaves a tree uncrossed. */
static void
order_depth_first (MgLayers *self, MgWay way, MgSeed *seed, int *keys)
{
  g_autofree guint *stack = g_new (guint, self->n_arcs);
  guint offset = mg_seed_below (seed, self->n_vertices);
  int count = 0;

  memset (keys, 0, self->n_items * sizeof *keys);
  for (guint turn = 0; turn < self->n_vertices; turn++)
    {
      guint item = (offset + turn) % self->n_vertices;
      guint depth = 0;

      if (mg_layers_degree (self, item, !way) > 0)
        continue;

      for (;;)
        {
          if (keys[item] == 0)
            {
              guint degree = mg_layers_degree (self, item, way);

              keys[item] = ++count;
              for (guint i = 0; i < degree; i++)
                stack[depth++] = mg_layers_arc (self, item, way, i);
              if (degree > 1)
                mg_seed_shuffle (seed, stack + depth - degree, degree);
            }

          if (depth == 0)
            break;

          for (item = self->arcs[stack[--depth]].first[!way]; item >= self->n_vertices;
               item = self->items[item].next[way])
            keys[item] = ++count;
        }
    }

  for (guint layer = 0; layer < self->n_layers; layer++)
    mg_layers_reorder (self, layer, keys);
}

static int
held_x (const MgLayers *self, const MgLayout *layout, guint vertex)
{
  return mg_box_centre (layout->nodes[self->vertices[vertex].node].box).x;
}

static double
mean_of_neighbours (const MgLayers *self, guint vertex, const double *x)
{
  double sum = 0, total = 0;

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    for (guint i = 0; i < mg_layers_degree (self, vertex, way); i++)
      {
        guint arc = mg_layers_arc (self, vertex, way, i);

        sum += x[self->arcs[arc].ends[way]] / mg_layers_span (self, arc);
        total += 1.0 / mg_layers_span (self, arc);
      }

  return total > 0 ? sum / total : x[vertex];
}

/* Orders the layers as if the arcs were rubber bands between the held vertices (Tutte). Returns
 * whether there are any to speak of. */
static gboolean
order_round_held (MgLayers *self, const MgLayout *layout, int *keys)
{
  g_autofree double *x = g_new (double, self->n_vertices);
  double sum = 0;
  guint n_held = 0;

  for (guint v = 0; v < self->n_vertices; v++)
    if (self->vertices[v].held)
      {
        sum += held_x (self, layout, v);
        n_held++;
      }
  if (n_held < 2)
    return FALSE;

  for (guint v = 0; v < self->n_vertices; v++)
    x[v] = self->vertices[v].held ? held_x (self, layout, v) : sum / n_held;

  for (guint round = 0; round < N_RELAXATIONS; round++)
    for (guint v = 0; v < self->n_vertices; v++)
      if (!self->vertices[v].held)
        x[v] = mean_of_neighbours (self, v, x);

  for (guint v = 0; v < self->n_vertices; v++)
    keys[v] = (int) x[v];
  for (const MgArc *arc = self->arcs; arc < self->arcs + self->n_arcs; arc++)
    for (guint bead = arc->first[MG_UP]; bead >= self->n_vertices;
         bead = self->items[bead].next[MG_DOWN])
      keys[bead] = (keys[arc->ends[MG_UP]] + keys[arc->ends[MG_DOWN]]) / 2;

  for (guint layer = 0; layer < self->n_layers; layer++)
    mg_layers_reorder (self, layer, keys);

  return TRUE;
}

/* Deals the places that the held vertices of a layer have out to them again, from left to right. */
static void
restore_held (MgLayers *self, const MgLayout *layout, guint layer, int *keys)
{
  const MgLayerRow *row = &self->layers[layer];
  g_autofree guint *held = g_new (guint, row->length);
  guint n_held = 0;

  for (guint place = 0; place < row->length; place++)
    if (mg_layers_is_held (self, row->items[place]))
      {
        held[n_held++] = row->items[place];
        keys[row->items[place]] = held_x (self, layout, row->items[place]);
      }
  mg_sort_by_key (held, n_held, keys);

  for (guint place = 0, i = 0; place < row->length; place++)
    keys[mg_layers_is_held (self, row->items[place]) ? held[i++] : row->items[place]] = (int) place;
  mg_layers_reorder (self, layer, keys);
}

/* Sorts a layer by the mean place of each item's neighbours on one side. An item with none there
 * stays beside the one before it. */
static void
sort_by_barycentre (MgLayers *self, guint layer, MgWay side, int *keys)
{
  guint n_wires = mg_layers_list_wires (self, layer, side);
  int key = 0;

  for (guint place = 0, w = 0; place < self->layers[layer].length; place++)
    {
      gint64 sum = 0, count = 0;

      for (; w < n_wires && self->wires[w].from == place; w++, count++)
        sum += self->wires[w].to;
      if (count > 0)
        key = (int) (sum * PLACE_SCALE / count);
      keys[self->layers[layer].items[place]] = key;
    }

  mg_layers_reorder (self, layer, keys);
}

guint64
mg_layers_sweep (MgLayers *self, const MgLayout *layout, MgSeed *seed)
{
  g_autofree int *keys = g_new (int, self->n_items);
  MgWay way = mg_seed_below (seed, 2);
  gboolean holds;
  guint64 fewest;

  order_depth_first (self, way, seed, keys);
  holds = order_round_held (self, layout, keys);
  mg_layers_commit (self);
  fewest = mg_layers_count_crossings (self);

  for (guint sweep = 0; sweep < N_SWEEPS && fewest > 0; sweep++, way = !way)
    {
      guint64 crossings;

      for (guint i = 1; i < self->n_layers; i++)
        {
          guint layer = way == MG_DOWN ? i : self->n_layers - 1 - i;

          sort_by_barycentre (self, layer, !way, keys);
          if (holds)
            restore_held (self, layout, layer, keys);
        }

      crossings = mg_layers_count_crossings (self);
      if (crossings < fewest)
        {
          fewest = crossings;
          mg_layers_commit (self);
        }
    }

  mg_layers_roll_back (self);

  return fewest;
}
