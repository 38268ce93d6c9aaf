/* Rows that stand for whole records. */

#pragma once

#include "app/widgets/mg-subject.h"

G_BEGIN_DECLS

/* Leads to the record, by selecting it. The remark under its name may be NULL. */
GtkWidget *mg_record_row_new (MgDocument *document, const char *path, const char *remark);

/* Unfolds into the record's members. */
GtkWidget *mg_child_row_new (MgSubject *subject);

/* The needs or the gives of a puzzle, with a button that adds one. */
GtkWidget *mg_ports_section_new (MgSubject *puzzle, const char *side);

/* Moves one end of a link, "needs" or "gives", to another port of the same puzzle. */
GtkWidget *mg_link_end_button_new (MgSubject *link, const char *side);

/* What kind of record it is, in a word. */
const char *mg_name_record_type (const MgRecordType *type);

G_END_DECLS
