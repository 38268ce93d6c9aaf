#include "config.h"

#include "layout/layered/mg-trunks.h"

#include "layout/mg-adjacency.h"
#include "layout/mg-transform.h"

#define LEAST_LANES 3000 /* of a bundle; below that its strands are drawn one by one */
#define LEAST_BRANCHES 24
#define JUNCTION_PITCH 3 /* rows */
#define JUNCTION ((MgBox){ 0, 0, 8, 0 })

/* About how many rows each edge would pass: nodes go as high as they can, and then as low, if that
 * shortens their edges. */
guint *
mg_layout_estimate_lanes (const MgLayout *layout)
{
  g_autoptr (MgAdjacency) adjacency = mg_adjacency_new (layout);
  g_autofree int *level = g_new0 (int, layout->n_nodes);
  guint *lanes = g_new0 (guint, layout->n_edges);

  for (MgWay side = MG_UP; side <= MG_DOWN; side++)
    for (guint i = 0; i < layout->n_nodes; i++)
      {
        guint node = adjacency->order[side == MG_UP ? i : layout->n_nodes - 1 - i];
        guint degree = mg_adjacency_degree (adjacency, node, side);

        if (side == MG_DOWN && degree < mg_adjacency_degree (adjacency, node, MG_UP))
          continue;

        for (guint k = 0; k < degree; k++)
          {
            int bound =
              level[mg_adjacency_neighbour (adjacency, node, side, k)] + (side == MG_UP ? 1 : -1);

            if (k == 0 || (bound > level[node]) == (side == MG_UP))
              level[node] = bound;
          }
      }

  for (guint e = 0; e < layout->n_edges; e++)
    if (adjacency->ends[MG_UP][e] != MG_NONE)
      lanes[e] =
        (guint) (level[adjacency->ends[MG_DOWN][e]] - level[adjacency->ends[MG_UP][e]] - 1);

  return lanes;
}

/* Lists the edges of a bundle that are long enough to branch off a trunk, nearest first, if it is
 * worth one. */
static guint
list_branches (const guint *edges, guint n_edges, const guint *lanes, guint *branches)
{
  guint64 total = 0;
  guint n_branches = 0;

  for (guint i = 0; i < n_edges; i++)
    if (lanes[edges[i]] >= JUNCTION_PITCH)
      {
        branches[n_branches++] = edges[i];
        total += lanes[edges[i]];
      }

  if (n_branches < LEAST_BRANCHES || total < LEAST_LANES)
    return 0;

  mg_sort_by_key (branches, n_branches, (const int *) lanes);

  return n_branches;
}

static void
add_trunk (MgLayout *layout, const guint *branches, guint n_branches, const guint *lanes)
{
  MgLayoutEdge feeder = layout->edges[branches[0]];
  guint *band = NULL;
  guint reached = 0;

  for (guint i = 0; i < n_branches; i++)
    {
      MgLayoutEdge *branch = &layout->edges[branches[i]];

      if (lanes[branches[i]] >= reached + JUNCTION_PITCH)
        {
          reached = lanes[branches[i]];
          feeder.to = layout->n_nodes++;
          layout->nodes[feeder.to] = (MgLayoutNode){ JUNCTION, MG_LAYOUT_UNPLACED, MG_NONE };
          layout->edges[layout->n_edges++] = feeder;
          feeder = (MgLayoutEdge){ .from = feeder.to };
        }

      *branch = (MgLayoutEdge){ feeder.from, branch->to };
    }

  /* A junction is in the earliest band that it leads to. */
  for (guint i = n_branches; i-- > 0;)
    {
      const MgLayoutEdge *branch = &layout->edges[branches[i]];
      guint later = band != NULL ? *band : MG_NONE;

      band = &layout->nodes[branch->from].band;
      *band = MIN (later, layout->nodes[branch->to].band);
    }
}

MgLayout *
mg_layout_add_trunks (const MgLayout *self)
{
  MgLayout *copy = mg_layout_new (self->n_nodes + self->n_edges, 2 * self->n_edges, self->flow);
  g_autofree guint *lanes = mg_layout_estimate_lanes (self);
  g_autofree guint *order = g_new (guint, self->n_edges);
  g_autofree guint *branches = g_new (guint, self->n_edges);
  g_autofree int *keys = g_new (int, self->n_edges);
  g_autoptr (MgAdjacency) adjacency = mg_adjacency_new (self);
  guint n_forward = 0;

  copy->effort = self->effort;
  copy->n_nodes = self->n_nodes;
  copy->n_edges = self->n_edges;
  for (guint i = 0; i < self->n_nodes; i++)
    copy->nodes[i] = self->nodes[i];

  for (guint e = 0; e < self->n_edges; e++)
    {
      const MgLayoutEdge *edge = &self->edges[e];

      copy->edges[e] =
        (MgLayoutEdge){ edge->from, edge->to, edge->bundle, edge->label_width, edge->label_height };
      if (adjacency->ends[MG_UP][e] == edge->from)
        order[n_forward++] = e;
    }

  for (int pass = 0; pass < 2; pass++)
    {
      for (guint e = 0; e < self->n_edges; e++)
        keys[e] = (int) (pass == 0 ? self->edges[e].bundle : self->edges[e].from);
      mg_sort_by_key (order, n_forward, keys);
    }

  for (guint first = 0, end = 1; first < n_forward; first = end++)
    {
      guint n_branches;

      while (end < n_forward &&
             mg_layout_edges_share_label (&self->edges[order[first]], &self->edges[order[end]]))
        end++;

      n_branches = list_branches (order + first, end - first, lanes, branches);
      if (n_branches > 0)
        add_trunk (copy, branches, n_branches, lanes);
    }

  return copy;
}

/* Makes an edge that leaves a junction start where the edge to that junction does. */
static void
prepend_feeder (MgLayoutEdge *edge, const MgLayoutEdge *feeder)
{
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (MgPoint));

  if (feeder->route != NULL && edge->route != NULL)
    {
      g_array_append_vals (route, feeder->route, feeder->n_points - 1);
      g_array_append_vals (route, edge->route + 1, edge->n_points - 1);
    }

  mg_layout_edge_set_route (edge, (const MgPoint *) (gconstpointer) route->data, route->len);
  edge->label = feeder->label;
}

void
mg_layout_follow_trunks (MgLayout *self, MgLayout *drawn)
{
  for (guint i = 0; i < self->n_nodes; i++)
    self->nodes[i] = drawn->nodes[i];

  /* The trunks first, each from its top. */
  for (guint i = 0; i < drawn->n_edges; i++)
    {
      guint e = (self->n_edges + i) % drawn->n_edges;
      MgLayoutEdge *edge = &drawn->edges[e];

      if (edge->from >= self->n_nodes)
        prepend_feeder (edge, &drawn->edges[self->n_edges + edge->from - self->n_nodes]);

      if (e < self->n_edges)
        mg_layout_take_route (self, e, edge);
    }
}
