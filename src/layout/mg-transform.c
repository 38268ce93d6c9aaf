#include "config.h"

#include "layout/mg-transform.h"

#include "layout/mg-geometry.h"

MgBox
mg_layout_get_bounds (const MgLayout *self)
{
  MgBox bounds = self->n_nodes > 0 ? self->nodes[0].box : (MgBox){ 0 };

  for (guint i = 0; i < self->n_nodes; i++)
    bounds = mg_box_union (bounds, self->nodes[i].box);

  for (guint e = 0; e < self->n_edges; e++)
    {
      const MgLayoutEdge *edge = &self->edges[e];

      for (guint i = 0; i < edge->n_points; i++)
        bounds = mg_box_union (bounds, mg_box_around (edge->route[i], 0, 0));
      if (edge->label.width > 0)
        bounds = mg_box_union (bounds, edge->label);
    }

  return bounds;
}

static void
shift_edge (MgLayoutEdge *edge, int dx, int dy)
{
  for (guint i = 0; i < edge->n_points; i++)
    edge->route[i] = (MgPoint){ edge->route[i].x + dx, edge->route[i].y + dy };
  edge->label.x += dx;
  edge->label.y += dy;
}

/* Copies a route and its label to an edge, unless that has one already and joins two pins. */
void
mg_layout_take_route (MgLayout *self, guint index, const MgLayoutEdge *drawn)
{
  MgLayoutEdge *edge = &self->edges[index];

  if (edge->route != NULL && self->nodes[edge->from].state == MG_LAYOUT_PINNED &&
      self->nodes[edge->to].state == MG_LAYOUT_PINNED)
    return;

  mg_layout_edge_set_route (edge, drawn->route, drawn->n_points);
  edge->label = drawn->label;
}

/* Forgets its route and its label. */
void
mg_layout_edge_clear (MgLayoutEdge *edge)
{
  mg_layout_edge_set_route (edge, NULL, 0);
  edge->label = (MgBox){ 0 };
}

void
mg_layout_shift (MgLayout *self, int dx, int dy)
{
  for (guint i = 0; i < self->n_nodes; i++)
    {
      self->nodes[i].box.x += dx;
      self->nodes[i].box.y += dy;
    }

  for (guint e = 0; e < self->n_edges; e++)
    shift_edge (&self->edges[e], dx, dy);
}

/* Swaps the axes, and with them the flow. */
void
mg_layout_transpose (MgLayout *self)
{
  self->flow = self->flow == MG_FLOW_DOWN ? MG_FLOW_RIGHT : MG_FLOW_DOWN;

  for (guint i = 0; i < self->n_nodes; i++)
    self->nodes[i].box = mg_box_transpose (self->nodes[i].box);

  for (guint e = 0; e < self->n_edges; e++)
    {
      MgLayoutEdge *edge = &self->edges[e];
      int width = edge->label_width;

      for (guint i = 0; i < edge->n_points; i++)
        edge->route[i] = mg_point_transpose (edge->route[i]);
      edge->label = mg_box_transpose (edge->label);
      edge->label_width = edge->label_height;
      edge->label_height = width;
    }
}
