/* The course of growth: which need comes next, how wide its act should be there, and how far to
 * back up where nothing fits. */

#include "config.h"

#include <math.h>

#include "generate/fill/mg-grow-private.h"

/* Steps, those taken back included. */
#define BUDGET 1500
#define BUDGET_FOR_A_PUZZLE 8

/* A step is taken back for the sake of a better template only if few have followed it. */
#define PICKY_REACH 12
#define PICKY_TRIES 3
#define PATIENCE 400

/* An act with fewer puzzles to come has no room for a milestone, or for an opening scene. */
#define ROOM_FOR_A_MILESTONE 2
#define ROOM_FOR_AN_OPENING 6
#define LEVELS_FOR_AN_OPENING 3

/* How far a puzzle's fan-out strays from the even share, so that chains fork and end. */
#define UNEVENNESS 1.3
#define HASTE 0.2

typedef struct
{
  MgGrower *grower;
  GArray *steps;  /* the mark before each */
  guint chapter;  /* no later one has unfed needs */
  guint failures; /* since growth was last further than ever */
  guint furthest;
  guint salt;
  guint stuck_at;
  guint patience; /* the steps that may still be taken back to find better templates */
} Course;

static guint
count_to_add (const MgGrower *self)
{
  return self->options->total - MIN (self->options->total, self->draft->n_standing);
}

static MgWish
make_wish (const Course *course, guint need, guint chapter, MgPuzzleKind kind)
{
  const MgDraft *draft = course->grower->draft;
  MgSeed seed =
    need != MG_NONE
      ? mg_draft_seed_port (draft, need)
      : mg_seed_derive (draft->seed, chapter < draft->n_acts ? draft->acts[chapter].id : "");

  return (MgWish){ need, chapter, kind, .seed = seed + course->salt + kind };
}

/* The acts up to a chapter share evenly what they have and what is still to be added. */
static guint
share_out_puzzles (const MgGrower *self, guint chapter)
{
  guint n_puzzles = count_to_add (self);

  if (chapter >= self->draft->n_acts)
    return self->draft->n_acts == 0 ? self->options->total : 0;

  for (guint i = 0; i <= chapter; i++)
    n_puzzles += self->chapters[i].n_puzzles;

  return (n_puzzles + chapter / 2) / (chapter + 1);
}

/* The levels between a chapter's last puzzle and its gate. */
static guint
share_out_levels (const MgGrower *self, guint chapter, guint base)
{
  guint n_acts = chapter < self->draft->n_acts ? chapter + 1 : 1;
  guint levels = self->options->depth - MIN (self->options->depth, base);
  guint share = (levels + (n_acts - 1) / 2) / n_acts;
  guint even = self->options->depth / MAX (self->draft->n_acts, 1);

  /* An act makes up for those after it, but is not flattened for their sake. */
  share = self->options->firm_depth ? MAX (share, even - even / 3) : even;

  return MAX (share, 2) - 1;
}

static double
find_even_width (const MgGrower *self, guint chapter, guint base)
{
  guint quota = share_out_puzzles (self, chapter);

  return quota > 1 ? (double) (quota - 1) / share_out_levels (self, chapter, base) : 0;
}

/* Takes in the loose gives of a chapter, and of earlier ones unless growth will get to them. */
static void
gather_loose (MgGrower *self, guint chapter, gboolean earlier_too)
{
  mg_grower_advance (self, &self->loose);
  for (guint i = self->loose.head; i < self->loose.len; i++)
    {
      const MgDraftPort *give = &self->draft->ports[self->loose.at[i]];
      guint home = mg_grower_get_chapter (self, give->puzzle);

      if (give->n_links == 0 &&
          (home == chapter || home == self->draft->n_acts || (home < chapter && earlier_too)))
        mg_grower_push (self, &self->chapters[chapter].loose, self->loose.at[i]);
    }
}

static gboolean
add_ending (Course *course)
{
  MgGrower *self = course->grower;
  guint chapter = MAX (self->draft->n_acts, 1) - 1;
  MgWish wish = make_wish (course, MG_NONE, chapter, MG_PUZZLE_ENDING);

  wish.left = (int) count_to_add (self);
  wish.last_call = wish.left <= (int) self->debt + 2 * (int) self->loose.len;
  if (self->options->total > 0)
    wish.fan_out = find_even_width (self, chapter, 0);
  if (wish.last_call)
    gather_loose (self, chapter, TRUE);

  self->draft->goal = mg_grower_add_puzzle (self, &wish);

  return self->draft->goal != MG_NONE;
}

static gboolean
is_wanting (const MgGrower *self, guint chapter)
{
  return chapter < self->draft->n_acts &&
         2 * self->chapters[chapter].n_puzzles < share_out_puzzles (self, chapter + 1) + 1 &&
         self->options->total > 0;
}

/* Adds the milestone that closes the act before, or the scene that opens the first. */
static gboolean
add_gate (Course *course, guint index)
{
  MgGrower *self = course->grower;
  MgChapter *chapter = &self->chapters[index];
  gboolean opens = index == 0;
  MgWish wish =
    make_wish (course, MG_NONE, index - !opens, opens ? MG_PUZZLE_CUTSCENE : MG_PUZZLE_MILESTONE);
  int own_share = (int) chapter->quota - (int) chapter->n_puzzles - (int) chapter->debt;
  guint puzzle;

  wish.gives_gate = TRUE;
  wish.left = opens ? 1 : mg_grower_get_slack (self) - MAX (own_share, 0);
  if (opens ? chapter->quota < 2 * chapter->n_puzzles + ROOM_FOR_AN_OPENING ||
                chapter->top < chapter->base + LEVELS_FOR_AN_OPENING ||
                mg_grower_get_slack (self) < ROOM_FOR_AN_OPENING / 2
            : !is_wanting (self, index - 1) || wish.left < ROOM_FOR_A_MILESTONE * (int) index)
    return FALSE;

  wish.picky = opens;
  if (!opens)
    wish.fan_out =
      (double) (chapter->quota - 1) / share_out_levels (self, index - 1, chapter->top + 1);

  puzzle = mg_grower_add_puzzle (self, &wish);
  if (puzzle == MG_NONE)
    return FALSE;

  mg_grower_set (self, &chapter->gate, self->draft->puzzles[puzzle].first_port[MG_GIVES]);
  if (opens)
    mg_grower_set (self, &chapter->top, chapter->top - 1);

  return TRUE;
}

static guint
find_base (const MgGrower *self, guint index)
{
  const MgDraft *draft = self->draft;
  guint next_gate = index + 1 < draft->n_acts ? self->chapters[index + 1].gate : MG_NONE;

  if (next_gate != MG_NONE)
    return draft->puzzles[draft->ports[next_gate].puzzle].level;

  return index + 1 < draft->n_acts && self->chapters[index + 1].begun
           ? self->chapters[index + 1].top
           : 0;
}

/* The first unfed need of a chapter, but one on the way to the goal before one that is not, and
 * last one that no new puzzle could feed. */
static guint
find_need (MgGrower *self, guint index)
{
  MgPortList *needs = &self->chapters[index].needs;
  const MgDraft *draft = self->draft;
  guint head = needs->head, best = MG_NONE;
  int best_rank = -1;

  while (draft->ports[needs->at[head]].chapter != index)
    head++;
  if (head != needs->head)
    mg_grower_set (self, &needs->head, head);

  for (guint i = head; i < MIN (needs->len, head + MG_GROW_WINDOW) && best_rank < 2; i++)
    {
      const MgDraftPort *need = &draft->ports[needs->at[i]];
      int rank = need->cost > 0 ? 1 + (int) draft->puzzles[need->puzzle].on_way : 0;

      if (need->chapter == index && rank > best_rank)
        {
          best = needs->at[i];
          best_rank = rank;
        }
    }

  return best;
}

static guint
get_level (const MgGrower *self, guint need, const MgChapter *chapter)
{
  return MAX (self->draft->puzzles[self->draft->ports[need].puzzle].level, chapter->base) + 1;
}

/* The share of the next level that falls to the puzzle that feeds a need, if the chapter's levels
 * are to be equally wide. */
static double
find_fan_out (const MgGrower *self, const MgWish *wish)
{
  const MgChapter *chapter = &self->chapters[wish->chapter];
  const MgPortList *needs = &chapter->needs;
  guint level = get_level (self, wish->need, chapter);
  guint n_seen = 0, n_beside = 0;
  double levels_left = (double) chapter->top - level, beside;

  /* Past the top, what is left is spent at once, on the first chains that can take it. */
  if (levels_left < 1)
    return wish->left > (int) chapter->debt
             ? MAX (1, (wish->left - (double) chapter->debt) / chapter->n_needs)
             : 0;

  /* The list is in order of level, so a sample across it tells how many share this one. */
  for (guint i = needs->head; i < needs->len; i += 1 + (needs->len - needs->head) / MG_GROW_WINDOW)
    if (self->draft->ports[needs->at[i]].chapter == wish->chapter)
      {
        n_seen++;
        n_beside += get_level (self, needs->at[i], chapter) <= level;
      }

  beside = MAX (1, (double) chapter->n_needs * n_beside / MAX (n_seen, 1));

  /* Levels tend to come out narrower than wished, and what is left over makes a thin tail. */
  levels_left -= levels_left > 1 ? HASTE : 0;

  return ((wish->left - beside) / levels_left - (chapter->n_needs - beside)) / beside;
}

static int
count_left (const MgGrower *self, const MgChapter *chapter)
{
  int most = mg_grower_get_slack (self) + (int) chapter->debt;
  int share = MAX ((int) chapter->quota - (int) chapter->n_puzzles, (int) chapter->debt);

  if (self->options->total == 0)
    return (int) chapter->debt;

  return self->n_needs == chapter->n_needs ? most : MIN (most, share);
}

static void
begin_chapter (Course *course, guint index)
{
  MgGrower *self = course->grower;
  MgChapter *chapter = &self->chapters[index];
  gboolean is_act = index < self->draft->n_acts || self->draft->n_acts == 0;
  gboolean has_new_gate;

  mg_grower_set (self, &chapter->begun, TRUE);
  mg_grower_set (self, &chapter->quota, share_out_puzzles (self, index));
  mg_grower_set (self, &chapter->base, find_base (self, index));
  mg_grower_set (self, &chapter->top,
                 chapter->base + share_out_levels (self, index, chapter->base));

  /* Where no width is asked for, growth far up a chart has room for chains as well. */
  if (!self->options->firm_depth)
    mg_grower_set (self, &chapter->top,
                   MAX (chapter->top, get_level (self, find_need (self, index), chapter) +
                                        (guint) sqrt (MIN (chapter->quota, count_to_add (self)))));

  has_new_gate =
    is_act && chapter->gate == MG_NONE && self->options->adds_gates && add_gate (course, index);
  gather_loose (self, index, !has_new_gate && self->n_needs == chapter->n_needs);
}

/* With no milestone between them, an act that is full leaves its needs to the one before. */
static gboolean
hand_over (MgGrower *self, MgWish *wish)
{
  const MgChapter *chapter = &self->chapters[wish->chapter];

  if (wish->chapter == 0 || wish->chapter >= self->draft->n_acts || chapter->gate != MG_NONE ||
      chapter->n_puzzles < chapter->quota || !is_wanting (self, wish->chapter - 1))
    return FALSE;

  mg_draft_get_options (self->draft, wish->need, self->wanted);
  if (mg_grower_get_cost (self, mg_grower_get_supply (self, wish->chapter - 1), self->wanted) ==
      MG_NONE)
    return FALSE;

  mg_grower_close_need (self, wish->need);
  mg_grower_open_need (self, wish->need, wish->chapter - 1, &wish->seed);

  return TRUE;
}

static gboolean
feed_for_free (MgGrower *self, MgWish *wish)
{
  const MgChapter *chapter = &self->chapters[wish->chapter];
  const MgDraftPort *need = &self->draft->ports[wish->need];
  gboolean is_last = chapter->n_needs == 1;
  gboolean is_spare = wish->fan_out < 0.5 || wish->left <= (int) chapter->debt;

  if (is_last && wish->left > 0 && self->options->total > 0)
    return FALSE;

  if (self->draft->puzzles[need->puzzle].on_way &&
      mg_grower_feed_from_loose (self, wish->need, wish->chapter, &wish->seed))
    return TRUE;

  if (!is_last && wish->fan_out < 1 &&
      mg_grower_feed_from_tool (self, wish->need, wish->chapter, FALSE))
    return TRUE;

  /* A need that growth left open was meant for a puzzle, unless there is none to spare. */
  if (wish->need >= self->first_new_port && wish->left >= (int) chapter->debt)
    return FALSE;

  return is_spare && (mg_grower_feed_from_gate (self, wish->need, wish->chapter) ||
                      mg_grower_feed_from_tool (self, wish->need, wish->chapter, FALSE));
}

/* The step that added a puzzle, or MG_NONE. */
static guint
find_birth (const Course *course, guint puzzle)
{
  guint step = course->steps->len;

  while (step > 0 && g_array_index (course->steps, MgGrowMark, step - 1).draft.n_puzzles > puzzle)
    step--;

  return step - 1;
}

/* Feeds a need that no new puzzle could, as soon as a tool that will do is there. */
static gboolean
feed_from_new_tool (MgGrower *self, guint index)
{
  const MgChapter *chapter = &self->chapters[index];
  const MgPortList *needs = &chapter->needs;

  for (guint i = needs->head; i < MIN (needs->len, needs->head + MG_GROW_WINDOW); i++)
    if (self->draft->ports[needs->at[i]].chapter == index &&
        self->draft->ports[needs->at[i]].cost == 0 && chapter->n_needs > 1 &&
        mg_grower_feed_from_tool (self, needs->at[i], index, TRUE))
      return TRUE;

  return FALSE;
}

static gboolean
feed_need (Course *course, guint index)
{
  MgGrower *self = course->grower;
  guint need = course->stuck_at = find_need (self, index);
  MgWish wish = make_wish (course, need, index, MG_PUZZLE_PLAIN);
  guint taker = self->draft->ports[need].puzzle;
  guint recent = course->steps->len - MIN (course->steps->len, PICKY_REACH);

  if (feed_from_new_tool (self, index) || hand_over (self, &wish))
    return TRUE;

  wish.left = count_left (self, &self->chapters[index]);
  /* An act that is as deep as it may be leaves the rest of its share to those before it. */
  if (self->options->firm_depth && self->n_needs > self->chapters[index].n_needs &&
      get_level (self, need, &self->chapters[index]) >= self->chapters[index].top)
    wish.left = MIN (wish.left, (int) self->chapters[index].debt);
  wish.last_call = wish.left <= (int) self->chapters[index].debt;
  wish.picky = course->failures < PICKY_TRIES &&
               taker >= g_array_index (course->steps, MgGrowMark, recent).draft.n_puzzles &&
               course->patience > 0;
  if (self->options->total > 0)
    wish.fan_out = find_fan_out (self, &wish);
  if (self->options->total > 0 && !self->options->evenly)
    wish.fan_out += UNEVENNESS * (mg_seed_fraction (&wish.seed) - 0.5);

  /* A tool that was left to this act is simply found here, to come in handy more than once. */
  if (mg_grower_get_chapter (self, taker) != index && self->chapters[index + 1].gate != MG_NONE)
    wish.fan_out = 0;

  if (feed_for_free (self, &wish))
    return TRUE;

  if ((self->options->total == 0 || count_to_add (self) > 0) &&
      mg_grower_add_puzzle (self, &wish) != MG_NONE)
    return TRUE;

  return !wish.picky && mg_grower_feed_from_any (self, need, &wish.seed);
}

/* Gives every give that is left without a link an entry. FALSE if that leaves the chart unsound. */
static gboolean
finish (MgGrower *self)
{
  MgDraft *draft = self->draft;

  for (guint i = 0; i < draft->n_ports; i++)
    {
      const MgDraftPort *give = &draft->ports[i];
      MgSeed seed;

      if (give->side != MG_GIVES || give->removed || give->n_links > 0)
        continue;
      if (draft->puzzles[give->puzzle].generated)
        return FALSE;
      if (give->entry != MG_NONE)
        continue;

      seed = mg_draft_seed_port (draft, i);
      mg_draft_get_options (draft, i, self->scratch);
      mg_grower_hold (self, i,
                      mg_catalogue_pick_entry (self->catalogue, self->scratch, self->free, &seed));
      if (give->entry == MG_NONE)
        return FALSE;
    }

  return count_to_add (self) == 0;
}

/* Goes back to before the puzzle that could not be fed, and further the more often that fails. */
static void
back_up (Course *course)
{
  MgGrower *self = course->grower;
  MgSeed seed = ++course->salt;
  guint step = course->steps->len - 1;
  guint birth = course->stuck_at != MG_NONE
                  ? find_birth (course, self->draft->ports[course->stuck_at].puzzle)
                  : MG_NONE;
  guint further = mg_seed_below (&seed, course->failures / PICKY_TRIES + 1);

  step = birth != MG_NONE ? birth : step - MIN (step, 1);
  step -= MIN (step, further);
  course->failures++;

  course->patience -= MIN (course->patience, course->steps->len - step);
  mg_grower_rewind (self, g_array_index (course->steps, MgGrowMark, step));
  g_array_set_size (course->steps, step);
  course->chapter = self->n_chapters - 1;
}

static gboolean
take_step (Course *course, gboolean *done)
{
  MgGrower *self = course->grower;
  gboolean may_add = self->options->total == 0 || mg_grower_get_slack (self) > 0;

  course->stuck_at = MG_NONE;
  if (course->steps->len == 1 && self->draft->goal == MG_NONE && may_add && add_ending (course))
    return TRUE;

  if (self->n_needs == 0)
    return *done = finish (self);

  if (self->chapters[self->n_chapters - 1].n_needs > 0)
    course->chapter = self->n_chapters - 1;
  while (self->chapters[course->chapter].n_needs == 0)
    course->chapter = (course->chapter + self->n_chapters - 1) % self->n_chapters;

  if (self->chapters[course->chapter].begun)
    return feed_need (course, course->chapter);

  begin_chapter (course, course->chapter);

  return TRUE;
}

static MgGrowResult
follow (Course *course)
{
  MgGrower *self = course->grower;
  guint budget = BUDGET + BUDGET_FOR_A_PUZZLE * (count_to_add (self) + self->n_needs);
  MgGrowResult result = { MG_GROW_STUCK, MG_NONE };
  gboolean done = FALSE;

  for (; budget > 0 && !done && !g_cancellable_is_cancelled (self->options->cancellable); budget--)
    {
      MgGrowMark mark = mg_grower_mark (self);

      g_array_append_val (course->steps, mark);
      if (course->steps->len > course->furthest)
        {
          course->furthest = course->steps->len;
          course->failures = 0;
        }

      if (take_step (course, &done))
        continue;

      if (course->stuck_at < self->first_new_port)
        result.need = course->stuck_at;
      if (course->steps->len == 1)
        break;
      back_up (course);
    }

  return done ? (MgGrowResult){ MG_GROW_DONE, MG_NONE } : result;
}

MgGrowResult
mg_grow (MgDraft *draft, const MgGrowOptions *options)
{
  g_autoptr (MgGrower) self = mg_grower_new (draft, options);
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (MgGrowMark));
  Course course = { self, steps, self->n_chapters - 1, .salt = options->salt << 16,
                    .patience = PATIENCE };
  guint least, n_standing = draft->n_standing;
  MgGrowResult result;

  mg_grower_take_in (self);
  least = n_standing + self->debt;

  if (count_to_add (self) > 0 && self->n_needs == 0 && draft->goal != MG_NONE)
    return (MgGrowResult){ MG_GROW_NO_PLACE, MG_NONE, n_standing };

  if (count_to_add (self) > mg_grower_count_supply (self))
    return (MgGrowResult){ MG_GROW_DRY, MG_NONE,
                           n_standing + (guint) mg_grower_count_supply (self) };

  result = follow (&course);
  if (result.verdict == MG_GROW_STUCK && options->total > 0 && least > options->total)
    return (MgGrowResult){ MG_GROW_TOO_FEW, result.need, least };

  if (result.verdict == MG_GROW_STUCK && result.need != MG_NONE &&
      mg_grower_has_no_supply (self, result.need))
    result.verdict = MG_GROW_NO_SUPPLY;

  return result;
}
