#include "config.h"

#include "analysis/mg-play.h"

#include "model/mg-random.h"

/* The inventory counts tokens: one for each item, and then one for each give that has none. */
typedef struct
{
  guint64 held;
  guint64 hash;
  guint first_taker; /* in the chain of offers */
  gboolean is_thing;
} Token;

/* That a token can meet a need. A need's offers lie together, in the order of its links. */
typedef struct
{
  guint token, need;
  guint next_taker;
} Offer;

typedef struct
{
  guint first_offer, n_offers;
  guint64 held, obtained;
} NeedState;

typedef struct
{
  guint n_unmet, n_hidden; /* needs that are not met alone; those that have yet to reveal it */
  guint place;             /* among the solvable, or MG_NONE */
  gboolean solved, blocked, dirty;
} PuzzleState;

typedef struct
{
  guint token;
  guint64 copies;
} Payment;

/* What a step changed that cannot be worked out again. */
typedef struct
{
  guint first_payment;
  guint n_open_acts;
} Receipt;

struct _MgPlay
{
  MgAdventure *adventure;
  gboolean lenient;
  Token *tokens;
  Offer *offers;
  NeedState *needs;
  guint *paying_order; /* each puzzle's needs, those with the fewest alternatives first */
  PuzzleState *puzzles;
  GArray *solvable, *steps, *unlocked, *dirty;
  GArray *payments, *receipts;
  guint64 n_things, fingerprint;
  guint n_open_acts;
};

static guint
get_token (const MgAdventure *adventure, guint give)
{
  guint item = adventure->gives[give].item;

  return item != MG_NONE ? item : adventure->n_items + give;
}

static guint64
hash_index (guint64 index)
{
  MgSeed seed = index;
  guint64 high = mg_seed_next (&seed);

  return high << 32 | mg_seed_next (&seed);
}

static void
mark_dirty (MgPlay *self, guint puzzle)
{
  if (!self->puzzles[puzzle].dirty)
    g_array_append_val (self->dirty, puzzle);
  self->puzzles[puzzle].dirty = TRUE;
}

/* Giving and taking back a gift also change what counts as obtained; paying does not. */
static void
change_inventory (MgPlay *self, guint index, gint64 change, gboolean is_gift)
{
  Token *token = &self->tokens[index];

  token->held += change;
  self->fingerprint += token->hash * change;
  self->n_things += token->is_thing ? change : 0;

  for (guint i = token->first_taker; i != MG_NONE; i = self->offers[i].next_taker)
    {
      const MgNeed *need = &self->adventure->needs[self->offers[i].need];
      NeedState *state = &self->needs[self->offers[i].need];
      PuzzleState *puzzle = &self->puzzles[need->puzzle];

      puzzle->n_unmet -= state->held < need->count;
      puzzle->n_hidden -= need->reveals && state->obtained < need->count;
      state->held += change;
      state->obtained += is_gift ? change : 0;
      puzzle->n_unmet += state->held < need->count;
      puzzle->n_hidden += need->reveals && state->obtained < need->count;
      mark_dirty (self, need->puzzle);
    }
}

/* Lists what a need would use up, and sets that aside. FALSE if too little is left. */
static gboolean
set_aside (MgPlay *self, guint need)
{
  const NeedState *state = &self->needs[need];
  guint64 due = state->n_offers > 0 ? self->adventure->needs[need].count : 0;

  for (guint i = 0; i < state->n_offers && due > 0; i++)
    {
      Payment payment = { self->offers[state->first_offer + i].token };
      Token *token = &self->tokens[payment.token];

      payment.copies = MIN (token->held, due);
      due -= payment.copies;
      if (token->is_thing && payment.copies > 0)
        {
          token->held -= payment.copies;
          g_array_append_val (self->payments, payment);
        }
    }

  return due == 0;
}

/* Appends to the payments what solving a puzzle would cost. FALSE if that cannot be paid. */
static gboolean
list_payments (MgPlay *self, const MgPuzzle *puzzle)
{
  guint first = self->payments->len;
  gboolean affordable = TRUE;

  for (guint i = 0; i < puzzle->n_needs && affordable && !self->lenient; i++)
    {
      guint need = self->paying_order[puzzle->first_need + i];

      affordable = self->adventure->needs[need].keep || set_aside (self, need);
    }

  for (guint i = first; i < self->payments->len; i++)
    {
      const Payment *payment = &g_array_index (self->payments, Payment, i);

      self->tokens[payment->token].held += payment->copies;
    }

  return affordable;
}

static gboolean
is_solvable (MgPlay *self, guint puzzle)
{
  const PuzzleState *state = &self->puzzles[puzzle];
  guint n_payments = self->payments->len;
  gboolean affordable;

  if (state->solved || state->blocked || state->n_unmet > 0)
    return FALSE;

  affordable = list_payments (self, &self->adventure->puzzles[puzzle]);
  g_array_set_size (self->payments, n_payments);

  return affordable;
}

static void
update_solvable (MgPlay *self)
{
  g_array_set_size (self->unlocked, 0);

  for (guint i = 0; i < self->dirty->len; i++)
    {
      guint puzzle = g_array_index (self->dirty, guint, i);
      PuzzleState *state = &self->puzzles[puzzle];
      gboolean solvable = is_solvable (self, puzzle);

      state->dirty = FALSE;
      if (solvable && state->place == MG_NONE)
        {
          state->place = self->solvable->len;
          g_array_append_val (self->solvable, puzzle);
          g_array_append_val (self->unlocked, puzzle);
        }
      else if (!solvable && state->place != MG_NONE)
        {
          self->puzzles[g_array_index (self->solvable, guint, self->solvable->len - 1)].place =
            state->place;
          g_array_remove_index_fast (self->solvable, state->place);
          state->place = MG_NONE;
        }
    }

  g_array_set_size (self->dirty, 0);
}

static void
list_offers (MgPlay *self)
{
  const MgAdventure *adventure = self->adventure;
  guint n_offers = 0;

  for (guint index = 0; index < adventure->n_needs; index++)
    {
      const MgNeed *need = &adventure->needs[index];

      self->needs[index].first_offer = n_offers;
      for (guint i = 0; i < need->links.len; i++)
        {
          guint token = get_token (adventure, adventure->links[need->links.at[i]].give);
          guint *first_taker = &self->tokens[token].first_taker;

          if (*first_taker != MG_NONE && self->offers[*first_taker].need == index)
            continue;

          self->offers[n_offers] = (Offer){ token, index, *first_taker };
          *first_taker = n_offers++;
        }

      self->needs[index].n_offers = n_offers - self->needs[index].first_offer;
      self->puzzles[need->puzzle].n_unmet += need->links.len > 0;
      self->puzzles[need->puzzle].n_hidden += need->links.len > 0 && need->reveals;
      self->paying_order[index] = index;
    }
}

static int
compare_choosiness (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const NeedState *needs = user_data;

  return (int) needs[*(const guint *) a].n_offers - (int) needs[*(const guint *) b].n_offers;
}

static GArray *
new_array (gsize element_size)
{
  return g_array_new (FALSE, FALSE, element_size);
}

static MgPlay *
play_new (const MgAdventure *adventure, gboolean lenient)
{
  guint n_tokens = adventure->n_items + adventure->n_gives;
  MgPlay *self = g_new (MgPlay, 1);

  *self = (MgPlay){
    .adventure = mg_adventure_ref (adventure),
    .lenient = lenient,
    .tokens = g_new (Token, n_tokens),
    .offers = g_new (Offer, adventure->n_links),
    .needs = g_new0 (NeedState, adventure->n_needs),
    .paying_order = g_new (guint, adventure->n_needs),
    .puzzles = g_new0 (PuzzleState, adventure->n_puzzles),
    .solvable = new_array (sizeof (guint)),
    .steps = new_array (sizeof (guint)),
    .unlocked = new_array (sizeof (guint)),
    .dirty = new_array (sizeof (guint)),
    .payments = new_array (sizeof (Payment)),
    .receipts = new_array (sizeof (Receipt)),
    .n_open_acts = 1,
  };

  for (guint i = 0; i < n_tokens; i++)
    self->tokens[i] =
      (Token){ 0, hash_index ((guint64) adventure->n_puzzles + i), MG_NONE,
               i < adventure->n_items && adventure->items[i].kind == MG_ITEM_THING };
  list_offers (self);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      const MgPuzzle *puzzle = &adventure->puzzles[i];

      if (puzzle->n_needs > 1)
        g_qsort_with_data (self->paying_order + puzzle->first_need, puzzle->n_needs, sizeof (guint),
                           compare_choosiness, self->needs);
      self->puzzles[i].place = MG_NONE;
      mark_dirty (self, i);
    }
  update_solvable (self);

  return self;
}

MgPlay *
mg_play_new (const MgAdventure *adventure)
{
  g_return_val_if_fail (adventure != NULL, NULL);

  return play_new (adventure, FALSE);
}

MgPlay *
mg_play_new_lenient (const MgAdventure *adventure)
{
  g_return_val_if_fail (adventure != NULL, NULL);

  return play_new (adventure, TRUE);
}

void
mg_play_free (MgPlay *self)
{
  GArray *arrays[] = { self->solvable, self->steps,    self->unlocked,
                       self->dirty,    self->payments, self->receipts };

  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_array_unref (arrays[i]);
  g_free (self->tokens);
  g_free (self->offers);
  g_free (self->needs);
  g_free (self->paying_order);
  g_free (self->puzzles);
  mg_adventure_unref (self->adventure);
  g_free (self);
}

gboolean
mg_play_is_solved (const MgPlay *self, guint puzzle)
{
  return self->puzzles[puzzle].solved;
}

gboolean
mg_play_can_solve (const MgPlay *self, guint puzzle)
{
  return self->puzzles[puzzle].place != MG_NONE;
}

gboolean
mg_play_is_revealed (const MgPlay *self, guint puzzle)
{
  return self->puzzles[puzzle].n_hidden == 0;
}

guint
mg_play_count_open_acts (const MgPlay *self)
{
  return self->n_open_acts;
}

gboolean
mg_play_has_met (const MgPlay *self, guint puzzle)
{
  guint act = self->adventure->puzzles[puzzle].act;

  return mg_play_can_solve (self, puzzle) ||
         (mg_play_is_revealed (self, puzzle) && (act == MG_NONE || act < self->n_open_acts));
}

gboolean
mg_play_need_is_met (const MgPlay *self, guint need)
{
  return self->needs[need].n_offers == 0 ||
         self->needs[need].held >= self->adventure->needs[need].count;
}

guint64
mg_play_count_held (const MgPlay *self, guint item)
{
  g_return_val_if_fail (item < self->adventure->n_items, 0);

  return self->tokens[item].held;
}

guint64
mg_play_count_things (const MgPlay *self)
{
  return self->n_things;
}

static MgIndexes
as_indexes (const GArray *array)
{
  return (MgIndexes){ (const guint *) array->data, array->len };
}

MgIndexes
mg_play_get_solvable (const MgPlay *self)
{
  return as_indexes (self->solvable);
}

MgIndexes
mg_play_get_steps (const MgPlay *self)
{
  return as_indexes (self->steps);
}

MgIndexes
mg_play_get_unlocked (const MgPlay *self)
{
  return as_indexes (self->unlocked);
}

guint64
mg_play_get_fingerprint (const MgPlay *self)
{
  return self->fingerprint;
}

/* Makes a puzzle's trade, whose payments are listed from the first on, or with -1 reverses it. */
static void
trade (MgPlay *self, guint index, guint first_payment, int direction)
{
  const MgPuzzle *puzzle = &self->adventure->puzzles[index];

  for (guint i = first_payment; i < self->payments->len; i++)
    {
      const Payment *payment = &g_array_index (self->payments, Payment, i);

      change_inventory (self, payment->token, -direction * (gint64) payment->copies, FALSE);
    }

  for (guint give = puzzle->first_give; give < puzzle->first_give + puzzle->n_gives; give++)
    change_inventory (self, get_token (self->adventure, give),
                      direction * (gint64) self->adventure->gives[give].count, TRUE);

  self->puzzles[index].solved = direction > 0;
  self->fingerprint += hash_index (index) * direction;
  mark_dirty (self, index);
}

void
mg_play_solve (MgPlay *self, guint puzzle)
{
  Receipt receipt = { self->payments->len, self->n_open_acts };
  const MgPuzzle *solved;

  g_return_if_fail (puzzle < self->adventure->n_puzzles && mg_play_can_solve (self, puzzle));

  solved = &self->adventure->puzzles[puzzle];
  list_payments (self, solved);
  trade (self, puzzle, receipt.first_payment, 1);
  g_array_append_val (self->steps, puzzle);
  g_array_append_val (self->receipts, receipt);
  if (solved->act != MG_NONE)
    self->n_open_acts =
      MAX (self->n_open_acts, solved->act + 1 + (solved->kind == MG_PUZZLE_MILESTONE));
  update_solvable (self);
}

void
mg_play_step_back (MgPlay *self)
{
  guint last = self->steps->len - 1;
  Receipt receipt;

  g_return_if_fail (self->steps->len > 0);

  receipt = g_array_index (self->receipts, Receipt, last);
  trade (self, g_array_index (self->steps, guint, last), receipt.first_payment, -1);
  g_array_set_size (self->payments, receipt.first_payment);
  g_array_set_size (self->steps, last);
  g_array_set_size (self->receipts, last);
  self->n_open_acts = receipt.n_open_acts;
  update_solvable (self);
}

void
mg_play_set_blocked (MgPlay *self, guint puzzle, gboolean blocked)
{
  g_return_if_fail (puzzle < self->adventure->n_puzzles);

  self->puzzles[puzzle].blocked = blocked;
  mark_dirty (self, puzzle);
  update_solvable (self);
}

gboolean
mg_play_is_blocked (const MgPlay *self, guint puzzle)
{
  return self->puzzles[puzzle].blocked;
}
