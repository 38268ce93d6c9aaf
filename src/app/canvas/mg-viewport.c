#include "config.h"

#include "app/canvas/mg-viewport-private.h"

#include "layout/mg-geometry.h"
#include "model/mg-limits.h"
#include "render/mg-scene.h"

#include <adwaita.h>

#define MOST_ZOOM 4.0
#define USUAL_LEAST_ZOOM 0.1 /* or less, where the content needs that to fit */
#define MOST_FITTED_ZOOM 1.0
#define ZOOM_STEP 1.25
#define MARGIN 32        /* pixels, round what is fitted */
#define REVEAL_MARGIN 56 /* clears the controls in the corners */
#define GLIDE_MS 250
#define EDGE_ZONE 28     /* pixels */
#define EDGE_SPEED 18e-6 /* pixels a microsecond, for each that the pointer is into the zone */
#define LONGEST_STEP 50000

typedef struct
{
  MgCurvePoint centre;
  double zoom;
} View;

typedef struct
{
  MgBox bounds;
  View view;
  int width, height;
  gboolean fitted;

  AdwAnimation *glide;
  View from, to;

  guint scroll_tick;
  gint64 scroll_time;
  MgCurvePoint scroll_speed;
} MgViewportPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (MgViewport, mg_viewport, GTK_TYPE_WIDGET)

static guint moved_signal;

static inline MgViewportPrivate *
get (MgViewport *self)
{
  return mg_viewport_get_instance_private (self);
}

static double
find_zoom_to_fit (MgViewport *self, MgBox box)
{
  double across = (double) MAX (get (self)->width - 2 * MARGIN, MARGIN) / MAX (box.width, 1);
  double down = (double) MAX (get (self)->height - 2 * MARGIN, MARGIN) / MAX (box.height, 1);

  return MIN (MIN (across, down), MOST_FITTED_ZOOM);
}

static double
limit_zoom (MgViewport *self, double zoom)
{
  double least = MIN (USUAL_LEAST_ZOOM, find_zoom_to_fit (self, get (self)->bounds) * 0.8);

  return CLAMP (zoom, MIN (least, get (self)->view.zoom), MOST_ZOOM);
}

static View
frame_box (MgViewport *self, MgBox box)
{
  return (View){ mg_point_exact (mg_box_centre (box)), find_zoom_to_fit (self, box) };
}

static void
show (MgViewport *self, View view)
{
  view.centre.x = CLAMP (view.centre.x, -MG_MAX_COORDINATE, MG_MAX_COORDINATE);
  view.centre.y = CLAMP (view.centre.y, -MG_MAX_COORDINATE, MG_MAX_COORDINATE);
  get (self)->view = view;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

static gboolean
is_gliding (MgViewport *self)
{
  return adw_animation_get_state (get (self)->glide) == ADW_ANIMATION_PLAYING;
}

static void
jump (MgViewport *self, View view)
{
  if (is_gliding (self))
    adw_animation_pause (get (self)->glide);
  get (self)->fitted = FALSE;
  show (self, view);
}

/* The size of what is seen changes evenly, so that every point moves in a straight line. */
static void
glide_cb (double share, gpointer data)
{
  MgViewportPrivate *priv = get (data);
  View between = { mg_line_at (priv->from.centre, priv->to.centre, share),
                   1 / ((1 - share) / priv->from.zoom + share / priv->to.zoom) };

  show (data, share >= 1 ? priv->to : between);
}

static void
glide (MgViewport *self, View view)
{
  MgViewportPrivate *priv = get (self);

  priv->from = priv->view;
  priv->to = view;
  priv->fitted = FALSE;
  adw_animation_reset (priv->glide);
  adw_animation_play (priv->glide);
}

static View
get_destination (MgViewport *self)
{
  return is_gliding (self) ? get (self)->to : get (self)->view;
}

static void
step_zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgViewport *self = MG_VIEWPORT (widget);
  View view = get_destination (self);

  if (g_str_equal (action, "viewport.zoom-normal"))
    view.zoom = 1;
  else
    view.zoom *= g_str_equal (action, "viewport.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP;

  glide (self, (View){ view.centre, limit_zoom (self, view.zoom) });
}

static void
fit_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_viewport_fit (MG_VIEWPORT (widget));
}

static void
mg_viewport_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MgViewport *self = MG_VIEWPORT (widget);
  MgViewportPrivate *priv = get (self);

  if (width != priv->width || height != priv->height)
    {
      priv->width = width;
      priv->height = height;
      show (self, priv->fitted ? (priv->to = frame_box (self, priv->bounds)) : priv->view);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static void
mg_viewport_dispose (GObject *object)
{
  MgViewport *self = MG_VIEWPORT (object);
  GtkWidget *child;

  mg_viewport_stop_scrolling (self);
  g_clear_object (&get (self)->glide);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (mg_viewport_parent_class)->dispose (object);
}

static void
mg_viewport_class_init (MgViewportClass *klass)
{
  static const struct
  {
    guint key;
    const char *action;
  } keys[] = {
    { GDK_KEY_plus, "viewport.zoom-in" },
    { GDK_KEY_equal, "viewport.zoom-in" },
    { GDK_KEY_KP_Add, "viewport.zoom-in" },
    { GDK_KEY_minus, "viewport.zoom-out" },
    { GDK_KEY_KP_Subtract, "viewport.zoom-out" },
    { GDK_KEY_0, "viewport.fit" },
    { GDK_KEY_KP_0, "viewport.fit" },
    { GDK_KEY_1, "viewport.zoom-normal" },
    { GDK_KEY_KP_1, "viewport.zoom-normal" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_viewport_dispose;
  widget_class->size_allocate = mg_viewport_size_allocate;

  moved_signal = g_signal_new ("moved", MG_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "viewport.zoom-in", NULL, step_zoom);
  gtk_widget_class_install_action (widget_class, "viewport.zoom-out", NULL, step_zoom);
  gtk_widget_class_install_action (widget_class, "viewport.zoom-normal", NULL, step_zoom);
  gtk_widget_class_install_action (widget_class, "viewport.fit", NULL, fit_action);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      gtk_widget_class_add_binding_action (widget_class, keys[i].key, 0, keys[i].action, NULL);
      gtk_widget_class_add_binding_action (widget_class, keys[i].key, GDK_CONTROL_MASK,
                                           keys[i].action, NULL);
    }

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mg_viewport_init (MgViewport *self)
{
  MgViewportPrivate *priv = get (self);
  GtkWidget *widget = GTK_WIDGET (self);

  priv->view.zoom = 1;
  priv->fitted = TRUE;
  priv->glide = adw_timed_animation_new (widget, 0, 1, GLIDE_MS,
                                         adw_callback_animation_target_new (glide_cb, self, NULL));

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_widget_set_vexpand (widget, TRUE);
  mg_viewport_add_input (self);
}

void
mg_viewport_set_bounds (MgViewport *self, MgBox bounds)
{
  g_return_if_fail (MG_IS_VIEWPORT (self));

  get (self)->bounds = bounds;
}

MgBox
mg_viewport_get_bounds (MgViewport *self)
{
  return get (self)->bounds;
}

double
mg_viewport_get_zoom (MgViewport *self)
{
  return get (self)->view.zoom;
}

MgCurvePoint
mg_viewport_get_offset (MgViewport *self)
{
  MgViewportPrivate *priv = get (self);

  return (MgCurvePoint){ round (priv->view.centre.x * priv->view.zoom - priv->width / 2.0),
                         round (priv->view.centre.y * priv->view.zoom - priv->height / 2.0) };
}

MgCurvePoint
mg_viewport_to_content (MgViewport *self, double x, double y)
{
  MgCurvePoint offset = mg_viewport_get_offset (self);
  double zoom = mg_viewport_get_zoom (self);

  return (MgCurvePoint){ (x + offset.x) / zoom, (y + offset.y) / zoom };
}

GdkRectangle
mg_viewport_to_widget (MgViewport *self, MgBox box)
{
  MgCurvePoint offset = mg_viewport_get_offset (self);
  double zoom = mg_viewport_get_zoom (self);

  return (GdkRectangle){ (int) round (box.x * zoom - offset.x),
                         (int) round (box.y * zoom - offset.y), (int) ceil (box.width * zoom),
                         (int) ceil (box.height * zoom) };
}

MgBox
mg_viewport_get_visible (MgViewport *self)
{
  MgViewportPrivate *priv = get (self);

  return mg_box_around (mg_point_round (priv->view.centre),
                        (int) MIN (priv->width / priv->view.zoom, 8.0 * MG_MAX_COORDINATE),
                        (int) MIN (priv->height / priv->view.zoom, 8.0 * MG_MAX_COORDINATE));
}

void
mg_viewport_transform (MgViewport *self, cairo_t *cr)
{
  MgCurvePoint offset = mg_viewport_get_offset (self);

  cairo_translate (cr, -offset.x, -offset.y);
  cairo_scale (cr, mg_viewport_get_zoom (self), mg_viewport_get_zoom (self));
}

void
mg_viewport_pan_by (MgViewport *self, double dx, double dy)
{
  View view = get (self)->view;

  view.centre.x += dx / view.zoom;
  view.centre.y += dy / view.zoom;
  jump (self, view);
}

void
mg_viewport_look_at (MgViewport *self, MgCurvePoint centre, double zoom)
{
  g_return_if_fail (MG_IS_VIEWPORT (self));

  jump (self, (View){ centre, limit_zoom (self, zoom) });
}

void
mg_viewport_zoom_at (MgViewport *self, double zoom, double x, double y)
{
  MgViewportPrivate *priv = get (self);
  View view = { priv->view.centre, limit_zoom (self, zoom) };
  double change = 1 / priv->view.zoom - 1 / view.zoom;

  view.centre.x += (x - priv->width / 2.0) * change;
  view.centre.y += (y - priv->height / 2.0) * change;
  jump (self, view);
}

void
mg_viewport_fit (MgViewport *self)
{
  g_return_if_fail (MG_IS_VIEWPORT (self));

  mg_viewport_frame (self, get (self)->bounds);
  get (self)->fitted = TRUE;
}

void
mg_viewport_frame (MgViewport *self, MgBox box)
{
  g_return_if_fail (MG_IS_VIEWPORT (self));

  glide (self, frame_box (self, box));
}

/* Where the centre of a view must go, along one axis, for a stretch to be in it. One that is far
 * off is brought to the middle. */
static double
bring_into_view (double centre, double reach, int start, int length)
{
  double middle = start + length / 2.0;
  double slack = MAX (reach - length / 2.0, 0);

  return fabs (middle - centre) > 2 * reach ? middle
                                            : CLAMP (centre, middle - slack, middle + slack);
}

void
mg_viewport_reveal (MgViewport *self, MgBox box, double least_zoom)
{
  MgViewportPrivate *priv;
  View now, view;

  g_return_if_fail (MG_IS_VIEWPORT (self));

  priv = get (self);
  view = now = get_destination (self);
  if (view.zoom >= least_zoom && priv->fitted && mg_box_holds (mg_viewport_get_visible (self), box))
    return;

  if (view.zoom < least_zoom || priv->width == 0)
    view = (View){ mg_point_exact (mg_box_centre (box)), MAX (view.zoom, least_zoom) };

  view.centre.x =
    bring_into_view (view.centre.x, (priv->width / 2.0 - MARGIN) / view.zoom, box.x, box.width);
  view.centre.y = bring_into_view (view.centre.y, (priv->height / 2.0 - REVEAL_MARGIN) / view.zoom,
                                   box.y, box.height);
  if (view.zoom != now.zoom || view.centre.x != now.centre.x || view.centre.y != now.centre.y)
    glide (self, view);
}

gboolean
mg_viewport_is_fitted (MgViewport *self)
{
  return get (self)->fitted;
}

static gboolean
scroll_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MgViewportPrivate *priv = get (data);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double elapsed = (double) CLAMP (now - priv->scroll_time, 0, LONGEST_STEP);

  priv->scroll_time = now;
  mg_viewport_pan_by (data, priv->scroll_speed.x * elapsed, priv->scroll_speed.y * elapsed);

  return G_SOURCE_CONTINUE;
}

static double
find_scroll_speed (double at, int length)
{
  double depth = at - CLAMP (at, EDGE_ZONE, MAX (length - EDGE_ZONE, EDGE_ZONE));

  return CLAMP (depth, -4 * EDGE_ZONE, 4 * EDGE_ZONE) * EDGE_SPEED;
}

void
mg_viewport_scroll_near (MgViewport *self, double x, double y)
{
  MgViewportPrivate *priv = get (self);

  priv->scroll_speed =
    (MgCurvePoint){ find_scroll_speed (x, priv->width), find_scroll_speed (y, priv->height) };
  if (priv->scroll_speed.x == 0 && priv->scroll_speed.y == 0)
    {
      mg_viewport_stop_scrolling (self);
    }
  else if (priv->scroll_tick == 0)
    {
      priv->scroll_time = g_get_monotonic_time ();
      priv->scroll_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, self, NULL);
    }
}

void
mg_viewport_stop_scrolling (MgViewport *self)
{
  if (get (self)->scroll_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), get (self)->scroll_tick);
  get (self)->scroll_tick = 0;
}
