/* Gives every puzzle a region that is open in time for it, and a place there. */

#include "config.h"

#include "generate/world/mg-atlas.h"

#define LEAST_PLACES 3
#define MOST_PLACES 7
#define LEAST_PUZZLES 2 /* that a region keeps when others move out to be met early */

typedef struct
{
  MgAtlas *atlas;
  GPtrArray *regions;
  MgRegion **region_of; /* for each puzzle */
  char **promises;      /* for each puzzle, the name of the place where the story has it happen */
  GHashTable *loads;    /* from regions and places to the number of their puzzles */
} Housing;

static guint
get_load (const Housing *housing, gconstpointer part)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (housing->loads, part));
}

static void
add_load (Housing *housing, gpointer part, int change)
{
  g_hash_table_insert (housing->loads, part, GUINT_TO_POINTER (get_load (housing, part) + change));
}

static gboolean
suits (const MgAtlas *atlas, const MgRegion *region, const char *setting, guint step)
{
  return mg_atlas_opens (atlas, region) <= step &&
         (setting == NULL || g_strcmp0 (setting, region->setting) == 0);
}

/* The last to open of those that suit; on one map only, unless that is NULL. */
static MgRegion *
find_region (const Housing *housing, const MgMap *map, const char *setting, guint step)
{
  MgRegion *best = NULL;

  for (guint i = 0; i < housing->regions->len; i++)
    {
      MgRegion *region = housing->regions->pdata[i];

      if ((map == NULL || region->map == map) && suits (housing->atlas, region, setting, step) &&
          (best == NULL ||
           mg_atlas_opens (housing->atlas, region) > mg_atlas_opens (housing->atlas, best)))
        best = region;
    }

  return best;
}

static MgRegion *
ensure_region (Housing *housing, MgMap *map, const char *setting, guint step)
{
  MgRegion *region = find_region (housing, map, setting, step);

  if (region == NULL)
    {
      if (map == NULL || map->regions->len >= MG_MAX_MAP_REGIONS)
        map = mg_atlas_map_with_room (housing->atlas, step);
      region = mg_atlas_add_region (housing->atlas, map, setting,
                                    mg_atlas_find_key (housing->atlas, 0, step, NULL).item);
      g_ptr_array_add (housing->regions, region);
    }

  return region;
}

/* Those of the tour, then those that can never be solved. */
static GArray *
list_puzzles (const MgAtlas *atlas)
{
  GArray *puzzles = g_array_copy (atlas->tour->steps);

  for (guint i = 0; i < atlas->adventure->n_puzzles; i++)
    if (atlas->tour->step_of[i] == MG_NONE)
      g_array_append_val (puzzles, i);

  return puzzles;
}

/* The setting that the puzzles pinned to a place have. */
static const char *
find_pinned_setting (const MgAtlas *atlas, const char *place)
{
  for (guint i = 0; i < atlas->adventure->n_puzzles; i++)
    {
      const MgPuzzle *puzzle = &atlas->adventure->puzzles[i];

      if (puzzle->setting != NULL && g_strcmp0 (puzzle->place, place) == 0 &&
          mg_atlas_place_is_pinned (atlas, i))
        return puzzle->setting;
    }

  return NULL;
}

/* A place that a puzzle is pinned to may have no region yet, or be no more than an id. */
static void
honour_pinned_places (Housing *housing, GArray *puzzles)
{
  g_autoptr (GHashTable) made = g_hash_table_new (g_str_hash, g_str_equal);
  MgAtlas *atlas = housing->atlas;

  for (guint i = 0; i < puzzles->len; i++)
    {
      guint puzzle = g_array_index (puzzles, guint, i);
      const char *id = atlas->adventure->puzzles[puzzle].place;
      MgPlace **home = &atlas->world->homes[puzzle];
      MgRegion *region;

      if (!mg_atlas_place_is_pinned (atlas, puzzle))
        continue;
      if (*home == NULL)
        *home = g_hash_table_lookup (made, id);
      if (*home != NULL && (*home)->region != NULL)
        continue;

      region = ensure_region (housing, *home != NULL ? (*home)->map : NULL,
                              find_pinned_setting (atlas, id), atlas->tour->step_of[puzzle]);
      if (*home == NULL)
        {
          *home = mg_map_add_place (region->map, id);
          g_hash_table_insert (made, (char *) id, *home);
        }
      (*home)->region = region;
    }

  for (guint i = 0; i < atlas->world->maps->len; i++)
    {
      const MgMap *map = atlas->world->maps->pdata[i];

      for (guint j = 0; j < map->places->len; j++)
        {
          MgPlace *place = map->places->pdata[j];

          if (place->region == NULL)
            place->region =
              mg_map_region_at (map, mg_point_is_somewhere (place->at) ? place->at : map->start);
        }
    }
}

/* Keys are won in the newest region, so that holding one means having been through the others. */
static gboolean
gives_key (const Housing *housing, const MgPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_gives; i++)
    {
      guint item = housing->atlas->adventure->gives[puzzle->first_give + i].item;

      for (guint j = 0; j < housing->regions->len && item != MG_NONE; j++)
        if (item == ((MgRegion *) housing->regions->pdata[j])->opens_with ||
            item == housing->atlas->world->travel_item)
          return TRUE;
    }

  return FALSE;
}

static char *
dup_promise (const MgAtlas *atlas, const MgPuzzle *puzzle)
{
  char *name = NULL;

  for (guint i = 0; i < puzzle->links_in.len && name == NULL; i++)
    name = mg_atlas_dup_promise (atlas, atlas->adventure->links[puzzle->links_in.at[i]].item);

  return name;
}

/* Puzzles that happen at one place go to the region of the first of them, where they can. */
static MgRegion *
choose_region (Housing *housing, GHashTable *hosts, guint puzzle)
{
  const char *setting = housing->atlas->adventure->puzzles[puzzle].setting;
  guint step = housing->atlas->tour->step_of[puzzle];
  char *promise = housing->promises[puzzle];
  MgRegion *host = promise != NULL ? g_hash_table_lookup (hosts, promise) : NULL;

  return host != NULL && suits (housing->atlas, host, setting, step) &&
             !gives_key (housing, &housing->atlas->adventure->puzzles[puzzle])
           ? host
           : ensure_region (housing, NULL, setting, step);
}

static void
choose_regions (Housing *housing, GArray *puzzles)
{
  g_autoptr (GHashTable) hosts = g_hash_table_new (g_str_hash, g_str_equal);
  MgAtlas *atlas = housing->atlas;

  for (guint i = 0; i < puzzles->len; i++)
    {
      guint puzzle = g_array_index (puzzles, guint, i), step = atlas->tour->step_of[puzzle];
      const char *setting = atlas->adventure->puzzles[puzzle].setting;
      MgPlace **home = &atlas->world->homes[puzzle];

      if (*home != NULL && !mg_atlas_place_is_pinned (atlas, puzzle) &&
          !suits (atlas, (*home)->region, setting, step))
        *home = NULL;

      housing->promises[puzzle] = dup_promise (atlas, &atlas->adventure->puzzles[puzzle]);
      housing->region_of[puzzle] =
        *home != NULL ? (*home)->region : choose_region (housing, hosts, puzzle);
      if (housing->promises[puzzle] != NULL &&
          !g_hash_table_contains (hosts, housing->promises[puzzle]))
        g_hash_table_insert (hosts, housing->promises[puzzle], housing->region_of[puzzle]);
      add_load (housing, housing->region_of[puzzle], 1);
      if (*home != NULL)
        add_load (housing, *home, 1);
    }
}

/* After how many steps the player has something for each of its needs. */
static guint
find_ready_step (const MgAtlas *atlas, const MgPuzzle *puzzle)
{
  guint ready = 0;

  for (guint i = 0; i < puzzle->n_needs; i++)
    {
      const MgNeed *need = &atlas->adventure->needs[puzzle->first_need + i];
      guint first = need->links.len > 0 ? MG_NONE : 0;

      for (guint j = 0; j < need->links.len; j++)
        first =
          MIN (first, mg_atlas_obtained (atlas, atlas->adventure->links[need->links.at[j]].item));
      ready = MAX (ready, first);
    }

  return ready;
}

/* What needs only that which reveals it is met as it becomes solvable, wherever it stands. */
static gboolean
can_be_foreseen (const MgAdventure *adventure, const MgPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_needs; i++)
    if (!adventure->needs[puzzle->first_need + i].reveals)
      return TRUE;

  return FALSE;
}

/* A door should be seen before its key: what could be solved on arrival moves to an earlier region.
 * Returns whether most now are. Insisting may leave a region with one puzzle, and no key to win. */
static gboolean
show_doors_early (Housing *housing, GArray *puzzles, gboolean insist)
{
  const MgAtlas *atlas = housing->atlas;
  guint n_doors = 0, n_seen = 0;

  for (guint i = 0; i < puzzles->len; i++)
    {
      guint index = g_array_index (puzzles, guint, i);
      const MgPuzzle *puzzle = &atlas->adventure->puzzles[index];
      MgRegion *region = housing->region_of[index], *earlier = NULL;
      guint ready = find_ready_step (atlas, puzzle);
      gboolean movable = atlas->world->homes[index] == NULL && index != atlas->adventure->goal &&
                         get_load (housing, region) > (insist ? 1 : LEAST_PUZZLES);

      if (ready == 0 || !can_be_foreseen (atlas->adventure, puzzle))
        continue;

      if (movable && ready <= mg_atlas_opens (atlas, region) &&
          (insist || (housing->promises[index] == NULL && !gives_key (housing, puzzle))))
        earlier = find_region (housing, region->map, puzzle->setting, ready - 1);
      if (earlier != NULL)
        {
          add_load (housing, region, -1);
          add_load (housing, earlier, 1);
          housing->region_of[index] = earlier;
        }

      n_doors++;
      n_seen += ready > mg_atlas_opens (atlas, housing->region_of[index]);
    }

  return 5 * n_seen >= 3 * n_doors;
}

static GPtrArray *
list_places (const MgRegion *region)
{
  GPtrArray *places = g_ptr_array_new ();

  for (guint i = 0; i < region->map->places->len; i++)
    if (((MgPlace *) region->map->places->pdata[i])->region == region)
      g_ptr_array_add (places, region->map->places->pdata[i]);

  return places;
}

static gboolean
is_abandoned (const Housing *housing, const MgRegion *region)
{
  g_autoptr (GPtrArray) places = list_places (region);

  for (guint i = 0; i < places->len; i++)
    if (((MgPlace *) places->pdata[i])->pinned & MG_PINNED_PART)
      return FALSE;

  return get_load (housing, region) == 0 && !(region->pinned & MG_PINNED_PART) &&
         !(region->map->pinned & MG_PINNED_TILES);
}

static void
drop_abandoned_regions (Housing *housing)
{
  g_autoptr (GHashTable) abandoned = g_hash_table_new (NULL, NULL);
  GPtrArray *maps = housing->atlas->world->maps;

  for (guint i = 0; i < maps->len; i++)
    {
      const MgMap *map = maps->pdata[i];
      gboolean needs_one =
        (map->pinned & MG_PINNED_PART) || housing->atlas->adventure->n_puzzles == 0;
      guint n_left = map->regions->len;

      for (guint j = map->regions->len; j-- > 0 && (n_left > 1 || !needs_one);)
        if (is_abandoned (housing, map->regions->pdata[j]))
          n_left -= g_hash_table_add (abandoned, map->regions->pdata[j]);
    }

  mg_atlas_drop_regions (housing->atlas, abandoned);
  g_ptr_array_unref (housing->regions);
  housing->regions = mg_atlas_list_regions (housing->atlas);
}

/* Founds the places that the story names, first among them the one that the region's key leads to.
 */
static void
keep_promises (Housing *housing, MgRegion *region, GArray *puzzles, guint room)
{
  MgAtlas *atlas = housing->atlas;
  g_autofree char *first =
    room == MOST_PLACES ? mg_atlas_dup_promise (atlas, region->opens_with) : NULL;

  for (guint i = 0; i <= puzzles->len && room > 0; i++)
    {
      guint puzzle = i > 0 ? g_array_index (puzzles, guint, i - 1) : MG_NONE;
      const char *name =
        i == 0 ? first
        : housing->region_of[puzzle] == region && atlas->world->homes[puzzle] == NULL
          ? housing->promises[puzzle]
          : NULL;

      if (name != NULL && !g_hash_table_contains (atlas->names, name))
        {
          mg_atlas_add_place (atlas, region, name);
          room--;
        }
    }
}

static void
build_places (Housing *housing, MgRegion *region, GArray *puzzles)
{
  g_autoptr (GPtrArray) places = list_places (region);
  guint n_before = region->map->places->len;
  guint wanted = CLAMP (get_load (housing, region) / 2 + 1, LEAST_PLACES, MOST_PLACES);

  /* The designer's own places are enough while each has only a few puzzles. */
  if (places->len > 0)
    wanted = MIN (MOST_PLACES, get_load (housing, region) / 3);
  if (region->map->pinned & MG_PINNED_TILES)
    wanted = 1;
  else if (places->len < MOST_PLACES)
    keep_promises (housing, region, puzzles, MOST_PLACES - places->len);

  for (guint i = places->len + region->map->places->len - n_before; i < wanted; i++)
    mg_atlas_add_place (housing->atlas, region, NULL);
}

/* The one that the story names, else the emptiest, so that one errand leads across the region to
 * the next. */
static MgPlace *
choose_place (const Housing *housing, guint puzzle)
{
  g_autoptr (GPtrArray) places = list_places (housing->region_of[puzzle]);
  const char *promise = housing->promises[puzzle];
  MgPlace *best = places->pdata[0];

  for (guint i = 0; i < places->len && promise != NULL; i++)
    if (g_strcmp0 (((MgPlace *) places->pdata[i])->name, promise) == 0)
      return places->pdata[i];

  for (guint i = 1; i < places->len; i++)
    {
      MgPlace *place = places->pdata[i];

      if (puzzle == housing->atlas->adventure->goal &&
          mg_landmark_for_kind (place->kind) == MG_LANDMARK_DUNGEON)
        return place;
      if (get_load (housing, place) < get_load (housing, best))
        best = place;
    }

  return best;
}

void
mg_atlas_house_puzzles (MgAtlas *atlas)
{
  g_autoptr (GArray) puzzles = list_puzzles (atlas);
  g_autofree MgRegion **region_of = g_new0 (MgRegion *, puzzles->len);
  g_autoptr (GHashTable) loads = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) promises = g_ptr_array_new_full (puzzles->len, g_free);
  Housing housing = { atlas, mg_atlas_list_regions (atlas), region_of, NULL, loads };

  g_ptr_array_set_size (promises, (int) puzzles->len);
  housing.promises = (char **) promises->pdata;

  honour_pinned_places (&housing, puzzles);
  choose_regions (&housing, puzzles);
  if (!show_doors_early (&housing, puzzles, FALSE))
    show_doors_early (&housing, puzzles, TRUE);
  drop_abandoned_regions (&housing);

  mg_atlas_name_all (atlas);
  for (guint i = 0; i < housing.regions->len; i++)
    build_places (&housing, housing.regions->pdata[i], puzzles);

  for (guint i = 0; i < puzzles->len; i++)
    {
      guint puzzle = g_array_index (puzzles, guint, i);

      if (atlas->world->homes[puzzle] == NULL)
        {
          atlas->world->homes[puzzle] = choose_place (&housing, puzzle);
          add_load (&housing, atlas->world->homes[puzzle], 1);
        }
    }

  g_ptr_array_unref (housing.regions);
}
