#include "config.h"

#include "app/sidebar/mg-panel.h"

#include "app/widgets/mg-context-menu.h"

typedef struct
{
  MgDocument *document;
} MgPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MgPanel, mg_panel, GTK_TYPE_BOX)

enum
{
  PROP_DOCUMENT = 1,
};

MgDocument *
mg_panel_get_document (gpointer self)
{
  g_return_val_if_fail (MG_IS_PANEL (self), NULL);

  return ((MgPanelPrivate *) mg_panel_get_instance_private (self))->document;
}

void
mg_panel_show_menu (gpointer self, GMenuModel *menu, GtkWidget *widget, double x, double y)
{
  graphene_point_t at;

  g_return_if_fail (MG_IS_PANEL (self));

  if (!gtk_widget_compute_point (widget, self, &GRAPHENE_POINT_INIT ((float) x, (float) y), &at))
    return;

  mg_context_menu_show (menu, self, &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 }, widget);
}

void
mg_list_box_resize (GtkListBox *list, guint n_rows, MgRowFunc make_row, gpointer user_data)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, (int) n_rows)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  while (n_rows > 0 && gtk_list_box_get_row_at_index (list, (int) n_rows - 1) == NULL)
    gtk_list_box_append (list, make_row (user_data));
}

static void
mg_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MgPanel *self = MG_PANEL (object);
  MgPanelPrivate *priv = mg_panel_get_instance_private (self);
  MgPanelClass *klass = MG_PANEL_GET_CLASS (self);

  g_return_if_fail (id == PROP_DOCUMENT);

  priv->document = g_value_dup_object (value);
  if (klass->set_up != NULL)
    klass->set_up (self);
  if (klass->changed != NULL)
    mg_document_watch (priv->document, self, klass->watched, klass->changed);
}

static void
mg_panel_finalize (GObject *object)
{
  MgPanelPrivate *priv = mg_panel_get_instance_private (MG_PANEL (object));

  g_clear_object (&priv->document);

  G_OBJECT_CLASS (mg_panel_parent_class)->finalize (object);
}

static void
mg_panel_class_init (MgPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = mg_panel_set_property;
  object_class->finalize = mg_panel_finalize;

  g_object_class_install_property (
    object_class, PROP_DOCUMENT,
    g_param_spec_object ("document", NULL, NULL, MG_TYPE_DOCUMENT,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
mg_panel_init (MgPanel *self)
{
}
