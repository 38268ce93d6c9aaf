#include "config.h"

#include "app/widgets/mg-value-text.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/mg-limits.h"

/* Up to here a double holds every whole number. */
#define LARGEST_WHOLE 9007199254740992.0

static void append_value (GString *text, GVariant *value);

static void
append_children (GString *text, GVariant *value, const char *separator)
{
  for (gsize i = 0; i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) child = g_variant_get_child_value (value, i);

      if (i > 0)
        g_string_append (text, separator);
      append_value (text, child);
    }
}

static void
append_value (GString *text, GVariant *value)
{
  switch (g_variant_classify (value))
    {
    case G_VARIANT_CLASS_STRING:
      g_string_append (text, g_variant_get_string (value, NULL));
      break;
    case G_VARIANT_CLASS_BOOLEAN:
      g_string_append (text, g_variant_get_boolean (value) ? _ ("Yes") : _ ("No"));
      break;
    case G_VARIANT_CLASS_INT32:
      g_string_append_printf (text, "%d", g_variant_get_int32 (value));
      break;
    case G_VARIANT_CLASS_INT64:
      g_string_append_printf (text, "%" G_GINT64_FORMAT, g_variant_get_int64 (value));
      break;
    case G_VARIANT_CLASS_DOUBLE:
      g_string_append_printf (text, "%.15g", g_variant_get_double (value));
      break;
    case G_VARIANT_CLASS_DICT_ENTRY:
      append_children (text, value, ": ");
      break;
    default:
      append_children (text, value, ", ");
    }
}

char *
mg_value_to_text (GVariant *value)
{
  GString *text = g_string_new (NULL);

  if (value != NULL)
    append_value (text, value);

  return g_string_free (text, FALSE);
}

char *
mg_member_format_value (const MgMember *member, GVariant *value)
{
  GString *text;

  if (member->kind != MG_VALUE_TEXTS || value == NULL)
    return mg_value_to_text (value);

  text = g_string_new (NULL);
  append_children (text, value, "\n");

  return g_string_free (text, FALSE);
}

GVariant *
mg_number_from_text (const char *text)
{
  g_autofree char *plain = g_strdelimit (g_strstrip (g_strdup (text)), ",", '.');
  char *end;
  double number = g_ascii_strtod (plain, &end);

  if (end == plain || *end != '\0' || !(fabs (number) < LARGEST_WHOLE))
    return NULL;

  return g_variant_ref_sink (number == floor (number) ? g_variant_new_int64 ((gint64) number)
                                                      : g_variant_new_double (number));
}

static GVariant *
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, MG_ERROR, MG_ERROR_INVALID, message);

  return NULL;
}

static GVariant *
parse_number (const char *text, gboolean whole, GError **error)
{
  g_autoptr (GVariant) number = mg_number_from_text (text);
  gboolean is_whole = number != NULL && g_variant_is_of_type (number, G_VARIANT_TYPE_INT64);

  if (whole)
    return is_whole ? g_variant_new_int64 (g_variant_get_int64 (number))
                    : refuse (error, _ ("Enter a whole number"));

  if (number == NULL)
    return refuse (error, _ ("Enter a number"));

  return g_variant_new_double (is_whole ? (double) g_variant_get_int64 (number)
                                        : g_variant_get_double (number));
}

static GVariant *
parse_words (const char *text, const char *separators)
{
  g_auto (GStrv) words = g_strsplit_set (text, separators, -1);
  GVariantBuilder list;

  g_variant_builder_init (&list, G_VARIANT_TYPE_STRING_ARRAY);
  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      g_variant_builder_add (&list, "s", *word);

  return g_variant_builder_end (&list);
}

static GVariant *
parse_coordinates (const char *text, MgValueKind kind, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", ;\t", -1);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint32));
  gboolean valid = TRUE;

  for (char **word = words; valid && *word != NULL; word++)
    {
      gint64 number;

      if (**word == '\0')
        continue;

      valid =
        g_ascii_string_to_signed (*word, 10, -MG_MAX_COORDINATE, MG_MAX_COORDINATE, &number, NULL);
      if (valid)
        g_array_append_vals (numbers, &(gint32){ (gint32) number }, 1);
    }

  if (kind == MG_VALUE_POINT && (!valid || numbers->len != 2))
    return refuse (error, _ ("Enter two whole numbers: x, y"));
  if (kind == MG_VALUE_BOX && (!valid || numbers->len != 4))
    return refuse (error, _ ("Enter four whole numbers: x, y, width, height"));
  if (!valid || numbers->len % 2 != 0)
    return refuse (error, _ ("Enter pairs of whole numbers: x, y, x, y"));

  return g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, numbers->data, numbers->len,
                                    sizeof (gint32));
}

static GVariant *
parse (MgValueKind kind, const char *text, const char *stripped, GError **error)
{
  switch (kind)
    {
    case MG_VALUE_INTEGER:
    case MG_VALUE_NUMBER:
      return parse_number (text, kind == MG_VALUE_INTEGER, error);
    case MG_VALUE_IDS:
      return parse_words (text, ", \t\n");
    case MG_VALUE_TEXTS:
      return parse_words (text, "\r\n");
    case MG_VALUE_POINT:
    case MG_VALUE_BOX:
    case MG_VALUE_POINTS:
      return parse_coordinates (text, kind, error);
    case MG_VALUE_TEXT:
    case MG_VALUE_PHRASE:
      return g_variant_new_string (text);
    default:
      return g_variant_new_string (stripped);
    }
}

gboolean
mg_member_parse_text (const MgMember *member, const char *text, GVariant **value, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  g_autoptr (GVariant) parsed = NULL;

  *value = NULL;
  if (*stripped == '\0')
    return TRUE;

  parsed = parse (member->kind, text, stripped, error);
  if (parsed == NULL || !mg_member_validate (member, g_variant_ref_sink (parsed), error))
    return FALSE;

  *value = g_steal_pointer (&parsed);

  return TRUE;
}

gboolean
mg_value_equal (GVariant *a, GVariant *b)
{
  return a == b || (a != NULL && b != NULL && g_variant_equal (a, b));
}
