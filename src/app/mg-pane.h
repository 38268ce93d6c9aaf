/* A place in the window for a page or a panel, which is not built until it is first shown. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_TYPE_PANE (mg_pane_get_type ())

G_DECLARE_FINAL_TYPE (MgPane, mg_pane, MG, PANE, AdwBin)

/* The type is that of a widget with a "document" property. The pane holds on to the document. */
void mg_pane_set_content (MgPane *self, GType type, gpointer document);

/* Gives the keyboard to its content. */
void mg_pane_focus (MgPane *self);

G_END_DECLS
