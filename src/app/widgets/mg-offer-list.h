/* A scrolled list of offers that a search narrows.
 *
 * Signals:
 *   activated (MgOffer *offer)
 *   selected (MgOffer *offer)     when the user moves to a row */

#pragma once

#include "app/widgets/mg-offer.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_TYPE_OFFER_LIST (mg_offer_list_get_type ())

G_DECLARE_FINAL_TYPE (MgOfferList, mg_offer_list, MG, OFFER_LIST, AdwBin)

/* Makes it a menu: as tall as its rows, up to a limit, and activated by one click. */
void mg_offer_list_make_menu (MgOfferList *self);

/* Shows those of an array of MgOffer that have every word of the search. The extra one, which may
 * be NULL, comes before those that are dimmed. */
void mg_offer_list_show (MgOfferList *self, GPtrArray *offers, const char *search, MgOffer *extra);
guint mg_offer_list_count (MgOfferList *self);

/* Selects the offer and scrolls to it; FALSE, with nothing selected, if none that shows has the
 * id. */
gboolean mg_offer_list_select (MgOfferList *self, const char *id);
/* NULL if there is none. */
MgOffer *mg_offer_list_get_selected (MgOfferList *self);
/* Moves the selection as the user would. */
void mg_offer_list_step (MgOfferList *self, int rows);
/* Lets the arrow keys move the selection while another widget has the focus. */
void mg_offer_list_steer_from (MgOfferList *self, GtkWidget *widget);

G_END_DECLS
