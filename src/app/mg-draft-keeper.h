/* Keeps a draft of a document for as long as it has unsaved changes. */

#pragma once

#include "app/mg-document.h"
#include "app/mg-saved-draft.h"

G_BEGIN_DECLS

#define MG_TYPE_DRAFT_KEEPER (mg_draft_keeper_get_type ())

G_DECLARE_FINAL_TYPE (MgDraftKeeper, mg_draft_keeper, MG, DRAFT_KEEPER, GObject)

/* The draft is the one that the document was recovered from, or NULL. */
MgDraftKeeper *
mg_draft_keeper_new (MgDocument *document, const MgOrigin *origin, MgSavedDraft *draft);

void mg_draft_keeper_set_origin (MgDraftKeeper *self, const MgOrigin *origin);

/* Both end its work: the first throws the draft away, and the second brings it up to date. */
void mg_draft_keeper_discard (MgDraftKeeper *self);
void mg_draft_keeper_leave (MgDraftKeeper *self);

G_END_DECLS
