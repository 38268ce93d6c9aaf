/* Removes crossings by moving a few vertices at a time, within the layers that there are. */

#pragma once

#include "layout/layered/mg-layers.h"
#include "model/mg-random.h"

G_BEGIN_DECLS

typedef enum
{
  MG_ANNEAL_ROUGH, /* there is much to gain from small moves, so those come first */
  MG_ANNEAL_WARM,
  MG_ANNEAL_COLD, /* keeps no move that makes things worse */
} MgAnnealStart;

/* Takes about as many steps as the budget says, and fewer once nothing crosses. */
void mg_layers_anneal (MgLayers *layers,
                       MgSeed *seed,
                       gint64 budget,
                       MgAnnealStart start,
                       GCancellable *cancellable);

/* Makes a few moves anywhere that add no crossing. */
void mg_layers_shake (MgLayers *layers, MgSeed *seed, guint n_moves);

G_END_DECLS
