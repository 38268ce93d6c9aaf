#include "config.h"

#include "layout/layered/mg-layers.h"

/* A growing list without GArray's calls, which would be most of the time that a move takes. */
typedef struct
{
  guint *values;
  guint length, capacity;
} Stack;

/* What has changed since the last commit. */
typedef struct _MgJournal
{
  Stack layers;         /* for each: its items, their number and its index */
  Stack arcs;           /* for each: its first items and its index */
  Stack added, removed; /* beads */
} MgJournal;

static inline guint *
stack_extend (Stack *stack, guint count)
{
  stack->length += count;
  if (stack->length > stack->capacity)
    {
      stack->capacity = 2 * stack->length;
      stack->values = g_renew (guint, stack->values, stack->capacity);
    }

  return stack->values + stack->length - count;
}

static inline guint
stack_pop (Stack *stack)
{
  return stack->values[--stack->length];
}

static gboolean
is_link_of_chain (const MgAdjacency *adjacency, guint node)
{
  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    if (mg_adjacency_degree (adjacency, node, way) != 1 ||
        adjacency->band[mg_adjacency_neighbour (adjacency, node, way, 0)] != adjacency->band[node])
      return FALSE;

  return TRUE;
}

static void
contract_chains (MgLayers *self, const MgLayout *layout, const MgAdjacency *adjacency)
{
  g_autofree guint *vertex_of = g_new (guint, layout->n_nodes);

  for (guint i = 0; i < layout->n_nodes; i++)
    {
      guint node = adjacency->order[i];
      gboolean held = layout->nodes[node].state != MG_LAYOUT_UNPLACED;

      vertex_of[node] = !held && is_link_of_chain (adjacency, node) ? MG_NONE : self->n_vertices;
      if (vertex_of[node] != MG_NONE)
        self->vertices[self->n_vertices++] = (MgVertex){ node, .held = held };
    }

  for (guint v = 0; v < self->n_vertices; v++)
    for (guint i = 0; i < mg_adjacency_degree (adjacency, self->vertices[v].node, MG_DOWN); i++)
      {
        guint edge = mg_adjacency_edge (adjacency, self->vertices[v].node, MG_DOWN, i);
        guint node = adjacency->ends[MG_DOWN][edge];
        guint span = 1;

        for (; vertex_of[node] == MG_NONE; span++)
          node = mg_adjacency_neighbour (adjacency, node, MG_DOWN, 0);

        self->arcs[self->n_arcs++] =
          (MgArc){ { v, vertex_of[node] }, { MG_NONE, MG_NONE }, span, edge };
      }
}

/* The vertices and arcs of a graph, all lifted out, and no layers yet. */
MgLayers *
mg_layers_new (const MgLayout *layout, const MgAdjacency *adjacency)
{
  MgLayers *self = g_new0 (MgLayers, 1);
  g_autofree guint *starts = g_new (guint, layout->n_edges);

  self->vertices = g_new0 (MgVertex, layout->n_nodes);
  self->arcs = g_new (MgArc, layout->n_edges);
  contract_chains (self, layout, adjacency);

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    {
      for (guint a = 0; a < self->n_arcs; a++)
        starts[a] = self->arcs[a].ends[!way];
      self->arcs_of[way] = mg_groups_new (starts, self->n_arcs, self->n_vertices);
    }

  self->item_capacity = self->n_vertices;
  self->items = g_new (MgLayerItem, self->item_capacity);
  self->wires = g_new (MgWire, self->n_arcs + 1);
  self->journal = g_new0 (MgJournal, 1);

  return self;
}

void
mg_layers_free (MgLayers *self)
{
  g_return_if_fail (self != NULL);

  mg_layers_reset (self, 0);
  g_free (self->vertices);
  g_free (self->arcs);
  mg_groups_free (self->arcs_of[MG_UP]);
  mg_groups_free (self->arcs_of[MG_DOWN]);
  g_free (self->items);
  g_free (self->wires);
  g_free (self->journal->layers.values);
  g_free (self->journal->arcs.values);
  g_free (self->journal->added.values);
  g_free (self->journal->removed.values);
  g_free (self->journal);
  g_free (self);
}

/* Lifts everything out for good, and starts again with empty layers. */
void
mg_layers_reset (MgLayers *self, guint n_layers)
{
  for (guint i = 0; i < self->n_layers; i++)
    g_free (self->layers[i].items);
  g_free (self->layers);
  self->layers = g_new0 (MgLayerRow, n_layers);
  self->n_layers = n_layers;

  self->n_items = self->n_vertices;
  self->free_bead = MG_NONE;
  for (guint v = 0; v < self->n_vertices; v++)
    self->items[v] = (MgLayerItem){ .place = MG_NONE };
  for (guint a = 0; a < self->n_arcs; a++)
    self->arcs[a].first[MG_UP] = self->arcs[a].first[MG_DOWN] = MG_NONE;
}

/* Takes over the layers and the order of another, made from the same graph. */
void
mg_layers_copy (MgLayers *self, const MgLayers *other)
{
  mg_layers_reset (self, other->n_layers);
  for (guint i = 0; i < self->n_layers; i++)
    {
      const MgLayerRow *layer = &other->layers[i];

      self->layers[i] = (MgLayerRow){ g_memdup2 (layer->items, layer->length * sizeof (guint)),
                                      layer->length, layer->length };
    }

  g_free (self->items);
  g_free (self->arcs);
  self->items = g_memdup2 (other->items, other->n_items * sizeof *self->items);
  self->arcs = g_memdup2 (other->arcs, other->n_arcs * sizeof *self->arcs);
  self->n_items = self->item_capacity = other->n_items;
  self->free_bead = other->free_bead;
  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    memcpy (self->arcs_of[way]->members, other->arcs_of[way]->members,
            self->n_arcs * sizeof (guint));
  memcpy (self->vertices, other->vertices, self->n_vertices * sizeof *self->vertices);
}

/* Lists the wires that lead one way from a layer, ordered by where they start. */
guint
mg_layers_list_wires (MgLayers *self, guint layer, MgWay way)
{
  const guint *row = self->layers[layer].items;
  const guint length = self->layers[layer].length;
  const guint n_vertices = self->n_vertices;
  const MgLayerItem *items = self->items;
  const MgGroups *arcs_of = self->arcs_of[way];
  MgWire *wire = self->wires;

  for (guint place = 0; place < length; place++)
    {
      guint item = row[place];

      if (item >= n_vertices)
        {
          *wire++ = (MgWire){ place, items[items[item].next[way]].place };
          continue;
        }

      for (guint i = arcs_of->starts[item], end = arcs_of->starts[item + 1]; i < end; i++)
        {
          guint other = self->arcs[arcs_of->members[i]].first[!way];

          if (other != MG_NONE)
            *wire++ = (MgWire){ place, items[other].place };
        }
    }

  self->work += length + (wire - self->wires);

  return (guint) (wire - self->wires);
}

/* How many wires cross the one between two items. */
guint
mg_layers_count_wire (MgLayers *self, guint upper, guint lower)
{
  guint from = self->items[upper].place;
  guint to = self->items[lower].place;
  guint n_wires = mg_layers_list_wires (self, self->items[upper].layer, MG_DOWN);
  guint count = 0;

  for (const MgWire *wire = self->wires; wire < self->wires + n_wires; wire++)
    count += ((wire->from < from) & (wire->to > to)) | ((wire->from > from) & (wire->to < to));

  return count;
}

static MgLayerRow *
edit_layer (MgLayers *self, guint index)
{
  MgLayerRow *layer = &self->layers[index];

  if (!layer->saved)
    {
      guint *copy = stack_extend (&self->journal->layers, layer->length + 2);

      if (layer->length > 0)
        memcpy (copy, layer->items, layer->length * sizeof *copy);
      copy[layer->length] = layer->length;
      copy[layer->length + 1] = index;
      layer->saved = TRUE;
    }

  return layer;
}

static MgArc *
edit_arc (MgLayers *self, guint index)
{
  guint *copy = stack_extend (&self->journal->arcs, 3);

  copy[0] = self->arcs[index].first[MG_UP];
  copy[1] = self->arcs[index].first[MG_DOWN];
  copy[2] = index;

  return &self->arcs[index];
}

static void
remove_item (MgLayers *self, guint item)
{
  MgLayerRow *layer = edit_layer (self, self->items[item].layer);
  guint length = --layer->length;

  for (guint place = self->items[item].place; place < length; place++)
    {
      layer->items[place] = layer->items[place + 1];
      self->items[layer->items[place]].place = place;
    }
  self->items[item].place = MG_NONE;
}

static void
insert_item (MgLayers *self, guint item, guint index, guint place)
{
  MgLayerRow *layer = edit_layer (self, index);

  if (layer->length == layer->capacity)
    {
      layer->capacity = 2 * layer->capacity + 4;
      layer->items = g_renew (guint, layer->items, layer->capacity);
    }

  place = MIN (place, layer->length);
  for (guint at = layer->length++; at > place; at--)
    {
      layer->items[at] = layer->items[at - 1];
      self->items[layer->items[at]].place = at;
    }

  layer->items[place] = item;
  self->items[item].layer = index;
  self->items[item].place = place;
}

static guint
new_bead (MgLayers *self)
{
  guint bead = self->free_bead;

  if (bead != MG_NONE)
    self->free_bead = self->items[bead].next[MG_DOWN];
  else
    bead = self->n_items++;

  if (self->n_items > self->item_capacity)
    {
      self->item_capacity = 2 * self->n_items;
      self->items = g_renew (MgLayerItem, self->items, self->item_capacity);
    }

  *stack_extend (&self->journal->added, 1) = bead;

  return bead;
}

void
mg_layers_lift_arc (MgLayers *self, guint index)
{
  MgArc *arc = edit_arc (self, index);

  for (guint bead = arc->first[MG_UP]; bead >= self->n_vertices;
       bead = self->items[bead].next[MG_DOWN])
    {
      remove_item (self, bead);
      *stack_extend (&self->journal->removed, 1) = bead;
    }

  arc->first[MG_UP] = arc->first[MG_DOWN] = MG_NONE;
}

/* Its arcs must be out already. It remembers its layer. */
void
mg_layers_lift_vertex (MgLayers *self, guint vertex)
{
  remove_item (self, vertex);
}

/* A place past the end stands for the end. */
void
mg_layers_put_vertex (MgLayers *self, guint vertex, guint layer, guint place)
{
  insert_item (self, vertex, layer, place);
}

/* The places of its beads are given by layer; without them, each goes at the end. */
void
mg_layers_put_arc (MgLayers *self, guint index, const guint *places)
{
  MgArc *arc = edit_arc (self, index);
  guint last = self->items[arc->ends[MG_DOWN]].layer;
  guint above = arc->ends[MG_UP];

  arc->first[MG_UP] = arc->ends[MG_DOWN];
  for (guint layer = self->items[above].layer + 1; layer < last; layer++)
    {
      guint bead = new_bead (self);

      insert_item (self, bead, layer, places != NULL ? places[layer] : MG_NONE);
      self->items[bead].next[MG_UP] = above;
      self->items[bead].next[MG_DOWN] = arc->ends[MG_DOWN];
      if (above == arc->ends[MG_UP])
        arc->first[MG_UP] = bead;
      else
        self->items[above].next[MG_DOWN] = bead;
      above = bead;
    }
  arc->first[MG_DOWN] = above;
}

/* Sorts a layer by a key for each item. */
void
mg_layers_reorder (MgLayers *self, guint index, const int *keys)
{
  MgLayerRow *layer = edit_layer (self, index);

  mg_sort_by_key (layer->items, layer->length, keys);
  for (guint place = 0; place < layer->length; place++)
    self->items[layer->items[place]].place = place;
}

static void
close_journal (MgLayers *self, gboolean restore)
{
  MgJournal *journal = self->journal;
  Stack *unused = restore ? &journal->added : &journal->removed;

  while (journal->layers.length > 0)
    {
      guint index = stack_pop (&journal->layers);
      guint length = stack_pop (&journal->layers);
      MgLayerRow *layer = &self->layers[index];

      journal->layers.length -= length;
      layer->saved = FALSE;
      if (!restore)
        continue;

      layer->length = length;
      for (guint place = 0; place < length; place++)
        {
          guint item = journal->layers.values[journal->layers.length + place];

          layer->items[place] = item;
          self->items[item].layer = index;
          self->items[item].place = place;
        }
    }

  while (restore && journal->arcs.length > 0)
    {
      MgArc *arc = &self->arcs[stack_pop (&journal->arcs)];

      arc->first[MG_DOWN] = stack_pop (&journal->arcs);
      arc->first[MG_UP] = stack_pop (&journal->arcs);
    }

  while (unused->length > 0)
    {
      guint bead = stack_pop (unused);

      self->items[bead].next[MG_DOWN] = self->free_bead;
      self->free_bead = bead;
    }

  journal->arcs.length = journal->added.length = journal->removed.length = 0;
}

void
mg_layers_commit (MgLayers *self)
{
  close_journal (self, FALSE);
}

/* Goes back to the last commit, at which every vertex must have been in its place. */
void
mg_layers_roll_back (MgLayers *self)
{
  close_journal (self, TRUE);
}
