#include "config.h"

#include "model/mg-library.h"

struct _MgLibrary
{
  MgRecord *merged;   /* a pack of all the entries */
  GHashTable *traits; /* to arrays of the indexes of the items that have them; made on demand */
};

static void
merge_entries (MgRecord *merged, const MgRecord *source, const char *list)
{
  const MgRecord *const *entries;
  guint n_entries;

  if (mg_record_type_find (mg_record_get_record_type (source), list) == NULL)
    return;

  entries = mg_record_children (source, list, &n_entries);
  for (guint i = 0; i < n_entries; i++)
    if (mg_record_find (merged, list, mg_record_get_id (entries[i])) == NULL)
      mg_record_append (merged, list, mg_record_ref (entries[i]));
}

void
mg_pack_merge (MgRecord *pack, const MgRecord *source)
{
  for (guint i = 0; i < mg_pack_type.n_members; i++)
    if (mg_pack_type.members[i].kind == MG_VALUE_LIST)
      merge_entries (pack, source, mg_pack_type.members[i].name);
}

MgLibrary *
mg_library_new (const MgOutline *outline, GPtrArray *packs)
{
  MgLibrary *self;

  g_return_val_if_fail (outline != NULL, NULL);

  self = g_new0 (MgLibrary, 1);
  self->merged = mg_record_new (&mg_pack_type, NULL);
  mg_pack_merge (self->merged, outline);
  for (guint i = 0; packs != NULL && i < packs->len; i++)
    mg_pack_merge (self->merged, packs->pdata[i]);

  return self;
}

void
mg_library_free (MgLibrary *self)
{
  g_clear_pointer (&self->traits, g_hash_table_unref);
  mg_record_unref (self->merged);
  g_free (self);
}

guint
mg_library_count (const MgLibrary *self, const char *list)
{
  return mg_record_count (self->merged, list);
}

const MgRecord *
mg_library_nth (const MgLibrary *self, const char *list, guint index)
{
  return mg_record_nth (self->merged, list, index);
}

guint
mg_library_index (const MgLibrary *self, const char *list, const char *id)
{
  return mg_record_index (self->merged, list, id);
}

const MgRecord *
mg_library_find (const MgLibrary *self, const char *list, const char *id)
{
  return mg_record_find (self->merged, list, id);
}

static GHashTable *
index_traits (const MgLibrary *self)
{
  GHashTable *index =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);

  for (guint item = 0; item < mg_library_count (self, "items"); item++)
    {
      g_auto (GStrv) traits = mg_item_dup_traits (mg_library_nth (self, "items", item));

      for (char **trait = traits; *trait != NULL; trait++)
        {
          GArray *holders = g_hash_table_lookup (index, *trait);

          if (holders == NULL)
            {
              holders = g_array_new (FALSE, FALSE, sizeof (guint));
              g_hash_table_insert (index, g_strdup (*trait), holders);
            }
          g_array_append_val (holders, item);
        }
    }

  return index;
}

static void
add_holders (const char *trait, MgItemSet *items, gconstpointer traits)
{
  GArray *holders = g_hash_table_lookup ((GHashTable *) traits, trait);

  for (guint i = 0; holders != NULL && i < holders->len; i++)
    mg_item_set_add (items, g_array_index (holders, guint, i));
}

MgItemSet *
mg_library_match (const MgLibrary *self, const MgDomain *domain)
{
  GHashTable **traits = &((MgLibrary *) self)->traits;

  if (g_once_init_enter (traits))
    g_once_init_leave (traits, index_traits (self));

  return mg_domain_evaluate (domain, mg_library_count (self, "items"), add_holders, *traits);
}
