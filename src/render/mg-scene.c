#include "config.h"

#include "render/mg-scene.h"

#include "layout/mg-geometry.h"
#include "model/mg-outline.h"

#define CELLS_ACROSS 32
#define N_CELLS (CELLS_ACROSS * CELLS_ACROSS)
#define HEADING_WIDTH 480
#define HEADING_HEIGHT 40
#define HASH_FACTOR 2654435761U /* a prime near 2³² over the golden ratio */

/* The index is a loose grid: a figure is filed once, in the cell that holds its centre, and each
 * cell knows how far its figures reach. A counting sort builds it in linear time. */
typedef struct
{
  MgBox reach;
  guint first, count;
} Cell;

typedef struct
{
  MgScene scene;
  guint capacity;
  gpointer owner;
  GDestroyNotify release;
  GStringChunk *texts;
  GPtrArray *routes;
  Cell cells[N_CELLS];
  guint *filed;
} Scene;

MgScene *
mg_scene_new (MgFlow flow, guint expected, gpointer owner, GDestroyNotify release)
{
  Scene *self = g_atomic_rc_box_new0 (Scene);

  self->capacity = MAX (expected, 16);
  self->scene.figures = g_new (MgFigure, self->capacity);
  self->scene.flow = flow;
  self->owner = owner;
  self->release = release;
  self->texts = g_string_chunk_new (4096);
  self->routes = g_ptr_array_new_with_free_func (g_free);

  return &self->scene;
}

MgScene *
mg_scene_ref (MgScene *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_scene (gpointer data)
{
  Scene *self = data;

  if (self->release != NULL)
    self->release (self->owner);
  g_string_chunk_free (self->texts);
  g_ptr_array_unref (self->routes);
  g_free (self->scene.figures);
  g_free (self->filed);
}

void
mg_scene_unref (MgScene *self)
{
  g_atomic_rc_box_release_full (self, clear_scene);
}

gpointer
mg_scene_get_owner (const MgScene *self)
{
  return ((const Scene *) self)->owner;
}

const char *
mg_scene_keep_text (MgScene *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert (((Scene *) self)->texts, text) : NULL;
}

MgPoint *
mg_scene_keep_route (MgScene *self, const MgPoint *route, guint n_points)
{
  MgPoint *copy = g_memdup2 (route, n_points * sizeof *route);

  g_ptr_array_add (((Scene *) self)->routes, copy);

  return copy;
}

static MgFigure *
append (MgScene *scene, const MgFigure *model, MgFigureKind kind)
{
  Scene *self = (Scene *) scene;
  MgFigure *figure;

  if (scene->n_figures == self->capacity)
    {
      self->capacity *= 2;
      scene->figures = g_renew (MgFigure, scene->figures, self->capacity);
    }

  figure = &scene->figures[scene->n_figures++];
  *figure = *model;
  figure->kind = kind;
  figure->chip = MG_NONE;

  return figure;
}

guint
mg_scene_add_band (MgScene *self, const MgFigure *band)
{
  append (self, band, MG_FIGURE_BAND);

  return self->n_figures - 1;
}

guint
mg_scene_add_card (MgScene *self, const MgFigure *card)
{
  append (self, card, MG_FIGURE_CARD);

  return self->n_figures - 1;
}

/* Scenes are compared far more often than they are built, and routes lie all over memory. */
static guint
hash_route (const MgPoint *route, guint n_points)
{
  guint hash = n_points;

  for (guint i = 0; i < n_points; i++)
    hash = (hash * HASH_FACTOR + (guint) route[i].x) * HASH_FACTOR + (guint) route[i].y;

  return hash;
}

guint
mg_scene_add_edge (MgScene *self, const MgFigure *edge)
{
  MgFigure *added;
  MgBox from, to;

  g_return_val_if_fail (edge->from < self->n_figures && edge->to < self->n_figures, MG_NONE);

  added = append (self, edge, MG_FIGURE_EDGE);
  from = self->figures[added->from].box;
  to = self->figures[added->to].box;
  if (!mg_curve_joins (added->route, added->n_route, from, to))
    {
      MgPoint direct[MG_CURVE_DIRECT_POINTS];

      mg_curve_direct (from, to, self->flow, direct);
      added->n_route = G_N_ELEMENTS (direct);
      added->route = mg_scene_keep_route (self, direct, added->n_route);
    }
  added->box = mg_curve_bounds (added->route, added->n_route);
  added->route_hash = hash_route (added->route, added->n_route);

  return self->n_figures - 1;
}

guint
mg_scene_add_chip (MgScene *self, guint edge, const MgFigure *chip, const MgBox *place)
{
  MgFigure *added, *carrier;

  g_return_val_if_fail (edge < self->n_figures, MG_NONE);

  added = append (self, chip, MG_FIGURE_CHIP);
  carrier = &self->figures[edge];
  carrier->chip = self->n_figures - 1;
  added->list = carrier->list;
  added->id = carrier->id;
  added->from = edge;
  if (place != NULL)
    added->box = mg_box_around (mg_box_centre (*place), added->box.width, added->box.height);
  else
    added->box =
      mg_curve_label (carrier->route, carrier->n_route, added->box.width, added->box.height);

  return carrier->chip;
}

static Cell *
find_cell (Scene *self, MgBox box)
{
  MgBox bounds = self->scene.bounds;
  MgPoint centre = mg_box_centre (box);
  int column = (centre.x - bounds.x) / (bounds.width / CELLS_ACROSS + 1);
  int row = (centre.y - bounds.y) / (bounds.height / CELLS_ACROSS + 1);

  return &self->cells[row * CELLS_ACROSS + column];
}

static MgBox
find_bounds (const MgScene *self)
{
  MgBox bounds = { 0 };

  for (guint i = 0; i < self->n_figures; i++)
    if (!(self->figures[i].marks & MG_MARK_HIDDEN))
      {
        MgBox box = self->figures[i].box;

        /* An edge's box allows for a bulge that few have. */
        if (self->figures[i].kind == MG_FIGURE_EDGE)
          box = mg_box_grow (box, -MG_CURVE_BULGE / 2);
        bounds = bounds.width > 0 ? mg_box_union (bounds, box) : box;
      }

  return bounds;
}

void
mg_scene_seal (MgScene *self)
{
  Scene *whole = (Scene *) self;
  g_autofree guint16 *homes = g_new (guint16, self->n_figures);
  guint n_filed = 0;

  g_return_if_fail (whole->filed == NULL);

  self->bounds = find_bounds (self);
  for (guint i = 0; i < self->n_figures; i++)
    if (!(self->figures[i].marks & MG_MARK_HIDDEN))
      {
        MgBox box = self->figures[i].box;
        Cell *cell = find_cell (whole, box);

        cell->reach = cell->count++ > 0 ? mg_box_union (cell->reach, box) : box;
        homes[i] = cell - whole->cells;
      }

  for (guint i = 0; i < N_CELLS; i++)
    {
      n_filed += whole->cells[i].count;
      whole->cells[i].first = n_filed;
    }

  whole->filed = g_new (guint, n_filed + 1);
  for (guint i = self->n_figures; i-- > 0;)
    if (!(self->figures[i].marks & MG_MARK_HIDDEN))
      whole->filed[--whole->cells[homes[i]].first] = i;
}

gboolean
mg_box_holds (MgBox outer, MgBox inner)
{
  return mg_box_equal (mg_box_union (outer, inner), outer);
}

/* A curve lies within its bulge of the line between its ends, unless it is a wide bend, which
 * keeps to their bounds. */
gboolean
mg_route_piece_touches (const MgPoint *route, guint index, MgBox area)
{
  MgBox ends =
    mg_box_union (mg_box_around (route[index], 0, 0), mg_box_around (route[index + 1], 0, 0));

  return mg_box_overlaps (mg_box_grow (ends, MG_CURVE_BULGE), area);
}

static gboolean
figure_touches (const MgFigure *figure, MgBox area, MgBox wider)
{
  if (figure->kind != MG_FIGURE_EDGE)
    return mg_box_overlaps (figure->box, wider);

  if (mg_box_holds (area, figure->box))
    return TRUE;

  if (mg_box_overlaps (figure->box, area))
    for (guint i = 0; i + 1 < figure->n_route; i++)
      if (mg_route_piece_touches (figure->route, i, area))
        return TRUE;

  return FALSE;
}

void
mg_scene_query (const MgScene *self, MgBox area, GArray *found)
{
  const Scene *whole = (const Scene *) self;
  MgBox wider = mg_box_grow (area, MG_FIGURE_MARGIN);

  g_return_if_fail (self != NULL && whole->filed != NULL);

  g_array_set_size (found, 0);
  for (const Cell *cell = whole->cells; cell < whole->cells + N_CELLS; cell++)
    if (cell->count > 0 && mg_box_overlaps (cell->reach, wider))
      {
        guint n = found->len;

        g_array_set_size (found, n + cell->count);
        for (guint i = cell->first; i < cell->first + cell->count; i++)
          if (figure_touches (&self->figures[whole->filed[i]], area, wider))
            g_array_index (found, guint, n++) = whole->filed[i];
        g_array_set_size (found, n);
      }
}

/* How far a point is from hitting a figure squarely; negative if it misses. */
static double
measure_hit (const MgFigure *figure, MgPoint point, int reach)
{
  double distance;

  if (figure->kind != MG_FIGURE_EDGE)
    {
      MgBox box = figure->kind == MG_FIGURE_BAND ? mg_band_get_heading (figure) : figure->box;

      return mg_box_overlaps (box, mg_box_around (point, 1, 1)) ? 0 : -1;
    }

  distance = mg_curve_distance (figure->route, figure->n_route, mg_point_exact (point));

  return distance <= reach ? distance : -1;
}

guint
mg_scene_pick (const MgScene *self, MgPoint point, int reach, MgFigureKind highest)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  guint best = MG_NONE;
  double nearest = 0;

  mg_scene_query (self, mg_box_around (point, 2 * reach + 1, 2 * reach + 1), found);
  for (guint i = 0; i < found->len; i++)
    {
      guint index = g_array_index (found, guint, i);
      const MgFigure *figure = &self->figures[index];
      int above = best == MG_NONE ? 1 : figure->kind - self->figures[best].kind;
      double distance;

      if (above < 0 || figure->kind > highest || figure->marks & MG_MARK_LIFTED)
        continue;

      distance = measure_hit (figure, point, reach);
      if (distance >= 0 &&
          (above > 0 || distance < nearest || (distance == nearest && index > best)))
        {
          best = index;
          nearest = distance;
        }
    }

  return best;
}

void
mg_scene_clear_marks (MgScene *self, MgMarks marks)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < self->n_figures; i++)
    self->figures[i].marks &= ~marks;
}

void
mg_scene_spread_marks (MgScene *self)
{
  const guint problems = MG_MARK_ERROR | MG_MARK_WARNING;
  MgFigure *figures = self->figures, *end = figures + self->n_figures;

  for (MgFigure *chip = figures; chip < end; chip++)
    if (chip->kind == MG_FIGURE_CHIP)
      chip->marks = (chip->marks & ~(MG_MARK_SELECTED | problems)) | MG_MARK_DIMMED;

  for (MgFigure *edge = figures; edge < end; edge++)
    if (edge->kind == MG_FIGURE_EDGE)
      {
        guint ends = figures[edge->from].marks | figures[edge->to].marks;

        edge->marks &= ~(MG_MARK_NEAR | MG_MARK_DIMMED);
        edge->marks |= (ends & MG_MARK_SELECTED ? MG_MARK_NEAR : 0) | (ends & MG_MARK_DIMMED);
        if (edge->chip != MG_NONE)
          {
            figures[edge->chip].marks |= edge->marks & (MG_MARK_SELECTED | problems);
            figures[edge->chip].marks &= edge->marks | ~MG_MARK_DIMMED;
          }
      }
}

MgBox
mg_band_get_heading (const MgFigure *band)
{
  return (MgBox){ band->box.x, band->box.y, MIN (band->box.width, HEADING_WIDTH), HEADING_HEIGHT };
}

char *
mg_figure_dup_path (const MgFigure *figure)
{
  return mg_path_new (figure->list, figure->id, NULL);
}
