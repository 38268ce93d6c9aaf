/* A design document: the figures, the chart, the walkthrough with its dialogue, and the items. */

#include "config.h"

#include "formats/export/mg-exporters.h"

#include <glib/gi18n.h>

#include "formats/export/mg-export-support.h"

/* Mermaid's viewers refuse much more by default. */
#define MOST_LINKS_DRAWN 400

static void
escape (GString *out, char c)
{
  if (strchr ("\\`*_[]<>&#|~$", c) != NULL)
    g_string_append_c (out, '\\');
  g_string_append_c (out, c);
}

/* At the start of a line, more can be taken for a list or an underlined heading. */
static void
append_text (GString *out, const char *text)
{
  const char *start = text + strspn (text, " \t");
  gsize n_digits = strspn (start, G_CSET_DIGITS);

  g_string_append_len (out, start, n_digits);
  if (start[n_digits] != '\0' && strchr (n_digits > 0 ? ".)" : "-+=", start[n_digits]) != NULL)
    g_string_append_c (out, '\\');
  mg_append_escaped (out, start + n_digits, escape);
}

static void
append_line (GString *out, const char *mark, const char *text)
{
  append_text (g_string_append (out, mark), text);
  g_string_append (out, "\n\n");
}

static void
append_notes (GString *out, const char *notes)
{
  g_auto (GStrv) lines = g_strsplit (notes != NULL ? notes : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      append_line (out, "", *line);
}

static void
append_dialogue (GString *out, const GPtrArray *lines, guint depth)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const MgLine *line = lines->pdata[i];

      for (guint k = 0; line->options != NULL && k < line->options->len; k++)
        {
          const MgOption *option = line->options->pdata[k];

          g_string_append_printf (out, "%*s- → ", 2 * depth, "");
          append_text (out, option->text);
          g_string_append_c (out, '\n');
          append_dialogue (out, option->lines, depth + 1);
        }

      if (line->options != NULL)
        continue;

      g_string_append_printf (out, "%*s- ", 2 * depth, "");
      if (line->speaker != NULL)
        {
          append_text (g_string_append (out, "**"), line->speaker);
          g_string_append (out, ":** ");
        }
      append_text (out, line->text);
      g_string_append_c (out, '\n');
    }
}

static void
append_scripts (GString *out, const MgAdventure *adventure, guint puzzle)
{
  g_autoptr (GVariant) scripts = mg_adventure_dup_scripts (adventure, puzzle);
  GVariantIter iter;
  const char *name;
  GVariant *script;

  g_variant_iter_init (&iter, scripts);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &script))
    {
      g_autoptr (GPtrArray) lines =
        mg_adventure_parse_script (adventure, puzzle, g_variant_get_string (script, NULL));

      g_string_append (out, "- ");
      append_text (out, g_str_equal (name, "locked")   ? _ ("Too early:")
                        : g_str_equal (name, "solved") ? _ ("On solving it:")
                        : g_str_equal (name, "hint")   ? _ ("Hint:")
                                                       : name);
      g_string_append_c (out, '\n');
      append_dialogue (out, lines, 1);
    }
}

static void
append_count (GString *out, guint count)
{
  if (count > 1)
    g_string_append_printf (out, "%u × ", count);
}

static void
append_need (GString *out, const MgAdventure *adventure, const MgNeed *need)
{
  g_string_append_printf (out, "- %s ", need->keep ? _ ("Needs, and keeps:") : _ ("Needs:"));
  append_count (out, need->count);
  if (need->links.len == 0)
    g_string_append (out, _ ("(open)"));

  for (guint i = 0; i < need->links.len; i++)
    {
      const MgLink *link = &adventure->links[need->links.at[i]];
      gboolean is_named = link->item != MG_NONE && adventure->items[link->item].source != NULL;
      const char *giver = mg_adventure_name_puzzle (adventure, link->from);
      g_autofree char *text =
        /* Translators: an item, and the puzzle that gives it */
        is_named ? g_strdup_printf (_ ("%s, from “%s”"), adventure->items[link->item].name, giver)
                 : g_strdup_printf (_ ("“%s” solved"), giver);

      /* Translators: between alternatives */
      append_text (g_string_append (out, i > 0 ? _ ("; or ") : ""), text);
    }
  g_string_append_c (out, '\n');
}

static void
append_puzzle (GString *out, const MgAdventure *adventure, guint index, guint step)
{
  const MgPuzzle *puzzle = &adventure->puzzles[index];

  g_string_append_printf (out, "#### %u. ", step);
  append_text (out, mg_adventure_name_puzzle (adventure, index));
  g_string_append (out, "\n\n");
  append_notes (out, puzzle->notes);

  if (puzzle->kind != MG_PUZZLE_PLAIN)
    g_string_append_printf (
      out, "- %s\n",
      _ (mg_record_type_find (&mg_puzzle_type, "kind")->choices[puzzle->kind].label));
  if (puzzle->optional)
    g_string_append_printf (out, "- %s\n", _ ("Optional"));

  for (guint i = 0; i < puzzle->n_needs; i++)
    append_need (out, adventure, &adventure->needs[puzzle->first_need + i]);

  for (const MgGive *give = adventure->gives + puzzle->first_give;
       give < adventure->gives + puzzle->first_give + puzzle->n_gives; give++)
    if (give->item != MG_NONE && adventure->items[give->item].source != NULL)
      {
        g_string_append_printf (out, "- %s ", _ ("Gives:"));
        append_count (out, give->count);
        append_text (out, adventure->items[give->item].name);
        g_string_append_c (out, '\n');
      }

  append_scripts (out, adventure, index);
  g_string_append_c (out, '\n');
}

static void
append_walkthrough (GString *out, const MgAdventure *adventure, const GArray *walkthrough)
{
  g_autoptr (GArray) all = mg_adventure_list_all (adventure, walkthrough);
  guint act = MG_NONE;

  append_line (out, "## ", _ ("Walkthrough"));

  for (guint i = 0; i < all->len; i++)
    {
      guint puzzle = g_array_index (all, guint, i);

      if (i == walkthrough->len)
        append_line (out, "## ", _ ("Off the Walkthrough"));
      if (adventure->puzzles[puzzle].act != act && adventure->puzzles[puzzle].act != MG_NONE)
        append_line (out, "### ",
                     mg_adventure_name_act (adventure, adventure->puzzles[puzzle].act));
      act = adventure->puzzles[puzzle].act;
      append_puzzle (out, adventure, puzzle, i + 1);
    }
}

static void
append_item (GString *out, const MgAdventure *adventure, const MgItem *item)
{
  const char *separator = " | ";

  append_text (g_string_append (out, "| "), item->name);
  g_string_append_printf (
    out, " | %s", _ (mg_record_type_find (&mg_item_type, "kind")->choices[item->kind].label));

  for (guint i = 0; i < item->gives.len; i++)
    append_text (g_string_append (out, i > 0 ? "; " : " | "),
                 mg_adventure_name_puzzle (adventure, adventure->gives[item->gives.at[i]].puzzle));

  for (guint i = 0; i < item->gives.len; i++)
    {
      MgIndexes links = adventure->gives[item->gives.at[i]].links;

      for (guint k = 0; k < links.len; k++, separator = "; ")
        append_text (g_string_append (out, separator),
                     mg_adventure_name_puzzle (adventure, adventure->links[links.at[k]].to));
    }

  g_string_append (out, *separator == ';' ? " |\n" : " | |\n");
}

static void
append_items (GString *out, const MgAdventure *adventure)
{
  gboolean has_heading = FALSE;

  for (const MgItem *item = adventure->items; item < adventure->items + adventure->n_items; item++)
    {
      if (item->gives.len == 0 || item->source == NULL)
        continue;

      if (!has_heading)
        g_string_append_printf (out, "## %s\n\n| %s | %s | %s | %s |\n| --- | --- | --- | --- |\n",
                                _ ("Items"), _ ("Item"), _ ("Kind"), _ ("Given By"),
                                _ ("Needed By"));
      has_heading = TRUE;
      append_item (out, adventure, item);
    }
}

static void
append_overview (GString *out, const MgReport *report)
{
  const MgAdventure *adventure = report->adventure;

  append_line (out, "# ",
               adventure->title != NULL && *adventure->title != '\0' ? adventure->title
                                                                     : _ ("Untitled"));
  append_notes (out, mg_record_get_text (adventure->outline, "notes"));

  g_string_append_printf (
    out, "| %s | %s | %s | %s | %s |\n| --- | --- | --- | --- | --- |\n| %u | %u | %u | %u | ",
    _ ("Puzzles"), _ ("Acts"), _ ("Longest Chain"), _ ("Most Open at Once"), _ ("Goal"),
    adventure->n_puzzles, adventure->n_acts, report->pacing->critical_path->len,
    report->pacing->most_open);
  append_text (
    out, adventure->goal != MG_NONE ? mg_adventure_name_puzzle (adventure, adventure->goal) : "");
  g_string_append (out, " |\n\n");

  if (report->n_errors + report->n_warnings > 0)
    append_line (out, "## ", _ ("Problems"));
  for (guint i = 0; i < report->n_errors + report->n_warnings; i++)
    append_line (out, "- ", ((const MgProblem *) report->problems->pdata[i])->message);
}

GBytes *
mg_export_markdown (const MgReport *report)
{
  GString *out = g_string_new (NULL);

  append_overview (out, report);

  if (report->adventure->n_links > 0 && report->adventure->n_links <= MOST_LINKS_DRAWN)
    {
      g_autoptr (GBytes) chart = mg_export_mermaid (report);

      g_string_append_printf (out, "## %s\n\n```mermaid\n%.*s```\n\n", _ ("Chart"),
                              (int) g_bytes_get_size (chart),
                              (const char *) g_bytes_get_data (chart, NULL));
    }

  append_walkthrough (out, report->adventure, report->exploration->walkthrough);
  append_items (out, report->adventure);

  return g_string_free_to_bytes (out);
}
