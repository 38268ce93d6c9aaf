/* Ports and links that can be added without a new puzzle. The search for glue checks them. */

#include "config.h"

#include "generate/fill/mg-plan.h"
#include "generate/mg-lottery.h"

/* How many gives one need is tried against, which keeps this linear. */
#define WINDOW 64

typedef struct
{
  MgDraft *draft;
  const MgCatalogue *catalogue;
  MgWord *producible; /* what some template gives */
  MgWord *wanted, *offered;
  guint *pinned_on; /* for each entry, a give that it is pinned on, or MG_NONE */
  guint *next_pinned;
  GArray *open; /* the gives that have no link */
  guint head;
} Linker;

/* The slot that a port must fill under a pinned template, or MG_NONE if that is open. */
static guint
find_named_slot (const MgTemplate *template, const MgDraftPort *port)
{
  return mg_template_find_slot (template, port->side,
                                port->pinned_slot != NULL ? port->pinned_slot : port->id);
}

static void
add_ports (MgDraft *draft, guint puzzle, MgSide side, gboolean glued)
{
  const MgTemplate *template = &draft->catalogue->templates[draft->puzzles[puzzle].template];
  MgWord missing = MG_BIT (template->n_slots[side]) - 1;

  MG_FOREACH_PORT (port, draft, puzzle, side)
    {
      guint slot =
        glued ? draft->ports[port].slot : find_named_slot (template, &draft->ports[port]);

      if (slot == MG_NONE)
        return;

      draft->ports[port].slot = slot;
      missing &= ~MG_BIT (slot);
    }

  for (; missing != 0; missing &= missing - 1)
    mg_draft_add_port (draft, NULL, puzzle, side, mg_word_lowest (missing));
}

void
mg_plan_add_ports (MgDraft *draft, gboolean glued)
{
  MG_FOREACH_PUZZLE (puzzle, draft)
    if (glued ? !draft->puzzles[puzzle].own : draft->puzzles[puzzle].pinned_template)
      for (MgSide side = 0; side < MG_N_SIDES; side++)
        add_ports (draft, puzzle, side, glued);
}

static gboolean
is_blank (const MgDraftPuzzle *puzzle)
{
  return !puzzle->own && puzzle->template == MG_NONE;
}

void
mg_plan_join_blanks (MgDraft *draft)
{
  int n_wanting = -(int) mg_draft_count_unfed (draft);

  MG_FOREACH_PUZZLE (puzzle, draft)
    {
      const MgDraftPuzzle *it = &draft->puzzles[puzzle];

      if (is_blank (it) && puzzle != draft->goal && !it->optional && it->kind != MG_PUZZLE_ENDING &&
          it->n_ports[MG_NEEDS] + it->n_ports[MG_GIVES] == 0)
        mg_draft_add_port (draft, NULL, puzzle, MG_GIVES, MG_NONE);
      MG_FOREACH_PORT (give, draft, puzzle, MG_GIVES)
        n_wanting += mg_draft_is_loose (draft, give) && !draft->puzzles[puzzle].generated;
    }

  for (int i = 0; i < MIN (n_wanting, WINDOW) && draft->goal != MG_NONE &&
                  is_blank (&draft->puzzles[draft->goal]);
       i++)
    mg_draft_add_port (draft, NULL, draft->goal, MG_NEEDS, MG_NONE);
}

/* What speaks against feeding a need from a give, or MG_NONE if it cannot be done. */
static guint
judge (Linker *self, guint give, guint need)
{
  MgDraft *draft = self->draft;
  const MgDraftPort *from = &draft->ports[give], *to = &draft->ports[need];
  gboolean as_it_is = from->entry != MG_NONE && mg_bits_has (self->wanted, from->entry);
  guint breadth;

  if (from->n_links > 0 &&
      !(as_it_is && (to->keep || mg_bits_has (self->catalogue->reusable, from->entry))))
    return MG_NONE;

  if (!as_it_is && (from->pinned_item || draft->puzzles[from->puzzle].generated))
    return MG_NONE;

  mg_draft_get_options (draft, give, self->offered);
  if (!as_it_is && !mg_bits_meet3 (self->offered, self->wanted, self->catalogue->choices,
                                   self->catalogue->words))
    return MG_NONE;

  if ((from->count > 0 && from->count < to->count) || from->puzzle == to->puzzle ||
      !mg_draft_may_link (draft, from->puzzle, to->puzzle))
    return MG_NONE;

  /* The give with the fewest other uses goes first. */
  breadth = as_it_is ? 0 : mg_bits_count (self->offered, self->catalogue->words);

  return breadth + self->catalogue->n_entries *
                     (2 * (from->n_links > 0) + draft->puzzles[from->puzzle].optional);
}

static void
offer (Linker *self, MgLottery *lottery, guint give, guint need)
{
  guint penalty = judge (self, give, need);

  if (penalty != MG_NONE)
    mg_lottery_offer (lottery, give, penalty, 1);
}

static gboolean
link_need (Linker *self, guint need, gboolean may_share, MgSeed *seed)
{
  MgDraft *draft = self->draft;
  MgLottery lottery = mg_lottery_new (seed);
  guint n_tried = 0;

  while (self->head < self->open->len &&
         draft->ports[g_array_index (self->open, guint, self->head)].n_links > 0)
    self->head++;

  for (guint i = self->head; i < MIN (self->open->len, self->head + WINDOW); i++)
    if (draft->ports[g_array_index (self->open, guint, i)].n_links == 0)
      offer (self, &lottery, g_array_index (self->open, guint, i), need);

  MG_BITS_FOREACH (entry, self->wanted, self->catalogue->all_words)
    {
      for (guint give = self->pinned_on[entry]; give != MG_NONE && n_tried < WINDOW;
           give = self->next_pinned[give], n_tried++)
        if (may_share || draft->ports[give].n_links == 0)
          offer (self, &lottery, give, need);

      if (n_tried == WINDOW)
        break;
    }

  if (lottery.winner != MG_NONE)
    mg_draft_connect (draft, lottery.winner, need);

  return lottery.winner != MG_NONE;
}

typedef struct
{
  guint port, breadth;
} Unfed;

static int
compare_unfed (gconstpointer a, gconstpointer b)
{
  return (int) ((const Unfed *) a)->breadth - (int) ((const Unfed *) b)->breadth;
}

/* Those that the fewest entries could feed come first. */
static GArray *
list_unfed (Linker *self)
{
  GArray *unfed = g_array_new (FALSE, FALSE, sizeof (Unfed));

  for (guint i = 0; i < self->draft->n_ports; i++)
    {
      const MgDraftPort *port = &self->draft->ports[i];
      Unfed need = { i };

      if (port->side != MG_NEEDS || port->removed || port->n_links > 0)
        continue;

      mg_draft_get_options (self->draft, i, self->wanted);
      need.breadth = mg_bits_count (self->wanted, self->catalogue->all_words);
      g_array_append_val (unfed, need);
    }

  g_array_sort (unfed, compare_unfed);

  return unfed;
}

static void
index_gives (Linker *self)
{
  const MgCatalogue *catalogue = self->catalogue;

  memset (self->pinned_on, 0xff, catalogue->n_entries * sizeof (guint));
  for (guint i = 0; i < self->draft->n_ports; i++)
    {
      const MgDraftPort *give = &self->draft->ports[i];

      if (give->side != MG_GIVES || give->removed)
        continue;

      if (give->n_links == 0)
        g_array_append_val (self->open, i);
      if (give->pinned_item)
        {
          self->next_pinned[i] = self->pinned_on[give->entry];
          self->pinned_on[give->entry] = i;
        }
    }

  for (guint i = 0; i < catalogue->n_templates; i++)
    for (guint k = 0; k < catalogue->templates[i].n_slots[MG_GIVES]; k++)
      mg_bits_unite (self->producible, catalogue->templates[i].slots[MG_GIVES][k].takes,
                     catalogue->words);
  mg_bits_intersect (self->producible, catalogue->choices, catalogue->words);
}

void
mg_plan_link (MgDraft *draft, guint total, MgSeed seed)
{
  gsize n_words = draft->catalogue->all_words;
  g_autofree MgWord *sets = g_new0 (MgWord, 3 * n_words);
  g_autofree guint *pinned_on = g_new (guint, draft->catalogue->n_entries);
  g_autofree guint *next_pinned = g_new (guint, draft->n_ports + 1);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (guint));
  Linker self = { draft,     draft->catalogue, sets, sets + n_words, sets + 2 * n_words,
                  pinned_on, next_pinned,      open };
  g_autoptr (GArray) unfed = list_unfed (&self);
  int spare = (int) total - (int) (draft->n_standing + unfed->len);

  if (unfed->len == 0)
    return;

  index_gives (&self);
  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < unfed->len; i++)
      {
        guint need = g_array_index (unfed, Unfed, i).port;
        gboolean is_forced;

        mg_draft_get_options (draft, need, self.wanted);
        is_forced = !mg_bits_meet (self.wanted, self.producible, draft->catalogue->words);
        if (pass == 0 ? is_forced : !is_forced && (total == 0 || spare < 0))
          spare += link_need (&self, need, is_forced || total > 0, &seed);
      }
}
