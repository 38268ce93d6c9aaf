/* A board's recipe: its arguments checked, and those that are open settled by the progress. */

#pragma once

#include "generate/board/mg-mask.h"
#include "model/mg-library.h"

G_BEGIN_DECLS

typedef enum
{
  MG_BOARD_WIDTH,
  MG_BOARD_HEIGHT,
  MG_BOARD_DENSITY,
  MG_BOARD_CLEARANCE,
  MG_BOARD_SHIELDS,
  MG_BOARD_MINES,
  MG_BOARD_CIRCUITS,
  MG_BOARD_N_NUMBERS,
} MgBoardNumber;

typedef enum
{
  MG_BOARD_SHAPE_OPEN,
  MG_BOARD_SHAPE_CAVE,
  MG_BOARD_SHAPE_MASK,
} MgBoardShape;

/* What there is to know about one of the numbers. */
typedef struct
{
  const char *name;
  const char *label; /* untranslated */
  gboolean whole;
  double minimum, maximum;
  double usual_maximum; /* where a slider ends */
  double first, last;   /* while it is open: in the first board and the last */
  double onset;         /* the progress at which it starts to rise */
} MgBoardDial;

extern const MgBoardDial mg_board_dials[MG_BOARD_N_NUMBERS];

typedef struct
{
  double numbers[MG_BOARD_N_NUMBERS];
  gboolean pinned[MG_BOARD_N_NUMBERS]; /* one that is open gives way where room is short */
  MgBoardShape shape;
  GPtrArray *masks; /* of MgMask: those asked for, else all of the library's */
  gboolean masks_pinned;
  gboolean masks_drawn; /* one of them was given as rows */
} MgBoardRecipe;

/* The arguments are those of mg_board_roll(). */
MgBoardRecipe *mg_board_recipe_new (GVariant *arguments,
                                    double progress,
                                    const MgLibrary *library,
                                    GError **error);
void mg_board_recipe_free (MgBoardRecipe *self);

/* How many plain guards its density puts on a board of so many cells. */
int mg_board_recipe_count_guards (const MgBoardRecipe *self, int n_cells);

/* The numbers that a finished board came to. */
void mg_board_measure (const MgBoardGrid *grid, double numbers[MG_BOARD_N_NUMBERS]);

/* NULL for the open shape. */
const char *mg_board_shape_get_name (MgBoardShape shape);

static inline int
mg_board_recipe_get (const MgBoardRecipe *self, MgBoardNumber number)
{
  return (int) self->numbers[number];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgBoardRecipe, mg_board_recipe_free)

G_END_DECLS
