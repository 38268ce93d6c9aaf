/* Completes a draft: tries the gentlest way first, and gives up more of what was generated, and
 * of what was merely wished for, with each attempt that fails. */

#pragma once

#include "generate/fill/mg-draft.h"
#include "generate/fill/mg-fill.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean no_grow;
  const char *before; /* the puzzle that all growth is to lead to, or NULL */
  GCancellable *cancellable;
} MgAttemptOptions;

/* Returns the completed draft, and adds to the report's conflict or notices. */
MgDraft *mg_draft_complete (MgDraft *self,
                            const MgAttemptOptions *options,
                            MgFillReport *report,
                            GError **error);

G_END_DECLS
