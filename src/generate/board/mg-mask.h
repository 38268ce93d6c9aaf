/* A mask: rows in which “#” carves a board away and “.” leaves floor, stretched to any size. */

#pragma once

#include "generate/board/mg-board-grid.h"

G_BEGIN_DECLS

typedef struct
{
  int width, height;
  GStrv rows;
} MgMask;

/* The rows end with NULL, and are copied. */
MgMask *mg_mask_new (const char *const *rows, GError **error);
void mg_mask_free (MgMask *self);

/* Whether a text could be a row, and so is not the name of a mask. */
gboolean mg_mask_is_row (const char *text);

/* Turns to void what the mask covers, and returns how many cells that took. */
int mg_mask_carve (const MgMask *self, MgBoardGrid *grid);

G_END_DECLS
