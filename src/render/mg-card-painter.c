/* Paints cards, and the chips that are their small cousins. */

#include "config.h"

#include "render/mg-painter-private.h"

#include "layout/mg-geometry.h"
#include "model/mg-metrics.h"

#include <string.h>

#define CHAMFER 12
#define ROUND_RADIUS 26
#define STRIPE_HEIGHT 4
#define STACK_STEP 5
#define SPROCKET_PITCH 9
#define CORNER_INSET 12 /* of the icons in the corners */
#define STATE_ICON_SIZE 10
#define KIND_ICON_SIZE 10
#define KIND_ICON_GAP 4
#define BADGE_RADIUS 9
#define SOCKET_RADIUS 3.5
#define RING_GAP 3.5
#define BAR_LETTER_WIDTH 6

static void
trace_chamfered (cairo_t *cr, MgBox box, double margin)
{
  double left = box.x - margin, right = mg_box_right (box) + margin;
  double top = box.y - margin, bottom = mg_box_bottom (box) + margin;
  double cut = CHAMFER + margin * 0.6;

  cairo_move_to (cr, left + cut, top);
  cairo_line_to (cr, right - cut, top);
  cairo_line_to (cr, right, top + cut);
  cairo_line_to (cr, right, bottom - cut);
  cairo_line_to (cr, right - cut, bottom);
  cairo_line_to (cr, left + cut, bottom);
  cairo_line_to (cr, left, bottom - cut);
  cairo_line_to (cr, left, top + cut);
  cairo_close_path (cr);
}

/* The outline of a card or a chip, moved down by @drop and grown by @margin. */
static void
trace (MgPainter *self, const MgFigure *figure, int drop, double margin)
{
  MgBox box = figure->box;

  box.y += drop;
  if (figure->kind == MG_FIGURE_CHIP || figure->shape == MG_SHAPE_ROUND)
    mg_trace_rounded_box (self->cr, box, margin, ROUND_RADIUS);
  else if (figure->shape == MG_SHAPE_CHAMFERED)
    trace_chamfered (self->cr, box, margin);
  else
    mg_trace_rounded_box (self->cr, box, margin,
                          figure->shape == MG_SHAPE_FILM ? 4 : MG_CARD_RADIUS);
}

static void
fill (MgPainter *self, MgColor color)
{
  mg_color_use (color, self->cr);
  cairo_fill (self->cr);
}

/* A solid border is the rim of a larger shape, as two fills cost less than a fill and a stroke. */
static void
paint_body (MgPainter *self, const MgFigure *figure, MgColoring colors, int drop, double border)
{
  if (figure->state == MG_STATE_OPEN && self->detail >= MG_DETAIL_TITLES)
    {
      trace (self, figure, drop, -border / 2);
      mg_color_use (colors.fill, self->cr);
      cairo_fill_preserve (self->cr);
      mg_painter_set_line (self, colors.line, border, TRUE);
      cairo_stroke (self->cr);
      return;
    }

  trace (self, figure, drop, 0);
  fill (self, colors.line);
  trace (self, figure, drop, -MAX (border * self->palette->weight, 0.8 * self->pixel));
  fill (self, colors.fill);
}

static void
paint_ring (MgPainter *self, const MgFigure *figure, double gap)
{
  trace (self, figure, 0, gap);
  mg_painter_set_line (self, self->palette->accent, MAX (2.5, 1.5 * self->pixel), FALSE);
  cairo_stroke (self->cr);
}

static void
paint_shadow (MgPainter *self, const MgFigure *card)
{
  if (card->state == MG_STATE_OPEN || card->marks & (MG_MARK_DIMMED | MG_MARK_OPTIONAL) ||
      self->palette->shadow == MG_NO_COLOR)
    return;

  trace (self, card, 3, 2);
  fill (self, mg_color_fade (self->palette->shadow, 0.7));
  trace (self, card, 2, 0);
  fill (self, self->palette->shadow);
}

static void
paint_sprockets (MgPainter *self, MgBox box, MgColor color)
{
  int n_holes = (box.height - 6) / SPROCKET_PITCH;
  double top = box.y + (box.height - n_holes * SPROCKET_PITCH + 4) / 2.0;

  for (int i = 0; i < n_holes; i++)
    {
      cairo_rectangle (self->cr, box.x + 4, top + i * SPROCKET_PITCH, 4, 5);
      cairo_rectangle (self->cr, mg_box_right (box) - 8, top + i * SPROCKET_PITCH, 4, 5);
    }
  fill (self, color);
}

static void
paint_ornaments (MgPainter *self, const MgFigure *card, MgColoring colors)
{
  MgBox box = card->box;

  if (card->color != MG_NO_COLOR)
    {
      cairo_save (self->cr);
      cairo_rectangle (self->cr, box.x, box.y, box.width, STRIPE_HEIGHT);
      cairo_clip (self->cr);
      trace (self, card, 0, 0);
      fill (self, colors.hue);
      cairo_restore (self->cr);
    }

  if (card->shape == MG_SHAPE_FILM && self->detail >= MG_DETAIL_TITLES)
    paint_sprockets (self, box, mg_color_mix (colors.fill, colors.line, 0.7));

  if (card->shape == MG_SHAPE_ROUND)
    {
      trace (self, card, 0, -4.5);
      mg_painter_set_line (self, mg_color_mix (colors.fill, colors.line, 0.7), 1, FALSE);
      cairo_stroke (self->cr);
    }
}

static int
count_title_lines (const MgFigure *card)
{
  return MAX ((card->box.height - MG_CARD_FRAME) / MG_TITLE_LEADING, 1);
}

static void
paint_bars (MgPainter *self, const MgFigure *card, MgColoring colors)
{
  int lines = count_title_lines (card);
  int room = card->box.width - 4 * MG_CARD_PADDING;
  int length = (int) MIN (strlen (card->title), 200) * BAR_LETTER_WIDTH;
  MgPoint centre = mg_box_centre (card->box);

  for (int i = 0; i < lines; i++)
    {
      double width = CLAMP (length - i * room, room / 3, room);

      cairo_rectangle (self->cr, centre.x - width / 2,
                       centre.y + (i - (lines - 1) / 2.0) * MG_TITLE_LEADING - 3.5, width, 7);
    }
  fill (self, mg_color_mix (colors.fill, colors.ink, 0.45));
}

static void
paint_second_line (MgPainter *self, const MgFigure *card, MgColoring colors, double y)
{
  int lead = card->icon != MG_ICON_NONE ? KIND_ICON_SIZE + KIND_ICON_GAP : 0;
  int room = card->box.width - 2 * (CORNER_INSET + STATE_ICON_SIZE) - lead;
  const MgInscription *text =
    mg_lettering_set (self->lettering, MG_TYPEFACE_DETAIL, card->detail, room, 1);
  double left = card->box.x + (card->box.width - text->width - lead) / 2.0;

  if (lead > 0)
    mg_painter_draw_icon (self, card->icon,
                          card->marks & MG_MARK_GOAL ? colors.line : colors.quiet_ink,
                          (MgCurvePoint){ left + KIND_ICON_SIZE / 2.0, y }, KIND_ICON_SIZE);
  mg_color_use (colors.quiet_ink, self->cr);
  mg_inscription_draw (text, self->cr, left + lead + text->width / 2.0, y);
}

static void
paint_words (MgPainter *self, const MgFigure *card, MgColoring colors)
{
  gboolean has_detail = card->detail != NULL && self->detail == MG_DETAIL_FULL;
  const MgInscription *title =
    mg_lettering_set (self->lettering, MG_TYPEFACE_TITLE, card->title,
                      card->box.width - 2 * MG_CARD_PADDING, count_title_lines (card));
  double x = card->box.x + card->box.width / 2.0;
  double y = card->box.y + (card->box.height - (has_detail ? MG_DETAIL_LEADING : 0)) / 2.0;

  mg_color_use (colors.ink, self->cr);
  mg_inscription_draw (title, self->cr, x, y);
  if (has_detail)
    paint_second_line (self, card, colors, y + (title->height + MG_DETAIL_LEADING) / 2.0 + 1);
}

static MgColor
color_state (const MgPainter *self, const MgFigure *figure, MgColoring colors)
{
  if (figure->state == MG_STATE_GENERATED && !(figure->marks & MG_MARK_DIMMED))
    return self->palette->generated;

  return mg_color_mix (colors.quiet_ink, colors.fill, figure->state == MG_STATE_PINNED ? 0.3 : 0);
}

static void
paint_dot (MgPainter *self, MgCurvePoint at, double radius, MgColor color)
{
  cairo_arc (self->cr, at.x, at.y, radius, 0, 2 * G_PI);
  fill (self, color);
}

static void
paint_socket (MgPainter *self, MgBox box, MgFlow flow, gboolean out, MgColoring colors)
{
  MgCurvePoint at = { box.x + 2 * MG_CARD_RADIUS, out ? mg_box_bottom (box) : box.y };

  if (flow == MG_FLOW_RIGHT)
    at = (MgCurvePoint){ out ? mg_box_right (box) : box.x, box.y + MG_CARD_RADIUS + 2 };

  paint_dot (self, at, SOCKET_RADIUS + 1.25, colors.quiet_ink);
  paint_dot (self, at, SOCKET_RADIUS, self->palette->paper);
}

static void
paint_small_print (MgPainter *self, const MgFigure *card, MgFlow flow, MgColoring colors)
{
  MgBox box = card->box;
  int inset = CORNER_INSET + (card->shape == MG_SHAPE_PLAIN ? 0 : 5);
  double y = mg_box_bottom (box) - CORNER_INSET - (card->shape == MG_SHAPE_ROUND ? 5 : 0);

  if (card->shape != MG_SHAPE_STACK)
    mg_painter_draw_icon (self, mg_icon_for_state (card->state), color_state (self, card, colors),
                          (MgCurvePoint){ mg_box_right (box) - inset, y }, STATE_ICON_SIZE);
  if (card->marks & MG_MARK_ANCHORED)
    mg_painter_draw_icon (self, MG_ICON_STOP, mg_color_mix (colors.quiet_ink, colors.fill, 0.4),
                          (MgCurvePoint){ box.x + inset, y }, STATE_ICON_SIZE - 2);
  if (card->marks & MG_MARK_LOOSE_IN)
    paint_socket (self, box, flow, FALSE, colors);
  if (card->marks & MG_MARK_LOOSE_OUT)
    paint_socket (self, box, flow, TRUE, colors);
}

static void
paint_badge (MgPainter *self, MgCurvePoint at, MgIcon icon, MgColor color)
{
  paint_dot (self, at, BADGE_RADIUS + 1.5, self->palette->paper);
  paint_dot (self, at, BADGE_RADIUS, color);
  mg_painter_draw_icon (self, icon, self->palette->paper, at, BADGE_RADIUS + 1);
}

/* Problems stand at the top right, and the state of play at the top left. */
static void
paint_badges (MgPainter *self, const MgFigure *card)
{
  const MgPalette *palette = self->palette;
  MgCurvePoint left = { card->box.x + 3, card->box.y + 3 };
  MgCurvePoint right = { mg_box_right (card->box) - 3, left.y };

  if (card->marks & MG_MARK_ERROR)
    paint_badge (self, right, MG_ICON_CROSS, palette->error);
  else if (card->marks & MG_MARK_WARNING)
    paint_badge (self, right, MG_ICON_ALERT, palette->warning);

  if (card->marks & MG_MARK_BLOCKED)
    paint_badge (self, left, MG_ICON_CROSS, palette->error);
  else if (card->marks & MG_MARK_SOLVED)
    paint_badge (self, left, MG_ICON_CHECK, palette->success);
  else if (card->marks & MG_MARK_SOLVABLE)
    paint_badge (self, left, MG_ICON_PLAY, palette->accent);
  else if (card->marks & MG_MARK_LOCKED)
    paint_badge (self, left, MG_ICON_LOCK, palette->quiet_ink);
}

void
mg_paint_card (MgPainter *self, const MgFigure *card, MgFlow flow)
{
  MgColoring colors = mg_painter_color_figure (self, card);
  gboolean bold = card->shape == MG_SHAPE_CHAMFERED ||
                  card->marks & (MG_MARK_GOAL | MG_MARK_ERROR | MG_MARK_SOLVABLE);

  if (card->shape == MG_SHAPE_STACK)
    for (int i = 2; i > 0; i--)
      {
        MgFigure below = *card;

        below.box = mg_box_grow (card->box, -i * STACK_STEP);
        paint_body (self, &below, colors, 2 * i * STACK_STEP, 1);
      }
  else if (self->detail == MG_DETAIL_FULL)
    paint_shadow (self, card);

  paint_body (self, card, colors, 0, bold ? 2 : 1.15);
  paint_ornaments (self, card, colors);
  if (card->marks & MG_MARK_SELECTED)
    paint_ring (self, card, RING_GAP);

  if (card->title != NULL && self->detail >= MG_DETAIL_TITLES)
    paint_words (self, card, colors);
  else if (card->title != NULL && card->state != MG_STATE_OPEN)
    paint_bars (self, card, colors);

  if (self->detail == MG_DETAIL_FULL)
    paint_small_print (self, card, flow, colors);
  if (self->detail >= MG_DETAIL_TITLES)
    paint_badges (self, card);
}

static void
paint_chip_face (MgPainter *self, const MgFigure *chip, MgColoring colors)
{
  MgBox box = chip->box;
  MgCurvePoint at = { box.x + box.width / 2.0, box.y + box.height / 2.0 };
  int room = box.width - MG_CHIP_LEAD - MG_CHIP_TRAIL;
  const MgInscription *text;

  if (chip->title == NULL)
    {
      mg_painter_draw_icon (self, chip->icon, colors.hue, at, KIND_ICON_SIZE);
      return;
    }

  text = mg_lettering_set (self->lettering, MG_TYPEFACE_CHIP, chip->title, room + 2, 1);
  mg_color_use (colors.ink, self->cr);
  mg_inscription_draw (text, self->cr, box.x + MG_CHIP_LEAD + room / 2.0, at.y);

  at.x = box.x + MG_CHIP_LEAD / 2.0 + 2;
  mg_painter_draw_icon (self, chip->icon, colors.hue, at, KIND_ICON_SIZE + 2);
  at.x = mg_box_right (box) - MG_CHIP_TRAIL / 2.0 - 2;
  if (self->detail == MG_DETAIL_FULL)
    mg_painter_draw_icon (self, mg_icon_for_state (chip->state), color_state (self, chip, colors),
                          at, STATE_ICON_SIZE - 2);
}

void
mg_paint_chip (MgPainter *self, const MgFigure *chip)
{
  MgColoring colors = mg_painter_color_figure (self, chip);

  if (self->detail >= MG_DETAIL_TITLES)
    {
      paint_body (self, chip, colors, 0, 1);
      paint_chip_face (self, chip, colors);
    }
  else if (chip->title != NULL)
    {
      trace (self, chip, 0, -2);
      fill (self, mg_color_mix (colors.fill, colors.hue, 0.4));
    }

  if (chip->marks & MG_MARK_SELECTED)
    paint_ring (self, chip, 0.5);
}
