#include "config.h"

#include "app/dialogs/mg-generate-dialog.h"

#include "app/mg-application.h"
#include "formats/mg-packs.h"
#include "model/mg-edits.h"

struct _MgGenerateDialog
{
  AdwWindow parent_instance;

  MgOutline *blank;
  GPtrArray *setting_ids; /* for the rows of the list, starting with NULL for any */

  GtkSpinButton *puzzles, *acts, *width;
  AdwComboRow *setting;
  GtkStringList *setting_names;
  GtkSwitch *world;
};

G_DEFINE_FINAL_TYPE (MgGenerateDialog, mg_generate_dialog, ADW_TYPE_WINDOW)

/* A number that was typed counts even if the cursor is still in its field. */
static double
read_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);

  return gtk_spin_button_get_value (button);
}

static MgOutline *
make_outline (MgGenerateDialog *self)
{
  g_autoptr (MgBuilder) builder = mg_outline_edit (self->blank);
  MgRecord *growth = mg_builder_edit (builder, "growth");
  const char *setting = self->setting_ids->pdata[adw_combo_row_get_selected (self->setting)];

  mg_record_set (growth, "puzzles", MG_LAYER_PINNED,
                 g_variant_new_int64 ((gint64) read_number (self->puzzles)));
  mg_record_set (growth, "acts", MG_LAYER_PINNED,
                 g_variant_new_int64 ((gint64) read_number (self->acts)));
  mg_record_set (growth, "width", MG_LAYER_PINNED,
                 g_variant_new_double (read_number (self->width)));

  if (setting != NULL)
    {
      g_autofree char *act = mg_builder_add_act (builder, NULL);

      mg_record_set_text (mg_record_edit (builder, "acts", act), "setting", MG_LAYER_PINNED,
                          setting);
    }
  if (gtk_switch_get_active (self->world))
    mg_builder_edit (builder, "world");

  return mg_builder_seal (builder);
}

static void
generate (MgGenerateDialog *self)
{
  g_autoptr (MgOutline) outline = make_outline (self);

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit_by_name (self, "accepted", outline);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
list_settings (MgGenerateDialog *self)
{
  g_autoptr (GPtrArray) packs = mg_outline_load_packs (self->blank, NULL);
  g_autoptr (MgLibrary) library = mg_library_new (self->blank, packs);

  g_ptr_array_add (self->setting_ids, NULL);
  for (guint i = 0; i < mg_library_count (library, "settings"); i++)
    {
      const MgRecord *setting = mg_library_nth (library, "settings", i);
      const char *name = mg_record_get_text (setting, "name");

      g_ptr_array_add (self->setting_ids, g_strdup (mg_record_get_id (setting)));
      gtk_string_list_append (self->setting_names,
                              name != NULL ? name : mg_record_get_id (setting));
    }
}

static void
mg_generate_dialog_finalize (GObject *object)
{
  MgGenerateDialog *self = MG_GENERATE_DIALOG (object);

  mg_record_unref (self->blank);
  g_ptr_array_unref (self->setting_ids);

  G_OBJECT_CLASS (mg_generate_dialog_parent_class)->finalize (object);
}

static void
mg_generate_dialog_class_init (MgGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_generate_dialog_finalize;

  g_signal_new ("accepted", MG_TYPE_GENERATE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/dialogs/mg-generate-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MgGenerateDialog, puzzles);
  gtk_widget_class_bind_template_child (widget_class, MgGenerateDialog, acts);
  gtk_widget_class_bind_template_child (widget_class, MgGenerateDialog, width);
  gtk_widget_class_bind_template_child (widget_class, MgGenerateDialog, setting);
  gtk_widget_class_bind_template_child (widget_class, MgGenerateDialog, setting_names);
  gtk_widget_class_bind_template_child (widget_class, MgGenerateDialog, world);
  gtk_widget_class_bind_template_callback (widget_class, generate);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
activate_default_from (GtkSpinButton *button)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (button))),
                                  TRUE);
}

static void
mg_generate_dialog_init (MgGenerateDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->blank = mg_outline_new (g_random_int ());
  self->setting_ids = g_ptr_array_new_with_free_func (g_free);
  list_settings (self);

  activate_default_from (self->puzzles);
  activate_default_from (self->acts);
  activate_default_from (self->width);
  gtk_widget_grab_focus (GTK_WIDGET (self->puzzles));
}

GtkWindow *
mg_generate_dialog_new (GtkWindow *parent)
{
  return g_object_new (MG_TYPE_GENERATE_DIALOG, "transient-for", parent, NULL);
}
