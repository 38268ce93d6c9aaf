#include "config.h"

#include "app/widgets/mg-context-menu.h"

static gboolean
remove_popover (gpointer popover)
{
  if (gtk_widget_get_parent (popover) != NULL)
    gtk_widget_unparent (popover);

  return G_SOURCE_REMOVE;
}

/* An item's action has yet to run, so a menu cannot go at once. Nor can it stay: a closed
 * submenu takes the focus back a moment later, and then no shortcut works. */
static void
closed_cb (GtkWidget *owner, GtkPopover *popover)
{
  gtk_widget_grab_focus (owner);
  g_idle_add_full (G_PRIORITY_DEFAULT, remove_popover, g_object_ref (popover), g_object_unref);
}

void
mg_popover_show_once (GtkPopover *popover,
                      GtkWidget *parent,
                      const GdkRectangle *where,
                      GtkWidget *owner)
{
  g_return_if_fail (GTK_IS_POPOVER (popover));
  g_return_if_fail (GTK_IS_WIDGET (parent) && GTK_IS_WIDGET (owner));

  gtk_widget_set_parent (GTK_WIDGET (popover), parent);
  g_signal_connect_object (popover, "closed", G_CALLBACK (closed_cb), owner, G_CONNECT_SWAPPED);
  gtk_popover_set_pointing_to (popover, where);
  gtk_popover_popup (popover);
}

void
mg_context_menu_show (GMenuModel *model,
                      GtkWidget *parent,
                      const GdkRectangle *where,
                      GtkWidget *owner)
{
  GtkWidget *menu;

  g_return_if_fail (G_IS_MENU_MODEL (model));

  menu = gtk_popover_menu_new_from_model (model);
  gtk_widget_set_halign (menu, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (menu), FALSE);
  mg_popover_show_once (GTK_POPOVER (menu), parent, where, owner);
}
