/* The designer's edits to the outline's library. Returned ids are the caller's. */

#pragma once

#include "model/mg-library.h"

G_BEGIN_DECLS

/* Copies an item, template or obstacle of a pack in, as generated, unless the outline has one
 * of that id. Pinning a reference to it then makes it the designer's. */
void mg_builder_adopt (MgBuilder *self, const MgRecord *entry);

/* The outline with every entry of the packs that it refers to copied in. */
MgOutline *mg_outline_adopt_all (const MgOutline *self, GPtrArray *packs);

/* The name is plain text. The tags may be NULL; one that names a kind sets the kind. */
char *mg_builder_add_item (MgBuilder *self, const char *name, const char *const *tags);

/* Makes all that names one item name another instead, and deletes the first. */
void mg_builder_merge_items (MgBuilder *self, const char *from_id, const char *into_id);

/* Makes a template of a puzzle as it stands, and pins the puzzle to it. */
char *mg_builder_save_as_template (MgBuilder *self, const char *puzzle_id);

/* The designer's own entries as a pack. */
MgRecord *mg_outline_to_pack (const MgOutline *self, const char *title);

G_END_DECLS
