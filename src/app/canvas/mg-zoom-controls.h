/* The buttons that zoom a viewport, to lay over a corner of it. Its property is "viewport". */

#pragma once

#include "app/canvas/mg-viewport.h"

G_BEGIN_DECLS

#define MG_TYPE_ZOOM_CONTROLS (mg_zoom_controls_get_type ())

G_DECLARE_FINAL_TYPE (MgZoomControls, mg_zoom_controls, MG, ZOOM_CONTROLS, GtkBox)

G_END_DECLS
