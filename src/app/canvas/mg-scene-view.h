/* Shows a scene, and lets it be selected, dragged, linked and walked. It knows no puzzles and edits
 * nothing: it says what the user asked for, and is handed the next scene.
 *
 * The selection is the scene's MG_MARK_SELECTED. Figures are named by their index in the scene that
 * is shown, or MG_NONE; take what you need of them before an edit replaces it.
 *
 * Signals:
 *   selection-changed ()                 by the user
 *   activate (guint figure)              a double click, Enter, or a click on a chip
 *   create (MgPoint *at)                 a double click on nothing
 *   gboolean drop (MgPoint *offset, guint edge)
 *                                        the selected cards were moved, perhaps onto an edge; TRUE
 *                                        leaves them there until the next scene
 *   link (guint from, guint to, MgPoint *at)
 *                                        one end may be no card, but a point or, if NULL, anywhere
 *   branch (guint from, guint to)        a link from an edge's chip to a card, or the other way
 *   menu (guint figure, GdkRectangle *where)
 *   char *describe (guint figure)        more for a screen reader to say, after its name
 *   released ()                          a gesture has ended, however it did
 *   changed ()                           the scene, its marks or the theme
 *
 * Actions: scene.select-all, scene.link (from the selected card, by keys or a click) and
 * scene.frame (the selection). */

#pragma once

#include "app/canvas/mg-viewport.h"
#include "render/mg-painter.h"

G_BEGIN_DECLS

#define MG_TYPE_SCENE_VIEW (mg_scene_view_get_type ())

G_DECLARE_FINAL_TYPE (MgSceneView, mg_scene_view, MG, SCENE_VIEW, MgViewport)

/* Never NULL. */
MgScene *mg_scene_view_get_scene (MgSceneView *self);
/* Takes a reference to a sealed scene. Cards glide to it, and any gesture is rolled back. */
void mg_scene_view_set_scene (MgSceneView *self, MgScene *scene);
/* Call this after changing the marks of the scene that is shown. */
void mg_scene_view_refresh (MgSceneView *self);
/* Whether a gesture is under way, so that a new scene had better wait for "released". */
gboolean mg_scene_view_is_busy (MgSceneView *self);

/* Returns an array of guint: the selected figures, less chips. */
GArray *mg_scene_view_list_selected (MgSceneView *self);
/* The selected figure that the keyboard is on. */
guint mg_scene_view_get_cursor (MgSceneView *self);
/* The figure at a point of the widget. */
guint mg_scene_view_pick (MgSceneView *self, double x, double y);
/* Where a popover for a figure should point: at it or, if it is out of view, at the middle. */
GdkRectangle mg_scene_view_point_at (MgSceneView *self, guint figure);
void mg_scene_view_reveal (MgSceneView *self, guint figure);

MgPainter *mg_scene_view_get_painter (MgSceneView *self);

G_END_DECLS
