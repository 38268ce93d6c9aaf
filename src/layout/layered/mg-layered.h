/* The layered drawing of a whole graph, flowing down. */

#pragma once

#include "layout/mg-layout.h"

G_BEGIN_DECLS

/* Writes every box, and the route and label of every edge but the loops, for which it leaves room.
 * Pins stay, and placed nodes keep their order; with neither, the drawing starts at the origin.
 * Pins that stand where no layers can go may be left crowded and with stale routes. When cancelled,
 * it hurries to finish. */
void mg_layout_draw_layered (MgLayout *self, GCancellable *cancellable);

G_END_DECLS
