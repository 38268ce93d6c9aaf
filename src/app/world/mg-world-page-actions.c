/* The World page's edits: each pins something, and the regrower does the rest. */

#include "config.h"

#include "app/world/mg-world-page-private.h"

#include "app/widgets/mg-context-menu.h"
#include "app/widgets/mg-picker.h"
#include "generate/world/mg-world-edits.h"
#include "model/mg-edits.h"

#include <glib/gi18n.h>

static void
commit (MgWorldPage *self, MgBuilder *builder, const char *label, const GError *error)
{
  self->editing = TRUE;
  if (error != NULL)
    g_signal_emit_by_name (self->document, "refused", label, error->message);
  else
    mg_document_commit (self->document, builder, label, NULL);
  self->editing = FALSE;
}

static void
grow (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_document_grow_world (MG_WORLD_PAGE (widget)->document);
}

static void
regrow (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_document_regrow_world (MG_WORLD_PAGE (widget)->document);
}

/* The region of what is selected, if that is on the map in view, or else the map's first. */
static const MgRegion *
find_current_region (MgWorldPage *self, const MgMap *map)
{
  MgMapPart part = mg_map_view_find (self->view, mg_document_get_selection (self->document)[0]);
  const MgRegion *region = part.place != NULL ? part.place->region : part.region;

  return region != NULL && region->map == map ? region : mg_map_region_at (map, map->start);
}

static void
add_part (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgWorldPage *self = MG_WORLD_PAGE (widget);
  const MgMap *map = mg_map_view_get_map (self->view);
  MgPoint at = g_variant_get_boolean (parameter) ? self->target_tile : MG_NOWHERE;
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  gboolean hub = g_str_equal (action, "world.add-hub");
  g_autofree char *path = NULL;

  if (map == NULL || (!hub && map->regions->len == 0))
    return;

  path = hub ? mg_builder_add_hub (builder, map, at)
             : mg_builder_add_place (builder, find_current_region (self, map), at);
  commit (self, builder, hub ? _ ("Add Hub") : _ ("Add Place"), NULL);
  mg_document_select (self->document, path);
}

/* What the menu was opened on or, for a key, the selected part of the world. */
static char *
dup_target (MgWorldPage *self, GVariant *from_menu)
{
  const char *path = g_variant_get_boolean (from_menu)
                       ? self->target
                       : mg_document_get_selection (self->document)[0];

  return path != NULL && g_str_has_prefix (path, "world/maps/") ? g_strdup (path) : NULL;
}

static void
rename_part (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgWorldPage *self = MG_WORLD_PAGE (widget);
  g_autofree char *path = dup_target (self, parameter);

  if (path != NULL)
    mg_document_request_edit (
      self->document, path, mg_map_view_find (self->view, path).gate != NULL ? "obstacle" : "name");
}

static gboolean
is_own (MgWorldPage *self, const char *path)
{
  const MgRecord *record =
    path != NULL ? mg_outline_lookup (mg_document_get_outline (self->document), path) : NULL;

  return record != NULL && !mg_record_is_generated (record);
}

static void
delete_part (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgWorldPage *self = MG_WORLD_PAGE (widget);
  g_autofree char *path = dup_target (self, parameter);
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);

  if (path == NULL)
    return;

  mg_builder_delete (builder, (const char *[]){ path, NULL });
  commit (self, builder, _ ("Delete"), NULL);
}

static void
edit_setting (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgWorldPage *self = MG_WORLD_PAGE (widget);

  if (self->target != NULL)
    mg_document_request_edit (self->document, self->target, "setting");
}

static void
edit_map (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgWorldPage *self = MG_WORLD_PAGE (widget);
  const MgMap *map = mg_map_view_get_map (self->view);
  g_autofree char *path = map != NULL ? mg_map_dup_path (map) : NULL;

  if (path != NULL)
    mg_document_request_edit (self->document, path, "name");
}

static void
move_puzzles (MgWorldPage *self, const char *const *ids, const MgPlace *place)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autoptr (GError) error = NULL;

  if (place == NULL)
    return;

  mg_builder_move_puzzles (builder, mg_map_view_get_world (self->view), ids, place, &error);
  commit (self, builder, _ ("Move Puzzle"), error);
}

static void
move_selection (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgWorldPage *self = MG_WORLD_PAGE (widget);
  g_auto (GStrv) ids = mg_document_dup_selected_puzzles (self->document);

  move_puzzles (self, (const char *const *) ids, mg_map_view_find (self->view, self->target).place);
}

static gboolean
dropped_cb (MgWorldPage *self, const GValue *value, double x, double y)
{
  const MgPlace *place = mg_map_view_pick (self->view, x, y).place;
  const char *ids[] = { g_value_get_string (value), NULL };

  if (place == NULL || ids[0] == NULL ||
      mg_record_find (mg_document_get_outline (self->document), "puzzles", ids[0]) == NULL)
    return FALSE;

  move_puzzles (self, ids, place);

  return TRUE;
}

static void
dragged_cb (MgWorldPage *self, int dx, int dy)
{
  MgMapPart part = mg_map_view_get_pressed (self->view);
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autoptr (GError) error = NULL;

  if (part.region != NULL)
    mg_builder_move_hub (builder, part.region,
                         (MgPoint){ part.region->centre.x + dx, part.region->centre.y + dy });
  else if (part.place != NULL)
    mg_builder_move_place (builder, mg_map_view_get_world (self->view), part.place,
                           (MgPoint){ part.place->at.x + dx, part.place->at.y + dy }, &error);

  commit (self, builder, part.region != NULL ? _ ("Move Hub") : _ ("Move Place"), error);
}

static void
menu_cb (MgWorldPage *self, double x, double y)
{
  GtkWidget *widget = GTK_WIDGET (self);
  MgMapPart part = mg_map_view_get_pressed (self->view);
  g_auto (GStrv) puzzles = mg_document_dup_selected_puzzles (self->document);

  g_free (self->target);
  self->target = mg_map_part_dup_path (part);
  self->target_tile = mg_map_view_get_tile (self->view, x, y);

  gtk_widget_action_set_enabled (widget, "world.move-here",
                                 part.place != NULL && puzzles[0] != NULL);
  gtk_widget_action_set_enabled (widget, "world.edit-setting", part.region != NULL);
  gtk_widget_action_set_enabled (widget, "world.edit-obstacle", part.gate != NULL);
  gtk_widget_action_set_enabled (widget, "world.rename-here",
                                 part.region != NULL || part.place != NULL);
  gtk_widget_action_set_enabled (widget, "world.delete-here", is_own (self, self->target));

  mg_context_menu_show (self->map_menu, GTK_WIDGET (self->view),
                        &(GdkRectangle){ (int) x, (int) y, 1, 1 }, GTK_WIDGET (self->view));
}

static void
obstacle_picked_cb (MgWorldPage *self, const char *id)
{
  g_autofree char *path = mg_path_new ("obstacles", id, NULL);

  mg_document_request_edit (self->document, path, "name");
}

static void
obstacle_created_cb (MgWorldPage *self, const char *name)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autofree char *path = mg_builder_add_obstacle (builder, name);

  commit (self, builder, _ ("Add Obstacle"), NULL);
  mg_document_request_edit (self->document, path, "terrain");
}

static char *
label_new_obstacle (const char *name)
{
  return *name != '\0' ? g_strdup_printf (_ ("New Obstacle “%s”"), name) : NULL;
}

static GtkWidget *
new_obstacle_picker (gpointer data)
{
  MgWorldPage *self = data;
  const MgOutline *outline = mg_document_get_outline (self->document);
  GPtrArray *offers = mg_offers_new ();
  GtkWidget *picker;

  for (guint i = 0; i < mg_record_count (outline, "obstacles"); i++)
    {
      const MgRecord *obstacle = mg_record_nth (outline, "obstacles", i);
      const char *id = mg_record_get_id (obstacle), *name = mg_record_get_text (obstacle, "name");
      MgOffer *offer =
        mg_offer_new (id, name != NULL ? name : id, mg_record_get_text (obstacle, "domain"));

      offer->icon_name =
        mg_record_is_generated (obstacle) ? "mg-spark-symbolic" : "mg-pin-symbolic";
      g_ptr_array_add (offers, offer);
    }
  mg_offers_sort (offers);

  picker = mg_picker_new (offers, NULL);
  mg_picker_allow_new (MG_PICKER (picker), _ ("Search, or name a new obstacle"),
                       label_new_obstacle);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (obstacle_picked_cb), self);
  g_signal_connect_swapped (picker, "created", G_CALLBACK (obstacle_created_cb), self);

  return picker;
}

/* A true parameter says that the action came from the menu on the map, and is meant for its spot.
 */
void
mg_world_page_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "world.grow", NULL, grow);
  gtk_widget_class_install_action (widget_class, "world.regrow", NULL, regrow);
  gtk_widget_class_install_action (widget_class, "world.add-hub", "b", add_part);
  gtk_widget_class_install_action (widget_class, "world.add-place", "b", add_part);
  gtk_widget_class_install_action (widget_class, "world.rename", "b", rename_part);
  gtk_widget_class_install_action (widget_class, "world.rename-here", "b", rename_part);
  gtk_widget_class_install_action (widget_class, "world.edit-obstacle", "b", rename_part);
  gtk_widget_class_install_action (widget_class, "world.delete", "b", delete_part);
  gtk_widget_class_install_action (widget_class, "world.delete-here", "b", delete_part);
  gtk_widget_class_install_action (widget_class, "world.edit-setting", NULL, edit_setting);
  gtk_widget_class_install_action (widget_class, "world.edit-map", NULL, edit_map);
  gtk_widget_class_install_action (widget_class, "world.move-here", NULL, move_selection);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "world.rename", "b", FALSE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "world.delete", "b", FALSE);
}

void
mg_world_page_init_editing (MgWorldPage *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_STRING, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (dropped_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), GTK_EVENT_CONTROLLER (target));
  g_signal_connect_swapped (self->view, "dragged", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (self->view, "menu", G_CALLBACK (menu_cb), self);
  mg_menu_button_set_popover_func (self->obstacles, new_obstacle_picker, self);
}
