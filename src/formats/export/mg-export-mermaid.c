#include "config.h"

#include "formats/export/mg-exporters.h"

#include "formats/export/mg-export-support.h"

/* Within quotes Mermaid still reads HTML, Markdown, icons and maths, but not an entity code. */
static void
escape (GString *out, char c)
{
  if (strchr ("\"#$%&*:;<>\\_`|[]{}", c) != NULL)
    g_string_append_printf (out, "#%d;", c);
  else
    g_string_append_c (out, c);
}

static void
append_label (GString *out, const char *open, const char *text, const char *close)
{
  g_string_append_printf (out, "%s\"", open);
  mg_append_escaped (out, *text != '\0' ? text : " ", escape);
  g_string_append_printf (out, "\"%s", close);
}

static void
append_puzzle (GString *out,
               const MgAdventure *adventure,
               guint index,
               const char *symbol,
               const char *indent)
{
  static const char *const shapes[][2] = {
    [MG_PUZZLE_PLAIN] = { "(", ")\n" },
    [MG_PUZZLE_CUTSCENE] = { "[[", "]]\n" },
    [MG_PUZZLE_MILESTONE] = { "{{", "}}\n" },
    [MG_PUZZLE_ENDING] = { "([", "])\n" },
  };
  const MgPuzzle *puzzle = &adventure->puzzles[index];
  g_autofree char *color = mg_color_dup_hex (puzzle->color);

  g_string_append_printf (out, "%s%s", indent, symbol);
  append_label (out, shapes[puzzle->kind][0], mg_adventure_name_puzzle (adventure, index),
                shapes[puzzle->kind][1]);
  if (color != NULL)
    g_string_append_printf (out, "%sstyle %s fill:%s\n", indent, symbol, color);
}

GBytes *
mg_export_mermaid (const MgReport *report)
{
  const MgAdventure *adventure = report->adventure;
  g_autoptr (GPtrArray) groups = mg_adventure_group_by_act (adventure);
  g_auto (GStrv) puzzles = mg_make_symbols (adventure, "puzzles", "p_");
  g_auto (GStrv) acts = mg_make_symbols (adventure, "acts", "act_");
  GString *out =
    g_string_new (adventure->flow == MG_FLOW_RIGHT ? "flowchart LR\n" : "flowchart TD\n");

  for (guint act = 0; act < groups->len; act++)
    {
      const GArray *members = groups->pdata[act];
      gboolean is_act = act < adventure->n_acts && members->len > 0;

      if (is_act)
        {
          g_string_append_printf (out, "  subgraph %s", acts[act]);
          append_label (out, "[", mg_adventure_name_act (adventure, act), "]\n");
        }
      for (guint i = 0; i < members->len; i++)
        append_puzzle (out, adventure, g_array_index (members, guint, i),
                       puzzles[g_array_index (members, guint, i)], is_act ? "    " : "  ");
      if (is_act)
        g_string_append (out, "  end\n");
    }

  for (const MgLink *link = adventure->links; link < adventure->links + adventure->n_links; link++)
    {
      g_string_append_printf (out, "  %s -->", puzzles[link->from]);
      if (link->item != MG_NONE)
        append_label (out, "|", adventure->items[link->item].name, "|");
      g_string_append_printf (out, " %s\n", puzzles[link->to]);
    }

  return g_string_free_to_bytes (out);
}
