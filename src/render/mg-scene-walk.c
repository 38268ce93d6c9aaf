#include "config.h"

#include "render/mg-scene-walk.h"

#include "layout/mg-geometry.h"

#define SIDEWAYS_COST 2.5
#define EDGE_HANDLE_SIDE 12

typedef struct
{
  guint figure;
  double cost;
} Best;

#define NO_BEST ((Best){ MG_NONE, G_MAXDOUBLE })

static void
consider (Best *best, guint figure, double cost)
{
  if (cost < best->cost)
    *best = (Best){ figure, cost };
}

static gboolean
shows (const MgScene *self, guint figure, MgFigureKind kind)
{
  return self->figures[figure].kind == kind && !(self->figures[figure].marks & MG_MARK_HIDDEN);
}

static MgBox
upright (const MgScene *self, MgBox box)
{
  return self->flow == MG_FLOW_DOWN ? box : mg_box_transpose (box);
}

MgBox
mg_scene_locate (const MgScene *self, guint index)
{
  const MgFigure *figure = &self->figures[index];

  if (figure->kind == MG_FIGURE_BAND)
    return mg_band_get_heading (figure);
  if (figure->kind != MG_FIGURE_EDGE)
    return figure->box;
  if (figure->chip != MG_NONE)
    return self->figures[figure->chip].box;

  return mg_curve_label (figure->route, figure->n_route, EDGE_HANDLE_SIDE, EDGE_HANDLE_SIDE);
}

guint
mg_scene_find_nearest (const MgScene *self, MgPoint point)
{
  Best best = NO_BEST;

  for (guint i = 0; i < self->n_figures; i++)
    if (shows (self, i, MG_FIGURE_CARD))
      consider (&best, i,
                mg_line_length (mg_point_exact (point),
                                mg_point_exact (mg_box_centre (self->figures[i].box))));

  return best.figure;
}

guint
mg_scene_find_extreme (const MgScene *self, gboolean last)
{
  Best best = NO_BEST;

  for (guint i = 0; i < self->n_figures; i++)
    if (shows (self, i, MG_FIGURE_CARD))
      consider (&best, i, upright (self, self->figures[i].box).y * (last ? -1.0 : 1.0));

  return best.figure;
}

guint
mg_scene_step (const MgScene *self, guint from, MgPoint heading)
{
  MgBox start = mg_scene_locate (self, from);
  MgPoint here = mg_box_centre (start);
  double least_ahead = (heading.x != 0 ? start.width : start.height) / 2.0;
  Best best = NO_BEST;

  for (guint i = 0; i < self->n_figures; i++)
    if (shows (self, i, MG_FIGURE_CARD))
      {
        MgPoint there = mg_box_centre (self->figures[i].box);
        double ahead = (there.x - here.x) * heading.x + (there.y - here.y) * heading.y;
        double aside = ABS ((there.x - here.x) * heading.y + (there.y - here.y) * heading.x);

        if (ahead >= least_ahead)
          consider (&best, i, ahead + SIDEWAYS_COST * aside);
      }

  return best.figure;
}

/* Orders the edges at one card by where their other ends are, and then by index. */
static double
rank_edge (const MgScene *self, guint index, gboolean at_end)
{
  const MgFigure *edge = &self->figures[index];
  MgBox other = upright (self, self->figures[at_end ? edge->from : edge->to].box);

  return mg_box_centre (other).x + (double) index / self->n_figures;
}

static guint
find_next_edge (const MgScene *self, guint card, gboolean at_end, double after, int way)
{
  Best best = NO_BEST;

  for (guint i = 0; i < self->n_figures; i++)
    if (shows (self, i, MG_FIGURE_EDGE) &&
        (at_end ? self->figures[i].to : self->figures[i].from) == card &&
        way * rank_edge (self, i, at_end) > way * after)
      consider (&best, i, way * rank_edge (self, i, at_end));

  return best.figure;
}

guint
mg_scene_follow (const MgScene *self, guint from, MgPoint heading, gboolean at_end)
{
  const MgFigure *figure = &self->figures[from];

  if (self->flow == MG_FLOW_RIGHT)
    heading = mg_point_transpose (heading);

  if (figure->kind != MG_FIGURE_EDGE)
    return heading.y != 0 ? find_next_edge (self, from, heading.y < 0, -G_MAXDOUBLE, 1) : MG_NONE;
  if (heading.y != 0)
    return heading.y > 0 ? figure->to : figure->from;

  return find_next_edge (self, at_end ? figure->to : figure->from, at_end,
                         rank_edge (self, from, at_end), heading.x);
}
