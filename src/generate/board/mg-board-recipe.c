#include "config.h"

#include "generate/board/mg-board-recipe.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/mg-limits.h"
#include "model/mg-text.h"

#define MIN_SIDE 3
/* A lone mask at least this large is a drawing of the board itself, cell for cell. */
#define MIN_DRAWN_SIDE 7
/* The cells of the rectangle that each shield, mine and circuit needs to be placed with ease. */
#define CELLS_PER_PIECE 6

/* clang-format off */
const MgBoardDial mg_board_dials[MG_BOARD_N_NUMBERS] = {
  { "width",     N_("Width"),     TRUE,  MIN_SIDE, MG_MAX_BOARD_SIDE, 41,  13,   23,   0 },
  { "height",    N_("Height"),    TRUE,  MIN_SIDE, MG_MAX_BOARD_SIDE, 41,  11,   17,   0 },
  { "density",   N_("Density"),   FALSE, 0,        1,                 0.5, 0.06, 0.18, 0 },
  { "clearance", N_("Clearance"), TRUE,  0,        MG_MAX_BOARD_SIDE, 12,  2,    5,    0 },
  { "shields",   N_("Shields"),   TRUE,  0,        MG_MAX_COUNT,      40,  0,    16,   0.1 },
  { "mines",     N_("Mines"),     TRUE,  0,        MG_MAX_COUNT,      30,  0,    8,    0.35 },
  { "circuits",  N_("Circuits"),  TRUE,  0,        MG_MAX_COUNT,      40,  0,    16,   0.55 },
};
/* clang-format on */

const char *
mg_board_shape_get_name (MgBoardShape shape)
{
  static const char *const names[] = { NULL, "cave", "mask" };

  return names[shape];
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, MG_ERROR, MG_ERROR_INVALID, message);

  return FALSE;
}

static const char *
text_of (GVariant *value)
{
  return g_variant_is_of_type (value, G_VARIANT_TYPE_STRING) ? g_variant_get_string (value, NULL)
                                                             : NULL;
}

static gboolean
read_number (MgBoardRecipe *self, MgBoardNumber which, GVariant *value, GError **error)
{
  const MgBoardDial *dial = &mg_board_dials[which];
  double number = -1;

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_INT64))
    number = (double) g_variant_get_int64 (value);
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_DOUBLE))
    number = g_variant_get_double (value);

  self->numbers[which] = number;
  self->pinned[which] = TRUE;
  if (number >= dial->minimum && number <= dial->maximum &&
      (!dial->whole || number == floor (number)))
    return TRUE;

  g_set_error (error, MG_ERROR, MG_ERROR_INVALID,
               dial->whole ? _ ("The “%s” of a board must be a whole number from %d to %d")
                           : _ ("The “%s” of a board must be a number from %d to %d"),
               dial->name, (int) dial->minimum, (int) dial->maximum);

  return FALSE;
}

static gboolean
read_shape (MgBoardRecipe *self, GVariant *value, GError **error)
{
  for (self->shape = MG_BOARD_SHAPE_CAVE; self->shape <= MG_BOARD_SHAPE_MASK; self->shape++)
    if (g_strcmp0 (text_of (value), mg_board_shape_get_name (self->shape)) == 0)
      return TRUE;

  return refuse (error, _ ("The “shape” of a board must be “cave” or “mask”"));
}

static gboolean
add_mask (MgBoardRecipe *self, const char *const *rows, GError **error)
{
  MgMask *mask = mg_mask_new (rows, error);

  if (mask != NULL)
    g_ptr_array_add (self->masks, mask);

  return mask != NULL;
}

static gboolean
add_library_mask (MgBoardRecipe *self, const MgRecord *entry, GError **error)
{
  g_autofree const char **rows = mg_record_get_strings (entry, "rows");

  if (add_mask (self, rows, error))
    return TRUE;

  g_prefix_error (error, _ ("Mask “%s”: "), mg_record_get_id (entry));

  return FALSE;
}

static gboolean
add_named_mask (MgBoardRecipe *self, const char *name, const MgLibrary *library, GError **error)
{
  const MgRecord *entry = library != NULL ? mg_library_find (library, "masks", name) : NULL;
  guint n_masks = library != NULL ? mg_library_count (library, "masks") : 0;
  g_autofree const char **names = NULL;
  const char *nearest;

  if (entry != NULL)
    return add_library_mask (self, entry, error);

  names = g_new0 (const char *, n_masks + 1);
  for (guint i = 0; i < n_masks; i++)
    names[i] = mg_record_get_id (mg_library_nth (library, "masks", i));

  nearest = mg_text_find_nearest (name, names);
  if (nearest != NULL)
    g_set_error (error, MG_ERROR, MG_ERROR_INVALID,
                 _ ("No pack has a mask “%s”. Did you mean “%s”?"), name, nearest);
  else
    g_set_error (error, MG_ERROR, MG_ERROR_INVALID, _ ("No pack has a mask “%s”"), name);

  return FALSE;
}

/* NULL unless the value is a list of texts, the first of which is a row of a mask. */
static GStrv
dup_rows (GVariant *value)
{
  g_autoptr (GStrvBuilder) rows = g_strv_builder_new ();

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE ("av")) || g_variant_n_children (value) == 0)
    return NULL;

  for (gsize i = 0; i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) row = NULL;

      g_variant_get_child (value, i, "v", &row);
      if (text_of (row) == NULL || (i == 0 && strpbrk (text_of (row), "#.") == NULL))
        return NULL;

      g_strv_builder_add (rows, text_of (row));
    }

  return g_strv_builder_end (rows);
}

/* A name, the rows of one mask, or a list of either. */
static gboolean
read_masks (MgBoardRecipe *self, GVariant *value, const MgLibrary *library, GError **error)
{
  g_auto (GStrv) rows = dup_rows (value);

  self->masks_drawn |= rows != NULL;
  if (rows != NULL)
    return add_mask (self, (const char *const *) rows, error);

  if (text_of (value) != NULL)
    return add_named_mask (self, text_of (value), library, error);

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE ("av")))
    return refuse (error, _ ("The “masks” of a board must be names, or rows of “#” and “.”"));

  for (gsize i = 0; i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) mask = NULL;

      g_variant_get_child (value, i, "v", &mask);
      if (!read_masks (self, mask, library, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_argument (MgBoardRecipe *self,
               const char *name,
               GVariant *value,
               const MgLibrary *library,
               GError **error)
{
  const char *names[MG_BOARD_N_NUMBERS + 3] = { "shape", "masks" };
  const char *nearest;

  if (g_str_equal (name, "shape"))
    return read_shape (self, value, error);
  if (g_str_equal (name, "masks"))
    return read_masks (self, value, library, error);

  for (MgBoardNumber i = 0; i < MG_BOARD_N_NUMBERS; i++)
    {
      names[i + 2] = mg_board_dials[i].name;
      if (g_str_equal (name, mg_board_dials[i].name))
        return read_number (self, i, value, error);
    }

  nearest = mg_text_find_nearest (name, names);
  if (nearest != NULL)
    g_set_error (error, MG_ERROR, MG_ERROR_INVALID, _ ("A board takes no “%s”. Did you mean “%s”?"),
                 name, nearest);
  else
    g_set_error (error, MG_ERROR, MG_ERROR_INVALID, _ ("A board takes no “%s”"), name);

  return FALSE;
}

static void
settle_numbers (MgBoardRecipe *self, double progress)
{
  for (MgBoardNumber i = 0; i < MG_BOARD_N_NUMBERS; i++)
    {
      const MgBoardDial *dial = &mg_board_dials[i];
      double rise = CLAMP ((progress - dial->onset) / (1 - dial->onset), 0, 1);
      double number = dial->first + (dial->last - dial->first) * rise;

      if (!self->pinned[i])
        self->numbers[i] = dial->whole ? round (number) : round (number * 100) / 100;
    }
}

/* An open side grows to hold what is pinned, and is odd so that the board has a middle. */
static void
settle_side (MgBoardRecipe *self, MgBoardNumber side, MgBoardNumber other)
{
  double length = self->numbers[side];
  double area = 0;

  if (self->pinned[side])
    return;

  for (MgBoardNumber i = MG_BOARD_SHIELDS; i <= MG_BOARD_CIRCUITS; i++)
    if (self->pinned[i])
      area += self->numbers[i] * CELLS_PER_PIECE;

  length = MAX (length, self->pinned[other] ? area / self->numbers[other] : sqrt (area));
  if (self->pinned[MG_BOARD_CLEARANCE])
    length = MAX (length, 2 * self->numbers[MG_BOARD_CLEARANCE] + MIN_SIDE);

  self->numbers[side] = MIN ((int) length | 1, MG_MAX_BOARD_SIDE);
}

static void
settle_size (MgBoardRecipe *self)
{
  const MgMask *lone = self->masks->len == 1 && self->masks_drawn ? self->masks->pdata[0] : NULL;

  if (lone != NULL && MIN (lone->width, lone->height) >= MIN_DRAWN_SIDE &&
      !self->pinned[MG_BOARD_WIDTH] && !self->pinned[MG_BOARD_HEIGHT])
    {
      self->numbers[MG_BOARD_WIDTH] = lone->width;
      self->numbers[MG_BOARD_HEIGHT] = lone->height;
      return;
    }

  settle_side (self, MG_BOARD_WIDTH, MG_BOARD_HEIGHT);
  settle_side (self, MG_BOARD_HEIGHT, MG_BOARD_WIDTH);
}

static gboolean
settle_masks (MgBoardRecipe *self, const MgLibrary *library, GError **error)
{
  self->masks_pinned = self->masks->len > 0;
  if (self->masks_pinned && self->shape == MG_BOARD_SHAPE_OPEN)
    self->shape = MG_BOARD_SHAPE_MASK;

  if (self->masks_pinned || self->shape == MG_BOARD_SHAPE_CAVE || library == NULL)
    return TRUE;

  for (guint i = 0; i < mg_library_count (library, "masks"); i++)
    if (!add_library_mask (self, mg_library_nth (library, "masks", i), error))
      return FALSE;

  return TRUE;
}

MgBoardRecipe *
mg_board_recipe_new (GVariant *arguments, double progress, const MgLibrary *library, GError **error)
{
  g_autoptr (MgBoardRecipe) self = NULL;

  g_return_val_if_fail (arguments != NULL, NULL);

  if (!g_variant_is_of_type (arguments, G_VARIANT_TYPE_VARDICT))
    {
      refuse (error, _ ("A board takes its arguments by name, as in {\"width\": 15}"));
      return NULL;
    }

  self = g_new0 (MgBoardRecipe, 1);
  self->masks = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_mask_free);
  for (gsize i = 0; i < g_variant_n_children (arguments); i++)
    {
      g_autoptr (GVariant) value = NULL;
      g_autofree char *name = NULL;

      g_variant_get_child (arguments, i, "{sv}", &name, &value);
      if (!g_variant_is_of_type (value, G_VARIANT_TYPE_MAYBE) &&
          !read_argument (self, name, value, library, error))
        return NULL;
    }

  if (!settle_masks (self, library, error))
    return NULL;

  settle_numbers (self, progress);
  settle_size (self);

  return g_steal_pointer (&self);
}

void
mg_board_recipe_free (MgBoardRecipe *self)
{
  g_ptr_array_unref (self->masks);
  g_free (self);
}

int
mg_board_recipe_count_guards (const MgBoardRecipe *self, int n_cells)
{
  return MAX (1, (int) round (self->numbers[MG_BOARD_DENSITY] * n_cells));
}

void
mg_board_measure (const MgBoardGrid *grid, double numbers[MG_BOARD_N_NUMBERS])
{
  MgBoardCensus census = mg_board_grid_take_census (grid);

  numbers[MG_BOARD_WIDTH] = grid->width;
  numbers[MG_BOARD_HEIGHT] = grid->height;
  numbers[MG_BOARD_DENSITY] = (double) census.guards / MAX (census.cells, 1);
  numbers[MG_BOARD_CLEARANCE] = census.guards > 0 ? census.clearance : 0;
  numbers[MG_BOARD_SHIELDS] = census.shields;
  numbers[MG_BOARD_MINES] = census.mines;
  numbers[MG_BOARD_CIRCUITS] = census.circuits;
}
