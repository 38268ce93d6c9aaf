#include "config.h"

#include "app/world/mg-regrower.h"

#include "app/mg-generators.h"
#include "generate/world/mg-world-edits.h"
#include "pipeline/mg-complete.h"

#include <glib/gi18n.h>

#define TYPING_PAUSE_MS 450

struct _MgRegrower
{
  GObject parent_instance;

  MgDocument *document;
  MgOutline *settled; /* the last result that it committed */
  GCancellable *cancellable;
  guint timeout;
  gboolean may_amend;
  MgRegrowth state;
  char *reason;
};

G_DEFINE_FINAL_TYPE (MgRegrower, mg_regrower, G_TYPE_OBJECT)

typedef struct
{
  MgOutline *outline;
  GPtrArray *packs;
} Input;

static void
free_input (gpointer data)
{
  Input *input = data;

  mg_record_unref (input->outline);
  g_ptr_array_unref (input->packs);
  g_free (input);
}

static void
stop (MgRegrower *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
set_state (MgRegrower *self, MgRegrowth state, const char *reason)
{
  self->state = state;
  g_free (self->reason);
  self->reason = g_strdup (reason);
  g_signal_emit_by_name (self, "changed");
}

static void
regrow_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Input *input = data;
  GError *error = NULL;
  MgOutline *grown = mg_regrow (input->outline, input->packs, cancellable, &error);

  if (grown != NULL)
    g_task_return_pointer (task, grown, (GDestroyNotify) mg_record_unref);
  else
    g_task_return_error (task, error);
}

static void
regrown_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Input *input = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (MgOutline) grown = g_task_propagate_pointer (G_TASK (result), &error);
  MgRegrower *self = user_data; /* gone, if it was cancelled */

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      input->outline != mg_document_get_outline (self->document))
    return;

  if (grown == NULL)
    set_state (self, MG_REGROWTH_REFUSED, error->message);
  else if (grown == input->outline)
    set_state (self, MG_REGROWTH_FITS, NULL);
  else if (!self->may_amend || mg_document_get_undo_label (self->document) == NULL ||
           mg_document_get_redo_label (self->document) != NULL)
    set_state (self, MG_REGROWTH_STALE, NULL);
  else
    {
      g_clear_pointer (&self->settled, mg_record_unref);
      self->settled = mg_record_ref (grown);
      mg_document_amend (self->document, grown);
    }
}

static void
start (gpointer data)
{
  MgRegrower *self = data;
  g_autoptr (GTask) task = NULL;
  Input *input = g_new (Input, 1);

  *input = (Input){ mg_record_ref (mg_document_get_outline (self->document)),
                    g_ptr_array_ref (mg_document_get_packs (self->document)) };
  self->timeout = 0;
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, regrown_cb, self);
  g_task_set_task_data (task, input, free_input);
  g_task_run_in_thread (task, regrow_in_thread);
}

static void
mg_regrower_dispose (GObject *object)
{
  MgRegrower *self = MG_REGROWER (object);

  stop (self);
  g_clear_object (&self->document);
  g_clear_pointer (&self->settled, mg_record_unref);
  g_clear_pointer (&self->reason, g_free);

  G_OBJECT_CLASS (mg_regrower_parent_class)->dispose (object);
}

static void
mg_regrower_class_init (MgRegrowerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_regrower_dispose;

  g_signal_new ("changed", MG_TYPE_REGROWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
mg_regrower_init (MgRegrower *self)
{
}

MgRegrower *
mg_regrower_new (MgDocument *document)
{
  MgRegrower *self = g_object_new (MG_TYPE_REGROWER, NULL);

  self->document = g_object_ref (document);

  return self;
}

void
mg_regrower_check (MgRegrower *self, gboolean witnessed, gboolean urgent)
{
  g_return_if_fail (MG_IS_REGROWER (self));

  stop (self);
  self->may_amend = witnessed;
  if (mg_document_get_outline (self->document) == self->settled)
    set_state (self, MG_REGROWTH_FITS, NULL);
  else
    self->timeout = g_timeout_add_once (urgent ? 0 : TYPING_PAUSE_MS, start, self);
}

MgRegrowth
mg_regrower_get_state (MgRegrower *self)
{
  return self->state;
}

const char *
mg_regrower_get_reason (MgRegrower *self)
{
  return self->reason;
}

static MgOutline *
grow_world (MgJob *job, GError **error)
{
  g_auto (MgFillReport) report = { NULL };
  g_autoptr (MgBuilder) builder = mg_outline_edit (job->outline);
  g_autoptr (MgOutline) with_world = NULL;
  MgOutline *grown;

  mg_builder_add_world (builder);
  with_world = mg_builder_seal (builder);
  grown = mg_generate (with_world, job->packs, NULL, &report, job->cancellable, error);
  mg_job_add_report (job, &report);

  return grown;
}

static MgOutline *
regrow_world (MgJob *job, GError **error)
{
  return mg_regrow (job->outline, job->packs, job->cancellable, error);
}

void
mg_document_grow_world (MgDocument *document)
{
  mg_document_run (document, _ ("Grow World"), grow_world, NULL, NULL);
}

void
mg_document_regrow_world (MgDocument *document)
{
  mg_document_run (document, _ ("Regrow World"), regrow_world, NULL, NULL);
}
