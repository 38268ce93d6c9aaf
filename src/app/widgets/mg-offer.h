/* One row of a list to choose from. Its fields are its own, and free to read. */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

#define MG_TYPE_OFFER (mg_offer_get_type ())

G_DECLARE_FINAL_TYPE (MgOffer, mg_offer, MG, OFFER, GObject)

/* Emits "changed" when it is given other words. */
struct _MgOffer
{
  GObject parent_instance;

  char *id; /* NULL for the row that stands for no choice */
  char *title, *detail;
  const char *icon_name; /* static; may be set before it is shown, like the next two */
  const char *color;
  gboolean dimmed;

  /*< private >*/
  char *folded;
};

MgOffer *mg_offer_new (const char *id, const char *title, const char *detail);
/* One that a search finds by its word alone, and not by the remark under it. */
MgOffer *mg_offer_new_tag (const char *word, const char *remark);
/* Takes on the words and the look of another. */
void mg_offer_assign (MgOffer *self, MgOffer *other);
/* Its title, detail and id, on a line each, as mg_text_fold() has them. */
const char *mg_offer_get_folded (MgOffer *self);

/* An empty array that owns the offers put into it. */
GPtrArray *mg_offers_new (void);
void mg_offers_sort (GPtrArray *offers);

G_END_DECLS
