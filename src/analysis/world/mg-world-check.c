#include "config.h"

#include "analysis/world/mg-world-check.h"

#include "analysis/world/mg-reach.h"

#include <glib/gi18n.h>

static gboolean
is_drawn_by_hand (const MgMap *map)
{
  return (map->pinned & MG_PINNED_TILES) != 0;
}

static MgSeverity
severity_on (const MgMap *map)
{
  return is_drawn_by_hand (map) ? MG_SEVERITY_ERROR : MG_SEVERITY_WARNING;
}

char *
mg_world_explain_setting (const MgWorld *world, guint puzzle, const MgPlace *place)
{
  const char *setting = world->adventure->puzzles[puzzle].setting;

  if (setting == NULL || place->region == NULL || place->region->setting == NULL ||
      g_str_equal (setting, place->region->setting))
    return NULL;

  return g_strdup_printf (
    _ (
      "“%s” has the setting “%s”, but “%s” lies in “%s”, whose setting is “%s”. Choose another place, or change one of the settings."),
    mg_adventure_name_puzzle (world->adventure, puzzle), setting, mg_place_label (place),
    mg_region_label (place->region), place->region->setting);
}

/* A generated place in the wrong setting is no problem: the next Fill moves the puzzle. */
static void
check_settings (const MgWorld *world, GPtrArray *problems)
{
  for (guint i = 0; i < world->adventure->n_puzzles; i++)
    {
      const MgPuzzle *puzzle = &world->adventure->puzzles[i];
      const MgPlace *home = world->homes[i];
      g_autofree char *why = home != NULL ? mg_world_explain_setting (world, i, home) : NULL;
      MgProblem *problem;

      if (why == NULL || mg_record_get_state (puzzle->record, "place") != MG_STATE_PINNED)
        continue;

      problem = mg_problems_add (problems,
                                 home->region->pinned & MG_PINNED_SETTING ? MG_SEVERITY_ERROR
                                                                          : MG_SEVERITY_WARNING,
                                 "wrong-setting", "%s", why);
      mg_problem_add_path (problem, mg_path_new ("puzzles", puzzle->id, NULL));
      mg_problem_add_path (problem, mg_place_dup_path (home));
    }
}

static void
check_map (const MgMap *map, GPtrArray *problems)
{
  const MgGround *start = mg_map_ground (map, map->start);

  if (map->tiles == NULL && is_drawn_by_hand (map))
    mg_problem_add_path (
      mg_problems_add (
        problems, MG_SEVERITY_ERROR, "bad-tiles",
        _ (
          "The tiles of “%s” do not match its width, height and legend. Mend them, or remove them to have the map made anew."),
        mg_map_label (map)),
      mg_map_dup_path (map));
  else if (map->tiles != NULL && (start == NULL || start->walk != MG_WALK_FREE))
    mg_problem_add_path (
      mg_problems_add (
        problems, severity_on (map), "bad-start",
        _ ("The player would arrive on “%s” where nobody can stand. Move its start."),
        mg_map_label (map)),
      mg_map_dup_path (map));

  for (guint i = 0; i < map->places->len && map->tiles != NULL; i++)
    {
      const MgPlace *place = map->places->pdata[i];
      const MgGround *ground = mg_map_ground (map, place->at);

      if (place->region != NULL && mg_point_is_somewhere (place->at) &&
          (ground == NULL || ground->region != place->region))
        mg_problem_add_path (
          mg_problems_add (
            problems, severity_on (map), "place-astray",
            _ ("“%s” lies outside its region, “%s”. Move it there, or further from other hubs."),
            mg_place_label (place), mg_region_label (place->region)),
          mg_place_dup_path (place));
    }
}

static void
check_tour (const MgWorld *world, MgReach *reach, const GArray *walkthrough, GPtrArray *problems)
{
  const MgMap *trap = NULL;
  g_autoptr (MgTour) tour = mg_reach_tour (reach, walkthrough, MG_NONE, &trap);

  if (trap != NULL)
    mg_problem_add_path (
      mg_problems_add (
        problems, severity_on (trap), "stranded",
        _ (
          "On “%s” the player can get to where no way leads back. Open a way, or turn a one-way gate around."),
        mg_map_label (trap)),
      mg_map_dup_path (trap));

  /* The rest only wait for the first. */
  for (guint i = 0; i < tour->stuck->len; i++)
    {
      guint puzzle = g_array_index (tour->stuck, guint, i);
      const MgPlace *home = world->homes[puzzle];
      MgProblem *problem;

      if (home == NULL || home->map->tiles == NULL || !mg_point_is_somewhere (home->at) ||
          mg_reach_has_place (reach, home))
        continue;

      problem = mg_problems_add (
        problems, severity_on (home->map), "out-of-reach",
        _ (
          "The player can never get to “%s” to solve “%s”. Move the puzzle, or let Fill regrow the world."),
        mg_place_label (home), mg_adventure_name_puzzle (world->adventure, puzzle));
      mg_problem_add_path (problem,
                           mg_path_new ("puzzles", world->adventure->puzzles[puzzle].id, NULL));
      mg_problem_add_path (problem, mg_place_dup_path (home));
      return;
    }
}

/* The generator never leaves a way round a gate, but pinned tiles or a pinned start may. */
static void
check_locks (const MgWorld *world,
             MgReach *reach,
             const MgMap *map,
             const GArray *walkthrough,
             GPtrArray *problems)
{
  for (guint i = 0; i < map->regions->len; i++)
    {
      const MgRegion *region = map->regions->pdata[i];

      if (region->opens_with == MG_NONE)
        continue;

      mg_tour_free (mg_reach_tour (reach, walkthrough, region->opens_with, NULL));
      if (mg_reach_has_region (reach, region))
        mg_problem_add_path (
          mg_problems_add (
            problems, MG_SEVERITY_ERROR, "entered-early",
            _ (
              "“%s” can be entered without “%s”, which is meant to open it. Close the gap in its border, or move the start of the map."),
            mg_region_label (region), mg_world_item_name (world, region->opens_with)),
          mg_region_dup_path (region));
    }
}

/* Takes the path. */
static void
check_unique (GHashTable *ids, const char *id, char *path, GPtrArray *problems)
{
  if (g_hash_table_add (ids, (char *) id))
    g_free (path);
  else
    mg_problem_add_path (
      mg_problems_add (
        problems, MG_SEVERITY_ERROR, "duplicate-id",
        _ ("Two maps have a region or a place with the id “%s”. Give one of them another."), id),
      path);
}

void
mg_world_check_ids (const MgWorld *world, GPtrArray *problems)
{
  g_autoptr (GHashTable) regions = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < world->maps->len; i++)
    {
      const MgMap *map = world->maps->pdata[i];

      for (guint j = 0; j < map->regions->len; j++)
        check_unique (regions, ((MgRegion *) map->regions->pdata[j])->id,
                      mg_region_dup_path (map->regions->pdata[j]), problems);

      for (guint j = 0; j < map->places->len; j++)
        {
          const MgPlace *place = map->places->pdata[j];

          check_unique (places, place->id, mg_place_dup_path (place), problems);
          if (place->region == NULL && (place->pinned & MG_PINNED_REGION))
            mg_problem_add_path (
              mg_problems_add (
                problems, MG_SEVERITY_ERROR, "place-astray",
                _ ("“%s” is pinned to a region that is not on its map, “%s”. Choose one that is."),
                mg_place_label (place), mg_map_label (map)),
              mg_place_dup_path (place));
        }
    }
}

void
mg_world_check (const MgWorld *world, const GArray *walkthrough, GPtrArray *problems)
{
  g_autoptr (MgReach) reach = NULL;

  g_return_if_fail (world != NULL && walkthrough != NULL && problems != NULL);

  reach = mg_reach_new (world);
  mg_world_check_ids (world, problems);
  check_settings (world, problems);
  for (guint i = 0; i < world->maps->len; i++)
    check_map (world->maps->pdata[i], problems);
  check_tour (world, reach, walkthrough, problems);
  for (guint i = 0; i < world->maps->len; i++)
    if (((MgMap *) world->maps->pdata[i])->pinned & (MG_PINNED_TILES | MG_PINNED_START))
      check_locks (world, reach, world->maps->pdata[i], walkthrough, problems);
}

void
mg_adventure_check_world (const MgAdventure *adventure,
                          const GArray *walkthrough,
                          GPtrArray *problems)
{
  g_autoptr (MgWorld) world = mg_world_new (adventure);

  if (world->maps->len > 0)
    mg_world_check (world, walkthrough, problems);
}
