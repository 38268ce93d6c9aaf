#include "config.h"

#include "formats/mg-json-parser.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/mg-text-file.h"
#include "model/mg-limits.h"

#define MOST_DIGITS 18
/* A value costs json-glib some hundred bytes, so their number is what bounds its memory. */
#define MOST_VALUES 30000000

typedef struct
{
  const char *start;
  gsize length;
} Name;

typedef struct
{
  const char *at;
  GArray *names;                    /* of the members of all open objects */
  guint first_name[MG_MAX_NESTING]; /* for each open object or array */
  guint depth;
  guint n_values;
  Name last_string;
  gboolean has_ended;
  MgError code;
  char *cause;
} Guard;

static gboolean
refuse (Guard *guard, const char *cause)
{
  guard->cause = g_strdup (cause);

  return FALSE;
}

static gboolean
refuse_size (Guard *guard, char *cause)
{
  guard->code = MG_ERROR_TOO_LARGE;
  guard->cause = cause;

  return FALSE;
}

/* The code unit of a \u escape, or -1. */
static int
read_code_unit (const char *escape)
{
  int unit = 0;

  if (escape[0] != '\\' || escape[1] != 'u')
    return -1;

  for (guint i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (escape[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (escape[i]);
    }

  return unit;
}

static gboolean
pass_escape (Guard *guard)
{
  int unit = read_code_unit (guard->at);
  gboolean is_pair =
    unit >> 10 == 0xd800 >> 10 && read_code_unit (guard->at + 6) >> 10 == 0xdc00 >> 10;

  if (unit < 0 && (guard->at[1] == '\0' || strchr ("\"\\/bfnrt", guard->at[1]) == NULL))
    return refuse (guard, _ ("A backslash in text must be doubled"));

  if (unit == 0 || (unit >> 11 == 0xd800 >> 11 && !is_pair))
    return refuse (guard, _ ("An escape stands for no character that text can hold"));

  guard->at += is_pair ? 12 : unit < 0 ? 2 : 6;

  return TRUE;
}

static gboolean
pass_string (Guard *guard)
{
  const char *start = ++guard->at;

  while (*(guard->at += strcspn (guard->at, "\"\\\n")) == '\\')
    if (!pass_escape (guard))
      return FALSE;

  if (*guard->at != '"')
    return refuse (guard, *guard->at == '\0' ? _ ("The file is cut short")
                                             : _ ("A closing quotation mark is missing"));

  guard->last_string = (Name){ start, guard->at++ - start };

  return TRUE;
}

static gboolean
pass_number (Guard *guard)
{
  const char *digits = guard->at + (*guard->at == '-');
  gsize n_digits = strspn (digits, "0123456789");
  const char *end = digits + strspn (digits, "0123456789.eE+-");
  char *read_to = NULL;

  if (n_digits == 0 || (n_digits > 1 && digits[0] == '0'))
    return refuse (guard, _ ("A number is misspelled"));

  if (end == digits + n_digits ? n_digits > MOST_DIGITS : isinf (g_ascii_strtod (digits, &read_to)))
    return refuse (guard, _ ("A number is too large"));

  if (read_to != NULL && read_to != end)
    return refuse (guard, _ ("A number is misspelled"));

  guard->at = end;

  return TRUE;
}

static int
compare_names (const void *first, const void *second)
{
  const Name *a = first, *b = second;

  return a->length != b->length ? (a->length < b->length ? -1 : 1)
                                : memcmp (a->start, b->start, a->length);
}

/* json-glib would silently keep only the last of two members with one name. */
static gboolean
close_level (Guard *guard)
{
  guint first = guard->first_name[--guard->depth];
  guint n_names = guard->names->len - first;
  Name *names = n_names > 1 ? &g_array_index (guard->names, Name, first) : NULL;

  if (names != NULL)
    qsort (names, n_names, sizeof (Name), compare_names);

  for (guint i = 1; i < n_names; i++)
    if (compare_names (&names[i - 1], &names[i]) == 0)
      {
        g_autofree char *name = g_strndup (names[i].start, names[i].length);

        guard->at = MAX (names[i - 1].start, names[i].start);
        guard->cause = g_strdup_printf (_ ("The member “%s” stands twice in one object"), name);
        return FALSE;
      }

  g_array_set_size (guard->names, first);
  guard->has_ended = guard->depth == 0;
  guard->at++;

  return TRUE;
}

static gboolean
refuse_stray (Guard *guard)
{
  g_autofree char *stray = g_utf8_substring (guard->at, 0, 1);

  if (g_str_has_prefix (guard->at, "<<<<<<<") || g_str_has_prefix (guard->at, "=======") ||
      g_str_has_prefix (guard->at, ">>>>>>>"))
    return refuse (guard, _ ("The file has a merge conflict. Resolve it, and remove its markers."));

  guard->cause = g_strdup_printf (_ ("“%s” does not belong here in JSON"), stray);

  return FALSE;
}

static gboolean
pass_word (Guard *guard)
{
  static const char *const words[] = { "true", "false", "null" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_has_prefix (guard->at, words[i]))
      {
        guard->at += strlen (words[i]);
        return TRUE;
      }

  if (guard->at[strspn (guard->at, "truefalsn")] == '\0')
    return refuse (guard, _ ("The file is cut short"));

  return refuse_stray (guard);
}

static gboolean
pass_token (Guard *guard)
{
  char c = *guard->at;

  if (guard->depth == 0 && (guard->has_ended || (c != '{' && c != '[')))
    return refuse_stray (guard);

  switch (c)
    {
    case '{':
    case '[':
      if (guard->depth == MG_MAX_NESTING)
        return refuse_size (
          guard,
          g_strdup_printf (_ ("The nesting is deeper than the limit of %d"), MG_MAX_NESTING));
      guard->first_name[guard->depth++] = guard->names->len;
      break;
    case '}':
    case ']':
      return close_level (guard);
    case ':':
      g_array_append_val (guard->names, guard->last_string);
      break;
    case ',':
      if (++guard->n_values > MOST_VALUES)
        return refuse_size (
          guard,
          g_strdup_printf (_ ("The file holds more values than the limit of %d"), MOST_VALUES));
      break;
    case '"':
      return pass_string (guard);
    default:
      return c == '-' || g_ascii_isdigit (c) ? pass_number (guard) : pass_word (guard);
    }

  guard->at++;

  return TRUE;
}

static gboolean
pass_text (Guard *guard)
{
  while (*(guard->at += strspn (guard->at, " \t\n")) != '\0')
    if (!pass_token (guard))
      return FALSE;

  return guard->has_ended ||
         refuse (guard, guard->depth > 0 ? _ ("The file is cut short") : _ ("The file is empty"));
}

static gboolean
guard_text (const char *text, const char *name, GError **error)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (Name));
  Guard guard = {
    .at = text, .names = names, .last_string = { text, 0 }, .code = MG_ERROR_INVALID
  };

  if (pass_text (&guard))
    return TRUE;

  g_set_error (error, MG_ERROR, guard.code, "%s:%u: %s", name, mg_text_line_at (text, guard.at),
               guard.cause);
  g_free (guard.cause);

  return FALSE;
}

JsonNode *
mg_json_parse (GBytes *bytes, const char *name, GError **error)
{
  g_autofree char *text = mg_text_decode (bytes, name, error);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) fault = NULL;
  const char *place;

  if (text == NULL || !guard_text (text, name, error))
    return NULL;

  if (json_parser_load_from_data (parser, text, -1, &fault))
    return json_node_ref (json_parser_get_root (parser));

  /* The message starts with a stand-in for the name, as in "<data>:3:7: ". */
  place = strchr (fault->message, ':');
  g_set_error (error, MG_ERROR, MG_ERROR_INVALID, "%s%s", name,
               place != NULL ? place : fault->message);

  return NULL;
}
