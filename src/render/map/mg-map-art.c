#include "config.h"

#include "render/map/mg-map-art-private.h"

#include "model/mg-random.h"

#include <math.h>

#define COASTAL_WATERS 4 /* tiles of sea that count as their region's */
#define VIEW_MARGIN 8    /* tiles; the widest stroke reaches less far */
#define FRAME_INSET 9

/* Hands each region on to the sea beside it, a tile further each pass. */
static void
claim_coastal_waters (MgMapArt *self)
{
  for (guint pass = 0; pass < COASTAL_WATERS; pass++)
    {
      g_autofree guint8 *before = g_memdup2 (self->region, (gsize) self->width * self->height);

      for (int y = 1; y < self->height - 1; y++)
        for (int tile = y * self->width + 1; tile < (y + 1) * self->width - 1; tile++)
          if (before[tile] == 0)
            self->region[tile] = MAX (MAX (before[tile - 1], before[tile + 1]),
                                      MAX (before[tile - self->width], before[tile + self->width]));
    }
}

static void
read_tiles (MgMapArt *self)
{
  const MgMap *map = self->map;
  gsize n_tiles = (gsize) self->width * self->height;
  g_autofree guint8 *terrains = g_new (guint8, map->legend->len);
  guint8 biomes[MG_MAX_MAP_REGIONS + 1] = { MG_BIOME_MEADOW };

  for (guint i = 0; i < map->legend->len; i++)
    terrains[i] = mg_terrain_for_word (g_array_index (map->legend, MgGround, i).terrain);
  for (guint i = 0; i < MIN (map->regions->len, MG_MAX_MAP_REGIONS); i++)
    biomes[i + 1] = mg_biome_for_setting (((MgRegion *) map->regions->pdata[i])->setting);

  self->terrain = g_new (guint8, n_tiles);
  self->biome = g_new (guint8, n_tiles);
  self->region = g_new (guint8, n_tiles);
  for (gsize tile = 0; tile < n_tiles; tile++)
    {
      const MgRegion *region = g_array_index (map->legend, MgGround, map->tiles[tile]).region;

      self->terrain[tile] = terrains[map->tiles[tile]];
      self->region[tile] =
        region != NULL && region->index < MG_MAX_MAP_REGIONS ? region->index + 1 : 0;
    }

  claim_coastal_waters (self);
  for (gsize tile = 0; tile < n_tiles; tile++)
    self->biome[tile] = biomes[self->region[tile]];
}

MgMapArt *
mg_map_art_new (const MgWorld *world, const MgMap *map)
{
  MgMapArt *self;

  g_return_val_if_fail (world != NULL && map != NULL && map->tiles != NULL, NULL);

  self = g_new0 (MgMapArt, 1);
  self->world = mg_world_ref (world);
  self->map = map;
  self->width = map->width;
  self->height = map->height;
  self->seed = (guint32) mg_seed_derive (world->adventure->seed, map->id);

  read_tiles (self);
  mg_map_art_trace_layers (self);
  mg_map_art_place_scenery (self);

  return self;
}

void
mg_map_art_free (MgMapArt *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->layers); i++)
    g_ptr_array_unref (self->layers[i]);
  for (guint i = 0; i < G_N_ELEMENTS (self->outlines); i++)
    g_clear_pointer (&self->outlines[i], g_ptr_array_unref);
  for (guint i = 0; i < G_N_ELEMENTS (self->washes); i++)
    g_clear_pointer (&self->washes[i], cairo_surface_destroy);
  g_clear_pointer (&self->labels, mg_map_labels_free);
  g_array_unref (self->sprites);
  g_free (self->terrain);
  g_free (self->biome);
  g_free (self->region);
  mg_world_unref (self->world);
  g_free (self);
}

const MgMap *
mg_map_art_get_map (const MgMapArt *self)
{
  return self->map;
}

MgBox
mg_map_art_get_bounds (const MgMapArt *self)
{
  return (MgBox){ 0, 0, self->width * MG_MAP_TILE, self->height * MG_MAP_TILE };
}

gboolean
mg_map_art_looks_like (const MgMapArt *self, const MgMapArt *other)
{
  g_autofree char *path = mg_map_dup_path (self->map);
  const GPtrArray *gates = self->map->gates, *others = other->map->gates;

  if (self->seed != other->seed ||
      !mg_record_equal (mg_outline_lookup (self->world->adventure->outline, path),
                        mg_outline_lookup (other->world->adventure->outline, path)))
    return FALSE;

  for (guint i = 0; i < gates->len; i++)
    if (g_strcmp0 (((MgGate *) gates->pdata[i])->item_name,
                   ((MgGate *) others->pdata[i])->item_name) != 0)
      return FALSE;

  return TRUE;
}

guint
mg_map_art_count_near (const MgMapArt *self, int x, int y, int radius, MgTerrain terrain)
{
  guint count = 0;

  for (int row = y - radius; row <= y + radius; row++)
    for (int column = x - radius; column <= x + radius; column++)
      count += mg_map_art_terrain (self, column, row) == terrain;

  return count;
}

static void
paint_sprites (const MgMapArt *self, cairo_t *cr, MgTheme theme)
{
  MgExtent view = mg_extent_of_clip (cr, 0);

  for (guint i = 0; i < self->sprites->len; i++)
    {
      const MgSprite *sprite = &g_array_index (self->sprites, MgSprite, i);

      if (mg_extent_meets (mg_sprite_get_extent (sprite), view))
        mg_sprite_draw (sprite, cr, theme);
    }
}

void
mg_map_art_paint (MgMapArt *self, cairo_t *cr, MgTheme theme, double zoom)
{
  g_return_if_fail (self != NULL && cr != NULL && zoom > 0);

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_tolerance (cr, 0.25);

  cairo_save (cr);
  cairo_scale (cr, MG_MAP_TILE, MG_MAP_TILE);
  mg_map_art_paint_land (self, cr, theme, mg_extent_of_clip (cr, VIEW_MARGIN));
  paint_sprites (self, cr, theme);
  cairo_restore (cr);

  mg_map_art_paint_labels (self, cr, theme, zoom);
  cairo_restore (cr);
}

static void
draw_frame (MgBox bounds, cairo_t *cr, MgTheme theme)
{
  static const struct
  {
    double inset, width;
    MgColor color;
  } rules[] = {
    { 0, 2 * FRAME_INSET, MG_MAP_PAPER },
    { FRAME_INSET, 2.5, MG_MAP_INK },
    { FRAME_INSET + 6, 1, MG_MAP_PAPER },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      cairo_rectangle (cr, rules[i].inset, rules[i].inset, bounds.width - 2 * rules[i].inset,
                       bounds.height - 2 * rules[i].inset);
      cairo_set_line_width (cr, rules[i].width);
      mg_map_use_color (cr, rules[i].color, theme);
      cairo_stroke (cr);
    }
}

void
mg_map_art_draw (MgMapArt *self, cairo_t *cr, MgTheme theme, double scale)
{
  MgBox bounds;

  g_return_if_fail (self != NULL && cr != NULL && scale > 0);

  bounds = mg_map_art_get_bounds (self);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, ceil (bounds.width * scale), ceil (bounds.height * scale));
  cairo_clip (cr);
  cairo_scale (cr, scale, scale);

  /* A larger picture is the same picture, with more detail. */
  mg_map_art_paint (self, cr, theme, MIN (scale, 1));
  draw_frame (bounds, cr, theme);
  mg_map_art_paint_title (self, cr, theme);
  cairo_restore (cr);
}

void
mg_map_art_outline_region (MgMapArt *self, cairo_t *cr, const MgRegion *region)
{
  GPtrArray **outline;

  g_return_if_fail (self != NULL && region != NULL && region->map == self->map);

  if (region->index >= MG_MAX_MAP_REGIONS)
    return;

  outline = &self->outlines[region->index];
  if (*outline == NULL)
    {
      g_autofree guint8 *mask = g_new (guint8, (gsize) self->width * self->height);

      for (int tile = 0; tile < self->width * self->height; tile++)
        mask[tile] =
          self->region[tile] == region->index + 1 && self->terrain[tile] != MG_TERRAIN_SEA;
      *outline = mg_trace_areas (mask, self->width, self->height);
    }

  cairo_save (cr);
  cairo_scale (cr, MG_MAP_TILE, MG_MAP_TILE);
  mg_trace_append (*outline, cr, mg_extent_of_clip (cr, VIEW_MARGIN), TRUE);
  cairo_restore (cr);
}
