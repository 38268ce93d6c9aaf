/* A weighted choice among offers that are made one by one, without keeping them.
 *
 * Only the offers with the least penalty take part. An offer with no weight wins only if none
 * has any. */

#pragma once

#include "model/mg-basics.h"
#include "model/mg-random.h"

G_BEGIN_DECLS

typedef struct
{
  MgSeed *seed;
  guint winner; /* MG_NONE until there is an offer */
  guint penalty;
  double total;
} MgLottery;

static inline MgLottery
mg_lottery_new (MgSeed *seed)
{
  return (MgLottery){ seed, MG_NONE, G_MAXUINT, 0 };
}

/* Chao, "A general purpose unequal probability sampling plan", for a sample of one. */
static inline void
mg_lottery_offer (MgLottery *self, guint offer, guint penalty, double weight)
{
  if (penalty > self->penalty)
    return;

  if (penalty < self->penalty)
    *self = (MgLottery){ self->seed, offer, penalty, 0 };

  self->total += weight;
  if (mg_seed_fraction (self->seed) * self->total < weight)
    self->winner = offer;
}

G_END_DECLS
