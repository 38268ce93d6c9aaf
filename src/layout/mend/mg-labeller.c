#include "config.h"

#include "layout/mend/mg-labeller.h"

#include "layout/mg-geometry.h"

#define MARGIN 3          /* round a label that is being placed */
#define STEP 8            /* between the places tried along a route */
#define MOST_STEPS 80     /* from each end */
#define USUAL_DISTANCE 90 /* from the start of a long route */
#define ARROW_ROOM 18
#define COVER_COST 160 /* for hiding another route, in pixels from the best place */
#define RING_PITCH 24
#define MOST_RINGS 16 /* of places further and further beside the route */
#define TRUNK_WIDTH 4
#define SHARING_DISTANCE 200
#define STRAY_DISTANCE 450 /* a label so far off belongs to a route that is gone */

typedef struct
{
  MgBox box;
  double cost;
} Choice;

static gboolean
is_free (MgField *field, guint edge, MgBox box, int margin)
{
  const MgLayoutEdge *edges = field->layout->edges;
  const MgGridItem *found;

  if (mg_grid_find (field->nodes, mg_box_grow (box, margin), NULL) > 0)
    return FALSE;

  for (guint i = mg_grid_find (field->labels, mg_box_grow (box, margin), &found); i-- > 0;)
    if (!mg_box_equal (found[i].box, box) ||
        !mg_layout_edges_share_label (&edges[edge], &edges[found[i].value]))
      return FALSE;

  return TRUE;
}

static void
take (MgField *field, guint edge, MgBox box)
{
  const MgGridItem *found;

  field->layout->edges[edge].label = box;
  if (mg_grid_find (field->labels, box, &found) == 0 || !mg_box_equal (found[0].box, box))
    mg_grid_add (field->labels, box, edge);
}

static gboolean
has_its_size (const MgLayoutEdge *edge)
{
  return edge->label.width == edge->label_width && edge->label.height == edge->label_height;
}

static gboolean
is_by_its_route (const MgLayoutEdge *edge)
{
  return edge->label.width > 0 && mg_box_overlaps (mg_box_grow (edge->label, STRAY_DISTANCE),
                                                   mg_curve_bounds (edge->route, edge->n_points));
}

static void
try_place (MgField *field, guint edge, MgBox box, double cost, Choice *best)
{
  if (cost >= best->cost || !is_free (field, edge, box, MARGIN))
    return;

  cost += COVER_COST * mg_field_count_covered (field, box, edge);
  if (cost < best->cost)
    *best = (Choice){ box, cost };
}

/* A label of the same bundle that the route runs through will do for it too. */
static void
try_sharing (MgField *field, guint index, const GArray *line, Choice *best)
{
  const MgLayoutEdge *edges = field->layout->edges;
  const MgCurvePoint *points = &g_array_index (line, MgCurvePoint, 0);
  MgBox near_start =
    mg_box_around (edges[index].route[0], 2 * SHARING_DISTANCE, 2 * SHARING_DISTANCE);
  const MgGridItem *found;

  for (guint i = mg_grid_find (field->labels, near_start, &found); i-- > 0;)
    if (mg_layout_edges_share_label (&edges[index], &edges[found[i].value]))
      for (guint k = 1; k < line->len; k++)
        if (mg_line_enters (points[k - 1], points[k], found[i].box))
          *best = (Choice){ found[i].box, 0 };
}

/* The point at a distance along a polyline. */
static MgCurvePoint
walk (const GArray *line, double distance)
{
  const MgCurvePoint *points = &g_array_index (line, MgCurvePoint, 0);

  for (guint i = 1; i < line->len; i++)
    {
      double length = mg_line_length (points[i - 1], points[i]);

      if (distance < length)
        return mg_line_at (points[i - 1], points[i], distance / length);
      distance -= length;
    }

  return points[line->len - 1];
}

static double
measure (const GArray *line)
{
  double length = 0;

  for (guint i = 1; i < line->len; i++)
    length += mg_line_length (g_array_index (line, MgCurvePoint, i - 1),
                              g_array_index (line, MgCurvePoint, i));

  return length;
}

/* Tries places along the route: on it in ring 0, touching it in ring 1, and then further out. */
static void
try_ring (MgField *field, guint index, const GArray *line, double wanted, int ring, Choice *best)
{
  static const MgPoint sides[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  const MgLayoutEdge *edge = &field->layout->edges[index];
  double length = measure (line);
  MgBox arrow = mg_box_around (edge->route[edge->n_points - 1], 2 * ARROW_ROOM, 2 * ARROW_ROOM);
  int step = ring == 0 ? STEP : RING_PITCH;
  int out = (ring - 1) * RING_PITCH - MARGIN;

  for (int i = 0; i < 2 * MOST_STEPS; i++)
    {
      int away = (i + 1) / 2 * step;
      double distance = wanted + (i % 2 == 0 ? away : -away);
      MgPoint centre;

      if (away >= best->cost || away > length)
        break;
      if (distance < 0 || distance > length)
        continue;

      centre = mg_point_round (walk (line, distance));
      for (guint k = 0; k < (ring == 0 ? 1 : G_N_ELEMENTS (sides)); k++)
        {
          MgBox box = mg_box_around (centre, edge->label_width, edge->label_height);

          box.x += ring > 0 ? sides[k].x * (box.width / 2 + out) : 0;
          box.y += ring > 0 ? sides[k].y * (box.height / 2 + out) : 0;
          try_place (field, index, box, away + COVER_COST * mg_box_overlaps (box, arrow), best);
        }
    }
}

/* Marks the edges that leave their node as part of a trunk, whose label belongs on it. */
static gboolean *
find_trunks (const MgLayout *layout)
{
  g_autoptr (MgGrid) starts = mg_grid_new ();
  gboolean *in_trunk = g_new0 (gboolean, layout->n_edges);

  for (guint e = 0; e < layout->n_edges; e++)
    {
      MgBox start = mg_box_around (layout->edges[e].route[0], TRUNK_WIDTH, TRUNK_WIDTH);
      const MgGridItem *found;

      for (guint i = mg_grid_find (starts, start, &found); i-- > 0;)
        if (mg_layout_edges_share_label (&layout->edges[e], &layout->edges[found[i].value]))
          in_trunk[e] = in_trunk[found[i].value] = TRUE;
      mg_grid_add (starts, start, e);
    }

  return in_trunk;
}

static void
place (MgField *field, guint index, gboolean in_trunk, GArray *line)
{
  const MgLayoutEdge *edge = &field->layout->edges[index];
  MgBox simple =
    mg_curve_label (edge->route, edge->n_points, edge->label_width, edge->label_height);
  Choice best = { simple, G_MAXDOUBLE };
  double wanted;

  /* If nowhere is free, it stays where it was. */
  if (is_by_its_route (edge))
    {
      best.box = mg_box_around (mg_box_centre (edge->label), edge->label_width, edge->label_height);
      if (is_free (field, index, best.box, 1))
        best.cost = 0;
    }

  mg_curve_flatten (edge->route, edge->n_points, line);
  wanted = in_trunk ? 0 : MIN (measure (line) / 2, USUAL_DISTANCE);
  if (best.cost > 0)
    try_sharing (field, index, line, &best);
  if (edge->from == edge->to)
    try_place (field, index, simple, 0, &best);
  for (int ring = 0; ring <= MOST_RINGS && best.cost == G_MAXDOUBLE; ring++)
    try_ring (field, index, line, wanted, ring, &best);

  field->changed |= !mg_box_equal (best.box, edge->label);
  field->stuck |= best.cost == G_MAXDOUBLE;
  take (field, index, best.box);
}

void
mg_field_mend_labels (MgField *field)
{
  MgLayout *layout = field->layout;
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (MgCurvePoint));
  g_autofree gboolean *in_trunk = NULL;

  for (guint e = 0; e < layout->n_edges; e++)
    {
      MgLayoutEdge *edge = &layout->edges[e];

      if (edge->label_width == 0 || edge->label_height == 0)
        edge->label = (MgBox){ 0 };
      else if (has_its_size (edge) && is_by_its_route (edge) && is_free (field, e, edge->label, 0))
        take (field, e, edge->label);
      else
        g_array_append_val (waiting, e);
    }

  if (waiting->len > 0)
    in_trunk = find_trunks (layout);

  for (guint i = 0; i < waiting->len; i++)
    {
      guint e = g_array_index (waiting, guint, i);

      place (field, e, in_trunk[e], line);
    }
}
