#include "config.h"

#include "model/mg-script.h"

#include "model/mg-limits.h"

#define TAB_COLUMNS 4

typedef struct
{
  char **next; /* line */
  MgScriptTextFunc func;
  gpointer user_data;
} Parser;

static void
line_free (MgLine *line)
{
  g_free (line->speaker);
  g_free (line->text);
  g_clear_pointer (&line->options, g_ptr_array_unref);
  g_free (line);
}

static void
option_free (MgOption *option)
{
  g_free (option->text);
  g_ptr_array_unref (option->lines);
  g_free (option);
}

/* A colon within a word, as in "12:30", names no speaker. */
static const char *
find_speaker_end (const char *text)
{
  const char *colon = text + strcspn (text, ":\n");

  if (*colon != ':' || (colon > text && g_ascii_isdigit (colon[-1]) && g_ascii_isdigit (colon[1])))
    return NULL;

  return colon > text && colon[1] == '/' ? NULL : colon;
}

MgLineParts
mg_script_split_line (const char *line)
{
  MgLineParts parts = { 0 };
  const char *text = line;
  const char *colon;

  for (; *text == ' ' || *text == '\t'; text++)
    parts.depth += *text == '\t' ? TAB_COLUMNS : 1;
  parts.start = text - line;
  parts.is_option = g_str_has_prefix (text, "->");

  if (parts.is_option)
    text += strlen ("->");
  else if ((colon = find_speaker_end (text)) != NULL)
    {
      parts.speaker_length = colon - text;
      text = colon + 1;
    }
  parts.text_start = text + strspn (text, " \t") - line;

  return parts;
}

static char *
read_text (const Parser *parser, const char *start, gsize length)
{
  g_autofree char *text = g_strchomp (g_strndup (start, length));

  return parser->func != NULL ? parser->func (text, parser->user_data) : g_steal_pointer (&text);
}

static MgLine *
add_line (GPtrArray *lines)
{
  MgLine *line = g_new0 (MgLine, 1);

  g_ptr_array_add (lines, line);

  return line;
}

static GPtrArray *
parse_lines (Parser *parser, guint least_depth, guint nesting)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) line_free);
  MgLine *choice = NULL;

  while (*parser->next != NULL)
    {
      const char *source = g_strchomp (*parser->next);
      MgLineParts parts = mg_script_split_line (source);
      const char *text = source + parts.text_start;

      if (*source != '\0' && parts.depth < least_depth)
        break;

      parser->next++;
      if (*source == '\0')
        continue;

      if (parts.is_option && nesting < MG_MAX_NESTING)
        {
          MgOption *option = g_new0 (MgOption, 1);

          if (choice == NULL)
            {
              choice = add_line (lines);
              choice->options = g_ptr_array_new_with_free_func ((GDestroyNotify) option_free);
            }
          option->text = read_text (parser, text, strlen (text));
          option->lines = parse_lines (parser, parts.depth + 1, nesting + 1);
          g_ptr_array_add (choice->options, option);
        }
      else
        {
          MgLine *line = add_line (lines);

          if (parts.speaker_length > 0)
            line->speaker = read_text (parser, source + parts.start, parts.speaker_length);
          line->text = read_text (parser, text, strlen (text));
          choice = NULL;
        }
    }

  return lines;
}

GPtrArray *
mg_script_parse (const char *script, MgScriptTextFunc func, gpointer user_data)
{
  g_auto (GStrv) lines = NULL;

  g_return_val_if_fail (script != NULL, NULL);

  lines = g_strsplit_set (script, "\r\n", -1);

  return parse_lines (&(Parser){ lines, func, user_data }, 0, 0);
}
