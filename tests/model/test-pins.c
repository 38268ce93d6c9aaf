#include "config.h"

#include "model/mg-library-edits.h"
#include "model/mg-pins.h"
#include "support/mg-test.h"

/* As Fill leaves it: a generated puzzle feeds a generated key to one of the designer's blanks. */
static const char filled[] =
  "'acts': [{'id': 'one', 'generated': true, 'auto': {'setting': 'coast'}}],"
  "'items': [{'id': 'keys', 'generated': true, 'stock': 9},"
  "  {'id': 'key', 'generated': true, 'name': '{m} key', 'source': 'keys', 'vars': {'m': {'pick': "
  "['tin']}}, 'auto': {'vars': {'m': 'tin'}}}],"
  "'templates': [{'id': 'dig', 'generated': true, 'gives': [{'id': 'find'}]},"
  "  {'id': 'door', 'generated': true, 'title': 'Open the {what}', 'settings': ['coast'], 'vars': "
  "{'what': {'pick': ['hut']}}, 'needs': [{'id': 'lock'}]}],"
  "'puzzles': [{'id': 'a', 'generated': true, 'auto': {'template': 'dig', 'act': 'one'},"
  "   'gives': [{'id': 'find', 'generated': true, 'auto': {'slot': 'find', 'item': 'key'}}]},"
  "  {'id': 'b', 'auto': {'template': 'door', 'act': 'one', 'vars': {'what': 'hut'}}, 'needs': "
  "[{'id': 'n', 'generated': true, 'auto': {'slot': 'lock'}}]}],"
  "'links': [{'from': 'a', 'give': 'find', 'to': 'b', 'need': 'n', 'generated': true}]";

#define OWN_KEY                                                                                    \
  "'items': [{'id': 'keys', 'stock': 9}, {'id': 'key', 'name': '{m} key', 'source': 'keys', "      \
  "'vars': {'m': 'tin'}}],"
#define OWN_DOOR                                                                                   \
  "'templates': [{'id': 'door', 'title': 'Open the {what}', 'settings': ['coast'], 'vars': "       \
  "{'what': {'pick': ['hut']}}, 'needs': [{'id': 'lock'}]}],"

static MgBuilder *
edit_filled (void)
{
  g_autoptr (MgOutline) outline = mg_test_outline (filled);

  return mg_outline_edit (outline);
}

static void
assert_designers_part (MgBuilder *builder, const char *members)
{
  g_autoptr (MgOutline) own = mg_outline_strip (builder);

  mg_test_assert_outline (own, members);
}

static void
test_pin_claims_what_it_refers_to (void)
{
  g_autoptr (MgBuilder) builder = edit_filled ();

  mg_builder_pin (builder, "puzzles/a/gives/find", "item", NULL);

  assert_designers_part (
    builder,
    OWN_KEY "'puzzles': [{'id': 'a', 'gives': [{'id': 'find', 'item': 'key'}]}, {'id': 'b'}]");
  g_assert_null (mg_record_get_layer (mg_outline_lookup (builder, "puzzles/a/gives/find"), "item",
                                      MG_LAYER_AUTO));
}

static void
test_text_pins_the_template (void)
{
  g_autoptr (MgBuilder) builder = edit_filled ();

  mg_builder_pin_entry (builder, "puzzles/b", "dialogue", "hint",
                        g_variant_new_string ("Try {#key}."));

  assert_designers_part (
    builder, OWN_KEY OWN_DOOR
    "'puzzles': [{'id': 'b', 'template': 'door', 'dialogue': {'hint': 'Try {#key}.'}}]");
  g_assert_cmpstr (mg_record_get_text (mg_outline_lookup (builder, "puzzles/b/needs/n"), "slot"),
                   ==, "lock");
}

static void
test_unpin_keeps_the_value (void)
{
  g_autoptr (MgBuilder) builder = edit_filled ();
  g_autoptr (MgAdventure) adventure = NULL;

  mg_builder_pin_entry (builder, "puzzles/b", "vars", "what", g_variant_new_string ("shed"));
  mg_builder_unpin_entry (builder, "puzzles/b", "vars", "what");
  mg_builder_unpin (builder, "puzzles/b", "template");
  adventure = mg_adventure_new_for_builder (builder);

  assert_designers_part (builder, OWN_DOOR "'puzzles': [{'id': 'b'}]");
  g_assert_cmpstr (adventure->puzzles[1].title, ==, "Open the shed");
}

static void
test_another_template_drops_slots (void)
{
  g_autoptr (MgBuilder) builder = edit_filled ();

  mg_builder_pin (builder, "puzzles/b/needs/n", "slot", NULL);
  mg_builder_pin_text (builder, "puzzles/b", "template", "dig");

  g_assert_null (mg_record_get (mg_outline_lookup (builder, "puzzles/b/needs/n"), "slot"));
}

static void
test_keep (void)
{
  g_autoptr (MgBuilder) builder = edit_filled ();

  mg_builder_keep (builder, (const char *[]){ "b", NULL });

  assert_designers_part (
    builder, OWN_KEY OWN_DOOR
    "'puzzles': [{'id': 'b', 'template': 'door', 'setting': 'coast', 'vars': {'what': 'hut'},"
    "  'needs': [{'id': 'n', 'slot': 'lock', 'domain': '#key'}]}]");
}

static void
test_pins_made_by_hand (void)
{
  g_autoptr (MgOutline) untouched = mg_test_outline (filled);
  g_autoptr (MgOutline) same = mg_outline_honour_pins (untouched);
  g_autoptr (MgBuilder) builder = edit_filled ();
  g_autoptr (MgOutline) edited = NULL;
  g_autoptr (MgOutline) honoured = NULL;

  g_assert_true (same == untouched);

  mg_record_set_text (mg_builder_edit (builder, "puzzles/a/gives/find"), "item", MG_LAYER_PINNED,
                      "key");
  mg_record_set_generated (mg_builder_edit (builder, "links/a.find.b.n"), FALSE);
  edited = mg_builder_seal (builder);
  honoured = mg_outline_honour_pins (edited);

  assert_designers_part (honoured, OWN_KEY
                         "'puzzles': [{'id': 'a', 'gives': [{'id': 'find', 'item': 'key'}]}, "
                         "{'id': 'b', 'needs': [{'id': 'n'}]}],"
                         "'links': [{'from': 'a', 'give': 'find', 'to': 'b', 'need': 'n'}]");
}

static void
test_adopt (void)
{
  g_autoptr (MgOutline) source = mg_test_outline (
    "'items': [{'id': 'rope'}, {'id': 'fish'}], 'templates': [{'id': 't', 'title': '{#rope}'}]");
  g_autoptr (MgOutline) outline = mg_test_outline ("'puzzles': [{'id': 'a', 'template': 't'}]");
  g_autoptr (GPtrArray) packs = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_record_unref);
  g_autoptr (MgOutline) adopted = NULL;
  g_autoptr (MgOutline) again = NULL;

  g_ptr_array_add (packs, mg_outline_to_pack (source, NULL));
  adopted = mg_outline_adopt_all (outline, packs);
  again = mg_outline_adopt_all (adopted, packs);

  mg_test_assert_outline (
    adopted,
    "'puzzles': [{'id': 'a', 'template': 't'}], 'items': [{'id': 'rope', 'generated': true}],"
    "'templates': [{'id': 't', 'generated': true, 'title': '{#rope}'}]");
  g_assert_true (again == adopted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pins/pin-claims-what-it-refers-to", test_pin_claims_what_it_refers_to);
  g_test_add_func ("/pins/text-pins-the-template", test_text_pins_the_template);
  g_test_add_func ("/pins/unpin-keeps-the-value", test_unpin_keeps_the_value);
  g_test_add_func ("/pins/another-template-drops-slots", test_another_template_drops_slots);
  g_test_add_func ("/pins/keep", test_keep);
  g_test_add_func ("/pins/pins-made-by-hand", test_pins_made_by_hand);
  g_test_add_func ("/pins/adopt", test_adopt);

  return g_test_run ();
}
