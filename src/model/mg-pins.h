/* The rules of pinning: what becomes the designer's when a value does.
 *
 * Every function leaves the designer's part of the outline whole in itself: nothing pinned
 * refers to anything generated. A path that names nothing is passed over. Values may float. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

/* Makes a record the designer's, with those that hold it and those that it refers to. */
void mg_builder_claim (MgBuilder *self, const char *path);
/* Claims all that the pinned members of a record, and of its own children, refer to. */
void mg_builder_claim_references (MgBuilder *self, const MgRecord *record);

/* Pins a member to a value that mg_member_validate() accepts or, with NULL, to the one it has.
 * An entry of a pack must first be copied in by mg_builder_adopt(). */
void mg_builder_pin (MgBuilder *self, const char *path, const char *member, GVariant *value);
void mg_builder_pin_text (MgBuilder *self, const char *path, const char *member, const char *text);
/* Hands the value to its generator, or clears it if it has none. */
void mg_builder_unpin (MgBuilder *self, const char *path, const char *member);
/* Leaves the member open. */
void mg_builder_clear (MgBuilder *self, const char *path, const char *member);

/* The same for one entry of "vars" or "dialogue". A variable's value may be a generator; with
 * NULL, its roll becomes a constant, or the template's script is copied. */
void mg_builder_pin_entry (MgBuilder *self,
                           const char *path,
                           const char *member,
                           const char *key,
                           GVariant *value);
void
mg_builder_unpin_entry (MgBuilder *self, const char *path, const char *member, const char *key);

/* Pins all of some puzzles but their links and positions, so that a reroll weaves them in anew. */
void mg_builder_keep (MgBuilder *self, const char *const *puzzle_ids);

/* The outline with all claimed that a pin stands on or refers to, as after a file was edited by
 * hand. Entries that were copied from a pack stay generated. */
MgOutline *mg_outline_honour_pins (const MgOutline *self);

G_END_DECLS
