#include "config.h"

#include "formats/export/mg-export-support.h"

#include "render/mg-palette.h"

void
mg_append_escaped (GString *out, const char *text, MgEscapeFunc escape)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (g_unichar_iscntrl (c) || c == 0xfffe || c == 0xffff || c == 0x2028 || c == 0x2029)
        g_string_append_c (out, ' ');
      else if (c < 128)
        escape (out, (char) c);
      else
        g_string_append_unichar (out, c);
    }
}

static void
escape_xml (GString *out, char c)
{
  const char *entity = c == '&'   ? "&amp;"
                       : c == '<' ? "&lt;"
                       : c == '>' ? "&gt;"
                       : c == '"' ? "&quot;"
                                  : NULL;

  if (entity != NULL)
    g_string_append (out, entity);
  else
    g_string_append_c (out, c);
}

void
mg_append_xml (GString *out, const char *text)
{
  mg_append_escaped (out, text, escape_xml);
}

GStrv
mg_make_symbols (const MgAdventure *adventure, const char *list, const char *prefix)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  guint count = mg_record_count (adventure->outline, list);
  GStrv symbols = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *ascii =
        g_str_to_ascii (mg_record_get_id (mg_record_nth (adventure->outline, list, i)), "C");
      GString *symbol = g_string_append (
        g_string_new (prefix), g_strcanon (ascii, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_'));

      while (g_hash_table_contains (taken, symbol->str))
        g_string_append_printf (symbol, "_%u", i + 1);
      symbols[i] = g_string_free (symbol, FALSE);
      g_hash_table_add (taken, symbols[i]);
    }

  return symbols;
}

GPtrArray *
mg_adventure_group_by_act (const MgAdventure *adventure)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i <= adventure->n_acts; i++)
    g_ptr_array_add (groups, g_array_new (FALSE, FALSE, sizeof (guint)));

  for (guint i = 0; i < adventure->n_puzzles; i++)
    g_array_append_val (groups->pdata[MIN (adventure->puzzles[i].act, adventure->n_acts)], i);

  return groups;
}

const char *
mg_adventure_name_act (const MgAdventure *adventure, guint act)
{
  const char *title = adventure->acts[act].title;

  return title != NULL && *title != '\0' ? title : adventure->acts[act].id;
}

const char *
mg_puzzle_get_kind_name (const MgPuzzle *puzzle)
{
  return mg_record_type_find (&mg_puzzle_type, "kind")->choices[puzzle->kind].name;
}

char *
mg_puzzle_dup_tags (const MgPuzzle *puzzle)
{
  g_autofree const char **tags = mg_record_get_strings (puzzle->record, "tags");

  return tags[0] != NULL ? g_strjoinv (", ", (char **) tags) : NULL;
}

char *
mg_color_dup_hex (const char *text)
{
  MgColor color = mg_color_parse (text);

  return color != MG_NO_COLOR ? g_strdup_printf ("#%06x", color & 0xffffff) : NULL;
}

GArray *
mg_adventure_list_all (const MgAdventure *adventure, const GArray *walkthrough)
{
  GArray *all = g_array_copy ((GArray *) walkthrough);
  g_autofree guint8 *listed = g_new0 (guint8, adventure->n_puzzles);

  for (guint i = 0; i < walkthrough->len; i++)
    listed[g_array_index (walkthrough, guint, i)] = TRUE;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (!listed[adventure->order[i]])
      g_array_append_val (all, adventure->order[i]);

  return all;
}
