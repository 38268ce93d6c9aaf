#include "config.h"

#include "layout/mend/mg-settle.h"

#include "layout/mend/mg-field.h"
#include "layout/mg-geometry.h"
#include "layout/mg-heap.h"

#define HEADROOM 44 /* above and below a node that is moved, for a label and an arrowhead */
#define SIDESTEP 48
#define MOST_TRIES 160
#define SPILL_COLUMNS 32

/* Costs, in pixels of a move to the side. */
#define RISE_COST 2    /* for each pixel along the flow */
#define UPSET_COST 600 /* for leaving the stretch in which all its edges run with the flow */
#define COVER_COST 50  /* for a route or label that has to move */
#define PUSH_COST 90   /* for a node that has to move */

typedef struct
{
  MgField *field;  /* with the nodes that have settled */
  MgGrid *waiting; /* the others, where they were */
  MgBox bounds;    /* of what was there before */
  MgBox spill;     /* the last node that found no place among the others */
  int spill_bottom;
  guint n_spilled;
  GArray *heap;
} Settler;

typedef struct
{
  MgBox box;
  int top, bottom; /* the range of its y */
  MgPoint tried[MOST_TRIES];
  guint n_tried;
} Wish;

static void
settler_clear (Settler *self)
{
  mg_field_free (self->field);
  mg_grid_free (self->waiting);
  g_array_unref (self->heap);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Settler, settler_clear)

static Settler
settler_init (MgLayout *layout)
{
  Settler self = { mg_field_new (layout), mg_grid_new (), .heap = mg_heap_new () };

  for (guint i = 0; i < layout->n_nodes; i++)
    if (layout->nodes[i].state != MG_LAYOUT_UNPLACED)
      self.bounds = self.bounds.width > 0 ? mg_box_union (self.bounds, layout->nodes[i].box)
                                          : layout->nodes[i].box;

  return self;
}

static MgBox
with_room (MgBox box)
{
  return (MgBox){ box.x - MG_LAYOUT_NODE_GAP, box.y - HEADROOM, box.width + 2 * MG_LAYOUT_NODE_GAP,
                  box.height + 2 * HEADROOM };
}

static void
propose (Settler *self, Wish *wish, int x, int y)
{
  gboolean upsets = y != wish->box.y && (y < wish->top || y > wish->bottom);

  if (wish->n_tried == MOST_TRIES)
    return;

  for (guint i = 0; i < wish->n_tried; i++)
    if (wish->tried[i].x == x && wish->tried[i].y == y)
      return;

  wish->tried[wish->n_tried] = (MgPoint){ x, y };
  mg_heap_push (self->heap,
                ABS (x - wish->box.x) + RISE_COST * ABS (y - wish->box.y) + UPSET_COST * upsets,
                wish->n_tried++);
}

static int
cost_of_disturbing (Settler *self, guint node, MgBox box)
{
  const MgGridItem *found;
  guint pushed = 0;

  for (guint i = mg_grid_find (self->waiting, box, &found); i-- > 0;)
    pushed += found[i].value != node;

  return (int) (PUSH_COST * pushed +
                COVER_COST * mg_field_count_covered (self->field, box, MG_NONE));
}

/* Nodes that find no place nearby go in rows beside the drawing. */
static MgBox
spill (Settler *self, MgBox box)
{
  do
    {
      gboolean new_row = self->n_spilled % SPILL_COLUMNS == 0;

      box.x = mg_box_right (with_room (new_row ? self->bounds : self->spill));
      box.y = self->n_spilled == 0 ? self->bounds.y : new_row ? self->spill_bottom : self->spill.y;
      if (self->n_spilled++ == 0 || mg_box_bottom (with_room (box)) > self->spill_bottom)
        self->spill_bottom = mg_box_bottom (with_room (box));
      self->spill = box;
    }
  while (mg_grid_find (self->field->nodes, with_room (box), NULL) > 0);

  return box;
}

/* A best-first search: a place that is taken leads to the four beside what took it. */
static MgBox
find_place (Settler *self, guint node, Wish *wish)
{
  MgBox best = { 0 };
  int least = G_MAXINT;

  g_array_set_size (self->heap, 0);
  propose (self, wish, wish->box.x, wish->box.y);

  while (self->heap->len > 0)
    {
      MgHeapEntry next = mg_heap_pop (self->heap);
      MgBox box = { wish->tried[next.value].x, wish->tried[next.value].y, wish->box.width,
                    wish->box.height };
      const MgGridItem *found;
      int cost;

      if (next.key >= least)
        break;

      if (mg_grid_find (self->field->nodes, with_room (box), &found) > 0)
        {
          MgBox taken = with_room (found[0].box);

          propose (self, wish, mg_box_right (taken), box.y);
          propose (self, wish, taken.x - box.width, box.y);
          propose (self, wish, box.x, mg_box_bottom (taken));
          propose (self, wish, box.x, taken.y - box.height);
          continue;
        }

      cost = next.key + cost_of_disturbing (self, node, box);
      if (cost < least)
        {
          least = cost;
          best = box;
        }
      propose (self, wish, box.x + SIDESTEP, box.y);
      propose (self, wish, box.x - SIDESTEP, box.y);
    }

  return least < G_MAXINT ? best : spill (self, wish->box);
}

static void
settle_node (Settler *self, const MgAdjacency *adjacency, guint node)
{
  MgLayoutNode *nodes = self->field->layout->nodes;
  Wish wish = { nodes[node].box, G_MININT, G_MAXINT };

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    for (guint i = 0; i < mg_adjacency_degree (adjacency, node, way); i++)
      {
        MgBox other = with_room (nodes[mg_adjacency_neighbour (adjacency, node, way, i)].box);

        if (way == MG_UP)
          wish.top = MAX (wish.top, mg_box_bottom (other));
        else
          wish.bottom = MIN (wish.bottom, other.y - wish.box.height);
      }

  /* Whatever keeps it near its row keeps it in its band. */
  if (nodes[node].band != MG_NONE)
    wish.top = wish.bottom = wish.box.y;

  nodes[node].box = find_place (self, node, &wish);
  nodes[node].state = MG_LAYOUT_PLACED;
}

/* Row by row, so that a node that grows pushes those after it on. */
static guint *
list_in_reading_order (const MgLayout *layout)
{
  guint *order = g_new (guint, layout->n_nodes);
  g_autofree int *keys = g_new (int, layout->n_nodes);

  for (guint i = 0; i < layout->n_nodes; i++)
    order[i] = i;

  for (int pass = 0; pass < 2; pass++)
    {
      for (guint i = 0; i < layout->n_nodes; i++)
        keys[i] = pass == 0 ? layout->nodes[i].box.x : layout->nodes[i].box.y;
      mg_sort_by_key (order, layout->n_nodes, keys);
    }

  return order;
}

/* Returns whether some node that can move is too close to another. */
static gboolean
find_crowding (Settler *self, int gap)
{
  const MgLayout *layout = self->field->layout;
  gboolean crowded = FALSE;

  for (guint i = 0; i < layout->n_nodes; i++)
    if (layout->nodes[i].state == MG_LAYOUT_PINNED)
      mg_grid_add (self->field->nodes, layout->nodes[i].box, i);

  for (guint i = 0; i < layout->n_nodes; i++)
    if (layout->nodes[i].state == MG_LAYOUT_PLACED)
      {
        MgBox room = mg_box_grow (layout->nodes[i].box, gap);

        crowded = crowded || mg_grid_find (self->field->nodes, room, NULL) > 0 ||
                  mg_grid_find (self->waiting, room, NULL) > 0;
        mg_grid_add (self->waiting, layout->nodes[i].box, i);
      }

  return crowded;
}

void
mg_layout_settle (MgLayout *self, int gap)
{
  g_auto (Settler) settler = settler_init (self);
  g_autoptr (MgAdjacency) adjacency = NULL;
  g_autofree guint *order = NULL;

  if (!find_crowding (&settler, gap))
    return;

  adjacency = mg_adjacency_new (self);
  order = list_in_reading_order (self);
  for (guint i = 0; i < self->n_nodes; i++)
    {
      const MgLayoutNode *node = &self->nodes[order[i]];

      if (node->state != MG_LAYOUT_PLACED)
        continue;

      if (mg_grid_find (settler.field->nodes, mg_box_grow (node->box, gap), NULL) > 0)
        settle_node (&settler, adjacency, order[i]);
      mg_grid_add (settler.field->nodes, node->box, order[i]);
    }
}

/* Centres a node on its neighbours that have a place, the nearer ones counting for more. */
static void
centre_on_neighbours (MgLayout *layout, const MgAdjacency *adjacency, guint node)
{
  MgBox box = layout->nodes[node].box;
  double sum = 0, total = 0;

  for (MgWay way = MG_UP; way <= MG_DOWN; way++)
    for (guint i = 0; i < mg_adjacency_degree (adjacency, node, way); i++)
      {
        const MgLayoutNode *other =
          &layout->nodes[mg_adjacency_neighbour (adjacency, node, way, i)];
        double weight = 1.0 / (ABS (other->box.y - box.y) + HEADROOM);

        if (other->state == MG_LAYOUT_UNPLACED)
          continue;

        sum += weight * mg_box_centre (other->box).x;
        total += weight;
      }

  layout->nodes[node].box.x = (int) floor (sum / total + 0.5) - box.width / 2;
}

/* Outwards from a node, so that each newcomer has a neighbour to stand by. */
static void
settle_around (Settler *self,
               const MgAdjacency *adjacency,
               const gboolean *keeps_x,
               guint *queue,
               guint length)
{
  MgLayout *layout = self->field->layout;

  for (guint next = 0; next < length; next++)
    for (MgWay way = MG_UP; way <= MG_DOWN; way++)
      for (guint i = 0; i < mg_adjacency_degree (adjacency, queue[next], way); i++)
        {
          guint node = mg_adjacency_neighbour (adjacency, queue[next], way, i);

          if (layout->nodes[node].state != MG_LAYOUT_UNPLACED)
            continue;

          if (!keeps_x[node])
            centre_on_neighbours (layout, adjacency, node);
          settle_node (self, adjacency, node);
          mg_grid_add (self->field->nodes, layout->nodes[node].box, node);
          queue[length++] = node;
        }
}

void
mg_layout_settle_newcomers (MgLayout *self, const MgAdjacency *adjacency, const gboolean *keeps_x)
{
  g_auto (Settler) settler = settler_init (self);
  g_autofree guint *queue = g_new (guint, self->n_nodes);
  guint length = 0;

  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].state != MG_LAYOUT_UNPLACED)
      {
        mg_grid_add (settler.field->nodes, self->nodes[i].box, i);
        queue[length++] = i;
      }
  settle_around (&settler, adjacency, keeps_x, queue, length);

  /* What is joined to nothing that has a place starts beside the drawing. */
  for (guint i = 0; i < self->n_nodes; i++)
    {
      guint node = adjacency->order[i];

      if (self->nodes[node].state != MG_LAYOUT_UNPLACED)
        continue;

      if (!keeps_x[node])
        self->nodes[node].box.x = mg_box_right (with_room (settler.bounds));
      settle_node (&settler, adjacency, node);
      mg_grid_add (settler.field->nodes, self->nodes[node].box, node);
      queue[0] = node;
      settle_around (&settler, adjacency, keeps_x, queue, 1);
    }
}
