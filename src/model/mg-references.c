#include "config.h"

#include "model/mg-references.h"

#include "model/mg-placeholder.h"
#include "model/mg-text.h"

typedef struct
{
  MgRenameFunc func;
  gpointer user_data;
  GString *path;
  MgReference reference;
} Walk;

static const char *
rename_id (Walk *walk, const char *list, const char *id)
{
  walk->reference.path = walk->path->str;
  walk->reference.list = list;
  walk->reference.id = id;

  return walk->func (&walk->reference, walk->user_data);
}

/* Finds the next id that a domain or a placeholder names. Returns its start, or NULL. */
static const char *
find_mention (const char *text, gboolean in_domain, const char **list)
{
  MgPlaceholder placeholder;

  *list = "items";
  if (in_domain)
    return (text = strchr (text, '#')) != NULL ? text + 1 : NULL;

  for (; mg_placeholder_find (text, &placeholder); text = placeholder.end)
    if (placeholder.sigil != '\0')
      {
        *list = placeholder.sigil == '@' ? "puzzles" : "items";
        return placeholder.start + strlen ("{#");
      }

  return NULL;
}

/* These return a full reference to the new value: the same one if nothing changed. */
static GVariant *
rename_in_text (Walk *walk, GVariant *value)
{
  gboolean in_domain = walk->reference.member->kind == MG_VALUE_DOMAIN;
  const char *rest = g_variant_get_string (value, NULL);
  g_autoptr (GString) text = NULL;
  const char *list;

  for (const char *at = rest; (at = find_mention (at, in_domain, &list)) != NULL;)
    {
      g_autofree char *id = g_strndup (at, mg_id_end (at) - at);
      const char *fresh = rename_id (walk, list, id);

      if (fresh == NULL || g_str_equal (fresh, id))
        continue;

      if (text == NULL)
        text = g_string_new (NULL);
      g_string_append_printf (text, "%.*s%s", (int) (at - rest), rest, fresh);
      rest = at + strlen (id);
    }

  return g_variant_ref_sink (text != NULL ? g_variant_new_string (g_string_append (text, rest)->str)
                                          : value);
}

static GVariant *
rename_in_scripts (Walk *walk, GVariant *value)
{
  g_auto (GVariantBuilder) scripts = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  gboolean changed = FALSE;
  GVariantIter iter;
  const char *name;
  GVariant *script;

  g_variant_iter_init (&iter, value);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &script))
    {
      g_autoptr (GVariant) fresh = rename_in_text (walk, script);

      changed |= fresh != script;
      g_variant_builder_add (&scripts, "{sv}", name, fresh);
    }

  return g_variant_ref_sink (changed ? g_variant_builder_end (&scripts) : value);
}

static GVariant *
rename_in_ids (Walk *walk, GVariant *value)
{
  gsize n_ids, n_kept = 0;
  g_autofree const char **ids = g_variant_get_strv (value, &n_ids);
  gboolean changed = FALSE;

  for (gsize i = 0; i < n_ids; i++)
    {
      const char *fresh = rename_id (walk, walk->reference.member->refers_to, ids[i]);

      changed |= g_strcmp0 (fresh, ids[i]) != 0;
      if (fresh != NULL)
        ids[n_kept++] = fresh;
    }

  return g_variant_ref_sink (changed ? g_variant_new_strv (ids, n_kept) : value);
}

static GVariant *
rename_in_value (Walk *walk, GVariant *value)
{
  const MgMember *member = walk->reference.member;
  const char *id, *fresh;

  if (member->kind == MG_VALUE_SCRIPTS)
    return rename_in_scripts (walk, value);

  if (member->refers_to == NULL)
    return rename_in_text (walk, value);

  if (member->kind == MG_VALUE_IDS)
    return rename_in_ids (walk, value);

  id = g_variant_get_string (value, NULL);
  fresh = rename_id (walk, member->refers_to, id);
  if (fresh == NULL)
    return NULL;

  return g_variant_ref_sink (g_str_equal (fresh, id) ? value : g_variant_new_string (fresh));
}

static gboolean
may_refer (const MgMember *member)
{
  return member->refers_to != NULL || member->kind == MG_VALUE_PHRASE ||
         member->kind == MG_VALUE_DOMAIN || member->kind == MG_VALUE_SCRIPTS;
}

static MgRecord *
ensure_draft (const MgRecord *record, MgRecord **draft)
{
  if (*draft == NULL)
    *draft = mg_record_copy (record);

  return *draft;
}

static gboolean rename_in_record (Walk *walk, const MgRecord *record, MgRecord **draft);

static void
rename_in_list (Walk *walk, const MgRecord *record, const MgMember *list, MgRecord **draft)
{
  guint n_children;
  const MgRecord *const *children = mg_record_children (record, list->name, &n_children);
  g_autoptr (GPtrArray) fresh = NULL;
  gsize path_length = walk->path->len;

  for (guint i = 0; i < n_children; i++)
    {
      g_autoptr (MgRecord) changed = NULL;
      const char *id = mg_record_get_id (children[i]);
      gboolean stays;

      if (path_length > 0)
        g_string_append_c (walk->path, '/');
      g_string_append (walk->path, list->name);
      if (id != NULL)
        g_string_append (g_string_append_c (walk->path, '/'), id);
      stays = rename_in_record (walk, children[i], &changed);
      g_string_truncate (walk->path, path_length);

      if (fresh == NULL && changed != NULL)
        {
          fresh = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_record_unref);
          for (guint k = 0; k < i; k++)
            g_ptr_array_add (fresh, mg_record_ref (children[k]));
        }
      if (fresh != NULL && stays)
        g_ptr_array_add (fresh, mg_record_ref (changed != NULL ? changed : children[i]));
    }

  if (fresh == NULL)
    return;

  /* A link's id comes of its ends, so the list is made anew. */
  mg_record_remove (ensure_draft (record, draft), list->name, NULL, NULL);
  for (guint i = 0; i < fresh->len; i++)
    mg_record_append (*draft, list->name, mg_record_ref (fresh->pdata[i]));
}

/* Makes the draft when the first change comes. FALSE if the record lost a required member. */
static gboolean
rename_in_record (Walk *walk, const MgRecord *record, MgRecord **draft)
{
  const MgRecordType *type = mg_record_get_record_type (record);

  for (const MgMember *member = type->members; member < type->members + type->n_members; member++)
    {
      if (mg_member_has_children (member))
        rename_in_list (walk, record, member, draft);

      for (MgLayer layer = MG_LAYER_PINNED; may_refer (member) && layer <= MG_LAYER_AUTO; layer++)
        {
          GVariant *value = mg_record_get_member_layer (record, member, layer);
          g_autoptr (GVariant) fresh = NULL;

          if (value == NULL)
            continue;

          walk->reference = (MgReference){ .holder = record, .member = member, .layer = layer };
          fresh = rename_in_value (walk, value);
          if (fresh != value)
            mg_record_set (ensure_draft (record, draft), member->name, layer, fresh);
          if (fresh == NULL && (member->flags & MG_MEMBER_REQUIRED))
            return FALSE;
        }
    }

  return TRUE;
}

static void
walk_record (const MgRecord *record, MgRecord **draft, MgRenameFunc func, gpointer user_data)
{
  g_autoptr (GString) path = g_string_new (NULL);

  rename_in_record (&(Walk){ func, user_data, path }, record, draft);
}

MgRecord *
mg_record_rename_references (const MgRecord *self, MgRenameFunc func, gpointer user_data)
{
  MgRecord *draft = NULL;

  walk_record (self, &draft, func, user_data);

  return draft != NULL ? mg_record_seal (draft) : mg_record_ref (self);
}

void
mg_builder_rename_references (MgBuilder *self, MgRenameFunc func, gpointer user_data)
{
  walk_record (self, &self, func, user_data);
}

typedef struct
{
  MgReferenceFunc func;
  gpointer user_data;
} Visitor;

static const char *
visit (const MgReference *reference, gpointer user_data)
{
  const Visitor *visitor = user_data;

  visitor->func (reference, visitor->user_data);

  return reference->id;
}

void
mg_record_foreach_reference (const MgRecord *self, MgReferenceFunc func, gpointer user_data)
{
  MgRecord *draft = NULL;

  walk_record (self, &draft, visit, &(Visitor){ func, user_data });
  g_assert (draft == NULL);
}

char *
mg_outline_find_path (const MgOutline *self, const char *list, const char *id)
{
  const char *inner = strchr (list, '/');
  g_autofree char *outer = NULL;

  if (inner == NULL)
    return mg_record_find (self, list, id) != NULL ? mg_path_new (list, id, NULL) : NULL;

  outer = g_strndup (list, inner - list);
  for (guint i = 0; i < mg_record_count (self, outer); i++)
    {
      const MgRecord *child = mg_record_nth (self, outer, i);
      g_autofree char *rest = mg_outline_find_path (child, inner + 1, id);
      g_autofree char *start =
        rest != NULL ? mg_path_new (outer, mg_record_get_id (child), NULL) : NULL;

      if (rest != NULL)
        return mg_path_new (start, rest, NULL);
    }

  return NULL;
}

typedef struct
{
  const char *list, *id;
  GPtrArray *paths;
} Uses;

static void
add_use (const MgReference *reference, gpointer user_data)
{
  const Uses *uses = user_data;
  const char *last = uses->paths->len > 0 ? uses->paths->pdata[uses->paths->len - 1] : NULL;

  if (g_str_equal (reference->id, uses->id) && g_str_equal (reference->list, uses->list) &&
      g_strcmp0 (last, reference->path) != 0)
    g_ptr_array_add (uses->paths, g_strdup (reference->path));
}

GStrv
mg_outline_find_uses (const MgOutline *self, const char *list, const char *id)
{
  Uses uses = { list, id, g_ptr_array_new_null_terminated (1, NULL, TRUE) };

  mg_record_foreach_reference (self, add_use, &uses);

  return (GStrv) g_ptr_array_free (uses.paths, FALSE);
}
