#include "config.h"

#include "app/world/mg-map-view-private.h"

#include "app/mg-theme.h"
#include "layout/mg-geometry.h"
#include "render/map/mg-map-colors.h"

#include <adwaita.h>
#include <math.h>

#define ALL_REGIONS G_MAXUINT64
#define REVEAL_MARGIN (6 * MG_MAP_TILE)

enum
{
  PROP_DOCUMENT = 1,
};

G_DEFINE_FINAL_TYPE (MgMapView, mg_map_view, MG_TYPE_VIEWPORT)

static void
paint_tile (gpointer data, cairo_t *cr, double zoom)
{
  MgMapView *self = data;

  mg_map_art_paint (self->art, cr, mg_theme_get_current (), zoom);
}

static guint64
fingerprint_tile (gpointer data, MgBox area, double zoom)
{
  MgMapView *self = data;

  return mg_box_overlaps (area, mg_box_grow (mg_map_art_get_bounds (self->art), REVEAL_MARGIN))
           ? self->look
           : 0;
}

static gboolean
is_solved (MgMapView *self, guint puzzle)
{
  if (mg_document_is_playing (self->document))
    return mg_document_get_play_state (
             self->document, self->world->adventure->puzzles[puzzle].id) == MG_PLAY_STATE_SOLVED;

  return self->tour->step_of[puzzle] < self->step;
}

static void
walk (MgMapView *self)
{
  guint n_puzzles = self->world->adventure->n_puzzles;
  g_autofree guint8 *solved = g_new (guint8, n_puzzles + 1);

  for (guint i = 0; i < n_puzzles; i++)
    solved[i] = is_solved (self, i);
  mg_reach_walk_after (self->reach, solved);
}

static void
update_fog (MgMapView *self, gboolean anew)
{
  const MgMap *map = mg_map_view_get_map (self);
  guint64 clear = ALL_REGIONS;

  for (guint i = 0; map != NULL && i < MIN (map->regions->len, MG_MAX_MAP_REGIONS); i++)
    if (!mg_reach_has_region (self->reach, map->regions->pdata[i]))
      clear &= ~(G_GUINT64_CONSTANT (1) << i);

  if (anew || clear != self->clear)
    {
      self->clear = clear;
      g_clear_object (&self->fog);
      if (clear != ALL_REGIONS)
        self->fog = mg_texture_new_for_surface (
          mg_map_art_create_fog (self->art, clear, mg_theme_get_current ()));
    }

  mg_map_view_update_proxies (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "updated");
}

static void
set_art (MgMapView *self, const MgMap *map)
{
  g_autoptr (MgMapArt) old = g_steal_pointer (&self->art);
  gboolean same_map =
    old != NULL && map != NULL && g_str_equal (mg_map_art_get_map (old)->id, map->id);

  self->art = map != NULL ? mg_map_art_new (self->world, map) : NULL;
  mg_viewport_set_bounds (MG_VIEWPORT (self),
                          map != NULL ? mg_map_art_get_bounds (self->art) : (MgBox){ 0 });

  if (!same_map)
    {
      mg_tile_cache_clear (self->tiles);
      mg_viewport_fit (MG_VIEWPORT (self));
    }
  else if (!mg_map_art_looks_like (self->art, old))
    {
      self->look++;
      mg_tile_cache_doubt (self->tiles);
      if (mg_viewport_is_fitted (MG_VIEWPORT (self)))
        mg_viewport_fit (MG_VIEWPORT (self));
    }

  update_fog (self, TRUE);
}

static const MgMap *
find_map_to_show (MgMapView *self)
{
  const MgMap *shown = mg_map_view_get_map (self);
  const MgMap *map = shown != NULL ? mg_world_find_map (self->world, shown->id) : NULL;

  for (guint i = 0; i < self->world->maps->len && (map == NULL || map->tiles == NULL); i++)
    map = self->world->maps->pdata[i];

  return map != NULL && map->tiles != NULL ? map : NULL;
}

static void
read_world (MgMapView *self)
{
  const MgReport *report = mg_document_get_report (self->document);

  g_clear_pointer (&self->tour, mg_tour_free);
  g_clear_pointer (&self->reach, mg_reach_free);
  g_clear_pointer (&self->world, mg_world_unref);
  self->world = mg_world_new (report->adventure);
  self->reach = mg_reach_new (self->world);
  self->tour = mg_reach_tour (self->reach, report->exploration->walkthrough, MG_NONE, NULL);
  if (self->step >= self->tour->steps->len)
    self->step = MG_NONE;

  walk (self);
  set_art (self, find_map_to_show (self));
}

static const MgMap *
map_of (MgMapPart part)
{
  return part.place != NULL    ? part.place->map
         : part.gate != NULL   ? part.gate->map
         : part.region != NULL ? part.region->map
                               : NULL;
}

static void
reveal (MgMapView *self, const char *path)
{
  MgMapPart part = mg_map_view_find (self, path);
  MgBox box;

  if (map_of (part) == NULL || map_of (part)->tiles == NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (map_of (part) != mg_map_view_get_map (self))
    {
      set_art (self, map_of (part));
      return;
    }

  box = mg_map_art_locate (self->art, part, mg_viewport_get_zoom (MG_VIEWPORT (self)));
  if (box.width > 0 && self->pressed == NULL && !mg_viewport_is_fitted (MG_VIEWPORT (self)))
    mg_viewport_reveal (MG_VIEWPORT (self), box, 0);
}

/* In play, the view goes on to each map as it opens. */
static void
follow_play (MgMapView *self, guint n_open_before)
{
  const MgMap *latest = NULL;
  guint n_open = mg_reach_count_open_maps (self->reach, &latest);

  if (n_open != n_open_before && latest != NULL && mg_document_is_playing (self->document))
    mg_map_view_show_map (self, latest);
}

static void
document_changed (gpointer widget, MgChange what)
{
  MgMapView *self = widget;
  const char *selected = mg_document_get_selection (self->document)[0];

  if (what & MG_CHANGE_REPORT)
    read_world (self);
  else if (what & MG_CHANGE_PLAY)
    {
      guint n_open = mg_reach_count_open_maps (self->reach, NULL);

      walk (self);
      follow_play (self, n_open);
    }

  if ((what & MG_CHANGE_SELECTION) && selected != NULL)
    reveal (self, selected);
  if (what & (MG_CHANGE_SELECTION | MG_CHANGE_PLAY))
    update_fog (self, FALSE);
}

static void
apply_theme (MgMapView *self)
{
  self->look++;
  mg_tile_cache_clear (self->tiles);
  update_fog (self, TRUE);
}

static void
mg_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgMapView *self = MG_MAP_VIEW (widget);
  MgColor sea = mg_map_shade (MG_MAP_DEEP_SEA, mg_theme_get_current ());
  GdkRGBA color = { (float) (sea >> 16 & 0xff) / 255, (float) (sea >> 8 & 0xff) / 255,
                    (float) (sea & 0xff) / 255, 1 };

  gtk_snapshot_append_color (
    snapshot, &color,
    &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  if (self->art == NULL)
    return;

  mg_tile_cache_snapshot (self->tiles, snapshot);
  if (self->fog != NULL)
    {
      GdkRectangle area =
        mg_viewport_to_widget (MG_VIEWPORT (self), mg_map_art_get_bounds (self->art));

      gtk_snapshot_append_texture (snapshot, self->fog,
                                   &GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
    }
  mg_map_view_snapshot_marks (self, snapshot);

  GTK_WIDGET_CLASS (mg_map_view_parent_class)->snapshot (widget, snapshot);
}

static void
mg_map_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (mg_map_view_parent_class)->size_allocate (widget, width, height, baseline);
  mg_map_view_allocate_proxies (MG_MAP_VIEW (widget));
}

static void
mg_map_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  mg_map_view_set_document (MG_MAP_VIEW (object), g_value_get_object (value));
}

static void
mg_map_view_finalize (GObject *object)
{
  MgMapView *self = MG_MAP_VIEW (object);

  mg_tile_cache_free (self->tiles);
  g_ptr_array_unref (self->proxies);
  g_clear_object (&self->fog);
  g_clear_pointer (&self->art, mg_map_art_free);
  g_clear_pointer (&self->tour, mg_tour_free);
  g_clear_pointer (&self->reach, mg_reach_free);
  g_clear_pointer (&self->world, mg_world_unref);
  g_clear_object (&self->document);
  g_free (self->pressed);

  G_OBJECT_CLASS (mg_map_view_parent_class)->finalize (object);
}

static void
mg_map_view_class_init (MgMapViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mg_map_view_set_property;
  object_class->finalize = mg_map_view_finalize;
  widget_class->snapshot = mg_map_view_snapshot;
  widget_class->size_allocate = mg_map_view_size_allocate;

  g_object_class_install_property (object_class, PROP_DOCUMENT,
                                   g_param_spec_object ("document", NULL, NULL, MG_TYPE_DOCUMENT,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_signal_new ("updated", MG_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("dragged", MG_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_INT, G_TYPE_INT);
  g_signal_new ("menu", MG_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_DOUBLE, G_TYPE_DOUBLE);

  gtk_widget_class_set_css_name (widget_class, "mapview");
}

static void
mg_map_view_init (MgMapView *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->step = MG_NONE;
  self->look = 1;
  self->tiles = mg_tile_cache_new (MG_VIEWPORT (self), paint_tile, fingerprint_tile, self);
  self->proxies = g_ptr_array_new ();
  mg_map_view_init_input (self);

  g_signal_connect (self, "moved", G_CALLBACK (gtk_widget_queue_allocate), NULL);
  g_signal_connect_object (style, "notify::dark", G_CALLBACK (apply_theme), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (apply_theme), self,
                           G_CONNECT_SWAPPED);
}

void
mg_map_view_set_document (MgMapView *self, MgDocument *document)
{
  g_return_if_fail (MG_IS_MAP_VIEW (self) && self->document == NULL);
  g_return_if_fail (MG_IS_DOCUMENT (document));

  self->document = g_object_ref (document);
  mg_document_watch (document, self, MG_CHANGE_REPORT | MG_CHANGE_SELECTION | MG_CHANGE_PLAY,
                     document_changed);
  g_signal_connect_object (document, "reveal", G_CALLBACK (reveal), self, G_CONNECT_SWAPPED);
}

const MgWorld *
mg_map_view_get_world (MgMapView *self)
{
  return self->art != NULL ? self->world : NULL;
}

const MgMap *
mg_map_view_get_map (MgMapView *self)
{
  return self->art != NULL ? mg_map_art_get_map (self->art) : NULL;
}

const MgTour *
mg_map_view_get_tour (MgMapView *self)
{
  return self->art != NULL ? self->tour : NULL;
}

void
mg_map_view_show_map (MgMapView *self, const MgMap *map)
{
  g_return_if_fail (MG_IS_MAP_VIEW (self) && map != NULL);

  if (map->tiles != NULL && map != mg_map_view_get_map (self))
    set_art (self, map);
}

guint
mg_map_view_get_step (MgMapView *self)
{
  return self->tour != NULL ? MIN (self->step, self->tour->steps->len) : 0;
}

void
mg_map_view_set_step (MgMapView *self, guint step)
{
  const MgPlace *next;

  g_return_if_fail (MG_IS_MAP_VIEW (self));

  if (self->art == NULL || step == mg_map_view_get_step (self))
    return;

  self->step = step < self->tour->steps->len ? step : MG_NONE;
  walk (self);

  next = mg_map_view_get_next_place (self);
  if (next != NULL)
    mg_map_view_show_map (self, next->map);
  update_fog (self, FALSE);
}

const MgPlace *
mg_map_view_get_next_place (MgMapView *self)
{
  if (self->step == MG_NONE || mg_document_is_playing (self->document))
    return NULL;

  return self->world->homes[g_array_index (self->tour->steps, guint, self->step)];
}

MgMapPart
mg_map_view_find (MgMapView *self, const char *path)
{
  return self->art != NULL && path != NULL ? mg_world_find_part (self->world, path)
                                           : (MgMapPart){ NULL };
}

MgPoint
mg_map_view_get_tile (MgMapView *self, double x, double y)
{
  MgCurvePoint point = mg_viewport_to_content (MG_VIEWPORT (self), x, y);

  return (MgPoint){ (int) MAX (0, point.x / MG_MAP_TILE), (int) MAX (0, point.y / MG_MAP_TILE) };
}

MgMapPart
mg_map_view_pick (MgMapView *self, double x, double y)
{
  MgCurvePoint point = mg_viewport_to_content (MG_VIEWPORT (self), x, y);

  if (self->art == NULL)
    return (MgMapPart){ NULL };

  return mg_map_art_pick (self->art, (MgPoint){ (int) point.x, (int) point.y },
                          mg_viewport_get_zoom (MG_VIEWPORT (self)));
}

MgMapPart
mg_map_view_get_pressed (MgMapView *self)
{
  return mg_map_view_find (self, self->pressed);
}

GdkRectangle
mg_map_view_locate (MgMapView *self, MgMapPart part)
{
  MgViewport *viewport = MG_VIEWPORT (self);
  MgBox box = mg_map_art_locate (self->art, part, mg_viewport_get_zoom (viewport));

  return box.width > 0 && map_of (part) == mg_map_view_get_map (self)
           ? mg_viewport_to_widget (viewport, box)
           : (GdkRectangle){ 0 };
}
