#include "config.h"

#include "analysis/mg-contest.h"

typedef struct
{
  guint last_need; /* + 1 */
  guint n_needs;
  guint64 wanted;
  gboolean used_up;
} Demand;

guint8 *
mg_adventure_find_contested_items (const MgAdventure *adventure)
{
  g_autofree Demand *demands = g_new0 (Demand, adventure->n_items);
  guint8 *contested = g_new0 (guint8, adventure->n_items + 1);

  for (guint index = 0; index < adventure->n_needs; index++)
    {
      const MgNeed *need = &adventure->needs[index];

      for (guint i = 0; i < need->links.len; i++)
        {
          guint item = adventure->links[need->links.at[i]].item;

          if (item == MG_NONE || demands[item].last_need == index + 1)
            continue;

          demands[item].last_need = index + 1;
          demands[item].n_needs++;
          demands[item].wanted += need->count;
          demands[item].used_up |= !need->keep && adventure->items[item].kind == MG_ITEM_THING;
        }
    }

  for (guint i = 0; i < adventure->n_items; i++)
    {
      MgIndexes gives = adventure->items[i].gives;
      gboolean enough_at_once =
        gives.len == 1 && adventure->gives[gives.at[0]].count >= demands[i].wanted;

      contested[i] = demands[i].used_up && demands[i].n_needs > 1 && !enough_at_once;
    }

  return contested;
}

static gboolean
takes_any (const MgAdventure *adventure, const MgNeed *need, const guint8 *items)
{
  for (guint i = 0; i < need->links.len; i++)
    if (adventure->links[need->links.at[i]].item != MG_NONE &&
        items[adventure->links[need->links.at[i]].item])
      return TRUE;

  return FALSE;
}

guint8 *
mg_adventure_find_contestants (const MgAdventure *adventure)
{
  g_autofree guint8 *contested = mg_adventure_find_contested_items (adventure);
  g_autofree guint8 *deciding = g_new0 (guint8, adventure->n_items + 1);
  guint8 *contestants = g_new0 (guint8, adventure->n_puzzles + 1);

  for (const MgNeed *need = adventure->needs; need < adventure->needs + adventure->n_needs; need++)
    {
      if (!takes_any (adventure, need, contested))
        continue;

      contestants[need->puzzle] = TRUE;

      /* Which alternative is used up depends on which have arrived. */
      for (guint i = 0; !need->keep && need->links.len > 1 && i < need->links.len; i++)
        {
          const MgLink *link = &adventure->links[need->links.at[i]];

          contestants[link->from] = TRUE;
          if (link->item != MG_NONE)
            deciding[link->item] = TRUE;
        }
    }

  for (const MgGive *give = adventure->gives; give < adventure->gives + adventure->n_gives; give++)
    if (give->item != MG_NONE && deciding[give->item])
      contestants[give->puzzle] = TRUE;

  return contestants;
}
