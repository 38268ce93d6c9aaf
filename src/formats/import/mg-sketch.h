/* A chart as another program drew it: the plain form that every reader fills. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

typedef enum
{
  MG_SKETCH_PUZZLE,
  MG_SKETCH_GROUP,     /* an act, and a puzzle too if an edge ends at it */
  MG_SKETCH_PICTURE,   /* left out unless an edge ends at it */
  MG_SKETCH_INVISIBLE, /* likewise */
} MgSketchRole;

/* All text belongs to the sketch, and is NULL where the file has none. */
typedef struct
{
  MgSketchRole role;
  guint parent;     /* the group around it, or MG_NONE */
  const char *name; /* what the file calls it, if a person chose that */
  const char *title;
  const char *notes;
  const char *color; /* #rrggbb */
  const char *kind;
  const char *tags; /* a list, as mg_label_split() reads it */
  gboolean optional;
  gboolean placed;
  double x, y;          /* the centre, with y growing downwards */
  double width, height; /* 0 if unknown */
} MgSketchNode;

/* An end is MG_NONE for an item that no node gives, or that none needs. */
typedef struct
{
  guint from, to;
  const char *label;
  gboolean alternative; /* feeds the same need as the edge before it */
} MgSketchEdge;

typedef enum
{
  MG_OMISSION_LOOSE_ARROW,
  MG_OMISSION_INVISIBLE,
  MG_OMISSION_PICTURE,
  MG_OMISSION_EMPTY_GROUP,
  MG_OMISSION_HYPEREDGE,
  MG_OMISSION_DIAGRAM,
  MG_OMISSION_COLUMN,
  MG_OMISSION_KIND,
  MG_N_OMISSIONS,
} MgOmission;

typedef struct
{
  const char *title;
  gboolean has_flow;
  MgFlow flow;
  GArray *nodes; /* of MgSketchNode */
  GArray *edges; /* of MgSketchEdge */

  /*< private >*/
  GStringChunk *texts;
  gsize text_size;
  guint n_omitted[MG_N_OMISSIONS];
  GPtrArray *omitted_names[MG_N_OMISSIONS];
} MgSketch;

MgSketch *mg_sketch_new (void);
void mg_sketch_free (MgSketch *self);

/* These return the sketch's own copy, or NULL for blank text. A line has no breaks in it. */
const char *mg_sketch_text (MgSketch *self, const char *text);
const char *mg_sketch_line (MgSketch *self, const char *text);
const char *mg_sketch_take_line (MgSketch *self, char *text);
const char *mg_sketch_color (MgSketch *self, const char *spec);

guint mg_sketch_add_node (MgSketch *self, MgSketchRole role, guint parent);
void mg_sketch_add_edge (MgSketch *self, guint from, guint to, const char *label);
guint mg_sketch_ensure_group (MgSketch *self, GHashTable *groups, const char *title);
void mg_sketch_place (MgSketchNode *node, double left, double top, double width, double height);

/* Counts text that the file has once and applies many times, and returns it. */
const char *mg_sketch_charge (MgSketch *self, const char *text);
/* A reader calls this as it goes, so that a small file cannot unfold into a huge sketch. */
gboolean mg_sketch_check_size (const MgSketch *self, guint64 n_coming_edges, GError **error);

void mg_sketch_omit (MgSketch *self, MgOmission what, const char *name);
void mg_sketch_omit_edge (MgSketch *self, MgOmission what, guint from, guint to);
void mg_sketch_list_omissions (const MgSketch *self, GPtrArray *notices);

/* Valid until the next node is added. */
static inline MgSketchNode *
mg_sketch_node (const MgSketch *self, guint index)
{
  return &g_array_index (self->nodes, MgSketchNode, index);
}

static inline MgSketchEdge *
mg_sketch_edge (const MgSketch *self, guint index)
{
  return &g_array_index (self->edges, MgSketchEdge, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgSketch, mg_sketch_free)

G_END_DECLS
