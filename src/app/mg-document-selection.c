/* The document's selection. */

#include "config.h"

#include "app/mg-document-private.h"

const char *const *
mg_document_get_selection (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), NULL);

  return (const char *const *) self->selection->pdata;
}

guint
mg_document_count_selected (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), 0);

  return self->selection->len;
}

gboolean
mg_document_is_selected (MgDocument *self, const char *path)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), FALSE);

  return g_hash_table_contains (self->selected, path);
}

gboolean
mg_document_has_selected_puzzles (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), FALSE);

  for (guint i = 0; i < self->selection->len; i++)
    if (mg_path_get_id (self->selection->pdata[i], "puzzles") != NULL)
      return TRUE;

  return FALSE;
}

GStrv
mg_document_dup_selected_puzzles (MgDocument *self)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  g_return_val_if_fail (MG_IS_DOCUMENT (self), NULL);

  for (guint i = 0; i < self->selection->len; i++)
    {
      const char *id = mg_path_get_id (self->selection->pdata[i], "puzzles");

      if (id != NULL)
        g_strv_builder_add (ids, id);
    }

  return g_strv_builder_end (ids);
}

/* Keeps each path that names something, once. The paths may be the selection's own. */
static MgChange
replace_selection (MgDocument *self, const char *const *paths)
{
  const MgOutline *outline = mg_document_get_outline (self);
  g_autoptr (GPtrArray) selection = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GHashTable) selected = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    if (!g_hash_table_contains (selected, paths[i]) &&
        mg_outline_lookup (outline, paths[i]) != NULL)
      {
        char *path = g_strdup (paths[i]);

        g_ptr_array_add (selection, path);
        g_hash_table_add (selected, path);
      }

  if (g_strv_equal ((const char *const *) selection->pdata, mg_document_get_selection (self)))
    return 0;

  g_hash_table_unref (self->selected);
  g_ptr_array_unref (self->selection);
  self->selected = g_steal_pointer (&selected);
  self->selection = g_steal_pointer (&selection);

  return MG_CHANGE_SELECTION;
}

MgChange
mg_document_prune_selection (MgDocument *self)
{
  return replace_selection (self, mg_document_get_selection (self));
}

void
mg_document_set_selection (MgDocument *self, const char *const *paths)
{
  g_return_if_fail (MG_IS_DOCUMENT (self));

  if (replace_selection (self, paths) == 0)
    return;

  mg_document_end_merge (self);
  mg_document_emit_changed (self, MG_CHANGE_SELECTION);
}

void
mg_document_select (MgDocument *self, const char *path)
{
  mg_document_set_selection (self, (const char *const[]){ path, NULL });
}

void
mg_document_select_puzzles (MgDocument *self, const char *const *ids)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    g_ptr_array_add (paths, mg_path_new ("puzzles", ids[i], NULL));

  mg_document_set_selection (self, (const char *const *) paths->pdata);
}

void
mg_document_toggle_selected (MgDocument *self, const char *path)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  g_return_if_fail (MG_IS_DOCUMENT (self));
  g_return_if_fail (path != NULL);

  for (guint i = 0; i < self->selection->len; i++)
    if (!g_str_equal (self->selection->pdata[i], path))
      g_ptr_array_add (paths, self->selection->pdata[i]);
  if (paths->len == self->selection->len)
    g_ptr_array_add (paths, (gpointer) path);

  mg_document_set_selection (self, (const char *const *) paths->pdata);
}
