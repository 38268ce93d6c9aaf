/* Keeps a document's world in step with its pins while the World page is in view.
 *
 * After each edit it regrows the world on a worker thread, and folds the result into that edit's
 * undo step. A world that was out of date already, in a file or after an undo, is only reported.
 *
 * Signals:
 *   changed ()   the state is another */

#pragma once

#include "app/mg-document.h"

G_BEGIN_DECLS

typedef enum
{
  MG_REGROWTH_FITS,
  MG_REGROWTH_STALE,
  MG_REGROWTH_REFUSED,
} MgRegrowth;

#define MG_TYPE_REGROWER (mg_regrower_get_type ())

G_DECLARE_FINAL_TYPE (MgRegrower, mg_regrower, MG, REGROWER, GObject)

MgRegrower *mg_regrower_new (MgDocument *document);

/* To be called on each change of the outline, saying whether it was seen being made. Unless it is
 * urgent, it waits for a pause in the typing. */
void mg_regrower_check (MgRegrower *self, gboolean witnessed, gboolean urgent);

MgRegrowth mg_regrower_get_state (MgRegrower *self);
/* Why it was refused. */
const char *mg_regrower_get_reason (MgRegrower *self);

/* Each is a job, and an undo step of its own. Growing adds a world if need be, and runs Fill first.
 */
void mg_document_grow_world (MgDocument *document);
void mg_document_regrow_world (MgDocument *document);

G_END_DECLS
