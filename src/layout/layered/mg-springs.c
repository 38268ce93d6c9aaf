/* The problem is the dual of a minimum-cost flow, with a spring's force as its flow. It is solved
 * by Fulkerson's out-of-kilter method, one spring at a time. Network simplex, which dot uses,
 * touches a large part of the drawing at each step; here the search for a step starts from both
 * ends of the new spring and stops as soon as either side can give way. */

#include "config.h"

#include "layout/layered/mg-springs.h"

#include "layout/mg-groups.h"
#include "layout/mg-heap.h"

#define RIGID (G_MININT / 2)
#define FIRST_REACH 256      /* springs that a search may look at before the other side's turn */
#define THRIFTY_REACH 32     /* in its place, and with no second try, once the budget is spent */
#define BUDGET_BASE 20000000 /* springs looked at */
#define BUDGET_PER_POINT 4000
#define MOST_BUDGET 200000000

typedef struct
{
  guint ends[2];
  guint next[2]; /* among the springs of each end */
  int rest;
  int force; /* least_force while it is too short, and most_force while it is too long */
  int least_force, most_force;
} Spring;

typedef struct
{
  int position;
  guint first_spring;
  guint joined; /* the index of its oldest spring; a young point has less behind it */
  guint search; /* the last one that came here, which the rest belongs to */
  int distance;
  guint via;
} Point;

struct _MgSprings
{
  Point *points;
  guint n_points;
  GArray *springs;
  GArray *heap;
  guint *reached;
  guint n_reached;
  guint search;
  gint64 budget;
  gboolean gave_up;
};

MgSprings *
mg_springs_new (guint n_points)
{
  MgSprings *self = g_new0 (MgSprings, 1);

  self->points = g_new0 (Point, n_points);
  self->n_points = n_points;
  self->springs = g_array_new (FALSE, FALSE, sizeof (Spring));
  self->heap = mg_heap_new ();
  self->reached = g_new (guint, n_points);
  self->budget = MIN (BUDGET_BASE + (gint64) BUDGET_PER_POINT * n_points, MOST_BUDGET);

  for (guint i = 0; i < n_points; i++)
    self->points[i].first_spring = self->points[i].joined = MG_NONE;

  return self;
}

void
mg_springs_free (MgSprings *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->points);
  g_array_unref (self->springs);
  g_array_unref (self->heap);
  g_free (self->reached);
  g_free (self);
}

static inline Spring *
spring_at (const MgSprings *self, guint index)
{
  return &g_array_index (self->springs, Spring, index);
}

static inline int
stretch_of (const MgSprings *self, const Spring *spring)
{
  return self->points[spring->ends[1]].position - self->points[spring->ends[0]].position -
         spring->rest;
}

/* 1 if moving this end in the direction makes the spring longer, and -1 if shorter. */
static inline int
effect_of (guint end, int direction)
{
  return end == 1 ? direction : -direction;
}

/* How much more force the spring can take against such a change. */
static inline int
strength_left (const Spring *spring, int effect)
{
  return effect > 0 ? spring->most_force - spring->force : spring->force - spring->least_force;
}

/* Notes the points that this one drags along. Returns how many springs it has. */
static guint
drag_neighbours (MgSprings *self, guint index, int direction, int wanted)
{
  int so_far = self->points[index].distance;
  guint count = 0;

  for (guint s = self->points[index].first_spring; s != MG_NONE; count++)
    {
      const Spring *spring = spring_at (self, s);
      guint end = spring->ends[1] == index;
      int effect = effect_of (end, direction);
      Point *other = &self->points[spring->ends[!end]];
      int distance = so_far + MAX (-effect * stretch_of (self, spring), 0);

      if (strength_left (spring, effect) > 0 && distance < wanted &&
          (other->search != self->search || distance < other->distance))
        {
          other->search = self->search;
          other->distance = distance;
          other->via = s;
          if (distance == so_far)
            self->reached[self->n_reached++] = spring->ends[!end];
          else
            mg_heap_push (self->heap, distance, spring->ends[!end]);
        }
      s = spring->next[end];
    }

  return count;
}

/* Moves a point, and all that it drags along, as far as is wanted or until it would drag the goal.
 * Returns the distance, or -1 if that is not known within the reach. */
static int
shove (MgSprings *self, guint start, guint goal, int direction, int wanted, gint64 reach)
{
  const Point *last = &self->points[goal];
  int moved = 0;

  self->points[start].search = ++self->search;
  self->points[start].distance = 0;
  self->reached[0] = start;
  self->n_reached = 1;
  g_array_set_size (self->heap, 0);
  self->budget -= reach;

  for (guint next = 0; last->search != self->search || last->distance > moved;)
    {
      MgHeapEntry nearest;

      if (next < self->n_reached)
        {
          reach -= drag_neighbours (self, self->reached[next++], direction, wanted);
          if (reach < 0)
            return -1;
          continue;
        }

      if (self->heap->len == 0)
        {
          moved = wanted;
          break;
        }

      nearest = mg_heap_pop (self->heap);
      moved = nearest.key;
      if (nearest.key == self->points[nearest.value].distance)
        self->reached[self->n_reached++] = nearest.value;
    }

  self->budget += reach;
  for (guint i = 0; i < self->n_reached; i++)
    {
      Point *point = &self->points[self->reached[i]];

      point->position += direction * (moved - point->distance);
    }

  return moved;
}

/* Loads the chain of springs that the last search found, and returns the force that it took. */
static int
load_chain (MgSprings *self, guint start, guint goal, int direction, int force)
{
  for (int pass = 0; pass < 2; pass++)
    for (guint index = goal; index != start;)
      {
        Spring *spring = spring_at (self, self->points[index].via);
        guint end = spring->ends[0] == index;
        int effect = effect_of (end, direction);

        if (pass == 0)
          force = MIN (force, strength_left (spring, effect));
        else
          spring->force += effect * force;
        index = spring->ends[end];
      }

  return force;
}

static gboolean
settle (MgSprings *self, Spring *spring)
{
  guint end = self->points[spring->ends[1]].joined >= self->points[spring->ends[0]].joined;
  gint64 reach = self->budget < 0 ? THRIFTY_REACH : FIRST_REACH;

  for (int stretch; (stretch = stretch_of (self, spring)) != 0;)
    {
      int strain = stretch > 0 ? 1 : -1;
      int direction = effect_of (end, -strain);
      int strength = strength_left (spring, strain);
      int moved;

      if (strength == 0)
        break;
      if (self->budget < 0 && reach > THRIFTY_REACH)
        return FALSE;

      moved = shove (self, spring->ends[end], spring->ends[!end], direction, ABS (stretch), reach);
      if (moved < 0)
        {
          end = !end;
          reach *= 2;
        }
      else if (moved < ABS (stretch))
        {
          spring->force +=
            strain * load_chain (self, spring->ends[end], spring->ends[!end], direction, strength);
        }
    }

  return TRUE;
}

static void
add (MgSprings *self, Spring spring)
{
  g_return_if_fail (spring.ends[0] < self->n_points && spring.ends[1] < self->n_points);
  g_return_if_fail (spring.ends[0] != spring.ends[1]);

  if (!settle (self, &spring))
    {
      self->gave_up = TRUE;
      if (spring.least_force == RIGID)
        self->points[spring.ends[1]].position -= MIN (stretch_of (self, &spring), 0);
    }
  else
    {
      for (guint end = 0; end < 2; end++)
        {
          Point *point = &self->points[spring.ends[end]];

          spring.next[end] = point->first_spring;
          point->first_spring = self->springs->len;
          point->joined = MIN (point->joined, self->springs->len);
        }
    }

  g_array_append_val (self->springs, spring);
}

void
mg_springs_pull (MgSprings *self, guint a, guint b, int rest, int weight)
{
  add (self, (Spring){ { a, b }, .rest = rest, .least_force = -weight, .most_force = weight });
}

void
mg_springs_push (MgSprings *self, guint a, guint b, int least, int weight)
{
  add (self, (Spring){ { a, b }, .rest = least, .least_force = -weight });
}

void
mg_springs_separate (MgSprings *self, guint a, guint b, int least, int weight)
{
  add (self, (Spring){ { a, b }, .rest = least, .least_force = RIGID, .most_force = weight });
}

/* Enforces the separations that there was no budget to settle. */
void
mg_springs_finish (MgSprings *self)
{
  g_autofree guint *starts = NULL;
  g_autofree guint *waiting = NULL;
  g_autoptr (MgGroups) separations = NULL;
  guint n_ready = 0;

  if (!self->gave_up)
    return;

  starts = g_new (guint, self->springs->len);
  waiting = g_new0 (guint, self->n_points);
  for (guint s = 0; s < self->springs->len; s++)
    {
      const Spring *spring = spring_at (self, s);

      starts[s] = spring->least_force == RIGID ? spring->ends[0] : MG_NONE;
      waiting[spring->ends[1]] += spring->least_force == RIGID;
    }
  separations = mg_groups_new (starts, self->springs->len, self->n_points);

  for (guint i = 0; i < self->n_points; i++)
    if (waiting[i] == 0)
      self->reached[n_ready++] = i;

  for (guint next = 0; next < n_ready; next++)
    for (guint i = 0; i < mg_groups_size (separations, self->reached[next]); i++)
      {
        const Spring *spring =
          spring_at (self, mg_groups_get (separations, self->reached[next])[i]);

        self->points[spring->ends[1]].position -= MIN (stretch_of (self, spring), 0);
        if (--waiting[spring->ends[1]] == 0)
          self->reached[n_ready++] = spring->ends[1];
      }
}

/* Moves a point to the middle of the stretch in which the sum stays the same. */
void
mg_springs_centre (MgSprings *self, guint point)
{
  int back = G_MAXINT, forth = G_MAXINT;

  if (self->gave_up)
    return;

  for (guint s = self->points[point].first_spring; s != MG_NONE;)
    {
      const Spring *spring = spring_at (self, s);
      guint end = spring->ends[1] == point;
      int slack = ABS (stretch_of (self, spring));

      if (strength_left (spring, effect_of (end, -1)) > 0)
        back = MIN (back, slack);
      if (strength_left (spring, effect_of (end, 1)) > 0)
        forth = MIN (forth, slack);
      s = spring->next[end];
    }

  if (back != G_MAXINT && forth != G_MAXINT)
    self->points[point].position += (forth - back) / 2;
}

/* The weighted sum that it has made least. */
gint64
mg_springs_get_cost (const MgSprings *self)
{
  gint64 cost = 0;

  for (guint s = 0; s < self->springs->len; s++)
    {
      const Spring *spring = spring_at (self, s);
      int stretch = stretch_of (self, spring);

      cost += (gint64) stretch * (stretch > 0 ? spring->most_force : spring->least_force);
    }

  return cost;
}

int
mg_springs_get (const MgSprings *self, guint point)
{
  return self->points[point].position;
}
