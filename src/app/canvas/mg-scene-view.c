#include "config.h"

#include "app/canvas/mg-scene-view-private.h"

#include "app/mg-theme.h"
#include "layout/mg-geometry.h"
#include "render/mg-scene-walk.h"

#define GLIDE_MS 280
#define MOST_GLIDING_CARDS 400
#define LEAST_READABLE_ZOOM 0.6
#define EDGE_REACH 6 /* pixels */

/* What moves is painted afresh for each frame, so a crowd gets less detail. */
#define MOST_MOVING_WITH_WORDS 80
#define MOST_MOVING_AS_SHAPES 300

G_DEFINE_FINAL_TYPE (MgSceneView, mg_scene_view, MG_TYPE_VIEWPORT)

static void
paint_tile (gpointer data, cairo_t *cr, double zoom)
{
  MgSceneView *self = data;

  mg_painter_paint (self->painter, cr, self->scene, mg_detail_for_scale (zoom));
}

static guint64
fingerprint_tile (gpointer data, MgBox area, double zoom)
{
  MgSceneView *self = data;

  return mg_painter_fingerprint (self->painter, self->scene, area, mg_detail_for_scale (zoom));
}

static void
apply_theme (MgSceneView *self)
{
  g_clear_pointer (&self->painter, mg_painter_free);
  self->painter = mg_painter_new (mg_theme_get_current ());
  mg_tile_cache_clear (self->tiles);
  g_signal_emit_by_name (self, "changed");
}

GdkRGBA
mg_rgba_from_color (MgColor color)
{
  return (GdkRGBA){ (float) (color >> 16 & 0xff) / 255, (float) (color >> 8 & 0xff) / 255,
                    (float) (color & 0xff) / 255, (float) (color >> 24) / 255 };
}

void
mg_scene_view_lift (MgSceneView *self)
{
  mg_scene_lift (self->scene, (MgShift *) self->shifts->data, self->shifts->len);
  mg_tile_cache_doubt (self->tiles);
}

void
mg_scene_view_show_moving (MgSceneView *self, double share, gboolean bends)
{
  g_clear_pointer (&self->moving, mg_scene_unref);
  self->moving = mg_scene_new_shifted (self->scene, (MgShift *) self->shifts->data,
                                       self->shifts->len, share, bends);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mg_scene_view_put_down (MgSceneView *self)
{
  if (adw_animation_get_state (self->glide) == ADW_ANIMATION_PLAYING)
    adw_animation_pause (self->glide);
  if (self->shifts->len == 0)
    return;

  g_array_set_size (self->shifts, 0);
  g_clear_pointer (&self->moving, mg_scene_unref);
  mg_scene_clear_marks (self->scene, MG_MARK_LIFTED);
  mg_tile_cache_doubt (self->tiles);
}

static void
glide_cb (double share, gpointer self)
{
  mg_scene_view_show_moving (self, share, TRUE);
}

static MgDetail
choose_live_detail (MgSceneView *self, const MgScene *scene)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  MgDetail detail = mg_detail_for_scale (mg_viewport_get_zoom (MG_VIEWPORT (self)));

  mg_scene_query (scene, mg_viewport_get_visible (MG_VIEWPORT (self)), found);
  if (found->len > MOST_MOVING_AS_SHAPES)
    return MG_DETAIL_SKETCH;

  return found->len > MOST_MOVING_WITH_WORDS ? MIN (detail, MG_DETAIL_SHAPES) : detail;
}

void
mg_scene_view_snapshot_scene (MgSceneView *self, GtkSnapshot *snapshot, const MgScene *scene)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GdkRectangle whole = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  GdkRectangle area =
    mg_viewport_to_widget (MG_VIEWPORT (self), mg_box_grow (scene->bounds, MG_FIGURE_MARGIN));
  cairo_t *cr;

  if (!gdk_rectangle_intersect (&area, &whole, &area))
    return;

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
  mg_viewport_transform (MG_VIEWPORT (self), cr);
  mg_painter_paint (self->painter, cr, scene, choose_live_detail (self, scene));
  cairo_destroy (cr);
}

static void
mg_scene_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgSceneView *self = MG_SCENE_VIEW (widget);
  GdkRGBA paper = mg_rgba_from_color (mg_painter_get_palette (self->painter)->paper);

  gtk_snapshot_append_color (
    snapshot, &paper,
    &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  mg_tile_cache_snapshot (self->tiles, snapshot);

  if (self->moving != NULL)
    mg_scene_view_snapshot_scene (self, snapshot, self->moving);
  if (self->gesture.tool != NULL)
    self->gesture.tool->snapshot (self, snapshot);
  else if (self->moving == NULL)
    mg_scene_view_snapshot_hover (self, snapshot);
}

static void
mg_scene_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (mg_scene_view_parent_class)->size_allocate (widget, width, height, baseline);
  mg_scene_view_allocate_proxies (MG_SCENE_VIEW (widget));
}

/* The whole view is one stop for Tab. */
static gboolean
mg_scene_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (mg_scene_view_has_keyboard (MG_SCENE_VIEW (widget)))
    return FALSE;

  gtk_widget_grab_focus (widget);
  mg_scene_view_focus_cursor (MG_SCENE_VIEW (widget));

  return TRUE;
}

static void
mg_scene_view_dispose (GObject *object)
{
  MgSceneView *self = MG_SCENE_VIEW (object);

  g_clear_handle_id (&self->proxy_source, g_source_remove);
  g_hash_table_remove_all (self->proxies);

  G_OBJECT_CLASS (mg_scene_view_parent_class)->dispose (object);
}

static void
mg_scene_view_finalize (GObject *object)
{
  MgSceneView *self = MG_SCENE_VIEW (object);

  g_object_unref (self->glide);
  g_clear_pointer (&self->moving, mg_scene_unref);
  mg_scene_unref (self->scene);
  mg_tile_cache_free (self->tiles);
  mg_painter_free (self->painter);
  g_array_unref (self->shifts);
  g_hash_table_unref (self->proxies);

  G_OBJECT_CLASS (mg_scene_view_parent_class)->finalize (object);
}

#define ADD_SIGNAL(name, result, ...)                                                              \
  g_signal_new (name, MG_TYPE_SCENE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, result,          \
                __VA_ARGS__)

static void
mg_scene_view_class_init (MgSceneViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = mg_scene_view_dispose;
  object_class->finalize = mg_scene_view_finalize;
  widget_class->snapshot = mg_scene_view_snapshot;
  widget_class->size_allocate = mg_scene_view_size_allocate;
  widget_class->focus = mg_scene_view_focus;

  ADD_SIGNAL ("selection-changed", G_TYPE_NONE, 0);
  ADD_SIGNAL ("activate", G_TYPE_NONE, 1, G_TYPE_UINT);
  ADD_SIGNAL ("create", G_TYPE_NONE, 1, G_TYPE_POINTER);
  ADD_SIGNAL ("drop", G_TYPE_BOOLEAN, 2, G_TYPE_POINTER, G_TYPE_UINT);
  ADD_SIGNAL ("link", G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_POINTER);
  ADD_SIGNAL ("branch", G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  ADD_SIGNAL ("menu", G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
  ADD_SIGNAL ("describe", G_TYPE_STRING, 1, G_TYPE_UINT);
  ADD_SIGNAL ("released", G_TYPE_NONE, 0);
  ADD_SIGNAL ("changed", G_TYPE_NONE, 0);

  mg_scene_view_add_keys (widget_class);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
mg_scene_view_init (MgSceneView *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->scene = mg_scene_new (MG_FLOW_DOWN, 0, NULL, NULL);
  mg_scene_seal (self->scene);
  self->tiles = mg_tile_cache_new (MG_VIEWPORT (self), paint_tile, fingerprint_tile, self);
  self->shifts = g_array_new (FALSE, FALSE, sizeof (MgShift));
  self->proxies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->cursor = self->hover.figure = MG_NONE;
  self->glide = adw_timed_animation_new (GTK_WIDGET (self), 1, 0, GLIDE_MS,
                                         adw_callback_animation_target_new (glide_cb, self, NULL));

  g_signal_connect_swapped (self->glide, "done", G_CALLBACK (mg_scene_view_put_down), self);
  g_signal_connect (self, "moved", G_CALLBACK (mg_scene_view_queue_proxies), NULL);
  g_signal_connect_object (style, "notify::dark", G_CALLBACK (apply_theme), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (apply_theme), self,
                           G_CONNECT_SWAPPED);
  apply_theme (self);
  mg_scene_view_add_pointer (self);
}

MgScene *
mg_scene_view_get_scene (MgSceneView *self)
{
  return self->scene;
}

static void
start_glide (MgSceneView *self, const GArray *shifts)
{
  if (shifts->len == 0 || shifts->len > MOST_GLIDING_CARDS)
    return;

  g_array_append_vals (self->shifts, shifts->data, shifts->len);
  mg_scene_view_lift (self);
  mg_scene_view_show_moving (self, 1, TRUE);
  adw_animation_reset (self->glide);
  adw_animation_play (self->glide);
}

void
mg_scene_view_set_scene (MgSceneView *self, MgScene *scene)
{
  g_autoptr (GArray) shifts = NULL;

  g_return_if_fail (MG_IS_SCENE_VIEW (self) && scene != NULL && scene != self->scene);

  shifts = mg_scene_list_shifts (scene, self->scene, mg_viewport_get_visible (MG_VIEWPORT (self)));
  mg_scene_view_end_gesture (self, FALSE);
  mg_scene_view_put_down (self);

  mg_scene_unref (self->scene);
  self->scene = mg_scene_ref (scene);
  self->hover.figure = MG_NONE;
  mg_viewport_set_bounds (MG_VIEWPORT (self), scene->bounds);
  mg_scene_view_refresh (self);
  start_glide (self, shifts);
}

static gboolean
is_selected (const MgScene *scene, guint figure)
{
  return figure < scene->n_figures && scene->figures[figure].kind != MG_FIGURE_CHIP &&
         (scene->figures[figure].marks & (MG_MARK_SELECTED | MG_MARK_HIDDEN)) == MG_MARK_SELECTED;
}

void
mg_scene_view_refresh (MgSceneView *self)
{
  g_return_if_fail (MG_IS_SCENE_VIEW (self));

  for (guint i = 0; i <= self->scene->n_figures && !is_selected (self->scene, self->cursor); i++)
    self->cursor = i < self->scene->n_figures ? i : MG_NONE;

  mg_scene_spread_marks (self->scene);
  mg_tile_cache_doubt (self->tiles);
  mg_scene_view_queue_proxies (self);
  g_signal_emit_by_name (self, "changed");
}

void
mg_scene_view_announce_selection (MgSceneView *self)
{
  mg_scene_view_refresh (self);
  g_signal_emit_by_name (self, "selection-changed");
}

void
mg_scene_view_select (MgSceneView *self, guint figure, gboolean extend)
{
  if (!extend)
    mg_scene_clear_marks (self->scene, MG_MARK_SELECTED);
  if (figure != MG_NONE)
    self->scene->figures[figure].marks |= MG_MARK_SELECTED;

  self->cursor = figure;
  mg_scene_view_announce_selection (self);
}

gboolean
mg_scene_view_is_busy (MgSceneView *self)
{
  return self->gesture.pressed || self->gesture.tool != NULL;
}

GArray *
mg_scene_view_list_selected (MgSceneView *self)
{
  GArray *selected = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->scene->n_figures; i++)
    if (is_selected (self->scene, i))
      g_array_append_val (selected, i);

  return selected;
}

guint
mg_scene_view_get_cursor (MgSceneView *self)
{
  return self->cursor;
}

guint
mg_scene_view_pick (MgSceneView *self, double x, double y)
{
  MgViewport *viewport = MG_VIEWPORT (self);

  return mg_scene_pick (self->scene, mg_point_round (mg_viewport_to_content (viewport, x, y)),
                        (int) ceil (EDGE_REACH / mg_viewport_get_zoom (viewport)), MG_FIGURE_CARD);
}

GdkRectangle
mg_scene_view_point_at (MgSceneView *self, guint figure)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GdkRectangle whole = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  GdkRectangle box = { 0 };

  if (figure != MG_NONE)
    box = mg_viewport_to_widget (MG_VIEWPORT (self), mg_scene_locate (self->scene, figure));
  if (gdk_rectangle_intersect (&box, &whole, &box))
    return box;

  return (GdkRectangle){ whole.width / 2, whole.height / 2, 1, 1 };
}

void
mg_scene_view_reveal (MgSceneView *self, guint figure)
{
  g_return_if_fail (MG_IS_SCENE_VIEW (self) && figure < self->scene->n_figures);

  mg_viewport_reveal (MG_VIEWPORT (self), mg_scene_locate (self->scene, figure),
                      LEAST_READABLE_ZOOM);
}

MgPainter *
mg_scene_view_get_painter (MgSceneView *self)
{
  return self->painter;
}
