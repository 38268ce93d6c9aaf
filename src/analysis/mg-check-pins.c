#include "config.h"

#include <glib/gi18n.h>

#include "analysis/mg-checks.h"
#include "model/mg-domain.h"
#include "model/mg-pins.h"

static void
clear_items (MgBuilder *builder, const char *const *gives)
{
  mg_builder_clear (builder, gives[0], "item");
}

static void
clear_templates (MgBuilder *builder, const char *const *puzzles)
{
  mg_builder_clear (builder, puzzles[0], "template");
}

static void
clear_slots (MgBuilder *builder, const char *const *ports)
{
  mg_builder_clear (builder, ports[0], "slot");
}

/* Takes the path. */
static void
place (MgProblem *problem, char *path, MgFixFunc unpin)
{
  mg_problem_add_path (problem, path);
  mg_problem_add_fix (problem, _ ("Remove Pin"), unpin, g_strdup (path));
}

static void
check_template (MgReport *report, guint index)
{
  const MgAdventure *adventure = report->adventure;
  const MgPuzzle *puzzle = &adventure->puzzles[index];
  const char *pinned = mg_record_get_pinned_text (puzzle->record, "template");

  if (pinned != NULL && puzzle->template == NULL)
    place (
      mg_problems_add (
        report->problems, MG_SEVERITY_ERROR, "missing-entry",
        _ ("“%s” is pinned to the template “%s”, which neither the outline nor its packs have."),
        mg_adventure_name_puzzle (adventure, index), pinned),
      mg_adventure_dup_puzzle_path (adventure, index), clear_templates);
}

static MgProblem *
check_slot (MgReport *report, guint index, const MgRecord *port, const MgRecord *slot)
{
  const MgPuzzle *puzzle = &report->adventure->puzzles[index];
  const char *pinned =
    slot == NULL && puzzle->template != NULL ? mg_record_get_pinned_text (port, "slot") : NULL;

  if (pinned == NULL || mg_record_get_state (puzzle->record, "template") != MG_STATE_PINNED)
    return NULL;

  return mg_problems_add (
    report->problems, MG_SEVERITY_ERROR, "missing-entry",
    _ ("A port of “%s” is pinned to the slot “%s”, which its template does not have on that side."),
    mg_adventure_name_puzzle (report->adventure, index), pinned);
}

static const MgDomain *
get_domain (GHashTable *parsed, const char *text)
{
  MgDomain *domain = g_hash_table_lookup (parsed, text);

  if (domain == NULL)
    g_hash_table_insert (parsed, (gpointer) text, domain = mg_domain_parse (text, NULL));

  return domain;
}

static MgProblem *
check_item (MgReport *report, guint index, GHashTable *parsed)
{
  const MgAdventure *adventure = report->adventure;
  const MgGive *give = &adventure->gives[index];
  const char *pinned = mg_record_get_pinned_text (give->record, "item");
  const char *giver = mg_adventure_name_puzzle (adventure, give->puzzle);
  g_autoptr (GArray) demands = NULL;

  if (pinned == NULL)
    return NULL;

  if (give->item == MG_NONE)
    return mg_problems_add (
      report->problems, MG_SEVERITY_ERROR, "missing-entry",
      _ ("“%s” is pinned to give the item “%s”, which neither the outline nor its packs have."),
      giver, pinned);

  demands = mg_adventure_list_demands (adventure, index);
  for (guint i = 0; i < demands->len; i++)
    {
      const MgDemand *demand = &g_array_index (demands, MgDemand, i);

      if (demand->pinned && !mg_domain_accepts (get_domain (parsed, demand->domain),
                                                adventure->items[give->item].record))
        return mg_problems_add (
          report->problems, MG_SEVERITY_ERROR, "outside-domain",
          _ (
            "“%s” is pinned to give “%s”, which is not in the domain “%s” of “%s”. Pin another item, tag this one, or widen the domain."),
          giver, adventure->items[give->item].name, demand->domain,
          mg_adventure_name_puzzle (adventure, demand->puzzle));
    }

  return NULL;
}

void
mg_check_pins (MgReport *report)
{
  const MgAdventure *adventure = report->adventure;
  g_autoptr (GHashTable) parsed =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) mg_domain_free);
  MgProblem *problem;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    check_template (report, i);

  for (guint i = 0; i < adventure->n_needs; i++)
    if ((problem = check_slot (report, adventure->needs[i].puzzle, adventure->needs[i].record,
                               adventure->needs[i].slot)) != NULL)
      place (problem, mg_adventure_dup_need_path (adventure, i), clear_slots);

  for (guint i = 0; i < adventure->n_gives; i++)
    if ((problem = check_slot (report, adventure->gives[i].puzzle, adventure->gives[i].record,
                               adventure->gives[i].slot)) != NULL)
      place (problem, mg_adventure_dup_give_path (adventure, i), clear_slots);
    else if ((problem = check_item (report, i, parsed)) != NULL)
      place (problem, mg_adventure_dup_give_path (adventure, i), clear_items);
}
