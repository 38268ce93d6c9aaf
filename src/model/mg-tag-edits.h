/* Edits to the tags of items. A tag is compared as mg_text_fold() has it. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

gboolean mg_item_has_tag (const MgRecord *item, const char *tag);
/* Whether a domain would read the word as a tag. */
gboolean mg_tag_validate (const char *tag, GError **error);

/* The item is one of the outline's. */
void mg_builder_tag_item (MgBuilder *self, const char *item_id, const char *tag, gboolean tagged);

/* Renames it on the outline's items and in every domain. With NULL it is taken off the items, and
 * domains stay as they are. */
void mg_builder_rename_tag (MgBuilder *self, const char *tag, const char *fresh);

G_END_DECLS
