/* Variables and scripts of a record, laid over those of its template, which may be NULL.
 * Returned values are full references. */

#pragma once

#include "model/mg-record.h"

G_BEGIN_DECLS

/* The a{sv} of "vars" or "dialogue" as written, generators and all; never NULL. */
GVariant *
mg_record_dup_entries (const MgRecord *self, const MgRecord *template, const char *member);

/* The a{sv} of values: constants, and the rolls of generators. One that is not rolled yet is
 * left out. Never NULL. */
GVariant *mg_record_dup_variables (const MgRecord *self, const MgRecord *template);

gboolean mg_variable_is_generator (GVariant *variable);
/* A roll as a variable that always has that value. */
GVariant *mg_variable_from_roll (GVariant *roll);

/* An item's name, with its own variables filled in. Its id serves if it has none. */
char *mg_item_dup_name (const MgRecord *item);

G_END_DECLS
