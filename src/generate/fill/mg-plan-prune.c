/* Takes out as little of what was generated as lets the chart be completed again. */

#include "config.h"

#include "generate/fill/mg-plan.h"

/* Growth starts from one more need for every so many puzzles that it has to add. */
#define PUZZLES_FOR_A_START 6
#define MOST_STARTS_FOR_LOOSE 64

guint
mg_draft_count_unfed (const MgDraft *draft)
{
  guint count = 0;

  for (guint i = 0; i < draft->n_ports; i++)
    count +=
      draft->ports[i].side == MG_NEEDS && !draft->ports[i].removed && draft->ports[i].n_links == 0;

  return count;
}

static guint
count_links (const MgDraft *draft, guint puzzle, MgSide side)
{
  guint count = 0;

  MG_FOREACH_PORT (port, draft, puzzle, side)
    count += draft->ports[port].n_links;

  return count;
}

/* Whether the pins at a link's need shut out what its give brings to other needs as well. */
static gboolean
spoils_shared_give (const MgDraft *draft, guint link)
{
  const MgDraftPort *give = &draft->ports[draft->links[link].port[MG_GIVES]];
  const MgDraftPort *need = &draft->ports[draft->links[link].port[MG_NEEDS]];
  const MgDraftPuzzle *taker = &draft->puzzles[need->puzzle];
  const MgTemplate *template =
    taker->pinned_template ? &draft->catalogue->templates[taker->template] : NULL;

  if (give->n_links < 2 || give->entry == MG_NONE)
    return FALSE;

  for (guint i = 0; template != NULL && i < template->n_slots[MG_NEEDS]; i++)
    if (mg_bits_has (need->pinned_keep ? template->slots[MG_NEEDS][i].takes
                                       : template->slots[MG_NEEDS][i].keeps,
                     give->entry))
      template = NULL;

  return template != NULL || !mg_bits_has (need->domain, give->entry);
}

static gboolean
is_wrong (const MgDraft *draft, const MgAdventure *adventure, guint link)
{
  guint from = mg_draft_get_end (draft, link, MG_GIVES),
        to = mg_draft_get_end (draft, link, MG_NEEDS);
  const MgDraftPuzzle *giver = &draft->puzzles[from], *taker = &draft->puzzles[to];
  const MgDraftPort *need = &draft->ports[draft->links[link].port[MG_NEEDS]];
  guint count = draft->ports[draft->links[link].port[MG_GIVES]].count;

  return (giver->act != MG_NONE && taker->act != MG_NONE && giver->act > taker->act) ||
         (giver->optional && taker->required) || need->n_links > 1 ||
         (count > 0 && count < need->count) || spoils_shared_give (draft, link) ||
         (adventure != NULL &&
          adventure->puzzles[from].component == adventure->puzzles[to].component);
}

/* A generated puzzle keeps one give that nothing takes only if it has no other. */
static void
drop_idle_ports (MgDraft *draft, guint puzzle)
{
  const MgDraftPuzzle *it = &draft->puzzles[puzzle];

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    MG_FOREACH_PORT (port, draft, puzzle, side)
      if (draft->ports[port].generated &&
          (it->own || (it->generated && side == MG_GIVES && draft->ports[port].n_links == 0 &&
                       it->n_ports[MG_GIVES] > 1)))
        mg_draft_remove_port (draft, port);
}

/* Drops the generated ports that a newly pinned template has no slots for. */
static void
drop_surplus_ports (MgDraft *draft, guint puzzle)
{
  const MgDraftPuzzle *it = &draft->puzzles[puzzle];
  const MgTemplate *template = &draft->catalogue->templates[it->template];

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    MG_FOREACH_PORT (port, draft, puzzle, side)
      if (draft->ports[port].generated && it->n_ports[side] > template->n_slots[side] &&
          template->repeats[side] == 0)
        mg_draft_remove_port (draft, port);
}

/* One puzzle had better leave its act than a whole act change its setting. */
static void
leave_unsuited_act (MgDraft *draft, guint puzzle)
{
  MgDraftPuzzle *it = &draft->puzzles[puzzle];
  const char *setting = mg_draft_get_setting (draft, puzzle);

  if (!it->pinned_act && it->setting == NULL &&
      !mg_bits_has (mg_catalogue_list_templates (draft->catalogue, setting), it->template))
    it->act = MG_NONE;
}

void
mg_plan_tidy (MgDraft *draft, const MgAdventure *adventure)
{
  for (guint link = 0; link < draft->n_links; link++)
    if (draft->links[link].generated && !draft->links[link].removed &&
        is_wrong (draft, adventure, link))
      mg_draft_remove_link (draft, link);

  MG_FOREACH_PUZZLE (puzzle, draft)
    {
      const MgDraftPuzzle *it = &draft->puzzles[puzzle];

      if (it->generated && it->n_ports[MG_GIVES] == 0 && puzzle != draft->goal)
        mg_draft_remove_puzzle (draft, puzzle);
      else if (it->pinned_template)
        {
          drop_surplus_ports (draft, puzzle);
          leave_unsuited_act (draft, puzzle);
        }
    }

  MG_FOREACH_PUZZLE (puzzle, draft)
    drop_idle_ports (draft, puzzle);
}

static void
prune_from (MgDraft *draft, guint root)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_val (pending, root);
  for (guint i = 0; i < pending->len; i++)
    {
      guint puzzle = g_array_index (pending, guint, i);

      if (draft->puzzles[puzzle].removed || !draft->puzzles[puzzle].generated)
        continue;

      if (puzzle == draft->goal || count_links (draft, puzzle, MG_GIVES) > 0)
        {
          drop_idle_ports (draft, puzzle);
          continue;
        }

      MG_FOREACH_PORT (need, draft, puzzle, MG_NEEDS)
        MG_FOREACH_LINK (link, draft, need)
          {
            guint giver = mg_draft_get_end (draft, link, MG_GIVES);

            g_array_append_val (pending, giver);
          }
      mg_draft_remove_puzzle (draft, puzzle);
    }
}

void
mg_plan_prune (MgDraft *draft, gboolean all)
{
  MG_FOREACH_PUZZLE (puzzle, draft)
    if (draft->puzzles[puzzle].generated && all)
      mg_draft_remove_puzzle (draft, puzzle);
    else if (draft->puzzles[puzzle].generated && count_links (draft, puzzle, MG_GIVES) == 0)
      prune_from (draft, puzzle);

  for (guint i = 0; all && i < draft->n_links; i++)
    if (draft->links[i].generated && !draft->links[i].removed)
      mg_draft_remove_link (draft, i);

  for (guint i = 0; all && i < draft->n_ports; i++)
    if (draft->ports[i].generated && !draft->ports[i].removed)
      mg_draft_remove_port (draft, i);
}

static gboolean
cut_link (MgDraft *draft, guint port)
{
  MG_FOREACH_LINK (link, draft, port)
    if (draft->links[link].generated)
      {
        guint giver = mg_draft_get_end (draft, link, MG_GIVES);

        mg_draft_remove_link (draft, link);
        drop_idle_ports (draft, giver);
        return TRUE;
      }

  return FALSE;
}

/* Cuts a generated link of a puzzle: to another of the puzzles if `within`, else any. */
static gboolean
cut_link_of (MgDraft *draft, guint puzzle, const guint8 *within)
{
  for (MgSide side = 0; side < MG_N_SIDES; side++)
    MG_FOREACH_PORT (port, draft, puzzle, side)
      MG_FOREACH_LINK (link, draft, port)
        if (draft->links[link].generated &&
            (within == NULL || within[mg_draft_get_end (draft, link, !side)]))
          return cut_link (draft, draft->links[link].port[MG_NEEDS]);

  return FALSE;
}

static gboolean
drop_port_of (MgDraft *draft, guint puzzle)
{
  if (draft->puzzles[puzzle].generated)
    {
      mg_draft_remove_puzzle (draft, puzzle);
      return TRUE;
    }

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    MG_FOREACH_PORT (port, draft, puzzle, side)
      if (draft->ports[port].generated)
        {
          mg_draft_remove_port (draft, port);
          return TRUE;
        }

  return FALSE;
}

gboolean
mg_plan_loosen (MgDraft *draft, const GArray *puzzles, const GArray *ports)
{
  g_autofree guint8 *within = g_new0 (guint8, draft->n_puzzles + 1);
  gboolean loosened = FALSE;

  for (guint i = 0; i < puzzles->len; i++)
    within[g_array_index (puzzles, guint, i)] = TRUE;

  for (guint i = 0; !loosened && i < ports->len; i++)
    loosened = cut_link (draft, g_array_index (ports, guint, i));
  for (guint i = 0; !loosened && i < puzzles->len; i++)
    loosened = cut_link_of (draft, g_array_index (puzzles, guint, i), within);
  for (guint i = 0; !loosened && i < puzzles->len; i++)
    loosened = cut_link_of (draft, g_array_index (puzzles, guint, i), NULL);
  for (guint i = 0; !loosened && i < puzzles->len; i++)
    loosened = drop_port_of (draft, g_array_index (puzzles, guint, i));

  return loosened;
}

/* The one link out of a generated puzzle that could go without leaving a give idle, or MG_NONE.
 * The link to spare counts as gone already. */
static guint
find_stalk (const MgDraft *draft, guint puzzle, guint spared)
{
  const MgDraftPuzzle *it = &draft->puzzles[puzzle];

  if (it->removed || !it->generated || !it->in_focus || it->n_ports[MG_GIVES] != 1 ||
      count_links (draft, puzzle, MG_GIVES) != 1)
    return MG_NONE;

  MG_FOREACH_PORT (need, draft, puzzle, MG_NEEDS)
    MG_FOREACH_LINK (link, draft, need)
      if (link != spared && draft->ports[draft->links[link].port[MG_GIVES]].n_links == 1)
        return MG_NONE;

  return draft->ports[it->first_port[MG_GIVES]].first_link;
}

typedef struct
{
  MgDraft *draft;
  guint *order; /* the puzzles, shuffled */
  guint n_puzzles;
} Room;

static gboolean
is_in_reach (const MgDraftPuzzle *puzzle, guint earliest_act)
{
  return !puzzle->removed && puzzle->in_focus &&
         (earliest_act == MG_NONE || (puzzle->on_way && puzzle->act >= earliest_act));
}

/* Removes a chain's first puzzles, two or more, for one unfed need. Returns how many it saved. */
static guint
shorten_chain (MgDraft *draft, guint puzzle, guint wanted)
{
  guint stalk = find_stalk (draft, puzzle, MG_NONE), saved = 0;

  while (stalk != MG_NONE && saved < wanted)
    {
      guint taker = mg_draft_get_end (draft, stalk, MG_NEEDS);

      stalk = find_stalk (draft, taker, stalk);
      if (stalk == MG_NONE)
        break;

      mg_draft_remove_puzzle (draft, puzzle);
      puzzle = taker;
      saved++;
    }

  if (saved > 0)
    mg_draft_remove_puzzle (draft, puzzle);

  return saved;
}

static guint
shorten_chains (const Room *room, guint wanted, guint earliest_act)
{
  guint saved = 0;

  for (guint i = 0; i < room->n_puzzles && saved < wanted; i++)
    if (is_in_reach (&room->draft->puzzles[room->order[i]], earliest_act))
      saved += shorten_chain (room->draft, room->order[i], wanted - saved);

  return saved;
}

typedef enum
{
  OPEN_LEAF,      /* remove the first puzzle of a chain */
  OPEN_REPEAT,    /* add a need to a slot that repeats */
  OPEN_BLANK,     /* add one to a puzzle that had no template */
  OPEN_LINK,      /* cut a generated link */
  OPEN_TEMPLATED, /* add a need, though the puzzle then takes another template */
  N_OPENINGS,
} Opening;

/* Whether its giver could keep its template without it. */
static gboolean
can_spare (const MgDraft *draft, guint link)
{
  const MgDraftPuzzle *giver = &draft->puzzles[mg_draft_get_end (draft, link, MG_GIVES)];

  return !giver->generated || giver->n_ports[MG_GIVES] == 1;
}

static gboolean
open_at (MgDraft *draft, guint puzzle, Opening opening)
{
  const MgDraftPuzzle *it = &draft->puzzles[puzzle];
  MgWord repeats =
    it->template != MG_NONE ? draft->catalogue->templates[it->template].repeats[MG_NEEDS] : 0;

  if (opening == OPEN_LEAF && find_stalk (draft, puzzle, MG_NONE) != MG_NONE)
    mg_draft_remove_puzzle (draft, puzzle);
  else if (opening == OPEN_REPEAT && repeats != 0)
    mg_draft_add_port (draft, NULL, puzzle, MG_NEEDS, mg_word_lowest (repeats));
  else if (!it->own && !it->pinned_template &&
           opening ==
             (mg_record_get_text (it->record, "template") == NULL ? OPEN_BLANK : OPEN_TEMPLATED))
    mg_draft_add_port (draft, NULL, puzzle, MG_NEEDS, MG_NONE);
  else if (opening != OPEN_LINK)
    return FALSE;
  else
    {
      MG_FOREACH_PORT (need, draft, puzzle, MG_NEEDS)
        if (draft->ports[need].n_links > 0 && can_spare (draft, draft->ports[need].first_link) &&
            cut_link (draft, need))
          return TRUE;
      return FALSE;
    }

  return TRUE;
}

/* Opens needs in the gentlest way that yields any. */
static void
open_needs (const Room *room, guint wanted, guint earliest_act, Opening gentlest)
{
  guint opened = 0;

  for (guint k = 0; opened == 0 && k < N_OPENINGS; k++)
    for (guint i = 0; opened < wanted && i < room->n_puzzles; i++)
      if (is_in_reach (&room->draft->puzzles[room->order[i]], earliest_act))
        opened += open_at (room->draft, room->order[i], (gentlest + k) % N_OPENINGS);
}

/* The loose gives, and the act that could take them all. */
static guint
count_loose (const MgDraft *draft, guint *latest_act)
{
  guint count = 0;

  *latest_act = 0;
  for (guint i = 0; i < draft->n_ports; i++)
    if (mg_draft_is_loose (draft, i))
      {
        guint act = draft->puzzles[draft->ports[i].puzzle].act;

        *latest_act = MAX (*latest_act, act != MG_NONE ? act : 0);
        count++;
      }

  return count;
}

void
mg_plan_make_room (MgDraft *draft, guint total, gboolean for_loose, MgSeed seed)
{
  g_autofree guint *order = g_new (guint, draft->n_puzzles + 1);
  Room room = { draft, order, draft->n_puzzles };
  guint act = MG_NONE, n_loose = for_loose ? count_loose (draft, &act) : 0;
  guint n_unfed = mg_draft_count_unfed (draft);
  int spare = (int) total - (int) (draft->n_standing + n_unfed);

  for (guint i = 0; i < draft->n_puzzles; i++)
    order[i] = i;
  mg_seed_shuffle (&seed, order, draft->n_puzzles);

  if (total > 0 && spare < 0)
    spare += (int) shorten_chains (&room, (guint) -spare, MG_NONE);

  if (draft->goal == MG_NONE)
    return;

  n_loose = MIN (n_loose, MOST_STARTS_FOR_LOOSE);
  if (n_loose > 0 &&
      (total == 0 || spare >= (int) n_loose || shorten_chains (&room, n_loose, act) == 0))
    open_needs (&room, n_loose, act, total == 0 ? OPEN_REPEAT : OPEN_LEAF);
  else if (n_loose == 0 && spare > 0 && n_unfed == 0)
    open_needs (&room, 1 + (guint) spare / PUZZLES_FOR_A_START, MG_NONE, OPEN_LEAF);
}
