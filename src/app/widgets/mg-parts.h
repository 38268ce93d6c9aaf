/* Small plain widgets that the forms share, and helpers for them. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Small wrapped text, with one more style class such as "dim-label" or "error". */
GtkWidget *mg_caption_new (const char *text, const char *css_class);
/* A flat icon for the end of a row. The label is its tooltip too. */
GtkWidget *mg_row_button_new (const char *icon_name, const char *label);
GtkWidget *mg_row_menu_button_new (const char *icon_name, const char *label);
/* A row of a list that only holds a widget, and takes no focus itself. */
GtkWidget *mg_plain_row_new (GtkWidget *child);

void mg_widget_set_name (gpointer widget, const char *accessible_name);
void mg_widget_set_css_class (gpointer widget, const char *css_class, gboolean wanted);
gboolean mg_widget_holds_focus (gpointer widget);
/* For a widget that is about to go: a popover that goes while it is open leaves the keyboard dead.
 */
void mg_widget_close_popovers (gpointer widget);

/* Shows plain text, and hides the label if that is NULL. Text that it has costs no layout. */
void mg_label_show (gpointer label, const char *text);
/* Shows plain text after a dot of a CSS colour, unless that is NULL or no colour. */
void mg_label_set_swatched (GtkLabel *label, const char *text, const char *color);

G_END_DECLS
