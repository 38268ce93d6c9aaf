/* Routes as they are drawn: a few stored waypoints become one smooth line.
 *
 * A route starts on the border of one box and ends on the border of another, each time with a
 * short straight stretch that leaves room for an arrowhead. The line passes through every
 * waypoint and does not depend on the flow. Nothing here keeps a pointer to its arguments.
 */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

#define MG_CURVE_STUB 10         /* the length of the straight stretch at a box */
#define MG_CURVE_DIRECT_POINTS 4 /* the waypoints of mg_curve_direct() */
#define MG_CURVE_STEPS 10        /* the lines that stand for a bent piece when it is flattened */
#define MG_CURVE_BULGE 32        /* how far the line can stray outside its waypoints' bounds */
#define MG_CURVE_LOOP_ROOM 28    /* that a loop takes beside its box, without its label */

typedef struct
{
  double x, y;
} MgCurvePoint;

/* A cubic Bezier curve from one waypoint to the next. */
typedef struct
{
  MgCurvePoint start, control1, control2, end;
  gboolean straight;
} MgCurvePiece;

MgCurvePiece mg_curve_piece (const MgPoint *route, guint n_points, guint index);
guint mg_curve_piece_flatten (const MgCurvePiece *piece, MgCurvePoint line[MG_CURVE_STEPS + 1]);
void mg_curve_flatten (const MgPoint *route, guint n_points, GArray *line);
MgBox mg_curve_bounds (const MgPoint *route, guint n_points);
double mg_curve_distance (const MgPoint *route, guint n_points, MgCurvePoint point);

gboolean mg_curve_joins (const MgPoint *route, guint n_points, MgBox from, MgBox to);
void mg_curve_direct (MgBox from, MgBox to, MgFlow flow, MgPoint route[MG_CURVE_DIRECT_POINTS]);
MgBox mg_curve_label (const MgPoint *route, guint n_points, int width, int height);

G_END_DECLS
