/* Moves and measures a layout as a whole: boxes, routes and labels. */

#pragma once

#include "layout/mg-layout.h"

G_BEGIN_DECLS

MgBox mg_layout_get_bounds (const MgLayout *self);
void mg_layout_shift (MgLayout *self, int dx, int dy);
void mg_layout_transpose (MgLayout *self);
void mg_layout_take_route (MgLayout *self, guint index, const MgLayoutEdge *drawn);
void mg_layout_edge_clear (MgLayoutEdge *edge);

G_END_DECLS
