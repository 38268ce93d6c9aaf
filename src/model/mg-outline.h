/* An outline: the sealed record at the root of a file, and the paths that name its parts.
 *
 * A builder is the draft of the next outline. Both are records, so all getters work on them,
 * and mg_record_ref() and mg_record_unref() count their references.
 *
 * A path alternates lists and ids, and outlives edits: "" is the outline, and others are
 * "growth", "acts/town", "puzzles/garage/needs/fuel" and "links/garage.truck.cross.ride". */

#pragma once

#include "model/mg-record.h"

G_BEGIN_DECLS

typedef MgRecord MgOutline;
typedef MgRecord MgBuilder;

MgOutline *mg_outline_new (guint32 seed);
MgBuilder *mg_outline_edit (const MgOutline *self);
/* Returns a new reference to the result; the builder can be edited no further. */
MgOutline *mg_builder_seal (MgBuilder *self);

/* The designer's part: the outline less every auto value and every generated record. */
MgOutline *mg_outline_strip (const MgOutline *self);

/* NULL if the path names nothing. */
const MgRecord *mg_outline_lookup (const MgOutline *self, const char *path);
/* The draft at a path, or NULL. A lone record such as "growth" is made if it is missing. */
MgRecord *mg_builder_edit (MgBuilder *self, const char *path);

/* mg_path_new ("puzzles", id, "needs", port, NULL) */
char *mg_path_new (const char *first, ...) G_GNUC_NULL_TERMINATED;
/* The id in a path such as "puzzles/garage" if it names a direct child of the list, or NULL.
 * It points into the path. */
const char *mg_path_get_id (const char *path, const char *list);
/* The id of the puzzle that a path names or lies under, or NULL. */
char *mg_path_dup_puzzle (const char *path);

/* An id made from the hint, which may be any text, that the list does not have yet. */
char *mg_record_make_id (const MgRecord *self, const char *list, const char *hint);
/* Likewise for a port, whose id differs from those of both needs and gives. */
char *mg_puzzle_make_port_id (const MgRecord *puzzle, const char *hint);

/* Returns a draft. */
MgRecord *mg_link_new (const char *from, const char *give, const char *to, const char *need);
/* The port at one end of a link, or NULL, and its path. The side is "needs" or "gives". */
const MgRecord *
mg_link_find_port (const MgRecord *link, const MgOutline *outline, const char *side);
char *mg_link_dup_port_path (const MgRecord *link, const char *side);

/* Whether it has a pinned title and no pinned template, so that Fill gives it no template. */
gboolean mg_puzzle_is_own (const MgRecord *puzzle);
/* NULL if it has none, or the outline lacks it. */
const MgRecord *mg_puzzle_find_template (const MgRecord *puzzle, const MgOutline *outline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgOutline, mg_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgBuilder, mg_record_unref)

G_END_DECLS
