#include "config.h"

#include "model/mg-tag-edits.h"

#include <glib/gi18n.h>

#include "model/mg-pins.h"
#include "model/mg-text.h"

static gboolean
is_same_tag (const char *a, const char *b)
{
  g_autofree char *folded_a = mg_text_fold (a);
  g_autofree char *folded_b = mg_text_fold (b);

  return g_str_equal (folded_a, folded_b);
}

gboolean
mg_item_has_tag (const MgRecord *item, const char *tag)
{
  g_autofree const char **tags = mg_record_get_strings (item, "tags");

  for (guint i = 0; tags[i] != NULL; i++)
    if (is_same_tag (tags[i], tag))
      return TRUE;

  return FALSE;
}

gboolean
mg_tag_validate (const char *tag, GError **error)
{
  g_autoptr (GVariant) tags = g_variant_ref_sink (g_variant_new_strv (&tag, 1));
  g_autofree char *folded = mg_text_fold (tag);

  if (!g_str_equal (folded, "any") &&
      mg_member_find_choice (mg_record_type_find (&mg_item_type, "kind"), folded) == MG_NONE)
    return mg_member_validate (mg_record_type_find (&mg_item_type, "tags"), tags, error);

  g_set_error (error, MG_ERROR, MG_ERROR_INVALID, _ ("“%s” already has a meaning in domains"), tag);
  return FALSE;
}

/* The item's tags less one, and plus another unless that is NULL; NULL if none is left. */
static GVariant *
swap_tag (const MgRecord *item, const char *old, const char *fresh)
{
  g_autofree const char **tags = mg_record_get_strings (item, "tags");
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  for (guint i = 0; tags[i] != NULL; i++)
    if (!is_same_tag (tags[i], old) && (fresh == NULL || !is_same_tag (tags[i], fresh)))
      g_ptr_array_add (kept, (gpointer) tags[i]);
  if (fresh != NULL)
    g_ptr_array_add (kept, (gpointer) fresh);

  return kept->len > 0 ? g_variant_new_strv ((const char *const *) kept->pdata, kept->len) : NULL;
}

void
mg_builder_tag_item (MgBuilder *self, const char *item_id, const char *tag, gboolean tagged)
{
  g_autofree char *path = mg_path_new ("items", item_id, NULL);
  MgRecord *item = mg_builder_edit (self, path);

  g_return_if_fail (item != NULL);

  mg_record_set (item, "tags", MG_LAYER_PINNED, swap_tag (item, tag, tagged ? tag : NULL));
  mg_builder_claim (self, path);
}

static char *
rename_in_domain (const char *domain, const char *tag, const char *fresh)
{
  GString *text = g_string_new (NULL);

  for (const char *at = domain; *at != '\0';)
    {
      const char *end = mg_id_end (at) > at ? mg_id_end (at) : g_utf8_next_char (at);
      g_autofree char *word = g_strndup (at, end - at);

      g_string_append (text,
                       (at == domain || at[-1] != '#') && is_same_tag (word, tag) ? fresh : word);
      at = end;
    }

  return g_string_free (text, FALSE);
}

static void
rename_in_domains (MgBuilder *builder,
                   const MgRecord *record,
                   const char *path,
                   const char *tag,
                   const char *fresh)
{
  const MgRecordType *type = mg_record_get_record_type (record);

  for (const MgMember *member = type->members; member < type->members + type->n_members; member++)
    {
      const char *domain =
        member->kind == MG_VALUE_DOMAIN ? mg_record_get_pinned_text (record, member->name) : NULL;
      g_autofree char *renamed = domain != NULL ? rename_in_domain (domain, tag, fresh) : NULL;

      if (g_strcmp0 (renamed, domain) != 0)
        mg_record_set_text (mg_builder_edit (builder, path), member->name, MG_LAYER_PINNED,
                            renamed);

      for (guint i = 0; member->kind == MG_VALUE_LIST && i < mg_record_count (record, member->name);
           i++)
        {
          const MgRecord *child = mg_record_nth (record, member->name, i);
          g_autofree char *child_path =
            mg_path_new (path, member->name, mg_record_get_id (child), NULL);

          rename_in_domains (builder, child, child_path, tag, fresh);
        }
    }
}

void
mg_builder_rename_tag (MgBuilder *self, const char *tag, const char *fresh)
{
  g_return_if_fail (tag != NULL);

  for (guint i = 0; i < mg_record_count (self, "items"); i++)
    if (mg_item_has_tag (mg_record_nth (self, "items", i), tag))
      {
        MgRecord *item = mg_record_edit_nth (self, "items", i);

        mg_record_set (item, "tags", MG_LAYER_PINNED, swap_tag (item, tag, fresh));
      }

  if (fresh != NULL)
    rename_in_domains (self, self, "", tag, fresh);
}
