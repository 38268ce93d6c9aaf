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
  guint *point; /* by cell; a node is its own, and lanes may share one */
  guint n_points;
  guint *neighbour; /* by point, the last that was set on its left, plus 1 */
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
  guint rigid_rows =
    MIN ((sheet->n_cells - sheet->layout->n_nodes) / FREE_LANES + 1, MOST_RIGID_ROWS);
  guint passed = 0; /* the cells before this place are left of an edge that runs straight on */

  self->n_points = sheet->layout->n_nodes;
  for (guint place = 0; place < sheet->n_cells; place++)
    {
      guint cell = sheet->rows->members[place];
      guint above = sheet->cells[cell].above;

      if (!mg_sheet_is_lane (sheet, cell))
        {
          self->point[cell] = cell;
        }
      else if (sheet->cells[cell].row % rigid_rows != 0 && mg_sheet_is_lane (sheet, above) &&
               sheet->cells[above].place >= passed && !crosses_next (sheet, place))
        {
          self->point[cell] = self->point[above];
          passed = sheet->cells[above].place;
        }
      else
        {
          self->point[cell] = self->n_points++;
        }
    }
}

/* Each row has its own point for the origin, tied to the one above: a single one would bring the
 * whole drawing into every search. */
static void
add_row (Columns *self, guint row, int wall)
{
  const MgSheet *sheet = self->sheet;
  const guint *cells = mg_groups_get (sheet->rows, row);
  guint last = mg_groups_size (sheet->rows, row) - 1;
  guint origin = self->n_points + row;

  if (row > 0)
    mg_springs_pull (self->springs, origin - 1, origin, 0, ORIGIN_WEIGHT);

  for (guint i = 0; i <= last; i++)
    {
      guint point = self->point[cells[i]];

      pull_from_above (self, cells[i]);
      if (i > 0 && self->neighbour[point] != self->point[cells[i - 1]] + 1)
        {
          self->neighbour[point] = self->point[cells[i - 1]] + 1;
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

gint64
mg_sheet_place_columns (MgSheet *self)
{
  g_autofree guint *point = g_new (guint, self->n_cells);
  g_autofree guint *neighbour = g_new0 (guint, self->n_cells);
  g_autoptr (MgSprings) springs = NULL;
  Columns columns = { self, .point = point, .neighbour = neighbour };
  int wall;

  mg_sheet_measure_nodes (self);
  wall = measure_walls (self);
  share_points (&columns);

  columns.springs = springs = mg_springs_new (columns.n_points + self->rows->n_groups);
  for (guint row = 0; row < self->rows->n_groups; row++)
    add_row (&columns, row, wall);
  mg_springs_finish (springs);

  for (guint node = 0; node < self->layout->n_nodes; node++)
    if (mg_adjacency_degree (self->adjacency, node, MG_UP) > 1 ||
        mg_adjacency_degree (self->adjacency, node, MG_DOWN) > 1)
      mg_springs_centre (springs, node);

  for (guint cell = 0; cell < self->n_cells; cell++)
    self->cells[cell].x = mg_springs_get (springs, point[cell]) -
                          mg_springs_get (springs, columns.n_points + self->cells[cell].row);

  return mg_springs_get_cost (springs);
}
