#include "config.h"

#include "render/map/mg-tileset.h"

#include "render/map/mg-map-art-private.h"

static MgColor
color_of (MgTerrain terrain, MgBiome biome)
{
  switch (terrain)
    {
    case MG_TERRAIN_ROAD:
    case MG_TERRAIN_PLACE:
      return 0xffeedcaa;
    case MG_TERRAIN_BRIDGE:
    case MG_TERRAIN_DOCK:
      return MG_MAP_TIMBER;
    case MG_TERRAIN_WALL:
      return 0xffa9a090;
    case MG_TERRAIN_CLIFF:
      return 0xffa68a63;
    default:
      return mg_terrain_color (terrain, biome);
    }
}

/* A sprite scaled to fit its tile. Plain ground has none, as it would repeat too plainly. */
static MgSprite
sprite_of (MgTerrain terrain, MgBiome biome)
{
  static const float sizes[MG_N_TERRAINS] = {
    [MG_TERRAIN_WOODS] = 0.42f, [MG_TERRAIN_THICKET] = 0.46f, [MG_TERRAIN_MOUNTAIN] = 0.26f,
    [MG_TERRAIN_HILLS] = 0.33f, [MG_TERRAIN_DUNES] = 0.25f,   [MG_TERRAIN_BOULDERS] = 0.55f,
    [MG_TERRAIN_BOG] = 0.6f,    [MG_TERRAIN_MARSH] = 0.35f,   [MG_TERRAIN_FIELD] = 0.9f,
    [MG_TERRAIN_HOUSES] = 0.6f,
  };
  MgSprite sprite = mg_sprite_for_terrain (terrain, biome, 0.55f);

  sprite.size = sizes[terrain];
  if (terrain == MG_TERRAIN_PLACE)
    sprite = (MgSprite){ (MgSpriteKind) MG_LANDMARK_VILLAGE, .size = 0.25f, MG_MAP_TIMBER };
  else if (terrain == MG_TERRAIN_WALL)
    sprite = (MgSprite){ MG_SPRITE_TURRET, .size = 0.42f };
  sprite.foot = (MgSpot){ 0.5f, terrain == MG_TERRAIN_FIELD ? 0.5f : 0.88f };

  return sprite;
}

void
mg_tileset_draw_tile (const MgGround *ground, cairo_t *cr)
{
  MgTerrain terrain = mg_terrain_for_word (ground->terrain);
  MgBiome biome = mg_biome_for_setting (ground->region != NULL ? ground->region->setting : NULL);
  MgSprite sprite = sprite_of (terrain, biome);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_clip (cr);
  mg_color_use (color_of (terrain, biome), cr);
  cairo_paint (cr);
  if (sprite.size > 0)
    mg_sprite_draw (&sprite, cr, MG_THEME_LIGHT);

  cairo_translate (cr, 0.5, 0.5);
  mg_color_use (MG_MAP_PAPER, cr);
  if (ground->walk == MG_WALK_GATED)
    mg_icon_draw (MG_ICON_LOCK, cr, 0, 0, 0.6);
  else if (ground->walk == MG_WALK_ONE_WAY)
    mg_draw_heading (ground->heading, cr, 0.7);
  cairo_restore (cr);
}
