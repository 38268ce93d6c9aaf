#include "config.h"

#include "analysis/mg-search.h"

#include "model/mg-text.h"

/* The facet of a passage that is running text. */
#define PROSE MG_N_FACETS
/* How many characters of a passage are shown before the word that was found. */
#define LEAD_IN 14

typedef struct
{
  const char *text, *folded;
  MgFacet facet;
} Passage;

struct _MgSearch
{
  MgAdventure *adventure;
  GStringChunk *strings;
  GArray *passages; /* puzzle by puzzle, each starting with its title */
  guint *firsts;    /* each puzzle's first passage, and then their number */
};

gboolean
mg_query_is_empty (const MgQuery *self)
{
  for (MgFacet facet = 0; facet < MG_N_FACETS; facet++)
    if (self->facets[facet] != NULL)
      return FALSE;

  return self->words == NULL || self->words[strspn (self->words, " \t\n")] == '\0';
}

MgQuery
mg_query_copy (const MgQuery *self)
{
  MgQuery copy = { g_strdup (self->words) };

  for (MgFacet facet = 0; facet < MG_N_FACETS; facet++)
    copy.facets[facet] = g_strdup (self->facets[facet]);

  return copy;
}

void
mg_query_clear (MgQuery *self)
{
  g_clear_pointer (&self->words, g_free);
  for (MgFacet facet = 0; facet < MG_N_FACETS; facet++)
    g_clear_pointer (&self->facets[facet], g_free);
}

/* Keyboards have the straight apostrophe, and well set dialogue has the curly one. */
static char *
fold (const char *text)
{
  GString *folded;
  char *plain = mg_text_fold (text);

  if (strstr (plain, "’") == NULL)
    return plain;

  folded = g_string_new (plain);
  g_string_replace (folded, "’", "'", 0);
  g_free (plain);

  return g_string_free (folded, FALSE);
}

static void
add_passage (MgSearch *self, MgFacet facet, const char *text)
{
  g_autofree char *folded = NULL;
  Passage passage;

  if (text == NULL)
    return;

  folded = fold (text);
  passage = (Passage){ g_string_chunk_insert (self->strings, text),
                       g_string_chunk_insert (self->strings, folded), facet };
  g_array_append_val (self->passages, passage);
}

static void
add_item (MgSearch *self, guint item)
{
  if (item != MG_NONE)
    add_passage (self, PROSE, self->adventure->items[item].name);
}

static void
add_lines (MgSearch *self, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const MgLine *line = lines->pdata[i];

      add_passage (self, PROSE, line->text);
      add_passage (self, MG_FACET_SPEAKER, line->speaker);
      for (guint k = 0; line->options != NULL && k < line->options->len; k++)
        {
          const MgOption *option = line->options->pdata[k];

          add_passage (self, PROSE, option->text);
          add_lines (self, option->lines);
        }
    }
}

static void
add_dialogue (MgSearch *self, guint puzzle)
{
  g_autoptr (GVariant) scripts = mg_adventure_dup_scripts (self->adventure, puzzle);
  GVariantIter iter;
  GVariant *script;

  g_variant_iter_init (&iter, scripts);
  while (g_variant_iter_loop (&iter, "{&sv}", NULL, &script))
    {
      g_autoptr (GPtrArray) lines =
        mg_adventure_parse_script (self->adventure, puzzle, g_variant_get_string (script, NULL));

      add_lines (self, lines);
    }
}

static void
add_puzzle (MgSearch *self, guint index)
{
  const MgAdventure *adventure = self->adventure;
  const MgPuzzle *puzzle = &adventure->puzzles[index];
  const MgMember *kind = mg_record_type_find (&mg_puzzle_type, "kind");
  g_autofree const char **tags = mg_record_get_strings (puzzle->record, "tags");

  add_passage (self, PROSE, mg_adventure_name_puzzle (adventure, index));
  for (guint i = 0; i < puzzle->n_gives; i++)
    add_item (self, adventure->gives[puzzle->first_give + i].item);
  for (guint i = 0; i < puzzle->links_in.len; i++)
    add_item (self, adventure->links[puzzle->links_in.at[i]].item);
  add_dialogue (self, index);
  add_passage (self, PROSE, puzzle->notes);

  for (guint i = 0; tags[i] != NULL; i++)
    add_passage (self, MG_FACET_TAG, tags[i]);
  add_passage (self, MG_FACET_KIND, kind->choices[puzzle->kind].name);
  add_passage (self, MG_FACET_KIND, puzzle->optional ? "optional" : NULL);
}

MgSearch *
mg_search_new (const MgAdventure *adventure)
{
  MgSearch *self;

  g_return_val_if_fail (adventure != NULL, NULL);

  self = g_atomic_rc_box_new (MgSearch);
  *self = (MgSearch){
    .adventure = mg_adventure_ref (adventure),
    .strings = g_string_chunk_new (G_MAXUINT16),
    .passages = g_array_new (FALSE, FALSE, sizeof (Passage)),
    .firsts = g_new0 (guint, adventure->n_puzzles + 1),
  };

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      add_puzzle (self, i);
      self->firsts[i + 1] = self->passages->len;
    }

  return self;
}

static void
search_clear (gpointer data)
{
  MgSearch *self = data;

  mg_adventure_unref (self->adventure);
  g_string_chunk_free (self->strings);
  g_array_unref (self->passages);
  g_free (self->firsts);
}

void
mg_search_unref (MgSearch *self)
{
  g_atomic_rc_box_release_full (self, search_clear);
}

const MgAdventure *
mg_search_get_adventure (const MgSearch *self)
{
  return self->adventure;
}

static const Passage *
get_first (const MgSearch *self, guint puzzle)
{
  return &g_array_index (self->passages, Passage, self->firsts[puzzle]);
}

/* With PROSE it looks for a part of any passage but a kind, and else for a whole value. */
static const Passage *
find_passage (const MgSearch *self, guint puzzle, MgFacet facet, const char *folded)
{
  for (const Passage *at = get_first (self, puzzle); at < get_first (self, puzzle + 1); at++)
    if (facet == PROSE ? at->facet != MG_FACET_KIND && strstr (at->folded, folded) != NULL
                       : at->facet == facet && g_str_equal (at->folded, folded))
      return at;

  return NULL;
}

/* Folding seldom changes the number of characters, and then only shifts the lead-in a little. */
static char *
quote (const Passage *passage, const char *word)
{
  glong offset = g_utf8_pointer_to_offset (passage->folded, strstr (passage->folded, word));
  glong skipped = CLAMP (offset - LEAD_IN, 0, g_utf8_strlen (passage->text, -1));
  const char *start = g_utf8_offset_to_pointer (passage->text, skipped);
  const char *space = strchr (start, ' ');

  if (skipped > 0 && space != NULL && g_utf8_pointer_to_offset (start, space) < LEAD_IN)
    start = space + 1;

  return g_strdelimit (g_strconcat (skipped > 0 ? "…" : "", start, NULL), "\r\n", ' ');
}

static void
match_words (const MgSearch *self, guint puzzle, GStrv words, GHashTable *matches)
{
  g_autofree char *excerpt = NULL;

  for (char **word = words; *word != NULL; word++)
    {
      const Passage *passage = find_passage (self, puzzle, PROSE, *word);

      if (passage == NULL)
        return;
      if (excerpt == NULL && passage != get_first (self, puzzle))
        excerpt = quote (passage, *word);
    }

  g_hash_table_insert (matches, g_strdup (self->adventure->puzzles[puzzle].id),
                       g_steal_pointer (&excerpt));
}

static gboolean
has_facets (const MgSearch *self, guint puzzle, const MgQuery *folded)
{
  for (MgFacet facet = 0; facet < MG_N_FACETS; facet++)
    if (folded->facets[facet] != NULL &&
        find_passage (self, puzzle, facet, folded->facets[facet]) == NULL)
      return FALSE;

  return TRUE;
}

GHashTable *
mg_search_find (const MgSearch *self, const MgQuery *query)
{
  g_auto (MgQuery) folded = { NULL };
  g_auto (GStrv) words = NULL;
  GHashTable *matches;

  g_return_val_if_fail (self != NULL && query != NULL, NULL);

  folded.words = fold (query->words != NULL ? query->words : "");
  words = g_strsplit_set (folded.words, " \t\n", -1);
  for (MgFacet facet = 0; facet < MG_N_FACETS; facet++)
    if (query->facets[facet] != NULL)
      folded.facets[facet] = fold (query->facets[facet]);

  matches = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  for (guint i = 0; i < self->adventure->n_puzzles; i++)
    if (has_facets (self, i, &folded))
      match_words (self, i, words, matches);

  return matches;
}

GArray *
mg_search_list_values (const MgSearch *self, MgFacet facet)
{
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *values = g_array_new (FALSE, FALSE, sizeof (MgFacetValue));

  for (guint puzzle = 0; puzzle < self->adventure->n_puzzles; puzzle++)
    for (const Passage *at = get_first (self, puzzle); at < get_first (self, puzzle + 1); at++)
      {
        guint place;

        if (at->facet != facet || find_passage (self, puzzle, facet, at->folded) != at)
          continue;

        if (!g_hash_table_contains (places, at->folded))
          {
            g_hash_table_insert (places, (char *) at->folded, GUINT_TO_POINTER (values->len));
            g_array_append_vals (values, &(MgFacetValue){ at->text }, 1);
          }
        place = GPOINTER_TO_UINT (g_hash_table_lookup (places, at->folded));
        g_array_index (values, MgFacetValue, place).n_puzzles++;
      }

  return values;
}
