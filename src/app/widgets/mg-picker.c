#include "config.h"

#include "app/widgets/mg-picker.h"

#include <glib/gi18n.h>

#include "app/mg-application.h"
#include "app/widgets/mg-offer-list.h"
#include "model/mg-text.h"

/* Up to here a list is taken in at a glance, and needs no search. */
#define FEW_OFFERS 7

struct _MgPicker
{
  GtkPopover parent_instance;

  GtkSearchEntry *search;
  MgOfferList *list;
  GtkWidget *nothing;

  GPtrArray *offers;
  char *current;
  MgCreateLabelFunc create_label;
  MgOffer *create_row;
};

G_DEFINE_FINAL_TYPE (MgPicker, mg_picker, GTK_TYPE_POPOVER)

static guint picked_signal, created_signal;

static char *
dup_search (MgPicker *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->search))));
}

static void
show_matches (MgPicker *self)
{
  g_autofree char *search = dup_search (self);
  g_autofree char *label = self->create_label != NULL ? self->create_label (search) : NULL;
  guint n_rows;

  g_clear_object (&self->create_row);
  if (label != NULL)
    {
      self->create_row = mg_offer_new ("", label, NULL);
      self->create_row->icon_name = "list-add-symbolic";
    }

  mg_offer_list_show (self->list, self->offers, search, self->create_row);
  if (*search != '\0' || !mg_offer_list_select (self->list, self->current))
    mg_offer_list_step (self->list, 0);

  n_rows = mg_offer_list_count (self->list);
  gtk_widget_set_visible (GTK_WIDGET (self->list), n_rows > 0);
  gtk_widget_set_visible (self->nothing,
                          n_rows == 0 && (self->offers->len > 0 || self->create_label == NULL));
}

static void
on_activated (MgPicker *picker, MgOffer *offer)
{
  g_autoptr (MgPicker) self = g_object_ref (picker);
  g_autofree char *search = dup_search (self);
  gboolean creates = offer == self->create_row;

  if (creates && *search == '\0')
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->search));
      return;
    }

  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, creates ? created_signal : picked_signal, 0, creates ? search : offer->id);
}

static void
on_search_activate (MgPicker *self)
{
  g_autoptr (MgOffer) offer = NULL;

  if (g_set_object (&offer, mg_offer_list_get_selected (self->list)))
    on_activated (self, offer);
}

static void
mg_picker_show (GtkWidget *widget)
{
  MgPicker *self = MG_PICKER (widget);

  gtk_widget_set_visible (GTK_WIDGET (self->search),
                          self->create_label != NULL || self->offers->len > FEW_OFFERS);
  show_matches (self);

  GTK_WIDGET_CLASS (mg_picker_parent_class)->show (widget);
}

static void
mg_picker_finalize (GObject *object)
{
  MgPicker *self = MG_PICKER (object);

  g_ptr_array_unref (self->offers);
  g_clear_object (&self->create_row);
  g_free (self->current);

  G_OBJECT_CLASS (mg_picker_parent_class)->finalize (object);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, MG_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                       G_TYPE_STRING);
}

static void
mg_picker_class_init (MgPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_picker_finalize;
  widget_class->show = mg_picker_show;

  picked_signal = add_signal ("picked");
  created_signal = add_signal ("created");

  g_type_ensure (MG_TYPE_OFFER_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/widgets/mg-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPicker, search);
  gtk_widget_class_bind_template_child (widget_class, MgPicker, list);
  gtk_widget_class_bind_template_child (widget_class, MgPicker, nothing);
  gtk_widget_class_bind_template_callback (widget_class, show_matches);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activate);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
mg_picker_init (MgPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  mg_offer_list_make_menu (self->list);
  mg_offer_list_steer_from (self->list, GTK_WIDGET (self->search));
}

GtkWidget *
mg_picker_new (GPtrArray *offers, const char *current)
{
  MgPicker *self = g_object_new (MG_TYPE_PICKER, NULL);

  self->offers = offers != NULL ? offers : mg_offers_new ();
  self->current = g_strdup (current);

  for (guint i = 0; current != NULL && i < self->offers->len; i++)
    {
      MgOffer *offer = self->offers->pdata[i];

      if (g_strcmp0 (offer->id, current) == 0)
        offer->icon_name = "object-select-symbolic";
    }

  return GTK_WIDGET (self);
}

void
mg_picker_allow_new (MgPicker *self, const char *prompt, MgCreateLabelFunc label)
{
  g_return_if_fail (MG_IS_PICKER (self));

  self->create_label = label;
  g_object_set (self->search, "placeholder-text", prompt, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  prompt, -1);
}

typedef struct
{
  MgPopoverFunc func;
  gpointer user_data;
} PopoverMaker;

static void
create_popover (GtkMenuButton *button, gpointer data)
{
  const PopoverMaker *maker = data;
  GtkPopover *shown = gtk_menu_button_get_popover (button);

  /* The button also asks when it is released, and again as its popover appears. */
  if (shown == NULL || !gtk_widget_get_visible (GTK_WIDGET (shown)))
    gtk_menu_button_set_popover (button, maker->func (maker->user_data));
}

void
mg_menu_button_set_popover_func (GtkMenuButton *button, MgPopoverFunc func, gpointer user_data)
{
  g_return_if_fail (GTK_IS_MENU_BUTTON (button) && func != NULL);

  gtk_menu_button_set_create_popup_func (
    button, create_popover, g_memdup2 (&(PopoverMaker){ func, user_data }, sizeof (PopoverMaker)),
    g_free);
}

typedef struct
{
  const char *prompt;
  MgNameFunc func;
  gpointer widget;
} Question;

static char *
label_addition (const char *name)
{
  return *name != '\0' ? g_strdup_printf (_ ("Add “%s”"), name) : NULL;
}

static GtkWidget *
make_question (gpointer data)
{
  const Question *question = data;
  GtkWidget *picker = mg_picker_new (NULL, NULL);

  mg_picker_allow_new (MG_PICKER (picker), question->prompt, label_addition);
  g_signal_connect_object (picker, "created", G_CALLBACK (question->func), question->widget,
                           G_CONNECT_SWAPPED);

  return picker;
}

void
mg_menu_button_ask_name (GtkMenuButton *button,
                         const char *prompt,
                         MgNameFunc func,
                         gpointer widget)
{
  Question *question = g_memdup2 (&(Question){ prompt, func, widget }, sizeof (Question));

  g_object_set_data_full (G_OBJECT (button), "question", question, g_free);
  mg_menu_button_set_popover_func (button, make_question, question);
}

char *
mg_id_from_name (const char *name)
{
  return mg_id_is_valid (name) ? g_strdup (name) : mg_id_from_text (name, "unnamed");
}
