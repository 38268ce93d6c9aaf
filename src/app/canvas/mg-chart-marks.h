/* Puts play and dimming on a chart's scene as marks, and marks into words. */

#pragma once

#include "app/canvas/mg-scene-marks.h"
#include "render/mg-chart-scene.h"

G_BEGIN_DECLS

void mg_chart_mark_states (MgScene *scene, MgDocument *document);
/* What the drawing says of a figure, for a screen reader. */
char *mg_chart_describe (const MgScene *scene, guint index);

G_END_DECLS
