/* A document's life on disk: opening, saving, its draft, and changes that others make to its file.
 *
 * Signals:
 *   changed ()          its name or file, or whether it is saving
 *   changed-on-disk ()  the file no longer holds what the editor last read or wrote */

#pragma once

#include "app/mg-document.h"
#include "app/mg-saved-draft.h"

G_BEGIN_DECLS

#define MG_TYPE_STORAGE (mg_storage_get_type ())

G_DECLARE_FINAL_TYPE (MgStorage, mg_storage, MG, STORAGE, GObject)

/* For an outline that has no file yet. */
MgStorage *mg_storage_new (const MgOutline *outline);

/* Opens a file, or else a draft. An import, or a sample among the resources, gets no file to save
 * to. The notices are lines on what was left out or not understood, or NULL. */
void mg_storage_open_async (GFile *file,
                            MgSavedDraft *draft,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
MgStorage *mg_storage_open_finish (GAsyncResult *result, char **notices, GError **error);

/* All three return what the storage owns. */
MgDocument *mg_storage_get_document (MgStorage *self);
const MgOrigin *mg_storage_get_origin (MgStorage *self);
const char *mg_storage_get_name (MgStorage *self);

/* Its name with another extension. */
char *mg_storage_suggest_name (MgStorage *self, const char *extension);

/* Fails if the file is, by any name, the one that was imported or, unless it is for saving, the
 * outline's own. */
gboolean mg_storage_check_target (MgStorage *self, GFile *file, gboolean saving, GError **error);

/* Saves to the file, which becomes its own. With NULL it saves to its own, but fails with
 * G_IO_ERROR_WRONG_ETAG if somebody else has changed that. Saves happen in turn. */
void mg_storage_save_async (MgStorage *self,
                            GFile *file,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean mg_storage_save_finish (MgStorage *self, GAsyncResult *result, GError **error);
gboolean mg_storage_is_saving (MgStorage *self);

/* Takes over what another storage has just read of the same file, as a step that can be undone. */
void mg_storage_reload_from (MgStorage *self, MgStorage *fresh);

/* Ends all work on the document. Unsaved changes are lost unless the draft is kept. */
void mg_storage_close (MgStorage *self, gboolean keep_draft);

G_END_DECLS
