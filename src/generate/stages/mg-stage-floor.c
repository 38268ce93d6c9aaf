#include "config.h"

#include "generate/stages/mg-stage-plan.h"

#include "model/mg-limits.h"
#include "model/world/mg-terrain.h"

#define TILES_PER_PUZZLE 48
#define GROWTH_STEP 4 /* so that one puzzle more seldom changes the size */

static const MgPoint room_size = { 17, 13 };
static const MgPoint hall_size = { 33, 25 }; /* of a town or a dungeon */

static gpointer
tile_key (MgPoint tile)
{
  return GUINT_TO_POINTER ((guint) tile.y * MG_MAX_MAP_SIDE + (guint) tile.x);
}

gboolean
mg_stage_draft_contains (const MgStageDraft *stage, MgPoint tile)
{
  return mg_point_is_somewhere (tile) && tile.x < stage->width && tile.y < stage->height;
}

static gboolean
can_walk (const MgStageDraft *stage, MgPoint tile)
{
  const MgGround *ground = stage->map != NULL ? mg_map_ground (stage->map, tile) : NULL;

  return mg_stage_draft_contains (stage, tile) && (ground == NULL || ground->walk == MG_WALK_FREE);
}

static MgPoint
step (MgPoint tile, MgHeading heading)
{
  return (MgPoint){ tile.x + mg_heading_step (heading).x, tile.y + mg_heading_step (heading).y };
}

/* Those of its entrances and triggers. */
static GArray *
list_pinned_tiles (const MgRecord *stage)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (MgPoint));

  for (guint i = 0; i < mg_record_count (stage, "entrances"); i++)
    {
      const MgRecord *entrance = mg_record_nth (stage, "entrances", i);

      if (mg_record_get_state (entrance, "at") == MG_STATE_PINNED)
        g_array_append_vals (tiles, mg_record_get_point (entrance, "at"), 1);
    }

  for (guint i = 0; i < mg_record_count (stage, "triggers"); i++)
    {
      const MgRecord *trigger = mg_record_nth (stage, "triggers", i);
      guint n_tiles;
      const MgPoint *own = mg_record_get_points (trigger, "tiles", &n_tiles);

      if (mg_record_get_state (trigger, "tiles") == MG_STATE_PINNED)
        g_array_append_vals (tiles, own, n_tiles);
    }

  return tiles;
}

static MgPoint
find_least_size (const MgStageDraft *stage)
{
  g_autoptr (GArray) pinned = list_pinned_tiles (stage->record);
  MgLandmark landmark = mg_landmark_for_kind (stage->place != NULL ? stage->place->kind : NULL);
  gboolean is_hall =
    stage->place != NULL && (landmark == MG_LANDMARK_TOWN || landmark == MG_LANDMARK_DUNGEON);
  MgPoint size = is_hall ? hall_size : room_size;

  while ((gint64) size.x * size.y < (gint64) stage->puzzles->len * TILES_PER_PUZZLE)
    size = (MgPoint){ size.x + GROWTH_STEP, size.y + GROWTH_STEP };

  for (guint i = 0; i < pinned->len; i++)
    {
      size.x = MAX (size.x, g_array_index (pinned, MgPoint, i).x + 1);
      size.y = MAX (size.y, g_array_index (pinned, MgPoint, i).y + 1);
    }

  return size;
}

/* A room that is large enough keeps its size, so that its door stays where it is. */
static int
settle_side (MgStageDraft *stage, const char *member, int wanted)
{
  if (stage->map == NULL && mg_record_get_state (stage->record, member) == MG_STATE_GENERATED)
    wanted = MAX (wanted, (int) mg_record_get_integer (stage->record, member));

  mg_record_propose (stage->record, member,
                     g_variant_new_int64 (CLAMP (wanted, MG_MIN_STAGE_SIDE, MG_MAX_MAP_SIDE)));

  return (int) mg_record_get_integer (stage->record, member);
}

/* The ids of generated entrances name their stage, so that no two in the world are alike. */
static MgRecord *
ensure_door (MgStagePlan *plan, MgStageDraft *stage)
{
  g_autofree char *id = g_strconcat (stage->id, stage->map != NULL ? "-start" : "-door", NULL);
  guint n_entrances;
  const MgRecord *const *entrances = mg_record_children (stage->record, "entrances", &n_entrances);

  if (stage->map == NULL && n_entrances > 0 && !mg_record_is_generated (entrances[0]) &&
      mg_record_find (stage->record, "entrances", id) == NULL)
    return mg_record_edit_nth (stage->record, "entrances", 0);

  return mg_stage_plan_ensure (plan, stage->record, "entrances", id);
}

void
mg_stage_plan_lay_floor (MgStagePlan *self, MgStageDraft *stage)
{
  const MgMap *map = stage->map;
  MgPoint size = map != NULL ? (MgPoint){ map->width, map->height } : find_least_size (stage);
  MgRecord *door = ensure_door (self, stage);
  MgPoint door_at;

  stage->width = settle_side (stage, "width", size.x);
  stage->height = settle_side (stage, "height", size.y);

  door_at = (MgPoint){ stage->width / 2, stage->height - 2 };
  if (map != NULL && mg_point_is_somewhere (map->start))
    door_at = map->start;
  mg_record_propose (door, "at", mg_value_new_point (door_at));

  g_hash_table_add (self->kept, door);
  stage->door = mg_record_get_id (door);
  stage->door_at = *mg_record_get_point (door, "at");
}

guint
mg_stage_draft_list_threshold (const MgStageDraft *stage, MgPoint tiles[MG_N_HEADINGS])
{
  guint n_tiles = 0;

  for (guint i = 0; i < MG_N_HEADINGS; i++)
    {
      MgPoint tile = step (stage->door_at, (MG_HEADING_SOUTH + i) % MG_N_HEADINGS);

      if (can_walk (stage, tile))
        tiles[n_tiles++] = tile;
    }

  /* Only a pinned door can be hemmed in like this. */
  while (n_tiles < 2)
    tiles[n_tiles++] = stage->door_at;

  return n_tiles;
}

static GHashTable *
list_taken (const MgStageDraft *stage)
{
  g_autoptr (GArray) tiles = list_pinned_tiles (stage->record);
  GHashTable *taken = g_hash_table_new (NULL, NULL);
  MgPoint threshold[MG_N_HEADINGS];

  g_array_append_val (tiles, stage->door_at);
  g_array_append_vals (tiles, threshold, mg_stage_draft_list_threshold (stage, threshold));
  for (guint i = 0; stage->map != NULL && i < stage->map->places->len; i++)
    g_array_append_val (tiles, ((const MgPlace *) stage->map->places->pdata[i])->at);

  for (guint i = 0; i < tiles->len; i++)
    g_hash_table_add (taken, tile_key (g_array_index (tiles, MgPoint, i)));

  return taken;
}

MgPoint
mg_stage_draft_take_tile (MgStageDraft *stage, MgPoint near)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (MgPoint));

  if (stage->taken == NULL)
    stage->taken = list_taken (stage);

  g_array_append_val (queue, near);
  for (guint i = 0; i < queue->len; i++)
    {
      MgPoint tile = g_array_index (queue, MgPoint, i);

      if (g_hash_table_add (stage->taken, tile_key (tile)))
        return tile;

      for (MgHeading heading = 0; heading < MG_N_HEADINGS; heading++)
        {
          MgPoint next = step (tile, heading);

          if (can_walk (stage, next) && g_hash_table_add (seen, tile_key (next)))
            g_array_append_val (queue, next);
        }
    }

  return near;
}
