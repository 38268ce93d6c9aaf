/* Asks for the size, shape and setting of a new adventure.
 *
 * Signals:
 *   accepted (MgOutline *outline)  an outline with a fresh seed, ready for Fill */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_TYPE_GENERATE_DIALOG (mg_generate_dialog_get_type ())

G_DECLARE_FINAL_TYPE (MgGenerateDialog, mg_generate_dialog, MG, GENERATE_DIALOG, AdwWindow)

GtkWindow *mg_generate_dialog_new (GtkWindow *parent);

G_END_DECLS
