#include "config.h"

#include "app/play/mg-play-page-private.h"

#include "app/canvas/mg-zoom-controls.h"
#include "app/mg-application.h"
#include "app/play/mg-play-row.h"
#include "app/widgets/mg-parts.h"

#include <glib/gi18n.h>

#define ROWS_AT_A_TIME 20

G_DEFINE_FINAL_TYPE (MgPlayPage, mg_play_page, MG_TYPE_PANEL)

/* The page is not built until it is first shown, so an order waits for it on the document. */
#define ORDER_KEY "mg-play-page-order"

void
mg_play_page_follow_order (MgDocument *document, GPtrArray *order)
{
  g_return_if_fail (MG_IS_DOCUMENT (document) && order != NULL);

  g_object_set_data_full (G_OBJECT (document), ORDER_KEY, g_ptr_array_ref (order),
                          (GDestroyNotify) g_ptr_array_unref);
  mg_document_show_pane (document, "play");
}

static char *
describe_status (MgPlayPage *self)
{
  const MgStory *story = mg_playtest_get_story (self->playtest);
  guint n_dormant = mg_playtest_count_dormant (self->playtest);

  if (mg_playtest_get_adventure (self->playtest)->n_puzzles == 0)
    return g_strdup (_ ("There is nothing to play yet. Add puzzles to the chart, or press Fill."));
  if (mg_story_get_options (story) != NULL)
    return NULL;
  if (mg_story_is_stuck (story))
    return g_strdup (_ ("You are stuck: nothing can be solved, and no ending has been reached."));
  if (n_dormant > 0)
    return g_strdup_printf (ngettext ("%u of your moves can no longer be made, and is left out.",
                                      "%u of your moves can no longer be made, and are left out.",
                                      n_dormant),
                            n_dormant);

  return NULL;
}

static void
update_status (MgPlayPage *self)
{
  const MgStory *story = mg_playtest_get_story (self->playtest);
  guint n_puzzles = mg_playtest_get_adventure (self->playtest)->n_puzzles;
  guint n_solved = mg_play_get_steps (mg_story_get_play (story)).len;
  g_autofree char *progress = g_strdup_printf (
    ngettext ("%u of %u solved", "%u of %u solved", n_solved), n_solved, n_puzzles);
  g_autofree char *status = describe_status (self);
  GtkWidget *widget = GTK_WIDGET (self);

  mg_label_show (self->progress, progress);
  mg_label_show (self->status, status);
  mg_widget_set_css_class (self->status, "stuck", n_puzzles > 0 && mg_story_is_stuck (story));

  gtk_widget_action_set_enabled (widget, "play.step-back",
                                 mg_playtest_can_step_back (self->playtest));
  gtk_widget_action_set_enabled (widget, "play.hint",
                                 mg_story_get_options (story) == NULL &&
                                   mg_play_get_solvable (mg_story_get_play (story)).len > 0);
}

static gboolean
has_live_focus (MgPlayPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  return mg_widget_holds_focus (self) && gtk_widget_is_sensitive (focus) &&
         gtk_widget_is_visible (focus);
}

void
mg_play_page_update (MgPlayPage *self)
{
  gboolean had_focus = mg_widget_holds_focus (self);

  mg_play_page_publish_states (self);
  mg_transcript_show (self->transcript, mg_playtest_get_adventure (self->playtest)->title,
                      mg_story_get_transcript (mg_playtest_get_story (self->playtest)));
  mg_play_page_update_lists (self);
  mg_play_page_update_chart (self);
  update_status (self);

  /* The keys must go on working when the row that was used has gone. */
  if (had_focus && !has_live_focus (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* The states outlast the page's time on screen, so this is no watch. */
static void
document_changed_cb (MgPlayPage *self, MgChange what)
{
  if (!(what & MG_CHANGE_ADVENTURE))
    return;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mg_play_page_update (self);
  else
    mg_play_page_publish_states (self);
}

static void
row_activated_cb (GtkListBox *list, MgPlayRow *row)
{
  mg_play_row_run (row);
}

static gboolean
mg_play_page_grab_focus (GtkWidget *widget)
{
  MgPlayPage *self = MG_PLAY_PAGE (widget);
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (self->moves, 0);

  return gtk_widget_grab_focus (first != NULL ? GTK_WIDGET (first)
                                              : GTK_WIDGET (self->start_button));
}

static void
mg_play_page_map (GtkWidget *widget)
{
  MgPlayPage *self = MG_PLAY_PAGE (widget);
  g_autoptr (GPtrArray) order =
    g_object_steal_data (G_OBJECT (mg_panel_get_document (self)), ORDER_KEY);

  GTK_WIDGET_CLASS (mg_play_page_parent_class)->map (widget);

  if (order != NULL)
    mg_playtest_restart (self->playtest, order);
  mg_play_page_update (self);
}

static void
mg_play_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_play_page_parent_class)->unmap (widget);

  mg_play_page_publish_states (MG_PLAY_PAGE (widget));
}

static void
mg_play_page_set_up (MgPanel *panel)
{
  MgPlayPage *self = MG_PLAY_PAGE (panel);
  MgDocument *document = mg_panel_get_document (self);

  self->playtest = mg_playtest_new (mg_document_get_adventure (document));
  mg_play_page_add_chart (self);
  mg_play_page_add_pickers (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
mg_play_page_finalize (GObject *object)
{
  g_clear_pointer (&MG_PLAY_PAGE (object)->playtest, mg_playtest_free);

  G_OBJECT_CLASS (mg_play_page_parent_class)->finalize (object);
}

static void
mg_play_page_class_init (MgPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_play_page_finalize;
  widget_class->grab_focus = mg_play_page_grab_focus;
  widget_class->map = mg_play_page_map;
  widget_class->unmap = mg_play_page_unmap;
  MG_PANEL_CLASS (klass)->set_up = mg_play_page_set_up;

  g_type_ensure (MG_TYPE_SCENE_VIEW);
  g_type_ensure (MG_TYPE_TRANSCRIPT);
  g_type_ensure (MG_TYPE_ZOOM_CONTROLS);
  gtk_widget_class_set_css_name (widget_class, "playpage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/play/mg-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, transcript);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, moves);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, inventory);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, locked);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, blocked);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, status);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, progress);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, cost_of_blocks);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, locked_title);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, blocks);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, more_moves);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, more_locked);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, more_items);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, empty_handed);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, unfilled);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, start_button);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, block_button);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, lights_others);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, pictures);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, picture_switcher);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, view);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);

  mg_play_page_install_actions (widget_class);
}

static void
mg_play_page_init (MgPlayPage *self)
{
  self->most_rows = ROWS_AT_A_TIME;
  gtk_widget_init_template (GTK_WIDGET (self));
}
