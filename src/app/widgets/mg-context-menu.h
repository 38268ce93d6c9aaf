/* Context menus, and other popovers that are made for one showing. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows a floating popover, which goes when it has closed. `where` is in the parent's coordinates;
 * the keyboard returns to `owner`. */
void mg_popover_show_once (GtkPopover *popover,
                           GtkWidget *parent,
                           const GdkRectangle *where,
                           GtkWidget *owner);

void mg_context_menu_show (GMenuModel *model,
                           GtkWidget *parent,
                           const GdkRectangle *where,
                           GtkWidget *owner);

G_END_DECLS
