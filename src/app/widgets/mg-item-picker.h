/* The popover that chooses the item on a give: those that fit, a row to make a new one, and then
 * the others, dimmed, each with the domain that shuts it out. */

#pragma once

#include "app/mg-document.h"

G_BEGIN_DECLS

/* The path is a give's, or that of a link, which stands for its give. A choice is committed. */
GtkWidget *mg_item_picker_new (MgDocument *document, const char *path);

/* Shows one that points at a rectangle of the parent, and that removes itself once it is closed.
 * A parent with no layout manager must gtk_popover_present() its popovers when it is allocated. */
void mg_item_picker_popup (MgDocument *document,
                           const char *path,
                           GtkWidget *parent,
                           const GdkRectangle *where);

G_END_DECLS
