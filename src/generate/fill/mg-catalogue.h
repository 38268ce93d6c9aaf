/* A library as Fill searches it: entries and templates in arrays, and domains as sets.
 *
 * The entries that Fill may choose come first, so a set of choices is `words` long however many
 * items are pinned. A domain covers all entries, and is `all_words` long. The catalogue owns all
 * that it hands out. */

#pragma once

#include "generate/fill/mg-bits.h"
#include "model/mg-adventure.h"
#include "model/mg-library.h"
#include "model/mg-random.h"

G_BEGIN_DECLS

/* The entry that stands for every minted flag. */
#define MG_MINTED 0
/* On one side of a template, so that a set of them is one word. */
#define MG_MAX_SLOTS (MG_WORD_BITS - 1)

typedef enum
{
  MG_NEEDS,
  MG_GIVES,
  MG_N_SIDES,
} MgSide;

typedef struct
{
  const MgRecord *record; /* NULL for MG_MINTED */
  guint stock;            /* what the pins leave */
  double weight;
  gboolean is_template; /* each use is a new item */
  gboolean is_own;      /* the designer's */
} MgEntry;

typedef struct
{
  const MgRecord *record;
  const char *id;
  const MgWord *takes;
  const MgWord *keeps; /* what it takes without using it up */
  guint count;
  gboolean repeat;
  gboolean is_for_tool; /* it keeps all that it takes, and takes no flag */
} MgSlot;

typedef struct
{
  const MgRecord *record;
  const char *id;
  MgPuzzleKind kind;
  MgSlot *slots[MG_N_SIDES];
  guint n_slots[MG_N_SIDES];
  MgWord repeats[MG_N_SIDES];
  const char **settings;
  guint limit; /* what the pins leave */
  double weight;
  gboolean last_resort;
  gboolean fixed_title; /* every use reads the same */
} MgTemplate;

typedef struct
{
  MgLibrary *library;
  MgEntry *entries;
  MgTemplate *templates;
  guint n_entries, n_choices, n_templates;
  guint words, all_words, template_words;
  gboolean has_limits;

  const MgWord *everything;
  MgWord *choices;  /* the entries with stock left */
  MgWord *pinned;   /* those on a give already */
  MgWord *reusable; /* those that a need keeps unless it says otherwise */
  MgWord *lasting;  /* those that nothing uses up */
  MgWord *flags;

  /*< private >*/
  guint *entry_of; /* by the library's index */
  GHashTable *domains, *settings;
  GPtrArray *blocks;
} MgCatalogue;

MgCatalogue *mg_catalogue_new (const MgOutline *outline, GPtrArray *packs, GError **error);
void mg_catalogue_free (MgCatalogue *self);

const char *mg_side_get_list (MgSide side);

/* The entry that an item is or, if Fill made it, is made from. Both give MG_NONE for none. */
guint mg_catalogue_find_entry (const MgCatalogue *self, const char *item_id);
guint mg_catalogue_find_template (const MgCatalogue *self, const char *id);
guint mg_template_find_slot (const MgTemplate *self, MgSide side, const char *id);

/* The entries in a domain, which may be NULL. */
const MgWord *mg_catalogue_match (MgCatalogue *self, const char *domain);
/* The templates that can stand in a setting, which may be NULL. */
const MgWord *mg_catalogue_list_templates (MgCatalogue *self, const char *setting);

/* One of the entries in both sets, by weight, or MG_NONE. */
guint
mg_catalogue_pick_entry (const MgCatalogue *self, const MgWord *a, const MgWord *b, MgSeed *seed);

/* Whether one more use would be felt as repetition, in an adventure of so many puzzles. */
gboolean mg_template_is_worn (const MgTemplate *self, guint uses, guint n_puzzles);
/* Its weight, lowered by its uses so far. */
double mg_template_weigh (const MgTemplate *self, guint uses);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgCatalogue, mg_catalogue_free)

G_END_DECLS
