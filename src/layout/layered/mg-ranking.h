/* Puts each vertex in a layer, so that arcs are short and bands follow each other. */

#pragma once

#include "layout/layered/mg-layers.h"
#include "layout/layered/mg-springs.h"

G_BEGIN_DECLS

/* Makes the layers and puts every vertex and arc in them, in no useful order. */
void mg_layers_rank (MgLayers *self, const MgLayout *layout, const MgAdjacency *adjacency);

/* Springs for ranking start with this many points: the vertices, then the borders of the bands. */
guint mg_layers_count_points (const MgLayers *self, const MgAdjacency *adjacency);

/* Like mg_layers_rank(), from springs that have all but those of the bands. A stretch above 1 puts
 * spare layers in between. Returns the position of the first layer among them. */
int mg_layers_follow_springs (MgLayers *self,
                              const MgAdjacency *adjacency,
                              MgSprings *springs,
                              guint stretch);

G_END_DECLS
