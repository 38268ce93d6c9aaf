#include "config.h"

#include "generate/world/mg-atlas.h"

#include "analysis/mg-exploration.h"
#include "analysis/mg-pacing.h"

static void
reserve (MgAtlas *atlas, const char *id, const char *name)
{
  g_hash_table_add (atlas->ids, (char *) id);
  if (name != NULL)
    g_hash_table_add (atlas->names, (char *) name);
}

static void
reserve_ids_and_names (MgAtlas *atlas, const MgRecord *record, const char *list)
{
  for (guint i = 0; i < mg_record_count (record, list); i++)
    {
      const MgRecord *part = mg_record_nth (record, list, i);

      reserve (atlas, mg_record_get_id (part), mg_record_get_text (part, "name"));
    }
}

MgAtlas *
mg_atlas_new (const MgOutline *outline, GPtrArray *packs)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);
  const MgRecord *world = mg_record_find (outline, "world", NULL);
  MgAtlas *atlas = g_new0 (MgAtlas, 1);

  atlas->world = mg_world_new (adventure);
  atlas->adventure = adventure;
  atlas->library = mg_library_new (outline, packs);
  atlas->seed = mg_seed_derive (adventure->seed, "world");
  atlas->walkthrough = mg_adventure_dup_walkthrough (adventure);
  atlas->leads_to_goal = g_new0 (guint8, adventure->n_puzzles + 1);
  atlas->bottlenecks = mg_adventure_find_bottlenecks (adventure);
  atlas->obstacles = mg_obstacles_new (atlas->library, outline);
  atlas->ids = g_hash_table_new (g_str_hash, g_str_equal);
  atlas->names = g_hash_table_new (g_str_hash, g_str_equal);
  atlas->unsettled = g_hash_table_new (NULL, NULL);

  if (adventure->goal != MG_NONE)
    mg_adventure_mark (adventure, adventure->goal, MG_TOWARDS_ANCESTORS, atlas->leads_to_goal);

  reserve_ids_and_names (atlas, world, "maps");
  for (guint i = 0; i < mg_record_count (world, "maps"); i++)
    {
      reserve_ids_and_names (atlas, mg_record_nth (world, "maps", i), "regions");
      reserve_ids_and_names (atlas, mg_record_nth (world, "maps", i), "places");
      reserve_ids_and_names (atlas, mg_record_nth (world, "maps", i), "gates");
    }
  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (mg_atlas_place_is_pinned (atlas, i))
      reserve (atlas, adventure->puzzles[i].place, NULL);

  return atlas;
}

void
mg_atlas_free (MgAtlas *atlas)
{
  g_hash_table_unref (atlas->unsettled);
  g_hash_table_unref (atlas->names);
  g_hash_table_unref (atlas->ids);
  g_array_unref (atlas->obstacles);
  g_free (atlas->bottlenecks);
  g_free (atlas->leads_to_goal);
  g_clear_pointer (&atlas->tour, mg_tour_free);
  g_array_unref (atlas->walkthrough);
  mg_library_free (atlas->library);
  mg_world_unref (atlas->world);
  g_free (atlas);
}

gboolean
mg_atlas_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (MG_ERROR, MG_ERROR_NO_COMPLETION, format, arguments));
  va_end (arguments);

  return FALSE;
}

GPtrArray *
mg_atlas_list_regions (const MgAtlas *atlas)
{
  GPtrArray *regions = g_ptr_array_new ();

  for (guint i = 0; i < atlas->world->maps->len; i++)
    g_ptr_array_extend (regions, ((MgMap *) atlas->world->maps->pdata[i])->regions, NULL, NULL);

  return regions;
}

gboolean
mg_atlas_place_is_pinned (const MgAtlas *atlas, guint puzzle)
{
  return mg_record_get_state (atlas->adventure->puzzles[puzzle].record, "place") == MG_STATE_PINNED;
}

guint
mg_atlas_obtained (const MgAtlas *atlas, guint item)
{
  return item != MG_NONE ? atlas->tour->obtained[item] : 0;
}

guint
mg_atlas_opens (const MgAtlas *atlas, const MgRegion *region)
{
  guint passage = region->map->pinned & MG_PINNED_KEY ? region->map->opens_with : MG_NONE;

  return MAX (mg_atlas_obtained (atlas, region->opens_with), mg_atlas_obtained (atlas, passage));
}

guint
mg_atlas_first_visit (const MgAtlas *atlas, const MgRegion *region, gboolean pinned_only)
{
  for (guint step = 0; step < atlas->tour->steps->len; step++)
    {
      guint puzzle = g_array_index (atlas->tour->steps, guint, step);
      const MgPlace *home = atlas->world->homes[puzzle];

      if (home != NULL && home->region == region &&
          (!pinned_only || mg_atlas_place_is_pinned (atlas, puzzle)))
        return step;
    }

  return MG_NONE;
}

MgMap *
mg_atlas_map_with_room (MgAtlas *atlas, guint step)
{
  MgMap *best = NULL;
  guint best_opens = 0;

  for (guint i = 0; i < atlas->world->maps->len; i++)
    {
      MgMap *map = atlas->world->maps->pdata[i];
      guint opens = mg_atlas_obtained (atlas, map->opens_with);

      if (map->regions->len < MG_MAX_MAP_REGIONS && !(map->pinned & MG_PINNED_TILES) &&
          opens <= step && (best == NULL || opens > best_opens))
        {
          best = map;
          best_opens = opens;
        }
    }

  return best != NULL ? best : mg_atlas_add_map (atlas);
}

static void
drop_from_map (MgMap *map, GHashTable *regions)
{
  for (guint i = map->gates->len; i-- > 0;)
    {
      const MgGate *gate = map->gates->pdata[i];

      if (g_hash_table_contains (regions, gate->between[0]) ||
          g_hash_table_contains (regions, gate->between[1]))
        g_ptr_array_remove_index (map->gates, i);
    }

  for (guint i = map->places->len; i-- > 0;)
    {
      MgPlace *place = map->places->pdata[i];

      if (!g_hash_table_contains (regions, place->region))
        continue;
      place->region = NULL;
      if (!(place->pinned & MG_PINNED_PART))
        g_ptr_array_remove_index (map->places, i);
    }

  for (guint i = 0; i < map->legend->len; i++)
    if (g_hash_table_contains (regions, g_array_index (map->legend, MgGround, i).region))
      g_array_index (map->legend, MgGround, i).region = NULL;

  for (guint i = map->regions->len; i-- > 0;)
    if (g_hash_table_contains (regions, map->regions->pdata[i]))
      g_ptr_array_remove_index (map->regions, i);
  for (guint i = 0; i < map->regions->len; i++)
    ((MgRegion *) map->regions->pdata[i])->index = i;
}

void
mg_atlas_drop_regions (MgAtlas *atlas, GHashTable *regions)
{
  MgWorld *world = atlas->world;

  for (guint i = 0; i < atlas->adventure->n_puzzles; i++)
    if (world->homes[i] != NULL && !(world->homes[i]->pinned & MG_PINNED_PART) &&
        g_hash_table_contains (regions, world->homes[i]->region))
      world->homes[i] = NULL;

  for (guint i = world->maps->len; i-- > 0;)
    {
      MgMap *map = world->maps->pdata[i];

      drop_from_map (map, regions);
      if (map->regions->len == 0 && map->places->len == 0 && !(map->pinned & MG_PINNED_PART))
        g_ptr_array_remove_index (world->maps, i);
    }
}
