/* Keeps the layout, the adventure and the report in step with the outline.
 *
 * One worker at a time does each stage. Whoever comes back with a stale result starts again on the
 * present outline, so that a burst of edits costs two rounds and not one for each. */

#include "config.h"

#include "app/mg-document-private.h"
#include "app/mg-release.h"
#include "model/mg-library-edits.h"
#include "pipeline/mg-arrange.h"

/* Up to here an outline settles well within a frame. */
#define MOST_PUZZLES_AT_ONCE 150

typedef struct
{
  MgOutline *outline;
  GPtrArray *packs;
} Unsettled;

static void start_analysing (MgDocument *self);

static void
unsettled_free (gpointer data)
{
  Unsettled *unsettled = data;

  mg_record_unref (unsettled->outline);
  g_ptr_array_unref (unsettled->packs);
  g_free (unsettled);
}

MgAdventure *
mg_settle_outline (MgOutline *outline, GPtrArray *packs, GCancellable *cancellable)
{
  g_autoptr (MgOutline) whole = mg_outline_adopt_all (outline, packs);
  g_autoptr (MgOutline) arranged = mg_arrange (whole, MG_ARRANGE_MISSING, NULL, cancellable, NULL);

  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  return mg_adventure_new (arranged != NULL ? arranged : whole);
}

static void
analyse_in_thread (GTask *task, gpointer document, gpointer adventure, GCancellable *cancellable)
{
  g_task_return_pointer (task, mg_report_new (adventure), (GDestroyNotify) mg_report_unref);
}

static void
on_analysed (GObject *document, GAsyncResult *result, gpointer user_data)
{
  MgDocument *self = MG_DOCUMENT (document);
  g_autoptr (MgReport) report = g_task_propagate_pointer (G_TASK (result), NULL);
  MgReport *earlier;

  self->analysing = FALSE;
  if (report->adventure != self->adventure)
    {
      mg_release_in_thread (g_steal_pointer (&report), (GDestroyNotify) mg_report_unref);
      start_analysing (self);
      return;
    }

  earlier = g_steal_pointer (&self->report);
  self->report = g_steal_pointer (&report);
  mg_document_emit_changed (self, MG_CHANGE_REPORT);

  /* By now it is often the last to hold its adventure. */
  mg_release_in_thread (earlier, (GDestroyNotify) mg_report_unref);
}

static void
start_analysing (MgDocument *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->analysing)
    return;

  self->analysing = TRUE;
  task = g_task_new (self, NULL, on_analysed, NULL);
  g_task_set_task_data (task, mg_adventure_ref (self->adventure),
                        (GDestroyNotify) mg_adventure_unref);
  g_task_run_in_thread (task, analyse_in_thread);
}

/* A layout belongs to the edit that called for it: it is no step of its own, and no reason to save.
 */
static MgChange
take_adventure (MgDocument *self, MgAdventure *adventure)
{
  MgOutline *outline = mg_document_get_outline (self);

  mg_adventure_unref (self->adventure);
  self->adventure = adventure;
  start_analysing (self);

  if (adventure->outline == outline)
    return MG_CHANGE_ADVENTURE;

  if (self->saved == outline)
    {
      mg_record_unref (self->saved);
      self->saved = mg_record_ref (adventure->outline);
    }
  g_clear_pointer (&self->unarranged, mg_record_unref);
  self->unarranged = mg_record_ref (outline);
  g_clear_pointer (&self->library, mg_library_free);
  mg_history_amend (self->history, adventure->outline);

  return MG_CHANGE_OUTLINE | MG_CHANGE_ADVENTURE;
}

static void
settle_in_thread (GTask *task, gpointer document, gpointer data, GCancellable *cancellable)
{
  const Unsettled *unsettled = data;

  g_task_return_pointer (task,
                         mg_settle_outline (unsettled->outline, unsettled->packs, cancellable),
                         (GDestroyNotify) mg_adventure_unref);
}

static void
on_settled (GObject *document, GAsyncResult *result, gpointer user_data)
{
  MgDocument *self = MG_DOCUMENT (document);
  MgAdventure *adventure = g_task_propagate_pointer (G_TASK (result), NULL);
  MgChange what;

  g_clear_object (&self->settling);
  what = adventure != NULL ? take_adventure (self, adventure) : mg_document_settle (self);
  mg_document_emit_changed (self, what | MG_CHANGE_STATUS);
}

MgChange
mg_document_settle (MgDocument *self)
{
  MgOutline *outline = mg_document_get_outline (self);
  g_autoptr (GTask) task = NULL;
  Unsettled *unsettled;

  g_cancellable_cancel (self->settling);
  if (mg_document_is_settled (self))
    return 0;
  if (self->prepared != NULL && self->prepared->outline == outline)
    return take_adventure (self, mg_adventure_ref (self->prepared));
  if (mg_record_count (outline, "puzzles") <= MOST_PUZZLES_AT_ONCE)
    return take_adventure (self, mg_settle_outline (outline, self->packs, NULL));
  if (self->settling != NULL)
    return 0;

  unsettled = g_new (Unsettled, 1);
  *unsettled = (Unsettled){ mg_record_ref (outline), g_ptr_array_ref (self->packs) };
  self->settling = g_cancellable_new ();
  task = g_task_new (self, self->settling, on_settled, NULL);
  g_task_set_task_data (task, unsettled, unsettled_free);
  g_task_run_in_thread (task, settle_in_thread);

  return 0;
}
