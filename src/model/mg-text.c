#include "config.h"

#include "model/mg-text.h"

#include <glib/gi18n.h>

#define LONGEST_MADE_ID 40
#define LONGEST_MISSPELLING 32

static gboolean
is_word_character (gunichar c)
{
  /* Many scripts write their vowels as marks. */
  return c < 128 ? g_ascii_isalnum (c) : g_unichar_isalnum (c) || g_unichar_ismark (c);
}

const char *
mg_id_end (const char *text)
{
  while (*text == '_' || *text == '-' || is_word_character (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return text;
}

gboolean
mg_id_is_valid (const char *text)
{
  return *text != '\0' && *mg_id_end (text) == '\0';
}

char *
mg_id_from_text (const char *text, const char *fallback)
{
  GString *id = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *at = text; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (!is_word_character (c))
        {
          gap = id->len > 0;
          continue;
        }

      if (id->len >= (gap ? LONGEST_MADE_ID * 3 / 4 : LONGEST_MADE_ID))
        break;

      if (gap)
        g_string_append_c (id, '-');
      g_string_append_unichar (id, g_unichar_tolower (c));
      gap = FALSE;
    }

  if (id->len == 0)
    g_string_append (id, fallback);

  return g_string_free (id, FALSE);
}

char *
mg_text_fold (const char *text)
{
  g_autofree char *folded = NULL;

  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  folded = g_utf8_casefold (text, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT_COMPOSE);
}

char *
mg_text_escape (const char *text)
{
  GString *escaped = g_string_sized_new (strlen (text));

  for (const char *c = text; *c != '\0'; c++)
    {
      if (*c == '{')
        g_string_append_c (escaped, '{');
      g_string_append_c (escaped, *c);
    }

  return g_string_free (escaped, FALSE);
}

/* Levenshtein's distance, a row at a time. */
static guint
count_edits (const char *word, const char *other)
{
  guint row[LONGEST_MISSPELLING + 1];
  guint length = strlen (word);

  for (guint i = 0; i <= length; i++)
    row[i] = i;

  for (const char *c = other; *c != '\0'; c++)
    {
      guint diagonal = row[0]++;

      for (guint i = 1; i <= length; i++)
        {
          guint changed = diagonal + (g_ascii_tolower (word[i - 1]) != g_ascii_tolower (*c));

          diagonal = row[i];
          row[i] = MIN (changed, MIN (row[i], row[i - 1]) + 1);
        }
    }

  return row[length];
}

const char *
mg_text_find_nearest (const char *text, const char *const *candidates)
{
  const char *nearest = NULL;
  guint least = strlen (text) / 2 + 1;

  if (strlen (text) > LONGEST_MISSPELLING)
    return NULL;

  for (; *candidates != NULL; candidates++)
    {
      guint edits = count_edits (text, *candidates);

      if (edits < least)
        {
          least = edits;
          nearest = *candidates;
        }
    }

  return nearest;
}

static char *
quote (const char *name)
{
  /* Translators: a name in a list of names */
  return g_strdup_printf (_ ("“%s”"), name);
}

char *
mg_text_quote_list (const GPtrArray *names, guint most)
{
  guint n_leading = names->len > most ? most : names->len - 1;
  guint n_more = names->len - n_leading;
  g_autoptr (GString) leading = g_string_new (NULL);
  g_autofree char *last = NULL;

  g_return_val_if_fail (most > 0, NULL);

  if (names->len <= 1)
    return names->len == 1 ? quote (names->pdata[0]) : g_strdup ("");

  for (guint i = 0; i < n_leading; i++)
    {
      g_autofree char *quoted = quote (names->pdata[i]);

      /* Translators: between the names of a list */
      g_string_append_printf (leading, "%s%s", i > 0 ? _ (", ") : "", quoted);
    }

  if (n_more > 1)
    return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", n_more), leading->str,
                            n_more);

  last = quote (names->pdata[n_leading]);

  /* Translators: the last two parts of a list of names */
  return g_strdup_printf (_ ("%s and %s"), leading->str, last);
}

static int
compare_strings (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

void
mg_strv_sort (char **strings)
{
  qsort (strings, g_strv_length (strings), sizeof (char *), compare_strings);
}
