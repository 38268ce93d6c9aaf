/* Where edges meet their nodes, and where their labels hang.
 *
 * A label hangs just below the upper node of its edge. Edges of one bundle that leave side by side
 * form a trunk and share it. So a label needs no layer of its own, only room in its node's row.
 */

#pragma once

#include "layout/layered/mg-sheet.h"

G_BEGIN_DECLS

/* Positions across the flow, for one edge. */
typedef struct
{
  int leave;  /* at the upper node */
  int pass;   /* under the label; it differs where the labels are wider than the node */
  int label;  /* the centre of the label */
  int arrive; /* at the lower node */
} MgPorts;

/* Gives each node's cell the room that its box, its labels and its loops take. */
void mg_sheet_measure_nodes (MgSheet *self);

/* Returns the ports of each edge, once the cells have their x. Free them with g_free(). */
MgPorts *mg_sheet_place_ports (const MgSheet *self);

G_END_DECLS
