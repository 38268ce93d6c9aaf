#include "config.h"

#include "app/script/mg-script-field.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/script/mg-script-style.h"
#include "app/script/mg-speakers.h"
#include "app/widgets/mg-completion.h"
#include "app/widgets/mg-fields.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-vocabulary.h"
#include "generate/fill/mg-fill.h"

#define SAMPLE_DELAY_MS 250
#define REPLY_INDENT "    "

struct _MgScriptField
{
  MgFormField parent_instance;

  GtkTextView *view;
  GtkWidget *preview;

  GHashTable *speakers; /* collected on the first completion of a visit */
  MgAdventure *sample;  /* lends its names to the script of a template */
  guint sample_id;
};

G_DEFINE_FINAL_TYPE (MgScriptField, mg_script_field, MG_TYPE_FORM_FIELD)

static MgSubject *
get_subject (MgScriptField *self)
{
  return mg_form_field_get_subject (MG_FORM_FIELD (self));
}

static gboolean
is_for_template (MgScriptField *self)
{
  return mg_subject_get_record_type (get_subject (self)) == &mg_template_type;
}

static void
restyle (MgScriptField *self)
{
  const MgAdventure *adventure =
    is_for_template (self)
      ? self->sample
      : mg_document_get_adventure (mg_subject_get_document (get_subject (self)));
  guint puzzle = is_for_template (self) ? 0 : mg_subject_locate (get_subject (self), adventure);
  g_autofree char *text = mg_text_view_dup_text (self->view);
  g_autofree char *markup = mg_script_preview (text, adventure, puzzle);

  mg_script_highlight (gtk_text_view_get_buffer (self->view), adventure, puzzle);
  if (!g_str_equal (markup, gtk_label_get_label (GTK_LABEL (self->preview))))
    gtk_label_set_markup (GTK_LABEL (self->preview), markup);
  gtk_widget_set_visible (self->preview, *markup != '\0');
}

static void
roll_sample (gpointer data)
{
  MgScriptField *self = data;
  MgDocument *document = mg_subject_get_document (get_subject (self));
  const MgRecord *template = mg_subject_get_record (get_subject (self));
  g_autoptr (MgOutline) sample =
    template != NULL
      ? mg_fill_sample (mg_document_get_outline (document), mg_document_get_packs (document),
                        mg_record_get_id (template), 0, NULL)
      : NULL;

  self->sample_id = 0;
  g_clear_pointer (&self->sample, mg_adventure_unref);
  self->sample = sample != NULL ? mg_adventure_new (sample) : NULL;
  restyle (self);
}

static void
on_changed (MgScriptField *self)
{
  g_autofree char *text = mg_text_view_dup_text (self->view);

  mg_form_field_emit_edited (MG_FORM_FIELD (self), g_variant_new_string (text));
}

static GPtrArray *
complete (const char *before, const char **word, gpointer data)
{
  MgScriptField *self = data;
  MgSubject *subject = get_subject (self);
  GPtrArray *offers = mg_complete_placeholder (before, word, subject);
  MgLineParts parts = mg_script_split_line (before);
  g_autofree char *text = NULL;

  if (offers != NULL || parts.text_start != parts.start || before[parts.start] == '\0')
    return offers;

  if (self->speakers == NULL)
    self->speakers =
      mg_speakers_collect (mg_document_get_outline (mg_subject_get_document (subject)));

  text = mg_text_view_dup_text (self->view);
  mg_speakers_add_script (self->speakers, text);
  *word = before + parts.start;

  return mg_speakers_offer (self->speakers, *word);
}

static void
forget_speakers (MgScriptField *self)
{
  g_clear_pointer (&self->speakers, g_hash_table_unref);
}

/* A new line is indented like the last, and deeper under a choice. On a line that is only
 * indentation, Enter steps back out. */
static gboolean
on_key_pressed (MgScriptField *self, guint key, guint code, GdkModifierType state)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  g_autofree char *line = NULL;
  g_autofree char *opening = NULL;
  GtkTextIter start, cursor;
  MgLineParts parts;

  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || (state & GDK_CONTROL_MASK) != 0 ||
      gtk_text_buffer_get_selection_bounds (buffer, &cursor, NULL))
    return GDK_EVENT_PROPAGATE;

  start = cursor;
  gtk_text_iter_set_line_offset (&start, 0);
  line = gtk_text_iter_get_text (&start, &cursor);
  parts = mg_script_split_line (line);

  if (parts.start > 0 && line[parts.start] == '\0')
    {
      gtk_text_iter_set_line_offset (
        &start, (int) (parts.start - MIN (parts.start, strlen (REPLY_INDENT))));
      gtk_text_buffer_delete (buffer, &start, &cursor);
      return GDK_EVENT_STOP;
    }

  opening =
    g_strdup_printf ("\n%.*s%s", (int) parts.start, line, parts.is_option ? REPLY_INDENT : "");
  gtk_text_buffer_insert_at_cursor (buffer, opening, -1);

  return GDK_EVENT_STOP;
}

static GtkWidget *
mg_script_field_build (MgFormField *field)
{
  MgScriptField *self = MG_SCRIPT_FIELD (field);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->view = mg_form_text_view_new ();
  self->preview = mg_caption_new ("", "script-preview");
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "script");
  gtk_widget_set_tooltip_text (self->preview, _ ("As the player will read it"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->view));
  gtk_box_append (GTK_BOX (self), self->preview);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), keys);
  mg_completion_attach (GTK_BOX (self), GTK_WIDGET (self->view), complete, self);

  g_signal_connect_swapped (self->view, "notify::has-focus", G_CALLBACK (forget_speakers), self);
  g_signal_connect_object (gtk_text_view_get_buffer (self->view), "changed",
                           G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (restyle),
                           self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self->view);
}

static void
mg_script_field_show_value (MgFormField *field, GVariant *value)
{
  mg_text_view_show_text (MG_SCRIPT_FIELD (field)->view,
                          value != NULL ? g_variant_get_string (value, NULL) : "");
}

static void
mg_script_field_refresh (MgFormField *field, GVariant *fallback, const char *placeholder)
{
  MgScriptField *self = MG_SCRIPT_FIELD (field);

  restyle (self);
  if (!is_for_template (self) || mg_form_field_get_value (field) == NULL)
    return;

  g_clear_handle_id (&self->sample_id, g_source_remove);
  self->sample_id =
    g_timeout_add_once (self->sample != NULL ? SAMPLE_DELAY_MS : 0, roll_sample, self);
}

static void
mg_script_field_dispose (GObject *object)
{
  MgScriptField *self = MG_SCRIPT_FIELD (object);

  g_clear_handle_id (&self->sample_id, g_source_remove);
  g_clear_pointer (&self->sample, mg_adventure_unref);
  forget_speakers (self);

  G_OBJECT_CLASS (mg_script_field_parent_class)->dispose (object);
}

static void
mg_script_field_class_init (MgScriptFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_script_field_dispose;
  MG_FORM_FIELD_CLASS (klass)->build = mg_script_field_build;
  MG_FORM_FIELD_CLASS (klass)->show_value = mg_script_field_show_value;
  MG_FORM_FIELD_CLASS (klass)->refresh = mg_script_field_refresh;
  MG_FORM_FIELD_CLASS (klass)->is_typed = TRUE;
}

static void
mg_script_field_init (MgScriptField *self)
{
}
