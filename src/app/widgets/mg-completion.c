#include "config.h"

#include "app/widgets/mg-completion.h"

#include "app/widgets/mg-offer-list.h"
#include "model/mg-text.h"

#define WIDTH 240

struct _MgCompletion
{
  GtkPopover parent_instance;

  GtkWidget *field;
  MgCompleteFunc func;
  gpointer user_data;

  MgOfferList *list; /* made when it is first needed */
  int word_length;   /* in characters */
  guint update_id;
};

G_DEFINE_FINAL_TYPE (MgCompletion, mg_completion, GTK_TYPE_POPOVER)

const char *
mg_find_last_word (const char *text)
{
  const char *word = text;

  while (*mg_id_end (word) != '\0')
    word = g_utf8_next_char (mg_id_end (word));

  return word;
}

static GtkTextBuffer *
get_cursor (GtkTextView *view, GtkTextIter *cursor)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);

  gtk_text_buffer_get_iter_at_mark (buffer, cursor, gtk_text_buffer_get_insert (buffer));

  return buffer;
}

static char *
dup_text_before_cursor (GtkWidget *field)
{
  GtkTextIter start, cursor;

  if (GTK_IS_EDITABLE (field))
    return gtk_editable_get_chars (GTK_EDITABLE (field), 0,
                                   gtk_editable_get_position (GTK_EDITABLE (field)));

  get_cursor (GTK_TEXT_VIEW (field), &cursor);
  start = cursor;
  gtk_text_iter_set_line_offset (&start, 0);

  return gtk_text_iter_get_text (&start, &cursor);
}

static void
replace_before_cursor (GtkWidget *field, int length, const char *text)
{
  if (GTK_IS_EDITABLE (field))
    {
      int position = gtk_editable_get_position (GTK_EDITABLE (field)) - length;

      gtk_editable_delete_text (GTK_EDITABLE (field), position, position + length);
      gtk_editable_insert_text (GTK_EDITABLE (field), text, -1, &position);
      gtk_editable_set_position (GTK_EDITABLE (field), position);
    }
  else
    {
      GtkTextIter start, cursor;
      GtkTextBuffer *buffer = get_cursor (GTK_TEXT_VIEW (field), &cursor);

      start = cursor;
      gtk_text_iter_backward_chars (&start, length);
      gtk_text_buffer_delete (buffer, &start, &cursor);
      gtk_text_buffer_insert (buffer, &start, text, -1);
    }
}

/* Under the line of a script, or under the whole of any other field, remarks and all. */
static void
point_at_line (MgCompletion *self)
{
  GtkWidget *holder = gtk_widget_get_parent (GTK_WIDGET (self));
  GdkRectangle line = { .height = gtk_widget_get_height (holder) };
  graphene_rect_t bounds;

  if (GTK_IS_TEXT_VIEW (self->field))
    {
      gtk_text_view_get_cursor_locations (GTK_TEXT_VIEW (self->field), NULL, &line, NULL);
      gtk_text_view_buffer_to_window_coords (GTK_TEXT_VIEW (self->field), GTK_TEXT_WINDOW_WIDGET, 0,
                                             line.y, NULL, &line.y);
    }

  if (gtk_widget_compute_bounds (self->field, holder, &bounds))
    gtk_popover_set_pointing_to (
      GTK_POPOVER (self),
      &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y + line.y, WIDTH, line.height });
}

static void
close_list (MgCompletion *self)
{
  g_clear_handle_id (&self->update_id, g_source_remove);
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
accept_offer (MgCompletion *self, MgOffer *offer)
{
  g_autofree char *text = g_strdup (offer->id);

  replace_before_cursor (self->field, self->word_length, text);
  close_list (self);
}

static void
make_list (MgCompletion *self)
{
  self->list = g_object_new (MG_TYPE_OFFER_LIST, "width-request", WIDTH, NULL);
  mg_offer_list_make_menu (self->list);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (accept_offer), self);
  gtk_popover_set_child (GTK_POPOVER (self), GTK_WIDGET (self->list));
}

static gboolean
update (gpointer data)
{
  MgCompletion *self = data;
  g_autofree char *before = dup_text_before_cursor (self->field);
  const char *word = NULL;
  g_autoptr (GPtrArray) offers = self->func (before, &word, self->user_data);
  const MgOffer *first = NULL;

  self->update_id = 0;
  if (offers != NULL)
    {
      if (self->list == NULL)
        make_list (self);
      self->word_length = (int) g_utf8_strlen (word, -1);
      mg_offer_list_show (self->list, offers, word, NULL);
      mg_offer_list_step (self->list, 0);
      first = mg_offer_list_get_selected (self->list);
    }

  /* A word that is whole already must not swallow the Enter or Tab that follows it. */
  if (first == NULL || g_str_equal (first->id, word))
    close_list (self);
  else
    {
      point_at_line (self);
      gtk_popover_popup (GTK_POPOVER (self));
    }

  return G_SOURCE_REMOVE;
}

/* Later, as the cursor has not yet moved past what was typed. */
static void
queue_update (MgCompletion *self)
{
  if (self->update_id == 0)
    self->update_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

static gboolean
steer (MgCompletion *self, guint key)
{
  switch (key)
    {
    case GDK_KEY_Down:
    case GDK_KEY_Up:
      mg_offer_list_step (self->list, key == GDK_KEY_Down ? 1 : -1);
      return TRUE;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_Tab:
      accept_offer (self, mg_offer_list_get_selected (self->list));
      return TRUE;
    case GDK_KEY_Escape:
      close_list (self);
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
on_key_pressed (MgCompletion *self, guint key, guint code, GdkModifierType state)
{
  gboolean is_command = (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0;
  gboolean is_text = g_unichar_isprint (gdk_keyval_to_unicode (key));

  /* Keys can come faster than idle time. */
  if (self->update_id != 0 && !is_text)
    {
      g_source_remove (self->update_id);
      update (self);
    }

  if (!is_command && gtk_widget_get_visible (GTK_WIDGET (self)) && steer (self, key))
    return GDK_EVENT_STOP;

  if (is_command && key == GDK_KEY_space)
    {
      queue_update (self);
      return GDK_EVENT_STOP;
    }

  if (!is_command && (is_text || key == GDK_KEY_BackSpace))
    queue_update (self);
  else if (key != GDK_KEY_Shift_L && key != GDK_KEY_Shift_R)
    close_list (self);

  return GDK_EVENT_PROPAGATE;
}

static void
mg_completion_dispose (GObject *object)
{
  g_clear_handle_id (&MG_COMPLETION (object)->update_id, g_source_remove);

  G_OBJECT_CLASS (mg_completion_parent_class)->dispose (object);
}

static void
mg_completion_class_init (MgCompletionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_completion_dispose;
}

static void
mg_completion_init (MgCompletion *self)
{
  g_object_set (self, "autohide", FALSE, "has-arrow", FALSE, "can-focus", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "picker");
  gtk_widget_add_css_class (GTK_WIDGET (self), "completion");
}

static void
listen_to (MgCompletion *self, gpointer controller, const char *signal, GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_object (controller, signal, callback, self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->field, controller);
}

void
mg_completion_attach (GtkBox *holder, GtkWidget *field, MgCompleteFunc func, gpointer user_data)
{
  MgCompletion *self;

  g_return_if_fail (GTK_IS_TEXT (field) || GTK_IS_TEXT_VIEW (field));

  self = g_object_new (MG_TYPE_COMPLETION, NULL);
  self->field = field;
  self->func = func;
  self->user_data = user_data;
  gtk_box_append (holder, GTK_WIDGET (self));

  listen_to (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key_pressed));
  listen_to (self, gtk_event_controller_focus_new (), "leave", G_CALLBACK (close_list));
  listen_to (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (close_list));
  g_signal_connect_object (field, "unmap", G_CALLBACK (close_list), self, G_CONNECT_SWAPPED);
}
