/* The colours of maps. Each is given by day, and the dark theme shows the same land by night. */

#pragma once

#include "model/world/mg-terrain.h"
#include "render/mg-palette.h"

G_BEGIN_DECLS

#define MG_MAP_INK 0xff3d3226
#define MG_MAP_DEEP_SEA 0xff5b9fbb
#define MG_MAP_SHALLOWS 0xff9bd6d6
#define MG_MAP_PAPER 0xfffaf1d9
#define MG_MAP_STONE 0xffd9d2c2
#define MG_MAP_TIMBER 0xffa97847

typedef struct
{
  MgColor ground, foliage, rock;
} MgBiomeColors;

const MgBiomeColors *mg_biome_colors (MgBiome biome);

/* The colour of the ground under a terrain. */
MgColor mg_terrain_color (MgTerrain terrain, MgBiome biome);

MgColor mg_map_shade (MgColor color, MgTheme theme);
/* Makes the shaded colour the source. */
void mg_map_use_color (cairo_t *cr, MgColor color, MgTheme theme);

G_END_DECLS
