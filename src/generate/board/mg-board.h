/* The “board” generator: a small level, made as a skeleton and then populated round a core.
 *
 * Arguments are the a{sv} under "board", with nested generators already rolled. Progress is the
 * puzzle's place along the walkthrough, from 0 to 1, and settles the arguments that are open.
 * The library supplies masks, and may be NULL. Errors do not name the puzzle. */

#pragma once

#include "model/mg-library.h"
#include "model/mg-random.h"

G_BEGIN_DECLS

/* Returns a full reference to {"shape": ..., "rows": [...]} as an a{sv}, and moves the seed on. */
GVariant *mg_board_roll (GVariant *arguments,
                         MgSeed *seed,
                         double progress,
                         const MgLibrary *library,
                         GError **error);

/* Whether an earlier roll is a board that has all that the arguments ask for, and can be kept. */
gboolean mg_board_fits (GVariant *arguments, GVariant *roll, const MgLibrary *library);

G_END_DECLS
