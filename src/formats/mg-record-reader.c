#include "config.h"

#include "formats/mg-record-json.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/mg-limits.h"
#include "model/mg-text.h"

#define MOST_NOTICES 20

/* Where the reader is: a chain up the stack, which becomes text only for a message. */
typedef struct _Place
{
  const struct _Place *outer;
  const char *member;
  JsonNode *element; /* if it is in a list */
  guint index;
} Place;

typedef struct
{
  const char *name;
  GPtrArray *notices;
  guint n_unknown;
  GHashTable *ids; /* each id is checked and stored once */
  GError **error;
} Reader;

static MgRecord *
read_record (Reader *reader, const Place *place, const MgRecordType *type, JsonObject *object);

static const char *
get_string (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
           ? json_node_get_string (node)
           : NULL;
}

static void
append_place (GString *text, const Place *place)
{
  const char *id = NULL;

  if (place->outer != NULL)
    {
      append_place (text, place->outer);
      g_string_append_c (text, '.');
    }
  g_string_append (text, place->member);

  if (place->element != NULL && JSON_NODE_HOLDS_OBJECT (place->element))
    id = get_string (json_object_get_member (json_node_get_object (place->element), "id"));

  if (id != NULL)
    g_string_append_printf (text, "[%s]", id);
  else if (place->element != NULL)
    g_string_append_printf (text, "[%u]", place->index);
}

static char *
describe (const Reader *reader, const Place *place, const char *cause)
{
  GString *text = g_string_new (reader->name);

  g_string_append (text, ": ");
  append_place (text, place);
  g_string_append_printf (text, ": %s", cause);

  return g_string_free (text, FALSE);
}

static gpointer
fail_with (Reader *reader, const Place *place, MgError code, const char *cause)
{
  g_autofree char *message = describe (reader, place, cause);

  g_set_error_literal (reader->error, MG_ERROR, code, message);

  return NULL;
}

static gpointer
fail (Reader *reader, const Place *place, const char *cause)
{
  return fail_with (reader, place, MG_ERROR_INVALID, cause);
}

static gboolean
get_number (JsonNode *node, double *number)
{
  GType type = json_node_get_value_type (node);

  if (type != G_TYPE_INT64 && type != G_TYPE_DOUBLE)
    return FALSE;

  *number = json_node_get_double (node);

  return TRUE;
}

static gboolean
get_whole_number (JsonNode *node, double largest, double *number)
{
  return get_number (node, number) && *number == floor (*number) && fabs (*number) <= largest;
}

static gboolean
append_coordinates (GArray *coordinates, JsonNode *node, guint count)
{
  JsonArray *array = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  double number;

  if (array == NULL || json_array_get_length (array) != count)
    return FALSE;

  for (guint i = 0; i < count; i++)
    {
      if (!get_whole_number (json_array_get_element (array, i), MG_MAX_COORDINATE, &number))
        return FALSE;
      g_array_append_vals (coordinates, &(gint32){ (gint32) number }, 1);
    }

  return TRUE;
}

static GVariant *
convert_geometry (MgValueKind kind, JsonNode *node)
{
  g_autoptr (GArray) coordinates = g_array_new (FALSE, FALSE, sizeof (gint32));
  JsonArray *points =
    kind == MG_VALUE_POINTS && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  if (points == NULL && !append_coordinates (coordinates, node, kind == MG_VALUE_BOX ? 4 : 2))
    return NULL;

  for (guint i = 0; points != NULL && i < json_array_get_length (points); i++)
    if (!append_coordinates (coordinates, json_array_get_element (points, i), 2))
      return NULL;

  return g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, coordinates->data, coordinates->len,
                                    sizeof (gint32));
}

static GVariant *
convert_strings (JsonNode *node)
{
  JsonArray *array = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  guint length = array != NULL ? json_array_get_length (array) : 0;
  g_autofree const char **strings = g_new0 (const char *, length + 1);

  for (guint i = 0; i < length; i++)
    if ((strings[i] = get_string (json_array_get_element (array, i))) == NULL)
      return NULL;

  return array != NULL ? g_variant_new_strv (strings, length) : NULL;
}

static GVariant *convert_any (JsonNode *node);

static void
add_entry (GVariantBuilder *entries, const char *name, JsonNode *node)
{
  g_variant_builder_add_value (
    entries, g_variant_new_dict_entry (g_variant_new_string (name),
                                       g_variant_new_variant (convert_any (node))));
}

static GVariant *
convert_any (JsonNode *node)
{
  GVariantBuilder builder;
  JsonObjectIter iter;
  const char *name;
  JsonNode *member;

  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);
      json_object_iter_init_ordered (&iter, json_node_get_object (node));
      while (json_object_iter_next_ordered (&iter, &name, &member))
        add_entry (&builder, name, member);
      return g_variant_builder_end (&builder);
    }

  if (JSON_NODE_HOLDS_ARRAY (node))
    {
      JsonArray *array = json_node_get_array (node);

      g_variant_builder_init (&builder, G_VARIANT_TYPE ("av"));
      for (guint i = 0; i < json_array_get_length (array); i++)
        g_variant_builder_add_value (
          &builder, g_variant_new_variant (convert_any (json_array_get_element (array, i))));
      return g_variant_builder_end (&builder);
    }

  switch (json_node_get_value_type (node))
    {
    case G_TYPE_STRING:
      return g_variant_new_string (json_node_get_string (node));
    case G_TYPE_INT64:
      return g_variant_new_int64 (json_node_get_int (node));
    case G_TYPE_DOUBLE:
      /* Adding zero turns -0, which would be read back as an integer, into 0. */
      return g_variant_new_double (json_node_get_double (node) + 0.0);
    case G_TYPE_BOOLEAN:
      return g_variant_new_boolean (json_node_get_boolean (node));
    default:
      return g_variant_new_maybe (G_VARIANT_TYPE_VARIANT, NULL);
    }
}

static gboolean
holds_only_strings (JsonObject *object)
{
  JsonObjectIter iter;
  JsonNode *member;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, NULL, &member))
    if (get_string (member) == NULL)
      return FALSE;

  return TRUE;
}

/* NULL if the node is of another shape than the kind has. */
static GVariant *
convert (MgValueKind kind, JsonNode *node)
{
  const char *string = get_string (node);
  double number;

  switch (kind)
    {
    case MG_VALUE_BOOLEAN:
      return json_node_get_value_type (node) == G_TYPE_BOOLEAN ? convert_any (node) : NULL;
    case MG_VALUE_INTEGER:
      return get_whole_number (node, 1e18, &number) ? g_variant_new_int64 ((gint64) number) : NULL;
    case MG_VALUE_NUMBER:
      return get_number (node, &number) ? g_variant_new_double (number + 0.0) : NULL;
    case MG_VALUE_IDS:
    case MG_VALUE_TEXTS:
      return convert_strings (node);
    case MG_VALUE_POINT:
    case MG_VALUE_BOX:
    case MG_VALUE_POINTS:
      return convert_geometry (kind, node);
    case MG_VALUE_VARIABLES:
      return JSON_NODE_HOLDS_OBJECT (node) ? convert_any (node) : NULL;
    case MG_VALUE_SCRIPTS:
      return JSON_NODE_HOLDS_OBJECT (node) && holds_only_strings (json_node_get_object (node))
               ? convert_any (node)
               : NULL;
    case MG_VALUE_CHOICE:
      return string != NULL ? g_variant_new_take_string (g_ascii_strdown (string, -1)) : NULL;
    default:
      return string != NULL ? g_variant_new_string (string) : NULL;
    }
}

static const char *
describe_shape (MgValueKind kind)
{
  switch (kind)
    {
    case MG_VALUE_BOOLEAN:
      return _ ("This must be true or false");
    case MG_VALUE_INTEGER:
      return _ ("This must be a whole number");
    case MG_VALUE_NUMBER:
      return _ ("This must be a number");
    case MG_VALUE_IDS:
    case MG_VALUE_TEXTS:
      return _ ("This must be a list of texts in quotation marks");
    case MG_VALUE_POINT:
      return _ ("This must be [x, y], in whole numbers of at most 8 digits");
    case MG_VALUE_BOX:
      return _ ("This must be [x, y, width, height], in whole numbers of at most 8 digits");
    case MG_VALUE_POINTS:
      return _ ("This must be a list of [x, y], in whole numbers of at most 8 digits");
    case MG_VALUE_SCRIPTS:
      return _ ("This must be an object whose members are texts");
    case MG_VALUE_VARIABLES:
    case MG_VALUE_RECORD:
      return _ ("This must be an object");
    case MG_VALUE_LIST:
      return _ ("This must be a list");
    default:
      return _ ("This must be text in quotation marks");
    }
}

static GVariant *
read_value (Reader *reader, const Place *place, const MgMember *member, JsonNode *node)
{
  const char *id = member->kind == MG_VALUE_ID ? get_string (node) : NULL;
  GVariant *known = id != NULL ? g_hash_table_lookup (reader->ids, id) : NULL;
  g_autoptr (GVariant) value = NULL;
  g_autoptr (GError) fault = NULL;

  if (known != NULL)
    return g_variant_ref (known);

  value = convert (member->kind, node);
  if (value == NULL)
    return fail (reader, place, describe_shape (member->kind));

  if (!mg_member_validate (member, g_variant_ref_sink (value), &fault))
    return fail (reader, place, fault->message);

  if (id != NULL)
    g_hash_table_insert (reader->ids, (gpointer) id, g_variant_ref (value));

  return g_steal_pointer (&value);
}

static MgRecord *
read_child (Reader *reader,
            const Place *place,
            const MgMember *member,
            JsonNode *node,
            MgRecord *parent)
{
  g_autoptr (MgRecord) child = NULL;
  g_autofree char *cause = NULL;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return fail (reader, place, describe_shape (MG_VALUE_RECORD));

  child = read_record (reader, place, member->type, json_node_get_object (node));
  if (child == NULL)
    return NULL;

  if (mg_record_get_id (child) != NULL &&
      mg_record_find (parent, member->name, mg_record_get_id (child)) != NULL)
    {
      cause = g_strdup_printf (_ ("“%s” is in this list twice"), mg_record_get_id (child));
      return fail (reader, place, cause);
    }

  mg_record_append (parent, member->name, g_steal_pointer (&child));

  return parent;
}

static MgRecord *
read_children (Reader *reader,
               const Place *place,
               const MgMember *member,
               JsonNode *node,
               MgRecord *parent)
{
  guint most = member->type == &mg_puzzle_type ? MG_MAX_PUZZLES : MG_MAX_RECORDS;
  g_autofree char *cause = NULL;
  JsonArray *array;

  if (member->kind == MG_VALUE_RECORD)
    return read_child (reader, place, member, node, parent);

  if (!JSON_NODE_HOLDS_ARRAY (node))
    return fail (reader, place, describe_shape (MG_VALUE_LIST));

  array = json_node_get_array (node);
  if (json_array_get_length (array) > most)
    {
      cause = g_strdup_printf (_ ("The list is longer than the limit of %u"), most);
      return fail_with (reader, place, MG_ERROR_TOO_LARGE, cause);
    }

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      Place element = { place->outer, place->member, json_array_get_element (array, i), i };

      if (!read_child (reader, &element, member, element.element, parent))
        return NULL;
    }

  return parent;
}

static void
notice_unknown (Reader *reader, const Place *place, const MgRecordType *type)
{
  g_autofree const char **names = NULL;
  g_autofree char *cause = NULL;
  const char *nearest;

  if (reader->notices == NULL || ++reader->n_unknown > MOST_NOTICES)
    return;

  names = g_new0 (const char *, type->n_members + 3);
  for (guint i = 0; i < type->n_members; i++)
    names[i] = type->members[i].name;
  names[type->n_members] = "auto";
  names[type->n_members + 1] = "generated";
  nearest = mg_text_find_nearest (place->member, names);

  cause = nearest != NULL && !g_str_equal (nearest, place->member)
            ? g_strdup_printf (_ ("This member is unknown, and is kept as it is. Is “%s” meant?"),
                               nearest)
            : g_strdup (_ ("This member is unknown, and is kept as it is."));
  g_ptr_array_add (reader->notices, describe (reader, place, cause));
}

static gboolean read_layer (Reader *reader,
                            const Place *outer,
                            MgRecord *record,
                            MgLayer layer,
                            JsonObject *object);

static gboolean
read_mark (Reader *reader, const Place *place, MgRecord *record, JsonNode *node)
{
  gboolean is_auto = g_str_equal (place->member, "auto");

  if (is_auto ? !JSON_NODE_HOLDS_OBJECT (node) : json_node_get_value_type (node) != G_TYPE_BOOLEAN)
    return fail (reader, place, describe_shape (is_auto ? MG_VALUE_RECORD : MG_VALUE_BOOLEAN)) !=
           NULL;

  if (is_auto)
    return read_layer (reader, place, record, MG_LAYER_AUTO, json_node_get_object (node));

  mg_record_set_generated (record, json_node_get_boolean (node));

  return TRUE;
}

static gboolean
read_member (Reader *reader,
             const Place *place,
             MgRecord *record,
             MgLayer layer,
             const MgMember *member,
             JsonNode *node)
{
  g_autoptr (GVariant) value = NULL;

  if (JSON_NODE_HOLDS_NULL (node))
    return TRUE;

  if (member == NULL)
    return read_mark (reader, place, record, node);

  if (mg_member_has_children (member))
    return read_children (reader, place, member, node, record) != NULL;

  value = read_value (reader, place, member, node);
  if (value != NULL)
    mg_record_set (record, member->name, layer, value);

  return value != NULL;
}

static gboolean
read_layer (Reader *reader, const Place *outer, MgRecord *record, MgLayer layer, JsonObject *object)
{
  const MgRecordType *type = mg_record_get_record_type (record);
  g_autoptr (GVariantBuilder) unknown = NULL;
  Place place = { outer };
  JsonObjectIter iter;
  JsonNode *node;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &place.member, &node))
    {
      const MgMember *member = mg_record_type_find (type, place.member);
      gboolean known = layer == MG_LAYER_PINNED
                         ? member != NULL || g_str_equal (place.member, "auto") ||
                             g_str_equal (place.member, "generated")
                         : member != NULL && !mg_member_has_children (member) &&
                             !(member->flags & MG_MEMBER_REQUIRED);

      if (known && !read_member (reader, &place, record, layer, member, node))
        return FALSE;

      if (known)
        continue;

      if (unknown == NULL)
        unknown = g_variant_builder_new (G_VARIANT_TYPE_VARDICT);
      add_entry (unknown, place.member, node);
      notice_unknown (reader, &place, type);
    }

  if (unknown != NULL)
    mg_record_set_unknown (record, layer, g_variant_builder_end (unknown));

  return TRUE;
}

static MgRecord *
read_record (Reader *reader, const Place *place, const MgRecordType *type, JsonObject *object)
{
  g_autoptr (MgRecord) record = mg_record_new (type, NULL);

  if (!read_layer (reader, place, record, MG_LAYER_PINNED, object))
    return NULL;

  for (const MgMember *member = type->members; member < type->members + type->n_members; member++)
    if ((member->flags & MG_MEMBER_REQUIRED) && mg_record_get (record, member->name) == NULL)
      return fail (reader, &(Place){ place, member->name }, _ ("This member is missing"));

  return g_steal_pointer (&record);
}

MgRecord *
mg_record_from_json (const MgRecordType *type,
                     JsonObject *object,
                     const char *name,
                     GPtrArray *notices,
                     GError **error)
{
  g_autoptr (GHashTable) ids =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_variant_unref);
  Reader reader = { name, notices, 0, ids, error };
  MgRecord *record = read_record (&reader, NULL, type, object);
  guint n_more = reader.n_unknown - MOST_NOTICES;

  if (reader.n_unknown > MOST_NOTICES)
    g_ptr_array_add (
      notices, g_strdup_printf (
                 ngettext ("%s: %u more member is unknown, and is kept as it is.",
                           "%s: %u more members are unknown, and are kept as they are.", n_more),
                 name, n_more));

  return record;
}
