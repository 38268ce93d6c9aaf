/* A* over the corners of the nodes. The graph of corners that see each other is never built: from
 * each corner the search aims at the goal, and learns of a node only by running into it. */

#include "config.h"

#include "layout/mend/mg-detour.h"

#include "layout/mg-geometry.h"
#include "layout/mg-heap.h"

#define MARGIN 5       /* between a straight line and a node */
#define CURVE_MARGIN 2 /* the same once it is rounded */
#define CLEARANCE 20   /* between a corner and the first route round it */
#define LANE_PITCH 16  /* and between that and each further one */
#define MOST_LANES 5
#define SQUEEZE 4 /* the clearance where there is no other way */
#define TIGHT_BEND 6
#define CROSSING_COST 60 /* in pixels of length, like the next */
#define FAR_SIGHT 8000   /* a longer line crosses too much to count */
#define BEND_COST 24
#define GREED 1.25        /* gives up the very shortest way for a far smaller search */
#define MOST_OBSTACLES 10 /* that one corner looks round */
#define MOST_STEPS 3000   /* for one route, or the next once the budget is spent */
#define THRIFTY_STEPS 40
#define BUDGET 60000 /* steps; after as many again, routes stay direct */
#define N_CORNERS 4

/* The stops are the corners of each node, and then the start and the goal. */
typedef struct
{
  guint search; /* the last one that came here, which the rest belongs to */
  MgPoint point;
  gboolean open;
  double cost;
  guint previous;
} Stop;

struct _MgDetour
{
  MgField *field;
  Stop *stops;
  guint start, goal;
  guint search;
  GArray *heap;
  int margin;
  int budget;
};

MgDetour *
mg_detour_new (MgField *field)
{
  MgDetour *self = g_new0 (MgDetour, 1);

  self->field = field;
  self->start = N_CORNERS * field->layout->n_nodes;
  self->goal = self->start + 1;
  self->stops = g_new0 (Stop, self->goal + 1);
  self->heap = mg_heap_new ();
  self->budget = BUDGET;

  return self;
}

void
mg_detour_free (MgDetour *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->stops);
  g_array_unref (self->heap);
  g_free (self);
}

gboolean
mg_detour_is_weary (const MgDetour *self)
{
  return self->budget <= 0;
}

static Stop *
reach_stop (MgDetour *self, guint index, MgPoint point, gboolean open)
{
  Stop *stop = &self->stops[index];

  *stop = (Stop){ self->search, point, open, G_MAXDOUBLE, MG_NONE };

  return stop;
}

/* Whether nothing but the node itself is near the way from one of its corners to a point. */
static gboolean
has_room (MgDetour *self, guint node, MgPoint inside, MgPoint point, int room)
{
  MgBox area =
    mg_box_union (mg_box_around (inside, 0, 0), mg_box_around (point, 2 * room, 2 * room));
  const MgGridItem *found;
  guint n_found = mg_grid_find (self->field->nodes, area, &found);

  return n_found == 0 || (n_found == 1 && found[0].value == node);
}

static MgPoint
corner_of (MgBox box, guint index)
{
  return (MgPoint){ index & 1 ? mg_box_right (box) : box.x,
                    index & 2 ? mg_box_bottom (box) : box.y };
}

static gboolean
is_on_a_route (MgDetour *self, MgPoint point)
{
  return mg_field_count_covered (self->field, mg_box_around (point, LANE_PITCH, LANE_PITCH),
                                 MG_NONE) > 0;
}

/* A corner's stop stands outside the routes that already go round it, as far as its neighbours
 * allow. */
static Stop *
get_stop (MgDetour *self, guint index)
{
  gboolean squeezed = self->margin < MARGIN;
  int clearance = squeezed ? SQUEEZE : CLEARANCE;
  MgBox box;

  if (self->stops[index].search == self->search)
    return &self->stops[index];

  box = self->field->layout->nodes[index / N_CORNERS].box;
  for (guint lane = 1; lane < MOST_LANES && !squeezed && self->budget > 0 &&
                       is_on_a_route (self, corner_of (mg_box_grow (box, clearance), index));
       lane++)
    clearance += LANE_PITCH;

  for (; clearance > self->margin; clearance -= SQUEEZE)
    {
      MgPoint point = corner_of (mg_box_grow (box, clearance), index);

      if (has_room (self, index / N_CORNERS, corner_of (mg_box_grow (box, -CLEARANCE), index),
                    point, MIN (clearance, MG_LAYOUT_NODE_GAP / 2)))
        return reach_stop (self, index, point, TRUE);
    }

  return reach_stop (self, index, (MgPoint){ 0 }, FALSE);
}

static void
relax (MgDetour *self, guint from, guint to)
{
  Stop *stop = &self->stops[to];
  MgCurvePoint here = mg_point_exact (self->stops[from].point);
  MgCurvePoint there = mg_point_exact (stop->point);
  double cost = self->stops[from].cost + mg_line_length (here, there) + BEND_COST;
  double rest = mg_line_length (there, mg_point_exact (self->stops[self->goal].point));

  if (cost >= stop->cost)
    return;

  if (self->budget > 0 && mg_line_length (here, there) < FAR_SIGHT)
    cost += CROSSING_COST * mg_field_count_crossed (self->field, here, there);
  if (cost >= stop->cost)
    return;

  stop->cost = cost;
  stop->previous = from;
  mg_heap_push (self->heap, (int) MIN (cost + GREED * rest, G_MAXINT), to);
}

static void
look_round (MgDetour *self, guint from)
{
  guint targets[1 + N_CORNERS * MOST_OBSTACLES] = { self->goal };
  guint n_targets = 1;

  for (guint i = 0; i < n_targets; i++)
    {
      const Stop *target = get_stop (self, targets[i]);
      guint obstacle;

      if (!target->open)
        continue;

      obstacle = mg_field_find_obstacle (self->field, mg_point_exact (self->stops[from].point),
                                         mg_point_exact (target->point), self->margin);
      if (obstacle == MG_NONE)
        relax (self, from, targets[i]);

      for (guint k = 1; k < n_targets && obstacle != MG_NONE; k += N_CORNERS)
        if (targets[k] == N_CORNERS * obstacle)
          obstacle = MG_NONE;

      for (guint k = 0; k < N_CORNERS && obstacle != MG_NONE && n_targets < G_N_ELEMENTS (targets);
           k++)
        targets[n_targets++] = N_CORNERS * obstacle + k;
    }
}

static gboolean
search (MgDetour *self, const GArray *route, int margin)
{
  int steps = self->budget > 0 ? MOST_STEPS : self->budget > -BUDGET ? THRIFTY_STEPS : 0;

  self->search++;
  self->margin = margin;
  reach_stop (self, self->start, g_array_index (route, MgPoint, 1), TRUE)->cost = 0;
  reach_stop (self, self->goal, g_array_index (route, MgPoint, 2), TRUE);
  g_array_set_size (self->heap, 0);
  mg_heap_push (self->heap, 0, self->start);

  while (self->heap->len > 0 && steps > 0)
    {
      guint index = mg_heap_pop (self->heap).value;

      if (index == self->goal)
        break;
      if (!self->stops[index].open)
        continue;

      self->stops[index].open = FALSE;
      look_round (self, index);
      self->budget--;
      steps--;
    }

  return self->stops[self->goal].previous != MG_NONE;
}

/* It rounds away from the start, as a step that came out upright or level would be drawn so. */
static MgPoint
step_towards (MgCurvePoint from, MgCurvePoint to)
{
  MgCurvePoint point = mg_line_at (from, to, TIGHT_BEND / mg_line_length (from, to));

  return (MgPoint){ (int) (to.x > from.x ? ceil (point.x) : floor (point.x)),
                    (int) (to.y > from.y ? ceil (point.y) : floor (point.y)) };
}

/* A rounded piece can touch a node that the straight line misses. Waypoints close to its ends
 * pull it straight. */
static gboolean
tighten (MgField *field, GArray *route)
{
  gboolean changed = FALSE;

  for (guint i = 1; i + 2 < route->len; i++)
    {
      MgCurvePiece piece = mg_curve_piece (&g_array_index (route, MgPoint, 0), route->len, i);
      double length = mg_line_length (piece.start, piece.end);
      MgPoint points[2];

      if (length < 3 * TIGHT_BEND || mg_field_piece_is_clear (field, &piece, CURVE_MARGIN))
        continue;

      points[0] = step_towards (piece.start, piece.end);
      points[1] = step_towards (piece.end, piece.start);
      g_array_insert_vals (route, i + 1, points, G_N_ELEMENTS (points));
      i += G_N_ELEMENTS (points);
      changed = TRUE;
    }

  return changed;
}

void
mg_detour_find (MgDetour *self, GArray *route)
{
  MgCurvePiece direct;

  g_return_if_fail (route->len == MG_CURVE_DIRECT_POINTS);

  direct = mg_curve_piece (&g_array_index (route, MgPoint, 0), route->len, 1);
  if (mg_field_piece_is_clear (self->field, &direct, MARGIN) ||
      !(search (self, route, MARGIN) || search (self, route, SQUEEZE - 1)))
    return;

  for (guint index = self->stops[self->goal].previous; index != self->start;
       index = self->stops[index].previous)
    g_array_insert_val (route, 2, self->stops[index].point);

  /* Straightening one piece turns its neighbours a little. */
  if (tighten (self->field, route))
    tighten (self->field, route);
}
