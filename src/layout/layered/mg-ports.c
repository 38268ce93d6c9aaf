#include "config.h"

#include "layout/layered/mg-ports.h"

#include "layout/mg-curve.h"

#define PORT_INSET 14 /* keeps edges off a node's round corners */
#define PORT_PITCH 18 /* between arrowheads, where there is room */
#define SHORT_STEP 120
#define LABEL_GAP 6
#define MOST_STRANDS 4   /* a trunk of more edges than this opens into a fan */
#define SNAP_DISTANCE 30 /* an edge that is nearly straight gives up the centre of its node */

/* Something to be placed in a row: an arrowhead, or a trunk with its label. */
typedef struct
{
  guint first, n_edges; /* among the edges of the node */
  int width;
  int x;
} Slot;

typedef struct
{
  gint64 sum;
  int count;
} Pool;

/* Moves slots as little as possible so that they keep their order, do not overlap, and have their
 * centres from low to high; if they do not fit, they stick out evenly round the centre. This is
 * isotonic regression by pooling adjacent violators. */
static void
pack_slots (Slot *slots, guint n_slots, int centre, int low, int high)
{
  g_autofree Pool *pools = g_new (Pool, n_slots);
  guint n_pools = 0;
  int offset = 0, room;

  for (guint i = 0; i < n_slots; i++)
    {
      Pool pool;

      offset += i > 0 ? (slots[i - 1].width + slots[i].width + 1) / 2 : 0;
      pool = (Pool){ CLAMP (slots[i].x, low, high) - offset - low, 1 };
      slots[i].x = offset;

      for (;
           n_pools > 0 && pools[n_pools - 1].sum * pool.count > pool.sum * pools[n_pools - 1].count;
           n_pools--)
        pool = (Pool){ pool.sum + pools[n_pools - 1].sum, pool.count + pools[n_pools - 1].count };
      pools[n_pools++] = pool;
    }

  room = high - low - offset;
  if (room < 0)
    low = centre - (offset + (slots[n_slots - 1].width - slots[0].width) / 2) / 2;

  for (guint p = 0, i = 0; p < n_pools; p++)
    {
      int shift = (int) CLAMP (pools[p].sum / pools[p].count, 0, MAX (room, 0));

      for (int k = 0; k < pools[p].count; k++)
        slots[i++].x += low + shift;
    }
}

/* How far from a node's centre its ports can be. */
static int
port_reach (const MgSheet *sheet, guint node)
{
  return MAX (sheet->layout->nodes[node].box.width / 2 - PORT_INSET, 0);
}

/* The trunks that leave a node, from left to right. */
static guint
list_trunks (const MgSheet *sheet, guint node, Slot *trunks)
{
  const guint *edges = mg_groups_get (sheet->adjacency->edges[MG_DOWN], node);
  guint degree = mg_adjacency_degree (sheet->adjacency, node, MG_DOWN);
  guint n_trunks = 0;

  for (guint i = 0; i < degree; i++)
    if (i > 0 && mg_sheet_same_bundle (sheet, edges[i - 1], edges[i]))
      trunks[n_trunks - 1].n_edges++;
    else
      trunks[n_trunks++] = (Slot){ i, 1 };

  for (Slot *trunk = trunks; trunk < trunks + n_trunks; trunk++)
    {
      int share = (int) ((gint64) 2 * port_reach (sheet, node) * trunk->n_edges / degree);

      trunk->width =
        MAX (sheet->layout->edges[edges[trunk->first]].label_width, (int) MOST_STRANDS);
      if (trunk->n_edges > MOST_STRANDS)
        trunk->width = MAX (trunk->width, MIN ((int) trunk->n_edges * PORT_PITCH * 2, share));
      trunk->width += LABEL_GAP + trunk->width % 2;
    }

  return n_trunks;
}

/* Labels that fill their node cannot slide under it, so the edges below go by where they are. */
static void
fix_offsets (MgSheet *sheet, guint node, Slot *trunks, guint n_trunks)
{
  pack_slots (trunks, n_trunks, 0, 0, 0);
  for (const Slot *trunk = trunks; trunk < trunks + n_trunks; trunk++)
    if (trunk->n_edges == 1)
      sheet->offsets[mg_adjacency_edge (sheet->adjacency, node, MG_DOWN, trunk->first)] = trunk->x;
}

void
mg_sheet_measure_nodes (MgSheet *self)
{
  g_autofree Slot *trunks = g_new (Slot, self->layout->n_edges);

  for (guint node = 0; node < self->layout->n_nodes; node++)
    {
      guint n_trunks = list_trunks (self, node, trunks);
      int width = -2 * LABEL_GAP;

      for (guint i = 0; i < n_trunks; i++)
        width += trunks[i].width;
      if (width > self->layout->nodes[node].box.width - 2 * LABEL_GAP)
        fix_offsets (self, node, trunks, n_trunks);

      width = MAX (width, self->layout->nodes[node].box.width);
      self->cells[node].left = self->cells[node].right = (width + 1) / 2;
    }

  for (guint e = 0; e < self->layout->n_edges; e++)
    {
      const MgLayoutEdge *edge = &self->layout->edges[e];

      if (edge->from == edge->to)
        self->cells[edge->from].right += MG_CURVE_LOOP_ROOM + edge->label_width;
    }
}

/* Where an edge would like to meet a node, coming from x. A short step to the side keeps to the
 * centre, as the two halves of a fork should. */
static int
aim (int centre, int x, gboolean alone)
{
  int distance = ABS (x - centre);

  if (distance > SNAP_DISTANCE)
    distance = alone ? MAX (distance - SHORT_STEP, 0) / 2 : distance / 2;

  return x < centre ? centre - distance : centre + distance;
}

static void
place_strands (const MgSheet *sheet, guint node, const Slot *trunk, MgPorts *ports)
{
  const guint *edges = mg_groups_get (sheet->adjacency->edges[MG_DOWN], node) + trunk->first;
  gint64 spaces = trunk->n_edges - 1;
  gint64 spread = spaces;

  if (trunk->n_edges > MOST_STRANDS || mg_sheet_is_line (sheet, node))
    spread = MIN (trunk->width - LABEL_GAP, 2 * port_reach (sheet, node));

  for (guint i = 0; i < trunk->n_edges; i++)
    {
      MgPorts *port = &ports[edges[i]];

      port->label = trunk->x;
      port->leave = port->pass = trunk->x + (int) (spread * i / MAX (spaces, 1) - spread / 2);
    }
}

/* Where labels stick out past their node, the edges leave closer together and open out to them. */
static void
gather_strands (const MgSheet *sheet, guint node, MgPorts *ports)
{
  const guint *edges = mg_groups_get (sheet->adjacency->edges[MG_DOWN], node);
  guint degree = mg_adjacency_degree (sheet->adjacency, node, MG_DOWN);
  int centre = sheet->cells[node].x;
  int widest = MAX (centre - ports[edges[0]].pass, ports[edges[degree - 1]].pass - centre);
  int room = MAX (port_reach (sheet, node) - (int) degree / 2, 0);

  if (widest <= port_reach (sheet, node) + PORT_INSET / 2)
    return;

  for (guint i = 0; i < degree; i++)
    {
      MgPorts *port = &ports[edges[i]];
      gint64 apart = (gint64) i - degree / 2;

      if (room == 0)
        apart = apart * 2 * port_reach (sheet, node) / degree;
      port->leave = centre + (int) ((gint64) (port->label - centre) * room / widest + apart);
    }
}

/* How far from its node's centre a trunk would go by choice: its label stays under the node. */
static int
trunk_reach (const MgSheet *sheet, guint node, const Slot *trunk)
{
  return CLAMP ((sheet->layout->nodes[node].box.width - trunk->width) / 2, 0,
                port_reach (sheet, node));
}

static void
place_departures (const MgSheet *sheet, guint node, Slot *trunks, MgPorts *ports)
{
  const guint *edges = mg_groups_get (sheet->adjacency->edges[MG_DOWN], node);
  guint n_trunks = list_trunks (sheet, node, trunks);
  int centre = sheet->cells[node].x;

  if (n_trunks == 0)
    return;

  for (Slot *trunk = trunks; trunk < trunks + n_trunks; trunk++)
    {
      const guint *middle = edges + trunk->first + (trunk->n_edges - 1) / 2;
      int left = sheet->cells[sheet->first[MG_UP][middle[0]]].x;
      int right = sheet->cells[sheet->first[MG_UP][middle[1 - trunk->n_edges % 2]]].x;

      trunk->x = aim (centre, CLAMP (centre, left, right), n_trunks == 1);
    }

  pack_slots (trunks, n_trunks, centre, centre - trunk_reach (sheet, node, &trunks[0]),
              centre + trunk_reach (sheet, node, &trunks[n_trunks - 1]));
  for (guint i = 0; i < n_trunks; i++)
    place_strands (sheet, node, &trunks[i], ports);
  gather_strands (sheet, node, ports);
}

static void
place_arrivals (const MgSheet *sheet, guint node, Slot *heads, MgPorts *ports)
{
  const guint *edges = mg_groups_get (sheet->adjacency->edges[MG_UP], node);
  guint degree = mg_adjacency_degree (sheet->adjacency, node, MG_UP);
  int centre = sheet->cells[node].x;
  int reach = port_reach (sheet, node);

  if (degree == 0)
    return;

  if (degree > 1 && (gint64) (degree - 1) * PORT_PITCH > 2 * reach)
    {
      for (guint i = 0; i < degree; i++)
        ports[edges[i]].arrive = centre - reach + (int) ((gint64) 2 * reach * i / (degree - 1));
      return;
    }

  for (guint i = 0; i < degree; i++)
    {
      guint above = sheet->first[MG_DOWN][edges[i]];
      int x = mg_sheet_is_lane (sheet, above) ? sheet->cells[above].x : ports[edges[i]].pass;

      heads[i] =
        (Slot){ .width = PORT_PITCH,
                .x = degree > 1 && ABS (x - centre) <= reach ? x : aim (centre, x, degree == 1) };
    }

  pack_slots (heads, degree, centre, centre - reach, centre + reach);
  for (guint i = 0; i < degree; i++)
    ports[edges[i]].arrive = heads[i].x;
}

MgPorts *
mg_sheet_place_ports (const MgSheet *self)
{
  MgPorts *ports = g_new0 (MgPorts, self->layout->n_edges);
  g_autofree Slot *slots = g_new (Slot, self->layout->n_edges);

  for (guint node = 0; node < self->layout->n_nodes; node++)
    place_departures (self, node, slots, ports);
  for (guint node = 0; node < self->layout->n_nodes; node++)
    place_arrivals (self, node, slots, ports);

  return ports;
}
