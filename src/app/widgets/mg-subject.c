#include "config.h"

#include "app/widgets/mg-subject.h"

#include "model/mg-edits.h"
#include "model/mg-library-edits.h"

struct _MgSubject
{
  GObject parent_instance;

  MgDocument *document;
  GStrv paths;
  const MgRecordType *type;
};

G_DEFINE_FINAL_TYPE (MgSubject, mg_subject, G_TYPE_OBJECT)

/* Follows a path through the tables, and finds how much of it names the last record's parent. */
static const MgRecordType *
follow_path (const char *path, gsize *parent_length)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  const MgRecordType *type = &mg_outline_type;
  gsize length = 0;

  *parent_length = 0;
  for (char **step = steps; *step != NULL; step++)
    {
      const MgMember *member = mg_record_type_find (type, *step);

      if (member == NULL || !mg_member_has_children (member))
        return NULL;

      *parent_length = length > 0 ? length - 1 : 0;
      length += strlen (*step) + 1;
      if (member->kind == MG_VALUE_LIST && step[1] != NULL)
        length += strlen (*++step) + 1;
      type = member->type;
    }

  return type;
}

const MgRecordType *
mg_path_get_record_type (const char *path)
{
  gsize parent_length;

  g_return_val_if_fail (path != NULL, NULL);

  return follow_path (path, &parent_length);
}

char *
mg_path_dup_parent (const char *path)
{
  gsize parent_length;

  g_return_val_if_fail (path != NULL, NULL);

  follow_path (path, &parent_length);

  return g_strndup (path, parent_length);
}

/* The entry of a pack that a path names or lies under, unless the outline hides it. */
static const MgRecord *
find_pack_entry (MgDocument *document, const char *path, char **rest)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", 3);
  const MgMember *list = steps[0] != NULL ? mg_record_type_find (&mg_pack_type, steps[0]) : NULL;

  if (list == NULL || list->kind != MG_VALUE_LIST || steps[1] == NULL ||
      mg_record_find (mg_document_get_outline (document), list->name, steps[1]) != NULL)
    return NULL;

  if (rest != NULL)
    *rest = g_strdup (steps[2] != NULL ? steps[2] : "");

  return mg_library_find (mg_document_get_library (document), list->name, steps[1]);
}

const MgRecord *
mg_document_lookup (MgDocument *document, const char *path)
{
  const MgRecord *record = mg_outline_lookup (mg_document_get_outline (document), path);
  g_autofree char *rest = NULL;

  if (record != NULL)
    return record;

  record = find_pack_entry (document, path, &rest);

  return record != NULL ? mg_outline_lookup (record, rest) : NULL;
}

static void
mg_subject_finalize (GObject *object)
{
  MgSubject *self = MG_SUBJECT (object);

  g_object_unref (self->document);
  g_strfreev (self->paths);

  G_OBJECT_CLASS (mg_subject_parent_class)->finalize (object);
}

static void
mg_subject_class_init (MgSubjectClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_subject_finalize;
}

static void
mg_subject_init (MgSubject *self)
{
}

MgSubject *
mg_subject_new_several (MgDocument *document, const char *const *paths)
{
  MgSubject *self;

  g_return_val_if_fail (MG_IS_DOCUMENT (document), NULL);
  g_return_val_if_fail (paths != NULL && paths[0] != NULL, NULL);

  self = g_object_new (MG_TYPE_SUBJECT, NULL);
  self->document = g_object_ref (document);
  self->paths = g_strdupv ((char **) paths);
  self->type = mg_path_get_record_type (paths[0]);

  return self;
}

MgSubject *
mg_subject_new (MgDocument *document, const char *path)
{
  return mg_subject_new_several (document, (const char *[]){ path, NULL });
}

MgSubject *
mg_subject_new_child (MgSubject *self, const char *list, const char *id)
{
  const char *parent = mg_subject_get_path (self);
  g_autofree char *path =
    *parent != '\0' ? mg_path_new (parent, list, id, NULL) : mg_path_new (list, id, NULL);

  return mg_subject_new (self->document, path);
}

MgDocument *
mg_subject_get_document (MgSubject *self)
{
  g_return_val_if_fail (MG_IS_SUBJECT (self), NULL);

  return self->document;
}

const MgRecordType *
mg_subject_get_record_type (MgSubject *self)
{
  g_return_val_if_fail (MG_IS_SUBJECT (self), NULL);

  return self->type;
}

const char *const *
mg_subject_get_paths (MgSubject *self)
{
  g_return_val_if_fail (MG_IS_SUBJECT (self), NULL);

  return (const char *const *) self->paths;
}

gboolean
mg_subject_is_several (MgSubject *self)
{
  return mg_subject_get_paths (self)[1] != NULL;
}

gboolean
mg_subject_is_in_library (MgSubject *self)
{
  const char *path = mg_subject_get_path (self);

  return g_str_has_prefix (path, "items/") || g_str_has_prefix (path, "templates/") ||
         g_str_has_prefix (path, "obstacles/");
}

const char *
mg_subject_get_path (MgSubject *self)
{
  return mg_subject_get_paths (self)[0];
}

const MgRecord *
mg_subject_get_record (MgSubject *self)
{
  g_return_val_if_fail (MG_IS_SUBJECT (self), NULL);

  return mg_document_lookup (self->document, self->paths[0]);
}

const MgRecord *
mg_subject_get_template (MgSubject *self)
{
  g_autofree char *id = mg_path_dup_puzzle (mg_subject_get_path (self));
  const MgOutline *outline = mg_document_get_outline (self->document);
  const MgRecord *puzzle = id != NULL ? mg_record_find (outline, "puzzles", id) : NULL;

  return puzzle != NULL ? mg_puzzle_find_template (puzzle, outline) : NULL;
}

guint
mg_subject_locate (MgSubject *self, const MgAdventure *adventure)
{
  const char *path = mg_subject_get_path (self);
  g_autofree char *id = mg_path_dup_puzzle (path);
  guint index = id != NULL ? mg_adventure_find_puzzle (adventure, id) : MG_NONE;
  gboolean is_need = self->type == &mg_need_type;
  const MgPuzzle *puzzle;

  if (index == MG_NONE || self->type == &mg_puzzle_type)
    return index;

  puzzle = &adventure->puzzles[index];
  index = mg_record_index (puzzle->record, is_need ? "needs" : "gives", strrchr (path, '/') + 1);
  if (index == MG_NONE)
    return MG_NONE;

  return index + (is_need ? puzzle->first_need : puzzle->first_give);
}

MgBuilder *
mg_subject_edit (MgSubject *self)
{
  MgBuilder *builder;

  g_return_val_if_fail (MG_IS_SUBJECT (self), NULL);

  builder = mg_document_edit (self->document);
  for (char **path = self->paths; *path != NULL; path++)
    {
      const MgRecord *entry = find_pack_entry (self->document, *path, NULL);

      if (entry != NULL)
        mg_builder_adopt (builder, entry);
    }

  return builder;
}

void
mg_subject_commit (MgSubject *self, MgBuilder *builder, const char *label, const char *part)
{
  g_autofree char *merge_key = NULL;

  g_return_if_fail (MG_IS_SUBJECT (self));

  if (part != NULL)
    merge_key = g_strconcat (self->paths[0], "#", part, NULL);
  mg_document_commit (self->document, builder, label, merge_key);
}

void
mg_subject_delete (MgSubject *self, const char *label)
{
  g_autoptr (MgBuilder) builder = mg_subject_edit (self);

  mg_builder_delete (builder, mg_subject_get_paths (self));
  mg_subject_commit (self, builder, label, NULL);
}

static GVariant *
new_text_or_null (const char *text)
{
  return text != NULL ? g_variant_new_string (text) : NULL;
}

static GVariant *
new_puzzle_default (const MgPuzzle *puzzle, const MgMember *member)
{
  if (g_str_equal (member->name, "title") && puzzle->template != NULL)
    return new_text_or_null (mg_record_get_text (puzzle->template, "title"));
  if (g_str_equal (member->name, "kind"))
    return g_variant_new_string (member->choices[puzzle->kind].name);
  if (g_str_equal (member->name, "setting"))
    return new_text_or_null (puzzle->setting);

  return NULL;
}

static GVariant *
new_need_default (const MgNeed *need, const MgMember *member)
{
  if (g_str_equal (member->name, "count"))
    return g_variant_new_int64 (need->count);
  if (g_str_equal (member->name, "keep"))
    return g_variant_new_boolean (need->keep);
  if (g_str_equal (member->name, "reveals"))
    return g_variant_new_boolean (need->reveals);
  if (g_str_equal (member->name, "domain") && need->slot != NULL)
    return new_text_or_null (mg_record_get_text (need->slot, "domain"));

  return NULL;
}

static GVariant *
new_give_default (const MgGive *give, const MgMember *member)
{
  if (g_str_equal (member->name, "count"))
    return g_variant_new_int64 (give->count);
  if (g_str_equal (member->name, "domain") && give->slot != NULL)
    return new_text_or_null (mg_record_get_text (give->slot, "domain"));

  return NULL;
}

/* What comes of a template, an act or an item is read off the adventure, which has settled it. */
static GVariant *
new_resolved_default (MgSubject *self, const MgMember *member)
{
  const MgAdventure *adventure = mg_document_get_adventure (self->document);
  guint index = mg_subject_locate (self, adventure);

  if (self->type == &mg_outline_type && g_str_equal (member->name, "goal") &&
      adventure->goal != MG_NONE)
    return g_variant_new_string (adventure->puzzles[adventure->goal].id);

  if (index == MG_NONE)
    return NULL;
  if (self->type == &mg_need_type)
    return new_need_default (&adventure->needs[index], member);
  if (self->type == &mg_give_type)
    return new_give_default (&adventure->gives[index], member);

  return new_puzzle_default (&adventure->puzzles[index], member);
}

static GVariant *
new_table_default (const MgMember *member)
{
  /* A fallback out of range, or at its very end, stands for no number at all. */
  gboolean is_number = member->fallback >= member->minimum && member->fallback < member->maximum &&
                       (member->flags & MG_MEMBER_GENERABLE) == 0;

  switch (member->kind)
    {
    case MG_VALUE_BOOLEAN:
      return g_variant_new_boolean (member->fallback != 0);
    case MG_VALUE_CHOICE:
      return (member->flags & MG_MEMBER_GENERABLE) == 0
               ? g_variant_new_string (member->choices[0].name)
               : NULL;
    case MG_VALUE_INTEGER:
      return is_number ? g_variant_new_int64 ((gint64) member->fallback) : NULL;
    case MG_VALUE_NUMBER:
      return is_number ? g_variant_new_double (member->fallback) : NULL;
    default:
      return NULL;
    }
}

GVariant *
mg_subject_dup_default (MgSubject *self, const MgMember *member)
{
  GVariant *value;

  g_return_val_if_fail (MG_IS_SUBJECT (self), NULL);

  value = mg_subject_is_several (self) ? NULL : new_resolved_default (self, member);
  if (value == NULL)
    value = new_table_default (member);

  return value != NULL ? g_variant_ref_sink (value) : NULL;
}
