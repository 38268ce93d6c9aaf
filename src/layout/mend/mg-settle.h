/* Moves nodes to the nearest place where they crowd no other. */

#pragma once

#include "layout/mg-adjacency.h"

G_BEGIN_DECLS

/* Moves the placed nodes that are less than @gap from another. Pinned ones never move, and
 * unplaced ones are left alone. */
void mg_layout_settle (MgLayout *self, int gap);

/* Places the unplaced nodes, each of which comes with the y that it should have, beside their
 * neighbours. One that @keeps_x stays as near as it can to where it was. */
void
mg_layout_settle_newcomers (MgLayout *self, const MgAdjacency *adjacency, const gboolean *keeps_x);

G_END_DECLS
