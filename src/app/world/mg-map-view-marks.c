/* Draws over the map what changes from moment to moment: the selection, the drag, and the places
 * where there is something to do. */

#include "config.h"

#include "app/world/mg-map-view-private.h"

#include "app/mg-theme.h"
#include "render/map/mg-map-colors.h"

#include <math.h>

#define RING_GAP 4
#define PIP_RADIUS 8
#define MOST_RINGS 64

static cairo_t *
begin_drawing (GtkSnapshot *snapshot, GdkRectangle area, int margin)
{
  return gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (area.x - margin, area.y - margin,
                                                                   area.width + 2 * margin,
                                                                   area.height + 2 * margin));
}

/* A coloured line on a pale one shows on any ground. */
static void
stroke_boldly (cairo_t *cr, MgColor color)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 5.5);
  mg_color_use (0xe0ffffff, cr);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 3);
  mg_color_use (color, cr);
  cairo_stroke (cr);
}

static MgColor
get_accent (void)
{
  return mg_palette_get (MG_THEME_LIGHT)->accent;
}

static void
draw_ring (GtkSnapshot *snapshot, GdkRectangle area, MgColor color)
{
  double radius = area.height / 2.0 + RING_GAP, y = area.y + area.height / 2.0;
  double reach = MAX (0, area.width - area.height - 2 * RING_GAP) / 2.0,
         x = area.x + area.width / 2.0;
  cairo_t *cr;

  if (area.width == 0)
    return;

  cr = begin_drawing (snapshot, area, 3 * RING_GAP);
  cairo_arc (cr, x + reach, y, radius, -G_PI / 2, G_PI / 2);
  cairo_arc (cr, x - reach, y, radius, G_PI / 2, 3 * G_PI / 2);
  cairo_close_path (cr);
  stroke_boldly (cr, color);
  cairo_destroy (cr);
}

/* A small badge on the shoulder of a part. */
static void
draw_pip (GtkSnapshot *snapshot, GdkRectangle area, gboolean leading, MgIcon icon, MgColor color)
{
  GdkRectangle centre = { area.x + (leading ? 0 : area.width), area.y + 2, 0, 0 };
  cairo_t *cr;

  if (area.width == 0)
    return;

  cr = begin_drawing (snapshot, centre, PIP_RADIUS + 2);
  cairo_arc (cr, centre.x, centre.y, PIP_RADIUS, 0, 2 * G_PI);
  mg_color_use (color, cr);
  cairo_fill_preserve (cr);
  mg_color_use (0xffffffff, cr);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
  mg_icon_draw (icon, cr, centre.x, centre.y, 1.2 * PIP_RADIUS);
  cairo_destroy (cr);
}

static void
outline_region (MgMapView *self, GtkSnapshot *snapshot, const MgRegion *region)
{
  GdkRectangle all = { 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                       gtk_widget_get_height (GTK_WIDGET (self)) };
  cairo_t *cr = begin_drawing (snapshot, all, 0);

  cairo_save (cr);
  mg_viewport_transform (MG_VIEWPORT (self), cr);
  mg_map_art_outline_region (self->art, cr, region);
  cairo_restore (cr);
  stroke_boldly (cr, get_accent ());
  cairo_destroy (cr);
}

static void
mark_selection (MgMapView *self, GtkSnapshot *snapshot)
{
  const char *const *selection = mg_document_get_selection (self->document);

  for (guint i = 0; selection[i] != NULL && i < MOST_RINGS; i++)
    {
      MgMapPart part = mg_map_view_find (self, selection[i]);

      if (part.region == NULL)
        draw_ring (snapshot, mg_map_view_locate (self, part), get_accent ());
      else if (part.region->map == mg_map_view_get_map (self))
        outline_region (self, snapshot, part.region);
    }
}

static void
mark_if_pinned (MgMapView *self, GtkSnapshot *snapshot, MgMapPart part, MgPinned pinned)
{
  GdkRectangle area;

  if (!(pinned & ~(MG_PINNED_PART | MG_PINNED_REGION)))
    return;

  /* Clear of the first letter of a name. */
  area = mg_map_view_locate (self, part);
  if (part.region != NULL)
    area.x -= PIP_RADIUS;
  draw_pip (snapshot, area, TRUE, MG_ICON_PIN, MG_MAP_INK);
}

static void
mark_pins (MgMapView *self, GtkSnapshot *snapshot, const MgMap *map)
{
  for (guint i = 0; i < map->regions->len; i++)
    mark_if_pinned (self, snapshot, (MgMapPart){ .region = map->regions->pdata[i] },
                    ((MgRegion *) map->regions->pdata[i])->pinned);
  for (guint i = 0; i < map->places->len; i++)
    mark_if_pinned (self, snapshot, (MgMapPart){ .place = map->places->pdata[i] },
                    ((MgPlace *) map->places->pdata[i])->pinned);
  for (guint i = 0; i < map->gates->len; i++)
    mark_if_pinned (self, snapshot, (MgMapPart){ .gate = map->gates->pdata[i] },
                    ((MgGate *) map->gates->pdata[i])->pinned);
}

static void
mark_errand (MgMapView *self, GtkSnapshot *snapshot, const MgPlace *place)
{
  draw_pip (snapshot, mg_map_view_locate (self, (MgMapPart){ .place = place }), FALSE, MG_ICON_STAR,
            0xffd9820b);
}

/* The next step of the tour or, in play, all that can be solved and reached. */
static void
mark_errands (MgMapView *self, GtkSnapshot *snapshot, const MgMap *map)
{
  const MgAdventure *adventure = self->world->adventure;
  const MgPlace *next = mg_map_view_get_next_place (self);

  if (next != NULL)
    {
      draw_ring (snapshot, mg_map_view_locate (self, (MgMapPart){ .place = next }), 0xffd9820b);
      mark_errand (self, snapshot, next);
    }

  for (guint i = 0; i < adventure->n_puzzles && mg_document_is_playing (self->document); i++)
    {
      const MgPlace *home = self->world->homes[i];

      if (home != NULL && home->map == map &&
          mg_document_get_play_state (self->document, adventure->puzzles[i].id) ==
            MG_PLAY_STATE_SOLVABLE &&
          mg_reach_has_place (self->reach, home))
        mark_errand (self, snapshot, home);
    }
}

static void
mark_drag (MgMapView *self, GtkSnapshot *snapshot)
{
  GdkRectangle area = mg_map_view_locate (self, mg_map_view_get_pressed (self));

  area.x += (int) self->drag.x;
  area.y += (int) self->drag.y;
  draw_ring (snapshot, area, get_accent ());
  draw_pip (snapshot, area, TRUE, MG_ICON_PIN, get_accent ());
}

void
mg_map_view_snapshot_marks (MgMapView *self, GtkSnapshot *snapshot)
{
  const MgMap *map = mg_map_view_get_map (self);

  mark_selection (self, snapshot);
  mark_pins (self, snapshot, map);
  mark_errands (self, snapshot, map);
  if (self->dragging)
    mark_drag (self, snapshot);
}
