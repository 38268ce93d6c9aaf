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

guint
mg_adventure_mark (const MgAdventure *self, guint start, MgDirection direction, guint8 *marks)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean up = direction == MG_TOWARDS_ANCESTORS;

  g_return_val_if_fail (start < self->n_puzzles, 0);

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

  return found->len;
}

/* The candidates whose lineages are counted in one pass: the bits of a mask. */
#define BATCH 64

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

/* A puzzle has fewer ancestors than one that it leads to. */
static gboolean
is_outdone (const MgAdventure *self, const MgPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->links_out.len; i++)
    {
      const MgPuzzle *next = &self->puzzles[self->links[puzzle->links_out.at[i]].to];

      if (next->component != puzzle->component && next->optional <= puzzle->optional)
        return TRUE;
    }

  return FALSE;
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
    if (some_give_nothing ? self->puzzles[i].n_gives == 0 : !is_outdone (self, &self->puzzles[i]))
      g_array_append_vals (candidates, &(Candidate){ i, self->puzzles[i].optional, bounds[i] }, 1);
  g_array_sort (candidates, compare_candidates);

  return candidates;
}

/* Adds one to the counter of each bit of a mask. Bit b of planes[p] is bit p of counter b. */
static void
count_mask (guint64 *planes, guint64 mask)
{
  for (; mask != 0; planes++)
    {
      guint64 carry = *planes & mask;

      *planes ^= mask;
      mask = carry;
    }
}

/* Each candidate's bit flows back along the links, and is counted at every puzzle it reaches. */
static void
count_lineages (const MgAdventure *self, const guint *givers, Candidate *batch, guint size)
{
  g_autofree guint64 *masks = g_new0 (guint64, self->n_puzzles); /* for each component */
  guint64 planes[32] = { 0 };

  for (guint i = 0; i < size; i++)
    masks[self->puzzles[batch[i].puzzle].component] |= G_GUINT64_CONSTANT (1) << i;

  for (const guint *at = givers; *at != MG_NONE; at++)
    {
      guint64 mask = masks[*at];

      count_mask (planes, mask);
      while (*++at != MG_NONE)
        masks[*at] |= mask;
    }

  for (guint i = 0; i < size; i++)
    {
      batch[i].lineage = 0;
      for (guint plane = 0; plane < G_N_ELEMENTS (planes); plane++)
        batch[i].lineage |= (planes[plane] >> i & 1) << plane;
    }
}

/* For each puzzle from the last on: its component, those of its givers, and MG_NONE. One more
 * MG_NONE ends it. Many passes are quicker over this than over the adventure. */
static guint *
list_givers (const MgAdventure *self)
{
  guint *givers = g_new (guint, 2 * self->n_puzzles + self->n_links + 1);
  guint *at = givers;

  for (guint rank = self->n_puzzles; rank-- > 0;)
    {
      const MgPuzzle *puzzle = &self->puzzles[self->order[rank]];

      *at++ = puzzle->component;
      for (guint i = 0; i < puzzle->links_in.len; i++)
        *at++ = self->puzzles[self->links[puzzle->links_in.at[i]].from].component;
      *at++ = MG_NONE;
    }
  *at = MG_NONE;

  return givers;
}

guint
mg_adventure_choose_goal (const MgAdventure *self)
{
  g_autoptr (GArray) candidates = list_candidates (self);
  g_autofree guint *givers = list_givers (self);
  Candidate best = { MG_NONE, TRUE, 0 };

  for (guint start = 0; start < candidates->len; start += BATCH)
    {
      Candidate *batch = &g_array_index (candidates, Candidate, start);
      guint size = MIN (BATCH, candidates->len - start);

      if (compare_candidates (batch, &best) > 0)
        break;

      count_lineages (self, givers, batch, size);
      for (guint i = 0; i < size; i++)
        if (compare_candidates (&batch[i], &best) < 0)
          best = batch[i];
    }

  return best.puzzle;
}
