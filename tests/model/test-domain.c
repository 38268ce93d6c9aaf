#include "config.h"

#include "model/mg-library.h"
#include "support/mg-test.h"

static const char items[] = "'items': [{'id': 'pot', 'tags': ['ancient', 'Größe']},"
                            "{'id': 'idol', 'tags': ['Ancient', 'valuable', 'cursed']},"
                            "{'id': 'coin', 'tags': ['ancient', 'valuable'], 'source': 'money'},"
                            "{'id': 'swim', 'kind': 'ability'}]";

static void
test_match (void)
{
  static const char *const cases[][2] = {
    { "", "pot idol coin swim " },
    { " ANY ", "pot idol coin swim " },
    { "!any", "" },
    { "ANCIENT & valuable", "idol coin " },
    { "ancient & (valuable | #pot) & !cursed", "pot coin " },
    { "ability | ancient & cursed", "idol swim " },
    { "!ancient | cursed", "idol swim " },
    { "!!Item", "pot idol coin " },
    { "#money", "coin " },
    { "#POT", "" },
    { "GRO\xcc\x88SSE", "pot " },
  };
  g_autoptr (MgOutline) outline = mg_test_outline (items);
  g_autoptr (MgLibrary) library = mg_library_new (outline, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgDomain) domain = mg_domain_parse (cases[i][0], NULL);
      g_autoptr (MgItemSet) matches = mg_library_match (library, domain);
      g_autoptr (GString) ids = g_string_new (NULL);

      for (guint k = 0; k < mg_library_count (library, "items"); k++)
        {
          const MgRecord *item = mg_library_nth (library, "items", k);

          g_assert_cmpint (mg_item_set_has (matches, k), ==, mg_domain_accepts (domain, item));
          if (mg_item_set_has (matches, k))
            g_string_append_printf (ids, "%s ", mg_record_get_id (item));
        }
      g_assert_cmpstr (ids->str, ==, cases[i][1]);
    }
}

static void
test_errors (void)
{
  g_autofree char *deep = g_strnfill (100000, '(');
  const char *const cases[][2] = {
    { "a &", "A tag is missing at character 4*" },
    { "é b", "“&” or “|” is missing at character 3*" },
    { "(a | b", "“)” is missing*" },
    { "a)", "“(” is missing*" },
    { "#", "An item’s id is missing*" },
    { deep, "The nesting is too deep*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (mg_domain_parse (cases[i][0], &error));
      g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
    }
}

static void
test_plain_flag_and_suggestion (void)
{
  g_autoptr (MgDomain) flags = mg_domain_parse ("flag & !access", NULL);
  g_autoptr (MgDomain) relics = mg_domain_parse ("Old & (gold | iron) & !cursed", NULL);
  g_auto (GStrv) tags = mg_domain_suggest_tags (relics);

  g_assert_true (mg_domain_accepts (flags, NULL));
  g_assert_false (mg_domain_accepts (relics, NULL));
  g_assert_cmpstrv (tags, ((const char *[]){ "old", "gold", NULL }));
}

static void
test_outline_hides_pack (void)
{
  g_autoptr (MgOutline) outline = mg_test_outline ("'items': [{'id': 'coin', 'name': 'mine'}]");
  g_autoptr (MgOutline) source = mg_test_outline (items);
  g_autoptr (GPtrArray) packs = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_record_unref);
  g_autoptr (MgLibrary) library = NULL;

  g_ptr_array_add (packs, mg_record_new (&mg_pack_type, NULL));
  mg_pack_merge (packs->pdata[0], source);
  library = mg_library_new (outline, packs);

  g_assert_cmpuint (mg_library_count (library, "items"), ==, 4);
  g_assert_cmpstr (mg_record_get_text (mg_library_find (library, "items", "coin"), "name"), ==,
                   "mine");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/domain/match", test_match);
  g_test_add_func ("/domain/errors", test_errors);
  g_test_add_func ("/domain/plain-flag-and-suggestion", test_plain_flag_and_suggestion);
  g_test_add_func ("/domain/outline-hides-pack", test_outline_hides_pack);

  return g_test_run ();
}
