#include "config.h"

#include "analysis/world/mg-reach.h"

typedef enum
{
  FORWARDS,
  BACKWARDS,
} Direction;

typedef struct
{
  const MgMap *map;
  const MgGround *ground;
  GArray *next[2];     /* zones (guint), by direction */
  gboolean reached[2]; /* from the start, and back to it */
} Zone;

struct _MgReach
{
  MgWorld *world;
  GArray *zones;
  GHashTable *zone_of; /* from maps and places to the index + 1 of their start or tile */
  GHashTable *entered; /* regions */
  guint8 *keys;
  const MgMap *first_trap;
};

static Zone *
nth_zone (const MgReach *self, guint index)
{
  return &g_array_index (self->zones, Zone, index);
}

static void
clear_zone (gpointer data)
{
  Zone *zone = data;

  g_array_unref (zone->next[FORWARDS]);
  g_array_unref (zone->next[BACKWARDS]);
}

static gboolean
are_walked_alike (const MgGround *a, const MgGround *b)
{
  return a->walk == b->walk && a->walk != MG_WALK_ONE_WAY && a->region == b->region &&
         (a->walk != MG_WALK_GATED || a->item == b->item);
}

static gboolean
allows (const MgGround *ground, MgHeading heading)
{
  return ground->walk != MG_WALK_ONE_WAY || ground->heading == heading % MG_N_HEADINGS;
}

static void
join (MgReach *self, guint from, guint to, MgHeading heading)
{
  GArray *next = nth_zone (self, from)->next[FORWARDS];

  if (!allows (nth_zone (self, from)->ground, heading) ||
      !allows (nth_zone (self, to)->ground, heading) ||
      (next->len > 0 && g_array_index (next, guint, next->len - 1) == to))
    return;

  g_array_append_val (next, to);
  g_array_append_val (nth_zone (self, to)->next[BACKWARDS], from);
}

/* Gathers the zone of a tile, and joins it to those before it. Labels are indexes + 1. */
static void
gather_zone (MgReach *self, const MgMap *map, MgPoint first, guint *labels, MgPoint *stack)
{
  Zone zone = { map, mg_map_ground (map, first) };
  guint index = self->zones->len, n_stacked = 0;

  zone.next[FORWARDS] = g_array_new (FALSE, FALSE, sizeof (guint));
  zone.next[BACKWARDS] = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_append_val (self->zones, zone);
  labels[first.y * map->width + first.x] = index + 1;
  stack[n_stacked++] = first;

  while (n_stacked > 0)
    {
      MgPoint at = stack[--n_stacked];

      for (MgHeading heading = 0; heading < MG_N_HEADINGS; heading++)
        {
          MgPoint step = mg_heading_step (heading), next = { at.x + step.x, at.y + step.y };
          const MgGround *ground = mg_map_ground (map, next);
          guint *label = ground != NULL ? &labels[next.y * map->width + next.x] : NULL;

          if (label == NULL || *label == index + 1)
            continue;

          if (*label != 0)
            {
              join (self, index, *label - 1, heading);
              join (self, *label - 1, index, heading + 2);
            }
          else if (are_walked_alike (zone.ground, ground))
            {
              *label = index + 1;
              stack[n_stacked++] = next;
            }
        }
    }
}

static void
note_zone (MgReach *self, gconstpointer part, const MgMap *map, MgPoint at, const guint *labels)
{
  if (mg_map_ground (map, at) != NULL)
    g_hash_table_insert (self->zone_of, (gpointer) part,
                         GUINT_TO_POINTER (labels[at.y * map->width + at.x]));
}

static void
note_key (MgReach *self, guint item)
{
  if (item != MG_NONE)
    self->keys[item] = TRUE;
}

static void
survey_map (MgReach *self, const MgMap *map)
{
  g_autofree guint *labels = g_new0 (guint, (gsize) map->width * map->height);
  g_autofree MgPoint *stack = g_new (MgPoint, (gsize) map->width * map->height);

  for (int y = 0, tile = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++, tile++)
      if (labels[tile] == 0 &&
          g_array_index (map->legend, MgGround, map->tiles[tile]).walk != MG_WALK_BLOCKED)
        gather_zone (self, map, (MgPoint){ x, y }, labels, stack);

  note_zone (self, map, map, map->start, labels);
  for (guint i = 0; i < map->places->len; i++)
    note_zone (self, map->places->pdata[i], map, ((MgPlace *) map->places->pdata[i])->at, labels);

  note_key (self, map->opens_with);
  for (guint i = 0; i < map->regions->len; i++)
    note_key (self, ((MgRegion *) map->regions->pdata[i])->opens_with);
  for (guint i = 0; i < map->legend->len; i++)
    note_key (self, g_array_index (map->legend, MgGround, i).item);
}

MgReach *
mg_reach_new (const MgWorld *world)
{
  MgReach *self;

  g_return_val_if_fail (world != NULL, NULL);

  self = g_new0 (MgReach, 1);
  self->world = mg_world_ref (world);
  self->zones = g_array_new (FALSE, FALSE, sizeof (Zone));
  self->zone_of = g_hash_table_new (NULL, NULL);
  self->entered = g_hash_table_new (NULL, NULL);
  self->keys = g_new0 (guint8, world->adventure->n_items + 1);
  g_array_set_clear_func (self->zones, clear_zone);

  for (guint i = 0; i < world->maps->len; i++)
    if (((MgMap *) world->maps->pdata[i])->tiles != NULL)
      survey_map (self, world->maps->pdata[i]);

  return self;
}

void
mg_reach_free (MgReach *self)
{
  g_array_unref (self->zones);
  g_hash_table_unref (self->zone_of);
  g_hash_table_unref (self->entered);
  g_free (self->keys);
  mg_world_unref (self->world);
  g_free (self);
}

static Zone *
find_zone (const MgReach *self, gconstpointer part)
{
  guint label = GPOINTER_TO_UINT (g_hash_table_lookup (self->zone_of, part));

  return label != 0 ? nth_zone (self, label - 1) : NULL;
}

static void
flood (MgReach *self, Zone *start, Direction direction, const guint8 *held)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();

  start->reached[direction] = TRUE;
  g_ptr_array_add (stack, start);

  while (stack->len > 0)
    {
      const Zone *zone = g_ptr_array_steal_index (stack, stack->len - 1);

      if (direction == FORWARDS && zone->ground->walk == MG_WALK_FREE)
        g_hash_table_add (self->entered, zone->ground->region);

      for (guint i = 0; i < zone->next[direction]->len; i++)
        {
          Zone *next = nth_zone (self, g_array_index (zone->next[direction], guint, i));

          if (!next->reached[direction] &&
              (next->ground->walk != MG_WALK_GATED || held[next->ground->item]))
            {
              next->reached[direction] = TRUE;
              g_ptr_array_add (stack, next);
            }
        }
    }
}

void
mg_reach_walk (MgReach *self, const guint8 *held)
{
  g_hash_table_remove_all (self->entered);
  for (guint i = 0; i < self->zones->len; i++)
    nth_zone (self, i)->reached[FORWARDS] = nth_zone (self, i)->reached[BACKWARDS] = FALSE;

  for (guint i = 0; i < self->world->maps->len; i++)
    {
      const MgMap *map = self->world->maps->pdata[i];
      Zone *start = find_zone (self, map);

      if (start != NULL && (map->opens_with == MG_NONE || held[map->opens_with]))
        {
          flood (self, start, FORWARDS, held);
          flood (self, start, BACKWARDS, held);
        }
    }
}

void
mg_reach_walk_after (MgReach *self, const guint8 *solved)
{
  const MgAdventure *adventure = self->world->adventure;
  g_autofree guint8 *held = g_new0 (guint8, adventure->n_items + 1);

  for (guint i = 0; i < adventure->n_gives; i++)
    if (solved[adventure->gives[i].puzzle] && adventure->gives[i].item != MG_NONE)
      held[adventure->gives[i].item] = TRUE;

  mg_reach_walk (self, held);
}

guint
mg_reach_count_open_maps (const MgReach *self, const MgMap **latest)
{
  guint count = 0;

  for (guint i = 0; i < self->world->maps->len; i++)
    {
      const Zone *start = find_zone (self, self->world->maps->pdata[i]);

      if (start == NULL || !start->reached[FORWARDS])
        continue;
      count++;
      if (latest != NULL)
        *latest = start->map;
    }

  return count;
}

gboolean
mg_reach_has_place (const MgReach *self, const MgPlace *place)
{
  const Zone *zone = find_zone (self, place);

  return zone != NULL && zone->reached[FORWARDS];
}

gboolean
mg_reach_has_region (const MgReach *self, const MgRegion *region)
{
  return g_hash_table_contains (self->entered, region);
}

const MgMap *
mg_reach_find_trap (const MgReach *self)
{
  for (guint i = 0; i < self->zones->len; i++)
    if (nth_zone (self, i)->reached[FORWARDS] && !nth_zone (self, i)->reached[BACKWARDS])
      return nth_zone (self, i)->map;

  return NULL;
}

static void
walk_on (const guint8 *held, gpointer data)
{
  MgReach *self = data;

  mg_reach_walk (self, held);
  if (self->first_trap == NULL)
    self->first_trap = mg_reach_find_trap (self);
}

static gboolean
can_reach (guint puzzle, const guint8 *held, gpointer data)
{
  const MgReach *self = data;
  const MgPlace *home = self->world->homes[puzzle];

  return home == NULL || home->map->tiles == NULL || !mg_point_is_somewhere (home->at) ||
         mg_reach_has_place (self, home);
}

MgTour *
mg_reach_tour (MgReach *self, const GArray *walkthrough, guint withheld, const MgMap **trap)
{
  MgTourGuide guide = { self->keys, walk_on, can_reach, withheld, self };
  MgTour *tour;

  self->first_trap = NULL;
  tour = mg_tour_new (self->world->adventure, walkthrough, &guide);
  if (trap != NULL)
    *trap = self->first_trap;

  return tour;
}
