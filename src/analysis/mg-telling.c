#include "config.h"

#include "analysis/mg-telling.h"

static guint64
get_turn (const MgAdventure *adventure, guint index)
{
  const MgPuzzle *puzzle = &adventure->puzzles[index];
  guint64 lateness = index == adventure->goal ? 2 : puzzle->kind == MG_PUZZLE_ENDING;
  guint64 act = puzzle->act != MG_NONE ? puzzle->act : 0;
  /* A milestone closes its act, so it waits for the rest. */
  guint64 patience = puzzle->kind == MG_PUZZLE_CUTSCENE    ? 0
                     : puzzle->kind == MG_PUZZLE_MILESTONE ? 2
                                                           : 1;

  return lateness << 60 | act << 34 | patience << 32 | puzzle->rank;
}

int
mg_adventure_compare_telling (const MgAdventure *adventure, guint first, guint second)
{
  guint64 a = get_turn (adventure, first), b = get_turn (adventure, second);

  return a < b ? -1 : a > b;
}

static int
compare_waiting (gconstpointer a, gconstpointer b, gpointer adventure)
{
  return mg_adventure_compare_telling (adventure, GPOINTER_TO_UINT (a), GPOINTER_TO_UINT (b));
}

static void
enqueue (GTree *waiting, MgIndexes puzzles, const guint8 *contestants, const guint8 *allowed)
{
  for (guint i = 0; i < puzzles.len; i++)
    if (!contestants[puzzles.at[i]] && (allowed == NULL || allowed[puzzles.at[i]]))
      g_tree_insert (waiting, GUINT_TO_POINTER (puzzles.at[i]), NULL);
}

guint
mg_play_tell (MgPlay *play,
              const MgAdventure *adventure,
              const guint8 *contestants,
              MgIndexes choices,
              const guint8 *allowed)
{
  g_autoptr (GTree) waiting = g_tree_new_with_data (compare_waiting, (gpointer) adventure);
  guint n_made = 0;

  for (MgIndexes fresh = mg_play_get_solvable (play);; fresh = mg_play_get_unlocked (play))
    {
      guint choice = n_made < choices.len && mg_play_can_solve (play, choices.at[n_made])
                       ? choices.at[n_made]
                       : MG_NONE;
      GTreeNode *first;
      guint next;

      enqueue (waiting, fresh, contestants, allowed);
      first = g_tree_node_first (waiting);
      next = first != NULL ? GPOINTER_TO_UINT (g_tree_node_key (first)) : MG_NONE;

      if (choice != MG_NONE &&
          (next == MG_NONE || mg_adventure_compare_telling (adventure, choice, next) < 0))
        next = choices.at[n_made++];
      else if (next != MG_NONE)
        g_tree_remove (waiting, GUINT_TO_POINTER (next));
      else
        return n_made;

      mg_play_solve (play, next);
    }
}
