#include "config.h"

#include "formats/mg-json-writer.h"

#include <json-glib/json-glib.h>

#define UNIT_SEPARATOR "\x1f"

typedef struct
{
  char closer;
  MgJsonLayout layout;
  gboolean is_empty;
} Level;

struct _MgJsonWriter
{
  GString *text;
  GArray *levels;
  JsonGenerator *generator;
};

MgJsonWriter *
mg_json_writer_new (void)
{
  MgJsonWriter *self = g_new0 (MgJsonWriter, 1);

  self->text = g_string_sized_new (4096);
  self->levels = g_array_new (FALSE, FALSE, sizeof (Level));
  self->generator = json_generator_new ();

  return self;
}

void
mg_json_writer_free (MgJsonWriter *self)
{
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  g_array_unref (self->levels);
  g_object_unref (self->generator);
  g_free (self);
}

GBytes *
mg_json_writer_finish (MgJsonWriter *self)
{
  g_return_val_if_fail (self->text != NULL && self->levels->len == 0, NULL);

  g_string_append_c (self->text, '\n');

  return g_string_free_to_bytes (g_steal_pointer (&self->text));
}

static void
append_escaped (MgJsonWriter *self, const char *string)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), string);
  g_autoptr (GString) quoted = g_string_new (NULL);

  json_generator_set_root (self->generator, node);
  json_generator_to_gstring (self->generator, quoted);
  /* The one control character that json-glib 1.6 leaves as it is. */
  g_string_replace (quoted, UNIT_SEPARATOR, "\\u001f", 0);
  g_string_append_len (self->text, quoted->str, quoted->len);
}

static void
append_string (MgJsonWriter *self, const char *string)
{
  const char *end = string;

  while ((guchar) *end >= ' ' && *end != '"' && *end != '\\')
    end++;

  if (*end != '\0')
    {
      append_escaped (self, string);
      return;
    }

  g_string_append_c (self->text, '"');
  g_string_append_len (self->text, string, end - string);
  g_string_append_c (self->text, '"');
}

static Level *
get_level (MgJsonWriter *self)
{
  return self->levels->len > 0 ? &g_array_index (self->levels, Level, self->levels->len - 1) : NULL;
}

static void
break_line (MgJsonWriter *self)
{
  g_string_append_c (self->text, '\n');
  for (guint i = 0; i < 2 * self->levels->len; i++)
    g_string_append_c (self->text, ' ');
}

static void
begin_value (MgJsonWriter *self, const char *name)
{
  Level *level = get_level (self);

  if (level == NULL)
    return;

  g_assert ((name != NULL) == (level->closer == '}'));

  if (!level->is_empty)
    g_string_append_c (self->text, ',');
  if (level->layout == MG_JSON_BLOCK)
    break_line (self);
  else if (!level->is_empty || name != NULL)
    g_string_append_c (self->text, ' ');
  level->is_empty = FALSE;

  if (name != NULL)
    {
      append_string (self, name);
      g_string_append_c (self->text, ':');
      g_string_append_c (self->text, ' ');
    }
}

static void
begin_level (MgJsonWriter *self, const char *name, const char *brackets, MgJsonLayout layout)
{
  const Level *outer = get_level (self);
  Level level = { brackets[1], outer != NULL && outer->layout == MG_JSON_ROW ? MG_JSON_ROW : layout,
                  TRUE };

  begin_value (self, name);
  g_string_append_c (self->text, brackets[0]);
  g_array_append_val (self->levels, level);
}

void
mg_json_begin_object (MgJsonWriter *self, const char *name, MgJsonLayout layout)
{
  begin_level (self, name, "{}", layout);
}

void
mg_json_begin_array (MgJsonWriter *self, const char *name, MgJsonLayout layout)
{
  begin_level (self, name, "[]", layout);
}

void
mg_json_end (MgJsonWriter *self)
{
  Level level;

  g_return_if_fail (self->levels->len > 0);

  level = *get_level (self);
  g_array_set_size (self->levels, self->levels->len - 1);

  if (!level.is_empty && level.layout == MG_JSON_BLOCK)
    break_line (self);
  else if (!level.is_empty && level.closer == '}')
    g_string_append_c (self->text, ' ');
  g_string_append_c (self->text, level.closer);
}

static void
write_literal (MgJsonWriter *self, const char *name, const char *literal)
{
  begin_value (self, name);
  g_string_append (self->text, literal);
}

void
mg_json_string (MgJsonWriter *self, const char *name, const char *value)
{
  begin_value (self, name);
  if (value != NULL)
    append_string (self, value);
  else
    g_string_append (self->text, "null");
}

/* By hand, since printf() would take most of the time of writing a map or a route. */
static void
write_decimal (MgJsonWriter *self, const char *name, gint64 value, int n_decimals)
{
  char digits[32] = { 0 };
  char *start = digits + sizeof digits - 1;
  guint64 rest = value < 0 ? -(guint64) value : (guint64) value;

  for (; n_decimals > 0 && rest % 10 == 0; n_decimals--)
    rest /= 10;

  do
    {
      *--start = '0' + rest % 10;
      if (--n_decimals == 0)
        *--start = '.';
    }
  while ((rest /= 10) > 0 || n_decimals >= 0);
  if (value < 0)
    *--start = '-';

  write_literal (self, name, start);
}

void
mg_json_integer (MgJsonWriter *self, const char *name, gint64 value)
{
  write_decimal (self, name, value, 0);
}

void
mg_json_hundredths (MgJsonWriter *self, const char *name, gint64 hundredths)
{
  write_decimal (self, name, hundredths, 2);
}

/* json-glib would write 0.1 as 0.10000000000000001, and 1e17 in a form that it cannot read. */
void
mg_json_number (MgJsonWriter *self, const char *name, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, "%.15g", value);
  if (g_ascii_strtod (digits, NULL) != value)
    g_ascii_dtostr (digits, sizeof digits, value);

  write_literal (self, name, digits);
}

void
mg_json_boolean (MgJsonWriter *self, const char *name, gboolean value)
{
  write_literal (self, name, value ? "true" : "false");
}

static void
write_integers (MgJsonWriter *self, const char *name, const int *values, guint n_values)
{
  if (values == NULL)
    {
      write_literal (self, name, "null");
      return;
    }

  mg_json_begin_array (self, name, MG_JSON_ROW);
  for (guint i = 0; i < n_values; i++)
    mg_json_integer (self, NULL, values[i]);
  mg_json_end (self);
}

void
mg_json_point (MgJsonWriter *self, const char *name, const MgPoint *point)
{
  write_integers (self, name, point != NULL ? (int[]){ point->x, point->y } : NULL, 2);
}

void
mg_json_box (MgJsonWriter *self, const char *name, const MgBox *box)
{
  write_integers (self, name,
                  box != NULL ? (int[]){ box->x, box->y, box->width, box->height } : NULL, 4);
}

void
mg_json_points (MgJsonWriter *self, const char *name, const MgPoint *points, guint n_points)
{
  mg_json_begin_array (self, name, MG_JSON_ROW);
  for (guint i = 0; i < n_points; i++)
    mg_json_point (self, NULL, &points[i]);
  mg_json_end (self);
}

void
mg_json_strings (MgJsonWriter *self, const char *name, const char *const *strings)
{
  mg_json_begin_array (self, name, MG_JSON_ROW);
  for (; strings != NULL && *strings != NULL; strings++)
    mg_json_string (self, NULL, *strings);
  mg_json_end (self);
}

void
mg_json_contents (MgJsonWriter *self, GVariant *container)
{
  for (gsize i = 0, n = g_variant_n_children (container); i < n; i++)
    {
      g_autoptr (GVariant) child = g_variant_get_child_value (container, i);
      gboolean named = g_variant_classify (child) == G_VARIANT_CLASS_DICT_ENTRY;
      g_autoptr (GVariant) key = named ? g_variant_get_child_value (child, 0) : NULL;
      g_autoptr (GVariant) value = named ? g_variant_get_child_value (child, 1) : NULL;

      mg_json_value (self, named ? g_variant_get_string (key, NULL) : NULL, named ? value : child);
    }
}

void
mg_json_value (MgJsonWriter *self, const char *name, GVariant *value)
{
  g_autoptr (GVariant) inner = NULL;

  switch (value != NULL ? g_variant_classify (value) : G_VARIANT_CLASS_MAYBE)
    {
    case G_VARIANT_CLASS_STRING:
      mg_json_string (self, name, g_variant_get_string (value, NULL));
      break;
    case G_VARIANT_CLASS_BOOLEAN:
      mg_json_boolean (self, name, g_variant_get_boolean (value));
      break;
    case G_VARIANT_CLASS_INT64:
      mg_json_integer (self, name, g_variant_get_int64 (value));
      break;
    case G_VARIANT_CLASS_DOUBLE:
      mg_json_number (self, name, g_variant_get_double (value));
      break;
    case G_VARIANT_CLASS_VARIANT:
      inner = g_variant_get_variant (value);
      mg_json_value (self, name, inner);
      break;
    case G_VARIANT_CLASS_ARRAY:
      begin_level (self, name, g_variant_get_type_string (value)[1] == '{' ? "{}" : "[]",
                   MG_JSON_ROW);
      mg_json_contents (self, value);
      mg_json_end (self);
      break;
    case G_VARIANT_CLASS_MAYBE:
      write_literal (self, name, "null");
      break;
    default:
      g_return_if_reached ();
    }
}
