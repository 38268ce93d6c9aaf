/* The drawing of maps: traced lines, seams between tiles of the view, picking, and the fog. */

#include "config.h"

#include "formats/mg-packs.h"
#include "generate/world/mg-world-generate.h"
#include "render/map/mg-map-art.h"
#include "render/map/mg-sprites.h"
#include "support/mg-test.h"

#define ZOOM 0.5

static MgWorld *
grow_world (void)
{
  g_autoptr (MgOutline) outline =
    mg_test_outline ("'items':[{'id':'key','tags':['key']}],"
                     "'acts':[{'id':'one','setting':'city'},{'id':'two','setting':'snowfield'}],"
                     "'puzzles':[{'id':'a','act':'one','gives':[{'id':'g','item':'key'}]},"
                     "{'id':'b','act':'two','needs':[{'id':'n'}]}],"
                     "'links':[{'from':'a','give':'g','to':'b','need':'n'}],'world':{}");
  g_autoptr (GPtrArray) packs = mg_outline_load_packs (outline, NULL);
  g_autoptr (MgOutline) grown = mg_world_generate (outline, packs, NULL, NULL);
  g_autoptr (MgAdventure) adventure = mg_adventure_new (grown);

  return mg_world_new (adventure);
}

static guint32
pixel_at (cairo_surface_t *image, int x, int y)
{
  cairo_surface_flush (image);

  return ((guint32 *) cairo_image_surface_get_data (
    image))[y * cairo_image_surface_get_stride (image) / 4 + x];
}

static void
test_areas_and_lines (void)
{
  static const guint8 ring[] = { 1, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 0, 1 };
  /* A junction with arms to the west, the east and the south. */
  guint8 links[] = { 1 << MG_HEADING_EAST,  0xf & ~(1 << MG_HEADING_NORTH),
                     1 << MG_HEADING_WEST,  0,
                     1 << MG_HEADING_NORTH, 0 };
  g_autoptr (GPtrArray) areas = mg_trace_areas (ring, 4, 4);
  g_autoptr (GPtrArray) lines = mg_trace_lines (links, 3, 2, 0.5f);

  g_assert_cmpuint (areas->len, ==, 3);
  g_assert_cmpuint (((MgTraceLine *) areas->pdata[0])->n_spots, ==, 12);
  g_assert_cmpuint (lines->len, ==, 3);
}

/* A sprite that reached past its extent would be cut off at the edge of a tile of the view. */
static void
test_sprites_keep_within_their_extents (void)
{
  for (MgSpriteKind kind = 0; kind < MG_N_SPRITES; kind++)
    {
      cairo_surface_t *record = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
      cairo_t *cr = cairo_create (record);
      MgSprite sprite = { kind, { 10, 10 }, 1, 0xff808080 };
      MgExtent extent = mg_sprite_get_extent (&sprite);
      double x, y, width, height;

      cairo_scale (cr, 100, 100);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      mg_sprite_draw (&sprite, cr, MG_THEME_LIGHT);
      cairo_recording_surface_ink_extents (record, &x, &y, &width, &height);
      cairo_destroy (cr);
      cairo_surface_destroy (record);

      g_assert_cmpfloat (width, >, 0);
      g_assert_cmpfloat (x / 100, >=, extent.left);
      g_assert_cmpfloat (y / 100, >=, extent.top);
      g_assert_cmpfloat ((x + width) / 100, <=, extent.right);
      g_assert_cmpfloat ((y + height) / 100, <=, extent.bottom);
    }
}

static cairo_surface_t *
paint_in_pieces (MgMapArt *art, int side)
{
  MgBox bounds = mg_map_art_get_bounds (art);
  int width = (int) (bounds.width * ZOOM), height = (int) (bounds.height * ZOOM);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);

  for (int y = 0; y < height; y += side)
    for (int x = 0; x < width; x += side)
      {
        cairo_t *cr = cairo_create (image);

        cairo_rectangle (cr, x, y, side, side);
        cairo_clip (cr);
        cairo_scale (cr, ZOOM, ZOOM);
        mg_map_art_paint (art, cr, MG_THEME_LIGHT, ZOOM);
        cairo_destroy (cr);
      }

  return image;
}

static void
test_pieces_meet_without_seams (void)
{
  g_autoptr (MgWorld) world = grow_world ();
  g_autoptr (MgMapArt) art = mg_map_art_new (world, world->maps->pdata[0]);
  cairo_surface_t *whole = paint_in_pieces (art, 10000), *pieced = paint_in_pieces (art, 97);
  guint n_unlike = 0, n_land = 0;

  for (int y = 0; y < cairo_image_surface_get_height (whole); y++)
    for (int x = 0; x < cairo_image_surface_get_width (whole); x++)
      {
        int one = (int) (pixel_at (whole, x, y) >> 16 & 0xff),
            other = (int) (pixel_at (pieced, x, y) >> 16 & 0xff);

        n_unlike += ABS (one - other) > 48;
        n_land += one > (int) (pixel_at (whole, x, y) & 0xff);
      }

  g_assert_cmpuint (n_land, >, 10000);
  g_assert_cmpuint (n_unlike, <, 20);
  cairo_surface_destroy (whole);
  cairo_surface_destroy (pieced);
}

static void
test_picking_and_fog (void)
{
  g_autoptr (MgWorld) world = grow_world ();
  const MgMap *map = world->maps->pdata[0];
  const MgRegion *first = map->regions->pdata[0], *second = map->regions->pdata[1];
  g_autoptr (MgMapArt) art = mg_map_art_new (world, map);
  cairo_surface_t *fog = mg_map_art_create_fog (art, 1, MG_THEME_LIGHT);

  for (guint i = 0; i < map->places->len; i++)
    {
      const MgPlace *place = map->places->pdata[i];
      MgPoint point = { place->at.x * MG_MAP_TILE, place->at.y * MG_MAP_TILE };

      g_assert_true (mg_map_art_pick (art, point, 1).place == place);
    }
  g_assert_null (mg_map_art_pick (art, (MgPoint){ 1, 1 }, 1).place);

  g_assert_cmphex (pixel_at (fog, first->centre.x, first->centre.y), ==, 0);
  g_assert_cmphex (pixel_at (fog, second->centre.x, second->centre.y) >> 24, >, 0x80);
  cairo_surface_destroy (fog);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/map-art/traces", test_areas_and_lines);
  g_test_add_func ("/map-art/sprite-extents", test_sprites_keep_within_their_extents);
  g_test_add_func ("/map-art/seams", test_pieces_meet_without_seams);
  g_test_add_func ("/map-art/picking-and-fog", test_picking_and_fog);

  return g_test_run ();
}
