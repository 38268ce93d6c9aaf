/* Paints the sea, the land and all that lies flat on them, and makes the fog that hides them. */

#include "config.h"

#include "render/map/mg-map-art-private.h"

#include "model/world/mg-noise.h"

#define FILL 0 /* in the place of a width */
#define WASH 1 /* in the place of a colour */
#define FOG_BY_DAY 0xb4505c70
#define FOG_BY_NIGHT 0xb0121a2a

/* One pass of the brush over a layer. */
typedef struct
{
  MgMapLayer layer;
  MgColor color;
  double width;
  double drop;    /* southwards, which gives a thing its height or depth */
  double dash[2]; /* on and off */
} Coat;

/* clang-format off */
static const Coat coats[] = {
  { MG_TRACE_LAND, 0xff61a6c0, 11 },
  { MG_TRACE_LAND, 0xff6bb0c6, 7.5 },
  { MG_TRACE_LAND, 0xff96cbd6, 4.6 },
  { MG_TRACE_LAND, 0xff7cc0cd, 4.3 },
  { MG_TRACE_LAND, 0xffc4e8e6, 2.2 },
  { MG_TRACE_LAND, MG_MAP_SHALLOWS, 1.9 },
  { MG_TRACE_LANES, 0xe0fffbe8, 0.3, 0, { 0.6, 0.8 } },
  { MG_TRACE_LAND, 0xff8d7a55, FILL, 0.38 },
  { MG_TRACE_LAND, WASH, FILL },
  { MG_TRACE_LAND, 0xc0514631, 0.13 },
  { MG_TRACE_BOGS, 0x5066806a, 1 },
  { MG_TRACE_BOGS, 0xff66806a, FILL },
  { MG_TRACE_RIVERS, 0xff56877f, 0.8 },
  { MG_TRACE_LAKES, 0xff56877f, 0.3 },
  { MG_TRACE_LAKES, 0xff8ccbd2, FILL },
  { MG_TRACE_RIVERS, 0xff8ccbd2, 0.56 },
  { MG_TRACE_CHASMS, 0xff46352f, FILL },
  { MG_TRACE_CHASMS, 0xff75573f, 1.5, 0.3 },
  { MG_TRACE_CHASMS, 0xffc19a68, 0.9, -0.05 },
  { MG_TRACE_CHASMS, 0xff5d4535, 1.25, 0.15, { 0.13, 0.45 } },
  { MG_TRACE_LAVA, 0xff4a342e, 0.7 },
  { MG_TRACE_LAVA, 0xfff07a2c, FILL },
  { MG_TRACE_CLIFFS, 0x30201808, 1.9, 0.9 },
  { MG_TRACE_CLIFFS, 0xffa68a63, 1.2, 0.5 },
  { MG_TRACE_CLIFFS, 0xff6a553c, 1.2, 0.5, { 0.16, 0.42 } },
  { MG_TRACE_CLIFFS, MG_MAP_INK, 0.18, -0.1 },
  { MG_TRACE_ROADS, 0x70705634, 0.62 },
  { MG_TRACE_ROADS, 0xfff7e9c0, 0.4 },
  { MG_TRACE_BRIDGES, MG_MAP_INK, 0.9, 0, { 1000, 1 } },
  { MG_TRACE_BRIDGES, 0xffcf9f62, 0.66, 0, { 0.3, 0.07 } },
  { MG_TRACE_WALLS, MG_MAP_INK, 0.8, 0.1 },
  { MG_TRACE_WALLS, MG_MAP_INK, 0.8, -0.5 },
  { MG_TRACE_WALLS, 0xffa9a090, 0.6, 0.1 },
  { MG_TRACE_WALLS, 0xffa9a090, 0.6, -0.2 },
  { MG_TRACE_WALLS, 0xffece6d8, 0.58, -0.5, { 0.42, 0.14 } },
};
/* clang-format on */

/* The mean of four pixels, with all of their channels at once. */
static guint32
blend (guint32 a, guint32 b, guint32 c, guint32 d)
{
  const guint32 mask = 0x00ff00ff;
  guint32 even = (a & mask) + (b & mask) + (c & mask) + (d & mask);
  guint32 odd = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask);

  return (even >> 2 & mask) | (odd >> 2 & mask) << 8;
}

static void
blur_line (guint32 *pixels, int length, int stride)
{
  guint32 before = pixels[0];

  for (int i = 0; i < length; i++, pixels += stride)
    {
      guint32 here = *pixels;

      *pixels = blend (before, here, here, i + 1 < length ? pixels[stride] : here);
      before = here;
    }
}

typedef guint32 (*PixelFunc) (const MgMapArt *self, int x, int y, gconstpointer data);

/* A soft image with a pixel for each tile. */
static cairo_surface_t *
create_soft_image (const MgMapArt *self, PixelFunc func, gconstpointer data)
{
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->width, self->height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  int stride = cairo_image_surface_get_stride (image) / (int) sizeof (guint32);

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      pixels[y * stride + x] = func (self, x, y, data);

  for (guint pass = 0; pass < 2; pass++)
    {
      for (int y = 0; y < self->height; y++)
        blur_line (pixels + (gsize) y * stride, self->width, 1);
      for (int x = 0; x < self->width; x++)
        blur_line (pixels + x, self->height, stride);
    }
  cairo_surface_mark_dirty (image);

  return image;
}

static guint32
wash_pixel (const MgMapArt *self, int x, int y, gconstpointer theme)
{
  static const MgColor casts[] = { 0xffe8a060, 0xffd0dca0, 0xff70b8a0 };
  MgTerrain terrain = mg_map_art_terrain (self, x, y);
  MgBiome biome = self->biome[y * self->width + x];
  float mottle = mg_noise (self->seed, x, y, 11, 2);
  MgColor color;

  /* Whatever has an outline of its own is painted over plain ground, and the sea over its shore. */
  if (terrain == MG_TERRAIN_SEA)
    terrain =
      biome == MG_BIOME_SWAMP || biome == MG_BIOME_TUNDRA ? MG_TERRAIN_GRASS : MG_TERRAIN_SAND;
  else if (mg_terrain_is_water (terrain) || terrain == MG_TERRAIN_CHASM ||
           terrain == MG_TERRAIN_LAVA)
    terrain = MG_TERRAIN_GRASS;

  color = mg_color_mix (mg_terrain_color (terrain, biome), mottle > 0 ? 0xfffff0b0 : 0xff5c8a58,
                        MIN (0.3, 0.2 * ABS (mottle)));

  /* Neighbours of one setting differ a little. */
  color =
    mg_color_mix (color, casts[self->region[y * self->width + x] % G_N_ELEMENTS (casts)], 0.13);

  return mg_map_shade (color, *(const MgTheme *) theme);
}

static void
use_wash (MgMapArt *self, cairo_t *cr, MgTheme theme)
{
  cairo_surface_t **wash = &self->washes[(theme & MG_THEME_DARK) != 0];

  if (*wash == NULL)
    *wash = create_soft_image (self, wash_pixel, &theme);
  cairo_set_source_surface (cr, *wash, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  /* SVG cannot pad an image, and cairo 1.18 would turn the whole map into pixels to do it. */
  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_SVG)
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
}

void
mg_map_art_paint_land (MgMapArt *self, cairo_t *cr, MgTheme theme, MgExtent view)
{
  mg_map_use_color (cr, MG_MAP_DEEP_SEA, theme);
  cairo_paint (cr);

  for (const Coat *coat = coats; coat < coats + G_N_ELEMENTS (coats); coat++)
    {
      gboolean dashed = coat->dash[0] > 0;

      cairo_save (cr);
      cairo_translate (cr, 0, coat->drop);
      mg_trace_append (self->layers[coat->layer], cr, view, dashed);
      if (coat->color == WASH)
        use_wash (self, cr, theme);
      else
        mg_map_use_color (cr, coat->color, theme);

      if (dashed)
        {
          cairo_set_dash (cr, coat->dash, G_N_ELEMENTS (coat->dash), 0);
          cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
        }
      cairo_set_line_width (cr, coat->width);
      if (coat->width == FILL)
        cairo_fill (cr);
      else
        cairo_stroke (cr);
      cairo_restore (cr);
    }
}

typedef struct
{
  guint64 clear;
  guint32 pixel; /* premultiplied */
} Fog;

static guint32
fog_pixel (const MgMapArt *self, int x, int y, gconstpointer data)
{
  const Fog *fog = data;
  guint region = self->region[y * self->width + x];

  return region == 0 || ((fog->clear >> (region - 1)) & 1) ? 0 : fog->pixel;
}

cairo_surface_t *
mg_map_art_create_fog (const MgMapArt *self, guint64 clear, MgTheme theme)
{
  MgColor color = theme & MG_THEME_DARK ? FOG_BY_NIGHT : FOG_BY_DAY;
  MgColor premultiplied = mg_color_mix (0xff000000, color | 0xff000000, (color >> 24) / 255.0);
  Fog fog = { clear, (color & 0xff000000) | (premultiplied & 0x00ffffff) };

  g_return_val_if_fail (self != NULL, NULL);

  return create_soft_image (self, fog_pixel, &fog);
}
