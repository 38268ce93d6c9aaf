/* One map of a resolved world: its tiles, regions, places and gates.
 *
 * A map owns its parts, and its world owns their strings. Items are indexes into the adventure's
 * items, or MG_NONE. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

#define MG_MAX_MAP_REGIONS 64

/* The position of what has none yet. */
#define MG_NOWHERE ((MgPoint){ -1, -1 })

/* These three are in the order of their members' choices. */
typedef enum
{
  MG_WALK_FREE,
  MG_WALK_BLOCKED,
  MG_WALK_GATED,
  MG_WALK_ONE_WAY,
} MgWalk;

typedef enum
{
  MG_HEADING_NORTH,
  MG_HEADING_EAST,
  MG_HEADING_SOUTH,
  MG_HEADING_WEST,
  MG_N_HEADINGS,
} MgHeading;

typedef enum
{
  MG_GATE_OPEN,
  MG_GATE_GATED,
  MG_GATE_ONE_WAY,
  MG_GATE_SEALED,
} MgGateKind;

/* Which members of a part are the designer's. */
typedef enum
{
  MG_PINNED_PART = 1 << 0, /* the part itself was not generated */
  MG_PINNED_POSITION = 1 << 1,
  MG_PINNED_SETTING = 1 << 2,
  MG_PINNED_KEY = 1 << 3, /* opens_with, or a gate's item */
  MG_PINNED_KIND = 1 << 4,
  MG_PINNED_REGION = 1 << 5,
  MG_PINNED_OBSTACLE = 1 << 6,
  MG_PINNED_WIDTH = 1 << 7,
  MG_PINNED_HEIGHT = 1 << 8,
  MG_PINNED_TILES = 1 << 9,
  MG_PINNED_NAME = 1 << 10,
  MG_PINNED_RANK = 1 << 11, /* major or minor */
  MG_PINNED_START = 1 << 12,
} MgPinned;

typedef struct _MgMap MgMap;

typedef struct
{
  const char *id, *name, *setting;
  const char *landscape; /* that its generated names were drawn from */
  MgMap *map;
  guint index;  /* in its map */
  guint serial; /* rises in the order in which regions were added */
  gboolean major;
  MgPoint centre;
  guint opens_with;
  MgPinned pinned;
} MgRegion;

typedef struct
{
  const char *id, *name, *kind;
  MgMap *map;
  MgRegion *region; /* NULL while it is open */
  MgPoint at;
  MgPinned pinned;
} MgPlace;

typedef struct
{
  const char *id;
  MgMap *map;
  MgRegion *between[2]; /* a one-way gate leads from the first to the second */
  MgGateKind kind;
  const char *obstacle, *obstacle_name; /* NULL if it has none */
  const char *terrain;
  guint item;
  const char *item_name;
  MgPoint at;
  MgPinned pinned;
} MgGate;

/* An entry of the legend. */
typedef struct
{
  const char *terrain;
  MgRegion *region; /* NULL at sea */
  MgWalk walk;
  guint item;        /* if gated */
  MgHeading heading; /* if one-way */
} MgGround;

struct _MgMap
{
  const char *id, *name;
  int width, height;
  int spacing; /* between neighbouring hubs, in tiles */
  MgPoint start;
  guint opens_with;
  guint16 *tiles;     /* row by row, indexes into the legend; NULL until it is painted */
  GArray *legend;     /* MgGround */
  GPtrArray *regions; /* MgRegion */
  GPtrArray *places;  /* MgPlace */
  GPtrArray *gates;   /* MgGate */
  MgPinned pinned;
  guint n_regions_added;
};

/* One of the things on a map that can be pointed at; all NULL for none. */
typedef struct
{
  const MgRegion *region;
  const MgPlace *place;
  const MgGate *gate;
} MgMapPart;

MgMap *mg_map_new (const char *id);
void mg_map_free (MgMap *map);

/* Each adds a part whose members are all open. */
MgRegion *mg_map_add_region (MgMap *map, const char *id);
MgPlace *mg_map_add_place (MgMap *map, const char *id);
MgGate *mg_map_add_gate (MgMap *map, const char *id);

/* NULL off the map, and on a map with no tiles. */
const MgGround *mg_map_ground (const MgMap *map, MgPoint at);
/* The region of a tile or, at sea, the one with the nearest hub. NULL only if the map has none. */
MgRegion *mg_map_region_at (const MgMap *map, MgPoint at);
/* The gate whose obstacle lies on a tile, else the tile's region; none at sea. */
MgMapPart mg_map_find_land (const MgMap *map, MgPoint at);
/* Whether it stands at the centre of its region. */
gboolean mg_place_is_hub (const MgPlace *place);
MgGate *mg_map_gate_between (const MgMap *map, const MgRegion *a, const MgRegion *b);

/* Their paths in the outline. */
char *mg_map_dup_path (const MgMap *map);
char *mg_region_dup_path (const MgRegion *region);
char *mg_place_dup_path (const MgPlace *place);
char *mg_gate_dup_path (const MgGate *gate);
char *mg_map_part_dup_path (MgMapPart part); /* NULL for none */

/* For labels and messages: the name or, while that is open, the id. */
const char *mg_map_label (const MgMap *map);
const char *mg_region_label (const MgRegion *region);
const char *mg_place_label (const MgPlace *place);

/* What lies on a border whose gate has no obstacle. */
const char *mg_gate_kind_terrain (MgGateKind kind);

/* As files spell them. */
const char *mg_walk_name (MgWalk walk);
const char *mg_heading_name (MgHeading heading);
const char *mg_gate_kind_name (MgGateKind kind);

MgPoint mg_heading_step (MgHeading heading);

static inline gboolean
mg_point_is_somewhere (MgPoint point)
{
  return point.x >= 0 && point.y >= 0;
}

static inline gint64
mg_point_squared_distance (MgPoint a, MgPoint b)
{
  return (gint64) (a.x - b.x) * (a.x - b.x) + (gint64) (a.y - b.y) * (a.y - b.y);
}

static inline gboolean
mg_point_is_within (MgPoint a, MgPoint b, int distance)
{
  return mg_point_squared_distance (a, b) < (gint64) distance * distance;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgMap, mg_map_free)

G_END_DECLS
