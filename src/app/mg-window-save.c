/* Saving, and the questions that keep work from being lost. */

#include "config.h"

#include "app/dialogs/mg-alert.h"
#include "app/dialogs/mg-file-chooser.h"
#include "app/mg-settings.h"
#include "app/mg-window-private.h"
#include "formats/mg-outline-file.h"

#include <glib/gi18n.h>

static void on_saved (GObject *storage, GAsyncResult *result, gpointer user_data);

gboolean
mg_window_is_writing (MgWindow *self)
{
  return self->n_exports > 0 || mg_storage_is_saving (self->storage);
}

void
mg_window_resume_closing (MgWindow *self)
{
  if (self->closing != MG_CLOSING_AFTER_WRITES || mg_window_is_writing (self))
    return;

  self->closing = MG_CLOSING_NO;
  gtk_window_close (GTK_WINDOW (self));
}

static void
save_to (MgWindow *self, GFile *file)
{
  mg_document_finish_typing (self->document);
  mg_storage_save_async (self->storage, file, on_saved, g_object_ref (self));
}

static void
on_file_chosen (GtkWidget *window, GFile *file)
{
  if (file != NULL)
    save_to (MG_WINDOW (window), file);
  else
    MG_WINDOW (window)->closing = MG_CLOSING_NO;
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;
  const MgOrigin *origin = mg_storage_get_origin (self->storage);
  g_autofree char *name = mg_storage_suggest_name (self->storage, MG_OUTLINE_SUFFIX);
  const MgFileRequest request = {
    .title = _ ("Save As"),
    .save_as = name,
    .beside = origin->file != NULL ? origin->file : origin->source,
    .filter_name = _ ("Outlines"),
    .extensions = (const char *const[]){ "macguffin", NULL },
  };

  mg_choose_file (window, &request, on_file_chosen);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (mg_storage_get_origin (MG_WINDOW (window)->storage)->file != NULL)
    save_to (window, NULL);
  else
    save_as (NULL, NULL, window);
}

static void
on_failure_answered (GtkWidget *window, const char *answer)
{
  MgWindow *self = MG_WINDOW (window);

  if (g_str_equal (answer, "save-as"))
    save_as (NULL, NULL, self);
  else if (g_str_equal (answer, "overwrite"))
    save_to (self, mg_storage_get_origin (self->storage)->file);
}

static void
offer_reload (MgWindow *self)
{
  const MgNotice notice = {
    .heading = _ ("File Changed on Disk"),
    .text = _ ("Another program has changed this outline’s file. Reloading it can be undone."),
    .grave = TRUE,
    .button_label = _ ("_Reload"),
    .button_action = "win.reload",
  };

  mg_notice_bar_show (self->disk_bar, &notice);
}

static void
ask_about_conflict (MgWindow *self)
{
  const MgAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
  };
  g_autofree char *body = g_strdup_printf (
    _ ("Another program has changed “%s”. Overwriting it would lose those changes."),
    mg_storage_get_name (self->storage));

  offer_reload (self);
  mg_alert_ask (GTK_WIDGET (self), _ ("File Changed on Disk"), body, answers,
                G_N_ELEMENTS (answers), on_failure_answered);
}

static void
ask_about_failure (MgWindow *self, const GError *error)
{
  const MgAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
  };
  g_autofree char *body = g_strdup_printf (
    _ ("%s\n\nNothing on disk was changed, and your work is still in this window."),
    error->message);

  mg_alert_ask (GTK_WIDGET (self), _ ("Could Not Save"), body, answers, G_N_ELEMENTS (answers),
                on_failure_answered);
}

static void
on_saved (GObject *storage, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgWindow) self = user_data;
  g_autoptr (GError) error = NULL;

  if (mg_storage_save_finish (self->storage, result, &error))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->disk_bar), FALSE);
      mg_settings_add_recent_file (mg_storage_get_origin (self->storage)->file);
      mg_window_resume_closing (self);
      return;
    }

  self->closing = MG_CLOSING_NO;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_about_conflict (self);
  else
    ask_about_failure (self, error);
}

static void
on_close_answered (GtkWidget *window, const char *answer)
{
  MgWindow *self = MG_WINDOW (window);

  self->closing = MG_CLOSING_NO;
  if (g_str_equal (answer, "discard"))
    {
      self->closing = MG_CLOSING_DISCARDING;
      gtk_window_close (GTK_WINDOW (self));
    }
  else if (g_str_equal (answer, "save"))
    {
      self->closing = MG_CLOSING_AFTER_WRITES;
      save (NULL, NULL, self);
    }
}

static void
ask_about_closing (MgWindow *self)
{
  const MgAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
  };
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."),
                     mg_storage_get_name (self->storage));

  self->closing = MG_CLOSING_ASKING;
  mg_alert_ask (GTK_WIDGET (self), _ ("Save Changes?"), body, answers, G_N_ELEMENTS (answers),
                on_close_answered);
}

gboolean
mg_window_prepare_to_close (MgWindow *self)
{
  if (self->storage == NULL || self->closing == MG_CLOSING_DISCARDING)
    return TRUE;

  mg_document_finish_typing (self->document);
  if (mg_window_is_writing (self))
    self->closing = MG_CLOSING_AFTER_WRITES;
  else if (!mg_document_is_modified (self->document))
    return TRUE;
  else if (self->closing == MG_CLOSING_NO)
    ask_about_closing (self);

  return FALSE;
}

void
mg_window_add_save_actions (MgWindow *self)
{
  static const GActionEntry actions[] = { { "save", save }, { "save-as", save_as } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->storage, "changed-on-disk", G_CALLBACK (offer_reload), self,
                           G_CONNECT_SWAPPED);
}
