/* The Play page's lists: what can be done, what is carried, what is locked and what is blocked. */

#include "config.h"

#include "app/play/mg-play-page-private.h"

#include "analysis/mg-advice.h"
#include "app/play/mg-play-row.h"
#include "app/widgets/mg-parts.h"

#include <glib/gi18n.h>

#define N_DIGITS 9

static const char *const item_icons[] = {
  [MG_ITEM_THING] = "mg-key-symbolic",
  [MG_ITEM_FLAG] = "emoji-flags-symbolic",
  [MG_ITEM_KNOWLEDGE] = "mg-library-symbolic",
  [MG_ITEM_ABILITY] = "mg-spark-symbolic",
};

static GtkWidget *
make_row (gpointer user_data)
{
  return mg_play_row_new ();
}

/* Returns how many rows it has. */
static guint
resize (MgPlayPage *self, GtkListBox *list, guint wanted, GtkWidget *more_button)
{
  guint n_rows = more_button != NULL ? MIN (wanted, self->most_rows) : wanted;

  mg_list_box_resize (list, n_rows, make_row, NULL);
  gtk_widget_set_visible (GTK_WIDGET (list), n_rows > 0);
  if (more_button != NULL)
    gtk_widget_set_visible (more_button, n_rows < wanted);

  return n_rows;
}

static void
show_row (GtkListBox *list, guint index, MgPlayRowContent content)
{
  mg_play_row_show (MG_PLAY_ROW (gtk_list_box_get_row_at_index (list, (int) index)), &content);
}

static void
show_options (MgPlayPage *self, const GPtrArray *options)
{
  guint n_rows = resize (self, self->moves, options->len, self->more_moves);

  mg_label_show (self->prompt, _ ("What do you say?"));
  for (guint i = 0; i < n_rows; i++)
    show_row (self->moves, i,
              (MgPlayRowContent){
                .title = ((const MgOption *) options->pdata[i])->text,
                .key = i < N_DIGITS ? i + 1 : 0,
                .action = "play.choose",
                .target = i,
              });
}

static void
show_solvable (MgPlayPage *self, const MgAdventure *adventure, const MgStory *story)
{
  g_autoptr (GArray) puzzles = mg_playtest_list_solvable (self->playtest);
  guint n_rows = resize (self, self->moves, puzzles->len, self->more_moves);
  const char *prompt = mg_story_has_ended (story) ? _ ("Left undone") : _ ("What do you do?");

  mg_label_show (self->prompt, n_rows > 0 ? prompt : NULL);
  for (guint i = 0; i < n_rows; i++)
    {
      guint puzzle = g_array_index (puzzles, guint, i);

      show_row (self->moves, i,
                (MgPlayRowContent){
                  .title = mg_adventure_name_puzzle (adventure, puzzle),
                  .detail = adventure->puzzles[puzzle].optional ? _ ("Optional") : NULL,
                  .key = i < N_DIGITS ? i + 1 : 0,
                  .action = "play.try",
                  .target = puzzle,
                  .has_hint = TRUE,
                });
    }
}

static void
show_locked (MgPlayPage *self, const MgAdventure *adventure, const MgPlay *play)
{
  g_autoptr (GArray) puzzles = mg_playtest_list_locked (self->playtest);
  guint n_rows = resize (self, self->locked, puzzles->len, self->more_locked);

  gtk_widget_set_visible (GTK_WIDGET (self->locked_title), n_rows > 0);
  for (guint i = 0; i < n_rows; i++)
    {
      guint puzzle = g_array_index (puzzles, guint, i);
      g_autofree char *lack = mg_play_explain_lock (play, adventure, puzzle);

      show_row (self->locked, i,
                (MgPlayRowContent){
                  .title = mg_adventure_name_puzzle (adventure, puzzle),
                  .detail = lack,
                  .action = "play.try",
                  .target = puzzle,
                  .has_hint = TRUE,
                });
    }
}

/* Things come first. Fill's flags only repeat the titles of puzzles, so they are left out. */
static GArray *
list_held (const MgAdventure *adventure, const MgPlay *play)
{
  static const MgItemKind order[] = { MG_ITEM_THING, MG_ITEM_ABILITY, MG_ITEM_KNOWLEDGE,
                                      MG_ITEM_FLAG };
  GArray *items = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint k = 0; k < G_N_ELEMENTS (order); k++)
    for (guint i = 0; i < adventure->n_items; i++)
      if (adventure->items[i].kind == order[k] && adventure->items[i].source != NULL &&
          mg_play_count_held (play, i) > 0)
        g_array_append_val (items, i);

  return items;
}

static void
show_inventory (MgPlayPage *self, const MgAdventure *adventure, const MgPlay *play)
{
  g_autoptr (GArray) items = list_held (adventure, play);
  guint n_rows = resize (self, self->inventory, items->len, self->more_items);

  gtk_widget_set_visible (self->empty_handed, n_rows == 0);
  for (guint i = 0; i < n_rows; i++)
    {
      guint item = g_array_index (items, guint, i);
      g_autofree char *name =
        mg_adventure_name_copies (adventure, item, mg_play_count_held (play, item));

      show_row (
        self->inventory, i,
        (MgPlayRowContent){ .title = name, .icon_name = item_icons[adventure->items[item].kind] });
    }
}

static void
show_blocked (MgPlayPage *self, const MgAdventure *adventure, const MgPlay *play)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (mg_play_is_blocked (play, i))
      g_array_append_val (puzzles, i);

  gtk_widget_set_visible (self->blocks, resize (self, self->blocked, puzzles->len, NULL) > 0);
  mg_label_show (self->cost_of_blocks, mg_playtest_explain_blocks (self->playtest));
  for (guint i = 0; i < puzzles->len; i++)
    {
      guint puzzle = g_array_index (puzzles, guint, i);

      show_row (self->blocked, i,
                (MgPlayRowContent){
                  .title = mg_adventure_name_puzzle (adventure, puzzle),
                  .detail = _ ("Click to unblock"),
                  .icon_name = "changes-prevent-symbolic",
                  .action = "play.toggle-block",
                  .target = puzzle,
                });
    }
}

static gboolean
has_open_parts (const MgAdventure *adventure)
{
  for (guint i = 0; i < adventure->n_needs; i++)
    if (adventure->needs[i].links.len == 0)
      return TRUE;
  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (adventure->puzzles[i].state == MG_STATE_OPEN)
      return TRUE;

  return FALSE;
}

void
mg_play_page_update_lists (MgPlayPage *self)
{
  const MgAdventure *adventure = mg_playtest_get_adventure (self->playtest);
  const MgStory *story = mg_playtest_get_story (self->playtest);
  const GPtrArray *options = mg_story_get_options (story);

  if (options != NULL)
    show_options (self, options);
  else
    show_solvable (self, adventure, story);

  show_inventory (self, adventure, mg_story_get_play (story));
  show_locked (self, adventure, mg_story_get_play (story));
  show_blocked (self, adventure, mg_story_get_play (story));
  gtk_widget_set_sensitive (GTK_WIDGET (self->locked), options == NULL);
  gtk_widget_set_visible (self->unfilled, has_open_parts (adventure));
}
