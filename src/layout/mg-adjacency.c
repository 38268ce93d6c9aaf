#include "config.h"

#include "layout/mg-adjacency.h"

#define N_INHERITANCES 6
#define LAST_BAND ((guint) G_MAXINT)

/* Lists the edges of each node. Given a place for each node, edges run from the lower place. */
static void
orient (MgAdjacency *self, const MgLayout *layout, const guint *place)
{
  for (guint e = 0; e < layout->n_edges; e++)
    {
      const MgLayoutEdge *edge = &layout->edges[e];
      gboolean turned = place != NULL && place[edge->from] > place[edge->to];
      gboolean loop = edge->from == edge->to;

      self->ends[turned ? MG_DOWN : MG_UP][e] = loop ? MG_NONE : edge->from;
      self->ends[turned ? MG_UP : MG_DOWN][e] = loop ? MG_NONE : edge->to;
    }

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    {
      g_clear_pointer (&self->edges[way], mg_groups_free);
      self->edges[way] = mg_groups_new (self->ends[!way], layout->n_edges, layout->n_nodes);
    }
}

static void
follow_order (MgAdjacency *self, const MgLayout *layout)
{
  g_autofree guint *place = g_new (guint, layout->n_nodes);

  for (guint i = 0; i < layout->n_nodes; i++)
    place[self->order[i]] = i;
  orient (self, layout, place);
}

/* Reverse postorder of a depth-first search, in which only an edge that closes a cycle runs
 * backwards. Starting from the sources turns round the edge that a reader sees as going back. */
static void
order_depth_first (MgAdjacency *self, guint n_nodes)
{
  g_autofree guint *stack = g_new (guint, n_nodes);
  g_autofree guint *taken = g_new0 (guint, n_nodes);
  g_autofree gboolean *seen = g_new0 (gboolean, n_nodes);
  guint left = n_nodes;

  for (guint turn = 0; turn < 2 * n_nodes; turn++)
    {
      guint root = turn % n_nodes;
      guint depth = 0;

      if (seen[root] || (turn < n_nodes && mg_adjacency_degree (self, root, MG_UP) > 0))
        continue;

      seen[root] = TRUE;
      stack[depth++] = root;
      while (depth > 0)
        {
          guint node = stack[depth - 1];
          guint child;

          if (taken[node] == mg_adjacency_degree (self, node, MG_DOWN))
            {
              self->order[--left] = stack[--depth];
              continue;
            }

          child = mg_adjacency_neighbour (self, node, MG_DOWN, taken[node]++);
          if (!seen[child])
            stack[depth++] = child;
          seen[child] = TRUE;
        }
    }
}

/* A node with no band goes in the last band that leads to it, else in the first that it leads to.
 */
static void
inherit_bands (MgAdjacency *self, guint n_nodes, MgWay from)
{
  for (guint i = 0; i < n_nodes; i++)
    {
      guint node = self->order[from == MG_UP ? i : n_nodes - 1 - i];
      guint *band = &self->band[node];

      if (*band != MG_NONE)
        continue;

      for (guint k = 0; k < mg_adjacency_degree (self, node, from); k++)
        {
          guint other = self->band[mg_adjacency_neighbour (self, node, from, k)];

          if (other != MG_NONE && (*band == MG_NONE || (other > *band) == (from == MG_UP)))
            *band = other;
        }
    }
}

/* What is still without a band follows the last, and takes along what it leads to. */
static void
finish_bands (MgAdjacency *self, const MgLayout *layout)
{
  for (guint i = 0; i < layout->n_nodes; i++)
    {
      guint node = self->order[i];

      self->band[node] = MIN (self->band[node], LAST_BAND);
      if (layout->nodes[node].band != MG_NONE)
        continue;

      for (guint k = 0; k < mg_adjacency_degree (self, node, MG_UP); k++)
        if (self->band[mg_adjacency_neighbour (self, node, MG_UP, k)] == LAST_BAND)
          self->band[node] = LAST_BAND;
    }
}

static void
order_by_band (MgAdjacency *self, const MgLayout *layout)
{
  guint previous = MG_NONE;

  for (guint i = 0; i < layout->n_nodes; i++)
    self->band[i] = layout->nodes[i].band;

  for (guint pass = 0; pass < N_INHERITANCES; pass++)
    inherit_bands (self, layout->n_nodes, pass % 2 == 0 ? MG_UP : MG_DOWN);
  finish_bands (self, layout);
  mg_sort_by_key (self->order, layout->n_nodes, (const int *) self->band);

  for (guint i = 0; i < layout->n_nodes; i++)
    {
      guint *band = &self->band[self->order[i]];

      self->n_bands += i > 0 && *band != previous;
      previous = *band;
      *band = self->n_bands - 1;
    }
}

MgAdjacency *
mg_adjacency_new (const MgLayout *layout)
{
  MgAdjacency *self = g_new0 (MgAdjacency, 1);

  self->order = g_new (guint, layout->n_nodes);
  self->band = g_new (guint, layout->n_nodes);
  self->n_bands = 1;
  self->ends[MG_UP] = g_new (guint, layout->n_edges);
  self->ends[MG_DOWN] = g_new (guint, layout->n_edges);

  orient (self, layout, NULL);
  order_depth_first (self, layout->n_nodes);
  follow_order (self, layout);
  order_by_band (self, layout);
  follow_order (self, layout);

  return self;
}

void
mg_adjacency_free (MgAdjacency *self)
{
  g_return_if_fail (self != NULL);

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    {
      g_free (self->ends[way]);
      mg_groups_free (self->edges[way]);
    }
  g_free (self->order);
  g_free (self->band);
  g_free (self);
}
