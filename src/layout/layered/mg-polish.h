/* Chooses, among the orders of a small graph that cross equally little, one that draws well. */

#pragma once

#include "layout/layered/mg-layers.h"

G_BEGIN_DECLS

/* The layout is one part of a graph with @n_all_edges, and gets its share of the effort. */
void mg_layers_polish (MgLayers *self,
                       MgLayout *layout,
                       MgAdjacency *adjacency,
                       guint n_all_edges,
                       GCancellable *cancellable);

G_END_DECLS
