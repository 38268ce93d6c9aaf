/* Mermaid, bare or in the fenced blocks of Markdown. Several diagrams become an act each. */

#include "config.h"

#include "formats/import/mg-readers.h"

#include <glib/gi18n.h>

#include "formats/import/mg-label.h"
#include "formats/import/mg-mermaid.h"

typedef enum
{
  DIAGRAM_OTHER,
  DIAGRAM_FLOWCHART,
  DIAGRAM_STATES,
} DiagramKind;

typedef struct
{
  char *text;
  guint first_line;
  DiagramKind kind;
  const char *keyword; /* where the diagram's kind is named */
  const char *body;
  char *title; /* from its front matter, or the heading above it */
} Diagram;

static void
diagram_free (gpointer data)
{
  Diagram *diagram = data;

  g_free (diagram->text);
  g_free (diagram->title);
  g_free (diagram);
}

static const char *
next_line (const char *at)
{
  at += strcspn (at, "\n");
  return at + (*at == '\n');
}

static char *
dup_line (const char *at)
{
  return g_strstrip (g_strndup (at, strcspn (at, "\n")));
}

static gboolean
starts_with (const char *at, const char *prefix)
{
  return g_ascii_strncasecmp (at, prefix, strlen (prefix)) == 0;
}

/* A YAML scalar: bare, or in either kind of quotation marks. */
static char *
parse_title (const char *at)
{
  g_autofree char *written = dup_line (at);
  gsize length = strlen (written);
  GString *title;

  if (length < 2 || strchr ("\"'", written[0]) == NULL || written[length - 1] != written[0])
    return g_steal_pointer (&written);

  title = g_string_new (NULL);
  for (gsize i = 1; i < length - 1; i++)
    {
      if (written[i] == (written[0] == '"' ? '\\' : '\'') && i + 2 < length)
        i++;
      g_string_append_c (title, written[i]);
    }

  return g_string_free (title, FALSE);
}

static const char *
skip_front_matter (const char *at, Diagram *diagram)
{
  at += strspn (at, " \t\n");
  if (!starts_with (at, "---"))
    return at;

  for (at = next_line (at); *at != '\0' && !starts_with (at + strspn (at, " \t"), "---");
       at = next_line (at))
    if (starts_with (at, "title:"))
      {
        g_free (diagram->title);
        diagram->title = parse_title (at + strlen ("title:"));
      }

  return next_line (at);
}

static Diagram *
diagram_new (const char *start, const char *end, guint first_line, const char *heading)
{
  static const struct
  {
    const char *keyword;
    DiagramKind kind;
  } kinds[] = {
    { "flowchart-elk", DIAGRAM_FLOWCHART }, { "flowchart", DIAGRAM_FLOWCHART },
    { "graph", DIAGRAM_FLOWCHART },         { "stateDiagram-v2", DIAGRAM_STATES },
    { "stateDiagram", DIAGRAM_STATES },
  };
  Diagram *diagram = g_new0 (Diagram, 1);
  MgMermaid cursor = { 0 };

  diagram->text = g_strndup (start, end - start);
  diagram->first_line = first_line;
  diagram->title = heading != NULL ? dup_line (heading) : NULL;

  cursor.at = skip_front_matter (diagram->text, diagram);
  do
    cursor.at += strspn (cursor.at, " \t\n");
  while (starts_with (cursor.at, "%%") && mg_mermaid_read_common_statement (&cursor));
  diagram->keyword = cursor.at;

  for (guint i = 0; i < G_N_ELEMENTS (kinds) && diagram->kind == DIAGRAM_OTHER; i++)
    if (starts_with (cursor.at, kinds[i].keyword) &&
        strchr (" \t\n;", cursor.at[strlen (kinds[i].keyword)]) != NULL)
      {
        diagram->kind = kinds[i].kind;
        diagram->body = cursor.at + strlen (kinds[i].keyword);
      }

  return diagram;
}

/* How many backticks, tildes or (as in Azure's wikis) colons make a fence at @at; else 0. */
static gsize
measure_fence (const char *at)
{
  const char marks[] = { *at, '\0' };
  gsize length = strchr ("`~:", *at) != NULL ? strspn (at, marks) : 0;

  return length >= 3 ? length : 0;
}

static GPtrArray *
find_fenced_diagrams (const char *text)
{
  GPtrArray *diagrams = g_ptr_array_new_with_free_func (diagram_free);
  const char *heading = NULL, *fence = NULL, *body = NULL;
  guint line = 1, first_line = 0;
  gsize fence_length = 0;

  for (const char *at = text; diagrams->len <= MG_MAX_PUZZLES; at = next_line (at), line++)
    {
      const char *content = at + strspn (at, " \t");
      gsize length = measure_fence (content);
      const char *info = content + length + strspn (content + length, " \t{.");

      if (fence != NULL && (*at == '\0' || (*content == *fence && length >= fence_length)))
        {
          if (body != NULL)
            g_ptr_array_add (diagrams,
                             diagram_new (body, at, first_line, g_steal_pointer (&heading)));
          fence = NULL;
        }
      else if (fence == NULL && length > 0 && (*content != ':' || starts_with (info, "mermaid")))
        {
          fence = content;
          fence_length = length;
          body = starts_with (info, "mermaid") ? next_line (at) : NULL;
          first_line = line + 1;
        }
      else if (fence == NULL && *at == '#')
        heading = at + strspn (at, "#");

      if (*at == '\0')
        break;
    }

  return diagrams;
}

static GPtrArray *
find_diagrams (const char *text)
{
  GPtrArray *diagrams = find_fenced_diagrams (text);

  if (diagrams->len == 0)
    g_ptr_array_add (diagrams, diagram_new (text, text + strlen (text), 1, NULL));

  return diagrams;
}

static guint
count_readable (GPtrArray *diagrams)
{
  guint n = 0;

  for (guint i = 0; i < diagrams->len; i++)
    n += ((Diagram *) diagrams->pdata[i])->kind != DIAGRAM_OTHER;

  return n;
}

gboolean
mg_looks_like_mermaid (const char *text)
{
  g_autoptr (GPtrArray) diagrams = find_diagrams (text);

  return count_readable (diagrams) > 0;
}

static void
apply_styles (MgMermaid *self, guint first)
{
  for (guint i = first; i < self->sketch->nodes->len; i++)
    {
      MgSketchNode *node = mg_sketch_node (self->sketch, i);
      const char *class = g_hash_table_lookup (self->classes, GUINT_TO_POINTER (i));
      g_autofree char *own_style = g_strconcat (" ", node->name, NULL);

      node->color = g_hash_table_lookup (self->fills, own_style);
      if (node->color == NULL && (class != NULL || node->role != MG_SKETCH_GROUP))
        node->color = g_hash_table_lookup (self->fills, class != NULL ? class : "default");
    }
}

static gboolean
read_statements (MgMermaid *self, DiagramKind kind, GError **error)
{
  g_autoptr (GHashTable) edge_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  while (mg_sketch_check_size (self->sketch, 0, error))
    {
      if (mg_mermaid_accept (self, "\n") || mg_mermaid_accept (self, ";") ||
          mg_mermaid_read_common_statement (self))
        continue;

      if (*self->at == '\0')
        return self->depth == 0 ||
               mg_mermaid_fail (self, self->group_starts[self->depth],
                                _ ("A group starts here and never ends"), error);

      if (kind == DIAGRAM_STATES ? !mg_mermaid_read_state_statement (self, error)
                                 : !mg_mermaid_read_flow_statement (self, edge_ids, error))
        return FALSE;

      /* A statement may follow the brace of a composite state on the same line. */
      if (self->at[-1] == '{')
        continue;

      mg_mermaid_skip_spaces (self);
      if (strchr ("\n;}", *self->at) == NULL && !starts_with (self->at, "%%"))
        return mg_mermaid_fail_syntax (self, error);
    }

  return FALSE;
}

static gboolean
read_diagram (MgSketch *sketch, const Diagram *diagram, guint group, GError **error)
{
  g_autoptr (GHashTable) nodes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) fills = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) classes =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ref_string_release);
  guint first_node = sketch->nodes->len, first_edge = sketch->edges->len;
  MgMermaid self = {
    .sketch = sketch,
    .text = diagram->text,
    .at = diagram->body,
    .first_line = diagram->first_line,
    .groups = { group },
    .nodes = nodes,
    .classes = classes,
    .fills = fills,
  };

  mg_mermaid_skip_spaces (&self);
  if (!starts_with (self.at, "%%"))
    mg_mermaid_read_direction (&self);
  if (!read_statements (&self, diagram->kind, error))
    return FALSE;

  if (diagram->kind == DIAGRAM_STATES)
    mg_mermaid_leave_composites (&self, first_edge);
  apply_styles (&self, first_node);
  return TRUE;
}

gboolean
mg_read_mermaid (MgSketch *sketch, const char *text, GError **error)
{
  g_autoptr (GPtrArray) diagrams = find_diagrams (text);
  guint n_readable = count_readable (diagrams);

  if (diagrams->len > MG_MAX_PUZZLES)
    return mg_import_refuse (error, _ ("The file has more than %d diagrams"), MG_MAX_PUZZLES);
  if (n_readable == 0)
    return mg_import_fail (
      error, ((Diagram *) diagrams->pdata[0])->first_line,
      _ ("There is no Mermaid “flowchart”, “graph” or “stateDiagram” in the file"));

  for (guint i = 0; i < diagrams->len; i++)
    {
      const Diagram *diagram = g_ptr_array_index (diagrams, i);
      const char *title = mg_sketch_line (sketch, diagram->title);
      guint group = MG_NONE;

      if (diagram->kind == DIAGRAM_OTHER)
        {
          mg_sketch_omit (sketch, MG_OMISSION_DIAGRAM, diagram->keyword);
          continue;
        }

      if (n_readable == 1)
        sketch->title = title;
      else
        {
          group = mg_sketch_add_node (sketch, MG_SKETCH_GROUP, MG_NONE);
          mg_sketch_node (sketch, group)->title = title;
        }

      if (!read_diagram (sketch, diagram, group, error))
        return FALSE;
    }

  return TRUE;
}
