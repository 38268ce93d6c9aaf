/* A row in one of the Play page's lists: a reply, a puzzle or an item. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MG_TYPE_PLAY_ROW (mg_play_row_get_type ())

G_DECLARE_FINAL_TYPE (MgPlayRow, mg_play_row, MG, PLAY_ROW, GtkListBoxRow)

/* Plain text. All but the title may be left out. */
typedef struct
{
  const char *title, *detail;
  const char *icon_name;
  guint key;          /* the digit that activates it */
  const char *action; /* static; it takes the target */
  guint target;
  gboolean has_hint; /* for the target */
} MgPlayRowContent;

GtkWidget *mg_play_row_new (void);
void mg_play_row_show (MgPlayRow *self, const MgPlayRowContent *content);
/* Runs its action. */
void mg_play_row_run (MgPlayRow *self);

G_END_DECLS
