#include "config.h"

#include "generate/board/mg-board.h"

#include "generate/board/mg-board-steps.h"

/* A large board comes out much the same every time, so it is tried less often. */
#define MOST_ATTEMPTS 40
#define FEWEST_ATTEMPTS 4
#define CELLS_IN_ALL_ATTEMPTS 2000000

static GVariant *
make_roll (const MgBoardGrid *grid, MgBoardShape shape)
{
  GVariantBuilder roll;

  g_variant_builder_init (&roll, G_VARIANT_TYPE_VARDICT);
  g_variant_builder_add (&roll, "{sv}", "shape",
                         g_variant_new_string (mg_board_shape_get_name (shape)));
  g_variant_builder_add (&roll, "{sv}", "rows", mg_board_grid_to_rows (grid));

  return g_variant_ref_sink (g_variant_builder_end (&roll));
}

/* Each step has a chain of its own, so that a change of difficulty leaves the skeleton be. */
static GVariant *
attempt (const MgBoardRecipe *recipe,
         MgBoardShape shape,
         double leniency,
         MgSeed seed,
         GError **error)
{
  g_autoptr (MgBoardGrid) grid =
    mg_board_carve (recipe, shape, leniency, mg_seed_derive (seed, "skeleton"), error);

  if (grid == NULL ||
      !mg_board_populate (grid, recipe, leniency, mg_seed_derive (seed, "population"), error))
    return NULL;

  return make_roll (grid, shape);
}

GVariant *
mg_board_roll (GVariant *arguments,
               MgSeed *seed,
               double progress,
               const MgLibrary *library,
               GError **error)
{
  g_autoptr (MgBoardRecipe) recipe = NULL;
  GVariant *roll = NULL;
  MgBoardShape shape;
  MgSeed chain;
  int n_attempts;

  g_return_val_if_fail (arguments != NULL, NULL);
  g_return_val_if_fail (seed != NULL, NULL);

  recipe = mg_board_recipe_new (arguments, progress, library, error);
  if (recipe == NULL)
    return NULL;

  chain = mg_seed_next (seed);
  shape = mg_seed_below (&chain, 2) == 0 ? MG_BOARD_SHAPE_CAVE : MG_BOARD_SHAPE_MASK;
  if (recipe->shape != MG_BOARD_SHAPE_OPEN)
    shape = recipe->shape;

  n_attempts = CELLS_IN_ALL_ATTEMPTS / mg_board_recipe_get (recipe, MG_BOARD_WIDTH) /
               mg_board_recipe_get (recipe, MG_BOARD_HEIGHT);
  n_attempts = CLAMP (n_attempts, FEWEST_ATTEMPTS, MOST_ATTEMPTS);
  for (int i = 1; i <= n_attempts && roll == NULL; i++)
    roll = attempt (recipe, shape, (double) (i - 1) / (n_attempts - 1), mg_seed_next (&chain),
                    i == n_attempts ? error : NULL);

  return roll;
}

static gboolean
has_pinned_numbers (const MgBoardGrid *grid, const MgBoardRecipe *recipe)
{
  MgBoardCensus census = mg_board_grid_take_census (grid);
  const gboolean holds[MG_BOARD_N_NUMBERS] = {
    grid->width == mg_board_recipe_get (recipe, MG_BOARD_WIDTH),
    grid->height == mg_board_recipe_get (recipe, MG_BOARD_HEIGHT),
    census.guards == mg_board_recipe_count_guards (recipe, census.cells),
    census.clearance >= mg_board_recipe_get (recipe, MG_BOARD_CLEARANCE),
    census.shields == mg_board_recipe_get (recipe, MG_BOARD_SHIELDS),
    census.mines == mg_board_recipe_get (recipe, MG_BOARD_MINES),
    census.circuits == mg_board_recipe_get (recipe, MG_BOARD_CIRCUITS),
  };

  for (MgBoardNumber i = 0; i < MG_BOARD_N_NUMBERS; i++)
    if (recipe->pinned[i] && !holds[i])
      return FALSE;

  return census.cores == 1 && census.guards > 0;
}

static gboolean
has_pinned_shape (GVariant *roll, const MgBoardRecipe *recipe)
{
  const char *shape = NULL;

  g_variant_lookup (roll, "shape", "&s", &shape);
  if (recipe->shape != MG_BOARD_SHAPE_OPEN &&
      g_strcmp0 (shape, mg_board_shape_get_name (recipe->shape)) != 0)
    return FALSE;

  if (!recipe->masks_pinned || recipe->shape != MG_BOARD_SHAPE_MASK)
    return TRUE;

  for (guint i = 0; i < recipe->masks->len; i++)
    {
      g_autoptr (MgBoardGrid) grid = mg_board_grid_new_from_roll (roll);

      if (mg_mask_carve (recipe->masks->pdata[i], grid) == 0)
        return TRUE;
    }

  return FALSE;
}

gboolean
mg_board_fits (GVariant *arguments, GVariant *roll, const MgLibrary *library)
{
  g_autoptr (MgBoardRecipe) recipe = NULL;
  g_autoptr (MgBoardGrid) grid = NULL;

  g_return_val_if_fail (arguments != NULL, FALSE);

  recipe = mg_board_recipe_new (arguments, 0, library, NULL);
  grid = mg_board_grid_new_from_roll (roll);

  return recipe != NULL && grid != NULL && has_pinned_numbers (grid, recipe) &&
         has_pinned_shape (roll, recipe);
}
