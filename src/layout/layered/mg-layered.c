#include "config.h"

#include "layout/layered/mg-layered.h"

#include "layout/layered/mg-columns.h"
#include "layout/layered/mg-polish.h"
#include "layout/layered/mg-rows.h"
#include "layout/layered/mg-trunks.h"
#include "layout/layered/mg-untangle.h"
#include "layout/mg-geometry.h"
#include "layout/mg-part.h"
#include "layout/mg-transform.h"

#define MOST_LANES 500000 /* rows passed by edges; each takes some 150 bytes */
#define PART_GAP 64
#define PAGE_ASPECT 1.6

/* Returns the bounds of the drawing, with the room for its loops. */
static MgBox
draw_part (MgLayout *layout, guint n_all_edges, GCancellable *cancellable)
{
  g_autoptr (MgAdjacency) adjacency = mg_adjacency_new (layout);
  g_autoptr (MgLayers) layers = mg_untangle (layout, adjacency, n_all_edges, cancellable);
  g_autoptr (MgSheet) sheet = NULL;
  g_autofree MgPorts *ports = NULL;
  MgBox bounds;

  mg_layers_polish (layers, layout, adjacency, n_all_edges, cancellable);
  sheet = mg_sheet_new (layout, adjacency, layers);
  g_clear_pointer (&layers, mg_layers_free);
  mg_sheet_place_columns (sheet);
  ports = mg_sheet_place_ports (sheet);
  mg_sheet_draw (sheet, ports);

  bounds = mg_layout_get_bounds (layout);
  for (guint node = 0; node < layout->n_nodes; node++)
    bounds.width = MAX (bounds.width, sheet->cells[node].x + sheet->cells[node].right - bounds.x);

  return bounds;
}

/* Puts the parts on shelves, the tallest first, and stacks short ones where they fit. */
static void
pack_parts (GPtrArray *parts, const MgBox *bounds)
{
  g_autofree guint *order = g_new (guint, parts->len);
  g_autofree int *keys = g_new (int, parts->len);
  MgBox shelf = { 0 }, stack = { 0 };
  double area = 0;
  int page_width;

  for (guint i = 0; i < parts->len; i++)
    {
      order[i] = i;
      keys[i] = -bounds[i].height;
      area += (double) (bounds[i].width + PART_GAP) * (bounds[i].height + PART_GAP);
    }
  mg_sort_by_key (order, parts->len, keys);
  page_width = (int) sqrt (area * PAGE_ASPECT);

  for (guint i = 0; i < parts->len; i++)
    {
      MgBox box = bounds[order[i]];

      if (stack.height + box.height > shelf.height)
        {
          if (i > 0 && mg_box_right (stack) + box.width > page_width && shelf.height < page_width)
            stack = shelf = (MgBox){ 0, mg_box_bottom (shelf) + PART_GAP };
          stack = (MgBox){ mg_box_right (stack), shelf.y };
        }

      mg_layout_shift (parts->pdata[order[i]], stack.x - box.x, mg_box_bottom (stack) - box.y);
      stack.width = MAX (stack.width, box.width + PART_GAP);
      stack.height += box.height + PART_GAP;
      shelf.height = MAX (shelf.height, box.height);
    }
}

/* Bands run across the whole drawing, so with more than one it cannot be drawn in parts. */
static MgParts *
divide (MgLayout *layout)
{
  g_autofree gboolean *together = g_new (gboolean, layout->n_nodes);
  gboolean banded = FALSE;

  for (guint node = 0; node < layout->n_nodes; node++)
    banded |= layout->nodes[node].band != layout->nodes[0].band;
  for (guint node = 0; node < layout->n_nodes; node++)
    together[node] = banded || layout->nodes[node].state != MG_LAYOUT_UNPLACED;

  return mg_parts_new_connected (layout, together);
}

/* The node that the drawing is hung on: a pin, else the highest node that has a position. */
static guint
find_anchor (const MgLayout *layout)
{
  guint anchor = MG_NONE;

  for (guint i = 0; i < layout->n_nodes; i++)
    {
      const MgLayoutNode *node = &layout->nodes[i];

      if (node->state == MG_LAYOUT_PINNED)
        return i;
      if (node->state == MG_LAYOUT_PLACED &&
          (anchor == MG_NONE || node->box.y < layout->nodes[anchor].box.y))
        anchor = i;
    }

  return anchor;
}

static void
draw_parts (MgLayout *self, GCancellable *cancellable)
{
  g_autoptr (MgParts) parts = divide (self);
  g_autoptr (GPtrArray) drawn = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_layout_free);
  g_autofree MgBox *bounds = g_new (MgBox, parts->nodes->n_groups);
  guint anchor = find_anchor (self);
  MgPoint shift = { 0 };

  for (guint i = 0; i < parts->nodes->n_groups; i++)
    {
      MgLayout *part = mg_parts_extract (parts, i);

      bounds[i] = draw_part (part, self->n_edges, cancellable);
      g_ptr_array_add (drawn, part);
    }

  pack_parts (drawn, bounds);
  if (anchor != MG_NONE)
    {
      const MgLayout *part = drawn->pdata[parts->part_of[anchor]];
      MgBox moved = part->nodes[parts->index[anchor]].box;

      shift = (MgPoint){ self->nodes[anchor].box.x - moved.x, self->nodes[anchor].box.y - moved.y };
    }

  for (guint i = 0; i < drawn->len; i++)
    {
      mg_layout_shift (drawn->pdata[i], shift.x, shift.y);
      mg_parts_insert (parts, i, drawn->pdata[i]);
    }

  for (guint node = 0; node < self->n_nodes; node++)
    if (self->nodes[node].state == MG_LAYOUT_UNPLACED)
      self->nodes[node].state = MG_LAYOUT_PLACED;
}

/* The longest edges are left out, and without a route, where their lanes would exhaust memory. */
static void
draw_thinned (MgLayout *self, GCancellable *cancellable)
{
  g_autofree guint *lanes = mg_layout_estimate_lanes (self);
  g_autofree guint *order = g_new (guint, self->n_edges);
  MgLayout thinned = *self;
  guint64 total = 0;

  for (guint e = 0; e < self->n_edges; e++)
    {
      order[e] = e;
      total += lanes[e];
    }

  if (total > MOST_LANES)
    mg_sort_by_key (order, self->n_edges, (const int *) lanes);
  while (total > MOST_LANES)
    total -= lanes[order[--thinned.n_edges]];

  thinned.edges = g_new (MgLayoutEdge, thinned.n_edges);
  for (guint i = 0; i < thinned.n_edges; i++)
    thinned.edges[i] = self->edges[order[i]];
  draw_parts (&thinned, cancellable);
  for (guint i = 0; i < thinned.n_edges; i++)
    self->edges[order[i]] = thinned.edges[i];
  g_free (thinned.edges);
}

void
mg_layout_draw_layered (MgLayout *self, GCancellable *cancellable)
{
  g_autoptr (MgLayout) drawn = mg_layout_add_trunks (self);

  draw_thinned (drawn, cancellable);
  mg_layout_follow_trunks (self, drawn);
}
