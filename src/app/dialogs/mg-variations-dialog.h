/* A dozen completions of a document's outline side by side; a click commits one. */

#pragma once

#include "app/mg-document.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_TYPE_VARIATIONS_DIALOG (mg_variations_dialog_get_type ())

G_DECLARE_FINAL_TYPE (MgVariationsDialog, mg_variations_dialog, MG, VARIATIONS_DIALOG, AdwWindow)

GtkWindow *mg_variations_dialog_new (GtkWindow *parent, MgDocument *document);

G_END_DECLS
