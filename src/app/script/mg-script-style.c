#include "config.h"

#include "app/script/mg-script-style.h"

#include <adwaita.h>

#define INDENT "\u2003\u2002"

typedef enum
{
  STYLE_SPEAKER,
  STYLE_CHOICE,
  STYLE_PLACEHOLDER,
  STYLE_UNKNOWN,
  N_STYLES,
} Style;

/* From GNOME's palette. */
static const struct
{
  const char *name, *light, *dark;
  PangoWeight weight;
  PangoUnderline underline;
} styles[N_STYLES] = {
  [STYLE_SPEAKER] = { "speaker", "#813d9c", "#dc8add", PANGO_WEIGHT_BOLD },
  [STYLE_CHOICE] = { "choice", "#1b7f4f", "#8ff0a4", PANGO_WEIGHT_BOLD },
  [STYLE_PLACEHOLDER] = { "placeholder", "#1a5fb4", "#99c1f1" },
  [STYLE_UNKNOWN] = { "unknown", "#c01c28", "#ff7b63", .underline = PANGO_UNDERLINE_ERROR },
};

static void
prepare_tags (GtkTextBuffer *buffer)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  for (Style style = 0; style < N_STYLES; style++)
    {
      GtkTextTag *tag =
        gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), styles[style].name);

      if (tag == NULL)
        tag = gtk_text_buffer_create_tag (buffer, styles[style].name, "underline",
                                          styles[style].underline, NULL);
      if (styles[style].weight != 0)
        g_object_set (tag, "weight", styles[style].weight, NULL);
      g_object_set (tag, "foreground", dark ? styles[style].dark : styles[style].light, NULL);
    }
}

static void
apply_style (const GtkTextIter *line, Style style, gsize from, gsize to)
{
  GtkTextIter start = *line, end = *line;

  gtk_text_iter_set_line_index (&start, (int) from);
  gtk_text_iter_set_line_index (&end, (int) to);
  gtk_text_buffer_apply_tag_by_name (gtk_text_iter_get_buffer (line), styles[style].name, &start,
                                     &end);
}

static void
highlight_line (const GtkTextIter *line, const MgAdventure *adventure, guint puzzle)
{
  GtkTextIter end = *line;
  g_autofree char *text = NULL;
  MgPlaceholder placeholder;
  MgLineParts parts;

  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);
  text = gtk_text_iter_get_slice (line, &end);
  parts = mg_script_split_line (text);

  apply_style (line, parts.is_option ? STYLE_CHOICE : STYLE_SPEAKER, parts.start,
               parts.is_option ? strlen (text) : parts.text_start);

  for (const char *at = text; mg_placeholder_find (at, &placeholder); at = placeholder.end)
    {
      gboolean known =
        adventure == NULL || mg_adventure_knows_placeholder (adventure, puzzle, &placeholder);

      apply_style (line, known ? STYLE_PLACEHOLDER : STYLE_UNKNOWN, placeholder.start - text,
                   placeholder.end - text);
    }
}

void
mg_script_highlight (GtkTextBuffer *buffer, const MgAdventure *adventure, guint puzzle)
{
  GtkTextIter line, end;

  g_return_if_fail (GTK_IS_TEXT_BUFFER (buffer));

  prepare_tags (buffer);
  gtk_text_buffer_get_bounds (buffer, &line, &end);
  gtk_text_buffer_remove_all_tags (buffer, &line, &end);

  do
    highlight_line (&line, adventure, puzzle);
  while (gtk_text_iter_forward_line (&line));
}

static void
append_row (GString *markup, guint depth, char *row)
{
  if (markup->len > 0)
    g_string_append_c (markup, '\n');
  for (guint i = 0; i < depth; i++)
    g_string_append (markup, INDENT);
  g_string_append (markup, row);
  g_free (row);
}

static void
append_lines (GString *markup, const GPtrArray *lines, guint depth)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const MgLine *line = lines->pdata[i];

      if (line->speaker != NULL)
        append_row (markup, depth,
                    g_markup_printf_escaped ("<b>%s</b>  %s", line->speaker, line->text));
      else if (line->options == NULL)
        append_row (markup, depth, g_markup_printf_escaped ("<i>%s</i>", line->text));

      for (guint k = 0; line->options != NULL && k < line->options->len; k++)
        {
          const MgOption *option = line->options->pdata[k];

          append_row (markup, depth, g_markup_printf_escaped ("▸ <u>%s</u>", option->text));
          append_lines (markup, option->lines, depth + 1);
        }
    }
}

char *
mg_script_preview (const char *script, const MgAdventure *adventure, guint puzzle)
{
  g_autoptr (GPtrArray) lines = adventure != NULL
                                  ? mg_adventure_parse_script (adventure, puzzle, script)
                                  : mg_script_parse (script, NULL, NULL);
  GString *markup = g_string_new (NULL);

  append_lines (markup, lines, 0);

  return g_string_free (markup, FALSE);
}
