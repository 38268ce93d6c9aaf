#include "config.h"

#include "render/mg-painter-private.h"

#include "layout/mg-geometry.h"
#include "model/mg-limits.h"

#define LEAST_SCALE_FOR_SHAPES 0.1
#define LEAST_SCALE_FOR_TITLES 0.24
#define LEAST_SCALE_FOR_ALL 0.42

#define DIMMED_SHARE 0.72 /* of the paper, in what is dimmed */
#define BAND_RADIUS 20
#define BAND_OPACITY 0.075
#define HEADING_INDENT 20
#define HEADING_GAP 12

MgPainter *
mg_painter_new (MgTheme theme)
{
  MgPainter *self = g_new0 (MgPainter, 1);

  self->palette = mg_palette_get (theme);
  self->lettering = mg_lettering_new ();
  self->found = g_array_new (FALSE, FALSE, sizeof (guint));

  return self;
}

void
mg_painter_free (MgPainter *self)
{
  mg_lettering_free (self->lettering);
  g_array_unref (self->found);
  g_free (self);
}

const MgPalette *
mg_painter_get_palette (const MgPainter *self)
{
  return self->palette;
}

MgDetail
mg_detail_for_scale (double scale)
{
  if (scale >= LEAST_SCALE_FOR_TITLES)
    return scale >= LEAST_SCALE_FOR_ALL ? MG_DETAIL_FULL : MG_DETAIL_TITLES;

  return scale >= LEAST_SCALE_FOR_SHAPES ? MG_DETAIL_SHAPES : MG_DETAIL_SKETCH;
}

/* The colour of the most pressing of the marks that have one. */
static MgColor
color_marks (const MgPalette *palette, guint marks)
{
  if (marks & (MG_MARK_ERROR | MG_MARK_BLOCKED))
    return palette->error;
  if (marks & MG_MARK_SOLVED)
    return palette->success;
  if (marks & MG_MARK_SOLVABLE)
    return palette->accent;
  if (marks & MG_MARK_WARNING)
    return palette->warning;

  return marks & MG_MARK_GOAL ? palette->goal : MG_NO_COLOR;
}

static void
color_card (const MgPalette *palette, const MgFigure *card, MgColoring *colors)
{
  MgColor marked = color_marks (palette, card->marks);

  colors->hue = card->color != MG_NO_COLOR ? card->color : palette->quiet_ink;
  if (card->state == MG_STATE_GENERATED)
    {
      colors->fill = mg_color_mix (palette->card, palette->generated, 0.75 * palette->tint);
      colors->line = mg_color_mix (palette->border, palette->generated, 0.45);
    }
  else if (card->state == MG_STATE_OPEN)
    {
      colors->fill = mg_color_mix (palette->paper, palette->card, 0.35);
      colors->line = palette->edge;
      colors->ink = palette->quiet_ink;
    }

  if (card->color != MG_NO_COLOR)
    {
      colors->fill = mg_color_mix (colors->fill, card->color, palette->tint / 2);
      colors->line = mg_color_mix (colors->line, card->color, 0.4);
    }
  if (marked != MG_NO_COLOR)
    colors->line = marked;
  if (card->marks & (MG_MARK_GOAL | MG_MARK_SOLVED | MG_MARK_SOLVABLE))
    colors->fill = mg_color_mix (palette->card, marked, 1.5 * palette->tint);
}

static void
color_chip (const MgPalette *palette, const MgFigure *chip, MgColoring *colors)
{
  MgColor marked = color_marks (palette, chip->marks);

  colors->hue = mg_palette_color_icon (palette, chip->icon);
  colors->line = mg_color_mix (palette->border, colors->hue, 0.6);
  if (chip->state == MG_STATE_GENERATED)
    {
      colors->fill = mg_color_mix (palette->card, palette->generated, palette->tint);
      colors->line = mg_color_mix (palette->card, palette->generated, 0.4 * palette->weight);
    }
  else if (chip->state == MG_STATE_OPEN)
    {
      colors->fill = palette->paper;
      colors->line = palette->edge;
    }

  if (marked != MG_NO_COLOR)
    colors->line = marked;
}

static void
color_edge (const MgPalette *palette, const MgFigure *edge, MgColoring *colors)
{
  MgColor marked = color_marks (palette, edge->marks);

  colors->line = palette->edge;
  if (edge->color != MG_NO_COLOR && palette->weight == 1)
    colors->line = edge->color;
  else if (edge->state == MG_STATE_GENERATED)
    colors->line = mg_color_mix (colors->line, palette->generated, 0.3);
  if (edge->marks & MG_MARK_OPTIONAL)
    colors->line = mg_color_mix (colors->line, palette->paper, 0.35);

  if (marked != MG_NO_COLOR)
    colors->line = marked;
  if (edge->marks & (MG_MARK_SELECTED | MG_MARK_NEAR))
    colors->line = palette->accent;
}

MgColoring
mg_painter_color_figure (const MgPainter *self, const MgFigure *figure)
{
  const MgPalette *palette = self->palette;
  MgColoring colors = { palette->card, palette->border, palette->ink, palette->quiet_ink };

  if (figure->kind == MG_FIGURE_CARD)
    color_card (palette, figure, &colors);
  else if (figure->kind == MG_FIGURE_CHIP)
    color_chip (palette, figure, &colors);
  else
    color_edge (palette, figure, &colors);

  if (figure->marks & MG_MARK_DIMMED)
    {
      MgColor *all[] = { &colors.fill, &colors.line, &colors.ink, &colors.quiet_ink, &colors.hue };

      for (guint i = 0; i < G_N_ELEMENTS (all); i++)
        *all[i] = mg_color_mix (*all[i], palette->paper, DIMMED_SHARE);
    }

  return colors;
}

MgIcon
mg_icon_for_state (MgState state)
{
  if (state == MG_STATE_OPEN)
    return MG_ICON_QUESTION;

  return state == MG_STATE_PINNED ? MG_ICON_PIN : MG_ICON_SPARK;
}

void
mg_painter_set_line (MgPainter *self, MgColor color, double width, gboolean dashed)
{
  const double dashes[] = { 3.5 * width, 2.5 * width };

  mg_color_use (color, self->cr);
  cairo_set_line_width (self->cr, MAX (width * self->palette->weight, 0.7 * self->pixel));
  cairo_set_dash (self->cr, dashes, dashed && self->detail >= MG_DETAIL_TITLES ? 2 : 0, 0);
}

void
mg_painter_draw_icon (MgPainter *self, MgIcon icon, MgColor color, MgCurvePoint at, int size)
{
  mg_color_use (color, self->cr);
  cairo_set_dash (self->cr, NULL, 0, 0);
  mg_icon_draw (icon, self->cr, at.x, at.y, size);
}

void
mg_trace_rounded_box (cairo_t *cr, MgBox box, double margin, double radius)
{
  const double kappa = 0.4477; /* how far from its corner a quarter circle's handle ends */
  double left = box.x - margin, right = mg_box_right (box) + margin;
  double top = box.y - margin, bottom = mg_box_bottom (box) + margin;
  double r = CLAMP (radius + margin, 0, MIN (right - left, bottom - top) / 2);
  double k = r * kappa;

  cairo_move_to (cr, left + r, top);
  cairo_line_to (cr, right - r, top);
  cairo_curve_to (cr, right - k, top, right, top + k, right, top + r);
  cairo_line_to (cr, right, bottom - r);
  cairo_curve_to (cr, right, bottom - k, right - k, bottom, right - r, bottom);
  cairo_line_to (cr, left + r, bottom);
  cairo_curve_to (cr, left + k, bottom, left, bottom - k, left, bottom - r);
  cairo_line_to (cr, left, top + r);
  cairo_curve_to (cr, left, top + k, left + k, top, left + r, top);
  cairo_close_path (cr);
}

/* The words stand on a patch of the band's colour, so that no edge runs through them. */
static void
paint_heading_words (MgPainter *self,
                     const MgFigure *band,
                     const MgInscription *text,
                     MgPoint start,
                     MgColor color)
{
  MgBox patch = { start.x, start.y - text->height / 2, text->width, text->height };

  mg_trace_rounded_box (self->cr, patch, 1, 4);
  mg_color_use (
    mg_color_fade (mg_color_mix (self->palette->paper, band->color, BAND_OPACITY), 0.85), self->cr);
  cairo_fill (self->cr);
  mg_color_use (color, self->cr);
  mg_inscription_draw (text, self->cr, start.x + text->width / 2.0, start.y);
}

static void
paint_heading (MgPainter *self, const MgFigure *band)
{
  MgBox box = mg_band_get_heading (band);
  MgPoint start = { box.x + HEADING_INDENT, mg_box_centre (box).y + 4 };
  int room = box.width - 2 * HEADING_INDENT;
  const MgInscription *text;

  if (band->title == NULL || !mg_box_overlaps (box, self->area))
    return;

  text = mg_lettering_set (self->lettering, MG_TYPEFACE_HEADING, band->title, room, 1);
  paint_heading_words (self, band, text, start,
                       mg_color_mix (band->color, self->palette->ink, 0.3));

  start = (MgPoint){ start.x + text->width + HEADING_GAP, start.y + 2 };
  room -= text->width + HEADING_GAP;
  if (band->detail != NULL && self->detail == MG_DETAIL_FULL && room > 4 * HEADING_GAP)
    paint_heading_words (
      self, band, mg_lettering_set (self->lettering, MG_TYPEFACE_CHIP, band->detail, room, 1),
      start, self->palette->quiet_ink);
}

static void
paint_band (MgPainter *self, const MgFigure *band)
{
  /* A band can be larger than cairo's coordinates. */
  MgBox near = mg_box_grow (self->area, 2 * BAND_RADIUS + (int) (2 * self->pixel));
  MgBox box = { MAX (band->box.x, near.x), MAX (band->box.y, near.y) };
  gboolean selected = (band->marks & MG_MARK_SELECTED) != 0;

  box.width = MIN (mg_box_right (band->box), mg_box_right (near)) - box.x;
  box.height = MIN (mg_box_bottom (band->box), mg_box_bottom (near)) - box.y;

  mg_trace_rounded_box (self->cr, box, 0, BAND_RADIUS);
  mg_color_use (mg_color_fade (band->color, BAND_OPACITY), self->cr);
  cairo_fill_preserve (self->cr);
  mg_painter_set_line (self, selected ? self->palette->accent : mg_color_fade (band->color, 0.22),
                       selected ? 2.5 : 1, FALSE);
  cairo_stroke (self->cr);
}

static gboolean
is_painted (const MgFigure *figure, MgDetail detail)
{
  return !(figure->marks & MG_MARK_LIFTED) &&
         (figure->kind != MG_FIGURE_CHIP || detail > MG_DETAIL_SKETCH);
}

typedef enum
{
  LAYER_BANDS,
  LAYER_DIMMED_EDGES,
  LAYER_EDGES,
  LAYER_LIT_EDGES,
  LAYER_HEADINGS,
  LAYER_CHIPS,
  LAYER_CARDS,
  LAYER_TAGS,
  N_LAYERS,
} Layer;

static Layer
find_layer (const MgFigure *figure)
{
  if (figure->kind == MG_FIGURE_BAND)
    return LAYER_BANDS;
  if (figure->kind != MG_FIGURE_EDGE)
    return figure->kind == MG_FIGURE_CHIP ? LAYER_CHIPS : LAYER_CARDS;
  if (figure->marks & (MG_MARK_SELECTED | MG_MARK_NEAR | MG_MARK_ERROR))
    return LAYER_LIT_EDGES;

  return figure->marks & MG_MARK_DIMMED ? LAYER_DIMMED_EDGES : LAYER_EDGES;
}

static void
paint_layer (MgPainter *self, const MgScene *scene, Layer layer)
{
  for (guint i = 0; i < self->found->len; i++)
    {
      const MgFigure *figure = &scene->figures[g_array_index (self->found, guint, i)];

      if (!is_painted (figure, self->detail))
        continue;

      if (layer == LAYER_TAGS && figure->kind == MG_FIGURE_EDGE)
        mg_paint_edge_tag (self, figure);
      else if (layer == LAYER_HEADINGS && figure->kind == MG_FIGURE_BAND)
        paint_heading (self, figure);
      else if (layer != find_layer (figure))
        continue;
      else if (figure->kind == MG_FIGURE_BAND)
        paint_band (self, figure);
      else if (figure->kind == MG_FIGURE_EDGE)
        mg_paint_edge (self, figure);
      else if (figure->kind == MG_FIGURE_CHIP)
        mg_paint_chip (self, figure);
      else
        mg_paint_card (self, figure, scene->flow);
    }
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

static MgBox
find_clip (cairo_t *cr)
{
  const double limit = 4.0 * MG_MAX_COORDINATE;
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = floor (CLAMP (left, -limit, limit));
  top = floor (CLAMP (top, -limit, limit));

  return (MgBox){ (int) left, (int) top, (int) ceil (CLAMP (right, -limit, limit) - left),
                  (int) ceil (CLAMP (bottom, -limit, limit) - top) };
}

void
mg_painter_paint (MgPainter *self, cairo_t *cr, const MgScene *scene, MgDetail detail)
{
  double unused = 0;

  g_return_if_fail (self != NULL && cr != NULL && scene != NULL);

  self->cr = cr;
  self->detail = detail;
  self->area = find_clip (cr);
  self->pixel = 1;
  cairo_device_to_user_distance (cr, &self->pixel, &unused);
  mg_lettering_trim (self->lettering);
  mg_scene_query (scene, self->area, self->found);

  cairo_save (cr);
  cairo_new_path (cr);
  if (detail == MG_DETAIL_SKETCH)
    {
      paint_layer (self, scene, LAYER_BANDS);
      mg_paint_sketch (self, scene);
    }
  else
    {
      g_array_sort (self->found, compare_indexes);
      for (Layer layer = 0; layer < N_LAYERS; layer++)
        paint_layer (self, scene, layer);
    }
  cairo_restore (cr);
}

static inline guint64
stir (guint64 hash, guint32 high, guint32 low)
{
  hash = (hash ^ ((guint64) high << 32 | low)) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return hash ^ hash >> 29;
}

static guint64
stir_text (guint64 hash, const char *text)
{
  for (; text != NULL && *text != '\0'; text++)
    hash = stir (hash, 0, (guchar) *text);

  return stir (hash, 1, text != NULL);
}

/* Zero if it is not painted. */
static guint64
hash_figure (const MgFigure *figure, MgDetail detail)
{
  guint64 hash = stir (1, figure->marks, figure->color);

  if (figure->marks & MG_MARK_HIDDEN || !is_painted (figure, detail))
    return 0;

  hash = stir (hash, figure->kind << 8 | figure->state, figure->shape << 8 | figure->icon);
  hash = stir (hash, figure->box.x, figure->box.y);
  hash = stir (hash, figure->box.width, figure->box.height);
  hash = stir (hash, figure->n_route, figure->route_hash);
  if (detail > MG_DETAIL_SKETCH)
    hash = stir_text (stir_text (hash, figure->title), figure->detail);

  return hash;
}

guint64
mg_painter_fingerprint (MgPainter *self, const MgScene *scene, MgBox area, MgDetail detail)
{
  guint64 sum = 0;

  g_return_val_if_fail (self != NULL && scene != NULL, 0);

  /* For the whole scene, one pass in the order of memory beats the index. */
  if (mg_box_holds (area, scene->bounds))
    {
      for (guint i = 0; i < scene->n_figures; i++)
        sum += hash_figure (&scene->figures[i], detail);

      return sum;
    }

  mg_scene_query (scene, area, self->found);
  for (guint i = 0; i < self->found->len; i++)
    sum += hash_figure (&scene->figures[g_array_index (self->found, guint, i)], detail);

  return sum;
}
