#include "config.h"

#include "render/mg-picture.h"

#include "layout/mg-geometry.h"
#include "render/mg-chart-scene.h"
#include "render/mg-painter-private.h"

#include <glib/gi18n.h>

#define POSTER_MARGIN 56
#define THUMBNAIL_MARGIN 16
#define MASTHEAD_HEIGHT 110
#define KEY_HEIGHT 56
#define KEY_ICON_SIZE 12
#define KEY_ICON_GAP 6
#define KEY_ENTRY_GAP 24
#define KEY_MOST_WIDTH 200
#define LEAST_POSTER_WIDTH 560

/* The entries of the key; it shows those that the chart has. */
static const struct
{
  MgIcon icon;
  const char *meaning;
} key_entries[] = {
  { MG_ICON_KEY, N_ ("Item") },           { MG_ICON_FLAG, N_ ("Flag") },
  { MG_ICON_BULB, N_ ("Knowledge") },     { MG_ICON_BOLT, N_ ("Ability") },
  { MG_ICON_PIN, N_ ("Pinned") },         { MG_ICON_SPARK, N_ ("Generated") },
  { MG_ICON_QUESTION, N_ ("Left Open") },
};

struct _MgPicture
{
  MgScene *scene;
  MgPainter *painter;
  MgPictureStyle style;
  const char *title; /* NULL for none */
  guint32 icons;     /* a bit for each that the chart shows */
  MgBox bounds;
};

static guint32
collect_icons (const MgScene *scene)
{
  guint32 icons = 0;

  for (const MgFigure *f = scene->figures; f < scene->figures + scene->n_figures; f++)
    if (f->kind >= MG_FIGURE_CHIP)
      icons |= 1U << f->icon | 1U << mg_icon_for_state (f->state);

  return icons;
}

static void
make_room_for_poster (MgPicture *self)
{
  MgBox *bounds = &self->bounds;
  int missing = MAX (LEAST_POSTER_WIDTH - bounds->width, 0);

  bounds->x -= missing / 2;
  bounds->width += missing;
  bounds->height += KEY_HEIGHT;
  if (self->title != NULL)
    {
      bounds->y -= MASTHEAD_HEIGHT;
      bounds->height += MASTHEAD_HEIGHT;
    }
  *bounds = mg_box_grow (*bounds, POSTER_MARGIN);
}

MgPicture *
mg_picture_new (const MgAdventure *adventure, MgPictureStyle style, MgTheme theme)
{
  MgPicture *self;

  g_return_val_if_fail (adventure != NULL, NULL);

  self = g_new0 (MgPicture, 1);
  self->scene = mg_chart_scene_new (adventure, MG_CHART_WHOLE);
  self->painter = mg_painter_new (theme);
  self->style = style;
  self->title = adventure->title != NULL && *adventure->title != '\0' ? adventure->title : NULL;
  self->icons = collect_icons (self->scene);
  self->bounds = self->scene->bounds;
  if (style == MG_PICTURE_POSTER)
    make_room_for_poster (self);
  else
    self->bounds = mg_box_grow (self->bounds, THUMBNAIL_MARGIN);

  return self;
}

void
mg_picture_free (MgPicture *self)
{
  mg_scene_unref (self->scene);
  mg_painter_free (self->painter);
  g_free (self);
}

MgBox
mg_picture_get_bounds (const MgPicture *self)
{
  return self->bounds;
}

static void
draw_masthead (MgPicture *self, cairo_t *cr, MgBox page)
{
  const MgAdventure *adventure = mg_chart_scene_get_adventure (self->scene);
  const MgPalette *palette = self->painter->palette;
  MgLettering *lettering = self->painter->lettering;
  double x = page.x + page.width / 2.0;
  g_autofree char *count = g_strdup_printf (
    ngettext ("%u puzzle", "%u puzzles", adventure->n_puzzles), adventure->n_puzzles);

  mg_color_use (palette->ink, cr);
  mg_inscription_draw (
    mg_lettering_set (lettering, MG_TYPEFACE_MASTHEAD, self->title, MIN (page.width, 4000), 1), cr,
    x, page.y + 20);
  mg_color_use (palette->quiet_ink, cr);
  mg_inscription_draw (mg_lettering_set (lettering, MG_TYPEFACE_TITLE, count, KEY_MOST_WIDTH, 1),
                       cr, x, page.y + 60);
}

/* Returns its width. Without a cairo context it only measures. */
static int
draw_key (MgPicture *self, cairo_t *cr, double left, double y)
{
  const MgPalette *palette = self->painter->palette;
  int width = 0;

  for (guint i = 0; i < G_N_ELEMENTS (key_entries); i++)
    {
      MgIcon icon = key_entries[i].icon;
      const char *meaning = _ (key_entries[i].meaning);
      const MgInscription *text;

      if (!(self->icons & 1U << icon))
        continue;

      text =
        mg_lettering_set (self->painter->lettering, MG_TYPEFACE_CHIP, meaning, KEY_MOST_WIDTH, 1);
      if (cr != NULL)
        {
          mg_color_use (mg_palette_color_icon (palette, icon), cr);
          mg_icon_draw (icon, cr, left + width + KEY_ICON_SIZE / 2.0, y, KEY_ICON_SIZE);
          mg_color_use (palette->quiet_ink, cr);
          mg_inscription_draw (text, cr,
                               left + width + KEY_ICON_SIZE + KEY_ICON_GAP + text->width / 2.0, y);
        }
      width += KEY_ICON_SIZE + KEY_ICON_GAP + text->width + KEY_ENTRY_GAP;
    }

  return width - KEY_ENTRY_GAP;
}

void
mg_picture_draw (MgPicture *self, cairo_t *cr, double scale)
{
  MgBox bounds, page;
  gboolean poster;

  g_return_if_fail (self != NULL && cr != NULL && scale > 0);

  bounds = self->bounds;
  page = mg_box_grow (bounds, -POSTER_MARGIN);
  poster = self->style == MG_PICTURE_POSTER;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, ceil (bounds.width * scale), ceil (bounds.height * scale));
  cairo_clip (cr);
  mg_color_use (self->painter->palette->paper, cr);
  cairo_paint (cr);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -bounds.x, -bounds.y);
  mg_painter_paint (self->painter, cr, self->scene,
                    poster ? MG_DETAIL_FULL : mg_detail_for_scale (scale));
  if (poster && self->title != NULL)
    draw_masthead (self, cr, page);
  if (poster)
    draw_key (self, cr, page.x + (page.width - draw_key (self, NULL, 0, 0)) / 2.0,
              mg_box_bottom (page));
  cairo_restore (cr);
}
