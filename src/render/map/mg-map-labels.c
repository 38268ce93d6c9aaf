/* Sets the names and the badges of a map where they hide least, and finds what lies at a point.
 *
 * They are laid out in the pixels of one zoom, since text does not shrink with the land. */

#include "config.h"

#include "render/map/mg-map-art-private.h"

#include "render/mg-icons.h"

#include <math.h>
#include <pango/pangocairo.h>

#define SERIF "Palatino Linotype, P052, Noto Serif, Serif"
#define LEAST_TILE_FOR_PLACES 3.9 /* pixels; below it only hubs are named */
#define LEAST_TILE_FOR_GATES 9
#define LABEL_WIDTH 15 /* in ems, beyond which a name is cut short */

typedef struct
{
  MgMapPart part;
  MgExtent extent;
  PangoLayout *text; /* NULL for a landmark or a badge */
} Label;

struct _MgMapLabels
{
  double zoom;
  float tile; /* in pixels */
  PangoContext *context;
  GArray *labels;
};

static void
clear_label (gpointer data)
{
  g_clear_object (&((Label *) data)->text);
}

void
mg_map_labels_free (MgMapLabels *labels)
{
  g_array_unref (labels->labels);
  g_object_unref (labels->context);
  g_free (labels);
}

static PangoLayout *
set_text (PangoContext *context, const char *text, const char *style, double size, double tracking)
{
  g_autofree char *name = g_strconcat (SERIF ", ", style, NULL);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (name);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoLayout *layout = pango_layout_new (context);

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_attr_list_insert (attributes,
                          pango_attr_letter_spacing_new ((int) (tracking * size * PANGO_SCALE)));
  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, (int) (LABEL_WIDTH * (1 + 3 * tracking) * size * PANGO_SCALE));
  pango_layout_set_text (layout, text, -1);

  return layout;
}

static MgExtent
extent_about (float x, float y, float width, float height)
{
  return (MgExtent){ x - width / 2, y - height / 2, x + width / 2, y + height / 2 };
}

static MgSpot
measure (PangoLayout *text)
{
  int width, height;

  pango_layout_get_pixel_size (text, &width, &height);

  return (MgSpot){ (float) width, (float) height };
}

static float
overlap (const MgMapLabels *labels, MgExtent extent)
{
  float area = 0;

  for (guint i = 0; i < labels->labels->len; i++)
    {
      MgExtent other = g_array_index (labels->labels, Label, i).extent;

      if (mg_extent_meets (extent, other))
        area += (MIN (extent.right, other.right) - MAX (extent.left, other.left)) *
                (MIN (extent.bottom, other.bottom) - MAX (extent.top, other.top));
    }

  return area;
}

static void
add_label (MgMapLabels *labels, MgMapPart part, MgExtent extent, PangoLayout *text)
{
  Label label = { part, extent, text };

  g_array_append_val (labels->labels, label);
}

/* Below the mark if there is room, else above or beside it, else not at all. Takes the text. */
static void
add_caption (MgMapLabels *labels, guint mark, PangoLayout *text)
{
  Label owner = g_array_index (labels->labels, Label, mark);
  MgExtent around = owner.extent;
  MgSpot size = measure (text);
  float x = (around.left + around.right) / 2, y = (around.top + 2 * around.bottom) / 3;
  MgSpot centres[] = {
    { x, around.bottom + size.y / 2 },
    { around.right + size.x / 2 + 2, y },
    { around.left - size.x / 2 - 2, y },
    { x, around.top - size.y / 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (centres); i++)
    {
      MgExtent extent = extent_about (centres[i].x, centres[i].y, size.x, size.y);

      if (overlap (labels, extent) < 0.06f * size.x * size.y)
        {
          add_label (labels, owner.part, extent, text);
          return;
        }
    }

  g_object_unref (text);
}

static gboolean
is_in_region (const MgMapArt *self, const MgRegion *region, float x, float y)
{
  const MgGround *ground = mg_map_ground (
    self->map, (MgPoint){ (int) (x / self->labels->tile), (int) (y / self->labels->tile) });

  return ground != NULL && ground->region == region;
}

static void
name_region (MgMapArt *self, const MgRegion *region)
{
  MgMapLabels *labels = self->labels;
  g_autofree char *capitals = g_utf8_strup (mg_region_label (region), -1);
  double size = CLAMP (labels->tile * (region->major ? 2.15 : 1.8), 9, 30);
  PangoLayout *text = set_text (labels->context, capitals, "Bold", size, 0.14);
  float stride = labels->tile * (float) MAX (self->map->spacing, 20) / 18;
  MgSpot box = measure (text);
  float least_cost = G_MAXFLOAT;
  MgExtent best = { 0 };

  for (int row = -7; row <= 7; row++)
    for (int column = -4; column <= 4; column++)
      {
        float x = (float) region->centre.x * labels->tile + (float) column * stride;
        float y = (float) region->centre.y * labels->tile + (float) row * stride;
        MgExtent extent = extent_about (x, y, box.x, box.y);
        int n_astray = !is_in_region (self, region, extent.left, y) +
                       !is_in_region (self, region, extent.right, y) +
                       3 * !is_in_region (self, region, x, y);
        float cost = 900 * overlap (labels, extent) / (box.x * box.y) +
                     (float) (25 * n_astray + row * row + 2 * column * column);

        if (cost < least_cost)
          {
            best = extent;
            least_cost = cost;
          }
      }

  add_label (labels, (MgMapPart){ .region = region }, best, text);
}

static void
add_marks (MgMapArt *self)
{
  MgMapLabels *labels = self->labels;
  const MgMap *map = self->map;
  float tile = labels->tile, badge = CLAMP (2.4f * tile, 13, 30);

  for (guint i = 0; i < map->places->len; i++)
    {
      const MgPlace *place = map->places->pdata[i];
      float size = mg_landmark_for_kind (place->kind) == MG_LANDMARK_TOWN ? 1.35f : 1;

      if (mg_point_is_somewhere (place->at))
        add_label (labels, (MgMapPart){ .place = place },
                   extent_about (((float) place->at.x + 0.5f) * tile,
                                 ((float) place->at.y + 1.5f - 2.2f * size) * tile,
                                 4.8f * size * tile, 4.4f * size * tile),
                   NULL);
    }

  for (guint i = 0; i < map->gates->len; i++)
    {
      const MgGate *gate = map->gates->pdata[i];
      float lift = mg_terrain_for_word (gate->terrain) == MG_TERRAIN_WALL ? tile + badge / 2 : 0;

      if (gate->kind != MG_GATE_SEALED && gate->kind != MG_GATE_OPEN &&
          mg_point_is_somewhere (gate->at))
        add_label (labels, (MgMapPart){ .gate = gate },
                   extent_about (((float) gate->at.x + 0.5f) * tile,
                                 ((float) gate->at.y + 0.5f) * tile - lift, badge, badge),
                   NULL);
    }
}

static void
name_places (MgMapLabels *labels, guint n_marks, gboolean hubs)
{
  double size = CLAMP (labels->tile * 1.35, 10.5, 17);

  for (guint i = 0; i < n_marks && labels->tile >= LEAST_TILE_FOR_PLACES - hubs; i++)
    {
      const MgPlace *place = g_array_index (labels->labels, Label, i).part.place;

      if (place != NULL && mg_place_is_hub (place) == hubs)
        add_caption (
          labels, i,
          set_text (labels->context, mg_place_label (place), "Bold", size * (hubs ? 1.12 : 1), 0));
    }
}

static void
name_gates (MgMapLabels *labels, guint n_marks)
{
  for (guint i = 0; i < n_marks && labels->tile >= LEAST_TILE_FOR_GATES; i++)
    {
      const MgGate *gate = g_array_index (labels->labels, Label, i).part.gate;

      if (gate != NULL && gate->item_name != NULL)
        add_caption (labels, i,
                     set_text (labels->context, gate->item_name, "Bold Italic",
                               CLAMP (labels->tile * 1.1, 11, 15), 0));
    }
}

static PangoContext *
create_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  /* The halo is an outline, and the letters must lie exactly in it. */
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);

  return context;
}

static MgMapLabels *
ensure_labels (MgMapArt *self, double zoom)
{
  MgMapLabels *labels = self->labels;
  guint n_marks;

  if (labels != NULL && labels->zoom == zoom)
    return labels;

  if (labels == NULL)
    {
      labels = self->labels = g_new (MgMapLabels, 1);
      labels->context = create_context ();
      labels->labels = g_array_new (FALSE, FALSE, sizeof (Label));
      g_array_set_clear_func (labels->labels, clear_label);
    }
  labels->zoom = zoom;
  labels->tile = (float) (zoom * MG_MAP_TILE);
  g_array_set_size (labels->labels, 0);

  add_marks (self);
  n_marks = labels->labels->len;
  name_places (labels, n_marks, TRUE);
  for (guint i = 0; i < self->map->regions->len; i++)
    if (mg_point_is_somewhere (((MgRegion *) self->map->regions->pdata[i])->centre))
      name_region (self, self->map->regions->pdata[i]);
  name_places (labels, n_marks, FALSE);
  name_gates (labels, n_marks);

  return labels;
}

static void
paint_text (cairo_t *cr, PangoLayout *text, double x, double y, MgColor ink, MgColor halo)
{
  cairo_move_to (cr, x, y);
  pango_cairo_layout_path (cr, text);
  cairo_set_line_width (cr, 1.6 + measure (text).y / 8);
  mg_color_use (halo, cr);
  cairo_stroke (cr);

  cairo_move_to (cr, x, y);
  mg_color_use (ink, cr);
  pango_cairo_show_layout (cr, text);
  cairo_new_path (cr);
}

void
mg_draw_heading (MgHeading heading, cairo_t *cr, double size)
{
  cairo_rotate (cr, ((int) heading - MG_HEADING_EAST) * G_PI / 2);
  mg_icon_draw (MG_ICON_PLAY, cr, 0, 0, size);
}

static void
paint_badge (const MgMapArt *self, cairo_t *cr, const Label *label)
{
  const MgGate *gate = label->part.gate;
  const MgGround *ground = mg_map_ground (self->map, gate->at);
  double radius = (label->extent.right - label->extent.left) / 2;

  cairo_save (cr);
  cairo_translate (cr, label->extent.left + radius, label->extent.top + radius);
  cairo_arc (cr, 0, 0, radius - 0.75, 0, 2 * G_PI);
  mg_color_use (gate->kind == MG_GATE_GATED ? 0xffa5372c : 0xff37587e, cr);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 1.5);
  mg_color_use (MG_MAP_PAPER, cr);
  cairo_stroke (cr);

  if (gate->kind == MG_GATE_GATED)
    mg_icon_draw (MG_ICON_LOCK, cr, 0, 0, 1.1 * radius);
  else if (ground != NULL)
    mg_draw_heading (ground->heading, cr, 1.1 * radius);
  cairo_restore (cr);
}

static MgColor
ink_for (MgMapPart part, gboolean dark)
{
  if (part.region != NULL)
    return dark ? 0xfff3d58f : 0xff58301c;
  if (part.gate != NULL)
    return dark ? 0xffffb4a4 : 0xff8c261d;

  return dark ? 0xfff4f0e6 : 0xff261e16;
}

void
mg_map_art_paint_labels (MgMapArt *self, cairo_t *cr, MgTheme theme, double zoom)
{
  const MgMapLabels *labels = ensure_labels (self, zoom);
  gboolean dark = (theme & MG_THEME_DARK) != 0;
  MgColor halo =
    mg_color_fade (dark ? 0xff0d1220 : MG_MAP_PAPER, theme & MG_THEME_HIGH_CONTRAST ? 1 : 0.86);
  MgExtent view;

  cairo_save (cr);
  cairo_scale (cr, 1 / zoom, 1 / zoom);
  view = mg_extent_of_clip (cr, 8);

  for (guint i = 0; i < labels->labels->len; i++)
    {
      const Label *label = &g_array_index (labels->labels, Label, i);

      if (!mg_extent_meets (label->extent, view))
        continue;
      if (label->text != NULL)
        paint_text (cr, label->text, label->extent.left, label->extent.top,
                    ink_for (label->part, dark), halo);
      else if (label->part.gate != NULL)
        paint_badge (self, cr, label);
    }

  cairo_restore (cr);
}

void
mg_map_art_paint_title (MgMapArt *self, cairo_t *cr, MgTheme theme)
{
  PangoContext *context = create_context ();
  g_autoptr (PangoLayout) text =
    set_text (context, mg_map_label (self->map), "Bold Italic", MIN (52, self->width * 0.3), 0.02);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_text (cr, text, 3.5 * MG_MAP_TILE, 2.5 * MG_MAP_TILE, MG_MAP_PAPER,
              mg_map_shade (0xff2f5770, theme));
  g_object_unref (context);
}

MgMapPart
mg_map_art_pick (MgMapArt *self, MgPoint point, double zoom)
{
  MgExtent pointer = extent_about ((float) (point.x * zoom), (float) (point.y * zoom), 4, 4);
  const MgMapLabels *labels;

  g_return_val_if_fail (self != NULL && zoom > 0, (MgMapPart){ NULL });

  labels = ensure_labels (self, zoom);
  for (guint i = labels->labels->len; i-- > 0;)
    if (mg_extent_meets (g_array_index (labels->labels, Label, i).extent, pointer))
      return g_array_index (labels->labels, Label, i).part;

  return (MgMapPart){ NULL };
}

MgBox
mg_map_art_locate (MgMapArt *self, MgMapPart part, double zoom)
{
  const MgMapLabels *labels;

  g_return_val_if_fail (self != NULL && zoom > 0, (MgBox){ 0 });

  labels = ensure_labels (self, zoom);
  for (guint i = 0; i < labels->labels->len; i++)
    {
      const Label *label = &g_array_index (labels->labels, Label, i);
      MgExtent extent = label->extent;

      if (label->part.region == part.region && label->part.place == part.place &&
          label->part.gate == part.gate)
        return (MgBox){ (int) (extent.left / zoom), (int) (extent.top / zoom),
                        (int) ceil ((extent.right - extent.left) / zoom),
                        (int) ceil ((extent.bottom - extent.top) / zoom) };
    }

  /* A gate with no badge still has its spot on the border. */
  if (part.gate != NULL && mg_point_is_somewhere (part.gate->at))
    return (MgBox){ (part.gate->at.x - 1) * MG_MAP_TILE, (part.gate->at.y - 1) * MG_MAP_TILE,
                    3 * MG_MAP_TILE, 3 * MG_MAP_TILE };

  return (MgBox){ 0 };
}
