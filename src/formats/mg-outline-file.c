#include "config.h"

#include "formats/mg-outline-file.h"

#include <glib/gi18n.h>

#include "formats/mg-json-parser.h"
#include "formats/mg-record-json.h"
#include "model/mg-references.h"

#define OUTLINE_FORMAT "macguffin-outline"
#define PACK_FORMAT "macguffin-pack"

static gboolean fail (GError **error, const char *name, const char *place, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

static gboolean
fail (GError **error, const char *name, const char *place, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_set_error (error, MG_ERROR, MG_ERROR_INVALID, "%s: %s: %s", name, place, cause);

  return FALSE;
}

/* Checks the format and the version, and takes them out of the object. */
static gboolean
take_header (JsonObject *root, const char *format, const char *name, GError **error)
{
  JsonNode *stated = root != NULL ? json_object_get_member (root, "format") : NULL;
  JsonNode *version = root != NULL ? json_object_get_member (root, "version") : NULL;
  GType version_type = version != NULL ? json_node_get_value_type (version) : G_TYPE_INVALID;
  double number = version_type == G_TYPE_INT64 || version_type == G_TYPE_DOUBLE
                    ? json_node_get_double (version)
                    : 0;

  if (stated == NULL || json_node_get_value_type (stated) != G_TYPE_STRING)
    return fail (error, name, "format", _ ("This must be “%s”"), format);

  if (!g_str_equal (json_node_get_string (stated), format))
    return fail (error, name, "format", _ ("This must be “%s”, but is “%s”"), format,
                 json_node_get_string (stated));

  if (number > MG_FORMAT_VERSION)
    return fail (error, name, "version",
                 _ ("The file is of version %g, from a newer Macguffin; this one reads version %d"),
                 number, MG_FORMAT_VERSION);

  if (number != MG_FORMAT_VERSION)
    return fail (error, name, "version", _ ("This must be the number %d"), MG_FORMAT_VERSION);

  json_object_remove_member (root, "format");
  json_object_remove_member (root, "version");

  return TRUE;
}

/* The needs and gives of a puzzle or a template share one set of ids. */
static gboolean
check_sides (const MgRecord *root, const char *list, const char *name, GError **error)
{
  for (guint i = 0; i < mg_record_count (root, list); i++)
    {
      const MgRecord *record = mg_record_nth (root, list, i);

      for (guint k = 0; k < mg_record_count (record, "gives"); k++)
        {
          const char *id = mg_record_get_id (mg_record_nth (record, "gives", k));
          g_autofree char *place = NULL;

          if (mg_record_find (record, "needs", id) == NULL)
            continue;

          place = g_strdup_printf ("%s[%s]", list, mg_record_get_id (record));
          return fail (error, name, place, _ ("A need and a give both have the id “%s”"), id);
        }
    }

  return TRUE;
}

static gboolean
check_link_end (const MgOutline *outline,
                guint index,
                gboolean at_give,
                const char *name,
                GError **error)
{
  const MgRecord *link = mg_record_nth (outline, "links", index);
  const char *puzzle, *port;
  g_autofree char *place = NULL;

  if (mg_link_find_port (link, outline, at_give ? "gives" : "needs") != NULL)
    return TRUE;

  puzzle = mg_record_get_text (link, at_give ? "from" : "to");
  port = mg_record_get_text (link, at_give ? "give" : "need");
  place = g_strdup_printf ("links[%u]", index);

  if (mg_record_find (outline, "puzzles", puzzle) == NULL)
    return fail (error, name, place, _ ("There is no puzzle “%s”"), puzzle);

  return at_give ? fail (error, name, place, _ ("The puzzle “%s” has no give “%s”"), puzzle, port)
                 : fail (error, name, place, _ ("The puzzle “%s” has no need “%s”"), puzzle, port);
}

typedef struct
{
  const MgOutline *outline;
  const char *name;
  GError *fault;
} ReferenceCheck;

/* A generated value that names nothing is merely open, and one in text is reported by checks. */
static void
check_reference (const MgReference *reference, gpointer user_data)
{
  ReferenceCheck *check = user_data;
  g_autofree char *target = NULL;
  g_autofree char *place = NULL;

  if (check->fault != NULL || reference->layer != MG_LAYER_PINNED ||
      reference->member->refers_to == NULL || (reference->member->flags & MG_MEMBER_LOOSE) ||
      mg_record_get_record_type (reference->holder) == &mg_link_type)
    return;

  target = mg_outline_find_path (check->outline, reference->list, reference->id);
  if (target != NULL)
    return;

  place = mg_path_new (reference->path, reference->member->name, NULL);
  fail (&check->fault, check->name, place, _ ("There is no “%s” in the list “%s”"), reference->id,
        reference->list);
}

static gboolean
check_references (const MgOutline *outline, const char *name, GError **error)
{
  ReferenceCheck check = { outline, name, NULL };

  for (guint i = 0; i < mg_record_count (outline, "links"); i++)
    if (!check_link_end (outline, i, TRUE, name, error) ||
        !check_link_end (outline, i, FALSE, name, error))
      return FALSE;

  mg_record_foreach_reference (outline, check_reference, &check);
  if (check.fault == NULL)
    return TRUE;

  g_propagate_error (error, check.fault);

  return FALSE;
}

static MgRecord *
read_root (const MgRecordType *type,
           const char *format,
           GBytes *bytes,
           const char *name,
           GPtrArray *notices,
           GError **error)
{
  g_autoptr (JsonNode) node = mg_json_parse (bytes, name, error);
  JsonObject *root =
    node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  g_autoptr (MgRecord) record = NULL;

  if (node == NULL || !take_header (root, format, name, error))
    return NULL;

  record = mg_record_from_json (type, root, name, notices, error);
  if (record == NULL || !check_sides (record, "templates", name, error))
    return NULL;

  return mg_record_seal (g_steal_pointer (&record));
}

static GBytes *
write_root (const MgRecord *record, const char *format)
{
  g_autoptr (MgJsonWriter) writer = mg_json_writer_new ();

  mg_json_begin_object (writer, NULL, MG_JSON_BLOCK);
  mg_json_string (writer, "format", format);
  mg_json_integer (writer, "version", MG_FORMAT_VERSION);
  mg_record_to_json (record, writer);
  mg_json_end (writer);

  return mg_json_writer_finish (writer);
}

MgOutline *
mg_outline_read (GBytes *bytes, const char *name, GPtrArray *notices, GError **error)
{
  g_autoptr (MgOutline) outline = NULL;

  g_return_val_if_fail (bytes != NULL && name != NULL, NULL);

  outline = read_root (&mg_outline_type, OUTLINE_FORMAT, bytes, name, notices, error);
  if (outline == NULL || !check_sides (outline, "puzzles", name, error) ||
      !check_references (outline, name, error))
    return NULL;

  return g_steal_pointer (&outline);
}

GBytes *
mg_outline_write (const MgOutline *outline)
{
  g_return_val_if_fail (mg_record_get_record_type (outline) == &mg_outline_type, NULL);

  return write_root (outline, OUTLINE_FORMAT);
}

MgRecord *
mg_pack_read (GBytes *bytes, const char *name, GPtrArray *notices, GError **error)
{
  g_return_val_if_fail (bytes != NULL && name != NULL, NULL);

  return read_root (&mg_pack_type, PACK_FORMAT, bytes, name, notices, error);
}

GBytes *
mg_pack_write (const MgRecord *pack)
{
  g_return_val_if_fail (mg_record_get_record_type (pack) == &mg_pack_type, NULL);

  return write_root (pack, PACK_FORMAT);
}
