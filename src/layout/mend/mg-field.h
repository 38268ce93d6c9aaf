/* What is in the way: the boxes, lines and labels of a layout, found by place. */

#pragma once

#include "layout/mend/mg-grid.h"
#include "layout/mg-curve.h"
#include "layout/mg-layout.h"

G_BEGIN_DECLS

typedef struct
{
  MgLayout *layout; /* borrowed */
  MgGrid *nodes;
  GArray *rows;
  MgGrid *labels;
  MgGrid *line_grid; /* made when it is first asked, as most edits never need it */
  GArray *lines;
  gboolean changed; /* some route or label is new */
  gboolean stuck;   /* some route or label found no clear place */
  gboolean weary;   /* there was more to route than the budget covers */
} MgField;

/* It starts with no nodes and no labels, and with every route that the layout has. */
MgField *mg_field_new (MgLayout *layout);
void mg_field_free (MgField *self);

void mg_field_add_all_nodes (MgField *self);
void mg_field_add_route (MgField *self, guint index);
/* Call it when routes have changed. */
void mg_field_forget_routes (MgField *self);

/* The first node that a line comes within a margin of, or MG_NONE. Nodes that hold one of its ends
 * do not count, as there is no way round them. */
guint mg_field_find_obstacle (MgField *self, MgCurvePoint from, MgCurvePoint to, int margin);

/* These two need mg_field_add_all_nodes(). */
gboolean mg_field_piece_is_clear (MgField *self, const MgCurvePiece *piece, int margin);
gboolean mg_field_route_is_clear (MgField *self, const MgPoint *route, guint n_points);

/* How many routes and labels a line crosses. */
guint mg_field_count_crossed (MgField *self, MgCurvePoint from, MgCurvePoint to);

/* How many routes pass through a box, those of one edge and its bundle aside. */
guint mg_field_count_covered (MgField *self, MgBox box, guint edge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgField, mg_field_free)

G_END_DECLS
