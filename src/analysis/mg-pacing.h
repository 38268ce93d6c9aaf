/* How an adventure is paced along its walkthrough. It owns its arrays. */

#pragma once

#include "model/mg-adventure.h"

G_BEGIN_DECLS

typedef struct
{
  guint puzzle;    /* solved at this step */
  guint open;      /* how many could be solved just before it */
  guint64 carried; /* the things in the inventory just after it */
  guint foreseen;  /* for how many steps it was met before it could be solved */
  gboolean bottleneck;
} MgStep;

typedef struct
{
  MgStep *steps;
  guint n_steps;
  GArray *critical_path; /* the longest chain of puzzles (guint), from its start */
  double width;          /* the puzzles, divided by the number in that chain */
  double mean_open, mean_foreseen;
  guint most_open, n_bottlenecks;
  guint64 most_carried;
} MgPacing;

MgPacing *mg_pacing_new (const MgAdventure *adventure, const GArray *walkthrough);
void mg_pacing_free (MgPacing *self);

/* For each puzzle, whether all else on the way to the goal comes either before it or after. */
guint8 *mg_adventure_find_bottlenecks (const MgAdventure *adventure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgPacing, mg_pacing_free)

G_END_DECLS
