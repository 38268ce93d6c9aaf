/* The books of growth: stock, unfed needs, what entries cost, and a journal to undo it all by. */

#include "config.h"

#include "generate/fill/mg-grow-private.h"

typedef enum
{
  CHANGED_NUMBER,
  CHANGED_ENTRY,
  CHANGED_CHAPTER,
  CHANGED_COST,
} ChangeKind;

/* Ports move in memory, so a change to one goes by its index. */
typedef struct
{
  ChangeKind kind;
  guint *at;
  guint port, was;
} Change;

static void
restock (MgGrower *self, guint entry, int change)
{
  if (entry == MG_NONE)
    return;

  self->stock[entry] += (guint) change;
  if (self->stock[entry] > 0)
    mg_bits_add (self->free, entry);
  else
    mg_bits_remove (self->free, entry);
}

MgGrower *
mg_grower_new (MgDraft *draft, const MgGrowOptions *options)
{
  MgGrower *self = g_new0 (MgGrower, 1);
  MgWord **sets[] = { &self->free,    &self->wanted,  &self->offered,      &self->awaited,
                      &self->at_hand, &self->scratch, &self->other_scratch };

  self->draft = draft;
  self->catalogue = draft->catalogue;
  self->options = options;
  self->first_new_link = draft->n_links;
  self->words = self->catalogue->all_words;
  self->journal = g_array_new (FALSE, FALSE, sizeof (Change));
  self->stock = g_new0 (guint, self->catalogue->n_entries);
  self->uses = g_new0 (guint, self->catalogue->n_templates + 1);
  self->last_use = g_new0 (guint, self->catalogue->n_templates + 1);
  self->most_uses = g_new (guint, self->catalogue->n_templates + 1);
  for (guint i = 0; i < self->catalogue->n_templates; i++)
    self->most_uses[i] = self->catalogue->templates[i].limit;

  self->free = g_new0 (MgWord, G_N_ELEMENTS (sets) * self->words);
  for (guint i = 1; i < G_N_ELEMENTS (sets); i++)
    *sets[i] = self->free + (gsize) i * self->words;

  for (guint i = 0; i < self->catalogue->n_choices; i++)
    restock (self, i, (int) self->catalogue->entries[i].stock);

  self->n_chapters = draft->n_acts + 1;
  self->chapters = g_new0 (MgChapter, self->n_chapters);
  for (guint i = 0; i < self->n_chapters; i++)
    self->chapters[i].gate = MG_NONE;

  return self;
}

void
mg_grower_free (MgGrower *self)
{
  for (guint i = 0; i < self->n_chapters; i++)
    {
      g_free (self->chapters[i].needs.at);
      g_free (self->chapters[i].loose.at);
      g_free (self->chapters[i].tools.at);
      g_free (self->chapters[i].supply.within);
    }

  g_free (self->chapters);
  g_free (self->loose.at);
  g_free (self->free);
  g_free (self->last_use);
  g_free (self->most_uses);
  g_free (self->uses);
  g_free (self->stock);
  g_array_unref (self->journal);
  g_free (self);
}

static void
record (MgGrower *self, Change change)
{
  g_array_append_val (self->journal, change);
}

void
mg_grower_set (MgGrower *self, guint *at, guint value)
{
  record (self, (Change){ CHANGED_NUMBER, at, MG_NONE, *at });
  *at = value;
}

static void
put_entry (MgGrower *self, guint port, guint entry)
{
  restock (self, self->draft->ports[port].entry, +1);
  restock (self, entry, -1);
  self->draft->ports[port].entry = entry;
}

void
mg_grower_hold (MgGrower *self, guint port, guint entry)
{
  record (self, (Change){ CHANGED_ENTRY, NULL, port, self->draft->ports[port].entry });
  put_entry (self, port, entry);
}

MgGrowMark
mg_grower_mark (const MgGrower *self)
{
  return (MgGrowMark){ mg_draft_mark (self->draft), self->journal->len };
}

void
mg_grower_rewind (MgGrower *self, MgGrowMark mark)
{
  for (guint i = self->journal->len; i > mark.journal; i--)
    {
      const Change *change = &g_array_index (self->journal, Change, i - 1);

      if (change->kind == CHANGED_NUMBER)
        *change->at = change->was;
      else if (change->kind == CHANGED_ENTRY)
        put_entry (self, change->port, change->was);
      else if (change->kind == CHANGED_CHAPTER)
        self->draft->ports[change->port].chapter = change->was;
      else
        self->draft->ports[change->port].cost = change->was;
    }

  g_array_set_size (self->journal, mark.journal);
  mg_draft_rewind (self->draft, mark.draft);
}

void
mg_grower_push (MgGrower *self, MgPortList *list, guint port)
{
  if (list->len == list->room)
    {
      list->room = 2 * list->room + 1;
      list->at = g_renew (guint, list->at, list->room);
    }

  list->at[list->len] = port;
  mg_grower_set (self, &list->len, list->len + 1);
}

void
mg_grower_advance (MgGrower *self, MgPortList *list)
{
  guint head = list->head;

  while (head < list->len && self->draft->ports[list->at[head]].n_links > 0)
    head++;

  if (head != list->head)
    mg_grower_set (self, &list->head, head);
}

guint
mg_grower_get_chapter (const MgGrower *self, guint puzzle)
{
  return MIN (self->draft->puzzles[puzzle].act, self->draft->n_acts);
}

const MgWord *
mg_grower_list_templates (MgGrower *self, guint chapter)
{
  const MgDraft *draft = self->draft;

  return mg_catalogue_list_templates (
    self->catalogue, chapter < draft->n_acts ? draft->acts[chapter].setting : NULL);
}

static guint
find_cost (const MgGrower *self, const MgSupply *supply, const MgWord *a, const MgWord *b)
{
  for (guint i = 0; i < MG_GROW_COSTS; i++)
    if (mg_bits_meet3 (supply->within + (gsize) i * self->words, a, b, self->catalogue->words))
      return i + 1;

  return MG_NONE;
}

guint
mg_grower_get_cost (const MgGrower *self, const MgSupply *supply, const MgWord *entries)
{
  return find_cost (self, supply, entries, self->free);
}

static guint
price_template (const MgGrower *self, const MgSupply *supply, const MgTemplate *template)
{
  guint price = 1;

  for (guint i = 0; i < template->n_slots[MG_NEEDS]; i++)
    {
      const MgSlot *slot = &template->slots[MG_NEEDS][i];
      guint cost = supply->gate != MG_NONE && mg_bits_has (slot->keeps, supply->gate)
                     ? 0
                     : find_cost (self, supply, slot->takes, self->catalogue->choices);

      if (cost == MG_NONE)
        return MG_NONE;
      price += cost;
    }

  return MIN (price, MG_GROW_COSTS);
}

static gboolean
add_entries (MgWord *set, const MgWord *entries, guint n_words)
{
  gboolean grew = FALSE;

  for (guint i = 0; i < n_words; i++)
    grew |= (entries[i] & ~set[i]) != 0;
  mg_bits_unite (set, entries, n_words);

  return grew;
}

static gboolean
supply_from (const MgGrower *self, MgSupply *supply, const MgTemplate *template)
{
  guint price = template->limit > 0 ? price_template (self, supply, template) : MG_NONE;
  gboolean is_good = !template->last_resort && template->kind < MG_PUZZLE_MILESTONE;
  gboolean is_gated = template->n_slots[MG_NEEDS] > 0 || supply->gate == MG_NONE;
  guint n_words = self->catalogue->words;
  gboolean grew = FALSE;

  for (guint i = 0; price != MG_NONE && i < template->n_slots[MG_GIVES]; i++)
    {
      const MgWord *given = template->slots[MG_GIVES][i].takes;

      for (guint cost = price; cost <= MG_GROW_COSTS; cost++)
        grew |= add_entries (supply->within + (gsize) (cost - 1) * self->words, given, n_words);
      if (is_good)
        mg_bits_unite (supply->good, given, n_words);
      if (is_good && is_gated && price == 1 && template->n_slots[MG_GIVES] == 1)
        mg_bits_unite (supply->easy, given, n_words);
    }

  return grew;
}

const MgSupply *
mg_grower_get_supply (MgGrower *self, guint chapter)
{
  MgSupply *supply = &self->chapters[chapter].supply;
  guint gate = self->chapters[chapter].gate;
  guint gate_entry = gate != MG_NONE ? self->draft->ports[gate].entry : MG_NONE;
  const MgWord *templates;

  if (supply->within != NULL && supply->gate == gate_entry)
    return supply;

  g_free (supply->within);
  supply->gate = gate_entry;
  supply->within = g_new0 (MgWord, (gsize) (MG_GROW_COSTS + 2) * self->words);
  supply->good = supply->within + (gsize) MG_GROW_COSTS * self->words;
  supply->easy = supply->good + self->words;

  templates = mg_grower_list_templates (self, chapter);
  for (gboolean grew = TRUE; grew;)
    {
      grew = FALSE;
      MG_BITS_FOREACH (i, templates, self->catalogue->template_words)
        grew |= supply_from (self, supply, &self->catalogue->templates[i]);
    }

  return supply;
}

int
mg_grower_get_slack (const MgGrower *self)
{
  return (int) self->options->total - (int) self->draft->n_standing - (int) self->debt;
}

static void
book (MgGrower *self, const MgDraftPort *need, int sign)
{
  MgChapter *chapter = &self->chapters[need->chapter];
  guint cost = (guint) sign * need->cost;

  mg_grower_set (self, &chapter->n_needs, chapter->n_needs + (guint) sign);
  mg_grower_set (self, &chapter->debt, chapter->debt + cost);
  mg_grower_set (self, &self->n_needs, self->n_needs + (guint) sign);
  mg_grower_set (self, &self->debt, self->debt + cost);
}

gboolean
mg_grower_open_need (MgGrower *self, guint need, guint chapter, MgSeed *seed)
{
  const MgSupply *supply = mg_grower_get_supply (self, chapter);
  MgDraftPort *port = &self->draft->ports[need];
  MgWord *options = self->scratch;
  guint cost;

  mg_draft_get_options (self->draft, need, options);
  cost = mg_grower_get_cost (self, supply, options);
  if (cost != MG_NONE)
    {
      mg_bits_intersect (options, supply->within + (gsize) (cost - 1) * self->words, self->words);
      mg_grower_hold (self, need,
                      mg_catalogue_pick_entry (self->catalogue, options, self->free, seed));
    }

  record (self, (Change){ CHANGED_CHAPTER, NULL, need, port->chapter });
  record (self, (Change){ CHANGED_COST, NULL, need, port->cost });
  port->chapter = chapter;
  port->cost = cost != MG_NONE ? cost : 0;
  book (self, port, +1);
  mg_grower_push (self, &self->chapters[chapter].needs, need);

  return cost != MG_NONE;
}

void
mg_grower_close_need (MgGrower *self, guint need)
{
  MgDraftPort *port = &self->draft->ports[need];

  if (port->chapter == MG_NONE)
    return;

  mg_grower_hold (self, need, MG_NONE);
  book (self, port, -1);
  record (self, (Change){ CHANGED_CHAPTER, NULL, need, port->chapter });
  port->chapter = MG_NONE;
}

void
mg_grower_feed (MgGrower *self, guint give, guint need)
{
  const MgDraftPort *port = &self->draft->ports[give];
  MgChapter *chapter = &self->chapters[mg_grower_get_chapter (self, port->puzzle)];

  /* A flag is not offered round: a deed that opens everything reads as no cause at all. */
  if (port->n_links == 0 && port->entry != MG_MINTED &&
      mg_bits_has (self->catalogue->reusable, port->entry))
    mg_grower_push (self, &chapter->tools, give);

  mg_grower_close_need (self, need);
  mg_draft_connect (self->draft, give, need);
}
