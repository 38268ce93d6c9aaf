#include "config.h"

#include "model/mg-outline.h"

#include "model/mg-text.h"

/* After this many numbered ids are found taken, counting goes on from the list's length. */
#define SMALL_NUMBERS 32

MgOutline *
mg_outline_new (guint32 seed)
{
  MgRecord *self = mg_record_new (&mg_outline_type, NULL);

  if (seed != 0)
    mg_record_set (self, "seed", MG_LAYER_PINNED, g_variant_new_int64 (seed));

  return mg_record_seal (self);
}

MgBuilder *
mg_outline_edit (const MgOutline *self)
{
  return mg_record_copy (self);
}

MgOutline *
mg_builder_seal (MgBuilder *self)
{
  return mg_record_ref (mg_record_seal (self));
}

static gboolean
is_generated (const MgRecord *record, gpointer user_data)
{
  return mg_record_is_generated (record);
}

static void
strip (MgRecord *record)
{
  const MgRecordType *type = mg_record_get_record_type (record);

  mg_record_set_unknown (record, MG_LAYER_AUTO, NULL);

  for (const MgMember *member = type->members; member < type->members + type->n_members; member++)
    {
      if (!mg_member_has_children (member))
        {
          mg_record_set (record, member->name, MG_LAYER_AUTO, NULL);
          continue;
        }

      mg_record_remove (record, member->name, is_generated, NULL);
      for (guint i = 0; i < mg_record_count (record, member->name); i++)
        strip (mg_record_edit_nth (record, member->name, i));
    }
}

MgOutline *
mg_outline_strip (const MgOutline *self)
{
  MgBuilder *builder = mg_outline_edit (self);

  strip (builder);

  return mg_record_seal (builder);
}

/* Takes the next list of a path, with its id if it has one. NULL if there is no such list. */
static const MgMember *
take_step (const MgRecord *record, char ***steps, const char **id)
{
  const MgMember *list = mg_record_type_find (mg_record_get_record_type (record), *(*steps)++);

  *id = NULL;
  if (list == NULL || !mg_member_has_children (list))
    return NULL;

  if (list->kind == MG_VALUE_LIST && **steps == NULL)
    return NULL;

  if (list->kind == MG_VALUE_LIST)
    *id = *(*steps)++;

  return list;
}

const MgRecord *
mg_outline_lookup (const MgOutline *self, const char *path)
{
  g_auto (GStrv) steps = NULL;
  const MgRecord *record = self;

  g_return_val_if_fail (path != NULL, NULL);

  steps = g_strsplit (path, "/", -1);
  for (char **step = steps; record != NULL && *step != NULL;)
    {
      const char *id;
      const MgMember *list = take_step (record, &step, &id);

      record = list != NULL ? mg_record_find (record, list->name, id) : NULL;
    }

  return record;
}

MgRecord *
mg_builder_edit (MgBuilder *self, const char *path)
{
  g_auto (GStrv) steps = NULL;
  MgRecord *record = self;

  g_return_val_if_fail (path != NULL, NULL);

  steps = g_strsplit (path, "/", -1);
  for (char **step = steps; record != NULL && *step != NULL;)
    {
      const char *id;
      const MgMember *list = take_step (record, &step, &id);

      if (list == NULL)
        return NULL;

      if (id == NULL && *step == NULL && mg_record_count (record, list->name) == 0)
        return mg_record_add (record, list->name, NULL);

      record = mg_record_edit (record, list->name, id);
    }

  return record;
}

char *
mg_path_new (const char *first, ...)
{
  GString *path = g_string_new (first);
  va_list steps;

  va_start (steps, first);
  for (const char *step; (step = va_arg (steps, const char *)) != NULL;)
    {
      if (path->len > 0)
        g_string_append_c (path, '/');
      g_string_append (path, step);
    }
  va_end (steps);

  return g_string_free (path, FALSE);
}

const char *
mg_path_get_id (const char *path, const char *list)
{
  const char *rest = g_str_has_prefix (path, list) ? path + strlen (list) : "";

  return rest[0] == '/' && strchr (rest + 1, '/') == NULL ? rest + 1 : NULL;
}

char *
mg_path_dup_puzzle (const char *path)
{
  const char *id = g_str_has_prefix (path, "puzzles/") ? strchr (path, '/') + 1 : NULL;

  return id != NULL ? g_strndup (id, strcspn (id, "/")) : NULL;
}

static char *
make_id (const MgRecord *self, const char *list, const char *other_list, const char *stem)
{
  char *id = g_strdup (stem);

  for (guint n = 2; mg_record_find (self, list, id) || mg_record_find (self, other_list, id); n++)
    {
      if (n == SMALL_NUMBERS)
        n = MAX (n, mg_record_count (self, list));
      g_free (id);
      id = g_strdup_printf ("%s-%u", stem, n);
    }

  return id;
}

char *
mg_record_make_id (const MgRecord *self, const char *list, const char *hint)
{
  const MgMember *member = mg_record_type_find (mg_record_get_record_type (self), list);
  g_autofree char *stem = NULL;

  g_return_val_if_fail (member != NULL, NULL);

  stem = mg_id_from_text (hint, member->type->name);

  return make_id (self, list, list, stem);
}

char *
mg_puzzle_make_port_id (const MgRecord *puzzle, const char *hint)
{
  g_autofree char *stem =
    hint && mg_id_is_valid (hint) ? g_strdup (hint) : mg_id_from_text (hint, "port");
  gboolean more_needs = mg_record_count (puzzle, "needs") > mg_record_count (puzzle, "gives");

  return make_id (puzzle, more_needs ? "needs" : "gives", more_needs ? "gives" : "needs", stem);
}

MgRecord *
mg_link_new (const char *from, const char *give, const char *to, const char *need)
{
  MgRecord *link = mg_record_new (&mg_link_type, NULL);

  mg_record_set_text (link, "from", MG_LAYER_PINNED, from);
  mg_record_set_text (link, "give", MG_LAYER_PINNED, give);
  mg_record_set_text (link, "to", MG_LAYER_PINNED, to);
  mg_record_set_text (link, "need", MG_LAYER_PINNED, need);

  return link;
}

char *
mg_link_dup_port_path (const MgRecord *link, const char *side)
{
  gboolean gives = g_str_equal (side, "gives");

  return mg_path_new ("puzzles", mg_record_get_text (link, gives ? "from" : "to"), side,
                      mg_record_get_text (link, gives ? "give" : "need"), NULL);
}

const MgRecord *
mg_link_find_port (const MgRecord *link, const MgOutline *outline, const char *side)
{
  gboolean gives = g_str_equal (side, "gives");
  const MgRecord *puzzle =
    mg_record_find (outline, "puzzles", mg_record_get_text (link, gives ? "from" : "to"));

  return puzzle ? mg_record_find (puzzle, side, mg_record_get_text (link, gives ? "give" : "need"))
                : NULL;
}

gboolean
mg_puzzle_is_own (const MgRecord *puzzle)
{
  return mg_record_get_state (puzzle, "title") == MG_STATE_PINNED &&
         mg_record_get_state (puzzle, "template") != MG_STATE_PINNED;
}

const MgRecord *
mg_puzzle_find_template (const MgRecord *puzzle, const MgOutline *outline)
{
  if (mg_puzzle_is_own (puzzle))
    return NULL;

  return mg_record_find (outline, "templates", mg_record_get_text (puzzle, "template"));
}
