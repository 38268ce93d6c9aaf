#include "config.h"

#include "app/widgets/mg-vocabulary.h"

#include <glib/gi18n.h>

#include "app/widgets/mg-completion.h"
#include "app/widgets/mg-names.h"
#include "app/widgets/mg-value-text.h"
#include "model/mg-text.h"
#include "model/mg-variables.h"
#include "model/world/mg-terrain.h"
#include "model/world/mg-world-types.h"

#define MOST_EXAMPLES 4
#define MOST_REFERENCES 12

static void
tally_tags (GHashTable *tally, const MgRecord *record, int step)
{
  g_autofree const char **tags = record != NULL ? mg_record_get_strings (record, "tags") : NULL;

  for (const char **tag = tags; tag != NULL && *tag != NULL; tag++)
    {
      char *folded = mg_text_fold (*tag);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (tally, folded));

      g_hash_table_insert (tally, folded, GUINT_TO_POINTER (count + step));
    }
}

static GPtrArray *
offer_tally (GHashTable *tally, gboolean of_items)
{
  GPtrArray *offers = mg_offers_new ();
  GHashTableIter iter;
  gpointer tag, value;

  g_hash_table_iter_init (&iter, tally);
  while (g_hash_table_iter_next (&iter, &tag, &value))
    {
      guint count = GPOINTER_TO_UINT (value);
      g_autofree char *detail =
        of_items ? g_strdup_printf (ngettext ("%u item", "%u items", count), count)
                 : g_strdup_printf (ngettext ("%u puzzle", "%u puzzles", count), count);

      if (count > 0)
        g_ptr_array_add (offers, mg_offer_new_tag (tag, detail));
    }
  mg_offers_sort (offers);

  return offers;
}

GPtrArray *
mg_offer_item_tags (MgDocument *document, const MgRecord *but)
{
  g_autoptr (GHashTable) tally = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const MgLibrary *library = mg_document_get_library (document);

  for (guint i = 0; i < mg_library_count (library, "items"); i++)
    if (mg_library_nth (library, "items", i) != but)
      tally_tags (tally, mg_library_nth (library, "items", i), 1);

  return offer_tally (tally, TRUE);
}

static GPtrArray *
offer_puzzle_tags (MgSubject *subject)
{
  MgDocument *document = mg_subject_get_document (subject);
  g_autoptr (GHashTable) tally = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const MgOutline *outline = mg_document_get_outline (document);

  for (guint i = 0; i < mg_record_count (outline, "puzzles"); i++)
    tally_tags (tally, mg_record_nth (outline, "puzzles", i), 1);

  /* What is typed is committed at once, and a half-written word must not offer itself. */
  for (const char *const *path = mg_subject_get_paths (subject); *path != NULL; path++)
    tally_tags (tally, mg_document_lookup (document, *path), -1);

  return offer_tally (tally, FALSE);
}

static void
offer_once (GPtrArray *offers, GHashTable *seen, const char *id)
{
  if (id != NULL && g_hash_table_add (seen, (gpointer) id))
    g_ptr_array_add (offers, mg_offer_new (id, id, NULL));
}

GPtrArray *
mg_offer_settings (MgDocument *document, const MgRecord *but)
{
  static const char *const lists[] = { "acts", "puzzles" };
  const MgOutline *outline = mg_document_get_outline (document);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *offers = mg_offer_records (document, "settings");

  for (guint i = 0; i < offers->len; i++)
    g_hash_table_add (seen, MG_OFFER (offers->pdata[i])->id);

  for (guint list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; i < mg_record_count (outline, lists[list]); i++)
      offer_once (offers, seen,
                  mg_record_get_text (mg_record_nth (outline, lists[list], i), "setting"));

  for (guint i = 0; i < mg_record_count (outline, "templates"); i++)
    {
      const MgRecord *template = mg_record_nth (outline, "templates", i);
      g_autofree const char **settings = mg_record_get_strings (template, "settings");

      for (const char **setting = settings; template != but && *setting != NULL; setting++)
        offer_once (offers, seen, *setting);
    }

  return offers;
}

GPtrArray *
mg_complete_tags (const char *before, const char **word, gpointer subject)
{
  MgDocument *document = mg_subject_get_document (subject);

  *word = mg_find_last_word (before);
  if (**word == '\0')
    return NULL;

  return mg_subject_get_record_type (subject) == &mg_puzzle_type
           ? offer_puzzle_tags (subject)
           : mg_offer_item_tags (document, mg_subject_get_record (subject));
}

GPtrArray *
mg_complete_settings (const char *before, const char **word, gpointer subject)
{
  *word = mg_find_last_word (before);
  if (**word == '\0')
    return NULL;

  return mg_offer_settings (mg_subject_get_document (subject), mg_subject_get_record (subject));
}

GPtrArray *
mg_complete_domain (const char *before, const char **word, gpointer subject)
{
  MgDocument *document = mg_subject_get_document (subject);
  const MgChoice *kinds = mg_record_type_find (&mg_item_type, "kind")->choices;
  GPtrArray *offers;

  *word = mg_find_last_word (before);
  if (*word > before && (*word)[-1] == '#')
    return mg_offer_records (document, "items");
  if (**word == '\0')
    return NULL;

  offers = mg_offer_item_tags (document, NULL);
  for (const MgChoice *kind = kinds; kind->name != NULL; kind++)
    g_ptr_array_add (offers, mg_offer_new (kind->name, kind->name, NULL));
  g_ptr_array_add (offers, mg_offer_new ("any", "any", NULL));

  return offers;
}

/* The name goes in with its closing brace, and is explained by what it reads as. */
static void
offer_placeholder (GPtrArray *offers, MgSubject *subject, const char *stem, const char *name)
{
  const MgAdventure *adventure = mg_document_get_adventure (mg_subject_get_document (subject));
  g_autofree char *rest = g_strconcat (name, "}", NULL);
  g_autofree char *whole = g_strconcat (stem, rest, NULL);
  g_autofree char *sentence = g_strconcat ("x ", whole, NULL);
  g_autofree char *reading =
    mg_adventure_expand (adventure, mg_subject_locate (subject, adventure), sentence);
  MgOffer *offer;

  for (guint i = 0; i < offers->len; i++)
    if (g_str_equal (MG_OFFER (offers->pdata[i])->id, rest))
      return;

  offer =
    mg_offer_new (rest, name, g_str_equal (reading, sentence) ? NULL : reading + strlen ("x "));
  g_ptr_array_add (offers, offer);
}

static void
offer_ports (GPtrArray *offers, MgSubject *subject, const MgRecord *holder)
{
  static const char *const sides[] = { "needs", "gives" };

  for (guint side = 0; holder != NULL && side < G_N_ELEMENTS (sides); side++)
    for (guint i = 0; i < mg_record_count (holder, sides[side]); i++)
      offer_placeholder (offers, subject, "{",
                         mg_record_get_id (mg_record_nth (holder, sides[side], i)));
}

static void
offer_entries (GPtrArray *offers, MgSubject *subject, const char *stem, GVariant *entries)
{
  GVariantIter iter;
  const char *name;

  g_variant_iter_init (&iter, entries);
  while (g_variant_iter_next (&iter, "{&sv}", &name, NULL))
    offer_placeholder (offers, subject, stem, name);
}

static GPtrArray *
offer_local_names (MgSubject *subject)
{
  const MgRecordType *type = mg_subject_get_record_type (subject);
  const MgRecord *record = mg_subject_get_record (subject);
  GPtrArray *offers = mg_offers_new ();

  if (record != NULL && mg_record_type_find (type, "needs") != NULL)
    {
      offer_ports (offers, subject, mg_subject_get_template (subject));
      offer_ports (offers, subject, record);
    }

  if (record != NULL && mg_record_type_find (type, "vars") != NULL)
    {
      g_autoptr (GVariant) variables =
        mg_record_dup_entries (record, mg_subject_get_template (subject), "vars");

      offer_entries (offers, subject, "{", variables);
    }

  return offers;
}

/* The fields of a record that was rolled, or the variables of the item that an id or a give has. */
static GVariant *
dup_fields (MgSubject *subject, const char *name)
{
  const MgAdventure *adventure = mg_document_get_adventure (mg_subject_get_document (subject));
  guint index = mg_subject_locate (subject, adventure);
  const MgPuzzle *puzzle = index != MG_NONE ? &adventure->puzzles[index] : NULL;

  if (*name == '#' && (index = mg_record_index (adventure->outline, "items", name + 1)) != MG_NONE)
    return g_variant_ref (adventure->items[index].vars);
  if (*name == '@' && (index = mg_adventure_find_puzzle (adventure, name + 1)) != MG_NONE)
    return g_variant_ref (adventure->puzzles[index].vars);

  return puzzle != NULL ? g_variant_lookup_value (puzzle->vars, name, G_VARIANT_TYPE_VARDICT)
                        : NULL;
}

static GPtrArray *
offer_fields (MgSubject *subject, const char *stem)
{
  g_autofree char *name = g_strndup (stem + 1, strlen (stem) - strlen ("{."));
  g_autoptr (GVariant) fields = dup_fields (subject, name);
  GPtrArray *offers = mg_offers_new ();

  offer_placeholder (offers, subject, stem, "the");
  offer_placeholder (offers, subject, stem, "a");
  if (fields != NULL)
    offer_entries (offers, subject, stem, fields);

  return offers;
}

static GPtrArray *
offer_references (MgSubject *subject, const char *list)
{
  GPtrArray *offers = mg_offer_records (mg_subject_get_document (subject), list);

  for (guint i = 0; i < offers->len; i++)
    {
      MgOffer *offer = offers->pdata[i];
      g_autofree char *id = offer->id;

      offer->id = g_strconcat (id, "}", NULL);
    }

  return offers;
}

GPtrArray *
mg_complete_placeholder (const char *before, const char **word, gpointer subject)
{
  const char *brace = strrchr (before, '{');
  g_autofree char *stem = NULL;
  gboolean escaped = FALSE;

  for (const char *at = brace; at != NULL && at > before && at[-1] == '{'; at--)
    escaped = !escaped;
  if (brace == NULL || escaped)
    return NULL;

  *word = mg_find_last_word (brace);
  stem = g_strndup (brace, *word - brace);
  if (g_str_equal (stem, "{"))
    return offer_local_names (subject);
  if (g_str_equal (stem, "{#") || g_str_equal (stem, "{@"))
    return offer_references (subject, stem[1] == '#' ? "items" : "puzzles");

  return g_str_has_suffix (stem, ".") && strpbrk (stem, "} ") == NULL ? offer_fields (subject, stem)
                                                                      : NULL;
}

GPtrArray *
mg_offer_known_words (const MgRecordType *type, const MgMember *member)
{
  const char *const *words = NULL;
  GPtrArray *offers = mg_offers_new ();

  if (type == &mg_obstacle_type && g_str_equal (member->name, "terrain"))
    words = mg_terrain_list_obstacles ();
  else if (type == &mg_place_type && g_str_equal (member->name, "kind"))
    words = mg_landmark_list_kinds ();

  for (; words != NULL && *words != NULL; words++)
    g_ptr_array_add (offers, mg_offer_new (*words, *words, NULL));

  return offers;
}

char *
mg_describe_references (MgDocument *document, const char *list, GVariant *ids)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree const char **all = g_variant_get_strv (ids, NULL);

  for (guint i = 0; all[i] != NULL; i++)
    g_ptr_array_add (names, i < MOST_REFERENCES ? mg_name_reference (document, list, all[i])
                                                : g_strdup (all[i]));

  return mg_text_quote_list (names, MOST_REFERENCES);
}

char *
mg_describe_matches (MgDocument *document, const char *text)
{
  const MgLibrary *library = mg_document_get_library (document);
  g_autoptr (MgDomain) domain = mg_domain_parse (text, NULL);
  g_autoptr (MgItemSet) items = mg_library_match (library, domain);
  g_autoptr (GString) examples = g_string_new (NULL);
  guint count = mg_item_set_count (items), n_examples = 0;

  if (count == 0)
    return g_strdup (_ ("No item matches"));

  for (guint i = 0; i < items->size && n_examples < MOST_EXAMPLES; i++)
    if (mg_item_set_has (items, i))
      {
        g_autofree char *name = mg_name_record (document, mg_library_nth (library, "items", i));

        g_string_append_printf (examples, "%s%s", n_examples++ > 0 ? ", " : "", name);
      }
  if (count > n_examples)
    g_string_append (examples, ", …");

  return g_strdup_printf (ngettext ("%u item matches: %s", "%u items match: %s", count), count,
                          examples->str);
}
