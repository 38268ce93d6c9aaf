#include "config.h"

#include "app/mg-generators.h"

#include "model/mg-pins.h"
#include "pipeline/mg-arrange.h"
#include "pipeline/mg-complete.h"

#include <glib/gi18n.h>

static void
add_copies (GPtrArray *strings, GPtrArray *more)
{
  for (guint i = 0; more != NULL && i < more->len; i++)
    g_ptr_array_add (strings, g_strdup (more->pdata[i]));
}

void
mg_job_add_report (MgJob *job, const MgFillReport *report)
{
  add_copies (job->notices, report->notices);
  add_copies (job->culprits, report->conflict);
}

static MgOutline *
complete (MgJob *job, GError **error)
{
  g_auto (MgFillReport) report = { NULL };
  MgOutline *outline =
    mg_complete (job->outline, job->packs, job->data, &report, job->cancellable, error);

  mg_job_add_report (job, &report);

  return outline;
}

void
mg_document_fill (MgDocument *self)
{
  mg_document_run (self, _ ("Fill"), complete, NULL, NULL);
}

void
mg_document_reroll (MgDocument *self)
{
  static MgFillOptions options = { .reroll = TRUE };

  mg_document_run (self, _ ("Reroll"), complete, &options, NULL);
}

static MgOutline *
arrange (MgJob *job, GError **error)
{
  return mg_arrange (job->outline, MG_ARRANGE_FRESH, job->data, job->cancellable, error);
}

void
mg_document_arrange (MgDocument *self)
{
  mg_document_run (self, _ ("Arrange"), arrange, NULL, NULL);
}

static void
run_on_selection (MgDocument *self, const char *label, MgJobFunc func)
{
  mg_document_run (self, label, func, mg_document_dup_selected_puzzles (self),
                   (GDestroyNotify) g_strfreev);
}

void
mg_document_arrange_selection (MgDocument *self)
{
  run_on_selection (self, _ ("Arrange Selection"), arrange);
}

static MgOutline *
reroll_puzzles (MgJob *job, GError **error)
{
  return mg_fill_reroll_puzzles (job->outline, job->packs, job->data, job->cancellable, error);
}

void
mg_document_reroll_selection (MgDocument *self)
{
  run_on_selection (self, _ ("Reroll Selection"), reroll_puzzles);
}

static MgOutline *
keep (MgJob *job, GError **error)
{
  g_autoptr (MgBuilder) builder = mg_outline_edit (job->outline);

  mg_builder_keep (builder, job->data);

  return mg_builder_seal (builder);
}

void
mg_document_keep_selection (MgDocument *self)
{
  run_on_selection (self, _ ("Keep"), keep);
}
