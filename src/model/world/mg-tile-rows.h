/* Tiles as the outline stores them: a string a row, of ids in the legend with their repeats, as in
 * "12*0 4 3*7". */

#pragma once

#include "model/mg-record.h"
#include "model/world/mg-map.h"

G_BEGIN_DECLS

/* A floating value, in which the id of an entry of the legend is its index. */
GVariant *mg_tile_rows_encode (const MgMap *map);

/* The tiles of a map's record as indexes into its legend, or NULL unless they fill it exactly. */
guint16 *mg_tile_rows_decode (const MgRecord *map);

G_END_DECLS
