/* Cuts the tour into chapters, at acts and at bottlenecks, and founds a hub for each. */

#include "config.h"

#include "generate/world/mg-plan.h"

#include <math.h>

#define HUBS_PER_MAP 12

typedef struct
{
  guint first, end; /* steps */
  guint key;
  gboolean major;
} Chapter;

/* Long stories get longer chapters, so that their worlds stay ones that can be taken in. */
static double
chapter_length (guint n_steps)
{
  return MAX (CLAMP (n_steps / 6.0, 3, 7.5), 0.75 * sqrt (n_steps));
}

/* How many steps each act has. A puzzle outside the acts counts with the one before it. */
static guint *
measure_acts (const MgPlan *plan)
{
  guint *lengths = g_new0 (guint, plan->adventure->n_acts + 1);
  guint act = 0;

  for (guint step = 0; step < plan->tour->steps->len; step++)
    {
      const MgPuzzle *puzzle =
        &plan->adventure->puzzles[g_array_index (plan->tour->steps, guint, step)];

      act = puzzle->act != MG_NONE ? puzzle->act : act;
      lengths[act]++;
    }

  return lengths;
}

/* Starts a chapter at the step, give or take the slack, where the best key has just been won. */
static void
cut (const MgPlan *plan, GArray *chapters, guint ideal, guint slack, gboolean major)
{
  Chapter *last = &g_array_index (chapters, Chapter, chapters->len - 1);
  Chapter next = { 0, last->end, MG_NONE, major };
  double best = -G_MAXDOUBLE;

  for (guint step = MAX (ideal - MIN (ideal, slack), last->first + 1);
       step <= ideal + slack && step < last->end; step++)
    {
      MgKey key = mg_plan_find_key (plan, last->first, step, NULL);
      double merit = key.merit - 0.5 * ABS ((int) step - (int) ideal);

      if (key.item != MG_NONE && merit > best)
        {
          next.first = step;
          next.key = key.item;
          best = merit;
        }
    }

  if (next.key != MG_NONE)
    {
      last->end = next.first;
      g_array_append_val (chapters, next);
    }
}

static GArray *
cut_chapters (const MgPlan *plan)
{
  g_autofree guint *lengths = measure_acts (plan);
  GArray *chapters = g_array_new (FALSE, FALSE, sizeof (Chapter));
  Chapter whole = { 0, plan->tour->steps->len, MG_NONE, TRUE };
  double wanted = chapter_length (whole.end);
  guint first = 0;

  g_array_append_val (chapters, whole);
  for (guint act = 0; act <= plan->adventure->n_acts; first += lengths[act++])
    {
      guint n_chapters = (guint) (lengths[act] / wanted + 0.5);

      if (lengths[act] > 0 && first - g_array_index (chapters, Chapter, chapters->len - 1).first >=
                                (guint) (wanted / 4))
        cut (plan, chapters, first, 0, TRUE);
      for (guint i = 1; i < n_chapters; i++)
        cut (plan, chapters, first + (guint) ((guint64) lengths[act] * i / n_chapters),
             MIN ((guint) (wanted / 4), 8), i % 2 == 0);
    }

  return chapters;
}

/* Boyer and Moore's vote, which finds the setting of most of its puzzles if there is one. */
static const char *
find_setting (const MgPlan *plan, const Chapter *chapter)
{
  const char *leader = NULL;
  guint lead = 0;

  for (guint step = chapter->first; step < chapter->end; step++)
    {
      const char *setting =
        plan->adventure->puzzles[g_array_index (plan->tour->steps, guint, step)].setting;

      if (setting != NULL && lead == 0)
        leader = setting;
      if (setting != NULL)
        lead = g_str_equal (setting, leader) ? lead + 1 : lead - 1;
    }

  return leader;
}

/* A hub of the designer's that can be the chapter's, or NULL. */
static MgRegion *
find_own_hub (const MgPlan *plan, const MgMap *map, const Chapter *chapter, const char *setting)
{
  for (guint i = 0; i < map->regions->len; i++)
    {
      MgRegion *region = map->regions->pdata[i];
      guint visit;

      if (setting != NULL && region->setting != NULL && !g_str_equal (setting, region->setting))
        continue;
      if ((region->pinned & MG_PINNED_KEY) && region->opens_with == chapter->key)
        return region;
      if (!g_hash_table_contains (plan->unsettled, region))
        continue;

      visit = mg_plan_first_visit (plan, region, TRUE);
      if (visit == MG_NONE || (visit >= chapter->first && visit < chapter->end))
        return region;
    }

  return NULL;
}

static void
found_hub (MgPlan *plan, MgMap *map, const Chapter *chapter)
{
  const char *setting = find_setting (plan, chapter);
  MgRegion *region = find_own_hub (plan, map, chapter, setting);

  if (region == NULL)
    {
      gboolean closed =
        (map->pinned & MG_PINNED_KEY) && mg_plan_obtained (plan, map->opens_with) > chapter->first;

      if (map->pinned & MG_PINNED_TILES)
        return;
      if (closed || map->regions->len >= MG_MAX_MAP_REGIONS)
        map = mg_plan_map_with_room (plan, chapter->first);
      region = mg_plan_add_region (plan, map, setting, chapter->key);
    }

  g_hash_table_remove (plan->unsettled, region);
  region->opens_with = chapter->key;
  if (region->setting == NULL)
    region->setting = setting;
  if (!(region->pinned & MG_PINNED_RANK))
    region->major = chapter->major;
  if (region->index == 0 && !(map->pinned & MG_PINNED_KEY))
    map->opens_with = chapter->key;
}

static guint
count_maps (const MgPlan *plan, guint n_chapters)
{
  GPtrArray *maps = plan->world->maps;

  /* A designer who says how large the maps are has said how many there are. */
  for (guint i = 0; i < maps->len; i++)
    if (((MgMap *) maps->pdata[i])->pinned & (MG_PINNED_WIDTH | MG_PINNED_HEIGHT))
      return maps->len;

  return MAX (maps->len, (n_chapters + HUBS_PER_MAP - 1) / HUBS_PER_MAP);
}

void
mg_plan_found_chapters (MgPlan *plan)
{
  g_autoptr (GArray) chapters = cut_chapters (plan);
  guint n_maps = count_maps (plan, chapters->len);

  for (guint i = 0; i < chapters->len; i++)
    {
      guint map = (guint) ((guint64) i * MIN (n_maps, chapters->len) / chapters->len);

      if (map == plan->world->maps->len)
        mg_plan_add_map (plan);
      found_hub (plan, plan->world->maps->pdata[map], &g_array_index (chapters, Chapter, i));
    }
}
