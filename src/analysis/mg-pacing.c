#include "config.h"

#include "analysis/mg-pacing.h"

#include "analysis/mg-play.h"

/* Going through the order one way, a puzzle has all before it among its ancestors just when it
 * is the only one so far that leads to none of the others. */
static void
rule_out_bypassed (const MgAdventure *adventure,
                   const guint8 *on_the_way,
                   gboolean forwards,
                   guint8 *bottlenecks)
{
  g_autofree guint8 *loose = g_new0 (guint8, adventure->n_puzzles);
  guint n_loose = 0;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      guint puzzle = adventure->order[forwards ? i : adventure->n_puzzles - 1 - i];
      MgIndexes links =
        forwards ? adventure->puzzles[puzzle].links_in : adventure->puzzles[puzzle].links_out;

      if (!on_the_way[puzzle])
        continue;

      for (guint k = 0; k < links.len; k++)
        {
          guint other =
            forwards ? adventure->links[links.at[k]].from : adventure->links[links.at[k]].to;

          n_loose -= loose[other];
          loose[other] = FALSE;
        }

      bottlenecks[puzzle] &= n_loose == 0;
      loose[puzzle] = TRUE;
      n_loose++;
    }
}

guint8 *
mg_adventure_find_bottlenecks (const MgAdventure *adventure)
{
  g_autofree guint8 *on_the_way = g_new0 (guint8, adventure->n_puzzles + 1);
  guint8 *bottlenecks;

  if (adventure->goal != MG_NONE)
    mg_adventure_mark (adventure, adventure->goal, MG_TOWARDS_ANCESTORS, on_the_way);

  bottlenecks = g_memdup2 (on_the_way, adventure->n_puzzles + 1);
  rule_out_bypassed (adventure, on_the_way, TRUE, bottlenecks);
  rule_out_bypassed (adventure, on_the_way, FALSE, bottlenecks);

  return bottlenecks;
}

static GArray *
find_critical_path (const MgAdventure *adventure)
{
  g_autofree guint *lengths = g_new0 (guint, adventure->n_puzzles);
  g_autofree guint *before = g_new (guint, adventure->n_puzzles);
  GArray *path = g_array_new (FALSE, FALSE, sizeof (guint));
  guint end = adventure->goal;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      guint puzzle = adventure->order[i];
      MgIndexes links = adventure->puzzles[puzzle].links_in;
      guint longest = 0;

      before[puzzle] = MG_NONE;
      for (guint k = 0; k < links.len; k++)
        if (lengths[adventure->links[links.at[k]].from] > longest)
          {
            before[puzzle] = adventure->links[links.at[k]].from;
            longest = lengths[before[puzzle]];
          }
      lengths[puzzle] = longest + 1;
    }

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (lengths[i] > lengths[end])
      end = i;

  g_array_set_size (path, end != MG_NONE ? lengths[end] : 0);
  for (guint i = path->len; i > 0; end = before[end])
    g_array_index (path, guint, --i) = end;

  return path;
}

/* The first step at which each thing came true; MG_NONE until it has. */
typedef struct
{
  guint *revealed, *solvable, *act_open;
  guint n_acts;
} Firsts;

static void
note_revealed (Firsts *firsts, const MgPlay *play, guint puzzle, guint step)
{
  if (mg_play_is_revealed (play, puzzle))
    firsts->revealed[puzzle] = MIN (firsts->revealed[puzzle], step);
}

static void
note_progress (Firsts *firsts,
               const MgAdventure *adventure,
               const MgPlay *play,
               MgIndexes solvable,
               guint step)
{
  for (guint i = 0; i < solvable.len; i++)
    firsts->solvable[solvable.at[i]] = MIN (firsts->solvable[solvable.at[i]], step);

  while (firsts->n_acts < MIN (mg_play_count_open_acts (play), adventure->n_acts))
    firsts->act_open[firsts->n_acts++] = step;
}

static guint
count_foreseen (const Firsts *firsts, const MgAdventure *adventure, guint puzzle)
{
  guint act = adventure->puzzles[puzzle].act;
  guint met = MAX (firsts->revealed[puzzle], act != MG_NONE ? firsts->act_open[act] : 0);

  return firsts->solvable[puzzle] - MIN (met, firsts->solvable[puzzle]);
}

static guint *
new_unset (guint count)
{
  return memset (g_new (guint, count + 1), 0xff, (count + 1) * sizeof (guint));
}

static void
walk (MgPacing *self, const MgAdventure *adventure, const GArray *walkthrough)
{
  g_autoptr (MgPlay) play = mg_play_new (adventure);
  g_autofree guint8 *bottlenecks = mg_adventure_find_bottlenecks (adventure);
  g_autofree guint *revealed = new_unset (adventure->n_puzzles);
  g_autofree guint *solvable = new_unset (adventure->n_puzzles);
  g_autofree guint *act_open = new_unset (adventure->n_acts);
  Firsts firsts = { revealed, solvable, act_open };

  for (guint i = 0; i < adventure->n_puzzles; i++)
    note_revealed (&firsts, play, i, 0);
  note_progress (&firsts, adventure, play, mg_play_get_solvable (play), 0);

  for (guint i = 0; i < self->n_steps; i++)
    {
      guint puzzle = g_array_index (walkthrough, guint, i);
      MgIndexes links = adventure->puzzles[puzzle].links_out;
      guint open = mg_play_get_solvable (play).len;

      mg_play_solve (play, puzzle);
      self->steps[i] = (MgStep){ puzzle, open, mg_play_count_things (play),
                                 count_foreseen (&firsts, adventure, puzzle), bottlenecks[puzzle] };

      for (guint k = 0; k < links.len; k++)
        note_revealed (&firsts, play, adventure->links[links.at[k]].to, i + 1);
      note_progress (&firsts, adventure, play, mg_play_get_unlocked (play), i + 1);
    }
}

MgPacing *
mg_pacing_new (const MgAdventure *adventure, const GArray *walkthrough)
{
  MgPacing *self;

  g_return_val_if_fail (adventure != NULL && walkthrough != NULL, NULL);

  self = g_new0 (MgPacing, 1);
  self->n_steps = walkthrough->len;
  self->steps = g_new (MgStep, self->n_steps);
  walk (self, adventure, walkthrough);

  for (guint i = 0; i < self->n_steps; i++)
    {
      const MgStep *step = &self->steps[i];

      self->mean_open += step->open;
      self->mean_foreseen += step->foreseen;
      self->most_open = MAX (self->most_open, step->open);
      self->most_carried = MAX (self->most_carried, step->carried);
      self->n_bottlenecks += step->bottleneck;
    }
  self->mean_open /= MAX (self->n_steps, 1);
  self->mean_foreseen /= MAX (self->n_steps, 1);

  self->critical_path = find_critical_path (adventure);
  self->width = (double) adventure->n_puzzles / MAX (self->critical_path->len, 1);

  return self;
}

void
mg_pacing_free (MgPacing *self)
{
  g_free (self->steps);
  g_array_unref (self->critical_path);
  g_free (self);
}
