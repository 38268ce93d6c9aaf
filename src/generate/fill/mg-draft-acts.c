/* Writes a draft's acts into its outline, each with a title that suits its setting. */

#include "config.h"

#include "generate/fill/mg-draft.h"
#include "generate/mg-lottery.h"
#include "model/mg-text.h"

static gboolean
is_not_among (const MgRecord *record, gpointer user_data)
{
  const MgDraft *draft = user_data;

  if (!mg_record_is_generated (record))
    return FALSE;

  for (guint i = 0; i < draft->n_acts; i++)
    if (draft->acts[i].record == record)
      return FALSE;

  return TRUE;
}

/* Returns the title, which is the game's own text and so is not translated. */
static char *
choose_title (const MgDraft *draft, guint index, GHashTable *taken)
{
  const MgDraftAct *act = &draft->acts[index];
  const MgRecord *setting =
    act->setting ? mg_library_find (draft->catalogue->library, "settings", act->setting) : NULL;
  g_autofree const char **titles = setting ? mg_record_get_strings (setting, "titles") : NULL;
  MgSeed seed = mg_seed_derive (mg_seed_derive (draft->seed, act->id), "title");
  MgLottery lottery = mg_lottery_new (&seed);

  /* A reroll goes on from the title that it replaces, or it would swing between two. */
  if (act->retitled && mg_record_get_text (act->record, "title") != NULL)
    seed = mg_seed_derive (seed, mg_record_get_text (act->record, "title"));

  for (guint i = 0; titles != NULL && titles[i] != NULL; i++)
    {
      g_autofree char *title = mg_text_escape (titles[i]);

      if (!g_hash_table_contains (taken, title))
        mg_lottery_offer (&lottery, i, 0, 1);
    }

  if (titles != NULL && lottery.winner != MG_NONE)
    return mg_text_escape (titles[lottery.winner]);

  return g_strdup_printf ("Act %u", index + 1);
}

void
mg_draft_write_acts (const MgDraft *draft, MgBuilder *builder)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_kept = 0;

  for (; n_kept < draft->n_acts && draft->acts[n_kept].record != NULL; n_kept++)
    if (mg_record_get_text (draft->acts[n_kept].record, "title") != NULL)
      g_hash_table_add (taken, g_strdup (mg_record_get_text (draft->acts[n_kept].record, "title")));

  if (n_kept < mg_record_count (builder, "acts"))
    mg_record_remove (builder, "acts", is_not_among, (gpointer) draft);

  for (guint i = 0; i < draft->n_acts; i++)
    {
      const MgDraftAct *act = &draft->acts[i];
      MgState title = act->record ? mg_record_get_state (act->record, "title") : MG_STATE_OPEN;
      gboolean has_moved =
        act->record == NULL ||
        g_strcmp0 (act->setting, mg_record_get_text (act->record, "setting")) != 0;
      MgRecord *record;
      char *chosen;

      if (!has_moved && !act->retitled && title != MG_STATE_OPEN)
        continue;

      record = act->record ? mg_record_edit_nth (builder, "acts", i)
                           : mg_record_add (builder, "acts", act->id);
      if (act->record == NULL)
        mg_record_set_generated (record, TRUE);
      if (!act->pinned_setting)
        mg_record_set_text (record, "setting", MG_LAYER_AUTO, act->setting);
      if (title == MG_STATE_PINNED)
        continue;

      chosen = choose_title (draft, i, taken);
      mg_record_set_text (record, "title", MG_LAYER_AUTO, chosen);
      g_hash_table_add (taken, chosen);
    }
}
