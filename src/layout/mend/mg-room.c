#include "config.h"

#include "layout/mend/mg-room.h"

#include "layout/mend/mg-settle.h"
#include "layout/mg-geometry.h"

#define ROW_GAP 64
#define TOLERANCE 12       /* a gap that is short by this much needs no room */
#define ROW_SNAP 56        /* a newcomer joins a row that is this much further on */
#define MOST_ROUNDS 3      /* of opening rows; one can make another too tight */
#define MOST_NEW_EDGES 24  /* that point up and are looked into */
#define FAR_MOVE 170       /* short of the width of a card */
#define FAR_MOVER_SHARE 25 /* one node in this many may move so far for new edges */
#define LEAST_FAR_MOVERS 8
#define UNKNOWN G_MININT

/* Everything from this height on moves down. */
typedef struct
{
  int y;
  int shift; /* with that of the cuts above it */
} Cut;

/* The y of every node, worked out without touching the layout. */
typedef struct
{
  MgLayout *layout;
  MgAdjacency *adjacency;
  guint *by_height; /* the nodes, from the top */
  int *y;
  int *opened;     /* by node: the room that was made above it */
  int *earliest;   /* by node: the least y that newcomers above it leave it, or UNKNOWN */
  guint *anchor;   /* by node: the placed node that this is reckoned from */
  gboolean *tied;  /* by newcomer: whether edges lead to it from a placed node */
  guint *bound[2]; /* by MgWay and band: the nearest node of the bands beyond, or MG_NONE */
} Plan;

static gboolean
is_new (const Plan *self, guint node)
{
  return self->layout->nodes[node].state == MG_LAYOUT_UNPLACED;
}

static int
below (const Plan *self, guint node, int y)
{
  return y + self->layout->nodes[node].box.height + ROW_GAP;
}

/* For each band, the lowest node of those before it and the highest of those after it. */
static void
find_band_bounds (Plan *self)
{
  const MgAdjacency *adjacency = self->adjacency;
  guint n_nodes = self->layout->n_nodes;

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    {
      guint nearest = MG_NONE, band = MG_NONE;

      for (guint i = 0; i < n_nodes; i++)
        {
          guint node = adjacency->order[way == MG_UP ? i : n_nodes - 1 - i];

          if (adjacency->band[node] != band)
            self->bound[way][band = adjacency->band[node]] = nearest;
          if (!is_new (self, node) && self->layout->nodes[node].band != MG_NONE &&
              (nearest == MG_NONE || (self->y[node] > self->y[nearest]) == (way == MG_UP)))
            nearest = node;
        }
    }

  /* Bands that already interleave bind nothing. */
  for (guint band = 0; band + 1 < adjacency->n_bands; band++)
    {
      guint *last = &self->bound[MG_UP][band + 1], *first = &self->bound[MG_DOWN][band];

      if (*last != MG_NONE && *first != MG_NONE && self->y[*last] >= self->y[*first])
        *last = *first = MG_NONE;
    }
}

static void
demand (Plan *self, guint node, guint parent, int extra)
{
  int y = is_new (self, parent) ? self->earliest[parent] : self->y[parent];
  guint anchor = is_new (self, parent) ? self->anchor[parent] : parent;

  if (y == UNKNOWN || (!is_new (self, node) && self->y[anchor] >= self->y[node]))
    return;

  if (below (self, parent, y) + extra > self->earliest[node])
    {
      self->earliest[node] = below (self, parent, y) + extra;
      self->anchor[node] = anchor;
    }
}

static void
find_earliest (Plan *self)
{
  const MgAdjacency *adjacency = self->adjacency;
  guint lowest = MG_NONE, lowest_before = MG_NONE; /* newcomers, of all and of earlier bands */

  for (guint node = 0; node < self->layout->n_nodes; node++)
    self->earliest[node] = UNKNOWN;

  for (guint i = 0; i < self->layout->n_nodes; i++)
    {
      guint node = adjacency->order[i];
      guint band = adjacency->band[node];

      if (i > 0 && band != adjacency->band[adjacency->order[i - 1]])
        lowest_before = lowest;

      self->tied[node] = FALSE;
      for (guint k = 0; k < mg_adjacency_degree (adjacency, node, MG_UP); k++)
        {
          guint parent = mg_adjacency_neighbour (adjacency, node, MG_UP, k);

          if (is_new (self, node) || is_new (self, parent))
            demand (self, node, parent, 0);
          self->tied[node] |= !is_new (self, parent) || self->tied[parent];
        }

      if (!is_new (self, node) || self->layout->nodes[node].band == MG_NONE)
        continue;

      if (self->bound[MG_UP][band] != MG_NONE)
        demand (self, node, self->bound[MG_UP][band], MG_LAYOUT_BAND_HEADING);
      if (lowest_before != MG_NONE && self->bound[MG_DOWN][band - 1] == self->bound[MG_DOWN][band])
        demand (self, node, lowest_before, MG_LAYOUT_BAND_HEADING);
      if (self->bound[MG_DOWN][band] != MG_NONE)
        demand (self, self->bound[MG_DOWN][band], node, MG_LAYOUT_BAND_HEADING);
      if (lowest == MG_NONE || self->earliest[node] > self->earliest[lowest])
        lowest = node;
    }
}

/* Returns whether any room was needed. Nodes at one height move together. */
static gboolean
open_rows (Plan *self)
{
  const MgLayoutNode *nodes = self->layout->nodes;
  guint n_nodes = self->layout->n_nodes;
  g_autofree int *moved = g_new0 (int, n_nodes);
  int shift = 0;

  for (guint first = 0, end = 0; first < n_nodes; first = end)
    {
      int before = shift;

      for (; end < n_nodes &&
             nodes[self->by_height[end]].box.y == nodes[self->by_height[first]].box.y;
           end++)
        {
          guint node = self->by_height[end];
          int wanted;

          if (nodes[node].state != MG_LAYOUT_PLACED || self->earliest[node] == UNKNOWN)
            continue;

          wanted = self->earliest[node] + moved[self->anchor[node]] - self->y[node];
          if (wanted > shift + TOLERANCE)
            shift = wanted;
        }

      self->opened[self->by_height[first]] += shift - before;
      for (guint i = first; i < end; i++)
        if (nodes[self->by_height[i]].state == MG_LAYOUT_PLACED)
          self->y[self->by_height[i]] += moved[self->by_height[i]] = shift;
    }

  return shift > 0;
}

/* The y at which a newcomer clears those of its neighbours on one side that have one. */
static int
beside_neighbours (const Plan *self, guint node, MgWay way)
{
  int best = UNKNOWN;

  for (guint k = 0; k < mg_adjacency_degree (self->adjacency, node, way); k++)
    {
      guint other = mg_adjacency_neighbour (self->adjacency, node, way, k);
      int y = self->y[other];

      if (y == UNKNOWN)
        continue;

      y = way == MG_UP ? below (self, other, y) : y - below (self, node, 0);
      if (best == UNKNOWN || (y > best) == (way == MG_UP))
        best = y;
    }

  return best;
}

/* A newcomer hangs below what leads to it, else stands above what it leads to, else starts at the
 * top of its band. */
static void
place_newcomers (Plan *self)
{
  const guint *order = self->adjacency->order;
  guint n_nodes = self->layout->n_nodes;
  int top = G_MAXINT;

  for (guint node = 0; node < n_nodes; node++)
    if (is_new (self, node))
      self->y[node] = self->tied[node] ? self->earliest[node] : UNKNOWN;
    else
      top = MIN (top, self->y[node]);

  for (guint i = n_nodes; i-- > 0;)
    if (self->y[order[i]] == UNKNOWN)
      self->y[order[i]] = beside_neighbours (self, order[i], MG_DOWN);

  for (guint i = 0; i < n_nodes; i++)
    {
      int *y = &self->y[order[i]];

      if (*y == UNKNOWN)
        *y = beside_neighbours (self, order[i], MG_UP);
      if (is_new (self, order[i]))
        *y = MAX (*y, self->earliest[order[i]]);
      if (*y == UNKNOWN)
        *y = top;
    }
}

static void
make_plan (Plan *self)
{
  for (guint node = 0; node < self->layout->n_nodes; node++)
    {
      self->y[node] = self->layout->nodes[node].box.y;
      self->opened[node] = 0;
    }

  find_band_bounds (self);
  find_earliest (self);
  for (guint round = 0; round < MOST_ROUNDS && open_rows (self); round++)
    find_earliest (self);
  place_newcomers (self);
}

/* Lists an end of an edge that points up, and all that must go with it to get past the other end.
 * Returns FALSE if they cannot. */
static gboolean
lift_past (Plan *self, const MgLayoutEdge *edge, MgWay way, guint most, GArray *lifted)
{
  MgLayoutNode *nodes = self->layout->nodes;
  guint first = way == MG_DOWN ? edge->to : edge->from;
  guint other = way == MG_DOWN ? edge->from : edge->to;

  if (nodes[first].state != MG_LAYOUT_PLACED)
    return FALSE;

  nodes[first].state = MG_LAYOUT_UNPLACED;
  g_array_append_val (lifted, first);

  for (guint next = 0; next < lifted->len; next++)
    for (MgWay side = MG_UP; side <= MG_DOWN; side++)
      for (guint node = g_array_index (lifted, guint, next), k = 0;
           k < mg_adjacency_degree (self->adjacency, node, side); k++)
        {
          guint e = mg_adjacency_edge (self->adjacency, node, side, k);
          guint neighbour = self->adjacency->ends[side][e];
          MgBox upper = nodes[way == MG_DOWN ? other : neighbour].box;
          MgBox lower = nodes[way == MG_DOWN ? neighbour : other].box;

          /* On a cycle one edge has to point up, and it may as well be the new one. */
          if (self->adjacency->ends[MG_UP][e] != self->layout->edges[e].from)
            return FALSE;
          if (side != way || is_new (self, neighbour) || lower.y >= mg_box_bottom (upper))
            continue;
          if (nodes[neighbour].state == MG_LAYOUT_PINNED || lifted->len == most)
            return FALSE;

          nodes[neighbour].state = MG_LAYOUT_UNPLACED;
          g_array_append_val (lifted, neighbour);
        }

  return TRUE;
}

static guint
count_far_movers (Plan *self, const gboolean *had_place)
{
  guint count = 0;

  make_plan (self);
  for (guint node = 0; node < self->layout->n_nodes; node++)
    if (had_place[node])
      count += is_new (self, node) || self->y[node] - self->layout->nodes[node].box.y > FAR_MOVE;

  return count;
}

/* Takes up the fewest nodes that let an edge point down, unless too many would move far. */
static void
turn_edge_down (Plan *self, const MgLayoutEdge *edge, const gboolean *had_place, guint most)
{
  g_autoptr (GArray) lifted = g_array_new (FALSE, FALSE, sizeof (guint));
  guint movers[2];

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    {
      movers[way] =
        lift_past (self, edge, way, most, lifted) ? count_far_movers (self, had_place) : G_MAXUINT;
      for (guint i = 0; i < lifted->len; i++)
        self->layout->nodes[g_array_index (lifted, guint, i)].state = MG_LAYOUT_PLACED;
      g_array_set_size (lifted, 0);
    }

  if (MIN (movers[MG_UP], movers[MG_DOWN]) <= most)
    lift_past (self, edge, movers[MG_UP] < movers[MG_DOWN] ? MG_UP : MG_DOWN, most, lifted);
}

static gboolean
is_new_and_upward (const MgLayout *layout, const MgLayoutEdge *edge)
{
  const MgLayoutNode *from = &layout->nodes[edge->from];
  const MgLayoutNode *to = &layout->nodes[edge->to];

  return edge->route == NULL && from != to && from->state != MG_LAYOUT_UNPLACED &&
         to->state != MG_LAYOUT_UNPLACED && to->box.y < mg_box_bottom (from->box);
}

/* In a drawing that has no routes at all, such as one that was imported, no edge counts as new. */
static gboolean
has_new_upward_edges (const MgLayout *layout)
{
  gboolean routed = FALSE, upward = FALSE;

  for (guint e = 0; e < layout->n_edges; e++)
    {
      routed |= layout->edges[e].route != NULL;
      upward |= is_new_and_upward (layout, &layout->edges[e]);
    }

  return upward && (routed || layout->n_edges == 1);
}

static int
shift_at (const GArray *cuts, int y)
{
  guint low = 0, high = cuts->len;

  while (low < high)
    if (g_array_index (cuts, Cut, (low + high) / 2).y <= y)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;

  return low > 0 ? g_array_index (cuts, Cut, low - 1).shift : 0;
}

/* Routes stretch across the rows that were opened, and so stay as they were drawn. */
static void
stretch_routes (const Plan *self)
{
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (Cut));
  const MgLayout *layout = self->layout;
  Cut cut = { 0 };

  for (guint i = 0; i < layout->n_nodes; i++)
    if (self->opened[self->by_height[i]] > 0)
      {
        cut = (Cut){ layout->nodes[self->by_height[i]].box.y,
                     cut.shift + self->opened[self->by_height[i]] };
        g_array_append_val (cuts, cut);
      }

  for (guint e = 0; e < layout->n_edges && cuts->len > 0; e++)
    {
      MgLayoutEdge *edge = &layout->edges[e];

      if (layout->nodes[edge->from].state == MG_LAYOUT_PINNED &&
          layout->nodes[edge->to].state == MG_LAYOUT_PINNED)
        continue;

      for (guint i = 0; i < edge->n_points; i++)
        edge->route[i].y += shift_at (cuts, edge->route[i].y);
      edge->label.y += shift_at (cuts, edge->label.y);
    }
}

/* Lines a newcomer up with a row close by, if its edges still run with the flow there. */
static void
snap_to_rows (Plan *self)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Cut));
  guint n_nodes = self->layout->n_nodes;

  for (guint i = 0; i < n_nodes; i++)
    if (self->layout->nodes[self->by_height[i]].state == MG_LAYOUT_PLACED)
      {
        Cut row = { self->y[self->by_height[i]], (int) self->by_height[i] + 1 };

        g_array_append_val (rows, row);
      }

  for (guint i = n_nodes; i-- > 0;)
    {
      guint node = self->adjacency->order[i];
      int found = is_new (self, node) ? shift_at (rows, self->y[node] + ROW_SNAP) : 0;
      int y, most;

      if (found == 0)
        continue;

      y = self->y[found - 1];
      most = beside_neighbours (self, node, MG_DOWN);
      if (y >= self->y[node] - (self->tied[node] ? TOLERANCE : ROW_SNAP) &&
          (most == UNKNOWN || y <= most + TOLERANCE))
        self->y[node] = y;
    }
}

static void
admit (Plan *self, gboolean upward)
{
  MgLayout *layout = self->layout;
  g_autofree gboolean *had_place = g_new (gboolean, layout->n_nodes);
  guint most = MAX (layout->n_nodes / FAR_MOVER_SHARE, LEAST_FAR_MOVERS);

  for (guint node = 0; node < layout->n_nodes; node++)
    {
      had_place[node] = !is_new (self, node);
      self->by_height[node] = node;
      self->y[node] = layout->nodes[node].box.y;
    }
  mg_sort_by_key (self->by_height, layout->n_nodes, self->y);

  for (guint e = 0, left = MOST_NEW_EDGES; upward && e < layout->n_edges && left > 0; e++)
    if (is_new_and_upward (layout, &layout->edges[e]))
      {
        turn_edge_down (self, &layout->edges[e], had_place, most);
        left--;
      }

  make_plan (self);
  snap_to_rows (self);
  stretch_routes (self);
  for (guint node = 0; node < layout->n_nodes; node++)
    layout->nodes[node].box.y = self->y[node];

  mg_layout_settle_newcomers (layout, self->adjacency, had_place);
}

void
mg_layout_admit_newcomers (MgLayout *self)
{
  gboolean upward = has_new_upward_edges (self);
  gboolean needed = upward;
  Plan plan = { self };

  for (guint node = 0; node < self->n_nodes; node++)
    needed |= is_new (&plan, node);
  if (!needed)
    return;

  plan.adjacency = mg_adjacency_new (self);
  plan.by_height = g_new (guint, self->n_nodes);
  plan.y = g_new (int, self->n_nodes);
  plan.opened = g_new (int, self->n_nodes);
  plan.earliest = g_new (int, self->n_nodes);
  plan.anchor = g_new (guint, self->n_nodes);
  plan.tied = g_new (gboolean, self->n_nodes);
  plan.bound[MG_UP] = g_new (guint, plan.adjacency->n_bands);
  plan.bound[MG_DOWN] = g_new (guint, plan.adjacency->n_bands);

  admit (&plan, upward);

  mg_adjacency_free (plan.adjacency);
  g_free (plan.by_height);
  g_free (plan.y);
  g_free (plan.opened);
  g_free (plan.earliest);
  g_free (plan.anchor);
  g_free (plan.tied);
  g_free (plan.bound[MG_UP]);
  g_free (plan.bound[MG_DOWN]);
}
