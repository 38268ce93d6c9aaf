/* A depth-first search over the contestants. Between two choices, all else that can be solved is,
 * and a state that two orders lead to is searched once. */

#include "config.h"

#include "analysis/mg-exploration.h"

#include "analysis/mg-contest.h"
#include "analysis/mg-telling.h"

/* In puzzles solved or weighed. */
#define BUDGET(n_puzzles) (250000 + 4 * (gint64) (n_puzzles))

typedef struct
{
  guint64 fingerprint;
  guint n_steps;      /* before the choice that led here */
  guint first_option; /* on the stack of options, from which the rest are taken */
  gboolean has_won;   /* an ending or the goal is solved */
  gboolean can_win;
} Frame;

typedef struct
{
  const MgAdventure *adventure;
  guint goal;
  MgPlay *play;
  guint8 *contestants, *on_the_way, *solvable;
  GArray *frames, *options, *choices, *pending;
  GHashTable *verdicts; /* fingerprint to whether one can win from there */
  gint64 budget;
  GArray *best, *fatal; /* choices */
  guint best_score;
} Search;

static GArray *
new_order (MgIndexes puzzles)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)), puzzles.at, puzzles.len);
}

static MgIndexes
as_indexes (const GArray *order)
{
  return order != NULL ? (MgIndexes){ (const guint *) order->data, order->len } : (MgIndexes){ 0 };
}

static void
replace_order (GArray **order, MgIndexes puzzles)
{
  g_clear_pointer (order, g_array_unref);
  *order = new_order (puzzles);
}

static guint
pop (GArray *stack)
{
  guint top = g_array_index (stack, guint, stack->len - 1);

  g_array_set_size (stack, stack->len - 1);

  return top;
}

static MgPlay *
start_play (MgPlay *play, const MgAdventure *adventure, const guint8 *blocked)
{
  for (guint i = 0; blocked != NULL && i < adventure->n_puzzles; i++)
    if (blocked[i])
      mg_play_set_blocked (play, i, TRUE);

  return play;
}

static void
note_safe (Search *search, MgIndexes puzzles)
{
  for (guint i = 0; i < puzzles.len; i++)
    {
      search->solvable[puzzles.at[i]] = TRUE;
      if (!search->contestants[puzzles.at[i]])
        g_array_append_val (search->pending, puzzles.at[i]);
    }
}

/* Solves what is pending, and all that follows with no choice. Returns whether any of it won. */
static gboolean
play_on (Search *search)
{
  gboolean won = FALSE;

  while (search->pending->len > 0)
    {
      guint puzzle = pop (search->pending);

      mg_play_solve (search->play, puzzle);
      note_safe (search, mg_play_get_unlocked (search->play));
      won |= puzzle == search->goal || search->adventure->puzzles[puzzle].kind == MG_PUZZLE_ENDING;
      search->budget--;
    }

  return won;
}

static gboolean
uses_up (const MgAdventure *adventure, guint index)
{
  const MgPuzzle *puzzle = &adventure->puzzles[index];

  for (guint i = 0; i < puzzle->n_needs; i++)
    if (!adventure->needs[puzzle->first_need + i].keep)
      return TRUE;

  return FALSE;
}

/* The most promising comes last, to be taken first: what costs nothing, then what the goal needs.
 */
static int
compare_options (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const Search *search = user_data;
  guint a = *(const guint *) first, b = *(const guint *) second;
  int by_cost = uses_up (search->adventure, b) - uses_up (search->adventure, a);
  int by_use = search->on_the_way[a] - search->on_the_way[b];

  return by_cost != 0  ? by_cost
         : by_use != 0 ? by_use
                       : mg_adventure_compare_telling (search->adventure, b, a);
}

static void
note_end (Search *search)
{
  guint n_puzzles = search->adventure->n_puzzles;
  guint score = 1 + mg_play_get_steps (search->play).len +
                (mg_play_is_solved (search->play, search->goal) ? n_puzzles : 0);

  if (score <= search->best_score)
    return;

  search->best_score = score;
  replace_order (&search->best, as_indexes (search->choices));
}

static Frame *
get_top (const Search *search)
{
  return &g_array_index (search->frames, Frame, search->frames->len - 1);
}

/* Enters the state that the pending puzzles lead to. */
static void
enter (Search *search, gboolean has_won)
{
  Frame frame = { .n_steps = mg_play_get_steps (search->play).len,
                  .first_option = search->options->len };
  MgIndexes options;
  gpointer verdict;

  frame.has_won = play_on (search) || has_won;
  frame.can_win = frame.has_won;
  frame.fingerprint = mg_play_get_fingerprint (search->play);
  options = mg_play_get_solvable (search->play);

  if (g_hash_table_lookup_extended (search->verdicts, &frame.fingerprint, NULL, &verdict))
    frame.can_win = GPOINTER_TO_INT (verdict);
  else if (options.len == 0)
    note_end (search);
  else
    {
      g_array_append_vals (search->options, options.at, options.len);
      g_qsort_with_data (&g_array_index (search->options, guint, frame.first_option), options.len,
                         sizeof (guint), compare_options, search);
      search->budget -= options.len;
    }

  g_array_append_val (search->frames, frame);
}

static void
leave (Search *search)
{
  Frame frame = *get_top (search);

  g_array_set_size (search->frames, search->frames->len - 1);
  g_hash_table_replace (search->verdicts, g_memdup2 (&frame.fingerprint, sizeof (guint64)),
                        GINT_TO_POINTER (frame.can_win));

  if (!frame.can_win && (search->fatal == NULL || search->choices->len < search->fatal->len))
    replace_order (&search->fatal, as_indexes (search->choices));

  if (search->frames->len == 0)
    return;

  get_top (search)->can_win |= frame.can_win;
  pop (search->choices);
  while (mg_play_get_steps (search->play).len > frame.n_steps)
    mg_play_step_back (search->play);
}

static gboolean
has_all_solved (const Search *search)
{
  return search->best_score == 1 + 2 * search->adventure->n_puzzles;
}

/* Returns FALSE if the budget ran out first. */
static gboolean
run (Search *search, gboolean seek_dead_end)
{
  note_safe (search, mg_play_get_solvable (search->play));
  enter (search, FALSE);

  while (search->frames->len > 0)
    {
      guint choice;

      if (has_all_solved (search) && !seek_dead_end)
        return TRUE;

      if (search->options->len == get_top (search)->first_option)
        {
          leave (search);
          continue;
        }

      /* The first dive always ends, so that there is a walkthrough. */
      if (search->budget < 0 && search->best != NULL)
        return has_all_solved (search) && search->fatal != NULL;

      choice = pop (search->options);
      g_array_append_val (search->choices, choice);
      g_array_append_val (search->pending, choice);
      enter (search, get_top (search)->has_won);
    }

  return TRUE;
}

static void
search_init (Search *search, const MgAdventure *adventure, guint goal, const guint8 *blocked)
{
  *search = (Search){
    .adventure = adventure,
    .goal = goal,
    .play = start_play (mg_play_new (adventure), adventure, blocked),
    .contestants = mg_adventure_find_contestants (adventure),
    .on_the_way = g_new0 (guint8, adventure->n_puzzles),
    .solvable = g_new0 (guint8, adventure->n_puzzles),
    .frames = g_array_new (FALSE, FALSE, sizeof (Frame)),
    .options = new_order ((MgIndexes){ 0 }),
    .choices = new_order ((MgIndexes){ 0 }),
    .pending = new_order ((MgIndexes){ 0 }),
    .verdicts = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL),
    .budget = BUDGET (adventure->n_puzzles),
  };
  mg_adventure_mark (adventure, goal, MG_TOWARDS_ANCESTORS, search->on_the_way);
}

static void
search_clear (Search *search)
{
  GArray **arrays[] = { &search->frames,  &search->options, &search->choices,
                        &search->pending, &search->best,    &search->fatal };

  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_clear_pointer (arrays[i], g_array_unref);
  g_clear_pointer (&search->verdicts, g_hash_table_unref);
  g_clear_pointer (&search->play, mg_play_free);
  g_free (search->contestants);
  g_free (search->on_the_way);
  g_free (search->solvable);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* NULL if the allowed puzzles are too few to make all the choices. */
static GArray *
tell (const Search *search, MgIndexes choices, const guint8 *allowed, const guint8 *blocked)
{
  g_autoptr (MgPlay) play =
    start_play (mg_play_new (search->adventure), search->adventure, blocked);

  if (mg_play_tell (play, search->adventure, search->contestants, choices, allowed) < choices.len)
    return NULL;

  return new_order (mg_play_get_steps (play));
}

static gboolean
cut_after (GArray *order, guint puzzle)
{
  for (guint i = 0; order != NULL && i < order->len; i++)
    if (g_array_index (order, guint, i) == puzzle)
      {
        g_array_set_size (order, i + 1);
        return TRUE;
      }

  return FALSE;
}

/* The choices and what leads to them, up to and with the last puzzle. */
static GArray *
tell_briefly (const Search *search, MgIndexes choices, guint last, const guint8 *blocked)
{
  g_autofree guint8 *allowed = g_new0 (guint8, search->adventure->n_puzzles);
  g_autoptr (GArray) brief = NULL;
  g_autoptr (GArray) whole = NULL;

  mg_adventure_mark (search->adventure, last, MG_TOWARDS_ANCESTORS, allowed);
  for (guint i = 0; i < choices.len; i++)
    mg_adventure_mark (search->adventure, choices.at[i], MG_TOWARDS_ANCESTORS, allowed);

  brief = tell (search, choices, allowed, blocked);
  if (cut_after (brief, last))
    return g_steal_pointer (&brief);

  /* A copy of an item may have come from a puzzle that no link names. */
  whole = tell (search, choices, NULL, blocked);

  return cut_after (whole, last) ? g_steal_pointer (&whole) : NULL;
}

static void
mark_all_in_reach (Search *search, const guint8 *blocked)
{
  g_autoptr (MgPlay) play =
    start_play (mg_play_new_lenient (search->adventure), search->adventure, blocked);

  for (MgIndexes open; (open = mg_play_get_solvable (play)).len > 0;
       mg_play_solve (play, open.at[0]))
    search->solvable[open.at[0]] = TRUE;
}

MgExploration *
mg_explore (const MgAdventure *adventure, const guint8 *blocked)
{
  g_auto (Search) search = { 0 };
  MgExploration *self;
  MgIndexes fatal;

  g_return_val_if_fail (adventure != NULL, NULL);

  self = g_new0 (MgExploration, 1);
  if (adventure->n_puzzles == 0)
    {
      *self = (MgExploration){ new_order ((MgIndexes){ 0 }), .complete = TRUE };
      return self;
    }

  search_init (&search, adventure, adventure->goal, blocked);
  self->complete = run (&search, TRUE);
  if (!self->complete)
    mark_all_in_reach (&search, blocked);

  /* Where the start itself is hopeless, the goal is unsolvable, which says more. */
  fatal = as_indexes (search.fatal);
  if (fatal.len > 0)
    self->dead_end = tell_briefly (&search, fatal, fatal.at[fatal.len - 1], blocked);
  self->walkthrough = tell (&search, as_indexes (search.best), NULL, blocked);
  self->solvable = g_steal_pointer (&search.solvable);

  return self;
}

void
mg_exploration_free (MgExploration *self)
{
  g_array_unref (self->walkthrough);
  g_clear_pointer (&self->dead_end, g_array_unref);
  g_free (self->solvable);
  g_free (self);
}

GArray *
mg_adventure_dup_walkthrough (const MgAdventure *adventure)
{
  g_auto (Search) search = { 0 };

  g_return_val_if_fail (adventure != NULL, NULL);

  if (adventure->n_puzzles == 0)
    return new_order ((MgIndexes){ 0 });

  search_init (&search, adventure, adventure->goal, NULL);
  run (&search, FALSE);

  return tell (&search, as_indexes (search.best), NULL, NULL);
}

GArray *
mg_adventure_find_way_to (const MgAdventure *adventure, guint puzzle)
{
  g_auto (Search) search = { 0 };
  GArray *way;

  g_return_val_if_fail (puzzle < adventure->n_puzzles, NULL);

  search_init (&search, adventure, puzzle, NULL);
  run (&search, FALSE);
  cut_after (search.best, puzzle);

  way = tell_briefly (&search, as_indexes (search.best), puzzle, NULL);
  if (way != NULL)
    pop (way);

  return way;
}
