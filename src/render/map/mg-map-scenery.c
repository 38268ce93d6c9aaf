/* Scatters trees, peaks and houses over the tiles, sets up the landmarks, and fills the sea. */

#include "config.h"

#include "render/map/mg-map-art-private.h"

#include "model/world/mg-noise.h"

#include <math.h>

#define TURRET_SPACING 11 /* spots of a wall */
#define COMPASS_ROOM 6

static const MgColor roofs[] = { 0xffcf5f43, 0xffc9744a, 0xffb9503f, 0xff6b83a3, 0xffd68a50 };
static const MgColor crops[] = { 0xffe9d276, 0xffb1c765, 0xffdcc06a, 0xffc9d57c, 0xffc7a86c };

static MgColor
pick (const MgColor *colors, guint n_colors, float roll)
{
  return colors[(guint) (roll * (float) n_colors)];
}

static MgSpriteKind
tree_for (MgBiome biome, float roll)
{
  switch (biome)
    {
    case MG_BIOME_COAST:
      return roll < 0.45f ? MG_SPRITE_PALM : MG_SPRITE_TREE;
    case MG_BIOME_DESERT:
      return MG_SPRITE_PALM;
    case MG_BIOME_MOUNTAIN:
    case MG_BIOME_TUNDRA:
      return MG_SPRITE_PINE;
    case MG_BIOME_SWAMP:
      return roll < 0.25f ? MG_SPRITE_SNAG : MG_SPRITE_WILLOW;
    case MG_BIOME_WASTE:
      return MG_SPRITE_SNAG;
    default:
      return roll < 0.2f ? MG_SPRITE_PINE : MG_SPRITE_TREE;
    }
}

MgSprite
mg_sprite_for_terrain (MgTerrain terrain, MgBiome biome, float roll)
{
  const MgBiomeColors *colors = mg_biome_colors (biome);
  gboolean dry = biome == MG_BIOME_DESERT;

  switch (terrain)
    {
    case MG_TERRAIN_WOODS:
      return (
        MgSprite){ tree_for (biome, roll), .size = 1,
                   mg_color_mix (colors->foliage, 0xffc5cf55, roll > 0.96f ? 0.7 : 0.3 * roll) };
    case MG_TERRAIN_THICKET:
      return (MgSprite){ roll < 0.6f ? MG_SPRITE_PINE : MG_SPRITE_TREE, .size = 1.15f,
                         mg_color_mix (colors->foliage, 0xff1d5540, 0.45 + 0.2 * roll) };
    case MG_TERRAIN_MOUNTAIN:
      return (MgSprite){ dry && roll < 0.7f ? MG_SPRITE_MESA
                         : roll < 0.5f      ? MG_SPRITE_CRAG
                                            : MG_SPRITE_PEAK,
                         .size = 1, colors->rock };
    case MG_TERRAIN_HILLS:
      return (MgSprite){ MG_SPRITE_HILL, .size = 1.1f, colors->ground };
    case MG_TERRAIN_DUNES:
      return (MgSprite){ MG_SPRITE_DUNE, .size = 1.15f, colors->ground };
    case MG_TERRAIN_BOULDERS:
      return (MgSprite){ MG_SPRITE_BOULDER, .size = 1.2f, colors->rock };
    case MG_TERRAIN_BOG:
      return (MgSprite){ roll < 0.4f ? MG_SPRITE_SNAG : MG_SPRITE_REEDS, .size = 1,
                         colors->foliage };
    case MG_TERRAIN_MARSH:
      return (MgSprite){ MG_SPRITE_REEDS, .size = 0.9f, colors->foliage };
    case MG_TERRAIN_FIELD:
      return (MgSprite){ MG_SPRITE_FIELD, .size = 1.05f, pick (crops, G_N_ELEMENTS (crops), roll) };
    case MG_TERRAIN_HOUSES:
      return (MgSprite){ MG_SPRITE_HOUSE, .size = 1, pick (roofs, G_N_ELEMENTS (roofs), roll) };
    case MG_TERRAIN_SAND:
      return (MgSprite){ !dry ? MG_N_SPRITES : MG_SPRITE_CACTUS, .size = 0.9f, colors->foliage };
    case MG_TERRAIN_ROCK:
    case MG_TERRAIN_ASH:
      return (MgSprite){ MG_SPRITE_BOULDER, .size = 0.5f, colors->rock };
    case MG_TERRAIN_GRASS:
      return (MgSprite){ roll < 0.2f ? tree_for (biome, 5 * roll) : MG_SPRITE_TUFT, .size = 0.9f,
                         roll < 0.2f ? colors->foliage : colors->ground };
    case MG_TERRAIN_SEA:
      return (MgSprite){ MG_SPRITE_WAVE, .size = 1 };
    default:
      return (MgSprite){ MG_N_SPRITES };
    }
}

/* How far apart the sprites of a terrain stand, in tiles. */
static float
spacing_of (MgTerrain terrain)
{
  static const float spacings[MG_N_TERRAINS] = {
    [MG_TERRAIN_WOODS] = 1.35f, [MG_TERRAIN_THICKET] = 1.15f, [MG_TERRAIN_MOUNTAIN] = 2.2f,
    [MG_TERRAIN_HILLS] = 2.9f,  [MG_TERRAIN_DUNES] = 3.2f,    [MG_TERRAIN_BOULDERS] = 1.2f,
    [MG_TERRAIN_BOG] = 1.8f,    [MG_TERRAIN_MARSH] = 3,       [MG_TERRAIN_FIELD] = 1.95f,
    [MG_TERRAIN_HOUSES] = 1.5f, [MG_TERRAIN_SAND] = 4.5f,     [MG_TERRAIN_ROCK] = 4,
    [MG_TERRAIN_ASH] = 3.5f,    [MG_TERRAIN_GRASS] = 3.2f,    [MG_TERRAIN_SEA] = 9,
  };

  return spacings[terrain];
}

/* Whether a sprite would hide a road or a landmark, or stand in the water. */
static gboolean
is_in_the_way (const MgMapArt *self, int x, int y, MgTerrain terrain)
{
  gboolean wide =
    terrain == MG_TERRAIN_MOUNTAIN || terrain == MG_TERRAIN_HILLS || terrain == MG_TERRAIN_DUNES;

  if (terrain == MG_TERRAIN_SEA)
    return mg_map_art_count_near (self, x, y, 4, terrain) < 81;
  if (mg_map_art_count_near (self, x, y - 1, 2, MG_TERRAIN_PLACE) > 0)
    return TRUE;

  for (int row = y - 1; row <= y; row++)
    for (int column = x - wide; column <= x + wide; column++)
      {
        MgTerrain near = mg_map_art_terrain (self, column, row);

        if (near >= MG_TERRAIN_ROAD || (wide && row == y && mg_terrain_is_water (near)))
          return TRUE;
      }

  return FALSE;
}

/* Peaks rise towards the middle of a range, and the highest have snow. */
static void
raise_peak (const MgMapArt *self, MgSprite *sprite, int x, int y, MgBiome biome)
{
  float depth = (float) mg_map_art_count_near (self, x, y, 3, MG_TERRAIN_MOUNTAIN) / 49;

  sprite->size *= 0.55f + 0.95f * depth;
  if (biome == MG_BIOME_TUNDRA || (sprite->size > (biome == MG_BIOME_MOUNTAIN ? 1.15f : 1.4f) &&
                                   biome != MG_BIOME_DESERT && biome != MG_BIOME_WASTE))
    sprite->kind = MG_SPRITE_SNOW_PEAK;
}

/* A staggered grid, shaken a little, so that a sprite depends on nothing but the tiles near it. */
static void
scatter (MgMapArt *self, MgTerrain terrain)
{
  float spacing = spacing_of (terrain), rise = 0.82f * spacing;
  float shake = terrain == MG_TERRAIN_FIELD ? 0.1f : terrain == MG_TERRAIN_HOUSES ? 0.35f : 0.7f;
  guint32 seed = self->seed + 4 * terrain;

  for (int row = 0; spacing > 0 && (float) row * rise < (float) self->height; row++)
    for (int column = 0; (float) column * spacing < (float) self->width; column++)
      {
        MgSpot foot = {
          spacing * ((float) column + 0.5f * (float) (row % 2) +
                     shake * mg_noise_white (seed, column, row)),
          rise * ((float) row + shake * mg_noise_white (seed + 1, column, row)),
        };
        int x = (int) foot.x, y = (int) foot.y;
        MgSprite sprite;
        MgBiome biome;

        if (!mg_map_art_has_tile (self, x, y) || mg_map_art_terrain (self, x, y) != terrain ||
            is_in_the_way (self, x, y, terrain))
          continue;

        biome = self->biome[y * self->width + x];
        sprite = mg_sprite_for_terrain (terrain, biome, mg_noise_white (seed + 2, column, row));
        sprite.foot = foot;
        if (terrain != MG_TERRAIN_FIELD)
          sprite.size *= 0.85f + 0.3f * mg_noise_white (seed + 3, column, row);
        if (terrain == MG_TERRAIN_MOUNTAIN)
          raise_peak (self, &sprite, x, y, biome);
        if (sprite.kind != MG_N_SPRITES)
          g_array_append_val (self->sprites, sprite);
      }
}

static void
stand (MgMapArt *self, MgSpriteKind kind, MgPoint at, float size, MgColor tint)
{
  MgSprite sprite = { kind, { (float) at.x + 0.5f, (float) at.y + 0.9f }, size, tint };

  g_array_append_val (self->sprites, sprite);
}

static void
set_up_landmark (MgMapArt *self, const MgPlace *place)
{
  MgSpriteKind kind = (MgSpriteKind) mg_landmark_for_kind (place->kind);
  MgBiome biome = mg_biome_for_setting (place->region != NULL ? place->region->setting : NULL);
  gboolean town = kind == (MgSpriteKind) MG_LANDMARK_TOWN;
  MgColor roof = biome == MG_BIOME_MOUNTAIN || biome == MG_BIOME_TUNDRA ? roofs[3]
                 : biome == MG_BIOME_SWAMP                              ? 0xffb99a55
                                                                        : roofs[0];

  if (biome == MG_BIOME_DESERT && town)
    kind = MG_SPRITE_DOMES;
  else if (biome == MG_BIOME_DESERT && kind == (MgSpriteKind) MG_LANDMARK_TEMPLE)
    kind = MG_SPRITE_PYRAMID;

  if (mg_point_is_somewhere (place->at))
    stand (self, kind, place->at, town ? 1.25f : 1.1f, roof);
}

static void
man_the_walls (MgMapArt *self)
{
  const GPtrArray *walls = self->layers[MG_TRACE_WALLS];

  for (guint i = 0; i < walls->len; i++)
    {
      const MgTraceLine *wall = walls->pdata[i];
      guint n_spans = MAX (1, wall->n_spots / TURRET_SPACING);

      for (guint j = 0; j <= n_spans; j++)
        {
          MgSprite turret = { MG_SPRITE_TURRET, wall->spots[j * (wall->n_spots - 1) / n_spans], 1 };

          g_array_append_val (self->sprites, turret);
        }
    }

  for (guint i = 0; i < self->map->gates->len; i++)
    {
      const MgGate *gate = self->map->gates->pdata[i];

      if (gate->kind != MG_GATE_SEALED && mg_point_is_somewhere (gate->at) &&
          mg_terrain_for_word (gate->terrain) == MG_TERRAIN_WALL)
        stand (self, MG_SPRITE_GATEHOUSE, gate->at, 1, 0);
    }
}

static gboolean
is_open_sea (const MgMapArt *self, MgPoint at, int room)
{
  for (int y = at.y - room; y <= at.y + room; y++)
    for (int x = at.x - room; x <= at.x + room; x++)
      if (!mg_map_art_has_tile (self, x, y) || mg_map_art_terrain (self, x, y) != MG_TERRAIN_SEA ||
          mg_map_ground (self->map, (MgPoint){ x, y })->walk != MG_WALK_BLOCKED)
        return FALSE;

  return TRUE;
}

static void
launch_ships (MgMapArt *self)
{
  static const MgSpriteKind fleet[] = { MG_SPRITE_SHIP, MG_SPRITE_SERPENT, MG_SPRITE_SHIP,
                                        MG_SPRITE_BOAT };
  MgPoint taken[G_N_ELEMENTS (fleet) + 2] = { { 12, 6 } }; /* the first is kept for the title */
  guint n_taken = 1, n_launched = 0;

  for (guint corner = 0; corner < 3 && n_taken == 1; corner++)
    {
      int inset = COMPASS_ROOM + 5;
      MgPoint at = { corner == 1 ? inset : self->width - inset,
                     corner == 2 ? inset : self->height - inset };

      if (is_open_sea (self, at, COMPASS_ROOM))
        stand (self, MG_SPRITE_COMPASS, taken[n_taken++] = at, 1.8f, 0);
    }

  for (int i = 0; i < 200 && n_launched < G_N_ELEMENTS (fleet); i++)
    {
      MgPoint at = { (int) (mg_noise_white (self->seed, i, -1) * (float) self->width),
                     (int) (mg_noise_white (self->seed, i, -2) * (float) self->height) };
      gboolean clear = is_open_sea (self, at, 6);

      for (guint j = 0; j < n_taken; j++)
        clear &= !mg_point_is_within (at, taken[j], 26);
      if (clear)
        stand (self, fleet[n_launched++], taken[n_taken++] = at, i % 2 ? 1.2f : -1.2f, 0);
    }
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  const MgSprite *one = a, *other = b;
  gboolean flat = one->kind == MG_SPRITE_FIELD || one->kind == MG_SPRITE_WAVE;

  if (flat != (other->kind == MG_SPRITE_FIELD || other->kind == MG_SPRITE_WAVE))
    return flat ? -1 : 1;

  return (one->foot.y > other->foot.y) - (one->foot.y < other->foot.y);
}

void
mg_map_art_place_scenery (MgMapArt *self)
{
  self->sprites = g_array_new (FALSE, FALSE, sizeof (MgSprite));

  for (MgTerrain terrain = 0; terrain < MG_N_TERRAINS; terrain++)
    scatter (self, terrain);
  man_the_walls (self);
  launch_ships (self);
  g_array_sort (self->sprites, compare_depths);

  /* Nothing stands in front of a landmark. */
  for (guint i = 0; i < self->map->places->len; i++)
    set_up_landmark (self, self->map->places->pdata[i]);
}
