/* What the files that draw a map share. Positions here are in tiles. */

#pragma once

#include "render/map/mg-map-art.h"
#include "render/map/mg-sprites.h"

G_BEGIN_DECLS

typedef enum
{
  MG_TRACE_LAND,
  MG_TRACE_LAKES,
  MG_TRACE_BOGS,
  MG_TRACE_CHASMS,
  MG_TRACE_LAVA,
  MG_TRACE_RIVERS,
  MG_TRACE_WALLS,
  MG_TRACE_CLIFFS,
  MG_TRACE_ROADS,
  MG_TRACE_BRIDGES,
  MG_TRACE_LANES,
  MG_N_MAP_LAYERS,
} MgMapLayer;

typedef struct _MgMapLabels MgMapLabels;

struct _MgMapArt
{
  MgWorld *world;
  const MgMap *map;
  int width, height;
  guint32 seed;
  guint8 *terrain; /* MgTerrain, for each tile */
  guint8 *biome;   /* MgBiome */
  guint8 *region;  /* the index + 1 of its own or, near the coast, of the nearest; else 0 */
  GPtrArray *layers[MG_N_MAP_LAYERS]; /* traces */
  GPtrArray *outlines[MG_MAX_MAP_REGIONS];
  GArray *sprites;            /* MgSprite, from north to south */
  cairo_surface_t *washes[2]; /* the colour of the ground, by day and by night */
  MgMapLabels *labels;        /* for the last zoom */
};

static inline gboolean
mg_map_art_has_tile (const MgMapArt *self, int x, int y)
{
  return x >= 0 && y >= 0 && x < self->width && y < self->height;
}

static inline MgTerrain
mg_map_art_terrain (const MgMapArt *self, int x, int y)
{
  return mg_map_art_has_tile (self, x, y) ? self->terrain[y * self->width + x] : MG_TERRAIN_SEA;
}

/* How many tiles of a terrain lie in the square round a tile. */
guint mg_map_art_count_near (const MgMapArt *self, int x, int y, int radius, MgTerrain terrain);

void mg_map_art_trace_layers (MgMapArt *self);
void mg_map_art_place_scenery (MgMapArt *self);
void mg_map_art_paint_land (MgMapArt *self, cairo_t *cr, MgTheme theme, MgExtent view);

/* The sprite that stands for a terrain, with MG_N_SPRITES as its kind if none does. The roll, from
 * 0 to 1, chooses among those that suit. */
MgSprite mg_sprite_for_terrain (MgTerrain terrain, MgBiome biome, float roll);

/* An arrow at the origin, in the current source. It leaves user space turned. */
void mg_draw_heading (MgHeading heading, cairo_t *cr, double size);

/* These take the coordinates of the header's functions. */
void mg_map_labels_free (MgMapLabels *labels);
void mg_map_art_paint_labels (MgMapArt *self, cairo_t *cr, MgTheme theme, double zoom);
void mg_map_art_paint_title (MgMapArt *self, cairo_t *cr, MgTheme theme);

G_END_DECLS
