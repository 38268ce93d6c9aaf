/* GraphML with plain data for any program, and graphics for yEd. */

#include "config.h"

#include "formats/export/mg-exporters.h"

#include "formats/export/mg-export-support.h"

static const char preamble[] =
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
  "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\" "
  "xmlns:y=\"http://www.yworks.com/xml/graphml\">\n"
  "  <key id=\"label\" for=\"all\" attr.name=\"label\" attr.type=\"string\"/>\n"
  "  <key id=\"flow\" for=\"graph\" attr.name=\"flow\" attr.type=\"string\"/>\n"
  "  <key id=\"kind\" for=\"node\" attr.name=\"kind\" attr.type=\"string\"/>\n"
  "  <key id=\"optional\" for=\"node\" attr.name=\"optional\" attr.type=\"boolean\"/>\n"
  "  <key id=\"tags\" for=\"node\" attr.name=\"tags\" attr.type=\"string\"/>\n"
  "  <key id=\"description\" for=\"node\" attr.name=\"description\" attr.type=\"string\"/>\n"
  "  <key id=\"node\" for=\"node\" yfiles.type=\"nodegraphics\"/>\n"
  "  <key id=\"edge\" for=\"edge\" yfiles.type=\"edgegraphics\"/>\n"
  "  <graph id=\"adventure.graph\" edgedefault=\"directed\">\n";

static void
append_element (GString *out, const char *start, const char *text, const char *end)
{
  if (text == NULL)
    return;

  g_string_append (out, start);
  mg_append_xml (out, text);
  g_string_append (out, end);
}

static void
append_data (GString *out, const char *key, const char *text)
{
  g_autofree char *start = text != NULL ? g_strdup_printf ("      <data key=\"%s\">", key) : NULL;

  append_element (out, start, text, "</data>\n");
}

/* yEd reads a label that starts so as HTML, unless a space comes first. */
static void
append_drawn_label (GString *out, const char *element, const char *attributes, const char *text)
{
  g_string_append_printf (out, "<y:%s%s>%s", element, attributes,
                          g_ascii_strncasecmp (text, "<html>", 6) == 0 ? " " : "");
  mg_append_xml (out, text);
  g_string_append_printf (out, "</y:%s>", element);
}

static void
append_fill (GString *out, const char *color)
{
  g_autofree char *hex = mg_color_dup_hex (color);

  if (hex != NULL)
    g_string_append_printf (out, "<y:Fill color=\"%s\" transparent=\"false\"/>", hex);
  else
    g_string_append (out, "<y:Fill hasColor=\"false\" transparent=\"true\"/>");
}

static void
append_puzzle (GString *out, const MgAdventure *adventure, guint index)
{
  const MgPuzzle *puzzle = &adventure->puzzles[index];
  const char *title = mg_adventure_name_puzzle (adventure, index);
  g_autofree char *tags = mg_puzzle_dup_tags (puzzle);

  g_string_append_printf (out, "    <node id=\"%s\">\n", puzzle->id);
  append_data (out, "label", title);
  append_data (out, "kind",
               puzzle->kind != MG_PUZZLE_PLAIN ? mg_puzzle_get_kind_name (puzzle) : NULL);
  append_data (out, "optional", puzzle->optional ? "true" : NULL);
  append_data (out, "tags", tags);
  append_data (out, "description", puzzle->notes);

  g_string_append_printf (out,
                          "      <data key=\"node\"><y:ShapeNode><y:Geometry x=\"%d\" y=\"%d\" "
                          "width=\"%d\" height=\"%d\"/>",
                          puzzle->box.x, puzzle->box.y, puzzle->box.width, puzzle->box.height);
  append_fill (out, puzzle->color);
  append_drawn_label (out, "NodeLabel",
                      " autoSizePolicy=\"node_size\" configuration=\"CroppingLabel\"", title);
  g_string_append (out, "<y:Shape type=\"roundrectangle\"/></y:ShapeNode></data>\n    </node>\n");
}

/* A group is a node, so its id must differ from every puzzle's. */
static void
begin_act (GString *out, const MgAdventure *adventure, guint act)
{
  const char *id = adventure->acts[act].id;
  const char *title = mg_adventure_name_act (adventure, act);

  g_string_append_printf (out, "    <node id=\"%s%s\" yfiles.foldertype=\"group\">\n",
                          mg_adventure_find_puzzle (adventure, id) != MG_NONE ? "act." : "", id);
  append_data (out, "label", title);
  g_string_append (
    out, "      <data key=\"node\"><y:ProxyAutoBoundsNode><y:Realizers active=\"0\"><y:GroupNode>");
  append_fill (out, adventure->acts[act].color);
  append_drawn_label (out, "NodeLabel", " modelName=\"internal\" modelPosition=\"t\"", title);
  g_string_append_printf (
    out,
    "<y:State closed=\"false\"/></y:GroupNode></y:Realizers></y:ProxyAutoBoundsNode></data>\n"
    "    <graph id=\"%s.puzzles\" edgedefault=\"directed\">\n",
    id);
}

static void
append_link (GString *out, const MgAdventure *adventure, const MgLink *link)
{
  const char *name = link->item != MG_NONE ? adventure->items[link->item].name : NULL;

  g_string_append_printf (out, "    <edge source=\"%s\" target=\"%s\">\n",
                          adventure->puzzles[link->from].id, adventure->puzzles[link->to].id);
  append_data (out, "label", name);

  g_string_append (out, "      <data key=\"edge\"><y:PolyLineEdge><y:Path>");
  for (guint i = 1; i + 1 < link->n_route; i++)
    g_string_append_printf (out, "<y:Point x=\"%d\" y=\"%d\"/>", link->route[i].x,
                            link->route[i].y);
  g_string_append (out, "</y:Path><y:Arrows source=\"none\" target=\"standard\"/>");
  if (name != NULL)
    append_drawn_label (out, "EdgeLabel", "", name);
  g_string_append (out, "<y:BendStyle smoothed=\"true\"/></y:PolyLineEdge></data>\n    </edge>\n");
}

GBytes *
mg_export_graphml (const MgReport *report)
{
  const MgAdventure *adventure = report->adventure;
  g_autoptr (GPtrArray) groups = mg_adventure_group_by_act (adventure);
  GString *out = g_string_new (preamble);

  append_data (out, "label", adventure->title);
  append_data (out, "flow", mg_record_get_text (adventure->outline, "flow"));

  for (guint act = 0; act < groups->len; act++)
    {
      const GArray *puzzles = groups->pdata[act];

      if (act < adventure->n_acts)
        begin_act (out, adventure, act);
      for (guint i = 0; i < puzzles->len; i++)
        append_puzzle (out, adventure, g_array_index (puzzles, guint, i));
      if (act < adventure->n_acts)
        g_string_append (out, "    </graph>\n    </node>\n");
    }

  for (guint i = 0; i < adventure->n_links; i++)
    append_link (out, adventure, &adventure->links[i]);

  return g_string_free_to_bytes (g_string_append (out, "  </graph>\n</graphml>\n"));
}
