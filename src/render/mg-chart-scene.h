/* The scene of an adventure's chart: cards for puzzles, edges for links, bands for acts.
 *
 * Puzzle p is figure p. A puzzle that has no position yet is hidden, with its links. */

#pragma once

#include "model/mg-adventure.h"
#include "render/mg-scene.h"

G_BEGIN_DECLS

typedef enum
{
  MG_CHART_WHOLE = 0,
  /* Shows each collapsed act as one card, and marks the cards whose position is pinned. */
  MG_CHART_EDITABLE = 1 << 0,
} MgChartFlags;

/* The scene keeps the adventure alive. */
MgScene *mg_chart_scene_new (const MgAdventure *adventure, MgChartFlags flags);

/* The figure that shows what a path names or lies under, or MG_NONE. For a puzzle in a collapsed
 * act that is the act's card. */
guint mg_chart_scene_find (const MgScene *scene, const char *path);
/* The edge of a link. */
guint mg_chart_scene_get_edge (const MgScene *scene, guint link);
/* The act whose band lies at a point, or MG_NONE. */
guint mg_chart_scene_find_act (const MgScene *scene, MgPoint point);
/* The chart closes up over a collapsed act. This takes a point of the scene to the outline. */
MgPoint mg_chart_scene_unfold (const MgScene *scene, MgPoint point);
const MgAdventure *mg_chart_scene_get_adventure (const MgScene *scene);

G_END_DECLS
