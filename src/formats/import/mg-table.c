#include "config.h"

#include "formats/import/mg-table.h"

#include <glib/gi18n.h>

#include "formats/import/mg-label.h"
#include "formats/import/mg-readers.h"

#define SEPARATORS ",;\t|"
#define MAX_ROWS_ABOVE_HEADER 30
#define MAX_COLUMNS 16384 /* as in a spreadsheet */

/* Reads rows by RFC 4180. */
typedef struct
{
  const char *at;
  char separator;
  guint line;     /* of the cursor */
  guint row_line; /* where the last row started */
} Cursor;

struct _MgTable
{
  Cursor cursor;
  const MgColumn *columns;
  guint n_columns;
  guint *places;  /* of each column asked for, or MG_NONE */
  GArray *others; /* the places of the rest */
  GPtrArray *header;
  GPtrArray *row;
};

static gboolean
read_quoted (Cursor *cursor, GString *cell, GError **error)
{
  guint first_line = cursor->line;

  for (cursor->at++; cursor->at[0] != '"' || *++cursor->at == '"'; cursor->at++)
    {
      if (*cursor->at == '\0')
        return mg_import_fail (error, first_line,
                               _ ("A quotation mark opens a cell and none closes it"));
      cursor->line += *cursor->at == '\n';
      g_string_append_c (cell, *cursor->at);
    }

  return TRUE;
}

static char *
read_cell (Cursor *cursor, GError **error)
{
  const char stops[] = { cursor->separator, '\n', '\0' };
  g_autoptr (GString) cell = g_string_new (NULL);
  guint first_line = cursor->line;
  const char *start = cursor->at += strspn (cursor->at, " ");
  gsize length;

  if (*start == '"' && !read_quoted (cursor, cell, error))
    return NULL;

  length = strcspn (cursor->at, stops);
  if (*start == '"' && strspn (cursor->at, " \t") < length)
    {
      if (cursor->line > first_line)
        {
          mg_import_fail (error, first_line,
                          _ ("A quotation mark opens a cell and none closes it"));
          return NULL;
        }

      /* Typed by hand, as in: "Open" the door */
      g_string_truncate (cell, 0);
      g_string_append_len (cell, start, cursor->at - start);
    }

  g_string_append_len (cell, cursor->at, length);
  cursor->at += length;
  return g_strstrip (g_string_free (g_steal_pointer (&cell), FALSE));
}

/* Fills @row with the next row that is not empty, less its empty last cells. */
static gboolean
read_row (Cursor *cursor, GPtrArray *row, GError **error)
{
  g_ptr_array_set_size (row, 0);

  while (row->len == 0 && *cursor->at != '\0')
    {
      guint n_filled = 0;

      cursor->row_line = cursor->line;
      do
        {
          char *cell = read_cell (cursor, error);

          if (cell == NULL)
            return FALSE;
          g_ptr_array_add (row, cell);
          if (*cell != '\0')
            n_filled = row->len;
          if (row->len > MAX_COLUMNS)
            return mg_import_refuse (error, _ ("%u: The row has more than %d cells"),
                                     cursor->row_line, MAX_COLUMNS);
        }
      while (*cursor->at != '\0' && *cursor->at++ == cursor->separator);

      cursor->line++;
      g_ptr_array_set_size (row, n_filled);
    }

  return row->len > 0;
}

/* “Depends_On”, “depends-on:” and “Depends on?” are one heading. */
static char *
heading_to_key (const char *heading)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (heading), "_-:?*", ' ');

  return mg_label_to_key (spaced);
}

/* Finds each column in @row, and returns how many it has; 0 if it lacks the first. */
static guint
match_header (const MgTable *self, GPtrArray *row, guint *places)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  guint n_found = 0;

  for (guint i = 0; i < row->len; i++)
    g_ptr_array_add (keys, heading_to_key (row->pdata[i]));

  for (guint column = 0; column < self->n_columns; column++)
    {
      for (const char *const *heading = self->columns[column].headings; *heading != NULL; heading++)
        if (g_ptr_array_find_with_equal_func (keys, *heading, g_str_equal, &places[column]))
          {
            /* A heading that two columns go by belongs to the first. */
            ((char *) keys->pdata[places[column]])[0] = '\0';
            n_found++;
            break;
          }
        else
          places[column] = MG_NONE;
    }

  return places[0] != MG_NONE ? n_found : 0;
}

/* The header is the early row that, split by some separator, has the most known headings. */
static gboolean
find_header (MgTable *self, const char *text)
{
  g_autofree guint *places = g_new (guint, self->n_columns);
  guint best = 0;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      Cursor cursor = { text, *separator, 1 };

      for (guint i = 0; i <= MAX_ROWS_ABOVE_HEADER && read_row (&cursor, self->row, NULL); i++)
        {
          guint n_found = match_header (self, self->row, places);
          GPtrArray *spare = self->header;

          if (n_found <= best)
            continue;

          best = n_found;
          memcpy (self->places, places, self->n_columns * sizeof *places);
          self->cursor = cursor;
          self->header = self->row;
          self->row = spare;
        }
    }

  return best > 0;
}

static gboolean
sort_out_others (MgTable *self, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint place = 0; place < self->header->len; place++)
    {
      const char *heading = self->header->pdata[place];
      gboolean asked_for = FALSE;

      if (*heading != '\0' && !g_hash_table_add (seen, heading_to_key (heading)))
        return mg_import_fail (error, self->cursor.row_line,
                               _ ("Two columns are headed “%s”; rename or merge them"), heading);

      for (guint column = 0; column < self->n_columns; column++)
        asked_for |= self->places[column] == place;
      if (!asked_for && *heading != '\0')
        g_array_append_val (self->others, place);
    }

  return TRUE;
}

MgTable *
mg_table_open (const char *text, const MgColumn *columns, guint n_columns, GError **error)
{
  g_autoptr (MgTable) self = g_new0 (MgTable, 1);

  self->columns = columns;
  self->n_columns = n_columns;
  self->places = g_new (guint, n_columns);
  self->others = g_array_new (FALSE, FALSE, sizeof (guint));
  self->header = g_ptr_array_new_with_free_func (g_free);
  self->row = g_ptr_array_new_with_free_func (g_free);

  if (!find_header (self, text))
    {
      mg_import_fail (error, 1,
                      _ ("The table needs a header row with a column called “%s” or “%s”"),
                      columns[0].headings[0], columns[0].headings[1]);
      return NULL;
    }

  return sort_out_others (self, error) ? g_steal_pointer (&self) : NULL;
}

void
mg_table_free (MgTable *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_unref (self->row);
  g_ptr_array_unref (self->header);
  g_array_unref (self->others);
  g_free (self->places);
  g_free (self);
}

gboolean
mg_table_has (const MgTable *self, guint column)
{
  return self->places[column] != MG_NONE;
}

/* The header again, or the end of the Markdown block that the table was copied from. */
static gboolean
is_filler (const MgTable *self)
{
  if (self->row->len == 1 && g_str_equal (self->row->pdata[0], "```"))
    return TRUE;

  for (guint i = 0; i < self->header->len; i++)
    if (i >= self->row->len || !g_str_equal (self->row->pdata[i], self->header->pdata[i]))
      return FALSE;

  return TRUE;
}

gboolean
mg_table_next (MgTable *self, GError **error)
{
  do
    if (!read_row (&self->cursor, self->row, error))
      return FALSE;
  while (is_filler (self));

  if (self->row->len > self->header->len)
    return mg_import_fail (
      error, self->cursor.row_line,
      _ (
        "The row has more cells than the header; give each column a heading, and put a cell that holds a “%c” in quotation marks"),
      self->cursor.separator);

  return TRUE;
}

guint
mg_table_get_line (const MgTable *self)
{
  return self->cursor.row_line;
}

static const char *
get_cell (const MgTable *self, guint place)
{
  const char *cell = place < self->row->len ? self->row->pdata[place] : "";

  return *cell != '\0' ? cell : NULL;
}

const char *
mg_table_get (const MgTable *self, guint column)
{
  return get_cell (self, self->places[column]);
}

gboolean
mg_table_get_boolean (const MgTable *self, guint column, gboolean *value, GError **error)
{
  const char *cell = mg_table_get (self, column);

  return cell == NULL || mg_label_to_boolean (cell, value) ||
         mg_table_reject (self, column, _ ("Write yes or no"), error);
}

gboolean
mg_table_reject (const MgTable *self, guint column, const char *expected, GError **error)
{
  const char *cell = mg_table_get (self, column);
  g_autofree char *quoted = mg_label_quote (cell != NULL ? cell : "");

  return mg_import_fail (
    error, self->cursor.row_line,
    /* Translators: a column's heading, a cell, and a sentence on what is expected there */
    _ ("The column “%s” cannot hold %s. %s"),
    (const char *) self->header->pdata[self->places[column]], quoted, expected);
}

guint
mg_table_count_others (const MgTable *self)
{
  return self->others->len;
}

const char *
mg_table_get_other_heading (const MgTable *self, guint other)
{
  return self->header->pdata[g_array_index (self->others, guint, other)];
}

const char *
mg_table_get_other (const MgTable *self, guint other)
{
  return get_cell (self, g_array_index (self->others, guint, other));
}
