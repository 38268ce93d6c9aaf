/* What Mermaid's flowcharts and state diagrams share: the cursor, nodes, groups and styles. */

#pragma once

#include "formats/import/mg-sketch.h"
#include "model/mg-limits.h"

G_BEGIN_DECLS

typedef struct
{
  MgSketch *sketch;
  const char *text; /* of one diagram */
  const char *at;
  guint first_line; /* of the text, in its file */

  guint groups[MG_MAX_NESTING + 1]; /* those that are open, after the diagram's own or MG_NONE */
  const char *group_starts[MG_MAX_NESTING + 1];
  guint depth;

  GHashTable *nodes;   /* id → node */
  GHashTable *classes; /* node → the name of its class */
  GHashTable *fills;   /* the name of a class → colour */
} MgMermaid;

/* Each reads one statement and leaves the cursor after it. */
gboolean mg_mermaid_read_flow_statement (MgMermaid *self, GHashTable *edge_ids, GError **error);
gboolean mg_mermaid_read_state_statement (MgMermaid *self, GError **error);
/* Lets the transitions out of a composite state, from edge @first on, start at its end. */
void mg_mermaid_leave_composites (MgMermaid *self, guint first);

/* If the cursor is at a statement that both kinds have, reads it. */
gboolean mg_mermaid_read_common_statement (MgMermaid *self);

/* The cursor. The last two skip spaces, then move past what is asked for if it is there. */
void mg_mermaid_skip_spaces (MgMermaid *self);
char *mg_mermaid_take_until (MgMermaid *self, const char *stops);
gboolean mg_mermaid_accept (MgMermaid *self, const char *text);
gboolean mg_mermaid_accept_word (MgMermaid *self, const char *word);

/* These set @error and return FALSE. */
gboolean
mg_mermaid_fail (const MgMermaid *self, const char *place, const char *cause, GError **error);
gboolean mg_mermaid_fail_syntax (const MgMermaid *self, GError **error);

/* The text that Mermaid shows for what stands between two places; the sketch owns it. */
const char *mg_mermaid_label (MgMermaid *self, const char *start, const char *end);

/* The node with this id, which is made if it is new and joins the open group if it has none. */
guint mg_mermaid_mention (MgMermaid *self, const char *id);
/* Reads the “:::class” that may follow a node. */
void mg_mermaid_read_class_suffix (MgMermaid *self, guint node);
void mg_mermaid_read_direction (MgMermaid *self);

gboolean mg_mermaid_open_group (MgMermaid *self, guint node, GError **error);
gboolean mg_mermaid_close_group (MgMermaid *self, GError **error);

G_END_DECLS
