/* Acts: how many there are, which puzzles are in them, and where they are set. */

#include "config.h"

#include "generate/fill/mg-plan.h"
#include "generate/mg-lottery.h"

static void
drop_generated_acts (MgDraft *draft)
{
  g_autofree guint *moved_to = g_new (guint, draft->n_acts + 1);
  guint n_kept = 0;

  for (guint i = 0; i < draft->n_acts; i++)
    moved_to[i] = mg_record_is_generated (draft->acts[i].record) ? MG_NONE : 0;
  MG_FOREACH_PUZZLE (puzzle, draft)
    if (draft->puzzles[puzzle].pinned_act)
      moved_to[draft->puzzles[puzzle].act] = 0;

  for (guint i = 0; i < draft->n_acts; i++)
    if (moved_to[i] != MG_NONE)
      {
        moved_to[i] = n_kept;
        draft->acts[n_kept++] = draft->acts[i];
      }
  draft->n_acts = n_kept;

  MG_FOREACH_PUZZLE (puzzle, draft)
    {
      MgDraftPuzzle *it = &draft->puzzles[puzzle];

      it->act = it->pinned_act ? moved_to[it->act] : MG_NONE;
    }
}

void
mg_plan_count_acts (MgDraft *draft, guint n_acts)
{
  if (draft->n_acts == n_acts)
    return;

  drop_generated_acts (draft);
  while (draft->n_acts < n_acts)
    mg_draft_add_act (draft);
}

static gboolean
suits (const MgDraft *draft, const MgDraftPuzzle *puzzle, const char *setting)
{
  return !puzzle->pinned_template || puzzle->setting != NULL ||
         mg_bits_has (mg_catalogue_list_templates (draft->catalogue, setting), puzzle->template);
}

static gboolean
is_milestone (const MgDraft *draft, const MgDraftPuzzle *puzzle)
{
  if (puzzle->kind != MG_NONE || !puzzle->pinned_template)
    return puzzle->kind == MG_PUZZLE_MILESTONE;

  return draft->catalogue->templates[puzzle->template].kind == MG_PUZZLE_MILESTONE;
}

static int
compare_levels (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const MgDraftPuzzle *puzzles = user_data;

  return (int) puzzles[*(const guint *) a].level - (int) puzzles[*(const guint *) b].level;
}

/* The latest act that comes before all that a puzzle leads to, or MG_NONE. */
static guint
find_latest_act (const MgDraft *draft, guint puzzle, const guint *latest)
{
  guint act = MG_NONE;

  MG_FOREACH_PORT (give, draft, puzzle, MG_GIVES)
    MG_FOREACH_LINK (link, draft, give)
      act = MIN (act, latest[mg_draft_get_end (draft, link, MG_NEEDS)]);

  return act;
}

static guint
choose_act (const MgDraft *draft, guint puzzle, guint earliest, guint latest, guint salt)
{
  const MgDraftPuzzle *it = &draft->puzzles[puzzle];
  MgSeed seed = mg_seed_derive (mg_draft_seed_puzzle (draft, puzzle), "act") + salt;
  MgLottery lottery = mg_lottery_new (&seed);
  gboolean is_free = latest == MG_NONE && puzzle != draft->goal;

  latest = MIN (latest, draft->n_acts - 1);
  if (latest > earliest && is_milestone (draft, it) && puzzle != draft->goal)
    latest--;

  for (guint act = earliest; act <= latest; act++)
    {
      const MgDraftAct *candidate = &draft->acts[act];
      gboolean elsewhere = it->setting != NULL && candidate->setting != NULL &&
                           !g_str_equal (it->setting, candidate->setting);

      if ((!candidate->pinned_setting && candidate->record == NULL) ||
          suits (draft, it, candidate->setting))
        mg_lottery_offer (&lottery, act, is_free ? (guint) elsewhere : latest - act, 1);
    }

  return lottery.winner;
}

void
mg_plan_assign_acts (MgDraft *draft, gboolean all, guint salt)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree guint *earliest = g_new0 (guint, draft->n_puzzles + 1);
  g_autofree guint *latest = g_new (guint, draft->n_puzzles + 1);

  MG_FOREACH_PUZZLE (puzzle, draft)
    {
      g_array_append_val (order, puzzle);
      latest[puzzle] = draft->puzzles[puzzle].act;
    }
  g_array_sort_with_data (order, compare_levels, draft->puzzles);

  for (guint i = order->len; i-- > 0;)
    {
      guint puzzle = g_array_index (order, guint, i);

      if (draft->puzzles[puzzle].act != MG_NONE)
        earliest[puzzle] = draft->puzzles[puzzle].act;
      else
        MG_FOREACH_PORT (need, draft, puzzle, MG_NEEDS)
          MG_FOREACH_LINK (link, draft, need)
            earliest[puzzle] =
              MAX (earliest[puzzle], earliest[mg_draft_get_end (draft, link, MG_GIVES)]);
    }

  for (guint i = 0; i < order->len; i++)
    {
      guint puzzle = g_array_index (order, guint, i);
      MgDraftPuzzle *it = &draft->puzzles[puzzle];

      if (it->act != MG_NONE)
        continue;

      latest[puzzle] = find_latest_act (draft, puzzle, latest);
      if (all || it->own || it->pinned_template || it->template == MG_NONE)
        it->act = choose_act (draft, puzzle, earliest[puzzle], latest[puzzle], salt);
      latest[puzzle] = MIN (latest[puzzle], it->act);

      /* What comes from elsewhere suggests the setting of an act that has none yet. */
      if (it->act != MG_NONE && draft->acts[it->act].setting == NULL)
        draft->acts[it->act].setting = it->setting;
    }
}

GPtrArray *
mg_catalogue_list_settings (const MgCatalogue *catalogue)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *settings = g_ptr_array_new ();

  for (guint i = 0; i < mg_library_count (catalogue->library, "settings"); i++)
    {
      const char *id = mg_record_get_id (mg_library_nth (catalogue->library, "settings", i));

      g_hash_table_add (seen, (char *) id);
      g_ptr_array_add (settings, (char *) id);
    }

  for (guint i = 0; i < catalogue->n_templates; i++)
    for (const char **id = catalogue->templates[i].settings; *id != NULL; id++)
      if (g_hash_table_add (seen, (char *) *id))
        g_ptr_array_add (settings, (char *) *id);

  return settings;
}

/* For each act, a set of the templates that are pinned in it and stand in its setting. */
static MgWord *
list_pinned_templates (const MgDraft *draft)
{
  guint n_words = draft->catalogue->template_words;
  MgWord *pinned = g_new0 (MgWord, (gsize) (draft->n_acts + 1) * n_words);

  MG_FOREACH_PUZZLE (puzzle, draft)
    {
      const MgDraftPuzzle *it = &draft->puzzles[puzzle];

      if (it->pinned_template && it->setting == NULL)
        mg_bits_add (pinned + (gsize) MIN (it->act, draft->n_acts) * n_words, it->template);
    }

  return pinned;
}

static gboolean
allows (MgDraft *draft, const char *setting, const MgWord *templates)
{
  const MgWord *suited = mg_catalogue_list_templates (draft->catalogue, setting);

  for (guint i = 0; i < draft->catalogue->template_words; i++)
    if (templates[i] & ~suited[i])
      return FALSE;

  return TRUE;
}

/* Twice the acts that are set there, and one more if the act before or after is. */
static guint
count_repetition (const MgDraft *draft, guint act, const char *setting, GHashTable *uses)
{
  gboolean before = act > 0 && g_strcmp0 (draft->acts[act - 1].setting, setting) == 0;
  gboolean after =
    act + 1 < draft->n_acts && g_strcmp0 (draft->acts[act + 1].setting, setting) == 0;

  return 2 * GPOINTER_TO_UINT (g_hash_table_lookup (uses, setting)) + (before || after);
}

static void
count_use (GHashTable *uses, const char *setting)
{
  if (setting != NULL)
    g_hash_table_insert (
      uses, (char *) setting,
      GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (uses, setting)) + 1));
}

/* For an act or, past the last one, for the puzzles that are in none. */
static const char *
choose_setting (MgDraft *draft,
                guint act,
                const GPtrArray *settings,
                const MgWord *pinned,
                GHashTable *uses,
                guint salt)
{
  const char *id = act < draft->n_acts ? draft->acts[act].id : "";
  const char *shunned = act < draft->n_acts ? draft->acts[act].shunned : NULL;
  MgSeed seed = mg_seed_derive (mg_seed_derive (draft->seed, id), "setting") + salt;
  MgLottery lottery = mg_lottery_new (&seed);

  for (guint i = 0; i < settings->len; i++)
    if (allows (draft, settings->pdata[i], pinned) && g_strcmp0 (settings->pdata[i], shunned) != 0)
      mg_lottery_offer (&lottery, i, count_repetition (draft, act, settings->pdata[i], uses), 1);

  return lottery.winner != MG_NONE ? settings->pdata[lottery.winner] : NULL;
}

const char *
mg_plan_find_home (const MgDraft *draft)
{
  MG_FOREACH_PUZZLE (puzzle, draft)
    {
      const MgRecord *record = draft->puzzles[puzzle].record;
      const char *setting = mg_draft_get_setting (draft, puzzle);

      if (setting == NULL && record != NULL)
        setting = mg_record_get_text (record, "setting");
      if (setting != NULL)
        return setting;
    }

  return NULL;
}

void
mg_plan_choose_settings (MgDraft *draft, guint salt, gboolean for_acts)
{
  g_autoptr (GPtrArray) settings = mg_catalogue_list_settings (draft->catalogue);
  g_autoptr (GHashTable) uses = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree MgWord *pinned = list_pinned_templates (draft);
  gsize n_words = draft->catalogue->template_words;

  for (guint i = 0; i < draft->n_acts; i++)
    {
      MgDraftAct *act = &draft->acts[i];

      if (!act->pinned_setting &&
          (!for_acts || !allows (draft, act->setting, pinned + i * n_words)))
        act->setting = NULL;
      count_use (uses, act->setting);
    }

  for (guint i = 0; for_acts && i < draft->n_acts; i++)
    if (draft->acts[i].setting == NULL)
      {
        draft->acts[i].setting =
          choose_setting (draft, i, settings, pinned + i * n_words, uses, salt);
        count_use (uses, draft->acts[i].setting);
      }

  draft->home = mg_plan_find_home (draft);
  if (draft->home == NULL)
    draft->home =
      choose_setting (draft, draft->n_acts, settings, pinned + draft->n_acts * n_words, uses, 0);
}
