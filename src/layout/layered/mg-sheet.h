/* The ordered rows of a layered drawing, on their way to coordinates.
 *
 * Chains are nodes again here. Each row holds cells: nodes, and the lanes of the edges that pass.
 */

#pragma once

#include "layout/layered/mg-layers.h"

G_BEGIN_DECLS

typedef struct
{
  guint row;
  guint place;        /* counted through all rows */
  guint edge;         /* of a lane; MG_NONE for a node */
  guint above, below; /* of a lane, the cells that it joins */
  int x;              /* of its centre */
  int left, right;    /* the room that it takes on each side of that */
} MgCell;

typedef struct
{
  MgLayout *layout;
  MgAdjacency *adjacency; /* with the edges of each node from left to right */
  MgCell *cells;          /* the nodes first */
  guint n_cells;
  MgGroups *rows;  /* of cells, from left to right */
  guint *first[2]; /* by MgWay, for each edge, the cell that comes next to that end */
  int *offsets;    /* by edge, from its upper node to its label, where labels fill that node */
} MgSheet;

/* Borrows the layout and the adjacency. */
MgSheet *mg_sheet_new (MgLayout *layout, MgAdjacency *adjacency, const MgLayers *layers);
void mg_sheet_free (MgSheet *self);

static inline gboolean
mg_sheet_is_lane (const MgSheet *self, guint cell)
{
  return cell >= self->layout->n_nodes;
}

/* A lane, or a junction of a trunk. */
static inline gboolean
mg_sheet_is_line (const MgSheet *self, guint cell)
{
  return mg_sheet_is_lane (self, cell) || self->layout->nodes[cell].box.height == 0;
}

static inline gboolean
mg_sheet_is_pinned (const MgSheet *self, guint cell)
{
  return !mg_sheet_is_lane (self, cell) && self->layout->nodes[cell].state == MG_LAYOUT_PINNED;
}

/* Whether two edges carry the same thing from the same node, and both run with the flow. */
static inline gboolean
mg_sheet_same_bundle (const MgSheet *self, guint a, guint b)
{
  const MgLayoutEdge *first = &self->layout->edges[a];
  const MgLayoutEdge *second = &self->layout->edges[b];

  return mg_layout_edges_share_label (first, second) &&
         self->adjacency->ends[MG_UP][a] == first->from &&
         self->adjacency->ends[MG_UP][b] == first->from;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgSheet, mg_sheet_free)

G_END_DECLS
