/* A small map of a scene view's whole scene, which shows where the view is and takes it elsewhere.
 * It shows itself only while some of the scene is out of view. Its property is "view". */

#pragma once

#include "app/canvas/mg-scene-view.h"

G_BEGIN_DECLS

#define MG_TYPE_MINIMAP (mg_minimap_get_type ())

G_DECLARE_FINAL_TYPE (MgMinimap, mg_minimap, MG, MINIMAP, GtkWidget)

G_END_DECLS
