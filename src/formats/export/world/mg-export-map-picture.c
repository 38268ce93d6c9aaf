#include "config.h"

#include "formats/export/world/mg-export-map.h"

#include "formats/export/mg-export-drawing.h"
#include "render/map/mg-map-art.h"

#define PNG_SCALE 1.5

static void
draw_map (gpointer art, cairo_t *cr, double scale)
{
  mg_map_art_draw (art, cr, MG_THEME_LIGHT, scale);
}

static MgDrawing
describe (MgMapArt *art)
{
  MgBox bounds = mg_map_art_get_bounds (art);

  return (MgDrawing){ bounds.width, bounds.height, mg_map_label (mg_map_art_get_map (art)),
                      draw_map, art };
}

GBytes *
mg_export_map_png (const MgWorld *world, const MgMap *map)
{
  g_autoptr (MgMapArt) art = mg_map_art_new (world, map);
  MgDrawing drawing = describe (art);

  return mg_drawing_to_png (&drawing, PNG_SCALE);
}

GBytes *
mg_export_map_svg (const MgWorld *world, const MgMap *map)
{
  g_autoptr (MgMapArt) art = mg_map_art_new (world, map);
  MgDrawing drawing = describe (art);

  return mg_drawing_to_svg (&drawing);
}

GBytes *
mg_export_map_pdf (const MgWorld *world, const MgMap *map)
{
  g_autoptr (MgMapArt) art = mg_map_art_new (world, map);
  MgDrawing drawing = describe (art);

  return mg_drawing_to_pdf (&drawing);
}
