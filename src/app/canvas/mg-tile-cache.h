/* Keeps what a viewport has shown as tiles, so that a frame costs little whatever is in it.
 *
 * Each frame paints missing tiles for a few milliseconds, and shows older ones, stretched, in the
 * place of the rest. While the zoom is changing, tiles are stretched rather than painted again. */

#pragma once

#include "app/canvas/mg-bitmap.h"
#include "app/canvas/mg-viewport.h"

G_BEGIN_DECLS

/* Paints what is within the clip. User space is the content's, and @zoom is without HiDPI. */
typedef void (*MgTilePaintFunc) (gpointer data, cairo_t *cr, double zoom);
/* Returns a number that changes when the look of an area does, and is 0 if there is nothing. */
typedef guint64 (*MgTileFingerprintFunc) (gpointer data, MgBox area, double zoom);

typedef struct _MgTileCache MgTileCache;

/* The viewport, which must outlive it, is redrawn until all is sharp. */
MgTileCache *mg_tile_cache_new (MgViewport *viewport,
                                MgTilePaintFunc paint,
                                MgTileFingerprintFunc fingerprint,
                                gpointer data);
void mg_tile_cache_free (MgTileCache *self);

/* After the content has changed: tiles whose fingerprints differ will be painted again. */
void mg_tile_cache_doubt (MgTileCache *self);
void mg_tile_cache_clear (MgTileCache *self);

void mg_tile_cache_snapshot (MgTileCache *self, GtkSnapshot *snapshot);

G_END_DECLS
