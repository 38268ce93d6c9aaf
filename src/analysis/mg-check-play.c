#include "config.h"

#include <glib/gi18n.h>

#include "analysis/mg-checks.h"
#include "analysis/mg-contest.h"
#include "model/mg-edits.h"
#include "model/mg-pins.h"
#include "model/mg-text.h"

static void
report_cycle (MgReport *report, const GArray *members)
{
  const MgAdventure *adventure = report->adventure;
  g_autofree char *names = mg_adventure_quote_puzzles (adventure, members);
  gboolean playable = TRUE;
  guint newest_link = 0;
  MgProblem *problem;

  for (guint i = 0; i < members->len; i++)
    {
      guint index = g_array_index (members, guint, i);
      const MgPuzzle *puzzle = &adventure->puzzles[index];

      playable &= report->exploration->solvable[index];
      for (guint k = 0; k < puzzle->links_in.len; k++)
        if (adventure->puzzles[adventure->links[puzzle->links_in.at[k]].from].component ==
            puzzle->component)
          newest_link = MAX (newest_link, puzzle->links_in.at[k]);
    }

  if (playable)
    problem = mg_problems_add (report->problems, MG_SEVERITY_HINT, "cycle",
                               _ ("A cycle runs through %s. It can be played."), names);
  else
    {
      problem = mg_problems_add (
        report->problems, MG_SEVERITY_ERROR, "cycle",
        _ (
          "A cycle runs through %s, so play cannot get past it. Remove one of its links, or give a need on it another source."),
        names);
      mg_problem_add_fix (problem, _ ("Remove Newest Link"), mg_builder_delete,
                          mg_adventure_dup_link_path (adventure, newest_link));
    }

  for (guint i = 0; i < members->len; i++)
    mg_problem_add_path (
      problem, mg_adventure_dup_puzzle_path (adventure, g_array_index (members, guint, i)));
}

static gboolean
is_on_cycle (const MgAdventure *adventure, guint index)
{
  const MgPuzzle *puzzle = &adventure->puzzles[index];

  for (guint i = 0; i < puzzle->links_in.len; i++)
    if (adventure->puzzles[adventure->links[puzzle->links_in.at[i]].from].component ==
        puzzle->component)
      return TRUE;

  return FALSE;
}

static void
check_cycles (MgReport *report)
{
  const MgAdventure *adventure = report->adventure;
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      guint puzzle = adventure->order[i];

      if (!is_on_cycle (adventure, puzzle))
        continue;

      g_array_append_val (members, puzzle);
      if (i + 1 < adventure->n_puzzles && adventure->puzzles[adventure->order[i + 1]].component ==
                                            adventure->puzzles[puzzle].component)
        continue;

      report_cycle (report, members);
      g_array_set_size (members, 0);
    }
}

static void
keep_items (MgBuilder *builder, const char *const *needs)
{
  for (; *needs != NULL; needs++)
    mg_builder_pin (builder, *needs, "keep", g_variant_new_boolean (TRUE));
}

/* The paths are of a need and of the give that is to cover its count. */
static void
give_enough (MgBuilder *builder, const char *const *paths)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new_for_builder (builder);
  const MgRecord *record = mg_outline_lookup (adventure->outline, paths[0]);

  for (guint i = 0; i < adventure->n_needs; i++)
    if (adventure->needs[i].record == record)
      mg_builder_pin (builder, paths[1], "count", g_variant_new_int64 (adventure->needs[i].count));
}

static guint64
count_supply (const MgAdventure *adventure, const MgNeed *need)
{
  g_autoptr (GHashTable) counted = g_hash_table_new (NULL, NULL);
  guint64 supply = 0;

  for (guint i = 0; i < need->links.len; i++)
    {
      const MgLink *link = &adventure->links[need->links.at[i]];
      MgIndexes gives =
        link->item != MG_NONE ? adventure->items[link->item].gives : (MgIndexes){ &link->give, 1 };

      for (guint k = 0;
           k < gives.len && g_hash_table_add (counted, GUINT_TO_POINTER (gives.at[k] + 1)); k++)
        supply += adventure->gives[gives.at[k]].count;
    }

  return supply;
}

static MgProblem *
report_shortage (MgReport *report, guint index)
{
  const MgAdventure *adventure = report->adventure;
  const MgPuzzle *puzzle = &adventure->puzzles[index];

  for (guint i = puzzle->first_need; i < puzzle->first_need + puzzle->n_needs; i++)
    {
      const MgNeed *need = &adventure->needs[i];
      guint64 supply = count_supply (adventure, need);
      MgProblem *problem;

      if (need->links.len == 0 || supply >= need->count)
        continue;

      problem = mg_problems_add (
        report->problems, MG_SEVERITY_ERROR, "unsolvable",
        _ ("“%s” cannot be solved: its need “%s” has a count of %u, and its links bring %u."),
        mg_adventure_name_puzzle (adventure, index), need->id, need->count, (guint) supply);
      mg_problem_add_fix (problem, _ ("Give Enough"), give_enough,
                          mg_adventure_dup_need_path (adventure, i));
      mg_problem_add_fix (
        problem, _ ("Give Enough"), give_enough,
        mg_adventure_dup_give_path (adventure, adventure->links[need->links.at[0]].give));
      return problem;
    }

  return NULL;
}

/* The contested items on a puzzle's needs, by name. With using_up, only where they are used up. */
static char *
quote_contested (const MgAdventure *adventure,
                 guint puzzle,
                 const guint8 *contested,
                 gboolean using_up,
                 GArray *items)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  MgIndexes links = adventure->puzzles[puzzle].links_in;

  for (guint i = 0; i < links.len; i++)
    {
      const MgLink *link = &adventure->links[links.at[i]];

      if (link->item == MG_NONE || !contested[link->item] ||
          (using_up && adventure->needs[link->need].keep) ||
          g_ptr_array_find (names, adventure->items[link->item].name, NULL))
        continue;

      g_ptr_array_add (names, (gpointer) adventure->items[link->item].name);
      g_array_append_val (items, link->item);
    }

  return names->len > 0 ? mg_text_quote_list (names, 3) : NULL;
}

static void
offer_to_keep (MgProblem *problem, const MgAdventure *adventure, const GArray *items)
{
  for (guint i = 0; i < items->len; i++)
    {
      MgIndexes gives = adventure->items[g_array_index (items, guint, i)].gives;

      for (guint k = 0; k < gives.len; k++)
        for (guint n = 0; n < adventure->gives[gives.at[k]].links.len; n++)
          {
            guint need = adventure->links[adventure->gives[gives.at[k]].links.at[n]].need;

            if (!adventure->needs[need].keep)
              mg_problem_add_fix (problem, _ ("Keep the Item"), keep_items,
                                  mg_adventure_dup_need_path (adventure, need));
          }
    }
}

static void
report_unsolvable (MgReport *report, guint puzzle, const guint8 *contested)
{
  const MgAdventure *adventure = report->adventure;
  const char *name = mg_adventure_name_puzzle (adventure, puzzle);
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *names = quote_contested (adventure, puzzle, contested, FALSE, items);
  MgProblem *problem = report_shortage (report, puzzle);

  if (problem == NULL && names != NULL)
    {
      problem = mg_problems_add (
        report->problems, MG_SEVERITY_ERROR, "unsolvable",
        _ (
          "“%s” cannot be solved in any order: there is never enough left of %s. Give more, or have the other needs keep it."),
        name, names);
      offer_to_keep (problem, adventure, items);
    }
  else if (problem == NULL)
    problem = mg_problems_add (
      report->problems, MG_SEVERITY_ERROR, "unsolvable",
      _ ("“%s” cannot be solved in any order: its needs are never all met together."), name);

  mg_problem_add_path (problem, mg_adventure_dup_puzzle_path (adventure, puzzle));
}

static gboolean
waits_for_unsolvable (const MgReport *report, guint puzzle)
{
  MgIndexes links = report->adventure->puzzles[puzzle].links_in;

  for (guint i = 0; i < links.len; i++)
    if (!report->exploration->solvable[report->adventure->links[links.at[i]].from])
      return TRUE;

  return FALSE;
}

/* Each cause is one problem, and all that merely follow from the causes are one more. */
static void
check_solvable (MgReport *report, const guint8 *contested)
{
  const MgAdventure *adventure = report->adventure;
  g_autoptr (GArray) followers = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *names = NULL;
  MgProblem *problem;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      guint puzzle = adventure->order[i];

      if (report->exploration->solvable[puzzle])
        continue;

      if (!waits_for_unsolvable (report, puzzle))
        report_unsolvable (report, puzzle, contested);
      else if (!is_on_cycle (adventure, puzzle))
        g_array_append_val (followers, puzzle);
    }

  if (followers->len == 0)
    return;

  names = mg_adventure_quote_puzzles (adventure, followers);
  problem = mg_problems_add (
    report->problems, MG_SEVERITY_ERROR, "unsolvable",
    ngettext ("%s cannot be solved, because it waits for a puzzle that cannot.",
              "%s cannot be solved, because they wait for a puzzle that cannot.", followers->len),
    names);
  for (guint i = 0; i < followers->len; i++)
    mg_problem_add_path (
      problem, mg_adventure_dup_puzzle_path (adventure, g_array_index (followers, guint, i)));
}

static void
report_dead_end (MgReport *report, const GArray *order, const guint8 *contested)
{
  const MgAdventure *adventure = report->adventure;
  guint last = g_array_index (order, guint, order->len - 1);
  const char *name = mg_adventure_name_puzzle (adventure, last);
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *names = quote_contested (adventure, last, contested, TRUE, items);
  MgProblem *problem;

  if (names != NULL)
    problem = mg_problems_add (
      report->problems, MG_SEVERITY_WARNING, "dead-end",
      _ ("Play can reach a dead end: “%s” may use up %s, and then no ending is in reach."), name,
      names);
  else
    problem = mg_problems_add (
      report->problems, MG_SEVERITY_WARNING, "dead-end",
      _ ("Play can reach a dead end: if “%s” is solved too early, no ending is in reach."), name);

  mg_problem_add_path (problem, mg_adventure_dup_puzzle_path (adventure, last));
  offer_to_keep (problem, adventure, items);

  problem->order = g_ptr_array_new_null_terminated (order->len, g_free, TRUE);
  for (guint i = 0; i < order->len; i++)
    g_ptr_array_add (problem->order,
                     g_strdup (adventure->puzzles[g_array_index (order, guint, i)].id));
}

void
mg_check_play (MgReport *report)
{
  g_autofree guint8 *contested = mg_adventure_find_contested_items (report->adventure);

  check_cycles (report);
  check_solvable (report, contested);

  if (report->exploration->dead_end != NULL)
    report_dead_end (report, report->exploration->dead_end, contested);

  if (!report->exploration->complete)
    mg_problems_add (
      report->problems, MG_SEVERITY_WARNING, "budget", "%s",
      _ (
        "So many puzzles compete for items that the search ran out of budget. There may be dead ends or unsolvable puzzles that it did not find."));
}
