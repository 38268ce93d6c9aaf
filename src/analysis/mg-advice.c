#include "config.h"

#include "analysis/mg-advice.h"

#include "analysis/mg-checks.h"

#include <glib/gi18n.h>

char *
mg_adventure_name_copies (const MgAdventure *adventure, guint item, guint64 count)
{
  const char *name = adventure->items[item].name;

  return count == 1 ? g_strdup (name) : g_strdup_printf ("%s × %" G_GUINT64_FORMAT, name, count);
}

/* Until a link has an item, or where that is a flag of Fill's, it goes by where it comes from. */
static char *
name_link (const MgAdventure *adventure, const MgLink *link)
{
  if (link->item == MG_NONE || adventure->items[link->item].source == NULL)
    return g_strdup_printf (_ ("“%s”"), mg_adventure_name_puzzle (adventure, link->from));

  return g_strdup (adventure->items[link->item].name);
}

static char *
name_need (const MgAdventure *adventure, const MgNeed *need)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *either = NULL;

  for (guint i = 0; i < need->links.len; i++)
    {
      g_autofree char *name = name_link (adventure, &adventure->links[need->links.at[i]]);

      if (g_hash_table_contains (seen, name))
        continue;
      g_hash_table_add (seen, name);
      g_ptr_array_add (names, g_steal_pointer (&name));
    }

  /* Translators: between items of which any will do. */
  either = g_strjoinv (_ (" or "), (char **) names->pdata);
  if (need->count == 1)
    return g_steal_pointer (&either);

  return g_strdup_printf (names->len > 1 ? "(%s) × %u" : "%s × %u", either, need->count);
}

char *
mg_play_explain_lock (const MgPlay *play, const MgAdventure *adventure, guint puzzle)
{
  g_autoptr (GPtrArray) missing = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *list = NULL;
  const MgPuzzle *locked;

  g_return_val_if_fail (puzzle < adventure->n_puzzles, NULL);

  if (mg_play_is_blocked (play, puzzle))
    return g_strdup (_ ("It is blocked."));

  locked = &adventure->puzzles[puzzle];
  for (guint need = locked->first_need; need < locked->first_need + locked->n_needs; need++)
    if (!mg_play_need_is_met (play, need))
      g_ptr_array_add (missing, name_need (adventure, &adventure->needs[need]));
  if (missing->len == 0)
    return g_strdup (_ ("You do not have enough for all its needs at once."));

  list = g_strjoinv (", ", (char **) missing->pdata);

  return g_strdup_printf (_ ("Waits for: %s"), list);
}

guint
mg_play_find_lead (const MgPlay *play, const MgAdventure *adventure, guint puzzle)
{
  g_autofree guint8 *seen = g_new0 (guint8, adventure->n_puzzles);
  g_autofree guint *queue = g_new (guint, adventure->n_puzzles);
  guint n_queued = 1;

  g_return_val_if_fail (puzzle < adventure->n_puzzles, MG_NONE);

  queue[0] = puzzle;
  seen[puzzle] = TRUE;
  for (guint head = 0; head < n_queued; head++)
    {
      MgIndexes links = adventure->puzzles[queue[head]].links_in;

      if (mg_play_can_solve (play, queue[head]))
        return queue[head];
      if (mg_play_is_solved (play, queue[head]) || mg_play_is_blocked (play, queue[head]))
        continue;

      for (guint i = 0; i < links.len; i++)
        {
          const MgLink *link = &adventure->links[links.at[i]];

          if (seen[link->from] || mg_play_need_is_met (play, link->need))
            continue;
          seen[link->from] = TRUE;
          queue[n_queued++] = link->from;
        }
    }

  return MG_NONE;
}

char *
mg_adventure_explain_blocks (const MgAdventure *adventure, const guint8 *blocked)
{
  g_autoptr (MgExploration) before = mg_explore (adventure, NULL);
  g_autoptr (MgExploration) after = mg_explore (adventure, blocked);
  g_autoptr (GArray) lost = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *names = NULL, *losses = NULL;
  const char *verdict = _ ("The goal can still be reached.");

  g_return_val_if_fail (adventure->goal != MG_NONE, NULL);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (before->solvable[i] && !after->solvable[i] && !blocked[i])
      g_array_append_val (lost, i);

  if (!after->solvable[adventure->goal])
    verdict = _ ("The goal cannot be reached.");
  else if (!after->complete)
    verdict = _ ("The goal may still be in reach; the search ran out of budget.");
  if (lost->len == 0)
    return g_strdup (verdict);

  names = mg_adventure_quote_puzzles (adventure, lost);
  losses = g_strdup_printf (ngettext ("%s is cut off.", "%s are cut off.", lost->len), names);

  return g_strjoin (" ", verdict, losses, NULL);
}
