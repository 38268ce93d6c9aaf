/* How the wheel, the touchpad, fingers and drags move a viewport. */

#include "config.h"

#include "app/canvas/mg-viewport-private.h"

#include <math.h>

#define WHEEL_PIXELS 64
#define WHEEL_ZOOM 1.15

typedef struct
{
  MgViewport *viewport;
  MgCurvePoint pointer;
  MgCurvePoint last; /* of the drag or the pinch that is under way */
  double pinch_zoom;
  gboolean space_held;
} Input;

static void
pointer_moved_cb (Input *self, double x, double y)
{
  self->pointer = (MgCurvePoint){ x, y };
}

static gboolean
scrolled_cb (Input *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType held =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));

  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL)
    {
      dx *= WHEEL_PIXELS;
      dy *= WHEEL_PIXELS;
    }

  if (held & GDK_CONTROL_MASK)
    mg_viewport_zoom_at (
      self->viewport, mg_viewport_get_zoom (self->viewport) * pow (WHEEL_ZOOM, -dy / WHEEL_PIXELS),
      self->pointer.x, self->pointer.y);
  else if (held & GDK_SHIFT_MASK && dx == 0)
    mg_viewport_pan_by (self->viewport, dy, 0);
  else
    mg_viewport_pan_by (self->viewport, dx, dy);

  return GDK_EVENT_STOP;
}

static void
follow (Input *self, double x, double y)
{
  mg_viewport_pan_by (self->viewport, self->last.x - x, self->last.y - y);
  self->last = (MgCurvePoint){ x, y };
}

static void
show_hand (Input *self, gboolean grabbing)
{
  const char *idle = self->space_held ? "grab" : NULL;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->viewport), grabbing ? "grabbing" : idle);
}

static void
drag_began_cb (Input *self, double x, double y, GtkGesture *drag)
{
  GtkGestureSingle *single = GTK_GESTURE_SINGLE (drag);

  self->last = (MgCurvePoint){ 0, 0 };
  if (gtk_gesture_single_get_current_button (single) == GDK_BUTTON_MIDDLE || self->space_held)
    {
      gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
      show_hand (self, TRUE);
    }
  /* A finger pans unless a tool claims it. */
  else if (gtk_gesture_single_get_current_sequence (single) == NULL)
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
}

static void
drag_ended_cb (Input *self, double dx, double dy, GtkGesture *drag)
{
  GdkEventSequence *sequence = gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag));

  if (gtk_gesture_get_sequence_state (drag, sequence) != GTK_EVENT_SEQUENCE_DENIED)
    show_hand (self, FALSE);
}

static void
pinch_began_cb (Input *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  self->pinch_zoom = mg_viewport_get_zoom (self->viewport);
  gtk_gesture_get_bounding_box_center (pinch, &self->last.x, &self->last.y);
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
pinched_cb (Input *self, double scale, GtkGesture *pinch)
{
  double x, y;

  if (!gtk_gesture_get_bounding_box_center (pinch, &x, &y))
    return;

  follow (self, x, y);
  mg_viewport_zoom_at (self->viewport, self->pinch_zoom * scale, x, y);
}

static void
release_space (Input *self)
{
  if (!self->space_held)
    return;

  self->space_held = FALSE;
  show_hand (self, FALSE);
}

static gboolean
key_pressed_cb (Input *self, guint key, guint code, GdkModifierType held)
{
  if (key != GDK_KEY_space || held & GDK_CONTROL_MASK)
    return GDK_EVENT_PROPAGATE;

  if (!self->space_held)
    {
      self->space_held = TRUE;
      show_hand (self, FALSE);
    }

  return GDK_EVENT_STOP;
}

static void
key_released_cb (Input *self, guint key)
{
  if (key == GDK_KEY_space)
    release_space (self);
}

static gpointer
add (Input *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self->viewport), controller);

  return controller;
}

void
mg_viewport_add_input (MgViewport *viewport)
{
  Input *self = g_new0 (Input, 1);
  gpointer controller;

  self->viewport = viewport;
  g_object_set_data_full (G_OBJECT (viewport), "mg-viewport-input", self, g_free);

  controller =
    add (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (pointer_moved_cb));
  g_signal_connect_swapped (controller, "enter", G_CALLBACK (pointer_moved_cb), self);
  add (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
       G_CALLBACK (scrolled_cb));

  controller = add (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (drag_began_cb));
  g_signal_connect_swapped (controller, "drag-update", G_CALLBACK (follow), self);
  g_signal_connect_swapped (controller, "drag-end", G_CALLBACK (drag_ended_cb), self);
  gtk_gesture_single_set_button (controller, 0);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);

  controller = add (self, gtk_gesture_zoom_new (), "begin", G_CALLBACK (pinch_began_cb));
  g_signal_connect_swapped (controller, "scale-changed", G_CALLBACK (pinched_cb), self);

  controller =
    add (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (key_pressed_cb));
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (key_released_cb), self);
  add (self, gtk_event_controller_focus_new (), "leave", G_CALLBACK (release_space));
}
