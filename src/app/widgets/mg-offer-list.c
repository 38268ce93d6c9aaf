#include "config.h"

#include "app/widgets/mg-offer-list.h"

#include "app/mg-application.h"
#include "app/widgets/mg-offer-row.h"
#include "model/mg-text.h"

/* A list view makes widgets for 200 rows at once, which is too slow for every keystroke of a
 * search. So it is handed a screenful, and the rest when the user moves on from there. */
#define FIRST_ROWS 24
#define PAGE_ROWS 8
#define MENU_HEIGHT 340

struct _MgOfferList
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListView *view;

  GPtrArray *matches;
  GListStore *rows; /* the first of the matches */
  GtkSingleSelection *selection;
  gboolean quiet;
  guint scroll_id;
};

G_DEFINE_FINAL_TYPE (MgOfferList, mg_offer_list, ADW_TYPE_BIN)

static guint activated_signal, selected_signal;

static void
show_all_rows (MgOfferList *self)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));

  if (n_rows < self->matches->len)
    g_list_store_splice (self->rows, n_rows, 0, self->matches->pdata + n_rows,
                         self->matches->len - n_rows);
}

static void
on_scrolled (MgOfferList *self, GtkAdjustment *adjustment)
{
  if (gtk_adjustment_get_value (adjustment) > 0)
    show_all_rows (self);
}

static void
on_activate (MgOfferList *self, guint position)
{
  g_autoptr (MgOffer) offer = g_object_ref (self->matches->pdata[position]);

  g_signal_emit (self, activated_signal, 0, offer);
}

static void
on_selected (MgOfferList *self)
{
  g_autoptr (MgOffer) offer = NULL;

  if (!self->quiet && g_set_object (&offer, mg_offer_list_get_selected (self)))
    g_signal_emit (self, selected_signal, 0, offer);
}

static void
set_up_row (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, mg_offer_row_new ());
}

static void
bind_row (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  mg_offer_row_set_offer (MG_OFFER_ROW (gtk_list_item_get_child (item)),
                          gtk_list_item_get_item (item));
}

static void
mg_offer_list_dispose (GObject *object)
{
  MgOfferList *self = MG_OFFER_LIST (object);

  g_clear_object (&self->selection);
  g_clear_object (&self->rows);
  g_clear_pointer (&self->matches, g_ptr_array_unref);

  G_OBJECT_CLASS (mg_offer_list_parent_class)->dispose (object);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, MG_TYPE_OFFER_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, MG_TYPE_OFFER);
}

static void
mg_offer_list_class_init (MgOfferListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_offer_list_dispose;

  activated_signal = add_signal ("activated");
  selected_signal = add_signal ("selected");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/widgets/mg-offer-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MgOfferList, scroller);
  gtk_widget_class_bind_template_child (widget_class, MgOfferList, view);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
mg_offer_list_init (MgOfferList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->matches = mg_offers_new ();
  self->rows = g_list_store_new (MG_TYPE_OFFER);
  self->selection = g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect",
                                  TRUE, "model", self->rows, NULL);
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (self->selection));

  g_signal_connect_object (self->selection, "notify::selected-item", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "value-changed",
                           G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
}

void
mg_offer_list_make_menu (MgOfferList *self)
{
  g_return_if_fail (MG_IS_OFFER_LIST (self));

  gtk_scrolled_window_set_propagate_natural_height (self->scroller, TRUE);
  gtk_scrolled_window_set_max_content_height (self->scroller, MENU_HEIGHT);
  gtk_list_view_set_single_click_activate (self->view, TRUE);
}

/* The order in which matches are listed. */
typedef enum
{
  RANK_NAMED,
  RANK_BEGUN,
  RANK_MENTIONED,
  RANK_EXTRA,
  RANK_DIMMED,
  N_RANKS,
} Rank;

static Rank
rank_offer (MgOffer *offer, const char *search, char **words)
{
  const char *folded = *search != '\0' ? mg_offer_get_folded (offer) : "";

  for (char **word = words; *word != NULL; word++)
    if (strstr (folded, *word) == NULL)
      return N_RANKS;

  if (offer->dimmed)
    return RANK_DIMMED;
  if (!g_str_has_prefix (folded, search))
    return RANK_MENTIONED;

  return folded[strlen (search)] == '\n' ? RANK_NAMED : RANK_BEGUN;
}

static GPtrArray *
find_matches (GPtrArray *offers, const char *search, MgOffer *extra)
{
  g_autofree char *folded = g_strstrip (mg_text_fold (search));
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  g_autofree Rank *ranks = g_new (Rank, offers->len);
  GPtrArray *matches = mg_offers_new ();

  for (guint i = 0; i < offers->len; i++)
    ranks[i] = rank_offer (offers->pdata[i], folded, words);

  for (Rank rank = 0; rank < N_RANKS; rank++)
    {
      if (rank == RANK_EXTRA && extra != NULL)
        g_ptr_array_add (matches, g_object_ref (extra));
      for (guint i = 0; i < offers->len; i++)
        if (ranks[i] == rank)
          g_ptr_array_add (matches, g_object_ref (offers->pdata[i]));
    }

  return matches;
}

void
mg_offer_list_show (MgOfferList *self, GPtrArray *offers, const char *search, MgOffer *extra)
{
  g_return_if_fail (MG_IS_OFFER_LIST (self));
  g_return_if_fail (offers != NULL && search != NULL);

  g_ptr_array_unref (self->matches);
  self->matches = find_matches (offers, search, extra);

  self->quiet = TRUE;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  g_list_store_splice (self->rows, 0, g_list_model_get_n_items (G_LIST_MODEL (self->rows)),
                       self->matches->pdata, MIN (self->matches->len, FIRST_ROWS));
  self->quiet = FALSE;
}

guint
mg_offer_list_count (MgOfferList *self)
{
  g_return_val_if_fail (MG_IS_OFFER_LIST (self), 0);

  return self->matches->len;
}

static gboolean
scroll_to_selected (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MgOfferList *self = MG_OFFER_LIST (widget);
  guint position = gtk_single_selection_get_selected (self->selection);

  /* A view that has no size yet cannot tell what is out of sight. */
  if (gtk_widget_get_height (widget) == 0)
    return G_SOURCE_CONTINUE;

  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
  self->scroll_id = 0;

  return G_SOURCE_REMOVE;
}

static void
move_to (MgOfferList *self, guint position)
{
  if (position != GTK_INVALID_LIST_POSITION && position >= FIRST_ROWS - 1)
    show_all_rows (self);

  if (self->scroll_id == 0)
    self->scroll_id =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selected, NULL, NULL);
  gtk_single_selection_set_selected (self->selection, position);
}

gboolean
mg_offer_list_select (MgOfferList *self, const char *id)
{
  guint position = GTK_INVALID_LIST_POSITION;

  g_return_val_if_fail (MG_IS_OFFER_LIST (self), FALSE);

  for (guint i = 0; i < self->matches->len && position == GTK_INVALID_LIST_POSITION; i++)
    if (g_strcmp0 (MG_OFFER (self->matches->pdata[i])->id, id) == 0)
      position = i;

  self->quiet = TRUE;
  move_to (self, position);
  self->quiet = FALSE;

  return position != GTK_INVALID_LIST_POSITION;
}

MgOffer *
mg_offer_list_get_selected (MgOfferList *self)
{
  g_return_val_if_fail (MG_IS_OFFER_LIST (self), NULL);

  return gtk_single_selection_get_selected_item (self->selection);
}

void
mg_offer_list_step (MgOfferList *self, int rows)
{
  guint selected;
  int position;

  g_return_if_fail (MG_IS_OFFER_LIST (self));

  if (self->matches->len == 0)
    return;

  selected = gtk_single_selection_get_selected (self->selection);
  position = selected != GTK_INVALID_LIST_POSITION ? (int) selected + rows : 0;
  move_to (self, CLAMP (position, 0, (int) self->matches->len - 1));
}

static gboolean
on_key_pressed (MgOfferList *self, guint key)
{
  int rows = key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up ? PAGE_ROWS : 1;

  if (key == GDK_KEY_Down || key == GDK_KEY_Page_Down)
    mg_offer_list_step (self, rows);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Page_Up)
    mg_offer_list_step (self, -rows);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

void
mg_offer_list_steer_from (MgOfferList *self, GtkWidget *widget)
{
  GtkEventController *keys;

  g_return_if_fail (MG_IS_OFFER_LIST (self) && GTK_IS_WIDGET (widget));

  keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, keys);
}
