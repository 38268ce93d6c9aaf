/* Tiled's JSON map format, as of version 1.8. */

#include "config.h"

#include "formats/export/world/mg-export-map.h"

#include "formats/export/mg-export-drawing.h"
#include "formats/mg-json-writer.h"
#include "render/map/mg-tileset.h"

#define TILE 32 /* pixels */
#define N_COLUMNS 16
#define FIRST_GID 1

enum
{
  LAYER_GROUND = 1,
  LAYER_OBJECTS,
  NEXT_LAYER,
};

typedef struct
{
  MgJsonWriter *json;
  const MgWorld *world;
  const MgMap *map;
  guint next_object;
} Writer;

static guint
count_rows (const MgMap *map)
{
  return (map->legend->len + N_COLUMNS - 1) / N_COLUMNS;
}

/* What does not apply is left out. */
static void
write_property (MgJsonWriter *json, const char *name, const char *value)
{
  if (value == NULL)
    return;

  mg_json_begin_object (json, NULL, MG_JSON_ROW);
  mg_json_string (json, "name", name);
  mg_json_string (json, "type", "string");
  mg_json_string (json, "value", value);
  mg_json_end (json);
}

static void
write_tileset (const Writer *writer, const char *image_name)
{
  MgJsonWriter *json = writer->json;
  const MgMap *map = writer->map;

  mg_json_begin_object (json, NULL, MG_JSON_BLOCK);
  mg_json_integer (json, "firstgid", FIRST_GID);
  mg_json_string (json, "name", map->id);
  mg_json_string (json, "image", image_name);
  mg_json_integer (json, "imagewidth", (gint64) N_COLUMNS * TILE);
  mg_json_integer (json, "imageheight", (gint64) count_rows (map) * TILE);
  mg_json_integer (json, "tilewidth", TILE);
  mg_json_integer (json, "tileheight", TILE);
  mg_json_integer (json, "columns", N_COLUMNS);
  mg_json_integer (json, "tilecount", (gint64) count_rows (map) * N_COLUMNS);
  mg_json_integer (json, "margin", 0);
  mg_json_integer (json, "spacing", 0);

  mg_json_begin_array (json, "tiles", MG_JSON_BLOCK);
  for (guint i = 0; i < map->legend->len; i++)
    {
      const MgGround *ground = &g_array_index (map->legend, MgGround, i);

      mg_json_begin_object (json, NULL, MG_JSON_ROW);
      mg_json_integer (json, "id", i);
      mg_json_string (json, "type", ground->terrain);
      mg_json_begin_array (json, "properties", MG_JSON_ROW);
      write_property (json, "walk", mg_walk_name (ground->walk));
      write_property (json, "region", ground->region != NULL ? ground->region->id : NULL);
      if (ground->walk == MG_WALK_GATED)
        write_property (json, "item", mg_world_item_id (writer->world, ground->item));
      if (ground->walk == MG_WALK_ONE_WAY)
        write_property (json, "heading", mg_heading_name (ground->heading));
      mg_json_end (json);
      mg_json_end (json);
    }
  mg_json_end (json);
  mg_json_end (json);
}

static void
begin_layer (MgJsonWriter *json, guint id, const char *type, const char *name)
{
  mg_json_begin_object (json, NULL, MG_JSON_BLOCK);
  mg_json_integer (json, "id", id);
  mg_json_string (json, "type", type);
  mg_json_string (json, "name", name);
  mg_json_integer (json, "x", 0);
  mg_json_integer (json, "y", 0);
  mg_json_integer (json, "opacity", 1);
  mg_json_boolean (json, "visible", TRUE);
}

static void
write_ground (const Writer *writer)
{
  const MgMap *map = writer->map;

  begin_layer (writer->json, LAYER_GROUND, "tilelayer", "ground");
  mg_json_integer (writer->json, "width", map->width);
  mg_json_integer (writer->json, "height", map->height);
  mg_json_begin_array (writer->json, "data", MG_JSON_ROW);
  for (int tile = 0; tile < map->width * map->height; tile++)
    mg_json_integer (writer->json, NULL, FIRST_GID + map->tiles[tile]);
  mg_json_end (writer->json);
  mg_json_end (writer->json);
}

/* An object that covers one tile. Its properties are pairs of a name and a value, up to a NULL
 * name. */
static void
write_object (Writer *writer,
              const char *type,
              const char *name,
              MgPoint at,
              const char *const *properties)
{
  MgJsonWriter *json = writer->json;

  if (!mg_point_is_somewhere (at))
    return;

  mg_json_begin_object (json, NULL, MG_JSON_ROW);
  mg_json_integer (json, "id", writer->next_object++);
  mg_json_string (json, "type", type);
  mg_json_string (json, "name", name != NULL ? name : "");
  mg_json_integer (json, "x", (gint64) at.x * TILE);
  mg_json_integer (json, "y", (gint64) at.y * TILE);
  mg_json_integer (json, "width", TILE);
  mg_json_integer (json, "height", TILE);
  mg_json_integer (json, "rotation", 0);
  mg_json_boolean (json, "visible", TRUE);
  mg_json_begin_array (json, "properties", MG_JSON_ROW);
  for (; properties[0] != NULL; properties += 2)
    write_property (json, properties[0], properties[1]);
  mg_json_end (json);
  mg_json_end (json);
}

/* The ids of the puzzles that stand there, with spaces between them. */
static char *
join_puzzles (const MgWorld *world, const MgPlace *place)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < world->adventure->n_puzzles; i++)
    if (world->homes[i] == place)
      g_string_append_printf (ids, ids->len > 0 ? " %s" : "%s", world->adventure->puzzles[i].id);

  return g_string_free (ids, FALSE);
}

static void
write_objects (Writer *writer)
{
  const MgWorld *world = writer->world;
  const MgMap *map = writer->map;

  begin_layer (writer->json, LAYER_OBJECTS, "objectgroup", "objects");
  mg_json_string (writer->json, "draworder", "topdown");
  mg_json_begin_array (writer->json, "objects", MG_JSON_BLOCK);
  write_object (writer, "start", NULL, map->start, (const char *[]){ NULL });

  for (guint i = 0; i < map->regions->len; i++)
    {
      const MgRegion *region = map->regions->pdata[i];

      write_object (writer, "region", region->name, region->centre,
                    (const char *[]){ "id", region->id, "setting", region->setting, "opens_with",
                                      mg_world_item_id (world, region->opens_with), NULL });
    }

  for (guint i = 0; i < map->places->len; i++)
    {
      const MgPlace *place = map->places->pdata[i];
      g_autofree char *puzzles = join_puzzles (world, place);

      write_object (writer, "place", place->name, place->at,
                    (const char *[]){ "id", place->id, "kind", place->kind, "region",
                                      place->region != NULL ? place->region->id : NULL, "puzzles",
                                      puzzles, NULL });
    }

  for (guint i = 0; i < map->gates->len; i++)
    {
      const MgGate *gate = map->gates->pdata[i];

      write_object (writer, "gate", gate->obstacle_name, gate->at,
                    (const char *[]){ "id", gate->id, "kind", mg_gate_kind_name (gate->kind),
                                      "from", gate->between[0]->id, "to", gate->between[1]->id,
                                      "obstacle", gate->obstacle, "item",
                                      mg_world_item_id (world, gate->item), NULL });
    }

  mg_json_end (writer->json);
  mg_json_end (writer->json);
}

GBytes *
mg_export_tiled_map (const MgWorld *world, const MgMap *map, const char *image_name)
{
  g_autoptr (MgJsonWriter) json = mg_json_writer_new ();
  Writer writer = { json, world, map, 1 };

  g_return_val_if_fail (world != NULL && map != NULL && map->tiles != NULL, NULL);

  mg_json_begin_object (json, NULL, MG_JSON_BLOCK);
  mg_json_string (json, "type", "map");
  mg_json_string (json, "version", "1.8");
  mg_json_string (json, "orientation", "orthogonal");
  mg_json_string (json, "renderorder", "right-down");
  mg_json_boolean (json, "infinite", FALSE);
  mg_json_integer (json, "width", map->width);
  mg_json_integer (json, "height", map->height);
  mg_json_integer (json, "tilewidth", TILE);
  mg_json_integer (json, "tileheight", TILE);

  mg_json_begin_array (json, "properties", MG_JSON_BLOCK);
  write_property (json, "id", map->id);
  write_property (json, "name", map->name);
  write_property (json, "opens_with", mg_world_item_id (world, map->opens_with));
  mg_json_end (json);

  mg_json_begin_array (json, "tilesets", MG_JSON_BLOCK);
  write_tileset (&writer, image_name);
  mg_json_end (json);

  mg_json_begin_array (json, "layers", MG_JSON_BLOCK);
  write_ground (&writer);
  write_objects (&writer);
  mg_json_end (json);

  mg_json_integer (json, "nextlayerid", NEXT_LAYER);
  mg_json_integer (json, "nextobjectid", writer.next_object);
  mg_json_end (json);

  return mg_json_writer_finish (json);
}

static void
draw_tileset (gpointer data, cairo_t *cr, double scale)
{
  const MgMap *map = data;

  for (guint i = 0; i < map->legend->len; i++)
    {
      guint column = i % N_COLUMNS, row = i / N_COLUMNS;

      cairo_save (cr);
      cairo_scale (cr, scale * TILE, scale * TILE);
      cairo_translate (cr, column, row);
      mg_tileset_draw_tile (&g_array_index (map->legend, MgGround, i), cr);
      cairo_restore (cr);
    }
}

GBytes *
mg_export_tiled_image (const MgMap *map)
{
  MgDrawing drawing = { N_COLUMNS * TILE, (int) count_rows (map) * TILE, NULL, draw_tileset,
                        (MgMap *) map };

  return mg_drawing_to_png (&drawing, 1);
}
