#include "config.h"

#include "app/dialogs/mg-export-dialog.h"

#include "app/mg-application.h"
#include "pipeline/mg-export.h"

#include <glib/gi18n.h>

#define SUMMARY_CHARACTERS 30

struct _MgExportDialog
{
  AdwWindow parent_instance;

  GtkFlowBox *formats;
  GtkCheckButton *complete;
};

G_DEFINE_FINAL_TYPE (MgExportDialog, mg_export_dialog, ADW_TYPE_WINDOW)

static void
choose_format (MgExportDialog *self, GtkFlowBoxChild *tile)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit_by_name (self, "accepted",
                         mg_export_format_nth (gtk_flow_box_child_get_index (tile)),
                         !gtk_check_button_get_active (self->complete));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
add_format (MgExportDialog *self, const MgExportFormat *format)
{
  g_autofree char *extension = g_strconcat (".", format->suffix, NULL);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 2, NULL);
  GtkWidget *tile = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", grid, "css-classes",
                                  (const char *[]){ "card", "activatable", NULL }, NULL);

  gtk_grid_attach (GTK_GRID (grid),
                   g_object_new (GTK_TYPE_LABEL, "label", _ (format->label), "xalign", 0.0,
                                 "hexpand", TRUE, "wrap", TRUE, "css-classes",
                                 (const char *[]){ "heading", NULL }, NULL),
                   0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid),
                   g_object_new (GTK_TYPE_LABEL, "label", extension, "css-classes",
                                 (const char *[]){ "caption", "dim-label", NULL }, NULL),
                   1, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid),
                   g_object_new (GTK_TYPE_LABEL, "label", _ (format->summary), "xalign", 0.0,
                                 "wrap", TRUE, "max-width-chars", SUMMARY_CHARACTERS, "css-classes",
                                 (const char *[]){ "caption", NULL }, NULL),
                   0, 1, 2, 1);

  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (format->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (format->summary), -1);
  gtk_flow_box_append (self->formats, tile);
}

static void
mg_export_dialog_class_init (MgExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("accepted", MG_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/dialogs/mg-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MgExportDialog, formats);
  gtk_widget_class_bind_template_child (widget_class, MgExportDialog, complete);
  gtk_widget_class_bind_template_callback (widget_class, choose_format);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mg_export_dialog_init (MgExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; mg_export_format_nth (i) != NULL; i++)
    add_format (self, mg_export_format_nth (i));
  gtk_window_set_focus (GTK_WINDOW (self),
                        GTK_WIDGET (gtk_flow_box_get_child_at_index (self->formats, 0)));
}

GtkWindow *
mg_export_dialog_new (GtkWindow *parent, gboolean draft)
{
  MgExportDialog *self = g_object_new (MG_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);

  gtk_check_button_set_active (self->complete, !draft);

  return GTK_WINDOW (self);
}
