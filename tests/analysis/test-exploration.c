/* Holds the search against trying every order, under a rule of play written a second time. */

#include "config.h"

#include "analysis/mg-exploration.h"
#include "analysis/mg-play.h"
#include "model/mg-edits.h"
#include "support/mg-test.h"

#define MOST_PUZZLES 8
#define N_ITEMS 4
#define N_OUTLINES 2000

typedef struct
{
  guint solved; /* a bit for each puzzle */
  int held[N_ITEMS];
} State;

typedef struct
{
  const MgAdventure *adventure;
  guint ends, solvable;
  gboolean dead_end;
  guint most_with_goal;
} Truth;

static guint
list_items (const MgAdventure *adventure, const MgNeed *need, guint items[N_ITEMS])
{
  guint n_items = 0, seen = 0;

  for (guint i = 0; i < need->links.len; i++)
    {
      guint item = adventure->links[need->links.at[i]].item;

      if (!(seen & 1u << item))
        items[n_items++] = item;
      seen |= 1u << item;
    }

  return n_items;
}

static gboolean
pay (const MgAdventure *adventure, const MgNeed *need, State *state)
{
  guint items[N_ITEMS];
  guint n_items = list_items (adventure, need, items);
  int due = n_items > 0 ? need->count : 0;

  for (guint i = 0; i < n_items; i++)
    {
      int copies = MIN (due, state->held[items[i]]);

      due -= copies;
      if (!need->keep && adventure->items[items[i]].kind == MG_ITEM_THING)
        state->held[items[i]] -= copies;
    }

  return due == 0;
}

static gboolean
solve (const MgAdventure *adventure, guint index, State *state)
{
  const MgPuzzle *puzzle = &adventure->puzzles[index];
  guint items[N_ITEMS];

  if (state->solved & 1u << index)
    return FALSE;

  /* What is only shown comes first, then the needs by their number of alternatives. */
  for (guint turn = 0; turn <= N_ITEMS; turn++)
    for (const MgNeed *need = adventure->needs + puzzle->first_need;
         need < adventure->needs + puzzle->first_need + puzzle->n_needs; need++)
      if ((need->keep ? 0 : list_items (adventure, need, items)) == turn &&
          !pay (adventure, need, state))
        return FALSE;

  for (guint i = puzzle->first_give; i < puzzle->first_give + puzzle->n_gives; i++)
    state->held[adventure->gives[i].item] += adventure->gives[i].count;
  state->solved |= 1u << index;

  return TRUE;
}

static gboolean
can_win (Truth *truth, State state)
{
  gboolean wins = (state.solved & truth->ends) != 0;

  truth->solvable |= state.solved;
  if (state.solved & 1u << truth->adventure->goal)
    truth->most_with_goal = MAX (truth->most_with_goal, (guint) __builtin_popcount (state.solved));

  for (guint i = 0; i < truth->adventure->n_puzzles; i++)
    {
      State next = state;

      if (solve (truth->adventure, i, &next))
        wins |= can_win (truth, next);
    }

  truth->dead_end |= !wins;

  return wins;
}

static gboolean
one_in (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n) == 0;
}

static void
set_now_and_then (GRand *rand, MgRecord *record, const char *member, GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);

  if (one_in (rand, 6))
    mg_record_set (record, member, MG_LAYER_PINNED, owned);
}

static const MgRecord *
pick (GRand *rand, const MgRecord *parent, const char *list, guint below)
{
  return mg_record_nth (parent, list,
                        g_rand_int_range (rand, 0, MIN (below, mg_record_count (parent, list))));
}

static void
add_need (GRand *rand, MgBuilder *builder, guint index)
{
  const char *id = mg_record_get_id (mg_record_nth (builder, "puzzles", index));
  g_autofree char *need_id = mg_builder_add_port (builder, id, "needs");
  MgRecord *need = mg_record_edit (mg_record_edit (builder, "puzzles", id), "needs", need_id);

  set_now_and_then (rand, need, "count", g_variant_new_int64 (2));
  set_now_and_then (rand, need, "keep", g_variant_new_boolean (g_rand_boolean (rand)));

  do
    {
      const MgRecord *giver =
        pick (rand, builder, "puzzles", one_in (rand, 10) ? MOST_PUZZLES : index);

      g_free (mg_builder_link (builder, mg_record_get_id (giver),
                               mg_record_get_id (pick (rand, giver, "gives", 2)), id, need_id));
    }
  while (one_in (rand, 3));
}

static MgAdventure *
make_adventure (GRand *rand)
{
  g_autoptr (MgOutline) library =
    mg_test_outline ("'items': [{'id': 'a'}, {'id': 'b'}, {'id': 'c'}, {'id': 'd'}]");
  g_autoptr (MgBuilder) builder = mg_outline_edit (library);
  guint n_puzzles = g_rand_int_range (rand, 4, MOST_PUZZLES + 1);

  set_now_and_then (rand, mg_record_edit (builder, "items", "c"), "reusable",
                    g_variant_new_boolean (TRUE));
  set_now_and_then (rand, mg_record_edit (builder, "items", "d"), "kind",
                    g_variant_new_string ("flag"));

  for (guint i = 0; i < n_puzzles; i++)
    {
      g_autofree char *id = mg_builder_add_puzzle (builder, NULL, NULL, NULL);
      MgRecord *puzzle = mg_record_edit (builder, "puzzles", id);

      for (guint n = one_in (rand, 4) ? 2 : 1; n > 0; n--)
        {
          MgRecord *give = mg_record_add (puzzle, "gives", n == 1 ? "x" : "y");

          mg_record_set_text (give, "item", MG_LAYER_PINNED,
                              mg_record_get_id (pick (rand, builder, "items", N_ITEMS)));
          set_now_and_then (rand, give, "count", g_variant_new_int64 (2));
        }
      if (i > 3)
        set_now_and_then (rand, puzzle, "kind", g_variant_new_string ("ending"));
      mg_record_set_text (builder, "goal", MG_LAYER_PINNED, id);
    }

  for (guint i = 1; i < n_puzzles; i++)
    for (int n = g_rand_int_range (rand, i > 1, 3); n > 0; n--)
      add_need (rand, builder, i);

  return mg_adventure_new_for_builder (builder);
}

static State
replay (const MgAdventure *adventure, const GArray *order)
{
  State state = { 0 };

  for (guint i = 0; i < order->len; i++)
    g_assert_true (solve (adventure, g_array_index (order, guint, i), &state));

  return state;
}

static void
check_ways (const Truth *truth)
{
  for (guint i = 0; i < truth->adventure->n_puzzles; i++)
    {
      g_autoptr (GArray) way = mg_adventure_find_way_to (truth->adventure, i);
      State state = way != NULL ? replay (truth->adventure, way) : (State){ 0 };

      g_assert_cmpint (way != NULL && solve (truth->adventure, i, &state), ==,
                       (truth->solvable >> i) & 1);
    }
}

static void
test_equals_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  guint n_dead_ends = 0, n_sound = 0;

  for (guint round = 0; round < N_OUTLINES; round++)
    {
      g_autoptr (MgAdventure) adventure = make_adventure (rand);
      g_autoptr (MgExploration) found = mg_explore (adventure, NULL);
      Truth truth = { adventure, 1u << adventure->goal };
      State end = replay (adventure, found->walkthrough);
      gboolean winnable;

      for (guint i = 0; i < adventure->n_puzzles; i++)
        truth.ends |= (guint) (adventure->puzzles[i].kind == MG_PUZZLE_ENDING) << i;
      winnable = can_win (&truth, (State){ 0 });

      g_assert_true (found->complete);
      g_assert_cmpint (found->dead_end != NULL, ==, winnable && truth.dead_end);
      for (guint i = 0; i < adventure->n_puzzles; i++)
        g_assert_cmpint (found->solvable[i], ==, (truth.solvable >> i) & 1);
      g_assert_cmpuint (end.solved & 1u << adventure->goal ? found->walkthrough->len : 0, ==,
                        truth.most_with_goal);
      if (found->dead_end != NULL)
        g_assert_false (can_win (&truth, replay (adventure, found->dead_end)));
      check_ways (&truth);

      n_dead_ends += found->dead_end != NULL;
      n_sound += winnable && !truth.dead_end;
    }

  g_test_message ("%u with a dead end, %u without", n_dead_ends, n_sound);
  g_assert_cmpuint (MIN (n_dead_ends, n_sound), >, N_OUTLINES / 20);
}

static void
test_step_back_is_exact (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint round = 0; round < 200; round++)
    {
      g_autoptr (MgAdventure) adventure = make_adventure (rand);
      g_autoptr (MgPlay) play = mg_play_new (adventure);
      State states[MOST_PUZZLES + 1] = { 0 };

      for (guint move = 0; move < 30; move++)
        {
          guint depth = mg_play_get_steps (play).len;
          guint puzzle = g_rand_int_range (rand, 0, adventure->n_puzzles);
          State next = states[depth];

          for (guint item = 0; item < N_ITEMS; item++)
            g_assert_cmpint (mg_play_count_held (play, item), ==, next.held[item]);
          g_assert_cmpint (mg_play_can_solve (play, puzzle), ==, solve (adventure, puzzle, &next));

          if (mg_play_can_solve (play, puzzle))
            {
              states[depth + 1] = next;
              mg_play_solve (play, puzzle);
            }
          else if (depth > 0 && one_in (rand, 3))
            mg_play_step_back (play);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exploration/equals-brute-force", test_equals_brute_force);
  g_test_add_func ("/exploration/step-back-is-exact", test_step_back_is_exact);

  return g_test_run ();
}
