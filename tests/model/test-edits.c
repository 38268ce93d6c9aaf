#include "config.h"

#include "model/mg-edits.h"
#include "model/mg-fragment.h"
#include "model/mg-library-edits.h"
#include "model/mg-references.h"
#include "support/mg-test.h"

static MgBuilder *
edit (const char *members)
{
  g_autoptr (MgOutline) outline = mg_test_outline (members);

  return mg_outline_edit (outline);
}

static MgBuilder *
edit_desert (void)
{
  g_autoptr (MgOutline) outline = mg_test_example ("desert");

  return mg_outline_edit (outline);
}

static void
assert_links (const MgBuilder *builder, const char *expected)
{
  g_autoptr (GString) links = g_string_new (NULL);

  for (guint i = 0; i < mg_record_count (builder, "links"); i++)
    g_string_append_printf (links, "%s%s", i > 0 ? " " : "",
                            mg_record_get_id (mg_record_nth (builder, "links", i)));

  g_assert_cmpstr (links->str, ==, expected);
  mg_test_assert_round_trip (builder);
}

static void
test_link_takes_free_ports (void)
{
  g_autoptr (MgBuilder) builder = edit_desert ();

  g_free (mg_builder_link (builder, "well", NULL, "garage", NULL));
  g_free (mg_builder_link (builder, "well", NULL, "cross", NULL));
  g_free (mg_builder_link (builder, "well", "find", "garage", "fuel"));

  assert_links (
    builder,
    "garage.truck.cross.ride blank.out.garage.price well.find.garage.fuel well.give.cross.need");
}

static void
test_link_shares_what_is_not_used_up (void)
{
  g_autoptr (MgBuilder) builder = edit_desert ();

  g_free (mg_builder_link (builder, "garage", NULL, "well", NULL));

  assert_links (builder, "garage.truck.cross.ride blank.out.garage.price garage.truck.well.need");
}

static void
test_insert_blanks (void)
{
  g_autoptr (MgBuilder) builder = edit_desert ();
  g_auto (GStrv) blanks = mg_builder_insert_blanks (builder, "links/blank.out.garage.price", 2);

  assert_links (builder, "garage.truck.cross.ride blank.out.puzzle.need puzzle.give.puzzle-2.need "
                         "puzzle-2.give.garage.price");
  g_assert_cmpstr (
    mg_record_get_pinned_text (mg_record_find (builder, "puzzles", blanks[1]), "act"), ==, "town");
}

static void
test_delete (void)
{
  g_autoptr (MgBuilder) builder = edit_desert ();

  mg_builder_delete (builder,
                     (const char *[]){ "puzzles/cross", "links/blank.out.garage.price", "acts/town",
                                       "items/truck", "growth", "puzzles/nobody", NULL });

  assert_links (builder, "");
  g_assert_null (mg_record_get (builder, "goal"));
  g_assert_null (mg_outline_lookup (builder, "growth"));
  g_assert_null (mg_record_get (mg_outline_lookup (builder, "puzzles/well"), "act"));
  g_assert_null (mg_record_get (mg_outline_lookup (builder, "puzzles/garage/gives/truck"), "item"));
  g_assert_null (mg_outline_lookup (builder, "puzzles/blank/gives/out"));
  g_assert_nonnull (mg_outline_lookup (builder, "puzzles/garage/needs/price"));
}

static void
test_turn_into_glue (void)
{
  g_autoptr (MgBuilder) builder =
    edit ("'puzzles': [{'id': 'a'}, {'id': 'x', 'title': 'Rope'}, {'id': 'b'}, {'id': 'c'}]");
  g_autoptr (MgAdventure) adventure = NULL;

  g_free (mg_builder_link (builder, "a", NULL, "x", NULL));
  g_free (mg_builder_link (builder, "x", NULL, "b", NULL));
  g_free (mg_builder_link (builder, "x", NULL, "c", NULL));
  g_assert_cmpuint (mg_builder_turn_into_glue (builder, (const char *[]){ "x", NULL }), ==, 1);
  adventure = mg_adventure_new_for_builder (builder);

  assert_links (builder, "a.give.b.need a.give.c.need");
  g_assert_cmpuint (adventure->n_puzzles, ==, 3);
  g_assert_cmpstr (adventure->items[adventure->links[0].item].name, ==, "Rope");
  g_assert_true (adventure->needs[0].keep);
}

static void
test_merge_items (void)
{
  g_autoptr (MgBuilder) builder = edit ("'items': [{'id': 'a'}, {'id': 'ab'}, {'id': 'b'}], "
                                        "'puzzles': [{'id': 'p', 'title': '{#a.the} {{#a} {#ab}',"
                                        "  'needs': [{'id': 'n', 'domain': '#a|#ab'}], 'gives': "
                                        "[{'id': 'g', 'auto': {'item': 'a'}}]}]");
  g_auto (GStrv) uses = mg_outline_find_uses (builder, "items", "a");

  g_assert_cmpstrv (
    uses, ((const char *[]){ "puzzles/p", "puzzles/p/needs/n", "puzzles/p/gives/g", NULL }));

  mg_builder_merge_items (builder, "a", "b");
  mg_test_assert_outline (
    builder,
    "'items': [{'id': 'ab'}, {'id': 'b'}], 'puzzles': [{'id': 'p', 'title': '{#b.the} {{#a} {#ab}',"
    "  'needs': [{'id': 'n', 'domain': '#b|#ab'}], 'gives': [{'id': 'g', 'item': 'b'}]}]");
}

static void
test_save_as_template (void)
{
  g_autoptr (MgBuilder) builder = edit_desert ();
  g_autofree char *id = mg_builder_save_as_template (builder, "garage");
  const MgRecord *template = mg_record_find (builder, "templates", id);

  g_assert_cmpstr (mg_record_get_text (template, "title"), ==, "Buy the truck from {mechanic}");
  g_assert_cmpstr (mg_record_get_text (mg_record_find (template, "needs", "price"), "domain"), ==,
                   "money");
  g_assert_cmpstr (mg_record_get_text (mg_record_find (template, "gives", "truck"), "domain"), ==,
                   "vehicle");
  g_assert_cmpstr (
    mg_record_get_pinned_text (mg_record_find (builder, "puzzles", "garage"), "template"), ==, id);
}

static void
test_paste (void)
{
  g_autoptr (MgOutline) desert = mg_test_example ("desert");
  g_autoptr (MgOutline) fragment =
    mg_outline_extract (desert, (const char *[]){ "garage", "blank", NULL });
  g_autoptr (MgBuilder) same = mg_outline_edit (desert);
  g_autoptr (MgBuilder) other = edit ("'items': [{'id': 'petrol', 'name': 'another petrol'}]");
  g_auto (GStrv) copies = mg_builder_paste (same, fragment, (MgPoint){ 0 });

  mg_test_assert_round_trip (fragment);
  g_assert_cmpstrv (copies, ((const char *[]){ "garage-2", "blank-2", NULL }));
  assert_links (same, "garage.truck.cross.ride blank.out.garage.price blank-2.out.garage-2.price");
  g_assert_cmpuint (mg_record_count (same, "items"), ==, 4);
  g_assert_cmpuint (mg_record_count (same, "acts"), ==, 1);

  g_strfreev (mg_builder_paste (other, fragment, (MgPoint){ 0 }));
  assert_links (other, "blank.out.garage.price");
  g_assert_cmpstr (
    mg_record_get_text (mg_outline_lookup (other, "puzzles/garage/needs/fuel"), "domain"), ==,
    "#petrol-2");
  g_assert_cmpstr (mg_record_get_text (mg_outline_lookup (other, "items/petrol-2"), "name"), ==,
                   "can of petrol");
  g_assert_null (mg_outline_lookup (other, "items/cash"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edits/link-takes-free-ports", test_link_takes_free_ports);
  g_test_add_func ("/edits/link-shares-what-is-not-used-up", test_link_shares_what_is_not_used_up);
  g_test_add_func ("/edits/insert-blanks", test_insert_blanks);
  g_test_add_func ("/edits/delete", test_delete);
  g_test_add_func ("/edits/turn-into-glue", test_turn_into_glue);
  g_test_add_func ("/edits/merge-items", test_merge_items);
  g_test_add_func ("/edits/save-as-template", test_save_as_template);
  g_test_add_func ("/edits/paste", test_paste);

  return g_test_run ();
}
