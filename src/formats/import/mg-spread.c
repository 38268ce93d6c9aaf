/* The drawing is stretched until the typical box has room for a card, which keeps its rows and
 * columns. Cards that still collide are then pushed aside across the flow, in their order. */

#include "config.h"

#include "formats/import/mg-spread.h"

#include <math.h>

#include "model/mg-limits.h"
#include "model/mg-metrics.h"

#define CARD_GAP 24  /* the least between two cards */
#define LINK_ROOM 72 /* along the flow, for an edge and its chip */
#define MAX_STRETCH 4
#define LANE_WIDTH 8 /* the grain at which cards are seen to collide */

typedef struct
{
  double x, y;
} Vector;

static gboolean
measure_edge (const MgSketch *sketch, guint index, Vector *run)
{
  const MgSketchEdge *edge = mg_sketch_edge (sketch, index);
  const MgSketchNode *from, *to;

  if (edge->from == MG_NONE || edge->to == MG_NONE)
    return FALSE;

  from = mg_sketch_node (sketch, edge->from);
  to = mg_sketch_node (sketch, edge->to);
  *run = (Vector){ to->x - from->x, to->y - from->y };
  return from->placed && to->placed;
}

static int
sign (double value)
{
  return (value > 1) - (value < -1);
}

MgFlow
mg_spread_find_flow (const MgSketch *sketch)
{
  int rightwards = 0, downwards = 0;
  Vector run;

  for (guint i = 0; i < sketch->edges->len; i++)
    if (measure_edge (sketch, i, &run))
      {
        rightwards += sign (run.x);
        downwards += sign (run.y);
      }

  return ABS (rightwards) > ABS (downwards) ? MG_FLOW_RIGHT : MG_FLOW_DOWN;
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
add_if_positive (GArray *values, double value)
{
  if (value > 0)
    g_array_append_val (values, value);
}

/* 0 if there are no values. */
static double
find_median (GArray *values)
{
  g_array_sort (values, compare_doubles);
  return values->len > 0 ? g_array_index (values, double, values->len / 2) : 0;
}

static Vector
find_typical_size (const MgSketch *sketch, GArray *cards)
{
  g_autoptr (GArray) widths = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) heights = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < cards->len; i++)
    {
      const MgSketchNode *node =
        mg_sketch_node (sketch, g_array_index (cards, MgSpreadCard, i).node);

      add_if_positive (widths, node->width);
      add_if_positive (heights, node->height);
    }

  return (Vector){ find_median (widths), find_median (heights) };
}

/* How far the typical edge runs along the flow. */
static double
find_typical_step (const MgSketch *sketch, MgFlow flow)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (double));
  Vector run;

  for (guint i = 0; i < sketch->edges->len; i++)
    if (measure_edge (sketch, i, &run))
      add_if_positive (steps, fabs (flow == MG_FLOW_RIGHT ? run.x : run.y));

  return find_median (steps);
}

static Vector
choose_stretch (const MgSketch *sketch, MgFlow flow, Vector size)
{
  MgBox card = mg_measure_card (NULL);
  double step = find_typical_step (sketch, flow);
  double wanted_step = (flow == MG_FLOW_RIGHT ? card.width : card.height) + LINK_ROOM;
  double along = step > 0 ? MAX (wanted_step / step, 1) : 1;
  Vector stretch;

  /* With no sizes to go by, the units may be anything. */
  if (size.x == 0 || size.y == 0)
    return (Vector){
      flow == MG_FLOW_RIGHT ? along : MAX (along, (card.width + CARD_GAP) / MAX (step, 1e-3)), along
    };

  stretch.x = MAX (card.width / size.x, flow == MG_FLOW_RIGHT ? along : 1);
  stretch.y = MAX (card.height / size.y, flow == MG_FLOW_DOWN ? along : 1);
  return (Vector){ MIN (stretch.x, MAX_STRETCH), MIN (stretch.y, MAX_STRETCH) };
}

/* A box far larger than the others is a backdrop or a frame, whose label sits in its corner. */
static Vector
find_anchor (const MgSketchNode *node, Vector size)
{
  if (node->width > MAX_STRETCH * size.x && node->height > MAX_STRETCH * size.y)
    return (Vector){ node->x - (node->width - size.x) / 2, node->y - (node->height - size.y) / 2 };

  return (Vector){ node->x, node->y };
}

static gboolean
stretch_cards (const MgSketch *sketch, MgFlow flow, GArray *cards)
{
  Vector size = find_typical_size (sketch, cards);
  Vector stretch = choose_stretch (sketch, flow, size);
  g_autofree Vector *corners = g_new (Vector, cards->len);
  Vector least = { G_MAXDOUBLE, G_MAXDOUBLE };
  gboolean all_in_one_spot = TRUE;
  Vector first = { 0 };

  for (guint i = 0; i < cards->len; i++)
    {
      const MgSpreadCard *card = &g_array_index (cards, MgSpreadCard, i);
      const MgSketchNode *node = mg_sketch_node (sketch, card->node);
      Vector anchor = find_anchor (node, size);

      if (i == 0)
        first = anchor;
      all_in_one_spot &= anchor.x == first.x && anchor.y == first.y;
      corners[i].x = anchor.x * stretch.x - card->box.width / 2.0;
      corners[i].y = anchor.y * stretch.y - card->box.height / 2.0;
      least = (Vector){ MIN (least.x, corners[i].x), MIN (least.y, corners[i].y) };
    }

  for (guint i = 0; i < cards->len; i++)
    {
      MgBox *box = &g_array_index (cards, MgSpreadCard, i).box;

      if (!(MAX (corners[i].x - least.x, corners[i].y - least.y) < MG_MAX_COORDINATE))
        return FALSE;
      box->x = lround (corners[i].x - least.x);
      box->y = lround (corners[i].y - least.y);
    }

  return !all_in_one_spot;
}

static void
transpose (GArray *cards)
{
  for (guint i = 0; i < cards->len; i++)
    {
      MgBox *box = &g_array_index (cards, MgSpreadCard, i).box;

      *box = (MgBox){ box->y, box->x, box->height, box->width };
    }
}

static int
compare_left_edges (gconstpointer a, gconstpointer b)
{
  return ((const MgSpreadCard *) a)->box.x - ((const MgSpreadCard *) b)->box.x;
}

/* Sweeps from left to right, keeping for each thin lane how far it is taken. */
static gboolean
push_apart (GArray *cards)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  g_array_sort (cards, compare_left_edges);
  for (guint i = 0; i < cards->len; i++)
    {
      MgBox *box = &g_array_index (cards, MgSpreadCard, i).box;
      int first = box->y / LANE_WIDTH, last = (box->y + box->height) / LANE_WIDTH;

      for (int lane = first; lane <= last; lane++)
        {
          int free_from = GPOINTER_TO_INT (g_hash_table_lookup (taken, GINT_TO_POINTER (lane)));

          box->x = MAX (box->x, free_from);
        }
      if (box->x > MG_MAX_COORDINATE)
        return FALSE;

      for (int lane = first; lane <= last; lane++)
        g_hash_table_insert (taken, GINT_TO_POINTER (lane),
                             GINT_TO_POINTER (box->x + box->width + CARD_GAP));
    }

  return TRUE;
}

gboolean
mg_spread (const MgSketch *sketch, MgFlow flow, GArray *cards)
{
  gboolean fits;

  if (!stretch_cards (sketch, flow, cards))
    return FALSE;

  if (flow == MG_FLOW_RIGHT)
    transpose (cards);
  fits = push_apart (cards);
  if (flow == MG_FLOW_RIGHT)
    transpose (cards);

  return fits;
}
