/* The rules by which a sketch becomes an outline. */

#pragma once

#include "formats/import/mg-sketch.h"
#include "model/mg-outline.h"

G_BEGIN_DECLS

/* Tells the sketch what had no place in the outline. */
MgOutline *mg_sketch_to_outline (MgSketch *sketch);

/* These pin a member of a draft from imported text, and leave it alone if that is NULL. */
void mg_pin_imported_phrase (MgRecord *record, const char *member, const char *text);
void mg_pin_imported_tags (MgRecord *record, const char *list);
/* FALSE if the record's type has no such kind. */
gboolean mg_pin_imported_kind (MgRecord *record, const char *kind);

G_END_DECLS
