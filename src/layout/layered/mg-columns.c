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

#define END_WEIGHT 1 /* for each end of a piece of an edge */
#define CHAIN_WEIGHT 6
#define LANE_WEIGHT 10
#define WALL_WEIGHT 1
#define PIN_WEIGHT 1024
#define ORIGIN_WEIGHT (1 << 29)
#define WALL_SLACK 1.35 /* the drawing is held to this many times its fullest row */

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
pull_piece (const MgSheet *sheet, MgSprings *springs, guint edge, guint upper, guint lower)
{
  int from_above = centring_offset (sheet, upper, MG_DOWN, edge);
  int from_below = -centring_offset (sheet, lower, MG_UP, edge);

  if (!mg_sheet_is_lane (sheet, upper) && sheet->offsets[edge] != 0 &&
      (from_above == 0 || mg_sheet_is_lane (sheet, lower)))
    from_above = sheet->offsets[edge];

  if (mg_sheet_is_line (sheet, upper) && mg_sheet_is_line (sheet, lower))
    {
      mg_springs_pull (springs, upper, lower, 0, LANE_WEIGHT);
    }
  else if (has_one_edge (sheet, upper, MG_DOWN) && has_one_edge (sheet, lower, MG_UP))
    {
      mg_springs_pull (springs, upper, lower, 0, CHAIN_WEIGHT);
    }
  else if (from_above == 0 || from_below == 0 || from_above == from_below)
    {
      mg_springs_pull (springs, upper, lower, from_above != 0 ? from_above : from_below,
                       2 * END_WEIGHT);
    }
  else
    {
      mg_springs_pull (springs, upper, lower, from_above, END_WEIGHT);
      mg_springs_pull (springs, upper, lower, from_below, END_WEIGHT);
    }
}

static void
pull_from_above (const MgSheet *sheet, MgSprings *springs, guint cell)
{
  if (mg_sheet_is_lane (sheet, cell))
    {
      pull_piece (sheet, springs, sheet->cells[cell].edge, sheet->cells[cell].above, cell);
      return;
    }

  for (guint i = 0; i < mg_adjacency_degree (sheet->adjacency, cell, MG_UP); i++)
    {
      guint edge = mg_adjacency_edge (sheet->adjacency, cell, MG_UP, i);

      pull_piece (sheet, springs, edge, sheet->first[MG_DOWN][edge], cell);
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

/* Each row has its own point for the origin, tied to the one above: a single one would bring the
 * whole drawing into every search. */
static void
add_row (const MgSheet *sheet, MgSprings *springs, guint row, int wall)
{
  const guint *cells = mg_groups_get (sheet->rows, row);
  guint last = mg_groups_size (sheet->rows, row) - 1;
  guint origin = sheet->n_cells + row;

  if (row > 0)
    mg_springs_pull (springs, origin - 1, origin, 0, ORIGIN_WEIGHT);

  for (guint i = 0; i <= last; i++)
    {
      pull_from_above (sheet, springs, cells[i]);
      if (i > 0)
        mg_springs_separate (springs, cells[i - 1], cells[i],
                             least_distance (sheet, cells[i - 1], cells[i]), 0);
      if (mg_sheet_is_pinned (sheet, cells[i]))
        mg_springs_pull (springs, origin, cells[i],
                         mg_box_centre (sheet->layout->nodes[cells[i]].box).x, PIN_WEIGHT);
    }

  if (wall > 0)
    {
      mg_springs_push (springs, origin, cells[0], sheet->cells[cells[0]].left - wall, WALL_WEIGHT);
      mg_springs_push (springs, cells[last], origin, sheet->cells[cells[last]].right - wall,
                       WALL_WEIGHT);
    }
}

gint64
mg_sheet_place_columns (MgSheet *self)
{
  g_autoptr (MgSprings) springs = mg_springs_new (self->n_cells + self->rows->n_groups);
  int wall;

  mg_sheet_measure_nodes (self);
  wall = measure_walls (self);
  for (guint row = 0; row < self->rows->n_groups; row++)
    add_row (self, springs, row, wall);
  mg_springs_finish (springs);

  for (guint node = 0; node < self->layout->n_nodes; node++)
    if (mg_adjacency_degree (self->adjacency, node, MG_UP) > 1 ||
        mg_adjacency_degree (self->adjacency, node, MG_DOWN) > 1)
      mg_springs_centre (springs, node);

  for (guint cell = 0; cell < self->n_cells; cell++)
    self->cells[cell].x = mg_springs_get (springs, cell) -
                          mg_springs_get (springs, self->n_cells + self->cells[cell].row);

  return mg_springs_get_cost (springs);
}
