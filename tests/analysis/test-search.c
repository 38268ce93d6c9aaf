#include "config.h"

#include "analysis/mg-search.h"
#include "support/mg-test.h"

static MgSearch *
search_harbour (void)
{
  g_autoptr (MgAdventure) adventure = mg_test_adventure (
    "'items': [{'id': 'net', 'name': 'Torn Net'}],"
    "'templates': [{'id': 'chat', 'title': 'Chat', 'kind': 'cutscene',"
    "               'dialogue': {'solved': 'ZOË: Fine weather.'}}],"
    "'puzzles': ["
    " {'id': 'pier', 'title': 'Search the pier', 'tags': ['Todo', 'todo'], 'notes': 'Needs art',"
    "  'gives': [{'id': 'out', 'item': 'net'}]},"
    " {'id': 'mend', 'title': 'Help {who}', 'vars': {'who': 'Zoë'}, 'tags': ['todo'],"
    "  'optional': true, 'needs': [{'id': 'in'}], 'dialogue': {'solved':"
    "  '{who}: It’s been a very long while since I saw a herring.\\n-> Why?\\n  Gull: Guess.'}},"
    " {'id': 'talk', 'template': 'chat'}],"
    "'links': [{'from': 'pier', 'give': 'out', 'to': 'mend', 'need': 'in'}]");

  return mg_search_new (adventure);
}

static void
assert_finds (const MgSearch *search, MgQuery query, const char *expected)
{
  const MgAdventure *adventure = mg_search_get_adventure (search);
  g_autoptr (GHashTable) matches = mg_search_find (search, &query);
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *found = NULL;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (g_hash_table_contains (matches, adventure->puzzles[i].id))
      g_array_append_val (puzzles, i);

  found = mg_test_join_puzzles (adventure, puzzles);
  g_assert_cmpstr (found, ==, expected);
}

#define WORDS(text) ((MgQuery){ (char *) (text) })
#define FACET(facet, text) ((MgQuery){ .facets[facet] = (char *) (text) })

static void
test_words (void)
{
  static const char *const cases[][2] = {
    { "PIER", "pier" },     { "torn", "pier mend" },
    { "herring", "mend" },  { "why", "mend" },
    { "guess", "mend" },    { "weather", "talk" },
    { "art", "pier" },      { "  net   help ", "mend" },
    { "it's", "mend" },     { "zoe\xcc\x88", "mend talk" },
    { "{who}", "" },        { "cutscene", "" },
    { "pier herring", "" },
  };
  g_autoptr (MgSearch) search = search_harbour ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_finds (search, WORDS (cases[i][0]), cases[i][1]);

  g_assert_true (mg_query_is_empty (&WORDS ("  ")));
  g_assert_false (mg_query_is_empty (&FACET (MG_FACET_TAG, "todo")));
}

static void
test_facets (void)
{
  g_autoptr (MgSearch) search = search_harbour ();
  MgQuery both = FACET (MG_FACET_TAG, "TODO");

  assert_finds (search, both, "pier mend");
  assert_finds (search, FACET (MG_FACET_TAG, "to"), "");
  assert_finds (search, FACET (MG_FACET_KIND, "cutscene"), "talk");
  assert_finds (search, FACET (MG_FACET_KIND, "optional"), "mend");
  assert_finds (search, FACET (MG_FACET_SPEAKER, "Zoë"), "mend talk");
  assert_finds (search, FACET (MG_FACET_SPEAKER, "Gull"), "mend");

  both.facets[MG_FACET_SPEAKER] = (char *) "zoë";
  assert_finds (search, both, "mend");
}

static void
test_values_count_puzzles (void)
{
  g_autoptr (MgSearch) search = search_harbour ();
  g_autoptr (GArray) tags = mg_search_list_values (search, MG_FACET_TAG);
  g_autoptr (GArray) speakers = mg_search_list_values (search, MG_FACET_SPEAKER);

  g_assert_cmpuint (tags->len, ==, 1);
  g_assert_cmpuint (g_array_index (tags, MgFacetValue, 0).n_puzzles, ==, 2);
  g_assert_cmpuint (speakers->len, ==, 2);
  g_assert_cmpstr (g_array_index (speakers, MgFacetValue, 0).name, ==, "Zoë");
  g_assert_cmpuint (g_array_index (speakers, MgFacetValue, 0).n_puzzles, ==, 2);
}

static void
test_excerpts (void)
{
  g_autoptr (MgSearch) search = search_harbour ();
  g_autoptr (GHashTable) by_title = mg_search_find (search, &WORDS ("help"));
  g_autoptr (GHashTable) by_line = mg_search_find (search, &WORDS ("help herring"));

  g_assert_null (g_hash_table_lookup (by_title, "mend"));
  g_assert_cmpstr (g_hash_table_lookup (by_line, "mend"), ==, "…I saw a herring.");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/search/words", test_words);
  g_test_add_func ("/search/facets", test_facets);
  g_test_add_func ("/search/values-count-puzzles", test_values_count_puzzles);
  g_test_add_func ("/search/excerpts", test_excerpts);

  return g_test_run ();
}
