/* Where edges that are being routed meet their nodes, among those that stay. */

#pragma once

#include "layout/mend/mg-field.h"

G_BEGIN_DECLS

typedef struct
{
  MgPoint points[MG_CURVE_DIRECT_POINTS];
} MgDirectRoute;

/* Returns, by edge, a direct route for each that is flagged as loose and is no loop. One that has a
 * route keeps its sides, and takes its turn on them by where that route heads. Free it with
 * g_free(). */
MgDirectRoute *mg_field_dock_edges (MgField *field, const gboolean *loose);

G_END_DECLS
