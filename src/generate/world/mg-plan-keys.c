/* Chooses the items that open regions, and the one that opens easy travel. */

#include "config.h"

#include "generate/world/mg-plan.h"

#define LOOK_BACK 8 /* steps, once there is a candidate */

/* Whether some obstacle is made for the item, as water is for a boat. Those that anything gets
 * past are light. */
static gboolean
has_own_obstacle (const MgPlan *plan, guint item)
{
  for (guint i = 0; i < plan->obstacles->len; i++)
    {
      const MgObstacle *obstacle = &g_array_index (plan->obstacles, MgObstacle, i);

      if (obstacle->kind == MG_GATE_GATED && obstacle->weight >= 1 &&
          mg_plan_item_passes (plan, item, obstacle))
        return TRUE;
    }

  return FALSE;
}

static double
merit_as_key (const MgPlan *plan, const MgGive *give, guint step)
{
  const MgItem *item = &plan->adventure->items[give->item];
  MgSeed seed = mg_seed_derive (plan->seed, item->id);
  double merit = mg_seed_fraction (&seed);
  guint n_wanting = 0;

  for (guint i = 0; i < give->links.len; i++)
    n_wanting += plan->tour->step_of[plan->adventure->links[give->links.at[i]].to] >= step;

  merit += MIN (n_wanting, 3);
  merit += has_own_obstacle (plan, give->item) ? 3 : 0;
  merit += plan->bottlenecks[give->puzzle] ? 2 : 0;
  merit += item->kind == MG_ITEM_ABILITY ? 3 : item->reusable ? 1 : 0;

  /* A key makes its puzzle one that must be solved. */
  if (!plan->leads_to_goal[give->puzzle] || plan->adventure->puzzles[give->puzzle].optional)
    merit -= 20;

  return merit;
}

MgKey
mg_plan_find_key (const MgPlan *plan, guint after, guint by, const MgObstacle *obstacle)
{
  MgKey best = { MG_NONE, -G_MAXDOUBLE };

  by = MIN (by, plan->tour->steps->len);
  for (guint step = by; step > after && (by - step < LOOK_BACK || best.item == MG_NONE); step--)
    {
      const MgPuzzle *puzzle =
        &plan->adventure->puzzles[g_array_index (plan->tour->steps, guint, step - 1)];

      for (guint i = 0; i < puzzle->n_gives; i++)
        {
          const MgGive *give = &plan->adventure->gives[puzzle->first_give + i];
          double merit;

          if (give->item == MG_NONE || plan->tour->obtained[give->item] != step ||
              !mg_plan_item_passes (plan, give->item, obstacle))
            continue;

          merit = merit_as_key (plan, give, by) - 0.9 * (by - step);
          if (merit > best.merit)
            best = (MgKey){ give->item, merit };
        }
    }

  return best;
}

void
mg_plan_choose_travel_item (MgPlan *plan)
{
  const MgRecord *world = mg_record_find (plan->adventure->outline, "world", NULL);
  guint n_steps = plan->tour->steps->len, item = plan->world->travel_item;
  guint obtained = mg_plan_obtained (plan, item);
  MgKey best = { MG_NONE, -G_MAXDOUBLE };

  if (mg_record_get_state (world, "travel") == MG_STATE_PINNED ||
      (obtained > n_steps * 2 / 5 && obtained <= n_steps * 7 / 8))
    return;

  for (guint step = n_steps * 3 / 5; step <= n_steps * 3 / 4; step++)
    {
      MgKey key = mg_plan_find_key (plan, MAX (step, 1) - 1, step, NULL);

      if (key.item != MG_NONE && plan->adventure->items[key.item].kind == MG_ITEM_ABILITY)
        key.merit += 4;
      if (key.item != MG_NONE && key.merit > best.merit)
        best = key;
    }

  plan->world->travel_item = best.item;
}
