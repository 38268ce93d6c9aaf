/* The two steps in which a board is made. Either may fail, and the board is then made again.
 *
 * Leniency runs from 0 on the first attempt to 1 on the last, and trades looks for room. */

#pragma once

#include "generate/board/mg-board-recipe.h"
#include "model/mg-random.h"

G_BEGIN_DECLS

/* Returns floor that is all in one piece, in a shape that is not open. */
MgBoardGrid *mg_board_carve (const MgBoardRecipe *recipe,
                             MgBoardShape shape,
                             double leniency,
                             MgSeed seed,
                             GError **error);

/* Sets a core on the floor, and all else round it. Shields and mines cut nothing off. */
gboolean mg_board_populate (MgBoardGrid *grid,
                            const MgBoardRecipe *recipe,
                            double leniency,
                            MgSeed seed,
                            GError **error);

G_END_DECLS
