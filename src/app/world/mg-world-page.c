#include "config.h"

#include "app/world/mg-world-page-private.h"

#include "app/canvas/mg-zoom-controls.h"
#include "app/mg-application.h"

#include <glib/gi18n.h>

enum
{
  PROP_DOCUMENT = 1,
};

G_DEFINE_FINAL_TYPE (MgWorldPage, mg_world_page, ADW_TYPE_BIN)

static gboolean
lists_maps (GListModel *names, const MgWorld *world)
{
  if (names == NULL || g_list_model_get_n_items (names) != world->maps->len)
    return FALSE;

  for (guint i = 0; i < world->maps->len; i++)
    if (!g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (names), i),
                      mg_map_label (world->maps->pdata[i])))
      return FALSE;

  return TRUE;
}

static void
update_maps (MgWorldPage *self, const MgWorld *world)
{
  guint shown = 0;

  if (!lists_maps (gtk_drop_down_get_model (self->maps), world))
    {
      g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

      for (guint i = 0; i < world->maps->len; i++)
        gtk_string_list_append (names, mg_map_label (world->maps->pdata[i]));
      gtk_drop_down_set_model (self->maps, G_LIST_MODEL (names));
    }

  g_ptr_array_find (world->maps, mg_map_view_get_map (self->view), &shown);
  gtk_drop_down_set_selected (self->maps, shown);
  gtk_widget_set_visible (GTK_WIDGET (self->maps), world->maps->len > 1);
}

static void
update_slider (MgWorldPage *self, const MgWorld *world)
{
  const GArray *steps = mg_map_view_get_tour (self->view)->steps;
  guint step = mg_map_view_get_step (self->view);
  gboolean playing = mg_document_is_playing (self->document);
  g_autofree char *count =
    g_strdup_printf (ngettext ("%u of %u solved", "%u of %u solved", step), step, steps->len);
  g_autofree char *next = NULL;

  if (step < steps->len)
    {
      guint puzzle = g_array_index (steps, guint, step);
      const char *title = mg_adventure_name_puzzle (world->adventure, puzzle);

      next = g_strdup_printf (
        /* Translators: a puzzle's title, and the name of its place. */
        _ ("Next: “%s” at %s"), title,
        world->homes[puzzle] != NULL ? mg_place_label (world->homes[puzzle]) : "?");
    }

  gtk_range_set_range (GTK_RANGE (self->slider), 0, MAX (steps->len, 1));
  gtk_range_set_value (GTK_RANGE (self->slider), step);
  gtk_widget_set_sensitive (GTK_WIDGET (self->slider), !playing && steps->len > 0);
  gtk_label_set_text (self->step_label, playing ? "" : count);
  gtk_label_set_text (self->step_title, playing ? _ ("Showing what can be reached in Play")
                                        : next != NULL
                                          ? next
                                          : _ ("Slide back to see the world open step by step"));
}

static void
update_notice (MgWorldPage *self)
{
  MgRegrowth state = mg_regrower_get_state (self->regrower);
  gboolean refused = state == MG_REGROWTH_REFUSED;

  gtk_widget_set_visible (self->notice, refused || (state == MG_REGROWTH_STALE &&
                                                    mg_map_view_get_map (self->view) != NULL));
  gtk_widget_set_visible (self->notice_undo,
                          refused && mg_document_get_undo_label (self->document) != NULL);
  gtk_widget_set_visible (self->notice_regrow, !refused);
  gtk_label_set_text (self->notice_label,
                      refused ? mg_regrower_get_reason (self->regrower)
                              : _ ("The outline has changed since this world was grown."));
  (refused ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->notice, "refused");
}

static void
view_updated_cb (MgWorldPage *self)
{
  const MgWorld *world = mg_map_view_get_world (self->view);

  gtk_widget_set_visible (self->empty_state, world == NULL);
  gtk_widget_set_visible (self->map_state, world != NULL);
  gtk_widget_set_can_focus (GTK_WIDGET (self->view), world != NULL);
  update_notice (self);
  mg_world_page_update_card (self);
  if (world == NULL)
    return;

  self->updating = TRUE;
  update_maps (self, world);
  update_slider (self, world);
  self->updating = FALSE;
}

static void
map_chosen_cb (MgWorldPage *self)
{
  const MgWorld *world = mg_map_view_get_world (self->view);
  guint index = gtk_drop_down_get_selected (self->maps);

  if (!self->updating && world != NULL && index < world->maps->len)
    mg_map_view_show_map (self->view, world->maps->pdata[index]);
}

static void
slider_moved_cb (MgWorldPage *self)
{
  if (!self->updating)
    mg_map_view_set_step (self->view,
                          (guint) (gtk_range_get_value (GTK_RANGE (self->slider)) + 0.5));
}

static void
outline_changed (gpointer widget, MgChange what)
{
  MgWorldPage *self = widget;

  /* A world that has never been grown waits for its button, which runs Fill first. */
  mg_regrower_check (self->regrower, self->watching && mg_map_view_get_map (self->view) != NULL,
                     self->editing);
}

static void
mapped_cb (MgWorldPage *self)
{
  self->watching = gtk_widget_get_mapped (GTK_WIDGET (self));
}

static void
mg_world_page_constructed (GObject *object)
{
  MgWorldPage *self = MG_WORLD_PAGE (object);

  G_OBJECT_CLASS (mg_world_page_parent_class)->constructed (object);

  self->regrower = mg_regrower_new (self->document);
  g_signal_connect_swapped (self->regrower, "changed", G_CALLBACK (update_notice), self);
  mg_map_view_set_document (self->view, self->document);
  mg_document_watch (self->document, self, MG_CHANGE_OUTLINE | MG_CHANGE_PACKS, outline_changed);

  /* After the watch, so that what it missed is not taken for an edit made here. */
  g_signal_connect_after (self, "map", G_CALLBACK (mapped_cb), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (mapped_cb), NULL);
}

static void
mg_world_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MG_WORLD_PAGE (object)->document = g_value_dup_object (value);
}

static void
mg_world_page_dispose (GObject *object)
{
  MgWorldPage *self = MG_WORLD_PAGE (object);

  if (self->view != NULL)
    g_signal_handlers_disconnect_by_data (self->view, self);
  self->view = NULL;
  self->updating = TRUE;
  g_clear_object (&self->regrower);
  g_clear_object (&self->document);
  g_clear_pointer (&self->target, g_free);

  G_OBJECT_CLASS (mg_world_page_parent_class)->dispose (object);
}

static void
mg_world_page_class_init (MgWorldPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = mg_world_page_constructed;
  object_class->set_property = mg_world_page_set_property;
  object_class->dispose = mg_world_page_dispose;

  g_object_class_install_property (
    object_class, PROP_DOCUMENT,
    g_param_spec_object ("document", NULL, NULL, MG_TYPE_DOCUMENT,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MG_TYPE_MAP_VIEW);
  g_type_ensure (MG_TYPE_ZOOM_CONTROLS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/world/mg-world-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, view);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, empty_state);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, map_state);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, notice);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, notice_undo);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, notice_regrow);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, notice_label);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, step_label);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, step_title);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, maps);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, obstacles);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, slider);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, card);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, card_title);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, card_count);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, card_scroller);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, card_list);
  gtk_widget_class_bind_template_child (widget_class, MgWorldPage, map_menu);
  gtk_widget_class_bind_template_callback (widget_class, view_updated_cb);
  gtk_widget_class_bind_template_callback (widget_class, map_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, slider_moved_cb);
  mg_world_page_install_actions (widget_class);
}

static void
mg_world_page_init (MgWorldPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mg_world_page_init_editing (self);
}
