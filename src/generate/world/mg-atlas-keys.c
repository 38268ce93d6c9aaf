/* Chooses the items that open regions, and the one that opens easy travel. */

#include "config.h"

#include "generate/world/mg-atlas.h"

#define LOOK_BACK 8 /* steps, once there is a candidate */

/* Whether some obstacle is made for the item, as water is for a boat. Those that anything gets
 * past are light. */
static gboolean
has_own_obstacle (const MgAtlas *atlas, guint item)
{
  for (guint i = 0; i < atlas->obstacles->len; i++)
    {
      const MgObstacle *obstacle = &g_array_index (atlas->obstacles, MgObstacle, i);

      if (obstacle->kind == MG_GATE_GATED && obstacle->weight >= 1 &&
          mg_atlas_item_passes (atlas, item, obstacle))
        return TRUE;
    }

  return FALSE;
}

static double
merit_as_key (const MgAtlas *atlas, const MgGive *give, guint step)
{
  const MgItem *item = &atlas->adventure->items[give->item];
  MgSeed seed = mg_seed_derive (atlas->seed, item->id);
  double merit = mg_seed_fraction (&seed);
  guint n_wanting = 0;

  for (guint i = 0; i < give->links.len; i++)
    n_wanting += atlas->tour->step_of[atlas->adventure->links[give->links.at[i]].to] >= step;

  merit += MIN (n_wanting, 3);
  merit += has_own_obstacle (atlas, give->item) ? 3 : 0;
  merit += atlas->bottlenecks[give->puzzle] ? 2 : 0;
  merit += item->kind == MG_ITEM_ABILITY ? 3 : item->reusable ? 1 : 0;

  /* A key makes its puzzle one that must be solved. */
  if (!atlas->leads_to_goal[give->puzzle] || atlas->adventure->puzzles[give->puzzle].optional)
    merit -= 20;

  return merit;
}

MgKey
mg_atlas_find_key (const MgAtlas *atlas, guint after, guint by, const MgObstacle *obstacle)
{
  MgKey best = { MG_NONE, -G_MAXDOUBLE };

  by = MIN (by, atlas->tour->steps->len);
  for (guint step = by; step > after && (by - step < LOOK_BACK || best.item == MG_NONE); step--)
    {
      const MgPuzzle *puzzle =
        &atlas->adventure->puzzles[g_array_index (atlas->tour->steps, guint, step - 1)];

      for (guint i = 0; i < puzzle->n_gives; i++)
        {
          const MgGive *give = &atlas->adventure->gives[puzzle->first_give + i];
          double merit;

          if (give->item == MG_NONE || atlas->tour->obtained[give->item] != step ||
              !mg_atlas_item_passes (atlas, give->item, obstacle))
            continue;

          merit = merit_as_key (atlas, give, by) - 0.9 * (by - step);
          if (merit > best.merit)
            best = (MgKey){ give->item, merit };
        }
    }

  return best;
}

void
mg_atlas_choose_travel_item (MgAtlas *atlas)
{
  const MgRecord *world = mg_record_find (atlas->adventure->outline, "world", NULL);
  guint n_steps = atlas->tour->steps->len, item = atlas->world->travel_item;
  guint obtained = mg_atlas_obtained (atlas, item);
  MgKey best = { MG_NONE, -G_MAXDOUBLE };

  if (mg_record_get_state (world, "travel") == MG_STATE_PINNED ||
      (obtained > n_steps * 2 / 5 && obtained <= n_steps * 7 / 8))
    return;

  for (guint step = n_steps * 3 / 5; step <= n_steps * 3 / 4; step++)
    {
      MgKey key = mg_atlas_find_key (atlas, MAX (step, 1) - 1, step, NULL);

      if (key.item != MG_NONE && atlas->adventure->items[key.item].kind == MG_ITEM_ABILITY)
        key.merit += 4;
      if (key.item != MG_NONE && key.merit > best.merit)
        best = key;
    }

  atlas->world->travel_item = best.item;
}
