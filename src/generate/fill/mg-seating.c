#include "config.h"

#include "generate/fill/mg-seating.h"

/* With more, testing every seat of every port costs more than the search saves by it. */
#define FEW_PORTS 6

typedef struct
{
  const MgSeating *seating;
  guint sitter[MG_WORD_BITS];
  MgWord taken, tried;
} Search;

/* Kuhn's augmenting path from a port. */
static gboolean
seat (Search *search, guint port, MgWord slots)
{
  MgWord open = search->seating->masks[port] & slots;
  MgWord vacant = open & ~search->taken;

  if (vacant != 0)
    {
      search->sitter[mg_word_lowest (vacant)] = port;
      search->taken |= vacant & -vacant;
      return TRUE;
    }

  while ((open &= ~search->tried) != 0)
    {
      guint slot = mg_word_lowest (open);

      search->tried |= MG_BIT (slot);
      if (seat (search, search->sitter[slot], slots))
        {
          search->sitter[slot] = port;
          return TRUE;
        }
    }

  return FALSE;
}

/* By the theorem of Mendelsohn and Dulmage it is enough that one matching fills the required
 * slots, and another seats the ports that have no repeating slot to fall back on. */
static gboolean
has_way (const MgSeating *self)
{
  Search search;

  search.seating = self;
  search.taken = 0;
  for (guint port = 0; port < self->n_ports; port++)
    {
      search.tried = 0;
      if ((self->masks[port] & self->repeats) == 0 && !seat (&search, port, ~(MgWord) 0))
        return FALSE;
    }

  if ((self->required & ~search.taken) == 0)
    return TRUE;

  search.taken = 0;
  for (guint port = 0; port < self->n_ports && search.taken != self->required; port++)
    {
      search.tried = 0;
      seat (&search, port, self->required);
    }

  return search.taken == self->required;
}

/* The slots in a port's mask that it fills in some way, or the first of them. */
static MgWord
find_seats (MgSeating *self, guint port, gboolean all)
{
  MgWord mask = self->masks[port], seats = 0;

  for (MgWord rest = mask; rest != 0 && (all || seats == 0); rest &= rest - 1)
    {
      self->masks[port] = rest & -rest;
      if (has_way (self))
        seats |= self->masks[port];
    }

  return seats;
}

static gboolean
are_alike (const MgSeating *self)
{
  for (guint port = 1; port < self->n_ports; port++)
    if (self->masks[port] != self->masks[0])
      return FALSE;

  return self->n_ports == 0 || self->masks[0] == self->required;
}

static gboolean
has_takers (const MgSeating *self)
{
  MgWord taken = 0;

  for (guint port = 0; port < self->n_ports; port++)
    taken |= self->masks[port];

  return (self->required & ~taken) == 0;
}

/* The commonest case by far: two ports for two slots, which sit straight or crosswise. */
static gboolean
narrow_pair (MgSeating *self)
{
  MgWord *masks = self->masks;

  masks[0] &= ((masks[1] & 1) << 1) | (masks[1] >> 1);
  masks[1] = ((masks[0] & 1) << 1) | (masks[0] >> 1);

  return masks[0] != 0;
}

gboolean
mg_seating_narrow (MgSeating *self)
{
  if (self->n_ports == 2 && self->required == (MG_BIT (0) | MG_BIT (1)) &&
      (self->masks[0] | self->masks[1]) <= self->required)
    return narrow_pair (self);

  if (self->required == self->repeats && self->required == MG_BIT (0) && self->n_ports > 0 &&
      are_alike (self))
    return TRUE;

  if (!has_takers (self) || !has_way (self))
    return FALSE;

  if (self->n_ports <= FEW_PORTS && !are_alike (self))
    for (guint port = 0; port < self->n_ports; port++)
      if (mg_word_has_several (self->masks[port]))
        self->masks[port] = find_seats (self, port, TRUE);

  return TRUE;
}

void
mg_seating_settle (MgSeating *self)
{
  for (guint port = 0; port < self->n_ports; port++)
    if (mg_word_has_several (self->masks[port]))
      self->masks[port] = find_seats (self, port, FALSE);
}
