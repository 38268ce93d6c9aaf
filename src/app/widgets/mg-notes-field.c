#include "config.h"

#include "app/widgets/mg-fields.h"

#include "app/widgets/mg-value-text.h"

struct _MgNotesField
{
  MgFormField parent_instance;

  GtkTextView *view;
};

G_DEFINE_FINAL_TYPE (MgNotesField, mg_notes_field, MG_TYPE_FORM_FIELD)

/* The view has no scrollbar of its own, so the form scrolls to keep its cursor in sight. */
static gboolean
scroll_to_cursor (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (view, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  GdkRectangle cursor;

  if (viewport == NULL ||
      !gtk_widget_compute_bounds (view, gtk_widget_get_first_child (viewport), &bounds))
    return G_SOURCE_REMOVE;

  gtk_text_view_get_cursor_locations (GTK_TEXT_VIEW (view), NULL, &cursor, NULL);
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                             bounds.origin.y + (double) (cursor.y - cursor.height),
                             bounds.origin.y + (double) (cursor.y + 3 * cursor.height));

  return G_SOURCE_REMOVE;
}

static void
on_cursor_moved (GtkWidget *view)
{
  if (gtk_widget_has_focus (view))
    gtk_widget_add_tick_callback (view, scroll_to_cursor, NULL, NULL);
}

static gboolean
resize_view (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_resize (view);

  return G_SOURCE_REMOVE;
}

/* A text view wraps its text only once it has its width, and may not ask again for more height. */
static void
on_text_extent_changed (GtkWidget *view, GtkAdjustment *extent)
{
  if (gtk_adjustment_get_upper (extent) > gtk_adjustment_get_page_size (extent))
    gtk_widget_add_tick_callback (view, resize_view, NULL, NULL);
}

GtkTextView *
mg_form_text_view_new (void)
{
  GtkTextView *view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                    "accepts-tab", FALSE, "hexpand", TRUE, NULL);

  gtk_text_buffer_set_enable_undo (gtk_text_view_get_buffer (view), FALSE);
  g_signal_connect_object (gtk_text_view_get_buffer (view), "notify::cursor-position",
                           G_CALLBACK (on_cursor_moved), view, G_CONNECT_SWAPPED);

  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), "changed",
                           G_CALLBACK (on_text_extent_changed), view, G_CONNECT_SWAPPED);

  return view;
}

char *
mg_text_view_dup_text (GtkTextView *view)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (view), "text", &text, NULL);

  return text;
}

/* How many characters two texts end with in common. */
static int
count_shared_tail (const char *a, const char *b)
{
  const char *tail = a + strlen (a), *other = b + strlen (b);

  while (tail > a && other > b && tail[-1] == other[-1])
    tail--, other--;

  return (int) g_utf8_strlen (tail > a ? g_utf8_find_next_char (tail - 1, NULL) : a, -1);
}

void
mg_text_view_show_text (GtkTextView *view, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  g_autofree char *before = mg_text_view_dup_text (view);
  GtkTextIter cursor;

  if (g_str_equal (text, before))
    return;

  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_get_end_iter (buffer, &cursor);
  gtk_text_iter_backward_chars (&cursor, count_shared_tail (text, before));
  gtk_text_buffer_place_cursor (buffer, &cursor);
}

static void
on_changed (MgNotesField *self)
{
  g_autofree char *text = mg_text_view_dup_text (self->view);

  mg_form_field_emit_text (MG_FORM_FIELD (self), text);
}

static GtkWidget *
mg_notes_field_build (MgFormField *field)
{
  MgNotesField *self = MG_NOTES_FIELD (field);

  self->view = mg_form_text_view_new ();
  g_signal_connect_object (gtk_text_view_get_buffer (self->view), "changed",
                           G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->view));

  return GTK_WIDGET (self->view);
}

static void
mg_notes_field_show_value (MgFormField *field, GVariant *value)
{
  g_autofree char *text = mg_member_format_value (mg_form_field_get_member (field), value);

  mg_text_view_show_text (MG_NOTES_FIELD (field)->view, text);
}

static void
mg_notes_field_class_init (MgNotesFieldClass *klass)
{
  MG_FORM_FIELD_CLASS (klass)->build = mg_notes_field_build;
  MG_FORM_FIELD_CLASS (klass)->show_value = mg_notes_field_show_value;
  MG_FORM_FIELD_CLASS (klass)->is_typed = TRUE;
}

static void
mg_notes_field_init (MgNotesField *self)
{
}
