/* Drags the selected cards. One card alone can be dropped on an edge, to go between its ends, or
 * on another card, which links the two and moves neither. */

#include "config.h"

#include "app/canvas/mg-scene-view-private.h"

#include "layout/mg-geometry.h"

#define SNAP_REACH 5 /* pixels */
#define DROP_REACH 10

static void
begin (MgSceneView *self)
{
  guint grabbed = self->gesture.origin.figure;
  g_autoptr (GArray) selected = NULL;

  if (!(self->scene->figures[grabbed].marks & MG_MARK_SELECTED))
    mg_scene_view_select (self, grabbed, self->gesture.extends);

  selected = mg_scene_view_list_selected (self);
  for (guint i = 0; i < selected->len; i++)
    {
      MgShift shift = { g_array_index (selected, guint, i) };

      if (self->scene->figures[shift.card].kind == MG_FIGURE_CARD)
        g_array_append_val (self->shifts, shift);
    }

  mg_scene_view_lift (self);
}

static void
keep_nearer (int *snap, int distance)
{
  if (ABS (distance) < ABS (*snap))
    *snap = distance;
}

/* The grabbed card lines up with any card in view that it nearly does. */
static MgPoint
snap_offset (MgSceneView *self, MgPoint offset)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  MgPoint centre = mg_box_centre (self->scene->figures[self->gesture.origin.figure].box);
  double zoom = mg_viewport_get_zoom (MG_VIEWPORT (self));
  int reach = (int) (SNAP_REACH / zoom) + 1;
  MgPoint snap = { reach, reach };

  if (mg_detail_for_scale (zoom) < MG_DETAIL_TITLES)
    return offset;

  mg_scene_query (self->scene, mg_viewport_get_visible (MG_VIEWPORT (self)), found);
  for (guint i = 0; i < found->len; i++)
    {
      const MgFigure *other = &self->scene->figures[g_array_index (found, guint, i)];

      if (other->kind == MG_FIGURE_CARD && !(other->marks & MG_MARK_LIFTED))
        {
          keep_nearer (&snap.x, mg_box_centre (other->box).x - centre.x - offset.x);
          keep_nearer (&snap.y, mg_box_centre (other->box).y - centre.y - offset.y);
        }
    }

  return (MgPoint){ offset.x + snap.x % reach, offset.y + snap.y % reach };
}

static guint
find_target (MgSceneView *self)
{
  double zoom = mg_viewport_get_zoom (MG_VIEWPORT (self));
  const MgFigure *figure;
  guint target;

  if (self->shifts->len != 1 || mg_detail_for_scale (zoom) == MG_DETAIL_SKETCH)
    return MG_NONE;

  target = mg_scene_pick (self->scene, self->gesture.now, DROP_REACH, MG_FIGURE_CARD);
  if (target == MG_NONE)
    return MG_NONE;

  figure = &self->scene->figures[target];
  if (figure->kind == MG_FIGURE_CHIP)
    return self->scene->figures[figure->from].marks & MG_MARK_LIFTED ? MG_NONE : figure->from;

  return figure->kind != MG_FIGURE_BAND ? target : MG_NONE;
}

static gboolean
would_link (MgSceneView *self)
{
  return self->gesture.target != MG_NONE &&
         self->scene->figures[self->gesture.target].kind == MG_FIGURE_CARD;
}

static void
update (MgSceneView *self)
{
  MgGesture *gesture = &self->gesture;
  MgPoint offset = { gesture->now.x - gesture->start.x, gesture->now.y - gesture->start.y };

  gesture->target = find_target (self);
  offset = would_link (self) ? (MgPoint){ 0, 0 } : snap_offset (self, offset);
  for (guint i = 0; i < self->shifts->len; i++)
    g_array_index (self->shifts, MgShift, i).offset = offset;

  mg_scene_view_show_moving (self, 1, FALSE);
}

static void
finish (MgSceneView *self)
{
  MgPoint offset = g_array_index (self->shifts, MgShift, 0).offset;
  gboolean taken = FALSE;

  if (would_link (self))
    {
      mg_scene_view_put_down (self);
      mg_link_tool.finish (self);
      return;
    }

  g_signal_emit_by_name (self, "drop", &offset, self->gesture.target, &taken);
  if (!taken)
    mg_scene_view_put_down (self);
}

static void
snapshot (MgSceneView *self, GtkSnapshot *snapshot)
{
  if (would_link (self))
    mg_link_tool.snapshot (self, snapshot);
  else if (self->gesture.target != MG_NONE)
    mg_scene_view_snapshot_edge (self, snapshot, self->gesture.target, MG_MARK_SELECTED);
}

const MgTool mg_move_tool = { "grabbing", begin, update, finish, snapshot };
