/* The named generators, through the outlines that they roll. */

#include "config.h"

#include "generate/mg-roller.h"
#include "generate/mg-rolls.h"
#include "model/mg-variables.h"
#include "support/mg-test.h"

#define MANY 400

/* Puzzles that all have the variable x, in a chain that is listed from its end. */
static MgOutline *
new_chain (const char *variable, guint length)
{
  g_autoptr (GString) json = g_string_new ("'puzzles': [");

  for (guint i = length; i-- > 0;)
    g_string_append_printf (json,
                            "{'id': 'p%u', 'title': 'P', 'vars': {'x': %s}, 'needs': [{'id': "
                            "'n'}], 'gives': [{'id': 'g'}]}%s",
                            i, variable, i > 0 ? "," : "], 'links': [");
  for (guint i = 1; i < length; i++)
    g_string_append_printf (json, "%s{'from': 'p%u', 'give': 'g', 'to': 'p%u', 'need': 'n'}",
                            i > 1 ? "," : "", i - 1, i);

  return mg_test_outline (g_string_append_c (json, ']')->str);
}

static MgOutline *
roll_chain (const char *variable, guint length)
{
  g_autoptr (MgOutline) outline = new_chain (variable, length);
  g_autoptr (GError) error = NULL;
  MgOutline *rolled = mg_outline_roll_variables (outline, NULL, NULL, &error);
  g_autoptr (MgOutline) again = NULL;

  g_assert_no_error (error);
  again = mg_outline_roll_variables (rolled, NULL, NULL, NULL);
  g_assert_true (again == rolled);

  return rolled;
}

static GVariant *
dup_x (const MgOutline *outline, guint puzzle)
{
  g_autofree char *id = g_strdup_printf ("p%u", puzzle);
  g_autoptr (GVariant) variables =
    mg_record_dup_variables (mg_record_find (outline, "puzzles", id), NULL);

  return g_variant_lookup_value (variables, "x", NULL);
}

static gint64
get_x (const MgOutline *outline, guint puzzle)
{
  g_autoptr (GVariant) x = dup_x (outline, puzzle);

  return g_variant_get_int64 (x);
}

static void
count_rolls (const char *variable, guint n_rolls, guint *counts, guint n_counts)
{
  g_autoptr (MgOutline) outline = roll_chain (variable, n_rolls);

  for (guint i = 0; i < n_rolls; i++)
    {
      g_assert_cmpuint ((guint64) get_x (outline, i), <, n_counts);
      counts[get_x (outline, i)]++;
    }
}

static void
test_int (void)
{
  guint counts[4] = { 0 };

  count_rolls ("{'int': [{'pick': [1, 1]}, 3]}", MANY, counts, G_N_ELEMENTS (counts));
  g_assert_cmpuint (counts[0], ==, 0);
  for (guint i = 1; i <= 3; i++)
    g_assert_cmpuint (counts[i], >, MANY / 4);
}

static void
test_float (void)
{
  g_autoptr (MgOutline) outline = roll_chain ("{'float': [1, 1.99]}", MANY);
  double sum = 0;

  for (guint i = 0; i < MANY; i++)
    {
      g_autoptr (GVariant) x = dup_x (outline, i);

      g_assert_cmpfloat_with_epsilon (g_variant_get_double (x), 1.495, 0.4951);
      sum += g_variant_get_double (x);
    }

  g_assert_cmpfloat_with_epsilon (sum / MANY, 1.495, 0.05);
}

static void
test_weights (void)
{
  guint counts[3] = { 0 };

  count_rolls ("{'pick': [0, 1, {'int': [2, 2]}], 'weights': [0, 9, 1]}", MANY, counts,
               G_N_ELEMENTS (counts));
  g_assert_cmpuint (counts[0], ==, 0);
  g_assert_cmpfloat_with_epsilon (counts[2], MANY / 10.0, MANY / 20.0);
}

static void
test_take (void)
{
  guint counts[5] = { 0 };

  count_rolls ("{'take': [0, 1, 2, 3, 4]}", 2 * G_N_ELEMENTS (counts), counts,
               G_N_ELEMENTS (counts));
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpuint (counts[i], ==, 2);
}

static void
test_cycle_follows_play (void)
{
  g_autoptr (MgOutline) outline =
    roll_chain ("{'record': {'turn': {'cycle': [0, 1, 2]}, 'die': {'int': [1, 6]}}}", 7);

  for (guint i = 0; i < 7; i++)
    {
      g_autoptr (GVariant) x = dup_x (outline, i);
      gint64 turn = -1;

      g_variant_lookup (x, "turn", "x", &turn);
      g_assert_cmpint (turn, ==, i % 3);
    }
}

static void
test_board (void)
{
  g_autoptr (MgOutline) outline =
    roll_chain ("{'board': {'width': {'int': [12, 14]}, 'height': 11}}", 2);
  g_autoptr (GVariant) x = dup_x (outline, 1);
  g_autoptr (GVariant) rows = g_variant_lookup_value (x, "rows", NULL);

  g_assert_cmpuint (g_variant_n_children (rows), ==, 11);
}

static void
test_keeps_what_fits (void)
{
  g_autoptr (MgOutline) outline = mg_test_outline (
    "'puzzles': [{'id': 'p0', 'title': 'P', 'vars': {'x': {'int': [1, 999]}}, 'auto': {'vars': "
    "{'x': 7}}},"
    "{'id': 'p1', 'title': 'P', 'vars': {'x': {'int': [1, 1]}}, 'auto': {'vars': {'x': 7}}},"
    "{'id': 'p2', 'title': 'P', 'vars': {'x': {'take': [1, 2]}}, 'auto': {'vars': {'x': 1}}},"
    "{'id': 'p3', 'title': 'P', 'vars': {'x': {'take': [1, 2]}}, 'auto': {'vars': {'x': 1}}}]");
  g_autoptr (MgOutline) rolled = mg_outline_roll_variables (outline, NULL, NULL, NULL);

  g_assert_cmpint (get_x (rolled, 0), ==, 7);
  g_assert_cmpint (get_x (rolled, 1), ==, 1);
  g_assert_cmpint (get_x (rolled, 2) + get_x (rolled, 3), ==, 3);
}

static void
test_rerolls_go_round (gconstpointer variable)
{
  g_autoptr (MgOutline) outline = roll_chain (variable, 1);
  g_autoptr (GArray) rerolls = g_array_new (FALSE, FALSE, sizeof (MgReroll));
  MgReroll reroll = { "puzzles", "p0", "x" };
  guint seen = 0;

  g_array_append_val (rerolls, reroll);
  for (guint i = 0; i < 4; i++)
    {
      MgOutline *next = mg_outline_roll_variables (outline, NULL, rerolls, NULL);

      mg_record_unref (outline);
      outline = next;
      seen |= 1U << get_x (outline, 0);
    }

  g_assert_cmpuint (seen, ==, 0xf);
}

static void
test_nonsense (void)
{
  static const char *const variables[] = {
    "{}",
    "{'pik': [1]}",
    "{'int': [3, 1]}",
    "{'int': [1.5, 2]}",
    "{'int': 4}",
    "{'float': ['a', 'b']}",
    "{'pick': []}",
    "{'pick': [1], 'weights': [0]}",
    "{'pick': [1, 2], 'weights': [1]}",
    "{'pick': [1], 'take': [1]}",
    "{'record': [1]}",
    "{'pick': [{'cycle': 3}]}",
    "{'int': [1, {'pick': ['a']}]}",
    "{'pick': {'int': [1, 2]}}",
    "{'pick': {'record': {}}}",
    "{'pick': [1], 'weights': {'record': {}}}",
    "{'int': [1, {'record': {}}]}",
    "{'pick': [1], 'weights': [{'record': {}}]}",
    "{'pick': {'pick': [[{'int': 'a'}]]}}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      g_autoptr (MgOutline) outline = new_chain (variables[i], 1);
      g_autoptr (GError) error = NULL;
      g_autoptr (MgOutline) rolled = mg_outline_roll_variables (outline, NULL, NULL, &error);

      if (rolled != NULL)
        g_error ("%s was rolled", variables[i]);
      g_assert_error (error, MG_ERROR, MG_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, "“x” of the puzzle “p0”"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/roller/int", test_int);
  g_test_add_func ("/roller/float", test_float);
  g_test_add_func ("/roller/weights", test_weights);
  g_test_add_func ("/roller/take", test_take);
  g_test_add_func ("/roller/cycle-follows-play", test_cycle_follows_play);
  g_test_add_func ("/roller/board", test_board);
  g_test_add_func ("/roller/keeps-what-fits", test_keeps_what_fits);
  g_test_add_data_func ("/roller/rerolls-go-round/pick", "{'pick': [0, 1, 2, 3]}",
                        test_rerolls_go_round);
  g_test_add_data_func ("/roller/rerolls-go-round/take", "{'take': [0, 1, 2, 3]}",
                        test_rerolls_go_round);
  g_test_add_func ("/roller/nonsense", test_nonsense);

  return g_test_run ();
}
