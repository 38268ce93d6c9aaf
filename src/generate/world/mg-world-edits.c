#include "config.h"

#include "generate/world/mg-world-edits.h"

#include "analysis/world/mg-world-check.h"
#include "generate/world/mg-land.h"
#include "model/mg-limits.h"
#include "model/mg-pins.h"
#include "model/mg-references.h"

void
mg_builder_add_world (MgBuilder *self)
{
  g_return_if_fail (self != NULL);

  mg_builder_edit (self, "world");
}

/* A map grows to the east and south unless its size is pinned, and never to the north or west. */
static GVariant *
new_position (const MgMap *map, MgPoint at)
{
  int width =
    map->pinned & MG_PINNED_WIDTH ? map->width : MIN (map->width + map->spacing, MG_MAX_MAP_SIDE);
  int height = map->pinned & MG_PINNED_HEIGHT ? map->height
                                              : MIN (map->height + map->spacing, MG_MAX_MAP_SIDE);

  return mg_value_new_point ((MgPoint){
    CLAMP (at.x, MG_LAND_MARGIN, width - MG_LAND_MARGIN - 1),
    CLAMP (at.y, MG_LAND_MARGIN, height - MG_LAND_MARGIN - 1),
  });
}

/* The id is new among those of all maps. */
static char *
add_part (MgBuilder *self, const MgMap *map, const char *list, const char *stem)
{
  g_autofree char *map_path = mg_map_dup_path (map);
  g_autofree char *all = mg_path_new ("world", "maps", list, NULL);
  MgRecord *holder = mg_builder_edit (self, map_path);

  for (guint number = 1; holder != NULL; number++)
    {
      g_autofree char *id = g_strdup_printf ("%s-%u", stem, number);
      g_autofree char *taken = mg_outline_find_path (self, all, id);

      if (taken == NULL)
        {
          mg_record_add (holder, list, id);
          mg_builder_claim (self, map_path);
          return mg_path_new (map_path, list, id, NULL);
        }
    }

  return NULL;
}

char *
mg_builder_add_hub (MgBuilder *self, const MgMap *map, MgPoint at)
{
  char *path;

  g_return_val_if_fail (self != NULL && map != NULL, NULL);

  path = add_part (self, map, "regions", "hub");
  if (path != NULL && mg_point_is_somewhere (at))
    mg_builder_pin (self, path, "centre", new_position (map, at));

  return path;
}

static void
put_down (MgBuilder *self, const char *path, const MgRegion *region, MgPoint at)
{
  mg_builder_pin (self, path, "at", new_position (region->map, at));
  mg_builder_pin_text (self, path, "region", region->id);
}

char *
mg_builder_add_place (MgBuilder *self, const MgRegion *region, MgPoint at)
{
  char *path;

  g_return_val_if_fail (self != NULL && region != NULL, NULL);

  path = add_part (self, region->map, "places", "place");
  if (path != NULL && mg_point_is_somewhere (at))
    put_down (self, path, mg_map_region_at (region->map, at), at);
  else if (path != NULL)
    mg_builder_pin_text (self, path, "region", region->id);

  return path;
}

char *
mg_builder_add_obstacle (MgBuilder *self, const char *name)
{
  g_autofree char *id = NULL;

  g_return_val_if_fail (self != NULL && name != NULL, NULL);

  id = mg_record_make_id (self, "obstacles", name);
  mg_record_set_text (mg_record_add (self, "obstacles", id), "name", MG_LAYER_PINNED, name);

  return mg_path_new ("obstacles", id, NULL);
}

void
mg_builder_move_hub (MgBuilder *self, const MgRegion *region, MgPoint to)
{
  g_autofree char *path = NULL;

  g_return_if_fail (self != NULL && region != NULL);

  path = mg_region_dup_path (region);
  mg_builder_pin (self, path, "centre", new_position (region->map, to));
}

static gboolean
check_setting (const MgWorld *world, guint puzzle, const MgPlace *place, GError **error)
{
  g_autofree char *why = mg_world_explain_setting (world, puzzle, place);

  if (why != NULL)
    g_set_error_literal (error, MG_ERROR, MG_ERROR_INVALID, why);

  return why == NULL;
}

gboolean
mg_builder_move_place (MgBuilder *self,
                       const MgWorld *world,
                       const MgPlace *place,
                       MgPoint to,
                       GError **error)
{
  g_autofree char *path = NULL;
  MgPlace moved;

  g_return_val_if_fail (self != NULL && world != NULL && place != NULL, FALSE);

  if (mg_place_is_hub (place) && !(place->pinned & MG_PINNED_POSITION))
    {
      mg_builder_move_hub (self, place->region, to);
      return TRUE;
    }

  moved = *place;
  moved.region = mg_map_region_at (place->map, to);
  for (guint i = 0; i < world->adventure->n_puzzles; i++)
    if (world->homes[i] == place &&
        mg_record_get_state (world->adventure->puzzles[i].record, "place") == MG_STATE_PINNED &&
        !check_setting (world, i, &moved, error))
      return FALSE;

  path = mg_place_dup_path (place);
  if (moved.region != NULL)
    put_down (self, path, moved.region, to);

  return TRUE;
}

gboolean
mg_builder_move_puzzles (MgBuilder *self,
                         const MgWorld *world,
                         const char *const *puzzle_ids,
                         const MgPlace *place,
                         GError **error)
{
  g_return_val_if_fail (self != NULL && world != NULL && puzzle_ids != NULL && place != NULL,
                        FALSE);

  for (guint i = 0; puzzle_ids[i] != NULL; i++)
    {
      guint puzzle = mg_adventure_find_puzzle (world->adventure, puzzle_ids[i]);
      g_autofree char *path = mg_path_new ("puzzles", puzzle_ids[i], NULL);

      if (puzzle != MG_NONE && !check_setting (world, puzzle, place, error))
        return FALSE;
      mg_builder_pin_text (self, path, "place", place->id);
    }

  return TRUE;
}
