#include "config.h"

#include "formats/export/world/mg-export-maps.h"

static void
write_position (MgJsonWriter *json, const char *name, MgPoint at)
{
  mg_json_point (json, name, mg_point_is_somewhere (at) ? &at : NULL);
}

static void
write_size (MgJsonWriter *json, const char *name, int size)
{
  if (size > 0)
    mg_json_integer (json, name, size);
  else
    mg_json_string (json, name, NULL);
}

static void
write_ground (MgJsonWriter *json, const MgWorld *world, const MgGround *ground)
{
  mg_json_begin_object (json, NULL, MG_JSON_ROW);
  mg_json_string (json, "terrain", ground->terrain);
  mg_json_string (json, "region", ground->region != NULL ? ground->region->id : NULL);
  mg_json_string (json, "walk", mg_walk_name (ground->walk));
  mg_json_string (json, "item",
                  ground->walk == MG_WALK_GATED ? mg_world_item_id (world, ground->item) : NULL);
  mg_json_string (json, "heading",
                  ground->walk == MG_WALK_ONE_WAY ? mg_heading_name (ground->heading) : NULL);
  mg_json_end (json);
}

static void
write_region (MgJsonWriter *json, const MgWorld *world, const MgRegion *region)
{
  mg_json_begin_object (json, NULL, MG_JSON_ROW);
  mg_json_string (json, "id", region->id);
  mg_json_string (json, "name", region->name);
  mg_json_string (json, "setting", region->setting);
  mg_json_boolean (json, "major", region->major);
  write_position (json, "centre", region->centre);
  mg_json_string (json, "opens_with", mg_world_item_id (world, region->opens_with));
  mg_json_end (json);
}

static void
write_place (MgJsonWriter *json, const MgPlace *place)
{
  mg_json_begin_object (json, NULL, MG_JSON_ROW);
  mg_json_string (json, "id", place->id);
  mg_json_string (json, "name", place->name);
  mg_json_string (json, "kind", place->kind);
  mg_json_string (json, "region", place->region != NULL ? place->region->id : NULL);
  write_position (json, "at", place->at);
  mg_json_end (json);
}

static void
write_gate (MgJsonWriter *json, const MgWorld *world, const MgGate *gate)
{
  const char *between[] = { gate->between[0]->id, gate->between[1]->id, NULL };

  mg_json_begin_object (json, NULL, MG_JSON_ROW);
  mg_json_string (json, "id", gate->id);
  mg_json_strings (json, "between", between);
  mg_json_string (json, "kind", mg_gate_kind_name (gate->kind));
  mg_json_string (json, "obstacle", gate->obstacle);
  mg_json_string (json, "item", mg_world_item_id (world, gate->item));
  write_position (json, "at", gate->at);
  mg_json_end (json);
}

static void
write_tiles (MgJsonWriter *json, const MgMap *map)
{
  mg_json_begin_array (json, "tiles", MG_JSON_BLOCK);
  for (int y = 0; y < map->height && map->tiles != NULL; y++)
    {
      mg_json_begin_array (json, NULL, MG_JSON_ROW);
      for (int x = 0; x < map->width; x++)
        mg_json_integer (json, NULL, map->tiles[y * map->width + x]);
      mg_json_end (json);
    }
  mg_json_end (json);
}

static void
write_map (MgJsonWriter *json, const MgWorld *world, const MgMap *map)
{
  mg_json_begin_object (json, NULL, MG_JSON_BLOCK);
  mg_json_string (json, "id", map->id);
  mg_json_string (json, "name", map->name);
  write_size (json, "width", map->width);
  write_size (json, "height", map->height);
  write_position (json, "start", map->start);
  mg_json_string (json, "opens_with", mg_world_item_id (world, map->opens_with));

  mg_json_begin_array (json, "regions", MG_JSON_BLOCK);
  for (guint i = 0; i < map->regions->len; i++)
    write_region (json, world, map->regions->pdata[i]);
  mg_json_end (json);

  mg_json_begin_array (json, "places", MG_JSON_BLOCK);
  for (guint i = 0; i < map->places->len; i++)
    write_place (json, map->places->pdata[i]);
  mg_json_end (json);

  mg_json_begin_array (json, "gates", MG_JSON_BLOCK);
  for (guint i = 0; i < map->gates->len; i++)
    write_gate (json, world, map->gates->pdata[i]);
  mg_json_end (json);

  mg_json_begin_array (json, "legend", MG_JSON_BLOCK);
  for (guint i = 0; i < map->legend->len; i++)
    write_ground (json, world, &g_array_index (map->legend, MgGround, i));
  mg_json_end (json);

  write_tiles (json, map);
  mg_json_end (json);
}

void
mg_export_write_maps (MgJsonWriter *json, const MgWorld *world)
{
  g_return_if_fail (json != NULL && world != NULL);

  mg_json_begin_array (json, "maps", MG_JSON_BLOCK);
  for (guint i = 0; i < world->maps->len; i++)
    write_map (json, world, world->maps->pdata[i]);
  mg_json_end (json);
}
