#include "config.h"

#include "app/widgets/mg-offer-row.h"

#include "app/mg-application.h"
#include "app/widgets/mg-parts.h"

struct _MgOfferRow
{
  GtkBox parent_instance;

  GtkLabel *title, *detail;
  GtkImage *icon;

  GSignalGroup *offer_signals;
};

G_DEFINE_FINAL_TYPE (MgOfferRow, mg_offer_row, GTK_TYPE_BOX)

static void
show_offer (MgOfferRow *self, MgOffer *offer)
{
  mg_label_set_swatched (self->title, offer->title, offer->color);
  mg_label_show (self->detail, offer->detail);
  gtk_image_set_from_icon_name (self->icon, offer->icon_name);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), offer->icon_name != NULL);
  mg_widget_set_css_class (self->title, "dim-label", offer->dimmed);
}

static void
mg_offer_row_dispose (GObject *object)
{
  g_clear_object (&MG_OFFER_ROW (object)->offer_signals);

  G_OBJECT_CLASS (mg_offer_row_parent_class)->dispose (object);
}

static void
mg_offer_row_class_init (MgOfferRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_offer_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/widgets/mg-offer-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MgOfferRow, title);
  gtk_widget_class_bind_template_child (widget_class, MgOfferRow, detail);
  gtk_widget_class_bind_template_child (widget_class, MgOfferRow, icon);
}

static void
mg_offer_row_init (MgOfferRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->offer_signals = g_signal_group_new (MG_TYPE_OFFER);
  g_signal_group_connect_swapped (self->offer_signals, "changed", G_CALLBACK (show_offer), self);
}

GtkWidget *
mg_offer_row_new (void)
{
  return g_object_new (MG_TYPE_OFFER_ROW, NULL);
}

void
mg_offer_row_set_offer (MgOfferRow *self, MgOffer *offer)
{
  g_return_if_fail (MG_IS_OFFER_ROW (self) && MG_IS_OFFER (offer));

  g_signal_group_set_target (self->offer_signals, offer);
  show_offer (self, offer);
}
