/* Paints edges, with their heads and the tags that stand before those. */

#include "config.h"

#include "render/mg-painter-private.h"

#include "layout/mg-geometry.h"

#define LINE_WIDTH 1.5
#define LIT_LINE_WIDTH 2
#define SELECTED_LINE_WIDTH 3
#define HEAD_LENGTH 9
#define HEAD_HALF_WIDTH 4.5
#define TAG_HEIGHT 13
#define TAG_PADDING 3
#define TAG_MOST_WIDTH 40

/* A point before the edge's tip, and to one side of it. */
static MgCurvePoint
before_tip (const MgFigure *edge, double back, double aside)
{
  MgCurvePoint tip = mg_point_exact (edge->route[edge->n_route - 1]);
  MgCurvePoint last = mg_point_exact (edge->route[edge->n_route - 2]);
  double length = MAX (mg_line_length (last, tip), 1);
  double x = (tip.x - last.x) / length, y = (tip.y - last.y) / length;

  return (MgCurvePoint){ tip.x - x * back - y * aside, tip.y - y * back + x * aside };
}

/* An upright or level line is cut off outside the area, as it may outrun cairo's coordinates. */
static MgCurvePoint
keep_near (MgCurvePoint point, MgBox area)
{
  return (MgCurvePoint){ CLAMP (point.x, area.x, mg_box_right (area)),
                         CLAMP (point.y, area.y, mg_box_bottom (area)) };
}

static void
trace_line (MgPainter *self, const MgFigure *edge)
{
  MgBox near = mg_box_grow (self->area, 2 * MG_CURVE_BULGE + (int) self->pixel);
  gboolean joined = FALSE;

  for (guint i = 0; i + 1 < edge->n_route; i++)
    {
      MgCurvePiece piece;

      if (!mg_route_piece_touches (edge->route, i, self->area))
        {
          joined = FALSE;
          continue;
        }

      piece = mg_curve_piece (edge->route, edge->n_route, i);
      if (i + 2 == edge->n_route)
        piece.end =
          before_tip (edge, MIN (HEAD_LENGTH - 1, mg_line_length (piece.start, piece.end)), 0);
      if (piece.straight && (piece.start.x == piece.end.x || piece.start.y == piece.end.y))
        {
          piece.start = keep_near (piece.start, near);
          piece.end = keep_near (piece.end, near);
        }

      if (!joined)
        cairo_move_to (self->cr, piece.start.x, piece.start.y);
      if (piece.straight)
        cairo_line_to (self->cr, piece.end.x, piece.end.y);
      else
        cairo_curve_to (self->cr, piece.control1.x, piece.control1.y, piece.control2.x,
                        piece.control2.y, piece.end.x, piece.end.y);
      joined = TRUE;
    }
}

static void
paint_head (MgPainter *self, const MgFigure *edge, MgColor color, double inset)
{
  MgCurvePoint corners[] = {
    before_tip (edge, 2.2 * inset, 0),
    before_tip (edge, HEAD_LENGTH - inset, HEAD_HALF_WIDTH - 1.6 * inset),
    before_tip (edge, HEAD_LENGTH - inset, 1.6 * inset - HEAD_HALF_WIDTH),
  };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (self->cr, corners[i].x, corners[i].y);
  mg_color_use (color, self->cr);
  cairo_fill (self->cr);
}

static gboolean
shows_tip (const MgPainter *self, const MgFigure *edge)
{
  return mg_box_overlaps (mg_box_around (edge->route[edge->n_route - 1], 0, 0),
                          mg_box_grow (self->area, MG_CURVE_BULGE));
}

void
mg_paint_edge (MgPainter *self, const MgFigure *edge)
{
  MgColoring colors = mg_painter_color_figure (self, edge);
  double width = edge->marks & (MG_MARK_NEAR | MG_MARK_ERROR) ? LIT_LINE_WIDTH : LINE_WIDTH;

  trace_line (self, edge);
  mg_painter_set_line (self, colors.line,
                       edge->marks & MG_MARK_SELECTED ? SELECTED_LINE_WIDTH : width, FALSE);
  cairo_stroke (self->cr);

  if (self->detail < MG_DETAIL_TITLES || !shows_tip (self, edge))
    return;

  paint_head (self, edge, colors.line, 0);
  if (edge->marks & MG_MARK_KEPT)
    paint_head (self, edge, self->palette->paper, 1.2);
}

void
mg_paint_edge_tag (MgPainter *self, const MgFigure *edge)
{
  const MgInscription *text;
  MgColoring colors;
  MgBox box;

  if (edge->detail == NULL || self->detail < MG_DETAIL_FULL || !shows_tip (self, edge))
    return;

  colors = mg_painter_color_figure (self, edge);
  text = mg_lettering_set (self->lettering, MG_TYPEFACE_TAG, edge->detail, TAG_MOST_WIDTH, 1);
  box = mg_box_around (mg_point_round (before_tip (edge, HEAD_LENGTH + TAG_HEIGHT / 2.0 + 1, 0)),
                       text->width + 2 * TAG_PADDING, TAG_HEIGHT);

  mg_trace_rounded_box (self->cr, box, 0, 4);
  mg_color_use (mg_color_mix (colors.line, colors.ink, 0.25), self->cr);
  cairo_fill (self->cr);
  mg_color_use (self->palette->paper, self->cr);
  mg_inscription_draw (text, self->cr, box.x + box.width / 2.0, box.y + box.height / 2.0);
}
