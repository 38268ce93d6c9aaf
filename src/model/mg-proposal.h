/* Writes what a generator chose into a draft, unless the designer has pinned that member. */

#pragma once

#include "model/mg-record.h"

G_BEGIN_DECLS

/* The value may float. NULL leaves the member open. */
void mg_record_propose (MgRecord *record, const char *member, GVariant *value);
void mg_record_propose_text (MgRecord *record, const char *member, const char *text);

G_END_DECLS
