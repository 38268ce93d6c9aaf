/* Turns the pointer's presses on a scene view into clicks, or hands them to a tool. */

#include "config.h"

#include "app/canvas/mg-scene-view-private.h"

#include "layout/mg-geometry.h"

static MgPoint
find_pointer (MgSceneView *self)
{
  return mg_point_round (
    mg_viewport_to_content (MG_VIEWPORT (self), self->pointer.x, self->pointer.y));
}

/* A chip that is under the pointer comes before a handle that is only near it. */
static MgSpot
find_spot (MgSceneView *self)
{
  guint figure = mg_scene_view_pick (self, self->pointer.x, self->pointer.y);
  MgSpot handle = mg_scene_view_find_handle (self, find_pointer (self));
  gboolean on_chip = figure != MG_NONE && self->scene->figures[figure].kind == MG_FIGURE_CHIP;

  return handle.handle != MG_HANDLE_NONE && !on_chip ? handle : (MgSpot){ figure };
}

static gboolean
is_a (MgSceneView *self, guint figure, MgFigureKind kind)
{
  return figure != MG_NONE && self->scene->figures[figure].kind == kind;
}

/* A chip stands for its edge. */
static guint
find_selectable (MgSceneView *self, guint figure)
{
  return is_a (self, figure, MG_FIGURE_CHIP) ? self->scene->figures[figure].from : figure;
}

static gboolean
is_selected (MgSceneView *self, guint figure)
{
  return figure != MG_NONE && self->scene->figures[figure].marks & MG_MARK_SELECTED;
}

static void
hover (MgSceneView *self, MgSpot spot)
{
  const char *cursor = is_a (self, spot.figure, MG_FIGURE_CHIP) ? "pointer" : NULL;

  if (spot.figure == self->hover.figure && spot.handle == self->hover.handle)
    return;

  self->hover = spot;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   spot.handle != MG_HANDLE_NONE ? "crosshair" : cursor);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update_tool (MgSceneView *self)
{
  self->gesture.now = find_pointer (self);
  if (self->gesture.tool->update != NULL)
    self->gesture.tool->update (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mg_scene_view_start_tool (MgSceneView *self, const MgTool *tool)
{
  mg_scene_view_put_down (self);
  self->gesture.tool = tool;
  self->gesture.target = MG_NONE;
  if (tool->begin != NULL)
    tool->begin (self);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), tool->cursor);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mg_scene_view_end_gesture (MgSceneView *self, gboolean finish)
{
  const MgTool *tool = self->gesture.tool;

  if (!mg_scene_view_is_busy (self))
    return;

  self->gesture.tool = NULL;
  self->gesture.pressed = FALSE;
  mg_viewport_stop_scrolling (MG_VIEWPORT (self));
  if (tool != NULL)
    {
      self->hover = (MgSpot){ MG_NONE };
      gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      if (finish)
        tool->finish (self);
      else
        mg_scene_view_put_down (self);
    }

  g_signal_emit_by_name (self, "released");
}

void
mg_scene_view_open_menu (MgSceneView *self, guint figure, GdkRectangle where)
{
  figure = find_selectable (self, figure);
  if (is_selected (self, figure))
    self->cursor = figure;
  else
    mg_scene_view_select (self, figure, FALSE);

  g_signal_emit_by_name (self, "menu", figure, &where);
}

static void
click (MgSceneView *self, MgSpot spot, gboolean extends)
{
  guint figure = find_selectable (self, spot.figure);
  gboolean twice = self->n_presses % 2 == 0 && !extends;

  if (spot.handle != MG_HANDLE_NONE)
    {
      gboolean out = spot.handle == MG_HANDLE_OUT;

      if (self->n_presses == 1)
        g_signal_emit_by_name (self, "link", out ? figure : MG_NONE, out ? MG_NONE : figure, NULL);
      return;
    }

  if (extends && is_selected (self, figure))
    {
      self->scene->figures[figure].marks &= ~MG_MARK_SELECTED;
      mg_scene_view_announce_selection (self);
      return;
    }

  mg_scene_view_select (self, figure, extends);
  if (twice && figure == MG_NONE)
    g_signal_emit_by_name (self, "create", &self->gesture.start);
  else if (twice || (!extends && figure != spot.figure))
    g_signal_emit_by_name (self, "activate", figure);
}

/* GTK counts clicks with a timer, and loses count if the first gives the window much to do. */
static void
count_press (MgSceneView *self, guint32 time)
{
  int interval, distance;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval,
                "gtk-double-click-distance", &distance, NULL);
  if (time - self->press_time > (guint32) interval ||
      mg_line_length (self->pointer, self->press_point) > distance)
    self->n_presses = 0;

  self->n_presses++;
  self->press_time = time;
  self->press_point = self->pointer;
}

static void
pressed_cb (MgSceneView *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (gesture);
  GdkModifierType held = gtk_event_controller_get_current_event_state (controller);

  /* This ends an edit in place, which may change the scene. */
  if (!mg_scene_view_has_keyboard (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  self->pointer = (MgCurvePoint){ x, y };
  count_press (self, gtk_event_controller_get_current_event_time (controller));
  if (gdk_event_triggers_context_menu (gtk_event_controller_get_current_event (controller)))
    {
      mg_scene_view_end_gesture (self, FALSE);
      mg_scene_view_open_menu (self, find_spot (self).figure,
                               (GdkRectangle){ (int) x, (int) y, 1, 1 });
    }
  else if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) !=
           GDK_BUTTON_PRIMARY)
    {
      return;
    }
  else if (self->gesture.tool != NULL)
    {
      update_tool (self);
      mg_scene_view_end_gesture (self, TRUE);
    }
  else
    {
      if (adw_animation_get_state (self->glide) == ADW_ANIMATION_PLAYING)
        adw_animation_skip (self->glide);
      self->gesture = (MgGesture){
        .pressed = TRUE,
        .extends = (held & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0,
        .origin = find_spot (self),
        .start = find_pointer (self),
      };
    }
}

static void
long_pressed_cb (MgSceneView *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  mg_scene_view_open_menu (self, mg_scene_view_pick (self, x, y),
                           (GdkRectangle){ (int) x, (int) y, 1, 1 });
}

static const MgTool *
choose_tool (MgSceneView *self, gboolean touch)
{
  if (self->gesture.origin.handle != MG_HANDLE_NONE)
    return &mg_link_tool;
  if (is_a (self, self->gesture.origin.figure, MG_FIGURE_CARD))
    return &mg_move_tool;

  if (is_a (self, self->gesture.origin.figure, MG_FIGURE_CHIP) && mg_scene_view_can_branch (self))
    return &mg_link_tool;

  return touch ? NULL : &mg_marquee_tool;
}

static void
dragged_cb (MgSceneView *self, double dx, double dy, GtkGesture *drag)
{
  gboolean touch = gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)) != NULL;

  if (!self->gesture.pressed)
    return;

  if (self->gesture.tool == NULL)
    {
      const MgTool *tool = choose_tool (self, touch);

      /* Claiming a finger at once keeps the viewport from panning under it. */
      if (tool != NULL && touch)
        gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
      if (!gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
        return;
      if (tool == NULL)
        {
          mg_scene_view_end_gesture (self, FALSE);
          return;
        }
      mg_scene_view_start_tool (self, tool);
    }

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (drag), &self->pointer.x, &self->pointer.y);
  self->pointer.x += dx;
  self->pointer.y += dy;
  mg_viewport_scroll_near (MG_VIEWPORT (self), self->pointer.x, self->pointer.y);
  update_tool (self);
}

static void
drag_ended_cb (MgSceneView *self)
{
  MgGesture gesture = self->gesture;

  if (!gesture.pressed)
    return;

  /* A click comes before "released", while its figure is still in the scene. */
  if (gesture.tool == NULL)
    {
      self->gesture.pressed = FALSE;
      click (self, gesture.origin, gesture.extends);
      g_signal_emit_by_name (self, "released");
    }
  else
    {
      mg_scene_view_end_gesture (self, TRUE);
    }
}

static void
drag_cancelled_cb (MgSceneView *self)
{
  if (self->gesture.pressed)
    mg_scene_view_end_gesture (self, FALSE);
}

static void
motion_cb (MgSceneView *self, double x, double y, GtkEventController *controller)
{
  GdkModifierType buttons = GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK;

  /* GTK repeats the last motion after each frame, which must not undo a step by the keys. */
  if (gtk_event_controller_get_current_event_state (controller) & buttons ||
      (x == self->pointer.x && y == self->pointer.y))
    return;

  self->pointer = (MgCurvePoint){ x, y };
  if (self->gesture.tool != NULL)
    update_tool (self);
  else
    hover (self, find_spot (self));
}

static void
leave_cb (MgSceneView *self)
{
  if (self->gesture.tool == NULL)
    hover (self, (MgSpot){ MG_NONE });
}

static void
moved_cb (MgSceneView *self)
{
  if (self->gesture.tool != NULL && self->gesture.pressed)
    update_tool (self);
  else
    leave_cb (self);
}

void
mg_scene_view_add_pointer (MgSceneView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *press = gtk_gesture_click_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (press), 0);
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  g_signal_connect_swapped (press, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (long_pressed_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (drag_cancelled_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect (self, "moved", G_CALLBACK (moved_cb), NULL);

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (press));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (hold));
  gtk_widget_add_controller (widget, motion);
}
