/* Paints each region by its setting, each border with its obstacle, and the rivers between. */

#include "config.h"

#include "generate/world/mg-land.h"

#include "model/world/mg-noise.h"

#include <math.h>

#define WIDEST_BARRIER 7
#define N_SPRING_CANDIDATES 24
#define NEVER 9.0f

/* Each number is the level of noise above which its terrain appears. */
static const struct
{
  MgTerrain ground, cover;
  float covered, thick, hills, peaks, lakes, beach;
  guint n_rivers;
} landscapes[MG_N_BIOMES] = {
  [MG_BIOME_MEADOW] = { MG_TERRAIN_GRASS, MG_TERRAIN_WOODS, 0.22f, NEVER, 0.35f, 0.8f, 0.75f, 0,
                        1 },
  [MG_BIOME_COAST] = { MG_TERRAIN_GRASS, MG_TERRAIN_WOODS, 0.28f, NEVER, 0.4f, 0.85f, 0.72f, -NEVER,
                       1 },
  [MG_BIOME_FOREST] = { MG_TERRAIN_GRASS, MG_TERRAIN_WOODS, -0.25f, 0.45f, 0.6f, 0.85f, 0.7f, 0.3f,
                        2 },
  [MG_BIOME_DESERT] = { MG_TERRAIN_SAND, MG_TERRAIN_DUNES, -0.15f, NEVER, NEVER, 0.55f, 0.8f, NEVER,
                        0 },
  [MG_BIOME_MOUNTAIN] = { MG_TERRAIN_ROCK, MG_TERRAIN_WOODS, 0.2f, NEVER, -0.1f, 0.14f, 0.72f,
                          NEVER, 2 },
  [MG_BIOME_SWAMP] = { MG_TERRAIN_MARSH, MG_TERRAIN_WOODS, 0.15f, NEVER, NEVER, NEVER, 0.36f, NEVER,
                       2 },
  [MG_BIOME_CITY] = { MG_TERRAIN_GRASS, MG_TERRAIN_WOODS, 0.42f, NEVER, 0.6f, NEVER, 0.85f, 0.1f,
                      1 },
  [MG_BIOME_TUNDRA] = { MG_TERRAIN_SNOW, MG_TERRAIN_WOODS, 0.2f, NEVER, 0.25f, 0.5f, 0.6f, NEVER,
                        1 },
  [MG_BIOME_WASTE] = { MG_TERRAIN_ASH, MG_TERRAIN_WOODS, 0.5f, NEVER, 0.15f, 0.4f, NEVER, NEVER,
                       0 },
};

static MgTerrain
barrier_terrain (const MgBorder *border)
{
  MgTerrain terrain;

  if (border->gate == NULL)
    return MG_TERRAIN_SEA;
  if (border->gate->terrain == NULL)
    return MG_TERRAIN_THICKET;

  terrain = mg_terrain_for_word (border->gate->terrain);

  /* A river on a border is as wide as the rim, which makes it open water. */
  return terrain == MG_TERRAIN_RIVER ? MG_TERRAIN_LAKE : terrain;
}

/* How far an obstacle spreads beyond the rim, at the usual spacing. */
static float
barrier_width (MgTerrain terrain, float grain)
{
  switch (terrain)
    {
    case MG_TERRAIN_SEA:
      return 2.6f + 2.8f * grain;
    case MG_TERRAIN_MOUNTAIN:
      return 2.4f + 2.4f * grain;
    case MG_TERRAIN_THICKET:
    case MG_TERRAIN_BOG:
    case MG_TERRAIN_DUNES:
      return 1.8f + 2 * grain;
    case MG_TERRAIN_CHASM:
      return 1 + 1.6f * grain;
    case MG_TERRAIN_LAVA:
    case MG_TERRAIN_LAKE:
      return 0.6f + 1.2f * grain;
    default:
      return 0;
    }
}

static void
raise_ground (MgLand *land, guint tile, float distance, gpointer data)
{
  if (land->terrain[tile] == MG_TERRAIN_SEA && distance < 3.6f + 2 * land->grain[tile] &&
      mg_land_is_inside (land, mg_land_point (land, tile), 3))
    land->terrain[tile] = MG_TERRAIN_GRASS;
}

/* Hubs, pinned places and gates over land all need ground to stand on. */
static void
raise_causeways (MgLand *land)
{
  for (guint i = 0; i < land->map->regions->len; i++)
    mg_land_foreach_near (land, ((MgRegion *) land->map->regions->pdata[i])->centre, 6,
                          raise_ground, NULL);

  for (guint i = 0; i < land->map->places->len; i++)
    {
      const MgPlace *place = land->map->places->pdata[i];

      if ((place->pinned & MG_PINNED_POSITION) &&
          land->terrain[mg_land_tile (land, place->at)] == MG_TERRAIN_SEA)
        mg_land_foreach_along (land, place->at,
                               mg_land_region (land, mg_land_tile (land, place->at))->centre, 6,
                               raise_ground, NULL);
    }

  for (guint i = 0; i < land->borders->len; i++)
    {
      const MgBorder *border = &g_array_index (land->borders, MgBorder, i);

      if (barrier_terrain (border) != MG_TERRAIN_SEA && border->gate->kind != MG_GATE_SEALED)
        for (guint side = 0; side < 2; side++)
          mg_land_foreach_along (land, border->gate->at, border->sides[side]->centre, 6,
                                 raise_ground, NULL);
    }
}

static void
keep_out (MgLand *land, guint tile, float distance, gpointer flood)
{
  ((MgFlood *) flood)->cost[tile] = 0;
}

static void
keep_out_of_settlements (MgLand *land, MgFlood *flood)
{
  for (guint i = 0; i < land->map->regions->len; i++)
    mg_land_foreach_near (land, ((MgRegion *) land->map->regions->pdata[i])->centre, 4, keep_out,
                          flood);
  for (guint i = 0; i < land->map->places->len; i++)
    if (((MgPlace *) land->map->places->pdata[i])->pinned & MG_PINNED_POSITION)
      mg_land_foreach_near (land, ((MgPlace *) land->map->places->pdata[i])->at, 3, keep_out,
                            flood);
}

static void
raise_barriers (MgLand *land)
{
  g_autoptr (MgFlood) flood = mg_flood_new (land);
  g_autofree MgTerrain *terrains = g_new (MgTerrain, land->borders->len);
  float scale = MIN (1.2f, (float) land->map->spacing / 36) * MG_LAND_STRIDE;

  for (guint i = 0; i < land->borders->len; i++)
    terrains[i] = barrier_terrain (&g_array_index (land->borders, MgBorder, i));

  for (guint tile = 0; tile < land->n_tiles; tile++)
    {
      flood->cost[tile] = 1;
      if (land->flags[tile] & MG_TILE_BARRIER)
        flood->distance[tile] = 0;
    }
  keep_out_of_settlements (land, flood);
  flood->label = land->border;
  mg_flood_run (flood, WIDEST_BARRIER * MG_LAND_STRIDE);

  for (guint tile = 0; tile < land->n_tiles; tile++)
    if (flood->distance[tile] != MG_LAND_FAR)
      {
        MgTerrain terrain = terrains[land->border[tile]];

        if (flood->distance[tile] > 0 &&
            (float) flood->distance[tile] > scale * barrier_width (terrain, land->grain[tile]))
          continue;

        if (terrain == MG_TERRAIN_SEA || land->terrain[tile] == MG_TERRAIN_SEA)
          {
            land->terrain[tile] = MG_TERRAIN_SEA;
            land->flags[tile] &= ~MG_TILE_BARRIER;
          }
        else
          {
            land->terrain[tile] = terrain;
            land->flags[tile] |= MG_TILE_BARRIER;
          }
      }
}

static guint
count_beside (const MgLand *land, guint tile, MgTerrain terrain)
{
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (land->steps); i++)
    count += land->terrain[tile + land->steps[i]] == terrain;

  return count;
}

/* The sea takes specks and slivers of land, which would look like mistakes. */
static void
erode_coasts (MgLand *land)
{
  for (guint pass = 0; pass < 2; pass++)
    for (guint tile = 0; tile < land->n_tiles; tile++)
      if (land->terrain[tile] != MG_TERRAIN_SEA && count_beside (land, tile, MG_TERRAIN_SEA) > 5)
        {
          land->terrain[tile] = MG_TERRAIN_SEA;
          land->flags[tile] &= ~MG_TILE_BARRIER;
        }
}

static void
cover_regions (MgLand *land)
{
  guint32 growth = mg_land_noise_seed (land, "growth"),
          relief = mg_land_noise_seed (land, "relief");
  MgBiome biomes[MG_MAX_MAP_REGIONS];

  for (guint i = 0; i < land->map->regions->len; i++)
    biomes[i] = mg_biome_for_setting (((MgRegion *) land->map->regions->pdata[i])->setting);

  for (guint tile = 0; tile < land->n_tiles; tile++)
    {
      MgBiome biome = biomes[land->owner[tile]];
      MgPoint at = mg_land_point (land, tile);
      MgTerrain terrain = landscapes[biome].ground;
      float height, lushness, wetness;

      if (land->terrain[tile] == MG_TERRAIN_SEA || (land->flags[tile] & MG_TILE_BARRIER))
        continue;

      height = mg_noise (relief, at.x, at.y, 15, 2);
      lushness = mg_noise (growth, at.x, at.y, 12, 2);
      wetness = biome == MG_BIOME_SWAMP
                  ? 0.6f * land->grain[tile] - 0.7f * mg_noise (growth + 8, at.x, at.y, 5, 1)
                  : 0.25f * land->grain[tile] - 0.9f * height;

      if (count_beside (land, tile, MG_TERRAIN_SEA) > 0)
        terrain = land->grain[tile] > landscapes[biome].beach ? MG_TERRAIN_SAND : terrain;
      else if (mg_point_is_within (at, mg_land_region (land, tile)->centre, 5))
        terrain = landscapes[biome].ground;
      else if (wetness > landscapes[biome].lakes)
        terrain = MG_TERRAIN_LAKE;
      else if (height > landscapes[biome].peaks)
        terrain = MG_TERRAIN_MOUNTAIN;
      else if (lushness > landscapes[biome].thick)
        terrain = MG_TERRAIN_THICKET;
      else if (biome == MG_BIOME_DESERT && wetness > landscapes[biome].lakes - 0.14f)
        terrain = MG_TERRAIN_WOODS;
      else if (lushness > landscapes[biome].covered)
        terrain = landscapes[biome].cover;
      else if (height > landscapes[biome].hills)
        terrain = MG_TERRAIN_HILLS;

      land->terrain[tile] = terrain;
    }
}

static guint
find_spring (const MgLand *land, const MgFlood *downhill, const MgRegion *region, MgSeed *seed)
{
  int reach = land->map->spacing * 2 / 3;
  guint32 best_score = 0;
  guint best = MG_NONE;

  for (guint i = 0; i < N_SPRING_CANDIDATES; i++)
    {
      MgPoint at = region->centre;
      guint32 score;
      guint tile;

      at.x += (int) mg_seed_below (seed, 2 * reach) - reach;
      at.y += (int) mg_seed_below (seed, 2 * reach) - reach;
      if (!mg_land_is_inside (land, at, 1))
        continue;

      tile = mg_land_tile (land, at);
      if (land->flags[tile] != MG_TILE_INNER || land->owner[tile] != region->index ||
          downhill->distance[tile] == MG_LAND_FAR || land->terrain[tile] == MG_TERRAIN_RIVER)
        continue;

      score = downhill->distance[tile] * (land->terrain[tile] == MG_TERRAIN_MOUNTAIN ? 3 : 2);
      if (score > best_score)
        {
          best = tile;
          best_score = score;
        }
    }

  return best;
}

static void
run_river (MgLand *land, const MgFlood *downhill, guint spring)
{
  g_autoptr (GArray) course = mg_flood_trace (downhill, spring);

  for (guint i = 0; i < course->len && course->len > 10; i++)
    {
      guint tile = g_array_index (course, guint, i);

      if (land->terrain[tile] == MG_TERRAIN_RIVER)
        return;
      if (land->terrain[tile] == MG_TERRAIN_SEA || land->terrain[tile] == MG_TERRAIN_LAKE)
        continue;
      land->terrain[tile] =
        count_beside (land, tile, MG_TERRAIN_LAKE) > 2 ? MG_TERRAIN_LAKE : MG_TERRAIN_RIVER;
    }
}

static void
run_rivers (MgLand *land)
{
  g_autoptr (MgFlood) downhill = mg_flood_new (land);

  for (guint tile = 0; tile < land->n_tiles; tile++)
    {
      /* The valleys are where the grain changes sign, and those lines meander. */
      float cost = 2 + 70 * fabsf (land->grain[tile]);
      gboolean barrier = (land->flags[tile] & MG_TILE_BARRIER) != 0;

      if (land->terrain[tile] == MG_TERRAIN_SEA ||
          (barrier && land->terrain[tile] == MG_TERRAIN_LAKE))
        downhill->distance[tile] = 0;
      else if (barrier)
        continue;
      else if (land->terrain[tile] == MG_TERRAIN_LAKE)
        cost = 2;
      downhill->cost[tile] = (guint8) MIN (cost, MG_LAND_MAX_COST);
    }
  keep_out_of_settlements (land, downhill);
  mg_flood_run (downhill, MG_LAND_FAR);

  for (guint i = 0; i < land->map->regions->len; i++)
    {
      const MgRegion *region = land->map->regions->pdata[i];
      MgSeed seed = mg_seed_derive (mg_seed_derive (land->seed, "rivers"), region->id);

      for (guint n = 0; n < landscapes[mg_biome_for_setting (region->setting)].n_rivers; n++)
        {
          guint spring = find_spring (land, downhill, region, &seed);

          if (spring != MG_NONE)
            run_river (land, downhill, spring);
        }
    }
}

void
mg_land_paint_terrain (MgLand *land)
{
  raise_causeways (land);
  raise_barriers (land);
  erode_coasts (land);
  cover_regions (land);
  run_rivers (land);
}
