/* Raises land round the hubs, grows their regions until they meet, and finds the borders. */

#include "config.h"

#include "generate/world/mg-land.h"

#include "model/world/mg-noise.h"

#include <math.h>

#define MAJOR_PACE 7
#define MINOR_PACE 9
#define HEARTLAND 4      /* the radius that a hub or a pinned place is sure to own */
#define GATE_CLEARANCE 7 /* from a third region, at best */
#define LEAST_GATE_CLEARANCE 3
#define OPEN_SEA (-0.75f) /* the height far from any hub */

typedef struct
{
  float *height;
  float reach;
} Rise;

static void
raise_cone (MgLand *land, guint tile, float distance, gpointer data)
{
  Rise *rise = data;

  rise->height[tile] = MAX (rise->height[tile], 1 - distance / rise->reach);
}

static void
raise_coasts (MgLand *land)
{
  g_autofree float *height = g_new (float, land->n_tiles);
  guint32 bays = mg_land_noise_seed (land, "bays"), isles = mg_land_noise_seed (land, "isles");
  float spacing = (float) land->map->spacing;

  for (guint tile = 0; tile < land->n_tiles; tile++)
    height[tile] = OPEN_SEA;

  for (guint i = 0; i < land->map->regions->len; i++)
    {
      const MgRegion *region = land->map->regions->pdata[i];
      Rise rise = { height, spacing * (region->major ? 0.74f : 0.64f) };

      mg_land_foreach_near (land, region->centre, (int) (rise.reach * (1 - OPEN_SEA)), raise_cone,
                            &rise);
    }

  for (int y = 0; y < land->height; y++)
    for (int x = 0; x < land->width; x++)
      {
        guint tile = y * land->width + x;
        int edge = MIN (MIN (x, land->width - 1 - x), MIN (y, land->height - 1 - y));
        float level = height[tile];

        if (edge < 3 || level <= OPEN_SEA)
          continue;

        if (level < 0.75f)
          level += 0.46f * mg_noise (bays, x, y, spacing * 0.62f, 4);
        if (level < -0.12f)
          level = MAX (level, mg_noise (isles, x, y, 12, 3) - 0.56f + 0.4f * level);
        if (edge < 11)
          level -= (float) ((11 - edge) * (11 - edge)) / 110;
        if (level > 0)
          land->terrain[tile] = MG_TERRAIN_GRASS;
      }
}

static void
claim (MgLand *land, guint tile, float distance, gpointer region)
{
  land->owner[tile] = ((MgRegion *) region)->index;
}

static void
claim_as_source (MgLand *land, guint tile, float distance, gpointer data)
{
  gpointer *claimant = data;

  claim (land, tile, distance, claimant[0]);
  ((MgFlood *) claimant[1])->distance[tile] = 0;
}

static gboolean
is_put_down (const MgPlace *place)
{
  return (place->pinned & MG_PINNED_POSITION) != 0;
}

static void
share_out (MgLand *land, GPtrArray *outposts)
{
  g_autoptr (MgFlood) flood = mg_flood_new (land);
  guint32 ridges = mg_land_noise_seed (land, "ridges");
  const MgMap *map = land->map;
  guint8 pace[MG_MAX_MAP_REGIONS];

  for (guint tile = 0; tile < land->n_tiles; tile++)
    {
      MgPoint at = mg_land_point (land, tile);
      float cost = 22;

      /* Growth is slow on ridges and at sea, so that is where regions tend to meet. */
      if (land->terrain[tile] != MG_TERRAIN_SEA)
        cost = 14 + 15 * mg_noise (ridges, at.x, at.y, (float) map->spacing / 2, 1) +
               11 * land->grain[tile];
      flood->cost[tile] = (guint8) CLAMP (cost, 4, 40);
    }

  for (guint i = 0; i < outposts->len; i++)
    {
      const MgPlace *place = outposts->pdata[i];
      gpointer claimant[] = { place->region, flood };

      mg_land_foreach_along (land, place->region->centre, place->at, HEARTLAND - 1, claim_as_source,
                             claimant);
    }

  for (guint i = 0; i < map->regions->len; i++)
    {
      MgRegion *region = map->regions->pdata[i];
      gpointer claimant[] = { region, flood };

      pace[i] = region->major ? MAJOR_PACE : MINOR_PACE;
      mg_land_foreach_near (land, region->centre, MAX (HEARTLAND, map->spacing / 6),
                            claim_as_source, claimant);
    }

  flood->label = land->owner;
  flood->pace = pace;
  mg_flood_run (flood, MG_LAND_FAR);

  /* A border bends round a place that was put down on it. */
  for (guint i = 0; i < map->places->len; i++)
    {
      const MgPlace *place = map->places->pdata[i];

      if (is_put_down (place) &&
          mg_land_region (land, mg_land_tile (land, place->at)) == place->region)
        mg_land_foreach_near (land, place->at, HEARTLAND, claim, place->region);
    }
  for (guint i = 0; i < map->regions->len; i++)
    mg_land_foreach_near (land, ((MgRegion *) map->regions->pdata[i])->centre, HEARTLAND, claim,
                          map->regions->pdata[i]);
}

static gboolean
is_rim (const MgLand *land, guint tile)
{
  for (MgHeading heading = 0; heading < MG_N_HEADINGS; heading++)
    if (land->owner[tile + land->steps[heading]] != land->owner[tile])
      return TRUE;

  return FALSE;
}

static void
mark_inner_tiles (MgLand *land)
{
  g_autofree guint *stack = g_new (guint, land->n_tiles);
  guint n_stacked = 0;

  for (guint i = 0; i < land->map->regions->len; i++)
    {
      stack[n_stacked] = mg_land_tile (land, ((MgRegion *) land->map->regions->pdata[i])->centre);
      land->flags[stack[n_stacked++]] = MG_TILE_INNER;
    }

  while (n_stacked > 0)
    {
      guint tile = stack[--n_stacked];

      for (MgHeading heading = 0; heading < MG_N_HEADINGS; heading++)
        {
          guint next = tile + land->steps[heading];

          if (land->flags[next] == 0 && mg_land_is_inside (land, mg_land_point (land, next), 2) &&
              !is_rim (land, next))
            {
              land->flags[next] = MG_TILE_INNER;
              stack[n_stacked++] = next;
            }
        }
    }
}

/* Gates far from any third region are also far from each other. */
static gint64
crossing_appeal (const MgLand *land, const MgBorder *border, guint tile)
{
  MgPoint at = mg_land_point (land, tile);
  int clearance = GATE_CLEARANCE, n_dry = 0;

  for (int y = MAX (1, at.y - GATE_CLEARANCE); y <= MIN (land->height - 2, at.y + GATE_CLEARANCE);
       y++)
    for (int x = MAX (1, at.x - GATE_CLEARANCE); x <= MIN (land->width - 2, at.x + GATE_CLEARANCE);
         x++)
      {
        guint near = y * land->width + x;

        n_dry += land->terrain[near] != MG_TERRAIN_SEA;
        if (land->owner[near] != border->sides[0]->index &&
            land->owner[near] != border->sides[1]->index)
          clearance = MIN (clearance, MAX (ABS (x - at.x), ABS (y - at.y)));
      }

  if (clearance < LEAST_GATE_CLEARANCE)
    return G_MININT64;

  return 300 * clearance + 6 * n_dry - mg_point_squared_distance (at, border->sides[0]->centre) -
         mg_point_squared_distance (at, border->sides[1]->centre);
}

static void
survey_step (MgLand *land, guint tile, MgHeading heading)
{
  int step = land->steps[heading];
  MgRegion *here = mg_land_region (land, tile), *there = mg_land_region (land, tile + step);
  MgBorder *border = mg_land_border (land, here, there);
  gint64 appeal;

  if (border == NULL)
    {
      MgBorder first = {
        { here, there }, .middle = tile, .crossing = MG_NONE, .appeal = G_MININT64
      };

      g_array_append_val (land->borders, first);
      border = &g_array_index (land->borders, MgBorder, land->borders->len - 1);
    }

  land->border[tile] = land->border[tile + step] = border - (MgBorder *) land->borders->data;
  land->flags[tile] |= MG_TILE_BARRIER;
  land->flags[tile + step] |= MG_TILE_BARRIER;
  if (land->terrain[tile] != MG_TERRAIN_SEA && border->length++ < 4)
    border->middle = tile;

  if (!(land->flags[tile - step] & MG_TILE_INNER) ||
      !(land->flags[tile + 2 * step] & MG_TILE_INNER))
    return;

  appeal = crossing_appeal (land, border, tile);
  if (appeal > border->appeal)
    {
      border->appeal = appeal;
      border->crossing = tile;
      border->heading = heading;
    }
}

void
mg_land_grow_regions (MgLand *land)
{
  g_autoptr (GPtrArray) outposts = g_ptr_array_new ();

  raise_coasts (land);
  share_out (land, outposts);

  /* A region reaches out to those of its pinned places that it did not get by growing. */
  for (guint i = 0; i < land->map->places->len; i++)
    {
      MgPlace *place = land->map->places->pdata[i];

      if (is_put_down (place) &&
          mg_land_region (land, mg_land_tile (land, place->at)) != place->region)
        g_ptr_array_add (outposts, place);
    }
  if (outposts->len > 0)
    share_out (land, outposts);
  mark_inner_tiles (land);

  for (int y = 2; y < land->height - 2; y++)
    for (int x = 2; x < land->width - 2; x++)
      for (MgHeading heading = 0; heading < MG_N_HEADINGS; heading++)
        {
          guint tile = y * land->width + x;

          if (land->owner[tile] < land->owner[tile + land->steps[heading]])
            survey_step (land, tile, heading);
        }
}
