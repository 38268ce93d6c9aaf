/* Links that cost no puzzle: from loose gives, gates and tools, and from a puzzle's further gives.
 */

#include "config.h"

#include "generate/fill/mg-grow-private.h"

static guint
count_wanted (const MgDraft *draft, guint need)
{
  const MgSlot *slot = mg_draft_get_slot (draft, need);

  if (draft->ports[need].count > 0)
    return draft->ports[need].count;

  return slot != NULL ? slot->count : 1;
}

static gboolean
may_feed (MgGrower *self, guint give, guint need)
{
  MgDraft *draft = self->draft;
  guint count = draft->ports[give].count;

  return (count == 0 || count >= count_wanted (draft, need)) &&
         mg_draft_may_link (draft, draft->ports[give].puzzle, draft->ports[need].puzzle);
}

static gboolean
keeps (const MgGrower *self, guint need, guint entry)
{
  const MgDraftPort *port = &self->draft->ports[need];
  const MgSlot *slot = mg_draft_get_slot (self->draft, need);

  if (port->n_links > 1 || !mg_bits_has (port->domain, entry) ||
      (slot != NULL && !mg_bits_has (slot->takes, entry)))
    return FALSE;

  if (port->pinned_keep)
    return port->keep || mg_bits_has (self->catalogue->lasting, entry);

  return mg_bits_has (slot != NULL ? slot->keeps : self->catalogue->reusable, entry);
}

static gboolean
can_share (MgGrower *self, guint give, guint need)
{
  const MgDraft *draft = self->draft;
  guint entry = draft->ports[give].entry, seen = 0;

  if (entry == MG_NONE || !keeps (self, need, entry))
    return FALSE;

  /* Nobody wants to be asked for one thing twice, or for three of what there is one of. */
  if (count_wanted (draft, need) > 1 && need >= self->first_new_port)
    return FALSE;

  MG_FOREACH_PORT (other, draft, draft->ports[need].puzzle, MG_NEEDS)
    if (draft->ports[other].n_links > 0 && need >= self->first_new_port &&
        draft->links[draft->ports[other].first_link].port[MG_GIVES] == give)
      return FALSE;

  /* Once growth has shared it, all the needs before that are known to keep it. */
  MG_FOREACH_LINK (link, draft, give)
    {
      if (!keeps (self, draft->links[link].port[MG_NEEDS], entry))
        return FALSE;
      if (seen++ == 0 && draft->ports[give].n_links > 1 && link >= self->first_new_link)
        break;
    }

  return may_feed (self, give, need);
}

void
mg_grower_get_loose_options (MgGrower *self, guint give, MgWord *options)
{
  const MgDraftPort *port = &self->draft->ports[give];

  if (port->settled && port->entry != MG_NONE && !self->options->plain)
    mg_bits_clear (options, self->words);
  else
    {
      mg_draft_get_options (self->draft, give, options);
      mg_bits_intersect (options, self->free, self->words);
    }

  if (port->entry != MG_NONE)
    mg_bits_add (options, port->entry);
}

/* Links a give that has no link to a need, on an entry that both can carry. */
static gboolean
try_to_join (MgGrower *self, guint give, guint need, MgSeed *seed)
{
  MgWord *offered = self->scratch, *wanted = self->other_scratch;
  guint held = self->draft->ports[give].entry, reserved = self->draft->ports[need].entry;

  mg_grower_get_loose_options (self, give, offered);
  mg_draft_get_options (self->draft, need, wanted);
  if (held == MG_NONE && reserved != MG_NONE)
    {
      const MgSlot *slot = mg_draft_get_slot (self->draft, give);

      if (mg_bits_has (self->draft->ports[give].domain, reserved) &&
          (slot == NULL || mg_bits_has (slot->takes, reserved)))
        mg_bits_add (offered, reserved);
    }

  if (!mg_bits_meet (offered, wanted, self->words) || !may_feed (self, give, need))
    return FALSE;

  mg_grower_close_need (self, need);
  if (held == MG_NONE || !mg_bits_has (wanted, held))
    mg_grower_hold (self, give, mg_catalogue_pick_entry (self->catalogue, offered, wanted, seed));
  mg_grower_feed (self, give, need);

  return TRUE;
}

gboolean
mg_grower_feed_from_loose (MgGrower *self, guint need, guint chapter, MgSeed *seed)
{
  MgPortList *loose = &self->chapters[chapter].loose;

  mg_grower_advance (self, loose);
  for (guint i = loose->head; i < MIN (loose->len, loose->head + MG_GROW_WINDOW); i++)
    if (self->draft->ports[loose->at[i]].n_links == 0 &&
        try_to_join (self, loose->at[i], need, seed))
      {
        mg_grower_set (self, &self->chapters[chapter].n_futile, 0);
        return TRUE;
      }

  return FALSE;
}

static gboolean
try_to_share (MgGrower *self, guint give, guint need)
{
  if (give == MG_NONE || !can_share (self, give, need))
    return FALSE;

  mg_grower_feed (self, give, need);

  return TRUE;
}

gboolean
mg_grower_feed_from_gate (MgGrower *self, guint need, guint chapter)
{
  return try_to_share (self, self->chapters[chapter].gate, need);
}

gboolean
mg_grower_is_at_hand (const MgGrower *self, guint tool, guint level, guint chapter)
{
  const MgDraft *draft = self->draft;
  guint giver = draft->ports[tool].puzzle;

  if (draft->ports[tool].n_links >= MG_GROW_TOOL_USES)
    return FALSE;

  if (draft->puzzles[giver].level > level)
    return TRUE;

  MG_FOREACH_PORT (need, draft, giver, MG_NEEDS)
    if (draft->ports[need].n_links == 0 ||
        draft->links[draft->ports[need].first_link].port[MG_GIVES] != self->chapters[chapter].gate)
      return FALSE;

  return level < self->chapters[chapter].top;
}

gboolean
mg_grower_feed_from_any (MgGrower *self, guint need, MgSeed *seed)
{
  const MgDraft *draft = self->draft;

  for (guint give = 0; give < draft->n_ports; give++)
    if (draft->ports[give].side == MG_GIVES && !draft->ports[give].removed &&
        (draft->ports[give].n_links > 0 ? try_to_share (self, give, need)
                                        : try_to_join (self, give, need, seed)))
      return TRUE;

  return FALSE;
}

gboolean
mg_grower_feed_from_tool (MgGrower *self, guint need, guint chapter, gboolean dire)
{
  const MgPortList *tools = &self->chapters[chapter].tools;
  guint level = self->draft->puzzles[self->draft->ports[need].puzzle].level;

  for (guint i = tools->len; i > 0 && i + MG_GROW_WINDOW > tools->len; i--)
    if ((dire || mg_grower_is_at_hand (self, tools->at[i - 1], level, chapter)) &&
        try_to_share (self, tools->at[i - 1], need))
      return TRUE;

  return FALSE;
}

gboolean
mg_grower_may_fork_to (const MgGrower *self, guint need, guint level, guint chapter)
{
  const MgDraftPort *port = &self->draft->ports[need];

  return port->chapter == chapter &&
         (self->draft->puzzles[port->puzzle].level < level ||
          (!self->options->evenly && level + 2 < self->chapters[chapter].top));
}

gboolean
mg_grower_place_give (MgGrower *self, guint give, guint chapter, MgSeed *seed)
{
  MgChapter *it = &self->chapters[chapter];
  guint level = self->draft->puzzles[self->draft->ports[give].puzzle].level;
  guint entry;

  for (guint i = it->needs.head; i < MIN (it->needs.len, it->needs.head + MG_GROW_WINDOW); i++)
    if (mg_grower_may_fork_to (self, it->needs.at[i], level, chapter) &&
        try_to_join (self, give, it->needs.at[i], seed))
      return TRUE;

  mg_draft_get_options (self->draft, give, self->scratch);
  entry = mg_catalogue_pick_entry (self->catalogue, self->scratch, self->free, seed);
  mg_grower_hold (self, give, entry);
  mg_grower_push (self, &it->loose, give);
  mg_grower_push (self, &self->loose, give);

  return entry != MG_NONE;
}
