#include "config.h"

#include "model/world/mg-map.h"

#include "model/mg-outline.h"
#include "model/world/mg-world-types.h"

#define OBSTACLE_REACH 5 /* tiles from its border */

MgMap *
mg_map_new (const char *id)
{
  MgMap *map = g_new (MgMap, 1);

  *map = (MgMap){
    .id = id,
    .start = MG_NOWHERE,
    .opens_with = MG_NONE,
    .legend = g_array_new (FALSE, FALSE, sizeof (MgGround)),
    .regions = g_ptr_array_new_with_free_func (g_free),
    .places = g_ptr_array_new_with_free_func (g_free),
    .gates = g_ptr_array_new_with_free_func (g_free),
  };

  return map;
}

void
mg_map_free (MgMap *map)
{
  g_return_if_fail (map != NULL);

  g_free (map->tiles);
  g_array_unref (map->legend);
  g_ptr_array_unref (map->regions);
  g_ptr_array_unref (map->places);
  g_ptr_array_unref (map->gates);
  g_free (map);
}

MgRegion *
mg_map_add_region (MgMap *map, const char *id)
{
  MgRegion *region = g_new (MgRegion, 1);

  *region = (MgRegion){
    .id = id,
    .map = map,
    .index = map->regions->len,
    .serial = map->n_regions_added++,
    .centre = MG_NOWHERE,
    .opens_with = MG_NONE,
  };
  g_ptr_array_add (map->regions, region);

  return region;
}

MgPlace *
mg_map_add_place (MgMap *map, const char *id)
{
  MgPlace *place = g_new (MgPlace, 1);

  *place = (MgPlace){ .id = id, .map = map, .at = MG_NOWHERE };
  g_ptr_array_add (map->places, place);

  return place;
}

MgGate *
mg_map_add_gate (MgMap *map, const char *id)
{
  MgGate *gate = g_new (MgGate, 1);

  *gate = (MgGate){ .id = id, .map = map, .item = MG_NONE, .at = MG_NOWHERE };
  g_ptr_array_add (map->gates, gate);

  return gate;
}

const MgGround *
mg_map_ground (const MgMap *map, MgPoint at)
{
  if (map->tiles == NULL || !mg_point_is_somewhere (at) || at.x >= map->width ||
      at.y >= map->height)
    return NULL;

  return &g_array_index (map->legend, MgGround, map->tiles[at.y * map->width + at.x]);
}

MgRegion *
mg_map_region_at (const MgMap *map, MgPoint at)
{
  const MgGround *ground = mg_map_ground (map, at);
  MgRegion *nearest = NULL;

  if (ground != NULL && ground->region != NULL)
    return ground->region;

  for (guint i = 0; i < map->regions->len; i++)
    {
      MgRegion *region = map->regions->pdata[i];

      if (nearest == NULL || mg_point_squared_distance (region->centre, at) <
                               mg_point_squared_distance (nearest->centre, at))
        nearest = region;
    }

  return nearest;
}

MgMapPart
mg_map_find_land (const MgMap *map, MgPoint at)
{
  const MgGround *ground = mg_map_ground (map, at);

  if (ground == NULL || ground->region == NULL)
    return (MgMapPart){ NULL };

  for (int distance = 1; distance <= OBSTACLE_REACH && ground->walk != MG_WALK_FREE; distance++)
    for (MgHeading heading = 0; heading < MG_N_HEADINGS; heading++)
      {
        MgPoint step = mg_heading_step (heading);
        const MgGround *near =
          mg_map_ground (map, (MgPoint){ at.x + distance * step.x, at.y + distance * step.y });
        const MgGate *gate =
          near != NULL ? mg_map_gate_between (map, ground->region, near->region) : NULL;

        if (gate != NULL)
          return (MgMapPart){ .gate = gate };
      }

  return (MgMapPart){ .region = ground->region };
}

gboolean
mg_place_is_hub (const MgPlace *place)
{
  return place->region != NULL && mg_point_is_within (place->at, place->region->centre, 1);
}

MgGate *
mg_map_gate_between (const MgMap *map, const MgRegion *a, const MgRegion *b)
{
  for (guint i = 0; i < map->gates->len; i++)
    {
      MgGate *gate = map->gates->pdata[i];

      if ((gate->between[0] == a && gate->between[1] == b) ||
          (gate->between[0] == b && gate->between[1] == a))
        return gate;
    }

  return NULL;
}

char *
mg_map_dup_path (const MgMap *map)
{
  return mg_path_new ("world", "maps", map->id, NULL);
}

char *
mg_region_dup_path (const MgRegion *region)
{
  return mg_path_new ("world", "maps", region->map->id, "regions", region->id, NULL);
}

char *
mg_place_dup_path (const MgPlace *place)
{
  return mg_path_new ("world", "maps", place->map->id, "places", place->id, NULL);
}

char *
mg_gate_dup_path (const MgGate *gate)
{
  return mg_path_new ("world", "maps", gate->map->id, "gates", gate->id, NULL);
}

char *
mg_map_part_dup_path (MgMapPart part)
{
  if (part.region != NULL)
    return mg_region_dup_path (part.region);

  return part.place != NULL  ? mg_place_dup_path (part.place)
         : part.gate != NULL ? mg_gate_dup_path (part.gate)
                             : NULL;
}

const char *
mg_map_label (const MgMap *map)
{
  return map->name != NULL ? map->name : map->id;
}

const char *
mg_region_label (const MgRegion *region)
{
  return region->name != NULL ? region->name : region->id;
}

const char *
mg_place_label (const MgPlace *place)
{
  return place->name != NULL ? place->name : place->id;
}

const char *
mg_gate_kind_terrain (MgGateKind kind)
{
  static const char *const terrains[] = {
    [MG_GATE_OPEN] = "river",
    [MG_GATE_GATED] = "wall",
    [MG_GATE_ONE_WAY] = "cliff",
    [MG_GATE_SEALED] = "mountain",
  };

  return terrains[kind];
}

const char *
mg_walk_name (MgWalk walk)
{
  return mg_record_type_find (&mg_ground_type, "walk")->choices[walk].name;
}

const char *
mg_heading_name (MgHeading heading)
{
  return mg_record_type_find (&mg_ground_type, "heading")->choices[heading].name;
}

const char *
mg_gate_kind_name (MgGateKind kind)
{
  return mg_record_type_find (&mg_gate_type, "kind")->choices[kind].name;
}

MgPoint
mg_heading_step (MgHeading heading)
{
  static const MgPoint steps[MG_N_HEADINGS] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

  return steps[heading % MG_N_HEADINGS];
}
