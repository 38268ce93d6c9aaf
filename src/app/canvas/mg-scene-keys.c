/* The keys that walk a scene view, select in it, and move and link its cards. */

#include "config.h"

#include "app/canvas/mg-scene-view-private.h"

#include "layout/mg-geometry.h"
#include "render/mg-scene-walk.h"

#define NUDGE 12

typedef enum
{
  ARROW_STEP,
  ARROW_EXTEND,
  ARROW_FOLLOW,
  ARROW_NUDGE,
} Arrow;

static void
bring_into_view (MgSceneView *self, guint figure)
{
  mg_viewport_reveal (MG_VIEWPORT (self), mg_scene_locate (self->scene, figure), 0);
}

static gboolean
is_linking (MgSceneView *self)
{
  return self->gesture.tool == &mg_link_tool && !self->gesture.pressed;
}

/* While a link is drawn by the keys, they move its loose end, and the cursor with it. */
static void
go_to (MgSceneView *self, guint figure, gboolean extend)
{
  if (figure == MG_NONE)
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  if (is_linking (self))
    self->gesture.target = figure;

  mg_scene_view_select (self, figure, extend);
  bring_into_view (self, figure);
  mg_scene_view_focus_cursor (self);
}

static void
follow (MgSceneView *self, MgPoint heading)
{
  guint next = mg_scene_follow (self->scene, self->cursor, heading, self->cursor_at_end);

  if (self->scene->figures[self->cursor].kind == MG_FIGURE_CARD)
    self->cursor_at_end = heading.x + heading.y < 0;
  go_to (self, next, FALSE);
}

static gboolean
press_arrow (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  MgSceneView *self = MG_SCENE_VIEW (widget);
  MgPoint heading, middle = mg_box_centre (mg_viewport_get_visible (MG_VIEWPORT (self)));
  gboolean taken;
  guint arrow;

  g_variant_get (arguments, "(uii)", &arrow, &heading.x, &heading.y);
  if (self->gesture.pressed)
    return TRUE;

  if (self->cursor == MG_NONE)
    go_to (self, mg_scene_find_nearest (self->scene, middle), FALSE);
  else if (is_linking (self) || arrow <= ARROW_EXTEND)
    go_to (self, mg_scene_step (self->scene, self->cursor, heading), arrow == ARROW_EXTEND);
  else if (arrow == ARROW_FOLLOW)
    follow (self, heading);
  else
    g_signal_emit_by_name (self, "drop", &(MgPoint){ heading.x * NUDGE, heading.y * NUDGE },
                           MG_NONE, &taken);

  return TRUE;
}

static gboolean
go_to_extreme (GtkWidget *widget, GVariant *last, gpointer data)
{
  MgSceneView *self = MG_SCENE_VIEW (widget);

  if (!self->gesture.pressed)
    go_to (self, mg_scene_find_extreme (self->scene, g_variant_get_boolean (last)), FALSE);

  return TRUE;
}

static gboolean
turn_page (GtkWidget *widget, GVariant *pages, gpointer data)
{
  mg_viewport_pan_by (MG_VIEWPORT (widget), 0,
                      g_variant_get_double (pages) * gtk_widget_get_height (widget));

  return TRUE;
}

static gboolean
confirm (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  MgSceneView *self = MG_SCENE_VIEW (widget);

  if (is_linking (self))
    mg_scene_view_end_gesture (self, TRUE);
  else if (self->cursor != MG_NONE && !self->gesture.pressed)
    g_signal_emit_by_name (self, "activate", self->cursor);

  return TRUE;
}

static gboolean
escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  MgSceneView *self = MG_SCENE_VIEW (widget);

  if (mg_scene_view_is_busy (self))
    mg_scene_view_end_gesture (self, FALSE);
  else if (self->cursor != MG_NONE)
    mg_scene_view_select (self, MG_NONE, FALSE);
  else
    return FALSE;

  return TRUE;
}

static gboolean
open_menu (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  MgSceneView *self = MG_SCENE_VIEW (widget);

  mg_scene_view_end_gesture (self, FALSE);
  mg_scene_view_open_menu (self, self->cursor, mg_scene_view_point_at (self, self->cursor));

  return TRUE;
}

static void
select_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgSceneView *self = MG_SCENE_VIEW (widget);

  if (mg_scene_view_is_busy (self))
    return;

  mg_scene_clear_marks (self->scene, MG_MARK_SELECTED);
  for (guint i = 0; i < self->scene->n_figures; i++)
    if (self->scene->figures[i].kind == MG_FIGURE_CARD)
      self->scene->figures[i].marks |= MG_MARK_SELECTED;
  mg_scene_view_announce_selection (self);
}

static void
start_link (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgSceneView *self = MG_SCENE_VIEW (widget);
  MgFigureKind kind =
    self->cursor != MG_NONE ? self->scene->figures[self->cursor].kind : MG_FIGURE_BAND;

  if (kind == MG_FIGURE_BAND || (kind == MG_FIGURE_EDGE && !mg_scene_view_can_branch (self)) ||
      mg_scene_view_is_busy (self))
    return;

  self->gesture =
    (MgGesture){ .origin = { self->cursor,
                             kind == MG_FIGURE_CARD ? MG_HANDLE_OUT : MG_HANDLE_NONE } };
  mg_scene_view_start_tool (self, &mg_link_tool);
  self->gesture.target = self->cursor;
}

static void
frame_selection (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgSceneView *self = MG_SCENE_VIEW (widget);
  g_autoptr (GArray) selected = mg_scene_view_list_selected (self);
  MgBox span = self->scene->bounds;

  for (guint i = 0; i < selected->len; i++)
    {
      MgBox box = self->scene->figures[g_array_index (selected, guint, i)].box;

      span = i > 0 ? mg_box_union (span, box) : box;
    }

  mg_viewport_frame (MG_VIEWPORT (self), span);
}

static void
add_arrows (GtkWidgetClass *klass, Arrow arrow, GdkModifierType held)
{
  static const struct
  {
    guint key;
    MgPoint heading;
  } arrows[] = {
    { GDK_KEY_Left, { -1, 0 } },
    { GDK_KEY_Right, { 1, 0 } },
    { GDK_KEY_Up, { 0, -1 } },
    { GDK_KEY_Down, { 0, 1 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    gtk_widget_class_add_binding (klass, arrows[i].key, held, press_arrow, "(uii)", arrow,
                                  arrows[i].heading.x, arrows[i].heading.y);
}

void
mg_scene_view_add_keys (GtkWidgetClass *klass)
{
  add_arrows (klass, ARROW_STEP, 0);
  add_arrows (klass, ARROW_EXTEND, GDK_SHIFT_MASK);
  add_arrows (klass, ARROW_FOLLOW, GDK_CONTROL_MASK);
  add_arrows (klass, ARROW_NUDGE, GDK_ALT_MASK);

  gtk_widget_class_add_binding (klass, GDK_KEY_Home, 0, go_to_extreme, "b", FALSE);
  gtk_widget_class_add_binding (klass, GDK_KEY_End, 0, go_to_extreme, "b", TRUE);
  gtk_widget_class_add_binding (klass, GDK_KEY_Page_Up, 0, turn_page, "d", -0.9);
  gtk_widget_class_add_binding (klass, GDK_KEY_Page_Down, 0, turn_page, "d", 0.9);
  gtk_widget_class_add_binding (klass, GDK_KEY_Return, 0, confirm, NULL);
  gtk_widget_class_add_binding (klass, GDK_KEY_KP_Enter, 0, confirm, NULL);
  gtk_widget_class_add_binding (klass, GDK_KEY_Escape, 0, escape, NULL);
  gtk_widget_class_add_binding (klass, GDK_KEY_Menu, 0, open_menu, NULL);
  gtk_widget_class_add_binding (klass, GDK_KEY_F10, GDK_SHIFT_MASK, open_menu, NULL);

  gtk_widget_class_install_action (klass, "scene.select-all", NULL, select_all);
  gtk_widget_class_install_action (klass, "scene.link", NULL, start_link);
  gtk_widget_class_install_action (klass, "scene.frame", NULL, frame_selection);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_a, GDK_CONTROL_MASK, "scene.select-all",
                                       NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_l, 0, "scene.link", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_2, 0, "scene.frame", NULL);
}
