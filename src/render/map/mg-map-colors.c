#include "config.h"

#include "render/map/mg-map-colors.h"

static const MgBiomeColors biome_colors[MG_N_BIOMES] = {
  [MG_BIOME_MEADOW] = { 0xffb9d07e, 0xff6ba24f, 0xffb5aa98 },
  [MG_BIOME_COAST] = { 0xffc3dc8c, 0xff58a85e, 0xffc6b99f },
  [MG_BIOME_FOREST] = { 0xff96bf6c, 0xff488f48, 0xffa9a896 },
  [MG_BIOME_DESERT] = { 0xffefd496, 0xff6fa35a, 0xffd99a66 },
  [MG_BIOME_MOUNTAIN] = { 0xffbfc2a0, 0xff427f62, 0xffaeaaa8 },
  [MG_BIOME_SWAMP] = { 0xff93a873, 0xff637f4a, 0xff9a9a8a },
  [MG_BIOME_CITY] = { 0xffcdd488, 0xff79a850, 0xffbab0a0 },
  [MG_BIOME_TUNDRA] = { 0xffedf2f2, 0xff5c8f88, 0xffb4bfcc },
  [MG_BIOME_WASTE] = { 0xffa3938a, 0xff75664f, 0xff80706e },
};

const MgBiomeColors *
mg_biome_colors (MgBiome biome)
{
  g_return_val_if_fail (biome < MG_N_BIOMES, biome_colors);

  return &biome_colors[biome];
}

MgColor
mg_terrain_color (MgTerrain terrain, MgBiome biome)
{
  const MgBiomeColors *colors = mg_biome_colors (biome);

  switch (terrain)
    {
    case MG_TERRAIN_SEA:
      return MG_MAP_DEEP_SEA;
    case MG_TERRAIN_LAKE:
    case MG_TERRAIN_RIVER:
      return MG_MAP_SHALLOWS;
    case MG_TERRAIN_SAND:
      return biome == MG_BIOME_DESERT ? colors->ground : 0xfff6e7b4;
    case MG_TERRAIN_DUNES:
      return 0xffebc682;
    case MG_TERRAIN_SNOW:
      return biome_colors[MG_BIOME_TUNDRA].ground;
    case MG_TERRAIN_WOODS:
      return mg_color_mix (colors->ground, colors->foliage, 0.45);
    case MG_TERRAIN_THICKET:
      return mg_color_mix (colors->ground, 0xff2f6140, 0.75);
    case MG_TERRAIN_MOUNTAIN:
    case MG_TERRAIN_BOULDERS:
      return mg_color_mix (colors->ground, colors->rock, 0.8);
    case MG_TERRAIN_HOUSES:
      return 0xffe3d6b4;
    case MG_TERRAIN_BOG:
      return 0xff66806a;
    case MG_TERRAIN_CHASM:
      return 0xff4b382f;
    case MG_TERRAIN_LAVA:
      return 0xfff07a2c;
    default:
      return colors->ground;
    }
}

MgColor
mg_map_shade (MgColor color, MgTheme theme)
{
  guint red = (color >> 16) & 0xff, green = (color >> 8) & 0xff, blue = color & 0xff;
  /* Water goes darker than land, so that the coast still stands out. In thousandths. */
  guint light = 560 - 3 * (blue > red ? MIN (blue - red, 100) : 0);

  if (!(theme & MG_THEME_DARK))
    return color;

  red = red * light * 85 / 100000;
  green = 3 + green * light * 95 / 100000;
  blue = 14 + blue * light / 1000;

  return (color & 0xff000000) | red << 16 | green << 8 | blue;
}

void
mg_map_use_color (cairo_t *cr, MgColor color, MgTheme theme)
{
  mg_color_use (mg_map_shade (color, theme), cr);
}
