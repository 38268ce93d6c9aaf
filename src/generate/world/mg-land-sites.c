/* Finds each place a site that suits it, and clears the ground round it. */

#include "config.h"

#include "generate/world/mg-land.h"

#include <math.h>

#define N_CANDIDATES 90
#define LEAST_ROOM 3 /* between places */
#define AMPLE_ROOM 13
#define OUTLOOK 3 /* how far a place looks for the terrain that it likes */

static MgTerrain
favourite_terrain (const MgPlace *place)
{
  switch (mg_landmark_for_kind (place->kind))
    {
    case MG_LANDMARK_HARBOUR:
    case MG_LANDMARK_LIGHTHOUSE:
      return MG_TERRAIN_SEA;
    case MG_LANDMARK_CAVE:
    case MG_LANDMARK_DUNGEON:
      return MG_TERRAIN_MOUNTAIN;
    case MG_LANDMARK_VILLAGE:
      return MG_TERRAIN_RIVER;
    case MG_LANDMARK_CAMP:
      return MG_TERRAIN_LAKE;
    case MG_LANDMARK_CASTLE:
    case MG_LANDMARK_TOWER:
      return MG_TERRAIN_HILLS;
    default:
      return MG_TERRAIN_WOODS;
    }
}

gboolean
mg_land_is_mainland (const MgLand *land, const MgFlood *roads, guint tile)
{
  for (; roads->distance[tile] != 0; tile -= land->steps[roads->back[tile]])
    if (roads->distance[tile] == MG_LAND_FAR || land->terrain[tile] == MG_TERRAIN_SEA)
      return FALSE;

  return TRUE;
}

/* The distance to the nearest of the points. */
static double
room_at (GArray *taken, MgPoint at)
{
  gint64 nearest = AMPLE_ROOM * AMPLE_ROOM;

  for (guint i = 0; i < taken->len; i++)
    nearest = MIN (nearest, mg_point_squared_distance (at, g_array_index (taken, MgPoint, i)));

  return sqrt ((double) nearest);
}

static gboolean
can_stand (const MgLand *land,
           const MgFlood *roads,
           GArray *taken,
           const MgPlace *place,
           MgPoint at)
{
  guint tile = mg_land_is_inside (land, at, MG_LAND_MARGIN) ? mg_land_tile (land, at) : MG_NONE;

  return tile != MG_NONE && mg_land_region (land, tile) == place->region &&
         land->flags[tile] == MG_TILE_INNER && !mg_terrain_is_water (land->terrain[tile]) &&
         room_at (taken, at) >= LEAST_ROOM && mg_land_is_mainland (land, roads, tile);
}

static double
site_appeal (const MgLand *land, GArray *taken, MgTerrain favourite, MgPoint at)
{
  double appeal = room_at (taken, at);
  gboolean liked = FALSE;

  for (int y = -OUTLOOK; y <= OUTLOOK; y++)
    for (int x = -OUTLOOK; x <= OUTLOOK; x++)
      {
        guint tile = mg_land_tile (land, (MgPoint){ at.x + x, at.y + y });

        liked |= land->terrain[tile] == favourite;
        if (ABS (x) < OUTLOOK && ABS (y) < OUTLOOK &&
            (land->flags[tile] != MG_TILE_INNER || mg_terrain_blocks (land->terrain[tile])))
          appeal -= ABS (x) < 2 && ABS (y) < 2 ? 1 : 0.2;
      }

  return appeal + (!liked ? 0 : favourite == MG_TERRAIN_SEA ? 6 : 2.5);
}

static MgPoint
find_site (const MgLand *land, const MgFlood *roads, GArray *taken, const MgPlace *place)
{
  MgSeed seed = mg_seed_derive (land->seed, place->id);
  MgTerrain favourite = favourite_terrain (place);
  MgPoint best = place->region->centre;
  int reach = land->map->spacing * 3 / 4;
  double best_appeal = -G_MAXDOUBLE;

  for (guint i = 0; i < N_CANDIDATES; i++)
    {
      MgPoint at = place->region->centre;
      double appeal;

      at.x += (int) mg_seed_below (&seed, 2 * reach + 1) - reach;
      at.y += (int) mg_seed_below (&seed, 2 * reach + 1) - reach;
      if (!can_stand (land, roads, taken, place, at))
        continue;

      appeal = site_appeal (land, taken, favourite, at);
      if (appeal > best_appeal)
        {
          best = at;
          best_appeal = appeal;
        }
    }

  return best;
}

typedef struct
{
  const MgPlace *place;
  float houses, fields; /* how far each reaches */
} Outskirts;

static void
settle (MgLand *land, guint tile, float distance, gpointer data)
{
  const Outskirts *outskirts = data;
  MgTerrain terrain = land->terrain[tile];
  float uneven = distance * (1 + 0.6f * land->grain[tile]);

  if (land->flags[tile] != MG_TILE_INNER ||
      mg_land_region (land, tile) != outskirts->place->region || mg_terrain_is_water (terrain) ||
      terrain == MG_TERRAIN_HOUSES)
    return;

  if (uneven < outskirts->houses && !mg_terrain_blocks (terrain))
    land->terrain[tile] = MG_TERRAIN_HOUSES;
  else if (uneven < outskirts->fields && distance > 2.5f && terrain == MG_TERRAIN_GRASS)
    land->terrain[tile] = MG_TERRAIN_FIELD;
}

static void
build_outskirts (MgLand *land, const MgPlace *place)
{
  MgBiome biome = mg_biome_for_setting (place->region->setting);
  MgLandmark landmark = mg_landmark_for_kind (place->kind);
  gboolean town = landmark == MG_LANDMARK_TOWN;
  Outskirts outskirts = { place };

  if (biome == MG_BIOME_CITY)
    outskirts = (Outskirts){ place,
                             town                              ? 7.5f
                             : landmark == MG_LANDMARK_VILLAGE ? 4.5f
                                                               : 0,
                             town ? 12 : 5 };
  else if (biome != MG_BIOME_FOREST && (town || landmark == MG_LANDMARK_VILLAGE))
    outskirts.fields = town ? 6.5f : 5;

  mg_land_foreach_near (land, place->at, (int) (2 * outskirts.fields), settle, &outskirts);
}

void
mg_land_site_places (MgLand *land, const MgFlood *roads)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (MgPoint));
  g_autoptr (GPtrArray) unsited = g_ptr_array_new ();
  GPtrArray *places = land->map->places;
  guint64 seated = 0;

  for (guint i = 0; i < land->map->gates->len; i++)
    if (((MgGate *) land->map->gates->pdata[i])->kind != MG_GATE_SEALED)
      g_array_append_val (taken, ((MgGate *) land->map->gates->pdata[i])->at);
  for (guint i = 0; i < places->len; i++)
    if (((MgPlace *) places->pdata[i])->pinned & MG_PINNED_POSITION)
      g_array_append_val (taken, ((MgPlace *) places->pdata[i])->at);

  for (guint i = 0; i < places->len; i++)
    {
      MgPlace *place = places->pdata[i];
      guint64 region = G_GUINT64_CONSTANT (1) << place->region->index;
      gboolean first = !(seated & region);

      seated |= region;
      if (place->pinned & MG_PINNED_POSITION)
        continue;

      /* The first place of a region is its hub, and moves with it. */
      if (first && room_at (taken, place->region->centre) >= LEAST_ROOM)
        place->at = place->region->centre;
      else if (!can_stand (land, roads, taken, place, place->at))
        {
          g_ptr_array_add (unsited, place);
          continue;
        }
      g_array_append_val (taken, place->at);
    }

  for (guint i = 0; i < unsited->len; i++)
    {
      MgPlace *place = unsited->pdata[i];

      place->at = find_site (land, roads, taken, place);
      g_array_append_val (taken, place->at);
    }

  for (guint i = 0; i < places->len; i++)
    build_outskirts (land, places->pdata[i]);
}
