/* What the designer's own puzzles give where nothing is said: “Take the crowbar” yields the
 * outline's crowbar, and “Talk to the mayor” a flag. */

#include "config.h"

#include "generate/fill/mg-plan.h"
#include "model/mg-text.h"

#define MOST_WORDS_IN_A_NAME 6

/* Folded, with one space after each word. */
static char *
dup_words (const char *text)
{
  g_autofree char *folded = mg_text_fold (text);
  GString *words = g_string_new (NULL);

  for (const char *c = folded; *c != '\0';)
    {
      const char *end = mg_id_end (c);

      if (end > c)
        g_string_append_c (g_string_append_len (words, c, end - c), ' ');
      c = end > c ? end : g_utf8_next_char (c);
    }

  return g_string_free (words, FALSE);
}

/* From the words of each name to its entry, for the designer's items that no give has yet. */
static GHashTable *
index_names (const MgDraft *draft)
{
  const MgCatalogue *catalogue = draft->catalogue;
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree MgWord *given = g_new0 (MgWord, catalogue->all_words);

  for (guint i = 0; i < draft->n_ports; i++)
    if (draft->ports[i].entry != MG_NONE && !draft->ports[i].removed)
      mg_bits_add (given, draft->ports[i].entry);

  for (guint i = catalogue->n_choices; i-- > 0;)
    if (catalogue->entries[i].is_own && !mg_bits_has (given, i))
      {
        const MgRecord *item = catalogue->entries[i].record;
        const char *name = mg_record_get_text (item, "name");

        g_hash_table_insert (names, dup_words (name != NULL ? name : mg_record_get_id (item)),
                             GUINT_TO_POINTER (i));
      }

  return names;
}

static gboolean
fits (const MgDraft *draft, guint give, guint entry)
{
  MG_FOREACH_LINK (link, draft, give)
    if (!mg_bits_has (draft->ports[draft->links[link].port[MG_NEEDS]].domain, entry))
      return FALSE;

  return mg_bits_has (draft->ports[give].domain, entry) &&
         (draft->ports[give].n_links < 2 || mg_bits_has (draft->catalogue->reusable, entry));
}

/* The entry with the longest name in the title, which is then taken from the index. */
static guint
take_named (const MgDraft *draft, guint give, GHashTable *names)
{
  const MgRecord *puzzle = draft->puzzles[draft->ports[give].puzzle].record;
  g_autofree char *words = dup_words (mg_record_get_text (puzzle, "title"));
  g_autofree char *longest = g_strdup ("");
  guint named = MG_NONE;

  for (const char *start = words; *start != '\0'; start = strchr (start, ' ') + 1)
    {
      const char *end = start;

      for (guint i = 0; i < MOST_WORDS_IN_A_NAME && *end != '\0'; i++)
        {
          g_autofree char *name = NULL;
          guint entry;

          end = strchr (end, ' ') + 1;
          name = g_strndup (start, (gsize) (end - start));
          entry = GPOINTER_TO_UINT (g_hash_table_lookup (names, name));
          if (entry != MG_MINTED && strlen (name) > strlen (longest) && fits (draft, give, entry))
            {
              named = entry;
              g_free (longest);
              longest = g_steal_pointer (&name);
            }
        }
    }

  g_hash_table_remove (names, longest);

  return named;
}

static int
compare_by_play (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const MgDraft *draft = user_data;

  return (int) draft->puzzles[draft->ports[*(const guint *) b].puzzle].level -
         (int) draft->puzzles[draft->ports[*(const guint *) a].puzzle].level;
}

void
mg_plan_suggest_items (MgDraft *draft)
{
  g_autoptr (GArray) gives = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) names = NULL;

  for (guint i = 0; i < draft->n_ports; i++)
    {
      const MgDraftPort *port = &draft->ports[i];

      if (port->side == MG_GIVES && !port->removed && port->entry == MG_NONE &&
          port->shunned == MG_NONE && draft->puzzles[port->puzzle].own)
        g_array_append_val (gives, i);
    }

  if (gives->len == 0)
    return;

  /* Of “Take the crowbar” and “Use the crowbar”, the one that is played first gives it. */
  mg_draft_survey (draft);
  g_array_sort_with_data (gives, compare_by_play, draft);
  names = index_names (draft);

  for (guint i = 0; i < gives->len; i++)
    {
      guint give = g_array_index (gives, guint, i);
      guint entry = g_hash_table_size (names) > 0 ? take_named (draft, give, names) : MG_NONE;

      if (entry == MG_NONE && fits (draft, give, MG_MINTED))
        entry = MG_MINTED;

      draft->ports[give].entry = entry;
      draft->ports[give].settled = entry != MG_NONE;
    }
}
