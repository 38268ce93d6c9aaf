#include "config.h"

#include "model/world/stages/mg-network.h"

static const MgRecord *
find_world (const MgNetwork *self)
{
  return mg_record_find (self->adventure->outline, "world", NULL);
}

guint
mg_network_find_stage (const MgNetwork *self, const char *id)
{
  return id != NULL && self->n_stages > 0 ? mg_record_index (find_world (self), "stages", id)
                                          : MG_NONE;
}

static guint
read_puzzle (const MgNetwork *self, const MgRecord *record, const char *member)
{
  const char *id = mg_record_get_text (record, member);

  return id != NULL ? mg_adventure_find_puzzle (self->adventure, id) : MG_NONE;
}

/* Ids that name nothing are left out. */
static MgIndexes
read_indexes (MgNetwork *self, const MgRecord *record, const char *member, const char *list)
{
  g_autofree const char **ids = mg_record_get_strings (record, member);
  guint *indexes = g_new (guint, g_strv_length ((char **) ids));
  guint length = 0;

  for (guint i = 0; ids[i] != NULL; i++)
    if ((indexes[length] = mg_record_index (self->adventure->outline, list, ids[i])) != MG_NONE)
      length++;
  g_ptr_array_add (self->blocks, indexes);

  return (MgIndexes){ indexes, length };
}

static MgDestination
read_destination (const MgNetwork *self, const MgRecord *record)
{
  MgDestination to = { MG_NONE, NULL };
  const char *entrance = record != NULL ? mg_record_get_text (record, "entrance") : NULL;

  if (record != NULL)
    to.stage = mg_network_find_stage (self, mg_record_get_text (record, "stage"));
  if (to.stage != MG_NONE && entrance != NULL)
    to.entrance =
      mg_record_find (mg_record_nth (find_world (self), "stages", to.stage), "entrances", entrance);

  return to;
}

MgStageKind
mg_stage_record_get_kind (const MgRecord *stage)
{
  if (mg_record_get_state (stage, "kind") == MG_STATE_PINNED)
    return mg_record_get_choice (stage, "kind");

  return mg_record_get (stage, "map") != NULL ? MG_STAGE_MAP : MG_STAGE_PLACE;
}

MgAction
mg_trigger_record_get_action (const MgRecord *trigger)
{
  if (mg_record_get_state (trigger, "action") != MG_STATE_OPEN)
    return mg_record_get_choice (trigger, "action");

  return mg_record_get (trigger, "stage") == NULL && (mg_record_get (trigger, "script") != NULL ||
                                                      mg_record_get (trigger, "puzzle") != NULL)
           ? MG_ACTION_SCRIPT
           : MG_ACTION_TELEPORT;
}

static void
read_trigger (MgNetwork *self, guint stage, const MgRecord *record)
{
  MgAction action = mg_trigger_record_get_action (record);

  self->triggers[self->n_triggers++] = (MgTrigger){
    .record = record,
    .id = mg_record_get_id (record),
    .stage = stage,
    .action = action,
    .when = read_indexes (self, record, "when", "items"),
    .puzzle = read_puzzle (self, record, "puzzle"),
    .to = read_destination (self, action == MG_ACTION_TELEPORT ? record : NULL),
  };
}

static const MgRecord *
find_site (const MgNetwork *self, const MgStage *stage, GHashTable *places)
{
  const char *id =
    mg_record_get_text (stage->record, stage->kind == MG_STAGE_MAP ? "map" : "place");

  if (id == NULL)
    return NULL;

  return stage->kind == MG_STAGE_MAP ? mg_record_find (find_world (self), "maps", id)
                                     : g_hash_table_lookup (places, id);
}

/* A generated name may be older than that of what the stage stands for. */
static const char *
find_name (const MgNetwork *self, const MgStage *stage)
{
  const char *name = mg_record_get_pinned_text (stage->record, "name");

  if (name == NULL && stage->kind == MG_STAGE_CUTSCENE && stage->puzzles.len > 0)
    name = self->adventure->puzzles[stage->puzzles.at[0]].title;
  if (name == NULL && stage->site != NULL)
    name = mg_record_get_text (stage->site, "name");

  return name != NULL && *name != '\0' ? name : stage->id;
}

static void
read_stage (MgNetwork *self, guint index, const MgRecord *record, GHashTable *places)
{
  MgStage *stage = &self->stages[index];

  stage->record = record;
  stage->id = mg_record_get_id (record);
  stage->kind = mg_stage_record_get_kind (record);
  stage->site = find_site (self, stage, places);
  stage->leave = mg_record_get_choice (record, "leave");
  stage->completed_by = read_puzzle (self, record, "completed_by");
  stage->puzzles = read_indexes (self, record, "puzzles", "puzzles");
  stage->name = find_name (self, stage);
  stage->first_trigger = self->n_triggers;
  stage->n_triggers = mg_record_count (record, "triggers");

  for (guint i = 0; i < stage->n_triggers; i++)
    read_trigger (self, index, mg_record_nth (record, "triggers", i));
  for (guint i = 0; i < stage->puzzles.len; i++)
    self->stage_of[stage->puzzles.at[i]] = MIN (self->stage_of[stage->puzzles.at[i]], index);
}

static GHashTable *
index_places (const MgRecord *world)
{
  GHashTable *places = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < mg_record_count (world, "maps"); i++)
    {
      guint n_places;
      const MgRecord *const *own =
        mg_record_children (mg_record_nth (world, "maps", i), "places", &n_places);

      for (guint j = 0; j < n_places; j++)
        g_hash_table_insert (places, (char *) mg_record_get_id (own[j]), (gpointer) own[j]);
    }

  return places;
}

static void
read_world (MgNetwork *self, const MgRecord *world)
{
  g_autoptr (GHashTable) places = index_places (world);
  const MgRecord *const *records = mg_record_children (world, "stages", &self->n_stages);
  guint n_triggers = 0;

  for (guint i = 0; i < self->n_stages; i++)
    n_triggers += mg_record_count (records[i], "triggers");

  g_ptr_array_add (self->blocks, self->stages = g_new0 (MgStage, self->n_stages));
  g_ptr_array_add (self->blocks, self->triggers = g_new0 (MgTrigger, n_triggers));
  for (guint i = 0; i < self->n_stages; i++)
    read_stage (self, i, records[i], places);

  self->start = read_destination (self, mg_record_find (world, "start", NULL));
}

MgNetwork *
mg_network_new (const MgAdventure *adventure)
{
  MgNetwork *self;

  g_return_val_if_fail (adventure != NULL, NULL);

  self = g_atomic_rc_box_new0 (MgNetwork);
  self->adventure = mg_adventure_ref (adventure);
  self->blocks = g_ptr_array_new_with_free_func (g_free);
  self->start.stage = MG_NONE;
  g_ptr_array_add (self->blocks, self->stage_of = g_new (guint, adventure->n_puzzles));
  for (guint i = 0; i < adventure->n_puzzles; i++)
    self->stage_of[i] = MG_NONE;

  if (find_world (self) != NULL)
    read_world (self, find_world (self));

  return self;
}

MgNetwork *
mg_network_ref (const MgNetwork *self)
{
  return g_atomic_rc_box_acquire ((MgNetwork *) self);
}

static void
clear_network (gpointer data)
{
  MgNetwork *self = data;

  g_ptr_array_unref (self->blocks);
  mg_adventure_unref (self->adventure);
}

void
mg_network_unref (MgNetwork *self)
{
  g_atomic_rc_box_release_full (self, clear_network);
}

gboolean
mg_stage_is_derived (const MgStage *stage)
{
  if (stage->kind == MG_STAGE_CUTSCENE)
    return stage->puzzles.len > 0;

  return mg_record_get (stage->record, stage->kind == MG_STAGE_MAP ? "map" : "place") != NULL;
}

GPtrArray *
mg_network_dup_script (const MgNetwork *self, const MgTrigger *trigger)
{
  const char *script = mg_record_get_text (trigger->record, "script");
  GPtrArray *lines = NULL;

  if (script == NULL && trigger->puzzle != MG_NONE)
    lines = mg_adventure_dup_dialogue (self->adventure, trigger->puzzle, "solved");

  return lines != NULL ? lines
                       : mg_adventure_parse_script (self->adventure, trigger->puzzle,
                                                    script != NULL ? script : "");
}

char *
mg_stage_dup_path (const MgStage *stage)
{
  return mg_path_new (MG_LIST_STAGES, stage->id, NULL);
}

char *
mg_trigger_dup_path (const MgNetwork *network, const MgTrigger *trigger)
{
  return mg_path_new (MG_LIST_STAGES, network->stages[trigger->stage].id, "triggers", trigger->id,
                      NULL);
}

/* Whether the givers in a stage are enough for a need. It notes those that it has not seen. */
static gboolean
is_met_inside (const MgAdventure *adventure,
               const MgNeed *need,
               const guint *stage_of,
               GHashTable *seen,
               GArray *queue)
{
  guint64 supply = 0;

  for (guint i = 0; i < need->links.len; i++)
    {
      const MgLink *link = &adventure->links[need->links.at[i]];

      if (stage_of[link->from] != stage_of[need->puzzle])
        continue;

      supply += adventure->gives[link->give].count;
      if (g_hash_table_add (seen, GUINT_TO_POINTER (link->from)))
        g_array_append_val (queue, link->from);
    }

  return need->links.len == 0 || supply >= need->count;
}

GArray *
mg_adventure_list_outside_needs (const MgAdventure *self, const guint *stage_of, guint puzzle)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));
  GArray *outside = g_array_new (FALSE, FALSE, sizeof (guint));

  g_hash_table_add (seen, GUINT_TO_POINTER (puzzle));
  g_array_append_val (queue, puzzle);
  for (guint i = 0; i < queue->len; i++)
    {
      const MgPuzzle *next = &self->puzzles[g_array_index (queue, guint, i)];

      for (guint need = next->first_need; need < next->first_need + next->n_needs; need++)
        if (!is_met_inside (self, &self->needs[need], stage_of, seen, queue))
          g_array_append_val (outside, need);
    }

  return outside;
}
