/* A graph in ordered layers, which can be changed and rolled back quickly.
 *
 * A chain of nodes with one edge in and one out crosses just what a single edge would, so it is
 * contracted into an arc; the other nodes are vertices. An arc has a bead in each layer that it
 * passes. Vertices and beads are the items of a layer, and a wire joins items of adjacent layers.
 */

#pragma once

#include "layout/mg-adjacency.h"

G_BEGIN_DECLS

typedef struct
{
  guint layer;
  guint place;   /* within the layer; MG_NONE while it is lifted out */
  guint next[2]; /* of a bead, by MgWay */
} MgLayerItem;

typedef struct
{
  guint node;
  guint limit[2]; /* by MgWay, the last layers of its band */
  gboolean held;  /* has a position already, and keeps its order among those that do */
} MgVertex;

typedef struct
{
  guint ends[2];  /* by MgWay */
  guint first[2]; /* the item that each end is wired to; MG_NONE while it is lifted out */
  guint least_span;
  guint edge; /* the uppermost of its chain */
} MgArc;

typedef struct
{
  guint *items;
  guint length, capacity;
  gboolean saved;
} MgLayerRow;

/* A wire between two layers, as places within them. */
typedef struct
{
  guint from, to;
} MgWire;

typedef struct
{
  MgVertex *vertices; /* each after all that lead to it */
  guint n_vertices;
  MgArc *arcs;
  guint n_arcs;
  MgGroups *arcs_of[2]; /* by MgWay, those that lead that way from each vertex */
  MgLayerItem *items;   /* the vertices first */
  guint n_items, item_capacity, free_bead;
  MgLayerRow *layers;
  guint n_layers;

  MgWire *wires; /* what mg_layers_list_wires() found */
  gint64 work;   /* a count of steps, which stands in for time */
  struct _MgJournal *journal;
} MgLayers;

MgLayers *mg_layers_new (const MgLayout *layout, const MgAdjacency *adjacency);
void mg_layers_free (MgLayers *self);
void mg_layers_copy (MgLayers *self, const MgLayers *other);
void mg_layers_reset (MgLayers *self, guint n_layers);

guint mg_layers_list_wires (MgLayers *self, guint layer, MgWay way);
guint mg_layers_count_wire (MgLayers *self, guint upper, guint lower);

void mg_layers_lift_arc (MgLayers *self, guint index);
void mg_layers_lift_vertex (MgLayers *self, guint vertex);
void mg_layers_put_vertex (MgLayers *self, guint vertex, guint layer, guint place);
void mg_layers_put_arc (MgLayers *self, guint index, const guint *places);
void mg_layers_reorder (MgLayers *self, guint index, const int *keys);
void mg_layers_commit (MgLayers *self);
void mg_layers_roll_back (MgLayers *self);

static inline guint
mg_layer_step (guint layer, MgWay way)
{
  return way == MG_DOWN ? layer + 1 : layer - 1;
}

static inline guint
mg_layers_degree (const MgLayers *self, guint vertex, MgWay way)
{
  return mg_groups_size (self->arcs_of[way], vertex);
}

static inline guint
mg_layers_arc (const MgLayers *self, guint vertex, MgWay way, guint index)
{
  return mg_groups_get (self->arcs_of[way], vertex)[index];
}

static inline gboolean
mg_layers_is_held (const MgLayers *self, guint item)
{
  return item < self->n_vertices && self->vertices[item].held;
}

static inline guint
mg_layers_span (const MgLayers *self, guint arc)
{
  const guint *ends = self->arcs[arc].ends;

  return self->items[ends[MG_DOWN]].layer - self->items[ends[MG_UP]].layer;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgLayers, mg_layers_free)

G_END_DECLS
