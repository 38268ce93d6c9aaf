/* An adventure: an outline resolved once, with pins, generated values, templates, defaults and
 * placeholders settled, and integer indexes for ids.
 *
 * It never changes, owns all that it points to, and may be read by several threads. Acts, items,
 * puzzles and links have the indexes that they have in the outline. What is open, or names
 * nothing, is NULL or MG_NONE. */

#pragma once

#include "model/mg-outline.h"
#include "model/mg-placeholder.h"
#include "model/mg-script.h"

G_BEGIN_DECLS

/* Both in the order of their members' choices. */
typedef enum
{
  MG_ITEM_THING,
  MG_ITEM_FLAG,
  MG_ITEM_KNOWLEDGE,
  MG_ITEM_ABILITY,
} MgItemKind;

typedef enum
{
  MG_PUZZLE_PLAIN,
  MG_PUZZLE_CUTSCENE,
  MG_PUZZLE_MILESTONE,
  MG_PUZZLE_ENDING,
} MgPuzzleKind;

typedef struct
{
  const guint *at;
  guint len;
} MgIndexes;

typedef struct
{
  const MgRecord *record;
  const char *id, *title, *setting, *color;
} MgAct;

typedef struct
{
  const MgRecord *record;
  const char *id, *name;
  const char *source; /* the entry that it is made from, else its id; NULL for a minted flag */
  MgItemKind kind;
  gboolean reusable; /* also if its kind is never used up */
  GVariant *vars;
  MgIndexes gives; /* none if it is not in play */
} MgItem;

typedef struct
{
  const MgRecord *record;
  const MgRecord *slot; /* of the puzzle's template */
  const char *id;
  guint puzzle;
  guint count;
  gboolean keep, reveals;
  MgIndexes links; /* several are alternatives; with none, the need is open */
} MgNeed;

typedef struct
{
  const MgRecord *record;
  const MgRecord *slot;
  const char *id;
  guint puzzle;
  guint count;
  guint item;
  MgState state; /* of the item */
  MgIndexes links;
} MgGive;

typedef struct
{
  const MgRecord *record;
  const MgRecord *template;
  const char *id, *title, *setting, *place, *color, *notes;
  MgPuzzleKind kind;
  MgState state; /* pinned with a pinned title or template, generated with a generated one */
  gboolean optional;
  guint act;
  GVariant *vars;
  guint first_need, n_needs;
  guint first_give, n_gives;
  MgIndexes links_in, links_out;
  MgBox box;        /* its size is always set; x and y are 0 while its position is open */
  MgState position; /* the state of its position */
  guint rank;       /* its index in the adventure's order */
  guint component;  /* shared by the puzzles of a cycle; rises along the order */
} MgPuzzle;

typedef struct
{
  const MgRecord *record;
  const char *id;
  guint from, to;   /* puzzles */
  guint give, need; /* among all of the adventure's */
  guint item;
  const MgPoint *route; /* the stored waypoints, which may be stale */
  guint n_route;
  const MgBox *label; /* as stored */
} MgLink;

typedef struct
{
  MgOutline *outline;
  const char *title;
  guint32 seed;
  MgFlow flow;
  guint goal; /* MG_NONE only if there is no puzzle */
  MgAct *acts;
  MgItem *items;
  MgPuzzle *puzzles;
  MgNeed *needs;
  MgGive *gives;
  MgLink *links;
  guint n_acts, n_items, n_puzzles, n_needs, n_gives, n_links;
  guint *order; /* all puzzles, each after those that lead to it unless both are on a cycle */

  /*< private >*/
  GStringChunk *strings;
  GPtrArray *blocks;
} MgAdventure;

MgAdventure *mg_adventure_new (const MgOutline *outline);
/* Of a builder as it stands, which can be edited further. */
MgAdventure *mg_adventure_new_for_builder (const MgBuilder *builder);
MgAdventure *mg_adventure_ref (const MgAdventure *self);
void mg_adventure_unref (MgAdventure *self);

/* MG_NONE if there is none. For acts, items and links, ask the outline with mg_record_index(). */
guint mg_adventure_find_puzzle (const MgAdventure *self, const char *id);

/* For messages and lists: its title or, while that is open, its id. */
const char *mg_adventure_name_puzzle (const MgAdventure *self, guint puzzle);

typedef enum
{
  MG_TOWARDS_ANCESTORS,
  MG_TOWARDS_DESCENDANTS,
} MgDirection;

/* Marks, in an array with a byte for each puzzle, a puzzle and all that lead to it or follow
 * from it. It stops at those already marked, and returns how many it marked. */
guint
mg_adventure_mark (const MgAdventure *self, guint start, MgDirection direction, guint8 *marks);

/* A domain that the item on a give must lie in. */
typedef struct
{
  const char *domain;
  guint puzzle;    /* that states it: the giver, or one that the give feeds */
  gboolean pinned; /* FALSE if it comes of a template, slot or link that Fill chose */
} MgDemand;

/* Returns an array of MgDemand. */
GArray *mg_adventure_list_demands (const MgAdventure *self, guint give);

/* Text with its placeholders filled in as they are for a puzzle, or for none with MG_NONE. */
char *mg_adventure_expand (const MgAdventure *self, guint puzzle, const char *text);
/* Whether a placeholder names something there, even if that is still open. */
gboolean mg_adventure_knows_placeholder (const MgAdventure *self,
                                         guint puzzle,
                                         const MgPlaceholder *placeholder);
/* A script with its placeholders filled in, as an array of MgLine. */
GPtrArray *mg_adventure_parse_script (const MgAdventure *self, guint puzzle, const char *script);
/* The puzzle's scripts as written, over its template's, as an a{sv} of strings. */
GVariant *mg_adventure_dup_scripts (const MgAdventure *self, guint puzzle);
/* One of them parsed, or NULL if it has none of that name. */
GPtrArray *mg_adventure_dup_dialogue (const MgAdventure *self, guint puzzle, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgAdventure, mg_adventure_unref)

G_END_DECLS
