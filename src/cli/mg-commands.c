#include "config.h"

#include "cli/mg-commands.h"

#include "cli/mg-print-report.h"
#include "formats/mg-outline-file.h"
#include "formats/mg-text-file.h"
#include "pipeline/mg-arrange.h"
#include "pipeline/mg-complete.h"

static MgReport *
analyse (const MgOutline *outline)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);

  return mg_report_new (adventure);
}

/* Faults in what the designer drew are told, and do not stop the outline from being saved. */
static gboolean
save (const MgRequest *request, const MgOutline *outline, GError **error)
{
  g_autoptr (MgReport) report = analyse (outline);
  g_autoptr (GBytes) bytes = mg_outline_write (outline);

  mg_print_faults (report);

  return mg_file_replace (request->output, bytes, error);
}

static gboolean
save_log (GFile *file, const GPtrArray *decisions, GError **error)
{
  char *text = mg_decisions_to_text (decisions);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return mg_file_replace (file, bytes, error);
}

gboolean
mg_command_fill (const MgRequest *request, GError **error)
{
  g_auto (MgFillReport) report = { 0 };
  g_autoptr (MgOutline) filled =
    mg_generate (request->input->outline, mg_opened_get_packs (request->input),
                 &request->export.fill, &report, NULL, error);

  if (filled == NULL)
    return FALSE;

  mg_print_notices (report.notices);

  return (request->log == NULL || save_log (request->log, report.decisions, error)) &&
         save (request, filled, error);
}

gboolean
mg_command_layout (const MgRequest *request, GError **error)
{
  MgArrangeMode mode = request->fresh ? MG_ARRANGE_FRESH : MG_ARRANGE_MISSING;
  g_autoptr (MgOutline) arranged = mg_arrange (request->input->outline, mode, NULL, NULL, error);

  return arranged != NULL && save (request, arranged, error);
}

gboolean
mg_command_check (const MgRequest *request, GError **error)
{
  g_autoptr (MgReport) report = analyse (request->input->outline);

  if (request->json)
    mg_print_report_as_json (report, request->input->notices);
  else
    mg_print_report (report);

  return report->n_errors == 0;
}

gboolean
mg_command_export (const MgRequest *request, GError **error)
{
  g_auto (MgFillReport) report = { 0 };
  gboolean done = mg_export (request->input->outline, mg_opened_get_packs (request->input),
                             request->output, &request->export, &report, NULL, error);

  mg_print_notices (report.notices);

  return done;
}
