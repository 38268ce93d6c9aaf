/* The square pictures of a map's tiles, for editors and games that show it tile by tile. */

#pragma once

#include "model/world/mg-map.h"

#include <cairo.h>

G_BEGIN_DECLS

/* Fills the square from 0, 0 to 1, 1. */
void mg_tileset_draw_tile (const MgGround *ground, cairo_t *cr);

G_END_DECLS
