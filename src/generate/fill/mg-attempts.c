#include "config.h"

#include "generate/fill/mg-attempts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "generate/fill/mg-conflict.h"
#include "generate/fill/mg-plan.h"
#include "model/mg-text.h"

/* What an empty outline grows to, for each of its acts, if it does not say. */
#define PUZZLES_FROM_NOTHING 12
/* How far the width may be off, and how near a new chart should come if it can. */
#define WIDTH_TOLERANCE 0.25
#define WIDTH_AIM 0.12
#define MOST_LOOSENINGS 48
#define MOST_NAMED 6

typedef struct
{
  gboolean seeks;  /* opens needs for the loose gives */
  gboolean prunes; /* removes generated puzzles that lead nowhere, rather than weave them in */
  gboolean afresh; /* removes all that growth added */
  gboolean plain;
  gboolean no_settings;
} Policy;

static const Policy policies[] = {
  { 0 },
  { .seeks = TRUE },
  { .seeks = TRUE },
  { .seeks = TRUE, .prunes = TRUE },
  { .seeks = TRUE, .prunes = TRUE, .plain = TRUE },
  { .afresh = TRUE },
  { .afresh = TRUE, .seeks = TRUE },
  { .afresh = TRUE, .seeks = TRUE, .plain = TRUE },
  { .afresh = TRUE, .plain = TRUE, .no_settings = TRUE },
  { .afresh = TRUE, .seeks = TRUE, .plain = TRUE, .no_settings = TRUE },
};

typedef struct
{
  MgDraft *base;
  const MgAttemptOptions *options;
  MgAdventure *adventure;
  guint total, n_acts;
  double width; /* as asked for, or 0 */
  gboolean has_grown;

  GPtrArray *conflict;
  GError *error; /* of the last attempt that failed */
  gboolean is_hopeless;
} Job;

typedef struct
{
  guint n_loose;
  double miss; /* of the width, as a share of it */
} Score;

static void
job_clear (Job *job)
{
  g_clear_pointer (&job->adventure, mg_adventure_unref);
  g_clear_error (&job->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

/* Resolving one costs as much as all the rest of a Fill that has little to do. */
static const MgAdventure *
get_adventure (Job *job)
{
  if (job->adventure == NULL)
    job->adventure = mg_adventure_new (job->base->outline);

  return job->adventure;
}

static GError **
fail (Job *job)
{
  g_clear_error (&job->error);
  g_ptr_array_set_size (job->conflict, 0);

  return &job->error;
}

static double
get_growth (const MgOutline *outline, const char *member)
{
  const MgRecord *growth = mg_record_find (outline, "growth", NULL);

  if (growth == NULL || mg_record_get_state (growth, member) == MG_STATE_OPEN)
    return 0;

  return g_str_equal (member, "width") ? mg_record_get_number (growth, member)
                                       : (double) mg_record_get_integer (growth, member);
}

static void
read_growth (Job *job)
{
  const MgDraft *base = job->base;

  job->total = (guint) get_growth (base->outline, "puzzles");
  job->n_acts = (guint) get_growth (base->outline, "acts");
  job->width = job->options->before == NULL ? get_growth (base->outline, "width") : 0;

  if (base->n_puzzles == 0 && job->total == 0)
    job->total = PUZZLES_FROM_NOTHING * MAX (1, MAX (job->n_acts, base->n_acts));
  if (base->n_puzzles == 0 && base->n_acts == 0 && job->n_acts == 0)
    job->n_acts = MAX (1, (guint) (sqrt (job->total) / 2 + 0.25));

  MG_FOREACH_PUZZLE (puzzle, base)
    job->has_grown |= base->puzzles[puzzle].generated;
}

static gboolean
check_growth (Job *job)
{
  guint n_drawn = 0, n_acts = 0;

  MG_FOREACH_PUZZLE (puzzle, job->base)
    n_drawn += !job->base->puzzles[puzzle].generated;
  for (guint i = 0; i < job->base->n_acts; i++)
    n_acts += !mg_record_is_generated (job->base->acts[i].record);

  if (job->total > 0 && n_drawn > job->total)
    mg_growth_refuse ((MgGrowResult){ MG_GROW_TOO_FEW, MG_NONE, n_drawn }, job->base, job->total,
                      job->conflict, fail (job));
  else if (job->n_acts > 0 && n_acts > job->n_acts)
    g_set_error (
      fail (job), MG_ERROR, MG_ERROR_NO_COMPLETION,
      _ (
        "The number of acts is to be %u, but the outline has %u of its own. Ask for more, or remove some."),
      job->n_acts, n_acts);
  else if (job->total > 0 && job->n_acts > job->total)
    g_set_error (
      fail (job), MG_ERROR, MG_ERROR_NO_COMPLETION,
      _ ("There are to be more acts (%u) than puzzles (%u). Ask for fewer acts, or more puzzles."),
      job->n_acts, job->total);

  return job->error == NULL;
}

static gboolean
can_end (const MgDraft *draft, guint puzzle)
{
  const MgDraftPuzzle *it = &draft->puzzles[puzzle];

  return !it->removed && it->n_ports[MG_GIVES] == 0 &&
         (!it->pinned_template || draft->catalogue->templates[it->template].n_slots[MG_GIVES] == 0);
}

/* The puzzle that is the goal or will be, or MG_NONE if the chart needs an ending. */
static guint
find_goal (Job *job, const MgDraft *draft)
{
  guint goal = MG_NONE, n_ends = 0;

  if (draft->goal != MG_NONE)
    return draft->goal;

  MG_FOREACH_PUZZLE (puzzle, draft)
    if (can_end (draft, puzzle) &&
        (n_ends++ == 0 || draft->puzzles[goal].optional > draft->puzzles[puzzle].optional))
      goal = puzzle;

  return n_ends > 1 && can_end (draft, get_adventure (job)->goal) ? job->adventure->goal : goal;
}

static void
focus (MgDraft *draft, const char *id)
{
  guint target = mg_record_index (draft->outline, "puzzles", id);
  const GArray *ancestors = mg_draft_list_ancestors (draft, target);

  MG_FOREACH_PUZZLE (puzzle, draft)
    draft->puzzles[puzzle].in_focus = FALSE;
  for (guint i = 0; i < ancestors->len; i++)
    {
      MgDraftPuzzle *ancestor = &draft->puzzles[g_array_index (ancestors, guint, i)];

      ancestor->in_focus = ancestor->act == draft->puzzles[target].act;
    }

  /* Whoever made it, it has to stay. */
  draft->puzzles[target].generated = FALSE;
}

static void
plan (Job *job, MgDraft *draft, const Policy *policy, guint salt)
{
  gboolean recounts = job->n_acts > 0 && job->n_acts != draft->n_acts;
  gboolean afresh = policy->afresh || recounts;
  MgSeed seed = mg_seed_derive (draft->seed, "plan") + salt;

  if (afresh)
    mg_plan_prune (draft, TRUE);
  if (recounts)
    mg_plan_count_acts (draft, job->n_acts);

  draft->goal = find_goal (job, draft);
  mg_draft_survey (draft);
  mg_plan_tidy (draft, draft->has_cycle ? get_adventure (job) : NULL);
  if (policy->prunes)
    mg_plan_prune (draft, FALSE);

  mg_plan_add_ports (draft, FALSE);
  if (job->total <= draft->n_standing && !policy->no_settings)
    mg_plan_join_blanks (draft);
  mg_plan_suggest_items (draft);
  mg_draft_survey (draft);
  mg_plan_link (draft, job->total, seed);
  if (draft->n_acts > 0 && (job->n_acts > 0 || job->total > draft->n_standing))
    mg_plan_assign_acts (draft, afresh, salt);

  if (job->options->before != NULL)
    focus (draft, job->options->before);
}

/* TRUE if that added a port or a link, which the glue must then be chosen for. */
static gboolean
make_room (const Job *job, MgDraft *draft, gboolean seeks, guint salt)
{
  MgSeed seed = mg_seed_derive (draft->seed, "room") + salt + draft->n_standing;
  MgDraftMark before;

  mg_plan_add_ports (draft, TRUE);
  before = mg_draft_mark (draft);
  mg_draft_survey (draft);
  if (job->total == 0)
    mg_plan_link (draft, 0, seed);
  mg_plan_make_room (draft, job->total, seeks, seed);
  if (job->total == 0)
    mg_plan_link (draft, 0, seed);

  return draft->n_ports > before.n_ports || draft->n_links > before.n_links;
}

static gboolean
has_chosen_setting (const MgDraft *draft, const GArray *puzzles)
{
  for (guint i = 0; i < puzzles->len; i++)
    {
      const MgDraftPuzzle *puzzle = &draft->puzzles[g_array_index (puzzles, guint, i)];

      if (!puzzle->own && puzzle->setting == NULL && puzzle->act != MG_NONE &&
          draft->acts[puzzle->act].setting != NULL &&
          !(puzzle->pinned_act && draft->acts[puzzle->act].pinned_setting))
        return TRUE;
    }

  return FALSE;
}

/* Frees some puzzles of the settings that Fill chose for them. */
static void
unsettle (MgDraft *draft, const GArray *puzzles)
{
  for (guint i = 0; i < puzzles->len; i++)
    {
      MgDraftPuzzle *puzzle = &draft->puzzles[g_array_index (puzzles, guint, i)];

      if (puzzle->act != MG_NONE && !puzzle->pinned_act)
        puzzle->act = MG_NONE;
      else if (puzzle->act != MG_NONE && !draft->acts[puzzle->act].pinned_setting)
        draft->acts[puzzle->act].setting = NULL;
    }
}

/* Chooses the glue, undoing earlier choices of shape and setting that stand in its way. */
static gboolean
glue (Job *job, MgDraft *draft, guint salt)
{
  MgGlueOptions options = { !job->options->no_grow, .salt = salt,
                            .cancellable = job->options->cancellable };
  guint most = options.open ? MOST_LOOSENINGS : G_MAXUINT;

  for (guint i = 0; i < most; i++)
    {
      g_autoptr (MgGlueResult) result = NULL;
      g_autoptr (MgConflict) conflict = NULL;

      options.room =
        job->total - MIN (job->total, draft->n_standing + mg_draft_count_unfed (draft));
      if (job->options->before != NULL)
        options.room = 0;
      result = mg_glue_solve (draft, &options);
      if (result->verdict == MG_GLUE_SOLVED)
        return TRUE;
      if ((job->is_hopeless = result->verdict == MG_GLUE_OUT_OF_BUDGET))
        break;

      conflict = mg_conflict_find (draft, &options, g_steal_pointer (&result));
      if (options.open && mg_plan_loosen (draft, conflict->puzzles, conflict->result->ports))
        continue;

      if ((job->is_hopeless = !has_chosen_setting (draft, conflict->puzzles)))
        {
          mg_conflict_refuse (conflict, draft, job->conflict, fail (job));
          return FALSE;
        }

      unsettle (draft, conflict->puzzles);
    }

  mg_growth_refuse ((MgGrowResult){ MG_GROW_STUCK, MG_NONE }, draft, job->total, job->conflict,
                    fail (job));

  return FALSE;
}

static guint
find_depth (const Job *job, const MgDraft *draft)
{
  double width = job->width > 0
                   ? job->width
                   : MAX (2, 0.7 * sqrt ((double) job->total / MAX (draft->n_acts, 1)));

  return (guint) (job->total / width + 0.5);
}

static MgDraft *
attempt (Job *job, const Policy *policy, guint salt)
{
  g_autoptr (MgDraft) draft = mg_draft_copy (job->base);
  MgGrowOptions options = {
    .total = job->total,
    .firm_depth = job->width > 0,
    .evenly = job->width > 0 && salt > 1,
    .salt = salt,
    .plain = policy->plain,
    .adds_gates = !policy->plain && job->total > 0 && job->options->before == NULL,
    .cancellable = job->options->cancellable,
  };
  MgGrowResult result;

  plan (job, draft, policy, salt);
  mg_plan_choose_settings (draft, salt, !policy->no_settings);
  if (!glue (job, draft, salt))
    return NULL;

  if (make_room (job, draft, policy->seeks, salt) && !glue (job, draft, salt))
    return NULL;

  mg_plan_add_ports (draft, TRUE);
  options.depth = find_depth (job, draft);
  result = mg_grow (draft, &options);
  if (result.verdict == MG_GROW_DONE)
    return g_steal_pointer (&draft);

  mg_growth_refuse (result, draft, job->total, job->conflict, fail (job));

  return NULL;
}

static Score
score (const Job *job, MgDraft *draft)
{
  Score score = { 0 };

  for (guint i = 0; i < draft->n_ports; i++)
    score.n_loose += mg_draft_is_loose (draft, i);

  if (job->width > 0 && job->total > 0)
    score.miss =
      fabs ((double) draft->n_standing / mg_draft_measure_depth (draft) / job->width - 1);

  return score;
}

/* What has grown before gives way only to a chart that is plainly better. */
static gboolean
is_better (const Job *job, Score new, Score old)
{
  if (new.n_loose != old.n_loose)
    return new.n_loose < old.n_loose;

  if (job->has_grown)
    return old.miss > WIDTH_TOLERANCE && new.miss <= WIDTH_TOLERANCE;

  return new.miss < old.miss;
}

static gboolean
is_worth_trying (const Job *job, const Policy *policy, Score best, guint index)
{
  gboolean is_misshapen = best.miss > (job->has_grown || index > 2 ? WIDTH_TOLERANCE : WIDTH_AIM);

  if (policy->no_settings || (policy->afresh && job->has_grown && !is_misshapen))
    return FALSE;

  return best.n_loose > 0 ||
         (is_misshapen && (policy->afresh || !job->has_grown) && !policy->plain);
}

static void
report_shortfalls (Job *job, MgDraft *draft, Score score, GPtrArray *notices)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *quoted = NULL;

  MG_FOREACH_PUZZLE (puzzle, draft)
    {
      gboolean is_loose = FALSE;

      MG_FOREACH_PORT (give, draft, puzzle, MG_GIVES)
        is_loose |= mg_draft_is_loose (draft, give);
      if (is_loose)
        g_ptr_array_add (names, (char *) (draft->puzzles[puzzle].own
                                            ? mg_adventure_name_puzzle (get_adventure (job), puzzle)
                                            : draft->puzzles[puzzle].id));
    }

  if (names->len > 0)
    {
      quoted = mg_text_quote_list (names, MOST_NAMED);
      g_ptr_array_add (
        notices, g_strdup_printf (
                   ngettext ("Nothing on the way to the goal could take what %s gives.",
                             "Nothing on the way to the goal could take what %s give.", names->len),
                   quoted));
    }

  if (score.miss > WIDTH_TOLERANCE)
    g_ptr_array_add (
      notices,
      g_strdup_printf (
        _ (
          "The width is %.1f, as Fill found no way to come nearer to %g with these puzzles and acts."),
        (double) draft->n_standing / mg_draft_measure_depth (draft), job->width));
}

static MgDraft *
complete_with_growth (Job *job, GPtrArray *notices)
{
  g_autoptr (MgDraft) best = NULL;
  Score best_score = { 0 };

  read_growth (job);
  if (!check_growth (job))
    return NULL;

  for (guint i = 0; i < G_N_ELEMENTS (policies) && !job->is_hopeless; i++)
    {
      g_autoptr (MgDraft) draft = NULL;
      Score its;

      if (g_cancellable_is_cancelled (job->options->cancellable) ||
          (policies[i].afresh && job->options->before != NULL))
        break;

      if (best != NULL && !is_worth_trying (job, &policies[i], best_score, i))
        continue;

      draft = attempt (job, &policies[i], i);
      its = draft != NULL ? score (job, draft) : best_score;
      if (draft != NULL && (best == NULL || is_better (job, its, best_score)))
        {
          g_clear_pointer (&best, mg_draft_free);
          best = g_steal_pointer (&draft);
          best_score = its;
        }
    }

  if (best == NULL)
    return NULL;

  /* With no ending, the puzzle that most leads to serves as the goal, and may give what it likes.
   */
  if (best->goal == MG_NONE && get_adventure (job)->goal != MG_NONE &&
      !best->puzzles[job->adventure->goal].removed)
    best->goal = job->adventure->goal;
  report_shortfalls (job, best, best_score, notices);

  return g_steal_pointer (&best);
}

static MgDraft *
complete_in_place (Job *job)
{
  g_autoptr (MgDraft) draft = mg_draft_copy (job->base);
  const char *goal = mg_record_get_text (draft->outline, "goal");

  for (guint i = 0; i < draft->n_ports; i++)
    if (draft->ports[i].side == MG_NEEDS && draft->ports[i].n_links == 0)
      {
        mg_growth_refuse ((MgGrowResult){ MG_GROW_FORBIDDEN, i }, draft, 0, job->conflict,
                          fail (job));
        return NULL;
      }

  draft->goal =
    goal != NULL ? mg_record_index (draft->outline, "puzzles", goal) : get_adventure (job)->goal;

  mg_plan_suggest_items (draft);
  mg_plan_choose_settings (draft, 0, TRUE);

  return glue (job, draft, 0) ? g_steal_pointer (&draft) : NULL;
}

MgDraft *
mg_draft_complete (MgDraft *self,
                   const MgAttemptOptions *options,
                   MgFillReport *report,
                   GError **error)
{
  g_auto (Job) job = { self, options, .conflict = report->conflict };
  g_autoptr (MgDraft) done =
    options->no_grow ? complete_in_place (&job) : complete_with_growth (&job, report->notices);

  if (done != NULL || g_cancellable_is_cancelled (options->cancellable))
    g_ptr_array_set_size (report->conflict, 0);

  if (g_cancellable_set_error_if_cancelled (options->cancellable, error))
    return NULL;

  if (done == NULL)
    g_propagate_error (error, g_steal_pointer (&job.error));

  return g_steal_pointer (&done);
}
