/* The chart and the map beside the story, and the states that light them and the other pages. */

#include "config.h"

#include "app/play/mg-play-page-private.h"

#include "app/canvas/mg-chart-marks.h"
#include "app/world/mg-map-view.h"
#include "layout/mg-geometry.h"
#include "render/mg-chart-scene.h"

#include <glib/gi18n.h>

/* Below this, the chart follows the player and is not shown whole. */
#define LEAST_ZOOM 0.55

static MgPlayState
get_state (const MgPlay *play, guint puzzle)
{
  if (mg_play_is_solved (play, puzzle))
    return MG_PLAY_STATE_SOLVED;
  if (mg_play_is_blocked (play, puzzle))
    return MG_PLAY_STATE_BLOCKED;
  if (mg_play_can_solve (play, puzzle))
    return MG_PLAY_STATE_SOLVABLE;

  return mg_play_has_met (play, puzzle) ? MG_PLAY_STATE_MET : MG_PLAY_STATE_UNMET;
}

static GHashTable *
list_states (const MgPlaytest *playtest)
{
  const MgAdventure *adventure = mg_playtest_get_adventure (playtest);
  const MgPlay *play = mg_story_get_play (mg_playtest_get_story (playtest));
  GHashTable *states = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (get_state (play, i) != MG_PLAY_STATE_UNMET)
      g_hash_table_insert (states, g_strdup (adventure->puzzles[i].id),
                           GUINT_TO_POINTER (get_state (play, i)));

  return states;
}

void
mg_play_page_publish_states (MgPlayPage *self)
{
  MgDocument *document = mg_panel_get_document (self);
  gboolean wanted = gtk_widget_get_mapped (GTK_WIDGET (self)) ||
                    (gtk_check_button_get_active (self->lights_others) &&
                     mg_playtest_is_under_way (self->playtest));

  if (wanted)
    mg_playtest_set_adventure (self->playtest, mg_document_get_adventure (document));
  mg_document_set_play_states (document, wanted ? list_states (self->playtest) : NULL);
}

/* Where the player is: at the choice that waits, the next puzzle, or else the last. */
static guint
find_player (MgPlayPage *self)
{
  g_autoptr (GArray) solvable = mg_playtest_list_solvable (self->playtest);
  const MgStory *story = mg_playtest_get_story (self->playtest);
  MgIndexes steps = mg_play_get_steps (mg_story_get_play (story));

  if (mg_story_get_topic (story) != MG_NONE)
    return mg_story_get_topic (story);
  if (solvable->len > 0 && !mg_story_has_ended (story))
    return g_array_index (solvable, guint, 0);

  return steps.len > 0 ? steps.at[steps.len - 1] : MG_NONE;
}

static gboolean
follow_player (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  MgPlayPage *self = user_data;
  const MgScene *scene = mg_scene_view_get_scene (self->view);
  guint puzzle = find_player (self);

  if (gtk_widget_get_width (view) == 0)
    return G_SOURCE_CONTINUE;

  if (puzzle < scene->n_figures)
    {
      MgBox box = scene->figures[puzzle].box;

      if (mg_viewport_get_zoom (MG_VIEWPORT (view)) < LEAST_ZOOM &&
          mg_viewport_is_fitted (MG_VIEWPORT (view)))
        mg_viewport_look_at (MG_VIEWPORT (view), mg_point_exact (mg_box_centre (box)), LEAST_ZOOM);
      else if (!mg_viewport_is_fitted (MG_VIEWPORT (view)))
        mg_viewport_reveal (MG_VIEWPORT (view),
                            (MgBox){ box.x - box.height, box.y - box.height,
                                     box.width + 2 * box.height, 3 * box.height },
                            0);
    }

  return G_SOURCE_REMOVE;
}

void
mg_play_page_update_chart (MgPlayPage *self)
{
  const MgAdventure *adventure = mg_playtest_get_adventure (self->playtest);
  gboolean has_world = mg_record_count (adventure->outline, "world") > 0;
  MgScene *shown = mg_scene_view_get_scene (self->view);

  if (shown->n_figures == 0 || mg_chart_scene_get_adventure (shown) != adventure)
    {
      g_autoptr (MgScene) scene = mg_chart_scene_new (adventure, MG_CHART_WHOLE);

      mg_chart_mark_states (scene, mg_panel_get_document (self));
      mg_scene_view_set_scene (self->view, scene);
    }
  else
    {
      mg_chart_mark_states (shown, mg_panel_get_document (self));
      mg_scene_view_refresh (self->view);
    }

  gtk_widget_set_visible (self->picture_switcher, has_world);
  if (!has_world)
    gtk_stack_set_visible_child_name (self->pictures, "chart");
  gtk_widget_add_tick_callback (GTK_WIDGET (self->view), follow_player, self, NULL);
}

static void
card_activated_cb (MgPlayPage *self, guint figure)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.try", "u", figure);
}

static void
append_command (GMenu *menu, const char *label, const char *action, guint puzzle)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "u", puzzle);
  g_menu_append_item (menu, item);
}

static void
card_menu_cb (MgPlayPage *self, guint figure, const GdkRectangle *where)
{
  const MgPlay *play = mg_story_get_play (mg_playtest_get_story (self->playtest));
  g_autoptr (GMenu) menu = g_menu_new ();

  if (figure >= mg_playtest_get_adventure (self->playtest)->n_puzzles)
    return;

  if (mg_play_has_met (play, figure) && !mg_play_is_solved (play, figure))
    {
      append_command (menu, _ ("_Try It"), "play.try", figure);
      append_command (menu, _ ("_Hint"), "play.hint-for", figure);
    }
  append_command (menu, _ ("_Start From Here"), "play.start-from", figure);
  append_command (
    menu, mg_play_is_blocked (play, figure) ? _ ("Un_block") : _ ("What If This Were _Blocked?"),
    "play.toggle-block", figure);
  mg_panel_show_menu (self, G_MENU_MODEL (menu), GTK_WIDGET (self->view), where->x, where->y);
}

static char *
describe_cb (MgSceneView *view, guint figure)
{
  return mg_chart_describe (mg_scene_view_get_scene (view), figure);
}

void
mg_play_page_add_chart (MgPlayPage *self)
{
  GtkWidget *map = g_object_new (MG_TYPE_MAP_VIEW, "document", mg_panel_get_document (self), NULL);

  gtk_stack_add_titled (self->pictures, map, "map", _ ("Map"));
  g_signal_connect_object (self->view, "activate", G_CALLBACK (card_activated_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "menu", G_CALLBACK (card_menu_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect (self->view, "describe", G_CALLBACK (describe_cb), NULL);
}
