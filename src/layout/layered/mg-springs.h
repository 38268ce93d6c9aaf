/* Places points on a line so that the weighted sum of their distances is least.
 *
 * This gives both the layers and the positions within them. Each spring is settled as it is
 * added, which is quick when springs come in the order of the drawing.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _MgSprings MgSprings;

MgSprings *mg_springs_new (guint n_points);
void mg_springs_free (MgSprings *self);

/* Wants b to lie at a + rest. */
void mg_springs_pull (MgSprings *self, guint a, guint b, int rest, int weight);

/* Wants b to lie at a + least or beyond. */
void mg_springs_push (MgSprings *self, guint a, guint b, int least, int weight);

/* Holds b at a + least or beyond, and pulls it back with a weight that may be 0. These must form
 * no cycle. */
void mg_springs_separate (MgSprings *self, guint a, guint b, int least, int weight);

void mg_springs_finish (MgSprings *self);
void mg_springs_centre (MgSprings *self, guint point);
gint64 mg_springs_get_cost (const MgSprings *self);
int mg_springs_get (const MgSprings *self, guint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgSprings, mg_springs_free)

G_END_DECLS
