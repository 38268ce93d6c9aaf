/* What the checks of the stages share. */

#pragma once

#include "analysis/mg-report.h"
#include "model/world/stages/mg-network.h"

G_BEGIN_DECLS

typedef struct
{
  MgReport *report;
  const MgNetwork *network;
  guint hub;      /* the first map or, with none, the start */
  gboolean grown; /* nothing is left for the generator to join up */
} MgStageCheck;

/* Pins that name nothing, lie outside their stage, or clash. */
void mg_check_stage_pins (const MgStageCheck *check);

G_END_DECLS
