/* The rubber band: selects the cards that it touches. */

#include "config.h"

#include "app/canvas/mg-scene-view-private.h"

#include "layout/mg-geometry.h"

#define FILL_OPACITY 0.12
#define MOST_OUTLINED 200

static MgBox
get_band (MgSceneView *self)
{
  return mg_box_union (mg_box_around (self->gesture.start, 1, 1),
                       mg_box_around (self->gesture.now, 1, 1));
}

static GArray *
list_touched (MgSceneView *self)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));
  MgBox band = get_band (self);
  guint n_touched = 0;

  mg_scene_query (self->scene, band, found);
  for (guint i = 0; i < found->len; i++)
    {
      guint index = g_array_index (found, guint, i);
      const MgFigure *figure = &self->scene->figures[index];

      if (figure->kind == MG_FIGURE_CARD && mg_box_overlaps (figure->box, band))
        g_array_index (found, guint, n_touched++) = index;
    }

  return g_array_set_size (found, n_touched);
}

static void
finish (MgSceneView *self)
{
  g_autoptr (GArray) touched = list_touched (self);

  if (!self->gesture.extends)
    mg_scene_clear_marks (self->scene, MG_MARK_SELECTED);
  for (guint i = 0; i < touched->len; i++)
    self->scene->figures[g_array_index (touched, guint, i)].marks |= MG_MARK_SELECTED;

  mg_scene_view_announce_selection (self);
}

void
mg_snapshot_frame (GtkSnapshot *snapshot, MgColor color, MgBox box, float border)
{
  GdkRGBA fill = mg_rgba_from_color (mg_color_fade (color, FILL_OPACITY));
  GdkRGBA line = mg_rgba_from_color (color);
  GskRoundedRect outline = GSK_ROUNDED_RECT_INIT (box.x, box.y, box.width, box.height);

  gtk_snapshot_append_color (snapshot, &fill, &outline.bounds);
  if (border > 0)
    gtk_snapshot_append_border (snapshot, &outline, (float[]){ border, border, border, border },
                                (GdkRGBA[]){ line, line, line, line });
}

static void
snapshot_box (MgSceneView *self, GtkSnapshot *snapshot, MgBox box, float border)
{
  GdkRectangle at = mg_viewport_to_widget (MG_VIEWPORT (self), box);

  mg_snapshot_frame (snapshot, mg_painter_get_palette (self->painter)->accent,
                     (MgBox){ at.x, at.y, at.width, at.height }, border);
}

static void
snapshot (MgSceneView *self, GtkSnapshot *snapshot)
{
  g_autoptr (GArray) touched = list_touched (self);

  for (guint i = 0; i < touched->len && touched->len <= MOST_OUTLINED; i++)
    snapshot_box (self, snapshot, self->scene->figures[g_array_index (touched, guint, i)].box, 0);
  snapshot_box (self, snapshot, get_band (self), 1);
}

const MgTool mg_marquee_tool = { .finish = finish, .snapshot = snapshot };
