#include "config.h"

#include "app/widgets/mg-parts.h"

#define SWATCH "⬤"

GtkWidget *
mg_caption_new (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "css-classes",
                       (const char *[]){ "caption", css_class, NULL }, NULL);
}

static GtkWidget *
new_row_button (GType type, const char *icon_name, const char *label)
{
  GtkWidget *button = g_object_new (type, "icon-name", icon_name, "tooltip-text", label, "valign",
                                    GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  gtk_widget_add_css_class (button, "row-button");
  mg_widget_set_name (button, label);

  return button;
}

GtkWidget *
mg_row_button_new (const char *icon_name, const char *label)
{
  return new_row_button (GTK_TYPE_BUTTON, icon_name, label);
}

GtkWidget *
mg_row_menu_button_new (const char *icon_name, const char *label)
{
  return new_row_button (GTK_TYPE_MENU_BUTTON, icon_name, label);
}

GtkWidget *
mg_plain_row_new (GtkWidget *child)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", FALSE,
                                 "focusable", FALSE, NULL);

  gtk_widget_add_css_class (row, "plain-row");

  return row;
}

void
mg_widget_set_name (gpointer widget, const char *accessible_name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_name, -1);
}

void
mg_widget_set_css_class (gpointer widget, const char *css_class, gboolean wanted)
{
  if (wanted == gtk_widget_has_css_class (widget, css_class))
    return;

  if (wanted)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

gboolean
mg_widget_holds_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

void
mg_widget_close_popovers (gpointer widget)
{
  GtkWidget *inner;

  if (!mg_widget_holds_focus (widget))
    return;

  inner = gtk_root_get_focus (gtk_widget_get_root (widget));
  for (; inner != NULL && inner != widget; inner = gtk_widget_get_parent (inner))
    if (GTK_IS_POPOVER (inner))
      gtk_popover_popdown (GTK_POPOVER (inner));
}

void
mg_label_show (gpointer label, const char *text)
{
  if (text != NULL && !g_str_equal (text, gtk_label_get_label (label)))
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (label, text != NULL);
}

void
mg_label_set_swatched (GtkLabel *label, const char *text, const char *color)
{
  g_autofree char *markup = NULL;
  GdkRGBA rgba;

  if (color == NULL || !gdk_rgba_parse (&rgba, color))
    {
      mg_label_show (label, text);
      return;
    }

  markup = g_markup_printf_escaped ("<span color='#%02x%02x%02x'>" SWATCH "</span>  %s",
                                    (guint) (rgba.red * 255), (guint) (rgba.green * 255),
                                    (guint) (rgba.blue * 255), text);
  gtk_label_set_markup (label, markup);
}
