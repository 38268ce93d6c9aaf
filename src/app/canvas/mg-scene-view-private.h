/* What the parts of a scene view share. */

#pragma once

#include "app/canvas/mg-scene-view.h"
#include "app/canvas/mg-tile-cache.h"
#include "render/mg-scene-motion.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The controller of one kind of drag. It works on the view's gesture. */
typedef struct
{
  const char *cursor;
  void (*begin) (MgSceneView *self);
  void (*update) (MgSceneView *self);
  void (*finish) (MgSceneView *self); /* not called if the gesture is rolled back */
  void (*snapshot) (MgSceneView *self, GtkSnapshot *snapshot);
} MgTool;

extern const MgTool mg_move_tool, mg_link_tool, mg_marquee_tool;

typedef enum
{
  MG_HANDLE_NONE,
  MG_HANDLE_IN, /* draws a link that ends at the card */
  MG_HANDLE_OUT,
} MgHandle;

/* A place under the pointer. */
typedef struct
{
  guint figure;
  MgHandle handle;
} MgSpot;

typedef struct
{
  const MgTool *tool; /* NULL until a press has become a drag */
  gboolean pressed;
  gboolean extends; /* whether it adds to the selection */
  MgSpot origin;
  MgPoint start, now; /* in the scene */
  guint target;
} MgGesture;

struct _MgSceneView
{
  MgViewport parent_instance;

  MgScene *scene;
  MgPainter *painter;
  MgTileCache *tiles;

  /* What is lifted out of the tiles, while it is dragged or glides. */
  GArray *shifts;
  MgScene *moving;
  AdwAnimation *glide;

  MgGesture gesture;
  MgCurvePoint pointer; /* in the widget */
  MgSpot hover;
  guint n_presses;
  guint32 press_time;
  MgCurvePoint press_point;

  guint cursor;
  gboolean cursor_at_end; /* whether an edge was reached from the card that it leads to */

  GHashTable *proxies; /* from paths to widgets */
  guint proxy_source;
};

void mg_scene_view_add_pointer (MgSceneView *self);
void mg_scene_view_add_keys (GtkWidgetClass *klass);

/* These tell the world. With MG_NONE, the first selects nothing. */
void mg_scene_view_select (MgSceneView *self, guint figure, gboolean extend);
void mg_scene_view_announce_selection (MgSceneView *self);

/* Whether anyone listens for links that share an end with an edge. */
gboolean mg_scene_view_can_branch (MgSceneView *self);
void mg_scene_view_start_tool (MgSceneView *self, const MgTool *tool);
void mg_scene_view_end_gesture (MgSceneView *self, gboolean finish);
void mg_scene_view_open_menu (MgSceneView *self, guint figure, GdkRectangle where);

/* Lifts the cards in self->shifts out of the tiles, or puts them back. */
void mg_scene_view_lift (MgSceneView *self);
void mg_scene_view_put_down (MgSceneView *self);
void mg_scene_view_show_moving (MgSceneView *self, double share, gboolean bends);

void mg_scene_view_snapshot_scene (MgSceneView *self, GtkSnapshot *snapshot, const MgScene *scene);
/* Draws an edge again, over all, with further marks. */
void
mg_scene_view_snapshot_edge (MgSceneView *self, GtkSnapshot *snapshot, guint index, MgMarks marks);
/* A card under the pointer shows its handles, and an edge lights up. */
void mg_scene_view_snapshot_hover (MgSceneView *self, GtkSnapshot *snapshot);
MgSpot mg_scene_view_find_handle (MgSceneView *self, MgPoint point);
void mg_snapshot_frame (GtkSnapshot *snapshot, MgColor color, MgBox box, float border);
GdkRGBA mg_rgba_from_color (MgColor color);

/* For screen readers. */
void mg_scene_view_queue_proxies (MgSceneView *self);
void mg_scene_view_allocate_proxies (MgSceneView *self);
/* Whether the focus is on the view or a figure, rather than in a popover or elsewhere. */
gboolean mg_scene_view_has_keyboard (MgSceneView *self);
void mg_scene_view_focus_cursor (MgSceneView *self);

G_END_DECLS
