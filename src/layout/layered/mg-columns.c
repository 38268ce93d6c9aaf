/* Chains and long edges are first lined up into rigid columns, as in Brandes and Köpf's method.
 * The columns then stand where the edges between them are shortest. */

#include "config.h"

#include "layout/layered/mg-columns.h"

#include "layout/layered/mg-springs.h"
#include "layout/mg-geometry.h"

#define LANE_GAP 14    /* between two edges that pass side by side */
#define STRAND_GAP 1   /* the same within a bundle, so that they read as one trunk */
#define LANE_MARGIN 18 /* between an edge and a node */
#define PIN_WEIGHT 1024
#define BEND_WEIGHT 4 /* of a link in a chain that could not be lined up */

typedef struct
{
  MgSheet *sheet;
  guint *above;  /* by cell, the one that it would best stand under, or MG_NONE */
  guint *column; /* by cell */
  guint n_columns;
  MgSprings *springs;
} Columns;

static void
find_links (Columns *self)
{
  const MgSheet *sheet = self->sheet;
  const MgAdjacency *adjacency = sheet->adjacency;

  for (guint cell = 0; cell < sheet->n_cells; cell++)
    self->above[cell] = self->column[cell] = MG_NONE;

  for (guint cell = 0; cell < sheet->n_cells; cell++)
    {
      guint below = MG_NONE;

      if (mg_sheet_is_lane (sheet, cell))
        below = sheet->cells[cell].below;
      else if (mg_adjacency_degree (adjacency, cell, MG_DOWN) == 1)
        below = sheet->first[MG_UP][mg_adjacency_edge (adjacency, cell, MG_DOWN, 0)];

      if (below != MG_NONE &&
          (mg_sheet_is_lane (sheet, below) || mg_adjacency_degree (adjacency, below, MG_UP) == 1))
        self->above[below] = cell;
    }
}

/* Lines up as many cells of a row as can be without two columns crossing: a longest increasing
 * subsequence. */
static void
line_up_row (Columns *self, guint row, guint *tails, guint *previous)
{
  const MgSheet *sheet = self->sheet;
  const guint *cells = mg_groups_get (sheet->rows, row);
  guint length = 0;

  for (guint i = 0; i < mg_groups_size (sheet->rows, row); i++)
    {
      guint above = self->above[cells[i]];
      guint low = 0, high = length;

      if (above == MG_NONE || mg_sheet_is_pinned (sheet, above) ||
          mg_sheet_is_pinned (sheet, cells[i]))
        continue;
      if (row % (guint) 1000 == 0)
        continue;
      if (0 && mg_sheet_is_lane (sheet, above) != mg_sheet_is_lane (sheet, cells[i]))
        continue;

      while (low < high)
        {
          guint middle = (low + high) / 2;

          if (sheet->cells[self->above[tails[middle]]].place < sheet->cells[above].place)
            low = middle + 1;
          else
            high = middle;
        }
      previous[cells[i]] = low > 0 ? tails[low - 1] : MG_NONE;
      tails[low] = cells[i];
      length = MAX (length, low + 1);
    }

  for (guint cell = length > 0 ? tails[length - 1] : MG_NONE; cell != MG_NONE;
       cell = previous[cell])
    self->column[cell] = self->column[self->above[cell]];

  for (guint i = 0; i < mg_groups_size (sheet->rows, row); i++)
    if (self->column[cells[i]] == MG_NONE)
      self->column[cells[i]] = self->n_columns++;
}

static int
least_distance (const MgSheet *sheet, guint left, guint right)
{
  int room = sheet->cells[left].right + sheet->cells[right].left;

  if (mg_sheet_is_lane (sheet, left) != mg_sheet_is_lane (sheet, right))
    return room + LANE_MARGIN;
  if (!mg_sheet_is_lane (sheet, left))
    return room + MG_LAYOUT_NODE_GAP;

  return mg_sheet_same_bundle (sheet, sheet->cells[left].edge, sheet->cells[right].edge)
           ? STRAND_GAP
           : LANE_GAP;
}

/* How far to the side of a node one of its edges would like to arrive. Any place between the middle
 * two of an even number is equally short, and this makes it the centre. */
static int
centring_offset (const MgSheet *sheet, guint node, MgWay way, guint edge)
{
  guint degree = mg_adjacency_degree (sheet->adjacency, node, way);
  const guint *middle;
  guint left, right;

  if (degree % 2 == 1)
    return 0;

  middle = mg_groups_get (sheet->adjacency->edges[way], node) + degree / 2 - 1;
  left = sheet->first[!way][middle[0]];
  right = sheet->first[!way][middle[1]];
  if (left == right || mg_sheet_is_lane (sheet, left) || mg_sheet_is_lane (sheet, right))
    return 0;

  return ((edge == middle[1]) - (edge == middle[0])) * least_distance (sheet, left, right) / 2;
}

/* Each end of a piece of an edge has a say in where the other should be. */
static void
pull_piece (Columns *self, guint edge, guint upper, guint lower)
{
  const MgSheet *sheet = self->sheet;
  guint a = self->column[upper], b = self->column[lower];
  int from_above = 0, from_below = 0;

  if (a == b)
    return;

  if (!mg_sheet_is_lane (sheet, upper))
    from_above = centring_offset (sheet, upper, MG_DOWN, edge);
  if (!mg_sheet_is_lane (sheet, lower))
    from_below = -centring_offset (sheet, lower, MG_UP, edge);

  if (self->above[lower] == upper)
    {
      mg_springs_pull (self->springs, a, b, 0, BEND_WEIGHT);
    }
  else if (from_above == 0 || from_below == 0 || from_above == from_below)
    {
      mg_springs_pull (self->springs, a, b, from_above != 0 ? from_above : from_below, 2);
    }
  else
    {
      mg_springs_pull (self->springs, a, b, from_above, 1);
      mg_springs_pull (self->springs, a, b, from_below, 1);
    }
}

static void
pull_from_above (Columns *self, guint cell)
{
  const MgSheet *sheet = self->sheet;
  guint edge = sheet->cells[cell].edge;

  if (mg_sheet_is_lane (sheet, cell))
    {
      pull_piece (self, edge,
                  self->above[cell] != MG_NONE ? self->above[cell]
                                               : sheet->adjacency->ends[MG_UP][edge],
                  cell);
      return;
    }

  for (guint i = 0; i < mg_adjacency_degree (sheet->adjacency, cell, MG_UP); i++)
    {
      edge = mg_adjacency_edge (sheet->adjacency, cell, MG_UP, i);
      pull_piece (self, edge, sheet->first[MG_DOWN][edge], cell);
    }
}

static void
add_springs (Columns *self)
{
  const MgSheet *sheet = self->sheet;
  g_autofree guint *neighbour = g_new0 (guint, self->n_columns);
  g_autofree int *kept_apart = g_new0 (int, self->n_columns);

  for (guint place = 0; place < sheet->n_cells; place++)
    {
      guint cell = sheet->rows->members[place];
      guint column = self->column[cell];

      if (place > sheet->rows->starts[sheet->cells[cell].row])
        {
          guint left = sheet->rows->members[place - 1];
          int distance = least_distance (sheet, left, cell);

          /* Two columns that run side by side need one spring, not one a row. */
          if (neighbour[column] != self->column[left] || kept_apart[column] < distance)
            {
              mg_springs_separate (self->springs, self->column[left], column, distance, 0);
              neighbour[column] = self->column[left];
              kept_apart[column] = distance;
            }
        }

      pull_from_above (self, cell);
      if (mg_sheet_is_pinned (sheet, cell))
        mg_springs_pull (self->springs, self->n_columns, column,
                         mg_box_centre (sheet->layout->nodes[cell].box).x, PIN_WEIGHT);
    }
}

void
mg_sheet_place_columns (MgSheet *sheet)
{
  g_autofree guint *above = g_new (guint, sheet->n_cells);
  g_autofree guint *column = g_new (guint, sheet->n_cells);
  g_autofree guint *tails = g_new (guint, sheet->n_cells);
  g_autofree guint *previous = g_new (guint, sheet->n_cells);
  g_autoptr (MgSprings) springs = NULL;
  Columns self = { sheet, above, column };

  find_links (&self);
  for (guint row = 0; row < sheet->rows->n_groups; row++)
    line_up_row (&self, row, tails, previous);

  self.springs = springs = mg_springs_new (self.n_columns + 1); /* the last is the origin */
  add_springs (&self);
  mg_springs_finish (springs);

  for (guint node = 0; node < sheet->layout->n_nodes; node++)
    if (mg_adjacency_degree (sheet->adjacency, node, MG_UP) > 1 ||
        mg_adjacency_degree (sheet->adjacency, node, MG_DOWN) > 1)
      mg_springs_centre (springs, column[node]);

  for (guint cell = 0; cell < sheet->n_cells; cell++)
    sheet->cells[cell].x =
      mg_springs_get (springs, column[cell]) - mg_springs_get (springs, self.n_columns);
}
