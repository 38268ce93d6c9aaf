#include "config.h"

#include "layout/layered/mg-ranking.h"

#include "layout/layered/mg-springs.h"

#define BAND_WEIGHT 2 /* a band that is a layer shorter is worth this many shorter arcs */
#define HELD_WEIGHT 64
#define ROW_PITCH 120 /* the usual distance from one row to the next */

/* The points are the vertices, and then the first layer of each band and one past the last. */
static MgSprings *
stretch_arcs (const MgLayers *self, const MgAdjacency *adjacency)
{
  MgSprings *springs = mg_springs_new (self->n_vertices + adjacency->n_bands + 1);

  for (guint first = 0, end = 0; first < self->n_vertices; first = end)
    {
      guint band = adjacency->band[self->vertices[first].node];
      guint border = self->n_vertices + band;

      for (; end < self->n_vertices && adjacency->band[self->vertices[end].node] == band; end++)
        {
          gboolean leads_band = TRUE;

          for (guint i = 0; i < mg_groups_size (self->arcs_of[MG_UP], end); i++)
            {
              const MgArc *arc = &self->arcs[mg_groups_get (self->arcs_of[MG_UP], end)[i]];

              mg_springs_separate (springs, arc->ends[MG_UP], end, (int) arc->least_span, 1);
              leads_band &= arc->ends[MG_UP] < first;
            }

          if (leads_band && adjacency->n_bands > 1)
            mg_springs_separate (springs, border, end, 0, 0);
        }

      if (adjacency->n_bands == 1)
        break;

      for (guint v = first; v < end; v++)
        mg_springs_separate (springs, v, border + 1, 1, 0);
      mg_springs_separate (springs, border, border + 1, 1, BAND_WEIGHT);
    }

  return springs;
}

/* Held vertices stay in their rows, as far as the arcs allow. Between two pins go no more layers
 * than there is room for. */
static void
keep_rows (const MgLayers *self, const MgLayout *layout, MgSprings *springs)
{
  g_autofree guint *held = g_new (guint, self->n_vertices);
  g_autofree int *tops = g_new (int, self->n_vertices);
  guint n_held = 0, row = 0;

  for (guint v = 0; v < self->n_vertices; v++)
    if (self->vertices[v].held)
      {
        tops[v] = layout->nodes[self->vertices[v].node].box.y;
        held[n_held++] = v;
      }
  mg_sort_by_key (held, n_held, tops);

  for (guint i = 1; i < n_held; i++)
    {
      const MgLayoutNode *upper = &layout->nodes[self->vertices[held[row]].node];
      const MgLayoutNode *lower = &layout->nodes[self->vertices[held[i]].node];
      int distance = lower->box.y - upper->box.y;
      int layers =
        distance < upper->box.height + MG_LAYOUT_NODE_GAP ? 0 : MAX (distance / ROW_PITCH, 1);

      if (layers == 0 || (upper->state == MG_LAYOUT_PINNED && lower->state == MG_LAYOUT_PINNED))
        mg_springs_push (springs, held[i], held[row], -layers, HELD_WEIGHT);
      mg_springs_push (springs, held[row], held[i], MIN (layers, 1), HELD_WEIGHT);
      if (layers > 0)
        row = i;
    }
}

/* Vertices with no arc at all are dealt out over the layers of their band. */
static guint
deal_layer (const MgLayers *self, guint v, guint *dealt)
{
  const guint *limit = self->vertices[v].limit;

  if (self->vertices[v].held ||
      mg_groups_size (self->arcs_of[MG_UP], v) + mg_groups_size (self->arcs_of[MG_DOWN], v) > 0)
    return self->items[v].layer;

  return limit[MG_UP] + (*dealt)++ % (limit[MG_DOWN] - limit[MG_UP] + 1);
}

void
mg_layers_rank (MgLayers *self, const MgLayout *layout, const MgAdjacency *adjacency)
{
  g_autoptr (MgSprings) springs = stretch_arcs (self, adjacency);
  guint dealt = 0;

  keep_rows (self, layout, springs);
  mg_springs_finish (springs);

  for (guint first = 0, end = 0; first < self->n_vertices; first = end)
    {
      guint band = adjacency->band[self->vertices[first].node];
      int top = G_MAXINT, bottom = G_MININT;

      for (; end < self->n_vertices && adjacency->band[self->vertices[end].node] == band; end++)
        {
          top = MIN (top, mg_springs_get (springs, end));
          bottom = MAX (bottom, mg_springs_get (springs, end));
        }

      for (guint v = first; v < end; v++)
        {
          self->vertices[v].limit[MG_UP] = self->n_layers;
          self->vertices[v].limit[MG_DOWN] = self->n_layers + (guint) (bottom - top);
          self->items[v].layer = self->n_layers + (guint) (mg_springs_get (springs, v) - top);
        }
      self->n_layers += (guint) (bottom - top) + 1;
    }

  self->layers = g_new0 (MgLayerRow, self->n_layers);
  for (guint v = 0; v < self->n_vertices; v++)
    mg_layers_put_vertex (self, v, deal_layer (self, v, &dealt), MG_NONE);
  for (guint a = 0; a < self->n_arcs; a++)
    mg_layers_put_arc (self, a, NULL);
  mg_layers_commit (self);
}
