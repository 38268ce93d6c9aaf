/* The "play." actions. Those with a parameter take the index of a puzzle, an option or a row. */

#include "config.h"

#include "app/play/mg-play-page-private.h"

#include "app/play/mg-play-row.h"
#include "app/widgets/mg-picker.h"

#include <glib/gi18n.h>

static const char *
name_puzzle (MgPlayPage *self, guint puzzle)
{
  return mg_adventure_name_puzzle (mg_playtest_get_adventure (self->playtest), puzzle);
}

static void
try_puzzle (MgPlayPage *self, guint puzzle)
{
  const MgStory *story = mg_playtest_get_story (self->playtest);
  MgDocument *document = mg_panel_get_document (self);

  if (mg_playtest_try (self->playtest, puzzle))
    return;

  if (mg_story_get_options (story) != NULL)
    mg_document_toast (document, "%s", _ ("Choose a reply first"));
  else if (mg_play_is_solved (mg_story_get_play (story), puzzle))
    mg_document_toast (document, _ ("“%s” is solved already"), name_puzzle (self, puzzle));
  else
    mg_document_toast (document, _ ("You have not met “%s” yet"), name_puzzle (self, puzzle));
}

static void
choose (MgPlayPage *self, guint option)
{
  mg_playtest_choose (self->playtest, option);
}

static void
run_row (MgPlayPage *self, guint index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->moves, (int) index);

  if (row != NULL)
    mg_play_row_run (MG_PLAY_ROW (row));
}

static void
hint (MgPlayPage *self, guint puzzle)
{
  mg_playtest_hint (self->playtest, puzzle);
}

static void
step_back (MgPlayPage *self, guint unused)
{
  mg_playtest_step_back (self->playtest);
}

static void
restart (MgPlayPage *self, guint unused)
{
  mg_playtest_restart (self->playtest, NULL);
}

static void
start_from (MgPlayPage *self, guint puzzle)
{
  if (!mg_playtest_start_from (self->playtest, puzzle))
    mg_document_toast (mg_panel_get_document (self),
                       _ ("No order of play was found that leads to “%s”"),
                       name_puzzle (self, puzzle));
}

static gboolean
is_blocked (MgPlayPage *self, guint puzzle)
{
  return mg_play_is_blocked (mg_story_get_play (mg_playtest_get_story (self->playtest)), puzzle);
}

static void
toggle_block (MgPlayPage *self, guint puzzle)
{
  mg_playtest_set_blocked (self->playtest, puzzle, !is_blocked (self, puzzle));
}

static void
show_more (MgPlayPage *self, guint unused)
{
  self->most_rows *= 2;
}

typedef enum
{
  TAKES_NOTHING,
  TAKES_NUMBER,
  TAKES_PUZZLE,
} Parameter;

static const struct
{
  const char *name;
  Parameter parameter;
  void (*run) (MgPlayPage *self, guint target);
} actions[] = {
  { "play.try", TAKES_PUZZLE, try_puzzle },
  { "play.choose", TAKES_NUMBER, choose },
  { "play.run-row", TAKES_NUMBER, run_row },
  { "play.hint", TAKES_NOTHING, hint },
  { "play.hint-for", TAKES_PUZZLE, hint },
  { "play.step-back", TAKES_NOTHING, step_back },
  { "play.restart", TAKES_NOTHING, restart },
  { "play.start-from", TAKES_PUZZLE, start_from },
  { "play.toggle-block", TAKES_PUZZLE, toggle_block },
  { "play.show-more", TAKES_NOTHING, show_more },
};

static void
run_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgPlayPage *self = MG_PLAY_PAGE (widget);
  guint target = parameter != NULL ? g_variant_get_uint32 (parameter) : MG_NONE;
  gboolean is_puzzle = target < mg_playtest_get_adventure (self->playtest)->n_puzzles;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name) && (is_puzzle || actions[i].parameter != TAKES_PUZZLE))
      actions[i].run (self, target);

  mg_play_page_update (self);
}

static void
open_picker (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgPlayPage *self = MG_PLAY_PAGE (widget);

  gtk_menu_button_popup (g_str_equal (name, "play.ask-start") ? self->start_button
                                                              : self->block_button);
}

void
mg_play_page_install_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name,
                                     actions[i].parameter != TAKES_NOTHING ? "u" : NULL,
                                     run_action);

  gtk_widget_class_install_action (widget_class, "play.ask-start", NULL, open_picker);
  gtk_widget_class_install_action (widget_class, "play.ask-block", NULL, open_picker);
}

static void
run_on_id (MgPlayPage *self, const char *action, const char *id)
{
  guint puzzle = mg_adventure_find_puzzle (mg_playtest_get_adventure (self->playtest), id);

  gtk_widget_activate_action (GTK_WIDGET (self), action, "u", puzzle);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
start_picked_cb (MgPlayPage *self, const char *id)
{
  run_on_id (self, "play.start-from", id);
}

static void
block_picked_cb (MgPlayPage *self, const char *id)
{
  run_on_id (self, "play.toggle-block", id);
}

/* What is selected on the chart comes first, as it is most likely meant. */
static GtkWidget *
make_picker (MgPlayPage *self, GCallback picked)
{
  const MgAdventure *adventure = mg_playtest_get_adventure (self->playtest);
  g_auto (GStrv) selected = mg_document_dup_selected_puzzles (mg_panel_get_document (self));
  GPtrArray *offers = mg_offers_new ();
  GtkWidget *picker;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      guint index = adventure->order[i];
      const MgPuzzle *puzzle = &adventure->puzzles[index];
      MgOffer *offer =
        mg_offer_new (puzzle->id, name_puzzle (self, index),
                      puzzle->act != MG_NONE ? adventure->acts[puzzle->act].title : NULL);

      if (is_blocked (self, index))
        offer->icon_name = "changes-prevent-symbolic";
      g_ptr_array_insert (offers, g_strcmp0 (puzzle->id, selected[0]) == 0 ? 0 : -1, offer);
    }

  picker = mg_picker_new (offers, NULL);
  g_signal_connect_object (picker, "picked", picked, self, G_CONNECT_SWAPPED);

  return picker;
}

static GtkWidget *
make_start_picker (gpointer self)
{
  return make_picker (self, G_CALLBACK (start_picked_cb));
}

static GtkWidget *
make_block_picker (gpointer self)
{
  return make_picker (self, G_CALLBACK (block_picked_cb));
}

void
mg_play_page_add_pickers (MgPlayPage *self)
{
  mg_menu_button_set_popover_func (self->start_button, make_start_picker, self);
  mg_menu_button_set_popover_func (self->block_button, make_block_picker, self);
}
