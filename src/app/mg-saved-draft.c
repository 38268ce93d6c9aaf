#include "config.h"

#include "app/mg-saved-draft.h"

#include "formats/mg-outline-file.h"
#include "formats/mg-text-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define OUTLINE_NAME "outline" MG_OUTLINE_SUFFIX
#define ORIGIN_NAME "origin.ini"
#define GROUP "Origin"

struct _MgSavedDraft
{
  char *folder;
  int lock; /* the folder, open, or -1 while there is none */
};

/* With no outline, the draft is to be discarded. */
typedef struct
{
  MgSavedDraft *draft;
  MgOutline *outline;
  MgOrigin origin;
} Order;

/* It has one thread, so that a draft is never written after it was discarded. */
static GThreadPool *writer;

void
mg_origin_clear (MgOrigin *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->checksum, g_free);
  g_clear_object (&self->file);
  g_clear_object (&self->source);
}

void
mg_origin_copy (MgOrigin *self, const MgOrigin *other)
{
  mg_origin_clear (self);
  self->name = g_strdup (other->name);
  self->checksum = g_strdup (other->checksum);
  g_set_object (&self->file, other->file);
  g_set_object (&self->source, other->source);
}

static char *
dup_drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "macguffin", "drafts", NULL);
}

static MgSavedDraft *
draft_new_named (const char *name)
{
  g_autofree char *drafts = dup_drafts_folder ();
  MgSavedDraft *self = g_atomic_rc_box_new (MgSavedDraft);

  *self = (MgSavedDraft){ .folder = g_build_filename (drafts, name, NULL), .lock = -1 };

  return self;
}

MgSavedDraft *
mg_saved_draft_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return draft_new_named (name);
}

MgSavedDraft *
mg_saved_draft_ref (MgSavedDraft *self)
{
  return g_atomic_rc_box_acquire (self);
}

/* Fails only if another editor holds the folder. */
static gboolean
lock_folder (MgSavedDraft *self)
{
  if (self->lock < 0)
    self->lock = g_open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  return flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static void
unlock_folder (MgSavedDraft *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  self->lock = -1;
}

static void
draft_clear (gpointer data)
{
  unlock_folder (data);
  g_free (((MgSavedDraft *) data)->folder);
}

void
mg_saved_draft_unref (MgSavedDraft *self)
{
  g_atomic_rc_box_release_full (self, draft_clear);
}

GFile *
mg_saved_draft_dup_file (MgSavedDraft *self)
{
  return g_file_new_build_filename (self->folder, OUTLINE_NAME, NULL);
}

GPtrArray *
mg_saved_draft_find_orphans (void)
{
  GPtrArray *orphans = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_saved_draft_unref);
  g_autofree char *drafts = dup_drafts_folder ();
  g_autoptr (GDir) dir = g_dir_open (drafts, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (MgSavedDraft) draft = draft_new_named (name);
      g_autoptr (GFile) file = mg_saved_draft_dup_file (draft);

      if (g_file_query_exists (file, NULL) && lock_folder (draft))
        g_ptr_array_add (orphans, g_steal_pointer (&draft));
    }

  return orphans;
}

static GFile *
read_file_key (GKeyFile *keys, const char *key)
{
  g_autofree char *uri = g_key_file_get_string (keys, GROUP, key, NULL);

  return uri != NULL ? g_file_new_for_uri (uri) : NULL;
}

void
mg_saved_draft_read_origin (MgSavedDraft *self, MgOrigin *origin)
{
  g_autofree char *path = g_build_filename (self->folder, ORIGIN_NAME, NULL);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL);
  mg_origin_clear (origin);
  origin->name = g_key_file_get_string (keys, GROUP, "Name", NULL);
  origin->checksum = g_key_file_get_string (keys, GROUP, "Checksum", NULL);
  origin->file = read_file_key (keys, "File");
  origin->source = read_file_key (keys, "Source");
}

static gboolean
write_origin (MgSavedDraft *self, const MgOrigin *origin, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, ORIGIN_NAME, NULL);
  g_autofree char *file = origin->file != NULL ? g_file_get_uri (origin->file) : NULL;
  g_autofree char *source = origin->source != NULL ? g_file_get_uri (origin->source) : NULL;
  const char *const entries[][2] = {
    { "Name", origin->name },
    { "Checksum", origin->checksum },
    { "File", file },
    { "Source", source },
  };
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i][1] != NULL)
      g_key_file_set_string (keys, GROUP, entries[i][0], entries[i][1]);

  return g_key_file_save_to_file (keys, path, error);
}

static gboolean
write_draft (const Order *order, GError **error)
{
  g_autoptr (GBytes) bytes = mg_outline_write (order->outline);
  g_autoptr (GFile) file = mg_saved_draft_dup_file (order->draft);

  /* If the folder cannot be made, writing into it says why. */
  g_mkdir_with_parents (order->draft->folder, 0700);
  lock_folder (order->draft);

  return write_origin (order->draft, &order->origin, error) && mg_file_replace (file, bytes, error);
}

static void
remove_draft (MgSavedDraft *self)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);

      g_remove (path);
    }
  g_rmdir (self->folder);
  unlock_folder (self);
}

static void
carry_out (gpointer data, gpointer user_data)
{
  g_autoptr (GTask) task = data;
  const Order *order = g_task_get_task_data (task);
  GError *error = NULL;

  if (order->outline != NULL)
    write_draft (order, &error);
  else
    remove_draft (order->draft);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
order_free (gpointer data)
{
  Order *order = data;

  mg_saved_draft_unref (order->draft);
  g_clear_pointer (&order->outline, mg_record_unref);
  mg_origin_clear (&order->origin);
  g_free (order);
}

static void
place_order (MgSavedDraft *self, Order *order, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (NULL, NULL, callback, user_data);

  order->draft = mg_saved_draft_ref (self);
  g_task_set_task_data (task, order, order_free);

  if (writer == NULL)
    writer = g_thread_pool_new (carry_out, NULL, 1, FALSE, NULL);
  g_thread_pool_push (writer, task, NULL);
}

void
mg_saved_draft_write_async (MgSavedDraft *self,
                            const MgOutline *outline,
                            const MgOrigin *origin,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  Order *order = g_new0 (Order, 1);

  order->outline = mg_record_ref (outline);
  mg_origin_copy (&order->origin, origin);
  place_order (self, order, callback, user_data);
}

gboolean
mg_saved_draft_write_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
mg_saved_draft_discard (MgSavedDraft *self)
{
  place_order (self, g_new0 (Order, 1), NULL, NULL);
}

void
mg_saved_drafts_flush (void)
{
  if (writer != NULL)
    g_thread_pool_free (g_steal_pointer (&writer), FALSE, TRUE);
}
