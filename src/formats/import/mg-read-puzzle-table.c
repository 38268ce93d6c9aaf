/* A table with a row for each puzzle. What one row needs is linked to the rows that give it. */

#include "config.h"

#include "formats/import/mg-readers.h"

#include <glib/gi18n.h>

#include "formats/import/mg-label.h"
#include "formats/import/mg-table.h"

enum
{
  TITLE,
  ID,
  NEEDS,
  AFTER,
  GIVES,
  ACT,
  KIND,
  OPTIONAL,
  TAGS,
  COLOR,
  NOTES,
  N_COLUMNS,
};

static const MgColumn columns[N_COLUMNS] = {
  [TITLE] = { { "puzzle", "title", "puzzle name", "puzzle title", "name", "puzzles", "task",
                "quest", "action", "step", "id" } },
  [ID] = { { "id", "puzzle id", "#", "no", "number" } },
  [NEEDS] = { { "needs", "need", "requires", "required", "requirements", "required items",
                "items needed", "takes", "inputs", "input" } },
  [AFTER] = { { "after", "depends on", "depends", "dependencies", "prerequisites",
                "prerequisite" } },
  [GIVES] = { { "gives", "give", "provides", "rewards", "reward", "yields", "grants", "items given",
                "outputs", "output" } },
  [ACT] = { { "act", "chapter", "group" } },
  [KIND] = { { "kind", "type" } },
  [OPTIONAL] = { { "optional" } },
  [TAGS] = { { "tags", "tag" } },
  [COLOR] = { { "color", "colour" } },
  [NOTES] = { { "notes", "note", "description", "comments", "comment" } },
};

/* The lists of a row, which can be linked only when all rows are known. */
typedef struct
{
  guint node;
  guint line;
  const char *needs, *after;
} Row;

/* The rows that go by a name, or that give an item by that name. */
typedef struct
{
  const char *spelling;
  GArray *nodes;
} Sources;

typedef struct
{
  MgSketch *sketch;
  GArray *rows;
  GHashTable *acts;
  GHashTable *ids, *titles, *items; /* keys → Sources */
} Reader;

static void
sources_free (gpointer data)
{
  Sources *sources = data;

  g_array_unref (sources->nodes);
  g_free (sources);
}

static const Sources *
find_sources (GHashTable *table, const char *name)
{
  g_autofree char *key = mg_label_to_key (name);

  return g_hash_table_lookup (table, key);
}

/* The sketch owns @name. */
static const Sources *
add_source (GHashTable *table, const char *name, guint node)
{
  Sources *sources = (Sources *) find_sources (table, name);

  if (sources == NULL)
    {
      sources = g_new (Sources, 1);
      *sources = (Sources){ name, g_array_new (FALSE, FALSE, sizeof (guint)) };
      g_hash_table_insert (table, mg_label_to_key (name), sources);
    }

  if (sources->nodes->len == 0 ||
      g_array_index (sources->nodes, guint, sources->nodes->len - 1) != node)
    g_array_append_val (sources->nodes, node);
  return sources;
}

static gboolean
means_nothing (const char *entry)
{
  static const char *const words[] = { "-", "–", "—", "none", "nothing", "n/a", NULL };
  g_autofree char *key = mg_label_to_key (entry);

  return g_strv_contains (words, key);
}

static gboolean
read_gives (Reader *reader, guint node, const char *list, GError **error)
{
  g_auto (GStrv) entries = mg_label_split (list);

  for (char **entry = entries; *entry != NULL; entry++)
    {
      if (!means_nothing (*entry))
        {
          const Sources *item =
            add_source (reader->items, mg_sketch_text (reader->sketch, *entry), node);

          mg_sketch_add_edge (reader->sketch, node, MG_NONE, item->spelling);
        }
      if (!mg_sketch_check_size (reader->sketch, 0, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_row (Reader *reader, const MgTable *table, GError **error)
{
  MgSketch *sketch = reader->sketch;
  const char *act = mg_sketch_line (sketch, mg_table_get (table, ACT));
  guint group = act != NULL ? mg_sketch_ensure_group (sketch, reader->acts, act) : MG_NONE;
  Row row = {
    .node = mg_sketch_add_node (sketch, MG_SKETCH_PUZZLE, group),
    .line = mg_table_get_line (table),
    .needs = mg_sketch_text (sketch, mg_table_get (table, NEEDS)),
    .after = mg_sketch_text (sketch, mg_table_get (table, AFTER)),
  };
  MgSketchNode *node = mg_sketch_node (sketch, row.node);

  g_array_append_val (reader->rows, row);
  node->title = mg_sketch_line (sketch, mg_table_get (table, TITLE));
  node->name = mg_sketch_line (sketch, mg_table_get (table, ID));
  node->kind = mg_sketch_line (sketch, mg_table_get (table, KIND));
  node->tags = mg_sketch_text (sketch, mg_table_get (table, TAGS));
  node->notes = mg_sketch_text (sketch, mg_table_get (table, NOTES));
  node->color = mg_sketch_color (sketch, mg_table_get (table, COLOR));

  if (node->title == NULL && node->name == NULL)
    return mg_import_fail (error, row.line, _ ("The row has no title for its puzzle"));
  if (node->name != NULL && add_source (reader->ids, node->name, row.node)->nodes->len > 1)
    return mg_import_fail (error, row.line, _ ("Two rows have the id “%s”"), node->name);
  if (node->title != NULL)
    add_source (reader->titles, node->title, row.node);

  return mg_table_get_boolean (table, OPTIONAL, &node->optional, error) &&
         read_gives (reader, row.node, mg_table_get (table, GIVES), error) &&
         mg_sketch_check_size (sketch, 0, error);
}

static const Sources *
find_puzzle (const Reader *reader, const char *name)
{
  const Sources *by_id = find_sources (reader->ids, name);

  return by_id != NULL ? by_id : find_sources (reader->titles, name);
}

/* Several rows that give the item are alternatives. */
static void
link_item (Reader *reader, const Row *row, const Sources *item)
{
  for (guint i = 0; i < item->nodes->len; i++)
    {
      mg_sketch_add_edge (reader->sketch, g_array_index (item->nodes, guint, i), row->node,
                          item->spelling);
      mg_sketch_edge (reader->sketch, reader->sketch->edges->len - 1)->alternative = i > 0;
    }
}

static gboolean
link_entry (Reader *reader,
            const Row *row,
            const char *entry,
            gboolean names_puzzle,
            GError **error)
{
  const Sources *item = find_sources (reader->items, entry);
  const Sources *puzzle = find_puzzle (reader, entry);

  if (item != NULL && g_array_index (item->nodes, guint, 0) == MG_NONE && names_puzzle)
    item = NULL;

  if (puzzle != NULL && (names_puzzle || item == NULL))
    {
      if (puzzle->nodes->len > 1)
        return mg_import_fail (
          error, row->line,
          _ ("Several puzzles are called “%s”; rename one, or refer to it by an “id” column"),
          entry);
      mg_sketch_add_edge (reader->sketch, g_array_index (puzzle->nodes, guint, 0), row->node, NULL);
    }
  else if (item != NULL)
    link_item (reader, row, item);
  else if (means_nothing (entry))
    return TRUE;
  else if (names_puzzle)
    return mg_import_fail (error, row->line, _ ("No puzzle is called “%s”, and none gives it"),
                           entry);
  else
    link_item (reader, row,
               add_source (reader->items, mg_sketch_text (reader->sketch, entry), MG_NONE));

  return mg_sketch_check_size (reader->sketch, 0, error);
}

static gboolean
link_list (Reader *reader, const Row *row, const char *list, gboolean names_puzzles, GError **error)
{
  g_auto (GStrv) entries = NULL;

  if (list == NULL)
    return TRUE;

  /* One name may have a comma in it. */
  if (find_sources (reader->items, list) != NULL || find_puzzle (reader, list) != NULL)
    return link_entry (reader, row, list, names_puzzles, error);

  entries = mg_label_split (list);
  for (char **entry = entries; *entry != NULL; entry++)
    if (!link_entry (reader, row, *entry, names_puzzles, error))
      return FALSE;

  return TRUE;
}

static gboolean
read_rows (Reader *reader, MgTable *table, GError **error)
{
  GError *fault = NULL;

  while (mg_table_next (table, &fault))
    if (!read_row (reader, table, error))
      return FALSE;

  if (fault != NULL)
    {
      g_propagate_error (error, fault);
      return FALSE;
    }

  for (guint i = 0; i < reader->rows->len; i++)
    {
      const Row *row = &g_array_index (reader->rows, Row, i);

      if (!link_list (reader, row, row->needs, FALSE, error) ||
          !link_list (reader, row, row->after, TRUE, error))
        return FALSE;
    }

  return TRUE;
}

static GHashTable *
sources_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, sources_free);
}

gboolean
mg_read_puzzle_table (MgSketch *sketch, const char *text, GError **error)
{
  g_autoptr (MgTable) table = mg_table_open (text, columns, N_COLUMNS, error);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_autoptr (GHashTable) acts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) ids = sources_table_new ();
  g_autoptr (GHashTable) titles = sources_table_new ();
  g_autoptr (GHashTable) items = sources_table_new ();
  Reader reader = { sketch, rows, acts, ids, titles, items };

  if (table == NULL)
    return FALSE;

  for (guint i = 0; i < mg_table_count_others (table); i++)
    mg_sketch_omit (sketch, MG_OMISSION_COLUMN, mg_table_get_other_heading (table, i));

  return read_rows (&reader, table, error);
}

gboolean
mg_looks_like_puzzle_table (const char *text)
{
  g_autoptr (MgTable) table = mg_table_open (text, columns, N_COLUMNS, NULL);

  return table != NULL && (mg_table_has (table, NEEDS) || mg_table_has (table, GIVES) ||
                           mg_table_has (table, AFTER));
}
