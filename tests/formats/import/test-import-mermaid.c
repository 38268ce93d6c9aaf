#include "config.h"

#include "import-checks.h"

static void
test_shapes (void)
{
  assert_imports (
    "t.mmd",
    "flowchart TD\n"
    "a[1]; b(2); c([3]); d[[4]]; e[(5)]; f((6)); g>7]; h{8}; i{{9}}\n"
    "j[/10/]; k[\\11\\]; l[/12\\]; m[\\13/]; n(((14))); o(-15-)\n"
    "p@{ shape: rect, label: \"16, }\" }\n"
    "q[\"(17]\"]; r[18 (or so)]; s([\"19)\"]); my-id.2",
    "1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, }, (17], 18 (or so), 19), "
    "my-id.2");
}

static void
test_arrows (void)
{
  assert_imports (
    "t.mmd", "graph LR;a-->b---c-.->d==>e--xf---og<-->h o--o i---->j-..-k",
    "a, b, c, d, e, f, g, h, i, j, k | a>b, b>c, c>d, d>e, e>f, f>g, g>h, h>i, i>j, j>k");
  assert_imports ("t.mmd",
                  "graph\n"
                  "a -->|one| b -- a-b --> c -. 3.5 .-> d == four ==> e\n"
                  "a --> |\"x|y\"| c -- \"p --> q\" --- e",
                  "a, b, c, d, e | a>b:one, b>c:a-b, c>d:3.5, d>e:four, a>c:x|y, c>e:p --> q");
  assert_imports ("t.mmd", "graph TD\na & b --> c & d\n  --> e\nx-->a",
                  "a, b, c, d, e, x | a>c, a>d, b>c, b>d, c>e, d>e, x>a");
  assert_imports ("t.mmd", "graph TD\na e1@--> b ~~~ c\ne1@{ animate: true }",
                  "a, b, c | a>b | Left out 1 invisible node or edge: “b” → “c”");
}

static void
test_labels (void)
{
  assert_imports (
    "t.mmd",
    "%%{init: {\n"
    "\"theme\": \"dark\"}}%%\n"
    "graph TD\n"
    "%% a --> z\n"
    "a --> b %% later\n"
    "a[One<br/>two]\n"
    "b[\"#quot;#35;1#quot; #lt;b#gt; #amp;lt; a < b\"]\n"
    "c[\"`**Bold** snake_case`\"]; d[fa:fa-key Key]\n"
    "click a \"page.html\"\n"
    "linkStyle 0 stroke:red",
    "One two, \"#1\" <b> &lt; a < b, Bold snake_case, Key | One two>\"#1\" <b> &lt; a < b");
}

static void
test_subgraphs (void)
{
  assert_imports ("t.mmd",
                  "flowchart TB\n"
                  "a --> sea\n"
                  "subgraph town [Old Town]\n"
                  "direction LR\n"
                  "a --> b\n"
                  "subgraph The Inn\n"
                  "b\n"
                  "end\n"
                  "end\n"
                  "subgraph sea\n"
                  "a --> c\n"
                  "end",
                  "a (Old Town), sea (sea), b (The Inn), c (sea) | a>sea, a>b, a>c");
}

static void
test_colors (void)
{
  assert_imports ("t.mmd",
                  "graph TD\n"
                  "style c fill:rgb(1, 2, 3),stroke:red\n"
                  "a:::hot --> b[B]:::hot & c & d\n"
                  "classDef hot stroke:#000,fill:#f00;\n"
                  "classDef cold fill:blue\n"
                  "class d,c cold",
                  "a #ff0000, B #ff0000, c #010203, d #0000ff | a>B, a>c, a>d");
}

static void
test_states (void)
{
  assert_imports ("t.mmd",
                  "stateDiagram-v2\n"
                  "[*] --> a\n"
                  "[*] --> b : map\n"
                  "state \"Ask: why\" as a\n"
                  "b : Bribe\n"
                  "state c <<choice>>\n"
                  "note left of a\n"
                  "  x --> y\n"
                  "end note\n"
                  "a --> [*]",
                  "Start, Ask: why, Bribe, c, End | Start>Ask: why, Start>Bribe:map, Ask: why>End");
  assert_imports ("t.mmd",
                  "stateDiagram\n"
                  "a --> Cave\n"
                  "state Cave {\n"
                  "[*] --> b\n"
                  "--\n"
                  "b --> [*]\n"
                  "}\n"
                  "Cave --> z",
                  "a, Cave (Cave), b (Cave), End (Cave), z | a>Cave, Cave>b, b>End, End>z");
}

static void
test_markdown (void)
{
  assert_imports ("t.md",
                  "<p>Plan</p>\n"
                  "# One\n"
                  "```mermaid\n"
                  "graph TD\n"
                  "a --> b\n"
                  "```\n"
                  "````text\n"
                  "```mermaid\n"
                  "graph TD\n"
                  "quoted\n"
                  "```\n"
                  "````\n"
                  "```mermaid\n"
                  "pie\n"
                  "```\n"
                  "~~~ mermaid\n"
                  "---\n"
                  "title: \"Two\"\n"
                  "---\n"
                  "stateDiagram\n"
                  "a\n"
                  "~~~",
                  "a (One), b (One), a (Two) | a>b | Left out 1 other diagram: “pie”");
}

static void
test_faults (void)
{
  assert_refuses ("t.md", "# T\n```mermaid\ngraph TD\na --> \n```", MG_ERROR_INVALID,
                  "t.md:4: The statement is cut short");
  assert_refuses ("t.mmd", "graph TD\na[open\nb[B]", MG_ERROR_INVALID,
                  "t.mmd:2: A name or label starts here*");
  assert_refuses ("t.mmd", "graph TD\na -> b", MG_ERROR_INVALID, "t.mmd:2: Syntax error at “-> b”");
  assert_refuses ("t.mmd", "graph TD\nsubgraph s\na", MG_ERROR_INVALID,
                  "t.mmd:2: A group starts here*");
  assert_refuses ("t.mmd", "graph TD\nend", MG_ERROR_INVALID, "t.mmd:2: A group ends here*");
  assert_refuses ("t.mmd", "sequenceDiagram", MG_ERROR_INVALID, "t.mmd:1: There is no Mermaid*");
}

static void
test_limits (void)
{
  g_autoptr (GString) wide = g_string_new ("graph TD\n");
  g_autoptr (GString) deep = g_string_new ("graph TD\n");

  append_numbered (wide, "a% & ", 2000);
  g_string_append (wide, "a --> b");
  append_numbered (wide, " & b%", 2000);
  assert_refuses ("t.mmd", wide->str, MG_ERROR_TOO_LARGE, "*more than 1000000 edges");

  append_numbered (deep, "subgraph s%\n", 1000);
  assert_refuses ("t.mmd", deep->str, MG_ERROR_TOO_LARGE, "*nested more than*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/import/mermaid/shapes", test_shapes);
  g_test_add_func ("/import/mermaid/arrows", test_arrows);
  g_test_add_func ("/import/mermaid/labels", test_labels);
  g_test_add_func ("/import/mermaid/subgraphs", test_subgraphs);
  g_test_add_func ("/import/mermaid/colors", test_colors);
  g_test_add_func ("/import/mermaid/states", test_states);
  g_test_add_func ("/import/mermaid/markdown", test_markdown);
  g_test_add_func ("/import/mermaid/faults", test_faults);
  g_test_add_func ("/import/mermaid/limits", test_limits);

  return g_test_run ();
}
