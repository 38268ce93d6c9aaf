/* A draft as a graph: levels, ancestors, and which links Fill may add. */

#include "config.h"

#include "generate/fill/mg-draft.h"

#define FOREACH_LINK_IN(link, draft, puzzle)                                                       \
  MG_FOREACH_PORT (port_in, draft, puzzle, MG_NEEDS)                                               \
    MG_FOREACH_LINK (link, draft, port_in)

static void
visit (MgDraft *self, guint puzzle)
{
  self->puzzles[puzzle].visit = self->n_visits;
  g_array_append_val (self->stack, puzzle);
}

static void
begin_walk (MgDraft *self)
{
  self->n_visits++;
  g_array_set_size (self->stack, 0);
}

/* Adds to the walk all that leads to what is in it, as far up as a level. */
static void
walk_up (MgDraft *self, guint highest)
{
  for (guint i = 0; i < self->stack->len; i++)
    FOREACH_LINK_IN (link, self, g_array_index (self->stack, guint, i))
      {
        guint giver = mg_draft_get_end (self, link, MG_GIVES);

        if (self->puzzles[giver].visit != self->n_visits && self->puzzles[giver].level <= highest)
          visit (self, giver);
      }
}

const GArray *
mg_draft_list_ancestors (MgDraft *self, guint puzzle)
{
  begin_walk (self);
  visit (self, puzzle);
  walk_up (self, G_MAXUINT);

  return self->stack;
}

static void
count_links_out (MgDraft *self, guint *pending)
{
  for (guint i = 0; i < self->n_links; i++)
    if (!self->links[i].removed)
      {
        self->links[i].loops = FALSE;
        pending[mg_draft_get_end (self, i, MG_GIVES)]++;
      }
}

static void
raise_givers (MgDraft *self, guint puzzle, guint *pending)
{
  FOREACH_LINK_IN (link, self, puzzle)
    {
      guint giver = mg_draft_get_end (self, link, MG_GIVES);
      MgDraftPuzzle *raised = &self->puzzles[giver];

      if (raised->visit == self->n_visits)
        {
          self->has_cycle = self->links[link].loops = TRUE;
          continue;
        }

      raised->level = MAX (raised->level, self->puzzles[puzzle].level + 1);
      if (--pending[giver] == 0)
        visit (self, giver);
    }
}

/* Kahn's order, from the last puzzles up. Where a cycle stops it, it goes on from any puzzle. */
static void
find_levels (MgDraft *self)
{
  g_autofree guint *pending = g_new0 (guint, self->n_puzzles + 1);
  guint stuck = 0;

  begin_walk (self);
  self->has_cycle = FALSE;
  count_links_out (self, pending);
  MG_FOREACH_PUZZLE (puzzle, self)
    {
      self->puzzles[puzzle].level = 0;
      if (pending[puzzle] == 0)
        visit (self, puzzle);
    }

  for (guint i = 0; i < self->n_standing; i++)
    {
      for (; i == self->stack->len; stuck++)
        if (!self->puzzles[stuck].removed && self->puzzles[stuck].visit != self->n_visits)
          visit (self, stuck);

      raise_givers (self, g_array_index (self->stack, guint, i), pending);
    }
}

void
mg_draft_survey (MgDraft *self)
{
  find_levels (self);

  begin_walk (self);
  if (self->goal != MG_NONE)
    visit (self, self->goal);
  walk_up (self, G_MAXUINT);
  MG_FOREACH_PUZZLE (puzzle, self)
    {
      self->puzzles[puzzle].on_way = self->puzzles[puzzle].visit == self->n_visits;
      if (!self->puzzles[puzzle].on_way && !self->puzzles[puzzle].optional)
        visit (self, puzzle);
    }

  walk_up (self, G_MAXUINT);
  MG_FOREACH_PUZZLE (puzzle, self)
    self->puzzles[puzzle].required = self->puzzles[puzzle].visit == self->n_visits;
}

guint
mg_draft_measure_depth (MgDraft *self)
{
  guint depth = 0;

  find_levels (self);
  MG_FOREACH_PUZZLE (puzzle, self)
    depth = MAX (depth, self->puzzles[puzzle].level + 1);

  return depth;
}

gboolean
mg_draft_may_link (MgDraft *self, guint giver, guint taker)
{
  const MgDraftPuzzle *from = &self->puzzles[giver], *to = &self->puzzles[taker];

  if (from->act != MG_NONE && to->act != MG_NONE && from->act > to->act)
    return FALSE;

  if (from->optional && to->required)
    return FALSE;

  if (!self->has_cycle && from->level > to->level)
    return TRUE;

  begin_walk (self);
  visit (self, giver);
  walk_up (self, self->has_cycle ? G_MAXUINT : to->level);

  return to->visit != self->n_visits;
}

/* Hands a link's giver what follows from its taker. TRUE if that changed it. */
static gboolean
inherit (MgDraft *self, guint link)
{
  MgDraftPuzzle *from = &self->puzzles[mg_draft_get_end (self, link, MG_GIVES)];
  const MgDraftPuzzle *to = &self->puzzles[mg_draft_get_end (self, link, MG_NEEDS)];
  gboolean too_low = !self->links[link].loops && from->level <= to->level;
  gboolean changed = too_low || to->on_way > from->on_way || to->required > from->required;

  if (too_low)
    from->level = to->level + 1;
  from->on_way |= to->on_way;
  from->required |= to->required;

  return changed;
}

guint
mg_draft_connect (MgDraft *self, guint give, guint need)
{
  guint added = mg_draft_add_link (self, give, need);

  begin_walk (self);
  if (inherit (self, added))
    visit (self, self->ports[give].puzzle);

  for (guint i = 0; i < self->stack->len; i++)
    {
      guint puzzle = g_array_index (self->stack, guint, i);

      self->puzzles[puzzle].visit = 0;
      FOREACH_LINK_IN (link, self, puzzle)
        {
          guint giver = mg_draft_get_end (self, link, MG_GIVES);

          if (inherit (self, link) && self->puzzles[giver].visit != self->n_visits)
            visit (self, giver);
        }
    }

  return added;
}
