#include "config.h"

#include <glib/gi18n.h>

#include "analysis/mg-checks.h"
#include "model/mg-text.h"

#define MOST_WORDS_IN_NAME 4

typedef struct
{
  MgReport *report;
  const MgAdventure *adventure;
  MgPrecedence precedence;
  GHashTable *names;    /* the designer's names of items, as words, to arrays of those items */
  GHashTable *reported; /* for the puzzle in hand */
  guint puzzle;
} Reading;

static void
add_problem (Reading *reading,
             MgSeverity severity,
             const char *code,
             char *message,
             const char *list,
             const char *id)
{
  if (g_hash_table_add (reading->reported, message))
    mg_problem_add_path (mg_problems_add (reading->report->problems, severity, code, "%s", message),
                         mg_path_new (list, id, NULL));
}

static void
report_unknown (Reading *reading,
                const MgPlaceholder *placeholder,
                const char *name,
                const char *list,
                const char *id)
{
  g_autofree char *typed = g_strndup (placeholder->start, placeholder->end - placeholder->start);

  add_problem (
    reading, MG_SEVERITY_WARNING, "placeholder",
    g_strdup_printf (
      _ ("In “%s”, %s names no variable, port, item or puzzle. For a plain brace, write two."),
      name, typed),
    list, id);
}

static void
report_spoiler (Reading *reading, const char *named)
{
  add_problem (
    reading, MG_SEVERITY_WARNING, "spoiler",
    g_strdup_printf (_ ("The dialogue of “%s” names “%s”, which the player may not have met yet."),
                     mg_adventure_name_puzzle (reading->adventure, reading->puzzle), named),
    "puzzles", reading->adventure->puzzles[reading->puzzle].id);
}

static gboolean
comes_before (Reading *reading, guint puzzle)
{
  return puzzle == reading->puzzle ||
         mg_precedence_ask (&reading->precedence, puzzle, reading->puzzle, NULL) != MG_PRECEDES_NOT;
}

/* A puzzle may speak of what it wants and gives; that is how a player learns of it. */
static gboolean
may_name_item (Reading *reading, guint item)
{
  const MgAdventure *adventure = reading->adventure;
  MgIndexes links = adventure->puzzles[reading->puzzle].links_in;
  MgIndexes gives = adventure->items[item].gives;

  for (guint i = 0; i < links.len; i++)
    if (adventure->links[links.at[i]].item == item)
      return TRUE;

  for (guint i = 0; i < gives.len; i++)
    if (comes_before (reading, adventure->gives[gives.at[i]].puzzle))
      return TRUE;

  return gives.len == 0;
}

/* It may also point on to a puzzle that it feeds. */
static gboolean
may_name_puzzle (Reading *reading, guint puzzle)
{
  MgIndexes links = reading->adventure->puzzles[reading->puzzle].links_out;

  for (guint i = 0; i < links.len; i++)
    if (reading->adventure->links[links.at[i]].to == puzzle)
      return TRUE;

  return comes_before (reading, puzzle);
}

static void
check_mention (Reading *reading, const MgPlaceholder *placeholder)
{
  const MgAdventure *adventure = reading->adventure;
  guint item = placeholder->sigil == '#'
                 ? mg_record_index (adventure->outline, "items", placeholder->name)
                 : MG_NONE;
  guint puzzle =
    placeholder->sigil == '@' ? mg_adventure_find_puzzle (adventure, placeholder->name) : MG_NONE;

  if (item != MG_NONE && !may_name_item (reading, item))
    report_spoiler (reading, adventure->items[item].name);

  if (puzzle != MG_NONE && !may_name_puzzle (reading, puzzle))
    report_spoiler (reading, mg_adventure_name_puzzle (adventure, puzzle));
}

static void
check_placeholders (Reading *reading, const char *text, gboolean is_dialogue)
{
  MgPlaceholder placeholder;

  for (; text != NULL && mg_placeholder_find (text, &placeholder); text = placeholder.end)
    if (!mg_adventure_knows_placeholder (reading->adventure, reading->puzzle, &placeholder))
      report_unknown (reading, &placeholder,
                      mg_adventure_name_puzzle (reading->adventure, reading->puzzle), "puzzles",
                      reading->adventure->puzzles[reading->puzzle].id);
    else if (is_dialogue)
      check_mention (reading, &placeholder);
}

static gboolean
skip_placeholder (const MgPlaceholder *placeholder, GString *out, gpointer user_data)
{
  return TRUE;
}

static GStrv
split_words (const char *text)
{
  g_autofree char *plain = mg_text_expand (text, MG_EXPAND_NAME, skip_placeholder, NULL);

  return g_str_tokenize_and_fold (plain, NULL, NULL);
}

static GHashTable *
index_names (const MgAdventure *adventure)
{
  GHashTable *names =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);

  for (guint i = 0; i < adventure->n_items; i++)
    {
      const MgItem *item = &adventure->items[i];
      g_auto (GStrv) words = NULL;
      g_autofree char *key = NULL;
      GArray *bearers;

      if (item->gives.len == 0 || item->source == NULL || mg_record_is_generated (item->record))
        continue;

      words = split_words (item->name);
      key = g_strjoinv (" ", words);
      bearers = g_hash_table_lookup (names, key);
      if (bearers == NULL)
        g_hash_table_insert (names, g_steal_pointer (&key),
                             bearers = g_array_new (FALSE, FALSE, sizeof (guint)));
      g_array_append_val (bearers, i);
    }

  return names;
}

static void
check_bearers (Reading *reading, const GArray *bearers)
{
  for (guint i = 0; i < bearers->len; i++)
    if (may_name_item (reading, g_array_index (bearers, guint, i)))
      return;

  report_spoiler (reading, reading->adventure->items[g_array_index (bearers, guint, 0)].name);
}

/* Finds the names that the designer typed out. Of "key" and "brass key", the longer counts. */
static void
check_words (Reading *reading, const char *script)
{
  g_auto (GStrv) words = split_words (script);
  g_autoptr (GString) phrase = g_string_new (NULL);

  if (reading->names == NULL)
    reading->names = index_names (reading->adventure);

  for (guint start = 0, length; words[start] != NULL; start += length)
    {
      const GArray *longest = NULL;

      length = 1;
      g_string_truncate (phrase, 0);
      for (guint n = 0; n < MOST_WORDS_IN_NAME && words[start + n] != NULL; n++)
        {
          const GArray *bearers;

          g_string_append_printf (phrase, "%s%s", n > 0 ? " " : "", words[start + n]);
          bearers = g_hash_table_lookup (reading->names, phrase->str);
          longest = bearers != NULL ? bearers : longest;
          length = bearers != NULL ? n + 1 : length;
        }

      if (longest != NULL)
        check_bearers (reading, longest);
    }
}

static void
check_scripts (Reading *reading, GVariant *scripts, gboolean typed_by_designer)
{
  GVariantIter iter;
  GVariant *script;

  g_variant_iter_init (&iter, scripts);
  while (g_variant_iter_loop (&iter, "{&sv}", NULL, &script))
    {
      check_placeholders (reading, g_variant_get_string (script, NULL), TRUE);
      if (typed_by_designer)
        check_words (reading, g_variant_get_string (script, NULL));
    }
}

/* A pack's text is read with the first puzzle that has it, and not a thousand times. */
static void
check_puzzle (Reading *reading, GHashTable *templates_read)
{
  const MgPuzzle *puzzle = &reading->adventure->puzzles[reading->puzzle];
  GVariant *own_scripts = mg_record_get (puzzle->record, "dialogue");
  const char *title = mg_record_get_text (puzzle->record, "title");

  g_hash_table_remove_all (reading->reported);
  if (puzzle->title != NULL && strchr (puzzle->title, '{') != NULL)
    check_placeholders (
      reading, title != NULL ? title : mg_record_get_text (puzzle->template, "title"), FALSE);

  if (own_scripts != NULL)
    check_scripts (reading, own_scripts, TRUE);

  if (puzzle->template != NULL && (!mg_record_is_generated (puzzle->template) ||
                                   g_hash_table_add (templates_read, (gpointer) puzzle->template)))
    {
      g_autoptr (GVariant) scripts = mg_adventure_dup_scripts (reading->adventure, reading->puzzle);

      check_scripts (reading, scripts, FALSE);
    }
}

static void
check_name (Reading *reading,
            const MgRecord *record,
            const char *list,
            const char *member,
            const char *resolved)
{
  const char *text =
    resolved != NULL && strchr (resolved, '{') != NULL ? mg_record_get_text (record, member) : NULL;
  GVariant *written = g_str_equal (list, "items") ? mg_record_get (record, "vars") : NULL;
  MgPlaceholder placeholder;

  g_hash_table_remove_all (reading->reported);
  for (; text != NULL && mg_placeholder_find (text, &placeholder); text = placeholder.end)
    {
      g_autoptr (GVariant) variable = written != NULL && placeholder.sigil == '\0'
                                        ? g_variant_lookup_value (written, placeholder.name, NULL)
                                        : NULL;

      if (variable == NULL &&
          !mg_adventure_knows_placeholder (reading->adventure, MG_NONE, &placeholder))
        report_unknown (reading, &placeholder, resolved, list, mg_record_get_id (record));
    }
}

void
mg_check_text (MgReport *report)
{
  const MgAdventure *adventure = report->adventure;
  g_autoptr (GHashTable) templates_read = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reading reading = { report, adventure, mg_precedence_new (adventure), NULL, reported };

  for (reading.puzzle = 0; reading.puzzle < adventure->n_puzzles; reading.puzzle++)
    check_puzzle (&reading, templates_read);

  for (guint i = 0; i < adventure->n_items; i++)
    check_name (&reading, adventure->items[i].record, "items", "name", adventure->items[i].name);

  for (guint i = 0; i < adventure->n_acts; i++)
    check_name (&reading, adventure->acts[i].record, "acts", "title", adventure->acts[i].title);

  g_clear_pointer (&reading.names, g_hash_table_unref);
  mg_precedence_clear (&reading.precedence);
}
