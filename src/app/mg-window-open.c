/* How a window comes by its document: new, opened, dropped on it or recovered. */

#include "config.h"

#include "app/dialogs/mg-alert.h"
#include "app/dialogs/mg-file-chooser.h"
#include "app/dialogs/mg-generate-dialog.h"
#include "app/mg-generators.h"
#include "app/mg-settings.h"
#include "app/mg-window-private.h"
#include "formats/import/mg-import.h"
#include "formats/mg-outline-file.h"

#include <glib/gi18n.h>

gboolean
mg_window_is_vacant (MgWindow *self)
{
  g_return_val_if_fail (MG_IS_WINDOW (self), FALSE);

  return self->storage == NULL && self->opening == NULL;
}

static GFile *
get_own_file (MgWindow *self)
{
  return self->storage != NULL ? mg_storage_get_origin (self->storage)->file : NULL;
}

gboolean
mg_window_has_file (MgWindow *self, GFile *file)
{
  GFile *own;

  g_return_val_if_fail (MG_IS_WINDOW (self), FALSE);

  own = self->opening_file != NULL ? self->opening_file : get_own_file (self);

  return own != NULL && g_file_equal (own, file);
}

/* A window that was made only for this file goes with it. */
static void
on_failure_read (GtkWidget *window, const char *answer)
{
  MgWindow *self = MG_WINDOW (window);

  if (mg_window_is_vacant (self) && mg_application_has_documents (mg_window_get_app (self)))
    gtk_window_close (GTK_WINDOW (self));
}

static void
show_failure (MgWindow *self, GFile *file, const GError *error)
{
  const MgAnswer okay = { "okay", _ ("_OK") };

  if (file != NULL && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    mg_settings_remove_recent_file (file);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mg_alert_ask (GTK_WIDGET (self), _ ("Could Not Open the File"), error->message, &okay, 1,
                  on_failure_read);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgWindow) self = user_data;
  g_autoptr (GFile) file = g_steal_pointer (&self->opening_file);
  g_autoptr (GError) error = NULL;
  g_autofree char *notices = NULL;
  g_autoptr (MgStorage) storage = mg_storage_open_finish (result, &notices, &error);

  g_clear_object (&self->opening);
  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;

  if (storage == NULL)
    show_failure (self, file, error);
  else if (self->storage != NULL)
    mg_storage_reload_from (self->storage, storage);
  else
    mg_window_set_storage (self, storage);
  mg_window_update_status (self);

  if (notices != NULL)
    mg_notice_bar_show (self->notice_bar, &(MgNotice){ _ ("Opened With Remarks"), notices });
  if (storage != NULL && file != NULL && !g_file_has_uri_scheme (file, "resource"))
    mg_settings_add_recent_file (file);
}

static void
start_opening (MgWindow *self, GFile *file, MgSavedDraft *draft)
{
  g_set_object (&self->opening_file, file);
  self->opening = g_cancellable_new ();
  mg_storage_open_async (file, draft, self->opening, on_opened, g_object_ref (self));
  mg_window_update_status (self);
}

void
mg_window_open (MgWindow *self, GFile *file)
{
  g_return_if_fail (mg_window_is_vacant (self));

  start_opening (self, file, NULL);
}

void
mg_window_recover (MgWindow *self, MgSavedDraft *draft)
{
  g_return_if_fail (mg_window_is_vacant (self));

  start_opening (self, NULL, draft);
}

static void
reload (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;

  gtk_widget_set_visible (GTK_WIDGET (self->disk_bar), FALSE);
  if (self->opening == NULL && get_own_file (self) != NULL)
    start_opening (self, get_own_file (self), NULL);
}

static MgWindow *
edit_in_vacant_window (MgWindow *self, const MgOutline *outline)
{
  MgWindow *home = mg_application_find_vacant_window (mg_window_get_app (self));
  g_autoptr (MgStorage) storage = mg_storage_new (outline);

  mg_window_set_storage (home, storage);
  gtk_window_present (GTK_WINDOW (home));

  return home;
}

static void
new_outline (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (MgOutline) outline = mg_outline_new (g_random_int ());

  edit_in_vacant_window (window, outline);
}

static void
on_growth_accepted (MgWindow *self, const MgOutline *outline)
{
  mg_document_fill (edit_in_vacant_window (self, outline)->document);
}

static void
generate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWindow *dialog = mg_generate_dialog_new (window);

  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_growth_accepted), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
on_file_chosen (GtkWidget *window, GFile *file)
{
  if (file != NULL)
    mg_application_open_file (mg_window_get_app (MG_WINDOW (window)), file);
}

static GStrv
list_extensions (void)
{
  g_autoptr (GStrvBuilder) extensions = g_strv_builder_new ();

  g_strv_builder_add (extensions, &MG_OUTLINE_SUFFIX[1]);
  g_strv_builder_addv (extensions, (const char **) mg_import_get_suffixes ());

  return g_strv_builder_end (extensions);
}

static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_auto (GStrv) extensions = list_extensions ();
  const MgFileRequest request = {
    .title = _ ("Open"),
    .beside = get_own_file (window),
    .filter_name = _ ("Outlines and Charts"),
    .extensions = (const char *const *) extensions,
  };

  mg_choose_file (window, &request, on_file_chosen);
}

static void
open_uri (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  mg_application_open_file (mg_window_get_app (window), file);
}

static gboolean
on_files_dropped (MgWindow *self, const GValue *value)
{
  for (const GSList *node = g_value_get_boxed (value); node != NULL; node = node->next)
    mg_application_open_file (mg_window_get_app (self), node->data);

  return TRUE;
}

void
mg_window_add_open_actions (MgWindow *self)
{
  static const GActionEntry actions[] = {
    { "new", new_outline },        { "generate", generate }, { "open", choose_file },
    { "open-uri", open_uri, "s" }, { "reload", reload },
  };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_files_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
