#include "config.h"

#include "app/dialogs/mg-variations-dialog.h"

#include "app/dialogs/mg-variation.h"
#include "app/mg-application.h"
#include "app/mg-theme.h"

#include <glib/gi18n.h>

#define N_VARIATIONS 12
/* More at once would only make the first tile later, and take more memory. */
#define N_WORKERS 2

struct _MgVariationsDialog
{
  AdwWindow parent_instance;

  MgDocument *document;
  GCancellable *round;
  GPtrArray *variations; /* one for each tile */
  guint n_started, n_finished;

  GtkStack *stack;
  GtkFlowBox *tiles;
  GtkSpinner *spinner;
  AdwStatusPage *refusal;
};

G_DEFINE_FINAL_TYPE (MgVariationsDialog, mg_variations_dialog, ADW_TYPE_WINDOW)

static void start_next (MgVariationsDialog *self);

static void
add_tile (MgVariationsDialog *self, MgVariation *variation)
{
  g_autofree char *name = g_strdup_printf (_ ("Variation %u"), self->variations->len + 1);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *tile = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text",
                                  variation->opening, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_PICTURE, "paintable", variation->thumbnail,
                                               "width-request", MG_THUMBNAIL_WIDTH,
                                               "height-request", MG_THUMBNAIL_HEIGHT, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", variation->figures,
                                               "justify", GTK_JUSTIFY_CENTER, "css-classes",
                                               (const char *[]){ "caption", NULL }, NULL));
  gtk_widget_add_css_class (tile, "card");
  gtk_widget_add_css_class (tile, "activatable");
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, variation->figures, -1);

  g_ptr_array_add (self->variations, variation);
  gtk_flow_box_append (self->tiles, tile);
}

static void
show_refusal (MgVariationsDialog *self, const GError *error)
{
  g_autofree char *markup = g_markup_escape_text (error->message, -1);

  adw_status_page_set_description (self->refusal, markup);
  gtk_stack_set_visible_child_name (self->stack, "refusal");
}

static void
on_made (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgVariationsDialog) self = user_data;
  g_autoptr (GError) error = NULL;
  MgVariation *variation = mg_variation_make_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (variation != NULL)
    {
      add_tile (self, variation);
      gtk_stack_set_visible_child_name (self->stack, "tiles");
    }
  else if (self->variations->len == 0)
    show_refusal (self, error);

  self->n_finished++;
  gtk_spinner_set_spinning (self->spinner, self->n_finished < N_VARIATIONS);
  start_next (self);
}

static void
start_next (MgVariationsDialog *self)
{
  if (self->n_started == N_VARIATIONS)
    return;

  self->n_started++;
  mg_variation_make_async (mg_document_get_outline (self->document),
                           mg_document_get_packs (self->document), mg_theme_get_current (),
                           gtk_widget_get_scale_factor (GTK_WIDGET (self)), self->round, on_made,
                           g_object_ref (self));
}

static void
start_round (MgVariationsDialog *self)
{
  GtkFlowBoxChild *tile;

  g_cancellable_cancel (self->round);
  g_clear_object (&self->round);
  self->round = g_cancellable_new ();

  while ((tile = gtk_flow_box_get_child_at_index (self->tiles, 0)) != NULL)
    gtk_flow_box_remove (self->tiles, GTK_WIDGET (tile));
  g_ptr_array_set_size (self->variations, 0);
  self->n_started = self->n_finished = 0;

  gtk_spinner_start (self->spinner);
  for (guint i = 0; i < N_WORKERS; i++)
    start_next (self);
}

static void
take_variation (MgVariationsDialog *self, GtkFlowBoxChild *tile)
{
  const MgVariation *variation = self->variations->pdata[gtk_flow_box_child_get_index (tile)];

  mg_document_commit (self->document, variation->outline, _ ("Take Variation"), NULL);
  gtk_window_close (GTK_WINDOW (self));
}

static void
mg_variations_dialog_unmap (GtkWidget *widget)
{
  g_cancellable_cancel (MG_VARIATIONS_DIALOG (widget)->round);

  GTK_WIDGET_CLASS (mg_variations_dialog_parent_class)->unmap (widget);
}

static void
mg_variations_dialog_finalize (GObject *object)
{
  MgVariationsDialog *self = MG_VARIATIONS_DIALOG (object);

  g_clear_object (&self->document);
  g_clear_object (&self->round);
  g_ptr_array_unref (self->variations);

  G_OBJECT_CLASS (mg_variations_dialog_parent_class)->finalize (object);
}

static void
mg_variations_dialog_class_init (MgVariationsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_variations_dialog_finalize;
  widget_class->unmap = mg_variations_dialog_unmap;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/dialogs/mg-variations-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MgVariationsDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, MgVariationsDialog, tiles);
  gtk_widget_class_bind_template_child (widget_class, MgVariationsDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, MgVariationsDialog, refusal);
  gtk_widget_class_bind_template_callback (widget_class, start_round);
  gtk_widget_class_bind_template_callback (widget_class, take_variation);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mg_variations_dialog_init (MgVariationsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->variations = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_variation_free);
}

GtkWindow *
mg_variations_dialog_new (GtkWindow *parent, MgDocument *document)
{
  MgVariationsDialog *self;

  g_return_val_if_fail (MG_IS_DOCUMENT (document), NULL);

  self = g_object_new (MG_TYPE_VARIATIONS_DIALOG, "transient-for", parent, NULL);
  self->document = g_object_ref (document);
  start_round (self);

  return GTK_WINDOW (self);
}
