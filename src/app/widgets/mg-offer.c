#include "config.h"

#include "app/widgets/mg-offer.h"

#include "model/mg-text.h"

G_DEFINE_FINAL_TYPE (MgOffer, mg_offer, G_TYPE_OBJECT)

static guint changed_signal;

static void
mg_offer_finalize (GObject *object)
{
  MgOffer *self = MG_OFFER (object);

  g_free (self->id);
  g_free (self->title);
  g_free (self->detail);
  g_free (self->folded);

  G_OBJECT_CLASS (mg_offer_parent_class)->finalize (object);
}

static void
mg_offer_class_init (MgOfferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_offer_finalize;

  changed_signal =
    g_signal_new ("changed", MG_TYPE_OFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mg_offer_init (MgOffer *self)
{
}

MgOffer *
mg_offer_new (const char *id, const char *title, const char *detail)
{
  MgOffer *self;

  g_return_val_if_fail (title != NULL, NULL);

  self = g_object_new (MG_TYPE_OFFER, NULL);
  self->id = g_strdup (id);
  self->title = g_strdup (title);
  self->detail = g_strdup (detail);

  return self;
}

MgOffer *
mg_offer_new_tag (const char *word, const char *remark)
{
  MgOffer *self = mg_offer_new (word, word, NULL);

  mg_offer_get_folded (self);
  self->detail = g_strdup (remark);

  return self;
}

void
mg_offer_assign (MgOffer *self, MgOffer *other)
{
  g_return_if_fail (MG_IS_OFFER (self) && MG_IS_OFFER (other) && self != other);

  g_free (self->title);
  g_free (self->detail);
  g_clear_pointer (&self->folded, g_free);
  self->title = g_strdup (other->title);
  self->detail = g_strdup (other->detail);
  self->icon_name = other->icon_name;
  self->color = other->color;
  self->dimmed = other->dimmed;

  g_signal_emit (self, changed_signal, 0);
}

const char *
mg_offer_get_folded (MgOffer *self)
{
  if (self->folded == NULL)
    {
      g_autofree char *words = g_strjoin ("\n", self->title, self->detail ? self->detail : "",
                                          self->id ? self->id : "", NULL);

      self->folded = mg_text_fold (words);
    }

  return self->folded;
}

GPtrArray *
mg_offers_new (void)
{
  return g_ptr_array_new_with_free_func (g_object_unref);
}

static int
compare_offers (gconstpointer a, gconstpointer b)
{
  return strcmp (mg_offer_get_folded (*(MgOffer *const *) a),
                 mg_offer_get_folded (*(MgOffer *const *) b));
}

void
mg_offers_sort (GPtrArray *offers)
{
  g_ptr_array_sort (offers, compare_offers);
}
