/* A GIO module that mends two faults in what newer GTK tells the end-to-end tests over AT-SPI. */

#undef GDK_VERSION_MAX_ALLOWED

#include <gtk/gtk.h>

/* GTK gives a widget's place from its parent's content, and adds these up as if they were from its
 * parent's border. So every padding on the way is lost, and clicks would miss. */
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

/* The items of a menu have no names. */
static gboolean
name_menu_item (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (&values[0]);
  g_autofree char *text = NULL;

  if (!g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    return TRUE;

  g_object_get (widget, "text", &text, NULL);
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);

  return TRUE;
}

void
g_io_module_load (GIOModule *module)
{
  GtkAccessibleInterface *iface =
    g_type_interface_peek (g_type_class_ref (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);

  g_type_module_use (G_TYPE_MODULE (module));
  iface->get_bounds = get_bounds;
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, name_menu_item, NULL,
                              NULL);
}

void
g_io_module_unload (GIOModule *module)
{
}
