/* Which of the choices that fit are better: what was there before, then what reads well. */

#include "config.h"

#include "generate/fill/mg-glue-private.h"
#include "generate/mg-lottery.h"

/* What speaks against a template for a puzzle. Each outweighs all those before it. */
enum
{
  AWAY_FROM_HOME = 1 << 0,
  LEAVES_NO_ROOM = 1 << 1,
  LAST_RESORT = 1 << 2,
  WORN = 1 << 3,
  WRONG_KIND = 1 << 4,
  ADDS_PORTS = 1 << 5,
  STAYS_LOOSE = 1 << 6,
  ENDS_EARLY = 1 << 7,
};

/* The puzzles of growth that one more need on a drawn puzzle is allowed for. */
#define ROOM_FOR_A_NEED 3

static gboolean
is_loose (const MgGlue *self, guint node)
{
  const MgDraftPuzzle *puzzle = mg_glue_get_puzzle (self, node);

  return !self->options->keeps_ports && self->nodes[node].puzzle != self->draft->goal &&
         puzzle->n_ports[MG_GIVES] == 0 && !puzzle->optional && puzzle->kind != MG_PUZZLE_ENDING &&
         (puzzle->n_ports[MG_NEEDS] == 0 || self->options->room > 0);
}

static guint
judge_kind (const MgGlue *self, guint node, const MgTemplate *template)
{
  const MgDraftPuzzle *puzzle = mg_glue_get_puzzle (self, node);

  if (puzzle->kind != MG_NONE)
    return template->kind != puzzle->kind ? WRONG_KIND : 0;

  if (self->nodes[node].puzzle == self->draft->goal && puzzle->n_ports[MG_GIVES] == 0)
    return template->kind != MG_PUZZLE_ENDING ? WRONG_KIND : 0;

  if (template->kind == MG_PUZZLE_ENDING)
    return ENDS_EARLY;

  /* An act break stays one when it has to change. */
  if (puzzle->template != MG_NONE &&
      self->catalogue->templates[puzzle->template].kind == MG_PUZZLE_MILESTONE)
    return template->kind != MG_PUZZLE_MILESTONE ? WRONG_KIND : 0;

  return template->kind == MG_PUZZLE_PLAIN ? 0 : template->last_resort ? WRONG_KIND : LAST_RESORT;
}

/* Whether it narrows an unfed need down to single items, which may be taken before it is fed. */
static gboolean
risks_running_dry (const MgGlue *self, guint node, const MgTemplate *template)
{
  MG_FOREACH_PORT (need, self->draft, self->nodes[node].puzzle, MG_NEEDS)
    {
      const MgDraftPort *port = &self->draft->ports[need];
      gboolean is_safe =
        port->n_links > 0 || !mg_bits_meet (port->domain, self->ample, self->words);

      for (guint i = 0; !is_safe && i < template->n_slots[MG_NEEDS]; i++)
        is_safe = mg_bits_meet3 (port->domain, template->slots[MG_NEEDS][i].takes, self->ample,
                                 self->words);
      if (!is_safe)
        return TRUE;
    }

  return FALSE;
}

static guint
judge_ports (const MgGlue *self, guint node, const MgTemplate *template)
{
  const MgDraftPuzzle *puzzle = mg_glue_get_puzzle (self, node);
  guint n_needs = puzzle->n_ports[MG_NEEDS], n_gives = puzzle->n_ports[MG_GIVES];
  guint share = self->options->room / ROOM_FOR_A_NEED / self->n_nodes;
  guint faults = risks_running_dry (self, node, template) ? ADDS_PORTS : 0;

  if (is_loose (self, node) && template->n_slots[MG_GIVES] == 0)
    faults |= STAYS_LOOSE;
  if (template->n_slots[MG_GIVES] > n_gives + is_loose (self, node))
    faults |= ADDS_PORTS;
  if (self->nodes[node].puzzle == self->draft->goal && n_needs == 0 && self->draft->n_standing > 1)
    share = MAX (share, 1);
  if (template->n_slots[MG_NEEDS] > n_needs + share)
    faults |= ADDS_PORTS;
  if (share > 0 && template->n_slots[MG_NEEDS] == 0)
    faults |= LEAVES_NO_ROOM;

  return faults;
}

static guint
judge (const MgGlue *self, guint node, guint index)
{
  const MgTemplate *template = &self->catalogue->templates[index];
  gboolean is_away = !mg_bits_has (self->at_home, index) &&
                     mg_draft_get_setting (self->draft, self->nodes[node].puzzle) == NULL;

  return (is_away ? AWAY_FROM_HOME : 0) | judge_kind (self, node, template) |
         (template->last_resort ? LAST_RESORT : 0) |
         (self->options->open ? judge_ports (self, node, template) : 0);
}

static MgSeed
add_salt (const MgGlue *self, MgSeed seed)
{
  return seed + self->options->salt;
}

guint
mg_glue_choose_template (MgGlue *self, guint node, const MgWord *among)
{
  const MgDraftPuzzle *puzzle = mg_glue_get_puzzle (self, node);
  MgSeed seed = add_salt (self, mg_draft_seed_puzzle (self->draft, self->nodes[node].puzzle));
  MgLottery lottery = mg_lottery_new (&seed);

  if (puzzle->template != MG_NONE && puzzle->shunned == MG_NONE &&
      mg_bits_has (among, puzzle->template))
    return puzzle->template;

  MG_BITS_FOREACH (i, among, self->template_words)
    {
      const MgTemplate *template = &self->catalogue->templates[i];
      guint faults = judge (self, node, i);

      if (mg_template_is_worn (template, self->uses[i], self->draft->n_standing))
        faults |= WORN;
      mg_lottery_offer (&lottery, i, faults, mg_template_weigh (template, self->uses[i]));
    }

  return lottery.winner;
}

guint
mg_glue_choose_entry (guint strand, const MgWord *reach, const MgWord *free, gpointer user_data)
{
  MgGlue *self = user_data;
  guint port = self->strands[strand].port;
  MgSeed seed = add_salt (self, mg_draft_seed_port (self->draft, port));
  MgLottery lottery = mg_lottery_new (&seed);

  for (guint i = 0; i < self->words; i++)
    for (MgWord rest = reach[i] & free[i]; rest != 0; rest &= rest - 1)
      {
        guint entry = i * MG_WORD_BITS + mg_word_lowest (rest);
        gboolean unwelcome =
          entry == self->draft->ports[port].shunned || mg_bits_has (self->coveted, entry);

        mg_lottery_offer (&lottery, entry, unwelcome, self->catalogue->entries[entry].weight);
      }

  return lottery.winner;
}

/* Keeps what was narrowed since a point of the trail only if nothing speaks against it. */
static gboolean
try_out (MgGlue *self, guint trail_length)
{
  if (mg_glue_propagate (self))
    return TRUE;

  mg_glue_undo (self, trail_length);

  return FALSE;
}

static gboolean
assume_templates (MgGlue *self, guint node, const MgWord *wanted)
{
  guint trail_length = self->trail->len;

  if (!mg_bits_meet (mg_glue_get_templates (self, node), wanted, self->template_words))
    return FALSE;

  mg_glue_narrow_templates (self, node, wanted);

  return try_out (self, trail_length);
}

static void
assume_earlier_template (MgGlue *self, guint node, MgWord *scratch)
{
  const MgNode *at = &self->nodes[node];

  mg_bits_clear (scratch, self->template_words);
  mg_bits_add (scratch, mg_glue_get_puzzle (self, node)->template);
  if (!assume_templates (self, node, scratch))
    return;

  for (guint seat = at->first_seat; seat < at->first_seat + mg_node_count_seats (at); seat++)
    {
      guint slot = self->draft->ports[self->seats[seat].port].slot;
      guint trail_length = self->trail->len;

      if (slot != MG_NONE && (self->seats[seat].slots & MG_BIT (slot)))
        {
          mg_glue_narrow_slots (self, node, seat, MG_BIT (slot));
          try_out (self, trail_length);
        }
    }
}

/* Keeps a strand's earlier entry or, in a reroll, keeps clear of it. */
static void
assume_entry (MgGlue *self, guint strand, gboolean shunning, MgWord *scratch)
{
  const MgDraftPort *port = &self->draft->ports[self->strands[strand].port];
  guint entry = shunning ? port->shunned : port->entry;
  guint trail_length = self->trail->len;

  if (entry == MG_NONE)
    return;

  memset (scratch, shunning ? 0xff : 0, self->words * sizeof (MgWord));
  scratch[entry / MG_WORD_BITS] ^= MG_BIT (entry);
  if (!mg_bits_meet (mg_glue_get_entries (self, strand), scratch, self->words))
    return;

  /* A strand held to one entry could not step aside when stock runs short. */
  if (self->strands[strand].n_nodes == 0)
    return;

  mg_glue_narrow_entries (self, strand, scratch, MG_NONE);
  try_out (self, trail_length);
}

static void
assume_no_faults (MgGlue *self, guint node, guint worst, guint but, MgWord *scratch)
{
  mg_bits_clear (scratch, self->template_words);
  MG_BITS_FOREACH (i, mg_glue_get_templates (self, node), self->template_words)
    if (i != but && judge (self, node, i) < worst)
      mg_bits_add (scratch, i);

  assume_templates (self, node, scratch);
}

static gboolean
may_have_faults (const MgGlue *self)
{
  for (guint i = 0; i < self->catalogue->n_templates; i++)
    if (self->catalogue->templates[i].kind != MG_PUZZLE_PLAIN ||
        self->catalogue->templates[i].last_resort)
      return TRUE;

  return self->options->open;
}

static gboolean
is_undecided (const MgGlue *self, guint node)
{
  return self->nodes[node].failures == 0 &&
         mg_bits_only (mg_glue_get_templates (self, node), self->template_words) == MG_NONE;
}

static gboolean
is_calm (const MgGlue *self, guint strand)
{
  for (guint i = 0; i < self->strands[strand].n_nodes; i++)
    if (self->nodes[self->touching[self->strands[strand].first_node + i]].failures > 0)
      return FALSE;

  return TRUE;
}

static void
assume_shunning (MgGlue *self, MgWord *scratch)
{
  guint worst = self->options->disturbance == MG_DISTURB_TASTE ? WRONG_KIND : LAST_RESORT;

  for (guint node = 0; node < self->n_nodes; node++)
    if (mg_glue_get_puzzle (self, node)->shunned != MG_NONE)
      assume_no_faults (self, node, worst, mg_glue_get_puzzle (self, node)->shunned, scratch);

  for (guint strand = 0; strand < self->n_strands; strand++)
    assume_entry (self, strand, TRUE, scratch);
}

static void
assume_earlier_templates (MgGlue *self, gboolean shunned, MgWord *scratch)
{
  for (guint node = 0; node < self->n_nodes; node++)
    if (self->nodes[node].failures == 0 && mg_glue_get_puzzle (self, node)->template != MG_NONE &&
        (mg_glue_get_puzzle (self, node)->shunned != MG_NONE) == shunned)
      assume_earlier_template (self, node, scratch);
}

/* Puzzles at which the search has failed are left free, as the trouble may be a preference. */
void
mg_glue_assume_preferences (MgGlue *self)
{
  static const guint grades[] = { ADDS_PORTS, WRONG_KIND, LAST_RESORT, AWAY_FROM_HOME };
  g_autofree MgWord *scratch = g_new (MgWord, MAX (self->words, self->template_words));
  MgDisturbance disturbance = self->options->disturbance;
  gboolean faults = may_have_faults (self);

  if (disturbance >= MG_DISTURB_TEMPLATES)
    assume_shunning (self, scratch);
  assume_earlier_templates (self, FALSE, scratch);

  if (disturbance == MG_DISTURB_ITEMS)
    assume_shunning (self, scratch);
  for (guint strand = 0; strand < self->n_strands; strand++)
    if (is_calm (self, strand))
      assume_entry (self, strand, FALSE, scratch);

  if (disturbance == MG_DISTURB_NOTHING)
    assume_shunning (self, scratch);
  assume_earlier_templates (self, TRUE, scratch);

  for (guint i = 0; faults && i < G_N_ELEMENTS (grades); i++)
    for (guint node = 0; node < self->n_nodes; node++)
      if (is_undecided (self, node))
        assume_no_faults (self, node, grades[i], MG_NONE, scratch);
}
