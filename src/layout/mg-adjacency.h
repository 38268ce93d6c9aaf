/* Which edges meet each node of a layout, and an order in which they nearly all run forwards. */

#pragma once

#include "layout/mg-groups.h"
#include "layout/mg-layout.h"

G_BEGIN_DECLS

/* With or against the flow. It also names the ends of an edge: its upper one is MG_UP. */
typedef enum
{
  MG_UP,
  MG_DOWN,
} MgWay;

/* Each edge runs down the order here, so one that closes a cycle or leads back to an earlier band
 * is turned round. Loops are left out. */
typedef struct
{
  guint *order;       /* the nodes, each after all that lead to it */
  guint *band;        /* of each node, counted from 0; one with none takes a neighbour's */
  guint n_bands;      /* at least 1 */
  guint *ends[2];     /* by MgWay, the node at that end of each edge; MG_NONE for a loop */
  MgGroups *edges[2]; /* by MgWay, the edges that lead that way from each node */
} MgAdjacency;

MgAdjacency *mg_adjacency_new (const MgLayout *layout);
void mg_adjacency_free (MgAdjacency *self);

static inline guint
mg_adjacency_degree (const MgAdjacency *self, guint node, MgWay way)
{
  return mg_groups_size (self->edges[way], node);
}

static inline guint
mg_adjacency_edge (const MgAdjacency *self, guint node, MgWay way, guint index)
{
  return mg_groups_get (self->edges[way], node)[index];
}

static inline guint
mg_adjacency_neighbour (const MgAdjacency *self, guint node, MgWay way, guint index)
{
  return self->ends[way][mg_adjacency_edge (self, node, way, index)];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgAdjacency, mg_adjacency_free)

G_END_DECLS
