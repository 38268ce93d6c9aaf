/* One step of growth: judges every template for a wish, draws one, and adds a puzzle of it. */

#include "config.h"

#include "generate/fill/mg-grow-private.h"
#include "generate/mg-lottery.h"

/* What speaks against a template. Each outweighs all those before it. */
enum
{
  JUST_USED = 1 << 0,
  AWAY_FROM_HOME = 1 << 1,
  HARD_TO_FINISH = 1 << 2, /* it needs what no good template brings at once, and time is short */
  MISSHAPEN = 1 << 3,      /* its fan-out is far from what the width asks */
  UNGATED = 1 << 4,        /* it could be solved before its act begins */
  OVER_QUOTA = 1 << 5,
  LAST_RESORT = 1 << 6, /* or it needs what only a last resort gives */
  WORN = 1 << 7,
  LEAVES_A_GIVE = 1 << 8,
  WRONG_KIND = 1 << 9,
  STRANDS_QUOTA = 1 << 10, /* it leaves the act nothing to grow the rest from */
  STRANDS_GIVES = 1 << 11, /* or nothing to weave its loose gives into */
  ENDS_EARLY = 1 << 12,

  TOLERABLE = HARD_TO_FINISH | MISSHAPEN | OVER_QUOTA,
};

#define MOST_DRAWS 8
#define MOST_FUTILE 2
/* A template is still fresh in the mind after so many other puzzles. */
#define MEMORY 16
/* Needs on a slot that repeats, but for a milestone's. */
#define MOST_REPEATS 3
#define MOST_MILESTONE_NEEDS 64

/* Factors on a template's weight. */
#define FOR_WEAVING 40
#define FOR_A_TOOL 16
#define FOR_AN_EARLY_TOOL 3
#define FOR_A_FORK 3
#define FOR_A_SIDE_GATE 0.12
#define FOR_A_LONG_EDGE 0.5
#define AGAINST_A_MISS 24

/* In needs, between the fan-out wished for and a template's. */
#define WIDE_MISS 1.4
#define FINE_MISS 0.6

/* One in so many puzzles may leave a need for a tool to the act before. */
#define EARLY_TOOL_ODDS 2

typedef struct
{
  MgGrower *grower;
  MgWish *wish;
  MgChapter *chapter;
  const MgSupply *supply;
  const MgSupply *earlier; /* of the act before, if a need may be left to it */
  const MgWord *at_home;
  guint level;
  guint cost; /* that was booked for the need */
  guint n_loose;
  gboolean on_way;
  gboolean gate_unused;
  int slack;
} Step;

/* What a template's needs would come to. */
typedef struct
{
  guint n_open; /* needs that only further puzzles can feed */
  guint n_gated, n_tooled, n_woven;
  guint n_either; /* of the gated and tooled, those that further puzzles could feed as well */
  guint early;    /* the slot that is left to the act before, or MG_NONE */
  guint cost;
  guint faults;
} Needs;

/* With no total to end it, growth would go on for ever after a give that it cannot weave in. */
static gboolean
can_weave (const Step *step, guint give)
{
  MgGrower *self = step->grower;
  const MgDraftPort *ports = self->draft->ports;

  return (self->options->total > 0 || step->chapter->n_futile < MOST_FUTILE) &&
         (step->wish->need == MG_NONE ||
          mg_draft_may_link (self->draft, ports[give].puzzle, ports[step->wish->need].puzzle));
}

static void
look_round (Step *step)
{
  MgGrower *self = step->grower;
  const MgDraft *draft = self->draft;
  const MgPortList *needs = &step->chapter->needs, *tools = &step->chapter->tools;
  MgPortList *loose = &step->chapter->loose;

  mg_bits_clear (self->awaited, self->words);
  for (guint i = needs->head; i < MIN (needs->len, needs->head + MG_GROW_WINDOW); i++)
    if (mg_grower_may_fork_to (self, needs->at[i], step->level, step->wish->chapter))
      {
        mg_draft_get_options (draft, needs->at[i], self->scratch);
        mg_bits_unite (self->awaited, self->scratch, self->words);
      }

  mg_bits_clear (self->at_hand, self->words);
  for (guint i = tools->len; i > 0 && i + MG_GROW_WINDOW > tools->len; i--)
    if (tools->at[i - 1] != step->chapter->gate &&
        mg_grower_is_at_hand (self, tools->at[i - 1], step->level, step->wish->chapter))
      mg_bits_add (self->at_hand, draft->ports[tools->at[i - 1]].entry);

  mg_bits_clear (self->offered, self->words);
  mg_grower_advance (self, loose);
  for (guint i = loose->head; step->on_way && i < MIN (loose->len, loose->head + MG_GROW_WINDOW);
       i++)
    if (draft->ports[loose->at[i]].n_links == 0 && can_weave (step, loose->at[i]))
      {
        mg_grower_get_loose_options (self, loose->at[i], self->scratch);
        mg_bits_unite (self->offered, self->scratch, self->words);
        step->n_loose++;
      }
}

static gboolean
takes_gate (const Step *step, const MgSlot *slot)
{
  return step->supply->gate != MG_NONE && slot->count == 1 &&
         mg_bits_has (slot->keeps, step->supply->gate);
}

/* The slot for a tool that the player could have carried since the act before, or MG_NONE. The
 * puzzle must have another need, to hold it back until its own act. */
static guint
find_early_slot (const Step *step, const MgTemplate *template)
{
  const MgGrower *self = step->grower;

  if (step->earlier == NULL || template->n_slots[MG_NEEDS] < 2)
    return MG_NONE;

  for (guint i = 0; i < template->n_slots[MG_NEEDS]; i++)
    {
      const MgSlot *slot = &template->slots[MG_NEEDS][i];

      if (slot->is_for_tool &&
          mg_bits_meet3 (slot->takes, step->earlier->easy, self->free, self->catalogue->words))
        return i;
    }

  return MG_NONE;
}

static gboolean
count_needs (const Step *step, const MgTemplate *template, Needs *needs)
{
  const MgGrower *self = step->grower;

  needs->early = find_early_slot (step, template);
  for (guint i = 0; i < template->n_slots[MG_NEEDS]; i++)
    {
      const MgSlot *slot = &template->slots[MG_NEEDS][i];
      guint cost = mg_grower_get_cost (self, step->supply, slot->takes);
      gboolean gated = needs->n_gated == 0 && takes_gate (step, slot);

      if (i == needs->early)
        continue;

      if (needs->n_woven < step->n_loose && mg_bits_meet (slot->takes, self->offered, self->words))
        needs->n_woven++;
      else if (gated ||
               (slot->count == 1 && mg_bits_meet (slot->keeps, self->at_hand, self->words)))
        {
          ++*(gated ? &needs->n_gated : &needs->n_tooled);
          needs->n_either += cost != MG_NONE;
        }
      else if (cost == MG_NONE)
        return FALSE;
      else
        {
          needs->n_open++;
          needs->cost += cost;
          if (!mg_bits_meet3 (slot->takes, step->supply->easy, self->free, self->catalogue->words))
            needs->faults |= HARD_TO_FINISH;
          if (!mg_bits_meet3 (slot->takes, step->supply->good, self->free, self->catalogue->words))
            needs->faults |= LAST_RESORT;
        }
    }

  return TRUE;
}

/* The slot that would feed the wish's need, or give its gate. */
static guint
find_giving_slot (const Step *step, const MgTemplate *template)
{
  const MgGrower *self = step->grower;

  for (guint i = 0; i < template->n_slots[MG_GIVES]; i++)
    if (mg_bits_meet (template->slots[MG_GIVES][i].takes, self->wanted, self->catalogue->words))
      return i;

  return MG_NONE;
}

static gboolean
has_role (const Step *step, const MgTemplate *template)
{
  const MgWish *wish = step->wish;

  if (wish->kind == MG_PUZZLE_ENDING)
    return template->n_slots[MG_GIVES] == 0;

  if (wish->gives_gate &&
      (template->kind != wish->kind || template->n_slots[MG_GIVES] != 1 ||
       (template->n_slots[MG_NEEDS] == 0) != (wish->kind == MG_PUZZLE_CUTSCENE)))
    return FALSE;

  return find_giving_slot (step, template) != MG_NONE;
}

static guint
judge_kind (const Step *step, const MgTemplate *template)
{
  MgPuzzleKind wanted = step->wish->kind;

  if (template->kind == wanted)
    return 0;

  if (template->kind == MG_PUZZLE_ENDING)
    return ENDS_EARLY;

  /* A cutscene may come between puzzles, but one that needs nothing opens the story. */
  if (wanted == MG_PUZZLE_PLAIN && template->kind == MG_PUZZLE_CUTSCENE &&
      template->n_slots[MG_NEEDS] > 0 && !template->last_resort)
    return 0;

  return WRONG_KIND;
}

/* How many of a template's further gives an unfed need is waiting for. */
static guint
count_forks (const Step *step, const MgTemplate *template)
{
  const MgGrower *self = step->grower;
  guint giving = find_giving_slot (step, template), n_forks = 0;

  for (guint i = 0; i < template->n_slots[MG_GIVES] && n_forks < step->chapter->n_needs; i++)
    n_forks += i != giving && mg_bits_meet3 (template->slots[MG_GIVES][i].takes, self->awaited,
                                             self->free, self->catalogue->words);

  return n_forks;
}

/* The number of needs left to further puzzles that comes nearest to what is wished. */
static guint
choose_fan_out (const Step *step, const MgTemplate *template, const Needs *needs, guint n_forks)
{
  const MgWish *wish = step->wish;
  guint repeats = wish->need == MG_NONE ? MOST_MILESTONE_NEEDS : MOST_REPEATS - 1;
  guint most = needs->n_open + needs->n_either + (template->repeats[MG_NEEDS] ? repeats : 0);
  int room = MIN (step->slack, wish->left - (int) step->chapter->debt) - 1 + (int) n_forks;
  int wished = (int) (wish->fan_out + n_forks + 0.5);
  gboolean is_last = step->chapter->n_needs == n_forks;

  wished = MIN (wished, room - (int) (needs->cost - needs->n_open));
  if (is_last && (wish->left > 1 || (step->n_loose > needs->n_woven && !wish->last_call)))
    wished = MAX (wished, 1);

  return CLAMP ((guint) MAX (wished, 0), needs->n_open, most);
}

static guint
judge_count (const Step *step,
             const MgTemplate *template,
             const Needs *needs,
             guint n_forks,
             guint fan_out)
{
  const MgWish *wish = step->wish;
  guint n_open = step->chapter->n_needs - n_forks + fan_out;
  guint n_unwoven =
    template->repeats[MG_NEEDS] && needs->n_woven > 0 ? 0 : step->n_loose - needs->n_woven;
  int debt = (int) (step->chapter->debt + needs->cost + fan_out - needs->n_open) - (int) n_forks;
  int spare = wish->left - 1 - debt;
  guint faults = needs->faults;

  if (spare > (int) n_open && step->level + 1 < step->chapter->top)
    faults &= ~(guint) HARD_TO_FINISH;
  if (spare < 0 && (fan_out > 0 || step->grower->options->total > 0))
    faults |= OVER_QUOTA;
  if (n_open == 0 && wish->left > 1)
    faults |= STRANDS_QUOTA;

  /* Loose gives are woven in early, as what leads to them has still to be grown. */
  if (n_unwoven > 0 && (n_open == 0 || (needs->n_woven == 0 && spare < 2 * (int) n_unwoven + 2)))
    faults |= STRANDS_GIVES;
  if (step->gate_unused && n_open == 0 && needs->n_gated == 0)
    faults |= STRANDS_GIVES;
  if (step->supply->gate != MG_NONE && template->n_slots[MG_NEEDS] == 0 && !wish->gives_gate)
    faults |= UNGATED;

  return faults;
}

static double
measure_miss (const Step *step, guint n_forks, guint fan_out)
{
  return (double) fan_out - n_forks - MAX (step->wish->fan_out, 0);
}

static double
weigh (const Step *step, guint index, const Needs *needs, guint n_forks, guint fan_out)
{
  const MgGrower *self = step->grower;
  double weight = mg_template_weigh (&self->catalogue->templates[index], self->uses[index]);
  double miss = measure_miss (step, n_forks, fan_out);
  guint n_reopened = fan_out - needs->n_open;

  if (needs->n_woven > 0)
    weight *= FOR_WEAVING;
  if (needs->n_tooled > n_reopened)
    weight *= FOR_A_TOOL;
  if (needs->early != MG_NONE)
    weight *= FOR_AN_EARLY_TOOL;
  if (n_forks > 0)
    weight *= FOR_A_FORK;
  if (needs->n_gated > 0 && fan_out > 0)
    weight *= n_reopened > needs->n_tooled ? FOR_A_SIDE_GATE : FOR_A_LONG_EDGE;

  return weight / (1 + AGAINST_A_MISS * miss * miss * miss * miss);
}

/* Enters a template in the lottery. Returns its fan-out. */
static guint
offer (const Step *step, guint index, MgLottery *lottery)
{
  const MgGrower *self = step->grower;
  const MgTemplate *template = &self->catalogue->templates[index];
  guint n_puzzles = MAX (self->options->total, self->draft->n_standing);
  guint n_forks, fan_out, faults;
  Needs needs = { 0 };

  if (!has_role (step, template) || self->uses[index] >= self->most_uses[index] ||
      !count_needs (step, template, &needs))
    return 0;

  n_forks = count_forks (step, template);
  fan_out = choose_fan_out (step, template, &needs, n_forks);
  faults = judge_kind (step, template) | judge_count (step, template, &needs, n_forks, fan_out);

  if (self->options->firm_depth && needs.n_woven == 0 &&
      ABS (measure_miss (step, n_forks, fan_out)) >
        (self->options->evenly ? FINE_MISS : WIDE_MISS) + step->wish->fan_out / 4)
    faults |= MISSHAPEN;
  if (template->last_resort)
    faults |= LAST_RESORT;
  if (n_forks + 1 < template->n_slots[MG_GIVES])
    faults |= LEAVES_A_GIVE;
  if (mg_template_is_worn (template, self->uses[index], n_puzzles))
    faults |= WORN;
  if (self->last_use[index] > 0 && self->draft->n_standing < self->last_use[index] + MEMORY)
    faults |= JUST_USED;
  if (!mg_bits_has (step->at_home, index))
    faults |= AWAY_FROM_HOME;

  /* The total is a bound, not a taste. */
  if (self->options->total > 0 && needs.cost > 0 &&
      step->slack - 1 + (int) n_forks < (int) needs.cost && step->slack + (int) step->cost >= 0)
    return 0;

  mg_lottery_offer (lottery, index, faults, weigh (step, index, &needs, n_forks, fan_out));

  return fan_out;
}

static gboolean
add_gives (Step *step, guint puzzle)
{
  MgGrower *self = step->grower;
  MgWish *wish = step->wish;
  const MgTemplate *template = &self->catalogue->templates[self->draft->puzzles[puzzle].template];
  guint giving = find_giving_slot (step, template);

  for (guint i = 0; i < template->n_slots[MG_GIVES]; i++)
    {
      guint slot = i == 0 ? giving : i - (i <= giving);
      guint give = mg_draft_add_port (self->draft, NULL, puzzle, MG_GIVES, slot);

      if (slot != giving && !mg_grower_place_give (self, give, wish->chapter, &wish->seed))
        return FALSE;
      if (slot != giving)
        continue;

      mg_grower_hold (self, give,
                      mg_catalogue_pick_entry (self->catalogue,
                                               template->slots[MG_GIVES][slot].takes, self->wanted,
                                               &wish->seed));
      if (wish->need != MG_NONE)
        mg_grower_feed (self, give, wish->need);
    }

  return TRUE;
}

/* Feeds what it can at once, but for so many needs that are to be left to further puzzles. */
static gboolean
add_need (Step *step, guint puzzle, guint index, guint *n_reopened)
{
  MgGrower *self = step->grower;
  guint chapter = step->wish->chapter;
  guint need = mg_draft_add_port (self->draft, NULL, puzzle, MG_NEEDS, index);
  const MgSlot *slot = mg_draft_get_slot (self->draft, need);
  gboolean is_free =
    takes_gate (step, slot) || mg_bits_meet (slot->keeps, self->at_hand, self->words);

  if (step->n_loose > 0 && mg_grower_feed_from_loose (self, need, chapter, &step->wish->seed))
    return TRUE;

  if (is_free && *n_reopened > 0 && mg_grower_get_cost (self, step->supply, slot->takes) != MG_NONE)
    --*n_reopened;
  else if (is_free && (mg_grower_feed_from_gate (self, need, chapter) ||
                       mg_grower_feed_from_tool (self, need, chapter, FALSE)))
    return TRUE;

  return mg_grower_open_need (self, need, chapter, &step->wish->seed);
}

/* Weaves further loose gives into a slot that repeats. */
static void
gather_loose (Step *step, guint puzzle, guint slot)
{
  MgGrower *self = step->grower;
  guint most = step->wish->need == MG_NONE || step->wish->last_call ? G_MAXUINT : MOST_REPEATS;

  while (step->n_loose > 0 && self->draft->puzzles[puzzle].n_ports[MG_NEEDS] < most)
    {
      MgGrowMark mark = mg_grower_mark (self);
      guint need = mg_draft_add_port (self->draft, NULL, puzzle, MG_NEEDS, slot);

      if (!mg_grower_feed_from_loose (self, need, step->wish->chapter, &step->wish->seed))
        {
          mg_grower_rewind (self, mark);
          return;
        }
    }
}

static gboolean
add_needs (Step *step, guint puzzle, guint fan_out)
{
  MgGrower *self = step->grower;
  const MgTemplate *template = &self->catalogue->templates[self->draft->puzzles[puzzle].template];
  Needs needs = { 0 };
  guint n_reopened, repeating;

  if (!count_needs (step, template, &needs))
    return FALSE;

  if (needs.early != MG_NONE)
    mg_grower_open_need (self, mg_draft_add_port (self->draft, NULL, puzzle, MG_NEEDS, needs.early),
                         step->wish->chapter - 1, &step->wish->seed);

  /* A gate's slot comes last, so that it is the last to be reopened. */
  n_reopened = fan_out - MIN (fan_out, needs.n_open);
  for (guint gates = 0; gates < 2; gates++)
    for (guint i = 0; i < template->n_slots[MG_NEEDS]; i++)
      if (i != needs.early && (guint) takes_gate (step, &template->slots[MG_NEEDS][i]) == gates &&
          !add_need (step, puzzle, i, &n_reopened))
        return FALSE;

  if (template->repeats[MG_NEEDS] == 0)
    return TRUE;

  repeating = mg_word_lowest (template->repeats[MG_NEEDS]);
  gather_loose (step, puzzle, repeating);
  for (const MgSlot *slot = &template->slots[MG_NEEDS][repeating];
       n_reopened > 0 && mg_grower_get_cost (self, step->supply, slot->takes) != MG_NONE;
       n_reopened--)
    mg_grower_open_need (self, mg_draft_add_port (self->draft, NULL, puzzle, MG_NEEDS, repeating),
                         step->wish->chapter, &step->wish->seed);

  return TRUE;
}

static guint
build (Step *step, guint template, guint fan_out)
{
  MgGrower *self = step->grower;
  MgDraft *draft = self->draft;
  MgGrowMark mark = mg_grower_mark (self);
  guint puzzle = mg_draft_add_puzzle (draft, NULL, template);
  MgDraftPuzzle *it = &draft->puzzles[puzzle];

  it->act = step->wish->chapter < draft->n_acts ? step->wish->chapter : MG_NONE;
  it->level = step->level;
  it->on_way = step->on_way;
  it->required = TRUE;
  mg_grower_set (self, &self->uses[template], self->uses[template] + 1);
  mg_grower_set (self, &self->last_use[template], draft->n_standing);
  mg_grower_set (self, &step->chapter->n_puzzles, step->chapter->n_puzzles + 1);

  if (step->n_loose > 0)
    mg_grower_set (self, &step->chapter->n_futile, step->chapter->n_futile + 1);

  if (add_gives (step, puzzle) && add_needs (step, puzzle, fan_out))
    return puzzle;

  mg_grower_rewind (self, mark);

  return MG_NONE;
}

/* Whether the act before is still to be grown, and has puzzles to spare for this one's tools,
 * each of which is a chain beside the others. */
static gboolean
has_room_before (const Step *step)
{
  const MgGrower *self = step->grower;
  guint index = step->wish->chapter;

  return index > 0 &&
         (!self->options->firm_depth || 3 * self->options->depth < 2 * self->options->total) &&
         step->chapter->gate != MG_NONE && step->chapter->gate >= self->first_new_port &&
         !self->chapters[index - 1].begun && step->slack > step->wish->left + 2 * (int) index &&
         2 * (self->chapters[index - 1].debt + 1) < step->chapter->quota;
}

static Step
begin_step (MgGrower *self, MgWish *wish)
{
  const MgDraft *draft = self->draft;
  Step step = { self, wish, &self->chapters[wish->chapter], .on_way = TRUE };
  const char *home = draft->home;

  mg_bits_copy (self->wanted, self->catalogue->reusable, self->words);
  if (wish->need != MG_NONE)
    {
      const MgDraftPuzzle *taker = &draft->puzzles[draft->ports[wish->need].puzzle];

      step.level = MAX (taker->level, step.chapter->base) + 1;
      step.on_way = taker->on_way;
      step.cost = draft->ports[wish->need].cost;
      home = taker->setting != NULL ? taker->setting : home;
      mg_grower_close_need (self, wish->need);
      mg_draft_get_options (draft, wish->need, self->wanted);
    }
  mg_bits_intersect (self->wanted, self->free, self->words);

  step.supply = mg_grower_get_supply (self, wish->chapter);
  step.slack = mg_grower_get_slack (self);
  step.gate_unused = step.chapter->gate != MG_NONE && draft->ports[step.chapter->gate].n_links == 0;
  step.at_home =
    mg_catalogue_list_templates (self->catalogue, wish->chapter < draft->n_acts ? NULL : home);
  if (has_room_before (&step) && mg_seed_below (&wish->seed, EARLY_TOOL_ODDS) == 0)
    step.earlier = mg_grower_get_supply (self, wish->chapter - 1);
  look_round (&step);

  return step;
}

guint
mg_grower_add_puzzle (MgGrower *self, MgWish *wish)
{
  guint n_words = self->catalogue->template_words;
  g_autofree MgWord *untried =
    g_memdup2 (mg_grower_list_templates (self, wish->chapter), n_words * sizeof (MgWord));
  MgGrowMark mark = mg_grower_mark (self);
  Step step = begin_step (self, wish);

  for (guint draws = 0; draws < MOST_DRAWS; draws++)
    {
      MgLottery lottery = mg_lottery_new (&wish->seed);
      guint fan_out = 0, puzzle;

      MG_BITS_FOREACH (template, untried, n_words)
        {
          guint its_fan_out = offer (&step, template, &lottery);

          if (lottery.winner == template)
            fan_out = its_fan_out;
        }

      if (lottery.winner == MG_NONE || (wish->picky && (lottery.penalty & ~(guint) TOLERABLE)))
        break;

      puzzle = build (&step, lottery.winner, fan_out);
      if (puzzle != MG_NONE)
        return puzzle;

      mg_bits_remove (untried, lottery.winner);
    }

  mg_grower_rewind (self, mark);

  return MG_NONE;
}
