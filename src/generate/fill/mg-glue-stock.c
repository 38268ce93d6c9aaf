/* Shares out stock once the templates are chosen, and changes templates where it runs short.
 *
 * A strand can step aside to any entry that the puzzles at its ends could take with other
 * templates, all their other items staying as they are. A chain of such steps that ends at an
 * entry with stock left makes room for one more strand. */

#include "config.h"

#include "generate/fill/mg-glue-private.h"

/* Steps of one chain can spoil each other where they share a puzzle; the next chain differs. */
#define MOST_TRIES 256
#define MOST_JOSTLES 1000

typedef struct
{
  MgGlue *glue;
  MgWord *leeway; /* for each strand, the entries that it can step aside to */
  MgWord *barred; /* those that it tried in vain, as when it passes one puzzle twice */
  guint8 *known;
} Mend;

const MgWord *
mg_glue_reach_entries (guint strand, gpointer self)
{
  return mg_glue_get_entries (self, strand);
}

void
mg_glue_open_stock (MgGlue *self)
{
  g_clear_pointer (&self->stock, mg_matching_free);
  g_array_set_size (self->unplaced_strands, 0);

  self->stock = mg_matching_new (self->n_strands, self->catalogue->n_choices);
  for (guint i = 0; i < self->catalogue->n_choices; i++)
    mg_matching_set_room (self->stock, i, self->catalogue->entries[i].stock);

  for (guint i = 0; i < self->n_strands; i++)
    {
      guint earlier = self->draft->ports[self->strands[i].port].entry;

      if (!self->strands[i].stocked)
        continue;

      if (earlier != MG_NONE && mg_bits_has (mg_glue_get_entries (self, i), earlier) &&
          self->stock->room[earlier] > 0)
        mg_matching_assign (self->stock, i, earlier);
      else
        g_array_append_val (self->unplaced_strands, i);
    }
}

static void
carry (MgGlue *self, guint strand, guint entry)
{
  const MgStrand *it = &self->strands[strand];

  self->draft->ports[it->port].entry = entry;
  for (guint i = it->first_node; i < it->first_node + it->n_nodes; i++)
    {
      const MgNode *node = &self->nodes[self->touching[i]];

      for (guint k = node->first_term; k < node->first_term + node->n_terms; k++)
        if (self->terms[k].strand == strand)
          self->terms[k].entry = entry;
    }
}

static gboolean
may_take (const MgGlue *self, guint node, guint template)
{
  return self->limits == NULL || self->limits->room[template] > 0 ||
         template == mg_glue_get_puzzle (self, node)->template;
}

/* Finds the templates that suit a node's items, in `fitting`, and what they take in `support`. */
static gboolean
scan (MgGlue *self, guint node, guint loose)
{
  mg_bits_clear (self->support, self->nodes[node].n_terms * self->words);
  mg_bits_clear (self->fitting, self->template_words);
  MG_BITS_FOREACH (template, mg_glue_get_templates (self, node), self->template_words)
    if (may_take (self, node, template) && mg_glue_try_template (self, node, template, loose))
      {
        mg_glue_add_support (self, node, template);
        mg_bits_add (self->fitting, template);
      }

  return mg_bits_any (self->fitting, self->template_words);
}

static const MgWord *
reach_leeway (guint strand, gpointer user_data)
{
  Mend *mend = user_data;
  MgGlue *self = mend->glue;
  const MgStrand *it = &self->strands[strand];
  MgWord *leeway = mend->leeway + (gsize) strand * self->words;

  if (mend->known[strand])
    return leeway;

  mend->known[strand] = TRUE;
  mg_bits_copy (leeway, mg_glue_get_entries (self, strand), self->words);
  mg_bits_subtract (leeway, mend->barred + (gsize) strand * self->words, self->words);
  for (guint i = it->first_node; i < it->first_node + it->n_nodes; i++)
    {
      const MgNode *node = &self->nodes[self->touching[i]];

      scan (self, self->touching[i], strand);
      for (guint k = 0; k < node->n_terms; k++)
        if (self->terms[node->first_term + k].strand == strand)
          mg_bits_intersect (leeway, self->support + (gsize) k * self->words, self->words);
    }

  return leeway;
}

static guint
choose_leeway (guint strand, const MgWord *reach, const MgWord *free, gpointer user_data)
{
  return mg_glue_choose_entry (strand, reach, free, ((Mend *) user_data)->glue);
}

/* Gives a node a template and slots that suit the items it has now. */
static gboolean
refit (MgGlue *self, guint node)
{
  const guint none_loose = self->n_strands;
  const MgNode *at = &self->nodes[node];
  MgDraftPuzzle *puzzle = mg_glue_get_puzzle (self, node);

  if (!mg_glue_try_template (self, node, puzzle->template, none_loose))
    {
      if (!scan (self, node, none_loose))
        return FALSE;

      puzzle->template = mg_glue_choose_template (self, node, self->fitting);
      if (self->limits != NULL)
        mg_matching_assign (self->limits, node, puzzle->template);
      mg_glue_try_template (self, node, puzzle->template, none_loose);
    }

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    {
      MgSeating seating = mg_glue_get_seating (self, node, puzzle->template, side);

      mg_seating_settle (&seating);
    }
  for (guint i = 0; i < mg_node_count_seats (at); i++)
    self->draft->ports[self->seats[at->first_seat + i].port].slot = mg_word_lowest (self->masks[i]);

  return TRUE;
}

static gboolean
refit_ends (Mend *mend, guint strand)
{
  MgGlue *self = mend->glue;
  const MgStrand *it = &self->strands[strand];

  for (guint i = it->first_node; i < it->first_node + it->n_nodes; i++)
    {
      const MgNode *node = &self->nodes[self->touching[i]];

      for (guint k = node->first_term; k < node->first_term + node->n_terms; k++)
        if (self->terms[k].strand != MG_NONE)
          mend->known[self->terms[k].strand] = FALSE;

      if (!refit (self, self->touching[i]))
        return FALSE;
    }

  return TRUE;
}

static gboolean
step_aside (guint strand, guint entry, gpointer user_data)
{
  Mend *mend = user_data;
  MgGlue *self = mend->glue;
  guint earlier = self->draft->ports[self->strands[strand].port].entry;

  carry (self, strand, entry);
  if (refit_ends (mend, strand))
    return TRUE;

  /* The templates that were just left still have room, so this cannot fail. */
  carry (self, strand, earlier);
  refit_ends (mend, strand);

  mg_bits_add (mend->barred + (gsize) strand * self->words, entry);

  return FALSE;
}

static gboolean
place (Mend *mend, guint strand)
{
  static const MgMatchingFuncs funcs = { reach_leeway, choose_leeway, step_aside };
  MgMatchingResult result = MG_MATCHING_REFUSED;

  for (guint tries = 0; result == MG_MATCHING_REFUSED && tries < MOST_TRIES; tries++)
    result = mg_matching_place (mend->glue->stock, strand, &funcs, mend);

  return result == MG_MATCHING_PLACED;
}

/* A strand that shares a puzzle with one of those that were in each other's way, or MG_NONE. */
static guint
pick_neighbour (const MgGlue *self, MgSeed *seed)
{
  guint member = self->stock->crowd[mg_seed_below (seed, self->stock->n_crowd)];
  const MgStrand *strand = &self->strands[member];
  const MgNode *node;
  guint neighbour;

  if (strand->n_nodes == 0)
    return MG_NONE;

  node = &self->nodes[self->touching[strand->first_node + mg_seed_below (seed, strand->n_nodes)]];
  neighbour = self->terms[node->first_term + mg_seed_below (seed, node->n_terms)].strand;

  return neighbour != member && neighbour != MG_NONE && self->stock->value[neighbour] != MG_NONE
           ? neighbour
           : MG_NONE;
}

/* Moves a strand to any other entry, which gives those beside it other leeway. FALSE if that
 * leaves it with none. */
static gboolean
jostle (Mend *mend, guint strand)
{
  MgGlue *self = mend->glue;
  MgWord *barred = mend->barred + (gsize) strand * self->words;
  gboolean has_moved;

  mg_bits_add (barred, self->stock->value[strand]);
  mg_matching_assign (self->stock, strand, MG_NONE);
  mend->known[strand] = FALSE;
  has_moved = place (mend, strand);

  mg_bits_clear (barred, self->words);
  mend->known[strand] = FALSE;

  return has_moved || place (mend, strand);
}

static gboolean
mend_shortages (MgGlue *self, const GArray *short_of_stock)
{
  g_autofree MgWord *leeway = g_new (MgWord, (gsize) self->n_strands * self->words);
  g_autofree MgWord *barred = g_new0 (MgWord, (gsize) self->n_strands * self->words);
  g_autofree guint8 *known = g_new0 (guint8, self->n_strands);
  Mend mend = { self, leeway, barred, known };
  MgSeed seed = self->draft->seed;

  for (guint i = 0; i < short_of_stock->len; i++)
    for (guint jostles = 0; !place (&mend, g_array_index (short_of_stock, guint, i)); jostles++)
      {
        guint neighbour = self->stock->n_crowd > 0 ? pick_neighbour (self, &seed) : MG_NONE;

        if (jostles == MIN (self->n_strands, MOST_JOSTLES) ||
            g_cancellable_is_cancelled (self->options->cancellable) ||
            (neighbour != MG_NONE && !jostle (&mend, neighbour)))
          return FALSE;
      }

  return TRUE;
}

static guint
find_any_entry (MgGlue *self, guint strand)
{
  const MgWord *entries = mg_glue_get_entries (self, strand);
  guint earlier = self->draft->ports[self->strands[strand].port].entry;

  if (earlier != MG_NONE && mg_bits_has (entries, earlier))
    return earlier;

  return mg_glue_choose_entry (strand, entries, entries, self);
}

gboolean
mg_glue_share_out_stock (MgGlue *self, guint root)
{
  static const MgMatchingFuncs funcs = { mg_glue_reach_entries, mg_glue_choose_entry };
  g_autoptr (GArray) short_of_stock = g_array_new (FALSE, FALSE, sizeof (guint));

  if (self->stock == NULL)
    mg_glue_open_stock (self);

  for (guint i = 0; i < self->unplaced_strands->len; i++)
    {
      guint strand = g_array_index (self->unplaced_strands, guint, i);

      if (mg_matching_place (self->stock, strand, &funcs, self) != MG_MATCHING_PLACED)
        g_array_append_val (short_of_stock, strand);
    }

  for (guint i = 0; i < self->n_strands; i++)
    carry (self, i,
           self->stock->value[i] != MG_NONE ? self->stock->value[i] : find_any_entry (self, i));

  if (short_of_stock->len == 0)
    return TRUE;

  mg_glue_undo (self, root);

  return mend_shortages (self, short_of_stock);
}
