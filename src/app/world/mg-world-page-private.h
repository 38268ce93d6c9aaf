/* What the files of the World page share. */

#pragma once

#include "app/world/mg-map-view.h"
#include "app/world/mg-regrower.h"
#include "app/world/mg-world-page.h"

G_BEGIN_DECLS

struct _MgWorldPage
{
  AdwBin parent_instance;

  MgDocument *document;
  MgRegrower *regrower;
  gboolean watching; /* whether it has been in view since the last change */
  gboolean editing;  /* within a commit of its own */
  gboolean updating; /* while it sets its own controls */
  char *target;      /* the path of what the open menu is for */
  MgPoint target_tile;

  MgMapView *view;
  GtkWidget *empty_state, *map_state, *notice, *notice_undo, *notice_regrow;
  GtkLabel *notice_label, *step_label, *step_title, *card_title, *card_count;
  GtkDropDown *maps;
  GtkMenuButton *obstacles;
  GtkScale *slider;
  GtkWidget *card, *card_scroller, *card_list;
  GMenuModel *map_menu;
};

void mg_world_page_install_actions (GtkWidgetClass *widget_class);
void mg_world_page_init_editing (MgWorldPage *self);
void mg_world_page_update_card (MgWorldPage *self);

G_END_DECLS
