#include "config.h"

#include "generate/stages/mg-stage-plan.h"

/* The records that stand for each map, place and cutscene, while they are being matched. */
typedef struct
{
  MgStagePlan *plan;
  GHashTable *by_kind[MG_STAGE_CUTSCENE + 1]; /* from the id of what it stands for */
  GHashTable *drafts;                         /* from a record */
  guint8 *spoken_for;                         /* for each puzzle, whether a pinned list has it */
} Casting;

static const char *const kind_names[] = { "place", "map", "cutscene" };

static void
free_draft (gpointer data)
{
  MgStageDraft *stage = data;

  g_array_unref (stage->puzzles);
  g_clear_pointer (&stage->taken, g_hash_table_unref);
  g_free (stage);
}

MgRecord *
mg_stage_plan_ensure (MgStagePlan *self, MgRecord *holder, const char *list, const char *id)
{
  MgRecord *child = mg_record_edit (holder, list, id);

  if (child == NULL)
    {
      child = mg_record_add (holder, list, id);
      mg_record_set_generated (child, TRUE);
    }
  g_hash_table_add (self->kept, child);

  return child;
}

static gboolean
is_left_over (const MgRecord *record, gpointer kept)
{
  return mg_record_is_generated (record) && !g_hash_table_contains (kept, record);
}

void
mg_stage_plan_prune (MgStagePlan *self, MgRecord *holder, const char *list)
{
  mg_record_remove (holder, list, is_left_over, self->kept);
}

MgStageDraft *
mg_stage_plan_find (const MgStagePlan *self, gconstpointer site)
{
  return g_hash_table_lookup (self->sites, site);
}

const MgMap *
mg_stage_plan_get_first_map (const MgStagePlan *self)
{
  const GPtrArray *maps = self->world->maps;

  for (guint i = 0; i < maps->len; i++)
    if (((const MgMap *) maps->pdata[i])->opens_with == MG_NONE)
      return maps->pdata[i];

  return maps->len > 0 ? maps->pdata[0] : NULL;
}

static MgStageDraft *
get_draft (Casting *casting, MgRecord *record)
{
  MgStageDraft *stage = g_hash_table_lookup (casting->drafts, record);

  if (stage != NULL)
    return stage;

  stage = g_new0 (MgStageDraft, 1);
  stage->record = record;
  stage->id = mg_record_get_id (record);
  stage->kind = mg_stage_record_get_kind (record);
  stage->cutscene = MG_NONE;
  stage->puzzles = g_array_new (FALSE, FALSE, sizeof (guint));
  g_hash_table_insert (casting->drafts, record, stage);

  return stage;
}

static void
read_pinned_puzzles (Casting *casting, MgStageDraft *stage)
{
  g_autofree const char **ids = mg_record_get_strings (stage->record, "puzzles");

  stage->puzzles_pinned = TRUE;
  for (guint i = 0; ids[i] != NULL; i++)
    {
      guint puzzle = mg_adventure_find_puzzle (casting->plan->adventure, ids[i]);

      if (puzzle == MG_NONE || casting->spoken_for[puzzle])
        continue;

      casting->spoken_for[puzzle] = TRUE;
      g_array_append_val (stage->puzzles, puzzle);
    }

  if (stage->kind == MG_STAGE_CUTSCENE && stage->puzzles->len > 0)
    stage->cutscene = g_array_index (stage->puzzles, guint, 0);
}

/* Of two records that stand for the same thing, the designer's is taken, and else the first. */
static void
read_record (Casting *casting, MgRecord *record)
{
  MgStageKind kind = mg_stage_record_get_kind (record);
  gboolean generated = mg_record_is_generated (record);
  g_autofree const char **puzzles = mg_record_get_strings (record, "puzzles");
  const char *subject =
    kind == MG_STAGE_CUTSCENE ? puzzles[0] : mg_record_get_text (record, kind_names[kind]);
  const MgRecord *rival =
    subject != NULL ? g_hash_table_lookup (casting->by_kind[kind], subject) : NULL;

  if (subject != NULL && (rival == NULL || (mg_record_is_generated (rival) && !generated)))
    g_hash_table_insert (casting->by_kind[kind], (char *) subject, record);
}

/* What a stage stands for says which stage it is, so it stands plainly, as the ends of a link do,
 * and stays when the designer claims the stage. */
static MgRecord *
add_record (MgStagePlan *plan, MgStageKind kind, const char *subject)
{
  g_autofree char *id = mg_record_find (plan->record, "stages", subject) != NULL
                          ? mg_record_make_id (plan->record, "stages", subject)
                          : g_strdup (subject);
  MgRecord *record = mg_stage_plan_ensure (plan, plan->record, "stages", id);

  mg_record_set_text (record, "kind", MG_LAYER_PINNED, kind_names[kind]);
  if (kind == MG_STAGE_CUTSCENE)
    mg_record_set (record, "puzzles", MG_LAYER_PINNED, g_variant_new_strv (&subject, 1));
  else
    mg_record_set_text (record, kind_names[kind], MG_LAYER_PINNED, subject);

  return record;
}

static MgStageDraft *
cast (Casting *casting, MgStageKind kind, const char *subject)
{
  MgRecord *record = g_hash_table_lookup (casting->by_kind[kind], subject);

  if (record == NULL)
    record = add_record (casting->plan, kind, subject);
  g_hash_table_add (casting->plan->kept, record);

  return get_draft (casting, record);
}

static void
cast_map (Casting *casting, MgMap *map)
{
  MgStageDraft *stage = cast (casting, MG_STAGE_MAP, map->id);

  stage->map = map;
  g_hash_table_insert (casting->plan->sites, map, stage);

  for (guint i = 0; i < map->places->len; i++)
    {
      MgPlace *place = map->places->pdata[i];

      stage = cast (casting, MG_STAGE_PLACE, place->id);
      stage->place = place;
      g_hash_table_insert (casting->plan->sites, place, stage);
    }
}

static void
cast_pinned_puzzles (Casting *casting)
{
  MgStagePlan *plan = casting->plan;

  for (guint i = 0; i < mg_record_count (plan->record, "stages"); i++)
    {
      MgRecord *record = mg_record_edit_nth (plan->record, "stages", i);

      if (mg_record_get_state (record, "puzzles") == MG_STATE_PINNED &&
          !is_left_over (record, plan->kept))
        read_pinned_puzzles (casting, get_draft (casting, record));
    }
}

static void
cast_cutscenes (Casting *casting)
{
  const MgAdventure *adventure = casting->plan->adventure;

  for (guint i = 0; i < adventure->n_puzzles && casting->plan->world->maps->len > 0; i++)
    if (adventure->puzzles[i].kind == MG_PUZZLE_CUTSCENE && !casting->spoken_for[i])
      read_pinned_puzzles (casting, cast (casting, MG_STAGE_CUTSCENE, adventure->puzzles[i].id));
}

static void
cast_stages (MgStagePlan *self)
{
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) maps = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) cutscenes = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) drafts = g_hash_table_new (NULL, NULL);
  g_autofree guint8 *spoken_for = g_new0 (guint8, self->adventure->n_puzzles);
  Casting casting = { self, { places, maps, cutscenes }, drafts, spoken_for };

  for (guint i = 0; i < mg_record_count (self->record, "stages"); i++)
    read_record (&casting, mg_record_edit_nth (self->record, "stages", i));

  for (guint i = 0; i < self->world->maps->len; i++)
    cast_map (&casting, self->world->maps->pdata[i]);
  cast_pinned_puzzles (&casting);
  cast_cutscenes (&casting);
  mg_stage_plan_prune (self, self->record, "stages");

  for (guint i = 0; i < mg_record_count (self->record, "stages"); i++)
    {
      MgStageDraft *stage = get_draft (&casting, mg_record_edit_nth (self->record, "stages", i));

      stage->index = i;
      g_ptr_array_add (self->stages, stage);
    }
}

/* A puzzle is played in its place or, if the designer has listed all that is there, on its map. */
static MgStageDraft *
find_room (const MgStagePlan *self, guint puzzle)
{
  const MgPlace *home = self->world->homes[puzzle];
  gconstpointer sites[] = { home, home != NULL ? home->map : NULL,
                            mg_stage_plan_get_first_map (self) };

  for (guint i = 0; i < G_N_ELEMENTS (sites); i++)
    {
      MgStageDraft *stage = mg_stage_plan_find (self, sites[i]);

      if (stage != NULL && !stage->puzzles_pinned)
        return stage;
    }

  return NULL;
}

static void
share_out_puzzles (MgStagePlan *self)
{
  for (guint i = 0; i < self->adventure->n_puzzles; i++)
    self->stage_of[i] = MG_NONE;

  for (guint i = 0; i < self->stages->len; i++)
    {
      const GArray *puzzles = ((MgStageDraft *) self->stages->pdata[i])->puzzles;

      for (guint j = 0; j < puzzles->len; j++)
        self->stage_of[g_array_index (puzzles, guint, j)] = i;
    }

  for (guint i = 0; i < self->adventure->n_puzzles; i++)
    {
      MgStageDraft *stage = self->stage_of[i] == MG_NONE ? find_room (self, i) : NULL;

      if (stage == NULL)
        continue;

      g_array_append_val (stage->puzzles, i);
      self->stage_of[i] = stage->index;
    }
}

MgStagePlan *
mg_stage_plan_new (const MgWorld *world, MgBuilder *builder)
{
  MgStagePlan *self = g_new0 (MgStagePlan, 1);

  self->adventure = world->adventure;
  self->world = world;
  self->record = mg_builder_edit (builder, "world");
  self->stages = g_ptr_array_new_with_free_func (free_draft);
  self->sites = g_hash_table_new (NULL, NULL);
  self->stage_of = g_new (guint, self->adventure->n_puzzles);
  self->kept = g_hash_table_new (NULL, NULL);

  cast_stages (self);
  share_out_puzzles (self);

  return self;
}

void
mg_stage_plan_free (MgStagePlan *self)
{
  g_ptr_array_unref (self->stages);
  g_hash_table_unref (self->sites);
  g_hash_table_unref (self->kept);
  g_free (self->stage_of);
  g_free (self);
}
