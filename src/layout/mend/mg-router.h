/* Routes the edges that have no route, a stale one, or one that runs through a node. */

#pragma once

#include "layout/mend/mg-field.h"

G_BEGIN_DECLS

/* The field must hold all the nodes. An edge that gets a new route loses its label. */
void mg_field_mend_routes (MgField *field, GCancellable *cancellable);

G_END_DECLS
