/* A draft: a copy of unsaved work, kept apart from the designer's file, that outlives a crash.
 *
 * Each is a folder under the user's state folder, locked for as long as an editor holds it. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

/* Where a document came from. Any member may be NULL. */
typedef struct
{
  char *name;     /* for people */
  GFile *file;    /* that it is saved to */
  GFile *source;  /* that it was imported from */
  char *checksum; /* of the file, when the editor last read or wrote it */
} MgOrigin;

void mg_origin_copy (MgOrigin *self, const MgOrigin *other);
void mg_origin_clear (MgOrigin *self);

typedef struct _MgSavedDraft MgSavedDraft;

MgSavedDraft *mg_saved_draft_new (void);
MgSavedDraft *mg_saved_draft_ref (MgSavedDraft *self);
/* Leaves on disk what was written. */
void mg_saved_draft_unref (MgSavedDraft *self);

/* The drafts that no running editor holds. */
GPtrArray *mg_saved_draft_find_orphans (void);

/* The outline's file. */
GFile *mg_saved_draft_dup_file (MgSavedDraft *self);
void mg_saved_draft_read_origin (MgSavedDraft *self, MgOrigin *origin);

/* Both happen on another thread, in the order in which they were asked for. */
void mg_saved_draft_write_async (MgSavedDraft *self,
                                 const MgOutline *outline,
                                 const MgOrigin *origin,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean mg_saved_draft_write_finish (GAsyncResult *result, GError **error);
void mg_saved_draft_discard (MgSavedDraft *self);

/* Waits for all of that, before the editor quits. */
void mg_saved_drafts_flush (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgSavedDraft, mg_saved_draft_unref)

G_END_DECLS
