#include "config.h"

#include "import-checks.h"

#include "formats/import/mg-readers.h"
#include "model/mg-metrics.h"
#include "model/mg-random.h"

static MgBox
box_of (const MgOutline *outline, guint index)
{
  const MgRecord *puzzle = mg_record_nth (outline, "puzzles", index);
  const MgPoint *position = mg_record_get_point (puzzle, "position");
  MgBox box = mg_measure_card (mg_record_get_text (puzzle, "title"));

  g_assert_cmpint (mg_record_get_state (puzzle, "position"), ==, MG_STATE_GENERATED);
  return (MgBox){ position->x, position->y, box.width, box.height };
}

static void
test_gives_and_items (void)
{
  g_autoptr (MgOutline) outline =
    import_well ("t.dot", "digraph { a -> {b c} [label=Plate]; b -> d [label=Plate]; a -> {d e} }");

  g_assert_cmpuint (mg_record_count (outline, "items"), ==, 2);
  g_assert_true (mg_record_get_boolean (mg_record_find (outline, "items", "plate"), "reusable"));
  g_assert_false (mg_record_get_boolean (mg_record_find (outline, "items", "plate-2"), "reusable"));
  g_assert_cmpuint (mg_record_count (mg_record_find (outline, "puzzles", "a"), "gives"), ==, 2);
  g_assert_cmpuint (mg_record_count (mg_record_find (outline, "puzzles", "d"), "needs"), ==, 2);
  g_assert_null (mg_record_get (mg_outline_lookup (outline, "puzzles/a/gives/out"), "item"));
}

static void
test_told_by_content (void)
{
  static const char *const names[] = {
    "chart", "t.txt", "t.graphml.xml", "T.DOT", "t.md", "t.csv"
  };
  static const char *const texts[] = {
    "\uFEFF// note\r\ngraph G { a -- b }",
    "\uFEFFgraph TD\r\na --> b\r\n",
    "puzzle,after\na\nb,a",
    ("\uFEFF\n<graphml><graph><node id='a'/><node id='b'/>"
     "<edge source='a' target='b'/></graph></graphml>"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    for (guint j = 0; j < G_N_ELEMENTS (texts); j++)
      assert_imports (names[i], texts[j], "a, b | a>b");
}

static void
test_faults (void)
{
  assert_refuses ("t.dot", "", MG_ERROR_INVALID, "t.dot: The file is empty");
  assert_refuses ("t.txt", "Dear diary", MG_ERROR_INVALID, "t.txt: This is neither*");
  assert_refuses ("t.csv", "puzzle\n<<<<<<< HEAD\nA\n=======\nB\n>>>>>>> theirs\n",
                  MG_ERROR_INVALID, "t.csv:2: The file has a merge conflict*");
  assert_refuses ("t.dot", "digraph {\n\xe9 }", MG_ERROR_INVALID, "t.dot:2: *UTF-8*");
}

static void
test_defaults_count_each_time (void)
{
  g_autofree char *padding = g_strnfill (1000000, ' ');
  g_autoptr (GString) dot = g_string_new (NULL);
  g_autoptr (GString) graphml = g_string_new (NULL);

  g_string_printf (dot, "digraph { node [tags=\"%s\"]", padding);
  append_numbered (dot, " n%", 300);
  assert_refuses ("t.dot", g_string_append (dot, "}")->str, MG_ERROR_TOO_LARGE, "*labels come to*");

  g_string_printf (graphml, "<graphml><key id='k'><default>%sx</default></key><graph>", padding);
  append_numbered (graphml, "<node id='n%'/>", 300);
  g_string_append (graphml, "</graph></graphml>");
  assert_refuses ("t.graphml", graphml->str, MG_ERROR_TOO_LARGE, "*labels come to*");
}

static void
test_inflation (void)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  static const char text[] = "<graphml><graph><node id='a'/></graph></graphml>";
  g_autoptr (MgOutline) outline = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  gsize n_read, n_written;
  char packed[256];

  g_converter_convert (G_CONVERTER (zlib), text, strlen (text), packed, sizeof packed,
                       G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
  bytes = g_bytes_new (packed, n_written);
  outline = mg_import (bytes, "t.graphmlz", NULL, NULL);
  g_assert_cmpuint (mg_record_count (outline, "puzzles"), ==, 1);

  g_assert_null (mg_import_inflate (bytes, G_ZLIB_COMPRESSOR_FORMAT_GZIP, 10, &error));
  g_assert_error (error, MG_ERROR, MG_ERROR_TOO_LARGE);
}

static void
test_arrangement_is_kept (void)
{
  g_autoptr (MgOutline) outline =
    import_well ("t.dot", "digraph { node [width=0.7, height=0.5]; a [pos=\"0,50\"]; b "
                          "[pos=\"80,100\"]; c [pos=\"80,0\"]; a -> {b c d} }");
  MgBox a = box_of (outline, 0), b = box_of (outline, 1), c = box_of (outline, 2);

  g_assert_cmpstr (mg_record_get_text (outline, "flow"), ==, "right");
  g_assert_cmpint (a.x + a.width + mg_measure_chip ("key").width, <, b.x);
  g_assert_cmpint (b.x, ==, c.x);
  g_assert_cmpint (b.y, <, a.y);
  g_assert_cmpint (a.y, <, c.y);
  g_assert_null (mg_record_get (mg_record_find (outline, "puzzles", "d"), "position"));
}

static void
test_cards_never_overlap (void)
{
  for (MgSeed round = 0; round < 60; round++)
    {
      g_autoptr (GString) text = g_string_new ("digraph {");
      g_autoptr (MgOutline) outline = NULL;
      MgSeed seed = mg_seed_derive (round, "overlap");
      guint span = 10 + mg_seed_below (&seed, 900);

      for (guint i = 0; i < 40; i++)
        {
          guint x = mg_seed_below (&seed, span), y = mg_seed_below (&seed, span);

          g_string_append_printf (text, "n%u [pos=\"%u,%u\" %s label=\"", i, x, y,
                                  round % 2 ? "width=1 height=1" : "");
          append_numbered (text, "word ", mg_seed_below (&seed, 20));
          g_string_append_printf (text, "\"] n%u -> n%u ", mg_seed_below (&seed, i + 1), i);
        }
      outline = import_well ("t.dot", g_string_append (text, "}")->str);

      for (guint i = 0; i < 40; i++)
        for (guint j = 0; j < i; j++)
          {
            MgBox a = box_of (outline, i), b = box_of (outline, j);

            g_assert_true (a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height ||
                           b.y >= a.y + a.height);
          }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/import/rules/gives-and-items", test_gives_and_items);
  g_test_add_func ("/import/rules/told-by-content", test_told_by_content);
  g_test_add_func ("/import/rules/faults", test_faults);
  g_test_add_func ("/import/rules/defaults-count-each-time", test_defaults_count_each_time);
  g_test_add_func ("/import/rules/inflation", test_inflation);
  g_test_add_func ("/import/rules/arrangement-is-kept", test_arrangement_is_kept);
  g_test_add_func ("/import/rules/cards-never-overlap", test_cards_never_overlap);

  return g_test_run ();
}
