/* Moves the vertices of an ordered graph to the layers that make its arcs shortest, without adding
 * a crossing. */

#pragma once

#include "layout/layered/mg-layers.h"

G_BEGIN_DECLS

/* Takes time and memory for each crossing, and does not keep the order of held vertices. A
 * stretch above 1 puts spare layers in between. */
void mg_layers_compact (MgLayers *layers, const MgAdjacency *adjacency, guint stretch);

G_END_DECLS
