#include "config.h"

#include "import-checks.h"

static void
test_plain (void)
{
  assert_imports (
    "t.graphml",
    "<graphml><key id='l' attr.name='Label'/><key id='a' attr.name='act'/>\n"
    "<key id='c' for='node' attr.name='color'><default>teal</default></key>\n"
    "<graph edgedefault='undirected'>\n"
    "<edge source='b' target='a'><data key='l'>R&amp;D</data></edge>\n"
    "<node id='a'><data key='l'><![CDATA[<b>]]></data><data key='a'>One</data></node>\n"
    "<node id='b'/><hyperedge/></graph></graphml>",
    "<b> (One) #008080, b #008080 | b><b>:R&D | Left out 1 hyperedge");
}

static void
test_yed (void)
{
  assert_imports (
    "t.graphml",
    "<graphml xmlns:y='y'><graph><node id='g'><data><y:ProxyAutoBoundsNode>"
    "<y:Realizers active='1'><y:GroupNode><y:NodeLabel>Group 1</y:NodeLabel></y:GroupNode>"
    "<y:GroupNode><y:NodeLabel>Cave</y:NodeLabel></y:GroupNode></y:Realizers>"
    "</y:ProxyAutoBoundsNode></data><graph><node id='a'/></graph></node></graph></graphml>",
    "a (Cave)");
  assert_imports (
    "t.graphml",
    "<graphml xmlns:y='http://www.yworks.com/xml/graphml'><graph>\n"
    "<node id='n0'><data><y:GroupNode><y:NodeLabel>Town</y:NodeLabel></y:GroupNode>"
    "</data><graph>\n"
    "<node id='n0::n0'><data><y:Geometry x='0' y='0'/><y:Fill color='#FFCC00'/>\n"
    "<y:NodeLabel>Open\n"
    "door<y:LabelModel/></y:NodeLabel></data></node></graph></node>\n"
    "<node id='n1'><data><y:NodeLabel/><y:NodeLabel>&lt;html>&lt;b>Win&lt;/b>"
    "</y:NodeLabel></data></node>\n"
    "<node id='n2'><data><y:Geometry x='9' y='0'/><y:Fill color='#FF0000' "
    "transparent='true'/></data></node>\n"
    "<node id='n3'><data><y:ImageNode><y:Geometry x='9' y='9'/></y:ImageNode></data>"
    "</node>\n"
    "<edge source='n1' target='n0::n0'><data><y:Arrows source='standard' target='none'/>\n"
    "<y:EdgeLabel>key</y:EdgeLabel></data></edge>\n"
    "<edge source='n2' target='n0'/></graph></graphml>",
    "Town (Town), Open door (Town) #ffcc00, Win, Untitled | Open door>Win:key, Untitled>"
    "Town | Left out 1 picture");
}

static void
test_yed_live (void)
{
  assert_imports (
    "t.graphml",
    "<graphml xmlns:x='x' xmlns:y='y'>"
    "<data><y:SharedData><y:SolidColorFill x:Key='3' color='Teal'/>"
    "<y:ShapeNodeStyle x:Key='4' fill='{y:GraphMLReference 3}'/></y:SharedData></data>"
    "<graph><node id='a'><data><y:GraphMLReference ResourceKey='4'/></data></node>"
    "</graph></graphml>",
    "a #008080");
  assert_imports ("t.graphml",
                  "<graphml xmlns:y='http://www.yworks.com/xml/graphml'><graph>\n"
                  "<node id='n0'><data><y:Label><y:Label.Text>Dig</y:Label.Text></y:Label></data>\n"
                  "<data><y:RectD X='0' Y='0' Width='9' Height='9'/><y:ShapeNodeStyle "
                  "fill='#FF112233'/></data></node>\n"
                  "</graph></graphml>",
                  "Dig #112233");
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16", "ISO-8859-1" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autofree char *text = g_strdup_printf ("<?xml version='1.0' encoding='%s'?>\r\n"
                                               "<graphml><graph><node id='é'/></graph></graphml>",
                                               encodings[i]);
      gsize size;
      char *data = g_convert (text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
      g_autoptr (MgOutline) outline = mg_import (bytes, "t.xml", NULL, NULL);

      g_assert_cmpstr (text_in (outline, "puzzles", "é", "title"), ==, "é");
    }
}

static void
test_faults (void)
{
  assert_refuses ("t.graphml",
                  "<graphml xmlns:y='http://www.yworks.com/xml/graphml'><graph>\n"
                  "<node id='a'/>\n"
                  "<node id='a'/></graph></graphml>",
                  MG_ERROR_INVALID, "t.graphml:3: Two nodes have the id “a”");
  assert_refuses ("t.graphml",
                  "<graphml xmlns:y='http://www.yworks.com/xml/graphml'><graph>\n"
                  "<node id='a'/><edge source='a' target='b'/></graph></graphml>",
                  MG_ERROR_INVALID, "t.graphml:2: An edge ends at “b”*");
  assert_refuses ("t.graphml",
                  "<graphml xmlns:y='http://www.yworks.com/xml/graphml'><graph>\n"
                  "<node id='a'/>",
                  MG_ERROR_INVALID, "t.graphml:2: The XML is damaged or cut short*");
  assert_refuses ("t.graphml", "<graphml/>", MG_ERROR_INVALID, "*no graph*");
  assert_refuses ("t.graphml", "<html/>", MG_ERROR_INVALID, "*neither GraphML nor draw.io*");
}

static void
test_entities (void)
{
  assert_refuses ("t.graphml",
                  "<!DOCTYPE g [<!ENTITY e SYSTEM 'other.txt'>]><graphml>&e;</graphml>",
                  MG_ERROR_INVALID, "*declares an entity*");
  assert_refuses ("t.graphml", "<!DOCTYPE g [<!ENTITY % e 'x'>]><graphml/>", MG_ERROR_INVALID,
                  "*declares an entity*");
  assert_imports ("t.graphml",
                  "<!DOCTYPE graphml SYSTEM 'missing.dtd'><graphml><graph><node id='a'/></graph>"
                  "</graphml>",
                  "a");
}

static void
test_nesting (void)
{
  g_autoptr (GString) text = g_string_new ("<graphml>");

  append_numbered (text, "<graph><node id='n%'>", 50000);
  assert_refuses ("t.graphml", text->str, MG_ERROR_TOO_LARGE, "*nested more than*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/import/graphml/plain", test_plain);
  g_test_add_func ("/import/graphml/yed", test_yed);
  g_test_add_func ("/import/graphml/yed-live", test_yed_live);
  g_test_add_func ("/import/graphml/encodings", test_encodings);
  g_test_add_func ("/import/graphml/faults", test_faults);
  g_test_add_func ("/import/graphml/entities", test_entities);
  g_test_add_func ("/import/graphml/nesting", test_nesting);

  return g_test_run ();
}
