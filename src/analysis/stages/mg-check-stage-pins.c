#include "config.h"

#include "analysis/stages/mg-stage-checks.h"

#include <glib/gi18n.h>

#include "model/mg-limits.h"
#include "model/mg-references.h"

/* Takes the path. */
G_GNUC_PRINTF (4, 5)
static void
add_error (const MgStageCheck *check, char *path, const char *code, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  mg_problem_add_path (
    mg_problems_add (check->report->problems, MG_SEVERITY_ERROR, code, "%s", message), path);
}

/* Of a trigger or of the start. Until the network is grown, what it names may be yet to come. */
static void
check_destination (const MgStageCheck *check,
                   const MgRecord *record,
                   MgDestination to,
                   const char *owner,
                   const char *path)
{
  const MgStage *target = to.stage != MG_NONE ? &check->network->stages[to.stage] : NULL;
  const char *stage = mg_record_get_pinned_text (record, "stage");
  const char *entrance = mg_record_get_pinned_text (record, "entrance");

  if (!check->grown && (target == NULL || mg_stage_is_derived (target)))
    return;

  if (target == NULL && stage != NULL)
    add_error (check, g_strdup (path), "missing-stage",
               _ ("“%s” leads to the stage “%s”, and there is none of that name."), owner, stage);
  else if (target == NULL && !mg_record_is_generated (record))
    add_error (check, g_strdup (path), "missing-stage",
               _ ("An exit of “%s” leads nowhere. Choose a stage for it, or delete it."), owner);
  else if (target != NULL && to.entrance == NULL && entrance != NULL)
    add_error (check, g_strdup (path), "missing-stage",
               _ ("“%s” leads to the entrance “%s”, which the stage “%s” does not have."), owner,
               entrance, target->name);
}

static void
check_start (const MgStageCheck *check)
{
  const MgRecord *start = mg_outline_lookup (check->network->adventure->outline, MG_PATH_START);
  const char *stage = start != NULL ? mg_record_get_pinned_text (start, "stage") : NULL;

  if (check->network->start.stage != MG_NONE)
    check_destination (check, start, check->network->start, _ ("Start"), MG_PATH_START);
  else if (stage != NULL && check->hub != MG_NONE)
    add_error (check, g_strdup (MG_PATH_START), "missing-stage",
               _ ("The game starts in the stage “%s”, and there is none of that name."), stage);
}

static gboolean
lies_outside (const MgStage *stage, const MgRecord *part, const char *member)
{
  GVariant *pinned = mg_record_get_layer (part, member, MG_LAYER_PINNED);
  gsize n_numbers = 0;
  const int *numbers =
    pinned != NULL ? g_variant_get_fixed_array (pinned, &n_numbers, sizeof (int)) : NULL;

  for (gsize i = 0; i < n_numbers; i++)
    {
      const char *side = i % 2 == 0 ? "width" : "height";
      MgState state = mg_record_get_state (stage->record, side);
      gboolean can_grow =
        state == MG_STATE_OPEN || (state == MG_STATE_GENERATED && stage->kind != MG_STAGE_MAP);

      if (numbers[i] < 0 ||
          numbers[i] >= (can_grow ? MG_MAX_MAP_SIDE : mg_record_get_integer (stage->record, side)))
        return TRUE;
    }

  return FALSE;
}

static void
check_tiles (const MgStageCheck *check, const MgStage *stage, const char *list, const char *member)
{
  for (guint i = 0; i < mg_record_count (stage->record, list); i++)
    {
      const MgRecord *part = mg_record_nth (stage->record, list, i);

      if (lies_outside (stage, part, member))
        add_error (
          check, mg_path_new (MG_LIST_STAGES, stage->id, list, mg_record_get_id (part), NULL),
          "outside-stage",
          _ ("“%s” is pinned to a tile outside the stage “%s”. Move it, or make the stage larger."),
          mg_record_get_id (part), stage->name);
    }
}

static void
check_names (const MgStageCheck *check,
             const MgStage *stage,
             const MgRecord *record,
             const char *member,
             const char *path)
{
  const MgMember *row = mg_record_type_find (mg_record_get_record_type (record), member);
  const char *one[] = { NULL, NULL };
  g_autofree const char **several = NULL;

  if (!check->grown || mg_record_is_generated (record) ||
      mg_record_get_state (record, member) != MG_STATE_PINNED)
    return;

  if (row->kind == MG_VALUE_IDS)
    several = mg_record_get_strings (record, member);
  else
    one[0] = mg_record_get_text (record, member);

  for (const char **id = several != NULL ? several : one; *id != NULL; id++)
    {
      g_autofree char *found =
        mg_outline_find_path (check->network->adventure->outline, row->refers_to, *id);

      if (found == NULL)
        add_error (
          check, g_strdup (path), "missing-entry",
          _ (
            "The stage “%s” is pinned to “%s” under “%s”, and the outline has nothing of that name."),
          stage->name, *id, member);
    }
}

static void
check_stage (const MgStageCheck *check, const MgStage *stage)
{
  static const char *const references[] = { "map", "place", "puzzles", "completed_by" };
  const MgNetwork *network = check->network;
  g_autofree char *path = mg_stage_dup_path (stage);

  for (guint i = 0; i < G_N_ELEMENTS (references); i++)
    check_names (check, stage, stage->record, references[i], path);
  check_tiles (check, stage, "entrances", "at");
  check_tiles (check, stage, "triggers", "tiles");

  for (guint i = 0; i < stage->n_triggers; i++)
    {
      const MgTrigger *trigger = &network->triggers[stage->first_trigger + i];
      g_autofree char *trigger_path = mg_trigger_dup_path (network, trigger);

      check_names (check, stage, trigger->record, "when", trigger_path);
      check_names (check, stage, trigger->record, "puzzle", trigger_path);
      if (trigger->action == MG_ACTION_TELEPORT)
        check_destination (check, trigger->record, trigger->to, stage->name, trigger_path);
    }
}

static gboolean
has_pinned_list (const MgStage *stage)
{
  return !mg_record_is_generated (stage->record) &&
         mg_record_get_state (stage->record, "puzzles") == MG_STATE_PINNED;
}

/* The generator mends its own lists, so only the designer's can clash or leave no room. */
static void
check_lists (const MgStageCheck *check)
{
  const MgNetwork *network = check->network;
  const MgAdventure *adventure = network->adventure;
  g_autofree const MgStage **listed_by = g_new0 (const MgStage *, adventure->n_puzzles);
  guint hub = check->hub;

  for (const MgStage *stage = network->stages; stage < network->stages + network->n_stages; stage++)
    for (guint i = 0; has_pinned_list (stage) && i < stage->puzzles.len; i++)
      {
        guint puzzle = stage->puzzles.at[i];

        if (listed_by[puzzle] != NULL)
          add_error (
            check, mg_stage_dup_path (stage), "staged-twice",
            _ ("“%s” is pinned to the stage “%s” and again to “%s”. A puzzle is played in one."),
            mg_adventure_name_puzzle (adventure, puzzle), listed_by[puzzle]->name, stage->name);
        listed_by[puzzle] = stage;
      }

  for (guint i = 0;
       check->grown && has_pinned_list (&network->stages[hub]) && i < adventure->n_puzzles; i++)
    if (network->stage_of[i] == MG_NONE)
      add_error (check, mg_stage_dup_path (&network->stages[hub]), "not-staged",
                 _ ("“%s” is in no stage. Add it to the puzzles of one, or unpin those of “%s”."),
                 mg_adventure_name_puzzle (adventure, i), network->stages[hub].name);
}

void
mg_check_stage_pins (const MgStageCheck *check)
{
  check_start (check);
  for (guint i = 0; i < check->network->n_stages; i++)
    check_stage (check, &check->network->stages[i]);
  check_lists (check);
}
