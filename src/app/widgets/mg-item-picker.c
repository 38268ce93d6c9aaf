#include "config.h"

#include "app/widgets/mg-item-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/mg-names.h"
#include "app/widgets/mg-picker.h"
#include "app/widgets/mg-subject.h"
#include "model/mg-library-edits.h"
#include "model/mg-pins.h"

/* A domain that the item must lie in. */
typedef struct
{
  MgDomain *domain;
  MgItemSet *items;
  char *refusal;
} Sieve;

static void
sieve_clear (gpointer data)
{
  Sieve *sieve = data;

  mg_domain_free (sieve->domain);
  mg_item_set_free (sieve->items);
  g_free (sieve->refusal);
}

static char *
word_refusal (const MgAdventure *adventure, const MgDemand *demand)
{
  const char *puzzle = mg_adventure_name_puzzle (adventure, demand->puzzle);

  /* Translators: why an item does not fit: a domain such as “key & brass”, and a puzzle. */
  return g_strdup_printf (_ ("Not %s, for “%s”"), demand->domain, puzzle);
}

/* Those that the designer stated come first, as they are the ones that Fill cannot get round. */
static GArray *
list_sieves (MgSubject *give)
{
  MgDocument *document = mg_subject_get_document (give);
  g_autoptr (MgAdventure) adventure = mg_document_is_settled (document)
                                        ? mg_adventure_ref (mg_document_get_adventure (document))
                                        : mg_adventure_new (mg_document_get_outline (document));
  guint index = mg_subject_locate (give, adventure);
  g_autoptr (GArray) demands =
    index != MG_NONE ? mg_adventure_list_demands (adventure, index) : NULL;
  GArray *sieves = g_array_new (FALSE, FALSE, sizeof (Sieve));

  g_array_set_clear_func (sieves, sieve_clear);
  for (guint i = 0; demands != NULL && i < demands->len; i++)
    {
      const MgDemand *demand = &g_array_index (demands, MgDemand, i);
      Sieve sieve = { .domain = mg_domain_parse (demand->domain, NULL) };

      sieve.items = mg_library_match (mg_document_get_library (document), sieve.domain);
      sieve.refusal = word_refusal (adventure, demand);
      g_array_insert_val (sieves, demand->pinned ? 0 : sieves->len, sieve);
    }

  return sieves;
}

static MgOffer *
offer_item (MgDocument *document, guint index, const GArray *sieves)
{
  const MgRecord *item = mg_library_nth (mg_document_get_library (document), "items", index);

  for (guint i = 0; i < sieves->len; i++)
    {
      const Sieve *sieve = &g_array_index (sieves, Sieve, i);

      if (!mg_item_set_has (sieve->items, index))
        {
          g_autofree char *name = mg_name_record (document, item);
          MgOffer *offer = mg_offer_new (mg_record_get_id (item), name, sieve->refusal);

          offer->dimmed = TRUE;
          return offer;
        }
    }

  return mg_offer_record (document, item);
}

static GPtrArray *
offer_items (MgSubject *give, const char *current)
{
  MgDocument *document = mg_subject_get_document (give);
  const MgLibrary *library = mg_document_get_library (document);
  g_autoptr (GArray) sieves = list_sieves (give);
  GPtrArray *offers = mg_offers_new ();

  if (current != NULL)
    g_ptr_array_add (offers, mg_offer_new (NULL, _ ("Leave Open"), NULL));

  for (guint i = 0; i < mg_library_count (library, "items"); i++)
    {
      const MgRecord *item = mg_library_nth (library, "items", i);

      /* A flag that Fill minted belongs to its own give, and the present item leads the list. */
      if (g_strcmp0 (mg_record_get_id (item), current) == 0)
        g_ptr_array_insert (offers, 1, offer_item (document, i, sieves));
      else if (!mg_record_is_generated (item) || !mg_record_get_boolean (item, "minted"))
        g_ptr_array_add (offers, offer_item (document, i, sieves));
    }

  return offers;
}

static void
on_picked (MgPicker *picker, const char *id, MgSubject *give)
{
  const MgLibrary *library = mg_document_get_library (mg_subject_get_document (give));
  const MgRecord *item = id != NULL ? mg_library_find (library, "items", id) : NULL;
  g_autoptr (MgBuilder) builder = mg_subject_edit (give);

  if (item != NULL)
    {
      mg_builder_adopt (builder, item);
      mg_builder_pin_text (builder, mg_subject_get_path (give), "item", id);
    }
  else
    mg_builder_clear (builder, mg_subject_get_path (give), "item");

  mg_subject_commit (give, builder, _ ("Choose Item"), NULL);
}

/* The words that make a new item fit. */
static GStrv
suggest_traits (MgSubject *give)
{
  g_autoptr (GArray) sieves = list_sieves (give);
  g_autoptr (GPtrArray) traits = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; i < sieves->len; i++)
    {
      g_auto (GStrv) tags = mg_domain_suggest_tags (g_array_index (sieves, Sieve, i).domain);

      for (char **tag = tags; *tag != NULL; tag++)
        if (!g_ptr_array_find_with_equal_func (traits, *tag, g_str_equal, NULL))
          g_ptr_array_add (traits, g_strdup (*tag));
    }

  return g_strdupv ((char **) traits->pdata);
}

static void
on_created (MgPicker *picker, const char *name, MgSubject *give)
{
  g_auto (GStrv) tags = suggest_traits (give);
  g_autoptr (MgBuilder) builder = mg_subject_edit (give);
  g_autofree char *id = mg_builder_add_item (builder, name, (const char *const *) tags);

  mg_builder_pin_text (builder, mg_subject_get_path (give), "item", id);
  mg_subject_commit (give, builder, _ ("New Item"), NULL);
}

static char *
label_new_item (const char *name)
{
  return *name != '\0' ? g_strdup_printf (_ ("New Item “%s”"), name)
                       : g_strdup (_ ("Type a Name for a New Item"));
}

static MgSubject *
find_give (MgDocument *document, const char *path)
{
  const MgRecord *record = mg_document_lookup (document, path);
  g_autofree char *port = NULL;

  if (record != NULL && mg_record_get_record_type (record) == &mg_link_type)
    path = port = mg_link_dup_port_path (record, "gives");

  return mg_subject_new (document, path);
}

GtkWidget *
mg_item_picker_new (MgDocument *document, const char *path)
{
  MgSubject *give;
  const MgRecord *record;
  const char *current;
  GtkWidget *picker;

  g_return_val_if_fail (MG_IS_DOCUMENT (document) && path != NULL, NULL);

  give = find_give (document, path);
  record = mg_subject_get_record (give);
  current = record != NULL ? mg_record_get_text (record, "item") : NULL;

  picker = mg_picker_new (offer_items (give, current), current);
  mg_picker_allow_new (MG_PICKER (picker), _ ("Find or name an item"), label_new_item);
  g_object_set_data_full (G_OBJECT (picker), "give", give, g_object_unref);
  g_signal_connect (picker, "picked", G_CALLBACK (on_picked), give);
  g_signal_connect (picker, "created", G_CALLBACK (on_created), give);

  return picker;
}

static gboolean
remove_picker (gpointer picker)
{
  gtk_widget_unparent (picker);

  return G_SOURCE_REMOVE;
}

/* Not at once: the click that closed it is still on its way through its rows. */
static void
on_closed (GtkWidget *picker)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, remove_picker, g_object_ref (picker), g_object_unref);
}

void
mg_item_picker_popup (MgDocument *document,
                      const char *path,
                      GtkWidget *parent,
                      const GdkRectangle *where)
{
  GtkWidget *picker;

  g_return_if_fail (GTK_IS_WIDGET (parent));

  picker = mg_item_picker_new (document, path);
  gtk_widget_set_parent (picker, parent);
  g_signal_connect (picker, "closed", G_CALLBACK (on_closed), NULL);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_widget_unparent), picker,
                           G_CONNECT_SWAPPED);
  gtk_popover_set_pointing_to (GTK_POPOVER (picker), where);
  gtk_popover_popup (GTK_POPOVER (picker));
}
