#include "config.h"

#include "layout/mg-layout.h"

#include "layout/mg-curve.h"

MgLayout *
mg_layout_new (guint n_nodes, guint n_edges, MgFlow flow)
{
  MgLayout *self = g_new0 (MgLayout, 1);

  self->nodes = g_new0 (MgLayoutNode, n_nodes);
  self->n_nodes = n_nodes;
  self->edges = g_new0 (MgLayoutEdge, n_edges);
  self->n_edges = n_edges;
  self->flow = flow;
  self->effort = MG_LAYOUT_FULL_EFFORT;

  for (guint i = 0; i < n_nodes; i++)
    self->nodes[i].band = MG_NONE;
  for (guint i = 0; i < n_edges; i++)
    self->edges[i].bundle = MG_NONE;

  return self;
}

void
mg_layout_free (MgLayout *self)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < self->n_edges; i++)
    g_free (self->edges[i].route);
  g_free (self->edges);
  g_free (self->nodes);
  g_free (self);
}

/* Gives the edge a copy of the route. */
void
mg_layout_edge_set_route (MgLayoutEdge *edge, const MgPoint *route, guint n_points)
{
  g_return_if_fail (edge != NULL);

  g_free (edge->route);
  edge->route = g_memdup2 (route, n_points * sizeof *route);
  edge->n_points = n_points;
}

gboolean
mg_layout_arrange (MgLayout *self,
                   const gboolean *selected,
                   GCancellable *cancellable,
                   GError **error)
{
  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].state == MG_LAYOUT_PLACED && (selected == NULL || selected[i]))
      self->nodes[i].state = MG_LAYOUT_UNPLACED;

  return mg_layout_mend (self, cancellable, error);
}

/* Unplaced nodes go into a grid, and edges run directly. */
gboolean
mg_layout_mend (MgLayout *self, GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].state == MG_LAYOUT_UNPLACED)
      {
        self->nodes[i].box.x = (int) (i % 8) * 260;
        self->nodes[i].box.y = (int) (i / 8) * 160;
        self->nodes[i].state = MG_LAYOUT_PLACED;
      }

  for (guint i = 0; i < self->n_edges; i++)
    {
      MgLayoutEdge *edge = &self->edges[i];
      MgPoint route[MG_CURVE_DIRECT_POINTS];

      mg_curve_direct (self->nodes[edge->from].box, self->nodes[edge->to].box, self->flow, route);
      mg_layout_edge_set_route (edge, route, G_N_ELEMENTS (route));
      edge->label =
        mg_curve_label (route, G_N_ELEMENTS (route), edge->label_width, edge->label_height);
    }

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
