#include "config.h"

#include "generate/world/mg-prerequisites.h"

#include <string.h>

#define ALL_KEYS G_MAXUINT64

static guint64
of_item (const MgPrerequisites *self, guint item)
{
  return item != MG_NONE ? self->items[item] : 0;
}

static guint64
of_region (const MgPrerequisites *self,
           const MgMap *map,
           MgRegion *const *entries,
           const MgRegion *region)
{
  guint64 keys = region->map == map ? of_item (self, map->opens_with) : 0;

  for (; region != NULL; region = region->map == map ? entries[region->index] : NULL)
    keys |= of_item (self, region->opens_with);

  return keys;
}

static guint64
of_needs (const MgPrerequisites *self, const MgAdventure *adventure, const MgPuzzle *puzzle)
{
  guint64 keys = 0;

  for (guint i = 0; i < puzzle->n_needs; i++)
    {
      const MgNeed *need = &adventure->needs[puzzle->first_need + i];
      guint64 shared = need->links.len > 0 ? ALL_KEYS : 0;

      for (guint j = 0; j < need->links.len; j++)
        shared &= of_item (self, adventure->links[need->links.at[j]].item);
      keys |= shared;
    }

  return keys;
}

/* As for dominators: every set starts full, and shrinks until each way to an item is counted. */
MgPrerequisites *
mg_prerequisites_new (const MgAtlas *atlas, const MgMap *map, MgRegion *const *entries)
{
  const MgAdventure *adventure = atlas->adventure;
  g_autofree guint64 *own = g_new0 (guint64, adventure->n_items + 1);
  MgPrerequisites *self = g_new0 (MgPrerequisites, 1);
  gboolean changed = TRUE;

  self->items = g_new (guint64, adventure->n_items + 1);
  memset (self->items, 0xff, adventure->n_items * sizeof (guint64));
  for (guint i = 0; i < map->regions->len; i++)
    if (((MgRegion *) map->regions->pdata[i])->opens_with != MG_NONE)
      own[((MgRegion *) map->regions->pdata[i])->opens_with] |= G_GUINT64_CONSTANT (1) << i;

  for (guint pass = 0; changed; pass++)
    {
      /* The first pass follows the tour, which settles nearly all. */
      guint n_puzzles = pass == 0 ? atlas->tour->steps->len : adventure->n_puzzles;

      changed = pass == 0;
      for (guint i = 0; i < n_puzzles; i++)
        {
          guint index =
            pass == 0 ? g_array_index (atlas->tour->steps, guint, i) : adventure->order[i];
          const MgPuzzle *puzzle = &adventure->puzzles[index];
          guint64 keys = of_needs (self, adventure, puzzle) |
                         of_region (self, map, entries, atlas->world->homes[index]->region);

          for (guint j = 0; j < puzzle->n_gives; j++)
            {
              guint item = adventure->gives[puzzle->first_give + j].item;

              if (item != MG_NONE && (self->items[item] & ~(keys | own[item])) != 0)
                {
                  self->items[item] &= keys | own[item];
                  changed = TRUE;
                }
            }
        }
    }

  for (guint i = 0; i < map->regions->len; i++)
    self->regions[i] = of_region (self, map, entries, map->regions->pdata[i]);

  return self;
}

void
mg_prerequisites_free (MgPrerequisites *self)
{
  g_free (self->items);
  g_free (self);
}

gboolean
mg_prerequisites_allow (const MgPrerequisites *self,
                        const MgRegion *from,
                        const MgRegion *to,
                        guint item)
{
  return (self->regions[to->index] & ~(self->regions[from->index] | of_item (self, item))) == 0;
}
