/* What the inspector's files share. */

#pragma once

#include "app/inspector/mg-inspector.h"
#include "app/widgets/mg-subject.h"

G_BEGIN_DECLS

struct _MgInspector
{
  GtkBox parent_instance;

  GtkLabel *kind, *title;
  GtkWidget *back, *puzzle_buttons, *menu_button, *tabs;
  GtkViewport *viewport;

  MgDocument *document;
  MgSubject *subject; /* NULL until it is first shown */
  guint tab;          /* of a puzzle; it stays as the selection moves on */
  guint rebuild_id;
};

void mg_inspector_install_actions (GtkWidgetClass *widget_class);
void mg_inspector_update_actions (MgInspector *self);

G_END_DECLS
