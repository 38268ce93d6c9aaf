#include "config.h"

#include "import-checks.h"

static void
test_labels (void)
{
  assert_imports ("t.drawio",
                  "<mxGraphModel><root><mxCell id='0'/><mxCell id='1' parent='0'/>\n"
                  "<mxCell id='e' value='brass' edge='1' source='a' target='b'/>\n"
                  "<mxCell id='l' value='key' vertex='1' parent='e' style='edgeLabel'/>\n"
                  "<mxCell id='a' value='&lt;div>Tom &amp;amp;&lt;/div>Jo&amp;nbsp;' vertex='1' "
                  "style='html=1;fillColor=#D5E8D4'/>\n"
                  "<object id='b' label='&lt;b> %who% 5%' who='Ann' placeholders='1'>\n"
                  "<mxCell vertex='1' style='fillColor=light-dark(#112233,#000000)'/></object>\n"
                  "</root></mxGraphModel>",
                  "Tom & Jo #d5e8d4, <b> Ann 5% #112233 | Tom & Jo><b> Ann 5%:brass key");
}

static void
test_arrows (void)
{
  assert_imports (
    "t.drawio",
    "<mxGraphModel><root><mxCell id='0'/><mxCell id='1' parent='0'/>\n"
    "<mxCell id='a' value='A' vertex='1'/><mxCell id='b' value='B' vertex='1'/>\n"
    "<mxCell id='p' vertex='1' style='shape=image;image=x.png'/>\n"
    "<mxCell id='e' edge='1' source='a' target='b' "
    "style='startArrow=classic;endArrow=none'/>\n"
    "<mxCell id='f' edge='1' source='a'/><mxCell id='g' edge='1' source='e' target='b'/>\n"
    "<mxCell id='h' edge='1'/>\n"
    "</root></mxGraphModel>",
    "A, B | B>A | Left out 3 arrows with a loose end: “A” → ?, ? → “B”, … | Left out 1 "
    "picture");
}

static void
test_containers (void)
{
  g_autoptr (MgOutline) outline = import_well (
    "t.drawio",
    "<mxGraphModel><root><mxCell id='0'/><mxCell id='1' parent='0'/>\n"
    "<mxCell id='a' value='A' vertex='1' parent='g'><mxGeometry width='180' height='60'/>"
    "</mxCell>\n"
    "<mxCell id='g' vertex='1' parent='s' style='group'><mxGeometry x='100'/></mxCell>\n"
    "<mxCell id='s' value='Town' vertex='1' style='swimlane'><mxGeometry x='900'/>"
    "</mxCell>\n"
    "<mxCell id='b' value='B' vertex='1'><mxGeometry x='500' width='180' height='60'/>"
    "</mxCell>\n"
    "</root></mxGraphModel>");

  g_assert_cmpuint (mg_record_count (outline, "puzzles"), ==, 2);
  g_assert_cmpstr (text_in (outline, "puzzles", "a", "act"), ==, "town");
  g_assert_cmpint (mg_record_get_point (mg_record_find (outline, "puzzles", "a"), "position")->x, >,
                   mg_record_get_point (mg_record_find (outline, "puzzles", "b"), "position")->x);
}

static void
test_pages (void)
{
  assert_imports (
    "t.drawio",
    "<mxfile><diagram name='One'>\n"
    "UzV2zq1wL0osyPDNT0nNUTV2VTV2LsrPL4GwciucU3NyVI0MMlNUjV1UjcwNgFgfh5whEAO5BYlFqXklaMoN"
    "HLHpSIToKEvMKU2FiDgnpqk6G6s6WkJlUotKUisQxkOt1ke4UB/N+QA=\n"
    "</diagram><diagram name='Two'><mxGraphModel><root><mxCell id='0'/><mxCell id='1' "
    "parent='0'/>\n"
    "<mxCell id='a' value='Café' vertex='1'/></root></mxGraphModel></diagram></mxfile>",
    "Café (One), Café (Two)");
  assert_imports (
    "t.svg",
    "<svg content=\"&lt;mxfile>&lt;diagram>&lt;mxGraphModel>&lt;root>&lt;mxCell id='0'/>"
    "&lt;mxCell id='1' parent='0'/>\n"
    "&lt;mxCell id='a' value='Café' vertex='1'/>&lt;/root>&lt;/mxGraphModel>&lt;/diagram>"
    "&lt;/mxfile>\"/>",
    "Café");
}

static void
test_png (void)
{
  static const char png[] =
    "\x89PNG\r\n\x1a\n\0\0\0\x51"
    "tEXtmxfile\0"
    "%3CmxGraphModel><root><mxCell value='A' vertex='1'/></root></mxGraphModel>"
    "CRC!";
  g_autoptr (GBytes) whole = g_bytes_new_static (png, sizeof png - 1);
  g_autoptr (GBytes) cut = g_bytes_new_static (png, 40);
  g_autoptr (MgOutline) outline = mg_import (whole, "t.png", NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (text_in (outline, "puzzles", "a", "title"), ==, "A");
  g_assert_null (mg_import (cut, "t.png", NULL, &error));
  assert_fault (error, MG_ERROR_INVALID, "t.png: This picture holds no copy*");
}

static void
test_faults (void)
{
  assert_refuses ("t.drawio",
                  "<mxfile>\n"
                  "<diagram name='One'>UzV2zq1wL0osyPDNT0nNUTV2VTV2LsrPL4Gwciuc</diagram></mxfile>",
                  MG_ERROR_INVALID, "t.drawio:2: In the compressed page “One”: *damaged*");
  assert_refuses ("t.drawio",
                  "<mxGraphModel><root><mxCell id='0'/><mxCell id='1' parent='0'/>\n"
                  "<mxCell id='1'/></root></mxGraphModel>",
                  MG_ERROR_INVALID, "t.drawio:2: Two cells have the id “1”");
  assert_refuses ("t.drawio", "<mxfile/>", MG_ERROR_INVALID, "*no diagram*");
  assert_refuses ("t.drawio",
                  "<mxGraphModel><root><mxCell id='0'/><mxCell id='1' parent='0'/>\n"
                  "<mxCell id='a' parent='a' vertex='1'/></root></mxGraphModel>",
                  MG_ERROR_TOO_LARGE, "*nested more than*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/import/drawio/labels", test_labels);
  g_test_add_func ("/import/drawio/arrows", test_arrows);
  g_test_add_func ("/import/drawio/containers", test_containers);
  g_test_add_func ("/import/drawio/pages", test_pages);
  g_test_add_func ("/import/drawio/png", test_png);
  g_test_add_func ("/import/drawio/faults", test_faults);

  return g_test_run ();
}
