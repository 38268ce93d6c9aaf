/* Places the cells of a sheet across the flow. */

#pragma once

#include "layout/layered/mg-sheet.h"

G_BEGIN_DECLS

/* Gives each cell its room and its x. Returns how far the edges then go sideways, with weights. */
gint64 mg_sheet_place_columns (MgSheet *self);

G_END_DECLS
