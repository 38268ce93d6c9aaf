#include "config.h"

#include "import-checks.h"

static gpointer
import_many (gpointer unused)
{
  for (guint i = 0; i < 50; i++)
    {
      assert_refuses ("t.dot", "digraph { -> }", MG_ERROR_INVALID, "t.dot:1: Syntax error*");
      assert_imports ("t.dot", "digraph { x -> y }", "x, y | x>y");
    }

  return NULL;
}

static void
test_edges (void)
{
  assert_imports ("t.dot", "digraph { a -> {b c} -> d [label=x]; e, f -> a }",
                  "a, b, c, d, e, f | a>b:x, a>c:x, b>d:x, c>d:x, e>a, f>a");
  assert_imports ("t.dot", "graph { z; a -- z; m -- a -- m }", "z, a, m | a>z, m>a, a>m");
  assert_imports ("t.dot", "strict digraph { a:p:n -> b; a -> b; b -> b }", "a, b | a>b, b>b");
  assert_imports ("t.dot",
                  "digraph { a -> b [dir=back, xlabel=k]; a -> c [style=invis]; d [style=invis] }",
                  "a, b, c | b>a:k | Left out 2 invisible nodes or edges: “a” → “c”, “d”");
  assert_imports ("t.dot", "digraph one { a } digraph two { b }",
                  "a | Left out 1 other diagram: “two”");
}

static void
test_labels (void)
{
  assert_imports (
    "t.dot",
    "digraph g { a [label=\"one\\ntwo\\l\"]; b [label=\"\\N of \\G \\\\n \\\"q\\\"\"]; a -> b "
    "[label=\"\\T&amp;\\H\"] }",
    "one two, b of g \\n \"q\" | one two>b of g \\n \"q\":a&b");
  assert_imports ("t.dot",
                  "digraph { a [label=<<table><tr><td><b>O</b>pen</td><td>d&eacute;j&#224;<br/>"
                  "&lt;i&gt;</td></tr></table>>] }",
                  "Open déjà <i>");
  assert_imports (
    "t.dot",
    "digraph { a [shape=record, label=\"{<p> x|y\\|z}\"]; b [label=\"<b>{x}\"]; c [label=\"p\" "
    "+ \"q\"] }",
    "x y|z, <b>{{x}, pq");
  assert_imports ("t.dot", "digraph { a [label=\"\"]; b [label=same]; c [label=same]; \"\" }",
                  "a, same, same, Untitled");
}

static void
test_clusters (void)
{
  assert_imports (
    "t.dot",
    "digraph { label=Game\n"
    "subgraph cluster_z { label=Town; a; subgraph cluster_inn { b } }\n"
    "{ rank=same; subgraph cluster_a { label=Sea; c; a } }\n"
    "subgraph cluster_none { label=Void } d }",
    "a (Town), b (inn), c (Sea), d | Left out 1 group with no puzzle of its own: “Void”");
}

static void
test_colors (void)
{
  assert_imports ("t.dot",
                  "digraph { a [style=filled, fillcolor=\"/x11/red:blue\"]; b [color=\"0.5 1 1\"]\n"
                  "c [fillcolor=red]; d [style=filled, color=\"#11223380\"]; e [color=black] }",
                  "a #ff0000, b #00ffff, c, d #112233, e");
}

static void
test_members (void)
{
  g_autoptr (MgOutline) outline = import_well (
    "t.dot", "digraph { rankdir=LR; label=Game; Last_one [kind=ending, tooltip=\"a\\nb\"] }");

  g_assert_cmpstr (mg_record_get_text (outline, "title"), ==, "Game");
  g_assert_cmpstr (mg_record_get_text (outline, "flow"), ==, "right");
  g_assert_cmpstr (text_in (outline, "puzzles", "Last_one", "kind"), ==, "ending");
  g_assert_cmpstr (text_in (outline, "puzzles", "Last_one", "notes"), ==, "a\nb");
}

static void
test_bad_file_spoils_no_other (void)
{
  static const char *const cases[][2] = {
    { "digraph { a }\n/* open", "t.dot:2: A comment starts here*" },
    { "digraph {\na [label=\"open", "t.dot:2: A name or label starts here*" },
    { "digraph {\n\na [label=<<b>", "t.dot:3: A name or label starts here*" },
    { "digraph { a -> b\n", "t.dot:2: The file ends before*" },
    { "digraph {\na -> ; b }\ndigraph { c }", "t.dot:2: Syntax error at “;”" },
    { "digraph {\n\na -- b }", "t.dot:3: Syntax error at “--”" },
    { "digraph { a } @ digraph { b }", "t.dot:1: Syntax error at “@*" },
    { "digraph { a } b", "t.dot:1: Syntax error at “b”" },
    { "// nothing", "t.dot:1: There is no*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      assert_refuses ("t.dot", cases[i][0], MG_ERROR_INVALID, cases[i][1]);
      assert_imports ("t.dot", "digraph { x -> y }", "x, y | x>y");
    }
}

static void
test_limits (void)
{
  static const struct
  {
    const char *first, *middle, *second;
    guint n;
    const char *message;
  } cases[] = {
    { "{", "", "}", 100000, "*nested more than 64 deep" },
    { "a% -> ", "z", "", 5000, "*chains more than*" },
    { "a%,", "a -> ", "b%,", 2000, "*more than 1000000 edges" },
    { "subgraph s { a% }", "", "subgraph \"s\" {} -> subgraph s {};", 200, "*edges" },
    { "a%;", "", "a [k%=1];", 10000, "*too many*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new ("digraph {");

      append_numbered (text, cases[i].first, cases[i].n);
      g_string_append (text, cases[i].middle);
      append_numbered (text, cases[i].second, cases[i].n);
      g_string_append (text, "z }");
      assert_refuses ("t.dot", text->str, MG_ERROR_TOO_LARGE, cases[i].message);
    }
}

static void
test_long_input (void)
{
  g_autoptr (GString) text = g_string_new ("digraph { z [tooltip=\"");
  g_autoptr (MgOutline) outline = NULL;

  append_numbered (text, "0123456789", 4000);
  g_string_append (text, "\"] ");
  append_numbered (text, "a% -> ", 2000);
  g_string_append (text, "z }");
  outline = import_well ("t.dot", text->str);

  g_assert_cmpuint (strlen (text_in (outline, "puzzles", "z", "notes")), ==, 40000);
  g_assert_cmpuint (mg_record_count (outline, "links"), ==, 2000);
}

static void
test_threads (void)
{
  GThread *threads[4];

  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("import", import_many, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    g_thread_join (threads[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/import/dot/edges", test_edges);
  g_test_add_func ("/import/dot/labels", test_labels);
  g_test_add_func ("/import/dot/clusters", test_clusters);
  g_test_add_func ("/import/dot/colors", test_colors);
  g_test_add_func ("/import/dot/members", test_members);
  g_test_add_func ("/import/dot/bad-file-spoils-no-other", test_bad_file_spoils_no_other);
  g_test_add_func ("/import/dot/limits", test_limits);
  g_test_add_func ("/import/dot/long-input", test_long_input);
  g_test_add_func ("/import/dot/threads", test_threads);

  return g_test_run ();
}
