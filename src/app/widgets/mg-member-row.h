/* The row of a list that edits one member of a subject, made from the member's table: its label,
 * a field that suits its kind, and the pin toggle. It follows the document by itself. */

#pragma once

#include "app/widgets/mg-subject.h"

G_BEGIN_DECLS

#define MG_TYPE_MEMBER_ROW (mg_member_row_get_type ())

G_DECLARE_FINAL_TYPE (MgMemberRow, mg_member_row, MG, MEMBER_ROW, GtkListBoxRow)

/* Whether it has a label and one value: not variables, dialogue or children. */
gboolean mg_member_is_plain (const MgMember *member);

GtkWidget *mg_member_row_new (MgSubject *subject, const char *member);
/* With another label than the table's, and another type of MgFormField; NULL and 0 leave them. */
GtkWidget *
mg_member_row_new_full (MgSubject *subject, const char *name, const char *label, GType field_type);

/* Puts the cursor in its field, with the text selected. */
void mg_member_row_start_editing (MgMemberRow *self);

/* The row of that member among a widget's descendants, or NULL. */
GtkWidget *mg_member_row_find (GtkWidget *widget, const char *path, const char *member);

G_END_DECLS
