#include "config.h"

#include "formats/import/mg-label.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <math.h>
#include <pango/pango.h>

#define NO_BREAK_SPACE 0xa0
#define MAX_QUOTED_CHARACTERS 40
#define MAX_ENTITY_LENGTH 32
/* Normalizing takes quadratic time on a long run of accents. */
#define MAX_NORMALIZED_LENGTH 2048

gboolean
mg_label_is_blank (const char *text)
{
  return text == NULL || text[strspn (text, " \t\r\n")] == '\0';
}

static gboolean
is_gap (gunichar c)
{
  return c == ' ' || c == NO_BREAK_SPACE || g_unichar_iscntrl (c);
}

char *
mg_label_to_line (const char *text)
{
  g_autoptr (GString) line = g_string_sized_new (strlen (text));
  const char *at = text;

  while (*at != '\0')
    {
      const char *start = at;
      gsize n_spaces = strspn (at, " ");

      while (*at != '\0' && is_gap (g_utf8_get_char (at)))
        at = g_utf8_next_char (at);

      /* Plain spaces stay as they were typed. */
      if (line->len > 0 && *at != '\0')
        g_string_append_len (line, start + n_spaces == at ? start : " ",
                             start + n_spaces == at ? (gssize) n_spaces : 1);

      for (start = at; *at != '\0' && !is_gap (g_utf8_get_char (at));)
        at = g_utf8_next_char (at);
      g_string_append_len (line, start, at - start);
    }

  if (line->len <= MAX_NORMALIZED_LENGTH && !g_str_is_ascii (line->str))
    return g_utf8_normalize (line->str, line->len, G_NORMALIZE_NFC);

  return g_string_free (g_steal_pointer (&line), FALSE);
}

static char *
fold (const char *line)
{
  g_autofree char *folded = NULL;

  if (g_str_is_ascii (line))
    return g_ascii_strdown (line, -1);

  folded = g_utf8_casefold (line, -1);
  return strlen (folded) > MAX_NORMALIZED_LENGTH ? g_steal_pointer (&folded)
                                                 : g_utf8_normalize (folded, -1, G_NORMALIZE_NFKC);
}

char *
mg_label_to_key (const char *text)
{
  g_autofree char *line = mg_label_to_line (text);
  char *key = fold (line);
  char *end = key;

  for (const char *at = key; *at != '\0'; at++)
    if (at[0] != ' ' || at[1] != ' ')
      *end++ = *at;
  if (end > key + 1 && end[-1] == '.')
    end--;
  *end = '\0';

  return key;
}

/* libxml2 knows all of HTML's names, but only its parser offers them in every release. */
static gunichar
look_up_rare_entity (const char *name)
{
  g_autofree char *html = g_strdup_printf ("<p>&%s;</p>", name);
  htmlDocPtr document =
    htmlReadMemory (html, strlen (html), NULL, "UTF-8",
                    HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING);
  xmlChar *text = xmlNodeGetContent (xmlDocGetRootElement (document));
  gunichar c = 0;

  if (text != NULL && g_utf8_strlen ((const char *) text, -1) == 1)
    c = g_utf8_get_char ((const char *) text);

  xmlFree (text);
  xmlFreeDoc (document);
  return c;
}

/* 0 if there is no such entity. */
static gunichar
look_up_entity (const char *name)
{
  static const struct
  {
    const char *name;
    gunichar c;
  } common[] = {
    { "amp", '&' },  { "lt", '<' },    { "gt", '>' },
    { "quot", '"' }, { "apos", '\'' }, { "nbsp", NO_BREAK_SPACE },
  };

  if (name[0] == '#')
    {
      gboolean hex = g_ascii_tolower (name[1]) == 'x';
      guint64 c;

      if (!g_ascii_string_to_unsigned (name + 1 + hex, hex ? 16 : 10, 1, G_MAXUINT32, &c, NULL))
        return 0;
      return g_unichar_validate (c) ? c : 0;
    }

  for (guint i = 0; i < G_N_ELEMENTS (common); i++)
    if (g_str_equal (name, common[i].name))
      return common[i].c;

  return look_up_rare_entity (name);
}

/* Appends the entity or else the byte at @at, and returns what follows. */
static const char *
append_decoded (GString *text, const char *at)
{
  if (at[0] == '&')
    {
      char name[MAX_ENTITY_LENGTH + 1] = "";
      gsize length = 0;
      gunichar c;

      for (const char *p = at + 1;
           length < MAX_ENTITY_LENGTH && (g_ascii_isalnum (*p) || *p == '#'); p++)
        name[length++] = *p;

      if (length > 0 && at[length + 1] == ';' && (c = look_up_entity (name)) != 0)
        {
          g_string_append_unichar (text, c);
          return at + length + 2;
        }
    }

  g_string_append_c (text, *at);
  return at + 1;
}

char *
mg_label_decode_entities (const char *text)
{
  GString *decoded = g_string_sized_new (strlen (text));

  while (*text != '\0')
    text = append_decoded (decoded, text);

  return g_string_free (decoded, FALSE);
}

/* The end of the tag or comment at @at, or NULL if the “<” there is just text. */
static const char *
skip_tag (const char *at)
{
  const char *end;

  if (g_str_has_prefix (at, "<!--"))
    {
      for (end = at; *end != '\0'; end++)
        if (strncmp (end, "-->", 3) == 0)
          return end + 3;
      return end;
    }

  if (!g_ascii_isalpha (at[at[1] == '/' ? 2 : 1]))
    return NULL;

  end = at + 1 + strcspn (at + 1, "<>");
  return *end == '>' ? end + 1 : NULL;
}

static gboolean
tag_is (const char *tag, const char *name)
{
  gsize length = strlen (name);

  return g_ascii_strncasecmp (tag, name, length) == 0 && !g_ascii_isalnum (tag[length]);
}

static gboolean
tag_breaks_line (const char *tag)
{
  static const char *const blocks[] = {
    "br", "div", "p", "li", "tr", "td", "th", "hr", "h1", "h2", "h3", "h4", "h5", "h6", "pre",
  };

  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    if (tag_is (tag + (tag[0] == '/'), blocks[i]))
      return TRUE;

  return FALSE;
}

char *
mg_label_from_html (const char *html)
{
  GString *text = g_string_sized_new (strlen (html));
  gsize hidden_from = G_MAXSIZE;

  while (*html != '\0')
    {
      const char *end = *html == '<' ? skip_tag (html) : NULL;

      if (end == NULL)
        {
          html = append_decoded (text, html);
          continue;
        }

      if (tag_breaks_line (html + 1))
        g_string_append_c (text, '\n');
      else if (tag_is (html + 1, "style") || tag_is (html + 1, "script"))
        hidden_from = text->len;
      else if (tag_is (html + 1, "/style") || tag_is (html + 1, "/script"))
        {
          g_string_truncate (text, hidden_from);
          hidden_from = G_MAXSIZE;
        }
      html = end;
    }

  return g_string_free (text, FALSE);
}

/* Reads “rgb(1, 2, 3)” and “rgba(1, 2, 3, 0.5)”. */
static gboolean
parse_rgb (const char *spec, PangoColor *color)
{
  guint16 *channels[] = { &color->red, &color->green, &color->blue };
  const char *at = strchr (spec, '(');

  if (at == NULL || !g_str_has_prefix (spec, "rgb"))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (channels); i++)
    {
      char *end;
      double value = g_ascii_strtod (at + strspn (at, "(, "), &end);

      if (!(value >= 0 && value <= 255) || !g_ascii_isdigit (end[-1]))
        return FALSE;
      *channels[i] = (guint16) value << 8;
      at = end;
    }

  return TRUE;
}

char *
mg_label_to_color (const char *spec)
{
  g_autofree char *plain = g_strstrip (g_ascii_strdown (spec, -1));
  guint16 alpha = G_MAXUINT16;
  PangoColor color;

  /* Pango's table of names is searched with plain chars. */
  if (!g_str_is_ascii (plain))
    return NULL;
  if (!parse_rgb (plain, &color) && !pango_color_parse_with_alpha (&color, &alpha, plain))
    return NULL;
  if (alpha == 0)
    return NULL;

  return g_strdup_printf ("#%02x%02x%02x", color.red >> 8, color.green >> 8, color.blue >> 8);
}

double
mg_label_to_number (const char *text)
{
  char *end;
  double number;

  if (text == NULL)
    return NAN;

  number = g_ascii_strtod (text, &end);
  return end != text && mg_label_is_blank (end) ? number : NAN;
}

gboolean
mg_label_to_boolean (const char *text, gboolean *value)
{
  /* Spreadsheets write TRUE and FALSE in their user's language. */
  static const char *const yes[] = {
    "true", "yes",       "y",    "t",    "1",          "x",  "✓",   "✔",  "wahr",
    "vrai", "verdadero", "vero", "waar", "verdadeiro", "ja", "oui", "sí", NULL,
  };
  static const char *const no[] = {
    "false", "no",    "n",      "f",    "0",   "-",   "",   "falsch",
    "faux",  "falso", "onwaar", "nein", "nee", "non", NULL,
  };
  g_autofree char *key = mg_label_to_key (text != NULL ? text : "");

  *value = g_strv_contains (yes, key);
  return *value || g_strv_contains (no, key);
}

GStrv
mg_label_split (const char *text)
{
  g_autoptr (GStrvBuilder) entries = g_strv_builder_new ();
  g_autofree char *trimmed = g_strstrip (g_strdup (text != NULL ? text : ""));
  g_auto (GStrv) parts = g_strsplit_set (trimmed, strpbrk (trimmed, "\n;|") ? "\n;|" : ",", -1);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_autofree char *entry = mg_label_to_line (parts[i]);

      if (*entry != '\0')
        g_strv_builder_add (entries, entry);
    }

  return g_strv_builder_end (entries);
}

char *
mg_label_quote (const char *text)
{
  g_autofree char *start = NULL;
  g_autofree char *shown = NULL;
  const char *end = text;

  for (guint i = 0; i < MAX_QUOTED_CHARACTERS && *end != '\0' && *end != '\n'; i++)
    end = g_utf8_next_char (end);

  start = g_strndup (text, end - text);
  shown = g_strconcat (start, *end != '\0' && *end != '\n' ? "…" : "", NULL);
  return g_strdup_printf (_ ("“%s”"), shown);
}
