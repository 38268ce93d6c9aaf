/* Writes a planned world into the outline, as generated values under the designer's pins. */

#include "config.h"

#include "generate/world/mg-atlas.h"

#include "model/mg-library-edits.h"
#include "model/mg-proposal.h"
#include "model/world/mg-tile-rows.h"

static void
store_point (MgRecord *record, const char *member, MgPoint point)
{
  mg_record_propose (record, member,
                     mg_point_is_somewhere (point) ? mg_value_new_point (point) : NULL);
}

static MgRecord *
ensure_part (MgRecord *holder, const char *list, const char *id, GHashTable *kept)
{
  MgRecord *part = mg_record_edit (holder, list, id);

  if (part == NULL)
    {
      part = mg_record_add (holder, list, id);
      mg_record_set_generated (part, TRUE);
    }
  g_hash_table_add (kept, part);

  return part;
}

static gboolean
is_left_over (const MgRecord *record, gpointer kept)
{
  return mg_record_is_generated (record) && !g_hash_table_contains (kept, record);
}

static int
compare_serials (gconstpointer a, gconstpointer b)
{
  return (int) (*(MgRegion *const *) a)->serial - (int) (*(MgRegion *const *) b)->serial;
}

static void
store_regions (const MgWorld *world, const MgMap *map, MgRecord *holder, GHashTable *kept)
{
  g_autoptr (GPtrArray) regions = g_ptr_array_new ();

  /* Their order in the file breaks ties in the story's, so it must be the order they came in. */
  g_ptr_array_extend (regions, map->regions, NULL, NULL);
  g_ptr_array_sort (regions, compare_serials);

  for (guint i = 0; i < regions->len; i++)
    {
      const MgRegion *region = regions->pdata[i];
      MgRecord *record = ensure_part (holder, "regions", region->id, kept);

      mg_record_propose_text (record, "name", region->name);
      mg_record_propose_text (record, "setting", region->setting);
      mg_record_propose (record, "major", g_variant_new_boolean (region->major));
      store_point (record, "centre", region->centre);
      mg_record_propose_text (record, "opens_with", mg_world_item_id (world, region->opens_with));
      mg_record_propose_text (record, "landscape", region->landscape);
    }
}

static void
store_place (const MgPlace *place, MgRecord *record)
{
  mg_record_propose_text (record, "name", place->name);
  mg_record_propose_text (record, "kind", place->kind);
  mg_record_propose_text (record, "region", place->region->id);
  store_point (record, "at", place->at);
}

static void
store_gate (const MgWorld *world, const MgGate *gate, MgRecord *record)
{
  const char *between[] = { gate->between[0]->id, gate->between[1]->id };

  /* It says which gate this is, so it stays when the designer claims the gate. */
  if (mg_record_is_generated (record))
    mg_record_set (record, "between", MG_LAYER_PINNED, g_variant_new_strv (between, 2));
  mg_record_propose_text (record, "name", gate->obstacle_name);
  mg_record_propose_text (record, "kind", mg_gate_kind_name (gate->kind));
  mg_record_propose_text (record, "obstacle", gate->obstacle);
  mg_record_propose_text (record, "item", mg_world_item_id (world, gate->item));
  store_point (record, "at", gate->at);
}

/* The legend is part of the tiles: its entries are generated whole, as a library's are. */
static void
store_tiles (const MgWorld *world, const MgMap *map, MgRecord *holder)
{
  mg_record_remove (holder, "legend", NULL, NULL);
  for (guint i = 0; i < map->legend->len; i++)
    {
      const MgGround *ground = &g_array_index (map->legend, MgGround, i);
      g_autofree char *id = g_strdup_printf ("%u", i);
      MgRecord *record = mg_record_add (holder, "legend", id);

      mg_record_set_generated (record, TRUE);
      mg_record_set_text (record, "terrain", MG_LAYER_PINNED, ground->terrain);
      mg_record_set_text (record, "region", MG_LAYER_PINNED,
                          ground->region != NULL ? ground->region->id : NULL);
      mg_record_set_text (record, "item", MG_LAYER_PINNED, mg_world_item_id (world, ground->item));
      if (ground->walk != MG_WALK_FREE)
        mg_record_set_text (record, "walk", MG_LAYER_PINNED, mg_walk_name (ground->walk));
      if (ground->walk == MG_WALK_ONE_WAY)
        mg_record_set_text (record, "heading", MG_LAYER_PINNED, mg_heading_name (ground->heading));
    }

  mg_record_propose (holder, "tiles", mg_tile_rows_encode (map));
}

static void
store_map (const MgWorld *world, const MgMap *map, MgRecord *record)
{
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);

  mg_record_propose_text (record, "name", map->name);
  mg_record_propose (record, "width", g_variant_new_int64 (map->width));
  mg_record_propose (record, "height", g_variant_new_int64 (map->height));
  mg_record_propose (record, "spacing",
                     map->spacing > 0 ? g_variant_new_int64 (map->spacing) : NULL);
  store_point (record, "start", map->start);
  mg_record_propose_text (record, "opens_with", mg_world_item_id (world, map->opens_with));

  store_regions (world, map, record, kept);
  for (guint i = 0; i < map->places->len; i++)
    store_place (map->places->pdata[i],
                 ensure_part (record, "places", ((MgPlace *) map->places->pdata[i])->id, kept));
  for (guint i = 0; i < map->gates->len; i++)
    store_gate (world, map->gates->pdata[i],
                ensure_part (record, "gates", ((MgGate *) map->gates->pdata[i])->id, kept));

  mg_record_remove (record, "regions", is_left_over, kept);
  mg_record_remove (record, "places", is_left_over, kept);
  mg_record_remove (record, "gates", is_left_over, kept);
  if (!(map->pinned & MG_PINNED_TILES))
    store_tiles (world, map, record);
}

static void
store_obstacles (const MgAtlas *atlas, MgBuilder *builder)
{
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < atlas->world->maps->len; i++)
    {
      GPtrArray *gates = ((MgMap *) atlas->world->maps->pdata[i])->gates;

      for (guint j = 0; j < gates->len; j++)
        {
          const char *id = ((MgGate *) gates->pdata[j])->obstacle;
          const MgObstacle *obstacle = mg_atlas_find_obstacle (atlas, id);

          if (obstacle != NULL)
            {
              mg_builder_adopt (builder, obstacle->record);
              g_hash_table_add (kept, (gpointer) mg_record_find (builder, "obstacles", id));
            }
        }
    }

  mg_record_remove (builder, "obstacles", is_left_over, kept);
}

void
mg_atlas_store (const MgAtlas *atlas, MgBuilder *builder)
{
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  const MgWorld *world = atlas->world;
  MgRecord *record = mg_builder_edit (builder, "world");

  mg_record_propose_text (record, "travel", mg_world_item_id (world, world->travel_item));
  for (guint i = 0; i < world->maps->len; i++)
    store_map (world, world->maps->pdata[i],
               ensure_part (record, "maps", ((MgMap *) world->maps->pdata[i])->id, kept));
  mg_record_remove (record, "maps", is_left_over, kept);
  store_obstacles (atlas, builder);

  for (guint i = 0; i < atlas->adventure->n_puzzles; i++)
    if (g_strcmp0 (atlas->adventure->puzzles[i].place, world->homes[i]->id) != 0)
      mg_record_propose_text (mg_record_edit_nth (builder, "puzzles", i), "place",
                              world->homes[i]->id);
}
