/* Places the cells of a sheet across the flow. */

#pragma once

#include "layout/layered/mg-sheet.h"

G_BEGIN_DECLS

/* Gives each cell its x, from the room that it takes. */
void mg_sheet_place_columns (MgSheet *self);

G_END_DECLS
