/* Lays out any directed graph of boxes: positions, routes and labels.
 *
 * Make a layout, fill in its nodes and edges, call mg_layout_arrange() or mg_layout_mend(), and
 * read the same members back. The layout owns its nodes, edges and routes. The result depends
 * on nothing but the input.
 */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

#define MG_LAYOUT_NODE_GAP 24     /* between boxes that stand side by side */
#define MG_LAYOUT_BAND_HEADING 56 /* the extra room before the first row of a band */
#define MG_LAYOUT_FULL_EFFORT 100

typedef enum
{
  MG_LAYOUT_UNPLACED, /* has a size, and no position yet */
  MG_LAYOUT_PLACED,
  MG_LAYOUT_PINNED, /* never moves */
} MgLayoutState;

typedef struct
{
  MgBox box;
  MgLayoutState state;
  guint band; /* bands follow each other along the flow, in this order; MG_NONE for any */
} MgLayoutNode;

typedef struct
{
  guint from, to;
  guint bundle; /* edges from one node with the same bundle can share a label; MG_NONE for none */
  int label_width, label_height; /* 0 for no label */

  MgPoint *route; /* waypoints for mg-curve.h; NULL until it is routed */
  guint n_points;
  MgBox label; /* has no size until it is placed */
} MgLayoutEdge;

typedef struct
{
  MgLayoutNode *nodes;
  guint n_nodes;
  MgLayoutEdge *edges;
  guint n_edges;
  MgFlow flow;
  guint effort; /* how long to look for fewer crossings, in percent of the usual */
} MgLayout;

MgLayout *mg_layout_new (guint n_nodes, guint n_edges, MgFlow flow);
void mg_layout_free (MgLayout *self);
void mg_layout_edge_set_route (MgLayoutEdge *edge, const MgPoint *route, guint n_points);
gboolean mg_layout_edges_share_label (const MgLayoutEdge *a, const MgLayoutEdge *b);

/* Starts afresh with every node that is not pinned or, given a flag for each node, with the
 * selected ones among them. Fails only when it is cancelled. */
gboolean mg_layout_arrange (MgLayout *self,
                            const gboolean *selected,
                            GCancellable *cancellable,
                            GError **error);

/* Places, routes and labels what is missing or no longer fits, and disturbs the rest as little
 * as it can. A second call changes nothing. Fails only when it is cancelled. */
gboolean mg_layout_mend (MgLayout *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgLayout, mg_layout_free)

G_END_DECLS
