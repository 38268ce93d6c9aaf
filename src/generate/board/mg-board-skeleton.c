/* A rectangle, carved by masks or by a cave automaton, pitted with holes and rid of islands. */

#include "config.h"

#include "generate/board/mg-board-steps.h"

#include <glib/gi18n.h>

#define CAVE_ROCK 0.43     /* the share of a cave that starts as rock */
#define CAVE_RIM_ROCK 0.75 /* and of the frame round it, which roughens its edge */
#define CAVE_GENERATIONS 3
#define CAVE_MAJORITY 5 /* of the nine cells round a cell and under it */

#define SECOND_MASK_MIN_SIDE 13 /* a smaller board has no room for two shapes */
#define CELLS_PER_HOLE 45
#define HOLE_TRIES 3
#define UNPITTED_MIDDLE 3 /* the rings round the middle, which are left to the core's shields */

#define ENOUGH_FLOOR 0.5 /* of the rectangle */
#define FEWEST_CELLS 2   /* a core and a guard */

static void
fill_with_floor (MgBoardGrid *grid)
{
  for (int y = 0; y < grid->height; y++)
    memset (grid->cells + mg_board_grid_index (grid, 0, y), MG_CELL_FLOOR, grid->width);
}

static void
carve_by_masks (MgBoardGrid *grid, const GPtrArray *masks, double leniency, MgSeed *seed)
{
  gboolean roomy = MIN (grid->width, grid->height) >= SECOND_MASK_MIN_SIDE && leniency < 0.5;
  guint n_masks = roomy && mg_seed_below (seed, 3) == 0 ? 2 : 1;

  for (guint i = 0; i < n_masks && masks->len > 0; i++)
    mg_mask_carve (masks->pdata[mg_seed_below (seed, masks->len)], grid);
}

static void
scatter_rock (const MgBoardGrid *grid, guint8 *rock, double leniency, MgSeed *seed)
{
  guint32 inside = (guint32) (CAVE_ROCK * (1 - leniency) * G_MAXUINT32);
  guint32 rim = (guint32) (CAVE_RIM_ROCK * (1 - leniency) * G_MAXUINT32);

  for (int y = -1; y <= grid->height; y++)
    for (int x = -1; x <= grid->width; x++)
      {
        gboolean on_rim = x < 0 || y < 0 || x == grid->width || y == grid->height;

        rock[mg_board_grid_index (grid, x, y)] = mg_seed_next (seed) < (on_rim ? rim : inside);
      }
}

/* Johnson, Yannakakis and Togelius, "Cellular automata for real-time generation of infinite cave
 * levels": in each generation, a cell becomes what most of its neighbourhood is. */
static void
carve_cave (MgBoardGrid *grid, double leniency, MgSeed *seed)
{
  g_autofree guint8 *rock = g_malloc0 (grid->size);
  g_autofree guint8 *columns = g_malloc0 (grid->size);
  int stride = grid->stride;

  scatter_rock (grid, rock, leniency, seed);
  for (int generation = 0; generation < CAVE_GENERATIONS; generation++)
    {
      for (int i = stride; i < grid->size - stride; i++)
        columns[i] = rock[i - stride] + rock[i] + rock[i + stride];

      for (int y = 0; y < grid->height; y++)
        for (int i = mg_board_grid_index (grid, 0, y), end = i + grid->width; i < end; i++)
          rock[i] = columns[i - 1] + columns[i] + columns[i + 1] >= CAVE_MAJORITY;
    }

  for (int i = 0; i < grid->size; i++)
    if (rock[i])
      grid->cells[i] = MG_CELL_VOID;
}

/* Whether a box and the cells round it are all floor, so that a hole there cuts nothing off. */
static gboolean
is_inland (const MgBoardGrid *grid, MgBox box)
{
  for (int y = box.y - 1; y <= box.y + box.height; y++)
    for (int x = box.x - 1; x <= box.x + box.width; x++)
      if (mg_board_grid_get (grid, x, y) != MG_CELL_FLOOR)
        return FALSE;

  return TRUE;
}

static void
dig (MgBoardGrid *grid, MgBox hole)
{
  for (int y = hole.y; y < hole.y + hole.height; y++)
    memset (grid->cells + mg_board_grid_index (grid, hole.x, y), MG_CELL_VOID, hole.width);
}

/* Holes in a built shape come in pairs, as pillars do. */
static void
pit_with_holes (MgBoardGrid *grid, gboolean in_pairs, double leniency, MgSeed *seed)
{
  int n_holes = (int) (grid->width * grid->height * (1 - leniency) / CELLS_PER_HOLE);
  MgPoint middle = { grid->width / 2, grid->height / 2 };

  for (int tries = n_holes * HOLE_TRIES; tries > 0 && n_holes > 0; tries--)
    {
      MgBox hole, twin;

      hole.x = (int) mg_seed_below (seed, grid->width);
      hole.y = (int) mg_seed_below (seed, grid->height);
      hole.width = mg_seed_below (seed, 4) == 0 ? 2 : 1;
      hole.height = mg_seed_below (seed, 4) == 0 ? 2 : 1;
      if (mg_board_distance ((MgPoint){ hole.x, hole.y }, middle) <= UNPITTED_MIDDLE)
        continue;

      twin = hole;
      if (in_pairs)
        twin.x = grid->width - hole.x - hole.width;

      if ((in_pairs && ABS (twin.x - hole.x) < hole.width + 3) || !is_inland (grid, hole) ||
          !is_inland (grid, twin))
        continue;

      dig (grid, hole);
      dig (grid, twin);
      n_holes -= in_pairs ? 2 : 1;
    }
}

/* Takes the piece of floor round a cell out of the grid, onto the end of a list. */
static int
lift_piece (MgBoardGrid *grid, int start, int *list)
{
  const int steps[] = { -1, 1, -grid->stride, grid->stride };
  int length = 1;

  list[0] = start;
  grid->cells[start] = MG_CELL_VOID;
  for (int i = 0; i < length; i++)
    for (guint step = 0; step < G_N_ELEMENTS (steps); step++)
      {
        int next = list[i] + steps[step];

        if (grid->cells[next] == MG_CELL_FLOOR)
          {
            grid->cells[next] = MG_CELL_VOID;
            list[length++] = next;
          }
      }

  return length;
}

/* Keeps the largest piece, and returns its size. */
static int
remove_islands (MgBoardGrid *grid)
{
  g_autofree int *lifted = g_new (int, grid->size);
  int n_lifted = 0, mainland = 0, mainland_size = 0;

  for (int i = 0; i < grid->size; i++)
    if (grid->cells[i] == MG_CELL_FLOOR)
      {
        int size = lift_piece (grid, i, lifted + n_lifted);

        if (size > mainland_size)
          {
            mainland = n_lifted;
            mainland_size = size;
          }
        n_lifted += size;
      }

  for (int i = mainland; i < mainland + mainland_size; i++)
    grid->cells[lifted[i]] = MG_CELL_FLOOR;

  return mainland_size;
}

MgBoardGrid *
mg_board_carve (const MgBoardRecipe *recipe,
                MgBoardShape shape,
                double leniency,
                MgSeed seed,
                GError **error)
{
  int width = mg_board_recipe_get (recipe, MG_BOARD_WIDTH);
  int height = mg_board_recipe_get (recipe, MG_BOARD_HEIGHT);
  g_autoptr (MgBoardGrid) grid = mg_board_grid_new (width, height);

  fill_with_floor (grid);
  if (shape == MG_BOARD_SHAPE_CAVE)
    carve_cave (grid, leniency, &seed);
  else if (recipe->masks_pinned || leniency < 1)
    carve_by_masks (grid, recipe->masks, leniency, &seed);

  pit_with_holes (grid, shape == MG_BOARD_SHAPE_MASK, leniency, &seed);

  if (remove_islands (grid) >= MAX (FEWEST_CELLS, ENOUGH_FLOOR * (1 - leniency) * width * height))
    return g_steal_pointer (&grid);

  g_set_error (error, MG_ERROR, MG_ERROR_NO_COMPLETION,
               _ ("The masks leave too little of a board of %d × %d cells. "
                  "Make it larger, or give them more floor."),
               width, height);

  return NULL;
}
