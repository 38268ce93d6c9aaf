/* The small drawings that stand on a map: trees, peaks, towns, ships. They are outlines, so they
 * are sharp at any size. */

#pragma once

#include "render/map/mg-map-colors.h"
#include "render/map/mg-trace.h"

G_BEGIN_DECLS

/* The first are the landmarks, under their own numbers. */
typedef enum
{
  MG_SPRITE_TREE = MG_N_LANDMARKS,
  MG_SPRITE_PINE,
  MG_SPRITE_PALM,
  MG_SPRITE_WILLOW,
  MG_SPRITE_SNAG,
  MG_SPRITE_CACTUS,
  MG_SPRITE_PEAK,
  MG_SPRITE_CRAG,
  MG_SPRITE_SNOW_PEAK,
  MG_SPRITE_MESA,
  MG_SPRITE_HILL,
  MG_SPRITE_DUNE,
  MG_SPRITE_BOULDER,
  MG_SPRITE_REEDS,
  MG_SPRITE_TUFT,
  MG_SPRITE_FIELD,
  MG_SPRITE_HOUSE,
  MG_SPRITE_TURRET,
  MG_SPRITE_GATEHOUSE,
  MG_SPRITE_PYRAMID,
  MG_SPRITE_DOMES,
  MG_SPRITE_WAVE,
  MG_SPRITE_BOAT,
  MG_SPRITE_SHIP,
  MG_SPRITE_SERPENT,
  MG_SPRITE_COMPASS,
  MG_N_SPRITES,
} MgSpriteKind;

typedef struct
{
  MgSpriteKind kind;
  MgSpot foot;
  float size; /* 1 is usual; below 0 it is mirrored */
  MgColor tint;
} MgSprite;

/* All that it may cover, in tiles. */
MgExtent mg_sprite_get_extent (const MgSprite *sprite);

/* User space is in tiles. */
void mg_sprite_draw (const MgSprite *sprite, cairo_t *cr, MgTheme theme);

G_END_DECLS
