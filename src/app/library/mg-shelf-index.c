#include "config.h"

#include "app/library/mg-shelf-index.h"

#include "app/widgets/mg-names.h"
#include "app/widgets/mg-pin-toggle.h"
#include "app/widgets/mg-vocabulary.h"

struct _MgShelfIndex
{
  MgDocument *document;
  const char *list;
  GPtrArray *offers;

  /* In the library's order: the entries as they were last seen, and their rows. */
  GPtrArray *entries, *rows;
};

MgShelfIndex *
mg_shelf_index_new (MgDocument *document, const char *list)
{
  MgShelfIndex *self = g_new0 (MgShelfIndex, 1);

  self->document = g_object_ref (document);
  self->list = list;
  self->offers = mg_offers_new ();
  self->rows = mg_offers_new ();
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_record_unref);
  mg_shelf_index_update (self);

  return self;
}

void
mg_shelf_index_free (MgShelfIndex *self)
{
  g_object_unref (self->document);
  g_ptr_array_unref (self->offers);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->entries);
  g_free (self);
}

GPtrArray *
mg_shelf_index_get_offers (MgShelfIndex *self)
{
  return self->offers;
}

/* Open stands for an entry that only a pack has. */
static MgState
find_state (MgShelfIndex *self, const MgRecord *entry)
{
  const MgOutline *outline = mg_document_get_outline (self->document);

  if (mg_record_find (outline, self->list, mg_record_get_id (entry)) == NULL)
    return MG_STATE_OPEN;

  return mg_record_is_generated (entry) ? MG_STATE_GENERATED : MG_STATE_PINNED;
}

static MgOffer *
offer_entry (MgShelfIndex *self, const MgRecord *entry)
{
  MgOffer *offer = mg_offer_record (self->document, entry);
  MgState state = find_state (self, entry);

  offer->icon_name = state != MG_STATE_OPEN ? mg_state_get_icon_name (state) : NULL;

  return offer;
}

static void
rebuild (MgShelfIndex *self, const MgLibrary *library)
{
  GPtrArray *groups[] = { mg_offers_new (), mg_offers_new (), mg_offers_new () };

  g_ptr_array_set_size (self->offers, 0);
  g_ptr_array_set_size (self->rows, 0);
  g_ptr_array_set_size (self->entries, 0);

  for (guint i = 0; i < mg_library_count (library, self->list); i++)
    {
      const MgRecord *entry = mg_library_nth (library, self->list, i);
      MgOffer *offer = offer_entry (self, entry);

      g_ptr_array_add (self->entries, mg_record_ref (entry));
      g_ptr_array_add (self->rows, offer);
      g_ptr_array_add (groups[MG_STATE_PINNED - find_state (self, entry)], g_object_ref (offer));
    }

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      mg_offers_sort (groups[i]);
      g_ptr_array_extend_and_steal (self->offers, groups[i]);
    }
}

static gboolean
update_entries (MgShelfIndex *self)
{
  const MgLibrary *library = mg_document_get_library (self->document);
  gboolean same_ids = mg_library_count (library, self->list) == self->entries->len;

  for (guint i = 0; same_ids && i < self->entries->len; i++)
    {
      MgRecord *seen = self->entries->pdata[i];
      const MgRecord *entry = mg_library_nth (library, self->list, i);

      /* The first edit of a pack's entry moves it in the library. */
      if (entry != seen)
        entry = mg_library_find (library, self->list, mg_record_get_id (seen));
      same_ids = entry != NULL;

      if (entry != NULL && entry != seen)
        {
          g_autoptr (MgOffer) offer = offer_entry (self, entry);

          mg_offer_assign (self->rows->pdata[i], offer);
          self->entries->pdata[i] = mg_record_ref (entry);
          mg_record_unref (seen);
        }
    }

  if (!same_ids)
    rebuild (self, library);

  return !same_ids;
}

gboolean
mg_shelf_index_update (MgShelfIndex *self)
{
  if (!g_str_equal (self->list, "tags"))
    return update_entries (self);

  g_ptr_array_unref (self->offers);
  self->offers = mg_offer_item_tags (self->document, NULL);

  return TRUE;
}
