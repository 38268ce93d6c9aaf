/* A core, arcs of shields round it, squads of guards further out, then mines and circuits. */

#include "config.h"

#include "generate/board/mg-board-steps.h"

#include <glib/gi18n.h>

#define CORE_ELBOW_ROOM 2 /* the rings of floor that a core likes to have round it */
#define CORE_ROOM_WORTH 3 /* how many cells from the middle it moves for each */
#define LONGEST_SQUAD 3
#define LONGEST_WIRE 6
#define CELLS_PER_OPEN_PIECE 12 /* for each shield, mine or circuit that was not asked for */

typedef struct
{
  MgBoardGrid *grid;
  const MgBoardRecipe *recipe;
  MgPoint core;
  GArray *floor; /* the index of every cell, shuffled */
  MgSeed seed;
} Settlers;

/* Clockwise from north, so that the even ones are the four sides. */
static const MgPoint compass[] = {
  { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 },
};

static MgPoint
step (MgPoint from, MgPoint direction, int distance)
{
  return (MgPoint){ from.x + direction.x * distance, from.y + direction.y * distance };
}

static MgCell
cell_at (const Settlers *self, MgPoint at)
{
  return mg_board_grid_get (self->grid, at.x, at.y);
}

static MgPoint
nth_spot (const Settlers *self, guint index)
{
  return mg_board_grid_point (self->grid, (int) g_array_index (self->floor, guint, index));
}

static gboolean
put (Settlers *self, MgPoint at, MgCell cell)
{
  if (cell_at (self, at) != MG_CELL_FLOOR)
    return FALSE;

  self->grid->cells[mg_board_grid_index (self->grid, at.x, at.y)] = (char) cell;

  return TRUE;
}

/* Where a built board has the twin of a cell. In a cave, that is as good a place as any. */
static MgPoint
mirror (const Settlers *self, MgPoint at)
{
  return (MgPoint){ self->grid->width - 1 - at.x, at.y };
}

static gboolean
can_be_crossed (MgCell cell)
{
  return cell != MG_CELL_VOID && cell != MG_CELL_SHIELD && cell != MG_CELL_MINE;
}

/* Puts a shield or a mine only where the neighbours stay joined round it, so that it cuts
 * nothing off: a "simple point" in the sense of Rosenfeld's digital topology. */
static gboolean
put_obstacle (Settlers *self, MgPoint at, MgCell cell)
{
  gboolean open[G_N_ELEMENTS (compass)];
  int n_groups = 0;

  if (cell_at (self, at) != MG_CELL_FLOOR)
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (compass); i++)
    open[i] = can_be_crossed (cell_at (self, step (at, compass[i], 1)));

  for (guint i = 0; i < G_N_ELEMENTS (compass); i += 2)
    n_groups += open[i] && !(open[i + 1] && open[(i + 2) % G_N_ELEMENTS (compass)]);

  return n_groups <= 1 && put (self, at, cell);
}

static int
measure_elbow_room (const Settlers *self, MgPoint at)
{
  for (int ring = 1; ring <= CORE_ELBOW_ROOM; ring++)
    for (guint i = 0; i < G_N_ELEMENTS (compass); i++)
      if (cell_at (self, step (at, compass[i], ring)) == MG_CELL_VOID)
        return ring - 1;

  return CORE_ELBOW_ROOM;
}

/* In open ground near the middle or, when room is short, ever nearer to a corner. */
static void
place_core (Settlers *self, double leniency)
{
  double share = MIN (1, 2 * (1 - leniency));
  int x = (int) ((self->grid->width - 1) * share / 2);
  int y = (int) ((self->grid->height - 1) * share / 2);
  int room_worth = leniency < 1 ? CORE_ROOM_WORTH : 0;
  int least = G_MAXINT;

  for (guint i = 0; i < self->floor->len; i++)
    {
      MgPoint at = nth_spot (self, i);
      /* Straying sideways costs double, since it spoils the symmetry. */
      int cost = 2 * ABS (at.x - x) + ABS (at.y - y);

      if (cost >= least)
        continue;

      cost += room_worth * (CORE_ELBOW_ROOM - measure_elbow_room (self, at));
      if (cost < least)
        {
          least = cost;
          self->core = at;
        }
    }

  put (self, self->core, MG_CELL_CORE);
}

/* Grows an arc both ways from the middle of one side of a ring, and returns how many it placed. */
static int
raise_arc (Settlers *self, int radius, MgPoint facing, int most)
{
  int n_placed = 0;

  for (int i = 0; i < 8 * radius && n_placed < most; i++)
    {
      int along = (i + 1) / 2;
      int forward = CLAMP (2 * radius - along, -radius, radius);
      int aside = MIN (MIN (along, radius), 4 * radius - along) * (i % 2 == 0 ? 1 : -1);
      MgPoint at =
        step (step (self->core, facing, forward), (MgPoint){ facing.y, facing.x }, aside);

      n_placed += put_obstacle (self, at, MG_CELL_SHIELD);
    }

  return n_placed;
}

/* Arcs stand on every other ring and face opposite ways, so that more shields make a longer way
 * in. The lanes between them are filled last. */
static int
place_shields (Settlers *self, int wanted)
{
  int reach = MAX (self->grid->width, self->grid->height);
  MgPoint facing = { 0, mg_seed_below (&self->seed, 2) == 0 ? 1 : -1 };
  int n_placed = 0;

  for (int first = 1; first <= 2; first++)
    for (int radius = first; radius < reach && n_placed < wanted; radius += 2)
      {
        n_placed += raise_arc (self, radius, facing, wanted - n_placed);
        facing.y = -facing.y;
      }

  return n_placed;
}

static gboolean
is_post (const Settlers *self, MgPoint at, int clearance)
{
  return mg_board_distance (at, self->core) >= clearance && cell_at (self, at) == MG_CELL_FLOOR;
}

/* How many cells are free for guards, and the one of them that is nearest to the core. */
static int
count_posts (const Settlers *self, int clearance, MgPoint *nearest)
{
  int n_posts = 0;

  for (guint i = 0; i < self->floor->len; i++)
    {
      MgPoint at = nth_spot (self, i);

      if (!is_post (self, at, clearance))
        continue;

      if (n_posts++ == 0 ||
          mg_board_distance (at, self->core) < mg_board_distance (*nearest, self->core))
        *nearest = at;
    }

  return n_posts;
}

/* A short rank that faces the core, and its twin. Returns how many it placed. */
static int
post_squad (Settlers *self, MgPoint leader, int clearance, int most)
{
  gboolean flanks = ABS (leader.x - self->core.x) > ABS (leader.y - self->core.y);
  MgPoint along = { !flanks, flanks };
  int length = 1 + (int) mg_seed_below (&self->seed, LONGEST_SQUAD);
  int n_placed = 0;

  for (int i = 0; i < length && is_post (self, step (leader, along, i), clearance); i++)
    {
      MgPoint pair[] = { step (leader, along, i), mirror (self, step (leader, along, i)) };

      for (guint j = 0; j < G_N_ELEMENTS (pair); j++)
        if (n_placed < most && is_post (self, pair[j], clearance))
          n_placed += put (self, pair[j], MG_CELL_GUARD);
    }

  return n_placed;
}

static int
place_guards (Settlers *self, int wanted)
{
  int clearance = mg_board_recipe_get (self->recipe, MG_BOARD_CLEARANCE);
  MgPoint nearest = self->core;
  int n_placed;

  while (count_posts (self, clearance, &nearest) < wanted && clearance > 1 &&
         !self->recipe->pinned[MG_BOARD_CLEARANCE])
    clearance--;

  n_placed = post_squad (self, nearest, clearance, wanted);
  for (guint i = 0; i < self->floor->len && n_placed < wanted; i++)
    n_placed += post_squad (self, nth_spot (self, i), clearance, wanted - n_placed);

  return n_placed;
}

/* From the far end of the list, which the guards have not picked over. */
static int
place_mines (Settlers *self, int wanted)
{
  int n_placed = 0;

  for (guint i = self->floor->len; i > 0 && n_placed < wanted; i--)
    {
      MgPoint at = nth_spot (self, i - 1);

      if (!put_obstacle (self, at, MG_CELL_MINE))
        continue;

      if (++n_placed < wanted)
        n_placed += put_obstacle (self, mirror (self, at), MG_CELL_MINE);
    }

  return n_placed;
}

static int
count_wires_beside (const Settlers *self, MgPoint at)
{
  int n_wires = 0;

  for (guint i = 0; i < G_N_ELEMENTS (compass); i += 2)
    n_wires += cell_at (self, step (at, compass[i], 1)) == MG_CELL_CIRCUIT;

  return n_wires;
}

/* Runs towards the core with one bend, until something is in the way or it would touch another. */
static int
lay_wire (Settlers *self, MgPoint at, int most)
{
  int n_placed = 0;

  while (n_placed < MIN (most, LONGEST_WIRE))
    {
      if (at.x != self->core.x)
        at.x += at.x < self->core.x ? 1 : -1;
      else
        at.y += at.y < self->core.y ? 1 : -1;

      if (count_wires_beside (self, at) > (n_placed > 0) || !put (self, at, MG_CELL_CIRCUIT))
        break;
      n_placed++;
    }

  return n_placed;
}

/* Wires start at guards. What they cannot use up lies loose. */
static int
place_circuits (Settlers *self, int wanted)
{
  int n_placed = 0;

  for (guint i = 0; i < self->floor->len && n_placed < wanted; i++)
    if (cell_at (self, nth_spot (self, i)) == MG_CELL_GUARD)
      n_placed += lay_wire (self, nth_spot (self, i), wanted - n_placed);

  for (guint i = 0; i < self->floor->len && n_placed < wanted; i++)
    n_placed += put (self, nth_spot (self, i), MG_CELL_CIRCUIT);

  return n_placed;
}

/* An open number is cut to suit a small board, and gives way to the pins as room gets short. */
static int
count_wanted (const Settlers *self, MgBoardNumber number, double leniency)
{
  int n_cells = (int) self->floor->len;
  int wanted = mg_board_recipe_get (self->recipe, number);

  if (number == MG_BOARD_DENSITY)
    wanted = mg_board_recipe_count_guards (self->recipe, n_cells);

  if (self->recipe->pinned[number])
    return wanted;

  if (number == MG_BOARD_DENSITY)
    return MAX (1, (int) (wanted * MIN (1, 2 * (1 - leniency))));

  return (int) (MIN (wanted, n_cells / CELLS_PER_OPEN_PIECE) * MIN (1, 2 * (1 - leniency)));
}

static void
explain_shortage (const Settlers *self, MgBoardNumber number, int room, int wanted, GError **error)
{
  int width = self->grid->width, height = self->grid->height;

  if (number == MG_BOARD_DENSITY)
    g_set_error (error, MG_ERROR, MG_ERROR_NO_COMPLETION,
                 _ ("A board of %d × %d cells has too little room for its guards (%d of %d fit). "
                    "Make it larger, or lower “density”, “clearance” or “shields”."),
                 width, height, room, wanted);
  else
    g_set_error (error, MG_ERROR, MG_ERROR_NO_COMPLETION,
                 _ ("A board of %d × %d cells has too little room for “%s” (%d of %d fit). "
                    "Make it larger, or ask for fewer."),
                 width, height, mg_board_dials[number].name, room, wanted);
}

gboolean
mg_board_populate (MgBoardGrid *grid,
                   const MgBoardRecipe *recipe,
                   double leniency,
                   MgSeed seed,
                   GError **error)
{
  static const struct
  {
    MgBoardNumber number;
    int (*place) (Settlers *self, int wanted);
  } waves[] = {
    { MG_BOARD_SHIELDS, place_shields },
    { MG_BOARD_DENSITY, place_guards },
    { MG_BOARD_MINES, place_mines },
    { MG_BOARD_CIRCUITS, place_circuits },
  };
  g_autoptr (GArray) floor = g_array_sized_new (FALSE, FALSE, sizeof (guint), grid->size);
  Settlers self = { .grid = grid, .recipe = recipe, .floor = floor };

  for (guint i = 0; i < (guint) grid->size; i++)
    if (grid->cells[i] == MG_CELL_FLOOR)
      g_array_append_val (floor, i);

  place_core (&self, leniency);
  mg_seed_shuffle (&seed, &g_array_index (floor, guint, 0), floor->len);

  for (guint i = 0; i < G_N_ELEMENTS (waves); i++)
    {
      MgBoardNumber number = waves[i].number;
      int wanted = count_wanted (&self, number, leniency);
      int fewest = recipe->pinned[number] ? wanted : number == MG_BOARD_DENSITY;
      int n_placed;

      self.seed = mg_seed_derive (seed, mg_board_dials[number].name);
      n_placed = waves[i].place (&self, wanted);
      if (n_placed < fewest)
        {
          explain_shortage (&self, number, n_placed, wanted, error);
          return FALSE;
        }
    }

  return TRUE;
}
