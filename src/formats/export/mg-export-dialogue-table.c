/* Dialogue as CSV (RFC 4180), a row for each line, in the order of the walkthrough. */

#include "config.h"

#include "formats/export/mg-exporters.h"

#include "formats/export/mg-export-support.h"

/* Without the byte order mark, Excel takes UTF-8 for a legacy encoding. */
#define HEADER "\xef\xbb\xbfkey,act,puzzle,script,type,speaker,text\r\n"

typedef struct
{
  GString *out;
  const char *act, *puzzle, *script;
} Table;

static void
escape (GString *out, char c)
{
  if (c == '"')
    g_string_append_c (out, c);
  g_string_append_c (out, c);
}

static void
append_row (const Table *table,
            const char *key,
            const char *type,
            const char *speaker,
            const char *text)
{
  const char *cells[] = { key, table->act, table->puzzle, table->script, type, speaker, text };

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      const char *cell = cells[i] != NULL ? cells[i] : "";
      char first = cell[strspn (cell, " \t\r\n")];

      /* A spreadsheet would run these as formulas, even in quotes. */
      g_string_append (table->out, first != '\0' && strchr ("=+-@", first) != NULL ? "\"'" : "\"");
      mg_append_escaped (table->out, cell, escape);
      g_string_append (table->out, i + 1 < G_N_ELEMENTS (cells) ? "\"," : "\"\r\n");
    }
}

static void
append_lines (const Table *table, const char *outer_key, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const MgLine *line = lines->pdata[i];
      g_autofree char *key = g_strdup_printf ("%s.%u", outer_key, i + 1);

      if (line->options == NULL)
        append_row (table, key, line->speaker != NULL ? "line" : "narration", line->speaker,
                    line->text);

      for (guint k = 0; line->options != NULL && k < line->options->len; k++)
        {
          const MgOption *option = line->options->pdata[k];
          g_autofree char *option_key = g_strdup_printf ("%s.%u", key, k + 1);

          append_row (table, option_key, "choice", NULL, option->text);
          append_lines (table, option_key, option->lines);
        }
    }
}

static void
append_puzzle (GString *out, const MgAdventure *adventure, guint index)
{
  const MgPuzzle *puzzle = &adventure->puzzles[index];
  g_autoptr (GVariant) scripts = mg_adventure_dup_scripts (adventure, index);
  Table table = { out,
                  puzzle->act != MG_NONE ? mg_adventure_name_act (adventure, puzzle->act) : NULL,
                  mg_adventure_name_puzzle (adventure, index) };
  GVariantIter iter;
  GVariant *script;

  g_variant_iter_init (&iter, scripts);
  while (g_variant_iter_loop (&iter, "{&sv}", &table.script, &script))
    {
      g_autoptr (GPtrArray) lines =
        mg_adventure_parse_script (adventure, index, g_variant_get_string (script, NULL));
      g_autofree char *key = g_strconcat (puzzle->id, ".", table.script, NULL);

      append_lines (&table, key, lines);
    }
}

GBytes *
mg_export_dialogue_table (const MgReport *report)
{
  g_autoptr (GArray) all =
    mg_adventure_list_all (report->adventure, report->exploration->walkthrough);
  GString *out = g_string_new (HEADER);

  for (guint i = 0; i < all->len; i++)
    append_puzzle (out, report->adventure, g_array_index (all, guint, i));

  return g_string_free_to_bytes (out);
}
