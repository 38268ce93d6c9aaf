/* What an outline can draw on: its own entries, then those of its packs that they do not hide.
 *
 * Packs are a GPtrArray of sealed records of mg_pack_type, or NULL for none. A library keeps
 * its entries alive, never changes, and may be read by several threads. */

#pragma once

#include "model/mg-domain.h"
#include "model/mg-outline.h"

G_BEGIN_DECLS

typedef struct _MgLibrary MgLibrary;

MgLibrary *mg_library_new (const MgOutline *outline, GPtrArray *packs);
void mg_library_free (MgLibrary *self);

/* A list is any of a pack's: "items", "templates", "settings", "obstacles", ...
 * The outline's entries come first, generated ones too, and have the indexes they have there. */
guint mg_library_count (const MgLibrary *self, const char *list);
const MgRecord *mg_library_nth (const MgLibrary *self, const char *list, guint index);
guint mg_library_index (const MgLibrary *self, const char *list, const char *id);
const MgRecord *mg_library_find (const MgLibrary *self, const char *list, const char *id);

MgItemSet *mg_library_match (const MgLibrary *self, const MgDomain *domain);

/* Adds to the draft of a pack those entries of an outline or a pack that it lacks. */
void mg_pack_merge (MgRecord *pack, const MgRecord *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgLibrary, mg_library_free)

G_END_DECLS
