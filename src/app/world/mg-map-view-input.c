/* The pointer and the keyboard on a map, and what a screen reader is told of it. GTK before 4.10
 * can describe only widgets, so each part has an empty one over it. */

#include "config.h"

#include "app/world/mg-map-view-private.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define DRAG_THRESHOLD 5
#define PATH_KEY "mg-path"

static char *
describe_gate (const MgGate *gate)
{
  const char *from = mg_region_label (gate->between[0]), *to = mg_region_label (gate->between[1]);

  switch (gate->kind)
    {
    case MG_GATE_GATED:
      return g_strdup_printf (_ ("Between “%s” and “%s”, passed with “%s”"), from, to,
                              gate->item_name != NULL ? gate->item_name : "?");
    case MG_GATE_ONE_WAY:
      return g_strdup_printf (_ ("One way, from “%s” to “%s”"), from, to);
    case MG_GATE_SEALED:
      return g_strdup_printf (_ ("Sealed, between “%s” and “%s”"), from, to);
    default:
      return g_strdup_printf (_ ("Open, between “%s” and “%s”"), from, to);
    }
}

static char *
describe (MgMapView *self, MgMapPart part)
{
  const MgRegion *region = part.place != NULL ? part.place->region : part.region;
  const char *key = region != NULL ? mg_world_item_name (self->world, region->opens_with) : NULL;

  if (part.gate != NULL)
    return describe_gate (part.gate);
  if (region != NULL && key != NULL && !mg_reach_has_region (self->reach, region))
    return g_strdup_printf (_ ("Out of reach without “%s”"), key);
  if (part.place != NULL)
    return g_strdup_printf (_ ("In “%s”"), region != NULL ? mg_region_label (region) : "?");

  return key != NULL ? g_strdup_printf (_ ("Opens with “%s”"), key)
                     : g_strdup (_ ("Open from the start"));
}

static const char *
name_part (MgMapPart part)
{
  if (part.gate != NULL)
    return part.gate->obstacle_name != NULL ? part.gate->obstacle_name : _ ("Border");

  return part.place != NULL ? mg_place_label (part.place) : mg_region_label (part.region);
}

/* Failing a part, the obstacle or the region that the land there belongs to. */
static MgMapPart
pick_widely (MgMapView *self, double x, double y)
{
  MgMapPart part = mg_map_view_pick (self, x, y);

  if (self->art == NULL || part.region != NULL || part.place != NULL || part.gate != NULL)
    return part;

  return mg_map_find_land (mg_map_view_get_map (self), mg_map_view_get_tile (self, x, y));
}

static gboolean
query_tooltip_cb (MgMapView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  MgMapPart part = mg_map_view_pick (self, x, y);
  g_autofree char *path = mg_map_part_dup_path (part);
  g_autofree char *description = NULL;
  g_autofree char *markup = NULL;

  if (path == NULL || self->dragging)
    return FALSE;

  description = describe (self, part);
  markup = g_markup_printf_escaped ("<b>%s</b>\n%s", name_part (part), description);
  gtk_tooltip_set_markup (tooltip, markup);

  return TRUE;
}

static void
press (MgMapView *self, MgMapPart part)
{
  g_free (self->pressed);
  self->pressed = mg_map_part_dup_path (part);
}

static void
drag_began_cb (MgMapView *self, double x, double y)
{
  MgMapPart part = mg_map_view_pick (self, x, y);
  gboolean movable =
    part.gate == NULL &&
    g_signal_has_handler_pending (self, g_signal_lookup ("dragged", MG_TYPE_MAP_VIEW), 0, FALSE);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  press (self, movable ? part : (MgMapPart){ NULL });
  self->drag = (MgCurvePoint){ 0, 0 };
}

/* A part follows the pointer, and the bare map pans. */
static void
drag_updated_cb (MgMapView *self, double dx, double dy)
{
  self->dragging |= hypot (dx, dy) > DRAG_THRESHOLD;
  if (!self->dragging)
    return;

  if (self->pressed == NULL)
    mg_viewport_pan_by (MG_VIEWPORT (self), self->drag.x - dx, self->drag.y - dy);
  self->drag = (MgCurvePoint){ dx, dy };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
end_drag (MgMapView *self)
{
  self->dragging = FALSE;
  g_clear_pointer (&self->pressed, g_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drag_ended_cb (MgMapView *self, double dx, double dy, GtkGesture *gesture)
{
  double tile = MG_MAP_TILE * mg_viewport_get_zoom (MG_VIEWPORT (self)), x, y;
  GdkEventSequence *sequence =
    gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture));

  if (!gtk_gesture_handles_sequence (gesture, sequence))
    {
      end_drag (self);
      return;
    }

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), &x, &y);
  if (!self->dragging)
    press (self, pick_widely (self, x, y));
  if (!self->dragging || self->pressed != NULL)
    mg_document_select (self->document, self->pressed);
  if (self->dragging && self->pressed != NULL)
    g_signal_emit_by_name (self, "dragged", (int) round (dx / tile), (int) round (dy / tile));

  end_drag (self);
}

static void
ask_for_menu (MgMapView *self, MgMapPart part, double x, double y)
{
  press (self, part);
  g_signal_emit_by_name (self, "menu", x, y);
  g_clear_pointer (&self->pressed, g_free);
}

static void
secondary_pressed_cb (MgMapView *self, int n_presses, double x, double y)
{
  if (self->art != NULL)
    ask_for_menu (self, pick_widely (self, x, y), x, y);
}

static gboolean
key_pressed_cb (MgMapView *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *proxy = gtk_widget_get_focus_child (GTK_WIDGET (self));
  const char *path = proxy != NULL ? g_object_get_data (G_OBJECT (proxy), PATH_KEY) : NULL;
  MgMapPart part =
    mg_map_view_find (self, path != NULL ? path : mg_document_get_selection (self->document)[0]);

  if (self->art == NULL || (proxy != NULL && path == NULL))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Escape && self->dragging)
    g_clear_pointer (&self->pressed, g_free);
  else if (key == GDK_KEY_Escape || ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) &&
                                     path != NULL && !(modifiers & GDK_CONTROL_MASK)))
    mg_document_select (self->document, key != GDK_KEY_Escape ? path : NULL);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK)))
    {
      GdkRectangle area = mg_map_view_locate (self, part);

      if (area.width == 0)
        area = (GdkRectangle){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                               gtk_widget_get_height (GTK_WIDGET (self)) };
      ask_for_menu (self, part, area.x + area.width / 2.0, area.y + area.height / 2.0);
    }
  else
    return GDK_EVENT_PROPAGATE;

  gtk_widget_queue_draw (GTK_WIDGET (self));

  return GDK_EVENT_STOP;
}

static void
motion_cb (MgMapView *self, double x, double y)
{
  g_autofree char *path = mg_map_part_dup_path (mg_map_view_pick (self, x, y));

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->dragging ? "grabbing"
                                                      : path != NULL ? "pointer"
                                                                     : NULL);
}

static gpointer
add_controller (MgMapView *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);

  return controller;
}

void
mg_map_view_init_input (MgMapView *self)
{
  GtkGesture *drag =
    add_controller (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (drag_began_cb));

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_updated_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended_cb), self);
  gtk_gesture_single_set_button (
    add_controller (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (secondary_pressed_cb)),
    GDK_BUTTON_SECONDARY);
  add_controller (self, gtk_event_controller_key_new (), "key-pressed",
                  G_CALLBACK (key_pressed_cb));
  add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (motion_cb));

  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);
}

static void
update_proxy (MgMapView *self, guint index, MgMapPart part)
{
  g_autofree char *description = describe (self, part);
  char *path = mg_map_part_dup_path (part);
  GtkWidget *proxy;

  if (index == self->proxies->len)
    {
      proxy = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM,
                            "can-target", FALSE, "focusable", TRUE, NULL);
      gtk_widget_set_parent (proxy, GTK_WIDGET (self));
      g_ptr_array_add (self->proxies, proxy);
    }

  proxy = self->proxies->pdata[index];
  g_object_set_data_full (G_OBJECT (proxy), PATH_KEY, path, g_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (proxy), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name_part (part), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (proxy), GTK_ACCESSIBLE_STATE_SELECTED,
                               mg_document_is_selected (self->document, path), -1);
}

void
mg_map_view_update_proxies (MgMapView *self)
{
  const MgMap *map = mg_map_view_get_map (self);
  guint count = 0;

  for (guint i = 0; map != NULL && i < map->regions->len; i++)
    update_proxy (self, count++, (MgMapPart){ .region = map->regions->pdata[i] });
  for (guint i = 0; map != NULL && i < map->places->len; i++)
    update_proxy (self, count++, (MgMapPart){ .place = map->places->pdata[i] });
  for (guint i = 0; map != NULL && i < map->gates->len; i++)
    update_proxy (self, count++, (MgMapPart){ .gate = map->gates->pdata[i] });

  while (self->proxies->len > count)
    gtk_widget_unparent (g_ptr_array_steal_index (self->proxies, self->proxies->len - 1));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
mg_map_view_allocate_proxies (MgMapView *self)
{
  for (guint i = 0; i < self->proxies->len; i++)
    {
      GtkWidget *proxy = self->proxies->pdata[i];
      GdkRectangle area = mg_map_view_locate (
        self, mg_map_view_find (self, g_object_get_data (G_OBJECT (proxy), PATH_KEY)));

      gtk_widget_measure (proxy, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (proxy, &area, -1);
    }
}
