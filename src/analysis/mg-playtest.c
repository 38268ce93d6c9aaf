#include "config.h"

#include "analysis/mg-playtest.h"

#include "analysis/mg-advice.h"
#include "analysis/mg-exploration.h"
#include "analysis/mg-telling.h"

typedef enum
{
  MOVE_SKIP, /* these come before all others */
  MOVE_SOLVE,
  MOVE_ATTEMPT,
  MOVE_HINT,
  MOVE_CHOOSE,
} MoveKind;

typedef struct
{
  MoveKind kind;
  char *puzzle;
  guint option;
  gboolean dormant;
} Move;

struct _MgPlaytest
{
  MgAdventure *adventure;
  MgStory *story;
  GArray *moves;
  GHashTable *blocked;  /* ids */
  char *cost_of_blocks; /* worked out when it is asked for */
};

static void
move_clear (gpointer move)
{
  g_free (((Move *) move)->puzzle);
}

static GArray *
moves_new (void)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));

  g_array_set_clear_func (moves, move_clear);

  return moves;
}

static gboolean
choose (MgStory *story, guint puzzle, guint option)
{
  if (mg_story_get_topic (story) != puzzle || option >= mg_story_get_options (story)->len)
    return FALSE;

  mg_story_choose (story, option);

  return TRUE;
}

static gboolean
make (MgPlaytest *self, const Move *move)
{
  guint puzzle = mg_adventure_find_puzzle (self->adventure, move->puzzle);

  if (puzzle == MG_NONE)
    return FALSE;

  switch (move->kind)
    {
    case MOVE_SOLVE:
      return mg_story_solve (self->story, puzzle);
    case MOVE_ATTEMPT:
      return mg_story_attempt (self->story, puzzle);
    case MOVE_HINT:
      mg_story_hint (self->story, puzzle);
      return TRUE;
    case MOVE_CHOOSE:
      return choose (self->story, puzzle, move->option);
    case MOVE_SKIP:
    default:
      g_return_val_if_reached (FALSE);
    }
}

static guint8 *
dup_blocked (const MgPlaytest *self)
{
  guint8 *blocked = g_new0 (guint8, self->adventure->n_puzzles);

  for (guint i = 0; g_hash_table_size (self->blocked) > 0 && i < self->adventure->n_puzzles; i++)
    blocked[i] = g_hash_table_contains (self->blocked, self->adventure->puzzles[i].id);

  return blocked;
}

/* Returns how many moves were skips. */
static guint
retell_skips (MgPlaytest *self)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));
  Move *moves = &g_array_index (self->moves, Move, 0);
  guint n_skips = 0;

  for (; n_skips < self->moves->len && moves[n_skips].kind == MOVE_SKIP; n_skips++)
    {
      guint puzzle = mg_adventure_find_puzzle (self->adventure, moves[n_skips].puzzle);

      if (puzzle != MG_NONE)
        g_array_append_val (order, puzzle);
    }
  mg_story_skip (self->story, (MgIndexes){ (const guint *) order->data, order->len });

  for (guint i = 0; i < n_skips; i++)
    {
      guint puzzle = mg_adventure_find_puzzle (self->adventure, moves[i].puzzle);

      moves[i].dormant =
        puzzle == MG_NONE || !mg_play_is_solved (mg_story_get_play (self->story), puzzle);
    }

  return n_skips;
}

static void
retell (MgPlaytest *self)
{
  g_autofree guint8 *blocked = dup_blocked (self);
  guint n_skips;

  g_clear_pointer (&self->story, mg_story_free);
  self->story = mg_story_new (self->adventure, blocked);
  n_skips = self->moves->len > 0 ? retell_skips (self) : 0;
  mg_story_begin (self->story);

  for (guint i = n_skips; i < self->moves->len; i++)
    g_array_index (self->moves, Move, i).dormant =
      !make (self, &g_array_index (self->moves, Move, i));
}

static void
forget_dormant (MgPlaytest *self)
{
  g_autoptr (GArray) all = self->moves;

  self->moves = moves_new ();
  for (guint i = 0; i < all->len; i++)
    {
      Move *move = &g_array_index (all, Move, i);

      if (!move->dormant)
        g_array_append_vals (
          self->moves, &(Move){ move->kind, g_steal_pointer (&move->puzzle), move->option }, 1);
    }
}

static gboolean
add_move (MgPlaytest *self, MoveKind kind, guint puzzle, guint option)
{
  Move move = { kind, (char *) self->adventure->puzzles[puzzle].id, option };

  if ((kind != MOVE_CHOOSE && mg_story_get_options (self->story) != NULL) || !make (self, &move))
    return FALSE;

  forget_dormant (self);
  move.puzzle = g_strdup (move.puzzle);
  g_array_append_val (self->moves, move);

  return TRUE;
}

gboolean
mg_playtest_try (MgPlaytest *self, guint puzzle)
{
  g_return_val_if_fail (puzzle < self->adventure->n_puzzles, FALSE);

  return add_move (self, mg_story_is_locked (self->story, puzzle) ? MOVE_ATTEMPT : MOVE_SOLVE,
                   puzzle, 0);
}

static guint
find_next_puzzle (const MgPlaytest *self)
{
  g_autoptr (GArray) solvable = mg_playtest_list_solvable (self);
  guint lead;

  if (solvable->len == 0)
    return MG_NONE;

  lead =
    mg_play_find_lead (mg_story_get_play (self->story), self->adventure, self->adventure->goal);

  return lead != MG_NONE ? lead : g_array_index (solvable, guint, 0);
}

gboolean
mg_playtest_hint (MgPlaytest *self, guint puzzle)
{
  if (puzzle == MG_NONE)
    puzzle = find_next_puzzle (self);

  return puzzle < self->adventure->n_puzzles && add_move (self, MOVE_HINT, puzzle, 0);
}

gboolean
mg_playtest_choose (MgPlaytest *self, guint option)
{
  guint topic = mg_story_get_topic (self->story);

  return topic != MG_NONE && add_move (self, MOVE_CHOOSE, topic, option);
}

guint
mg_playtest_count_dormant (const MgPlaytest *self)
{
  guint count = 0;

  for (guint i = 0; i < self->moves->len; i++)
    count += g_array_index (self->moves, Move, i).dormant;

  return count;
}

gboolean
mg_playtest_can_step_back (const MgPlaytest *self)
{
  return self->moves->len > mg_playtest_count_dormant (self);
}

void
mg_playtest_step_back (MgPlaytest *self)
{
  if (!mg_playtest_can_step_back (self))
    return;

  forget_dormant (self);
  g_array_set_size (self->moves, self->moves->len - 1);
  retell (self);
}

void
mg_playtest_restart (MgPlaytest *self, const GPtrArray *order)
{
  g_array_set_size (self->moves, 0);
  for (guint i = 0; order != NULL && i < order->len; i++)
    g_array_append_vals (self->moves, &(Move){ MOVE_SKIP, g_strdup (order->pdata[i]) }, 1);

  retell (self);
}

gboolean
mg_playtest_start_from (MgPlaytest *self, guint puzzle)
{
  g_autoptr (GArray) way = mg_adventure_find_way_to (self->adventure, puzzle);
  g_autoptr (GPtrArray) order = g_ptr_array_new ();

  if (way == NULL)
    return FALSE;

  for (guint i = 0; i < way->len; i++)
    g_ptr_array_add (order, (char *) self->adventure->puzzles[g_array_index (way, guint, i)].id);
  mg_playtest_restart (self, order);

  return TRUE;
}

void
mg_playtest_set_blocked (MgPlaytest *self, guint puzzle, gboolean blocked)
{
  g_return_if_fail (puzzle < self->adventure->n_puzzles);

  if (blocked)
    g_hash_table_add (self->blocked, g_strdup (self->adventure->puzzles[puzzle].id));
  else
    g_hash_table_remove (self->blocked, self->adventure->puzzles[puzzle].id);

  g_clear_pointer (&self->cost_of_blocks, g_free);
  retell (self);
}

const char *
mg_playtest_explain_blocks (MgPlaytest *self)
{
  if (self->cost_of_blocks == NULL && g_hash_table_size (self->blocked) > 0)
    {
      g_autofree guint8 *blocked = dup_blocked (self);

      self->cost_of_blocks = mg_adventure_explain_blocks (self->adventure, blocked);
    }

  return self->cost_of_blocks;
}

gboolean
mg_playtest_is_under_way (const MgPlaytest *self)
{
  return self->moves->len > 0 || g_hash_table_size (self->blocked) > 0;
}

static int
compare_telling (gconstpointer a, gconstpointer b, gpointer adventure)
{
  return mg_adventure_compare_telling (adventure, *(const guint *) a, *(const guint *) b);
}

GArray *
mg_playtest_list_solvable (const MgPlaytest *self)
{
  MgIndexes solvable = mg_play_get_solvable (mg_story_get_play (self->story));
  GArray *puzzles = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_vals (puzzles, solvable.at, solvable.len);
  g_array_sort_with_data (puzzles, compare_telling, self->adventure);

  return puzzles;
}

GArray *
mg_playtest_list_locked (const MgPlaytest *self)
{
  GArray *puzzles = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->adventure->n_puzzles; i++)
    if (mg_story_is_locked (self->story, i) &&
        !mg_play_is_blocked (mg_story_get_play (self->story), i))
      g_array_append_val (puzzles, i);
  g_array_sort_with_data (puzzles, compare_telling, self->adventure);

  return puzzles;
}

static gboolean
is_gone (gpointer id, gpointer value, gpointer adventure)
{
  return mg_adventure_find_puzzle (adventure, id) == MG_NONE;
}

void
mg_playtest_set_adventure (MgPlaytest *self, const MgAdventure *adventure)
{
  g_return_if_fail (adventure != NULL);

  if (adventure == self->adventure)
    return;

  g_clear_pointer (&self->adventure, mg_adventure_unref);
  self->adventure = mg_adventure_ref (adventure);
  g_hash_table_foreach_remove (self->blocked, is_gone, self->adventure);
  g_clear_pointer (&self->cost_of_blocks, g_free);
  retell (self);
}

const MgAdventure *
mg_playtest_get_adventure (const MgPlaytest *self)
{
  return self->adventure;
}

const MgStory *
mg_playtest_get_story (const MgPlaytest *self)
{
  return self->story;
}

MgPlaytest *
mg_playtest_new (const MgAdventure *adventure)
{
  MgPlaytest *self;

  g_return_val_if_fail (adventure != NULL, NULL);

  self = g_new0 (MgPlaytest, 1);
  self->moves = moves_new ();
  self->blocked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  mg_playtest_set_adventure (self, adventure);

  return self;
}

void
mg_playtest_free (MgPlaytest *self)
{
  mg_story_free (self->story);
  mg_adventure_unref (self->adventure);
  g_array_unref (self->moves);
  g_hash_table_unref (self->blocked);
  g_free (self->cost_of_blocks);
  g_free (self);
}
