/* Finds a way round the nodes of a field, wherever they stand. */

#pragma once

#include "layout/mend/mg-field.h"

G_BEGIN_DECLS

typedef struct _MgDetour MgDetour;

/* Borrows the field. */
MgDetour *mg_detour_new (MgField *field);
void mg_detour_free (MgDetour *self);

/* Whether it has used up its budget, and now looks less hard. */
gboolean mg_detour_is_weary (const MgDetour *self);

/* Adds waypoints to a direct route, an array of MgPoint, to take it round the nodes. Leaves it as
 * it is if it finds no way. */
void mg_detour_find (MgDetour *self, GArray *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgDetour, mg_detour_free)

G_END_DECLS
