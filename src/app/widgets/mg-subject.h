/* What a form edits: a document and the paths of one or more records of one type.
 *
 * A subject never changes, and outlives the records that it names. Its path may name an entry of a
 * pack, which is copied into the outline by the first edit. */

#pragma once

#include "app/mg-document.h"

G_BEGIN_DECLS

#define MG_TYPE_SUBJECT (mg_subject_get_type ())

G_DECLARE_FINAL_TYPE (MgSubject, mg_subject, MG, SUBJECT, GObject)

/* NULL if no record could stand at the path. */
const MgRecordType *mg_path_get_record_type (const char *path);
/* The path of the record that holds another; "" holds itself. */
char *mg_path_dup_parent (const char *path);
/* The record in the outline, else in one of its packs, else NULL. */
const MgRecord *mg_document_lookup (MgDocument *document, const char *path);

MgSubject *mg_subject_new (MgDocument *document, const char *path);
MgSubject *mg_subject_new_several (MgDocument *document, const char *const *paths);
/* The id is NULL for a lone record such as "growth". */
MgSubject *mg_subject_new_child (MgSubject *self, const char *list, const char *id);

MgDocument *mg_subject_get_document (MgSubject *self);
const MgRecordType *mg_subject_get_record_type (MgSubject *self);
const char *const *mg_subject_get_paths (MgSubject *self);
gboolean mg_subject_is_several (MgSubject *self);
/* Whether it is an entry of the library or a part of one, of which nothing is ever open. */
gboolean mg_subject_is_in_library (MgSubject *self);

/* These speak of the first record, and return NULL while there is none. */
const char *mg_subject_get_path (MgSubject *self);
const MgRecord *mg_subject_get_record (MgSubject *self);
const MgRecord *mg_subject_get_template (MgSubject *self);
/* Its index in the document's adventure, among those of its type, or MG_NONE. */
guint mg_subject_locate (MgSubject *self, const MgAdventure *adventure);

/* Returns a new builder that holds the subject's records. */
MgBuilder *mg_subject_edit (MgSubject *self);
/* Commits in a row that name the same part, which may be NULL, are one undo step. The widget that
 * calls this may be gone when it returns. */
void mg_subject_commit (MgSubject *self, MgBuilder *builder, const char *label, const char *part);
void mg_subject_delete (MgSubject *self, const char *label);

/* Returns what an open member comes to, or NULL if it comes to nothing. */
GVariant *mg_subject_dup_default (MgSubject *self, const MgMember *member);

G_END_DECLS
