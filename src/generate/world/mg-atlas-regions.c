/* Gives every region a key and a setting that agree with the designer's pins. */

#include "config.h"

#include "generate/world/mg-atlas.h"

#include "analysis/world/mg-world-check.h"

#include <glib/gi18n.h>

static void
unsettle (MgAtlas *atlas, MgRegion *region)
{
  if (region->pinned & MG_PINNED_KEY)
    return;

  region->opens_with = MG_NONE;
  g_hash_table_add (atlas->unsettled, region);
}

/* Once most of the chart is new, the old world has nothing to say about it. */
static gboolean
is_outgrown (const MgAtlas *atlas)
{
  guint n_housed = 0;
  gboolean painted = FALSE;

  for (guint i = 0; i < atlas->world->maps->len; i++)
    painted |= ((MgMap *) atlas->world->maps->pdata[i])->legend->len > 0;
  for (guint i = 0; i < atlas->adventure->n_puzzles; i++)
    n_housed += atlas->world->homes[i] != NULL && atlas->world->homes[i]->region != NULL;

  return !painted || 2 * n_housed < atlas->adventure->n_puzzles;
}

static void
start_afresh (MgAtlas *atlas)
{
  g_autoptr (GPtrArray) regions = mg_atlas_list_regions (atlas);
  g_autoptr (GHashTable) generated = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < regions->len; i++)
    {
      MgRegion *region = regions->pdata[i];

      if (region->map->pinned & MG_PINNED_TILES)
        continue;
      if (region->pinned & MG_PINNED_PART)
        unsettle (atlas, region);
      else
        g_hash_table_add (generated, region);
    }

  mg_atlas_drop_regions (atlas, generated);
}

static void
unsettle_new_regions (MgAtlas *atlas, const MgMap *map)
{
  g_autoptr (GHashTable) painted = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < map->legend->len; i++)
    g_hash_table_add (painted, g_array_index (map->legend, MgGround, i).region);
  for (guint i = 0; i < map->regions->len; i++)
    if (!g_hash_table_contains (painted, map->regions->pdata[i]))
      unsettle (atlas, map->regions->pdata[i]);
}

/* The key that keeps the player from a puzzle whose place is pinned, or MG_NONE. */
static guint
find_missing_key (const MgAtlas *atlas, guint puzzle, const guint8 *held)
{
  const MgPlace *home = atlas->world->homes[puzzle];
  guint keys[2];

  if (home == NULL || !mg_atlas_place_is_pinned (atlas, puzzle))
    return MG_NONE;

  keys[0] = home->map->pinned & MG_PINNED_KEY ? home->map->opens_with : MG_NONE;
  keys[1] = home->region != NULL ? home->region->opens_with : MG_NONE;
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i] != MG_NONE && (held == NULL || !held[keys[i]]))
      return keys[i];

  return MG_NONE;
}

static gboolean
can_reach (guint puzzle, const guint8 *held, gpointer atlas)
{
  return find_missing_key (atlas, puzzle, held) == MG_NONE;
}

static void
take_tour (MgAtlas *atlas)
{
  g_autofree guint8 *keys = g_new0 (guint8, atlas->adventure->n_items + 1);
  g_autoptr (GPtrArray) regions = mg_atlas_list_regions (atlas);
  MgTourGuide guide = { keys, NULL, can_reach, MG_NONE, atlas };

  for (guint i = 0; i < regions->len; i++)
    {
      const MgRegion *region = regions->pdata[i];

      if (region->opens_with != MG_NONE)
        keys[region->opens_with] = TRUE;
      if (region->map->opens_with != MG_NONE)
        keys[region->map->opens_with] = TRUE;
    }

  g_clear_pointer (&atlas->tour, mg_tour_free);
  atlas->tour = mg_tour_new (atlas->adventure, atlas->walkthrough, &guide);
}

/* A pinned puzzle waits for its region to open. Where it would wait for ever, the region must open
 * sooner, unless that is pinned too. */
static gboolean
find_tour (MgAtlas *atlas, GError **error)
{
  for (take_tour (atlas); atlas->tour->stuck->len > 0; take_tour (atlas))
    {
      guint culprit = MG_NONE;
      MgRegion *loose = NULL;

      for (guint i = 0; i < atlas->walkthrough->len && loose == NULL; i++)
        {
          guint puzzle = g_array_index (atlas->walkthrough, guint, i);
          MgRegion *region;

          if (atlas->tour->step_of[puzzle] == i ||
              find_missing_key (atlas, puzzle, NULL) == MG_NONE)
            continue;
          if (culprit == MG_NONE ||
              (atlas->tour->step_of[culprit] != MG_NONE && atlas->tour->step_of[puzzle] == MG_NONE))
            culprit = puzzle;

          region = atlas->world->homes[puzzle]->region;
          if (region != NULL && region->opens_with != MG_NONE && !(region->pinned & MG_PINNED_KEY))
            loose = region;
        }

      if (loose != NULL)
        unsettle (atlas, loose);
      else if (culprit == MG_NONE)
        break;
      else
        return mg_atlas_refuse (
          error,
          _ (
            "“%s” stands at “%s”, which the player reaches only with “%s”, and that cannot be had before the puzzle is solved. Move the puzzle to an earlier place, or unpin what opens the way."),
          mg_adventure_name_puzzle (atlas->adventure, culprit),
          mg_place_label (atlas->world->homes[culprit]),
          mg_world_item_name (atlas->world, find_missing_key (atlas, culprit, NULL)));
    }

  return TRUE;
}

static gboolean
check_key (const MgAtlas *atlas, guint key, MgPinned pinned, const char *label, GError **error)
{
  if (!(pinned & MG_PINNED_KEY) || (key != MG_NONE && mg_atlas_obtained (atlas, key) != MG_NONE))
    return TRUE;

  return mg_atlas_refuse (
    error,
    _ (
      "“%s” is pinned to open with an item that the player never gets. Have a puzzle give that item, or unpin it."),
    label);
}

static gboolean
check_keys (MgAtlas *atlas, GError **error)
{
  for (guint i = 0; i < atlas->world->maps->len; i++)
    {
      MgMap *map = atlas->world->maps->pdata[i];

      if (!check_key (atlas, map->opens_with, map->pinned, mg_map_label (map), error))
        return FALSE;
      if (map->regions->len > MG_MAX_MAP_REGIONS)
        return mg_atlas_refuse (
          error,
          _ ("“%s” has more regions than the %d that a map can hold. Move some to another map."),
          mg_map_label (map), MG_MAX_MAP_REGIONS);

      for (guint j = 0; j < map->regions->len; j++)
        {
          MgRegion *region = map->regions->pdata[j];

          if (!check_key (atlas, region->opens_with, region->pinned, mg_region_label (region),
                          error))
            return FALSE;
          if (mg_atlas_obtained (atlas, region->opens_with) == MG_NONE)
            unsettle (atlas, region);
        }
    }

  return TRUE;
}

/* A region takes the setting of the puzzles that are pinned there. */
static gboolean
follow_pinned_puzzles (MgAtlas *atlas, GError **error)
{
  g_autoptr (GHashTable) bound = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < atlas->adventure->n_puzzles; i++)
    {
      const char *setting = atlas->adventure->puzzles[i].setting;
      const MgPlace *home = atlas->world->homes[i];
      g_autofree char *why = NULL;

      if (setting == NULL || home == NULL || home->region == NULL ||
          !mg_atlas_place_is_pinned (atlas, i))
        continue;

      if (g_hash_table_add (bound, home->region) && !(home->region->pinned & MG_PINNED_SETTING))
        home->region->setting = setting;
      why = mg_world_explain_setting (atlas->world, i, home);
      if (why != NULL)
        return mg_atlas_refuse (error, "%s", why);
    }

  return TRUE;
}

static const MgRegion *
find_settled_neighbour (const MgAtlas *atlas, const MgRegion *region)
{
  const MgRegion *nearest = NULL;

  for (guint i = 0; i < region->map->regions->len && mg_point_is_somewhere (region->centre); i++)
    {
      const MgRegion *other = region->map->regions->pdata[i];

      if (other != region && mg_point_is_somewhere (other->centre) &&
          !g_hash_table_contains (atlas->unsettled, other) &&
          (nearest == NULL || mg_point_squared_distance (other->centre, region->centre) <
                                mg_point_squared_distance (nearest->centre, region->centre)))
        nearest = other;
    }

  return nearest;
}

/* A hub that no chapter has claimed opens in time for its puzzles, else along with its neighbour.
 */
static void
settle (MgAtlas *atlas, MgRegion *region)
{
  const MgRegion *neighbour = find_settled_neighbour (atlas, region);
  MgSeed seed = mg_seed_derive (atlas->seed, region->id);
  guint visit = mg_atlas_first_visit (atlas, region, FALSE);

  if (g_hash_table_remove (atlas->unsettled, region))
    {
      if (visit == MG_NONE && neighbour != NULL)
        region->opens_with = neighbour->opens_with;
      else
        region->opens_with =
          mg_atlas_find_key (
            atlas, 0, visit != MG_NONE ? visit : mg_seed_below (&seed, atlas->tour->steps->len),
            NULL)
            .item;
    }

  if (region->setting == NULL)
    region->setting = neighbour != NULL ? neighbour->setting : mg_atlas_roll_setting (atlas, seed);
}

static gboolean
has_way_in (const MgAtlas *atlas, const MgRegion *region)
{
  for (guint i = 0; i < region->map->gates->len; i++)
    {
      const MgGate *gate = region->map->gates->pdata[i];
      const MgRegion *other = gate->between[gate->between[0] == region];

      if (gate->between[gate->between[0] != region] == region &&
          mg_atlas_opens (atlas, other) <= mg_atlas_opens (atlas, region) &&
          (gate->kind == MG_GATE_OPEN ||
           (gate->kind == MG_GATE_GATED && gate->item == region->opens_with)))
        return TRUE;
    }

  return FALSE;
}

/* The way into a region keeps the obstacle or item that is pinned on it, and the key gives way. */
static gboolean
follow_pinned_gate (MgAtlas *atlas, MgGate *gate, GError **error)
{
  const MgObstacle *obstacle =
    gate->pinned & MG_PINNED_OBSTACLE ? mg_atlas_find_obstacle (atlas, gate->obstacle) : NULL;
  MgRegion *region = gate->between[mg_atlas_opens (atlas, gate->between[1]) >
                                   mg_atlas_opens (atlas, gate->between[0])];
  guint visit = mg_atlas_first_visit (atlas, region, FALSE), key = MG_NONE;

  if ((gate->pinned & MG_PINNED_OBSTACLE) && obstacle == NULL)
    return mg_atlas_refuse (
      error,
      _ (
        "The border of “%s” and “%s” is pinned to the obstacle “%s”, which the library does not have. Add it, or unpin it."),
      mg_region_label (gate->between[0]), mg_region_label (gate->between[1]), gate->obstacle);

  if (obstacle != NULL)
    mg_world_furnish_gate (atlas->world, gate, obstacle->record, gate->item);

  if ((region->pinned & MG_PINNED_KEY) || region->opens_with == MG_NONE ||
      (gate->kind != MG_GATE_GATED &&
       ((gate->pinned & MG_PINNED_KIND) || mg_point_is_somewhere (gate->at))))
    return TRUE;

  if (gate->pinned & MG_PINNED_KEY)
    key = !has_way_in (atlas, region) &&
              mg_atlas_obtained (atlas, gate->item) <= MIN (visit, atlas->tour->steps->len)
            ? gate->item
            : MG_NONE;
  else if ((gate->item == region->opens_with || !has_way_in (atlas, region)) &&
           !mg_atlas_item_passes (atlas, region->opens_with, obstacle))
    key = mg_atlas_find_key (atlas, 0, visit, obstacle).item;

  if (key != MG_NONE && mg_atlas_obtained (atlas, key) >=
                          mg_atlas_opens (atlas, gate->between[gate->between[0] == region]))
    region->opens_with = key;

  return TRUE;
}

gboolean
mg_atlas_settle_regions (MgAtlas *atlas, GError **error)
{
  gboolean afresh = is_outgrown (atlas);
  GPtrArray *maps = atlas->world->maps;

  if (afresh)
    start_afresh (atlas);
  for (guint i = 0; i < maps->len; i++)
    unsettle_new_regions (atlas, maps->pdata[i]);

  if (!find_tour (atlas, error) || !check_keys (atlas, error) ||
      !follow_pinned_puzzles (atlas, error))
    return FALSE;
  if (afresh)
    mg_atlas_found_chapters (atlas);

  for (guint i = 0; i < maps->len; i++)
    {
      MgMap *map = maps->pdata[i];

      if (map->regions->len == 0)
        g_hash_table_add (atlas->unsettled, mg_atlas_add_region (atlas, map, NULL, MG_NONE));
      for (guint j = 0; j < map->regions->len; j++)
        settle (atlas, map->regions->pdata[j]);
      for (guint j = 0; j < map->gates->len; j++)
        if (((MgGate *) map->gates->pdata[j])->pinned &&
            !follow_pinned_gate (atlas, map->gates->pdata[j], error))
          return FALSE;
    }

  return TRUE;
}
