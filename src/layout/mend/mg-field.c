#include "config.h"

#include "layout/mend/mg-field.h"

#include "layout/mg-geometry.h"
#include "layout/mg-groups.h"

#define STRETCH 384        /* a long line is looked up in stretches of about this length */
#define MOST_STRETCHES 256 /* or longer ones */

#define MOST_LINES 400000 /* the routes beyond these go unnoticed */

/* A stretch along the flow in which there are nodes. */
typedef struct
{
  int top, bottom;
} Row;

typedef struct
{
  MgCurvePoint from, to;
  guint edge;
} Line;

MgField *
mg_field_new (MgLayout *layout)
{
  MgField *self = g_new0 (MgField, 1);

  self->layout = layout;
  self->nodes = mg_grid_new ();
  self->labels = mg_grid_new ();
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));

  return self;
}

void
mg_field_free (MgField *self)
{
  g_return_if_fail (self != NULL);

  mg_grid_free (self->nodes);
  mg_grid_free (self->labels);
  g_clear_pointer (&self->line_grid, mg_grid_free);
  g_array_unref (self->lines);
  g_clear_pointer (&self->rows, g_array_unref);
  g_free (self);
}

void
mg_field_add_all_nodes (MgField *self)
{
  const MgLayout *layout = self->layout;
  g_autofree guint *order = g_new (guint, layout->n_nodes);
  g_autofree int *tops = g_new (int, layout->n_nodes);
  Row *last = NULL;

  for (guint i = 0; i < layout->n_nodes; i++)
    {
      mg_grid_add (self->nodes, layout->nodes[i].box, i);
      order[i] = i;
      tops[i] = layout->nodes[i].box.y;
    }
  mg_sort_by_key (order, layout->n_nodes, tops);

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  for (guint i = 0; i < layout->n_nodes; i++)
    {
      Row row = { tops[order[i]], mg_box_bottom (layout->nodes[order[i]].box) };

      if (last == NULL || row.top > last->bottom)
        g_array_append_val (self->rows, row);
      last = &g_array_index (self->rows, Row, self->rows->len - 1);
      last->bottom = MAX (last->bottom, row.bottom);
    }
}

/* A bend of a layered drawing can be very wide, but lies between two rows, which is quick to see.
 */
static gboolean
is_between_rows (const MgField *self, MgBox area)
{
  guint low = 0, high = self->rows->len;

  while (low < high)
    if (g_array_index (self->rows, Row, (low + high) / 2).bottom <= area.y)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;

  return low == self->rows->len || g_array_index (self->rows, Row, low).top >= mg_box_bottom (area);
}

static guint
count_stretches (MgCurvePoint from, MgCurvePoint to)
{
  return (guint) MIN (mg_line_length (from, to) / STRETCH + 1, MOST_STRETCHES);
}

static Line
get_stretch (MgCurvePoint from, MgCurvePoint to, guint index, guint n_stretches)
{
  return (Line){ mg_line_at (from, to, (double) index / n_stretches),
                 mg_line_at (from, to, (double) (index + 1) / n_stretches) };
}

/* Routes only sway choices here, so the line through their waypoints is near enough. */
void
mg_field_add_route (MgField *self, guint index)
{
  const MgLayoutEdge *edge = &self->layout->edges[index];

  for (guint i = 1; i < edge->n_points && self->line_grid != NULL && self->lines->len < MOST_LINES;
       i++)
    {
      MgCurvePoint from = mg_point_exact (edge->route[i - 1]);
      MgCurvePoint to = mg_point_exact (edge->route[i]);

      for (guint k = 0, n = count_stretches (from, to); k < n && n < MOST_STRETCHES; k++)
        {
          Line line = get_stretch (from, to, k, n);

          line.edge = index;
          mg_grid_add (self->line_grid, mg_line_bounds (line.from, line.to), self->lines->len);
          g_array_append_val (self->lines, line);
        }
    }
}

void
mg_field_forget_routes (MgField *self)
{
  g_clear_pointer (&self->line_grid, mg_grid_free);
  g_array_set_size (self->lines, 0);
}

static guint
find_lines (MgField *self, MgBox area, const MgGridItem **found)
{
  if (self->line_grid == NULL)
    {
      self->line_grid = mg_grid_new ();
      for (guint e = 0; e < self->layout->n_edges; e++)
        mg_field_add_route (self, e);
    }

  return mg_grid_find (self->line_grid, area, found);
}

guint
mg_field_find_obstacle (MgField *self, MgCurvePoint from, MgCurvePoint to, int margin)
{
  guint first = MG_NONE;
  double nearest = G_MAXDOUBLE;

  for (guint k = 0, n = count_stretches (from, to); k < n && first == MG_NONE; k++)
    {
      Line line = get_stretch (from, to, k, n);
      MgBox area = mg_box_grow (mg_line_bounds (line.from, line.to), margin);
      const MgGridItem *found;

      for (guint i = mg_grid_find (self->nodes, area, &found); i-- > 0;)
        {
          MgBox box = mg_box_grow (found[i].box, margin);
          double distance;

          if (!mg_line_enters (line.from, line.to, box))
            continue;
          if (mg_line_enters (from, from, box) || mg_line_enters (to, to, box))
            box = found[i].box;
          if (mg_line_enters (from, from, box) || mg_line_enters (to, to, box) ||
              !mg_line_enters (line.from, line.to, box))
            continue;

          distance = mg_line_length (from, mg_point_exact (mg_box_centre (box)));
          if (distance < nearest)
            {
              nearest = distance;
              first = found[i].value;
            }
        }
    }

  return first;
}

/* The margin does not hold for a node that the piece starts or ends so close to. */
gboolean
mg_field_piece_is_clear (MgField *self, const MgCurvePiece *piece, int margin)
{
  MgBox hull = mg_box_union (mg_line_bounds (piece->start, piece->end),
                             mg_line_bounds (piece->control1, piece->control2));
  MgCurvePoint line[MG_CURVE_STEPS + 1];
  const MgGridItem *found;
  guint n_found, n_points;

  if (is_between_rows (self, mg_box_grow (hull, margin)))
    return TRUE;

  n_found = mg_grid_find (self->nodes, mg_box_grow (hull, margin), &found);
  n_points = n_found > 0 ? mg_curve_piece_flatten (piece, line) : 0;

  for (guint i = 0; i < n_found; i++)
    {
      MgBox box = mg_box_grow (found[i].box, margin);

      if (mg_line_enters (piece->start, piece->start, box) ||
          mg_line_enters (piece->end, piece->end, box))
        box = found[i].box;

      for (guint k = 1; k < n_points; k++)
        if (mg_line_enters (line[k - 1], line[k], box))
          return FALSE;
    }

  return TRUE;
}

gboolean
mg_field_route_is_clear (MgField *self, const MgPoint *route, guint n_points)
{
  for (guint i = 0; i + 1 < n_points; i++)
    {
      MgCurvePiece piece = mg_curve_piece (route, n_points, i);

      if (!mg_field_piece_is_clear (self, &piece, 0))
        return FALSE;
    }

  return TRUE;
}

guint
mg_field_count_crossed (MgField *self, MgCurvePoint from, MgCurvePoint to)
{
  guint count = 0;

  for (guint k = 0, n = count_stretches (from, to); k < n; k++)
    {
      Line line = get_stretch (from, to, k, n);
      MgBox area = mg_line_bounds (line.from, line.to);
      const MgGridItem *found;

      for (guint i = find_lines (self, area, &found); i-- > 0;)
        {
          const Line *other = &g_array_index (self->lines, Line, found[i].value);

          count += mg_line_crosses (line.from, line.to, other->from, other->to);
        }

      for (guint i = mg_grid_find (self->labels, area, &found); i-- > 0;)
        count += mg_line_enters (line.from, line.to, found[i].box);
    }

  return count;
}

guint
mg_field_count_covered (MgField *self, MgBox box, guint edge)
{
  const MgLayoutEdge *edges = self->layout->edges;
  const MgGridItem *found;
  guint count = 0, previous = MG_NONE;

  for (guint i = find_lines (self, box, &found); i-- > 0;)
    {
      const Line *line = &g_array_index (self->lines, Line, found[i].value);

      if (line->edge == previous || line->edge == edge ||
          (edge != MG_NONE && mg_layout_edges_share_label (&edges[edge], &edges[line->edge])) ||
          !mg_line_enters (line->from, line->to, box))
        continue;

      previous = line->edge;
      count++;
    }

  return count;
}
