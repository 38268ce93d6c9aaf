/* The state of the search for glue, shared by its parts.
 *
 * A strand is an item that is still to be chosen: that of an open give, or what an unfed need
 * will get. The search narrows the entries of strands, the templates of puzzles and the slots of
 * ports, and branches on the entries only of strands that are shared: a matching of strands to
 * stock does the rest. */

#pragma once

#include "generate/fill/mg-glue.h"
#include "generate/fill/mg-matching.h"
#include "generate/fill/mg-seating.h"

G_BEGIN_DECLS

/* An item that passes a port. */
typedef struct
{
  guint strand;    /* MG_NONE if it is pinned or to come */
  guint entry;     /* if it is pinned */
  gboolean shared; /* the port must not use it up */
} MgTerm;

typedef struct
{
  guint port;
  guint first_term, n_terms;
  guint capacity; /* the most copies that its links can bring */
  MgWord slots;
} MgSeat;

typedef struct
{
  guint puzzle;
  guint first_seat, n_seats[MG_N_SIDES]; /* needs first */
  guint first_term, n_terms;
  guint failures;
  gboolean queued;
} MgNode;

typedef struct
{
  guint port;
  guint first_node, n_nodes; /* in `touching` */
  gboolean stocked;          /* FALSE for a give that growth may yet link to a need's strand */
} MgStrand;

typedef struct
{
  MgWord *at;
  MgWord was;
} MgChange;

typedef struct
{
  MgDraft *draft;
  const MgCatalogue *catalogue;
  const MgGlueOptions *options;
  MgGlueResult *result;
  guint words, template_words;

  MgNode *nodes; /* the puzzles that take a template */
  MgSeat *seats;
  MgTerm *terms;
  MgStrand *strands;
  guint *touching;
  guint n_nodes, n_seats, n_terms, n_strands;

  MgWord *entries;       /* a set for each strand */
  MgWord *templates;     /* a set for each node */
  MgWord *obtainable;    /* what growth could bring to an unfed need */
  const MgWord *at_home; /* the templates that suit the setting which puzzles with none lean to */
  MgWord *ample;         /* what there is more than one of */
  MgWord *coveted;       /* what an unfed need asks for by name */
  MgWord *spare[MG_N_SIDES]; /* for each template, the slots that growth could see to */

  MgMatching *stock, *limits; /* NULL while they are not kept */
  GArray *unplaced_strands, *unplaced_nodes;

  GArray *trail;
  guint *queue;
  guint queue_head, n_queued;
  GArray *troubled; /* the nodes that have failed */
  guint *uses;      /* of each template */
  guint *spent;     /* of each entry, on hubs */
  MgWord *unspent;
  gint64 budget;

  /* The scratch of a scan. */
  MgWord *masks, *support, *fitting;
} MgGlue;

static inline MgWord *
mg_glue_get_entries (const MgGlue *self, guint strand)
{
  return self->entries + (gsize) strand * self->words;
}

static inline MgWord *
mg_glue_get_templates (const MgGlue *self, guint node)
{
  return self->templates + (gsize) node * self->template_words;
}

static inline MgDraftPuzzle *
mg_glue_get_puzzle (const MgGlue *self, guint node)
{
  return &self->draft->puzzles[self->nodes[node].puzzle];
}

static inline guint
mg_node_count_seats (const MgNode *node)
{
  return node->n_seats[MG_NEEDS] + node->n_seats[MG_GIVES];
}

/* mg-glue-setup.c. FALSE if the pins alone leave no answer. */
gboolean mg_glue_init (MgGlue *self);
void mg_glue_clear (MgGlue *self);

/* mg-glue-propagate.c */

/* Whether a template suits a node; `masks` then has its seats' slots. Every strand but `loose`
 * stands for its port's entry, unless `loose` is MG_NONE. */
gboolean mg_glue_try_template (MgGlue *self, guint node, guint template, guint loose);
/* Adds to `support`, for each of the node's terms, what the slots in `masks` take. */
void mg_glue_add_support (MgGlue *self, guint node, guint template);
MgSeating mg_glue_get_seating (MgGlue *self, guint node, guint template, MgSide side);

void mg_glue_enqueue (MgGlue *self, guint node);
void mg_glue_narrow_templates (MgGlue *self, guint node, const MgWord *kept);
void mg_glue_narrow_slots (MgGlue *self, guint node, guint seat, MgWord kept);
void mg_glue_narrow_entries (MgGlue *self, guint strand, const MgWord *kept, guint by_node);
/* Draws the consequences. On FALSE, `result` says what failed. */
gboolean mg_glue_propagate (MgGlue *self);
void mg_glue_undo (MgGlue *self, guint trail_length);
void mg_glue_blame (MgGlue *self, guint node);
void mg_glue_fail (MgGlue *self, MgGlueVerdict verdict);

/* mg-glue-taste.c */

/* Narrows to earlier choices and then to good templates, as far as propagation allows. */
void mg_glue_assume_preferences (MgGlue *self);
guint mg_glue_choose_template (MgGlue *self, guint node, const MgWord *among);
guint
mg_glue_choose_entry (guint strand, const MgWord *reach, const MgWord *free, gpointer user_data);

/* mg-glue-stock.c */

const MgWord *mg_glue_reach_entries (guint strand, gpointer self);
/* Starts to keep `stock`, with each strand on its earlier choice if it can be. */
void mg_glue_open_stock (MgGlue *self);
/* Gives every strand of a finished search an entry, going back to a trail's length to change
 * templates where stock runs short. FALSE is no proof that it cannot be done. */
gboolean mg_glue_share_out_stock (MgGlue *self, guint root);

G_END_DECLS
