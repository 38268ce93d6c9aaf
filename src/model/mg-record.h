/* A record: any object of an outline, with a pinned and an auto value for each member.
 *
 * A sealed record never changes, and may be shared between outlines and threads. A draft is
 * changed in place by the one who made it, and shares with the record that it was copied from
 * every child that it has not edited. Getters work on both and return what the record owns.
 * Setters work on drafts, sink floating values, and apply no rule: mg-pins.h has the rules. */

#pragma once

#include "model/mg-record-type.h"

G_BEGIN_DECLS

typedef struct _MgRecord MgRecord;

typedef enum
{
  MG_LAYER_PINNED,
  MG_LAYER_AUTO,
} MgLayer;

typedef enum
{
  MG_STATE_OPEN,
  MG_STATE_GENERATED,
  MG_STATE_PINNED,
} MgState;

/* Returns a draft. The id is NULL for a type that has none. */
MgRecord *mg_record_new (const MgRecordType *type, const char *id);
/* Returns a draft. */
MgRecord *mg_record_copy (const MgRecord *self);
/* Seals the record and all under it, and returns it. */
MgRecord *mg_record_seal (MgRecord *self);
MgRecord *mg_record_ref (const MgRecord *self);
void mg_record_unref (MgRecord *self);
gboolean mg_record_equal (const MgRecord *self, const MgRecord *other);

const MgRecordType *mg_record_get_record_type (const MgRecord *self);
/* What finds it in its list: its id or, for a link, "from.give.to.need". */
const char *mg_record_get_id (const MgRecord *self);
gboolean mg_record_is_generated (const MgRecord *self);
void mg_record_set_generated (MgRecord *self, gboolean generated);

/* One layer of a member; NULL if it is empty. */
GVariant *mg_record_get_layer (const MgRecord *self, const char *member, MgLayer layer);
/* The same by its row in the record's table, for loops over that. */
GVariant *mg_record_get_member_layer (const MgRecord *self, const MgMember *member, MgLayer layer);
MgState mg_record_get_state (const MgRecord *self, const char *member);

/* The pinned value, else the generated one, else NULL. The typed getters have the default last. */
GVariant *mg_record_get (const MgRecord *self, const char *member);
const char *mg_record_get_text (const MgRecord *self, const char *member);
guint mg_record_get_choice (const MgRecord *self, const char *member);
gboolean mg_record_get_boolean (const MgRecord *self, const char *member);
gint64 mg_record_get_integer (const MgRecord *self, const char *member);
double mg_record_get_number (const MgRecord *self, const char *member);
const MgPoint *mg_record_get_point (const MgRecord *self, const char *member);
const MgBox *mg_record_get_box (const MgRecord *self, const char *member);
const MgPoint *mg_record_get_points (const MgRecord *self, const char *member, guint *n_points);
/* Never NULL. Free the array, but not the strings, with g_free(). */
const char **mg_record_get_strings (const MgRecord *self, const char *member);

/* The pinned text alone, or NULL. */
const char *mg_record_get_pinned_text (const MgRecord *self, const char *member);

/* A NULL value or text empties the layer. */
void mg_record_set (MgRecord *self, const char *member, MgLayer layer, GVariant *value);
void mg_record_set_text (MgRecord *self, const char *member, MgLayer layer, const char *text);
/* Sets one variable or script, and leaves the others. */
void mg_record_set_entry (MgRecord *self,
                          const char *member,
                          MgLayer layer,
                          const char *key,
                          GVariant *value);

/* The members that no table describes, as a{sv} or NULL. They are kept for saving. */
GVariant *mg_record_get_unknown (const MgRecord *self, MgLayer layer);
void mg_record_set_unknown (MgRecord *self, MgLayer layer, GVariant *members);

/* Children. A member that holds one record is a list of at most one, and a NULL id finds it. */
guint mg_record_count (const MgRecord *self, const char *list);
const MgRecord *mg_record_nth (const MgRecord *self, const char *list, guint index);
const MgRecord *const *
mg_record_children (const MgRecord *self, const char *list, guint *n_children);
/* Both take constant time; MG_NONE and NULL if there is none. */
guint mg_record_index (const MgRecord *self, const char *list, const char *id);
const MgRecord *mg_record_find (const MgRecord *self, const char *list, const char *id);

/* The child as a draft, which the parent owns. Its id must not change. */
MgRecord *mg_record_edit_nth (MgRecord *self, const char *list, guint index);
/* Likewise; NULL if there is no such child. */
MgRecord *mg_record_edit (MgRecord *self, const char *list, const char *id);
/* Appends a new draft, which the parent owns. */
MgRecord *mg_record_add (MgRecord *self, const char *list, const char *id);
/* Takes the child, whose id must be set and not in the list. */
void mg_record_append (MgRecord *self, const char *list, MgRecord *child);
void mg_record_move (MgRecord *self, const char *list, guint from, guint to);

typedef gboolean (*MgRecordFilter) (const MgRecord *record, gpointer user_data);

/* Removes, in one pass, the children that the filter is true of, or all if it is NULL.
 * Returns how many went. */
guint
mg_record_remove (MgRecord *self, const char *list, MgRecordFilter filter, gpointer user_data);

/* Floating values for the members that hold geometry. */
GVariant *mg_value_new_point (MgPoint point);
GVariant *mg_value_new_box (MgBox box);
GVariant *mg_value_new_points (const MgPoint *points, guint n_points);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgRecord, mg_record_unref)

G_END_DECLS
