#include "config.h"

#include "app/widgets/mg-fields.h"

#include "app/widgets/mg-completion.h"
#include "app/widgets/mg-names.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-value-text.h"
#include "app/widgets/mg-vocabulary.h"

struct _MgLineField
{
  MgFormField parent_instance;

  GtkWidget *entry;
  GtkWidget *matches; /* what a domain or some ids stand for */
  GVariant *fallback;
};

G_DEFINE_FINAL_TYPE (MgLineField, mg_line_field, MG_TYPE_FORM_FIELD)

static void
on_changed (MgLineField *self)
{
  mg_form_field_emit_text (MG_FORM_FIELD (self),
                           gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

/* The arrow keys count a number up and down. */
static gboolean
on_number_key (MgLineField *self, guint key)
{
  const MgMember *member = mg_form_field_get_member (MG_FORM_FIELD (self));
  GVariant *value = mg_form_field_get_value (MG_FORM_FIELD (self));
  g_autofree char *text = NULL;
  double number = member->minimum;

  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;

  if (value != NULL || (value = self->fallback) != NULL)
    number = (key == GDK_KEY_Up ? 1 : -1) + (member->kind == MG_VALUE_INTEGER
                                               ? (double) g_variant_get_int64 (value)
                                               : g_variant_get_double (value));

  text = g_strdup_printf ("%.15g", CLAMP (number, member->minimum, member->maximum));
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);

  return GDK_EVENT_STOP;
}

static GPtrArray *
complete_reference (const char *before, const char **word, gpointer field)
{
  *word = mg_find_last_word (before);

  return mg_offer_records (mg_subject_get_document (mg_form_field_get_subject (field)),
                           mg_form_field_get_member (field)->refers_to);
}

static MgCompleteFunc
choose_completion (const MgMember *member)
{
  if (member->refers_to != NULL)
    return complete_reference;
  if (member->kind == MG_VALUE_DOMAIN)
    return mg_complete_domain;
  if (member->kind == MG_VALUE_PHRASE)
    return mg_complete_placeholder;
  if (g_str_equal (member->name, "tags"))
    return mg_complete_tags;

  return g_str_equal (member->name, "settings") ? mg_complete_settings : NULL;
}

static GtkWidget *
mg_line_field_build (MgFormField *field)
{
  MgLineField *self = MG_LINE_FIELD (field);
  const MgMember *member = mg_form_field_get_member (field);
  MgCompleteFunc complete = choose_completion (member);

  self->entry =
    g_object_new (GTK_TYPE_ENTRY, "has-frame", FALSE, "enable-undo", FALSE, "width-chars", 4, NULL);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_changed), self);
  gtk_box_append (GTK_BOX (self), self->entry);

  if (complete != NULL)
    mg_completion_attach (
      GTK_BOX (self), GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->entry))), complete,
      complete == complete_reference ? (gpointer) field : mg_form_field_get_subject (field));

  if (member->kind == MG_VALUE_DOMAIN || member->refers_to != NULL)
    {
      self->matches = mg_caption_new ("", "dim-label");
      gtk_box_append (GTK_BOX (self), self->matches);
    }
  else if (member->kind == MG_VALUE_INTEGER || member->kind == MG_VALUE_NUMBER)
    {
      GtkEventController *keys = gtk_event_controller_key_new ();

      g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_number_key), self);
      gtk_widget_add_controller (self->entry, keys);
    }

  return self->entry;
}

static void
mg_line_field_show_value (MgFormField *field, GVariant *value)
{
  GtkEditable *entry = GTK_EDITABLE (MG_LINE_FIELD (field)->entry);
  g_autofree char *text = mg_member_format_value (mg_form_field_get_member (field), value);

  gtk_editable_set_text (entry, text);
  if (mg_widget_holds_focus (entry))
    gtk_editable_set_position (entry, -1);
}

static void
show_matches (MgLineField *self, GVariant *value)
{
  MgDocument *document = mg_subject_get_document (mg_form_field_get_subject (MG_FORM_FIELD (self)));
  const char *list = mg_form_field_get_member (MG_FORM_FIELD (self))->refers_to;
  g_autofree char *text = NULL;

  if (value != NULL && list == NULL)
    text = mg_describe_matches (document, g_variant_get_string (value, NULL));
  else if (value != NULL && g_variant_n_children (value) > 0)
    text = mg_describe_references (document, list, value);

  mg_label_show (self->matches, text);
}

static void
mg_line_field_refresh (MgFormField *field, GVariant *fallback, const char *placeholder)
{
  MgLineField *self = MG_LINE_FIELD (field);
  g_autofree char *text = fallback != NULL ? mg_value_to_text (fallback) : g_strdup (placeholder);
  GVariant *value = mg_form_field_get_value (field);

  g_clear_pointer (&self->fallback, g_variant_unref);
  self->fallback = fallback != NULL ? g_variant_ref (fallback) : NULL;

  if (g_strcmp0 (text, gtk_entry_get_placeholder_text (GTK_ENTRY (self->entry))) != 0)
    gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), text);
  if (self->matches != NULL)
    show_matches (self, value != NULL ? value : fallback);
}

static void
mg_line_field_finalize (GObject *object)
{
  g_clear_pointer (&MG_LINE_FIELD (object)->fallback, g_variant_unref);

  G_OBJECT_CLASS (mg_line_field_parent_class)->finalize (object);
}

static void
mg_line_field_class_init (MgLineFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_line_field_finalize;
  MG_FORM_FIELD_CLASS (klass)->build = mg_line_field_build;
  MG_FORM_FIELD_CLASS (klass)->show_value = mg_line_field_show_value;
  MG_FORM_FIELD_CLASS (klass)->refresh = mg_line_field_refresh;
  MG_FORM_FIELD_CLASS (klass)->is_typed = TRUE;
}

static void
mg_line_field_init (MgLineField *self)
{
}
