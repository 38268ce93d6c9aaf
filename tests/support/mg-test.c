#include "config.h"

#include "support/mg-test.h"

#include "formats/mg-outline-file.h"

GBytes *
mg_test_bytes (const char *members)
{
  char *text = g_strdup_printf ("{'format': 'macguffin-outline', 'version': 1%s%s}",
                                *members != '\0' ? ", " : "", members);

  return g_bytes_new_take (g_strdelimit (text, "'", '"'), strlen (text));
}

static MgOutline *
read_outline (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  MgOutline *outline = mg_outline_read (bytes, "test", NULL, &error);

  g_assert_no_error (error);

  return outline;
}

MgOutline *
mg_test_outline (const char *members)
{
  g_autoptr (GBytes) bytes = mg_test_bytes (members);

  return read_outline (bytes);
}

MgAdventure *
mg_test_adventure (const char *members)
{
  g_autoptr (MgOutline) outline = mg_test_outline (members);

  return mg_adventure_new (outline);
}

MgOutline *
mg_test_example (const char *name)
{
  g_autofree char *base = g_strconcat (name, MG_OUTLINE_SUFFIX, NULL);
  g_autoptr (GFile) file =
    g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "examples", base, NULL));
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);

  return read_outline (bytes);
}

static void
assert_same_file (const MgOutline *outline, const MgOutline *other)
{
  g_autoptr (GBytes) bytes = mg_outline_write (outline);
  g_autoptr (GBytes) other_bytes = mg_outline_write (other);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *expected =
    g_strndup (g_bytes_get_data (other_bytes, NULL), g_bytes_get_size (other_bytes));

  g_assert_cmpstr (text, ==, expected);
}

void
mg_test_assert_outline (const MgOutline *outline, const char *members)
{
  g_autoptr (MgOutline) expected = mg_test_outline (members);

  assert_same_file (outline, expected);
}

void
mg_test_assert_round_trip (const MgOutline *outline)
{
  g_autoptr (GBytes) bytes = mg_outline_write (outline);
  g_autoptr (MgOutline) again = read_outline (bytes);

  assert_same_file (again, outline);
}

char *
mg_test_join_puzzles (const MgAdventure *adventure, const GArray *puzzles)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < puzzles->len; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? " " : "",
                            adventure->puzzles[g_array_index (puzzles, guint, i)].id);

  return g_string_free (ids, FALSE);
}
