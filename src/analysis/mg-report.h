/* All that analysis says of an adventure. It never changes, and keeps the adventure alive. */

#pragma once

#include "analysis/mg-exploration.h"
#include "analysis/mg-pacing.h"
#include "analysis/mg-problem.h"

G_BEGIN_DECLS

typedef struct
{
  MgAdventure *adventure;
  MgExploration *exploration;
  MgPacing *pacing;
  GPtrArray *problems; /* of MgProblem, the gravest first */
  guint n_errors, n_warnings;
} MgReport;

MgReport *mg_report_new (const MgAdventure *adventure);
MgReport *mg_report_ref (const MgReport *self);
void mg_report_unref (MgReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgReport, mg_report_unref)

G_END_DECLS
