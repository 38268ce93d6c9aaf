/* What the parts of the Stages page share.
 *
 * The scene is laid out on a worker thread, so a path that is taken from it may name nothing. */

#pragma once

#include "app/canvas/mg-scene-view.h"
#include "app/mg-document.h"
#include "app/stages/mg-stages-page.h"
#include "app/world/mg-regrower.h"

G_BEGIN_DECLS

struct _MgStagesPage
{
  AdwBin parent_instance;

  MgDocument *document;
  MgRegrower *regrower;
  gboolean watching; /* whether it has been in view since the last change */

  GtkStack *stack;
  MgSceneView *view;
  GMenuModel *canvas_menu, *stage_menu, *exit_menu;

  GCancellable *cancellable; /* of the layout that is under way */
  MgScene *next;             /* one that waits for a gesture to end */
  char *to_reveal;           /* a path that the scene did not have yet */
  MgPoint menu_point;
};

/* mg-stages-actions.c */
void mg_stages_page_install_actions (GtkWidgetClass *widget_class);
void mg_stages_page_update_actions (MgStagesPage *self);

G_END_DECLS
