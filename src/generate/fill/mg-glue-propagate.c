/* Arc consistency between templates, slots and entries, and the matchings that guard stock. */

#include "config.h"

#include "generate/fill/mg-glue-private.h"

/* A crowd can be the whole chart; those nearest to the trouble are enough to steer the search. */
#define MOST_BLAMED 32

static inline gboolean
term_fits (const MgGlue *self,
           const MgTerm *term,
           const MgSeat *seat,
           const MgSlot *slot,
           guint loose)
{
  const MgWord *taken = term->shared ? slot->keeps : slot->takes;

  if (term->strand != MG_NONE && (loose == MG_NONE || loose == term->strand))
    return mg_bits_meet (mg_glue_get_entries (self, term->strand), taken, self->words);

  if (term->entry != MG_NONE)
    return mg_bits_has (taken, term->entry);

  return mg_bits_meet3 (self->draft->ports[seat->port].domain, taken, self->obtainable,
                        self->catalogue->all_words);
}

static inline MgWord
find_slots (const MgGlue *self,
            const MgSeat *seat,
            const MgTemplate *template,
            MgSide side,
            guint loose)
{
  const char *pinned = self->draft->ports[seat->port].pinned_slot;
  const MgTerm *terms = &self->terms[seat->first_term];
  MgWord found = 0;

  for (guint i = 0; i < template->n_slots[side]; i++)
    {
      const MgSlot *slot = &template->slots[side][i];
      gboolean fits = (seat->slots & MG_BIT (i)) && slot->count <= seat->capacity &&
                      (pinned == NULL || g_str_equal (pinned, slot->id));

      for (guint k = 0; fits && k < seat->n_terms; k++)
        fits = term_fits (self, &terms[k], seat, slot, loose);

      found |= (MgWord) fits << i;
    }

  return found;
}

MgSeating
mg_glue_get_seating (MgGlue *self, guint node, guint template, MgSide side)
{
  const MgTemplate *it = &self->catalogue->templates[template];
  MgWord spare = self->spare[side][template];

  /* Every give of a puzzle that Fill added is used, so it gets no spare one. */
  if (spare != 0 && side == MG_GIVES && mg_glue_get_puzzle (self, node)->generated)
    spare = 0;

  /* A template that Fill chooses must make do with ports that are enough for it. */
  if (spare != 0 && self->nodes[node].n_seats[side] >= it->n_slots[side] &&
      !mg_glue_get_puzzle (self, node)->pinned_template)
    spare = 0;

  return (MgSeating){
    .masks = self->masks + (side == MG_GIVES ? self->nodes[node].n_seats[MG_NEEDS] : 0),
    .n_ports = self->nodes[node].n_seats[side],
    .required = (MG_BIT (it->n_slots[side]) - 1) & ~spare,
    .repeats = it->repeats[side],
  };
}

gboolean
mg_glue_try_template (MgGlue *self, guint node, guint template, guint loose)
{
  const MgTemplate *it = &self->catalogue->templates[template];
  const MgNode *at = &self->nodes[node];

  for (guint i = mg_node_count_seats (at); i-- > 0;)
    {
      MgSide side = i < at->n_seats[MG_NEEDS] ? MG_NEEDS : MG_GIVES;

      self->masks[i] = find_slots (self, &self->seats[at->first_seat + i], it, side, loose);
      if (self->masks[i] == 0)
        return FALSE;
    }

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    if (at->n_seats[side] != it->n_slots[side] || at->n_seats[side] > 1)
      {
        MgSeating seating = mg_glue_get_seating (self, node, template, side);

        if (!mg_seating_narrow (&seating))
          return FALSE;
      }

  return TRUE;
}

void
mg_glue_add_support (MgGlue *self, guint node, guint template)
{
  const MgTemplate *it = &self->catalogue->templates[template];
  const MgNode *at = &self->nodes[node];

  for (guint i = 0; i < mg_node_count_seats (at); i++)
    {
      const MgSlot *slots = it->slots[i < at->n_seats[MG_NEEDS] ? MG_NEEDS : MG_GIVES];
      const MgSeat *seat = &self->seats[at->first_seat + i];

      for (guint k = seat->first_term; k < seat->first_term + seat->n_terms; k++)
        for (MgWord rest = self->masks[i]; rest != 0; rest &= rest - 1)
          {
            const MgSlot *slot = &slots[mg_word_lowest (rest)];

            mg_bits_unite (self->support + (gsize) (k - at->first_term) * self->words,
                           self->terms[k].shared ? slot->keeps : slot->takes, self->words);
          }
    }
}

void
mg_glue_enqueue (MgGlue *self, guint node)
{
  if (self->nodes[node].queued)
    return;

  self->nodes[node].queued = TRUE;
  self->queue[(self->queue_head + self->n_queued++) % self->n_nodes] = node;
}

static guint
dequeue (MgGlue *self)
{
  guint node = self->queue[self->queue_head];

  self->queue_head = (self->queue_head + 1) % self->n_nodes;
  self->n_queued--;
  self->nodes[node].queued = FALSE;

  return node;
}

static gboolean
narrow (MgGlue *self, MgWord *set, const MgWord *kept, guint n_words)
{
  gboolean changed = FALSE;

  for (guint i = 0; i < n_words; i++)
    if (set[i] & ~kept[i])
      {
        MgChange change = { &set[i], set[i] };

        g_array_append_val (self->trail, change);
        set[i] &= kept[i];
        changed = TRUE;
      }

  return changed;
}

void
mg_glue_undo (MgGlue *self, guint trail_length)
{
  for (guint i = self->trail->len; i > trail_length; i--)
    {
      const MgChange *change = &g_array_index (self->trail, MgChange, i - 1);

      *change->at = change->was;
    }

  g_array_set_size (self->trail, trail_length);
}

/* Sets only widen on undoing, so a matching needs mending only where one narrows. */
static void
unplace (MgMatching *matching, GArray *unplaced, guint holder, const MgWord *reach)
{
  if (matching == NULL || matching->value[holder] == MG_NONE ||
      mg_bits_has (reach, matching->value[holder]))
    return;

  mg_matching_assign (matching, holder, MG_NONE);
  g_array_append_val (unplaced, holder);
}

static gboolean
narrow_templates (MgGlue *self, guint node, const MgWord *kept)
{
  if (!narrow (self, mg_glue_get_templates (self, node), kept, self->template_words))
    return FALSE;

  unplace (self->limits, self->unplaced_nodes, node, kept);

  return TRUE;
}

void
mg_glue_narrow_templates (MgGlue *self, guint node, const MgWord *kept)
{
  if (narrow_templates (self, node, kept))
    mg_glue_enqueue (self, node);
}

void
mg_glue_narrow_slots (MgGlue *self, guint node, guint seat, MgWord kept)
{
  if (narrow (self, &self->seats[seat].slots, &kept, 1))
    mg_glue_enqueue (self, node);
}

void
mg_glue_narrow_entries (MgGlue *self, guint strand, const MgWord *kept, guint by_node)
{
  const MgStrand *it = &self->strands[strand];

  if (!narrow (self, mg_glue_get_entries (self, strand), kept, self->words))
    return;

  unplace (self->stock, self->unplaced_strands, strand, kept);

  /* The node that narrowed it has nothing to learn, unless the strand passes it twice. */
  for (guint i = it->first_node; i < it->first_node + it->n_nodes; i++)
    if (self->touching[i] == by_node)
      by_node = MG_NONE;
    else
      mg_glue_enqueue (self, self->touching[i]);
}

void
mg_glue_fail (MgGlue *self, MgGlueVerdict verdict)
{
  self->result->verdict = verdict;
  g_array_set_size (self->result->puzzles, 0);
  g_array_set_size (self->result->ports, 0);
  g_array_set_size (self->result->scarce, 0);

  while (self->n_queued > 0)
    dequeue (self);
}

void
mg_glue_blame (MgGlue *self, guint node)
{
  if (self->nodes[node].failures++ == 0)
    g_array_append_val (self->troubled, node);
}

static void
blame_strand (MgGlue *self, guint strand)
{
  for (guint i = 0; i < MIN (self->strands[strand].n_nodes, MOST_BLAMED); i++)
    mg_glue_blame (self, self->touching[self->strands[strand].first_node + i]);
}

static gboolean
fail_at_node (MgGlue *self, guint node)
{
  mg_glue_fail (self, MG_GLUE_NO_TEMPLATE);
  g_array_append_val (self->result->puzzles, self->nodes[node].puzzle);
  mg_glue_blame (self, node);

  return FALSE;
}

static gboolean
revise (MgGlue *self, guint node)
{
  const MgNode *at = &self->nodes[node];
  guint n_fitting = 0, last = MG_NONE;

  mg_bits_clear (self->support, at->n_terms * self->words);
  mg_bits_clear (self->fitting, self->template_words);
  MG_BITS_FOREACH (template, mg_glue_get_templates (self, node), self->template_words)
    {
      self->budget--;
      if (!mg_glue_try_template (self, node, template, MG_NONE))
        continue;

      mg_glue_add_support (self, node, template);
      mg_bits_add (self->fitting, template);
      last = template;
      n_fitting++;
    }

  if (n_fitting == 0)
    return fail_at_node (self, node);

  /* Slots are numbered by their template, so they are known only once there is one. */
  if (narrow_templates (self, node, self->fitting) && n_fitting == 1)
    mg_glue_try_template (self, node, last, MG_NONE);
  for (guint i = 0; n_fitting == 1 && i < mg_node_count_seats (at); i++)
    narrow (self, &self->seats[at->first_seat + i].slots, &self->masks[i], 1);

  for (guint i = 0; i < at->n_terms; i++)
    if (self->terms[at->first_term + i].strand != MG_NONE)
      mg_glue_narrow_entries (self, self->terms[at->first_term + i].strand,
                              self->support + (gsize) i * self->words, node);

  return TRUE;
}

static void
fail_in_crowd (MgGlue *self, const MgMatching *matching)
{
  gboolean of_strands = matching == self->stock;

  mg_glue_fail (self, of_strands ? MG_GLUE_NO_STOCK : MG_GLUE_NO_USES);
  MG_BITS_FOREACH (value, matching->scarce, matching->words)
    g_array_append_val (self->result->scarce, value);

  for (guint i = 0; i < matching->n_crowd; i++)
    {
      guint holder = matching->crowd[i];

      if (of_strands)
        g_array_append_val (self->result->ports, self->strands[holder].port);
      else
        g_array_append_val (self->result->puzzles, self->nodes[holder].puzzle);

      if (i < MOST_BLAMED)
        (of_strands ? blame_strand : mg_glue_blame) (self, holder);
    }
}

static gboolean
place_all (MgGlue *self, MgMatching *matching, GArray *unplaced, const MgMatchingFuncs *funcs)
{
  for (; unplaced->len > 0; g_array_set_size (unplaced, unplaced->len - 1))
    {
      guint holder = g_array_index (unplaced, guint, unplaced->len - 1);
      gboolean placed = mg_matching_place (matching, holder, funcs, self) == MG_MATCHING_PLACED;

      self->budget -= matching->n_crowd / 4;
      if (!placed)
        {
          fail_in_crowd (self, matching);
          return FALSE;
        }
    }

  return TRUE;
}

static const MgWord *
reach_templates (guint node, gpointer self)
{
  return mg_glue_get_templates (self, node);
}

gboolean
mg_glue_propagate (MgGlue *self)
{
  static const MgMatchingFuncs for_stock = { mg_glue_reach_entries, mg_glue_choose_entry };
  static const MgMatchingFuncs for_limits = { reach_templates };

  while (self->n_queued > 0)
    if (!revise (self, dequeue (self)))
      return FALSE;

  return place_all (self, self->limits, self->unplaced_nodes, &for_limits) &&
         place_all (self, self->stock, self->unplaced_strands, &for_stock);
}
