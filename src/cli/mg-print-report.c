#include "config.h"

#include "cli/mg-print-report.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/mg-json-writer.h"

static const char *const severities[] = { N_ ("error"), N_ ("warning"), N_ ("hint") };

static char *
describe (const MgReport *report, const MgProblem *problem)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s: %s\n", _ (severities[problem->severity]), problem->message);
  for (guint i = 0; problem->order != NULL && i < problem->order->len; i++)
    {
      guint puzzle = mg_adventure_find_puzzle (report->adventure, problem->order->pdata[i]);

      g_string_append_printf (text, "  %u. %s\n", i + 1,
                              mg_adventure_name_puzzle (report->adventure, puzzle));
    }

  return g_string_free (text, FALSE);
}

void
mg_print_faults (const MgReport *report)
{
  for (guint i = 0; i < report->n_errors + report->n_warnings; i++)
    {
      g_autofree char *text = describe (report, report->problems->pdata[i]);

      g_printerr ("%s", text);
    }
}

void
mg_print_notices (const GPtrArray *notices)
{
  for (guint i = 0; notices != NULL && i < notices->len; i++)
    g_printerr ("%s: %s\n", _ (severities[MG_SEVERITY_WARNING]), (const char *) notices->pdata[i]);
}

void
mg_print_report (const MgReport *report)
{
  const MgAdventure *adventure = report->adventure;
  const MgPacing *pacing = report->pacing;

  for (guint i = 0; i < report->problems->len; i++)
    {
      g_autofree char *text = describe (report, report->problems->pdata[i]);

      g_print ("%s", text);
    }

  g_print ("%s\n", report->problems->len == 0 ? _ ("No problems.\n") : "");
  g_print (_ ("Puzzles: %u\nLinks: %u\nActs: %u\n"), adventure->n_puzzles, adventure->n_links,
           adventure->n_acts);
  if (adventure->goal == MG_NONE)
    return;

  g_print (_ ("Goal: %s\n"), mg_adventure_name_puzzle (adventure, adventure->goal));
  g_print (_ ("Longest chain: %u\nWidth: %.1f\nBottlenecks: %u\n"), pacing->critical_path->len,
           pacing->width, pacing->n_bottlenecks);
  g_print (_ ("Puzzles open at once: %.1f on average, %u at most\n"), pacing->mean_open,
           pacing->most_open);
  g_print (_ ("Largest inventory: %.0f\n"), (double) pacing->most_carried);
  g_print (_ ("Steps from meeting a puzzle until it can be solved: %.1f on average\n"),
           pacing->mean_foreseen);
}

static void
write_strings (MgJsonWriter *writer, const char *name, const GPtrArray *strings)
{
  mg_json_begin_array (writer, name, MG_JSON_ROW);
  for (guint i = 0; strings != NULL && i < strings->len; i++)
    mg_json_string (writer, NULL, strings->pdata[i]);
  mg_json_end (writer);
}

static void
write_problem (MgJsonWriter *writer, const MgProblem *problem)
{
  mg_json_begin_object (writer, NULL, MG_JSON_BLOCK);
  mg_json_string (writer, "severity", severities[problem->severity]);
  mg_json_string (writer, "code", problem->code);
  mg_json_string (writer, "message", problem->message);
  write_strings (writer, "paths", problem->paths);
  write_strings (writer, "order", problem->order);
  mg_json_end (writer);
}

static void
write_pacing (MgJsonWriter *writer, const MgAdventure *adventure, const MgPacing *pacing)
{
  mg_json_begin_object (writer, "pacing", MG_JSON_BLOCK);
  mg_json_hundredths (writer, "width", llround (pacing->width * 100));
  mg_json_hundredths (writer, "mean_open", llround (pacing->mean_open * 100));
  mg_json_integer (writer, "most_open", pacing->most_open);
  mg_json_integer (writer, "most_carried", pacing->most_carried);
  mg_json_hundredths (writer, "mean_foreseen", llround (pacing->mean_foreseen * 100));

  mg_json_begin_array (writer, "critical_path", MG_JSON_ROW);
  for (guint i = 0; i < pacing->critical_path->len; i++)
    mg_json_string (writer, NULL,
                    adventure->puzzles[g_array_index (pacing->critical_path, guint, i)].id);
  mg_json_end (writer);

  mg_json_begin_array (writer, "steps", MG_JSON_BLOCK);
  for (const MgStep *step = pacing->steps; step < pacing->steps + pacing->n_steps; step++)
    {
      mg_json_begin_object (writer, NULL, MG_JSON_ROW);
      mg_json_string (writer, "puzzle", adventure->puzzles[step->puzzle].id);
      mg_json_integer (writer, "open", step->open);
      mg_json_integer (writer, "carried", step->carried);
      mg_json_integer (writer, "foreseen", step->foreseen);
      mg_json_boolean (writer, "bottleneck", step->bottleneck);
      mg_json_end (writer);
    }
  mg_json_end (writer);
  mg_json_end (writer);
}

void
mg_print_report_as_json (const MgReport *report, const GPtrArray *notices)
{
  const MgAdventure *adventure = report->adventure;
  g_autoptr (MgJsonWriter) writer = mg_json_writer_new ();
  g_autoptr (GBytes) bytes = NULL;

  mg_json_begin_object (writer, NULL, MG_JSON_BLOCK);
  mg_json_integer (writer, "puzzles", adventure->n_puzzles);
  mg_json_integer (writer, "links", adventure->n_links);
  mg_json_integer (writer, "acts", adventure->n_acts);
  mg_json_string (writer, "goal",
                  adventure->goal != MG_NONE ? adventure->puzzles[adventure->goal].id : NULL);
  write_strings (writer, "notices", notices);

  mg_json_begin_array (writer, "problems", MG_JSON_BLOCK);
  for (guint i = 0; i < report->problems->len; i++)
    write_problem (writer, report->problems->pdata[i]);
  mg_json_end (writer);

  write_pacing (writer, adventure, report->pacing);
  mg_json_end (writer);

  bytes = mg_json_writer_finish (writer);
  g_print ("%.*s", (int) g_bytes_get_size (bytes), (const char *) g_bytes_get_data (bytes, NULL));
}
