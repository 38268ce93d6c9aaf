#include "config.h"

#include "model/mg-text.h"
#include "support/mg-test.h"

static const char shop[] =
  "'items': [{'id': 'apple', 'name': 'apple', 'vars': {'colour': 'red'}}, {'id': 'pear', 'name': "
  "'pear'},"
  "  {'id': 'shears', 'name': '{metal} shears', 'vars': {'metal': {'pick': ['tin']}, 'a': 'some "
  "{metal} shears'},"
  "   'auto': {'vars': {'metal': 'tin'}}}],"
  "'templates': [{'id': 't', 'title': 'Shop', 'needs': [{'id': 'goods', 'repeat': true}, {'id': "
  "'tool'}]}],"
  "'puzzles': [{'id': 'farm', 'title': 'Rob the farm', 'gives': [{'id': 'a', 'item': 'apple'},"
  "             {'id': 'b', 'item': 'pear'}, {'id': 'c', 'item': 'shears'}, {'id': 'd'}]},"
  "  {'id': 'shop', 'template': 't', 'vars': {'who': 'émile: jr', 'n': 3, 'x': 1.5, 'later': "
  "{'int': [1, 2]},"
  "     'pet': {'record': {}}}, 'auto': {'vars': {'pet': {'name': 'owl', 'it': 'she'}}},"
  "   'needs': [{'id': 'goods'}, {'id': 'g2', 'slot': 'goods'}, {'id': 'g3', 'slot': 'goods'}, "
  "{'id': 'tool'}, {'id': 'open'}]}],"
  "'links': [{'from': 'farm', 'give': 'a', 'to': 'shop', 'need': 'goods'}, {'from': 'farm', "
  "'give': 'b', 'to': 'shop', 'need': 'g2'},"
  "  {'from': 'farm', 'give': 'c', 'to': 'shop', 'need': 'g3'}, {'from': 'farm', 'give': 'a', "
  "'to': 'shop', 'need': 'tool'},"
  "  {'from': 'farm', 'give': 'c', 'to': 'shop', 'need': 'tool'}, {'from': 'farm', 'give': 'd', "
  "'to': 'shop', 'need': 'open'}]";

static void
test_placeholders (void)
{
  static const char *const cases[][2] = {
    { "Bring {goods.a}.", "Bring an apple, a pear and some tin shears." },
    { "Use {tool.the}", "Use the apple or the tin shears" },
    { "{g2}! “{who}” pays {n} or {x}. {g2.a}, e.g.{g2}... {g2}",
      "Pear! “Émile: jr” pays 3 or 1.5. A pear, e.g.pear... pear" },
    { "A {#apple.colour} one, after {@farm}", "A red one, after Rob the farm" },
    { "See {pet.a}; {pet.it} hoots", "See an owl; she hoots" },
    { "{{n} {{{n}} { n} {}", "{n} {3} { n} {}" },
    { "{nobody} {#nothing} {g2.weight} {open} {later}",
      "{nobody} {#nothing} {g2.weight} {open} {later}" },
  };
  g_autoptr (MgAdventure) adventure = mg_test_adventure (shop);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = mg_adventure_expand (adventure, 1, cases[i][0]);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_open_is_known (void)
{
  g_autoptr (MgAdventure) adventure = mg_test_adventure (shop);
  g_autoptr (GString) known = g_string_new (NULL);
  MgPlaceholder placeholder;

  for (const char *text = "{open}{later}{nobody}{@nobody}{g2.weight}";
       mg_placeholder_find (text, &placeholder); text = placeholder.end)
    g_string_append_c (known,
                       mg_adventure_knows_placeholder (adventure, 1, &placeholder) ? 'y' : 'n');

  g_assert_cmpstr (known->str, ==, "yynnn");
}

static void
test_escaped_text_stays (void)
{
  g_autoptr (MgAdventure) adventure = mg_test_adventure (shop);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint round = 0; round < 2000; round++)
    {
      char plain[12] = { 0 };
      g_autofree char *escaped = NULL;
      g_autofree char *expanded = NULL;

      for (guint i = 0; i + 1 < sizeof plain; i++)
        plain[i] = "{{}}nx. "[g_rand_int_range (rand, 0, 8)];
      escaped = mg_text_escape (plain);
      expanded = mg_adventure_expand (adventure, 1, escaped);
      g_assert_cmpstr (expanded, ==, plain);
    }
}

static void
test_names_that_name_each_other (void)
{
  g_autoptr (GString) members =
    g_string_new ("'puzzles': [{'id': 'p', 'title': 'Get the {prize}', 'gives': [{'id': 'prize', "
                  "'item': 'flag'}]}],"
                  "'items': [{'id': 'flag', 'name': '{@p}', 'kind': 'flag', 'minted': true}, "
                  "{'id': 'i0', 'name': 'ha {#i0}'}");
  g_autoptr (MgAdventure) adventure = NULL;

  for (guint i = 1; i < 200; i++)
    g_string_append_printf (members, ", {'id': 'i%u', 'name': '{#i%u}{#i%u}'}", i, i - 1, i - 1);
  adventure = mg_test_adventure (g_string_append (members, "]")->str);

  g_assert_cmpstr (adventure->puzzles[0].title, ==, "Get the prize");
  g_assert_cmpstr (adventure->items[0].name, ==, "Get the prize");
  g_assert_cmpuint (strlen (adventure->items[200].name), <, 10000);
}

static void
test_script (void)
{
  g_autoptr (MgAdventure) adventure = mg_test_adventure (shop);
  g_autoptr (GPtrArray) lines = mg_adventure_parse_script (adventure, 1,
                                                           "{who}: {g2.a}?\r\n"
                                                           ": Note: it is late\n"
                                                           "It is 12:30\n\n"
                                                           "-> Yes: please\n"
                                                           "\tAnn: Good\n"
                                                           "\t-> Deeper\n"
                                                           "\t\tThe end\n"
                                                           "-> No\n"
                                                           "After");
  MgLine **line = (MgLine **) lines->pdata;
  MgOption *yes, *no;

  g_assert_cmpuint (lines->len, ==, 5);
  g_assert_cmpstr (line[0]->speaker, ==, "Émile: jr");
  g_assert_cmpstr (line[0]->text, ==, "A pear?");
  g_assert_null (line[1]->speaker);
  g_assert_cmpstr (line[1]->text, ==, "Note: it is late");
  g_assert_null (line[2]->speaker);
  g_assert_cmpuint (line[3]->options->len, ==, 2);
  g_assert_cmpstr (line[4]->text, ==, "After");

  yes = line[3]->options->pdata[0];
  no = line[3]->options->pdata[1];
  g_assert_cmpstr (yes->text, ==, "Yes: please");
  g_assert_cmpuint (yes->lines->len, ==, 2);
  g_assert_cmpuint (((MgLine *) yes->lines->pdata[1])->options->len, ==, 1);
  g_assert_cmpuint (no->lines->len, ==, 0);
}

static void
test_ids (void)
{
  g_autofree char *made = mg_id_from_text ("  Öffne die TÜR, sofort!", "x");
  g_autofree char *fallback = mg_id_from_text ("?!", "x");

  g_assert_cmpstr (made, ==, "öffne-die-tür-sofort");
  g_assert_cmpstr (fallback, ==, "x");
  g_assert_true (mg_id_is_valid ("चाबी_鍵-2"));
  g_assert_false (mg_id_is_valid ("a.b"));
  g_assert_false (mg_id_is_valid (""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/placeholders", test_placeholders);
  g_test_add_func ("/text/open-is-known", test_open_is_known);
  g_test_add_func ("/text/escaped-text-stays", test_escaped_text_stays);
  g_test_add_func ("/text/names-that-name-each-other", test_names_that_name_each_other);
  g_test_add_func ("/text/script", test_script);
  g_test_add_func ("/text/ids", test_ids);

  return g_test_run ();
}
