#include "config.h"

#include "analysis/mg-exploration.h"
#include "analysis/mg-playtest.h"
#include "model/mg-edits.h"
#include "support/mg-test.h"

#define N_RANDOM_PLAYS 200
#define N_RANDOM_MOVES 12

enum
{
  BEG,
  GATE,
  DAWN,
  WELL,
  HOME,
};

/* One coin, which the gate needs and the well swallows. */
static MgAdventure *
load_town (void)
{
  return mg_test_adventure (
    "'goal': 'home', 'items': [{'id': 'coin', 'name': 'coin'}],"
    "'acts': [{'id': 'one', 'title': 'Night'}, {'id': 'two', 'title': 'Day'}],"
    "'puzzles': ["
    " {'id': 'beg', 'title': 'Beg', 'act': 'one', 'gives': [{'id': 'out', 'item': 'coin'}],"
    "  'dialogue': {'hint': 'Ask.', 'solved':"
    "  'Ann: Yes?\\n-> Please\\n  Ann: Why?\\n  -> Hunger\\n    Ann: Oh.\\n-> Now\\nShe pays.'}},"
    " {'id': 'gate', 'title': 'Gate', 'act': 'one', 'needs': [{'id': 'in'}], 'gives': [{'id': "
    "'out'}],"
    "  'dialogue': {'locked': 'Guard: One {in}.'}},"
    " {'id': 'dawn', 'title': 'Dawn', 'act': 'one', 'kind': 'milestone',"
    "  'needs': [{'id': 'in', 'reveals': true}], 'gives': [{'id': 'out'}]},"
    " {'id': 'well', 'title': 'Well', 'act': 'one', 'optional': true, 'needs': [{'id': 'in'}]},"
    " {'id': 'home', 'title': 'Home', 'act': 'two', 'needs': [{'id': 'in'}]}],"
    "'links': [{'from': 'beg', 'give': 'out', 'to': 'gate', 'need': 'in'},"
    " {'from': 'beg', 'give': 'out', 'to': 'well', 'need': 'in'},"
    " {'from': 'gate', 'give': 'out', 'to': 'dawn', 'need': 'in'},"
    " {'from': 'dawn', 'give': 'out', 'to': 'home', 'need': 'in'}]");
}

static MgPlaytest *
play_town (void)
{
  g_autoptr (MgAdventure) adventure = load_town ();

  return mg_playtest_new (adventure);
}

static char *
tell (const MgPlaytest *playtest)
{
  const GPtrArray *beats = mg_story_get_transcript (mg_playtest_get_story (playtest));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < beats->len; i++)
    {
      const MgBeat *beat = beats->pdata[i];

      if (beat->speaker != NULL)
        g_string_append_printf (text, "%s: ", beat->speaker);
      g_string_append_printf (text, "%s|", beat->text);
    }

  return g_string_free (text, FALSE);
}

static void
assert_ends_with (const MgPlaytest *playtest, const char *expected)
{
  g_autofree char *told = tell (playtest);

  g_assert_cmpstr (told + strlen (told) - MIN (strlen (told), strlen (expected)), ==, expected);
}

/* Takes the puzzles. */
static void
assert_puzzles (const MgPlaytest *playtest, GArray *puzzles, const char *expected)
{
  g_autofree char *ids = mg_test_join_puzzles (mg_playtest_get_adventure (playtest), puzzles);

  g_assert_cmpstr (ids, ==, expected);
  g_array_unref (puzzles);
}

static void
beg (MgPlaytest *playtest)
{
  g_assert_true (mg_playtest_try (playtest, BEG));
  g_assert_true (mg_playtest_choose (playtest, 1));
}

static void
test_dialogue (void)
{
  g_autoptr (MgPlaytest) playtest = play_town ();

  g_assert_false (mg_playtest_choose (playtest, 0));
  mg_playtest_try (playtest, BEG);
  assert_ends_with (playtest, "Night|Beg|Ann: Yes?|");
  g_assert_false (mg_playtest_try (playtest, GATE));
  g_assert_false (mg_playtest_choose (playtest, 2));

  mg_playtest_choose (playtest, 0);
  mg_playtest_choose (playtest, 0);
  assert_ends_with (playtest, "Please|Ann: Why?|Hunger|Ann: Oh.|She pays.|Got: coin|");

  mg_playtest_step_back (playtest);
  mg_playtest_step_back (playtest);
  mg_playtest_choose (playtest, 1);
  assert_ends_with (playtest, "Ann: Yes?|Now|She pays.|Got: coin|");
}

static void
test_locks_and_hints (void)
{
  g_autoptr (MgPlaytest) playtest = play_town ();

  assert_puzzles (playtest, mg_playtest_list_solvable (playtest), "beg");
  assert_puzzles (playtest, mg_playtest_list_locked (playtest), "gate well");
  g_assert_false (mg_playtest_try (playtest, HOME));

  mg_playtest_try (playtest, GATE);
  assert_ends_with (playtest, "Gate|Guard: One coin.|Waits for: coin|");
  mg_playtest_hint (playtest, MG_NONE);
  mg_playtest_hint (playtest, GATE);
  assert_ends_with (playtest, "Ask.|Before “Gate”, try “Beg”.|");
}

static void
test_firing_and_ending (void)
{
  g_autoptr (MgPlaytest) playtest = play_town ();

  beg (playtest);
  mg_playtest_try (playtest, GATE);
  assert_ends_with (playtest, "Gate|Used up: coin|Dawn|Day|");
  mg_playtest_try (playtest, HOME);
  assert_ends_with (playtest, "Home|The End|");
  g_assert_true (mg_story_has_ended (mg_playtest_get_story (playtest)));
  g_assert_false (mg_story_is_stuck (mg_playtest_get_story (playtest)));

  mg_playtest_step_back (playtest);
  mg_playtest_step_back (playtest);
  assert_puzzles (playtest, mg_playtest_list_solvable (playtest), "gate well");
  mg_playtest_try (playtest, WELL);
  g_assert_true (mg_story_is_stuck (mg_playtest_get_story (playtest)));
}

static void
test_one_ending_fires (void)
{
  g_autoptr (MgAdventure) adventure = mg_test_adventure (
    "'goal': 'b', 'puzzles': [{'id': 'a', 'kind': 'ending'}, {'id': 'b', 'kind': 'ending'},"
    "                         {'id': 'c', 'kind': 'cutscene'}]");
  g_autoptr (MgPlaytest) playtest = mg_playtest_new (adventure);

  assert_ends_with (playtest, "c|a|The End|");
  assert_puzzles (playtest, mg_playtest_list_solvable (playtest), "b");
}

static void
test_start_from (void)
{
  g_autoptr (MgPlaytest) playtest = play_town ();

  g_assert_true (mg_playtest_start_from (playtest, HOME));
  assert_puzzles (playtest, mg_playtest_list_solvable (playtest), "home");
  mg_playtest_restart (playtest, NULL);
  assert_puzzles (playtest, mg_playtest_list_solvable (playtest), "beg");
  g_assert_false (mg_playtest_is_under_way (playtest));
}

static void
test_blocks (void)
{
  g_autoptr (MgPlaytest) playtest = play_town ();

  beg (playtest);
  mg_playtest_try (playtest, GATE);
  mg_playtest_set_blocked (playtest, GATE, TRUE);
  assert_puzzles (playtest, mg_playtest_list_solvable (playtest), "well");
  g_assert_cmpstr (mg_playtest_explain_blocks (playtest), ==,
                   "The goal cannot be reached. “Dawn” and “Home” are cut off.");

  mg_playtest_set_blocked (playtest, GATE, FALSE);
  assert_puzzles (playtest, mg_playtest_list_solvable (playtest), "home");
  g_assert_null (mg_playtest_explain_blocks (playtest));

  mg_playtest_set_blocked (playtest, WELL, TRUE);
  g_assert_cmpstr (mg_playtest_explain_blocks (playtest), ==, "The goal can still be reached.");
}

static void
test_edits (void)
{
  g_autoptr (MgAdventure) adventure = load_town ();
  g_autoptr (MgPlaytest) playtest = mg_playtest_new (adventure);
  g_autoptr (MgBuilder) builder = mg_outline_edit (adventure->outline);
  g_autoptr (MgAdventure) edited = NULL;
  g_autofree char *before = NULL;

  beg (playtest);
  mg_playtest_try (playtest, GATE);
  before = tell (playtest);

  mg_builder_delete (builder, (const char *const[]){ "puzzles/beg", NULL });
  edited = mg_adventure_new_for_builder (builder);
  mg_playtest_set_adventure (playtest, edited);
  assert_ends_with (playtest, "Night|Gate|Dawn|Day|");
  g_assert_cmpuint (mg_playtest_count_dormant (playtest), ==, 2);

  mg_playtest_set_adventure (playtest, adventure);
  assert_ends_with (playtest, before);
}

static void
test_empty (void)
{
  g_autoptr (MgAdventure) adventure = mg_test_adventure ("'title': 'Nothing'");
  g_autoptr (MgPlaytest) playtest = mg_playtest_new (adventure);

  g_assert_false (mg_playtest_hint (playtest, MG_NONE));
  g_assert_false (mg_playtest_can_step_back (playtest));
}

static gboolean
move_at_random (MgPlaytest *playtest, GRand *random)
{
  guint target = g_rand_int_range (random, 0, HOME + 1);

  if (mg_story_get_options (mg_playtest_get_story (playtest)) != NULL)
    return mg_playtest_choose (playtest, target % 2);

  return g_rand_int_range (random, 0, 4) == 0 ? mg_playtest_hint (playtest, target)
                                              : mg_playtest_try (playtest, target);
}

static void
test_step_back_undoes_any_move (void)
{
  for (guint seed = 0; seed < N_RANDOM_PLAYS; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (MgPlaytest) playtest = play_town ();
      g_autoptr (GPtrArray) pasts = g_ptr_array_new_with_free_func (g_free);

      for (guint i = 0; i < N_RANDOM_MOVES; i++)
        {
          g_autofree char *past = tell (playtest);

          if (move_at_random (playtest, random))
            g_ptr_array_add (pasts, g_steal_pointer (&past));
        }

      for (guint i = pasts->len; i > 0; i--)
        {
          g_autofree char *told = NULL;

          mg_playtest_step_back (playtest);
          told = tell (playtest);
          g_assert_cmpstr (told, ==, pasts->pdata[i - 1]);
        }
      g_assert_false (mg_playtest_can_step_back (playtest));
    }
}

/* Were the cutscene to fire, it would take the coin and the walkthrough could not be played. */
static void
test_contestants_wait (void)
{
  g_autoptr (MgAdventure) adventure =
    mg_test_adventure ("'goal': 'gate', 'items': [{'id': 'coin'}],"
                       "'puzzles': [{'id': 'beg', 'gives': [{'id': 'out', 'item': 'coin'}]},"
                       " {'id': 'gate', 'needs': [{'id': 'in'}]},"
                       " {'id': 'thief', 'kind': 'cutscene', 'needs': [{'id': 'in'}]}],"
                       "'links': [{'from': 'beg', 'give': 'out', 'to': 'gate', 'need': 'in'},"
                       " {'from': 'beg', 'give': 'out', 'to': 'thief', 'need': 'in'}]");
  g_autoptr (GArray) walkthrough = mg_adventure_dup_walkthrough (adventure);
  g_autoptr (MgPlaytest) playtest = mg_playtest_new (adventure);

  for (guint i = 0; i < walkthrough->len; i++)
    mg_playtest_try (playtest, g_array_index (walkthrough, guint, i));

  g_assert_true (mg_story_has_ended (mg_playtest_get_story (playtest)));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/playtest/dialogue", test_dialogue);
  g_test_add_func ("/playtest/locks-and-hints", test_locks_and_hints);
  g_test_add_func ("/playtest/firing-and-ending", test_firing_and_ending);
  g_test_add_func ("/playtest/one-ending-fires", test_one_ending_fires);
  g_test_add_func ("/playtest/contestants-wait", test_contestants_wait);
  g_test_add_func ("/playtest/start-from", test_start_from);
  g_test_add_func ("/playtest/blocks", test_blocks);
  g_test_add_func ("/playtest/edits", test_edits);
  g_test_add_func ("/playtest/empty", test_empty);
  g_test_add_func ("/playtest/step-back-undoes-any-move", test_step_back_undoes_any_move);

  return g_test_run ();
}
