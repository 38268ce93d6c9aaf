/* What the files of the map view share. */

#pragma once

#include "analysis/world/mg-reach.h"
#include "app/canvas/mg-tile-cache.h"
#include "app/world/mg-map-view.h"

G_BEGIN_DECLS

struct _MgMapView
{
  MgViewport parent_instance;

  MgDocument *document;
  MgWorld *world;
  MgReach *reach;
  MgTour *tour;
  guint step; /* MG_NONE for the end */

  MgMapArt *art;
  MgTileCache *tiles;
  guint64 look; /* rises whenever the map must be painted again */
  GdkTexture *fog;
  guint64 clear; /* the regions that the fog leaves out */
  GPtrArray *proxies;

  char *pressed; /* a path */
  gboolean dragging;
  MgCurvePoint drag; /* how far, in the widget's pixels */
};

/* Where the next step of the tour is, or NULL. */
const MgPlace *mg_map_view_get_next_place (MgMapView *self);
/* In the widget; without a size if it is not on the map in view. */
GdkRectangle mg_map_view_locate (MgMapView *self, MgMapPart part);

void mg_map_view_init_input (MgMapView *self);
void mg_map_view_update_proxies (MgMapView *self);
void mg_map_view_allocate_proxies (MgMapView *self);
void mg_map_view_snapshot_marks (MgMapView *self, GtkSnapshot *snapshot);

G_END_DECLS
