#include "config.h"

#include "generate/board/mg-mask.h"

#include <glib/gi18n.h>

#include "model/mg-limits.h"

/* Where a cell's centre falls along one side of a mask: between two of its cells. */
typedef struct
{
  int before, after;
  gint64 before_share, after_share; /* they add up to twice the board's side */
} Sample;

gboolean
mg_mask_is_row (const char *text)
{
  return text[0] != '\0' && text[strspn (text, "#.")] == '\0';
}

static const char *
find_fault (const char *const *rows)
{
  gboolean has_floor = FALSE;

  for (guint y = 0; rows[y] != NULL; y++)
    {
      if (!mg_mask_is_row (rows[y]))
        return _ ("The rows of a mask are made of “#” and “.” alone");
      if (strlen (rows[y]) != strlen (rows[0]))
        return _ ("The rows of a mask must all be of one length");
      if (y >= MG_MAX_BOARD_SIDE || strlen (rows[y]) > MG_MAX_BOARD_SIDE)
        return _ ("A mask is larger than the largest board");

      has_floor |= strchr (rows[y], MG_CELL_FLOOR) != NULL;
    }

  return has_floor ? NULL : _ ("A mask leaves no floor: “#” is carved away, and “.” is kept");
}

MgMask *
mg_mask_new (const char *const *rows, GError **error)
{
  const char *fault = find_fault (rows);
  MgMask *self;

  if (fault != NULL)
    {
      g_set_error_literal (error, MG_ERROR, MG_ERROR_INVALID, fault);
      return NULL;
    }

  self = g_new (MgMask, 1);
  self->rows = g_strdupv ((char **) rows);
  self->width = (int) strlen (rows[0]);
  self->height = (int) g_strv_length (self->rows);

  return self;
}

void
mg_mask_free (MgMask *self)
{
  g_strfreev (self->rows);
  g_free (self);
}

static Sample
sample_at (int cell, int board_side, int mask_side)
{
  int whole = 2 * board_side;
  int position = CLAMP ((2 * cell + 1) * mask_side - board_side, 0, (mask_side - 1) * whole);
  int before = position / whole;

  return (Sample){ before, MIN (before + 1, mask_side - 1), whole - position % whole,
                   position % whole };
}

static gint64
floor_share (const char *row, const Sample *across)
{
  return (row[across->before] == MG_CELL_FLOOR) * across->before_share +
         (row[across->after] == MG_CELL_FLOOR) * across->after_share;
}

/* Bilinear, so that a slope stays a slope, and in whole numbers, so that symmetry is exact. */
int
mg_mask_carve (const MgMask *self, MgBoardGrid *grid)
{
  g_autofree Sample *columns = g_new (Sample, grid->width);
  gint64 half = (gint64) 2 * grid->width * grid->height;
  int n_carved = 0;

  for (int x = 0; x < grid->width; x++)
    columns[x] = sample_at (x, grid->width, self->width);

  for (int y = 0; y < grid->height; y++)
    {
      Sample down = sample_at (y, grid->height, self->height);
      char *cells = grid->cells + mg_board_grid_index (grid, 0, y);

      for (int x = 0; x < grid->width; x++)
        {
          gint64 share = floor_share (self->rows[down.before], &columns[x]) * down.before_share +
                         floor_share (self->rows[down.after], &columns[x]) * down.after_share;

          if (share < half && cells[x] != MG_CELL_VOID)
            {
              cells[x] = MG_CELL_VOID;
              n_carved++;
            }
        }
    }

  return n_carved;
}
