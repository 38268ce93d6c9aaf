/* What the pages and panels of a window tell each other through their document. */

#include "config.h"

#include "app/mg-document-private.h"

typedef struct
{
  GtkWidget *widget;
  MgWatchFunc func;
  MgChange mask, missed;
} Watch;

static void
catch_up (Watch *watch)
{
  MgChange what = watch->missed;

  watch->missed = 0;
  if (what != 0)
    watch->func (watch->widget, what);
}

static void
on_watched_change (Watch *watch, MgChange what)
{
  watch->missed |= what & watch->mask;
  if (gtk_widget_get_mapped (watch->widget))
    catch_up (watch);
}

/* The widget may be gone by the time that the watch is freed, if it went during an emission. */
static void
end_watch (gpointer watch, GClosure *closure)
{
  g_signal_handlers_disconnect_by_data (((Watch *) watch)->widget, watch);
}

static void
free_watch (gpointer watch, GClosure *closure)
{
  g_free (watch);
}

void
mg_document_watch (MgDocument *self, gpointer widget, MgChange mask, MgWatchFunc func)
{
  GClosure *closure;
  Watch *watch;

  g_return_if_fail (MG_IS_DOCUMENT (self));
  g_return_if_fail (GTK_IS_WIDGET (widget) && func != NULL);

  watch = g_new (Watch, 1);
  *watch = (Watch){ widget, func, mask, mask };

  closure = g_cclosure_new_swap (G_CALLBACK (on_watched_change), watch, free_watch);
  g_closure_add_invalidate_notifier (closure, watch, end_watch);
  g_object_watch_closure (widget, closure);
  g_signal_connect_closure (self, "changed", closure, FALSE);
  g_signal_connect_swapped (widget, "map", G_CALLBACK (catch_up), watch);

  if (gtk_widget_get_mapped (widget))
    catch_up (watch);
}

void
mg_document_show_pane (MgDocument *self, const char *name)
{
  g_return_if_fail (MG_IS_DOCUMENT (self));

  g_signal_emit_by_name (self, "show-pane", name);
}

/* The last is no one page: the window stays on any that shows puzzles. */
static const char *
find_pane_of (const char *path)
{
  static const struct
  {
    const char *prefix, *pane;
  } homes[] = {
    { "items/", "library" },      { "templates/", "library" }, { "obstacles/", "world" },
    { "world/stages", "stages" }, { "world", "world" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (homes); i++)
    if (g_str_has_prefix (path, homes[i].prefix))
      return homes[i].pane;

  return "puzzles";
}

void
mg_document_reveal (MgDocument *self, const char *path)
{
  g_return_if_fail (MG_IS_DOCUMENT (self));
  g_return_if_fail (path != NULL);

  mg_document_show_pane (self, find_pane_of (path));
  g_signal_emit_by_name (self, "reveal", path);
}

void
mg_document_request_edit (MgDocument *self, const char *path, const char *member)
{
  g_autofree char *kept = g_strdup (path);

  g_return_if_fail (MG_IS_DOCUMENT (self));

  mg_document_select (self, *kept != '\0' ? kept : NULL);
  mg_document_show_pane (self, "inspector");
  g_signal_emit_by_name (self, "edit-requested", kept, member);
}

void
mg_document_toast (MgDocument *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  g_return_if_fail (MG_IS_DOCUMENT (self));

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_signal_emit_by_name (self, "toast", text);
}

static void
replace_table (MgDocument *self, GHashTable **place, GHashTable *table, MgChange what)
{
  if (*place == NULL && table == NULL)
    return;

  g_clear_pointer (place, g_hash_table_unref);
  *place = table;
  mg_document_emit_changed (self, what);
}

void
mg_document_set_lit (MgDocument *self, GHashTable *puzzle_ids)
{
  g_return_if_fail (MG_IS_DOCUMENT (self));

  replace_table (self, &self->lit, puzzle_ids, MG_CHANGE_DIMMED);
}

gboolean
mg_document_is_dimmed (MgDocument *self, const char *puzzle_id)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), FALSE);

  return self->lit != NULL && !g_hash_table_contains (self->lit, puzzle_id);
}

void
mg_document_set_play_states (MgDocument *self, GHashTable *states)
{
  g_return_if_fail (MG_IS_DOCUMENT (self));

  replace_table (self, &self->play_states, states, MG_CHANGE_PLAY);
}

gboolean
mg_document_is_playing (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), FALSE);

  return self->play_states != NULL;
}

MgPlayState
mg_document_get_play_state (MgDocument *self, const char *puzzle_id)
{
  MgPlayState state;

  if (!mg_document_is_playing (self))
    return MG_PLAY_STATE_NONE;

  state = GPOINTER_TO_UINT (g_hash_table_lookup (self->play_states, puzzle_id));

  return state != MG_PLAY_STATE_NONE ? state : MG_PLAY_STATE_UNMET;
}
