/* All findings of one kind are one hint, so that a real chart is not buried in them. */

#include "config.h"

#include <glib/gi18n.h>

#include "analysis/mg-checks.h"
#include "model/mg-edits.h"
#include "model/mg-pins.h"
#include "model/mg-text.h"

static GArray *
new_indexes (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

static void
add_puzzle_paths (MgProblem *problem, const MgAdventure *adventure, const GArray *puzzles)
{
  for (guint i = 0; i < puzzles->len; i++)
    mg_problem_add_path (
      problem, mg_adventure_dup_puzzle_path (adventure, g_array_index (puzzles, guint, i)));
}

static void
check_unfed (MgReport *report)
{
  const MgAdventure *adventure = report->adventure;
  g_autoptr (GArray) puzzles = new_indexes ();
  g_autofree char *names = NULL;

  for (const MgNeed *need = adventure->needs; need < adventure->needs + adventure->n_needs; need++)
    if (need->links.len == 0 &&
        (puzzles->len == 0 || g_array_index (puzzles, guint, puzzles->len - 1) != need->puzzle))
      g_array_append_val (puzzles, need->puzzle);

  if (puzzles->len == 0)
    return;

  names = mg_adventure_quote_puzzles (adventure, puzzles);
  add_puzzle_paths (
    mg_problems_add (
      report->problems, MG_SEVERITY_HINT, "unfed",
      ngettext ("%s has a need that nothing feeds yet. Link it, or leave it to Fill.",
                "%s have needs that nothing feeds yet. Link them, or leave them to Fill.",
                puzzles->len),
      names),
    adventure, puzzles);
}

static gboolean
is_an_end (const MgAdventure *adventure, guint puzzle)
{
  return puzzle == adventure->goal || adventure->puzzles[puzzle].kind == MG_PUZZLE_ENDING;
}

static gboolean
is_unneeded (const MgAdventure *adventure, const MgItem *item)
{
  for (guint i = 0; i < item->gives.len; i++)
    if (adventure->gives[item->gives.at[i]].links.len > 0 ||
        is_an_end (adventure, adventure->gives[item->gives.at[i]].puzzle))
      return FALSE;

  return item->gives.len > 0;
}

static void
check_unneeded (MgReport *report)
{
  const MgAdventure *adventure = report->adventure;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GArray) gives = new_indexes ();
  g_autofree char *quoted = NULL;
  MgProblem *problem;

  for (const MgItem *item = adventure->items; item < adventure->items + adventure->n_items; item++)
    if (is_unneeded (adventure, item))
      {
        g_ptr_array_add (names, (gpointer) item->name);
        g_array_append_vals (gives, item->gives.at, item->gives.len);
      }

  if (names->len == 0)
    return;

  quoted = mg_text_quote_list (names, 4);
  problem = mg_problems_add (
    report->problems, MG_SEVERITY_HINT, "unneeded-item",
    ngettext ("Nothing needs the item %s.", "Nothing needs the items %s.", names->len), quoted);
  for (guint i = 0; i < gives->len; i++)
    {
      guint give = g_array_index (gives, guint, i);

      mg_problem_add_path (problem, mg_adventure_dup_give_path (adventure, give));
      /* Fill would bring back a port that a template asks for. */
      if (adventure->gives[give].slot == NULL)
        mg_problem_add_fix (problem, _ ("Stop Giving"), mg_builder_delete,
                            mg_adventure_dup_give_path (adventure, give));
    }
}

static void
make_optional (MgBuilder *builder, const char *const *puzzles)
{
  for (; *puzzles != NULL; puzzles++)
    mg_builder_pin (builder, *puzzles, "optional", g_variant_new_boolean (TRUE));
}

/* Whether Fill has yet to decide where the puzzle leads. */
static gboolean
is_open_ended (const MgAdventure *adventure, const MgPuzzle *puzzle)
{
  for (guint i = puzzle->first_give; i < puzzle->first_give + puzzle->n_gives; i++)
    if (adventure->gives[i].links.len == 0 && adventure->gives[i].item == MG_NONE)
      return TRUE;

  return puzzle->title == NULL;
}

static void
check_leads_nowhere (MgReport *report)
{
  const MgAdventure *adventure = report->adventure;
  g_autofree guint8 *useful = g_new0 (guint8, adventure->n_puzzles);
  g_autoptr (GArray) puzzles = new_indexes ();
  g_autofree char *names = NULL;
  MgProblem *problem;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (is_an_end (adventure, i) || is_open_ended (adventure, &adventure->puzzles[i]))
      mg_adventure_mark (adventure, i, MG_TOWARDS_ANCESTORS, useful);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (!useful[i] && !adventure->puzzles[i].optional)
      g_array_append_val (puzzles, i);

  if (puzzles->len == 0)
    return;

  names = mg_adventure_quote_puzzles (adventure, puzzles);
  problem =
    mg_problems_add (report->problems, MG_SEVERITY_HINT, "leads-nowhere",
                     ngettext ("%s leads to no goal or ending, and is not optional.",
                               "%s lead to no goal or ending, and are not optional.", puzzles->len),
                     names);
  add_puzzle_paths (problem, adventure, puzzles);
  for (guint i = 0; i < puzzles->len; i++)
    mg_problem_add_fix (problem, _ ("Make Optional"), make_optional,
                        g_strdup (problem->paths->pdata[i]));
}

/* Whether a link says only "after": it carries no item of the story, and no domain asks for one. */
static gboolean
is_mere_order (const MgAdventure *adventure, const MgLink *link)
{
  const MgNeed *need = &adventure->needs[link->need];

  return (link->item == MG_NONE || adventure->items[link->item].source == NULL) &&
         need->links.len == 1 && !need->reveals && need->slot == NULL &&
         mg_record_get (need->record, "domain") == NULL &&
         adventure->puzzles[link->to].n_needs > 1 &&
         adventure->puzzles[link->from].links_out.len > 1;
}

static GArray *
find_implied (const MgAdventure *adventure)
{
  g_auto (MgPrecedence) precedence = mg_precedence_new (adventure);
  g_autofree guint8 *implied = g_new0 (guint8, adventure->n_links);
  GArray *links = new_indexes ();

  /* One that is found stays ignored, so that of two equal links one is left. */
  for (guint i = adventure->n_links; i-- > 0;)
    {
      const MgLink *link = &adventure->links[i];

      implied[i] = TRUE;
      implied[i] = is_mere_order (adventure, link) &&
                   mg_precedence_ask (&precedence, link->from, link->to, implied) == MG_PRECEDES;
      if (implied[i])
        g_array_append_val (links, i);
    }

  return links;
}

static void
check_implied (MgReport *report)
{
  const MgAdventure *adventure = report->adventure;
  g_autoptr (GArray) links = find_implied (adventure);
  const MgLink *first = links->len > 0 ? &adventure->links[g_array_index (links, guint, 0)] : NULL;
  const char *from = first != NULL ? mg_adventure_name_puzzle (adventure, first->from) : NULL;
  const char *to = first != NULL ? mg_adventure_name_puzzle (adventure, first->to) : NULL;
  MgProblem *problem;

  if (first == NULL)
    return;

  if (links->len == 1)
    problem =
      mg_problems_add (report->problems, MG_SEVERITY_HINT, "implied-link",
                       _ ("Other links already imply the one from “%s” to “%s”."), from, to);
  else
    problem = mg_problems_add (
      report->problems, MG_SEVERITY_HINT, "implied-link",
      ngettext ("Other links already imply the one from “%s” to “%s”, and %u more.",
                "Other links already imply the one from “%s” to “%s”, and %u more.",
                links->len - 1),
      from, to, links->len - 1);

  for (guint i = 0; i < links->len; i++)
    {
      mg_problem_add_path (problem,
                           mg_adventure_dup_link_path (adventure, g_array_index (links, guint, i)));
      mg_problem_add_fix (problem, _ ("Remove Links"), mg_builder_delete,
                          g_strdup (problem->paths->pdata[i]));
    }
}

/* The paths are of a puzzle and of an act. */
static void
move_to_act (MgBuilder *builder, const char *const *paths)
{
  mg_builder_pin_text (builder, paths[0], "act", mg_path_get_id (paths[1], "acts"));
}

static const char *
name_act (const MgAct *act)
{
  return act->title != NULL ? act->title : act->id;
}

static void
check_backward (MgReport *report, guint index)
{
  const MgAdventure *adventure = report->adventure;
  const MgLink *link = &adventure->links[index];
  guint later = adventure->puzzles[link->from].act, earlier = adventure->puzzles[link->to].act;
  MgProblem *problem;

  if (later == MG_NONE || earlier >= later)
    return;

  problem = mg_problems_add (
    report->problems, MG_SEVERITY_WARNING, "backward-link",
    _ ("“%s” in the act “%s” waits for “%s” in the later act “%s”."),
    mg_adventure_name_puzzle (adventure, link->to), name_act (&adventure->acts[earlier]),
    mg_adventure_name_puzzle (adventure, link->from), name_act (&adventure->acts[later]));
  mg_problem_add_path (problem, mg_adventure_dup_link_path (adventure, index));
  mg_problem_add_fix (problem, _ ("Move to Later Act"), move_to_act,
                      mg_adventure_dup_puzzle_path (adventure, link->to));
  mg_problem_add_fix (problem, _ ("Move to Later Act"), move_to_act,
                      mg_path_new ("acts", adventure->acts[later].id, NULL));
}

void
mg_check_shape (MgReport *report)
{
  for (guint i = 0; i < report->adventure->n_links; i++)
    check_backward (report, i);

  check_unfed (report);
  check_unneeded (report);
  check_leads_nowhere (report);
  check_implied (report);
}
