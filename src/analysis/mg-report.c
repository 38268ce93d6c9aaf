#include "config.h"

#include "analysis/mg-checks.h"

#include "analysis/stages/mg-check-stages.h"
#include "analysis/world/mg-world-check.h"

static int
compare_severity (gconstpointer a, gconstpointer b)
{
  return (int) (*(MgProblem *const *) a)->severity - (int) (*(MgProblem *const *) b)->severity;
}

MgReport *
mg_report_new (const MgAdventure *adventure)
{
  MgReport *self;

  g_return_val_if_fail (adventure != NULL, NULL);

  self = g_atomic_rc_box_new0 (MgReport);
  self->adventure = mg_adventure_ref (adventure);
  self->exploration = mg_explore (adventure, NULL);
  self->pacing = mg_pacing_new (adventure, self->exploration->walkthrough);
  self->problems = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_problem_free);

  mg_check_pins (self);
  mg_check_play (self);
  mg_check_text (self);
  mg_check_shape (self);
  mg_adventure_check_world (adventure, self->exploration->walkthrough, self->problems);
  mg_check_stages (self);
  g_ptr_array_sort (self->problems, compare_severity);

  for (guint i = 0; i < self->problems->len; i++)
    {
      const MgProblem *problem = self->problems->pdata[i];

      self->n_errors += problem->severity == MG_SEVERITY_ERROR;
      self->n_warnings += problem->severity == MG_SEVERITY_WARNING;
    }

  return self;
}

MgReport *
mg_report_ref (const MgReport *self)
{
  return g_atomic_rc_box_acquire ((MgReport *) self);
}

static void
report_clear (MgReport *self)
{
  g_ptr_array_unref (self->problems);
  mg_pacing_free (self->pacing);
  mg_exploration_free (self->exploration);
  mg_adventure_unref (self->adventure);
}

void
mg_report_unref (MgReport *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) report_clear);
}
