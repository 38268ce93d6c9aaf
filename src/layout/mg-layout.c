#include "config.h"

#include "layout/mg-layout.h"

#include "layout/layered/mg-layered.h"
#include "layout/mend/mg-labeller.h"
#include "layout/mend/mg-room.h"
#include "layout/mend/mg-router.h"
#include "layout/mend/mg-settle.h"
#include "layout/mg-geometry.h"
#include "layout/mg-part.h"
#include "layout/mg-transform.h"

#define FEW_NEWCOMERS 5
#define MOST_PASSES 4
#define NEIGHBOURHOOD 400
#define CROWDED_GAP 8   /* nodes that somebody put closer than this are moved apart */
#define ARRANGED_GAP 20 /* the same in a fresh drawing */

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

/* Whether two edges carry the same thing from the same node. */
gboolean
mg_layout_edges_share_label (const MgLayoutEdge *a, const MgLayoutEdge *b)
{
  return a->bundle != MG_NONE && a->bundle == b->bundle && a->from == b->from &&
         a->label_width == b->label_width && a->label_height == b->label_height;
}

/* A few newcomers are fitted in one by one. Where they are much of the graph, it is drawn in layers
 * round the nodes that were there. */
static void
place_nodes (MgLayout *self, GCancellable *cancellable)
{
  guint n_unplaced = 0, n_pinned = 0;

  for (guint i = 0; i < self->n_nodes; i++)
    {
      n_unplaced += self->nodes[i].state == MG_LAYOUT_UNPLACED;
      n_pinned += self->nodes[i].state == MG_LAYOUT_PINNED;
    }

  if (2 * n_unplaced > self->n_nodes ||
      (n_unplaced > FEW_NEWCOMERS && 4 * n_unplaced > self->n_nodes && n_pinned < n_unplaced))
    {
      mg_layout_draw_layered (self, cancellable);
      mg_layout_settle (self, ARRANGED_GAP);
    }
  else
    {
      mg_layout_admit_newcomers (self);
      mg_layout_settle (self, CROWDED_GAP);
    }
}

/* What found no clear place may find one once the others have theirs. That is tried now, so that it
 * does not happen on a later call. */
static void
draw_edges (MgLayout *self, GCancellable *cancellable)
{
  for (guint pass = 0; pass < MOST_PASSES; pass++)
    {
      g_autoptr (MgField) field = mg_field_new (self);

      mg_field_add_all_nodes (field);

      mg_field_mend_routes (field, cancellable);
      if (g_cancellable_is_cancelled (cancellable))
        break;

      mg_field_mend_labels (field);
      if (!field->changed || !field->stuck || field->weary)
        break;
    }
}

static void
unplace (MgLayout *self)
{
  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].state == MG_LAYOUT_PLACED)
      self->nodes[i].state = MG_LAYOUT_UNPLACED;

  for (guint e = 0; e < self->n_edges; e++)
    mg_layout_edge_clear (&self->edges[e]);
}

/* The selected nodes, and those of their neighbours that are close by. */
static MgParts *
surround_selection (MgLayout *self, const gboolean *selected)
{
  g_autofree guint *part_of = g_new (guint, self->n_nodes);
  MgBox bounds = { 0 };

  for (guint i = 0; i < self->n_nodes; i++)
    {
      part_of[i] = selected[i] ? 0 : MG_NONE;
      if (selected[i])
        bounds = bounds.width > 0 ? mg_box_union (bounds, self->nodes[i].box) : self->nodes[i].box;
    }

  for (const MgLayoutEdge *edge = self->edges; edge < self->edges + self->n_edges; edge++)
    if (selected[edge->from] != selected[edge->to])
      {
        guint outside = selected[edge->from] ? edge->to : edge->from;

        if (mg_box_overlaps (mg_box_grow (bounds, NEIGHBOURHOOD), self->nodes[outside].box))
          part_of[outside] = 0;
      }

  return mg_parts_new (self, part_of, 1);
}

/* Draws the selected nodes between their neighbours or, with none, where they were. All the others
 * count as pinned meanwhile. */
static void
arrange_selection (MgLayout *self, const gboolean *selected, GCancellable *cancellable)
{
  g_autofree MgLayoutNode *before = g_memdup2 (self->nodes, self->n_nodes * sizeof *before);
  g_autoptr (MgParts) parts = surround_selection (self, selected);
  g_autoptr (MgLayout) part = NULL;
  gboolean pinned = FALSE;
  MgBox old_bounds, new_bounds;

  for (guint i = 0; i < self->n_nodes; i++)
    if (!selected[i])
      self->nodes[i].state = MG_LAYOUT_PINNED;

  part = mg_parts_extract (parts, 0);
  for (guint i = 0; i < part->n_nodes; i++)
    pinned |= part->nodes[i].state == MG_LAYOUT_PINNED;

  old_bounds = mg_layout_get_bounds (part);
  unplace (part);
  mg_layout_draw_layered (part, cancellable);
  new_bounds = mg_layout_get_bounds (part);
  if (!pinned)
    mg_layout_shift (part, mg_box_centre (old_bounds).x - mg_box_centre (new_bounds).x,
                     old_bounds.y - new_bounds.y);
  mg_parts_insert (parts, 0, part);

  mg_layout_settle (self, ARRANGED_GAP);
  for (guint i = 0; i < self->n_nodes; i++)
    self->nodes[i].state = before[i].state;
}

static gboolean
selects_all (const MgLayout *self, const gboolean *selected)
{
  for (guint i = 0; i < self->n_nodes && selected != NULL; i++)
    if (!selected[i] && self->nodes[i].state != MG_LAYOUT_PINNED)
      return FALSE;

  return TRUE;
}

/* All the work is done flowing down. */
static gboolean
lay_out (MgLayout *self, const gboolean *selected, GCancellable *cancellable, GError **error)
{
  gboolean turned = self->flow == MG_FLOW_RIGHT;

  if (turned)
    mg_layout_transpose (self);

  place_nodes (self, cancellable);
  if (selected != NULL)
    arrange_selection (self, selected, cancellable);
  draw_edges (self, cancellable);

  if (turned)
    mg_layout_transpose (self);

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

gboolean
mg_layout_arrange (MgLayout *self,
                   const gboolean *selected,
                   GCancellable *cancellable,
                   GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (!selects_all (self, selected))
    return lay_out (self, selected, cancellable, error);

  unplace (self);

  return lay_out (self, NULL, cancellable, error);
}

gboolean
mg_layout_mend (MgLayout *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return lay_out (self, NULL, cancellable, error);
}
