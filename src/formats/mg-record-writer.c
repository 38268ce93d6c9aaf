#include "config.h"

#include "formats/mg-record-json.h"

/* A longer list of texts, such as a map's rows, gets a line for each. */
#define SHORT_LIST 8

static gboolean
takes_lines (const MgMember *member, GVariant *value)
{
  return value != NULL &&
         (member->kind == MG_VALUE_SCRIPTS ||
          (member->kind == MG_VALUE_TEXTS && g_variant_n_children (value) > SHORT_LIST));
}

static gboolean
layer_takes_lines (const MgRecord *record, MgLayer layer)
{
  const MgRecordType *type = mg_record_get_record_type (record);

  for (const MgMember *member = type->members; member < type->members + type->n_members; member++)
    if (mg_member_has_children (member)
          ? layer == MG_LAYER_PINNED && mg_record_count (record, member->name) > 0
          : (member->kind == MG_VALUE_SCRIPTS || member->kind == MG_VALUE_TEXTS) &&
              takes_lines (member, mg_record_get_layer (record, member->name, layer)))
      return TRUE;

  return FALSE;
}

static void
write_value (MgJsonWriter *writer, const MgMember *member, GVariant *value)
{
  if (member->kind == MG_VALUE_POINT)
    mg_json_point (writer, member->name, g_variant_get_data (value));
  else if (member->kind == MG_VALUE_BOX)
    mg_json_box (writer, member->name, g_variant_get_data (value));
  else if (member->kind == MG_VALUE_POINTS)
    mg_json_points (writer, member->name, g_variant_get_data (value),
                    g_variant_get_size (value) / sizeof (MgPoint));
  else if (!takes_lines (member, value))
    mg_json_value (writer, member->name, value);
  else
    {
      if (member->kind == MG_VALUE_SCRIPTS)
        mg_json_begin_object (writer, member->name, MG_JSON_BLOCK);
      else
        mg_json_begin_array (writer, member->name, MG_JSON_BLOCK);
      mg_json_contents (writer, value);
      mg_json_end (writer);
    }
}

static void
write_child (MgJsonWriter *writer, const char *name, const MgRecord *child)
{
  gboolean tall =
    layer_takes_lines (child, MG_LAYER_PINNED) || layer_takes_lines (child, MG_LAYER_AUTO);

  mg_json_begin_object (writer, name, tall ? MG_JSON_BLOCK : MG_JSON_ROW);
  mg_record_to_json (child, writer);
  mg_json_end (writer);
}

static void
write_children (MgJsonWriter *writer, const MgMember *member, const MgRecord *record)
{
  guint n_children;
  const MgRecord *const *children = mg_record_children (record, member->name, &n_children);

  if (n_children == 0)
    return;

  if (member->kind == MG_VALUE_RECORD)
    {
      write_child (writer, member->name, children[0]);
      return;
    }

  mg_json_begin_array (writer, member->name, MG_JSON_BLOCK);
  for (guint i = 0; i < n_children; i++)
    write_child (writer, NULL, children[i]);
  mg_json_end (writer);
}

static void
write_layer (MgJsonWriter *writer, const MgRecord *record, MgLayer layer)
{
  const MgRecordType *type = mg_record_get_record_type (record);
  gboolean mark_is_due = layer == MG_LAYER_PINNED && mg_record_is_generated (record);
  GVariant *unknown = mg_record_get_unknown (record, layer);

  for (const MgMember *member = type->members; member < type->members + type->n_members; member++)
    {
      GVariant *value = mg_record_get_member_layer (record, member, layer);

      if (mark_is_due && !(member->flags & MG_MEMBER_REQUIRED))
        {
          mg_json_boolean (writer, "generated", TRUE);
          mark_is_due = FALSE;
        }

      if (value != NULL)
        write_value (writer, member, value);
      else if (layer == MG_LAYER_PINNED && mg_member_has_children (member))
        write_children (writer, member, record);
    }

  if (mark_is_due)
    mg_json_boolean (writer, "generated", TRUE);

  if (unknown != NULL)
    mg_json_contents (writer, unknown);
}

static gboolean
has_auto (const MgRecord *record)
{
  const MgRecordType *type = mg_record_get_record_type (record);

  for (guint i = 0; i < type->n_members; i++)
    if (mg_record_get_member_layer (record, &type->members[i], MG_LAYER_AUTO) != NULL)
      return TRUE;

  return mg_record_get_unknown (record, MG_LAYER_AUTO) != NULL;
}

void
mg_record_to_json (const MgRecord *record, MgJsonWriter *writer)
{
  write_layer (writer, record, MG_LAYER_PINNED);

  if (!has_auto (record))
    return;

  mg_json_begin_object (writer, "auto",
                        layer_takes_lines (record, MG_LAYER_AUTO) ? MG_JSON_BLOCK : MG_JSON_ROW);
  write_layer (writer, record, MG_LAYER_AUTO);
  mg_json_end (writer);
}
