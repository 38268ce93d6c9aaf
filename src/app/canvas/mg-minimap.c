#include "config.h"

#include "app/canvas/mg-minimap.h"

#include "app/canvas/mg-scene-view-private.h"
#include "layout/mg-geometry.h"

#include <glib/gi18n.h>

#define MOST_SIDE 160 /* pixels, as are the next */
#define LEAST_SIDE 56
#define MOST_MAP_LENGTH 2048
#define LEAST_FRAME_SIDE 5
#define MOST_SCALE 0.08
#define LEAST_FIGURES 8 /* below which no one gets lost */
#define REPAINT_DELAY_MS 300

/* The map of a very long scene is longer than the widget, and scrolls with the view. */
struct _MgMinimap
{
  GtkWidget parent_instance;

  MgSceneView *view; /* weak */
  MgBitmap *map;
  const MgPalette *palette;
  guint64 fingerprint;
  MgBox bounds; /* of the scene that the map shows */
  double scale;
  guint repaint_source;
};

G_DEFINE_FINAL_TYPE (MgMinimap, mg_minimap, GTK_TYPE_WIDGET)

enum
{
  PROP_VIEW = 1,
};

static void
follow_view (MgMinimap *self)
{
  const MgScene *scene = mg_scene_view_get_scene (self->view);
  MgBox visible = mg_viewport_get_visible (MG_VIEWPORT (self->view));
  gboolean all_in_view = mg_box_holds (visible, scene->bounds);
  gboolean useful = self->map != NULL && !all_in_view && scene->n_figures >= LEAST_FIGURES;

  /* The view moves as it is allocated, when nothing may ask for a new size. */
  gtk_widget_set_opacity (GTK_WIDGET (self), useful);
  gtk_widget_set_can_target (GTK_WIDGET (self), useful);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static double
choose_scale (MgBox bounds)
{
  double length = MAX (bounds.width, bounds.height), breadth = MIN (bounds.width, bounds.height);

  return MIN (MAX (MOST_SIDE / length, MIN (LEAST_SIDE / breadth, MOST_MAP_LENGTH / length)),
              MOST_SCALE);
}

/* Returns whether the map would look any different. */
static gboolean
note_change (MgMinimap *self)
{
  MgPainter *painter = mg_scene_view_get_painter (self->view);
  const MgScene *scene = mg_scene_view_get_scene (self->view);
  guint64 fingerprint = mg_painter_fingerprint (painter, scene, scene->bounds, MG_DETAIL_SKETCH);
  gboolean changed =
    fingerprint != self->fingerprint || mg_painter_get_palette (painter) != self->palette;

  self->fingerprint = fingerprint;
  self->palette = mg_painter_get_palette (painter);

  return changed;
}

static void
repaint (gpointer data)
{
  MgMinimap *self = data;
  int density = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_surface_t *surface;
  int width, height;
  cairo_t *cr;

  self->repaint_source = 0;
  if (self->view == NULL || mg_scene_view_is_busy (self->view) || !note_change (self))
    return;

  self->bounds = mg_box_grow (mg_scene_view_get_scene (self->view)->bounds, 2 * MG_FIGURE_MARGIN);
  self->scale = choose_scale (self->bounds);
  width = (int) ceil (self->bounds.width * self->scale);
  height = (int) ceil (self->bounds.height * self->scale);

  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * density, height * density);
  cairo_surface_set_device_scale (surface, density, density);
  cr = cairo_create (surface);
  cairo_scale (cr, self->scale, self->scale);
  cairo_translate (cr, -self->bounds.x, -self->bounds.y);
  mg_painter_paint (mg_scene_view_get_painter (self->view), cr,
                    mg_scene_view_get_scene (self->view), MG_DETAIL_SKETCH);
  cairo_destroy (cr);

  g_clear_pointer (&self->map, mg_bitmap_free);
  self->map = mg_bitmap_new (surface);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  follow_view (self);
}

static void
queue_repaint (MgMinimap *self)
{
  g_clear_handle_id (&self->repaint_source, g_source_remove);
  self->repaint_source = g_timeout_add_once (REPAINT_DELAY_MS, repaint, self);
}

/* Where the map starts in the widget, along one axis, while the view is at a share of it. */
static double
place_map (double map_length, int room, double share)
{
  return round ((room - map_length) * (map_length > room ? CLAMP (share, 0, 1) : 0.5));
}

static void
snapshot_frame (MgMinimap *self, GtkSnapshot *snapshot, const graphene_point_t *origin)
{
  MgColor accent = mg_painter_get_palette (mg_scene_view_get_painter (self->view))->accent;
  MgBox visible = mg_viewport_get_visible (MG_VIEWPORT (self->view));
  MgPoint centre = mg_box_centre (visible);
  MgCurvePoint at = { origin->x + (centre.x - self->bounds.x) * self->scale,
                      origin->y + (centre.y - self->bounds.y) * self->scale };

  mg_snapshot_frame (snapshot, accent,
                     mg_box_around (mg_point_round (at),
                                    (int) MAX (visible.width * self->scale, LEAST_FRAME_SIDE),
                                    (int) MAX (visible.height * self->scale, LEAST_FRAME_SIDE)),
                     1);
}

static void
mg_minimap_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  MgMinimap *self = MG_MINIMAP (widget);
  int length = orientation == GTK_ORIENTATION_HORIZONTAL ? self->bounds.width : self->bounds.height;

  *minimum = *natural = (int) CLAMP (ceil (length * self->scale), LEAST_SIDE, MOST_SIDE);
}

static void
mg_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgMinimap *self = MG_MINIMAP (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  MgBox bounds = self->bounds;
  graphene_rect_t map;
  MgPoint centre;

  if (self->map == NULL || self->view == NULL)
    return;

  centre = mg_box_centre (mg_viewport_get_visible (MG_VIEWPORT (self->view)));
  map.size =
    GRAPHENE_SIZE_INIT (ceil (bounds.width * self->scale), ceil (bounds.height * self->scale));
  map.origin = GRAPHENE_POINT_INIT (
    place_map (map.size.width, width, (double) (centre.x - bounds.x) / bounds.width),
    place_map (map.size.height, height, (double) (centre.y - bounds.y) / bounds.height));

  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  mg_bitmap_snapshot (self->map, widget, snapshot, &map);
  snapshot_frame (self, snapshot, &map.origin);
  gtk_snapshot_pop (snapshot);
}

/* The share of the scene that lies before a place in the widget, along one axis. */
static double
find_share (double at, double map_length, int room)
{
  double shown = MIN (map_length, room);

  return CLAMP ((at - (room - shown) / 2) / shown, 0, 1);
}

static void
dragged_cb (MgMinimap *self, double unused_x, double unused_y, GtkGesture *drag)
{
  GtkWidget *widget = GTK_WIDGET (self);
  MgBox bounds = self->bounds;
  MgCurvePoint at;

  if (self->view == NULL ||
      !gtk_gesture_get_point (drag, gtk_gesture_get_last_updated_sequence (drag), &at.x, &at.y))
    return;

  at.x = bounds.x + bounds.width *
                      find_share (at.x, bounds.width * self->scale, gtk_widget_get_width (widget));
  at.y = bounds.y + bounds.height * find_share (at.y, bounds.height * self->scale,
                                                gtk_widget_get_height (widget));
  mg_viewport_look_at (MG_VIEWPORT (self->view), at,
                       mg_viewport_get_zoom (MG_VIEWPORT (self->view)));
}

static void
mg_minimap_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MgMinimap *self = MG_MINIMAP (object);

  g_return_if_fail (id == PROP_VIEW && self->view == NULL);

  g_set_weak_pointer (&self->view, g_value_get_object (value));
  g_signal_connect_object (self->view, "moved", G_CALLBACK (follow_view), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "changed", G_CALLBACK (queue_repaint), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "released", G_CALLBACK (queue_repaint), self,
                           G_CONNECT_SWAPPED);
  follow_view (self);
}

static void
mg_minimap_finalize (GObject *object)
{
  MgMinimap *self = MG_MINIMAP (object);

  g_clear_handle_id (&self->repaint_source, g_source_remove);
  g_clear_weak_pointer (&self->view);
  g_clear_pointer (&self->map, mg_bitmap_free);

  G_OBJECT_CLASS (mg_minimap_parent_class)->finalize (object);
}

static void
mg_minimap_class_init (MgMinimapClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mg_minimap_set_property;
  object_class->finalize = mg_minimap_finalize;
  widget_class->measure = mg_minimap_measure;
  widget_class->snapshot = mg_minimap_snapshot;
  g_object_class_install_property (object_class, PROP_VIEW,
                                   g_param_spec_object ("view", NULL, NULL, MG_TYPE_SCENE_VIEW,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mg_minimap_init (MgMinimap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  gtk_widget_add_css_class (widget, "floating");
  gtk_widget_set_halign (widget, GTK_ALIGN_END);
  gtk_widget_set_valign (widget, GTK_ALIGN_END);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Minimap"), -1);
}
