#include "config.h"

#include "analysis/mg-story.h"

#include "analysis/mg-advice.h"
#include "analysis/mg-contest.h"
#include "analysis/mg-telling.h"

#include <glib/gi18n.h>

struct _MgStory
{
  MgAdventure *adventure;
  MgPlay *play;
  guint8 *contestants;
  GTree *ready; /* the puzzles that may be about to fire */
  GPtrArray *transcript;
  guint n_acts_told;
  gboolean ended;

  /* The dialogue under way */
  guint topic;
  MgBeatKind voice;
  GPtrArray *script;
  GQueue lines;          /* those yet to be said */
  GPtrArray *afterwards; /* beats that wait for its end */
};

static void
beat_free (gpointer data)
{
  MgBeat *beat = data;

  g_free (beat->speaker);
  g_free (beat->text);
  g_free (beat);
}

/* Takes the text. */
static MgBeat *
add_beat (GPtrArray *beats, MgBeatKind kind, char *text)
{
  MgBeat *beat = g_new (MgBeat, 1);

  *beat = (MgBeat){ kind, NULL, text };
  g_ptr_array_add (beats, beat);

  return beat;
}

static void
add_title (MgStory *self, MgBeatKind kind, guint puzzle)
{
  add_beat (self->transcript, kind, g_strdup (mg_adventure_name_puzzle (self->adventure, puzzle)));
}

/* Dialogue */

static void
queue_first (MgStory *self, const GPtrArray *lines)
{
  for (guint i = lines->len; i > 0; i--)
    g_queue_push_head (&self->lines, lines->pdata[i - 1]);
}

/* FALSE if the puzzle has nothing to say under that name. */
static gboolean
start_dialogue (MgStory *self, guint puzzle, const char *name, MgBeatKind voice)
{
  g_clear_pointer (&self->script, g_ptr_array_unref);
  self->script = mg_adventure_dup_dialogue (self->adventure, puzzle, name);
  self->topic = puzzle;
  self->voice = voice;
  if (self->script != NULL)
    queue_first (self, self->script);

  return self->lines.length > 0;
}

const GPtrArray *
mg_story_get_options (const MgStory *self)
{
  return self->lines.head != NULL ? ((const MgLine *) self->lines.head->data)->options : NULL;
}

/* FALSE if it stopped at a choice. */
static gboolean
speak (MgStory *self)
{
  while (self->lines.length > 0)
    {
      const MgLine *line;

      if (mg_story_get_options (self) != NULL)
        return FALSE;

      line = g_queue_pop_head (&self->lines);
      add_beat (self->transcript, self->voice, g_strdup (line->text))->speaker =
        g_strdup (line->speaker);
    }

  g_ptr_array_extend_and_steal (self->transcript, self->afterwards);
  self->afterwards = g_ptr_array_new_with_free_func (beat_free);

  return TRUE;
}

/* Trades */

typedef struct
{
  guint item;
  guint64 held;
} Stake;

/* Fill's flags only repeat the title of their puzzle, so they are left out. */
static void
add_stake (const MgStory *self, GArray *stakes, GHashTable *seen, guint item)
{
  if (item != MG_NONE && self->adventure->items[item].source != NULL &&
      g_hash_table_add (seen, GUINT_TO_POINTER (item)))
    g_array_append_vals (stakes, &(Stake){ item, mg_play_count_held (self->play, item) }, 1);
}

static GArray *
list_stakes (const MgStory *self, const MgPuzzle *puzzle)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *stakes = g_array_new (FALSE, FALSE, sizeof (Stake));

  for (guint i = 0; i < puzzle->links_in.len; i++)
    add_stake (self, stakes, seen, self->adventure->links[puzzle->links_in.at[i]].item);
  for (guint i = 0; i < puzzle->n_gives; i++)
    add_stake (self, stakes, seen, self->adventure->gives[puzzle->first_give + i].item);

  return stakes;
}

static char *
describe_gain (MgItemKind kind, const char *name)
{
  switch (kind)
    {
    case MG_ITEM_KNOWLEDGE:
      return g_strdup_printf (_ ("Learned: %s"), name);
    case MG_ITEM_ABILITY:
      return g_strdup_printf (_ ("New ability: %s"), name);
    case MG_ITEM_FLAG:
      return g_strdup_printf (_ ("Achieved: %s"), name);
    case MG_ITEM_THING:
    default:
      return g_strdup_printf (_ ("Got: %s"), name);
    }
}

static void
tell_stake (MgStory *self, const Stake *stake)
{
  guint64 held = mg_play_count_held (self->play, stake->item);
  g_autofree char *name = mg_adventure_name_copies (
    self->adventure, stake->item, MAX (held, stake->held) - MIN (held, stake->held));

  if (held > stake->held)
    add_beat (self->afterwards, MG_BEAT_GAIN,
              describe_gain (self->adventure->items[stake->item].kind, name));
  else if (held < stake->held)
    add_beat (self->afterwards, MG_BEAT_NOTE, g_strdup_printf (_ ("Used up: %s"), name));
}

/* Solving and firing */

static gboolean
is_final (const MgStory *self, guint puzzle)
{
  return puzzle == self->adventure->goal ||
         self->adventure->puzzles[puzzle].kind == MG_PUZZLE_ENDING;
}

/* What competes for an item waits for the player, so that every order which the checks explore can
 * be played. So does a second ending. */
static gboolean
fires (const MgStory *self, guint puzzle)
{
  return self->adventure->puzzles[puzzle].kind != MG_PUZZLE_PLAIN && !self->contestants[puzzle] &&
         !(self->ended && is_final (self, puzzle)) && mg_play_can_solve (self->play, puzzle);
}

static void
note_ready (MgStory *self, MgIndexes puzzles)
{
  for (guint i = 0; i < puzzles.len; i++)
    if (fires (self, puzzles.at[i]))
      g_tree_insert (self->ready, GUINT_TO_POINTER (puzzles.at[i]), NULL);
}

/* Names the latest of the first so many acts, unless it has been named. */
static void
open_acts (MgStory *self, guint count, GPtrArray *beats)
{
  const MgAct *act;

  if (count <= self->n_acts_told || count > self->adventure->n_acts)
    return;

  self->n_acts_told = count;
  act = &self->adventure->acts[count - 1];
  add_beat (beats, MG_BEAT_ACT, g_strdup (act->title != NULL ? act->title : act->id));
}

static void
solve (MgStory *self, guint index, MgBeatKind kind)
{
  const MgPuzzle *puzzle = &self->adventure->puzzles[index];
  g_autoptr (GArray) stakes = list_stakes (self, puzzle);

  if (puzzle->act != MG_NONE)
    open_acts (self, puzzle->act + 1, self->transcript);
  add_title (self, kind, index);
  start_dialogue (self, index, "solved", MG_BEAT_LINE);

  mg_play_solve (self->play, index);
  for (guint i = 0; i < stakes->len; i++)
    tell_stake (self, &g_array_index (stakes, Stake, i));

  if (is_final (self, index))
    add_beat (self->afterwards, MG_BEAT_END, g_strdup (_ ("The End")));
  else
    open_acts (self, mg_play_count_open_acts (self->play), self->afterwards);
  self->ended |= is_final (self, index);
  note_ready (self, mg_play_get_unlocked (self->play));
}

/* Goes on until the player has something to decide. */
static void
run (MgStory *self)
{
  while (speak (self) && g_tree_nnodes (self->ready) > 0)
    {
      gpointer next = g_tree_node_key (g_tree_node_first (self->ready));

      g_tree_remove (self->ready, next);
      if (fires (self, GPOINTER_TO_UINT (next)))
        solve (self, GPOINTER_TO_UINT (next), MG_BEAT_EVENT);
    }
}

static void
pass_over_choices (MgStory *self)
{
  while (mg_story_get_options (self) != NULL)
    {
      g_queue_pop_head (&self->lines);
      run (self);
    }
}

void
mg_story_skip (MgStory *self, MgIndexes order)
{
  guint count = 0;

  for (guint i = 0; i < order.len; i++)
    if (mg_play_can_solve (self->play, order.at[i]))
      {
        mg_play_solve (self->play, order.at[i]);
        self->ended |= is_final (self, order.at[i]);
        count++;
      }

  if (count > 0)
    {
      MgIndexes steps = mg_play_get_steps (self->play);

      add_beat (self->transcript, MG_BEAT_NOTE,
                g_strdup_printf (
                  ngettext ("%u puzzle is behind you: “%s”.",
                            "%u puzzles are behind you, the last being “%s”.", count),
                  count, mg_adventure_name_puzzle (self->adventure, steps.at[steps.len - 1])));
    }
}

void
mg_story_begin (MgStory *self)
{
  open_acts (self, MIN (mg_play_count_open_acts (self->play), self->adventure->n_acts),
             self->transcript);
  note_ready (self, mg_play_get_solvable (self->play));
  run (self);
}

gboolean
mg_story_solve (MgStory *self, guint puzzle)
{
  g_return_val_if_fail (puzzle < self->adventure->n_puzzles, FALSE);

  pass_over_choices (self);
  if (!mg_play_can_solve (self->play, puzzle))
    return FALSE;

  solve (self, puzzle, MG_BEAT_DEED);
  run (self);

  return TRUE;
}

gboolean
mg_story_attempt (MgStory *self, guint puzzle)
{
  g_return_val_if_fail (puzzle < self->adventure->n_puzzles, FALSE);

  pass_over_choices (self);
  if (!mg_story_is_locked (self, puzzle))
    return FALSE;

  add_title (self, MG_BEAT_ATTEMPT, puzzle);
  start_dialogue (self, puzzle, "locked", MG_BEAT_LINE);
  add_beat (self->afterwards, MG_BEAT_NOTE,
            mg_play_explain_lock (self->play, self->adventure, puzzle));
  run (self);

  return TRUE;
}

static char *
invent_hint (const MgStory *self, guint puzzle)
{
  guint lead = mg_play_find_lead (self->play, self->adventure, puzzle);
  const char *name = mg_adventure_name_puzzle (self->adventure, puzzle);

  if (lead == MG_NONE)
    return g_strdup_printf (_ ("Nothing that you can do now helps with “%s”."), name);
  if (lead == puzzle)
    return g_strdup_printf (_ ("You have all that you need for “%s”."), name);

  return g_strdup_printf (_ ("Before “%s”, try “%s”."), name,
                          mg_adventure_name_puzzle (self->adventure, lead));
}

void
mg_story_hint (MgStory *self, guint puzzle)
{
  g_return_if_fail (puzzle < self->adventure->n_puzzles);

  pass_over_choices (self);
  if (!start_dialogue (self, puzzle, "hint", MG_BEAT_HINT))
    add_beat (self->transcript, MG_BEAT_HINT, invent_hint (self, puzzle));
  run (self);
}

void
mg_story_choose (MgStory *self, guint option)
{
  const GPtrArray *options = mg_story_get_options (self);
  const MgOption *chosen;

  g_return_if_fail (options != NULL && option < options->len);

  chosen = options->pdata[option];
  g_queue_pop_head (&self->lines);
  add_beat (self->transcript, MG_BEAT_REPLY, g_strdup (chosen->text));
  queue_first (self, chosen->lines);
  run (self);
}

guint
mg_story_get_topic (const MgStory *self)
{
  return mg_story_get_options (self) != NULL ? self->topic : MG_NONE;
}

const MgPlay *
mg_story_get_play (const MgStory *self)
{
  return self->play;
}

const GPtrArray *
mg_story_get_transcript (const MgStory *self)
{
  return self->transcript;
}

gboolean
mg_story_has_ended (const MgStory *self)
{
  return self->ended;
}

gboolean
mg_story_is_stuck (const MgStory *self)
{
  return !self->ended && mg_play_get_solvable (self->play).len == 0;
}

gboolean
mg_story_is_locked (const MgStory *self, guint puzzle)
{
  return mg_play_has_met (self->play, puzzle) && !mg_play_is_solved (self->play, puzzle) &&
         !mg_play_can_solve (self->play, puzzle);
}

static int
compare_ready (gconstpointer a, gconstpointer b, gpointer adventure)
{
  return mg_adventure_compare_telling (adventure, GPOINTER_TO_UINT (a), GPOINTER_TO_UINT (b));
}

MgStory *
mg_story_new (const MgAdventure *adventure, const guint8 *blocked)
{
  MgStory *self;

  g_return_val_if_fail (adventure != NULL, NULL);

  self = g_new (MgStory, 1);
  *self = (MgStory){
    .adventure = mg_adventure_ref (adventure),
    .play = mg_play_new (adventure),
    .contestants = mg_adventure_find_contestants (adventure),
    .ready = g_tree_new_with_data (compare_ready, (gpointer) adventure),
    .transcript = g_ptr_array_new_with_free_func (beat_free),
    .afterwards = g_ptr_array_new_with_free_func (beat_free),
  };

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (blocked[i])
      mg_play_set_blocked (self->play, i, TRUE);

  return self;
}

void
mg_story_free (MgStory *self)
{
  g_queue_clear (&self->lines);
  g_clear_pointer (&self->script, g_ptr_array_unref);
  g_ptr_array_unref (self->afterwards);
  g_ptr_array_unref (self->transcript);
  g_tree_unref (self->ready);
  g_free (self->contestants);
  mg_play_free (self->play);
  mg_adventure_unref (self->adventure);
  g_free (self);
}
