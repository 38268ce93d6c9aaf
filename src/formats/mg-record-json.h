/* Records to and from JSON, by their tables. */

#pragma once

#include <json-glib/json-glib.h>

#include "formats/mg-json-writer.h"
#include "model/mg-record.h"

G_BEGIN_DECLS

/* Returns a draft. Errors and notices start with the name and the member's path. */
MgRecord *mg_record_from_json (const MgRecordType *type,
                               JsonObject *object,
                               const char *name,
                               GPtrArray *notices,
                               GError **error);

/* Writes the members into the object that is open. */
void mg_record_to_json (const MgRecord *record, MgJsonWriter *writer);

G_END_DECLS
