/* Places the rows of a sheet along the flow, and draws its edges. */

#pragma once

#include "layout/layered/mg-ports.h"

G_BEGIN_DECLS

/* Writes every box, and the route and label of every edge but the loops, into the layout.
 * A pin that the rows could not reach stays put, and its routes then miss it. */
void mg_sheet_draw (const MgSheet *self, const MgPorts *ports);

G_END_DECLS
