#include "config.h"

#include "generate/world/mg-world-generate.h"

#include "analysis/world/mg-world-check.h"
#include "generate/world/mg-atlas.h"
#include "generate/world/mg-hubs.h"

#include <glib/gi18n.h>

#define N_GENTLE_ATTEMPTS 3 /* which move only the hubs that are in the way */
#define N_ATTEMPTS 10

static int
compare_in_story (gconstpointer a, gconstpointer b, gpointer atlas)
{
  const MgRegion *one = *(MgRegion *const *) a, *other = *(MgRegion *const *) b;
  guint first = mg_atlas_opens (atlas, one), second = mg_atlas_opens (atlas, other);

  return first != second ? (first > second) - (first < second)
                         : (int) one->serial - (int) other->serial;
}

/* The player arrives in the region that opens first, so its key is the map's. */
static gboolean
put_in_story_order (MgAtlas *atlas, MgMap *map, GError **error)
{
  MgRegion *first;

  g_ptr_array_sort_with_data (map->regions, compare_in_story, atlas);
  for (guint i = 0; i < map->regions->len; i++)
    ((MgRegion *) map->regions->pdata[i])->index = i;

  first = map->regions->pdata[0];
  if (!(map->pinned & MG_PINNED_KEY))
    map->opens_with = first->opens_with;
  else if (!(first->pinned & MG_PINNED_KEY))
    first->opens_with = map->opens_with;
  else if (first->opens_with != map->opens_with)
    return mg_atlas_refuse (
      error,
      _ (
        "The player arrives on “%s” in “%s”, so the two must open with the same item. Unpin one of them."),
      mg_map_label (map), mg_region_label (first));

  return TRUE;
}

static gboolean
is_on_map (const MgMap *map, MgPoint at)
{
  return at.x >= MG_LAND_MARGIN && at.y >= MG_LAND_MARGIN && at.x < map->width - MG_LAND_MARGIN &&
         at.y < map->height - MG_LAND_MARGIN;
}

static gboolean
refuse_off_map (const MgMap *map, const char *label, GError **error)
{
  return mg_atlas_refuse (
    error,
    _ ("“%s” is too near the edge of “%s”, or beyond it. Move it inward, or make the map larger."),
    label, mg_map_label (map));
}

/* On failure, the hub that might be moved to mend it is set, if there is one. */
static gboolean
check_positions (const MgMap *map, MgRegion **misplaced, GError **error)
{
  for (guint i = 0; i < map->regions->len; i++)
    {
      MgRegion *region = *misplaced = map->regions->pdata[i];

      if (!is_on_map (map, region->centre))
        return refuse_off_map (map, mg_region_label (region), error);

      for (guint j = 0; j < i; j++)
        {
          MgRegion *other = map->regions->pdata[j];

          if (!mg_point_is_within (region->centre, other->centre, MG_LAND_HUB_ROOM))
            continue;
          *misplaced = region->pinned & MG_PINNED_POSITION ? other : region;
          return mg_atlas_refuse (
            error,
            _ (
              "The hubs of “%s” and “%s” are too close for a border to pass between them. Move them apart, or make the map larger."),
            mg_region_label (other), mg_region_label (region));
        }
    }

  *misplaced = NULL;
  for (guint i = 0; i < map->places->len; i++)
    {
      const MgPlace *place = map->places->pdata[i];

      if ((place->pinned & MG_PINNED_POSITION) && !is_on_map (map, place->at))
        return refuse_off_map (map, mg_place_label (place), error);
    }

  return TRUE;
}

static gboolean
check_pinned_places (const MgLand *land, MgRegion **misplaced, GError **error)
{
  for (guint i = 0; i < land->map->places->len; i++)
    {
      const MgPlace *place = land->map->places->pdata[i];
      guint tile = place->pinned & MG_PINNED_POSITION ? mg_land_tile (land, place->at) : MG_NONE;

      if (tile == MG_NONE ||
          (land->flags[tile] == MG_TILE_INNER && mg_land_region (land, tile) == place->region))
        continue;

      *misplaced = place->region;
      return mg_atlas_refuse (
        error,
        _ ("“%s” would be cut off from the rest of its region, “%s”. Move it nearer to that hub."),
        mg_place_label (place), mg_region_label (place->region));
    }

  return TRUE;
}

static gboolean
try_to_grow (MgAtlas *atlas, MgMap *map, guint attempt, MgRegion **misplaced, GError **error)
{
  MgSeed seed = mg_seed_derive (atlas->seed, map->id);
  g_autoptr (MgLand) land = NULL;
  g_autoptr (MgFlood) roads = NULL;
  guint64 ports;

  mg_hubs_spread (map, seed + attempt);
  if (!check_positions (map, misplaced, error))
    return FALSE;

  land = mg_land_new (map, seed);
  mg_land_grow_regions (land);
  if (!check_pinned_places (land, misplaced, error) ||
      !mg_atlas_choose_gates (atlas, land, &ports, misplaced, error))
    return FALSE;

  mg_land_paint_terrain (land);
  roads = mg_land_survey_roads (land);
  mg_land_site_places (land, roads);
  mg_land_lay_roads (land, roads);
  mg_land_chart_lanes (land, roads, ports);
  mg_land_write_tiles (land, atlas->world->travel_item);

  if (!(map->pinned & MG_PINNED_START))
    map->start = ((MgRegion *) map->regions->pdata[0])->centre;

  return TRUE;
}

/* Frees hubs to be spread again: the misplaced one or, if that is pinned, the later ones that hem
 * it in, and as a last resort all. Returns whether there was any. */
static gboolean
make_way (MgMap *map, const MgRegion *misplaced, gboolean gently)
{
  MgPoint centre = misplaced->centre;
  gboolean any = FALSE;

  for (guint i = 0; i < map->regions->len; i++)
    {
      MgRegion *region = map->regions->pdata[i];
      gboolean hems_in = (misplaced->pinned & MG_PINNED_POSITION) && i > misplaced->index &&
                         mg_point_is_within (region->centre, centre, 2 * map->spacing);

      if (!(region->pinned & MG_PINNED_POSITION) && (!gently || region == misplaced || hems_in))
        {
          region->centre = MG_NOWHERE;
          any = TRUE;
        }
    }

  return any;
}

static gboolean
grow_map (MgAtlas *atlas, MgMap *map, GError **error)
{
  g_autoptr (GError) first_error = NULL;

  for (guint attempt = 0; attempt < N_ATTEMPTS; attempt++)
    {
      MgRegion *misplaced = NULL;

      if (try_to_grow (atlas, map, attempt, &misplaced, attempt == 0 ? &first_error : NULL))
        return TRUE;
      if (misplaced == NULL || !((attempt < N_GENTLE_ATTEMPTS && make_way (map, misplaced, TRUE)) ||
                                 make_way (map, misplaced, FALSE)))
        break;
    }

  g_propagate_error (error, g_steal_pointer (&first_error));

  return FALSE;
}

static gboolean
is_free_in (const MgMap *map, MgPoint at, const MgRegion *region)
{
  return mg_map_ground (map, at)->region == region && mg_map_ground (map, at)->walk == MG_WALK_FREE;
}

/* The free tile of a region that is nearest to the middle of them all. */
static MgPoint
find_heart (const MgMap *map, const MgRegion *region)
{
  MgPoint best = MG_NOWHERE, middle;
  gint64 x = 0, y = 0, n_tiles = 0;

  for (MgPoint at = { 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (is_free_in (map, at, region))
        {
          x += at.x;
          y += at.y;
          n_tiles++;
        }

  middle = (MgPoint){ (int) (x / MAX (n_tiles, 1)), (int) (y / MAX (n_tiles, 1)) };
  for (MgPoint at = { 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (is_free_in (map, at, region) &&
          (!mg_point_is_somewhere (best) ||
           mg_point_squared_distance (at, middle) < mg_point_squared_distance (best, middle)))
        best = at;

  return best;
}

/* Tiles that were drawn by hand stay as they are, and what has no position gets one on them. */
static void
furnish_drawn_map (MgMap *map)
{
  for (guint i = 0; i < map->regions->len && map->tiles != NULL; i++)
    {
      MgRegion *region = map->regions->pdata[i];

      if (!mg_point_is_somewhere (region->centre))
        region->centre = find_heart (map, region);
    }

  for (guint i = 0; i < map->places->len; i++)
    {
      MgPlace *place = map->places->pdata[i];

      if (!mg_point_is_somewhere (place->at))
        place->at = place->region->centre;
    }

  if (!mg_point_is_somewhere (map->start))
    map->start = ((MgRegion *) map->regions->pdata[0])->centre;
}

static gboolean
check_size (const MgWorld *world, GError **error)
{
  gint64 n_tiles = 0;

  for (guint i = 0; i < world->maps->len; i++)
    n_tiles +=
      (gint64) ((MgMap *) world->maps->pdata[i])->width * ((MgMap *) world->maps->pdata[i])->height;
  if (n_tiles <= MG_MAX_WORLD_TILES)
    return TRUE;

  g_set_error (
    error, MG_ERROR, MG_ERROR_TOO_LARGE,
    _ ("The maps have more than the %d tiles that a world can hold. Make them smaller or fewer."),
    MG_MAX_WORLD_TILES);

  return FALSE;
}

/* Checks the ids or, once they are there, walks the tiles too. Only pins can make this fail. */
static gboolean
verify (const MgAtlas *atlas, gboolean grown, GError **error)
{
  g_autoptr (GPtrArray) problems =
    g_ptr_array_new_with_free_func ((GDestroyNotify) mg_problem_free);

  if (grown)
    mg_world_check (atlas->world, atlas->walkthrough, problems);
  else
    mg_world_check_ids (atlas->world, problems);

  return problems->len == 0 ||
         mg_atlas_refuse (error, "%s", ((MgProblem *) problems->pdata[0])->message);
}

MgOutline *
mg_world_generate (MgOutline *outline, GPtrArray *packs, GCancellable *cancellable, GError **error)
{
  g_autoptr (MgAtlas) atlas = NULL;
  g_autoptr (MgBuilder) builder = NULL;

  g_return_val_if_fail (outline != NULL, NULL);

  if (mg_record_find (outline, "world", NULL) == NULL)
    return mg_record_ref (outline);

  atlas = mg_atlas_new (outline, packs);
  if (!check_size (atlas->world, error) || !verify (atlas, FALSE, error) ||
      !mg_atlas_settle_regions (atlas, error))
    return NULL;
  mg_atlas_choose_travel_item (atlas);
  mg_atlas_house_puzzles (atlas);

  for (guint i = 0; i < atlas->world->maps->len; i++)
    if (!put_in_story_order (atlas, atlas->world->maps->pdata[i], error))
      return NULL;

  for (guint i = 0; i < atlas->world->maps->len; i++)
    {
      MgMap *map = atlas->world->maps->pdata[i];

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (map->pinned & MG_PINNED_TILES)
        furnish_drawn_map (map);
      else if (!grow_map (atlas, map, error) || !check_size (atlas->world, error))
        return NULL;
    }
  if (!verify (atlas, TRUE, error))
    return NULL;

  builder = mg_outline_edit (outline);
  mg_atlas_store (atlas, builder);

  return mg_record_equal (builder, outline) ? mg_record_ref (outline) : mg_builder_seal (builder);
}
