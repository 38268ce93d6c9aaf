/* Edges run straight through a row and its labels, and all bend in the channel below it. As they
 * all bend between the same two heights, the drawing has just the crossings of the order. */

#include "config.h"

#include "layout/layered/mg-rows.h"

#include "layout/mg-geometry.h"

#define LABEL_DROP 7     /* from a node to its labels */
#define LABEL_OVERLAP 7  /* edges start to bend this far before their label ends */
#define SPREAD_HEIGHT 22 /* in which edges open out to labels that are wider than their node */
#define NO_PIN G_MAXINT
#define MOST_SLACK 120 /* that a far pin adds to each channel but the last */
#define MOST_SAG 160   /* of a pin below the top of its row */
#define LEAST_GAP 64   /* between two rows */
#define LEAST_CHANNEL 33
#define ROOMY_CHANNEL 46 /* keeps bends from running along the labels */
#define TIGHT_CHANNEL 14 /* between pins that leave no more */
#define MOST_CHANNEL 60
#define CHANNEL_SLOPE 8 /* a channel grows with its mean bend, by one in this many */

typedef struct
{
  int top;
  int pinned_top;  /* of its highest pin, or NO_PIN */
  int node_height; /* to the foot of its lowest node */
  int depth;       /* from its top to where edges may bend */
  int end;         /* of the channel below it */
  gint64 sideways; /* how far the edges in that channel go, in all */
  int n_edges;
  gboolean has_words; /* a label that is more than an icon */
  guint band;
} Row;

static gboolean
opens_out (const MgSheet *sheet, const MgPorts *ports, guint node)
{
  guint degree = mg_adjacency_degree (sheet->adjacency, node, MG_DOWN);
  const guint *edges = mg_groups_get (sheet->adjacency->edges[MG_DOWN], node);

  return degree > 0 && (ports[edges[0]].leave != ports[edges[0]].pass ||
                        ports[edges[degree - 1]].leave != ports[edges[degree - 1]].pass);
}

/* From the top of the row to the top of a node: the pins of one row need not be level. */
static int
node_offset (const MgSheet *sheet, const Row *row, guint node)
{
  return mg_sheet_is_pinned (sheet, node)
           ? MIN (sheet->layout->nodes[node].box.y - row->pinned_top, MOST_SAG)
           : 0;
}

/* From the top of the row to the top of a node's labels. */
static int
label_offset (const MgSheet *sheet, const MgPorts *ports, const Row *row, guint node)
{
  return node_offset (sheet, row, node) + sheet->layout->nodes[node].box.height +
         (opens_out (sheet, ports, node) ? SPREAD_HEIGHT : LABEL_DROP);
}

static void
measure_edge (const MgSheet *sheet, const MgPorts *ports, guint edge, Row *rows)
{
  guint node = sheet->adjacency->ends[MG_UP][edge];
  Row *row = &rows[sheet->cells[node].row];
  int label = MAX (sheet->layout->edges[edge].label_height - LABEL_OVERLAP,
                   opens_out (sheet, ports, node) ? LABEL_DROP : 0);
  int x = ports[edge].pass;

  row->has_words |=
    sheet->layout->edges[edge].label_width != sheet->layout->edges[edge].label_height;
  row->depth = MAX (row->depth, label_offset (sheet, ports, row, node) + label);
  for (guint cell = sheet->first[MG_UP][edge];; cell = sheet->cells[cell].below, row++)
    {
      int next = mg_sheet_is_lane (sheet, cell) ? sheet->cells[cell].x : ports[edge].arrive;

      row->sideways += ABS (next - x);
      row->n_edges += next != x;
      x = next;
      if (!mg_sheet_is_lane (sheet, cell))
        break;
    }
}

static Row *
measure_rows (const MgSheet *sheet, const MgPorts *ports)
{
  const MgLayout *layout = sheet->layout;
  Row *rows = g_new0 (Row, sheet->rows->n_groups + 1);

  for (guint i = 0; i <= sheet->rows->n_groups; i++)
    rows[i].pinned_top = NO_PIN;

  for (guint node = 0; node < layout->n_nodes; node++)
    if (mg_sheet_is_pinned (sheet, node))
      rows[sheet->cells[node].row].pinned_top =
        MIN (rows[sheet->cells[node].row].pinned_top, layout->nodes[node].box.y);

  for (guint node = 0; node < layout->n_nodes; node++)
    {
      Row *row = &rows[sheet->cells[node].row];

      row->node_height =
        MAX (row->node_height, node_offset (sheet, row, node) + layout->nodes[node].box.height);
      row->depth = row->node_height + LABEL_DROP;
      row->band = sheet->adjacency->band[node];
    }

  for (guint edge = 0; edge < layout->n_edges; edge++)
    if (sheet->adjacency->ends[MG_UP][edge] != MG_NONE)
      measure_edge (sheet, ports, edge, rows);

  return rows;
}

/* From the top of a row to the top of the next. */
static int
pitch_of (const Row *row, gboolean tight)
{
  gint64 wanted = row->sideways / MAX (row->n_edges, 1) / CHANNEL_SLOPE;
  int channel = (int) CLAMP (
    wanted, row->n_edges > 0 && row->has_words ? ROOMY_CHANNEL : LEAST_CHANNEL, MOST_CHANNEL);

  if (tight)
    return row->depth + TIGHT_CHANNEL + MG_CURVE_STUB;

  return MAX (row->depth + channel + MG_CURVE_STUB, row->node_height + LEAST_GAP) +
         (row[1].band != row->band ? MG_LAYOUT_BAND_HEADING : 0);
}

/* Stacks the rows from one up to another, and shares out what room a pin there leaves or lacks. If
 * it leaves too little, the rows go on past the pin. */
static void
stack_between (Row *first, Row *last)
{
  gint64 usual = 0, tight = 0, spare = 0;

  for (const Row *row = first; row < last; row++)
    {
      usual += pitch_of (row, FALSE);
      tight += pitch_of (row, TRUE);
    }

  if (last->pinned_top != NO_PIN && first->pinned_top == NO_PIN)
    first->top = (int) (last->pinned_top - usual);
  if (last->pinned_top != NO_PIN)
    spare = MAX (last->pinned_top - first->top, tight) - usual;

  for (Row *row = first; row < last; row++)
    {
      int give = pitch_of (row, FALSE) - pitch_of (row, TRUE);
      int extra = (int) (spare > 0 ? spare / (last - row) : spare * give / (usual - tight));

      if (row + 1 < last)
        extra = MIN (extra, MOST_SLACK);

      row[1].top = row->top + pitch_of (row, FALSE) + extra;
      row->end = row[1].top - MG_CURVE_STUB;
      spare -= extra;
      tight += give;
    }
}

static void
stack_rows (Row *rows, guint n_rows)
{
  Row *first = rows;

  if (rows->pinned_top != NO_PIN)
    rows->top = rows->pinned_top;

  for (Row *row = rows + 1; row <= rows + n_rows; row++)
    if (row->pinned_top != NO_PIN || row == rows + n_rows)
      {
        stack_between (first, row);
        first = row;
      }
}

/* Goes on down to one height, and from there over to x at another. */
static void
bend (GArray *route, int start, int x, int end)
{
  MgPoint points[] = { { g_array_index (route, MgPoint, route->len - 1).x, start }, { x, end } };

  if (points[0].x != x)
    g_array_append_vals (route, points, G_N_ELEMENTS (points));
}

/* Whether a node has more edges on one side than whole-number places for them. They then part at
 * the node itself, so that none hides another. */
static gboolean
is_crowded (const MgSheet *sheet, guint node, MgWay way)
{
  return !mg_sheet_is_line (sheet, node) && mg_adjacency_degree (sheet->adjacency, node, way) >
                                              (guint) sheet->layout->nodes[node].box.width / 2;
}

static void
draw_edge (const MgSheet *sheet, const MgPorts *ports, const Row *rows, guint index, GArray *route)
{
  MgLayoutEdge *edge = &sheet->layout->edges[index];
  guint upper = sheet->adjacency->ends[MG_UP][index];
  guint lower = sheet->adjacency->ends[MG_DOWN][index];
  const Row *row = &rows[sheet->cells[upper].row];
  int label_top = row->top + label_offset (sheet, ports, row, upper);
  int start = row->top + row->depth;
  MgPoint point = { ports[index].leave, row->top + node_offset (sheet, row, upper) +
                                          sheet->layout->nodes[upper].box.height };

  g_array_set_size (route, 0);
  g_array_append_val (route, point);
  bend (route, point.y + 1, ports[index].pass, label_top + LABEL_DROP - 1);
  if (is_crowded (sheet, upper, MG_DOWN) && !opens_out (sheet, ports, upper))
    start = row->top + row->node_height + 1;

  for (guint cell = sheet->first[MG_UP][index]; cell != lower; cell = sheet->cells[cell].below)
    {
      bend (route, start, sheet->cells[cell].x, row->end);
      row++;
      start = row->top + row->depth;
    }

  point = (MgPoint){ ports[index].arrive, row[1].top + node_offset (sheet, row + 1, lower) };
  bend (route, start, point.x, is_crowded (sheet, lower, MG_UP) ? row[1].top - 1 : row->end);
  g_array_append_val (route, point);

  mg_layout_edge_set_route (edge, &g_array_index (route, MgPoint, 0), route->len);
  for (guint i = 0; edge->from != upper && i < route->len; i++)
    edge->route[i] = g_array_index (route, MgPoint, route->len - 1 - i);

  edge->label = (MgBox){ ports[index].label - edge->label_width / 2, label_top, edge->label_width,
                         edge->label_height };
}

void
mg_sheet_draw (const MgSheet *self, const MgPorts *ports)
{
  g_autofree Row *rows = measure_rows (self, ports);
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (MgPoint));

  stack_rows (rows, self->rows->n_groups);

  for (guint edge = 0; edge < self->layout->n_edges; edge++)
    if (self->adjacency->ends[MG_UP][edge] != MG_NONE)
      draw_edge (self, ports, rows, edge, route);

  for (guint node = 0; node < self->layout->n_nodes; node++)
    if (!mg_sheet_is_pinned (self, node))
      {
        MgBox *box = &self->layout->nodes[node].box;

        box->x = self->cells[node].x - box->width / 2;
        box->y = rows[self->cells[node].row].top;
      }
}
