/* The words that fields offer: arrays of MgOffer, which are the caller's. */

#pragma once

#include "app/widgets/mg-offer.h"
#include "app/widgets/mg-subject.h"

G_BEGIN_DECLS

/* The tags of the library's items, sorted, each with how many have it. This and the next pass over
 * one record, which may be NULL: the one being edited, whose half-written word is no suggestion. */
GPtrArray *mg_offer_item_tags (MgDocument *document, const MgRecord *but);
/* The settings of the packs, and any others that the outline names. */
GPtrArray *mg_offer_settings (MgDocument *document, const MgRecord *but);

/* MgCompleteFuncs, for a field of a subject. */
GPtrArray *mg_complete_domain (const char *before, const char **word, gpointer subject);
GPtrArray *mg_complete_tags (const char *before, const char **word, gpointer subject);
GPtrArray *mg_complete_settings (const char *before, const char **word, gpointer subject);
GPtrArray *mg_complete_placeholder (const char *before, const char **word, gpointer subject);

/* The words that the map can draw for an obstacle or a place; none for any other member. */
GPtrArray *mg_offer_known_words (const MgRecordType *type, const MgMember *member);

/* The names that a list of ids stands for. */
char *mg_describe_references (MgDocument *document, const char *list, GVariant *ids);
/* How many items a domain takes, and the first of them, as a sentence. */
char *mg_describe_matches (MgDocument *document, const char *text);

G_END_DECLS
