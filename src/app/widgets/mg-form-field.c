#include "config.h"

#include "app/widgets/mg-form-field.h"

#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-value-text.h"

typedef struct
{
  MgSubject *subject;
  const MgMember *member;
  GtkWidget *control;
  GtkWidget *complaint; /* made when it is first needed */
  GVariant *value;
  gboolean showing;
} MgFormFieldPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MgFormField, mg_form_field, GTK_TYPE_BOX)

static guint edited_signal;

static void
complain (MgFormField *self, const char *message)
{
  MgFormFieldPrivate *priv = mg_form_field_get_instance_private (self);

  if (priv->complaint == NULL && message == NULL)
    return;

  if (priv->complaint == NULL)
    {
      priv->complaint = mg_caption_new ("", "error");
      gtk_box_append (GTK_BOX (self), priv->complaint);
    }

  mg_label_show (priv->complaint, message);
}

static void
remember (MgFormFieldPrivate *priv, GVariant *value)
{
  GVariant *kept = value != NULL ? g_variant_ref_sink (value) : NULL;

  g_clear_pointer (&priv->value, g_variant_unref);
  priv->value = kept;
}

static gboolean
mg_form_field_grab_focus (GtkWidget *widget)
{
  MgFormFieldPrivate *priv = mg_form_field_get_instance_private (MG_FORM_FIELD (widget));

  return gtk_widget_grab_focus (priv->control);
}

static void
mg_form_field_finalize (GObject *object)
{
  MgFormFieldPrivate *priv = mg_form_field_get_instance_private (MG_FORM_FIELD (object));

  g_clear_object (&priv->subject);
  g_clear_pointer (&priv->value, g_variant_unref);

  G_OBJECT_CLASS (mg_form_field_parent_class)->finalize (object);
}

static void
mg_form_field_class_init (MgFormFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_form_field_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = mg_form_field_grab_focus;

  edited_signal = g_signal_new ("edited", MG_TYPE_FORM_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_VARIANT);
}

static void
mg_form_field_init (MgFormField *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "field");
}

void
mg_end_merge_on_leave (gpointer widget, MgDocument *document)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (focus, "leave", G_CALLBACK (mg_document_end_merge), document,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, focus);
}

MgFormField *
mg_form_field_new (GType type, MgSubject *subject, const MgMember *member, const char *label)
{
  MgFormField *self;
  MgFormFieldPrivate *priv;

  g_return_val_if_fail (g_type_is_a (type, MG_TYPE_FORM_FIELD), NULL);
  g_return_val_if_fail (MG_IS_SUBJECT (subject) && member != NULL, NULL);

  self = g_object_new (type, NULL);
  priv = mg_form_field_get_instance_private (self);
  priv->subject = g_object_ref (subject);
  priv->member = member;
  priv->control = MG_FORM_FIELD_GET_CLASS (self)->build (self);
  mg_widget_set_name (priv->control, label);
  mg_end_merge_on_leave (self, mg_subject_get_document (subject));

  return self;
}

MgSubject *
mg_form_field_get_subject (MgFormField *self)
{
  return ((MgFormFieldPrivate *) mg_form_field_get_instance_private (self))->subject;
}

const MgMember *
mg_form_field_get_member (MgFormField *self)
{
  return ((MgFormFieldPrivate *) mg_form_field_get_instance_private (self))->member;
}

GVariant *
mg_form_field_get_value (MgFormField *self)
{
  return ((MgFormFieldPrivate *) mg_form_field_get_instance_private (self))->value;
}

void
mg_form_field_show (MgFormField *self, GVariant *value, GVariant *fallback, const char *placeholder)
{
  MgFormFieldPrivate *priv = mg_form_field_get_instance_private (self);
  const MgFormFieldClass *klass = MG_FORM_FIELD_GET_CLASS (self);

  priv->showing = TRUE;
  if (!mg_value_equal (value, priv->value))
    {
      remember (priv, value);
      complain (self, NULL);
      if (klass->show_value != NULL)
        klass->show_value (self, value);
    }
  if (klass->refresh != NULL)
    klass->refresh (self, fallback, placeholder);
  priv->showing = FALSE;
}

void
mg_form_field_activate (MgFormField *self)
{
  MgFormFieldPrivate *priv = mg_form_field_get_instance_private (self);

  gtk_widget_grab_focus (priv->control);
  if (GTK_IS_MENU_BUTTON (priv->control))
    gtk_menu_button_popup (GTK_MENU_BUTTON (priv->control));
  else if (!MG_FORM_FIELD_GET_CLASS (self)->is_typed)
    gtk_widget_activate (priv->control);
}

void
mg_form_field_emit_edited (MgFormField *self, GVariant *value)
{
  MgFormFieldPrivate *priv = mg_form_field_get_instance_private (self);
  g_autoptr (GVariant) kept = value != NULL ? g_variant_ref_sink (value) : NULL;

  if (priv->showing)
    return;

  complain (self, NULL);
  remember (priv, kept);
  g_signal_emit (self, edited_signal, 0, kept);
}

void
mg_form_field_emit_text (MgFormField *self, const char *text)
{
  MgFormFieldPrivate *priv = mg_form_field_get_instance_private (self);
  g_autoptr (GVariant) value = NULL;
  g_autoptr (GError) error = NULL;

  if (priv->showing)
    return;

  if (mg_member_parse_text (priv->member, text, &value, &error))
    mg_form_field_emit_edited (self, value);
  else
    complain (self, error->message);
}
