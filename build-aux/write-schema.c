/* Prints the JSON Schema of an outline or a pack, from the tables of their records.
 *
 * Run `ninja update-schemas` after changing a table; a test holds data/schemas to the result. */

#include "config.h"

#include <stdio.h>

#include "formats/mg-json-writer.h"
#include "formats/mg-outline-file.h"

/* No ASCII character but letters, digits, "_" and "-". */
#define ID_PATTERN "^[^\\x00-\\x2c./:-@\\x5b-\\x5e`\\x7b-\\x7f]+$"

static const char *const json_types[] = {
  [MG_VALUE_TEXT] = "string",     [MG_VALUE_PHRASE] = "string",   [MG_VALUE_ID] = "string",
  [MG_VALUE_CHOICE] = "string",   [MG_VALUE_DOMAIN] = "string",   [MG_VALUE_COLOR] = "string",
  [MG_VALUE_BOOLEAN] = "boolean", [MG_VALUE_INTEGER] = "integer", [MG_VALUE_NUMBER] = "number",
  [MG_VALUE_IDS] = "array",       [MG_VALUE_TEXTS] = "array",     [MG_VALUE_POINT] = "array",
  [MG_VALUE_BOX] = "array",       [MG_VALUE_POINTS] = "array",    [MG_VALUE_VARIABLES] = "object",
  [MG_VALUE_SCRIPTS] = "object",  [MG_VALUE_RECORD] = "object",   [MG_VALUE_LIST] = "array",
};

static void write_keywords (MgJsonWriter *json, const MgMember *member);

static void
write_schema (MgJsonWriter *json, const char *name, const MgMember *member)
{
  mg_json_begin_object (json, name, MG_JSON_ROW);
  write_keywords (json, member);
  mg_json_end (json);
}

static void
write_coordinates (MgJsonWriter *json, int count)
{
  mg_json_integer (json, "minItems", count);
  mg_json_integer (json, "maxItems", count);
  mg_json_begin_object (json, "items", MG_JSON_ROW);
  mg_json_string (json, "type", "integer");
  mg_json_end (json);
}

static void
write_keywords (MgJsonWriter *json, const MgMember *member)
{
  g_autofree char *reference =
    member->type ? g_strconcat ("#/$defs/", member->type->name, NULL) : NULL;

  if (member->label != NULL)
    mg_json_string (json, "title", member->label);
  mg_json_string (json, "type", json_types[member->kind]);

  switch (member->kind)
    {
    case MG_VALUE_ID:
      mg_json_string (json, "$ref", "#/$defs/id");
      break;
    case MG_VALUE_CHOICE:
      mg_json_begin_array (json, "enum", MG_JSON_ROW);
      for (const MgChoice *choice = member->choices; choice->name != NULL; choice++)
        mg_json_string (json, NULL, choice->name);
      mg_json_end (json);
      break;
    case MG_VALUE_INTEGER:
    case MG_VALUE_NUMBER:
      mg_json_number (json, "minimum", member->minimum);
      mg_json_number (json, "maximum", member->maximum);
      break;
    case MG_VALUE_POINT:
    case MG_VALUE_BOX:
      write_coordinates (json, member->kind == MG_VALUE_BOX ? 4 : 2);
      break;
    case MG_VALUE_IDS:
    case MG_VALUE_TEXTS:
      write_schema (
        json, "items",
        &(MgMember){ .kind = member->kind == MG_VALUE_IDS ? MG_VALUE_ID : MG_VALUE_TEXT });
      break;
    case MG_VALUE_POINTS:
      write_schema (json, "items", &(MgMember){ .kind = MG_VALUE_POINT });
      break;
    case MG_VALUE_SCRIPTS:
      write_schema (json, "additionalProperties", &(MgMember){ .kind = MG_VALUE_TEXT });
      break;
    case MG_VALUE_RECORD:
      mg_json_string (json, "$ref", reference);
      break;
    case MG_VALUE_LIST:
      write_schema (json, "items", &(MgMember){ .kind = MG_VALUE_RECORD, .type = member->type });
      break;
    default:
      break;
    }
}

/* The types of its children are added to those that need a definition. */
static void
write_record (MgJsonWriter *json, const MgRecordType *type, GPtrArray *types)
{
  const MgMember *end = type->members + type->n_members;

  mg_json_begin_object (json, type->name, MG_JSON_BLOCK);
  mg_json_begin_array (json, "required", MG_JSON_ROW);
  for (const MgMember *member = type->members; member < end; member++)
    if (member->flags & MG_MEMBER_REQUIRED)
      mg_json_string (json, NULL, member->name);
  mg_json_end (json);

  mg_json_begin_object (json, "properties", MG_JSON_BLOCK);
  for (const MgMember *member = type->members; member < end; member++)
    {
      write_schema (json, member->name, member);
      if (member->type != NULL && !g_ptr_array_find (types, member->type, NULL))
        g_ptr_array_add (types, (gpointer) member->type);
    }
  write_schema (json, "generated", &(MgMember){ .kind = MG_VALUE_BOOLEAN });

  mg_json_begin_object (json, "auto", MG_JSON_ROW);
  mg_json_string (json, "type", "object");
  mg_json_begin_object (json, "properties", MG_JSON_ROW);
  for (const MgMember *member = type->members; member < end; member++)
    if ((member->flags & MG_MEMBER_GENERABLE) && !mg_member_has_children (member))
      {
        g_autofree char *reference =
          g_strdup_printf ("#/$defs/%s/properties/%s", type->name, member->name);

        mg_json_begin_object (json, member->name, MG_JSON_ROW);
        mg_json_string (json, "$ref", reference);
        mg_json_end (json);
      }

  for (guint level = 0; level < 4; level++)
    mg_json_end (json);
}

static void
write_header (MgJsonWriter *json, const MgRecordType *root)
{
  g_autofree char *format = g_strconcat ("macguffin-", root->name, NULL);
  g_autofree char *reference = g_strconcat ("#/$defs/", root->name, NULL);

  mg_json_string (json, "$schema", "https://json-schema.org/draft/2020-12/schema");
  mg_json_string (json, "title", format);
  mg_json_string (json, "type", "object");
  mg_json_strings (json, "required", (const char *[]){ "format", "version", NULL });

  mg_json_begin_object (json, "properties", MG_JSON_ROW);
  mg_json_begin_object (json, "format", MG_JSON_ROW);
  mg_json_string (json, "const", format);
  mg_json_end (json);
  mg_json_begin_object (json, "version", MG_JSON_ROW);
  mg_json_integer (json, "const", MG_FORMAT_VERSION);
  mg_json_end (json);
  mg_json_end (json);

  mg_json_string (json, "$ref", reference);
}

int
main (int argc, char **argv)
{
  g_autoptr (MgJsonWriter) json = mg_json_writer_new ();
  g_autoptr (GPtrArray) types = g_ptr_array_new ();
  g_autoptr (GBytes) bytes = NULL;

  g_ptr_array_add (
    types,
    (gpointer) (argc > 1 && g_str_equal (argv[1], "pack") ? &mg_pack_type : &mg_outline_type));
  mg_json_begin_object (json, NULL, MG_JSON_BLOCK);
  write_header (json, types->pdata[0]);

  mg_json_begin_object (json, "$defs", MG_JSON_BLOCK);
  for (guint i = 0; i < types->len; i++)
    write_record (json, types->pdata[i], types);
  mg_json_begin_object (json, "id", MG_JSON_ROW);
  mg_json_string (json, "pattern", ID_PATTERN);
  for (guint level = 0; level < 3; level++)
    mg_json_end (json);

  bytes = mg_json_writer_finish (json);

  return fwrite (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), 1, stdout) != 1;
}
