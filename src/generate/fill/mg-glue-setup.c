/* Lays a draft out for the search for glue, and applies what the pins say by themselves. */

#include "config.h"

#include "generate/fill/mg-glue-private.h"

/* A need whose domain has no more entries than this asks for them by name. */
#define FEW_ENTRIES 3

typedef struct
{
  MgGlue *glue;
  guint8 *counts;   /* by puzzle: whether it is part of the question */
  guint *strand_of; /* by port */
} Setup;

static gboolean
fail_at_port (MgGlue *self, guint port)
{
  mg_glue_fail (self, MG_GLUE_NO_ITEM);
  g_array_append_val (self->result->ports, port);

  return FALSE;
}

static gboolean
give_counts (const Setup *setup, guint give)
{
  const MgDraft *draft = setup->glue->draft;

  if (setup->counts[draft->ports[give].puzzle])
    return TRUE;

  MG_FOREACH_LINK (link, draft, give)
    if (setup->counts[mg_draft_get_end (draft, link, MG_NEEDS)])
      return TRUE;

  return FALSE;
}

static void
find_obtainable (MgGlue *self)
{
  const MgCatalogue *catalogue = self->catalogue;

  self->obtainable = g_new0 (MgWord, catalogue->all_words);
  self->coveted = g_new0 (MgWord, catalogue->all_words);
  self->ample = g_new0 (MgWord, catalogue->all_words);
  if (!self->options->open)
    return;

  for (guint i = 0; i < catalogue->n_choices; i++)
    if (catalogue->entries[i].stock > 1)
      mg_bits_add (self->ample, i);

  for (guint i = 0; i < catalogue->n_templates; i++)
    for (guint k = 0; k < catalogue->templates[i].n_slots[MG_GIVES]; k++)
      mg_bits_unite (self->obtainable, catalogue->templates[i].slots[MG_GIVES][k].takes,
                     self->words);

  for (guint i = 0; i < self->draft->n_ports; i++)
    {
      const MgDraftPort *port = &self->draft->ports[i];

      if (port->side == MG_GIVES && !port->removed && !port->pinned_item)
        mg_bits_unite (self->obtainable, port->domain, self->words);
    }

  mg_bits_intersect (self->obtainable, catalogue->choices, catalogue->all_words);
  mg_bits_unite (self->obtainable, catalogue->pinned, catalogue->all_words);
}

static void
find_spare_slots (MgGlue *self)
{
  const MgCatalogue *catalogue = self->catalogue;

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    {
      const MgWord *offered = side == MG_NEEDS ? self->obtainable : catalogue->choices;

      self->spare[side] = g_new0 (MgWord, catalogue->n_templates + 1);
      for (guint i = 0; self->options->open && i < catalogue->n_templates; i++)
        for (guint k = 0; k < catalogue->templates[i].n_slots[side]; k++)
          if (mg_bits_meet (catalogue->templates[i].slots[side][k].takes, offered,
                            catalogue->all_words))
            self->spare[side][i] |= MG_BIT (k);
    }
}

/* Whether an unfed need is sure to use up an item that no other gets. */
static gboolean
takes_stock (const MgGlue *self, const MgDraftPort *need)
{
  const MgCatalogue *catalogue = self->catalogue;

  return self->draft->puzzles[need->puzzle].own && !need->keep &&
         !mg_bits_meet (need->domain, catalogue->reusable, catalogue->all_words) &&
         !mg_bits_meet (need->domain, catalogue->pinned, catalogue->all_words);
}

static gboolean
has_strand (const Setup *setup, guint index)
{
  const MgDraftPort *port = &setup->glue->draft->ports[index];

  if (port->removed)
    return FALSE;

  if (port->side == MG_GIVES)
    return !port->pinned_item && give_counts (setup, index);

  return port->n_links == 0 && setup->counts[port->puzzle] && takes_stock (setup->glue, port);
}

static void
make_strands (Setup *setup)
{
  MgGlue *self = setup->glue;
  const MgDraft *draft = self->draft;

  self->strands = g_new (MgStrand, draft->n_ports + 1);
  for (guint i = 0; i < draft->n_ports; i++)
    {
      const MgDraftPort *port = &draft->ports[i];

      setup->strand_of[i] = has_strand (setup, i) ? self->n_strands : MG_NONE;
      if (setup->strand_of[i] != MG_NONE)
        self->strands[self->n_strands++] = (MgStrand){
          .port = i,
          .stocked = !self->options->open || self->options->keeps_ports || port->side == MG_NEEDS ||
                     port->n_links > 0,
        };
    }

  self->entries = g_new (MgWord, (gsize) (self->n_strands + 1) * self->words);
  for (guint i = 0; i < self->n_strands; i++)
    mg_bits_copy (mg_glue_get_entries (self, i), self->catalogue->choices, self->words);
}

static gboolean
confine (Setup *setup, guint port, const MgWord *domain)
{
  MgGlue *self = setup->glue;
  MgWord *entries;

  if (setup->strand_of[port] == MG_NONE)
    return mg_bits_has (domain, self->draft->ports[port].entry) || fail_at_port (self, port);

  entries = mg_glue_get_entries (self, setup->strand_of[port]);
  mg_bits_intersect (entries, domain, self->words);

  return mg_bits_any (entries, self->words) || fail_at_port (self, port);
}

static gboolean
confine_unfed (Setup *setup, guint need)
{
  MgGlue *self = setup->glue;
  const MgWord *domain = self->draft->ports[need].domain;

  if (!mg_bits_meet (domain, self->obtainable, self->catalogue->all_words))
    return fail_at_port (self, need);

  if (setup->strand_of[need] != MG_NONE)
    return confine (setup, need, domain) && confine (setup, need, self->obtainable);

  if (mg_bits_count (domain, self->words) <= FEW_ENTRIES)
    mg_bits_unite (self->coveted, domain, self->words);

  return TRUE;
}

static gboolean
apply_domains (Setup *setup, guint puzzle)
{
  MgGlue *self = setup->glue;
  const MgDraft *draft = self->draft;

  MG_FOREACH_PORT (give, draft, puzzle, MG_GIVES)
    if (!confine (setup, give, draft->ports[give].domain))
      return FALSE;

  MG_FOREACH_PORT (need, draft, puzzle, MG_NEEDS)
    {
      if (draft->ports[need].n_links == 0 && !confine_unfed (setup, need))
        return FALSE;

      MG_FOREACH_LINK (link, draft, need)
        {
          guint give = draft->links[link].port[MG_GIVES];

          if (!confine (setup, give, draft->ports[need].domain))
            return FALSE;

          if (draft->puzzles[puzzle].own && mg_draft_link_is_shared (draft, link) &&
              !confine (setup, give, self->catalogue->reusable))
            return FALSE;
        }
    }

  return TRUE;
}

static void
add_term (Setup *setup, guint give, gboolean shared)
{
  MgGlue *self = setup->glue;
  guint strand = give != MG_NONE ? setup->strand_of[give] : MG_NONE;
  guint entry = give != MG_NONE ? self->draft->ports[give].entry : MG_NONE;

  self->terms[self->n_terms++] = (MgTerm){ strand, entry, shared };
  if (strand != MG_NONE)
    self->strands[strand].n_nodes++;
}

static guint
count_capacity (const MgDraft *draft, guint need)
{
  guint64 capacity = 0;

  if (draft->ports[need].n_links == 0 || draft->ports[need].count > 0)
    return G_MAXUINT;

  MG_FOREACH_LINK (link, draft, need)
    {
      guint count = draft->ports[draft->links[link].port[MG_GIVES]].count;

      capacity += count > 0 ? count : G_MAXUINT;
    }

  return (guint) MIN (capacity, G_MAXUINT);
}

static void
add_seat (Setup *setup, guint port)
{
  MgGlue *self = setup->glue;
  const MgDraft *draft = self->draft;
  const MgDraftPort *it = &draft->ports[port];
  const MgDraftPuzzle *puzzle = &draft->puzzles[it->puzzle];
  MgSeat *seat = &self->seats[self->n_seats++];

  *seat = (MgSeat){ port, self->n_terms, .capacity = G_MAXUINT, .slots = ~(MgWord) 0 };

  if (puzzle->pinned_template && it->pinned_slot == NULL)
    {
      guint namesake =
        mg_template_find_slot (&self->catalogue->templates[puzzle->template], it->side, it->id);

      if (namesake != MG_NONE)
        seat->slots = MG_BIT (namesake);
    }

  if (it->side == MG_GIVES || it->n_links == 0)
    add_term (setup, it->side == MG_GIVES ? port : MG_NONE, FALSE);
  else
    {
      gboolean shared = mg_draft_link_is_shared (draft, it->first_link);

      seat->capacity = count_capacity (draft, port);
      MG_FOREACH_LINK (link, draft, port)
        add_term (setup, draft->links[link].port[MG_GIVES], shared);
    }

  seat->n_terms = self->n_terms - seat->first_term;
}

static gboolean
has_shape (const MgGlue *self, const MgDraftPuzzle *puzzle, const MgTemplate *template)
{
  for (MgSide side = 0; side < MG_N_SIDES; side++)
    if (puzzle->n_ports[side] > template->n_slots[side]
          ? template->repeats[side] == 0
          : puzzle->n_ports[side] < template->n_slots[side] &&
              (!self->options->open || (self->options->keeps_ports && !puzzle->untouched)))
      return FALSE;

  return TRUE;
}

static void
list_candidates (MgGlue *self, guint node)
{
  const MgDraftPuzzle *puzzle = mg_glue_get_puzzle (self, node);
  const char *setting = mg_draft_get_setting (self->draft, self->nodes[node].puzzle);
  const MgWord *suited = mg_catalogue_list_templates (self->draft->catalogue, setting);
  MgWord *candidates = mg_glue_get_templates (self, node);

  if (puzzle->pinned_template)
    {
      if (mg_bits_has (suited, puzzle->template))
        mg_bits_add (candidates, puzzle->template);
      return;
    }

  MG_BITS_FOREACH (i, suited, self->template_words)
    if (has_shape (self, puzzle, &self->catalogue->templates[i]) &&
        self->catalogue->templates[i].limit > 0)
      mg_bits_add (candidates, i);
}

static void
add_node (Setup *setup, guint puzzle)
{
  MgGlue *self = setup->glue;
  MgNode *node = &self->nodes[self->n_nodes];

  *node = (MgNode){ .puzzle = puzzle, .first_seat = self->n_seats, .first_term = self->n_terms };
  for (MgSide side = 0; side < MG_N_SIDES; side++)
    {
      node->n_seats[side] = self->draft->puzzles[puzzle].n_ports[side];
      MG_FOREACH_PORT (port, self->draft, puzzle, side)
        add_seat (setup, port);
    }
  node->n_terms = self->n_terms - node->first_term;

  list_candidates (self, self->n_nodes++);
}

static void
index_touching (MgGlue *self)
{
  guint n_touching = 0, most_terms = 1;

  for (guint i = 0; i < self->n_strands; i++)
    {
      self->strands[i].first_node = n_touching;
      n_touching += self->strands[i].n_nodes;
      self->strands[i].n_nodes = 0;
    }

  self->touching = g_new (guint, n_touching + 1);
  for (guint i = 0; i < self->n_nodes; i++)
    {
      const MgNode *node = &self->nodes[i];

      most_terms = MAX (most_terms, node->n_terms);
      for (guint k = node->first_term; k < node->first_term + node->n_terms; k++)
        if (self->terms[k].strand != MG_NONE)
          {
            MgStrand *strand = &self->strands[self->terms[k].strand];

            self->touching[strand->first_node + strand->n_nodes++] = i;
          }
    }

  self->masks = g_new (MgWord, most_terms);
  self->support = g_new (MgWord, (gsize) most_terms * self->words);
}

static void
keep_limits (MgGlue *self)
{
  self->limits = mg_matching_new (self->n_nodes, self->catalogue->n_templates);
  for (guint i = 0; i < self->catalogue->n_templates; i++)
    mg_matching_set_room (self->limits, i, self->catalogue->templates[i].limit);

  for (guint i = 0; i < self->n_nodes; i++)
    if (!mg_glue_get_puzzle (self, i)->pinned_template)
      g_array_append_val (self->unplaced_nodes, i);
}

gboolean
mg_glue_init (MgGlue *self)
{
  const MgDraft *draft = self->draft;
  const GArray *part = self->options->part;
  g_autofree guint8 *counts = g_new0 (guint8, draft->n_puzzles + 1);
  g_autofree guint *strand_of = g_new (guint, draft->n_ports + 1);
  Setup setup = { self, counts, strand_of };

  self->catalogue = draft->catalogue;
  self->at_home = mg_catalogue_list_templates (draft->catalogue, draft->home);
  self->words = self->catalogue->words;
  self->template_words = self->catalogue->template_words;
  self->trail = g_array_new (FALSE, FALSE, sizeof (MgChange));
  self->troubled = g_array_new (FALSE, FALSE, sizeof (guint));
  self->unplaced_strands = g_array_new (FALSE, FALSE, sizeof (guint));
  self->unplaced_nodes = g_array_new (FALSE, FALSE, sizeof (guint));
  self->uses = g_new0 (guint, self->catalogue->n_templates + 1);
  self->spent = g_new (guint, self->catalogue->n_choices);
  self->unspent = g_new (MgWord, self->words);
  self->fitting = g_new (MgWord, MAX (self->words, self->template_words));
  self->nodes = g_new (MgNode, draft->n_puzzles + 1);
  self->queue = g_new (guint, draft->n_puzzles + 1);
  self->seats = g_new (MgSeat, draft->n_ports + 1);
  self->terms = g_new (MgTerm, draft->n_ports + draft->n_links + 1);
  self->templates = g_new0 (MgWord, (gsize) (draft->n_puzzles + 1) * self->template_words);

  MG_FOREACH_PUZZLE (puzzle, draft)
    counts[puzzle] = part == NULL;
  for (guint i = 0; part != NULL && i < part->len; i++)
    counts[g_array_index (part, guint, i)] = TRUE;

  find_obtainable (self);
  find_spare_slots (self);
  make_strands (&setup);

  for (guint puzzle = 0; puzzle < draft->n_puzzles; puzzle++)
    {
      if (counts[puzzle] && !apply_domains (&setup, puzzle))
        return FALSE;
      if (counts[puzzle] && !draft->puzzles[puzzle].own)
        add_node (&setup, puzzle);
    }

  index_touching (self);
  if (self->catalogue->has_limits)
    keep_limits (self);

  for (guint i = 0; i < self->n_nodes; i++)
    mg_glue_enqueue (self, i);

  return mg_glue_propagate (self);
}

void
mg_glue_clear (MgGlue *self)
{
  g_clear_pointer (&self->stock, mg_matching_free);
  g_clear_pointer (&self->limits, mg_matching_free);
  g_array_unref (self->trail);
  g_array_unref (self->troubled);
  g_array_unref (self->unplaced_strands);
  g_array_unref (self->unplaced_nodes);
  g_free (self->uses);
  g_free (self->spent);
  g_free (self->unspent);
  g_free (self->ample);
  g_free (self->fitting);
  g_free (self->support);
  g_free (self->masks);
  g_free (self->spare[MG_NEEDS]);
  g_free (self->spare[MG_GIVES]);
  g_free (self->coveted);
  g_free (self->obtainable);
  g_free (self->templates);
  g_free (self->entries);
  g_free (self->touching);
  g_free (self->strands);
  g_free (self->terms);
  g_free (self->seats);
  g_free (self->queue);
  g_free (self->nodes);
}
