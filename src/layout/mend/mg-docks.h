/* Where the edges that have no route meet their nodes, among those that have one. */

#pragma once

#include "layout/mend/mg-field.h"

G_BEGIN_DECLS

typedef struct
{
  MgPoint points[MG_CURVE_DIRECT_POINTS];
} MgDirectRoute;

/* Returns, by edge, a direct route for each that has none and is no loop. Free it with g_free(). */
MgDirectRoute *mg_field_dock_edges (MgField *field);

G_END_DECLS
