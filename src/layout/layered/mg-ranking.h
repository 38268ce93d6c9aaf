/* Puts each vertex in a layer, so that arcs are short and bands follow each other. */

#pragma once

#include "layout/layered/mg-layers.h"

G_BEGIN_DECLS

/* Makes the layers and puts every vertex and arc in them, in no useful order. */
void mg_layers_rank (MgLayers *self, const MgLayout *layout, const MgAdjacency *adjacency);

G_END_DECLS
