/* Paints scenes with cairo, layer by layer, and with less detail the smaller they are.
 *
 * A painter belongs to one thread, and keeps no pointer to a scene. */

#pragma once

#include "render/mg-scene.h"

G_BEGIN_DECLS

typedef enum
{
  MG_DETAIL_SKETCH, /* specks and hairlines, as pixels */
  MG_DETAIL_SHAPES, /* with bars for words */
  MG_DETAIL_TITLES,
  MG_DETAIL_FULL,
} MgDetail;

typedef struct _MgPainter MgPainter;

MgPainter *mg_painter_new (MgTheme theme);
void mg_painter_free (MgPainter *self);
const MgPalette *mg_painter_get_palette (const MgPainter *self);

/* What can be made out at so many pixels to a unit of the scene. */
MgDetail mg_detail_for_scale (double scale);

/* Paints what lies within the clip, over what is there. User space is that of the scene. */
void mg_painter_paint (MgPainter *self, cairo_t *cr, const MgScene *scene, MgDetail detail);

/* A number that changes when what mg_painter_paint() would show of an area does. */
guint64 mg_painter_fingerprint (MgPainter *self, const MgScene *scene, MgBox area, MgDetail detail);

void mg_trace_rounded_box (cairo_t *cr, MgBox box, double margin, double radius);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgPainter, mg_painter_free)

G_END_DECLS
