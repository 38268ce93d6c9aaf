#include "config.h"

#include "app/sidebar/mg-search-box.h"

#include "analysis/mg-search.h"
#include "app/mg-application.h"
#include "app/widgets/mg-names.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-picker.h"

#include <glib/gi18n.h>

struct _MgSearchBox
{
  MgPanel parent_instance;

  GtkEditable *entry;
  GtkMenuButton *filter_button;
  GtkWidget *summary;
  GtkLabel *summary_label;

  MgQuery query;
  MgSearch *search; /* perhaps of an earlier adventure */
  GHashTable *matches;
  gboolean searching, outdated; /* whether a worker is out, and whether it comes back too late */
  gboolean activates;           /* whether Enter waits for it */
  gboolean lighting;            /* while the dimming changes by this box's doing */
};

typedef struct
{
  MgAdventure *adventure;
  MgSearch *search;
  MgQuery query;
} Errand;

G_DEFINE_FINAL_TYPE (MgSearchBox, mg_search_box, MG_TYPE_PANEL)

static void start_searching (MgSearchBox *self);

GHashTable *
mg_search_box_get_matches (MgSearchBox *self)
{
  g_return_val_if_fail (MG_IS_SEARCH_BOX (self), NULL);

  return self->matches;
}

static const char *
name_value (MgFacet facet, const char *value)
{
  if (facet != MG_FACET_KIND)
    return value;
  if (g_str_equal (value, "optional"))
    return _ ("Optional");

  return mg_name_choice (mg_record_type_find (&mg_puzzle_type, "kind"), value);
}

static void
update_summary (MgSearchBox *self)
{
  guint count = self->matches != NULL ? g_hash_table_size (self->matches) : 0;
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u match", "%u matches", count), count);
  for (MgFacet facet = 0; facet < MG_N_FACETS; facet++)
    if (self->query.facets[facet] != NULL)
      g_string_append_printf (text, " · %s", name_value (facet, self->query.facets[facet]));

  mg_label_show (self->summary_label, text->str);
  gtk_widget_set_visible (self->summary, self->matches != NULL);
}

static void
take_matches (MgSearchBox *self, GHashTable *matches)
{
  if (matches == NULL && self->matches == NULL)
    return;

  g_clear_pointer (&self->matches, g_hash_table_unref);
  self->matches = matches;
  update_summary (self);
  g_signal_emit_by_name (self, "found");
}

static void
light (MgSearchBox *self, GHashTable *matches)
{
  if (matches == NULL && self->matches == NULL)
    return;

  self->lighting = TRUE;
  mg_document_set_lit (mg_panel_get_document (self),
                       matches != NULL ? g_hash_table_ref (matches) : NULL);
  self->lighting = FALSE;
  take_matches (self, matches);
}

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  mg_adventure_unref (errand->adventure);
  g_clear_pointer (&errand->search, mg_search_unref);
  mg_query_clear (&errand->query);
  g_free (errand);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Errand *errand = data;

  if (errand->search == NULL)
    errand->search = mg_search_new (errand->adventure);

  g_task_return_pointer (task, mg_search_find (errand->search, &errand->query),
                         (GDestroyNotify) g_hash_table_unref);
}

static void
searched_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgSearchBox) self = user_data;
  g_autoptr (GHashTable) matches = g_task_propagate_pointer (G_TASK (result), NULL);
  Errand *errand = g_task_get_task_data (G_TASK (result));

  g_clear_pointer (&self->search, mg_search_unref);
  self->search = g_steal_pointer (&errand->search);
  self->searching = FALSE;
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (self->outdated)
    {
      start_searching (self);
      return;
    }

  light (self, g_steal_pointer (&matches));
  if (self->activates)
    g_signal_emit_by_name (self, "activate");
  self->activates = FALSE;
}

/* Drops the search unless it is of the present adventure, which it returns. */
static MgAdventure *
catch_up (MgSearchBox *self)
{
  MgAdventure *adventure = mg_document_get_adventure (mg_panel_get_document (self));

  if (self->search != NULL && mg_search_get_adventure (self->search) != adventure)
    g_clear_pointer (&self->search, mg_search_unref);

  return adventure;
}

static void
start_searching (MgSearchBox *self)
{
  MgAdventure *adventure = catch_up (self);
  g_autoptr (GTask) task = NULL;
  Errand *errand;

  self->outdated = self->searching;
  if (mg_query_is_empty (&self->query))
    {
      self->activates = FALSE;
      light (self, NULL);
      return;
    }
  if (self->searching)
    return;

  errand = g_new (Errand, 1);
  *errand = (Errand){ mg_adventure_ref (adventure), g_steal_pointer (&self->search),
                      mg_query_copy (&self->query) };
  self->searching = TRUE;
  task = g_task_new (NULL, NULL, searched_cb, g_object_ref (self));
  g_task_set_task_data (task, errand, errand_free);
  g_task_run_in_thread (task, search_in_thread);
}

static void
text_changed_cb (MgSearchBox *self)
{
  if (g_strcmp0 (self->query.words, gtk_editable_get_text (self->entry)) == 0)
    return;

  g_free (self->query.words);
  self->query.words = g_strdup (gtk_editable_get_text (self->entry));
  start_searching (self);
}

/* The entry tells of its text only after a pause in typing, which Enter does not wait for. */
static void
entry_activated_cb (MgSearchBox *self)
{
  text_changed_cb (self);
  self->activates = self->searching;
  if (!self->searching)
    g_signal_emit_by_name (self, "activate");
}

static void
clear_cb (MgSearchBox *self)
{
  mg_query_clear (&self->query);
  gtk_editable_set_text (self->entry, "");
  start_searching (self);
}

/* The dimming outlasts the box's time on screen, so this is no watch. */
static void
document_changed_cb (MgSearchBox *self, MgChange what)
{
  if (what & MG_CHANGE_DIMMED && !self->lighting && self->matches != NULL)
    {
      /* A focus on the canvas has taken the dimming over. */
      take_matches (self, NULL);
      clear_cb (self);
    }
  else if (what & MG_CHANGE_ADVENTURE)
    start_searching (self);
}

/* An offer's id is the digit of its facet, and then the value. Picking it again takes it off. */
static void
filter_picked_cb (MgSearchBox *self, const char *id)
{
  char **value = &self->query.facets[g_ascii_digit_value (id[0])];
  gboolean was_on = g_strcmp0 (*value, id + 1) == 0;

  g_free (*value);
  *value = was_on ? NULL : g_strdup (id + 1);
  start_searching (self);
}

static char *
describe_value (MgFacet facet, guint count)
{
  if (facet == MG_FACET_TAG)
    return g_strdup_printf (ngettext ("Tag of %u puzzle", "Tag of %u puzzles", count), count);
  if (facet == MG_FACET_KIND)
    return g_strdup_printf (ngettext ("Kind of %u puzzle", "Kind of %u puzzles", count), count);

  return g_strdup_printf (ngettext ("Speaks in %u puzzle", "Speaks in %u puzzles", count), count);
}

static GPtrArray *
offer_values (MgSearchBox *self, MgFacet facet)
{
  g_autoptr (GArray) values = mg_search_list_values (self->search, facet);
  GPtrArray *offers = mg_offers_new ();

  for (guint i = 0; i < values->len; i++)
    {
      const MgFacetValue *value = &g_array_index (values, MgFacetValue, i);
      g_autofree char *id = g_strdup_printf ("%u%s", facet, value->name);
      g_autofree char *detail = describe_value (facet, value->n_puzzles);
      MgOffer *offer = mg_offer_new (id, name_value (facet, value->name), detail);

      if (g_strcmp0 (self->query.facets[facet], value->name) == 0)
        offer->icon_name = "object-select-symbolic";
      g_ptr_array_add (offers, offer);
    }
  mg_offers_sort (offers);

  return offers;
}

static GtkWidget *
make_filter_picker (gpointer user_data)
{
  MgSearchBox *self = user_data;
  MgAdventure *adventure = catch_up (self);
  GPtrArray *offers = mg_offers_new ();
  GtkWidget *picker;

  if (self->search == NULL)
    self->search = mg_search_new (adventure);
  for (MgFacet facet = 0; facet < MG_N_FACETS; facet++)
    g_ptr_array_extend_and_steal (offers, offer_values (self, facet));

  picker = mg_picker_new (offers, NULL);
  g_signal_connect_object (picker, "picked", G_CALLBACK (filter_picked_cb), self,
                           G_CONNECT_SWAPPED);

  return picker;
}

static gboolean
mg_search_box_grab_focus (GtkWidget *widget)
{
  GtkEditable *entry = MG_SEARCH_BOX (widget)->entry;
  gboolean focused = gtk_widget_grab_focus (GTK_WIDGET (entry));

  gtk_editable_select_region (entry, 0, -1);

  return focused;
}

static void
mg_search_box_set_up (MgPanel *self)
{
  g_signal_connect_object (mg_panel_get_document (self), "changed",
                           G_CALLBACK (document_changed_cb), self, G_CONNECT_SWAPPED);
}

static void
mg_search_box_finalize (GObject *object)
{
  MgSearchBox *self = MG_SEARCH_BOX (object);

  mg_query_clear (&self->query);
  g_clear_pointer (&self->search, mg_search_unref);
  g_clear_pointer (&self->matches, g_hash_table_unref);

  G_OBJECT_CLASS (mg_search_box_parent_class)->finalize (object);
}

static void
mg_search_box_class_init (MgSearchBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_search_box_finalize;
  widget_class->grab_focus = mg_search_box_grab_focus;
  MG_PANEL_CLASS (klass)->set_up = mg_search_box_set_up;

  g_signal_new ("found", MG_TYPE_SEARCH_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("activate", MG_TYPE_SEARCH_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/sidebar/mg-search-box.ui");
  gtk_widget_class_bind_template_child (widget_class, MgSearchBox, entry);
  gtk_widget_class_bind_template_child (widget_class, MgSearchBox, filter_button);
  gtk_widget_class_bind_template_child (widget_class, MgSearchBox, summary);
  gtk_widget_class_bind_template_child (widget_class, MgSearchBox, summary_label);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, entry_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, clear_cb);
}

static void
mg_search_box_init (MgSearchBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mg_menu_button_set_popover_func (self->filter_button, make_filter_picker, self);
}
