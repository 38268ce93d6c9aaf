/* The land of one map while it is made: flat arrays with an entry for each tile.
 *
 * Every tile, at sea too, has a region as its owner. A tile beside another owner's is part of the
 * rim, and no rim tile can be walked on but the two of a gate. That one rule keeps every border
 * whole, whatever is painted inside it. The land borrows its map. */

#pragma once

#include "model/mg-random.h"
#include "model/world/mg-map.h"
#include "model/world/mg-terrain.h"

G_BEGIN_DECLS

#define MG_LAND_MARGIN 6   /* the least distance of a hub or place from the edge of the map */
#define MG_LAND_HUB_ROOM 9 /* the least distance between two hubs */
#define MG_LAND_MAX_COST 63
#define MG_LAND_FAR G_MAXUINT32
#define MG_LAND_STRIDE 5 /* the distance of one step at the cost of 1 */

/* Where two regions meet. */
typedef struct
{
  MgRegion *sides[2]; /* the earlier first */
  guint length;       /* on dry land */
  guint middle;       /* a tile on it, on dry land if there is one */
  guint crossing;     /* the first side's tile of the best spot for a gate, or MG_NONE */
  MgHeading heading;  /* from there to the second side's tile */
  gint64 appeal;      /* of that spot */
  MgGate *gate;
} MgBorder;

typedef enum
{
  MG_TILE_INNER = 1 << 0,   /* joined to its hub without touching the rim */
  MG_TILE_BARRIER = 1 << 1, /* part of the obstacle on its border */
  MG_TILE_GATE = 1 << 2,    /* passed as the gate on its border says */
  MG_TILE_LANE = 1 << 3,    /* a sea route that the travel item opens */
} MgTileFlags;

typedef struct
{
  MgMap *map;
  MgSeed seed;
  int width, height;
  guint n_tiles;
  int steps[8];    /* to the neighbours: by heading, then the diagonals after each */
  guint16 *owner;  /* a region's index */
  guint16 *border; /* the nearest, for barriers and gates */
  guint8 *terrain; /* MgTerrain */
  guint8 *flags;   /* MgTileFlags */
  float *grain;    /* fine noise, which makes all that grows or wanders uneven */
  GArray *borders; /* MgBorder */
} MgLand;

/* The cheapest ways from a set of tiles to all others. */
typedef struct
{
  const MgLand *land;
  guint8 *cost;       /* of entering each tile, up to MG_LAND_MAX_COST; 0 keeps out */
  guint32 *distance;  /* MG_LAND_FAR where it did not get */
  guint8 *back;       /* the index of the step that led here */
  guint16 *label;     /* borrowed, optional: handed on from each source */
  const guint8 *pace; /* borrowed, optional: each label's costs, in eighths */
} MgFlood;

MgLand *mg_land_new (MgMap *map, MgSeed seed);
void mg_land_free (MgLand *land);
guint32 mg_land_noise_seed (const MgLand *land, const char *purpose);
MgBorder *mg_land_border (const MgLand *land, const MgRegion *a, const MgRegion *b);

/* Calls back for each tile nearer than the radius, the frame of the map aside. */
typedef void (*MgTileFunc) (MgLand *land, guint tile, float distance, gpointer data);
void
mg_land_foreach_near (MgLand *land, MgPoint centre, int radius, MgTileFunc func, gpointer data);
void mg_land_foreach_along (MgLand *land,
                            MgPoint from,
                            MgPoint to,
                            int radius,
                            MgTileFunc func,
                            gpointer data);

/* Sources are the tiles whose distance is set to 0 before the run. */
MgFlood *mg_flood_new (const MgLand *land);
void mg_flood_free (MgFlood *flood);
void mg_flood_run (MgFlood *flood, guint32 limit);
/* The tiles from here back to the source, each beside the last. */
GArray *mg_flood_trace (const MgFlood *flood, guint tile);

static inline guint
mg_land_tile (const MgLand *land, MgPoint at)
{
  return at.y * land->width + at.x;
}

static inline MgPoint
mg_land_point (const MgLand *land, guint tile)
{
  return (MgPoint){ tile % land->width, tile / land->width };
}

static inline gboolean
mg_land_is_inside (const MgLand *land, MgPoint at, int margin)
{
  return at.x >= margin && at.y >= margin && at.x < land->width - margin &&
         at.y < land->height - margin;
}

static inline MgRegion *
mg_land_region (const MgLand *land, guint tile)
{
  return land->map->regions->pdata[land->owner[tile]];
}

/* The steps of making a map, in their order. Gates are chosen after the first. */
void mg_land_grow_regions (MgLand *land);
void mg_land_paint_terrain (MgLand *land);
MgFlood *mg_land_survey_roads (const MgLand *land);
void mg_land_site_places (MgLand *land, const MgFlood *roads);
void mg_land_lay_roads (MgLand *land, const MgFlood *roads);
void mg_land_chart_lanes (MgLand *land, const MgFlood *roads, guint64 regions);
void mg_land_write_tiles (const MgLand *land, guint travel_item);

/* Whether the way from the tile to its hub keeps clear of the sea. */
gboolean mg_land_is_mainland (const MgLand *land, const MgFlood *roads, guint tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgLand, mg_land_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgFlood, mg_flood_free)

G_END_DECLS
