/* Fits new nodes and edges into a drawing, and keeps its order. */

#pragma once

#include "layout/mg-layout.h"

G_BEGIN_DECLS

/* Places the unplaced nodes. Where they need a row that is not there, all below it moves down as
 * one. A new edge that points up moves what hangs on it, if that is little. */
void mg_layout_admit_newcomers (MgLayout *self);

G_END_DECLS
