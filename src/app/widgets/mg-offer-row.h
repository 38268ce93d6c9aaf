/* Shows an offer, and follows it when its words change. */

#pragma once

#include "app/widgets/mg-offer.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MG_TYPE_OFFER_ROW (mg_offer_row_get_type ())

G_DECLARE_FINAL_TYPE (MgOfferRow, mg_offer_row, MG, OFFER_ROW, GtkBox)

GtkWidget *mg_offer_row_new (void);
void mg_offer_row_set_offer (MgOfferRow *self, MgOffer *offer);

G_END_DECLS
