/* The state of growth, shared by its parts. All of it can be taken back, step by step. */

#pragma once

#include "generate/fill/mg-grow.h"

G_BEGIN_DECLS

/* How far into a list of needs or gives one step looks, which keeps growth linear. */
#define MG_GROW_WINDOW 32
/* Entries that take more puzzles than this to obtain count as taking this many. */
#define MG_GROW_COSTS 8
/* A tool that has solved so many puzzles has had its turn. */
#define MG_GROW_TOOL_USES 3

/* Ports in the order they came. Those that were seen to stay in it until the head passes. */
typedef struct
{
  guint *at;
  guint head, len, room;
} MgPortList;

/* What it takes to obtain each entry in a chapter. */
typedef struct
{
  guint gate;     /* the entry that it was worked out for */
  MgWord *within; /* MG_GROW_COSTS sets: what 1, 2, ... puzzles can bring */
  MgWord *good;   /* what a template that is no last resort gives */
  MgWord *easy;   /* what such a one gives that needs nothing but the gate */
} MgSupply;

/* An act, or the puzzles that are in none. */
typedef struct
{
  MgPortList needs, loose, tools;
  guint n_needs, debt; /* those unfed, and the sum of their costs */
  guint n_puzzles, quota;
  guint gate;      /* a give, or MG_NONE */
  guint base, top; /* the levels that it lies between */
  guint begun;
  guint n_futile; /* puzzles added since a loose give was last woven in */
  MgSupply supply;
} MgChapter;

typedef struct
{
  MgDraft *draft;
  MgCatalogue *catalogue;
  const MgGrowOptions *options;
  guint words;

  MgChapter *chapters; /* one for each act, and one more */
  guint n_chapters;
  guint n_needs, debt;
  MgPortList loose; /* every loose give, whatever its chapter */

  guint *stock;
  guint *uses, *most_uses; /* of each template */
  guint *last_use;         /* the number of puzzles there were then */
  MgWord *free;            /* the entries with stock left */
  GArray *journal;
  guint first_new_port, first_new_link;

  MgWord *wanted, *offered, *awaited, *at_hand, *scratch, *other_scratch;
} MgGrower;

typedef struct
{
  MgDraftMark draft;
  guint journal;
} MgGrowMark;

/* A puzzle to be added. */
typedef struct
{
  guint need;    /* that it is to feed; MG_NONE for an ending or a gate */
  guint chapter; /* that it stands in */
  MgPuzzleKind kind;
  gboolean gives_gate;
  int left;           /* the puzzles that the chapter has to add, this one included */
  double fan_out;     /* how many needs for further puzzles it should bring */
  gboolean last_call; /* no later puzzle can weave in a loose give */
  gboolean picky;     /* fail rather than use a last resort */
  MgSeed seed;
} MgWish;

/* mg-grow-state.c */

MgGrower *mg_grower_new (MgDraft *draft, const MgGrowOptions *options);
void mg_grower_free (MgGrower *self);

MgGrowMark mg_grower_mark (const MgGrower *self);
void mg_grower_rewind (MgGrower *self, MgGrowMark mark);
void mg_grower_set (MgGrower *self, guint *at, guint value);
void mg_grower_push (MgGrower *self, MgPortList *list, guint port);
/* Moves the head past the ports that have a link. */
void mg_grower_advance (MgGrower *self, MgPortList *list);
/* Puts an entry, or MG_NONE, on a port, out of stock. */
void mg_grower_hold (MgGrower *self, guint port, guint entry);

guint mg_grower_get_chapter (const MgGrower *self, guint puzzle);
const MgWord *mg_grower_list_templates (MgGrower *self, guint chapter);
const MgSupply *mg_grower_get_supply (MgGrower *self, guint chapter);
/* The fewest puzzles that bring an entry of a set with stock left, or MG_NONE. */
guint mg_grower_get_cost (const MgGrower *self, const MgSupply *supply, const MgWord *entries);
/* The puzzles that are still to be added, less those that unfed needs will take. */
int mg_grower_get_slack (const MgGrower *self);

/* Lists a need as unfed, and sets an entry aside for it. FALSE if there is none. */
gboolean mg_grower_open_need (MgGrower *self, guint need, guint chapter, MgSeed *seed);
void mg_grower_close_need (MgGrower *self, guint need);
void mg_grower_feed (MgGrower *self, guint give, guint need);

/* mg-grow-start.c */

void mg_grower_take_in (MgGrower *self);
/* The most puzzles that the library could add. */
guint64 mg_grower_count_supply (const MgGrower *self);
/* Whether no chain of templates, in its act or an earlier one, brings what a need takes. */
gboolean mg_grower_has_no_supply (MgGrower *self, guint need);

/* mg-grow-links.c: feeding a need from a give that is there. Each is FALSE if none will do. */

void mg_grower_get_loose_options (MgGrower *self, guint give, MgWord *options);
gboolean mg_grower_feed_from_loose (MgGrower *self, guint need, guint chapter, MgSeed *seed);
gboolean mg_grower_feed_from_gate (MgGrower *self, guint need, guint chapter);
/* From one of the latest tools that makes no chain longer or, in dire need, that may. */
gboolean mg_grower_feed_from_tool (MgGrower *self, guint need, guint chapter, gboolean dire);
gboolean mg_grower_feed_from_any (MgGrower *self, guint need, MgSeed *seed);
/* Whether linking a tool to a puzzle on a level leaves the chains as long as they are. */
gboolean mg_grower_is_at_hand (const MgGrower *self, guint tool, guint level, guint chapter);
/* Whether a further give of a puzzle on a level may go to a need, which can lift the puzzle. */
gboolean mg_grower_may_fork_to (const MgGrower *self, guint need, guint level, guint chapter);
/* Finds an unfed need for a new give, and else leaves it loose. */
gboolean mg_grower_place_give (MgGrower *self, guint give, guint chapter, MgSeed *seed);

/* mg-grow-puzzle.c. Returns the puzzle, or MG_NONE with nothing changed. */
guint mg_grower_add_puzzle (MgGrower *self, MgWish *wish);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgGrower, mg_grower_free)

G_END_DECLS
