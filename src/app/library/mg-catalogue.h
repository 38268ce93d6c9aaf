/* The rows for one list of a document's library, kept up to date at little cost: the designer's
 * entries, then those that Fill has used, then the rest of the packs', each in order of name. */

#pragma once

#include "app/mg-document.h"
#include "app/widgets/mg-offer.h"

G_BEGIN_DECLS

typedef struct _MgCatalogue MgCatalogue;

/* The list is "items", "templates", "obstacles" or "tags", as a static string. */
MgCatalogue *mg_catalogue_new (MgDocument *document, const char *list);
void mg_catalogue_free (MgCatalogue *self);

/* Rewords rows in place, so that one being renamed does not move. TRUE if rows came or went. */
gboolean mg_catalogue_update (MgCatalogue *self);

/* An array of MgOffer that the catalogue owns. */
GPtrArray *mg_catalogue_get_offers (MgCatalogue *self);

G_END_DECLS
