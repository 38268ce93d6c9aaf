#include "config.h"

#include "model/world/mg-world.h"

#include "model/world/mg-tile-rows.h"

typedef struct
{
  MgWorld *world;
  GHashTable *regions; /* of the map being read, by id */
  GHashTable *places;  /* of all maps */
  gint64 n_tiles;
} Reader;

static MgPinned
read_pins (const MgRecord *record)
{
  static const struct
  {
    const char *member;
    MgPinned pin;
  } pins[] = {
    { "centre", MG_PINNED_POSITION }, { "at", MG_PINNED_POSITION },
    { "setting", MG_PINNED_SETTING }, { "opens_with", MG_PINNED_KEY },
    { "item", MG_PINNED_KEY },        { "kind", MG_PINNED_KIND },
    { "region", MG_PINNED_REGION },   { "obstacle", MG_PINNED_OBSTACLE },
    { "width", MG_PINNED_WIDTH },     { "height", MG_PINNED_HEIGHT },
    { "tiles", MG_PINNED_TILES },     { "name", MG_PINNED_NAME },
    { "major", MG_PINNED_RANK },      { "start", MG_PINNED_START },
  };
  MgPinned pinned = mg_record_is_generated (record) ? 0 : MG_PINNED_PART;

  for (guint i = 0; i < G_N_ELEMENTS (pins); i++)
    if (mg_record_type_find (mg_record_get_record_type (record), pins[i].member) != NULL &&
        mg_record_get_state (record, pins[i].member) == MG_STATE_PINNED)
      pinned |= pins[i].pin;

  return pinned;
}

static guint
read_item (const Reader *reader, const MgRecord *record, const char *member)
{
  const char *id = mg_record_get_text (record, member);

  return id != NULL ? mg_record_index (reader->world->adventure->outline, "items", id) : MG_NONE;
}

static MgPoint
read_point (const MgRecord *record, const char *member)
{
  const MgPoint *point = mg_record_get_point (record, member);

  return point != NULL ? *point : MG_NOWHERE;
}

static gpointer
find (GHashTable *parts, const char *id)
{
  return id != NULL ? g_hash_table_lookup (parts, id) : NULL;
}

static void
read_region (Reader *reader, MgMap *map, const MgRecord *record)
{
  MgRegion *region = mg_map_add_region (map, mg_record_get_id (record));

  region->name = mg_record_get_text (record, "name");
  region->setting = mg_record_get_text (record, "setting");
  region->landscape = mg_record_get_text (record, "landscape");
  region->major = mg_record_get_boolean (record, "major");
  region->centre = read_point (record, "centre");
  region->opens_with = read_item (reader, record, "opens_with");
  region->pinned = read_pins (record);
  g_hash_table_insert (reader->regions, (char *) region->id, region);
}

static void
read_place (Reader *reader, MgMap *map, const MgRecord *record)
{
  MgPlace *place = mg_map_add_place (map, mg_record_get_id (record));

  place->name = mg_record_get_text (record, "name");
  place->kind = mg_record_get_text (record, "kind");
  place->region = find (reader->regions, mg_record_get_text (record, "region"));
  place->at = read_point (record, "at");
  place->pinned = read_pins (record);
  g_hash_table_insert (reader->places, (char *) place->id, place);
}

/* A gate that does not stand between two regions of its map is passed over. */
static void
read_gate (Reader *reader, MgMap *map, const MgRecord *record)
{
  g_autofree const char **between = mg_record_get_strings (record, "between");
  const char *obstacle = mg_record_get_text (record, "obstacle");
  MgRegion *from = find (reader->regions, between[0]);
  MgRegion *to = from != NULL ? find (reader->regions, between[1]) : NULL;
  MgGate *gate;

  if (to == NULL || to == from)
    return;

  gate = mg_map_add_gate (map, mg_record_get_id (record));
  gate->between[0] = from;
  gate->between[1] = to;
  gate->kind = mg_record_get_choice (record, "kind");
  gate->at = read_point (record, "at");
  gate->pinned = read_pins (record);
  mg_world_furnish_gate (
    reader->world, gate,
    obstacle != NULL ? mg_record_find (reader->world->adventure->outline, "obstacles", obstacle)
                     : NULL,
    read_item (reader, record, "item"));
  gate->obstacle = obstacle;
  if (gate->obstacle_name == NULL)
    gate->obstacle_name = obstacle;
}

static void
read_ground (Reader *reader, MgMap *map, const MgRecord *record)
{
  const char *terrain = mg_record_get_text (record, "terrain");
  MgGround ground = {
    terrain != NULL ? terrain : "grass",
    find (reader->regions, mg_record_get_text (record, "region")),
    mg_record_get_choice (record, "walk"),
    read_item (reader, record, "item"),
    mg_record_get_choice (record, "heading"),
  };

  if (ground.walk == MG_WALK_GATED && ground.item == MG_NONE)
    ground.walk = MG_WALK_BLOCKED;
  g_array_append_val (map->legend, ground);
}

static void
read_parts (Reader *reader,
            MgMap *map,
            const MgRecord *record,
            const char *list,
            void (*read_part) (Reader *, MgMap *, const MgRecord *))
{
  for (guint i = 0; i < mg_record_count (record, list); i++)
    read_part (reader, map, mg_record_nth (record, list, i));
}

static void
read_map (Reader *reader, const MgRecord *record)
{
  MgMap *map = mg_map_new (mg_record_get_id (record));

  map->name = mg_record_get_text (record, "name");
  map->width = mg_record_get_integer (record, "width");
  map->height = mg_record_get_integer (record, "height");
  map->spacing = mg_record_get_integer (record, "spacing");
  map->start = read_point (record, "start");
  map->opens_with = read_item (reader, record, "opens_with");
  map->pinned = read_pins (record);

  g_hash_table_remove_all (reader->regions);
  read_parts (reader, map, record, "regions", read_region);
  read_parts (reader, map, record, "places", read_place);
  read_parts (reader, map, record, "gates", read_gate);
  read_parts (reader, map, record, "legend", read_ground);

  reader->n_tiles += (gint64) map->width * map->height;
  if (reader->n_tiles <= MG_MAX_WORLD_TILES)
    map->tiles = mg_tile_rows_decode (record);
  g_ptr_array_add (reader->world->maps, map);
}

MgWorld *
mg_world_new (const MgAdventure *adventure)
{
  g_autoptr (GHashTable) regions = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);
  Reader reader = { NULL, regions, places };
  const MgRecord *record;
  MgWorld *self;

  g_return_val_if_fail (adventure != NULL, NULL);

  self = reader.world = g_atomic_rc_box_new0 (MgWorld);
  self->adventure = mg_adventure_ref (adventure);
  self->maps = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_map_free);
  self->homes = g_new0 (MgPlace *, adventure->n_puzzles);
  self->travel_item = MG_NONE;
  self->strings = g_string_chunk_new (1024);

  record = mg_record_find (adventure->outline, "world", NULL);
  if (record == NULL)
    return self;

  self->travel_item = read_item (&reader, record, "travel");
  for (guint i = 0; i < mg_record_count (record, "maps"); i++)
    read_map (&reader, mg_record_nth (record, "maps", i));
  for (guint i = 0; i < adventure->n_puzzles; i++)
    self->homes[i] = find (places, adventure->puzzles[i].place);

  return self;
}

MgWorld *
mg_world_ref (const MgWorld *self)
{
  return g_atomic_rc_box_acquire ((MgWorld *) self);
}

static void
clear_world (gpointer data)
{
  MgWorld *self = data;

  g_ptr_array_unref (self->maps);
  g_free (self->homes);
  g_string_chunk_free (self->strings);
  mg_adventure_unref (self->adventure);
}

void
mg_world_unref (MgWorld *self)
{
  g_atomic_rc_box_release_full (self, clear_world);
}

gboolean
mg_world_is_grown (const MgWorld *self)
{
  for (guint i = 0; i < self->maps->len; i++)
    if (((MgMap *) self->maps->pdata[i])->tiles == NULL)
      return FALSE;

  return self->maps->len > 0;
}

MgMap *
mg_world_find_map (const MgWorld *self, const char *id)
{
  for (guint i = 0; i < self->maps->len; i++)
    if (g_strcmp0 (((MgMap *) self->maps->pdata[i])->id, id) == 0)
      return self->maps->pdata[i];

  return NULL;
}

/* Regions, places and gates all begin with their id. */
static gpointer
find_by_id (const GPtrArray *parts, const char *id)
{
  for (guint i = 0; i < parts->len; i++)
    if (g_str_equal (*(const char **) parts->pdata[i], id))
      return parts->pdata[i];

  return NULL;
}

MgMapPart
mg_world_find_part (const MgWorld *self, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  const char *puzzle_id = mg_path_get_id (path, "puzzles");
  guint puzzle =
    puzzle_id != NULL ? mg_adventure_find_puzzle (self->adventure, puzzle_id) : MG_NONE;
  const MgMap *map = g_str_has_prefix (path, "world/maps/") && g_strv_length (steps) == 5
                       ? mg_world_find_map (self, steps[2])
                       : NULL;

  if (map == NULL)
    return (MgMapPart){ .place = puzzle != MG_NONE ? self->homes[puzzle] : NULL };

  return (MgMapPart){
    g_str_equal (steps[3], "regions") ? find_by_id (map->regions, steps[4]) : NULL,
    g_str_equal (steps[3], "places") ? find_by_id (map->places, steps[4]) : NULL,
    g_str_equal (steps[3], "gates") ? find_by_id (map->gates, steps[4]) : NULL,
  };
}

const char *
mg_world_item_id (const MgWorld *self, guint item)
{
  return item != MG_NONE ? self->adventure->items[item].id : NULL;
}

const char *
mg_world_item_name (const MgWorld *self, guint item)
{
  const char *name = item != MG_NONE ? self->adventure->items[item].name : NULL;

  return name != NULL ? name : mg_world_item_id (self, item);
}

const char *
mg_world_keep_text (MgWorld *self, const char *text)
{
  return g_string_chunk_insert (self->strings, text);
}

void
mg_world_furnish_gate (const MgWorld *self, MgGate *gate, const MgRecord *obstacle, guint item)
{
  gate->obstacle = obstacle != NULL ? mg_record_get_id (obstacle) : NULL;
  gate->obstacle_name = obstacle != NULL ? mg_record_get_text (obstacle, "name") : NULL;
  gate->terrain = obstacle != NULL ? mg_record_get_text (obstacle, "terrain") : NULL;
  gate->item = item;
  gate->item_name = mg_world_item_name (self, item);

  if (gate->obstacle_name == NULL)
    gate->obstacle_name = gate->obstacle;
  if (gate->terrain == NULL)
    gate->terrain = mg_gate_kind_terrain (gate->kind);
}
