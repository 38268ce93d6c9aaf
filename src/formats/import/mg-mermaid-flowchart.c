/* The statements of Mermaid's “flowchart” and “graph”. */

#include "config.h"

#include "formats/import/mg-mermaid.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *label;
  gboolean invisible;
} Link;

/* What stands just inside the outer brackets of the shapes that have two or three. */
static const struct
{
  char bracket;
  const char *opening, *closing;
} shape_marks[] = {
  { '(', "((", "))" }, { '(', "(", ")" },  { '(', "[", "]" }, { '(', "-", "-" },
  { '[', "[", "]" },   { '[', "(", ")" },  { '[', "/", "/" }, { '[', "\\", "\\" },
  { '[', "/", "\\" },  { '[', "\\", "/" }, { '{', "{", "}" },
};

static const char *
skip_id (const char *at)
{
  for (;; at++)
    {
      if (*at == '-' ? strchr ("->.", at[1]) != NULL
                     : strchr (" \t\n[](){}<>|&;@\"=~", *at) != NULL)
        return at;
      if (strncmp (at, ":::", 3) == 0 || strncmp (at, "%%", 2) == 0 ||
          strncmp (at, "\xc2\xa0", 2) == 0)
        return at;
    }
}

/* Past the string in quotation marks at @at if there is one; at the text's end if it is open. */
static const char *
skip_string (const char *at)
{
  if (*at != '"')
    return at;

  at += 1 + strcspn (at + 1, "\"");
  return at + (*at == '"');
}

/* The bracket that closes the shape at @at, or NULL. */
static const char *
find_shape_end (const char *at)
{
  char opening = *at == '>' ? '[' : *at;
  char closing = opening == '(' ? ')' : opening == '[' ? ']' : '}';
  const char *text = at + strspn (at, "([{/\\-> ");
  guint depth = 1;

  for (at++; *at != '\0'; at++)
    {
      if (at == text && *(at = skip_string (at)) == '\0')
        break;
      if (*at == opening)
        depth++;
      else if (*at == closing && --depth == 0)
        return at;
    }

  return NULL;
}

static gboolean
read_shape (MgMermaid *self, guint node, GError **error)
{
  const char *start = self->at + 1, *end = find_shape_end (self->at);
  char bracket = *self->at;

  if (end == NULL)
    return mg_mermaid_fail (self, self->at, _ ("A name or label starts here and never ends"),
                            error);
  self->at = end + 1;

  for (guint i = 0; i < G_N_ELEMENTS (shape_marks); i++)
    {
      gssize length = strlen (shape_marks[i].opening);

      if (shape_marks[i].bracket == bracket && end - start >= 2 * length &&
          strncmp (start, shape_marks[i].opening, length) == 0 &&
          strncmp (end - length, shape_marks[i].closing, length) == 0)
        {
          start += length;
          end -= length;
          break;
        }
    }

  mg_sketch_node (self->sketch, node)->title = mg_mermaid_label (self, start, end);
  return TRUE;
}

static void
read_property (MgMermaid *self, guint node)
{
  g_autofree char *key = mg_mermaid_take_until (self, ":,}\n");
  const char *start, *end;

  if (!mg_mermaid_accept (self, ":"))
    return;

  mg_mermaid_skip_spaces (self);
  start = self->at;
  if (*start == '\'' && *(end = start + 1 + strcspn (start + 1, "'\n")) == '\'')
    {
      self->at = end + 1;
      start++;
    }
  else
    {
      end = skip_string (start);
      self->at = end += strcspn (end, ",}\n");
    }

  if (node != MG_NONE && g_str_equal (key, "label"))
    mg_sketch_node (self->sketch, node)->title = mg_mermaid_label (self, start, end);
  else if (node != MG_NONE && g_str_equal (key, "img"))
    mg_sketch_omit (self->sketch, MG_OMISSION_PICTURE, mg_sketch_node (self->sketch, node)->name);
}

/* Reads the rest of “@{ shape: rect, label: "Text" }”. For an edge's, @node is MG_NONE. */
static gboolean
read_properties (MgMermaid *self, guint node, GError **error)
{
  const char *start = self->at;

  while (!mg_mermaid_accept (self, "}"))
    {
      if (*self->at == '\0')
        return mg_mermaid_fail (self, start, _ ("A name or label starts here and never ends"),
                                error);
      if (!mg_mermaid_accept (self, ",") && !mg_mermaid_accept (self, "\n"))
        read_property (self, node);
    }

  return TRUE;
}

static gboolean
read_node (MgMermaid *self, GArray *nodes, GError **error)
{
  g_autofree char *id = NULL;
  guint node;

  mg_mermaid_skip_spaces (self);
  id = g_strndup (self->at, skip_id (self->at) - self->at);
  if (*id == '\0')
    return mg_mermaid_fail_syntax (self, error);

  self->at += strlen (id);
  node = mg_mermaid_mention (self, id);
  g_array_append_val (nodes, node);

  mg_mermaid_read_class_suffix (self, node);
  if (*self->at != '\0' && strchr ("([{>", *self->at) != NULL && !read_shape (self, node, error))
    return FALSE;
  mg_mermaid_read_class_suffix (self, node);
  if (mg_mermaid_accept (self, "@{") && !read_properties (self, node, error))
    return FALSE;
  mg_mermaid_read_class_suffix (self, node);

  return mg_sketch_check_size (self->sketch, 0, error);
}

/* Reads “a & b & c”. */
static gboolean
read_nodes (MgMermaid *self, GArray *nodes, GError **error)
{
  do
    if (!read_node (self, nodes, error))
      return FALSE;
  while (mg_mermaid_accept (self, "&"));

  return TRUE;
}

/* Past a whole arrow in the given stroke, such as “-->”, “===” or “-.-x”; or NULL. */
static const char *
skip_arrow (const char *at, char stroke)
{
  const char strokes[] = { stroke, '\0' };
  const char *start = at + (stroke == '.' && *at == '-');
  gsize length = strspn (start, strokes);
  const char *end = start + length;

  if (stroke == '.' ? length == 0 || *end++ != '-' : length < 2)
    return NULL;
  if (*end == '>' || *end == 'x' || *end == 'o')
    return end + 1;

  return stroke == '.' || length > 2 ? end : NULL;
}

/* Reads the rest of “-- text -->”. */
static gboolean
read_inline_label (MgMermaid *self, char stroke, Link *link, GError **error)
{
  const char strokes[] = { stroke, '\0' };
  const char *start = self->at + strspn (self->at, " \t");
  const char *end = skip_string (start);

  while (*end != '\0' && *end != '\n' && skip_arrow (end, stroke) == NULL)
    end += MAX (strspn (end, strokes), 1);
  if (*end == '\0' || *end == '\n')
    return mg_mermaid_fail (self, start, _ ("An arrow starts here and never ends"), error);

  link->label = mg_mermaid_label (self, start, end);
  self->at = skip_arrow (end, stroke);
  return TRUE;
}

/* Reads the rest of “|text|”. */
static gboolean
read_piped_label (MgMermaid *self, Link *link, GError **error)
{
  const char *end = skip_string (self->at + strspn (self->at, " \t"));

  end += strcspn (end, "|");
  if (*end != '|')
    return mg_mermaid_fail (self, self->at, _ ("A name or label starts here and never ends"),
                            error);

  link->label = mg_mermaid_label (self, self->at, end);
  self->at = end + 1;
  return TRUE;
}

/* Moves to the strokes of the arrow that follows, if one does. It may be on a later line. */
static gboolean
find_link (MgMermaid *self, GHashTable *edge_ids)
{
  const char *at = self->at + strspn (self->at, " \t");
  const char *id = NULL, *id_end = skip_id (at);

  if (*id_end == '@' && id_end > at)
    {
      id = at;
      at = id_end + 1;
    }
  if (*at == 'x' || *at == 'o')
    at++;
  else
    at += strspn (at, " \t\n");
  at += *at == '<';

  if (strncmp (at, "--", 2) != 0 && strncmp (at, "==", 2) != 0 && strncmp (at, "-.", 2) != 0 &&
      strncmp (at, ".-", 2) != 0 && strncmp (at, "~~~", 3) != 0)
    return FALSE;

  if (id != NULL)
    g_hash_table_add (edge_ids, g_strndup (id, id_end - id));
  self->at = at;
  return TRUE;
}

static gboolean
read_link (MgMermaid *self, Link *link, GError **error)
{
  char stroke = self->at[1] == '.' ? '.' : self->at[0];
  const char *end = skip_arrow (self->at, stroke);

  link->invisible = stroke == '~';
  self->at = link->invisible ? self->at + strspn (self->at, "~") : end != NULL ? end : self->at + 2;
  if (end == NULL && !read_inline_label (self, stroke, link, error))
    return FALSE;
  if (mg_mermaid_accept (self, "|") && !read_piped_label (self, link, error))
    return FALSE;

  /* The head may be on a later line; if there is none, the fault is on this one. */
  end = self->at + strspn (self->at, " \t\n");
  if (*end != '\0')
    self->at = end;
  return TRUE;
}

static gboolean
link_all (MgSketch *sketch, GArray *tails, GArray *heads, Link link, GError **error)
{
  if (!mg_sketch_check_size (sketch, (guint64) tails->len * heads->len, error))
    return FALSE;

  for (guint i = 0; i < tails->len; i++)
    for (guint j = 0; j < heads->len; j++)
      {
        guint from = g_array_index (tails, guint, i), to = g_array_index (heads, guint, j);

        if (link.invisible)
          mg_sketch_omit_edge (sketch, MG_OMISSION_INVISIBLE, from, to);
        else
          mg_sketch_add_edge (sketch, from, to, link.label);
        if (!mg_sketch_check_size (sketch, 0, error))
          return FALSE;
      }

  return TRUE;
}

static gboolean
read_chain (MgMermaid *self, GHashTable *edge_ids, GError **error)
{
  g_autoptr (GArray) tails = g_array_new (FALSE, FALSE, sizeof (guint));

  if (!read_nodes (self, tails, error))
    return FALSE;

  while (find_link (self, edge_ids))
    {
      g_autoptr (GArray) heads = g_array_new (FALSE, FALSE, sizeof (guint));
      Link link = { 0 };

      if (!read_link (self, &link, error) || !read_nodes (self, heads, error) ||
          !link_all (self->sketch, tails, heads, link, error))
        return FALSE;

      g_array_unref (tails);
      tails = g_steal_pointer (&heads);
    }

  return TRUE;
}

/* Reads the rest of “subgraph id [Title]”, “subgraph id” or “subgraph A title”. */
static gboolean
read_subgraph (MgMermaid *self, GError **error)
{
  const char *start = self->at;
  g_autofree char *id = NULL;
  guint node;

  self->at = skip_string (start);
  self->at += strcspn (self->at, "[\n;");
  id = g_strstrip (g_strndup (start, self->at - start));
  node = mg_mermaid_mention (self, id);
  mg_sketch_node (self->sketch, node)->title = mg_mermaid_label (self, start, self->at);

  if (*self->at == '[' && !read_shape (self, node, error))
    return FALSE;
  mg_mermaid_read_class_suffix (self, node);

  return mg_mermaid_open_group (self, node, error);
}

gboolean
mg_mermaid_read_flow_statement (MgMermaid *self, GHashTable *edge_ids, GError **error)
{
  const char *id_end = skip_id (self->at);

  if (mg_mermaid_accept_word (self, "subgraph"))
    return read_subgraph (self, error);
  if (mg_mermaid_accept_word (self, "end"))
    return mg_mermaid_close_group (self, error);

  if (strncmp (id_end, "@{", 2) == 0)
    {
      g_autofree char *id = g_strndup (self->at, id_end - self->at);

      if (g_hash_table_contains (edge_ids, id))
        {
          self->at = id_end + 2;
          return read_properties (self, MG_NONE, error);
        }
    }

  return read_chain (self, edge_ids, error);
}
