#include "config.h"

#include "model/mg-edits.h"
#include "model/mg-pins.h"
#include "support/mg-test.h"

static void
test_defaults_come_of_the_template (void)
{
  g_autoptr (MgAdventure) adventure = mg_test_adventure (
    "'acts': [{'id': 'one', 'setting': 'desert'}],"
    "'templates': [{'id': 't', 'title': 'Meet {who}', 'kind': 'cutscene', 'vars': {'who': 'Ann', "
    "'n': 1},"
    "  'needs': [{'id': 'fee', 'count': 3, 'reveals': true}]}],"
    "'puzzles': [{'id': 'a', 'template': 't', 'act': 'one', 'vars': {'who': 'Bo'}, 'needs': "
    "[{'id': 'fee'}], 'auto': {'setting': 'city'}},"
    "  {'id': 'b', 'title': 'Mine', 'act': 'one', 'setting': 'coast', 'auto': {'template': 't'}}]");

  g_assert_cmpstr (adventure->puzzles[0].title, ==, "Meet Bo");
  g_assert_cmpint (adventure->puzzles[0].kind, ==, MG_PUZZLE_CUTSCENE);
  g_assert_cmpstr (adventure->puzzles[0].setting, ==, "desert");
  g_assert_cmpuint (g_variant_n_children (adventure->puzzles[0].vars), ==, 2);
  g_assert_cmpuint (adventure->needs[0].count, ==, 3);
  g_assert_true (adventure->needs[0].reveals);

  g_assert_null (adventure->puzzles[1].template);
  g_assert_cmpstr (adventure->puzzles[1].setting, ==, "coast");
}

static void
test_keep (void)
{
  static const struct
  {
    const char *item, *need;
    gboolean keep;
  } cases[] = {
    { "'name': 'x'", "", FALSE },
    { "'reusable': true", "", TRUE },
    { "'reusable': true", ", 'keep': false", FALSE },
    { "'name': 'x'", ", 'keep': true", TRUE },
    { "'kind': 'knowledge'", ", 'keep': false", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *members = g_strdup_printf (
        "'items': [{'id': 'x', %s}], 'links': [{'from': 'a', 'give': 'g', 'to': 'b', 'need': 'n'}],"
        "'puzzles': [{'id': 'a', 'gives': [{'id': 'g', 'item': 'x'}]}, {'id': 'b', 'needs': "
        "[{'id': 'n'%s}]}]",
        cases[i].item, cases[i].need);
      g_autoptr (MgAdventure) adventure = mg_test_adventure (members);

      g_assert_cmpint (adventure->needs[0].keep, ==, cases[i].keep);
    }
}

static MgAdventure *
draw_at_random (GRand *rand)
{
  g_autoptr (MgBuilder) builder = mg_record_new (&mg_outline_type, NULL);
  guint n_puzzles = g_rand_int_range (rand, 1, 10);

  for (guint i = 0; i < n_puzzles; i++)
    {
      g_autofree char *id = mg_builder_add_puzzle (builder, NULL, NULL, NULL);

      if (g_rand_int_range (rand, 0, 4) == 0)
        mg_record_set (mg_record_edit (builder, "puzzles", id), "optional", MG_LAYER_PINNED,
                       g_variant_new_boolean (TRUE));
    }

  for (guint n = g_rand_int_range (rand, 0, 2 * n_puzzles); n > 0; n--)
    {
      const char *from = mg_record_get_id (
        mg_record_nth (builder, "puzzles", g_rand_int_range (rand, 0, n_puzzles)));
      const char *to = mg_record_get_id (
        mg_record_nth (builder, "puzzles", g_rand_int_range (rand, 0, n_puzzles)));

      g_free (mg_builder_link (builder, from, NULL, to, NULL));
    }

  return mg_adventure_new_for_builder (builder);
}

static guint
choose_goal_by_counting (const MgAdventure *adventure)
{
  guint goal = 0, best = 0;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      guint8 marks[10] = { 0 };
      guint score = mg_adventure_mark (adventure, i, MG_TOWARDS_ANCESTORS, marks) +
                    100 * !adventure->puzzles[i].optional +
                    1000 * (adventure->puzzles[i].n_gives == 0);

      goal = score > best ? i : goal;
      best = MAX (best, score);
    }

  return goal;
}

static void
test_order_and_goal (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint round = 0; round < 1000; round++)
    {
      g_autoptr (MgAdventure) adventure = draw_at_random (rand);

      g_assert_cmpuint (adventure->goal, ==, choose_goal_by_counting (adventure));

      for (const MgLink *link = adventure->links; link < adventure->links + adventure->n_links;
           link++)
        {
          guint8 after[10] = { 0 };

          mg_adventure_mark (adventure, link->to, MG_TOWARDS_DESCENDANTS, after);
          g_assert_cmpint (adventure->puzzles[link->from].component ==
                             adventure->puzzles[link->to].component,
                           ==, after[link->from]);
          g_assert_true (after[link->from] ||
                         adventure->puzzles[link->from].rank < adventure->puzzles[link->to].rank);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/adventure/defaults-come-of-the-template", test_defaults_come_of_the_template);
  g_test_add_func ("/adventure/keep", test_keep);
  g_test_add_func ("/adventure/order-and-goal", test_order_and_goal);

  return g_test_run ();
}
