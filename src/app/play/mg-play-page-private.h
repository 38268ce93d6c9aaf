/* What the parts of the Play page share. */

#pragma once

#include "analysis/mg-playtest.h"
#include "app/canvas/mg-scene-view.h"
#include "app/play/mg-play-page.h"
#include "app/play/mg-transcript.h"

G_BEGIN_DECLS

struct _MgPlayPage
{
  MgPanel parent_instance;

  MgTranscript *transcript;
  GtkListBox *moves, *inventory, *locked, *blocked;
  GtkLabel *prompt, *status, *progress, *cost_of_blocks, *locked_title;
  GtkWidget *blocks, *more_moves, *more_locked, *more_items, *empty_handed, *unfilled;
  GtkMenuButton *start_button, *block_button;
  GtkCheckButton *lights_others;
  GtkStack *pictures;
  GtkWidget *picture_switcher;
  MgSceneView *view;

  MgPlaytest *playtest;
  guint most_rows; /* of each list */
};

/* mg-play-page.c */
/* Shows the playtest as it is after a move. */
void mg_play_page_update (MgPlayPage *self);

/* mg-play-actions.c */
void mg_play_page_install_actions (GtkWidgetClass *widget_class);
void mg_play_page_add_pickers (MgPlayPage *self);

/* mg-play-lists.c */
void mg_play_page_update_lists (MgPlayPage *self);

/* mg-play-chart.c */
void mg_play_page_add_chart (MgPlayPage *self);
void mg_play_page_update_chart (MgPlayPage *self);
/* Tells the document the state of each puzzle or, if nobody wants to see that, that play is over.
 */
void mg_play_page_publish_states (MgPlayPage *self);

G_END_DECLS
