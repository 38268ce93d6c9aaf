/* The variables of a puzzle, an item or a template, each a row that unfolds into its editor. */

#pragma once

#include "app/widgets/mg-section.h"

G_BEGIN_DECLS

GtkWidget *mg_variables_section_new (MgSubject *subject);

/* For MgRowSource: the names in "vars" or "dialogue", those of the template among them, unless they
 * are listed already. */
void mg_list_entry_names (MgSubject *subject, const char *member, GPtrArray *keys);

/* Both return NULL if there is none: an entry of the subject's own, and the one that counts. */
GVariant *mg_subject_dup_own_entry (MgSubject *subject, const char *member, const char *key);
GVariant *mg_subject_dup_entry (MgSubject *subject, const char *member, const char *key);

G_END_DECLS
