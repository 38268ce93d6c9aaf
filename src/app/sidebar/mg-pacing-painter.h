/* Draws the steps of a walkthrough from left to right: a strip of acts, a row of bottlenecks, and a
 * lane of bars for each measure. */

#pragma once

#include "analysis/mg-report.h"
#include "render/mg-palette.h"

#include <pango/pangocairo.h>

G_BEGIN_DECLS

#define MG_PACING_HEIGHT 290

/* The report has at least one step. The layout, which it changes, lends its font. */
void mg_pacing_paint (cairo_t *cr,
                      const MgReport *report,
                      MgTheme theme,
                      PangoLayout *layout,
                      int width);

G_END_DECLS
