#include "config.h"

#include "app/mg-storage.h"

#include "app/mg-draft-keeper.h"
#include "formats/mg-outline-file.h"
#include "formats/mg-text-file.h"
#include "pipeline/mg-open.h"

#include <glib/gi18n.h>

struct _MgStorage
{
  GObject parent_instance;

  MgDocument *document;
  MgOrigin origin;
  MgDraftKeeper *keeper;
  GFileMonitor *monitor;
  GQueue saves; /* of GTask; the first is running */
};

G_DEFINE_FINAL_TYPE (MgStorage, mg_storage, G_TYPE_OBJECT)

typedef struct
{
  GFile *file;
  MgSavedDraft *draft;
  MgDocument *document;
  MgOrigin origin;
  char *notices;
} Opening;

typedef struct
{
  MgOutline *outline;
  GFile *file;
  char *expected; /* the checksum that the file must still have, or NULL */
} Saving;

static void start_first_save (MgStorage *self);

/* Changes are told by content: times are coarse, and a checkout touches files that are the same. */
static char *
dup_checksum (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);
}

/* NULL if the file cannot be read. */
static char *
read_checksum (GFile *file)
{
  g_autoptr (GBytes) bytes = mg_file_read (file, NULL, NULL);

  return bytes != NULL ? dup_checksum (bytes) : NULL;
}

static char *
dup_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}

static void
check_in_thread (GTask *task, gpointer storage, gpointer file, GCancellable *cancellable)
{
  g_task_return_pointer (task, read_checksum (file), g_free);
}

static void
on_checked (GObject *storage, GAsyncResult *result, gpointer user_data)
{
  MgStorage *self = MG_STORAGE (storage);
  g_autofree char *expected = user_data;
  g_autofree char *checksum = g_task_propagate_pointer (G_TASK (result), NULL);
  gboolean outrun = mg_storage_is_saving (self) || g_strcmp0 (expected, self->origin.checksum) != 0;

  if (outrun || g_strcmp0 (checksum, expected) == 0)
    return;

  /* The window now has the only copy of this outline. */
  mg_document_set_saved (self->document, NULL);
  if (checksum != NULL)
    g_signal_emit_by_name (self, "changed-on-disk");
}

static void
on_file_event (MgStorage *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  g_autoptr (GTask) task = NULL;

  if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT && event != G_FILE_MONITOR_EVENT_DELETED)
    return;

  task = g_task_new (self, NULL, on_checked, g_strdup (self->origin.checksum));
  g_task_set_task_data (task, g_object_ref (self->origin.file), g_object_unref);
  g_task_run_in_thread (task, check_in_thread);
}

static void
stop_watching_file (MgStorage *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static void
watch_file (MgStorage *self)
{
  stop_watching_file (self);
  if (self->origin.file != NULL)
    self->monitor = g_file_monitor_file (self->origin.file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_event), self,
                             G_CONNECT_SWAPPED);
}

static void
mg_storage_finalize (GObject *object)
{
  MgStorage *self = MG_STORAGE (object);

  stop_watching_file (self);
  g_clear_object (&self->keeper);
  g_clear_object (&self->document);
  mg_origin_clear (&self->origin);

  G_OBJECT_CLASS (mg_storage_parent_class)->finalize (object);
}

static void
mg_storage_class_init (MgStorageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_storage_finalize;

  g_signal_new ("changed", MG_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("changed-on-disk", MG_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
mg_storage_init (MgStorage *self)
{
}

static MgStorage *
storage_new (MgDocument *document, const MgOrigin *origin, MgSavedDraft *draft)
{
  MgStorage *self = g_object_new (MG_TYPE_STORAGE, NULL);

  self->document = g_object_ref (document);
  if (draft != NULL)
    mg_document_set_saved (document, NULL);
  self->keeper = mg_draft_keeper_new (document, origin, draft);
  mg_origin_copy (&self->origin, origin);
  watch_file (self);

  return self;
}

MgStorage *
mg_storage_new (const MgOutline *outline)
{
  g_autoptr (MgDocument) document = mg_document_new (outline, NULL);

  return storage_new (document, &(MgOrigin){ NULL }, NULL);
}

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_object_unref (opening->file);
  g_clear_pointer (&opening->draft, mg_saved_draft_unref);
  g_clear_object (&opening->document);
  mg_origin_clear (&opening->origin);
  g_free (opening->notices);
  g_free (opening);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;
  MgOrigin *origin = &opening->origin;
  GError *error = NULL;
  g_autoptr (GBytes) bytes = mg_file_read (opening->file, cancellable, &error);
  g_autoptr (MgOpened) opened = NULL;

  origin->name = dup_display_name (opening->file);
  if (bytes == NULL || (opened = mg_open_bytes (bytes, origin->name, &error)) == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  if (opening->draft != NULL)
    mg_saved_draft_read_origin (opening->draft, origin);
  else if (opened->imported)
    origin->source = g_object_ref (opening->file);
  else if (!g_file_has_uri_scheme (opening->file, "resource"))
    {
      origin->file = g_object_ref (opening->file);
      origin->checksum = dup_checksum (bytes);
    }

  if (opened->notices->len > 0)
    {
      g_ptr_array_add (opened->notices, NULL);
      opening->notices = g_strjoinv ("\n", (GStrv) opened->notices->pdata);
    }

  if (g_task_return_error_if_cancelled (task))
    return;

  opening->document = mg_document_new (opened->outline, mg_opened_get_packs (opened));
  g_task_return_boolean (task, TRUE);
}

void
mg_storage_open_async (GFile *file,
                       MgSavedDraft *draft,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Opening *opening;

  g_return_if_fail ((file == NULL) != (draft == NULL));

  opening = g_new0 (Opening, 1);
  opening->file = file != NULL ? g_object_ref (file) : mg_saved_draft_dup_file (draft);
  opening->draft = draft != NULL ? mg_saved_draft_ref (draft) : NULL;

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_task_data (task, opening, opening_free);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, open_in_thread);
}

MgStorage *
mg_storage_open_finish (GAsyncResult *result, char **notices, GError **error)
{
  Opening *opening = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;

  *notices = g_steal_pointer (&opening->notices);

  return storage_new (opening->document, &opening->origin, opening->draft);
}

MgDocument *
mg_storage_get_document (MgStorage *self)
{
  g_return_val_if_fail (MG_IS_STORAGE (self), NULL);

  return self->document;
}

const MgOrigin *
mg_storage_get_origin (MgStorage *self)
{
  g_return_val_if_fail (MG_IS_STORAGE (self), NULL);

  return &self->origin;
}

const char *
mg_storage_get_name (MgStorage *self)
{
  const char *title;

  g_return_val_if_fail (MG_IS_STORAGE (self), NULL);

  if (self->origin.name != NULL)
    return self->origin.name;

  title = mg_record_get_text (mg_document_get_outline (self->document), "title");

  return title != NULL && *title != '\0' ? title : _ ("Untitled Outline");
}

char *
mg_storage_suggest_name (MgStorage *self, const char *extension)
{
  g_autofree char *stem = g_strdelimit (g_strdup (mg_storage_get_name (self)), "/\n", '-');
  char *dot = strrchr (stem, '.');

  if (self->origin.name != NULL && dot != NULL && dot != stem)
    *dot = '\0';

  return g_strconcat (stem, extension, NULL);
}

static char *
dup_file_id (GFile *file)
{
  g_autoptr (GFileInfo) info = NULL;

  if (file != NULL)
    info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

static gboolean
is_same_file (GFile *file, GFile *other)
{
  g_autofree char *id = dup_file_id (file);
  g_autofree char *other_id = dup_file_id (other);

  return id != NULL && g_strcmp0 (id, other_id) == 0;
}

gboolean
mg_storage_check_target (MgStorage *self, GFile *file, gboolean saving, GError **error)
{
  g_autofree char *name = NULL;

  g_return_val_if_fail (MG_IS_STORAGE (self), FALSE);

  if (!is_same_file (file, self->origin.source) &&
      (saving || !is_same_file (file, self->origin.file)))
    return TRUE;

  name = dup_display_name (file);
  g_set_error (error, MG_ERROR, MG_ERROR_INVALID,
               _ ("“%s” is the file that this outline came from. Choose another name."), name);

  return FALSE;
}

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  mg_record_unref (saving->outline);
  g_clear_object (&saving->file);
  g_free (saving->expected);
  g_free (saving);
}

static void
save_in_thread (GTask *task, gpointer storage, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  g_autoptr (GBytes) bytes = mg_outline_write (saving->outline);
  g_autofree char *found = saving->expected != NULL ? read_checksum (saving->file) : NULL;
  GError *error = NULL;

  if (found != NULL && !g_str_equal (found, saving->expected))
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, "%s",
                             _ ("The file was changed by another program."));
  else if (mg_file_replace (saving->file, bytes, &error))
    g_task_return_pointer (task, dup_checksum (bytes), g_free);
  else
    g_task_return_error (task, error);
}

static void
take_file (MgStorage *self, GFile *file, const char *checksum, const MgOutline *outline)
{
  g_free (self->origin.name);
  g_free (self->origin.checksum);
  self->origin.name = dup_display_name (file);
  self->origin.checksum = g_strdup (checksum);
  if (g_set_object (&self->origin.file, file))
    watch_file (self);

  mg_document_set_saved (self->document, outline);
  mg_draft_keeper_set_origin (self->keeper, &self->origin);
}

static void
on_written (GObject *storage, GAsyncResult *result, gpointer user_data)
{
  MgStorage *self = MG_STORAGE (storage);
  g_autoptr (GTask) task = g_queue_pop_head (&self->saves);
  const Saving *saving = g_task_get_task_data (task);
  GError *error = NULL;
  g_autofree char *checksum = g_task_propagate_pointer (G_TASK (result), &error);

  if (checksum != NULL)
    take_file (self, saving->file, checksum, saving->outline);
  if (mg_storage_is_saving (self))
    start_first_save (self);
  g_signal_emit_by_name (self, "changed");

  if (checksum != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
start_first_save (MgStorage *self)
{
  Saving *saving = g_task_get_task_data (g_queue_peek_head (&self->saves));
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);

  if (saving->file == NULL)
    {
      saving->file = g_object_ref (self->origin.file);
      saving->expected = g_strdup (self->origin.checksum);
    }

  g_task_set_task_data (task, saving, NULL);
  g_task_run_in_thread (task, save_in_thread);
}

void
mg_storage_save_async (MgStorage *self,
                       GFile *file,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  GError *error = NULL;
  Saving *saving;

  g_return_if_fail (MG_IS_STORAGE (self));
  g_return_if_fail (file != NULL || self->origin.file != NULL);

  task = g_task_new (self, NULL, callback, user_data);
  if (file != NULL && !mg_storage_check_target (self, file, TRUE, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  saving = g_new0 (Saving, 1);
  saving->outline = mg_record_ref (mg_document_get_outline (self->document));
  g_set_object (&saving->file, file);
  g_task_set_task_data (task, saving, saving_free);

  g_queue_push_tail (&self->saves, g_steal_pointer (&task));
  if (self->saves.length == 1)
    start_first_save (self);
  g_signal_emit_by_name (self, "changed");
}

gboolean
mg_storage_save_finish (MgStorage *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
mg_storage_is_saving (MgStorage *self)
{
  g_return_val_if_fail (MG_IS_STORAGE (self), FALSE);

  return !g_queue_is_empty (&self->saves);
}

void
mg_storage_reload_from (MgStorage *self, MgStorage *fresh)
{
  g_return_if_fail (MG_IS_STORAGE (self) && MG_IS_STORAGE (fresh));

  mg_document_commit (self->document, mg_document_get_outline (fresh->document), _ ("Reload"),
                      NULL);
  if (fresh->origin.file != NULL)
    take_file (self, fresh->origin.file, fresh->origin.checksum,
               mg_document_get_outline (self->document));
}

void
mg_storage_close (MgStorage *self, gboolean keep_draft)
{
  g_return_if_fail (MG_IS_STORAGE (self));

  stop_watching_file (self);
  mg_document_cancel_jobs (self->document);
  if (keep_draft)
    mg_draft_keeper_leave (self->keeper);
  else
    mg_draft_keeper_discard (self->keeper);
}
