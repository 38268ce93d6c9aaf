/* What the files that make up MgWindow share. */

#pragma once

#include "app/mg-application.h"
#include "app/mg-notice-bar.h"
#include "app/mg-pane.h"
#include "app/mg-window.h"

G_BEGIN_DECLS

typedef enum
{
  MG_CLOSING_NO,
  MG_CLOSING_ASKING,
  MG_CLOSING_AFTER_WRITES,
  MG_CLOSING_DISCARDING,
} MgClosing;

struct _MgWindow
{
  AdwApplicationWindow parent_instance;

  MgStorage *storage;
  MgDocument *document; /* the storage's */

  GFile *opening_file;
  GCancellable *opening;
  MgClosing closing;
  gboolean busy;

  GFile *export_file; /* of the last export */
  gboolean export_draft;
  guint n_exports; /* under way */

  guint n_pastes; /* since the last copy */
  guint progress_timeout;
  AdwToast *toast;

  GtkStack *stack;
  AdwBin *welcome;
  GtkStack *title_stack;
  GtkLabel *name_label;
  GtkWidget *start_tools, *end_tools;
  GtkWidget *undo_button, *redo_button;
  GtkToggleButton *sidebar_button, *inspector_button;
  AdwSplitButton *fill_button;
  GtkMenuButton *menu_button;
  GMenuModel *fill_menu, *primary_menu;
  AdwToastOverlay *toasts;
  MgNoticeBar *notice_bar, *disk_bar;
  GtkWidget *progress;
  GtkLabel *progress_label;
  GtkPaned *sidebar_paned, *inspector_paned;
  AdwViewStack *pages;
  MgPane *sidebar, *inspector;
};

/* mg-window.c */
void mg_window_set_storage (MgWindow *self, MgStorage *storage);
void mg_window_update_status (MgWindow *self);
void mg_window_show_refusal (MgWindow *self, const char *label, const char *message);
void mg_window_enable_action (MgWindow *self, const char *name, gboolean enabled);
MgApplication *mg_window_get_app (MgWindow *self);

/* mg-window-panes.c */
void mg_window_restore_panes (MgWindow *self);
void mg_window_remember_panes (MgWindow *self);
void mg_window_fill_panes (MgWindow *self);

/* mg-window-open.c */
void mg_window_add_open_actions (MgWindow *self);

/* mg-window-save.c */
gboolean mg_window_is_writing (MgWindow *self);
/* Whether it may close now. If not, it has asked, or will try again when its files are written. */
gboolean mg_window_prepare_to_close (MgWindow *self);
void mg_window_resume_closing (MgWindow *self);

/* These add the actions that need a document. */
void mg_window_add_save_actions (MgWindow *self);
void mg_window_add_edit_actions (MgWindow *self);
void mg_window_add_generate_actions (MgWindow *self);
void mg_window_add_export_actions (MgWindow *self);

G_END_DECLS
