/* The document's queue of edits that a worker thread works out. */

#include "config.h"

#include "app/mg-document-private.h"

#include <glib/gi18n.h>

typedef struct
{
  MgJob job;
  char *label;
  MgJobFunc func;
  GDestroyNotify free_data;
  guint revision; /* of the document when this run began */
  gboolean abandoned;
} Entry;

static void start_first_job (MgDocument *self);

static void
entry_clear_run (Entry *entry)
{
  g_clear_pointer (&entry->job.outline, mg_record_unref);
  g_clear_pointer (&entry->job.packs, g_ptr_array_unref);
  g_clear_pointer (&entry->job.notices, g_ptr_array_unref);
  g_clear_pointer (&entry->job.culprits, g_ptr_array_unref);
  g_clear_object (&entry->job.cancellable);
}

static void
entry_free (Entry *entry)
{
  entry_clear_run (entry);
  if (entry->free_data != NULL)
    entry->free_data (entry->job.data);
  g_free (entry->label);
  g_free (entry);
}

static void
run_in_thread (GTask *task, gpointer document, gpointer data, GCancellable *cancellable)
{
  Entry *entry = data;
  GError *error = NULL;
  g_autoptr (MgOutline) made = entry->func (&entry->job, &error);

  if (made == NULL)
    g_task_return_error (task, error);
  else if (made == entry->job.outline)
    g_task_return_pointer (task, NULL, NULL);
  else
    g_task_return_pointer (task, mg_settle_outline (made, entry->job.packs, cancellable),
                           (GDestroyNotify) mg_adventure_unref);
}

/* With no adventure, the job changed nothing. */
static void
accept_result (MgDocument *self, const Entry *entry, MgAdventure *adventure)
{
  const GPtrArray *notices = entry->job.notices;

  self->prepared = adventure;
  if (adventure != NULL)
    mg_document_commit (self, adventure->outline, entry->label, NULL);
  self->prepared = NULL;

  if (notices->len > 0)
    {
      g_autofree char *lines = g_strjoinv ("\n", (GStrv) notices->pdata);

      mg_document_toast (self, "%s", lines);
    }
  else if (self->revision == entry->revision)
    /* Translators: %s is a command, such as “Fill” or “Arrange”. */
    mg_document_toast (self, _ ("“%s” found nothing to change"), entry->label);
}

static void
show_refusal (MgDocument *self, const Entry *entry, const GError *error)
{
  const GPtrArray *culprits = entry->job.culprits;

  if (culprits->len > 0)
    {
      mg_document_set_selection (self, (const char *const *) culprits->pdata);
      mg_document_reveal (self, culprits->pdata[0]);
    }
  g_signal_emit_by_name (self, "refused", entry->label, error->message);
}

static void
on_job_done (GObject *document, GAsyncResult *result, gpointer user_data)
{
  MgDocument *self = MG_DOCUMENT (document);
  Entry *entry = g_queue_peek_head (&self->jobs);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgAdventure) adventure = g_task_propagate_pointer (G_TASK (result), &error);

  if (!entry->abandoned && entry->revision != self->revision)
    {
      start_first_job (self);
      return;
    }

  if (!entry->abandoned && error == NULL)
    accept_result (self, entry, adventure);
  else if (!entry->abandoned)
    show_refusal (self, entry, error);

  entry_free (g_queue_pop_head (&self->jobs));
  if (!g_queue_is_empty (&self->jobs))
    start_first_job (self);
  mg_document_emit_changed (self, MG_CHANGE_STATUS);
}

static void
start_first_job (MgDocument *self)
{
  Entry *entry = g_queue_peek_head (&self->jobs);
  g_autoptr (GTask) task = NULL;

  entry_clear_run (entry);
  entry->revision = self->revision;
  entry->job.outline = mg_record_ref (mg_document_get_outline (self));
  entry->job.packs = g_ptr_array_ref (self->packs);
  entry->job.cancellable = g_cancellable_new ();
  entry->job.notices = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  entry->job.culprits = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  task = g_task_new (self, entry->job.cancellable, on_job_done, NULL);
  g_task_set_task_data (task, entry, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

void
mg_document_run (MgDocument *self,
                 const char *label,
                 MgJobFunc func,
                 gpointer data,
                 GDestroyNotify free_data)
{
  Entry *entry;

  g_return_if_fail (MG_IS_DOCUMENT (self));
  g_return_if_fail (label != NULL && func != NULL);

  mg_document_finish_typing (self);

  entry = g_new (Entry, 1);
  *entry =
    (Entry){ .job.data = data, .label = g_strdup (label), .func = func, .free_data = free_data };
  g_queue_push_tail (&self->jobs, entry);

  if (self->jobs.length == 1)
    start_first_job (self);
  mg_document_emit_changed (self, MG_CHANGE_STATUS);
}

const char *
mg_document_get_job_label (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), NULL);

  for (const GList *node = self->jobs.head; node != NULL; node = node->next)
    if (!((Entry *) node->data)->abandoned)
      return ((Entry *) node->data)->label;

  return NULL;
}

void
mg_document_cancel_jobs (MgDocument *self)
{
  Entry *running;

  g_return_if_fail (MG_IS_DOCUMENT (self));

  if (g_queue_is_empty (&self->jobs))
    return;

  while (self->jobs.length > 1)
    entry_free (g_queue_pop_tail (&self->jobs));

  running = g_queue_peek_head (&self->jobs);
  running->abandoned = TRUE;
  g_cancellable_cancel (running->job.cancellable);
  mg_document_emit_changed (self, MG_CHANGE_STATUS);
}

void
mg_document_interrupt_job (MgDocument *self)
{
  const Entry *running = g_queue_peek_head (&self->jobs);

  if (running != NULL)
    g_cancellable_cancel (running->job.cancellable);
}
