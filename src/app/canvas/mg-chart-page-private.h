/* What the parts of the chart page share.
 *
 * The scene may lag behind the outline, so an id that is taken from it may name nothing. */

#pragma once

#include "app/canvas/mg-chart-marks.h"
#include "app/canvas/mg-chart-page.h"
#include "app/canvas/mg-scene-view.h"
#include "app/mg-document.h"
#include "render/mg-chart-scene.h"

G_BEGIN_DECLS

/* What the title that is being typed is for. Nothing is committed until it is done. */
typedef struct
{
  char *renamed;        /* the path of a puzzle or an act; NULL for a new puzzle */
  char *after, *before; /* the ids of the puzzles that a new one is linked to */
  char *initial;
  MgBox box;       /* in the scene */
  gboolean placed; /* whether a new one goes there, or where the layout would have it */
} MgTitleEdit;

struct _MgChartPage
{
  AdwBin parent_instance;

  MgDocument *document;

  MgSceneView *view;
  GtkWidget *overlay, *empty_state, *zoom_controls;
  GtkEditable *title_entry;
  GtkWidget *focus_bar;
  GtkLabel *focus_label;

  gboolean has_chart; /* whether the view's scene is a chart's yet */
  GCancellable *building;
  gboolean handled; /* the next scene comes of an edit on this page */
  char *to_reveal;  /* a path that the scene did not have yet */
  gboolean reveal_readably;

  MgTitleEdit *title_edit;
  MgPoint menu_point;

  GStrv focused; /* the ids of the puzzles that the focus is on, or NULL */
  MgDirection focus_direction;
  gboolean focusing;
};

MgScene *mg_chart_page_get_scene (MgChartPage *self);
/* Whether the scene is that of the present outline. */
gboolean mg_chart_page_is_current (MgChartPage *self);
/* Commits an edit that the view should keep still for. */
void mg_chart_page_commit (MgChartPage *self,
                           MgBuilder *builder,
                           const char *label,
                           const char *merge_key);
/* Brings a record into view once the scene has it, zooming in on it if it is to be @readable. */
void mg_chart_page_reveal (MgChartPage *self, const char *path, gboolean readable);

/* mg-chart-gestures.c */
void mg_chart_page_add_gestures (MgChartPage *self);
/* Adds a puzzle in one step and selects it. All but the page may be NULL; @centre is in the scene.
 */
void mg_chart_page_add_puzzle (MgChartPage *self,
                               const char *title,
                               const char *after,
                               const char *before,
                               const MgPoint *centre);
void mg_chart_page_pick_item (MgChartPage *self, guint edge);
void mg_chart_move_puzzle (const MgScene *scene, MgBuilder *builder, guint puzzle, MgPoint offset);

/* mg-chart-title.c */
void mg_chart_page_add_title_entry (MgChartPage *self);
void mg_chart_page_rename (MgChartPage *self, guint index);
void mg_chart_page_begin_puzzle (MgChartPage *self, MgPoint centre);
void mg_chart_page_begin_anywhere (MgChartPage *self);
/* For a puzzle that follows the selected one or, against the flow, leads to it. */
void mg_chart_page_begin_linked (MgChartPage *self, MgDirection direction);
void mg_chart_page_end_title (MgChartPage *self, gboolean accept);
void mg_chart_page_finish_typing (MgChartPage *self);

/* mg-chart-focus.c */
void mg_chart_page_focus_on (MgChartPage *self, GStrv ids, MgDirection direction);
void mg_chart_page_update_focus (MgChartPage *self, MgChange what);

/* mg-chart-actions.c */
void mg_chart_page_install_actions (GtkWidgetClass *widget_class);
void mg_chart_page_update_actions (MgChartPage *self);

/* mg-chart-menus.c */
void mg_chart_page_add_menus (MgChartPage *self);
/* Asks for a number, and hands it to an action. */
void mg_chart_page_ask_count (MgChartPage *self, const char *question, const char *action);

G_END_DECLS
