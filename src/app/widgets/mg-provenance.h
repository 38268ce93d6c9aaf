/* The buttons beside a value that Fill chose: one rerolls it, and one answers “Why this?”. */

#pragma once

#include "app/widgets/mg-subject.h"

G_BEGIN_DECLS

#define MG_TYPE_PROVENANCE (mg_provenance_get_type ())

G_DECLARE_FINAL_TYPE (MgProvenance, mg_provenance, MG, PROVENANCE, GtkBox)

/* The member is a static string, the key names a variable or is NULL, and the name is the one that
 * the user knows the value by. */
MgProvenance *
mg_provenance_new (MgSubject *subject, const char *member, const char *key, const char *name);
/* It shows only beside a generated value, and only what Fill can do for that member. */
void mg_provenance_set_generated (MgProvenance *self, gboolean generated);

G_END_DECLS
