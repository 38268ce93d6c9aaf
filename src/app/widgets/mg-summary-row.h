/* A row that sums something up in two lines. A click either unfolds it into rows of its own, which
 * are made only then, or leads somewhere else. */

#pragma once

#include "app/widgets/mg-subject.h"

G_BEGIN_DECLS

#define MG_TYPE_SUMMARY_ROW (mg_summary_row_get_type ())

G_DECLARE_DERIVABLE_TYPE (MgSummaryRow, mg_summary_row, MG, SUMMARY_ROW, GtkListBoxRow)

struct _MgSummaryRowClass
{
  GtkListBoxRowClass parent_class;

  /* Called on changes, while the record exists. */
  void (*refresh) (MgSummaryRow *self, const MgRecord *record);
  /* A subclass has one of these two. */
  void (*unfold) (MgSummaryRow *self);
  void (*follow) (MgSummaryRow *self);
};

/* The key, which may be NULL, is the subclass's to interpret. */
gpointer mg_summary_row_new (GType type, MgSubject *subject, const char *key);

MgSubject *mg_summary_row_get_subject (gpointer self);
MgDocument *mg_summary_row_get_document (gpointer self);
const char *mg_summary_row_get_key (gpointer self);

/* Plain text; the subtitle may be NULL. */
void mg_summary_row_set_text (gpointer self, const char *title, const char *subtitle);
void mg_summary_row_add_suffix (gpointer self, GtkWidget *widget);
void mg_summary_row_add_row (gpointer self, GtkWidget *row);
/* Adds a last row whose button calls back with the summary row. */
GtkWidget *mg_summary_row_add_removal (gpointer self, const char *label, GCallback remove);
void mg_summary_row_unfold (gpointer self);

G_END_DECLS
