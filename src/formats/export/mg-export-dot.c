#include "config.h"

#include "formats/export/mg-exporters.h"

#include "formats/export/mg-export-support.h"

/* Graphviz reads backslashes and entities in a label. */
static void
escape (GString *out, char c)
{
  if (c == '"' || c == '\\')
    g_string_append_c (out, '\\');
  g_string_append_c (out, c);
  if (c == '&')
    g_string_append (out, "amp;");
}

static void
append_attribute (GString *out, const char *name, const char *value)
{
  if (value == NULL)
    return;

  g_string_append_printf (out, "%s%s=\"", strchr ("[ ", out->str[out->len - 1]) != NULL ? "" : ", ",
                          name);
  mg_append_escaped (out, value, escape);
  g_string_append_c (out, '"');
}

static void
append_puzzle (GString *out, const MgAdventure *adventure, guint index, const char *indent)
{
  const MgPuzzle *puzzle = &adventure->puzzles[index];
  g_autofree char *tags = mg_puzzle_dup_tags (puzzle);
  g_autofree char *color = mg_color_dup_hex (puzzle->color);

  g_string_append_printf (out, "%s\"%s\" [", indent, puzzle->id);
  append_attribute (out, "label", mg_adventure_name_puzzle (adventure, index));
  append_attribute (out, "kind",
                    puzzle->kind != MG_PUZZLE_PLAIN ? mg_puzzle_get_kind_name (puzzle) : NULL);
  append_attribute (out, "optional", puzzle->optional ? "true" : NULL);
  append_attribute (out, "tags", tags);
  append_attribute (out, "tooltip", puzzle->notes);
  append_attribute (out, "style", color != NULL ? "rounded,filled" : NULL);
  append_attribute (out, "fillcolor", color);
  g_string_append (out, "];\n");
}

static void
begin_act (GString *out, const MgAdventure *adventure, guint act)
{
  g_autofree char *color = mg_color_dup_hex (adventure->acts[act].color);

  g_string_append_printf (out, "  subgraph \"cluster_%s\" {\n    graph [", adventure->acts[act].id);
  append_attribute (out, "label", mg_adventure_name_act (adventure, act));
  append_attribute (out, "color", color);
  g_string_append (out, "];\n");
}

static void
append_link (GString *out, const MgAdventure *adventure, const MgLink *link)
{
  g_string_append_printf (out, "  \"%s\" -> \"%s\"", adventure->puzzles[link->from].id,
                          adventure->puzzles[link->to].id);
  if (link->item != MG_NONE)
    {
      g_string_append (out, " [");
      append_attribute (out, "label", adventure->items[link->item].name);
      g_string_append_c (out, ']');
    }
  g_string_append (out, ";\n");
}

GBytes *
mg_export_dot (const MgReport *report)
{
  const MgAdventure *adventure = report->adventure;
  g_autoptr (GPtrArray) groups = mg_adventure_group_by_act (adventure);
  GString *out = g_string_new ("digraph adventure {\n  graph [");

  append_attribute (out, "rankdir", adventure->flow == MG_FLOW_RIGHT ? "LR" : "TB");
  append_attribute (out, "label", adventure->title);
  append_attribute (out, "labelloc", "t");
  g_string_append (out, "];\n  node [shape=box, style=rounded];\n");

  for (guint act = 0; act < groups->len; act++)
    {
      const GArray *puzzles = groups->pdata[act];
      gboolean is_act = act < adventure->n_acts;

      if (is_act)
        begin_act (out, adventure, act);
      for (guint i = 0; i < puzzles->len; i++)
        append_puzzle (out, adventure, g_array_index (puzzles, guint, i), is_act ? "    " : "  ");
      if (is_act)
        g_string_append (out, "  }\n");
    }

  for (guint i = 0; i < adventure->n_links; i++)
    append_link (out, adventure, &adventure->links[i]);

  return g_string_free_to_bytes (g_string_append (out, "}\n"));
}
