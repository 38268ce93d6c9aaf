#include "config.h"

#include "analysis/mg-checks.h"

#include "model/mg-text.h"

#define MOST_NAMES 4
/* In puzzles looked at. */
#define PRECEDENCE_BUDGET(n_puzzles) (500000 + 60 * (gint64) (n_puzzles))

char *
mg_adventure_dup_puzzle_path (const MgAdventure *adventure, guint puzzle)
{
  return mg_path_new ("puzzles", adventure->puzzles[puzzle].id, NULL);
}

char *
mg_adventure_dup_need_path (const MgAdventure *adventure, guint need)
{
  return mg_path_new ("puzzles", adventure->puzzles[adventure->needs[need].puzzle].id, "needs",
                      adventure->needs[need].id, NULL);
}

char *
mg_adventure_dup_give_path (const MgAdventure *adventure, guint give)
{
  return mg_path_new ("puzzles", adventure->puzzles[adventure->gives[give].puzzle].id, "gives",
                      adventure->gives[give].id, NULL);
}

char *
mg_adventure_dup_link_path (const MgAdventure *adventure, guint link)
{
  return mg_path_new ("links", adventure->links[link].id, NULL);
}

char *
mg_adventure_quote_puzzles (const MgAdventure *adventure, const GArray *puzzles)
{
  g_autoptr (GPtrArray) names = g_ptr_array_sized_new (puzzles->len);

  for (guint i = 0; i < puzzles->len; i++)
    g_ptr_array_add (
      names, (gpointer) mg_adventure_name_puzzle (adventure, g_array_index (puzzles, guint, i)));

  return mg_text_quote_list (names, MOST_NAMES);
}

MgPrecedence
mg_precedence_new (const MgAdventure *adventure)
{
  return (MgPrecedence){ adventure, g_new0 (guint, adventure->n_puzzles), 0,
                         PRECEDENCE_BUDGET (adventure->n_puzzles) };
}

void
mg_precedence_clear (MgPrecedence *self)
{
  g_clear_pointer (&self->stamps, g_free);
}

/* Whether every way to meet the need comes from a puzzle that is stamped. */
static gboolean
hangs_on_stamped (const MgPrecedence *self, const MgNeed *need, const guint8 *ignored)
{
  const MgAdventure *adventure = self->adventure;

  for (guint i = 0; i < need->links.len; i++)
    {
      const MgLink *link = &adventure->links[need->links.at[i]];

      if (self->stamps[link->from] != self->question ||
          (ignored != NULL && ignored[need->links.at[i]]))
        return FALSE;

      for (guint k = 0; link->item != MG_NONE && k < adventure->items[link->item].gives.len; k++)
        if (self->stamps[adventure->gives[adventure->items[link->item].gives.at[k]].puzzle] !=
            self->question)
          return FALSE;
    }

  return need->links.len > 0;
}

MgPrecedes
mg_precedence_ask (MgPrecedence *self, guint first, guint second, const guint8 *ignored)
{
  const MgAdventure *adventure = self->adventure;
  guint start = adventure->puzzles[first].rank, end = adventure->puzzles[second].rank;

  if (start >= end)
    return MG_PRECEDES_NOT;

  if (self->budget < end - start)
    return MG_PRECEDES_UNKNOWN;

  self->budget -= end - start;
  self->stamps[first] = ++self->question;

  for (guint rank = start + 1; rank <= end; rank++)
    {
      const MgPuzzle *puzzle = &adventure->puzzles[adventure->order[rank]];

      for (guint i = 0; i < puzzle->n_needs; i++, self->budget--)
        if (hangs_on_stamped (self, &adventure->needs[puzzle->first_need + i], ignored))
          self->stamps[adventure->order[rank]] = self->question;
    }

  return self->stamps[second] == self->question ? MG_PRECEDES : MG_PRECEDES_NOT;
}
