/* Fill's rules one by one, its refusals, and its rerolls. */

#include "config.h"

#include "formats/mg-packs.h"
#include "generate/fill/mg-fill.h"
#include "support/mg-test.h"

#define LINK(from, to) "{'from': '" from "', 'give': 'g', 'to': '" to "', 'need': 'n'}"
#define GIVER(id, rest) "{'id': '" id "', 'title': '" id "', 'gives': [{'id': 'g'" rest "}]}"
#define TAKER(id, rest) "{'id': '" id "', 'title': '" id "', 'needs': [{'id': 'n'" rest "}]}"
#define N_THREADS 4

static GPtrArray *classic;

static MgOutline *
fill (const char *members, const MgFillOptions *options, MgFillReport *report, GError **error)
{
  g_autoptr (MgOutline) outline = mg_test_outline (members);
  g_autoptr (GPtrArray) packs = mg_outline_load_packs (outline, NULL);
  MgOutline *filled = mg_fill (outline, packs, options, report, NULL, error);
  g_autoptr (MgOutline) again = NULL;

  if (filled == NULL)
    return NULL;

  again = mg_fill (filled, packs, &(MgFillOptions){ .no_grow = options && options->no_grow }, NULL,
                   NULL, NULL);
  g_assert_true (again == filled);
  mg_test_assert_round_trip (filled);

  return filled;
}

static MgAdventure *
complete (const char *members)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgOutline) filled = fill (members, NULL, NULL, &error);

  g_assert_no_error (error);

  return mg_adventure_new (filled);
}

static const MgItem *
get_given (const MgAdventure *adventure, guint give)
{
  return &adventure->items[adventure->gives[give].item];
}

static void
test_own_puzzles_give_flags_or_what_they_name (void)
{
  g_autoptr (MgAdventure) adventure = complete (
    "'items': [{'id': 'bar', 'name': 'Crowbar'}, {'id': 'crow'}], 'puzzles': ["
    "{'id': 'use', 'title': 'Use the crowbar', 'needs': [{'id': 'n'}], 'gives': [{'id': 'g'}]},"
    "{'id': 'take', 'title': 'Take the crowbar!', 'gives': [{'id': 'g'}]}," TAKER (
      "end", "") "],"
                 "'links': [" LINK ("take", "use") "," LINK ("use", "end") "]");

  g_assert_null (get_given (adventure, 0)->source);
  g_assert_cmpstr (get_given (adventure, 0)->name, ==, "Use the crowbar");
  g_assert_cmpstr (get_given (adventure, 1)->id, ==, "bar");
}

static void
test_shared_gives_last_and_cover_counts (void)
{
  g_autoptr (MgAdventure) adventure = complete (
    "'packs': [], 'items': [{'id': 'match', 'tags': ['fire'], 'weight': 99},"
    "{'id': 'lens', 'tags': ['fire'], 'reusable': true, 'weight': 0}], 'puzzles': [" GIVER (
      "a",
      ", 'domain': 'fire'") "," TAKER ("b",
                                       "") "," TAKER ("c",
                                                      ", 'count': 3") "],"
                                                                      "'links': [" LINK (
                                                                        "a",
                                                                        "b") "," LINK ("a",
                                                                                       "c") "]");

  g_assert_cmpstr (get_given (adventure, 0)->id, ==, "lens");
  g_assert_cmpuint (adventure->gives[0].count, ==, 3);
}

static void
test_made_items_are_numbered (void)
{
  g_autoptr (MgAdventure) adventure = complete (
    "'packs': [], 'items': [{'id': 'key', 'name': '{metal} key', 'stock': 2, 'vars': {'metal': "
    "{'pick': ['tin']}}}],"
    "'puzzles': [" GIVER ("a", ", 'domain': '#key'") "," GIVER ("b", ", 'domain': '#key'") "]");

  g_assert_cmpstr (get_given (adventure, 0)->name, ==, "tin key");
  g_assert_cmpstr (get_given (adventure, 1)->name, ==, "tin key 2");
  g_assert_cmpstr (get_given (adventure, 1)->source, ==, "key");
}

static void
test_adds_little (void)
{
  static const struct
  {
    const char *puzzles;
    guint n_puzzles, n_links;
  } cases[] = {
    { "'puzzles': [" GIVER ("a", "") "," TAKER ("b", ", 'domain': 'key'") "]", 2, 1 },
    { "'puzzles': [" TAKER ("b", ", 'domain': 'key'") "]", 2, 1 },
    { "'puzzles': [" GIVER ("a", "") "," GIVER ("b", "") "]", 3, 2 },
    { "'puzzles': [" GIVER ("a", "") ", {'id': 'blank'}]", 2, 1 },
    { "'puzzles': [{'id': 'a'}, {'id': 'b'}, {'id': 'c'}]", 3, 2 },
    { "'items': [{'id': 'saw', 'reusable': true}], 'puzzles': [" GIVER (
        "a", ", 'item': 'saw'") "," TAKER ("b",
                                           "") "," TAKER ("c",
                                                          ", 'domain': '#saw'") "], 'links': "
                                                                                "[" LINK ("a",
                                                                                          "b") "]",
      3, 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgAdventure) adventure = complete (cases[i].puzzles);

      g_test_message ("%s", cases[i].puzzles);
      g_assert_cmpuint (adventure->n_puzzles, ==, cases[i].n_puzzles);
      g_assert_cmpuint (adventure->n_links, ==, cases[i].n_links);
    }
}

static void
test_reports_gives_left_over (void)
{
  g_auto (MgFillReport) report = { 0 };
  g_autoptr (MgOutline) filled = fill (
    "'puzzles': [" GIVER ("spare", "") ", {'id': 'end', 'title': 'End'}]", NULL, &report, NULL);

  g_assert_cmpuint (mg_record_count (filled, "puzzles"), ==, 2);
  g_assert_cmpuint (report.notices->len, ==, 1);
  g_assert_nonnull (strstr (report.notices->pdata[0], "“spare”"));
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *members, *says, *selects;
    gboolean no_grow;
  } cases[] = {
    { "'puzzles': [" TAKER ("door", "") "]", "Nothing feeds", "puzzles/door/needs/n", TRUE },
    { "'puzzles': [" TAKER ("door", ", 'domain': 'unheard-of'") "]", "“unheard-of”",
      "puzzles/door/needs/n" },
    { "'packs': [], 'puzzles': [" TAKER ("door", "") "]", "“door”", "puzzles/door" },
    { "'puzzles': [{'id': 'a', 'template': 'missing'}]", "“missing”" },
    { "'puzzles': [" GIVER ("a", ", 'item': 'missing'") "]", "“missing”" },
    { "'items': [{'id': 'fish'}], 'puzzles': [" GIVER ("sea", ", 'item': 'fish'") "," TAKER (
        "door", ", 'domain': 'key'") "], 'links': [" LINK ("sea", "door") "]",
      "“sea” is pinned to give “fish”", "puzzles/sea/gives/g" },
    { "'packs': [], 'templates': [{'id': 't', 'limit': 1}], 'puzzles': [{'id': 'a'}, {'id': 'b'}]",
      "1 use", "puzzles/b" },
    { "'templates': [{'id': 't', 'settings': ['moon']}], 'puzzles': [{'id': 'a', 'template': 't', "
      "'setting': 'sea'}]",
      "setting “sea”", "puzzles/a" },
    { "'growth': {'puzzles': 1}, 'puzzles': [{'id': 'a'}, {'id': 'b'}]", "at least 2" },
    { "'growth': {'puzzles': 1}, 'puzzles': [" TAKER ("door", "") "]", "at least 2" },
    { "'growth': {'puzzles': 5}, 'puzzles': [{'id': 'a', 'title': 'A'}]", "no open need" },
    { "'growth': {'puzzles': 5}, 'packs': [], 'templates': [{'id': 't', 'gives': [{'id': 'g'}]}],"
      "'puzzles': [" TAKER ("door", "") "]",
      "runs dry at 2" },
    { "'growth': {'acts': 1}, 'acts': [{'id': 'a'}, {'id': 'b'}]", "2 of its own" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (MgFillReport) report = { 0 };
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i].members);
      g_assert_null (
        fill (cases[i].members, &(MgFillOptions){ .no_grow = cases[i].no_grow }, &report, &error));
      g_test_message ("%s", error->message);
      g_assert_error (error, MG_ERROR, MG_ERROR_NO_COMPLETION);
      g_assert_nonnull (strstr (error->message, cases[i].says));
      g_assert_true (
        cases[i].selects == NULL ||
        g_ptr_array_find_with_equal_func (report.conflict, cases[i].selects, g_str_equal, NULL));
    }
}

static void
test_cancelling (void)
{
  g_autoptr (MgOutline) outline = mg_outline_new (1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (mg_fill (outline, classic, NULL, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gpointer
grow (gpointer unused)
{
  return fill ("'seed': 3, 'growth': {'puzzles': 20, 'acts': 2}", NULL, NULL, NULL);
}

static void
test_threads_agree (void)
{
  g_autoptr (MgOutline) alone = grow (NULL);
  GThread *threads[N_THREADS];

  for (guint i = 0; i < N_THREADS; i++)
    threads[i] = g_thread_new (NULL, grow, NULL);

  for (guint i = 0; i < N_THREADS; i++)
    {
      g_autoptr (MgOutline) filled = g_thread_join (threads[i]);

      g_assert_true (mg_record_equal (filled, alone));
    }
}

/* But for counts, which follow the needs that they cover. */
static void
assert_same_choices (const MgRecord *puzzle, const MgRecord *other)
{
  g_assert_true (mg_record_get (puzzle, "template") == mg_record_get (other, "template"));
  g_assert_true (mg_record_get (puzzle, "vars") == mg_record_get (other, "vars"));
  for (guint i = 0; i < mg_record_count (puzzle, "gives"); i++)
    g_assert_cmpstr (mg_record_get_text (mg_record_nth (puzzle, "gives", i), "item"), ==,
                     mg_record_get_text (mg_record_nth (other, "gives", i), "item"));
}

static void
test_reroll_leaves_the_rest (void)
{
  g_autoptr (MgOutline) outline = grow (NULL);

  for (guint i = 0; i < mg_record_count (outline, "puzzles"); i++)
    {
      const char *ids[] = { mg_record_get_id (mg_record_nth (outline, "puzzles", i)), NULL };
      g_autoptr (GError) error = NULL;
      g_autoptr (MgOutline) rerolled = mg_fill_reroll_puzzles (outline, classic, ids, NULL, &error);
      g_autoptr (MgOutline) again = NULL;

      g_assert_no_error (error);
      g_assert_true (rerolled != outline);
      for (guint k = 0; k < mg_record_count (outline, "puzzles"); k++)
        if (k != i)
          assert_same_choices (mg_record_nth (rerolled, "puzzles", k),
                               mg_record_nth (outline, "puzzles", k));

      again = mg_fill (rerolled, classic, NULL, NULL, NULL, NULL);
      g_assert_true (again == rerolled);
    }
}

static void
test_every_decision_can_be_explained_and_rerolled (void)
{
  g_auto (MgFillReport) report = { 0 };
  g_autoptr (MgOutline) outline =
    fill ("'growth': {'puzzles': 8}", &(MgFillOptions){ .log = TRUE }, &report, NULL);

  g_assert_cmpuint (report.decisions->len, >, 30);
  for (guint i = 0; i < report.decisions->len; i++)
    {
      const MgDecision *logged = report.decisions->pdata[i];
      g_auto (GStrv) parts = g_strsplit (logged->member, ".", 2);
      g_autoptr (MgDecision) why =
        mg_fill_explain (outline, classic, logged->path, parts[0], parts[1]);
      g_autoptr (MgOutline) rerolled = NULL;
      g_autoptr (MgDecision) why_now = NULL;

      g_test_message ("%s %s", logged->path, logged->member);
      g_assert_cmpstr (why->inputs, ==, logged->inputs);
      g_assert_cmpuint (why->seed, ==, logged->seed);
      if (g_str_equal (logged->member, "slot") || g_str_equal (logged->member, "act"))
        continue;

      rerolled =
        mg_fill_reroll_value (outline, classic, logged->path, parts[0], parts[1], NULL, NULL);
      g_assert_nonnull (rerolled);
      why_now = mg_fill_explain (rerolled, classic, logged->path, parts[0], parts[1]);
      g_assert_cmpstr (why_now->result, !=, logged->result);
    }
}

static void
assert_grows_before (MgOutline *outline, const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgOutline) grown = mg_fill_grow_before (outline, classic, id, 5, NULL, NULL, &error);
  g_autoptr (MgOutline) again = NULL;
  const MgOutline *outlines[] = { outline, grown };
  guint n_ancestors[2];

  g_test_message ("before %s", id);
  g_assert_no_error (error);
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (MgAdventure) adventure = mg_adventure_new (outlines[i]);
      g_autofree guint8 *marks = g_new0 (guint8, adventure->n_puzzles);

      g_assert_cmpuint (mg_adventure_find_puzzle (adventure, id), !=, MG_NONE);
      n_ancestors[i] = mg_adventure_mark (adventure, mg_adventure_find_puzzle (adventure, id),
                                          MG_TOWARDS_ANCESTORS, marks);
    }

  g_assert_cmpuint (mg_record_count (grown, "puzzles"), ==,
                    mg_record_count (outline, "puzzles") + 5);
  g_assert_cmpuint (n_ancestors[1], >=, n_ancestors[0] + 5);
  again = mg_fill (grown, classic, NULL, NULL, NULL, NULL);
  g_assert_true (again == grown);
}

static void
test_grow_before (void)
{
  g_autoptr (MgOutline) grown = grow (NULL);
  g_autoptr (MgOutline) own = mg_test_outline ("'puzzles': [{'id': 'end', 'title': 'End'}]");

  assert_grows_before (own, "end");
  for (guint i = 0; i < mg_record_count (grown, "puzzles"); i += 2)
    assert_grows_before (grown, mg_record_get_id (mg_record_nth (grown, "puzzles", i)));
}

static void
test_samples (void)
{
  g_autoptr (MgOutline) outline = mg_outline_new (0);

  for (guint i = 0; i < mg_record_count (classic->pdata[0], "templates"); i += 20)
    {
      const char *id = mg_record_get_id (mg_record_nth (classic->pdata[0], "templates", i));
      g_autoptr (MgOutline) sample = mg_fill_sample (outline, classic, id, i, NULL);
      g_autoptr (MgAdventure) adventure = mg_adventure_new (sample);

      g_assert_cmpstr (mg_record_get_id (adventure->puzzles[0].template), ==, id);
      g_assert_null (strchr (adventure->puzzles[0].title, '{'));
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (MgOutline) empty = mg_outline_new (0);
  g_autoptr (GPtrArray) packs = NULL;

  g_test_init (&argc, &argv, NULL);
  classic = packs = mg_outline_load_packs (empty, NULL);

  g_test_add_func ("/fill/own-puzzles-give-flags-or-what-they-name",
                   test_own_puzzles_give_flags_or_what_they_name);
  g_test_add_func ("/fill/shared-gives-last-and-cover-counts",
                   test_shared_gives_last_and_cover_counts);
  g_test_add_func ("/fill/made-items-are-numbered", test_made_items_are_numbered);
  g_test_add_func ("/fill/adds-little", test_adds_little);
  g_test_add_func ("/fill/reports-gives-left-over", test_reports_gives_left_over);
  g_test_add_func ("/fill/refusals", test_refusals);
  g_test_add_func ("/fill/cancelling", test_cancelling);
  g_test_add_func ("/fill/threads-agree", test_threads_agree);
  g_test_add_func ("/fill/reroll-leaves-the-rest", test_reroll_leaves_the_rest);
  g_test_add_func ("/fill/every-decision-can-be-explained-and-rerolled",
                   test_every_decision_can_be_explained_and_rerolled);
  g_test_add_func ("/fill/grow-before", test_grow_before);
  g_test_add_func ("/fill/samples", test_samples);

  return g_test_run ();
}
