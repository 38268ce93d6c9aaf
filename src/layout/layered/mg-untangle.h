/* Looks for the layers and the order with the fewest crossings. */

#pragma once

#include "layout/layered/mg-layers.h"

G_BEGIN_DECLS

/* Takes about as many steps as the budget says, or stops early with what it has when cancelled. */
MgLayers *mg_untangle (const MgLayout *layout,
                       const MgAdjacency *adjacency,
                       gint64 budget,
                       GCancellable *cancellable);

G_END_DECLS
