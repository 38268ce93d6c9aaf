/* The cells of a board, inside a frame of void so that each has eight neighbours. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

/* As they are written in a board's rows. */
typedef enum
{
  MG_CELL_VOID = ' ',
  MG_CELL_FLOOR = '.',
  MG_CELL_CORE = 'C',
  MG_CELL_GUARD = 'g',
  MG_CELL_SHIELD = 'S',
  MG_CELL_MINE = 'm',
  MG_CELL_CIRCUIT = 'c',
} MgCell;

typedef struct
{
  int width, height;
  int stride; /* from a cell to the one below it */
  int size;   /* of the cells, with the frame */
  char *cells;
} MgBoardGrid;

typedef struct
{
  int cells; /* all but the void */
  int cores, guards, shields, mines, circuits;
  int clearance; /* of the guard that is nearest to the core */
} MgBoardCensus;

/* All void. */
MgBoardGrid *mg_board_grid_new (int width, int height);
/* NULL if the value, which may be NULL, is not a board. */
MgBoardGrid *mg_board_grid_new_from_roll (GVariant *roll);
void mg_board_grid_free (MgBoardGrid *self);

/* Returns a floating av of strings. */
GVariant *mg_board_grid_to_rows (const MgBoardGrid *self);
MgBoardCensus mg_board_grid_take_census (const MgBoardGrid *self);

static inline int
mg_board_grid_index (const MgBoardGrid *self, int x, int y)
{
  return (y + 1) * self->stride + x + 1;
}

static inline MgPoint
mg_board_grid_point (const MgBoardGrid *self, int index)
{
  return (MgPoint){ index % self->stride - 1, index / self->stride - 1 };
}

/* Void off the board. */
static inline MgCell
mg_board_grid_get (const MgBoardGrid *self, int x, int y)
{
  if (x < 0 || y < 0 || x >= self->width || y >= self->height)
    return MG_CELL_VOID;

  return (MgCell) self->cells[mg_board_grid_index (self, x, y)];
}

/* In a king's moves. No other measure is shorter, so a clearance holds however a game counts. */
static inline int
mg_board_distance (MgPoint a, MgPoint b)
{
  return MAX (ABS (a.x - b.x), ABS (a.y - b.y));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgBoardGrid, mg_board_grid_free)

G_END_DECLS
