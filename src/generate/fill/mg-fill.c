#include "config.h"

#include <glib/gi18n.h>

#include "generate/fill/mg-attempts.h"
#include "generate/fill/mg-fill-private.h"
#include "generate/mg-rolls.h"
#include "model/mg-edits.h"
#include "model/mg-limits.h"

/* Each round that changes anything weaves in more, so few are ever needed. */
#define MOST_ROUNDS 32

void
mg_fill_report_clear (MgFillReport *report)
{
  g_clear_pointer (&report->conflict, g_ptr_array_unref);
  g_clear_pointer (&report->notices, g_ptr_array_unref);
  g_clear_pointer (&report->decisions, g_ptr_array_unref);
}

static MgFillReport *
open_report (MgFillReport *report)
{
  mg_fill_report_clear (report);
  report->conflict = g_ptr_array_new_with_free_func (g_free);
  report->notices = g_ptr_array_new_with_free_func (g_free);
  report->decisions = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_decision_free);

  return report;
}

static MgOutline *
unless_equal (const MgOutline *outline, const MgOutline *earlier)
{
  return outline != NULL ? mg_record_ref (mg_record_equal (outline, earlier) ? earlier : outline)
                         : NULL;
}

static gboolean
has_rival_goal (const MgDraft *draft)
{
  if (draft->goal == MG_NONE || draft->puzzles[draft->goal].n_ports[MG_GIVES] > 0 ||
      draft->n_links == mg_record_count (draft->outline, "links") ||
      mg_record_get_pinned_text (draft->outline, "goal") != NULL)
    return FALSE;

  MG_FOREACH_PUZZLE (puzzle, draft)
    if (puzzle != draft->goal && draft->puzzles[puzzle].n_ports[MG_GIVES] == 0)
      return TRUE;

  return FALSE;
}

/* What has grown elsewhere must not make another puzzle the goal than it was grown for. */
static MgOutline *
hold_goal (const MgOutline *outline, const char *goal)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);
  g_autoptr (MgBuilder) builder = mg_outline_edit (outline);

  if (!g_str_equal (adventure->puzzles[adventure->goal].id, goal))
    mg_record_set_text (builder, "goal", MG_LAYER_AUTO, goal);

  return mg_builder_seal (builder);
}

MgOutline *
mg_draft_finish (const MgDraft *draft, const GArray *rerolls, GError **error)
{
  g_autoptr (MgBuilder) builder = mg_draft_write (draft);
  g_autoptr (MgOutline) written = mg_builder_seal (builder);
  g_autoptr (MgOutline) held = has_rival_goal (draft)
                                 ? hold_goal (written, draft->puzzles[draft->goal].id)
                                 : mg_record_ref (written);
  g_autoptr (MgOutline) rolled =
    mg_outline_roll_variables (held, draft->catalogue->library, rerolls, error);

  return unless_equal (rolled, draft->outline);
}

static MgOutline *
fill_once (const MgOutline *outline,
           GPtrArray *packs,
           const MgAttemptOptions *options,
           MgFillReport *report,
           GError **error)
{
  g_autoptr (MgCatalogue) catalogue = mg_catalogue_new (outline, packs, error);
  g_autoptr (MgDraft) draft = catalogue != NULL ? mg_draft_read (outline, catalogue, error) : NULL;
  g_autoptr (MgDraft) done = NULL;

  g_ptr_array_set_size (report->notices, 0);
  done = draft != NULL ? mg_draft_complete (draft, options, report, error) : NULL;

  return done != NULL ? mg_draft_finish (done, NULL, error) : NULL;
}

static gboolean
has_ending (const MgOutline *outline)
{
  for (guint i = mg_record_count (outline, "puzzles"); i-- > 0;)
    if (mg_record_count (mg_record_nth (outline, "puzzles", i), "gives") == 0)
      return TRUE;

  return mg_record_get_text (outline, "goal") != NULL;
}

static gboolean
has_open_setting (const MgOutline *outline)
{
  for (guint i = 0; i < mg_record_count (outline, "acts"); i++)
    if (mg_record_get_text (mg_record_nth (outline, "acts", i), "setting") == NULL)
      return TRUE;

  return FALSE;
}

/* Where something fell short, another Fill might do better. It is run now, so that Fill twice
 * changes nothing. */
static MgOutline *
fill_to_rest (const MgOutline *outline,
              GPtrArray *packs,
              const MgAttemptOptions *options,
              MgFillReport *report,
              GError **error)
{
  g_autoptr (MgOutline) earlier = mg_record_ref (outline);
  g_autoptr (MgOutline) filled = fill_once (outline, packs, options, report, error);

  for (guint i = 0; i < MOST_ROUNDS && filled != NULL && filled != earlier &&
                    (report->notices->len > 0 || has_open_setting (filled) || !has_ending (filled));
       i++)
    {
      mg_record_unref (earlier);
      earlier = g_steal_pointer (&filled);
      filled = fill_once (earlier, packs, options, report, error);
    }

  return g_steal_pointer (&filled);
}

static void
set_total (MgBuilder *builder, guint total)
{
  mg_record_set (mg_builder_edit (builder, "growth"), "puzzles", MG_LAYER_PINNED,
                 total > 0 ? g_variant_new_int64 (total) : NULL);
}

static void
copy_auto (MgBuilder *builder, const MgOutline *from, const char *list, const char *member)
{
  for (guint i = 0; i < mg_record_count (builder, list); i++)
    {
      const char *id = mg_record_get_id (mg_record_nth (builder, list, i));
      GVariant *value =
        mg_record_get_layer (mg_record_find (from, list, id), member, MG_LAYER_AUTO);

      if (value != NULL)
        mg_record_set (mg_record_edit_nth (builder, list, i), member, MG_LAYER_AUTO, value);
    }
}

static MgOutline *
apply_options (const MgOutline *outline, const MgFillOptions *options)
{
  g_autoptr (MgOutline) start =
    options->reroll ? mg_outline_strip (outline) : mg_record_ref (outline);
  g_autoptr (MgBuilder) builder = mg_outline_edit (start);
  MgSeed seed = (MgSeed) mg_record_get_integer (outline, "seed");

  if (options->has_seed && options->seed != seed)
    mg_record_set (builder, "seed", MG_LAYER_PINNED, g_variant_new_int64 (options->seed));
  else if (options->reroll && !options->has_seed)
    mg_record_set (builder, "seed", MG_LAYER_PINNED, g_variant_new_int64 (mg_seed_next (&seed)));

  if (options->puzzles > 0)
    set_total (builder, options->puzzles);

  if (options->reroll)
    {
      copy_auto (builder, outline, "puzzles", "position");
      copy_auto (builder, outline, "links", "route");
      copy_auto (builder, outline, "links", "label");
    }

  return mg_builder_seal (builder);
}

static gboolean
check_total (guint64 total, GError **error)
{
  if (total > MG_MAX_PUZZLES)
    g_set_error (error, MG_ERROR, MG_ERROR_TOO_LARGE, _ ("An outline can have at most %u puzzles."),
                 MG_MAX_PUZZLES);

  return total <= MG_MAX_PUZZLES;
}

MgOutline *
mg_fill (MgOutline *outline,
         GPtrArray *packs,
         const MgFillOptions *options,
         MgFillReport *report,
         GCancellable *cancellable,
         GError **error)
{
  static const MgFillOptions plain = { 0 };
  g_auto (MgFillReport) unwanted = { 0 };
  g_autoptr (MgOutline) start = NULL;
  g_autoptr (MgOutline) filled = NULL;

  g_return_val_if_fail (outline != NULL, NULL);

  options = options != NULL ? options : &plain;
  report = open_report (report != NULL ? report : &unwanted);
  if (!check_total (options->puzzles, error))
    return NULL;

  start = apply_options (outline, options);
  filled = fill_to_rest (start, packs, &(MgAttemptOptions){ options->no_grow, NULL, cancellable },
                         report, error);
  if (filled != NULL && options->log)
    mg_fill_list_decisions (start, filled, packs, report->decisions);

  return unless_equal (filled, outline);
}

static guint
count_ancestors (const MgOutline *outline, const char *puzzle_id)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);
  g_autofree guint8 *marks = g_new0 (guint8, adventure->n_puzzles);
  guint puzzle = mg_adventure_find_puzzle (adventure, puzzle_id);

  return puzzle != MG_NONE ? mg_adventure_mark (adventure, puzzle, MG_TOWARDS_ANCESTORS, marks) : 0;
}

static MgOutline *
grow_before (const MgOutline *outline,
             GPtrArray *packs,
             const MgAttemptOptions *options,
             guint total,
             gboolean with_need,
             MgFillReport *report,
             GError **error)
{
  g_autoptr (MgBuilder) builder = mg_outline_edit (outline);
  g_autoptr (MgOutline) start = NULL;

  if (with_need)
    g_free (mg_builder_add_port (builder, options->before, "needs"));
  set_total (builder, total);
  start = mg_builder_seal (builder);

  return fill_once (start, packs, options, report, error);
}

/* A total that the designer set follows the chart; otherwise it was only a means. */
static MgOutline *
restore_growth (const MgOutline *grown, const MgOutline *outline)
{
  g_autoptr (MgBuilder) builder = mg_outline_edit (grown);
  const MgRecord *growth = mg_record_find (outline, "growth", NULL);

  if (growth == NULL)
    mg_record_remove (builder, "growth", NULL, NULL);
  else if (mg_record_get_state (growth, "puzzles") == MG_STATE_OPEN)
    set_total (builder, 0);

  return mg_builder_seal (builder);
}

MgOutline *
mg_fill_grow_before (MgOutline *outline,
                     GPtrArray *packs,
                     const char *puzzle_id,
                     guint n_puzzles,
                     MgFillReport *report,
                     GCancellable *cancellable,
                     GError **error)
{
  g_auto (MgFillReport) unwanted = { 0 };
  g_autoptr (MgOutline) filled = NULL;
  g_autoptr (MgOutline) grown = NULL;
  MgAttemptOptions options = { FALSE, puzzle_id, cancellable };
  guint n_before, n_after, total;
  gboolean is_own;

  g_return_val_if_fail (outline != NULL && puzzle_id != NULL, NULL);
  g_return_val_if_fail (mg_record_find (outline, "puzzles", puzzle_id) != NULL, NULL);

  report = report != NULL ? report : &unwanted;
  filled = mg_fill (outline, packs, NULL, report, cancellable, error);
  if (filled == NULL ||
      !check_total ((guint64) mg_record_count (filled, "puzzles") + n_puzzles, error))
    return NULL;

  /* What a plain Fill put there counts. */
  n_before = count_ancestors (outline, puzzle_id);
  n_after = count_ancestors (filled, puzzle_id);
  n_puzzles -= MIN (n_puzzles, n_after - MIN (n_after, n_before));
  if (n_puzzles == 0 || n_after == 0)
    return g_steal_pointer (&filled);

  total = mg_record_count (filled, "puzzles") + n_puzzles;
  is_own = mg_puzzle_is_own (mg_record_find (filled, "puzzles", puzzle_id));
  grown = grow_before (filled, packs, &options, total, FALSE, report, is_own ? NULL : error);
  if (grown == NULL && is_own)
    grown = grow_before (filled, packs, &options, total, TRUE, report, error);

  return grown != NULL ? restore_growth (grown, outline) : NULL;
}
