#include "config.h"

#include "generate/fill/mg-matching.h"

static guint *
new_indexes (guint length)
{
  return memset (g_new (guint, length + 1), 0xff, (length + 1) * sizeof (guint));
}

MgMatching *
mg_matching_new (guint n_holders, guint n_values)
{
  MgMatching *self = g_new0 (MgMatching, 1);

  self->words = mg_bits_words (n_values);
  self->free = g_new0 (MgWord, self->words);
  self->scarce = g_new0 (MgWord, self->words);
  self->room = g_new0 (guint, n_values + 1);
  self->first = new_indexes (n_values);
  self->wanted_by = g_new (guint, n_values + 1);
  self->queue = g_new (guint, n_values + 1);
  self->value = new_indexes (n_holders);
  self->next = g_new (guint, n_holders + 1);
  self->previous = g_new (guint, n_holders + 1);
  self->crowd = g_new (guint, n_holders + 1);

  return self;
}

void
mg_matching_free (MgMatching *self)
{
  g_free (self->crowd);
  g_free (self->previous);
  g_free (self->next);
  g_free (self->value);
  g_free (self->queue);
  g_free (self->wanted_by);
  g_free (self->first);
  g_free (self->room);
  g_free (self->scarce);
  g_free (self->free);
  g_free (self);
}

void
mg_matching_set_room (MgMatching *self, guint value, guint room)
{
  self->room[value] = room;
  if (room > 0)
    mg_bits_add (self->free, value);
  else
    mg_bits_remove (self->free, value);
}

static void
release (MgMatching *self, guint holder)
{
  guint value = self->value[holder], next = self->next[holder], previous = self->previous[holder];

  if (next != MG_NONE)
    self->previous[next] = previous;
  *(previous != MG_NONE ? &self->next[previous] : &self->first[value]) = next;
  mg_matching_set_room (self, value, self->room[value] + 1);
}

void
mg_matching_assign (MgMatching *self, guint holder, guint value)
{
  if (self->value[holder] != MG_NONE)
    release (self, holder);

  self->value[holder] = value;
  if (value == MG_NONE)
    return;

  g_assert (self->room[value] > 0);

  self->previous[holder] = MG_NONE;
  self->next[holder] = self->first[value];
  if (self->first[value] != MG_NONE)
    self->previous[self->first[value]] = holder;
  self->first[value] = holder;
  mg_matching_set_room (self, value, self->room[value] - 1);
}

static guint
first_free (const MgMatching *self, const MgWord *reach)
{
  guint i = 0;

  while ((reach[i] & self->free[i]) == 0)
    i++;

  return i * MG_WORD_BITS + mg_word_lowest (reach[i] & self->free[i]);
}

/* Moves the last holder of a path to a free value, and each before it to the one just left. */
static MgMatchingResult
shift (MgMatching *self, guint holder, guint value, const MgMatchingFuncs *funcs, gpointer data)
{
  while (funcs->move == NULL || funcs->move (holder, value, data))
    {
      guint left = self->value[holder];

      mg_matching_assign (self, holder, value);
      if (left == MG_NONE)
        return MG_MATCHING_PLACED;

      holder = self->wanted_by[left];
      value = left;
    }

  return MG_MATCHING_REFUSED;
}

MgMatchingResult
mg_matching_place (MgMatching *self, guint holder, const MgMatchingFuncs *funcs, gpointer user_data)
{
  guint n_queued = 0, n_taken = 0;

  g_assert (self->value[holder] == MG_NONE);

  self->n_crowd = 0;
  self->next[holder] = MG_NONE;
  mg_bits_clear (self->scarce, self->words);

  while (holder != MG_NONE)
    {
      const MgWord *reach = funcs->reach (holder, user_data);

      if (mg_bits_meet (reach, self->free, self->words))
        return shift (self, holder,
                      funcs->choose != NULL ? funcs->choose (holder, reach, self->free, user_data)
                                            : first_free (self, reach),
                      funcs, user_data);

      self->crowd[self->n_crowd++] = holder;
      for (guint i = 0; i < self->words; i++)
        {
          for (MgWord fresh = reach[i] & ~self->scarce[i]; fresh != 0; fresh &= fresh - 1)
            {
              guint value = i * MG_WORD_BITS + mg_word_lowest (fresh);

              self->wanted_by[value] = holder;
              self->queue[n_queued++] = value;
            }
          self->scarce[i] |= reach[i];
        }

      holder = self->next[holder];
      while (holder == MG_NONE && n_taken < n_queued)
        holder = self->first[self->queue[n_taken++]];
    }

  return MG_MATCHING_CROWDED;
}
