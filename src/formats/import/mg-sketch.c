#include "config.h"

#include "formats/import/mg-sketch.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/import/mg-label.h"
#include "formats/import/mg-readers.h"
#include "model/mg-limits.h"

#define MAX_NAMES_IN_NOTICE 8

MgSketch *
mg_sketch_new (void)
{
  MgSketch *self = g_new0 (MgSketch, 1);

  self->nodes = g_array_new (FALSE, FALSE, sizeof (MgSketchNode));
  self->edges = g_array_new (FALSE, FALSE, sizeof (MgSketchEdge));
  self->texts = g_string_chunk_new (4096);
  for (guint i = 0; i < MG_N_OMISSIONS; i++)
    self->omitted_names[i] = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  return self;
}

void
mg_sketch_free (MgSketch *self)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < MG_N_OMISSIONS; i++)
    g_ptr_array_unref (self->omitted_names[i]);
  g_string_chunk_free (self->texts);
  g_array_unref (self->edges);
  g_array_unref (self->nodes);
  g_free (self);
}

const char *
mg_sketch_charge (MgSketch *self, const char *text)
{
  if (text != NULL)
    self->text_size += strlen (text);

  return text;
}

const char *
mg_sketch_text (MgSketch *self, const char *text)
{
  if (mg_label_is_blank (text))
    return NULL;

  return g_strstrip (g_string_chunk_insert (self->texts, mg_sketch_charge (self, text)));
}

const char *
mg_sketch_line (MgSketch *self, const char *text)
{
  g_autofree char *line = text != NULL ? mg_label_to_line (text) : NULL;

  return mg_sketch_text (self, line);
}

const char *
mg_sketch_take_line (MgSketch *self, char *text)
{
  g_autofree char *taken = text;

  return mg_sketch_line (self, taken);
}

const char *
mg_sketch_color (MgSketch *self, const char *spec)
{
  g_autofree char *color = spec != NULL ? mg_label_to_color (spec) : NULL;

  /* White is the paper, and no choice of the designer's. */
  if (color == NULL || g_str_equal (color, "#ffffff"))
    return NULL;

  return g_string_chunk_insert_const (self->texts, color);
}

guint
mg_sketch_add_node (MgSketch *self, MgSketchRole role, guint parent)
{
  MgSketchNode node = { .role = role, .parent = parent };

  g_array_append_val (self->nodes, node);
  return self->nodes->len - 1;
}

void
mg_sketch_add_edge (MgSketch *self, guint from, guint to, const char *label)
{
  MgSketchEdge edge = { .from = from, .to = to, .label = label };

  /* Many edges may share a label here, but each gets its own copy in the outline. */
  mg_sketch_charge (self, label);
  g_array_append_val (self->edges, edge);
}

/* For formats where a node names its group. @groups owns its string keys; @title is a line. */
guint
mg_sketch_ensure_group (MgSketch *self, GHashTable *groups, const char *title)
{
  char *key = mg_label_to_key (title);
  gpointer known;
  guint group;

  if (g_hash_table_lookup_extended (groups, key, NULL, &known))
    {
      g_free (key);
      return GPOINTER_TO_UINT (known);
    }

  group = mg_sketch_add_node (self, MG_SKETCH_GROUP, MG_NONE);
  mg_sketch_node (self, group)->title = title;
  g_hash_table_insert (groups, key, GUINT_TO_POINTER (group));
  return group;
}

static gboolean
is_coordinate (double value)
{
  return fabs (value) <= MG_MAX_COORDINATE;
}

/* A box that is nowhere (NaN) or out of all range leaves the node for layout to place. */
void
mg_sketch_place (MgSketchNode *node, double left, double top, double width, double height)
{
  node->placed = is_coordinate (left) && is_coordinate (top);
  if (!node->placed)
    return;

  node->width = is_coordinate (width) ? fabs (width) : 0;
  node->height = is_coordinate (height) ? fabs (height) : 0;
  node->x = left + node->width / 2;
  node->y = top + node->height / 2;
}

gboolean
mg_sketch_check_size (const MgSketch *self, guint64 n_coming_edges, GError **error)
{
  if (self->nodes->len > MG_MAX_PUZZLES)
    return mg_import_refuse (error, _ ("The chart has more than %d nodes"), MG_MAX_PUZZLES);
  if (self->edges->len + self->n_omitted[MG_OMISSION_INVISIBLE] + n_coming_edges > MG_MAX_RECORDS)
    return mg_import_refuse (error, _ ("The chart has more than %d edges"), MG_MAX_RECORDS);
  if (self->text_size > MG_MAX_FILE_SIZE)
    return mg_import_refuse (error, _ ("The chart’s labels come to more than %d MiB"),
                             MG_MAX_FILE_SIZE >> 20);
  return TRUE;
}

/* @name is NULL for something that has none. */
void
mg_sketch_omit (MgSketch *self, MgOmission what, const char *name)
{
  GPtrArray *names = self->omitted_names[what];

  self->n_omitted[what]++;
  if (name != NULL && names->len < MAX_NAMES_IN_NOTICE)
    {
      g_autofree char *quoted = mg_label_quote (name);

      if (!g_ptr_array_find_with_equal_func (names, quoted, g_str_equal, NULL))
        g_ptr_array_add (names, g_steal_pointer (&quoted));
    }
}

static char *
quote_end (const MgSketch *self, guint index)
{
  const MgSketchNode *node = index != MG_NONE ? mg_sketch_node (self, index) : NULL;

  if (node == NULL || (node->title == NULL && node->name == NULL))
    return g_strdup ("?");

  return mg_label_quote (node->title != NULL ? node->title : node->name);
}

void
mg_sketch_omit_edge (MgSketch *self, MgOmission what, guint from, guint to)
{
  GPtrArray *names = self->omitted_names[what];

  self->n_omitted[what]++;
  if ((from != MG_NONE || to != MG_NONE) && names->len < MAX_NAMES_IN_NOTICE)
    {
      g_autofree char *tail = quote_end (self, from);
      g_autofree char *head = quote_end (self, to);

      g_ptr_array_add (names, g_strdup_printf ("%s → %s", tail, head));
    }
}

static char *
count_omission (MgOmission what, guint n)
{
  switch (what)
    {
    case MG_OMISSION_LOOSE_ARROW:
      return g_strdup_printf (
        ngettext ("Left out %u arrow with a loose end", "Left out %u arrows with a loose end", n),
        n);
    case MG_OMISSION_INVISIBLE:
      return g_strdup_printf (
        ngettext ("Left out %u invisible node or edge", "Left out %u invisible nodes or edges", n),
        n);
    case MG_OMISSION_PICTURE:
      return g_strdup_printf (ngettext ("Left out %u picture", "Left out %u pictures", n), n);
    case MG_OMISSION_EMPTY_GROUP:
      return g_strdup_printf (ngettext ("Left out %u group with no puzzle of its own",
                                        "Left out %u groups with no puzzle of their own", n),
                              n);
    case MG_OMISSION_HYPEREDGE:
      return g_strdup_printf (ngettext ("Left out %u hyperedge", "Left out %u hyperedges", n), n);
    case MG_OMISSION_DIAGRAM:
      return g_strdup_printf (
        ngettext ("Left out %u other diagram", "Left out %u other diagrams", n), n);
    case MG_OMISSION_COLUMN:
      return g_strdup_printf (ngettext ("Left out %u column", "Left out %u columns", n), n);
    case MG_OMISSION_KIND:
      return g_strdup_printf (
        ngettext ("Left out %u kind that is not puzzle, cutscene, milestone or ending",
                  "Left out %u kinds that are not puzzle, cutscene, milestone or ending", n),
        n);
    default:
      g_assert_not_reached ();
    }
}

/* Adds a sentence to @notices, which takes it, for each kind of thing that was left out. */
void
mg_sketch_list_omissions (const MgSketch *self, GPtrArray *notices)
{
  for (MgOmission what = 0; what < MG_N_OMISSIONS; what++)
    {
      GPtrArray *names = self->omitted_names[what];
      g_autofree char *count = NULL;
      g_autofree char *list = NULL;

      if (self->n_omitted[what] == 0)
        continue;

      count = count_omission (what, self->n_omitted[what]);
      if (names->len == 0)
        {
          g_ptr_array_add (notices, g_steal_pointer (&count));
          continue;
        }

      list = g_strjoinv (", ", (char **) names->pdata);
      g_ptr_array_add (notices, g_strdup_printf ("%s: %s%s", count, list,
                                                 names->len < self->n_omitted[what] ? ", …" : ""));
    }
}
