/* A table with a row for each item of the library. Columns that mean nothing else are variables. */

#include "config.h"

#include "formats/import/mg-import.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/import/mg-label.h"
#include "formats/import/mg-readers.h"
#include "formats/import/mg-sketch-outline.h"
#include "formats/import/mg-table.h"
#include "formats/mg-text-file.h"
#include "model/mg-limits.h"
#include "model/mg-text.h"

#define MAX_VARIABLES 256

enum
{
  NAME,
  ID,
  KIND,
  TAGS,
  REUSABLE,
  STOCK,
  WEIGHT,
  N_COLUMNS,
};

static const MgColumn columns[N_COLUMNS] = {
  [NAME] = { { "name", "item", "item name", "items", "title" } },
  [ID] = { { "id", "item id" } },
  [KIND] = { { "kind" } },
  [TAGS] = { { "tags", "tag" } },
  [REUSABLE] = { { "reusable" } },
  [STOCK] = { { "stock" } },
  [WEIGHT] = { { "weight" } },
};

typedef struct
{
  MgBuilder *builder;
  MgTable *table;
  GHashTable *ids_by_name; /* of the items from before that no row has claimed */
  GHashTable *filled;      /* the items that rows have made or changed */
  guint n_updated;
} Reader;

/* Whether it is a thousand and more in one country and a fraction in another, as “1,500” is. */
static gboolean
is_ambiguous (const char *cell, const char *marks)
{
  gsize n_digits = strspn (cell, "0123456789");
  const char *mark = cell + n_digits;

  return n_digits >= 1 && n_digits <= 3 && cell[0] != '0' && *mark != '\0' &&
         strchr (marks, *mark) != NULL && strspn (mark + 1, "0123456789") == 3 && mark[4] == '\0';
}

/* A number with a decimal point or comma, else NaN. */
static double
parse_number (const char *cell)
{
  g_autofree char *pointed = g_strdelimit (g_strdup (cell), ",", '.');

  return is_ambiguous (cell, ".,") ? NAN : mg_label_to_number (pointed);
}

static gboolean
read_numbers (const MgTable *table, MgRecord *item, GError **error)
{
  if (mg_table_get (table, STOCK) != NULL)
    {
      double stock = parse_number (mg_table_get (table, STOCK));

      if (!(stock >= 0 && stock <= MG_MAX_COUNT) || stock != floor (stock))
        return mg_table_reject (
          table, STOCK, _ ("Write a whole number up to a million, with no separator"), error);
      mg_record_set (item, "stock", MG_LAYER_PINNED, g_variant_new_int64 (stock));
    }

  if (mg_table_get (table, WEIGHT) != NULL)
    {
      double weight = parse_number (mg_table_get (table, WEIGHT));

      if (!(weight >= 0 && weight <= MG_MAX_COUNT))
        return mg_table_reject (
          table, WEIGHT,
          _ (
            "Write a number up to a million such as 1500 or 1.5, which reads the same in every country"),
          error);
      mg_record_set (item, "weight", MG_LAYER_PINNED, g_variant_new_double (fabs (weight)));
    }

  return TRUE;
}

/* A cell is a number only if it would be written back the same, so “007” and “1,500” stay text. */
static GVariant *
parse_variable (const char *cell)
{
  char written[G_ASCII_DTOSTR_BUF_SIZE];
  double number = mg_label_to_number (cell);

  if (!isfinite (number) || fabs (number) >= 1e15 || is_ambiguous (cell, ".") ||
      !g_str_equal (g_ascii_formatd (written, sizeof written, "%.15g", number), cell))
    return g_variant_new_string (cell);

  return number == floor (number) ? g_variant_new_int64 (number) : g_variant_new_double (number);
}

static void
read_variables (const MgTable *table, MgRecord *item)
{
  for (guint i = 0; i < mg_table_count_others (table); i++)
    if (mg_table_get_other (table, i) != NULL)
      {
        g_autofree char *name = mg_id_from_text (mg_table_get_other_heading (table, i), "column");

        mg_record_set_entry (item, "vars", MG_LAYER_PINNED, name,
                             parse_variable (mg_table_get_other (table, i)));
      }
}

static char *
choose_id (Reader *reader, const char *name)
{
  const char *given = mg_table_get (reader->table, ID);
  g_autofree char *escaped = mg_text_escape (name);
  g_autofree char *key = mg_label_to_key (escaped);
  const char *known = g_hash_table_lookup (reader->ids_by_name, key);

  if (given != NULL)
    return mg_id_is_valid (given) ? g_strdup (given) : mg_id_from_text (given, "item");
  if (known != NULL && !g_hash_table_contains (reader->filled, known))
    return g_strdup (known);

  return mg_record_make_id (reader->builder, "items", name);
}

static gboolean
read_row (Reader *reader, GError **error)
{
  const MgTable *table = reader->table;
  g_autofree char *name =
    mg_label_to_line (mg_table_get (table, NAME) ? mg_table_get (table, NAME) : "");
  g_autofree char *id = choose_id (reader, name);
  MgRecord *item = mg_record_edit (reader->builder, "items", id);
  gboolean reusable = FALSE;

  if (*name == '\0')
    return mg_import_fail (error, mg_table_get_line (table),
                           _ ("The row has no name for its item"));
  if (!g_hash_table_add (reader->filled, g_strdup (id)))
    return mg_import_fail (error, mg_table_get_line (table), _ ("Two rows have the id “%s”"), id);
  if (item == NULL && mg_record_count (reader->builder, "items") >= MG_MAX_RECORDS)
    return mg_import_refuse (error, _ ("The library would have more than %d items"),
                             MG_MAX_RECORDS);

  if (item == NULL)
    item = mg_record_add (reader->builder, "items", id);
  else
    reader->n_updated++;

  mg_record_set_generated (item, FALSE);
  mg_pin_imported_phrase (item, "name", name);
  mg_pin_imported_tags (item, mg_table_get (table, TAGS));
  read_variables (table, item);

  if (!mg_pin_imported_kind (item, mg_table_get (table, KIND)))
    return mg_table_reject (table, KIND, _ ("Write item, flag, knowledge or ability"), error);
  if (!mg_table_get_boolean (table, REUSABLE, &reusable, error))
    return FALSE;
  if (mg_table_get (table, REUSABLE) != NULL)
    mg_record_set (item, "reusable", MG_LAYER_PINNED,
                   reusable ? g_variant_new_boolean (TRUE) : NULL);

  return read_numbers (table, item, error);
}

static gboolean
read_table (MgBuilder *builder, const char *text, GPtrArray *notices, GError **error)
{
  g_autoptr (MgTable) table = mg_table_open (text, columns, N_COLUMNS, error);
  g_autoptr (GHashTable) ids_by_name =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) filled = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { builder, table, ids_by_name, filled };
  GError *fault = NULL;

  if (table == NULL)
    return FALSE;
  if (mg_table_count_others (table) > MAX_VARIABLES)
    return mg_import_refuse (error, _ ("The table has more than %d columns of variables"),
                             MAX_VARIABLES);

  for (guint i = mg_record_count (builder, "items"); i-- > 0;)
    {
      const MgRecord *item = mg_record_nth (builder, "items", i);

      if (mg_record_get_text (item, "name") != NULL)
        g_hash_table_insert (ids_by_name, mg_label_to_key (mg_record_get_text (item, "name")),
                             g_strdup (mg_record_get_id (item)));
    }

  while (mg_table_next (table, &fault))
    if (!read_row (&reader, error))
      return FALSE;

  if (fault != NULL)
    {
      g_propagate_error (error, fault);
      return FALSE;
    }

  if (notices != NULL && reader.n_updated > 0)
    g_ptr_array_add (
      notices,
      g_strdup_printf (ngettext ("Updated %u item that the library already had",
                                 "Updated %u items that the library already had", reader.n_updated),
                       reader.n_updated));
  return TRUE;
}

gboolean
mg_import_items (MgBuilder *builder,
                 GBytes *bytes,
                 const char *name,
                 GPtrArray *notices,
                 GError **error)
{
  g_autofree char *text = NULL;

  g_return_val_if_fail (builder != NULL, FALSE);
  g_return_val_if_fail (bytes != NULL, FALSE);
  g_return_val_if_fail (name != NULL, FALSE);

  text = mg_text_decode (bytes, name, error);
  if (text == NULL)
    return FALSE;

  if (!mg_import_check_conflict (bytes, error) || !read_table (builder, text, notices, error))
    return mg_import_name_error (error, name);

  return TRUE;
}
