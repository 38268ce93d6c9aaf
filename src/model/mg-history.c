#include "config.h"

#include "model/mg-history.h"

typedef struct
{
  MgOutline *outline;
  char *label; /* of the edit that led to it */
} Step;

struct _MgHistory
{
  GArray *steps;
  guint present;
  char *merge_key;
};

static void
step_clear (Step *step)
{
  mg_record_unref (step->outline);
  g_free (step->label);
}

static Step *
get_step (const MgHistory *self, guint index)
{
  return &g_array_index (self->steps, Step, index);
}

MgHistory *
mg_history_new (const MgOutline *outline)
{
  MgHistory *self = g_new0 (MgHistory, 1);
  Step first = { mg_record_ref (outline), NULL };

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, (GDestroyNotify) step_clear);
  g_array_append_val (self->steps, first);

  return self;
}

void
mg_history_free (MgHistory *self)
{
  g_array_unref (self->steps);
  g_free (self->merge_key);
  g_free (self);
}

MgOutline *
mg_history_get_outline (const MgHistory *self)
{
  return get_step (self, self->present)->outline;
}

void
mg_history_push (MgHistory *self,
                 const MgOutline *outline,
                 const char *label,
                 const char *merge_key)
{
  Step step;

  g_return_if_fail (outline != NULL);
  g_return_if_fail (label != NULL);

  if (merge_key != NULL && g_strcmp0 (merge_key, self->merge_key) == 0)
    {
      mg_history_amend (self, outline);
      return;
    }

  step = (Step){ mg_record_ref (outline), g_strdup (label) };
  g_array_set_size (self->steps, self->present + 1);
  g_array_append_val (self->steps, step);
  if (self->present == MG_HISTORY_STEPS)
    g_array_remove_index (self->steps, 0);
  self->present = self->steps->len - 1;

  g_free (self->merge_key);
  self->merge_key = g_strdup (merge_key);
}

void
mg_history_amend (MgHistory *self, const MgOutline *outline)
{
  Step *step = get_step (self, self->present);
  MgOutline *old = step->outline;

  step->outline = mg_record_ref (outline);
  mg_record_unref (old);
}

void
mg_history_end_merge (MgHistory *self)
{
  g_clear_pointer (&self->merge_key, g_free);
}

const char *
mg_history_get_undo_label (const MgHistory *self)
{
  return self->present > 0 ? get_step (self, self->present)->label : NULL;
}

const char *
mg_history_get_redo_label (const MgHistory *self)
{
  return self->present + 1 < self->steps->len ? get_step (self, self->present + 1)->label : NULL;
}

gboolean
mg_history_undo (MgHistory *self)
{
  if (mg_history_get_undo_label (self) == NULL)
    return FALSE;

  mg_history_end_merge (self);
  self->present--;

  return TRUE;
}

gboolean
mg_history_redo (MgHistory *self)
{
  if (mg_history_get_redo_label (self) == NULL)
    return FALSE;

  mg_history_end_merge (self);
  self->present++;

  return TRUE;
}
