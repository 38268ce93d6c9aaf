/* Undo, redo and the clipboard. */

#include "config.h"

#include "app/mg-window-private.h"
#include "formats/mg-outline-file.h"
#include "model/mg-edits.h"
#include "model/mg-fragment.h"

#include <glib/gi18n.h>

/* How far each copy lies from the one before. */
#define PASTE_STEP 40
/* Marks the clipboard's content as copied puzzles. */
#define PUZZLES_KEY "mg-puzzles"

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_document_undo (MG_WINDOW (window)->document);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_document_redo (MG_WINDOW (window)->document);
}

static MgOutline *
extract_selection (MgWindow *self)
{
  g_auto (GStrv) ids = mg_document_dup_selected_puzzles (self->document);

  return mg_outline_extract (mg_document_get_outline (self->document), (const char *const *) ids);
}

static void
insert_fragment (MgWindow *self, const MgOutline *fragment, guint n_steps, const char *label)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  const MgPoint offset = { PASTE_STEP * n_steps, PASTE_STEP * n_steps };
  g_auto (GStrv) ids = mg_builder_paste (builder, fragment, offset);

  mg_document_commit (self->document, builder, label, NULL);
  mg_document_select_puzzles (self->document, (const char *const *) ids);
  if (ids[0] != NULL)
    {
      g_autofree char *path = mg_path_new ("puzzles", ids[0], NULL);

      mg_document_reveal (self->document, path);
    }
}

/* The clipboard holds an outline's text, so it crosses windows, programs and chat messages alike.
 */
static void
copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (MgOutline) fragment = extract_selection (window);
  g_autoptr (GBytes) bytes = mg_outline_write (fragment);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_STRING, text);

  g_object_set_data (G_OBJECT (content), PUZZLES_KEY, GINT_TO_POINTER (TRUE));
  gdk_clipboard_set_content (gtk_widget_get_clipboard (window), content);
  MG_WINDOW (window)->n_pastes = 1;
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  copy (NULL, NULL, self);
  self->n_pastes = 0;

  for (const char *const *path = mg_document_get_selection (self->document); *path != NULL; path++)
    if (mg_path_get_id (*path, "puzzles") != NULL)
      g_ptr_array_add (paths, (gpointer) *path);
  mg_builder_delete (builder, (const char *const *) paths->pdata);
  mg_document_commit (self->document, builder, _ ("Cut"), NULL);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgWindow) self = user_data;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, text != NULL ? strlen (text) : 0);
  g_autoptr (MgOutline) fragment = mg_outline_read (bytes, "clipboard", NULL, NULL);

  if (fragment != NULL && mg_record_count (fragment, "puzzles") > 0)
    insert_fragment (self, fragment, self->n_pastes++, _ ("Paste"));
  else
    mg_document_toast (self->document, _ ("The clipboard holds no puzzles"));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, on_clipboard_read,
                                 g_object_ref (window));
}

/* As one line of text, a few dozen puzzles would make every key in the field take seconds. */
static void
on_paste_in_field (GtkWidget *field)
{
  GdkContentProvider *content = gdk_clipboard_get_content (gtk_widget_get_clipboard (field));

  if (content == NULL || g_object_get_data (G_OBJECT (content), PUZZLES_KEY) == NULL)
    return;

  g_signal_stop_emission_by_name (field, "paste-clipboard");
  gtk_widget_activate_action (field, "win.paste", NULL);
}

static void
watch_focused_field (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (!GTK_IS_TEXT (focus))
    return;

  g_signal_handlers_disconnect_by_func (focus, on_paste_in_field, NULL);
  g_signal_connect (focus, "paste-clipboard", G_CALLBACK (on_paste_in_field), NULL);
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (MgOutline) fragment = extract_selection (window);

  insert_fragment (window, fragment, 1, _ ("Duplicate"));
}

/* Setting even the same text looks for the pointer and tells screen readers. */
static void
update_tooltip (GtkWidget *button, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (button), text) != 0)
    gtk_widget_set_tooltip_text (button, text);
}

static void
update_history_actions (MgWindow *self)
{
  const char *undone = mg_document_get_job_label (self->document);
  const char *redone = mg_document_get_redo_label (self->document);
  g_autofree char *undo_tip = NULL;
  g_autofree char *redo_tip = NULL;

  if (undone == NULL)
    undone = mg_document_get_undo_label (self->document);

  /* Translators: %s is a command, such as “Add Puzzle”. */
  undo_tip = undone != NULL ? g_strdup_printf (_ ("Undo “%s”"), undone) : g_strdup (_ ("Undo"));
  /* Translators: %s is a command, such as “Add Puzzle”. */
  redo_tip = redone != NULL ? g_strdup_printf (_ ("Redo “%s”"), redone) : g_strdup (_ ("Redo"));

  update_tooltip (self->undo_button, undo_tip);
  update_tooltip (self->redo_button, redo_tip);
  mg_window_enable_action (self, "undo", undone != NULL);
  mg_window_enable_action (self, "redo", redone != NULL);
}

static void
on_document_changed (MgWindow *self, MgChange what)
{
  if ((what & MG_CHANGE_STATUS) != 0)
    update_history_actions (self);

  if ((what & MG_CHANGE_SELECTION) != 0)
    {
      gboolean has_puzzles = mg_document_has_selected_puzzles (self->document);

      mg_window_enable_action (self, "cut", has_puzzles);
      mg_window_enable_action (self, "copy", has_puzzles);
      mg_window_enable_action (self, "duplicate", has_puzzles);
    }
}

void
mg_window_add_edit_actions (MgWindow *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo }, { "redo", redo },   { "cut", cut },
    { "copy", copy }, { "paste", paste }, { "duplicate", duplicate },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (watch_focused_field), NULL);
  on_document_changed (self, MG_CHANGE_STATUS | MG_CHANGE_SELECTION);
}
