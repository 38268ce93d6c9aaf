/* A GIO module that lets the end-to-end tests know where widgets are.
 *
 * Since 4.10, GTK gives a widget's place from its parent's content, and adds these up as if they
 * were from its parent's border. So every padding on the way is lost, and clicks would miss. */

#undef GDK_VERSION_MAX_ALLOWED

#include <gtk/gtk.h>

static gboolean
get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  GtkWidget *parent = GTK_IS_NATIVE (widget) ? widget : gtk_widget_get_parent (widget);
  graphene_rect_t bounds, frame;

  if (parent == NULL || !gtk_widget_compute_bounds (widget, parent, &bounds) ||
      !gtk_widget_compute_bounds (parent, parent, &frame))
    bounds = frame = GRAPHENE_RECT_INIT (0, 0, 0, 0);

  *x = bounds.origin.x - frame.origin.x;
  *y = bounds.origin.y - frame.origin.y;
  *width = bounds.size.width;
  *height = bounds.size.height;

  return TRUE;
}

void
g_io_module_load (GIOModule *module)
{
  GtkAccessibleInterface *iface =
    g_type_interface_peek (g_type_class_ref (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);

  g_type_module_use (G_TYPE_MODULE (module));
  iface->get_bounds = get_bounds;
}

void
g_io_module_unload (GIOModule *module)
{
}
