/* The adventure as a graph: its order, its cycles, ancestors, and the goal that they imply. */

#include "config.h"

#include "model/mg-adventure-private.h"

typedef struct
{
  guint entered; /* from 1; 0 until then */
  guint lowest;
  guint next_link;
  guint caller;
  gboolean done;
} Visit;

typedef struct
{
  MgAdventure *adventure;
  Visit *visits;
  guint *pending;
  guint n_pending, n_entered, n_ordered, n_components;
} Search;

static guint
enter (Search *search, guint puzzle, guint caller)
{
  search->n_entered++;
  search->visits[puzzle] = (Visit){ search->n_entered, search->n_entered, 0, caller, FALSE };
  search->pending[search->n_pending++] = puzzle;

  return puzzle;
}

static void
close_component (Search *search, guint root)
{
  while (!search->visits[root].done)
    {
      guint puzzle = search->pending[--search->n_pending];

      search->visits[puzzle].done = TRUE;
      search->adventure->puzzles[puzzle].component = search->n_components;
      search->adventure->puzzles[puzzle].rank = search->n_ordered;
      search->adventure->order[search->n_ordered++] = puzzle;
    }
  search->n_components++;
}

/* Tarjan's strongly connected components, against the links and without recursion. */
static void
order_ancestors (Search *search, guint root)
{
  const MgAdventure *adventure = search->adventure;

  for (guint puzzle = enter (search, root, MG_NONE); puzzle != MG_NONE;)
    {
      Visit *visit = &search->visits[puzzle];
      MgIndexes links = adventure->puzzles[puzzle].links_in;
      guint giver;

      if (visit->next_link == links.len)
        {
          if (visit->lowest == visit->entered)
            close_component (search, puzzle);
          puzzle = visit->caller;
          continue;
        }

      giver = adventure->links[links.at[visit->next_link]].from;
      if (search->visits[giver].entered == 0)
        {
          puzzle = enter (search, giver, puzzle);
          continue;
        }

      if (!search->visits[giver].done)
        visit->lowest = MIN (visit->lowest, search->visits[giver].lowest);
      visit->next_link++;
    }
}

void
mg_adventure_resolve_order (MgAdventure *self)
{
  g_autofree Visit *visits = g_new0 (Visit, self->n_puzzles);
  g_autofree guint *pending = g_new (guint, self->n_puzzles);
  Search search = { self, visits, pending };

  for (guint i = 0; i < self->n_puzzles; i++)
    if (visits[i].entered == 0)
      order_ancestors (&search, i);
}

/* Returns the puzzles that it marked. */
static GArray *
spread (const MgAdventure *self, guint start, MgDirection direction, guint8 *marks)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean up = direction == MG_TOWARDS_ANCESTORS;

  if (!marks[start])
    g_array_append_val (found, start);
  marks[start] = TRUE;

  for (guint next = 0; next < found->len; next++)
    {
      const MgPuzzle *puzzle = &self->puzzles[g_array_index (found, guint, next)];
      MgIndexes links = up ? puzzle->links_in : puzzle->links_out;

      for (guint i = 0; i < links.len; i++)
        {
          guint other = up ? self->links[links.at[i]].from : self->links[links.at[i]].to;

          if (!marks[other])
            g_array_append_val (found, other);
          marks[other] = TRUE;
        }
    }

  return found;
}

guint
mg_adventure_mark (const MgAdventure *self, guint puzzle, MgDirection direction, guint8 *marks)
{
  g_autoptr (GArray) found = NULL;

  g_return_val_if_fail (puzzle < self->n_puzzles, 0);

  found = spread (self, puzzle, direction, marks);

  return found->len;
}

typedef struct
{
  guint puzzle;
  gboolean optional;
  guint lineage; /* itself and its ancestors, or a bound on them */
} Candidate;

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first, *b = second;

  if (a->optional != b->optional)
    return a->optional ? 1 : -1;

  if (a->lineage != b->lineage)
    return a->lineage > b->lineage ? -1 : 1;

  return a->puzzle < b->puzzle ? -1 : a->puzzle > b->puzzle;
}

/* A lineage is no larger than those of the givers together, nor than all givers so far. */
static guint *
bound_lineages (const MgAdventure *self)
{
  guint *bounds = g_new (guint, self->n_puzzles);
  guint n_givers = 0;

  for (guint start = 0, end; start < self->n_puzzles; start = end)
    {
      guint component = self->puzzles[self->order[start]].component;
      guint64 sum = 0;
      guint earlier = n_givers;

      for (end = start;
           end < self->n_puzzles && self->puzzles[self->order[end]].component == component; end++)
        {
          const MgPuzzle *puzzle = &self->puzzles[self->order[end]];

          n_givers += puzzle->links_out.len > 0;
          for (guint i = 0; i < puzzle->links_in.len; i++)
            {
              guint giver = self->links[puzzle->links_in.at[i]].from;

              sum += self->puzzles[giver].component != component ? bounds[giver] : 0;
            }
        }

      for (guint i = start; i < end; i++)
        bounds[self->order[i]] = MIN (sum, earlier) + (end - start);
    }

  return bounds;
}

static GArray *
list_candidates (const MgAdventure *self)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autofree guint *bounds = bound_lineages (self);
  gboolean some_give_nothing = FALSE;

  for (guint i = 0; i < self->n_puzzles; i++)
    some_give_nothing |= self->puzzles[i].n_gives == 0;

  for (guint i = 0; i < self->n_puzzles; i++)
    if (self->puzzles[i].n_gives == 0 || !some_give_nothing)
      g_array_append_vals (candidates, &(Candidate){ i, self->puzzles[i].optional, bounds[i] }, 1);
  g_array_sort (candidates, compare_candidates);

  return candidates;
}

guint
mg_adventure_choose_goal (const MgAdventure *self)
{
  g_autoptr (GArray) candidates = list_candidates (self);
  g_autofree guint8 *marks = g_new0 (guint8, self->n_puzzles);
  Candidate best = { MG_NONE, TRUE, 0 };

  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate candidate = g_array_index (candidates, Candidate, i);
      g_autoptr (GArray) lineage = NULL;

      if (compare_candidates (&candidate, &best) > 0)
        break;

      lineage = spread (self, candidate.puzzle, MG_TOWARDS_ANCESTORS, marks);
      for (guint k = 0; k < lineage->len; k++)
        marks[g_array_index (lineage, guint, k)] = FALSE;

      candidate.lineage = lineage->len;
      if (compare_candidates (&candidate, &best) < 0)
        best = candidate;
    }

  return best.puzzle;
}
