/* Finds and rewrites the ids by which records name each other: in members that refer to a list,
 * in domains, and in placeholders. Lists go by their MgMember.refers_to. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

typedef struct
{
  const MgRecord *holder;
  const char *path; /* of the holder, below the record where the walk began */
  const MgMember *member;
  MgLayer layer;
  const char *list;
  const char *id;
} MgReference;

/* The reference lives only as long as the call. */
typedef void (*MgReferenceFunc) (const MgReference *reference, gpointer user_data);

/* Returns the reference's own id to keep it, another that outlives the walk, or NULL to drop it.
 * Text keeps an id that is dropped. */
typedef const char *(*MgRenameFunc) (const MgReference *reference, gpointer user_data);

/* Every reference of a record and of all under it. */
void mg_record_foreach_reference (const MgRecord *self, MgReferenceFunc func, gpointer user_data);

/* Returns the record with its references renamed, sharing all that stays. A child that loses a
 * required member goes. */
MgRecord *mg_record_rename_references (const MgRecord *self, MgRenameFunc func, gpointer user_data);
/* The same, in place. */
void mg_builder_rename_references (MgBuilder *self, MgRenameFunc func, gpointer user_data);

/* The path of the record with an id in a list such as "world/maps/places", or NULL. */
char *mg_outline_find_path (const MgOutline *self, const char *list, const char *id);

/* The paths of the records that name an entry, each once. */
GStrv mg_outline_find_uses (const MgOutline *self, const char *list, const char *id);

G_END_DECLS
