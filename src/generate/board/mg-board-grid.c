#include "config.h"

#include "generate/board/mg-board-grid.h"

#include "model/mg-limits.h"

#define ALL_CELLS " .CgSmc"

MgBoardGrid *
mg_board_grid_new (int width, int height)
{
  MgBoardGrid *self;

  g_return_val_if_fail (width > 0 && width <= MG_MAX_BOARD_SIDE, NULL);
  g_return_val_if_fail (height > 0 && height <= MG_MAX_BOARD_SIDE, NULL);

  self = g_new (MgBoardGrid, 1);
  self->width = width;
  self->height = height;
  self->stride = width + 2;
  self->size = self->stride * (height + 2);
  self->cells = g_strnfill (self->size, MG_CELL_VOID);

  return self;
}

void
mg_board_grid_free (MgBoardGrid *self)
{
  g_free (self->cells);
  g_free (self);
}

MgBoardGrid *
mg_board_grid_new_from_roll (GVariant *roll)
{
  g_autoptr (MgBoardGrid) self = NULL;
  g_autoptr (GVariant) rows = NULL;
  gsize height;

  if (roll == NULL || !g_variant_is_of_type (roll, G_VARIANT_TYPE_VARDICT))
    return NULL;

  rows = g_variant_lookup_value (roll, "rows", G_VARIANT_TYPE ("av"));
  height = rows != NULL ? g_variant_n_children (rows) : 0;
  if (height > MG_MAX_BOARD_SIDE)
    return NULL;

  for (gsize y = 0; y < height; y++)
    {
      g_autoptr (GVariant) row = NULL;
      const char *text;
      gsize width;

      g_variant_get_child (rows, y, "v", &row);
      if (!g_variant_is_of_type (row, G_VARIANT_TYPE_STRING))
        return NULL;

      text = g_variant_get_string (row, &width);
      if (width == 0 || width > MG_MAX_BOARD_SIDE || strspn (text, ALL_CELLS) != width)
        return NULL;

      if (self == NULL)
        self = mg_board_grid_new ((int) width, (int) height);
      if ((int) width != self->width)
        return NULL;

      memcpy (self->cells + mg_board_grid_index (self, 0, (int) y), text, width);
    }

  return g_steal_pointer (&self);
}

GVariant *
mg_board_grid_to_rows (const MgBoardGrid *self)
{
  GVariantBuilder rows;

  g_variant_builder_init (&rows, G_VARIANT_TYPE ("av"));
  for (int y = 0; y < self->height; y++)
    {
      char *row = g_strndup (self->cells + mg_board_grid_index (self, 0, y), self->width);

      g_variant_builder_add (&rows, "v", g_variant_new_take_string (row));
    }

  return g_variant_builder_end (&rows);
}

MgBoardCensus
mg_board_grid_take_census (const MgBoardGrid *self)
{
  const char *core = strchr (self->cells, MG_CELL_CORE);
  MgPoint centre = mg_board_grid_point (self, core != NULL ? (int) (core - self->cells) : 0);
  int tally[G_MAXUINT8 + 1] = { 0 };
  int clearance = G_MAXINT;

  for (int i = 0; i < self->size; i++)
    {
      tally[(guchar) self->cells[i]]++;
      if (self->cells[i] == MG_CELL_GUARD)
        clearance = MIN (clearance, mg_board_distance (mg_board_grid_point (self, i), centre));
    }

  return (MgBoardCensus){
    .cells = self->size - tally[MG_CELL_VOID],
    .cores = tally[MG_CELL_CORE],
    .guards = tally[MG_CELL_GUARD],
    .shields = tally[MG_CELL_SHIELD],
    .mines = tally[MG_CELL_MINE],
    .circuits = tally[MG_CELL_CIRCUIT],
    .clearance = clearance,
  };
}
