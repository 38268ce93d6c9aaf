/* Where growth starts from: the puzzles, gates, stock and unfed needs that a draft has. */

#include "config.h"

#include "generate/fill/mg-grow-private.h"

static void
take_in_puzzles (MgGrower *self)
{
  MgDraft *draft = self->draft;

  MG_FOREACH_PUZZLE (puzzle, draft)
    {
      guint template = draft->puzzles[puzzle].template;

      self->chapters[mg_grower_get_chapter (self, puzzle)].n_puzzles++;
      if (draft->puzzles[puzzle].own)
        continue;

      self->uses[template]++;
      self->most_uses[template] += draft->puzzles[puzzle].pinned_template;
    }

  self->first_new_port = draft->n_ports;
}

/* The chapter that a give opens, if it is a milestone's or an opening scene's. */
static guint
find_gated_chapter (const MgGrower *self, const MgDraftPort *give)
{
  const MgDraftPuzzle *puzzle = &self->draft->puzzles[give->puzzle];
  guint kind = puzzle->kind;

  if (kind == MG_NONE && !puzzle->own)
    kind = self->catalogue->templates[puzzle->template].kind;

  if (puzzle->optional || give->entry == MG_NONE ||
      !mg_bits_has (self->catalogue->reusable, give->entry))
    return MG_NONE;

  if (kind == MG_PUZZLE_MILESTONE && puzzle->act != MG_NONE &&
      puzzle->act + 1 < self->draft->n_acts)
    return puzzle->act + 1;

  if (kind == MG_PUZZLE_CUTSCENE && puzzle->n_ports[MG_NEEDS] == 0 &&
      mg_grower_get_chapter (self, give->puzzle) == 0)
    return 0;

  return MG_NONE;
}

static void
take_in_give (MgGrower *self, guint give)
{
  const MgDraftPort *port = &self->draft->ports[give];
  guint gated = find_gated_chapter (self, port);

  /* Only a gate that some template can hang from is one. */
  if (gated != MG_NONE && self->chapters[gated].gate == MG_NONE && port->entry != MG_MINTED &&
      self->options->total > 0 && !self->options->plain)
    self->chapters[gated].gate = give;
  else if (mg_draft_is_loose (self->draft, give))
    mg_grower_push (self, &self->loose, give);

  if (port->n_links > 0 && port->entry != MG_MINTED &&
      mg_bits_has (self->catalogue->reusable, port->entry))
    mg_grower_push (self, &self->chapters[mg_grower_get_chapter (self, port->puzzle)].tools, give);
}

/* Books an entry that the search for glue chose, if there is still stock of it. */
static void
book_entry (MgGrower *self, guint port)
{
  guint entry = self->draft->ports[port].entry;

  self->draft->ports[port].entry = MG_NONE;
  if (entry != MG_NONE && self->stock[entry] > 0)
    mg_grower_hold (self, port, entry);
}

static gboolean
is_unfed (const MgDraftPort *port)
{
  return port->side == MG_NEEDS && !port->removed && port->n_links == 0;
}

/* The one entry that a need asks for by name, or MG_NONE. */
static guint
find_named_entry (const MgGrower *self, guint need)
{
  return mg_bits_only (self->draft->ports[need].domain, self->words);
}

/* Needs that name the same entry are seen to together, in the first of their chapters. */
static void
take_in_needs (MgGrower *self)
{
  MgDraft *draft = self->draft;
  gsize size = self->catalogue->n_entries * sizeof (guint);
  g_autofree guint *first_wanted = memset (g_malloc (size), 0xff, size);

  for (guint i = 0; i < draft->n_ports; i++)
    {
      guint entry = is_unfed (&draft->ports[i]) ? find_named_entry (self, i) : MG_NONE;

      if (entry != MG_NONE && mg_bits_has (self->catalogue->reusable, entry))
        first_wanted[entry] =
          MIN (first_wanted[entry], mg_grower_get_chapter (self, draft->ports[i].puzzle));
    }

  for (guint on_way = 2; on_way-- > 0;)
    for (guint i = 0; i < draft->n_ports; i++)
      if (is_unfed (&draft->ports[i]) && draft->puzzles[draft->ports[i].puzzle].on_way == on_way)
        {
          MgSeed seed = mg_draft_seed_port (draft, i) + self->options->salt;
          guint chapter = mg_grower_get_chapter (self, draft->ports[i].puzzle);
          guint entry = find_named_entry (self, i);

          mg_grower_open_need (
            self, i, entry != MG_NONE ? MIN (chapter, first_wanted[entry]) : chapter, &seed);
        }
}

static void
take_in_ports (MgGrower *self)
{
  MgDraft *draft = self->draft;

  for (guint linked = 2; linked-- > 0;)
    for (guint i = 0; i < draft->n_ports; i++)
      {
        MgDraftPort *port = &draft->ports[i];

        if (port->removed || port->pinned_item || (guint) (port->n_links > 0) != linked)
          continue;

        if (port->side == MG_NEEDS || !(linked || port->settled))
          port->entry = MG_NONE;
        book_entry (self, i);
      }

  for (guint i = 0; i < draft->n_ports; i++)
    if (draft->ports[i].side == MG_GIVES && !draft->ports[i].removed)
      take_in_give (self, i);

  take_in_needs (self);
}

void
mg_grower_take_in (MgGrower *self)
{
  take_in_puzzles (self);
  mg_draft_survey (self->draft);
  take_in_ports (self);
}

/* Each puzzle takes a use of a template, and gives some stock. */
guint64
mg_grower_count_supply (const MgGrower *self)
{
  const MgCatalogue *catalogue = self->catalogue;
  guint64 uses = 0, stock = 0;
  gboolean chains = self->draft->goal == MG_NONE;

  mg_bits_clear (self->scratch, self->words);
  for (guint i = 0; i < catalogue->n_templates; i++)
    {
      const MgTemplate *template = &catalogue->templates[i];

      uses += template->limit;
      chains |= template->repeats[MG_NEEDS] != 0 ||
                (template->n_slots[MG_NEEDS] > 0 && template->n_slots[MG_GIVES] > 0);
      for (guint k = 0; k < template->n_slots[MG_GIVES]; k++)
        mg_bits_unite (self->scratch, template->slots[MG_GIVES][k].takes, self->words);
    }

  MG_BITS_FOREACH (entry, self->scratch, catalogue->words)
    stock += entry < catalogue->n_choices ? catalogue->entries[entry].stock : 0;

  return MIN (MIN (uses, stock + (self->draft->goal == MG_NONE)), chains ? uses : self->n_needs);
}

gboolean
mg_grower_has_no_supply (MgGrower *self, guint need)
{
  const MgDraftPort *port = &self->draft->ports[need];

  for (guint chapter = 0; chapter <= mg_grower_get_chapter (self, port->puzzle); chapter++)
    if (mg_bits_meet3 (mg_grower_get_supply (self, chapter)->within +
                         (gsize) (MG_GROW_COSTS - 1) * self->words,
                       port->domain, self->catalogue->choices, self->catalogue->words))
      return FALSE;

  return TRUE;
}
