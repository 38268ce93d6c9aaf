#include "config.h"

#include "app/script/mg-speakers.h"

#include "model/mg-script.h"
#include "model/mg-text.h"

static void
add_speakers (GHashTable *speakers, const char *script, gboolean placeholders)
{
  for (const char *line = script; line != NULL; line = strchr (line, '\n'))
    {
      MgLineParts parts = mg_script_split_line (*line == '\n' ? ++line : line);

      if (parts.speaker_length > 0 &&
          (placeholders || memchr (line + parts.start, '{', parts.speaker_length) == NULL))
        g_hash_table_add (speakers,
                          g_strchomp (g_strndup (line + parts.start, parts.speaker_length)));
    }
}

static void
add_records (GHashTable *speakers, const MgOutline *outline, const char *list)
{
  for (guint i = 0; i < mg_record_count (outline, list); i++)
    {
      GVariant *scripts = mg_record_get (mg_record_nth (outline, list, i), "dialogue");
      GVariantIter iter;
      GVariant *script;

      if (scripts == NULL)
        continue;

      g_variant_iter_init (&iter, scripts);
      while (g_variant_iter_loop (&iter, "{&sv}", NULL, &script))
        add_speakers (speakers, g_variant_get_string (script, NULL), FALSE);
    }
}

GHashTable *
mg_speakers_collect (const MgOutline *outline)
{
  GHashTable *speakers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_records (speakers, outline, "puzzles");
  add_records (speakers, outline, "templates");

  return speakers;
}

void
mg_speakers_add_script (GHashTable *speakers, const char *script)
{
  add_speakers (speakers, script, TRUE);
}

GPtrArray *
mg_speakers_offer (GHashTable *speakers, const char *start)
{
  g_autoptr (GPtrArray) offers = mg_offers_new ();
  g_autofree char *folded_start = mg_text_fold (start);
  GHashTableIter iter;
  gpointer speaker;

  g_hash_table_iter_init (&iter, speakers);
  while (g_hash_table_iter_next (&iter, &speaker, NULL))
    {
      g_autofree char *folded = mg_text_fold (speaker);
      g_autofree char *text = g_strconcat (speaker, ": ", NULL);

      if (g_str_has_prefix (folded, folded_start))
        g_ptr_array_add (offers, mg_offer_new (text, speaker, NULL));
    }
  mg_offers_sort (offers);

  return offers->len > 0 ? g_steal_pointer (&offers) : NULL;
}
