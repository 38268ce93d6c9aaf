#include "config.h"

#include "generate/stages/mg-stage-plan.h"

/* All that a generated trigger is made of. */
typedef struct
{
  const char *id;
  const MgPoint *tiles;
  guint n_tiles;
  guint key;              /* an item that it waits for, or MG_NONE */
  guint puzzle;           /* that it plays, once its needs are met, or MG_NONE */
  const MgStageDraft *to; /* NULL for a script */
  const char *entrance;
} Way;

static guint64
count_copies (const MgAdventure *adventure, const MgItem *item)
{
  guint64 copies = 0;

  for (guint i = 0; i < item->gives.len; i++)
    copies += adventure->gives[item->gives.at[i]].count;

  return copies;
}

/* Of alternatives, an item is sure to have been obtained only if the others are too few. */
static void
add_sure_items (GPtrArray *ids, const MgAdventure *adventure, const MgNeed *need)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  guint64 supply = 0;

  for (guint i = 0; i < need->links.len; i++)
    {
      guint index = adventure->links[need->links.at[i]].item;

      if (index == MG_NONE)
        return;
      if (!g_hash_table_add (seen, &adventure->items[index]))
        continue;

      g_ptr_array_add (items, &adventure->items[index]);
      supply += count_copies (adventure, &adventure->items[index]);
    }

  for (guint i = 0; i < items->len; i++)
    {
      const MgItem *item = items->pdata[i];

      if (supply - count_copies (adventure, item) < need->count &&
          !g_ptr_array_find (ids, item->id, NULL))
        g_ptr_array_add (ids, (char *) item->id);
    }
}

static GVariant *
list_conditions (const MgAdventure *adventure, const Way *way)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  const MgPuzzle *puzzle = way->puzzle != MG_NONE ? &adventure->puzzles[way->puzzle] : NULL;

  if (way->key != MG_NONE)
    g_ptr_array_add (ids, (char *) adventure->items[way->key].id);
  for (guint i = 0; puzzle != NULL && i < puzzle->n_needs; i++)
    add_sure_items (ids, adventure, &adventure->needs[puzzle->first_need + i]);

  return ids->len > 0 ? g_variant_new_strv ((const char *const *) ids->pdata, ids->len) : NULL;
}

static GVariant *
true_or_open (gboolean value)
{
  return value ? g_variant_new_boolean (TRUE) : NULL;
}

static void
add_way (MgStagePlan *plan, MgStageDraft *stage, Way way)
{
  MgRecord *trigger = mg_stage_plan_ensure (plan, stage->record, "triggers", way.id);
  gboolean plays = way.puzzle != MG_NONE;

  mg_record_propose_text (trigger, "action", way.to != NULL ? "teleport" : "script");
  mg_record_propose (trigger, "tiles", mg_value_new_points (way.tiles, way.n_tiles));
  mg_record_propose (trigger, "when", list_conditions (plan->adventure, &way));
  mg_record_propose_text (trigger, "puzzle",
                          plays ? plan->adventure->puzzles[way.puzzle].id : NULL);
  mg_record_propose (trigger, "once", true_or_open (plays));
  mg_record_propose_text (trigger, "stage", way.to != NULL ? way.to->id : NULL);
  mg_record_propose_text (trigger, "entrance", way.entrance);
  mg_record_propose (trigger, "lock_input", true_or_open (way.to == NULL));
}

/* The id of the entrance at which the player comes out of a stage. */
static char *
dup_return_id (const MgStageDraft *stage)
{
  return g_strconcat ("outside-", stage->id, NULL);
}

static const char *
add_entrance (MgStagePlan *plan, MgStageDraft *stage, const MgStageDraft *from, MgPoint at)
{
  g_autofree char *id = dup_return_id (from);
  MgRecord *entrance = mg_stage_plan_ensure (plan, stage->record, "entrances", id);

  mg_record_propose (entrance, "at", mg_value_new_point (at));

  return mg_record_get_id (entrance);
}

static void
add_way_in (MgStagePlan *plan, MgStageDraft *from, Way way)
{
  g_autofree char *id = g_strconcat ("to-", way.to->id, NULL);

  way.id = id;
  add_way (plan, from, way);
}

static void
add_way_out (MgStagePlan *plan, MgStageDraft *stage, const MgStageDraft *to, const char *entrance)
{
  MgPoint threshold[MG_N_HEADINGS];

  mg_stage_draft_list_threshold (stage, threshold);
  add_way (plan, stage, (Way){ "exit", threshold, 1, MG_NONE, MG_NONE, to, entrance });
}

/* Leaving a town puts the player back at that town on the map. */
static void
join_place (MgStagePlan *plan, MgStageDraft *stage)
{
  const MgPlace *place = stage->place;
  MgStageDraft *map = mg_stage_plan_find (plan, place->map);
  MgPoint at =
    mg_point_is_somewhere (place->at) ? place->at : mg_stage_draft_take_tile (map, map->door_at);
  guint key = place->region != NULL ? place->region->opens_with : MG_NONE;

  add_way_in (plan, map, (Way){ NULL, &at, 1, key, MG_NONE, stage, stage->door });
  add_way_out (plan, stage, map, add_entrance (plan, map, stage, at));
}

/* The one place where a map's key is had. The player is sure to have stood there. */
static const MgPlace *
find_key_place (const MgStagePlan *plan, const MgMap *map)
{
  const MgAdventure *adventure = plan->adventure;
  const MgPlace *place;

  if (map->opens_with == MG_NONE || adventure->items[map->opens_with].gives.len != 1)
    return NULL;

  place =
    plan->world->homes[adventure->gives[adventure->items[map->opens_with].gives.at[0]].puzzle];

  return place != NULL && place->map != map && mg_point_is_somewhere (place->at) ? place : NULL;
}

/* A passage opens beside the place where its key is had, and else beside the start. */
static void
join_map (MgStagePlan *plan, MgStageDraft *stage)
{
  const MgPlace *key_place = find_key_place (plan, stage->map);
  MgStageDraft *from = mg_stage_plan_find (
    plan, key_place != NULL ? key_place->map : mg_stage_plan_get_first_map (plan));
  MgPoint mouth =
    mg_stage_draft_take_tile (from, key_place != NULL ? key_place->at : from->door_at);
  MgPoint way_back = mg_stage_draft_take_tile (stage, stage->door_at);

  add_way_in (plan, from,
              (Way){ NULL, &mouth, 1, stage->map->opens_with, MG_NONE, stage, stage->door });
  add_way_in (
    plan, stage,
    (Way){ NULL, &way_back, 1, MG_NONE, MG_NONE, from, add_entrance (plan, from, stage, mouth) });
}

/* A cutscene plays as the player next crosses the threshold of its place, either way. The opening
 * one plays before all else, and ends at the start of the first map. */
static void
join_cutscene (MgStagePlan *plan, MgStageDraft *stage, gboolean opens_the_game)
{
  MgStageDraft *host = mg_stage_plan_find (plan, plan->world->homes[stage->cutscene]);
  MgPoint threshold[MG_N_HEADINGS];
  guint n_tiles;

  if (host == NULL || opens_the_game)
    host = mg_stage_plan_find (plan, mg_stage_plan_get_first_map (plan));
  if (host == NULL)
    return;

  n_tiles = mg_stage_draft_list_threshold (host, threshold);
  if (!opens_the_game)
    add_way_in (
      plan, host,
      (Way){ NULL, threshold + 1, n_tiles - 1, MG_NONE, stage->cutscene, stage, stage->door });
  add_way_out (plan, stage, host, host->door);
}

/* Cutscenes, milestones and endings fire by themselves. */
static void
add_scripts (MgStagePlan *plan, MgStageDraft *stage)
{
  MgPoint threshold[MG_N_HEADINGS];
  guint n_tiles = mg_stage_draft_list_threshold (stage, threshold);

  for (guint i = 0; i < stage->puzzles->len; i++)
    {
      guint puzzle = g_array_index (stage->puzzles, guint, i);
      g_autofree char *id = g_strconcat ("play-", plan->adventure->puzzles[puzzle].id, NULL);

      if (stage->kind == MG_STAGE_CUTSCENE)
        add_way (plan, stage, (Way){ id, &stage->door_at, 1, MG_NONE, puzzle });
      else if (plan->adventure->puzzles[puzzle].kind != MG_PUZZLE_PLAIN)
        add_way (plan, stage, (Way){ id, threshold + 1, n_tiles - 1, MG_NONE, puzzle });
    }
}

/* The first cutscene that needs nothing and lies where the player may go from the start. */
static MgStageDraft *
find_opening (const MgStagePlan *plan)
{
  for (guint i = 0; i < plan->stages->len; i++)
    {
      MgStageDraft *stage = plan->stages->pdata[i];
      const MgPlace *home = stage->cutscene != MG_NONE ? plan->world->homes[stage->cutscene] : NULL;
      const MgPuzzle *puzzle = home != NULL ? &plan->adventure->puzzles[stage->cutscene] : NULL;

      if (puzzle != NULL && puzzle->n_needs == 0 && !puzzle->optional &&
          (puzzle->act == MG_NONE || puzzle->act == 0) &&
          plan->stage_of[plan->adventure->goal] != i && home->map->opens_with == MG_NONE &&
          home->region != NULL && home->region->opens_with == MG_NONE)
        return stage;
    }

  return NULL;
}

static MgStageDraft *
find_target (const MgStagePlan *plan, const MgRecord *record)
{
  const char *id = mg_record_get_text (record, "stage");
  guint index = id != NULL ? mg_record_index (plan->record, "stages", id) : MG_NONE;

  return index != MG_NONE ? plan->stages->pdata[index] : NULL;
}

/* Of a trigger or of the start. A way from a place to its map comes out at that place. */
static void
settle_destination (const MgStagePlan *plan, MgRecord *record, const MgStageDraft *from)
{
  const MgStageDraft *to = find_target (plan, record);
  const char *entrance = mg_record_get_text (record, "entrance");
  g_autofree char *outside = from != NULL ? dup_return_id (from) : NULL;

  if (to == NULL)
    {
      mg_record_propose (record, "stage", NULL);
      mg_record_propose (record, "entrance", NULL);
    }
  else if (entrance == NULL || mg_record_find (to->record, "entrances", entrance) == NULL)
    {
      gboolean comes_out =
        outside != NULL && mg_record_find (to->record, "entrances", outside) != NULL;

      mg_record_propose_text (record, "entrance", comes_out ? outside : to->door);
    }
}

/* Returns the start, if the designer's pins leave any stage to start in. */
static MgStageDraft *
settle_start (MgStagePlan *plan, MgStageDraft *opening)
{
  MgStageDraft *first =
    opening != NULL ? opening : mg_stage_plan_find (plan, mg_stage_plan_get_first_map (plan));
  MgRecord *start;

  if (plan->stages->len == 0)
    return NULL;
  if (first == NULL)
    first = plan->stages->pdata[0];

  start = mg_stage_plan_ensure (plan, plan->record, "start", NULL);
  mg_record_propose_text (start, "stage", first->id);
  mg_record_propose (start, "entrance", NULL);
  settle_destination (plan, start, NULL);

  return find_target (plan, start);
}

/* What the designer added and left open stands across the room from the door. */
static MgPoint
take_spare_tile (MgStageDraft *stage)
{
  return mg_stage_draft_take_tile (stage, stage->map != NULL ? stage->door_at
                                                             : (MgPoint){ stage->width / 2, 0 });
}

static void
settle_own_parts (MgStagePlan *plan, MgStageDraft *stage)
{
  for (guint i = 0; i < mg_record_count (stage->record, "triggers"); i++)
    {
      MgRecord *trigger = mg_record_edit_nth (stage->record, "triggers", i);

      if (!g_hash_table_contains (plan->kept, trigger) &&
          mg_record_get_state (trigger, "tiles") != MG_STATE_PINNED)
        {
          MgPoint tile = take_spare_tile (stage);

          mg_record_propose (trigger, "tiles", mg_value_new_points (&tile, 1));
        }
      settle_destination (plan, trigger, stage);
    }

  for (guint i = 0; i < mg_record_count (stage->record, "entrances"); i++)
    {
      MgRecord *entrance = mg_record_edit_nth (stage->record, "entrances", i);

      if (!g_hash_table_contains (plan->kept, entrance) &&
          mg_record_get_state (entrance, "at") != MG_STATE_PINNED)
        mg_record_propose (entrance, "at", mg_value_new_point (take_spare_tile (stage)));
    }
}

void
mg_stage_plan_join (MgStagePlan *self)
{
  MgStageDraft *opening = find_opening (self);

  if (settle_start (self, opening) != opening)
    opening = NULL;

  for (guint i = 0; i < self->stages->len; i++)
    {
      MgStageDraft *stage = self->stages->pdata[i];

      if (stage->place != NULL)
        join_place (self, stage);
      else if (stage->cutscene != MG_NONE)
        join_cutscene (self, stage, stage == opening);
      else if (stage->map != NULL && stage->map != mg_stage_plan_get_first_map (self))
        join_map (self, stage);
      add_scripts (self, stage);
    }

  mg_stage_plan_prune (self, self->record, "start");
  for (guint i = 0; i < self->stages->len; i++)
    {
      MgStageDraft *stage = self->stages->pdata[i];

      mg_stage_plan_prune (self, stage->record, "entrances");
      mg_stage_plan_prune (self, stage->record, "triggers");
    }

  for (guint i = 0; i < self->stages->len; i++)
    settle_own_parts (self, self->stages->pdata[i]);
}
