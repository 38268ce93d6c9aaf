/* The designer's edits to the stages. What they make is pinned, and all else of it is open.
 * Stages are named by their paths, and each edit returns the path of what it made. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

/* The position, on the Stages page, may be NULL. */
char *mg_builder_add_stage (MgBuilder *self, const char *name, const MgPoint *position);
char *mg_builder_add_entrance (MgBuilder *self, const char *stage);
/* A trigger that teleports. Where it leads may be left open with NULL. */
char *mg_builder_add_exit (MgBuilder *self, const char *stage, const char *to);
/* A trigger that runs a script. */
char *mg_builder_add_script_trigger (MgBuilder *self, const char *stage);

/* Deletes stages, entrances and triggers. The exits that led to a stage go with it. */
void mg_builder_delete_stages (MgBuilder *self, const char *const *paths);

void mg_builder_start_at (MgBuilder *self, const char *stage);

G_END_DECLS
