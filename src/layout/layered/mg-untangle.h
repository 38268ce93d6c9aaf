/* Looks for the layers and the order with the fewest crossings. */

#pragma once

#include "layout/layered/mg-layers.h"

G_BEGIN_DECLS

/* The layout is one part of a graph with @n_all_edges, and gets its share of the effort. When
 * cancelled, it stops early with what it has. */
MgLayers *mg_untangle (const MgLayout *layout,
                       const MgAdjacency *adjacency,
                       guint n_all_edges,
                       GCancellable *cancellable);

G_END_DECLS
