#include "config.h"

#include "layout/layered/mg-ranking.h"

#define BAND_WEIGHT 2 /* a band that is a layer shorter is worth this many shorter arcs */
#define LONER_WEIGHT (BAND_WEIGHT + 1)
#define LONERS_PER_ROW 12
#define HELD_WEIGHT 64
#define ROW_PITCH 120 /* the usual distance from one row to the next */

static guint
band_of (const MgLayers *self, const MgAdjacency *adjacency, guint vertex)
{
  return adjacency->band[self->vertices[vertex].node];
}

static gboolean
is_outermost (const MgLayers *self, const MgAdjacency *adjacency, guint vertex, MgWay way)
{
  for (guint i = 0; i < mg_layers_degree (self, vertex, way); i++)
    if (band_of (self, adjacency, self->arcs[mg_layers_arc (self, vertex, way, i)].ends[way]) ==
        band_of (self, adjacency, vertex))
      return FALSE;

  return TRUE;
}

/* A border is the first layer of a band. */
static void
separate_bands (const MgLayers *self, const MgAdjacency *adjacency, MgSprings *springs)
{
  for (guint v = 0; v < self->n_vertices && adjacency->n_bands > 1; v++)
    {
      guint band = band_of (self, adjacency, v);
      guint border = self->n_vertices + band;

      if (is_outermost (self, adjacency, v, MG_UP))
        mg_springs_separate (springs, border, v, 0, 0);
      if (is_outermost (self, adjacency, v, MG_DOWN))
        mg_springs_separate (springs, v, border + 1, 1, 0);
      if (v + 1 == self->n_vertices || band_of (self, adjacency, v + 1) != band)
        mg_springs_separate (springs, border, border + 1, 1, BAND_WEIGHT);
    }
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

/* Vertices with no arc at all would make one endless row, so they stand in several. */
static void
stack_loners (const MgLayers *self, const MgAdjacency *adjacency, MgSprings *springs)
{
  guint above = MG_NONE, count = 0;

  for (guint v = 0; v < self->n_vertices; v++)
    {
      if (self->vertices[v].held ||
          mg_layers_degree (self, v, MG_UP) + mg_layers_degree (self, v, MG_DOWN) > 0)
        continue;

      if (above == MG_NONE || band_of (self, adjacency, above) != band_of (self, adjacency, v))
        count = 0;
      if (count++ % LONERS_PER_ROW != 0)
        mg_springs_pull (springs, above, v, 0, LONER_WEIGHT);
      else if (count > 1)
        mg_springs_pull (springs, above, v, 1, LONER_WEIGHT);
      above = v;
    }
}

/* Notes the layers that each band takes. */
static void
limit_to_bands (MgLayers *self, const MgAdjacency *adjacency)
{
  for (guint first = 0, end = 0; first < self->n_vertices; first = end)
    {
      guint top = G_MAXUINT, bottom = 0;

      for (; end < self->n_vertices &&
             band_of (self, adjacency, end) == band_of (self, adjacency, first);
           end++)
        {
          top = MIN (top, self->items[end].layer);
          bottom = MAX (bottom, self->items[end].layer);
        }

      for (guint v = first; v < end; v++)
        {
          self->vertices[v].limit[MG_UP] = top;
          self->vertices[v].limit[MG_DOWN] = bottom;
        }
    }
}

guint
mg_layers_count_points (const MgLayers *self, const MgAdjacency *adjacency)
{
  return self->n_vertices + adjacency->n_bands + 1;
}

int
mg_layers_follow_springs (MgLayers *self,
                          const MgAdjacency *adjacency,
                          MgSprings *springs,
                          guint stretch)
{
  int top = G_MAXINT, bottom = G_MININT;

  stack_loners (self, adjacency, springs);
  separate_bands (self, adjacency, springs);
  mg_springs_finish (springs);

  for (guint v = 0; v < self->n_vertices; v++)
    {
      top = MIN (top, mg_springs_get (springs, v));
      bottom = MAX (bottom, mg_springs_get (springs, v));
    }

  mg_layers_reset (self, (guint) (bottom - top) * stretch + 1);
  for (guint v = 0; v < self->n_vertices; v++)
    mg_layers_put_vertex (self, v, (guint) (mg_springs_get (springs, v) - top) * stretch, MG_NONE);
  for (guint a = 0; a < self->n_arcs; a++)
    mg_layers_put_arc (self, a, NULL);
  mg_layers_commit (self);
  limit_to_bands (self, adjacency);

  return top;
}

void
mg_layers_rank (MgLayers *self, const MgLayout *layout, const MgAdjacency *adjacency)
{
  g_autoptr (MgSprings) springs = mg_springs_new (mg_layers_count_points (self, adjacency));

  for (guint v = 0; v < self->n_vertices; v++)
    for (guint i = 0; i < mg_layers_degree (self, v, MG_UP); i++)
      {
        const MgArc *arc = &self->arcs[mg_layers_arc (self, v, MG_UP, i)];

        mg_springs_separate (springs, arc->ends[MG_UP], v, (int) arc->least_span, 1);
      }

  keep_rows (self, layout, springs);
  mg_layers_follow_springs (self, adjacency, springs, 1);
}
