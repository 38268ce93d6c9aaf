/* Undo and redo, as a list of outlines. The history keeps its own references. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

#define MG_HISTORY_STEPS 500

typedef struct _MgHistory MgHistory;

MgHistory *mg_history_new (const MgOutline *outline);
void mg_history_free (MgHistory *self);

MgOutline *mg_history_get_outline (const MgHistory *self);

/* Pushes in a row with the same merge key, such as typing in one field, are one step. */
void mg_history_push (MgHistory *self,
                      const MgOutline *outline,
                      const char *label,
                      const char *merge_key);
/* Replaces the present outline without a step of its own, as when its layout arrives. */
void mg_history_amend (MgHistory *self, const MgOutline *outline);
/* Makes the next push a new step, whatever its key. */
void mg_history_end_merge (MgHistory *self);

/* NULL if there is no such step. */
const char *mg_history_get_undo_label (const MgHistory *self);
const char *mg_history_get_redo_label (const MgHistory *self);
gboolean mg_history_undo (MgHistory *self);
gboolean mg_history_redo (MgHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgHistory, mg_history_free)

G_END_DECLS
