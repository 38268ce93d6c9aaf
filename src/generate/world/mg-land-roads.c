/* Joins places and gates to their hubs by road, bridge and ferry, and ports to each other by sea.
 */

#include "config.h"

#include "generate/world/mg-land.h"

#define OFFING 4 /* how far from the coast a ship likes to keep */

static guint
road_cost (MgTerrain terrain)
{
  switch (terrain)
    {
    case MG_TERRAIN_SEA:
      return 50;
    case MG_TERRAIN_LAKE:
    case MG_TERRAIN_RIVER:
      return 44;
    case MG_TERRAIN_WOODS:
    case MG_TERRAIN_HILLS:
      return 9;
    default:
      return mg_terrain_blocks (terrain) ? 26 : 7;
    }
}

MgFlood *
mg_land_survey_roads (const MgLand *land)
{
  MgFlood *roads = mg_flood_new (land);

  for (guint tile = 0; tile < land->n_tiles; tile++)
    if (land->flags[tile] & MG_TILE_INNER)
      {
        float cost = (float) road_cost (land->terrain[tile]) + 7 * land->grain[tile];

        roads->cost[tile] = (guint8) CLAMP (cost, 2, MG_LAND_MAX_COST);
      }

  for (guint i = 0; i < land->map->regions->len; i++)
    roads->distance[mg_land_tile (land, ((MgRegion *) land->map->regions->pdata[i])->centre)] = 0;
  mg_flood_run (roads, MG_LAND_FAR);

  return roads;
}

static gboolean
is_road (const MgLand *land, guint tile)
{
  return land->flags[tile] == MG_TILE_INNER &&
         (land->terrain[tile] == MG_TERRAIN_ROAD || land->terrain[tile] == MG_TERRAIN_BRIDGE);
}

static gboolean
touches_road (const MgLand *land, guint tile)
{
  for (MgHeading heading = 0; heading < MG_N_HEADINGS; heading++)
    if (is_road (land, tile + land->steps[heading]))
      return TRUE;

  return FALSE;
}

static void
pave (MgLand *land, guint tile)
{
  if (!is_road (land, tile))
    land->terrain[tile] =
      mg_terrain_is_water (land->terrain[tile]) || land->terrain[tile] == MG_TERRAIN_DOCK
        ? MG_TERRAIN_BRIDGE
        : MG_TERRAIN_ROAD;
  land->flags[tile] = MG_TILE_INNER;
}

/* Paves a path from one of its tiles on, until it meets a road, which leads to the hub already. */
static void
pave_path (MgLand *land, GArray *path, guint first)
{
  guint last = first;

  while (last + 1 < path->len && !touches_road (land, g_array_index (path, guint, last)))
    last++;
  for (guint i = first; i <= last && i < path->len; i++)
    pave (land, g_array_index (path, guint, i));
}

static void
lay_road (MgLand *land, const MgFlood *roads, guint tile)
{
  g_autoptr (GArray) path = mg_flood_trace (roads, tile);

  if (roads->distance[tile] != MG_LAND_FAR)
    pave_path (land, path, 0);
}

static void
mark_gate (MgLand *land, guint tile, guint border)
{
  land->flags[tile] = MG_TILE_GATE;
  land->border[tile] = border;
}

/* One side of a gate: its tile of the rim, and the way from there to the hub. */
static void
lay_approach (MgLand *land, const MgFlood *roads, guint index, guint tile, int inward)
{
  const MgGate *gate = g_array_index (land->borders, MgBorder, index).gate;
  g_autoptr (GArray) path = mg_flood_trace (roads, tile + inward);
  MgTerrain terrain = gate->terrain != NULL ? mg_terrain_for_word (gate->terrain) : MG_TERRAIN_ROAD;
  guint n_afloat = 0;

  if (terrain == MG_TERRAIN_SEA && gate->kind != MG_GATE_ONE_WAY)
    {
      while (land->terrain[g_array_index (path, guint, n_afloat)] == MG_TERRAIN_SEA &&
             n_afloat + 1 < path->len)
        mark_gate (land, g_array_index (path, guint, n_afloat++), index);
    }
  else if (mg_terrain_is_water (terrain) || mg_terrain_is_water (land->terrain[tile]))
    terrain = MG_TERRAIN_BRIDGE;
  else if (gate->kind == MG_GATE_OPEN)
    terrain = MG_TERRAIN_ROAD;

  land->terrain[tile] = terrain;
  mark_gate (land, tile, index);
  pave_path (land, path, n_afloat);

  if (n_afloat > 1)
    {
      land->terrain[g_array_index (path, guint, n_afloat - 1)] = MG_TERRAIN_DOCK;
      land->flags[g_array_index (path, guint, n_afloat - 1)] = MG_TILE_INNER;
    }
}

void
mg_land_lay_roads (MgLand *land, const MgFlood *roads)
{
  GPtrArray *places = land->map->places;

  for (guint i = 0; i < land->borders->len; i++)
    {
      const MgBorder *border = &g_array_index (land->borders, MgBorder, i);
      int step = land->steps[border->heading];

      if (border->gate != NULL && border->gate->kind != MG_GATE_SEALED)
        {
          lay_approach (land, roads, i, border->crossing, -step);
          lay_approach (land, roads, i, border->crossing + step, step);
        }
    }

  for (guint i = 0; i < places->len; i++)
    lay_road (land, roads, mg_land_tile (land, ((MgPlace *) places->pdata[i])->at));
  for (guint i = 0; i < land->map->regions->len; i++)
    pave (land, mg_land_tile (land, ((MgRegion *) land->map->regions->pdata[i])->centre));
  for (guint i = 0; i < places->len; i++)
    land->terrain[mg_land_tile (land, ((MgPlace *) places->pdata[i])->at)] = MG_TERRAIN_PLACE;
}

static gboolean
is_plain_sea (const MgLand *land, guint tile)
{
  return land->terrain[tile] == MG_TERRAIN_SEA && !(land->flags[tile] & MG_TILE_GATE);
}

/* A lane keeps clear of all that can be walked on, or it would be a way round the gates. */
static MgFlood *
survey_sea (const MgLand *land)
{
  g_autoptr (MgFlood) offshore = mg_flood_new (land);
  MgFlood *sea = mg_flood_new (land);

  for (guint tile = 0; tile < land->n_tiles; tile++)
    {
      offshore->cost[tile] = 1;
      if (!is_plain_sea (land, tile))
        offshore->distance[tile] = 0;
    }
  mg_flood_run (offshore, (OFFING + 2) * MG_LAND_STRIDE);

  for (guint tile = 0; tile < land->n_tiles; tile++)
    if (offshore->distance[tile] > MG_LAND_STRIDE &&
        mg_land_is_inside (land, mg_land_point (land, tile), 2))
      {
        guint coast = MIN (OFFING + 2, offshore->distance[tile] / MG_LAND_STRIDE);

        sea->cost[tile] = (guint8) (12 + 5 * land->grain[tile]) +
                          (coast < OFFING ? 8 * (OFFING - coast) : 2 * (coast - OFFING));
      }

  return sea;
}

typedef struct
{
  guint shore;
  int seaward;
} Port;

/* The spot nearest each hub from which a dock reaches the open sea. */
static void
find_ports (const MgLand *land, const MgFlood *roads, const MgFlood *ocean, Port *ports)
{
  for (guint tile = 0; tile < land->n_tiles; tile++)
    {
      Port *port = &ports[land->owner[tile]];

      if (land->flags[tile] != MG_TILE_INNER || mg_terrain_blocks (land->terrain[tile]) ||
          land->terrain[tile] >= MG_TERRAIN_BRIDGE ||
          (port->seaward != 0 && roads->distance[tile] >= roads->distance[port->shore]))
        continue;

      for (MgHeading heading = 0; heading < MG_N_HEADINGS; heading++)
        {
          int step = land->steps[heading];

          if (land->flags[tile + step] == MG_TILE_INNER && is_plain_sea (land, tile + step) &&
              ocean->distance[tile + 2 * step] != MG_LAND_FAR &&
              mg_land_is_mainland (land, roads, tile))
            *port = (Port){ tile, step };
        }
    }
}

static void
chart_lane (MgLand *land, const MgFlood *sea, guint berth)
{
  g_autoptr (GArray) path = mg_flood_trace (sea, berth);

  for (guint i = 0; i < path->len && !(land->flags[g_array_index (path, guint, i)] & MG_TILE_LANE);
       i++)
    land->flags[g_array_index (path, guint, i)] |= MG_TILE_LANE;
}

void
mg_land_chart_lanes (MgLand *land, const MgFlood *roads, guint64 regions)
{
  g_autoptr (MgFlood) ocean = NULL;
  g_autoptr (MgFlood) sea = NULL;
  Port ports[MG_MAX_MAP_REGIONS] = { 0 };
  guint n_ports = 0;

  if ((regions & (regions - 1)) == 0)
    return;

  ocean = survey_sea (land);
  ocean->distance[mg_land_tile (land, (MgPoint){ 2, 2 })] = 0;
  mg_flood_run (ocean, MG_LAND_FAR);
  find_ports (land, roads, ocean, ports);

  for (guint i = 0; i < land->map->regions->len; i++)
    if (((regions >> i) & 1) && ports[i].seaward != 0)
      ports[n_ports++] = ports[i];
  if (n_ports < 2)
    return;

  /* Roads to the shore come first, as they may bridge water that a lane must then avoid. */
  for (guint i = 0; i < n_ports; i++)
    lay_road (land, roads, ports[i].shore);
  for (guint i = 0; i < land->map->places->len; i++)
    land->terrain[mg_land_tile (land, ((MgPlace *) land->map->places->pdata[i])->at)] =
      MG_TERRAIN_PLACE;

  sea = survey_sea (land);
  sea->distance[ports[0].shore + 2 * ports[0].seaward] = 0;
  mg_flood_run (sea, MG_LAND_FAR);

  for (guint i = 0; i < n_ports; i++)
    {
      guint berth = ports[i].shore + 2 * ports[i].seaward;

      if (sea->distance[berth] == MG_LAND_FAR || sea->cost[berth] == 0)
        continue;
      land->terrain[berth - ports[i].seaward] = MG_TERRAIN_DOCK;
      chart_lane (land, sea, berth);
    }
}
