#include "config.h"

#include "model/mg-placeholder.h"

#include "model/mg-text.h"

/* Names that name each other could grow without bound. Past this, placeholders stay as typed. */
#define MOST_GROWTH(length) (16 * (length) + 2048)

static gboolean
copy_word (char *word, gsize size, const char *start, const char *end)
{
  if (end == start || (gsize) (end - start) >= size)
    return FALSE;

  memcpy (word, start, end - start);
  word[end - start] = '\0';

  return TRUE;
}

static gboolean
read_placeholder (const char *brace, MgPlaceholder *placeholder)
{
  gboolean has_sigil = brace[1] == '#' || brace[1] == '@';
  const char *name = brace + 1 + has_sigil;
  const char *dot = mg_id_end (name);
  const char *end = dot;

  while (*end == '.')
    end = mg_id_end (end + 1);

  placeholder->field[0] = '\0';
  if (*end != '}' || !copy_word (placeholder->name, sizeof placeholder->name, name, dot) ||
      (end > dot && !copy_word (placeholder->field, sizeof placeholder->field, dot + 1, end)))
    return FALSE;

  placeholder->sigil = has_sigil ? brace[1] : '\0';
  placeholder->start = brace;
  placeholder->end = end + 1;

  return TRUE;
}

gboolean
mg_placeholder_find (const char *text, MgPlaceholder *placeholder)
{
  for (const char *brace = strchr (text, '{'); brace != NULL; brace = strchr (brace + 1, '{'))
    if (brace[1] == '{')
      brace++;
    else if (read_placeholder (brace, placeholder))
      return TRUE;

  return FALSE;
}

static void
append_literal (GString *out, const char *start, const char *end)
{
  for (const char *c = start; c < end; c += c[0] == '{' && c[1] == '{' ? 2 : 1)
    g_string_append_c (out, *c);
}

static gboolean
opens_sentence (const char *text, gsize position)
{
  gboolean spaced = FALSE;

  for (const char *at = text + position; (at = g_utf8_find_prev_char (text, at)) != NULL;)
    {
      gunichar c = g_utf8_get_char (at);

      if (c == '.' || c == '!' || c == '?')
        return spaced && !(at > text && at[-1] == '.' && c == '.');

      if (g_unichar_isspace (c))
        spaced = TRUE;
      else if (!g_utf8_strchr ("\"'“”‘’„«»([¿¡*", -1, c))
        return FALSE;
    }

  return TRUE;
}

static void
capitalise (GString *out, gsize position)
{
  const char *first = out->str + position;
  gunichar capital = g_unichar_totitle (g_utf8_get_char (first));

  if (*first == '\0')
    return;

  g_string_erase (out, position, g_utf8_next_char (first) - first);
  g_string_insert_unichar (out, position, capital);
}

char *
mg_text_expand (const char *text, MgExpandMode mode, MgPlaceholderFunc func, gpointer user_data)
{
  const char *end = text + strlen (text);
  gsize most = MOST_GROWTH (end - text);
  GString *out = g_string_sized_new (end - text);
  MgPlaceholder placeholder;

  for (; mg_placeholder_find (text, &placeholder); text = placeholder.end)
    {
      gsize position;

      append_literal (out, text, placeholder.start);
      position = out->len;

      if (func == NULL || !func (&placeholder, out, user_data) || out->len > most)
        {
          g_string_truncate (out, position);
          append_literal (out, placeholder.start, placeholder.end);
          most = MAX (most, out->len);
        }
      else if (mode == MG_EXPAND_SENTENCES && opens_sentence (out->str, position))
        capitalise (out, position);
    }
  append_literal (out, text, end);

  return g_string_free (out, FALSE);
}

static gboolean
starts_with_any (const char *word, const char *const *prefixes)
{
  for (; *prefixes != NULL; prefixes++)
    if (g_ascii_strncasecmp (word, *prefixes, strlen (*prefixes)) == 0)
      return TRUE;

  return FALSE;
}

static gboolean
starts_with_vowel_sound (const char *noun)
{
  static const char *const vowels[] = { "a",    "e",      "i",     "o",      "u",    "8",  "é",
                                        "heir", "honest", "honor", "honour", "hour", "x-", NULL };
  static const char *const glides[] = { "eu",   "ewe",  "once", "one ", "one-", "uku",
                                        "unic", "unif", "unio", "uniq", "unit", "univ",
                                        "ura",  "use",  "usu",  "ute",  NULL };

  return starts_with_any (noun, vowels) && !starts_with_any (noun, glides);
}

gboolean
mg_text_append_noun (GString *out, const char *noun, const char *field)
{
  static const char *const articles[] = { "a ", "an ", "the ", "some ", NULL };
  gboolean definite = g_str_equal (field, "the");

  if (!definite && !g_str_equal (field, "a") && *field != '\0')
    return FALSE;

  if (*field != '\0' && !starts_with_any (noun, articles))
    g_string_append (out, definite ? "the " : starts_with_vowel_sound (noun) ? "an " : "a ");
  g_string_append (out, noun);

  return TRUE;
}

static gboolean
append_member (GString *out, GVariant *record, const char *field)
{
  gsize length = strcspn (field, ".");
  g_autofree char *name = g_strndup (field, length);
  g_autoptr (GVariant) member = g_variant_lookup_value (record, name, NULL);

  if (member != NULL)
    return mg_text_append_value (out, member, field + length + (field[length] == '.'));

  /* A record reads as its name. */
  member = g_variant_lookup_value (record, "name", G_VARIANT_TYPE_STRING);

  return member != NULL && mg_text_append_value (out, member, field);
}

gboolean
mg_text_append_value (GString *out, GVariant *value, const char *field)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT))
    return append_member (out, value, field);

  switch (g_variant_classify (value))
    {
    case G_VARIANT_CLASS_STRING:
      return mg_text_append_noun (out, g_variant_get_string (value, NULL), field);
    case G_VARIANT_CLASS_BOOLEAN:
      return mg_text_append_noun (out, g_variant_get_boolean (value) ? "true" : "false", field);
    case G_VARIANT_CLASS_INT64:
      g_snprintf (number, sizeof number, "%" G_GINT64_FORMAT, g_variant_get_int64 (value));
      return mg_text_append_noun (out, number, field);
    case G_VARIANT_CLASS_DOUBLE:
      g_ascii_formatd (number, sizeof number, "%.15g", g_variant_get_double (value));
      return mg_text_append_noun (out, number, field);
    default:
      return FALSE;
    }
}

gboolean
mg_placeholder_append_variable (const MgPlaceholder *placeholder, GString *out, gpointer variables)
{
  g_autoptr (GVariant) value = NULL;

  if (placeholder->sigil == '\0')
    value = g_variant_lookup_value (variables, placeholder->name, NULL);

  return value != NULL && mg_text_append_value (out, value, placeholder->field);
}
