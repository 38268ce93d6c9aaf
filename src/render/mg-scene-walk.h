/* Steps from figure to figure, for the keyboard. Each returns MG_NONE if there is nowhere to go. */

#pragma once

#include "render/mg-scene.h"

G_BEGIN_DECLS

/* The card nearest to a point. */
guint mg_scene_find_nearest (const MgScene *self, MgPoint point);
/* The first card along the flow, or the last. */
guint mg_scene_find_extreme (const MgScene *self, gboolean last);

/* A heading is a step of 1 along one axis. */

/* The card that lies most plainly that way from a figure. */
guint mg_scene_step (const MgScene *self, guint from, MgPoint heading);

/* Along the flow, or against it, from a card to its first edge and from an edge to its card.
 * Across the flow, from an edge to the next one at its start or, if @at_end, at its end. */
guint mg_scene_follow (const MgScene *self, guint from, MgPoint heading, gboolean at_end);

/* A small box that stands for a figure: for an edge its chip or its middle, for a band its title.
 */
MgBox mg_scene_locate (const MgScene *self, guint index);

G_END_DECLS
