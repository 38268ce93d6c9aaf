/* A map as it is drawn: its coasts, roads and scenery, worked out once from the tiles.
 *
 * It keeps its world alive, and is used by one thread at a time. Its coordinates are pixels at a
 * zoom of 1, with MG_MAP_TILE of them to a tile. */

#pragma once

#include "model/world/mg-world.h"
#include "render/mg-palette.h"

G_BEGIN_DECLS

#define MG_MAP_TILE 12

typedef struct _MgMapArt MgMapArt;

/* The map must have its tiles. */
MgMapArt *mg_map_art_new (const MgWorld *world, const MgMap *map);
void mg_map_art_free (MgMapArt *self);

const MgMap *mg_map_art_get_map (const MgMapArt *self);
MgBox mg_map_art_get_bounds (const MgMapArt *self);

/* Whether the two would be painted alike. */
gboolean mg_map_art_looks_like (const MgMapArt *self, const MgMapArt *other);

/* Paints what lies within the clip. Names keep a size that can be read at the zoom. */
void mg_map_art_paint (MgMapArt *self, cairo_t *cr, MgTheme theme, double zoom);

/* Draws all of it as a picture for a file, framed and titled, with its top left at the origin. */
void mg_map_art_draw (MgMapArt *self, cairo_t *cr, MgTheme theme, double scale);

/* The place, gate or name of a region at a point. */
MgMapPart mg_map_art_pick (MgMapArt *self, MgPoint point, double zoom);
/* Where it is drawn; without a size if nowhere. */
MgBox mg_map_art_locate (MgMapArt *self, MgMapPart part, double zoom);

/* An image, a pixel to a tile, that veils all regions but those with their bit set. */
cairo_surface_t *mg_map_art_create_fog (const MgMapArt *self, guint64 clear, MgTheme theme);

/* Adds the outline of a region to the path. */
void mg_map_art_outline_region (MgMapArt *self, cairo_t *cr, const MgRegion *region);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgMapArt, mg_map_art_free)

G_END_DECLS
