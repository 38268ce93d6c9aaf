/* A record's children: lists that are shared until they are edited, and indexed by id. */

#include "config.h"

#include "model/mg-record-private.h"

/* Up to here, a scan beats a hash table. */
#define SHORT_LIST 12

struct _MgRecordList
{
  gatomicrefcount ref_count;
  gboolean sealed;
  GPtrArray *records;
  GHashTable *index;      /* id to position + 1; made on demand */
  gboolean index_is_lent; /* by the list that this one was copied from */
};

static guint
list_length (const MgRecordList *self)
{
  return self != NULL ? self->records->len : 0;
}

static MgRecordList *
list_copy (MgRecordList *self)
{
  MgRecordList *copy = g_new0 (MgRecordList, 1);
  GHashTable *index = self != NULL && self->sealed ? g_atomic_pointer_get (&self->index) : NULL;

  g_atomic_ref_count_init (&copy->ref_count);
  copy->records = g_ptr_array_new_full (list_length (self), (GDestroyNotify) mg_record_unref);

  for (guint i = 0; i < list_length (self); i++)
    {
      const MgRecord *child = self->records->pdata[i];

      g_ptr_array_add (copy->records,
                       child->sealed ? mg_record_ref (child) : mg_record_copy (child));
    }

  /* Copies of a record share its id, so the keys stay alive. */
  if (index != NULL)
    {
      copy->index = g_hash_table_ref (index);
      copy->index_is_lent = TRUE;
    }

  return copy;
}

MgRecordList *
mg_record_list_share (MgRecordList *self)
{
  if (self == NULL)
    return NULL;

  if (!self->sealed)
    return list_copy (self);

  g_atomic_ref_count_inc (&self->ref_count);

  return self;
}

static void
drop_index (MgRecordList *self)
{
  g_clear_pointer (&self->index, g_hash_table_unref);
  self->index_is_lent = FALSE;
}

void
mg_record_list_release (MgRecordList *self)
{
  if (self == NULL || !g_atomic_ref_count_dec (&self->ref_count))
    return;

  drop_index (self);
  g_ptr_array_unref (self->records);
  g_free (self);
}

void
mg_record_list_seal (MgRecordList *self)
{
  if (self == NULL || self->sealed)
    return;

  self->sealed = TRUE;
  for (guint i = 0; i < self->records->len; i++)
    mg_record_seal (self->records->pdata[i]);
}

gboolean
mg_record_list_equal (const MgRecordList *self, const MgRecordList *other)
{
  if (list_length (self) != list_length (other))
    return FALSE;

  for (guint i = 0; self != other && i < list_length (self); i++)
    if (!mg_record_equal (self->records->pdata[i], other->records->pdata[i]))
      return FALSE;

  return TRUE;
}

static void
index_child (GHashTable *index, const MgRecord *child, guint position)
{
  g_hash_table_insert (index, (gpointer) child->id, GUINT_TO_POINTER (position + 1));
}

static GHashTable *
ensure_index (MgRecordList *self)
{
  GHashTable *index = g_atomic_pointer_get (&self->index);

  if (index != NULL)
    return index;

  index = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < self->records->len; i++)
    index_child (index, self->records->pdata[i], i);

  /* Another thread that reads the same outline may have been quicker. */
  if (!g_atomic_pointer_compare_and_exchange (&self->index, NULL, index))
    g_hash_table_unref (index);

  return g_atomic_pointer_get (&self->index);
}

static MgRecordList *
get_list (const MgRecord *self, const char *list)
{
  guint i = mg_record_locate (self, list);

  g_assert (mg_member_has_children (&self->type->members[i]));

  return self->slots[i].list;
}

static MgRecordList *
edit_list (MgRecord *self, const char *list)
{
  MgRecordList *old = get_list (self, list);
  MgRecordList *draft;

  g_assert (!self->sealed);

  if (old != NULL && !old->sealed)
    return old;

  draft = list_copy (old);
  self->slots[mg_record_locate (self, list)].list = draft;
  mg_record_list_release (old);

  return draft;
}

guint
mg_record_count (const MgRecord *self, const char *list)
{
  return list_length (get_list (self, list));
}

const MgRecord *const *
mg_record_children (const MgRecord *self, const char *list, guint *n_children)
{
  MgRecordList *children = get_list (self, list);

  *n_children = list_length (children);

  return children != NULL ? (const MgRecord *const *) children->records->pdata : NULL;
}

const MgRecord *
mg_record_nth (const MgRecord *self, const char *list, guint index)
{
  MgRecordList *children = get_list (self, list);

  g_return_val_if_fail (index < list_length (children), NULL);

  return children->records->pdata[index];
}

guint
mg_record_index (const MgRecord *self, const char *list, const char *id)
{
  MgRecordList *children = get_list (self, list);

  if (id != NULL && list_length (children) > SHORT_LIST)
    return GPOINTER_TO_UINT (g_hash_table_lookup (ensure_index (children), id)) - 1;

  for (guint i = 0; i < MIN (list_length (children), SHORT_LIST); i++)
    if (g_strcmp0 (mg_record_get_id (children->records->pdata[i]), id) == 0)
      return i;

  return MG_NONE;
}

const MgRecord *
mg_record_find (const MgRecord *self, const char *list, const char *id)
{
  guint index = mg_record_index (self, list, id);

  return index != MG_NONE ? mg_record_nth (self, list, index) : NULL;
}

MgRecord *
mg_record_edit_nth (MgRecord *self, const char *list, guint index)
{
  GPtrArray *records;
  MgRecord *child;

  g_return_val_if_fail (!self->sealed, NULL);
  g_return_val_if_fail (index < mg_record_count (self, list), NULL);

  records = edit_list (self, list)->records;
  child = records->pdata[index];
  if (child->sealed)
    {
      records->pdata[index] = mg_record_copy (child);
      mg_record_unref (child);
    }

  return records->pdata[index];
}

MgRecord *
mg_record_edit (MgRecord *self, const char *list, const char *id)
{
  guint index = mg_record_index (self, list, id);

  return index != MG_NONE ? mg_record_edit_nth (self, list, index) : NULL;
}

void
mg_record_append (MgRecord *self, const char *list, MgRecord *child)
{
  MgRecordList *children;

  g_return_if_fail (!self->sealed);
  g_return_if_fail (child->type == mg_record_type_find (self->type, list)->type);

  children = edit_list (self, list);
  if (children->index_is_lent)
    drop_index (children);
  if (children->index != NULL)
    index_child (children->index, child, children->records->len);
  g_ptr_array_add (children->records, child);
}

MgRecord *
mg_record_add (MgRecord *self, const char *list, const char *id)
{
  MgRecord *child;

  g_return_val_if_fail (!self->sealed, NULL);

  child = mg_record_new (self->type->members[mg_record_locate (self, list)].type, id);
  mg_record_append (self, list, child);

  return child;
}

void
mg_record_move (MgRecord *self, const char *list, guint from, guint to)
{
  MgRecordList *children;

  g_return_if_fail (!self->sealed);
  g_return_if_fail (MAX (from, to) < mg_record_count (self, list));

  children = edit_list (self, list);
  drop_index (children);
  g_ptr_array_insert (children->records, to, g_ptr_array_steal_index (children->records, from));
}

guint
mg_record_remove (MgRecord *self, const char *list, MgRecordFilter filter, gpointer user_data)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_record_unref);
  guint n_children;
  const MgRecord *const *old = mg_record_children (self, list, &n_children);
  MgRecordList *children;

  g_return_val_if_fail (!self->sealed, 0);

  /* The filter may read this list, which therefore stays whole until it has run. */
  for (guint i = 0; filter != NULL && i < n_children; i++)
    if (!filter (old[i], user_data))
      g_ptr_array_add (kept, mg_record_ref (old[i]));

  if (kept->len == n_children)
    return 0;

  children = edit_list (self, list);
  drop_index (children);
  g_ptr_array_unref (children->records);
  children->records = g_steal_pointer (&kept);

  return n_children - children->records->len;
}
