/* The kinds of ground and of landscape that the generator paints and the renderer can draw. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  MG_TERRAIN_SEA,
  MG_TERRAIN_LAKE,
  MG_TERRAIN_RIVER,
  MG_TERRAIN_GRASS,
  MG_TERRAIN_SAND,
  MG_TERRAIN_MARSH,
  MG_TERRAIN_ROCK,
  MG_TERRAIN_SNOW,
  MG_TERRAIN_ASH,
  MG_TERRAIN_FIELD,
  MG_TERRAIN_WOODS,
  MG_TERRAIN_DUNES,
  MG_TERRAIN_HILLS,
  MG_TERRAIN_HOUSES,
  MG_TERRAIN_THICKET,
  MG_TERRAIN_MOUNTAIN,
  MG_TERRAIN_BOG,
  MG_TERRAIN_WALL,
  MG_TERRAIN_CHASM,
  MG_TERRAIN_CLIFF,
  MG_TERRAIN_LAVA,
  MG_TERRAIN_BOULDERS,
  MG_TERRAIN_ROAD,
  MG_TERRAIN_BRIDGE,
  MG_TERRAIN_DOCK,
  MG_TERRAIN_PLACE,
  MG_N_TERRAINS,
} MgTerrain;

/* How a setting looks. */
typedef enum
{
  MG_BIOME_MEADOW,
  MG_BIOME_COAST,
  MG_BIOME_FOREST,
  MG_BIOME_DESERT,
  MG_BIOME_MOUNTAIN,
  MG_BIOME_SWAMP,
  MG_BIOME_CITY,
  MG_BIOME_TUNDRA,
  MG_BIOME_WASTE,
  MG_N_BIOMES,
} MgBiome;

/* What stands at a place. */
typedef enum
{
  MG_LANDMARK_TOWN,
  MG_LANDMARK_VILLAGE,
  MG_LANDMARK_HARBOUR,
  MG_LANDMARK_CASTLE,
  MG_LANDMARK_TOWER,
  MG_LANDMARK_LIGHTHOUSE,
  MG_LANDMARK_TEMPLE,
  MG_LANDMARK_RUIN,
  MG_LANDMARK_DUNGEON,
  MG_LANDMARK_CAVE,
  MG_LANDMARK_CAMP,
  MG_LANDMARK_STONES,
  MG_N_LANDMARKS,
} MgLandmark;

/* These three take any word of the designer's, or NULL, and give the nearest that is known. */
MgTerrain mg_terrain_for_word (const char *word);
MgBiome mg_biome_for_setting (const char *setting);
MgLandmark mg_landmark_for_kind (const char *kind);

/* Words to offer the designer, up to a NULL. */
const char *const *mg_terrain_list_obstacles (void);
const char *const *mg_landmark_list_kinds (void);

const char *mg_terrain_word (MgTerrain terrain);
gboolean mg_terrain_is_water (MgTerrain terrain);
gboolean mg_terrain_blocks (MgTerrain terrain);

G_END_DECLS
