/* The chart as Fill works on it: flat arrays that are read from an outline and written back once.
 *
 * What is removed keeps its index. Adding moves the arrays, so pointers into them do not outlast
 * it. A draft borrows its outline and catalogue. */

#pragma once

#include "generate/fill/mg-catalogue.h"

G_BEGIN_DECLS

typedef struct
{
  const MgRecord *record; /* NULL if it is new; likewise below */
  const char *id;
  const char *setting;
  const char *shunned; /* a setting that a reroll wants rid of */
  gboolean pinned_setting;
  gboolean retitled; /* a reroll wants another title */
} MgDraftAct;

typedef struct
{
  const MgRecord *record;
  const char *id;
  const char *setting; /* as pinned */
  guint template;      /* the last choice, which the next one prefers */
  guint shunned;       /* a template that a reroll wants rid of */
  guint act;
  guint kind; /* as pinned, or MG_NONE */
  guint first_port[MG_N_SIDES], n_ports[MG_N_SIDES];
  guint level; /* above that of every puzzle that it leads to */
  guint visit;
  guint own : 1;
  guint pinned_template : 1;
  guint pinned_act : 1;
  guint optional : 1;
  guint generated : 1;
  guint removed : 1;
  guint on_way : 1;    /* it leads to the goal */
  guint required : 1;  /* it leads to the goal, or to a puzzle that is not optional */
  guint in_focus : 1;  /* the chart may be opened here to make room */
  guint untouched : 1; /* a reroll leaves it as it stands in the outline */
} MgDraftPuzzle;

typedef struct
{
  const MgRecord *record;
  const char *id;
  const char *pinned_slot;
  const MgWord *domain;
  MgSide side;
  guint puzzle;
  guint next; /* on the same side of the puzzle */
  guint first_link, n_links;
  guint slot;
  guint entry;   /* on a give, or set aside for a need that is not fed yet */
  guint shunned; /* an entry that a reroll wants rid of */
  guint count;   /* as pinned, or 0 */
  guint chapter; /* in which growth sees to an unfed need */
  guint cost;    /* the fewest puzzles that this takes */
  guint pinned_item : 1;
  guint settled : 1; /* its entry was there before, or suits its puzzle's title */
  guint pinned_keep : 1;
  guint keep : 1;
  guint generated : 1;
  guint removed : 1;
} MgDraftPort;

typedef struct
{
  const MgRecord *record;
  guint port[MG_N_SIDES];
  guint next[MG_N_SIDES]; /* of the same port */
  guint generated : 1;
  guint removed : 1;
  guint loops : 1; /* it closes a cycle that the designer drew */
} MgDraftLink;

typedef struct
{
  const MgOutline *outline;
  MgCatalogue *catalogue;
  MgSeed seed;
  guint goal;
  const char *home; /* the setting that puzzles with none lean to */

  MgDraftAct *acts;
  MgDraftPuzzle *puzzles;
  MgDraftPort *ports;
  MgDraftLink *links;
  guint n_acts, n_puzzles, n_ports, n_links;
  guint n_standing; /* the puzzles that are not removed */
  gboolean has_cycle;

  /*< private >*/
  guint puzzles_room, ports_room, links_room, n_visits;
  GStringChunk *strings;
  GHashTable *serials;
  GArray *stack;
} MgDraft;

/* How long the arrays were, to go back to. */
typedef struct
{
  guint n_puzzles, n_ports, n_links;
} MgDraftMark;

static inline guint
mg_draft_skip_removed (const MgDraft *self, guint puzzle)
{
  while (puzzle < self->n_puzzles && self->puzzles[puzzle].removed)
    puzzle++;

  return puzzle;
}

#define MG_FOREACH_PUZZLE(index, draft)                                                            \
  for (guint index = mg_draft_skip_removed ((draft), 0); (index) < (draft)->n_puzzles;             \
       (index) = mg_draft_skip_removed ((draft), (index) + 1))

#define MG_FOREACH_PORT(index, draft, puzzle, side)                                                \
  for (guint index = (draft)->puzzles[puzzle].first_port[side]; (index) != MG_NONE;                \
       (index) = (draft)->ports[index].next)

#define MG_FOREACH_LINK(index, draft, port)                                                        \
  for (guint index = (draft)->ports[port].first_link; (index) != MG_NONE;                          \
       (index) = (draft)->links[index].next[(draft)->ports[port].side])

/* Fails if a pin names what the library does not have. */
MgDraft *mg_draft_read (const MgOutline *outline, MgCatalogue *catalogue, GError **error);
/* The outline with the draft's choices in it, but no variable rolled. */
MgBuilder *mg_draft_write (const MgDraft *draft);
void mg_draft_write_acts (const MgDraft *draft, MgBuilder *builder);

MgDraft *mg_draft_new (const MgOutline *outline, MgCatalogue *catalogue);
/* Of a draft that nothing was added to. */
MgDraft *mg_draft_copy (const MgDraft *self);
void mg_draft_free (MgDraft *self);

/* These add generated parts. A NULL id is made up: a puzzle's from its template, a port's from
 * its slot. Either may be MG_NONE. */
guint mg_draft_add_act (MgDraft *self);
guint mg_draft_add_puzzle (MgDraft *self, const char *id, guint template);
guint mg_draft_add_port (MgDraft *self, const char *id, guint puzzle, MgSide side, guint slot);
guint mg_draft_add_link (MgDraft *self, guint give, guint need);

/* Each takes along what hangs from it. */
void mg_draft_remove_link (MgDraft *self, guint link);
void mg_draft_remove_port (MgDraft *self, guint port);
void mg_draft_remove_puzzle (MgDraft *self, guint puzzle);

MgDraftMark mg_draft_mark (const MgDraft *self);
/* Forgets all that was added since the mark. */
void mg_draft_rewind (MgDraft *self, MgDraftMark mark);

/* The puzzle at one end of a link: MG_GIVES is where it comes from. */
static inline guint
mg_draft_get_end (const MgDraft *self, guint link, MgSide side)
{
  return self->ports[self->links[link].port[side]].puzzle;
}

/* Its pinned setting, else its act's, else NULL. */
const char *mg_draft_get_setting (const MgDraft *self, guint puzzle);
/* NULL if its puzzle has no template. */
const MgSlot *mg_draft_get_slot (const MgDraft *self, guint port);
/* Where the chain of draws for a puzzle, or for a port, starts. */
MgSeed mg_draft_seed_puzzle (const MgDraft *self, guint puzzle);
MgSeed mg_draft_seed_port (const MgDraft *self, guint port);
char *mg_draft_dup_port_path (const MgDraft *self, guint port);

/* Whether what the link carries must outlast its need, lest Fill add a dead end. */
gboolean mg_draft_link_is_shared (const MgDraft *self, guint link);

/* Whether it is still to be woven in: nothing takes it, and its puzzle is neither optional nor
 * the goal. */
gboolean mg_draft_is_loose (const MgDraft *self, guint give);
/* Sets all that a port could carry by its pin, its domain and its slot, if it has one. */
void mg_draft_get_options (const MgDraft *self, guint port, MgWord *options);

/* Works out levels, cycles, and what leads to the goal. */
void mg_draft_survey (MgDraft *self);
/* Whether acts, optional puzzles and cycles let Fill link one puzzle to another. */
gboolean mg_draft_may_link (MgDraft *self, guint giver, guint taker);
/* Adds a link, and keeps what was surveyed true. */
guint mg_draft_connect (MgDraft *self, guint give, guint need);
/* The number of puzzles in the longest chain. */
guint mg_draft_measure_depth (MgDraft *self);
/* A puzzle and all that lead to it. The array is the draft's, and lasts until the next walk. */
const GArray *mg_draft_list_ancestors (MgDraft *self, guint puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgDraft, mg_draft_free)

G_END_DECLS
