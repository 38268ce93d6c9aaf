#include "config.h"

#include "app/widgets/mg-names.h"

#include <glib/gi18n.h>

#include "app/widgets/mg-subject.h"
#include "model/mg-references.h"
#include "model/mg-variables.h"

static const char *
get_text_if_any (const MgRecord *record, const char *member)
{
  return mg_record_type_find (mg_record_get_record_type (record), member) != NULL
           ? mg_record_get_text (record, member)
           : NULL;
}

static const char *
find_resolved_name (const MgAdventure *adventure, const MgRecord *record)
{
  const MgRecordType *type = mg_record_get_record_type (record);
  const char *id = mg_record_get_id (record);
  guint index;

  if (type == &mg_puzzle_type && (index = mg_adventure_find_puzzle (adventure, id)) != MG_NONE)
    return adventure->puzzles[index].title;

  if (type == &mg_act_type && (index = mg_record_index (adventure->outline, "acts", id)) != MG_NONE)
    return adventure->acts[index].title;

  if (type == &mg_item_type &&
      (index = mg_record_index (adventure->outline, "items", id)) != MG_NONE)
    return adventure->items[index].name;

  return NULL;
}

char *
mg_name_record (MgDocument *document, const MgRecord *record)
{
  const char *name;

  g_return_val_if_fail (MG_IS_DOCUMENT (document) && record != NULL, NULL);

  name = get_text_if_any (record, "title");
  if (name == NULL)
    name = get_text_if_any (record, "name");

  /* The adventure may lag behind what is being typed, so it is asked only when it has to be. */
  if (name == NULL || strchr (name, '{') != NULL)
    {
      const char *resolved = find_resolved_name (mg_document_get_adventure (document), record);

      if (resolved != NULL)
        name = resolved;
    }

  return g_strdup (name != NULL && *name != '\0' ? name : mg_record_get_id (record));
}

static gboolean
is_library_list (const char *list)
{
  return mg_record_type_find (&mg_pack_type, list) != NULL;
}

char *
mg_name_reference (MgDocument *document, const char *list, const char *id)
{
  const MgOutline *outline = mg_document_get_outline (document);
  g_autofree char *path = NULL;
  const MgRecord *record;

  if (g_str_equal (list, "settings"))
    record = mg_library_find (mg_document_get_library (document), list, id);
  else if (is_library_list (list))
    record = mg_document_lookup (document, path = mg_path_new (list, id, NULL));
  else
    record = (path = mg_outline_find_path (outline, list, id)) != NULL
               ? mg_outline_lookup (outline, path)
               : NULL;

  return record != NULL ? mg_name_record (document, record) : g_strdup (id);
}

const char *
mg_name_choice (const MgMember *member, const char *choice)
{
  guint index = mg_member_find_choice (member, choice);

  return index != MG_NONE ? _ (member->choices[index].label) : choice;
}

static char *
describe_item (const MgRecord *item)
{
  g_autofree const char **tags = mg_record_get_strings (item, "tags");
  g_autofree char *list = g_strjoinv (", ", (char **) tags);
  const char *kind =
    mg_name_choice (mg_record_type_find (&mg_item_type, "kind"), mg_record_get_text (item, "kind"));

  return tags[0] != NULL ? g_strconcat (kind, " · ", list, NULL) : g_strdup (kind);
}

static void
append_slots (GString *text, const MgRecord *template, const char *side)
{
  for (guint i = 0; i < mg_record_count (template, side); i++)
    {
      const char *domain = mg_record_get_text (mg_record_nth (template, side, i), "domain");

      g_string_append_printf (text, "%s%s", i > 0 ? " + " : "", domain != NULL ? domain : "any");
    }
}

static char *
describe_template (const MgRecord *template)
{
  GString *text = g_string_new (NULL);

  append_slots (text, template, "needs");
  g_string_append (text, text->len > 0 ? " → " : "→ ");
  append_slots (text, template, "gives");

  return g_string_free (text, FALSE);
}

static char *
describe_trigger (MgDocument *document, const MgRecord *trigger)
{
  const MgMember *stage = mg_record_type_find (mg_record_get_record_type (trigger), "stage");
  const char *script = mg_record_get_text (trigger, "script");
  const char *target = mg_record_get_text (trigger, stage->name);
  const char *puzzle = mg_record_get_text (trigger, "puzzle");
  g_autofree char *name = NULL;

  if (target == NULL && script != NULL)
    return g_strndup (script, strcspn (script, "\n"));
  if (target == NULL)
    return puzzle != NULL ? mg_name_reference (document, "puzzles", puzzle) : NULL;

  name = mg_name_reference (document, stage->refers_to, target);

  return g_strconcat ("→ ", name, NULL);
}

static char *
describe_record (MgDocument *document, const MgRecord *record)
{
  const MgRecordType *type = mg_record_get_record_type (record);
  const char *act = type == &mg_puzzle_type ? mg_record_get_text (record, "act") : NULL;

  if (type == &mg_item_type)
    return describe_item (record);
  if (type == &mg_template_type)
    return describe_template (record);
  if (g_str_equal (type->name, "trigger"))
    return describe_trigger (document, record);
  if (act != NULL)
    return mg_name_reference (document, "acts", act);

  return g_strdup (get_text_if_any (record, "domain"));
}

MgOffer *
mg_offer_record (MgDocument *document, const MgRecord *record)
{
  g_autofree char *name = mg_name_record (document, record);
  g_autofree char *detail = describe_record (document, record);

  return mg_offer_new (mg_record_get_id (record), name, detail);
}

static void
offer_descendants (GPtrArray *offers, MgDocument *document, const MgRecord *record, char **lists)
{
  if (*lists == NULL)
    g_ptr_array_add (offers, mg_offer_record (document, record));

  for (guint i = 0; *lists != NULL && i < mg_record_count (record, *lists); i++)
    offer_descendants (offers, document, mg_record_nth (record, *lists, i), lists + 1);
}

GPtrArray *
mg_offer_records (MgDocument *document, const char *list)
{
  GPtrArray *offers = mg_offers_new ();

  if (is_library_list (list))
    {
      const MgLibrary *library = mg_document_get_library (document);

      for (guint i = 0; i < mg_library_count (library, list); i++)
        g_ptr_array_add (offers, mg_offer_record (document, mg_library_nth (library, list, i)));
    }
  else
    {
      g_auto (GStrv) lists = g_strsplit (list, "/", -1);

      offer_descendants (offers, document, mg_document_get_outline (document), lists);
    }

  return offers;
}
