/* Shows the board that a variable makes, with a slider for each of its numbers.
 *
 * It follows the document by itself, and hides while the variable is no board. What the sliders
 * make is stored as the puzzle's roll, so the board that is shown is the one that is exported. */

#pragma once

#include "app/widgets/mg-subject.h"

G_BEGIN_DECLS

#define MG_TYPE_BOARD_PREVIEW (mg_board_preview_get_type ())

G_DECLARE_FINAL_TYPE (MgBoardPreview, mg_board_preview, MG, BOARD_PREVIEW, GtkBox)

/* The subject is a puzzle, an item or a template. */
GtkWidget *mg_board_preview_new (MgSubject *subject, const char *variable);

G_END_DECLS
