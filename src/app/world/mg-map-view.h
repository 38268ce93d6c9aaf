/* Shows one map of a document's world, with what the player cannot reach yet under fog.
 *
 * While somebody plays, that goes by their play; else by a step of the tour. A click selects a
 * place, a gate or a region, and the places of selected puzzles are ringed. Its "document" is set
 * once.
 *
 * Signals:
 *   updated ()                      the world, the map in view or the step has changed
 *   dragged (int dx, int dy)        the pressed part was moved by that many tiles; only with a
 *                                   handler can parts be dragged
 *   menu (double x, double y)       a menu is wanted there, for the pressed part */

#pragma once

#include "analysis/world/mg-tour.h"
#include "app/canvas/mg-viewport.h"
#include "app/mg-document.h"
#include "render/map/mg-map-art.h"

G_BEGIN_DECLS

#define MG_TYPE_MAP_VIEW (mg_map_view_get_type ())

G_DECLARE_FINAL_TYPE (MgMapView, mg_map_view, MG, MAP_VIEW, MgViewport)

void mg_map_view_set_document (MgMapView *self, MgDocument *document);

/* These three are good until it is next updated, and NULL while there is no map to show. */
const MgWorld *mg_map_view_get_world (MgMapView *self);
const MgMap *mg_map_view_get_map (MgMapView *self);
const MgTour *mg_map_view_get_tour (MgMapView *self);

void mg_map_view_show_map (MgMapView *self, const MgMap *map);

/* How many steps of the tour are solved. At the end, it stays at the end as the tour changes. */
guint mg_map_view_get_step (MgMapView *self);
void mg_map_view_set_step (MgMapView *self, guint step);

/* The part at a path, on any map, or the place of a puzzle. */
MgMapPart mg_map_view_find (MgMapView *self, const char *path);
/* These two take the widget's coordinates. */
MgMapPart mg_map_view_pick (MgMapView *self, double x, double y);
MgPoint mg_map_view_get_tile (MgMapView *self, double x, double y);
MgMapPart mg_map_view_get_pressed (MgMapView *self);

G_END_DECLS
