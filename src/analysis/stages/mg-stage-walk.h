/* Follows the teleports of a network, forwards from its start and backwards from its goal. */

#pragma once

#include "model/world/stages/mg-network.h"

G_BEGIN_DECLS

/* It owns its arrays, which have a byte for each stage. */
typedef struct
{
  guint8 *reached;  /* the player gets there, solving what is on the way */
  guint8 *leads_on; /* teleports that the player can take lead from there to the goal */
} MgStageWalk;

/* A puzzle that is not solvable (a byte each) is the chart's fault, and so holds nobody back; nor
 * does one that is in no stage. The hub stands in for a goal that is MG_NONE or is not reached. */
MgStageWalk *
mg_stage_walk_new (const MgNetwork *network, const guint8 *solvable, guint goal, guint hub);
void mg_stage_walk_free (MgStageWalk *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgStageWalk, mg_stage_walk_free)

G_END_DECLS
