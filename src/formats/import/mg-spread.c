/* The drawing is stretched until the typical box has room for a card, which keeps its rows and
 * columns. Gaps are then opened across the whole drawing wherever a link has too little room, and
 * cards that still collide are pushed aside, in their order. */

#include "config.h"

#include "formats/import/mg-spread.h"

#include <math.h>

#include "model/mg-limits.h"
#include "model/mg-metrics.h"

#define CARD_GAP 40   /* the least between two cards */
#define ARROW_ROOM 50 /* for what shows of a link beside its chip */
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

/* How far the typical edge runs, sideways or along, whichever is more. */
static double
find_typical_step (const MgSketch *sketch)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (double));
  Vector run;

  for (guint i = 0; i < sketch->edges->len; i++)
    if (measure_edge (sketch, i, &run))
      add_if_positive (steps, MAX (fabs (run.x), fabs (run.y)));

  return find_median (steps);
}

static Vector
choose_stretch (const MgSketch *sketch, Vector size)
{
  MgBox card = mg_measure_card (NULL);

  /* With no sizes to go by, the units may be anything. */
  if (size.x == 0 || size.y == 0)
    {
      double step = find_typical_step (sketch);
      double stretch = step > 0 ? MAX ((card.width + CARD_GAP) / step, 1) : 1;

      return (Vector){ stretch, stretch };
    }

  return (Vector){ CLAMP (card.width / size.x, 1, MAX_STRETCH),
                   CLAMP (card.height / size.y, 1, MAX_STRETCH) };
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
stretch_cards (const MgSketch *sketch, GArray *cards)
{
  Vector size = find_typical_size (sketch, cards);
  Vector stretch = choose_stretch (sketch, size);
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
find_middle (const MgSpreadCard *card)
{
  return card->box.y + card->box.height / 2;
}

static int
compare_middles (gconstpointer a, gconstpointer b)
{
  return find_middle (a) - find_middle (b);
}

/* A link that needs room, by the places of its cards from the top. */
typedef struct
{
  guint upper, lower;
  int room;
} Span;

static int
compare_lower_ends (gconstpointer a, gconstpointer b)
{
  return (int) ((const Span *) a)->lower - (int) ((const Span *) b)->lower;
}

/* The edges that run along the flow rather than beside it, from the top. */
static GArray *
list_spans (const MgSketch *sketch, MgFlow flow, const MgSpreadCard *cards, guint n_cards)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (Span));
  g_autofree guint *places = g_new0 (guint, sketch->nodes->len);
  Vector run;

  for (guint i = 0; i < n_cards; i++)
    places[cards[i].node] = i;

  for (guint i = 0; i < sketch->edges->len; i++)
    if (measure_edge (sketch, i, &run))
      {
        guint from = places[mg_sketch_edge (sketch, i)->from];
        guint to = places[mg_sketch_edge (sketch, i)->to];
        MgBox chip = mg_measure_chip (mg_sketch_edge (sketch, i)->label);
        Span span = { MIN (from, to), MAX (from, to),
                      ARROW_ROOM + (flow == MG_FLOW_RIGHT ? chip.width : chip.height) };

        if (find_middle (&cards[span.lower]) >
            cards[span.upper].box.y + cards[span.upper].box.height)
          g_array_append_val (spans, span);
      }

  g_array_sort (spans, compare_lower_ends);
  return spans;
}

/* Sweeps down row by row. When a row has to move, all below it move as well. */
static gboolean
open_gaps (const MgSketch *sketch, MgFlow flow, GArray *array)
{
  MgSpreadCard *cards = (MgSpreadCard *) array->data;
  g_autoptr (GArray) spans = NULL;
  guint next_span = 0;
  int shift = 0;

  g_array_sort (array, compare_middles);
  spans = list_spans (sketch, flow, cards, array->len);

  for (guint start = 0, end = 0; start < array->len; start = end)
    {
      while (end < array->len &&
             find_middle (&cards[end]) - find_middle (&cards[start]) < LANE_WIDTH)
        end++;

      for (; next_span < spans->len && g_array_index (spans, Span, next_span).lower < end;
           next_span++)
        {
          Span span = g_array_index (spans, Span, next_span);
          MgBox upper = cards[span.upper].box;

          shift = MAX (shift, upper.y + upper.height + span.room - cards[span.lower].box.y);
        }

      for (guint i = start; i < end; i++)
        if ((cards[i].box.y += shift) > MG_MAX_COORDINATE)
          return FALSE;
    }

  return TRUE;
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

  if (!stretch_cards (sketch, cards))
    return FALSE;

  if (flow == MG_FLOW_RIGHT)
    transpose (cards);
  fits = open_gaps (sketch, flow, cards) && push_apart (cards);
  if (flow == MG_FLOW_RIGHT)
    transpose (cards);

  return fits;
}
