/* The cells stand where the edges between them are shortest, as in Gansner, Koutsofios, North and
 * Vo's "A technique for drawing directed graphs". Chains and long edges weigh more, so they bend
 * only where running straight would hold much else apart. */

#include "config.h"

#include "layout/layered/mg-columns.h"

#include "layout/layered/mg-ports.h"
#include "layout/layered/mg-springs.h"
#include "layout/mg-geometry.h"

#define LANE_GAP 14    /* between two edges that pass side by side */
#define STRAND_GAP 1   /* the same within a bundle, so that they read as one trunk */
#define LANE_MARGIN 18 /* between an edge and a node */

#define FREE_LANES 8000 /* with more, edges can bend only every few rows, which saves time */
#define MOST_RIGID_ROWS 24

#define SECTION_CELLS 400
#define SECTION_GROWTH 200 /* more for each rigid row */
#define LOOKAHEAD_ROWS 12

#define END_WEIGHT 1 /* for each end of a piece of an edge */
#define CHAIN_WEIGHT 6
#define LANE_WEIGHT 10
#define WALL_WEIGHT 1
#define PIN_WEIGHT 1024
#define ORIGIN_WEIGHT (1 << 29)
#define WALL_SLACK 1.35 /* the drawing is held to this many times its fullest row */

typedef struct
{
  const MgSheet *sheet;
  MgSprings *springs;
  guint rigid_rows;
  guint first_row, end_row; /* of the section in hand */
  guint *point;             /* by cell; lanes may share one */
  guint n_points;
  guint *neighbour; /* by point, the last that was set on its left */
} Columns;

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
  guint degree =
    mg_sheet_is_line (sheet, node) ? 1 : mg_adjacency_degree (sheet->adjacency, node, way);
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

static gboolean
has_one_edge (const MgSheet *sheet, guint cell, MgWay way)
{
  return mg_sheet_is_lane (sheet, cell) || mg_adjacency_degree (sheet->adjacency, cell, way) == 1;
}

/* Each end of a piece of an edge has a say in where the other should be. */
static void
pull_piece (Columns *self, guint edge, guint upper, guint lower)
{
  const MgSheet *sheet = self->sheet;
  int from_above = centring_offset (sheet, upper, MG_DOWN, edge);
  int from_below = -centring_offset (sheet, lower, MG_UP, edge);
  guint a = self->point[upper], b = self->point[lower];

  if (a == b)
    return;

  if (!mg_sheet_is_lane (sheet, upper) && sheet->offsets[edge] != 0 &&
      (from_above == 0 || mg_sheet_is_lane (sheet, lower)))
    from_above = sheet->offsets[edge];

  if (mg_sheet_is_line (sheet, upper) && mg_sheet_is_line (sheet, lower))
    {
      mg_springs_pull (self->springs, a, b, 0, LANE_WEIGHT);
    }
  else if (has_one_edge (sheet, upper, MG_DOWN) && has_one_edge (sheet, lower, MG_UP))
    {
      mg_springs_pull (self->springs, a, b, 0, CHAIN_WEIGHT);
    }
  else if (from_above == 0 || from_below == 0 || from_above == from_below)
    {
      mg_springs_pull (self->springs, a, b, from_above != 0 ? from_above : from_below,
                       2 * END_WEIGHT);
    }
  else
    {
      mg_springs_pull (self->springs, a, b, from_above, END_WEIGHT);
      mg_springs_pull (self->springs, a, b, from_below, END_WEIGHT);
    }
}

static void
pull_from_above (Columns *self, guint cell)
{
  const MgSheet *sheet = self->sheet;
  if (mg_sheet_is_lane (sheet, cell))
    {
      pull_piece (self, sheet->cells[cell].edge, sheet->cells[cell].above, cell);
      return;
    }

  for (guint i = 0; i < mg_adjacency_degree (sheet->adjacency, cell, MG_UP); i++)
    {
      guint edge = mg_adjacency_edge (sheet->adjacency, cell, MG_UP, i);

      pull_piece (self, edge, sheet->first[MG_DOWN][edge], cell);
    }
}

/* Walls at this distance from the origin keep a tall drawing from wandering sideways. Pins do that
 * themselves, and then there are none. */
static int
measure_walls (const MgSheet *sheet)
{
  int widest = 0;

  for (guint row = 0; row < sheet->rows->n_groups; row++)
    {
      const guint *cells = mg_groups_get (sheet->rows, row);
      int width = 2 * sheet->cells[cells[0]].left;

      for (guint i = 0; i < mg_groups_size (sheet->rows, row); i++)
        {
          if (mg_sheet_is_pinned (sheet, cells[i]))
            return 0;
          width += i > 0 ? least_distance (sheet, cells[i - 1], cells[i]) : 0;
        }
      widest = MAX (widest, width);
    }

  return (int) (widest * WALL_SLACK / 2);
}

/* Whether the edge that comes down to a lane crosses the one that comes to the lane on its right.
 */
static gboolean
crosses_next (const MgSheet *sheet, guint place)
{
  const guint *cells = sheet->rows->members + place;

  return place + 1 < sheet->n_cells && mg_sheet_is_lane (sheet, cells[1]) &&
         sheet->cells[sheet->cells[cells[1]].above].place <
           sheet->cells[sheet->cells[cells[0]].above].place;
}

/* The lanes of an edge share a point from one free row to the next, unless two such edges cross. */
static void
share_points (Columns *self)
{
  const MgSheet *sheet = self->sheet;
  guint passed = 0; /* the cells before this place are left of an edge that runs straight on */

  self->n_points = 0;
  for (guint place = sheet->rows->starts[MAX (self->first_row, 1) - 1];
       place < sheet->rows->starts[self->end_row]; place++)
    {
      guint cell = sheet->rows->members[place];
      guint row = sheet->cells[cell].row;
      guint above = sheet->cells[cell].above;

      if (mg_sheet_is_lane (sheet, cell) && mg_sheet_is_lane (sheet, above) &&
          row > self->first_row && row % self->rigid_rows != 0 &&
          sheet->cells[above].place >= passed && !crosses_next (sheet, place))
        {
          self->point[cell] = self->point[above];
          passed = sheet->cells[above].place;
        }
      else
        {
          self->neighbour[self->n_points] = MG_NONE;
          self->point[cell] = self->n_points++;
        }
    }
}

static guint
origin_of (const Columns *self, guint row)
{
  return self->n_points + row - self->first_row;
}

/* Each row has its own point for the origin, tied to the one above: a single one would bring the
 * whole drawing into every search. */
static void
add_row (Columns *self, guint row, int wall)
{
  const MgSheet *sheet = self->sheet;
  const guint *cells = mg_groups_get (sheet->rows, row);
  guint last = mg_groups_size (sheet->rows, row) - 1;
  guint origin = origin_of (self, row);

  if (row > self->first_row)
    mg_springs_pull (self->springs, origin - 1, origin, 0, ORIGIN_WEIGHT);

  for (guint i = 0; i <= last; i++)
    {
      guint point = self->point[cells[i]];

      pull_from_above (self, cells[i]);
      if (i > 0 && self->neighbour[point] != self->point[cells[i - 1]])
        {
          self->neighbour[point] = self->point[cells[i - 1]];
          mg_springs_separate (self->springs, self->point[cells[i - 1]], point,
                               least_distance (sheet, cells[i - 1], cells[i]), 0);
        }
      if (mg_sheet_is_pinned (sheet, cells[i]))
        mg_springs_pull (self->springs, origin, point,
                         mg_box_centre (sheet->layout->nodes[cells[i]].box).x, PIN_WEIGHT);
    }

  if (wall > 0)
    {
      mg_springs_push (self->springs, origin, self->point[cells[0]],
                       sheet->cells[cells[0]].left - wall, WALL_WEIGHT);
      mg_springs_push (self->springs, self->point[cells[last]], origin,
                       sheet->cells[cells[last]].right - wall, WALL_WEIGHT);
    }
}

/* Places some rows below those that have their places, and returns what that costs. */
static gint64
place_section (Columns *self, MgCell *cells, int wall)
{
  const MgSheet *sheet = self->sheet;
  const guint *members = sheet->rows->members;
  guint first = sheet->rows->starts[self->first_row], end = sheet->rows->starts[self->end_row];
  g_autoptr (MgSprings) springs = NULL;

  share_points (self);
  self->springs = springs = mg_springs_new (origin_of (self, self->end_row));

  for (guint place = sheet->rows->starts[MAX (self->first_row, 1) - 1]; place < first; place++)
    mg_springs_pull (springs, origin_of (self, self->first_row), self->point[members[place]],
                     cells[members[place]].x, PIN_WEIGHT);
  for (guint row = self->first_row; row < self->end_row; row++)
    add_row (self, row, wall);
  mg_springs_finish (springs);

  for (const guint *cell = members + first; cell < members + end; cell++)
    if (!has_one_edge (sheet, *cell, MG_UP) || !has_one_edge (sheet, *cell, MG_DOWN))
      mg_springs_centre (springs, self->point[*cell]);

  for (const guint *cell = members + first; cell < members + end; cell++)
    cells[*cell].x = mg_springs_get (springs, self->point[*cell]) -
                     mg_springs_get (springs, origin_of (self, cells[*cell].row));

  return mg_springs_get_cost (springs);
}

/* A large drawing is placed a section at a time, which keeps the time linear. One with pins is not,
 * as they have a say in the rows far above them. */
gint64
mg_sheet_place_columns (MgSheet *self)
{
  g_autofree guint *point = g_new (guint, self->n_cells);
  g_autofree guint *neighbour = g_new (guint, self->n_cells);
  guint rigid_rows =
    MIN ((self->n_cells - self->layout->n_nodes) / FREE_LANES + 1, MOST_RIGID_ROWS);
  Columns columns = { self, .rigid_rows = rigid_rows, .point = point, .neighbour = neighbour };
  const guint *starts = self->rows->starts;
  guint n_rows = self->rows->n_groups;
  gint64 cost = 0;
  int wall;

  mg_sheet_measure_nodes (self);
  wall = measure_walls (self);

  for (guint row = 0; columns.end_row < n_rows;)
    {
      guint most_cells =
        wall > 0 && rigid_rows > 1 ? SECTION_CELLS + SECTION_GROWTH * rigid_rows : self->n_cells;

      for (columns.first_row = row;
           row < n_rows && (starts[row] - starts[columns.first_row] < most_cells ||
                            row < columns.first_row + 2 * LOOKAHEAD_ROWS);)
        row++;
      columns.end_row = MIN (row + LOOKAHEAD_ROWS, n_rows);
      cost += place_section (&columns, self->cells, wall);
    }

  return cost;
}
