#include "config.h"

#include "generate/world/mg-plan.h"

#include "analysis/mg-exploration.h"
#include "analysis/mg-pacing.h"

static void
reserve (MgPlan *plan, const char *id, const char *name)
{
  g_hash_table_add (plan->ids, (char *) id);
  if (name != NULL)
    g_hash_table_add (plan->names, (char *) name);
}

static void
reserve_ids_and_names (MgPlan *plan, const MgRecord *record, const char *list)
{
  for (guint i = 0; i < mg_record_count (record, list); i++)
    {
      const MgRecord *part = mg_record_nth (record, list, i);
      gboolean named = mg_record_type_find (mg_record_get_record_type (part), "name") != NULL;

      reserve (plan, mg_record_get_id (part), named ? mg_record_get_text (part, "name") : NULL);
    }
}

MgPlan *
mg_plan_new (const MgOutline *outline, GPtrArray *packs)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);
  const MgRecord *world = mg_record_find (outline, "world", NULL);
  MgPlan *plan = g_new0 (MgPlan, 1);

  plan->world = mg_world_new (adventure);
  plan->adventure = adventure;
  plan->library = mg_library_new (outline, packs);
  plan->seed = mg_seed_derive (adventure->seed, "world");
  plan->walkthrough = mg_adventure_dup_walkthrough (adventure);
  plan->leads_to_goal = g_new0 (guint8, adventure->n_puzzles + 1);
  plan->bottlenecks = mg_adventure_find_bottlenecks (adventure);
  plan->obstacles = mg_obstacles_new (plan->library, outline);
  plan->ids = g_hash_table_new (g_str_hash, g_str_equal);
  plan->names = g_hash_table_new (g_str_hash, g_str_equal);
  plan->unsettled = g_hash_table_new (NULL, NULL);

  if (adventure->goal != MG_NONE)
    mg_adventure_mark (adventure, adventure->goal, MG_TOWARDS_ANCESTORS, plan->leads_to_goal);

  reserve_ids_and_names (plan, world, "maps");
  for (guint i = 0; i < mg_record_count (world, "maps"); i++)
    {
      reserve_ids_and_names (plan, mg_record_nth (world, "maps", i), "regions");
      reserve_ids_and_names (plan, mg_record_nth (world, "maps", i), "places");
      reserve_ids_and_names (plan, mg_record_nth (world, "maps", i), "gates");
    }
  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (mg_plan_place_is_pinned (plan, i))
      reserve (plan, adventure->puzzles[i].place, NULL);

  return plan;
}

void
mg_plan_free (MgPlan *plan)
{
  g_hash_table_unref (plan->unsettled);
  g_hash_table_unref (plan->names);
  g_hash_table_unref (plan->ids);
  g_array_unref (plan->obstacles);
  g_free (plan->bottlenecks);
  g_free (plan->leads_to_goal);
  g_clear_pointer (&plan->tour, mg_tour_free);
  g_array_unref (plan->walkthrough);
  mg_library_free (plan->library);
  mg_world_unref (plan->world);
  g_free (plan);
}

gboolean
mg_plan_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (MG_ERROR, MG_ERROR_NO_COMPLETION, format, arguments));
  va_end (arguments);

  return FALSE;
}

GPtrArray *
mg_plan_list_regions (const MgPlan *plan)
{
  GPtrArray *regions = g_ptr_array_new ();

  for (guint i = 0; i < plan->world->maps->len; i++)
    g_ptr_array_extend (regions, ((MgMap *) plan->world->maps->pdata[i])->regions, NULL, NULL);

  return regions;
}

gboolean
mg_plan_place_is_pinned (const MgPlan *plan, guint puzzle)
{
  return mg_record_get_state (plan->adventure->puzzles[puzzle].record, "place") == MG_STATE_PINNED;
}

guint
mg_plan_obtained (const MgPlan *plan, guint item)
{
  return item != MG_NONE ? plan->tour->obtained[item] : 0;
}

guint
mg_plan_opens (const MgPlan *plan, const MgRegion *region)
{
  guint passage = region->map->pinned & MG_PINNED_KEY ? region->map->opens_with : MG_NONE;

  return MAX (mg_plan_obtained (plan, region->opens_with), mg_plan_obtained (plan, passage));
}

guint
mg_plan_first_visit (const MgPlan *plan, const MgRegion *region, gboolean pinned_only)
{
  for (guint step = 0; step < plan->tour->steps->len; step++)
    {
      guint puzzle = g_array_index (plan->tour->steps, guint, step);
      const MgPlace *home = plan->world->homes[puzzle];

      if (home != NULL && home->region == region &&
          (!pinned_only || mg_plan_place_is_pinned (plan, puzzle)))
        return step;
    }

  return MG_NONE;
}

MgMap *
mg_plan_map_with_room (MgPlan *plan, guint step)
{
  MgMap *best = NULL;
  guint best_opens = 0;

  for (guint i = 0; i < plan->world->maps->len; i++)
    {
      MgMap *map = plan->world->maps->pdata[i];
      guint opens = mg_plan_obtained (plan, map->opens_with);

      if (map->regions->len < MG_MAX_MAP_REGIONS && !(map->pinned & MG_PINNED_TILES) &&
          opens <= step && (best == NULL || opens > best_opens))
        {
          best = map;
          best_opens = opens;
        }
    }

  return best != NULL ? best : mg_plan_add_map (plan);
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
mg_plan_drop_regions (MgPlan *plan, GHashTable *regions)
{
  MgWorld *world = plan->world;

  for (guint i = 0; i < plan->adventure->n_puzzles; i++)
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
