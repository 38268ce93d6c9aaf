/* The statements of Mermaid's “stateDiagram”. */

#include "config.h"

#include "formats/import/mg-mermaid.h"

#include <glib/gi18n.h>

/* No id in a file has a space in it. */
static char *
terminal_id (const char *which, guint group)
{
  return g_strdup_printf ("%s %u", which, group);
}

/* “[*]” is one start and one end in each composite state. Entering the state is its start. */
static guint
mention_terminal (MgMermaid *self, gboolean is_start)
{
  g_autofree char *id = terminal_id (is_start ? "start" : "end", self->groups[self->depth]);
  MgSketchNode *node;
  guint index;

  if (is_start && self->depth > 0)
    return self->groups[self->depth];

  index = mg_mermaid_mention (self, id);
  node = mg_sketch_node (self->sketch, index);
  node->name = NULL;
  node->title = is_start ? "Start" : "End";
  node->kind = is_start || self->depth > 0 ? "milestone" : "ending";
  return index;
}

static gboolean
read_state_id (MgMermaid *self, gboolean is_tail, guint *node, GError **error)
{
  g_autofree char *id = NULL;
  const char *start;

  if (mg_mermaid_accept (self, "[*]"))
    *node = mention_terminal (self, is_tail);
  else
    {
      for (start = self->at;
           strchr (" \t\n:;{}<", *self->at) == NULL && strncmp (self->at, "--", 2) != 0;)
        self->at++;
      if (self->at == start)
        return mg_mermaid_fail_syntax (self, error);

      id = g_strndup (start, self->at - start);
      *node = mg_mermaid_mention (self, id);
    }

  mg_mermaid_read_class_suffix (self, *node);
  return TRUE;
}

static const char *
read_label_until (MgMermaid *self, const char *stops)
{
  const char *start = self->at;

  while (strchr (stops, *self->at) == NULL && strncmp (self->at, "%%", 2) != 0)
    self->at++;

  return mg_mermaid_label (self, start, self->at);
}

static void
append_text (MgSketch *sketch, const char **text, const char *more)
{
  g_autofree char *joined = NULL;

  if (*text != NULL && more != NULL)
    *text = mg_sketch_text (sketch, joined = g_strjoin ("\n", *text, more, NULL));
  else if (more != NULL)
    *text = more;
}

/* A state's first description is its title, and the others are notes. */
static void
describe (MgMermaid *self, guint index, const char *description)
{
  MgSketchNode *node = mg_sketch_node (self->sketch, index);

  append_text (self->sketch, node->title == NULL ? &node->title : &node->notes, description);
}

/* Reads the rest of “state "Title" as id”, “state id <<choice>>” or “state id {”. */
static gboolean
read_declaration (MgMermaid *self, GError **error)
{
  const char *title = NULL;
  guint node = MG_NONE;

  if (mg_mermaid_accept (self, "\""))
    {
      const char *start = self->at;

      self->at += strcspn (start, "\"");
      title = mg_mermaid_label (self, start, self->at);
      if (!mg_mermaid_accept (self, "\""))
        return mg_mermaid_fail (self, start, _ ("A name or label starts here and never ends"),
                                error);
      if (!mg_mermaid_accept_word (self, "as"))
        return mg_mermaid_fail_syntax (self, error);
    }

  if (!read_state_id (self, TRUE, &node, error))
    return FALSE;
  describe (self, node, title);

  if (mg_mermaid_accept (self, "<<") || mg_mermaid_accept (self, "[["))
    self->at += strcspn (self->at, "\n");
  else if (mg_mermaid_accept (self, ":"))
    describe (self, node, read_label_until (self, "\n"));
  else if (self->at[strspn (self->at, " \t\n")] == '{')
    {
      self->at += strspn (self->at, " \t\n") + 1;
      return mg_mermaid_open_group (self, node, error);
    }

  return TRUE;
}

/* Reads the rest of “note left of id : text”, or of one that runs to “end note”. */
static gboolean
read_note (MgMermaid *self, GError **error)
{
  const char *start, *end, *note;
  guint node = MG_NONE;

  if (!(mg_mermaid_accept_word (self, "left") || mg_mermaid_accept_word (self, "right")) ||
      !mg_mermaid_accept_word (self, "of"))
    {
      self->at += strcspn (self->at, "\n");
      return TRUE;
    }

  if (!read_state_id (self, TRUE, &node, error))
    return FALSE;

  if (mg_mermaid_accept (self, ":"))
    note = read_label_until (self, "\n");
  else
    {
      for (start = end = self->at; !mg_mermaid_accept (self, "end note"); end = self->at)
        {
          self->at += strcspn (self->at, "\n");
          if (!mg_mermaid_accept (self, "\n"))
            return mg_mermaid_fail (self, start, _ ("A note starts here and has no “end note”"),
                                    error);
        }
      note = mg_mermaid_label (self, start, end);
    }

  append_text (self->sketch, &mg_sketch_node (self->sketch, node)->notes, note);
  return TRUE;
}

/* Reads “a --> b : label”, “a : description” or just “a”. */
static gboolean
read_transition (MgMermaid *self, GError **error)
{
  guint from = MG_NONE, to = MG_NONE;

  if (!read_state_id (self, TRUE, &from, error))
    return FALSE;

  if (mg_mermaid_accept (self, ":"))
    describe (self, from, read_label_until (self, "\n"));

  while (mg_mermaid_accept (self, "-->"))
    {
      if (!read_state_id (self, FALSE, &to, error))
        return FALSE;
      mg_sketch_add_edge (self->sketch, from, to,
                          mg_mermaid_accept (self, ":") ? read_label_until (self, "\n") : NULL);
      if (!mg_sketch_check_size (self->sketch, 0, error))
        return FALSE;
      from = to;
    }

  return TRUE;
}

gboolean
mg_mermaid_read_state_statement (MgMermaid *self, GError **error)
{
  if (mg_mermaid_accept_word (self, "state"))
    return read_declaration (self, error);
  if (mg_mermaid_accept_word (self, "note"))
    return read_note (self, error);
  if (mg_mermaid_accept (self, "}"))
    return mg_mermaid_close_group (self, error);

  /* “--” parts concurrent regions, which in a chart are just puzzles that are not linked. */
  if (mg_mermaid_accept_word (self, "--") || mg_mermaid_accept (self, "hide empty description") ||
      mg_mermaid_accept_word (self, "scale"))
    {
      self->at += strcspn (self->at, "\n");
      return TRUE;
    }

  return read_transition (self, error);
}

void
mg_mermaid_leave_composites (MgMermaid *self, guint first)
{
  for (guint i = first; i < self->sketch->edges->len; i++)
    {
      MgSketchEdge *edge = mg_sketch_edge (self->sketch, i);
      g_autofree char *id = NULL;
      gpointer end;

      if (mg_sketch_node (self->sketch, edge->from)->role != MG_SKETCH_GROUP ||
          mg_sketch_node (self->sketch, edge->to)->parent == edge->from)
        continue;

      id = terminal_id ("end", edge->from);
      if (g_hash_table_lookup_extended (self->nodes, id, NULL, &end))
        edge->from = GPOINTER_TO_UINT (end);
    }
}
