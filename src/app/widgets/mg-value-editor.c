/* The editor's first line: a constant, and the menu of forms. */

#include "config.h"

#include "app/widgets/mg-value-editor-private.h"

#include <glib/gi18n.h>

#include "app/mg-application.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-picker.h"
#include "app/widgets/mg-value-text.h"
#include "generate/mg-roller.h"

G_DEFINE_FINAL_TYPE (MgValueEditor, mg_value_editor, GTK_TYPE_BOX)

static guint edited_signal;

gboolean
mg_value_editor_complain (MgValueEditor *self, const char *message)
{
  mg_label_show (self->complaint, message);

  return message == NULL;
}

gboolean
mg_value_editor_read (MgValueEditor *self, GVariant **value)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));

  *value = NULL;
  if (self->form > MG_FORM_BOOLEAN && self->form != MG_FORM_NULL)
    return mg_value_editor_read_parts (self, value);

  if (self->form == MG_FORM_NULL)
    *value = mg_value_convert (NULL, MG_FORM_NULL);
  else if (self->form == MG_FORM_BOOLEAN)
    *value = g_variant_ref_sink (g_variant_new_boolean (gtk_switch_get_active (self->toggle)));
  else if (self->optional && *text == '\0')
    return mg_value_editor_complain (self, NULL);
  else if (self->form == MG_FORM_TEXT)
    *value = g_variant_ref_sink (g_variant_new_string (text));
  else
    *value = mg_number_from_text (text);

  return mg_value_editor_complain (self, *value == NULL ? _ ("Enter a number") : NULL);
}

void
mg_value_editor_changed (MgValueEditor *self)
{
  g_autoptr (GVariant) value = NULL;
  g_autoptr (GError) error = NULL;

  for (; self->outer != NULL && !self->building; self = self->outer)
    continue;

  if (self->building || !mg_value_editor_read (self, &value))
    return;

  if (!mg_variable_validate (value, &error))
    {
      mg_value_editor_complain (self, error->message);
      return;
    }

  g_clear_pointer (&self->value, g_variant_unref);
  self->value = g_variant_ref (value);
  g_signal_emit (self, edited_signal, 0, value);
}

void
mg_value_editor_clear_body (MgValueEditor *self)
{
  GtkWidget *child;

  g_ptr_array_set_size (self->parts, 0);
  self->lines = NULL;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->body))) != NULL)
    gtk_box_remove (self->body, child);
}

void
mg_value_editor_build (MgValueEditor *self, GVariant *value, MgValueForm form)
{
  gboolean is_typed = form == MG_FORM_TEXT || form == MG_FORM_NUMBER;
  gboolean has_parts = form > MG_FORM_BOOLEAN && form != MG_FORM_NULL;
  g_autofree char *text = mg_value_to_text (is_typed ? value : NULL);

  self->building = TRUE;
  self->form = form;
  mg_value_editor_clear_body (self);
  mg_value_editor_complain (self, NULL);

  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  gtk_entry_set_placeholder_text (self->entry, self->optional ? _ ("Automatic")
                                                              : mg_value_form_get_label (form));
  gtk_switch_set_active (self->toggle, form == MG_FORM_BOOLEAN && g_variant_get_boolean (value));
  gtk_widget_set_visible (GTK_WIDGET (self->entry), is_typed);
  gtk_widget_set_visible (GTK_WIDGET (self->toggle), form == MG_FORM_BOOLEAN);
  gtk_widget_set_visible (GTK_WIDGET (self->body), has_parts);

  mg_label_show (gtk_menu_button_get_child (self->form_button),
                 form > MG_FORM_BOOLEAN || self->outer == NULL ? mg_value_form_get_label (form)
                                                               : NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->form_button), form > MG_FORM_BOOLEAN);

  if (has_parts)
    mg_value_editor_build_parts (self, value);
  self->building = FALSE;
}

static void
on_form_picked (MgValueEditor *self, const char *id)
{
  MgValueForm form = (MgValueForm) g_ascii_strtoull (id, NULL, 10);
  g_autoptr (GVariant) old = NULL;
  g_autoptr (GVariant) value = NULL;

  mg_value_editor_read (self, &old);
  value = mg_value_convert (old, form);
  mg_value_editor_build (self, value, form);
  mg_value_editor_changed (self);
}

static GtkWidget *
make_form_picker (gpointer data)
{
  MgValueEditor *self = data;
  g_autofree char *current = g_strdup_printf ("%d", self->form);
  GPtrArray *offers = mg_offers_new ();
  GtkWidget *picker;

  for (MgValueForm form = MG_FORM_TEXT; form <= MG_FORM_OTHER; form++)
    {
      g_autofree char *id = g_strdup_printf ("%d", form);

      g_ptr_array_add (offers, mg_offer_new (id, mg_value_form_get_label (form), NULL));
    }

  picker = mg_picker_new (offers, current);
  g_signal_connect_object (picker, "picked", G_CALLBACK (on_form_picked), self, G_CONNECT_SWAPPED);

  return picker;
}

static gboolean
mg_value_editor_grab_focus (GtkWidget *widget)
{
  MgValueEditor *self = MG_VALUE_EDITOR (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->entry))
                                  ? GTK_WIDGET (self->entry)
                                  : GTK_WIDGET (self->form_button));
}

static void
mg_value_editor_finalize (GObject *object)
{
  MgValueEditor *self = MG_VALUE_EDITOR (object);

  g_ptr_array_unref (self->parts);
  g_clear_pointer (&self->value, g_variant_unref);
  g_free (self->name);
  g_free (self->key);

  G_OBJECT_CLASS (mg_value_editor_parent_class)->finalize (object);
}

static void
mg_value_editor_class_init (MgValueEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_value_editor_finalize;
  widget_class->grab_focus = mg_value_editor_grab_focus;

  edited_signal = g_signal_new ("edited", MG_TYPE_VALUE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_VARIANT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/widgets/mg-value-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MgValueEditor, line);
  gtk_widget_class_bind_template_child (widget_class, MgValueEditor, body);
  gtk_widget_class_bind_template_child (widget_class, MgValueEditor, label);
  gtk_widget_class_bind_template_child (widget_class, MgValueEditor, complaint);
  gtk_widget_class_bind_template_child (widget_class, MgValueEditor, entry);
  gtk_widget_class_bind_template_child (widget_class, MgValueEditor, toggle);
  gtk_widget_class_bind_template_child (widget_class, MgValueEditor, form_button);
  gtk_widget_class_bind_template_callback (widget_class, mg_value_editor_changed);
}

static void
mg_value_editor_init (MgValueEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->parts = g_ptr_array_new ();
  mg_menu_button_set_popover_func (self->form_button, make_form_picker, self);
}

MgValueEditor *
mg_value_editor_new (const char *name)
{
  MgValueEditor *self = g_object_new (MG_TYPE_VALUE_EDITOR, NULL);
  g_autofree char *kind = g_strdup_printf (_ ("Kind of %s"), name);

  self->name = g_strdup (name);
  mg_widget_set_name (self->entry, name);
  mg_widget_set_name (self->toggle, name);
  mg_widget_set_name (self->form_button, kind);

  return self;
}

void
mg_value_editor_show (MgValueEditor *self, GVariant *value)
{
  gboolean had_focus;

  g_return_if_fail (MG_IS_VALUE_EDITOR (self) && value != NULL);

  if (mg_value_equal (value, self->value))
    return;

  had_focus = mg_widget_holds_focus (self->body);
  g_clear_pointer (&self->value, g_variant_unref);
  self->value = g_variant_ref (value);
  mg_value_editor_build (self, value, mg_value_get_form (value));
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}
