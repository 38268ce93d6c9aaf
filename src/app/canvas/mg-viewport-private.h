/* What a viewport and its input share. */

#pragma once

#include "app/canvas/mg-viewport.h"

G_BEGIN_DECLS

/* Keeps what is at a point of the widget there. */
void mg_viewport_zoom_at (MgViewport *self, double zoom, double x, double y);
void mg_viewport_add_input (MgViewport *viewport);

G_END_DECLS
