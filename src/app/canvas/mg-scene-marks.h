/* Joins any scene to a document: its selection, in both directions, and its problems. */

#pragma once

#include "app/canvas/mg-scene-view.h"
#include "app/mg-document.h"

G_BEGIN_DECLS

/* Returns the figure that shows what a path names, or MG_NONE. */
typedef guint (*MgFindFigureFunc) (const MgScene *scene, const char *path);

/* On a scene that is shown, follow these two with mg_scene_view_refresh(). */
void mg_scene_mark_selection (MgScene *scene, MgDocument *document, MgFindFigureFunc find);
void mg_scene_mark_problems (MgScene *scene, MgDocument *document, MgFindFigureFunc find);

/* The messages of a figure's problems, a line each, or NULL. */
char *mg_scene_list_problems (const MgScene *scene, MgDocument *document, guint figure);

/* Makes what the user selects in the view the document's selection, and gives the view tooltips. */
void mg_scene_view_attach (MgSceneView *view, MgDocument *document);

G_END_DECLS
