#include "config.h"

#include "generate/world/mg-land.h"

#include "model/world/mg-noise.h"

#include <math.h>
#include <string.h>

#define DIAGONAL_STRIDE 7
#define N_BUCKETS 1024 /* more than the dearest step */

MgLand *
mg_land_new (MgMap *map, MgSeed seed)
{
  MgLand *land = g_new0 (MgLand, 1);
  guint32 grain_seed;

  land->map = map;
  land->seed = seed;
  land->width = map->width;
  land->height = map->height;
  land->n_tiles = map->width * map->height;
  land->owner = g_new0 (guint16, land->n_tiles);
  land->border = g_new0 (guint16, land->n_tiles);
  land->terrain = g_new0 (guint8, land->n_tiles);
  land->flags = g_new0 (guint8, land->n_tiles);
  land->grain = g_new (float, land->n_tiles);
  land->borders = g_array_new (FALSE, FALSE, sizeof (MgBorder));

  for (MgHeading heading = 0; heading < MG_N_HEADINGS; heading++)
    {
      MgPoint step = mg_heading_step (heading), next = mg_heading_step (heading + 1);

      land->steps[heading] = step.y * land->width + step.x;
      land->steps[MG_N_HEADINGS + heading] = (step.y + next.y) * land->width + step.x + next.x;
    }

  grain_seed = mg_land_noise_seed (land, "grain");
  for (int y = 0; y < land->height; y++)
    for (int x = 0; x < land->width; x++)
      land->grain[y * land->width + x] = mg_noise (grain_seed, x, y, 9, 2);

  return land;
}

void
mg_land_free (MgLand *land)
{
  g_free (land->owner);
  g_free (land->border);
  g_free (land->terrain);
  g_free (land->flags);
  g_free (land->grain);
  g_array_unref (land->borders);
  g_free (land);
}

guint32
mg_land_noise_seed (const MgLand *land, const char *purpose)
{
  return (guint32) mg_seed_derive (land->seed, purpose);
}

MgBorder *
mg_land_border (const MgLand *land, const MgRegion *a, const MgRegion *b)
{
  for (guint i = 0; i < land->borders->len; i++)
    {
      MgBorder *border = &g_array_index (land->borders, MgBorder, i);

      if (border->sides[a->index > b->index] == a && border->sides[a->index < b->index] == b)
        return border;
    }

  return NULL;
}

void
mg_land_foreach_near (MgLand *land, MgPoint centre, int radius, MgTileFunc func, gpointer data)
{
  for (int y = MAX (1, centre.y - radius); y <= MIN (land->height - 2, centre.y + radius); y++)
    for (int x = MAX (1, centre.x - radius); x <= MIN (land->width - 2, centre.x + radius); x++)
      {
        float distance = sqrtf ((float) mg_point_squared_distance (centre, (MgPoint){ x, y }));

        if (distance < (float) radius)
          func (land, y * land->width + x, distance, data);
      }
}

void
mg_land_foreach_along (MgLand *land,
                       MgPoint from,
                       MgPoint to,
                       int radius,
                       MgTileFunc func,
                       gpointer data)
{
  int n_steps = MAX (1, MAX (ABS (to.x - from.x), ABS (to.y - from.y)));

  for (int i = 0; i <= n_steps; i++)
    {
      MgPoint at = { from.x + (to.x - from.x) * i / n_steps,
                     from.y + (to.y - from.y) * i / n_steps };

      mg_land_foreach_near (land, at, radius, func, data);
    }
}

MgFlood *
mg_flood_new (const MgLand *land)
{
  MgFlood *flood = g_new0 (MgFlood, 1);

  flood->land = land;
  flood->cost = g_new0 (guint8, land->n_tiles);
  flood->back = g_new0 (guint8, land->n_tiles);
  flood->distance = g_new (guint32, land->n_tiles);
  memset (flood->distance, 0xff, land->n_tiles * sizeof (guint32));

  return flood;
}

void
mg_flood_free (MgFlood *flood)
{
  g_free (flood->cost);
  g_free (flood->back);
  g_free (flood->distance);
  g_free (flood);
}

/* Dial, "Shortest-path forest with topological ordering": a ring of buckets, one a distance. */
typedef struct
{
  struct
  {
    guint *tiles;
    guint length, size;
  } buckets[N_BUCKETS];
  guint n_waiting;
} Queue;

static inline void
push (Queue *queue, guint tile, guint32 distance)
{
  guint i = distance % N_BUCKETS;

  if (queue->buckets[i].length == queue->buckets[i].size)
    {
      queue->buckets[i].size = MAX (64, 2 * queue->buckets[i].size);
      queue->buckets[i].tiles = g_renew (guint, queue->buckets[i].tiles, queue->buckets[i].size);
    }
  queue->buckets[i].tiles[queue->buckets[i].length++] = tile;
  queue->n_waiting++;
}

static void
visit (MgFlood *flood, Queue *queue, guint tile)
{
  const int *steps = flood->land->steps;
  guint32 here = flood->distance[tile];
  guint pace = flood->pace != NULL ? flood->pace[flood->label[tile]] : 8;

  for (guint i = 0; i < 8; i++)
    {
      guint next = tile + steps[i];
      guint stride = i < MG_N_HEADINGS ? MG_LAND_STRIDE : DIAGONAL_STRIDE;
      guint32 distance = here + flood->cost[next] * stride * pace / 8;

      if (distance >= flood->distance[next] || flood->cost[next] == 0)
        continue;
      /* The player cannot cut a corner. */
      if (i >= MG_N_HEADINGS &&
          (flood->cost[tile + steps[i % 4]] == 0 || flood->cost[tile + steps[(i + 1) % 4]] == 0))
        continue;

      flood->distance[next] = distance;
      flood->back[next] = i;
      if (flood->label != NULL)
        flood->label[next] = flood->label[tile];
      push (queue, next, distance);
    }
}

void
mg_flood_run (MgFlood *flood, guint32 limit)
{
  const MgLand *land = flood->land;
  g_autofree Queue *queue = g_new0 (Queue, 1);

  /* Nothing enters the frame, so no step needs a check of bounds. */
  for (int x = 0; x < land->width; x++)
    flood->cost[x] = flood->cost[land->n_tiles - 1 - x] = 0;
  for (guint tile = 0; tile < land->n_tiles; tile += land->width)
    flood->cost[tile] = flood->cost[tile + land->width - 1] = 0;

  for (guint tile = 0; tile < land->n_tiles; tile++)
    if (flood->distance[tile] == 0 && flood->cost[tile] != 0)
      push (queue, tile, 0);

  for (guint32 distance = 0; queue->n_waiting > 0 && distance <= limit; distance++)
    while (queue->buckets[distance % N_BUCKETS].length > 0)
      {
        guint i = distance % N_BUCKETS;
        guint tile = queue->buckets[i].tiles[--queue->buckets[i].length];

        queue->n_waiting--;
        if (flood->distance[tile] == distance)
          visit (flood, queue, tile);
      }

  for (guint i = 0; i < N_BUCKETS; i++)
    g_free (queue->buckets[i].tiles);
}

GArray *
mg_flood_trace (const MgFlood *flood, guint tile)
{
  const int *steps = flood->land->steps;
  GArray *path = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_val (path, tile);
  while (flood->distance[tile] != 0 && flood->distance[tile] != MG_LAND_FAR)
    {
      guint back = flood->back[tile];

      if (back >= MG_N_HEADINGS)
        {
          guint one = tile - steps[back % 4], other = tile - steps[(back + 1) % 4];
          guint corner = flood->cost[one] <= 2 * flood->cost[other] ? one : other;

          g_array_append_val (path, corner);
        }
      tile -= steps[back];
      g_array_append_val (path, tile);
    }

  return path;
}

static MgGround
ground_at (const MgLand *land, guint tile, guint travel_item)
{
  MgTerrain terrain = land->terrain[tile];
  MgTileFlags flags = land->flags[tile];
  MgGround ground = { mg_terrain_word (terrain), mg_land_region (land, tile), MG_WALK_FREE,
                      MG_NONE };
  const MgBorder *border = NULL;

  if (flags & (MG_TILE_BARRIER | MG_TILE_GATE))
    border = &g_array_index (land->borders, MgBorder, land->border[tile]);
  if (border != NULL && border->gate->terrain != NULL && terrain != MG_TERRAIN_SEA &&
      terrain == mg_terrain_for_word (border->gate->terrain))
    ground.terrain = border->gate->terrain;

  if (flags & MG_TILE_LANE)
    {
      ground.walk = MG_WALK_GATED;
      ground.item = travel_item;
    }
  else if (!(flags & MG_TILE_GATE))
    {
      if (mg_terrain_blocks (terrain) || flags != MG_TILE_INNER)
        ground.walk = MG_WALK_BLOCKED;
    }
  else if (border->gate->kind == MG_GATE_GATED)
    {
      ground.walk = MG_WALK_GATED;
      ground.item = border->gate->item;
    }
  else if (border->gate->kind == MG_GATE_ONE_WAY)
    {
      ground.walk = MG_WALK_ONE_WAY;
      ground.heading =
        (border->heading + (border->gate->between[0] == border->sides[0] ? 0 : 2)) % MG_N_HEADINGS;
    }

  if (terrain == MG_TERRAIN_SEA && !(flags & MG_TILE_GATE))
    ground.region = NULL;

  return ground;
}

static guint
hash_ground (gconstpointer data)
{
  const MgGround *ground = data;

  return g_str_hash (ground->terrain) * 31 + g_direct_hash (ground->region) + ground->walk;
}

static gboolean
equal_grounds (gconstpointer one, gconstpointer other)
{
  const MgGround *a = one, *b = other;

  return a->region == b->region && a->walk == b->walk && a->item == b->item &&
         a->heading == b->heading && g_str_equal (a->terrain, b->terrain);
}

void
mg_land_write_tiles (const MgLand *land, guint travel_item)
{
  g_autoptr (GHashTable) indexes = g_hash_table_new_full (hash_ground, equal_grounds, g_free, NULL);
  MgMap *map = land->map;

  g_array_set_size (map->legend, 0);
  map->tiles = g_renew (guint16, map->tiles, land->n_tiles);

  for (guint tile = 0; tile < land->n_tiles; tile++)
    {
      MgGround ground;
      gpointer index;

      if (tile > 0 && land->terrain[tile] == land->terrain[tile - 1] &&
          land->flags[tile] == land->flags[tile - 1] &&
          land->owner[tile] == land->owner[tile - 1] &&
          land->border[tile] == land->border[tile - 1])
        {
          map->tiles[tile] = map->tiles[tile - 1];
          continue;
        }

      ground = ground_at (land, tile, travel_item);
      if (!g_hash_table_lookup_extended (indexes, &ground, NULL, &index))
        {
          index = GUINT_TO_POINTER (map->legend->len);
          g_hash_table_insert (indexes, g_memdup2 (&ground, sizeof ground), index);
          g_array_append_val (map->legend, ground);
        }
      map->tiles[tile] = GPOINTER_TO_UINT (index);
    }
}
