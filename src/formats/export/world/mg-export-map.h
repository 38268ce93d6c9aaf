/* One map as a file of its own. The map must have its tiles. */

#pragma once

#include "model/world/mg-world.h"

G_BEGIN_DECLS

GBytes *mg_export_map_png (const MgWorld *world, const MgMap *map);
GBytes *mg_export_map_svg (const MgWorld *world, const MgMap *map);
GBytes *mg_export_map_pdf (const MgWorld *world, const MgMap *map);

/* A map for the Tiled editor, in its JSON format. Its tileset has a tile for each entry of the
 * legend, and takes their pictures from a PNG file of the given name beside it. */
GBytes *mg_export_tiled_map (const MgWorld *world, const MgMap *map, const char *image_name);
GBytes *mg_export_tiled_image (const MgMap *map);

G_END_DECLS
