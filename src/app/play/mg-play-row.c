#include "config.h"

#include "app/play/mg-play-row.h"

#include "app/mg-application.h"
#include "app/widgets/mg-parts.h"

struct _MgPlayRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *key, *title, *detail;
  GtkImage *icon;
  GtkWidget *hint_button;

  const char *action;
  guint target;
};

G_DEFINE_FINAL_TYPE (MgPlayRow, mg_play_row, GTK_TYPE_LIST_BOX_ROW)

void
mg_play_row_show (MgPlayRow *self, const MgPlayRowContent *content)
{
  g_autofree char *key = content->key > 0 ? g_strdup_printf ("%u", content->key) : NULL;

  g_return_if_fail (MG_IS_PLAY_ROW (self));

  self->action = content->action;
  self->target = content->target;

  mg_label_show (self->key, key);
  mg_label_show (self->title, content->title);
  mg_label_show (self->detail, content->detail);
  if (g_strcmp0 (gtk_image_get_icon_name (self->icon), content->icon_name) != 0)
    gtk_image_set_from_icon_name (self->icon, content->icon_name);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), content->icon_name != NULL);
  gtk_widget_set_visible (self->hint_button, content->has_hint);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), content->action != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  content->title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  content->detail != NULL ? content->detail : "", -1);
}

void
mg_play_row_run (MgPlayRow *self)
{
  g_return_if_fail (MG_IS_PLAY_ROW (self));

  if (self->action != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), self->action, "u", self->target);
}

static void
hint_clicked_cb (MgPlayRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.hint-for", "u", self->target);
}

static void
mg_play_row_class_init (MgPlayRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/play/mg-play-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPlayRow, key);
  gtk_widget_class_bind_template_child (widget_class, MgPlayRow, title);
  gtk_widget_class_bind_template_child (widget_class, MgPlayRow, detail);
  gtk_widget_class_bind_template_child (widget_class, MgPlayRow, icon);
  gtk_widget_class_bind_template_child (widget_class, MgPlayRow, hint_button);
  gtk_widget_class_bind_template_callback (widget_class, hint_clicked_cb);
}

static void
mg_play_row_init (MgPlayRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mg_play_row_new (void)
{
  return g_object_new (MG_TYPE_PLAY_ROW, NULL);
}
