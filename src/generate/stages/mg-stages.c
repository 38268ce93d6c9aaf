#include "config.h"

#include "generate/stages/mg-stages.h"

#include "generate/stages/mg-stage-plan.h"
#include "model/world/mg-terrain.h"

static gboolean
is_dungeon (const MgStageDraft *stage)
{
  return stage->place != NULL && mg_landmark_for_kind (stage->place->kind) == MG_LANDMARK_DUNGEON;
}

/* The last milestone or ending. In a dungeon with neither, the last puzzle is the boss. */
static guint
find_climax (const MgAdventure *adventure, const MgStageDraft *stage)
{
  const MgPuzzle *climax = NULL;
  gboolean climax_is_event = FALSE;

  for (guint i = 0; i < stage->puzzles->len; i++)
    {
      const MgPuzzle *puzzle = &adventure->puzzles[g_array_index (stage->puzzles, guint, i)];
      gboolean is_event = puzzle->kind == MG_PUZZLE_MILESTONE || puzzle->kind == MG_PUZZLE_ENDING;

      if (puzzle->optional || (!is_event && !is_dungeon (stage)))
        continue;

      if (climax == NULL || (is_event != climax_is_event ? is_event : puzzle->rank > climax->rank))
        {
          climax = puzzle;
          climax_is_event = is_event;
        }
    }

  return climax != NULL ? (guint) (climax - adventure->puzzles) : MG_NONE;
}

/* A dungeon shuts behind the player only if all that its boss takes is found inside. */
static gboolean
can_shut (const MgStagePlan *plan, const MgStageDraft *stage)
{
  const char *id = mg_record_get_text (stage->record, "completed_by");
  guint boss = id != NULL ? mg_adventure_find_puzzle (plan->adventure, id) : MG_NONE;
  g_autoptr (GArray) outside = NULL;

  if (boss == MG_NONE || plan->stage_of[boss] != stage->index)
    return FALSE;
  if (!is_dungeon (stage))
    return boss == stage->cutscene;

  outside = mg_adventure_list_outside_needs (plan->adventure, plan->stage_of, boss);

  return outside->len == 0;
}

static void
settle_completion (const MgStagePlan *plan, MgStageDraft *stage)
{
  guint last = stage->cutscene != MG_NONE ? stage->cutscene : find_climax (plan->adventure, stage);

  mg_record_propose_text (stage->record, "completed_by",
                          last != MG_NONE ? plan->adventure->puzzles[last].id : NULL);
  mg_record_propose_text (stage->record, "leave",
                          can_shut (plan, stage) ? "when-complete" : "anytime");
}

static void
store_puzzles (const MgAdventure *adventure, MgStageDraft *stage)
{
  guint n_puzzles = stage->puzzles->len;
  g_autofree const char **ids = g_new (const char *, n_puzzles);

  for (guint i = 0; i < n_puzzles; i++)
    ids[i] = adventure->puzzles[g_array_index (stage->puzzles, guint, i)].id;

  mg_record_propose (stage->record, "puzzles",
                     n_puzzles > 0 ? g_variant_new_strv (ids, n_puzzles) : NULL);
}

static const char *
find_name (const MgAdventure *adventure, const MgStageDraft *stage)
{
  if (stage->cutscene != MG_NONE)
    return adventure->puzzles[stage->cutscene].title;
  if (stage->place != NULL)
    return stage->place->name;

  return stage->map != NULL ? stage->map->name : NULL;
}

MgOutline *
mg_stages_generate (MgOutline *outline)
{
  g_autoptr (MgAdventure) adventure = NULL;
  g_autoptr (MgWorld) world = NULL;
  g_autoptr (MgBuilder) builder = NULL;
  g_autoptr (MgStagePlan) plan = NULL;

  g_return_val_if_fail (outline != NULL, NULL);

  if (mg_record_find (outline, "world", NULL) == NULL)
    return mg_record_ref (outline);

  adventure = mg_adventure_new (outline);
  world = mg_world_new (adventure);
  builder = mg_outline_edit (outline);
  plan = mg_stage_plan_new (world, builder);

  for (guint i = 0; i < plan->stages->len; i++)
    {
      MgStageDraft *stage = plan->stages->pdata[i];

      mg_record_propose_text (stage->record, "name", find_name (adventure, stage));
      store_puzzles (adventure, stage);
      settle_completion (plan, stage);
      mg_stage_plan_lay_floor (plan, stage);
    }
  mg_stage_plan_join (plan);

  return mg_record_equal (builder, outline) ? mg_record_ref (outline) : mg_builder_seal (builder);
}
