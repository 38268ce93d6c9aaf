#include "config.h"

#include "layout/mg-part.h"

#include "layout/mg-transform.h"

MgParts *
mg_parts_new (MgLayout *whole, const guint *part_of, guint n_parts)
{
  MgParts *self = g_new (MgParts, 1);
  g_autofree guint *part_of_edge = g_new (guint, whole->n_edges);

  for (guint e = 0; e < whole->n_edges; e++)
    {
      guint part = part_of[whole->edges[e].from];

      part_of_edge[e] = part == part_of[whole->edges[e].to] ? part : MG_NONE;
    }

  self->whole = whole;
  self->part_of = g_memdup2 (part_of, whole->n_nodes * sizeof *part_of);
  self->nodes = mg_groups_new (part_of, whole->n_nodes, n_parts);
  self->edges = mg_groups_new (part_of_edge, whole->n_edges, n_parts);
  self->index = g_new (guint, whole->n_nodes);

  for (guint part = 0; part < n_parts; part++)
    for (guint i = 0; i < mg_groups_size (self->nodes, part); i++)
      self->index[mg_groups_get (self->nodes, part)[i]] = i;

  return self;
}

static guint
find_leader (guint *leaders, guint node)
{
  while (leaders[node] != node)
    node = leaders[node] = leaders[leaders[node]];

  return node;
}

/* The connected components, in the order of their first nodes. The nodes that are flagged count as
 * connected. */
MgParts *
mg_parts_new_connected (MgLayout *whole, const gboolean *together)
{
  g_autofree guint *leaders = g_new (guint, whole->n_nodes);
  g_autofree guint *part_of = g_new (guint, whole->n_nodes);
  guint n_parts = 0, first = MG_NONE;

  for (guint node = 0; node < whole->n_nodes; node++)
    {
      if (together[node] && first == MG_NONE)
        first = node;
      leaders[node] = together[node] ? first : node;
    }

  for (guint e = 0; e < whole->n_edges; e++)
    {
      guint a = find_leader (leaders, whole->edges[e].from);
      guint b = find_leader (leaders, whole->edges[e].to);

      leaders[MAX (a, b)] = MIN (a, b);
    }

  for (guint node = 0; node < whole->n_nodes; node++)
    part_of[node] = leaders[node] == node ? n_parts++ : part_of[leaders[node]];

  return mg_parts_new (whole, part_of, n_parts);
}

void
mg_parts_free (MgParts *self)
{
  g_return_if_fail (self != NULL);

  mg_groups_free (self->nodes);
  mg_groups_free (self->edges);
  g_free (self->part_of);
  g_free (self->index);
  g_free (self);
}

MgLayout *
mg_parts_extract (const MgParts *self, guint part)
{
  MgLayout *layout = mg_layout_new (mg_groups_size (self->nodes, part),
                                    mg_groups_size (self->edges, part), self->whole->flow);

  layout->effort = self->whole->effort;
  for (guint i = 0; i < layout->n_nodes; i++)
    layout->nodes[i] = self->whole->nodes[mg_groups_get (self->nodes, part)[i]];

  for (guint i = 0; i < layout->n_edges; i++)
    {
      const MgLayoutEdge *edge = &self->whole->edges[mg_groups_get (self->edges, part)[i]];

      layout->edges[i] = (MgLayoutEdge){ self->index[edge->from], self->index[edge->to],
                                         edge->bundle, edge->label_width, edge->label_height };
    }

  return layout;
}

void
mg_parts_insert (const MgParts *self, guint part, const MgLayout *layout)
{
  for (guint i = 0; i < layout->n_nodes; i++)
    self->whole->nodes[mg_groups_get (self->nodes, part)[i]].box = layout->nodes[i].box;

  for (guint i = 0; i < layout->n_edges; i++)
    mg_layout_take_route (self->whole, mg_groups_get (self->edges, part)[i], &layout->edges[i]);
}
