/* Deleting records, and mending all that referred to them. */

#include "config.h"

#include "model/mg-edits.h"

#include "model/mg-pins.h"
#include "model/mg-references.h"

static const char *const sides[] = { "needs", "gives" };

typedef struct
{
  MgBuilder *builder;
  GHashTable *doomed;  /* paths */
  GHashTable *deleted; /* "list:id", with lists as references name them */
  GHashTable *ports;   /* the paths of those that lost a link */
  const char *parent_path;
  const char *list;
} Deletion;

static GHashTable *
new_string_set (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static void
note_deleted (Deletion *deletion, const MgRecord *record, const char *list)
{
  const MgRecordType *type = mg_record_get_record_type (record);

  g_hash_table_add (deletion->deleted, g_strconcat (list, ":", mg_record_get_id (record), NULL));

  for (const MgMember *member = type->members; member < type->members + type->n_members; member++)
    for (guint i = 0; mg_member_has_children (member) && i < mg_record_count (record, member->name);
         i++)
      {
        g_autofree char *inner = mg_path_new (list, member->name, NULL);

        note_deleted (deletion, mg_record_nth (record, member->name, i), inner);
      }
}

static gboolean
is_doomed (const MgRecord *record, gpointer user_data)
{
  const Deletion *deletion = user_data;
  g_autofree char *path =
    mg_path_new (deletion->parent_path, deletion->list, mg_record_get_id (record), NULL);

  return g_hash_table_contains (deletion->doomed, path);
}

/* Splits a path into its record's parent and list, and the chain of lists that leads there. */
static gboolean
split_path (const MgOutline *outline,
            const char *path,
            char **parent_path,
            char **list,
            char **lists)
{
  const MgRecord *record = *path != '\0' ? mg_outline_lookup (outline, path) : NULL;
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  g_autoptr (GString) chain = g_string_new (NULL);
  const MgRecordType *type = &mg_outline_type;
  guint last = 0;

  if (record == NULL)
    return FALSE;

  for (guint i = 0; steps[i] != NULL;)
    {
      const MgMember *member = mg_record_type_find (type, steps[i]);

      g_string_append_printf (chain, "%s%s", i > 0 ? "/" : "", member->name);
      type = member->type;
      last = i;
      i += member->kind == MG_VALUE_LIST ? 2 : 1;
    }

  *list = g_steal_pointer (&steps[last]);
  *parent_path = g_strjoinv ("/", steps);
  steps[last] = g_strdup (*list);
  *lists = g_strdup (chain->str);

  return TRUE;
}

/* Each list is filtered once, when the first of its doomed records comes up. */
static void
remove_records (Deletion *deletion, const char *const *paths)
{
  g_autoptr (MgOutline) before = mg_record_copy (deletion->builder);

  g_hash_table_remove_all (deletion->doomed);
  for (guint i = 0; paths[i] != NULL; i++)
    g_hash_table_add (deletion->doomed, g_strdup (paths[i]));

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *parent_path = NULL;
      g_autofree char *list = NULL;
      g_autofree char *lists = NULL;
      const MgRecord *record;

      if (!split_path (before, paths[i], &parent_path, &list, &lists))
        continue;

      record = mg_outline_lookup (before, paths[i]);
      note_deleted (deletion, record, lists);
      for (guint side = 0; g_str_equal (lists, "links") && side < G_N_ELEMENTS (sides); side++)
        g_hash_table_add (deletion->ports, mg_link_dup_port_path (record, sides[side]));

      if (mg_outline_lookup (deletion->builder, paths[i]) == NULL)
        continue;

      if (!mg_record_is_generated (record))
        mg_builder_claim (deletion->builder, parent_path);
      deletion->parent_path = parent_path;
      deletion->list = list;
      mg_record_remove (mg_builder_edit (deletion->builder, parent_path), list, is_doomed,
                        deletion);
    }
}

static gboolean
is_loose (const MgRecord *link, gpointer user_data)
{
  const Deletion *deletion = user_data;

  if (mg_link_find_port (link, deletion->builder, "needs") &&
      mg_link_find_port (link, deletion->builder, "gives"))
    return FALSE;

  for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
    g_hash_table_add (deletion->ports, mg_link_dup_port_path (link, sides[side]));

  return TRUE;
}

static gboolean
is_bare (const MgRecord *port)
{
  const MgRecordType *type = mg_record_get_record_type (port);

  for (const MgMember *member = type->members; member < type->members + type->n_members; member++)
    if (!(member->flags & MG_MEMBER_REQUIRED) &&
        mg_record_get_member_layer (port, member, MG_LAYER_PINNED))
      return FALSE;

  return mg_record_get (port, "slot") == NULL &&
         mg_record_get_unknown (port, MG_LAYER_PINNED) == NULL;
}

static void
remove_bare_ports (Deletion *deletion)
{
  g_autoptr (GPtrArray) bare = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  GHashTableIter iter;
  char *path;

  for (guint i = 0;
       g_hash_table_size (deletion->ports) > 0 && i < mg_record_count (deletion->builder, "links");
       i++)
    for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
      {
        g_autofree char *linked =
          mg_link_dup_port_path (mg_record_nth (deletion->builder, "links", i), sides[side]);

        g_hash_table_remove (deletion->ports, linked);
      }

  g_hash_table_iter_init (&iter, deletion->ports);
  while (g_hash_table_iter_next (&iter, (gpointer *) &path, NULL))
    {
      const MgRecord *port = mg_outline_lookup (deletion->builder, path);

      if (port != NULL && is_bare (port))
        g_ptr_array_add (bare, path);
    }

  remove_records (deletion, (const char *const *) bare->pdata);
}

static const char *
drop_if_deleted (const MgReference *reference, gpointer user_data)
{
  const Deletion *deletion = user_data;
  g_autofree char *key = g_strconcat (reference->list, ":", reference->id, NULL);
  g_autofree char *namesake = NULL;

  if (!g_hash_table_contains (deletion->deleted, key))
    return reference->id;

  /* An id in a nested list, such as a stage's entrances, may also stand under another parent. */
  namesake = mg_outline_find_path (deletion->builder, reference->list, reference->id);

  return namesake != NULL ? reference->id : NULL;
}

/* Clearing a template takes the slots of its puzzles with it. */
static void
clear_templates (Deletion *deletion)
{
  for (guint i = 0; i < mg_record_count (deletion->builder, "puzzles"); i++)
    {
      const MgRecord *puzzle = mg_record_nth (deletion->builder, "puzzles", i);
      MgReference template = { .list = "templates", .id = mg_record_get_text (puzzle, "template") };
      g_autofree char *path = NULL;

      if (template.id == NULL || drop_if_deleted (&template, deletion) != NULL)
        continue;

      path = mg_path_new ("puzzles", mg_record_get_id (puzzle), NULL);
      mg_builder_clear (deletion->builder, path, "template");
    }
}

void
mg_builder_delete (MgBuilder *self, const char *const *paths)
{
  g_autoptr (GHashTable) doomed = new_string_set ();
  g_autoptr (GHashTable) deleted = new_string_set ();
  g_autoptr (GHashTable) ports = new_string_set ();
  Deletion deletion = { self, doomed, deleted, ports };

  g_return_if_fail (paths != NULL);

  remove_records (&deletion, paths);
  mg_record_remove (self, "links", is_loose, &deletion);
  remove_bare_ports (&deletion);
  clear_templates (&deletion);
  mg_builder_rename_references (self, drop_if_deleted, &deletion);
}
