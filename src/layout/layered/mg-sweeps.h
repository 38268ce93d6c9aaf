/* A first order for the layers, and the count of their crossings. */

#pragma once

#include "layout/layered/mg-layers.h"
#include "model/mg-random.h"

G_BEGIN_DECLS

/* Orders the layers afresh, and returns their crossings. */
guint64 mg_layers_sweep (MgLayers *self, const MgLayout *layout, MgSeed *seed);

guint64 mg_layers_count_crossings (MgLayers *self);

G_END_DECLS
