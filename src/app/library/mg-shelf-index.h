/* The rows for one list of a document's library, kept up to date at little cost: the designer's
 * entries, then those that Fill has used, then the rest of the packs', each in order of name. */

#pragma once

#include "app/mg-document.h"
#include "app/widgets/mg-offer.h"

G_BEGIN_DECLS

typedef struct _MgShelfIndex MgShelfIndex;

/* The list is "items", "templates", "obstacles" or "tags", as a static string. */
MgShelfIndex *mg_shelf_index_new (MgDocument *document, const char *list);
void mg_shelf_index_free (MgShelfIndex *self);

/* Rewords rows in place, so that one being renamed does not move. TRUE if rows came or went. */
gboolean mg_shelf_index_update (MgShelfIndex *self);

/* An array of MgOffer that the index owns. */
GPtrArray *mg_shelf_index_get_offers (MgShelfIndex *self);

G_END_DECLS
