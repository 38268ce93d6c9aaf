#include "config.h"

#include "layout/layered/mg-sheet.h"

#define LOAD_COST 2 /* a chain sinks this many layers to have one node fewer beside it */

/* A chain that has more layers than nodes keeps its nodes together, in the emptiest of them.
 * Returns how many layers it skips before the first. */
static guint
choose_offset (const MgLayers *layers, guint arc, guint *load)
{
  guint *passed = load + layers->items[layers->arcs[arc].ends[MG_UP]].layer + 1;
  guint n_nodes = layers->arcs[arc].least_span - 1;
  guint slack = mg_layers_span (layers, arc) - layers->arcs[arc].least_span;
  guint best = 0;
  int change = 0, least = 0;

  for (guint offset = 1; offset <= slack && n_nodes > 0; offset++)
    {
      change += 1 + LOAD_COST * ((int) passed[offset + n_nodes - 1] - (int) passed[offset - 1]);
      if (change < least)
        {
          least = change;
          best = offset;
        }
    }

  for (guint i = 0; i < n_nodes; i++)
    passed[best + i]++;

  return best;
}

/* Finds the node that each item stands for, if any, and counts the nodes of each layer. */
static void
unfold_chains (const MgSheet *self, const MgLayers *layers, guint *cell_of, guint *load)
{
  for (guint item = 0; item < layers->n_items; item++)
    cell_of[item] = item < layers->n_vertices ? layers->vertices[item].node : MG_NONE;
  for (guint v = 0; v < layers->n_vertices; v++)
    load[layers->items[v].layer]++;

  /* Those that have no choice go first. */
  for (int pass = 0; pass < 2; pass++)
    for (guint a = 0; a < layers->n_arcs; a++)
      {
        const MgArc *arc = &layers->arcs[a];
        guint bead = arc->first[MG_UP];
        guint node = self->adjacency->ends[MG_DOWN][arc->edge];

        if ((mg_layers_span (layers, a) > arc->least_span) != pass)
          continue;

        for (guint skip = choose_offset (layers, a, load); skip > 0; skip--)
          bead = layers->items[bead].next[MG_DOWN];

        for (guint i = 1; i < arc->least_span; i++)
          {
            cell_of[bead] = node;
            bead = layers->items[bead].next[MG_DOWN];
            node = mg_adjacency_neighbour (self->adjacency, node, MG_DOWN, 0);
          }
      }
}

/* Layers that hold no node make no row. */
static void
fill_rows (MgSheet *self, const MgLayers *layers, guint *cell_of, const guint *load)
{
  g_autofree guint *row_at = g_new (guint, self->layout->n_nodes + layers->n_items);
  guint n_rows = 0, n_places = 0;

  for (guint layer = 0; layer<layers->n_layers; n_rows += load[layer++]> 0)
    for (guint i = 0; i < layers->layers[layer].length && load[layer] > 0; i++)
      {
        guint *cell = &cell_of[layers->layers[layer].items[i]];

        if (*cell == MG_NONE)
          *cell = self->n_cells++;
        self->cells[*cell] = (MgCell){ .row = n_rows, .place = n_places, .edge = MG_NONE };
        row_at[n_places++] = n_rows;
      }

  self->rows = mg_groups_new (row_at, n_places, n_rows);
  for (guint cell = 0; cell < self->n_cells; cell++)
    self->rows->members[self->cells[cell].place] = cell;
}

static void
join_cells (MgSheet *self, const MgLayers *layers, const MgArc *arc, const guint *cell_of)
{
  guint above = cell_of[arc->ends[MG_UP]];
  guint edge = arc->edge;

  for (guint item = arc->first[MG_UP];; item = layers->items[item].next[MG_DOWN])
    {
      guint cell = cell_of[item];

      if (cell == MG_NONE)
        continue;

      if (mg_sheet_is_lane (self, above))
        self->cells[above].below = cell;
      else
        self->first[MG_UP][edge] = cell;
      self->first[MG_DOWN][edge] = above;
      self->cells[cell].above = above;
      above = cell;

      if (item < layers->n_vertices)
        break;
      if (mg_sheet_is_lane (self, cell))
        self->cells[cell].edge = edge;
      else
        edge = mg_adjacency_edge (self->adjacency, cell, MG_DOWN, 0);
    }
}

/* The lists are made anew, so that parallel edges tie in the same order at both of their ends. */
static void
sort_edges (MgSheet *self, MgWay way)
{
  g_autofree int *keys = g_new (int, self->layout->n_edges);
  MgGroups *edges =
    mg_groups_new (self->adjacency->ends[!way], self->layout->n_edges, self->layout->n_nodes);

  mg_groups_free (self->adjacency->edges[way]);
  self->adjacency->edges[way] = edges;

  for (guint i = 0; i < edges->starts[edges->n_groups]; i++)
    keys[edges->members[i]] = (int) self->cells[self->first[!way][edges->members[i]]].place;

  for (guint node = 0; node < edges->n_groups; node++)
    mg_sort_by_key (mg_groups_get (edges, node), mg_groups_size (edges, node), keys);
}

MgSheet *
mg_sheet_new (MgLayout *layout, MgAdjacency *adjacency, const MgLayers *layers)
{
  MgSheet *self = g_new0 (MgSheet, 1);
  g_autofree guint *cell_of = g_new (guint, layers->n_items);
  g_autofree guint *load = g_new0 (guint, layers->n_layers);

  self->layout = layout;
  self->adjacency = adjacency;
  self->cells = g_new (MgCell, layers->n_items);
  self->n_cells = layout->n_nodes;
  self->offsets = g_new0 (int, layout->n_edges);
  self->first[MG_UP] = g_new (guint, layout->n_edges);
  self->first[MG_DOWN] = g_new (guint, layout->n_edges);

  unfold_chains (self, layers, cell_of, load);
  fill_rows (self, layers, cell_of, load);
  for (guint a = 0; a < layers->n_arcs; a++)
    join_cells (self, layers, &layers->arcs[a], cell_of);
  sort_edges (self, MG_UP);
  sort_edges (self, MG_DOWN);

  return self;
}

void
mg_sheet_free (MgSheet *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->cells);
  g_free (self->offsets);
  mg_groups_free (self->rows);
  g_free (self->first[MG_UP]);
  g_free (self->first[MG_DOWN]);
  g_free (self);
}
