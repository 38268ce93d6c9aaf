/* Traces the areas and lines of a map from its tiles. */

#include "config.h"

#include "render/map/mg-map-art-private.h"

typedef gboolean (*LinkFunc) (const MgMapArt *self, MgPoint from, MgPoint to, MgTerrain terrain);

static const MgGround *
ground_at (const MgMapArt *self, MgPoint at)
{
  return mg_map_ground (self->map, at);
}

static MgTerrain
terrain_at (const MgMapArt *self, MgPoint at)
{
  return mg_map_art_terrain (self, at.x, at.y);
}

/* What lies under a bridge or a dock is told by what lies beside it. */
static MgTerrain
terrain_below (const MgMapArt *self, int x, int y)
{
  MgTerrain terrain = mg_map_art_terrain (self, x, y);
  guint n_sea, n_lake;

  if (terrain != MG_TERRAIN_BRIDGE)
    return terrain == MG_TERRAIN_DOCK ? MG_TERRAIN_SEA : terrain;

  n_sea = mg_map_art_count_near (self, x, y, 1, MG_TERRAIN_SEA);
  n_lake = mg_map_art_count_near (self, x, y, 1, MG_TERRAIN_LAKE);

  return n_sea + n_lake < 2 ? MG_TERRAIN_RIVER : n_sea > n_lake ? MG_TERRAIN_SEA : MG_TERRAIN_LAKE;
}

static GPtrArray *
trace_terrain (const MgMapArt *self, MgTerrain terrain, gboolean inverted)
{
  g_autofree guint8 *mask = g_new (guint8, (gsize) self->width * self->height);

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      {
        MgTerrain here = terrain_below (self, x, y);

        /* A chasm runs on under the road that crosses it. */
        if (here == MG_TERRAIN_ROAD && terrain >= MG_TERRAIN_BOG &&
            mg_map_art_count_near (self, x, y, 1, terrain) >= 3)
          here = terrain;
        mask[y * self->width + x] = (here == terrain) != inverted;
      }

  return mg_trace_areas (mask, self->width, self->height);
}

static void
link_nodes (guint8 *links, int width, MgPoint from, MgHeading heading)
{
  MgPoint step = mg_heading_step (heading);

  links[from.y * width + from.x] |= 1 << heading;
  links[(from.y + step.y) * width + from.x + step.x] |= 1 << (heading + 2) % MG_N_HEADINGS;
}

/* Lines from tile to tile. Where four form a square, the last side is left out. */
static GPtrArray *
trace_course (const MgMapArt *self, LinkFunc are_linked, MgTerrain terrain)
{
  g_autofree guint8 *links = g_new0 (guint8, (gsize) self->width * self->height);

  for (MgPoint at = { 0 }; at.y < self->height; at.y++)
    for (at.x = 0; at.x < self->width; at.x++)
      {
        const guint8 *here = &links[at.y * self->width + at.x];
        gboolean square = (here[0] & 1 << MG_HEADING_NORTH) &&
                          (here[-self->width] & 1 << MG_HEADING_EAST) &&
                          (here[1] & 1 << MG_HEADING_NORTH);

        if (at.x + 1 < self->width && !square &&
            are_linked (self, at, (MgPoint){ at.x + 1, at.y }, terrain))
          link_nodes (links, self->width, at, MG_HEADING_EAST);
        if (at.y + 1 < self->height && are_linked (self, at, (MgPoint){ at.x, at.y + 1 }, terrain))
          link_nodes (links, self->width, at, MG_HEADING_SOUTH);
      }

  return mg_trace_lines (links, self->width, self->height, 0.5f);
}

/* A gate through an obstacle keeps the obstacle's terrain, and is a way all the same. */
static gboolean
is_way (const MgMapArt *self, MgPoint at)
{
  MgTerrain terrain = terrain_at (self, at);
  MgWalk walk = ground_at (self, at)->walk;

  return terrain >= MG_TERRAIN_ROAD ||
         (terrain != MG_TERRAIN_SEA && (walk == MG_WALK_GATED || walk == MG_WALK_ONE_WAY));
}

static gboolean
link_roads (const MgMapArt *self, MgPoint from, MgPoint to, MgTerrain terrain)
{
  return is_way (self, from) && is_way (self, to);
}

static gboolean
is_planked (const MgMapArt *self, MgPoint at)
{
  MgTerrain terrain = terrain_at (self, at);

  return terrain == MG_TERRAIN_BRIDGE || terrain == MG_TERRAIN_DOCK ||
         (terrain >= MG_TERRAIN_BOG && terrain <= MG_TERRAIN_LAVA && terrain != MG_TERRAIN_WALL);
}

static gboolean
is_lane (const MgMapArt *self, MgPoint at)
{
  return terrain_at (self, at) == MG_TERRAIN_SEA && ground_at (self, at)->walk != MG_WALK_BLOCKED;
}

static gboolean
link_bridges (const MgMapArt *self, MgPoint from, MgPoint to, MgTerrain terrain)
{
  if ((terrain_at (self, from) == MG_TERRAIN_DOCK && is_lane (self, to)) ||
      (terrain_at (self, to) == MG_TERRAIN_DOCK && is_lane (self, from)))
    return TRUE;

  return link_roads (self, from, to, terrain) && (is_planked (self, from) || is_planked (self, to));
}

static gboolean
link_lanes (const MgMapArt *self, MgPoint from, MgPoint to, MgTerrain terrain)
{
  return is_lane (self, from) && is_lane (self, to);
}

static gboolean
link_rivers (const MgMapArt *self, MgPoint from, MgPoint to, MgTerrain terrain)
{
  MgTerrain one = terrain_below (self, from.x, from.y), other = terrain_below (self, to.x, to.y);

  return (one == terrain || other == terrain) && mg_terrain_is_water (one) &&
         mg_terrain_is_water (other);
}

/* Lines along the border between two regions, from corner to corner of the tiles. */
static GPtrArray *
trace_border (const MgMapArt *self, MgTerrain terrain)
{
  g_autofree guint8 *links = g_new0 (guint8, (gsize) (self->width + 1) * (self->height + 1));

  for (MgPoint at = { 1, 1 }; at.y < self->height; at.y++)
    for (at.x = 1; at.x < self->width; at.x++)
      {
        MgPoint west = { at.x - 1, at.y }, north = { at.x, at.y - 1 };

        if ((terrain_at (self, at) == terrain || terrain_at (self, west) == terrain) &&
            ground_at (self, at)->region != ground_at (self, west)->region &&
            ground_at (self, at)->region != NULL && ground_at (self, west)->region != NULL)
          link_nodes (links, self->width + 1, at, MG_HEADING_SOUTH);
        if ((terrain_at (self, at) == terrain || terrain_at (self, north) == terrain) &&
            ground_at (self, at)->region != ground_at (self, north)->region &&
            ground_at (self, at)->region != NULL && ground_at (self, north)->region != NULL)
          link_nodes (links, self->width + 1, at, MG_HEADING_EAST);
      }

  return mg_trace_lines (links, self->width + 1, self->height + 1, 0);
}

void
mg_map_art_trace_layers (MgMapArt *self)
{
  self->layers[MG_TRACE_LAND] = trace_terrain (self, MG_TERRAIN_SEA, TRUE);
  self->layers[MG_TRACE_LAKES] = trace_terrain (self, MG_TERRAIN_LAKE, FALSE);
  self->layers[MG_TRACE_BOGS] = trace_terrain (self, MG_TERRAIN_BOG, FALSE);
  self->layers[MG_TRACE_CHASMS] = trace_terrain (self, MG_TERRAIN_CHASM, FALSE);
  self->layers[MG_TRACE_LAVA] = trace_terrain (self, MG_TERRAIN_LAVA, FALSE);
  self->layers[MG_TRACE_RIVERS] = trace_course (self, link_rivers, MG_TERRAIN_RIVER);
  self->layers[MG_TRACE_WALLS] = trace_border (self, MG_TERRAIN_WALL);
  self->layers[MG_TRACE_CLIFFS] = trace_border (self, MG_TERRAIN_CLIFF);
  self->layers[MG_TRACE_ROADS] = trace_course (self, link_roads, MG_TERRAIN_ROAD);
  self->layers[MG_TRACE_BRIDGES] = trace_course (self, link_bridges, MG_TERRAIN_BRIDGE);
  self->layers[MG_TRACE_LANES] = trace_course (self, link_lanes, MG_TERRAIN_SEA);
}
