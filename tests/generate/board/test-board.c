#include "config.h"

#include "formats/mg-packs.h"
#include "generate/board/mg-board-recipe.h"
#include "generate/board/mg-board.h"
#include "support/mg-test.h"

#define N_SEEDS (g_test_thorough () ? 2000 : 30)

static MgLibrary *library;

/* Reads JSON, written with ' for ", the way that an outline's variables are read. */
static GVariant *
dup_arguments (const char *json)
{
  g_autofree char *members =
    g_strdup_printf ("'puzzles': [{'id': 'p', 'vars': {'v': {'board': %s}}}]", json);
  g_autoptr (MgOutline) outline = mg_test_outline (members);
  g_autoptr (GVariant) generator = g_variant_lookup_value (
    mg_record_get (mg_record_nth (outline, "puzzles", 0), "vars"), "v", NULL);

  return g_variant_lookup_value (generator, "board", NULL);
}

static int
flood (MgBoardGrid *grid, int at, const char *walls)
{
  if (strchr (walls, grid->cells[at]) != NULL)
    return 0;

  grid->cells[at] = MG_CELL_VOID;

  return 1 + flood (grid, at - 1, walls) + flood (grid, at + 1, walls) +
         flood (grid, at - grid->stride, walls) + flood (grid, at + grid->stride, walls);
}

static int
count_reached_from_core (GVariant *roll, const char *walls)
{
  g_autoptr (MgBoardGrid) grid = mg_board_grid_new_from_roll (roll);

  return flood (grid, (int) (strchr (grid->cells, MG_CELL_CORE) - grid->cells), walls);
}

/* Every board that a test makes is held to what all boards promise. */
static GVariant *
roll_board (const char *json, MgSeed seed, double progress)
{
  g_autoptr (GVariant) arguments = dup_arguments (json);
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) roll = mg_board_roll (arguments, &seed, progress, library, &error);
  g_autoptr (MgBoardGrid) grid = mg_board_grid_new_from_roll (roll);
  MgBoardCensus census;

  g_assert_no_error (error);
  census = mg_board_grid_take_census (grid);
  g_assert_cmpint (census.cores, ==, 1);
  g_assert_cmpint (census.guards, >, 0);
  g_assert_cmpint (count_reached_from_core (roll, " "), ==, census.cells);
  g_assert_cmpint (count_reached_from_core (roll, " Sm"), ==,
                   census.cells - census.shields - census.mines);
  g_assert_true (mg_board_fits (arguments, roll, library));

  return g_steal_pointer (&roll);
}

static MgBoardGrid *
make_grid (const char *json, MgSeed seed, double progress)
{
  g_autoptr (GVariant) roll = roll_board (json, seed, progress);

  return mg_board_grid_new_from_roll (roll);
}

static MgBoardCensus
take_census (const char *json, MgSeed seed, double progress)
{
  g_autoptr (MgBoardGrid) grid = make_grid (json, seed, progress);

  return mg_board_grid_take_census (grid);
}

static void
test_any_size (void)
{
  for (MgSeed seed = 0; seed < N_SEEDS * 10u; seed++)
    {
      MgSeed dice = seed;
      guint width = 3 + mg_seed_below (&dice, seed % 2 ? 6 : 40);
      guint height = 3 + mg_seed_below (&dice, seed % 3 ? 6 : 40);
      g_autofree char *json = g_strdup_printf ("{'width': %u, 'height': %u}", width, height);
      g_autoptr (MgBoardGrid) grid = make_grid (json, seed, mg_seed_fraction (&dice));

      g_assert_cmpint (grid->width, ==, width);
      g_assert_cmpint (grid->height, ==, height);
    }
}

static void
test_seed (void)
{
  g_autoptr (GVariant) first = roll_board ("{}", 1, 0.5);
  g_autoptr (GVariant) again = roll_board ("{}", 1, 0.5);
  g_autoptr (GVariant) other = roll_board ("{}", 2, 0.5);

  g_assert_true (g_variant_equal (first, again));
  g_assert_false (g_variant_equal (first, other));
}

static void
test_density (void)
{
  for (MgSeed seed = 0; seed < N_SEEDS; seed++)
    {
      MgBoardCensus few = take_census ("{'width': 25, 'height': 21, 'density': 0.05}", seed, 0.5);
      MgBoardCensus many = take_census ("{'width': 25, 'height': 21, 'density': 0.3}", seed, 0.5);

      g_assert_cmpfloat_with_epsilon (few.guards, 0.05 * few.cells, 0.51);
      g_assert_cmpfloat_with_epsilon (many.guards, 0.3 * many.cells, 0.51);
      g_assert_cmpint (take_census ("{'density': 0}", seed, 1).guards, ==, 1);
    }
}

static void
test_clearance (void)
{
  for (MgSeed seed = 0; seed < N_SEEDS; seed++)
    for (int clearance = 1; clearance <= 13; clearance += 4)
      {
        g_autofree char *json = g_strdup_printf ("{'clearance': %d, 'shields': 0}", clearance);

        g_assert_cmpint (take_census (json, seed, 0.5).clearance, ==, clearance);
      }
}

static void
test_shields (void)
{
  for (MgSeed seed = 0; seed < N_SEEDS; seed++)
    for (int shields = 0; shields <= 24; shields += 6)
      {
        g_autofree char *json = g_strdup_printf ("{'shields': %d}", shields);
        g_autoptr (MgBoardGrid) grid = make_grid (json, seed, 1);
        MgPoint core =
          mg_board_grid_point (grid, (int) (strchr (grid->cells, MG_CELL_CORE) - grid->cells));

        g_assert_cmpint (mg_board_grid_take_census (grid).shields, ==, shields);
        for (int i = 0; i < grid->size; i++)
          if (grid->cells[i] == MG_CELL_SHIELD)
            g_assert_cmpint (mg_board_distance (mg_board_grid_point (grid, i), core), <=,
                             3 + shields / 3);
      }
}

static void
test_difficulty_keeps_skeleton (void)
{
  g_autoptr (MgBoardGrid) easy =
    make_grid ("{'density': 0.05, 'clearance': 1, 'shields': 0}", 7, 1);
  g_autoptr (MgBoardGrid) hard = make_grid ("{'density': 0.2, 'clearance': 4, 'shields': 9}", 7, 1);

  for (int i = 0; i < easy->size; i++)
    g_assert_cmpint (easy->cells[i] == MG_CELL_VOID, ==, hard->cells[i] == MG_CELL_VOID);
}

static void
test_progress (void)
{
  for (MgSeed seed = 0; seed < N_SEEDS; seed++)
    {
      MgBoardCensus first = take_census ("{}", seed, 0);
      MgBoardCensus last = take_census ("{}", seed, 1);
      MgBoardCensus pinned = take_census ("{'mines': 5, 'circuits': 11}", seed, 0);

      g_assert_cmpint (first.guards * last.cells, <, last.guards * first.cells);
      g_assert_cmpint (first.clearance, <, last.clearance);
      g_assert_cmpint (first.shields + first.mines + first.circuits, ==, 0);
      g_assert_cmpint (MIN (last.shields, MIN (last.mines, last.circuits)), >, 0);
      g_assert_cmpint (pinned.mines, ==, 5);
      g_assert_cmpint (pinned.circuits, ==, 11);
    }
}

static void
test_masks (void)
{
  for (guint i = 0; i < mg_library_count (library, "masks"); i++)
    {
      const char *name = mg_record_get_id (mg_library_nth (library, "masks", i));
      g_autofree char *json = g_strdup_printf ("{'masks': ['%s']}", name);
      g_autoptr (MgBoardGrid) grid = make_grid (json, i, 0.5);
      int n_cells = mg_board_grid_take_census (grid).cells;

      g_assert_cmpint (n_cells, >=, grid->width * grid->height / 2);
      g_assert_cmpint (n_cells, <, grid->width * grid->height);
      for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
          g_assert_cmpint (mg_board_grid_get (grid, x, y) == MG_CELL_VOID, ==,
                           mg_board_grid_get (grid, grid->width - 1 - x, y) == MG_CELL_VOID);
    }
  g_assert_cmpuint (mg_library_count (library, "masks"), >=, 10);
}

static void
test_islands_and_holes (void)
{
  g_autoptr (MgBoardGrid) grid =
    make_grid ("{'width': 60, 'height': 30, 'masks': ['....#.']}", 1, 0);
  int n_cells = mg_board_grid_take_census (grid).cells;

  for (int y = 0; y < grid->height; y++)
    for (int x = 40; x < grid->width; x++)
      g_assert_cmpint (mg_board_grid_get (grid, x, y), ==, MG_CELL_VOID);

  g_assert_cmpint (n_cells, <, 40 * 30);
  g_assert_cmpint (n_cells, >, 40 * 30 * 9 / 10);
}

static void
test_retry (void)
{
  for (MgSeed seed = 0; seed < N_SEEDS; seed++)
    {
      const char *json = "{'width': 12, 'height': 12, 'masks': [['.#.#', '#.#.'], ['..', '..']]}";

      g_assert_cmpint (take_census (json, seed, 0).cells, >, 12 * 12 / 2);
    }
}

static void
test_fits (void)
{
  static const char *const others[] = {
    "{'shape': 'cave'}", "{'masks': 'diamond'}", "{'width': 16}", "{'density': 0.3}",
    "{'clearance': 4}",  "{'shields': 3}",       "{'mines': 1}",  "{'circuits': 1}",
  };
  g_autoptr (GVariant) roll = roll_board ("{'masks': 'hourglass'}", 1, 0);

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (GVariant) arguments = dup_arguments (others[i]);

      g_assert_false (mg_board_fits (arguments, roll, library));
    }
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "3", "by name" },
    { "{'widht': 9}", "Did you mean “width”?" },
    { "{'width': 2}", "from 3 to 2048" },
    { "{'height': 1e9}", "from 3 to 2048" },
    { "{'shields': 1.5}", "whole number" },
    { "{'density': 'high'}", "from 0 to 1" },
    { "{'shape': 'round'}", "“cave” or “mask”" },
    { "{'masks': ['dimond']}", "Did you mean “diamond”?" },
    { "{'masks': [1]}", "must be names" },
    { "{'masks': ['..', '.']}", "one length" },
    { "{'masks': ['.x']}", "alone" },
    { "{'masks': ['##']}", "no floor" },
    { "{'width': 3, 'height': 3, 'masks': ['###', '#.#', '###']}", "too little of a board" },
    { "{'width': 5, 'height': 5, 'clearance': 5}", "room for its guards (0 of" },
    { "{'density': 1}", "room for its guards" },
    { "{'width': 5, 'height': 5, 'mines': 30}", "room for “mines”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GVariant) arguments = dup_arguments (cases[i][0]);
      g_autoptr (GError) error = NULL;
      MgSeed seed = 1;

      g_assert_null (mg_board_roll (arguments, &seed, 0, library, &error));
      if (strstr (error->message, cases[i][1]) == NULL)
        g_error ("%s: %s", cases[i][0], error->message);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (MgOutline) outline = mg_outline_new (0);
  g_autoptr (GPtrArray) packs = mg_outline_load_packs (outline, NULL);
  g_autoptr (MgLibrary) classic = mg_library_new (outline, packs);

  library = classic;
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/any-size", test_any_size);
  g_test_add_func ("/board/seed", test_seed);
  g_test_add_func ("/board/density", test_density);
  g_test_add_func ("/board/clearance", test_clearance);
  g_test_add_func ("/board/shields", test_shields);
  g_test_add_func ("/board/difficulty-keeps-skeleton", test_difficulty_keeps_skeleton);
  g_test_add_func ("/board/progress", test_progress);
  g_test_add_func ("/board/masks", test_masks);
  g_test_add_func ("/board/islands-and-holes", test_islands_and_holes);
  g_test_add_func ("/board/retry", test_retry);
  g_test_add_func ("/board/fits", test_fits);
  g_test_add_func ("/board/errors", test_errors);

  return g_test_run ();
}
