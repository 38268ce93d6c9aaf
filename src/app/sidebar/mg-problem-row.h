/* One problem: its message, the order of play that leads to it, and its fix. */

#pragma once

#include "app/mg-document.h"

G_BEGIN_DECLS

#define MG_TYPE_PROBLEM_ROW (mg_problem_row_get_type ())

G_DECLARE_FINAL_TYPE (MgProblemRow, mg_problem_row, MG, PROBLEM_ROW, GtkListBoxRow)

GtkWidget *mg_problem_row_new (MgDocument *document);

/* Shows one of the problems in the document's report. */
void mg_problem_row_show (MgProblemRow *self, guint index);
/* Selects the problem's places, and brings the first into view. */
void mg_problem_row_go_there (MgProblemRow *self);

G_END_DECLS
