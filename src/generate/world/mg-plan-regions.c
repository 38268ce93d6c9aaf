/* Gives every region a key and a setting that agree with the designer's pins. */

#include "config.h"

#include "generate/world/mg-plan.h"

#include "analysis/world/mg-world-check.h"

#include <glib/gi18n.h>

static void
unsettle (MgPlan *plan, MgRegion *region)
{
  if (region->pinned & MG_PINNED_KEY)
    return;

  region->opens_with = MG_NONE;
  g_hash_table_add (plan->unsettled, region);
}

/* Once most of the chart is new, the old world has nothing to say about it. */
static gboolean
is_outgrown (const MgPlan *plan)
{
  guint n_housed = 0;
  gboolean painted = FALSE;

  for (guint i = 0; i < plan->world->maps->len; i++)
    painted |= ((MgMap *) plan->world->maps->pdata[i])->legend->len > 0;
  for (guint i = 0; i < plan->adventure->n_puzzles; i++)
    n_housed += plan->world->homes[i] != NULL && plan->world->homes[i]->region != NULL;

  return !painted || 2 * n_housed < plan->adventure->n_puzzles;
}

static void
start_afresh (MgPlan *plan)
{
  g_autoptr (GPtrArray) regions = mg_plan_list_regions (plan);
  g_autoptr (GHashTable) generated = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < regions->len; i++)
    {
      MgRegion *region = regions->pdata[i];

      if (region->map->pinned & MG_PINNED_TILES)
        continue;
      if (region->pinned & MG_PINNED_PART)
        unsettle (plan, region);
      else
        g_hash_table_add (generated, region);
    }

  mg_plan_drop_regions (plan, generated);
}

static void
unsettle_new_regions (MgPlan *plan, const MgMap *map)
{
  g_autoptr (GHashTable) painted = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < map->legend->len; i++)
    g_hash_table_add (painted, g_array_index (map->legend, MgGround, i).region);
  for (guint i = 0; i < map->regions->len; i++)
    if (!g_hash_table_contains (painted, map->regions->pdata[i]))
      unsettle (plan, map->regions->pdata[i]);
}

/* The key that keeps the player from a puzzle whose place is pinned, or MG_NONE. */
static guint
find_missing_key (const MgPlan *plan, guint puzzle, const guint8 *held)
{
  const MgPlace *home = plan->world->homes[puzzle];
  guint keys[2];

  if (home == NULL || !mg_plan_place_is_pinned (plan, puzzle))
    return MG_NONE;

  keys[0] = home->map->pinned & MG_PINNED_KEY ? home->map->opens_with : MG_NONE;
  keys[1] = home->region != NULL ? home->region->opens_with : MG_NONE;
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i] != MG_NONE && (held == NULL || !held[keys[i]]))
      return keys[i];

  return MG_NONE;
}

static gboolean
can_reach (guint puzzle, const guint8 *held, gpointer plan)
{
  return find_missing_key (plan, puzzle, held) == MG_NONE;
}

static void
take_tour (MgPlan *plan)
{
  g_autofree guint8 *keys = g_new0 (guint8, plan->adventure->n_items + 1);
  g_autoptr (GPtrArray) regions = mg_plan_list_regions (plan);
  MgTourGuide guide = { keys, NULL, can_reach, MG_NONE, plan };

  for (guint i = 0; i < regions->len; i++)
    {
      const MgRegion *region = regions->pdata[i];

      if (region->opens_with != MG_NONE)
        keys[region->opens_with] = TRUE;
      if (region->map->opens_with != MG_NONE)
        keys[region->map->opens_with] = TRUE;
    }

  g_clear_pointer (&plan->tour, mg_tour_free);
  plan->tour = mg_tour_new (plan->adventure, plan->walkthrough, &guide);
}

/* A pinned puzzle waits for its region to open. Where it would wait for ever, the region must open
 * sooner, unless that is pinned too. */
static gboolean
find_tour (MgPlan *plan, GError **error)
{
  for (take_tour (plan); plan->tour->stuck->len > 0; take_tour (plan))
    {
      guint culprit = MG_NONE;
      MgRegion *loose = NULL;

      for (guint i = 0; i < plan->walkthrough->len && loose == NULL; i++)
        {
          guint puzzle = g_array_index (plan->walkthrough, guint, i);
          MgRegion *region;

          if (plan->tour->step_of[puzzle] == i || find_missing_key (plan, puzzle, NULL) == MG_NONE)
            continue;
          if (culprit == MG_NONE ||
              (plan->tour->step_of[culprit] != MG_NONE && plan->tour->step_of[puzzle] == MG_NONE))
            culprit = puzzle;

          region = plan->world->homes[puzzle]->region;
          if (region != NULL && region->opens_with != MG_NONE && !(region->pinned & MG_PINNED_KEY))
            loose = region;
        }

      if (loose != NULL)
        unsettle (plan, loose);
      else if (culprit == MG_NONE)
        break;
      else
        return mg_plan_refuse (
          error, _("“%s” stands at “%s”, which the player reaches only with “%s”, and that cannot be had before the puzzle is solved. Move the puzzle to an earlier place, or unpin what opens the way."),
                    mg_adventure_name_puzzle (plan->adventure, culprit),
                    mg_place_label (plan->world->homes[culprit]),
                    mg_world_item_name (plan->world, find_missing_key (plan, culprit, NULL)));
    }

  return TRUE;
}

static gboolean
check_key (const MgPlan *plan, guint key, MgPinned pinned, const char *label, GError **error)
{
  if (!(pinned & MG_PINNED_KEY) || (key != MG_NONE && mg_plan_obtained (plan, key) != MG_NONE))
    return TRUE;

  return mg_plan_refuse (error, _("“%s” is pinned to open with an item that the player never gets. Have a puzzle give that item, or unpin it."),
                                   label);
}

static gboolean
check_keys (MgPlan *plan, GError **error)
{
  for (guint i = 0; i < plan->world->maps->len; i++)
    {
      MgMap *map = plan->world->maps->pdata[i];

      if (!check_key (plan, map->opens_with, map->pinned, mg_map_label (map), error))
        return FALSE;
      if (map->regions->len > MG_MAX_MAP_REGIONS)
        return mg_plan_refuse (
          error,
          _("“%s” has more regions than the %d that a map can hold. Move some to another map."),
             mg_map_label (map), MG_MAX_MAP_REGIONS);

      for (guint j = 0; j < map->regions->len; j++)
        {
          MgRegion *region = map->regions->pdata[j];

          if (!check_key (plan, region->opens_with, region->pinned, mg_region_label (region),
                          error))
            return FALSE;
          if (mg_plan_obtained (plan, region->opens_with) == MG_NONE)
            unsettle (plan, region);
        }
    }

  return TRUE;
}

/* A region takes the setting of the puzzles that are pinned there. */
static gboolean
follow_pinned_puzzles (MgPlan *plan, GError **error)
{
  g_autoptr (GHashTable) bound = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < plan->adventure->n_puzzles; i++)
    {
      const char *setting = plan->adventure->puzzles[i].setting;
      const MgPlace *home = plan->world->homes[i];
      g_autofree char *why = NULL;

      if (setting == NULL || home == NULL || home->region == NULL ||
          !mg_plan_place_is_pinned (plan, i))
        continue;

      if (g_hash_table_add (bound, home->region) && !(home->region->pinned & MG_PINNED_SETTING))
        home->region->setting = setting;
      why = mg_world_explain_setting (plan->world, i, home);
      if (why != NULL)
        return mg_plan_refuse (error, "%s", why);
    }

  return TRUE;
}

static const MgRegion *
find_settled_neighbour (const MgPlan *plan, const MgRegion *region)
{
  const MgRegion *nearest = NULL;

  for (guint i = 0; i < region->map->regions->len && mg_point_is_somewhere (region->centre); i++)
    {
      const MgRegion *other = region->map->regions->pdata[i];

      if (other != region && mg_point_is_somewhere (other->centre) &&
          !g_hash_table_contains (plan->unsettled, other) &&
          (nearest == NULL || mg_point_squared_distance (other->centre, region->centre) <
                                mg_point_squared_distance (nearest->centre, region->centre)))
        nearest = other;
    }

  return nearest;
}

/* A hub that no chapter has claimed opens in time for its puzzles, else along with its neighbour.
 */
static void
settle (MgPlan *plan, MgRegion *region)
{
  const MgRegion *neighbour = find_settled_neighbour (plan, region);
  MgSeed seed = mg_seed_derive (plan->seed, region->id);
  guint visit = mg_plan_first_visit (plan, region, FALSE);

  if (g_hash_table_remove (plan->unsettled, region))
    {
      if (visit == MG_NONE && neighbour != NULL)
        region->opens_with = neighbour->opens_with;
      else
        region->opens_with =
          mg_plan_find_key (
            plan, 0, visit != MG_NONE ? visit : mg_seed_below (&seed, plan->tour->steps->len), NULL)
            .item;
    }

  if (region->setting == NULL)
    region->setting = neighbour != NULL ? neighbour->setting : mg_plan_roll_setting (plan, seed);
}

/* The way into a region keeps the obstacle or item that is pinned on it, and the key gives way. */
static gboolean
follow_pinned_gate (MgPlan *plan, const MgGate *gate, GError **error)
{
  const MgObstacle *obstacle =
    gate->pinned & MG_PINNED_OBSTACLE ? mg_plan_find_obstacle (plan, gate->obstacle) : NULL;
  MgRegion *region =
    gate->between[mg_plan_opens (plan, gate->between[1]) >= mg_plan_opens (plan, gate->between[0])];
  guint visit = mg_plan_first_visit (plan, region, FALSE), key = MG_NONE;

  if ((gate->pinned & MG_PINNED_OBSTACLE) && obstacle == NULL)
    return mg_plan_refuse (error, _("The border of “%s” and “%s” is pinned to the obstacle “%s”, which the library does not have. Add it, or unpin it."),
                                     mg_region_label (gate->between[0]),
                                     mg_region_label (gate->between[1]), gate->obstacle);

  if ((region->pinned & MG_PINNED_KEY) || region->opens_with == MG_NONE ||
      gate->kind != MG_GATE_GATED)
    return TRUE;

  if (gate->pinned & MG_PINNED_KEY)
    key = mg_plan_obtained (plan, gate->item) <= MIN (visit, plan->tour->steps->len) ? gate->item
                                                                                     : MG_NONE;
  else if (gate->item == region->opens_with && !mg_plan_item_passes (plan, gate->item, obstacle))
    key = mg_plan_find_key (plan, 0, visit, obstacle).item;

  if (key != MG_NONE && mg_plan_obtained (plan, key) >=
                          mg_plan_opens (plan, gate->between[gate->between[0] == region]))
    region->opens_with = key;

  return TRUE;
}

gboolean
mg_plan_settle_regions (MgPlan *plan, GError **error)
{
  gboolean afresh = is_outgrown (plan);
  GPtrArray *maps = plan->world->maps;

  if (afresh)
    start_afresh (plan);
  for (guint i = 0; i < maps->len; i++)
    unsettle_new_regions (plan, maps->pdata[i]);

  if (!find_tour (plan, error) || !check_keys (plan, error) || !follow_pinned_puzzles (plan, error))
    return FALSE;
  if (afresh)
    mg_plan_found_chapters (plan);

  for (guint i = 0; i < maps->len; i++)
    {
      MgMap *map = maps->pdata[i];

      if (map->regions->len == 0)
        g_hash_table_add (plan->unsettled, mg_plan_add_region (plan, map, NULL, MG_NONE));
      for (guint j = 0; j < map->regions->len; j++)
        settle (plan, map->regions->pdata[j]);
      for (guint j = 0; j < map->gates->len; j++)
        if (((MgGate *) map->gates->pdata[j])->pinned &&
            !follow_pinned_gate (plan, map->gates->pdata[j], error))
          return FALSE;
    }

  return TRUE;
}
