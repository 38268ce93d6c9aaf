#include "config.h"

#include "app/widgets/mg-summary-row.h"

#include "app/mg-application.h"
#include "app/widgets/mg-parts.h"

typedef struct
{
  GtkBox *line;
  GtkWidget *header;
  GtkLabel *title, *subtitle;
  GtkImage *arrow;
  GtkListBox *rows;

  MgSubject *subject;
  char *key;
} MgSummaryRowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MgSummaryRow, mg_summary_row, GTK_TYPE_LIST_BOX_ROW)

static void
refresh (gpointer self, MgChange what)
{
  const MgRecord *record = mg_subject_get_record (mg_summary_row_get_subject (self));

  if (record != NULL)
    MG_SUMMARY_ROW_GET_CLASS (self)->refresh (self, record);
}

static void
set_unfolded (MgSummaryRow *self, gboolean unfolded)
{
  MgSummaryRowPrivate *priv = mg_summary_row_get_instance_private (self);

  if (unfolded && gtk_list_box_get_row_at_index (priv->rows, 0) == NULL)
    {
      MG_SUMMARY_ROW_GET_CLASS (self)->unfold (self);
      refresh (self, 0);
    }

  gtk_widget_set_visible (GTK_WIDGET (priv->rows), unfolded);
  gtk_image_set_from_icon_name (priv->arrow, unfolded ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (priv->header), GTK_ACCESSIBLE_STATE_EXPANDED,
                               unfolded, -1);
}

static void
on_clicked (MgSummaryRow *self)
{
  MgSummaryRowPrivate *priv = mg_summary_row_get_instance_private (self);

  if (MG_SUMMARY_ROW_GET_CLASS (self)->unfold != NULL)
    set_unfolded (self, !gtk_widget_get_visible (GTK_WIDGET (priv->rows)));
  else
    MG_SUMMARY_ROW_GET_CLASS (self)->follow (self);
}

static gboolean
mg_summary_row_grab_focus (GtkWidget *widget)
{
  MgSummaryRowPrivate *priv = mg_summary_row_get_instance_private (MG_SUMMARY_ROW (widget));

  return gtk_widget_grab_focus (priv->header);
}

static void
mg_summary_row_finalize (GObject *object)
{
  MgSummaryRowPrivate *priv = mg_summary_row_get_instance_private (MG_SUMMARY_ROW (object));

  g_clear_object (&priv->subject);
  g_free (priv->key);

  G_OBJECT_CLASS (mg_summary_row_parent_class)->finalize (object);
}

static void
mg_summary_row_class_init (MgSummaryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_summary_row_finalize;
  widget_class->grab_focus = mg_summary_row_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/widgets/mg-summary-row.ui");
  gtk_widget_class_bind_template_child_private (widget_class, MgSummaryRow, line);
  gtk_widget_class_bind_template_child_private (widget_class, MgSummaryRow, header);
  gtk_widget_class_bind_template_child_private (widget_class, MgSummaryRow, title);
  gtk_widget_class_bind_template_child_private (widget_class, MgSummaryRow, subtitle);
  gtk_widget_class_bind_template_child_private (widget_class, MgSummaryRow, arrow);
  gtk_widget_class_bind_template_child_private (widget_class, MgSummaryRow, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
mg_summary_row_init (MgSummaryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gpointer
mg_summary_row_new (GType type, MgSubject *subject, const char *key)
{
  MgSummaryRow *self;
  MgSummaryRowPrivate *priv;

  g_return_val_if_fail (g_type_is_a (type, MG_TYPE_SUMMARY_ROW) && MG_IS_SUBJECT (subject), NULL);

  self = g_object_new (type, NULL);
  priv = mg_summary_row_get_instance_private (self);
  priv->subject = g_object_ref (subject);
  priv->key = g_strdup (key);
  gtk_widget_set_visible (GTK_WIDGET (priv->arrow),
                          MG_SUMMARY_ROW_GET_CLASS (self)->unfold != NULL);

  mg_document_watch (mg_subject_get_document (subject), self,
                     MG_CHANGE_OUTLINE | MG_CHANGE_ADVENTURE | MG_CHANGE_PACKS, refresh);

  return self;
}

MgSubject *
mg_summary_row_get_subject (gpointer self)
{
  return ((MgSummaryRowPrivate *) mg_summary_row_get_instance_private (self))->subject;
}

MgDocument *
mg_summary_row_get_document (gpointer self)
{
  return mg_subject_get_document (mg_summary_row_get_subject (self));
}

const char *
mg_summary_row_get_key (gpointer self)
{
  return ((MgSummaryRowPrivate *) mg_summary_row_get_instance_private (self))->key;
}

void
mg_summary_row_set_text (gpointer self, const char *title, const char *subtitle)
{
  MgSummaryRowPrivate *priv = mg_summary_row_get_instance_private (self);

  if (!g_str_equal (title, gtk_label_get_text (priv->title)))
    mg_widget_set_name (priv->header, title);
  mg_label_show (priv->title, title);
  mg_label_show (priv->subtitle, subtitle);
}

void
mg_summary_row_add_suffix (gpointer self, GtkWidget *widget)
{
  MgSummaryRowPrivate *priv = mg_summary_row_get_instance_private (self);

  gtk_box_append (priv->line, widget);
}

void
mg_summary_row_add_row (gpointer self, GtkWidget *row)
{
  MgSummaryRowPrivate *priv = mg_summary_row_get_instance_private (self);

  gtk_list_box_append (priv->rows, row);
}

GtkWidget *
mg_summary_row_add_removal (gpointer self, const char *label, GCallback remove)
{
  GtkWidget *button = gtk_button_new_with_label (label);
  GtkWidget *row = mg_plain_row_new (button);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (row, "removal");
  g_signal_connect_swapped (button, "clicked", remove, self);
  mg_summary_row_add_row (self, row);

  return row;
}

void
mg_summary_row_unfold (gpointer self)
{
  g_return_if_fail (MG_IS_SUMMARY_ROW (self));

  if (MG_SUMMARY_ROW_GET_CLASS (self)->unfold != NULL)
    set_unfolded (self, TRUE);
}
