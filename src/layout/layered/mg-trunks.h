/* Lets the long edges of a huge bundle share one lane.
 *
 * A give that feeds hundreds of puzzles all down an act would take hundreds of lanes in every row.
 * It becomes a chain of junctions, which are nodes of no height, and its edges branch off those.
 */

#pragma once

#include "layout/mg-layout.h"

G_BEGIN_DECLS

/* A copy of the layout without its routes, and with the junctions after its nodes and the edges
 * that lead to them after its edges. */
MgLayout *mg_layout_add_trunks (const MgLayout *self);

/* Takes the boxes, routes and labels from such a copy, once that is drawn. A route between two pins
 * stays. */
void mg_layout_follow_trunks (MgLayout *self, MgLayout *drawn);

/* About how many rows each edge would pass. Free it with g_free(). */
guint *mg_layout_estimate_lanes (const MgLayout *layout);

G_END_DECLS
