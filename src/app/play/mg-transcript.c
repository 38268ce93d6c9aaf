#include "config.h"

#include "app/play/mg-transcript.h"

#include "app/mg-application.h"
#include "app/widgets/mg-parts.h"

#include <glib/gi18n.h>

/* Earlier beats go a page at a time, so that the rest seldom have to be set anew. */
#define BEATS_TO_A_PAGE 150

/* With no least width, a paragraph is measured at a letter to a line, which is slow. */
#define LEAST_LINE_CHARS 24

struct _MgTranscript
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkWidget *ellipsis;
  GtkBox *beats;
  GtkAdjustment *adjustment;
  guint scroll_source;
};

static const char *const css_classes[] = {
  [MG_BEAT_ACT] = "act",     [MG_BEAT_DEED] = "deed", [MG_BEAT_ATTEMPT] = "attempt",
  [MG_BEAT_EVENT] = "event", [MG_BEAT_LINE] = "line", [MG_BEAT_REPLY] = "reply",
  [MG_BEAT_HINT] = "hint",   [MG_BEAT_GAIN] = "gain", [MG_BEAT_NOTE] = "note",
  [MG_BEAT_END] = "end",
};

G_DEFINE_FINAL_TYPE (MgTranscript, mg_transcript, ADW_TYPE_BIN)

static char *
mark_up (const MgBeat *beat)
{
  if (beat->speaker != NULL)
    /* Translators: a speaker, and what they say. */
    return g_markup_printf_escaped (_ ("<b>%s:</b> %s"), beat->speaker, beat->text);

  return g_markup_escape_text (beat->text, -1);
}

static gboolean
shows (GtkWidget *label, const MgBeat *beat)
{
  g_autofree char *markup = mark_up (beat);

  return gtk_widget_has_css_class (label, css_classes[beat->kind]) &&
         g_str_equal (gtk_label_get_label (GTK_LABEL (label)), markup);
}

static GtkWidget *
make_paragraph (const MgBeat *beat)
{
  g_autofree char *markup = mark_up (beat);
  gboolean centred = beat->kind == MG_BEAT_ACT || beat->kind == MG_BEAT_END;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", centred ? 0.5 : 0.0, "justify",
                                   centred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT, NULL);

  gtk_label_set_width_chars (GTK_LABEL (label), LEAST_LINE_CHARS);
  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_widget_add_css_class (label, css_classes[beat->kind]);
  mg_widget_set_name (label, gtk_label_get_text (GTK_LABEL (label)));

  return label;
}

void
mg_transcript_show (MgTranscript *self, const char *title, const GPtrArray *beats)
{
  guint n_pages = beats->len / BEATS_TO_A_PAGE;
  guint next = n_pages > 1 ? (n_pages - 1) * BEATS_TO_A_PAGE : 0;
  GtkWidget *label;

  g_return_if_fail (MG_IS_TRANSCRIPT (self));

  mg_label_show (self->title, title != NULL ? title : _ ("Untitled Adventure"));
  gtk_widget_set_visible (self->ellipsis, next > 0);

  label = gtk_widget_get_first_child (GTK_WIDGET (self->beats));
  for (; label != NULL && next < beats->len && shows (label, beats->pdata[next]); next++)
    label = gtk_widget_get_next_sibling (label);

  while (label != NULL)
    {
      GtkWidget *stale = label;

      label = gtk_widget_get_next_sibling (label);
      gtk_box_remove (self->beats, stale);
    }

  for (; next < beats->len; next++)
    gtk_box_append (self->beats, make_paragraph (beats->pdata[next]));
}

static void
scroll_to_end (gpointer user_data)
{
  MgTranscript *self = user_data;

  self->scroll_source = 0;
  gtk_adjustment_set_value (self->adjustment, gtk_adjustment_get_upper (self->adjustment));
}

/* This comes in the middle of an allocation, where scrolling would be lost. */
static void
length_changed_cb (MgTranscript *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (scroll_to_end, self);
}

static void
mg_transcript_dispose (GObject *object)
{
  G_OBJECT_CLASS (mg_transcript_parent_class)->dispose (object);

  g_clear_handle_id (&MG_TRANSCRIPT (object)->scroll_source, g_source_remove);
}

static void
mg_transcript_class_init (MgTranscriptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_transcript_dispose;

  gtk_widget_class_set_css_name (widget_class, "transcript");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LOG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/play/mg-transcript.ui");
  gtk_widget_class_bind_template_child (widget_class, MgTranscript, title);
  gtk_widget_class_bind_template_child (widget_class, MgTranscript, ellipsis);
  gtk_widget_class_bind_template_child (widget_class, MgTranscript, beats);
  gtk_widget_class_bind_template_child (widget_class, MgTranscript, adjustment);
  gtk_widget_class_bind_template_callback (widget_class, length_changed_cb);
}

static void
mg_transcript_init (MgTranscript *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
