#include "config.h"

#include "model/mg-history.h"
#include "support/mg-test.h"

static void
test_layers (void)
{
  g_autoptr (MgRecord) give = mg_record_new (&mg_give_type, "out");

  g_assert_cmpint (mg_record_get_state (give, "item"), ==, MG_STATE_OPEN);
  g_assert_cmpint (mg_record_get_integer (give, "count"), ==, 1);

  mg_record_set_text (give, "item", MG_LAYER_AUTO, "fish");
  g_assert_cmpint (mg_record_get_state (give, "item"), ==, MG_STATE_GENERATED);
  g_assert_cmpstr (mg_record_get_text (give, "item"), ==, "fish");

  mg_record_set_text (give, "item", MG_LAYER_PINNED, "rope");
  g_assert_cmpint (mg_record_get_state (give, "item"), ==, MG_STATE_PINNED);
  g_assert_cmpstr (mg_record_get_text (give, "item"), ==, "rope");
}

static void
test_edit_shares (void)
{
  g_autoptr (MgOutline) before = mg_test_example ("desert");
  g_autoptr (MgBuilder) builder = mg_outline_edit (before);
  g_autoptr (MgOutline) after = NULL;

  mg_record_set_text (mg_builder_edit (builder, "puzzles/garage/needs/price"), "domain",
                      MG_LAYER_PINNED, "gold");
  after = mg_builder_seal (builder);

  g_assert_cmpstr (
    mg_record_get_text (mg_outline_lookup (before, "puzzles/garage/needs/price"), "domain"), ==,
    "money");
  g_assert_cmpstr (
    mg_record_get_text (mg_outline_lookup (after, "puzzles/garage/needs/price"), "domain"), ==,
    "gold");
  g_assert_true (mg_outline_lookup (before, "puzzles/well") ==
                 mg_outline_lookup (after, "puzzles/well"));
  g_assert_true (mg_outline_lookup (before, "puzzles/garage/needs/fuel") ==
                 mg_outline_lookup (after, "puzzles/garage/needs/fuel"));
  g_assert_false (mg_record_equal (before, after));
}

static void
test_paths (void)
{
  static const char *const nowhere[] = { "puzzles", "puzzles/", "puzzles/nobody",
                                         "title",   "world",    "acts/town/needs/x",
                                         "/" };
  g_autoptr (MgOutline) outline = mg_test_example ("desert");
  g_autofree char *puzzle = mg_path_dup_puzzle ("puzzles/garage/needs/fuel");

  g_assert_true (mg_outline_lookup (outline, "") == outline);
  g_assert_cmpint (mg_record_get_integer (mg_outline_lookup (outline, "growth"), "puzzles"), ==,
                   18);
  g_assert_nonnull (mg_outline_lookup (outline, "links/garage.truck.cross.ride"));
  for (guint i = 0; i < G_N_ELEMENTS (nowhere); i++)
    g_assert_null (mg_outline_lookup (outline, nowhere[i]));

  g_assert_cmpstr (puzzle, ==, "garage");
  g_assert_cmpstr (mg_path_get_id ("acts/town", "acts"), ==, "town");
  g_assert_null (mg_path_get_id ("puzzles/garage/needs/fuel", "puzzles"));
}

static gboolean
is_this (const MgRecord *record, gpointer other)
{
  return record == other;
}

static void
assert_indexed (const MgOutline *outline)
{
  for (guint i = 0; i < mg_record_count (outline, "acts"); i++)
    g_assert_cmpuint (
      mg_record_index (outline, "acts", mg_record_get_id (mg_record_nth (outline, "acts", i))), ==,
      i);
}

/* An index is lent from one outline to the next, and must be right in both. */
static void
test_index_survives_edits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (MgOutline) outline = mg_outline_new (0);

  for (guint round = 0; round < 400; round++)
    {
      g_autoptr (MgOutline) before = g_steal_pointer (&outline);
      g_autoptr (MgBuilder) builder = mg_outline_edit (before);
      g_autofree char *id = mg_record_make_id (builder, "acts", NULL);
      guint n_acts = mg_record_count (builder, "acts");
      guint one = g_rand_int_range (rand, 0, MAX (n_acts, 1));

      switch (n_acts < 2 ? 0 : g_rand_int_range (rand, 0, 5))
        {
        case 1:
          mg_record_move (builder, "acts", one, g_rand_int_range (rand, 0, n_acts));
          break;
        case 2:
          mg_record_remove (builder, "acts", is_this,
                            (gpointer) mg_record_nth (builder, "acts", one));
          break;
        case 3:
          mg_record_set_text (mg_record_edit_nth (builder, "acts", one), "title", MG_LAYER_PINNED,
                              id);
          break;
        default:
          mg_record_add (builder, "acts", id);
        }

      outline = mg_builder_seal (builder);
      assert_indexed (outline);
      assert_indexed (before);
      g_assert_null (mg_record_find (before, "acts", id));
    }
}

static void
test_strip (void)
{
  g_autoptr (MgOutline) outline =
    mg_test_outline ("'puzzles': [{'id': 'a', 'needs': [{'id': 'n', 'generated': true}], 'auto': "
                     "{'position': [1, 2], 'odd': 1}},"
                     "            {'id': 'b', 'generated': true}], 'auto': {'goal': 'b'}");
  g_autoptr (MgOutline) own = mg_outline_strip (outline);

  mg_test_assert_outline (own, "'puzzles': [{'id': 'a'}]");
}

static void
push_seed (MgHistory *history, guint32 seed, const char *merge_key)
{
  g_autoptr (MgOutline) outline = mg_outline_new (seed);

  mg_history_push (history, outline, "Edit", merge_key);
}

static gint64
get_seed (const MgHistory *history)
{
  return mg_record_get_integer (mg_history_get_outline (history), "seed");
}

static void
test_history (void)
{
  g_autoptr (MgOutline) first = mg_outline_new (0);
  g_autoptr (MgHistory) history = mg_history_new (first);
  guint n_undone = 0;

  push_seed (history, 1, "typing");
  push_seed (history, 2, "typing");
  g_assert_true (mg_history_undo (history));
  g_assert_true (mg_history_get_outline (history) == first);
  g_assert_false (mg_history_undo (history));

  g_assert_true (mg_history_redo (history));
  push_seed (history, 3, "typing");
  g_assert_true (mg_history_undo (history));
  g_assert_cmpint (get_seed (history), ==, 2);

  for (guint seed = 10; seed < 10 + 2 * MG_HISTORY_STEPS; seed++)
    push_seed (history, seed, NULL);
  g_assert_null (mg_history_get_redo_label (history));
  while (mg_history_undo (history))
    n_undone++;
  g_assert_cmpuint (n_undone, ==, MG_HISTORY_STEPS);
  g_assert_cmpint (get_seed (history), ==, 9 + MG_HISTORY_STEPS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/layers", test_layers);
  g_test_add_func ("/record/edit-shares", test_edit_shares);
  g_test_add_func ("/record/paths", test_paths);
  g_test_add_func ("/record/index-survives-edits", test_index_survives_edits);
  g_test_add_func ("/record/strip", test_strip);
  g_test_add_func ("/record/history", test_history);

  return g_test_run ();
}
