/* The search for glue: depth first, with restarts, at the puzzles that have failed most.
 *
 * Boussemart, Hemery, Lecoutre and Sais, "Boosting systematic search by weighting constraints".
 * It first runs without regard to stock, which is mended afterwards; only if that fails does it
 * run again with every step checked by matching. */

#include "config.h"

#include "generate/fill/mg-glue-private.h"

/* In tests of a template against a puzzle. */
#define BUDGET 30000000
#define BUDGET_FOR_A_PUZZLE 5000
#define BUDGET_FOR_A_PART 300000

#define FIRST_RUN_FAILURES 30
/* Later runs assume no preference, so that running out of choices is a proof. */
#define RUNS_WITH_PREFERENCES 6

typedef enum
{
  CHOICE_ENTRY,
  CHOICE_TEMPLATE,
  CHOICE_SLOT,
} ChoiceKind;

typedef struct
{
  ChoiceKind kind;
  guint node;
  guint part; /* the strand or the seat */
  guint value;
  guint trail_length;
  guint cursor; /* counts through the hubs, then the nodes */
} Choice;

typedef enum
{
  RUN_SOLVED,
  RUN_EXHAUSTED,
  RUN_STOPPED,
} RunResult;

static guint
find_open_seat (const MgGlue *self, guint node)
{
  const MgNode *at = &self->nodes[node];

  for (guint seat = at->first_seat; seat < at->first_seat + mg_node_count_seats (at); seat++)
    if (mg_word_has_several (self->seats[seat].slots))
      return seat;

  return MG_NONE;
}

static guint
get_template (const MgGlue *self, guint node)
{
  return mg_bits_only (mg_glue_get_templates (self, node), self->template_words);
}

static gboolean
is_open (const MgGlue *self, guint node)
{
  return get_template (self, node) == MG_NONE || find_open_seat (self, node) != MG_NONE;
}

/* The open node with the fewest templates for each failure, or MG_NONE. */
static guint
find_troubled_node (MgGlue *self)
{
  guint64 best_size = 1, best_failures = 0;
  guint best = MG_NONE;

  self->budget -= self->troubled->len / 4;
  for (guint i = 0; i < self->troubled->len; i++)
    {
      guint node = g_array_index (self->troubled, guint, i);
      guint64 size = mg_bits_count (mg_glue_get_templates (self, node), self->template_words);

      if (size * best_failures < best_size * self->nodes[node].failures && is_open (self, node))
        {
          best = node;
          best_size = size;
          best_failures = self->nodes[node].failures;
        }
    }

  return best;
}

static gboolean
is_open_hub (const MgGlue *self, guint strand)
{
  return strand != MG_NONE && self->strands[strand].n_nodes > 2 &&
         mg_bits_only (mg_glue_get_entries (self, strand), self->words) == MG_NONE;
}

/* Its earlier entry, else one that the hubs before it have left stock of. */
static void
choose_entry (MgGlue *self, Choice *choice, guint strand)
{
  const MgWord *entries = mg_glue_get_entries (self, strand);
  guint earlier = self->draft->ports[self->strands[strand].port].entry;

  choice->kind = CHOICE_ENTRY;
  choice->part = strand;
  if (earlier != MG_NONE && mg_bits_has (entries, earlier))
    choice->value = earlier;
  else
    choice->value = mg_glue_choose_entry (
      strand, entries, mg_bits_meet (entries, self->unspent, self->words) ? self->unspent : entries,
      self);

  if (++self->spent[choice->value] >= self->catalogue->entries[choice->value].stock)
    mg_bits_remove (self->unspent, choice->value);
}

static void
choose_at_node (MgGlue *self, Choice *choice, guint node)
{
  const MgNode *at = &self->nodes[node];
  const MgSeat *seat;

  choice->node = node;
  for (guint i = at->first_term; i < at->first_term + at->n_terms; i++)
    if (is_open_hub (self, self->terms[i].strand))
      {
        choose_entry (self, choice, self->terms[i].strand);
        return;
      }

  if (get_template (self, node) == MG_NONE)
    {
      choice->kind = CHOICE_TEMPLATE;
      choice->value = mg_glue_choose_template (self, node, mg_glue_get_templates (self, node));
      self->uses[choice->value]++;
      return;
    }

  /* A puzzle's last port comes first, so the last slot keeps ports and slots in one order. */
  choice->kind = CHOICE_SLOT;
  choice->part = find_open_seat (self, node);
  seat = &self->seats[choice->part];
  choice->value = self->draft->ports[seat->port].slot;
  if (choice->value == MG_NONE || (seat->slots & MG_BIT (choice->value)) == 0)
    choice->value = MG_WORD_BITS - 1 - (guint) __builtin_clzll (seat->slots);
}

/* Hubs, the strands that many puzzles share, come first: once they are settled the chart falls
 * apart into trees, in which arc consistency leaves nothing to take back. FALSE when all is chosen.
 */
static gboolean
choose (MgGlue *self, Choice *choice)
{
  guint node = find_troubled_node (self);

  choice->trail_length = self->trail->len;
  for (; node == MG_NONE && choice->cursor < self->n_strands; choice->cursor++)
    if (is_open_hub (self, choice->cursor))
      {
        choice->node = self->touching[self->strands[choice->cursor].first_node];
        choose_entry (self, choice, choice->cursor);
        return TRUE;
      }

  while (node == MG_NONE && choice->cursor < self->n_strands + self->n_nodes)
    if (is_open (self, choice->cursor - self->n_strands))
      node = choice->cursor - self->n_strands;
    else
      choice->cursor++;

  if (node != MG_NONE)
    choose_at_node (self, choice, node);

  return node != MG_NONE;
}

/* Makes a choice, or rules it out. */
static gboolean
apply (MgGlue *self, const Choice *choice, gboolean made)
{
  MgWord *kept = self->fitting;

  memset (kept, made ? 0 : 0xff, MAX (self->words, self->template_words) * sizeof (MgWord));
  kept[choice->value / MG_WORD_BITS] ^= MG_BIT (choice->value);

  if (choice->kind == CHOICE_ENTRY)
    mg_glue_narrow_entries (self, choice->part, kept, MG_NONE);
  else if (choice->kind == CHOICE_TEMPLATE)
    mg_glue_narrow_templates (self, choice->node, kept);
  else
    mg_glue_narrow_slots (self, choice->node, choice->part, *kept);

  if (mg_glue_propagate (self))
    return TRUE;

  if (!made)
    mg_glue_blame (self, choice->node);

  return FALSE;
}

static gboolean
must_stop (const MgGlue *self)
{
  return self->budget < 0 || g_cancellable_is_cancelled (self->options->cancellable);
}

static void
count_uses (MgGlue *self)
{
  memset (self->spent, 0, self->catalogue->n_choices * sizeof (guint));
  mg_bits_copy (self->unspent, self->catalogue->choices, self->words);
  memset (self->uses, 0, self->catalogue->n_templates * sizeof (guint));
  for (guint node = 0; node < self->n_nodes; node++)
    if (get_template (self, node) != MG_NONE)
      self->uses[get_template (self, node)]++;
}

static RunResult
run (MgGlue *self, guint64 most_failures)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  Choice choice = { 0 };
  guint64 failures_left = most_failures;
  guint deepest = 0;

  count_uses (self);
  while (choose (self, &choice))
    {
      gboolean sound = apply (self, &choice, TRUE);

      g_array_append_val (choices, choice);

      /* A run is given up only where it stays stuck, however long the chart is. */
      if (choices->len > deepest)
        {
          deepest = choices->len;
          failures_left = most_failures;
        }

      while (!sound)
        {
          if (choices->len == 0)
            return RUN_EXHAUSTED;
          if (failures_left-- == 0)
            return RUN_STOPPED;

          choice = g_array_index (choices, Choice, choices->len - 1);
          g_array_set_size (choices, choices->len - 1);
          if (choice.kind == CHOICE_TEMPLATE)
            self->uses[choice.value]--;
          else if (choice.kind == CHOICE_ENTRY &&
                   --self->spent[choice.value] < self->catalogue->entries[choice.value].stock)
            mg_bits_add (self->unspent, choice.value);
          mg_glue_undo (self, choice.trail_length);
          sound = apply (self, &choice, FALSE);
        }

      if (must_stop (self))
        return RUN_STOPPED;
    }

  return RUN_SOLVED;
}

static gboolean
give_up (MgGlue *self, MgGlueVerdict verdict)
{
  mg_glue_fail (self, verdict);
  for (guint i = 0; i < self->troubled->len; i++)
    g_array_append_val (self->result->puzzles,
                        self->nodes[g_array_index (self->troubled, guint, i)].puzzle);

  return FALSE;
}

static gboolean
search (MgGlue *self, guint root)
{
  guint64 failures = FIRST_RUN_FAILURES;

  for (guint runs = 0; !must_stop (self); runs++, failures += failures / 2)
    {
      gboolean assumed;
      RunResult result;

      if (runs < RUNS_WITH_PREFERENCES && self->options->part == NULL)
        mg_glue_assume_preferences (self);

      assumed = self->trail->len > root;
      result = mg_glue_propagate (self) ? run (self, failures) : RUN_EXHAUSTED;
      if (result == RUN_SOLVED)
        return TRUE;
      if (result == RUN_EXHAUSTED && !assumed)
        return give_up (self, MG_GLUE_TANGLED);

      mg_glue_undo (self, root);
    }

  return give_up (self, MG_GLUE_OUT_OF_BUDGET);
}

static gboolean
search_with_stock (MgGlue *self, guint root)
{
  mg_glue_undo (self, root);
  mg_glue_open_stock (self);

  return mg_glue_propagate (self) && search (self, root);
}

static void
store_templates (MgGlue *self)
{
  for (guint node = 0; node < self->n_nodes; node++)
    mg_glue_get_puzzle (self, node)->template = get_template (self, node);

  for (guint seat = 0; seat < self->n_seats; seat++)
    self->draft->ports[self->seats[seat].port].slot = mg_word_lowest (self->seats[seat].slots);
}

static gboolean
solve (MgGlue *self)
{
  guint root = self->trail->len;

  if (self->options->part != NULL)
    return search_with_stock (self, root);

  if (!search (self, root))
    return FALSE;

  store_templates (self);
  if (mg_glue_share_out_stock (self, root))
    return TRUE;

  if (!search_with_stock (self, root))
    return FALSE;

  store_templates (self);

  return mg_glue_share_out_stock (self, root);
}

MgGlueResult *
mg_glue_solve (MgDraft *draft, const MgGlueOptions *options)
{
  MgGlueResult *result = g_new (MgGlueResult, 1);
  MgGlue glue = { .draft = draft, .options = options, .result = result };

  result->puzzles = g_array_new (FALSE, FALSE, sizeof (guint));
  result->ports = g_array_new (FALSE, FALSE, sizeof (guint));
  result->scarce = g_array_new (FALSE, FALSE, sizeof (guint));

  glue.budget = options->part != NULL ? BUDGET_FOR_A_PART : BUDGET;
  glue.budget +=
    (gint64) BUDGET_FOR_A_PUZZLE * (options->part != NULL ? options->part->len : draft->n_standing);

  if (mg_glue_init (&glue) && solve (&glue))
    result->verdict = MG_GLUE_SOLVED;

  mg_glue_clear (&glue);

  return result;
}

void
mg_glue_result_free (MgGlueResult *self)
{
  g_array_unref (self->puzzles);
  g_array_unref (self->ports);
  g_array_unref (self->scarce);
  g_free (self);
}
