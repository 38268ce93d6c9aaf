/* What the painters of the layers share. */

#pragma once

#include "render/mg-lettering.h"
#include "render/mg-painter.h"

G_BEGIN_DECLS

#define MG_CARD_RADIUS 10

struct _MgPainter
{
  const MgPalette *palette;
  MgLettering *lettering;
  GArray *found;

  /* Set for the length of one painting. */
  cairo_t *cr;
  MgDetail detail;
  MgBox area;
  double pixel; /* the size of one, in the scene's units */
};

typedef struct
{
  MgColor fill, line, ink, quiet_ink, hue;
} MgColoring;

MgColoring mg_painter_color_figure (const MgPainter *self, const MgFigure *figure);
MgIcon mg_icon_for_state (MgState state);
void mg_painter_set_line (MgPainter *self, MgColor color, double width, gboolean dashed);
void mg_painter_draw_icon (MgPainter *self, MgIcon icon, MgColor color, MgCurvePoint at, int size);

void mg_paint_edge (MgPainter *self, const MgFigure *edge);
void mg_paint_edge_tag (MgPainter *self, const MgFigure *edge);
void mg_paint_chip (MgPainter *self, const MgFigure *chip);
void mg_paint_card (MgPainter *self, const MgFigure *card, MgFlow flow);
/* Paints the edges and cards among those found. */
void mg_paint_sketch (MgPainter *self, const MgScene *scene);

G_END_DECLS
