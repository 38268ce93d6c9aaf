#include "config.h"

#include "model/mg-record-type.h"

#include <glib/gi18n.h>

#include "model/mg-domain.h"
#include "model/mg-text.h"

const MgMember *
mg_record_type_find (const MgRecordType *type, const char *name)
{
  for (guint i = 0; i < type->n_members; i++)
    if (type->members[i].name[0] == name[0] && strcmp (type->members[i].name, name) == 0)
      return &type->members[i];

  return NULL;
}

gboolean
mg_member_has_children (const MgMember *member)
{
  return member->kind == MG_VALUE_LIST || member->kind == MG_VALUE_RECORD;
}

guint
mg_member_find_choice (const MgMember *member, const char *name)
{
  g_return_val_if_fail (member->kind == MG_VALUE_CHOICE, MG_NONE);

  for (guint i = 0; member->choices[i].name != NULL; i++)
    if (g_str_equal (member->choices[i].name, name))
      return i;

  return MG_NONE;
}

static gboolean
validate_id (const char *id, GError **error)
{
  if (mg_id_is_valid (id))
    return TRUE;

  g_set_error (error, MG_ERROR, MG_ERROR_INVALID,
               _ ("“%s” must be one word of letters, digits, “_” and “-”"), id);
  return FALSE;
}

static gboolean
validate_ids (GVariant *value, GError **error)
{
  g_autofree const char **ids = g_variant_get_strv (value, NULL);

  for (guint i = 0; ids[i] != NULL; i++)
    if (!validate_id (ids[i], error))
      return FALSE;

  return TRUE;
}

static gboolean
validate_choice (const MgMember *member, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = NULL;
  g_autofree char *list = NULL;

  if (mg_member_find_choice (member, name) != MG_NONE)
    return TRUE;

  names = g_ptr_array_new ();
  for (const MgChoice *choice = member->choices; choice->name != NULL; choice++)
    g_ptr_array_add (names, (gpointer) choice->name);
  list = mg_text_quote_list (names, names->len);

  g_set_error (error, MG_ERROR, MG_ERROR_INVALID, _ ("“%s” is not one of %s"), name, list);
  return FALSE;
}

static gboolean
validate_range (const MgMember *member, double number, GError **error)
{
  if (number >= member->minimum && number <= member->maximum)
    return TRUE;

  g_set_error (error, MG_ERROR, MG_ERROR_INVALID, _ ("%.15g is not between %.15g and %.15g"),
               number, member->minimum, member->maximum);
  return FALSE;
}

gboolean
mg_member_validate (const MgMember *member, GVariant *value, GError **error)
{
  g_autoptr (MgDomain) domain = NULL;

  g_return_val_if_fail (value != NULL, FALSE);

  switch (member->kind)
    {
    case MG_VALUE_ID:
      return validate_id (g_variant_get_string (value, NULL), error);
    case MG_VALUE_IDS:
      return validate_ids (value, error);
    case MG_VALUE_CHOICE:
      return validate_choice (member, g_variant_get_string (value, NULL), error);
    case MG_VALUE_INTEGER:
      return validate_range (member, (double) g_variant_get_int64 (value), error);
    case MG_VALUE_NUMBER:
      return validate_range (member, g_variant_get_double (value), error);
    case MG_VALUE_DOMAIN:
      domain = mg_domain_parse (g_variant_get_string (value, NULL), error);
      return domain != NULL;
    default:
      return TRUE;
    }
}
