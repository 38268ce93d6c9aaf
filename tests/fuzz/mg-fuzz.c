#include "config.h"

#include "mg-fuzz.h"

#include "formats/import/mg-import.h"
#include "formats/mg-outline-file.h"
#include "formats/mg-text-file.h"
#include "model/mg-adventure.h"
#include "model/mg-domain.h"
#include "model/mg-library.h"
#include "model/mg-placeholder.h"
#include "model/mg-script.h"
#include "model/mg-text.h"

static void
assert_is_text (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
}

/* Whatever happened, the user can be told. */
static void
assert_reported (gboolean succeeded, const GError *error, GPtrArray *notices, const char *file_name)
{
  g_assert_true (succeeded == (error == NULL));
  if (error != NULL)
    {
      assert_is_text (error->message);
      g_assert_true (g_str_has_prefix (error->message, file_name));
    }

  for (guint i = 0; i < notices->len; i++)
    assert_is_text (notices->pdata[i]);
}

/* What was let in resolves, and saves to a file that opens and saves to the same bytes. */
static void
assert_usable (const MgOutline *outline)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);
  g_autoptr (GBytes) saved = mg_outline_write (outline);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgOutline) reopened = mg_outline_read (saved, "saved", NULL, &error);
  g_autoptr (GBytes) saved_again = NULL;

  g_assert_no_error (error);
  saved_again = mg_outline_write (reopened);
  g_assert_true (g_bytes_equal (saved, saved_again));

  for (guint i = 0; i < mg_record_count (outline, "puzzles"); i++)
    {
      GPtrArray *dialogue = mg_adventure_dup_dialogue (adventure, i, "solved");

      g_clear_pointer (&dialogue, g_ptr_array_unref);
      assert_is_text (mg_adventure_name_puzzle (adventure, i));
    }
}

static void
fuzz_outline (GBytes *bytes, const char *file_name)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgOutline) outline = mg_outline_read (bytes, file_name, notices, &error);

  assert_reported (outline != NULL, error, notices, file_name);
  if (outline != NULL)
    assert_usable (outline);
}

static void
fuzz_pack (GBytes *bytes, const char *file_name)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgRecord) pack = mg_pack_read (bytes, file_name, notices, &error);

  assert_reported (pack != NULL, error, notices, file_name);
  if (pack != NULL)
    {
      g_autoptr (GBytes) saved = mg_pack_write (pack);
      g_autoptr (MgRecord) reopened = mg_pack_read (saved, file_name, NULL, &error);
      g_autoptr (MgOutline) outline = mg_outline_new (0);
      g_autoptr (GPtrArray) packs = g_ptr_array_new ();

      g_assert_no_error (error);
      g_ptr_array_add (packs, reopened);
      mg_library_free (mg_library_new (outline, packs));
    }
}

static void
fuzz_domain (GBytes *bytes, const char *file_name)
{
  g_autofree char *text = mg_text_decode (bytes, file_name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgDomain) domain = mg_domain_parse (text, &error);
  g_autoptr (MgBuilder) builder = mg_record_new (&mg_outline_type, NULL);
  const MgRecord *idol = mg_record_add (builder, "items", "idol");
  g_autoptr (GPtrArray) packs = g_ptr_array_new ();
  g_autoptr (MgLibrary) library = mg_library_new (mg_record_seal (builder), packs);
  g_autoptr (MgItemSet) matches = NULL;

  if (domain == NULL)
    {
      assert_is_text (error->message);
      return;
    }

  matches = mg_library_match (library, domain);
  g_assert_true (!mg_item_set_has (matches, 0) == !mg_domain_accepts (domain, idol));
  g_strfreev (mg_domain_suggest_tags (domain));
}

static gboolean
append_name (const MgPlaceholder *placeholder, GString *out, gpointer unused)
{
  return placeholder->sigil != '@' &&
         mg_text_append_noun (out, placeholder->name, placeholder->field);
}

static char *
expand (const char *text, gpointer unused)
{
  char *expanded = mg_text_expand (text, MG_EXPAND_SENTENCES, append_name, NULL);

  assert_is_text (expanded);
  return expanded;
}

static void
fuzz_script (GBytes *bytes, const char *file_name)
{
  g_autofree char *text = mg_text_decode (bytes, file_name, NULL);
  g_autofree char *escaped = NULL;
  g_autofree char *unescaped = NULL;

  if (text == NULL)
    return;

  g_ptr_array_unref (mg_script_parse (text, expand, NULL));
  escaped = mg_text_escape (text);
  unescaped = expand (escaped, NULL);
  g_assert_cmpstr (unescaped, ==, text);
}

static void
fuzz_chart (GBytes *bytes, const char *file_name)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgOutline) outline = mg_import (bytes, file_name, notices, &error);

  assert_reported (outline != NULL, error, notices, file_name);
  if (outline != NULL)
    assert_usable (outline);
}

/* libcgraph must be left fit for the next file. */
static void
fuzz_dot (GBytes *bytes, const char *file_name)
{
  static const char next[] = "digraph { a -> b }";
  g_autoptr (GBytes) next_bytes = g_bytes_new_static (next, strlen (next));
  g_autoptr (GError) error = NULL;
  g_autoptr (MgOutline) outline = NULL;

  fuzz_chart (bytes, file_name);
  outline = mg_import (next_bytes, file_name, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (mg_record_count (outline, "puzzles"), ==, 2);
  g_assert_cmpstr (mg_record_get_text (mg_record_nth (outline, "puzzles", 0), "title"), ==, "a");
}

static void
fuzz_items (GBytes *bytes, const char *file_name)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MgBuilder) builder = mg_record_new (&mg_outline_type, NULL);
  g_autoptr (GError) error = NULL;

  /* The second time, the rows meet the items that they made. */
  gboolean imported = mg_import_items (builder, bytes, file_name, notices, &error);

  imported = imported && mg_import_items (builder, bytes, file_name, notices, &error);
  assert_reported (imported, error, notices, file_name);
  if (imported)
    assert_usable (mg_record_seal (builder));
}

const MgFuzzTarget mg_fuzz_targets[] = {
  { "outline", fuzz_outline, "fuzz.macguffin" },
  { "pack", fuzz_pack, "fuzz.macguffin-pack" },
  { "domain", fuzz_domain, "fuzz.txt" },
  { "script", fuzz_script, "fuzz.txt" },
  { "dot", fuzz_dot, "fuzz.dot" },
  { "graphml", fuzz_chart, "fuzz.graphml" },
  { "drawio", fuzz_chart, "fuzz.drawio" },
  { "mermaid", fuzz_chart, "fuzz.md" },
  { "puzzles", fuzz_chart, "fuzz.csv" },
  { "items", fuzz_items, "fuzz.csv" },
  { NULL },
};
