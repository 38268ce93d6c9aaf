/* Draws a link from one of the two handles that a card shows under the pointer, or
 * from a chip. */

#include "config.h"

#include "app/canvas/mg-scene-view-private.h"

#include "layout/mg-geometry.h"
#include "model/mg-metrics.h"
#include "render/mg-scene-walk.h"

#define HANDLE_RADIUS 8 /* pixels, at most */
#define HANDLE_SLACK 2
#define LEAST_ZOOM_FOR_HANDLES 0.3

static MgPoint
place_handle (const MgScene *scene, guint card, MgHandle handle)
{
  MgBox box = scene->figures[card].box;
  MgPoint at = mg_box_centre (box);

  if (scene->flow == MG_FLOW_DOWN)
    at.y = handle == MG_HANDLE_OUT ? mg_box_bottom (box) : box.y;
  else
    at.x = handle == MG_HANDLE_OUT ? mg_box_right (box) : box.x;

  return at;
}

/* In pixels; 0 where cards are too small to have handles. */
static double
size_handles (MgSceneView *self)
{
  double zoom = mg_viewport_get_zoom (MG_VIEWPORT (self));

  return zoom >= LEAST_ZOOM_FOR_HANDLES ? HANDLE_RADIUS * MIN (1.6 * zoom, 1) : 0;
}

static gboolean
has_handles (const MgFigure *figure)
{
  return figure->kind == MG_FIGURE_CARD && figure->shape != MG_SHAPE_STACK;
}

MgSpot
mg_scene_view_find_handle (MgSceneView *self, MgPoint point)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  double reach = (size_handles (self) + HANDLE_SLACK) / mg_viewport_get_zoom (MG_VIEWPORT (self));

  if (size_handles (self) > 0)
    mg_scene_query (self->scene, mg_box_around (point, 1, 1), found);

  for (guint i = 0; i < found->len; i++)
    for (MgSpot spot = { g_array_index (found, guint, i), MG_HANDLE_IN };
         spot.handle <= MG_HANDLE_OUT && has_handles (&self->scene->figures[spot.figure]);
         spot.handle++)
      if (mg_line_length (mg_point_exact (place_handle (self->scene, spot.figure, spot.handle)),
                          mg_point_exact (point)) <= reach)
        return spot;

  return (MgSpot){ MG_NONE };
}

static void
snapshot_handle (MgSceneView *self, GtkSnapshot *snapshot, MgHandle handle)
{
  const MgPalette *palette = mg_painter_get_palette (self->painter);
  GdkRectangle at = mg_viewport_to_widget (
    MG_VIEWPORT (self),
    mg_box_around (place_handle (self->scene, self->hover.figure, handle), 0, 0));
  gboolean lit = handle == self->hover.handle;
  double radius = size_handles (self) + (lit ? 1 : 0);
  float reach = HANDLE_RADIUS + 2 * HANDLE_SLACK;
  cairo_t *cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (at.x - reach, at.y - reach, 2 * reach, 2 * reach));

  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  mg_color_use (lit ? palette->accent : palette->card, cr);
  cairo_fill_preserve (cr);
  mg_color_use (palette->accent, cr);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  mg_color_use (lit ? palette->card : palette->accent, cr);
  mg_icon_draw (MG_ICON_PLUS, cr, at.x, at.y, 1.2 * radius);
  cairo_destroy (cr);
}

void
mg_scene_view_snapshot_hover (MgSceneView *self, GtkSnapshot *snapshot)
{
  const MgFigure *figure;

  if (self->hover.figure == MG_NONE || size_handles (self) == 0)
    return;

  figure = &self->scene->figures[self->hover.figure];
  if (figure->kind == MG_FIGURE_EDGE)
    mg_scene_view_snapshot_edge (self, snapshot, self->hover.figure, MG_MARK_NEAR);

  for (MgHandle handle = MG_HANDLE_IN; has_handles (figure) && handle <= MG_HANDLE_OUT; handle++)
    snapshot_handle (self, snapshot, handle);
}

static guint
add_copy (MgScene *preview, const MgFigure *card, MgMarks marks)
{
  MgFigure copy = *card;

  copy.marks = (copy.marks & ~MG_MARK_LIFTED) | marks;

  return mg_scene_add_card (preview, &copy);
}

void
mg_scene_view_snapshot_edge (MgSceneView *self, GtkSnapshot *snapshot, guint index, MgMarks marks)
{
  g_autoptr (MgScene) preview = mg_scene_new (self->scene->flow, 0, NULL, NULL);
  const MgFigure *figures = self->scene->figures;
  MgFigure edge = figures[index];
  guint copy;

  edge.from = add_copy (preview, &figures[edge.from], MG_MARK_HIDDEN);
  edge.to = add_copy (preview, &figures[edge.to], MG_MARK_HIDDEN);
  edge.marks |= marks;
  copy = mg_scene_add_edge (preview, &edge);
  if (edge.chip != MG_NONE)
    mg_scene_add_chip (preview, copy, &figures[edge.chip], &figures[edge.chip].box);
  mg_scene_seal (preview);
  mg_scene_view_snapshot_scene (self, snapshot, preview);
}

gboolean
mg_scene_view_can_branch (MgSceneView *self)
{
  return g_signal_has_handler_pending (self, g_signal_lookup ("branch", MG_TYPE_SCENE_VIEW), 0,
                                       FALSE);
}

static gboolean
is_edge (MgSceneView *self, guint figure)
{
  return figure != MG_NONE && self->scene->figures[figure].kind == MG_FIGURE_EDGE;
}

static void
begin (MgSceneView *self)
{
  const MgFigure *origin = &self->scene->figures[self->gesture.origin.figure];

  if (origin->kind == MG_FIGURE_CHIP)
    self->gesture.origin.figure = origin->from;
}

/* A link can end at a card or, if it comes out of one, at a chip. */
static void
update (MgSceneView *self)
{
  MgGesture *gesture = &self->gesture;
  guint picked = mg_scene_pick (self->scene, gesture->now, 0, MG_FIGURE_CARD);
  const MgFigure *figure = picked != MG_NONE ? &self->scene->figures[picked] : NULL;

  if (figure != NULL && figure->kind == MG_FIGURE_CARD)
    gesture->target = picked;
  else if (figure != NULL && figure->kind == MG_FIGURE_CHIP &&
           gesture->origin.handle == MG_HANDLE_OUT && mg_scene_view_can_branch (self))
    gesture->target = figure->from;
  else
    gesture->target = mg_scene_view_find_handle (self, gesture->now).figure;
}

static void
finish (MgSceneView *self)
{
  MgGesture gesture = self->gesture;
  guint from = gesture.origin.handle == MG_HANDLE_IN ? gesture.target : gesture.origin.figure;
  guint to = gesture.origin.handle == MG_HANDLE_IN ? gesture.origin.figure : gesture.target;

  if (from == to)
    return;

  if (!is_edge (self, from) && !is_edge (self, to))
    g_signal_emit_by_name (self, "link", from, to, &gesture.now);
  else if (to != MG_NONE)
    g_signal_emit_by_name (self, "branch", from, to);
}

/* Over open space, a link from a card ends at the ghost of the card that it would make. */
static guint
add_loose_end (MgSceneView *self, MgScene *preview)
{
  const MgGesture *gesture = &self->gesture;
  MgBox size = mg_measure_card (NULL);

  if (gesture->target != MG_NONE)
    return add_copy (preview, &(MgFigure){ .box = mg_scene_locate (self->scene, gesture->target) },
                     MG_MARK_HIDDEN);
  if (is_edge (self, gesture->origin.figure))
    return add_copy (preview, &(MgFigure){ .box = mg_box_around (gesture->now, 0, 0) },
                     MG_MARK_HIDDEN);

  return add_copy (preview,
                   &(MgFigure){ .box = mg_box_around (gesture->now, size.width, size.height) }, 0);
}

static void
snapshot (MgSceneView *self, GtkSnapshot *snapshot)
{
  const MgGesture *gesture = &self->gesture;
  g_autoptr (MgScene) preview = mg_scene_new (self->scene->flow, 0, NULL, NULL);
  MgFigure start = { .box = mg_scene_locate (self->scene, gesture->origin.figure) };
  MgFigure edge = { .marks = MG_MARK_NEAR };
  gboolean backwards = gesture->origin.handle == MG_HANDLE_IN;

  if (gesture->target == gesture->origin.figure)
    return;

  *(backwards ? &edge.to : &edge.from) = add_copy (preview, &start, MG_MARK_HIDDEN);
  *(backwards ? &edge.from : &edge.to) = add_loose_end (self, preview);
  if (is_edge (self, gesture->target))
    mg_scene_view_snapshot_edge (self, snapshot, gesture->target, MG_MARK_SELECTED);
  else if (gesture->target != MG_NONE)
    add_copy (preview, &self->scene->figures[gesture->target], MG_MARK_SELECTED);

  mg_scene_add_edge (preview, &edge);
  mg_scene_seal (preview);
  mg_scene_view_snapshot_scene (self, snapshot, preview);
}

const MgTool mg_link_tool = { "crosshair", begin, update, finish, snapshot };
