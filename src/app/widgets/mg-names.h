/* How records are called in forms and lists. Returned strings are the caller's. */

#pragma once

#include "app/mg-document.h"
#include "app/widgets/mg-offer.h"

G_BEGIN_DECLS

/* Its title or name with placeholders filled in, else its id. */
char *mg_name_record (MgDocument *document, const MgRecord *record);
/* The same by id in a list such as "acts" or "world/maps/places"; the id if nothing has it. */
char *mg_name_reference (MgDocument *document, const char *list, const char *id);
/* The translated name of a choice. */
const char *mg_name_choice (const MgMember *member, const char *choice);

/* A row for a record, with its id, its name and a line of detail. */
MgOffer *mg_offer_record (MgDocument *document, const MgRecord *record);
/* Rows, as an array of MgOffer, for all the records of such a list, those of packs among them. */
GPtrArray *mg_offer_records (MgDocument *document, const char *list);

G_END_DECLS
