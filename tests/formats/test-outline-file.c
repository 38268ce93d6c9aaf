#include "config.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "formats/mg-outline-file.h"
#include "formats/mg-packs.h"
#include "formats/mg-text-file.h"
#include "support/mg-test.h"

static char *
write_text (const MgOutline *outline)
{
  g_autoptr (GBytes) bytes = mg_outline_write (outline);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_refused (GBytes *bytes, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mg_outline_read (bytes, "f", NULL, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);
}

static void
test_values_survive (void)
{
  g_autoptr (MgOutline) outline =
    mg_test_outline ("'title': '\\u001f\\t\\\\ \\ud83d\\ude00 <b>&', 'packs': [], 'world': {},"
                     "'items': [{'id': 'a', 'weight': 0.1, 'vars': {'z': 1e17, 'a': -0.0, 'm': "
                     "[null, {}, [], true, -5, 0.30000000000000004]}}]");
  g_autofree char *text = write_text (outline);

  mg_test_assert_round_trip (outline);
  g_assert_nonnull (strstr (text, "\"\\u001f\\t\\\\ 😀 <b>&\""));
  g_assert_nonnull (strstr (text, "\"packs\": [],"));
  g_assert_nonnull (strstr (text, "\"world\": {}"));
  g_assert_nonnull (strstr (text, "\"weight\": 0.1, \"vars\": { \"z\": 1e+17, \"a\": 0, \"m\": "
                                  "[null, {}, [], true, -5, 0.30000000000000004] }"));
}

static void
test_unknown_members (void)
{
  g_autoptr (GBytes) bytes =
    mg_test_bytes ("'puzzles': [{'id': 'a', 'titel': 'x', 'auto': {'mood': [1]}}]");
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MgOutline) outline = mg_outline_read (bytes, "f", notices, NULL);
  g_autofree char *text = write_text (outline);

  g_assert_cmpuint (notices->len, ==, 2);
  g_assert_true (g_pattern_match_simple ("f: puzzles[a].titel: *“title”*", notices->pdata[0]));
  g_assert_nonnull (
    strstr (text, "{ \"id\": \"a\", \"titel\": \"x\", \"auto\": { \"mood\": [1] } }"));
}

static void
test_bad_members (void)
{
  static const char *const cases[][2] = {
    { "'title': 5", "f: title: This must be text*" },
    { "'seed': 4294967296", "f: seed: 4294967296 is not between 0 and 4294967295" },
    { "'seed': 99999999999999999999", "f:1: A number is too large" },
    { "'seed': 1e999", "f:1: A number is too large" },
    { "'title': 'a\\u0000b'", "f:1: An escape*" },
    { "'title': '\\udc00'", "f:1: An escape*" },
    { "'title': 'a',\n'title': 'b'", "f:2: The member “title” stands twice*" },
    { "\n<<<<<<< HEAD\n", "f:2: The file has a merge conflict*" },
    { "\n\n'title' 'a'", "f:3:*" },
    { "'puzzles': {}", "f: puzzles: This must be a list" },
    { "'puzzles': [{'id': 'a'}, 7]", "f: puzzles[1]: This must be an object" },
    { "'puzzles': [{}]", "f: puzzles[0].id: This member is missing" },
    { "'puzzles': [{'id': 'a b'}]", "f: puzzles[a b].id: “a b” must be one word*" },
    { "'puzzles': [{'id': 'a'}, {'id': 'a'}]", "f: puzzles[a]: “a” is in this list twice" },
    { "'puzzles': [{'id': 'a', 'kind': 'boss'}]",
      "f: puzzles[a].kind: “boss” is not one of “puzzle”, *" },
    { "'puzzles': [{'id': 'a', 'position': [1.5, 2]}]",
      "f: puzzles[a].position: This must be [x, y]*" },
    { "'puzzles': [{'id': 'a', 'needs': [{'id': 'n', 'domain': 'a &'}]}]",
      "f: puzzles[a].needs[n].domain: A tag is missing*" },
    { "'puzzles': [{'id': 'a', 'needs': [{'id': 'n'}], 'gives': [{'id': 'n'}]}]",
      "f: puzzles[a]: A need and a give*" },
    { "'puzzles': [{'id': 'a', 'act': 'two'}]", "f: puzzles/a/act: There is no “two”*" },
    { "'goal': 'a'", "f: goal: There is no “a”*" },
    { "'links': [{'from': 'a', 'give': 'g', 'to': 'a', 'need': 'n'}]",
      "f: links[0]: There is no puzzle “a”" },
    { "'puzzles': [{'id': 'a', 'gives': [{'id': 'g'}]}], 'links': [{'from': 'a', 'give': 'g', "
      "'to': 'a', 'need': 'n'}]",
      "f: links[0]: The puzzle “a” has no need “n”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = mg_test_bytes (cases[i][0]);

      assert_refused (bytes, cases[i][1]);
    }
}

static void
test_bad_files (void)
{
  g_autofree char *deep = g_strnfill (100000, '[');
  const char *const cases[][2] = {
    { "", "f:1: The file is empty" },
    { "[]", "f: format: *" },
    { "{} {}", "f:1: “{” does not belong here*" },
    { "{\n\"a\": \"\xe9\"}", "f:2: This is not UTF-8*" },
    { "{\"format\": \"macguffin-adventure\"}", "f: format: *but is “macguffin-adventure”" },
    { "{\"format\": \"macguffin-outline\"}", "f: version: *" },
    { "{\"format\": \"macguffin-outline\", \"version\": 2}", "f: version: *newer*" },
    { deep, "f:1: The nesting is deeper*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (cases[i][0], strlen (cases[i][0]));

      assert_refused (bytes, cases[i][1]);
    }
}

static void
test_every_truncation (void)
{
  g_autoptr (MgOutline) outline = mg_test_example ("desert");
  g_autoptr (GBytes) whole = mg_outline_write (outline);

  for (gsize size = 1; size < g_bytes_get_size (whole) - 1; size++)
    {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, size);

      assert_refused (part, "f:*: The file is cut short");
    }
}

static void
test_as_windows_saves_it (void)
{
  g_autoptr (MgOutline) clean = mg_test_example ("desert");
  g_autofree char *text = write_text (clean);
  g_autoptr (GString) saved = g_string_prepend (g_string_new (text), "\xef\xbb\xbf");
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (MgOutline) outline = NULL;

  g_string_replace (saved, "\n", "\r\n", 0);
  g_string_replace (saved, "\"ability\"", "\"Ability\"", 0);
  bytes = g_bytes_new (saved->str, saved->len);
  outline = mg_outline_read (bytes, "f", NULL, NULL);

  g_assert_true (mg_record_equal (outline, clean));
}

static GFile *
write_file (const char *name, const char *contents)
{
  GFile *file = g_file_new_build_filename (g_get_user_cache_dir (), name, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (contents, strlen (contents));

  g_assert_true (mg_file_replace (file, bytes, NULL));

  return file;
}

static void
test_replace_keeps_link_and_mode (void)
{
  g_autoptr (GFile) file = write_file ("real", "old");
  g_autofree char *link_path = g_build_filename (g_get_user_cache_dir (), "link", NULL);
  g_autofree char *contents = NULL;
  GStatBuf status;

  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0600));
  g_assert_no_errno (symlink ("real", link_path));
  g_object_unref (write_file ("link", "new"));

  g_assert_true (g_file_test (link_path, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_load_contents (file, NULL, &contents, NULL, NULL, NULL));
  g_assert_cmpstr (contents, ==, "new");
  g_assert_no_errno (g_stat (link_path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

static void
test_packs (void)
{
  static const char pack[] =
    "{\"format\": \"macguffin-pack\", \"version\": 1, \"items\": [{\"id\": \"%s\"}]}";
  g_autoptr (MgOutline) outline =
    mg_test_outline ("'packs': ['my-pack-2', '../my-pack', 'classic', 'classic']");
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) packs = NULL;
  g_auto (GStrv) names = NULL;

  for (guint i = 0; i < 3; i++)
    {
      g_autofree char *contents = g_strdup_printf (pack, i < 2 ? "rope" : "fish");
      g_autoptr (GFile) file = write_file ("My Pack" MG_PACK_SUFFIX, contents);
      g_autofree char *name = mg_pack_install (file, NULL);

      g_assert_cmpstr (name, ==, i < 2 ? "my-pack" : "my-pack-2");
    }

  names = mg_packs_list ();
  g_assert_cmpstrv (names, ((const char *[]){ "classic", "my-pack", "my-pack-2", NULL }));

  packs = mg_outline_load_packs (outline, notices);
  g_assert_cmpuint (packs->len, ==, 2);
  g_assert_nonnull (mg_record_find (packs->pdata[0], "items", "fish"));
  g_assert_cmpuint (notices->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("macguffin-XXXXXX", NULL);
  int status;

  /* G_TEST_OPTION_ISOLATE_DIRS leaks on purpose, which LeakSanitizer cannot know. */
  g_setenv ("XDG_CACHE_HOME", home, TRUE);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/outline-file/values-survive", test_values_survive);
  g_test_add_func ("/outline-file/unknown-members", test_unknown_members);
  g_test_add_func ("/outline-file/bad-members", test_bad_members);
  g_test_add_func ("/outline-file/bad-files", test_bad_files);
  g_test_add_func ("/outline-file/every-truncation", test_every_truncation);
  g_test_add_func ("/outline-file/as-windows-saves-it", test_as_windows_saves_it);
  g_test_add_func ("/outline-file/replace-keeps-link-and-mode", test_replace_keeps_link_and_mode);
  g_test_add_func ("/outline-file/packs", test_packs);

  status = g_test_run ();
  g_spawn_sync (NULL, (char *[]){ (char *) "rm", (char *) "-r", home, NULL }, NULL,
                G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);

  return status;
}
