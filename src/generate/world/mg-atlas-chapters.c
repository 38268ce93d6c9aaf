/* Cuts the tour into chapters, at acts and at bottlenecks, and founds a hub for each. */

#include "config.h"

#include "generate/world/mg-atlas.h"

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
  return MAX (CLAMP (n_steps / 6.0, 4.5, 7.5), 0.75 * sqrt (n_steps));
}

/* How many steps each act has. A puzzle outside the acts counts with the one before it. */
static guint *
measure_acts (const MgAtlas *atlas)
{
  guint *lengths = g_new0 (guint, atlas->adventure->n_acts + 1);
  guint act = 0;

  for (guint step = 0; step < atlas->tour->steps->len; step++)
    {
      const MgPuzzle *puzzle =
        &atlas->adventure->puzzles[g_array_index (atlas->tour->steps, guint, step)];

      act = puzzle->act != MG_NONE ? puzzle->act : act;
      lengths[act]++;
    }

  return lengths;
}

/* Starts a chapter at the step, give or take the slack, where the best key has just been won. */
static void
cut (const MgAtlas *atlas, GArray *chapters, guint ideal, guint slack, gboolean major)
{
  Chapter *last = &g_array_index (chapters, Chapter, chapters->len - 1);
  Chapter next = { 0, last->end, MG_NONE, major };
  double best = -G_MAXDOUBLE;

  for (guint step = MAX (ideal - MIN (ideal, slack), last->first + 1);
       step <= ideal + slack && step < last->end; step++)
    {
      MgKey key = mg_atlas_find_key (atlas, last->first, step, NULL);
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
cut_chapters (const MgAtlas *atlas)
{
  g_autofree guint *lengths = measure_acts (atlas);
  GArray *chapters = g_array_new (FALSE, FALSE, sizeof (Chapter));
  Chapter whole = { 0, atlas->tour->steps->len, MG_NONE, TRUE };
  double wanted = chapter_length (whole.end);
  guint first = 0;

  g_array_append_val (chapters, whole);
  for (guint act = 0; act <= atlas->adventure->n_acts; first += lengths[act++])
    {
      guint n_chapters = (guint) (lengths[act] / wanted + 0.5);

      if (lengths[act] > 0 && first - g_array_index (chapters, Chapter, chapters->len - 1).first >=
                                (guint) (wanted / 4))
        cut (atlas, chapters, first, 0, TRUE);
      for (guint i = 1; i < n_chapters; i++)
        cut (atlas, chapters, first + (guint) ((guint64) lengths[act] * i / n_chapters),
             MIN ((guint) (wanted / 4), 8), i % 2 == 0);
    }

  return chapters;
}

/* Boyer and Moore's vote, which finds the setting of most of its puzzles if there is one. */
static const char *
find_setting (const MgAtlas *atlas, const Chapter *chapter)
{
  const char *leader = NULL;
  guint lead = 0;

  for (guint step = chapter->first; step < chapter->end; step++)
    {
      const char *setting =
        atlas->adventure->puzzles[g_array_index (atlas->tour->steps, guint, step)].setting;

      if (setting != NULL && lead == 0)
        leader = setting;
      if (setting != NULL)
        lead = g_str_equal (setting, leader) ? lead + 1 : lead - 1;
    }

  return leader;
}

/* A hub of the designer's that can be the chapter's, or NULL. */
static MgRegion *
find_own_hub (const MgAtlas *atlas, const MgMap *map, const Chapter *chapter, const char *setting)
{
  for (guint i = 0; i < map->regions->len; i++)
    {
      MgRegion *region = map->regions->pdata[i];
      guint visit;

      if (setting != NULL && region->setting != NULL && !g_str_equal (setting, region->setting))
        continue;
      if ((region->pinned & MG_PINNED_KEY) && region->opens_with == chapter->key)
        return region;
      if (!g_hash_table_contains (atlas->unsettled, region))
        continue;

      visit = mg_atlas_first_visit (atlas, region, TRUE);
      if (visit == MG_NONE || (visit >= chapter->first && visit < chapter->end))
        return region;
    }

  return NULL;
}

static void
found_hub (MgAtlas *atlas, MgMap *map, const Chapter *chapter)
{
  const char *setting = find_setting (atlas, chapter);
  MgRegion *region = find_own_hub (atlas, map, chapter, setting);

  if (region == NULL)
    {
      gboolean closed = (map->pinned & MG_PINNED_KEY) &&
                        mg_atlas_obtained (atlas, map->opens_with) > chapter->first;

      if (map->pinned & MG_PINNED_TILES)
        return;
      if (closed || map->regions->len >= MG_MAX_MAP_REGIONS)
        map = mg_atlas_map_with_room (atlas, chapter->first);
      region = mg_atlas_add_region (atlas, map, setting, chapter->key);
    }

  g_hash_table_remove (atlas->unsettled, region);
  region->opens_with = chapter->key;
  if (region->setting == NULL)
    region->setting = setting;
  if (!(region->pinned & MG_PINNED_RANK))
    region->major = chapter->major;
  if (region->index == 0 && !(map->pinned & MG_PINNED_KEY))
    map->opens_with = chapter->key;
}

static guint
count_maps (const MgAtlas *atlas, guint n_chapters)
{
  GPtrArray *maps = atlas->world->maps;

  /* A designer who says how large the maps are has said how many there are. */
  for (guint i = 0; i < maps->len; i++)
    if (((MgMap *) maps->pdata[i])->pinned & (MG_PINNED_WIDTH | MG_PINNED_HEIGHT))
      return maps->len;

  return MAX (maps->len, (n_chapters + HUBS_PER_MAP - 1) / HUBS_PER_MAP);
}

void
mg_atlas_found_chapters (MgAtlas *atlas)
{
  g_autoptr (GArray) chapters = cut_chapters (atlas);
  guint n_maps = count_maps (atlas, chapters->len);

  for (guint i = 0; i < chapters->len; i++)
    {
      guint map = (guint) ((guint64) i * MIN (n_maps, chapters->len) / chapters->len);

      if (map == atlas->world->maps->len)
        mg_atlas_add_map (atlas);
      found_hub (atlas, atlas->world->maps->pdata[map], &g_array_index (chapters, Chapter, i));
    }
}
