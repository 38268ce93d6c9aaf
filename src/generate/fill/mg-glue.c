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

typedef struct
{
  guint node;
  guint seat; /* MG_NONE for the choice of a template */
  guint value;
  guint trail_length;
  guint cursor;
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

/* The open node with the fewest templates for each failure, else the next in the chart. */
static guint
find_open_node (MgGlue *self, guint *cursor)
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

  while (best == MG_NONE && *cursor < self->n_nodes && !is_open (self, *cursor))
    ++*cursor;

  return best == MG_NONE && *cursor < self->n_nodes ? *cursor : best;
}

static Choice
choose (MgGlue *self, guint node, guint cursor)
{
  Choice choice = { node, MG_NONE, MG_NONE, self->trail->len, cursor };
  const MgSeat *seat;

  if (get_template (self, node) == MG_NONE)
    {
      choice.value = mg_glue_choose_template (self, node, mg_glue_get_templates (self, node));
      self->uses[choice.value]++;
      return choice;
    }

  /* A puzzle's last port comes first, so the last slot keeps ports and slots in one order. */
  choice.seat = find_open_seat (self, node);
  seat = &self->seats[choice.seat];
  choice.value = self->draft->ports[seat->port].slot;
  if (choice.value == MG_NONE || (seat->slots & MG_BIT (choice.value)) == 0)
    choice.value = MG_WORD_BITS - 1 - (guint) __builtin_clzll (seat->slots);

  return choice;
}

/* Makes a choice, or rules it out. */
static gboolean
apply (MgGlue *self, const Choice *choice, gboolean made)
{
  MgWord flip = made ? 0 : ~(MgWord) 0;

  if (choice->seat != MG_NONE)
    mg_glue_narrow_slots (self, choice->node, choice->seat, MG_BIT (choice->value) ^ flip);
  else
    {
      for (guint i = 0; i < self->template_words; i++)
        self->fitting[i] = flip;
      self->fitting[choice->value / MG_WORD_BITS] ^= MG_BIT (choice->value);
      mg_glue_narrow_templates (self, choice->node, self->fitting);
    }

  return mg_glue_propagate (self);
}

static gboolean
must_stop (const MgGlue *self)
{
  return self->budget < 0 || g_cancellable_is_cancelled (self->options->cancellable);
}

static void
count_uses (MgGlue *self)
{
  memset (self->uses, 0, self->catalogue->n_templates * sizeof (guint));
  for (guint node = 0; node < self->n_nodes; node++)
    if (get_template (self, node) != MG_NONE)
      self->uses[get_template (self, node)]++;
}

static RunResult
run (MgGlue *self, guint64 failures_left)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  guint cursor = 0, node;

  count_uses (self);
  while ((node = find_open_node (self, &cursor)) != MG_NONE)
    {
      Choice choice = choose (self, node, cursor);
      gboolean sound = apply (self, &choice, TRUE);

      g_array_append_val (choices, choice);
      while (!sound)
        {
          if (choices->len == 0)
            return RUN_EXHAUSTED;
          if (failures_left-- == 0)
            return RUN_STOPPED;

          choice = g_array_index (choices, Choice, choices->len - 1);
          g_array_set_size (choices, choices->len - 1);
          if (choice.seat == MG_NONE)
            self->uses[choice.value]--;
          cursor = choice.cursor;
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
  guint64 failures = FIRST_RUN_FAILURES + self->n_nodes / 8;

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
