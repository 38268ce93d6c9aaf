#include "config.h"

#include "analysis/stages/mg-check-stages.h"

#include <glib/gi18n.h>

#include "analysis/stages/mg-stage-checks.h"
#include "analysis/stages/mg-stage-walk.h"
#include "model/mg-pins.h"
#include "model/world/stages/mg-stage-edits.h"

static void
add_exit (MgBuilder *builder, const char *const *stages)
{
  g_free (mg_builder_add_exit (builder, stages[0], stages[1]));
}

static void
let_leave (MgBuilder *builder, const char *const *stages)
{
  mg_builder_pin_text (builder, stages[0], "leave", "anytime");
}

static void
offer_exit (const MgStageCheck *check, MgProblem *problem, const char *label, guint from, guint to)
{
  if (from == MG_NONE || to == MG_NONE || from == to)
    return;

  mg_problem_add_fix (problem, label, add_exit, mg_stage_dup_path (&check->network->stages[from]));
  mg_problem_add_fix (problem, label, add_exit, mg_stage_dup_path (&check->network->stages[to]));
}

static guint
find_hub (const MgNetwork *network)
{
  for (guint i = 0; i < network->n_stages; i++)
    if (network->stages[i].kind == MG_STAGE_MAP)
      return i;

  return network->start.stage;
}

static gboolean
is_grown (const MgNetwork *network)
{
  const MgRecord *world = mg_record_find (network->adventure->outline, "world", NULL);
  guint n_maps = 0;

  for (const MgStage *stage = network->stages; stage < network->stages + network->n_stages; stage++)
    {
      if (mg_stage_is_derived (stage) && mg_record_count (stage->record, "entrances") == 0 &&
          mg_record_get (stage->record, "leave") == NULL)
        return FALSE;

      n_maps += stage->kind == MG_STAGE_MAP && stage->site != NULL;
    }

  return network->start.stage != MG_NONE && n_maps >= mg_record_count (world, "maps");
}

static gboolean
has_designers_stage (const MgNetwork *network)
{
  for (guint i = 0; i < network->n_stages; i++)
    if (!mg_record_is_generated (network->stages[i].record))
      return TRUE;

  return FALSE;
}

/* A byte for each stage: whether a teleport leads into it or, if not, out of it. */
static guint8 *
mark_joined (const MgStageCheck *check, gboolean inwards)
{
  const MgNetwork *network = check->network;
  guint8 *joined = g_new0 (guint8, network->n_stages);

  for (guint i = 0; i < network->n_stages; i++)
    joined[i] = (!check->grown && mg_stage_is_derived (&network->stages[i])) ||
                (inwards && i == network->start.stage);

  for (const MgTrigger *way = network->triggers; way < network->triggers + network->n_triggers;
       way++)
    {
      guint end = inwards ? way->to.stage : way->stage;

      if (way->action == MG_ACTION_TELEPORT && way->to.stage != way->stage && end != MG_NONE)
        joined[end] = TRUE;
    }

  return joined;
}

static void
report_unreachable (const MgStageCheck *check,
                    guint index,
                    gboolean has_way_in,
                    MgSeverity severity)
{
  const MgStage *stage = &check->network->stages[index];
  MgProblem *problem = mg_problems_add (
    check->report->problems, severity, "unreachable-stage",
    has_way_in
      ? _ ("The stage “%s” cannot be reached: the player can never take an exit that leads there.")
      : _ ("The stage “%s” cannot be reached: no exit leads there."),
    stage->name);

  mg_problem_add_path (problem, mg_stage_dup_path (stage));
  offer_exit (check, problem, _ ("Add an Exit to It"), check->hub, index);
}

static void
report_inescapable (const MgStageCheck *check,
                    guint index,
                    gboolean has_way_out,
                    MgSeverity severity)
{
  const MgStage *stage = &check->network->stages[index];
  MgProblem *problem = mg_problems_add (
    check->report->problems, severity, "inescapable-stage",
    has_way_out
      ? _ ("The stage “%s” cannot be left: no exit that the player can take leads on to the goal.")
      : _ ("The stage “%s” cannot be left: it has no exit."),
    stage->name);

  mg_problem_add_path (problem, mg_stage_dup_path (stage));
  offer_exit (check, problem, _ ("Add an Exit"), index, check->hub);
}

static void
check_ways (const MgStageCheck *check)
{
  const MgNetwork *network = check->network;
  guint goal =
    network->adventure->goal != MG_NONE ? network->stage_of[network->adventure->goal] : MG_NONE;
  g_autofree guint8 *has_way_in = mark_joined (check, TRUE);
  g_autofree guint8 *has_way_out = mark_joined (check, FALSE);
  g_autoptr (MgStageWalk) walk =
    check->grown
      ? mg_stage_walk_new (network, check->report->exploration->solvable, goal, check->hub)
      : NULL;
  /* Among generated stages alone, a way that cannot be taken is stale, and Fill mends it. */
  MgSeverity if_joined = has_designers_stage (network) ? MG_SEVERITY_ERROR : MG_SEVERITY_WARNING;

  for (guint i = 0; i < network->n_stages; i++)
    {
      if (walk != NULL ? !walk->reached[i] : !has_way_in[i])
        report_unreachable (check, i, has_way_in[i], has_way_in[i] ? if_joined : MG_SEVERITY_ERROR);
      if (i != goal && (walk != NULL ? !walk->leads_on[i] : !has_way_out[i]))
        report_inescapable (check, i, has_way_out[i],
                            has_way_out[i] ? if_joined : MG_SEVERITY_ERROR);
    }
}

static gboolean
waits_for (const MgTrigger *trigger, guint item)
{
  for (guint i = 0; i < trigger->when.len; i++)
    if (trigger->when.at[i] == item)
      return TRUE;

  return FALSE;
}

/* Whether the player can be in a stage without an item, and with no way to get it there. Coming
 * back from a cutscene is no new way in. */
static gboolean
can_lack (const MgNetwork *network, guint stage, guint item)
{
  const MgAdventure *adventure = network->adventure;

  for (guint i = 0; i < adventure->items[item].gives.len; i++)
    if (network->stage_of[adventure->gives[adventure->items[item].gives.at[i]].puzzle] == stage)
      return FALSE;

  for (const MgTrigger *way = network->triggers; way < network->triggers + network->n_triggers;
       way++)
    if (way->to.stage == stage && way->stage != stage && !waits_for (way, item) &&
        way->puzzle == MG_NONE && network->stages[way->stage].kind != MG_STAGE_CUTSCENE)
      return TRUE;

  return network->start.stage == stage;
}

/* An item that completing a stage takes, and that the player can lack there. */
static guint
find_missing_for_completion (const MgNetwork *network, guint stage)
{
  const MgAdventure *adventure = network->adventure;
  g_autoptr (GArray) needs = mg_adventure_list_outside_needs (adventure, network->stage_of,
                                                              network->stages[stage].completed_by);

  for (guint i = 0; i < needs->len; i++)
    {
      guint item =
        adventure->links[adventure->needs[g_array_index (needs, guint, i)].links.at[0]].item;

      if (item != MG_NONE && can_lack (network, stage, item))
        return item;
    }

  return MG_NONE;
}

/* An item that the player can lack there, if every exit waits for one. */
static guint
find_missing_for_exits (const MgNetwork *network, guint stage)
{
  const MgTrigger *first = network->triggers + network->stages[stage].first_trigger;
  guint missing = MG_NONE;

  for (const MgTrigger *way = first; way < first + network->stages[stage].n_triggers; way++)
    {
      guint i = 0;

      if (way->to.stage == MG_NONE || way->puzzle != MG_NONE)
        continue;

      while (i < way->when.len && !can_lack (network, stage, way->when.at[i]))
        i++;
      if (i == way->when.len)
        return MG_NONE;

      missing = way->when.at[i];
    }

  return missing;
}

static void
check_leaving_rule (const MgStageCheck *check, guint index)
{
  const MgNetwork *network = check->network;
  const MgStage *stage = &network->stages[index];
  gboolean shuts = stage->leave == MG_LEAVE_WHEN_COMPLETE && stage->completed_by != MG_NONE;
  gboolean is_elsewhere = shuts && network->stage_of[stage->completed_by] != index;
  guint item = shuts && !is_elsewhere ? find_missing_for_completion (network, index) : MG_NONE;
  gboolean by_rule = is_elsewhere || item != MG_NONE;
  MgProblem *problem;

  if (!by_rule && (item = find_missing_for_exits (network, index)) == MG_NONE)
    return;

  if (is_elsewhere)
    problem = mg_problems_add (
      check->report->problems, MG_SEVERITY_ERROR, "inescapable-stage",
      _ ("The stage “%s” cannot be left until “%s” is solved, which is not played there."),
      stage->name, mg_adventure_name_puzzle (network->adventure, stage->completed_by));
  else
    problem = mg_problems_add (
      check->report->problems, MG_SEVERITY_WARNING, "shut-in",
      _ (
        "A player who enters “%s” without “%s” cannot leave. Make the exits that lead there wait for that item."),
      stage->name, network->adventure->items[item].name);

  mg_problem_add_path (problem, mg_stage_dup_path (stage));
  if (by_rule)
    mg_problem_add_fix (problem, _ ("Allow Leaving at Any Time"), let_leave,
                        mg_stage_dup_path (stage));
}

void
mg_check_stages (MgReport *report)
{
  g_autoptr (MgNetwork) network = mg_network_new (report->adventure);
  MgStageCheck check = { report, network, find_hub (network) };

  if (network->n_stages == 0)
    return;

  check.grown = is_grown (network);
  mg_check_stage_pins (&check);
  check_ways (&check);

  /* The generator shuts nobody in. */
  for (guint i = 0; check.grown && i < network->n_stages; i++)
    if (!mg_record_is_generated (network->stages[i].record))
      check_leaving_rule (&check, i);
}
