#include "config.h"

#include "generate/world/mg-hubs.h"

#include "generate/world/mg-land.h"
#include "model/mg-limits.h"

#include <math.h>

#define USUAL_SPACING 36
#define LEAST_SPACING 12
#define N_CANDIDATES 20
#define ROOMY 0.92    /* of the spacing: no other hub is then in the way of a neighbour */
#define LANDSCAPE 1.7 /* how much more it costs to stray north or south than east or west */

typedef struct
{
  MgMap *map;
  MgPoint least, most; /* where a hub may stand */
  MgPoint heart;       /* what the hubs gather round */
  double sprawl;       /* how much chance counts against gathering */
} Spread;

static double
room_at (const MgMap *map, MgPoint at)
{
  gint64 nearest = G_MAXINT;

  for (guint i = 0; i < map->regions->len; i++)
    {
      const MgRegion *other = map->regions->pdata[i];

      if (mg_point_is_somewhere (other->centre))
        nearest = MIN (nearest, mg_point_squared_distance (at, other->centre));
    }

  return sqrt ((double) nearest) / map->spacing;
}

static MgPoint
roll_neighbour (const Spread *spread, const MgRegion *anchor, const MgRegion *region, MgSeed *seed)
{
  double x, y, length, reach;

  do
    {
      x = mg_seed_fraction (seed) * 2 - 1;
      y = mg_seed_fraction (seed) * 2 - 1;
      length = sqrt (x * x + y * y);
    }
  while (length > 1 || length < 0.1);

  reach = 0.94 + 0.06 * (anchor->major + region->major) + 0.14 * mg_seed_fraction (seed);
  reach *= spread->map->spacing / length;

  return (MgPoint){
    CLAMP (anchor->centre.x + (int) (x * reach), spread->least.x, spread->most.x),
    CLAMP (anchor->centre.y + (int) (y * reach), spread->least.y, spread->most.y),
  };
}

static double
appeal (const Spread *spread, MgPoint at, MgSeed *seed)
{
  double x = at.x - spread->heart.x, y = (at.y - spread->heart.y) * LANDSCAPE;

  return spread->sprawl * mg_seed_fraction (seed) - sqrt (x * x + y * y) / spread->map->spacing;
}

/* Beside the latest hub that has room, else wherever there is the most. */
static MgPoint
find_centre (Spread spread, const MgRegion *region, MgSeed seed)
{
  GPtrArray *regions = spread.map->regions;
  MgPoint best = spread.heart;
  double best_score = -G_MAXDOUBLE;

  /* The story heads for the next hub that the designer has put down. */
  for (guint i = regions->len - 1; i > region->index; i--)
    if (((MgRegion *) regions->pdata[i])->pinned & MG_PINNED_POSITION)
      spread.heart = ((MgRegion *) regions->pdata[i])->centre;

  for (guint back = 1; back < regions->len; back++)
    {
      const MgRegion *anchor = regions->pdata[(region->index + regions->len - back) % regions->len];

      const MgGate *gate = mg_map_gate_between (spread.map, anchor, region);

      if (back > region->index && region->index > 0)
        break;

      for (guint i = 0; i < N_CANDIDATES && mg_point_is_somewhere (anchor->centre); i++)
        {
          MgPoint at = roll_neighbour (&spread, anchor, region, &seed);
          double room = room_at (spread.map, at);
          double score = room < ROOMY ? room - 1000 : appeal (&spread, at, &seed) - 0.5 * back;

          if (gate != NULL && (gate->pinned & MG_PINNED_PART) && room >= ROOMY)
            score += 10;
          if (score > best_score)
            {
              best = at;
              best_score = score;
            }
        }
    }

  return best;
}

static int
choose_spacing (const MgMap *map)
{
  double width = map->pinned & MG_PINNED_WIDTH ? map->width : map->height * 1.4;
  double height = map->pinned & MG_PINNED_HEIGHT ? map->height : map->width / 1.4;

  if (!(map->pinned & (MG_PINNED_WIDTH | MG_PINNED_HEIGHT)))
    return USUAL_SPACING;

  return MAX (LEAST_SPACING, (int) (0.76 * sqrt (width * height / (map->regions->len + 2))));
}

static gboolean
has_positions (const MgMap *map)
{
  for (guint i = 0; i < map->regions->len; i++)
    {
      const MgRegion *region = map->regions->pdata[i];

      if (mg_point_is_somewhere (region->centre) || (region->pinned & MG_PINNED_POSITION))
        return TRUE;
    }
  for (guint i = 0; i < map->places->len; i++)
    if (((MgPlace *) map->places->pdata[i])->pinned & MG_PINNED_POSITION)
      return TRUE;

  return FALSE;
}

/* Moves the hubs up to the north-west, along each side whose length is free. */
static void
crop (MgMap *map, int margin)
{
  MgPoint least = { G_MAXINT, G_MAXINT };

  for (guint i = 0; i < map->regions->len; i++)
    {
      const MgRegion *region = map->regions->pdata[i];

      least = (MgPoint){ MIN (least.x, region->centre.x), MIN (least.y, region->centre.y) };
    }

  for (guint i = 0; i < map->regions->len; i++)
    {
      MgRegion *region = map->regions->pdata[i];

      region->centre.x -= map->pinned & MG_PINNED_WIDTH ? 0 : least.x - margin;
      region->centre.y -= map->pinned & MG_PINNED_HEIGHT ? 0 : least.y - margin;
    }
}

static void
enlarge_to_hold (MgMap *map, MgPoint at, int margin)
{
  if (!(map->pinned & MG_PINNED_WIDTH))
    map->width = CLAMP (at.x + margin, map->width, MG_MAX_MAP_SIDE);
  if (!(map->pinned & MG_PINNED_HEIGHT))
    map->height = CLAMP (at.y + margin, map->height, MG_MAX_MAP_SIDE);
}

/* A hub with no centre starts at a place of its own that the designer has put down. */
static void
gather_round_pinned_places (MgMap *map)
{
  for (guint i = 0; i < map->places->len; i++)
    {
      const MgPlace *place = map->places->pdata[i];

      if ((place->pinned & MG_PINNED_POSITION) && !(place->region->pinned & MG_PINNED_POSITION) &&
          !mg_point_is_somewhere (place->region->centre))
        place->region->centre = place->at;
    }
}

void
mg_hubs_spread (MgMap *map, MgSeed seed)
{
  MgSeed style = mg_seed_derive (seed, "sprawl");
  Spread spread = { .map = map, .sprawl = 0.4 + 2.2 * mg_seed_fraction (&style) };
  gboolean fresh = !has_positions (map);
  int width = map->pinned & MG_PINNED_WIDTH ? map->width : MG_MAX_MAP_SIDE;
  int height = map->pinned & MG_PINNED_HEIGHT ? map->height : MG_MAX_MAP_SIDE;
  int margin, inset;

  if (map->spacing == 0)
    map->spacing = choose_spacing (map);
  margin = map->spacing * 19 / 20;
  inset = MAX (MG_LAND_MARGIN, MIN (map->spacing * 3 / 4, MIN (width, height) / 4));

  spread.least = (MgPoint){ inset, inset };
  spread.most = (MgPoint){ width - 1 - inset, height - 1 - inset };
  spread.heart = (MgPoint){ width / 2, height / 2 };
  if (!fresh)
    spread.heart = (MgPoint){ MAX (margin, map->width / 2), MAX (margin, map->height / 2) };

  gather_round_pinned_places (map);
  for (guint i = 0; i < map->regions->len; i++)
    {
      MgRegion *region = map->regions->pdata[i];

      if (!mg_point_is_somewhere (region->centre) && !(region->pinned & MG_PINNED_POSITION))
        region->centre = find_centre (spread, region, mg_seed_derive (seed, region->id));

      /* The story starts off to one side, and works its way across. */
      if (i == 0 && fresh && !(map->pinned & MG_PINNED_WIDTH))
        spread.heart.x += mg_seed_below (&style, 2) ? map->spacing : -map->spacing;
    }

  if (fresh)
    crop (map, margin);
  for (guint i = 0; i < map->regions->len; i++)
    enlarge_to_hold (map, ((MgRegion *) map->regions->pdata[i])->centre, margin);
  for (guint i = 0; i < map->places->len; i++)
    if (((MgPlace *) map->places->pdata[i])->pinned & MG_PINNED_POSITION)
      enlarge_to_hold (map, ((MgPlace *) map->places->pdata[i])->at, 2 * MG_LAND_MARGIN);
}
