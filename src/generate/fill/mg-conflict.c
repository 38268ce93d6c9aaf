/* Narrows a refusal down: widens from where the search failed until the puzzles there have no
 * answer by themselves, then drops those that have no part in it. */

#include "config.h"

#include "generate/fill/mg-conflict.h"

/* Narrowing takes a search for each puzzle that stays, and nobody reads a longer list. */
#define MOST_KEPT 24
#define MOST_SEARCHES 400

typedef struct
{
  MgConflict *conflict;
  MgDraft *draft;
  MgGlueOptions options;
  guint8 *within;
} Finder;

static void
add_puzzle (Finder *self, guint puzzle)
{
  if (!self->within[puzzle])
    g_array_append_val (self->conflict->puzzles, puzzle);
  self->within[puzzle] = TRUE;
}

static void
add_ends (Finder *self, guint port)
{
  const MgDraft *draft = self->draft;

  add_puzzle (self, draft->ports[port].puzzle);
  MG_FOREACH_LINK (link, draft, port)
    add_puzzle (self, mg_draft_get_end (draft, link, !draft->ports[port].side));
}

/* Keeps the search's result if it shows that the puzzles have no answer. */
static gboolean
has_no_answer (Finder *self, const GArray *puzzles)
{
  g_autoptr (MgGlueResult) result = NULL;

  self->options.part = puzzles;
  result = mg_glue_solve (self->draft, &self->options);
  if (result->verdict <= MG_GLUE_OUT_OF_BUDGET)
    return FALSE;

  mg_glue_result_free (self->conflict->result);
  self->conflict->result = g_steal_pointer (&result);

  return TRUE;
}

/* Doubles the puzzles by their neighbours, and theirs. FALSE once it has them all. */
static gboolean
widen (Finder *self, guint *n_visited)
{
  const MgDraft *draft = self->draft;
  const GArray *puzzles = self->conflict->puzzles;
  guint n_before = puzzles->len;

  for (; *n_visited < puzzles->len && puzzles->len < 2 * n_before; ++*n_visited)
    for (MgSide side = 0; side < MG_N_SIDES; side++)
      MG_FOREACH_PORT (port, draft, g_array_index (puzzles, guint, *n_visited), side)
        add_ends (self, port);

  if (puzzles->len == n_before)
    MG_FOREACH_PUZZLE (puzzle, draft)
      add_puzzle (self, puzzle);

  return puzzles->len > n_before;
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

/* Drops runs of puzzles from the far end, halving a run that cannot go. */
static void
shrink (Finder *self)
{
  GArray **puzzles = &self->conflict->puzzles;
  guint n_kept = 0, run = (*puzzles)->len / 2;

  for (guint i = 0; i < MOST_SEARCHES && n_kept < MIN ((*puzzles)->len, MOST_KEPT); i++)
    {
      g_autoptr (GArray) fewer = g_array_copy (*puzzles);

      run = CLAMP (run, 1, fewer->len - n_kept);
      g_array_remove_range (fewer, fewer->len - n_kept - run, run);

      if (has_no_answer (self, fewer))
        {
          g_array_unref (*puzzles);
          *puzzles = g_steal_pointer (&fewer);
          run *= 2;
        }
      else if (run > 1)
        run /= 2;
      else
        n_kept++;
    }
}

MgConflict *
mg_conflict_find (MgDraft *draft, const MgGlueOptions *options, MgGlueResult *result)
{
  g_autofree guint8 *within = g_new0 (guint8, draft->n_puzzles + 1);
  MgConflict *conflict = g_new (MgConflict, 1);
  Finder self = { conflict, draft, *options, within };
  guint n_visited = 0;

  conflict->puzzles = g_array_new (FALSE, FALSE, sizeof (guint));
  conflict->result = result;

  for (guint i = 0; i < result->puzzles->len; i++)
    add_puzzle (&self, g_array_index (result->puzzles, guint, i));
  for (guint i = 0; i < result->ports->len; i++)
    add_ends (&self, g_array_index (result->ports, guint, i));

  while (!has_no_answer (&self, conflict->puzzles) && widen (&self, &n_visited))
    continue;

  shrink (&self);
  g_array_sort (conflict->puzzles, compare_indexes);

  return conflict;
}

void
mg_conflict_free (MgConflict *self)
{
  g_array_unref (self->puzzles);
  mg_glue_result_free (self->result);
  g_free (self);
}
