#include "config.h"

#include "model/mg-item-set.h"

#define BIT(index) (G_GUINT64_CONSTANT (1) << ((index) % 64))

MgItemSet *
mg_item_set_new (guint size)
{
  guint n_words = (size + 63) / 64;
  MgItemSet *self = g_malloc0 (sizeof (MgItemSet) + n_words * sizeof (guint64));

  self->size = size;
  self->n_words = n_words;

  return self;
}

void
mg_item_set_free (MgItemSet *self)
{
  g_free (self);
}

void
mg_item_set_add (MgItemSet *self, guint index)
{
  g_return_if_fail (index < self->size);

  self->words[index / 64] |= BIT (index);
}

gboolean
mg_item_set_has (const MgItemSet *self, guint index)
{
  return index < self->size && (self->words[index / 64] & BIT (index)) != 0;
}

guint
mg_item_set_count (const MgItemSet *self)
{
  guint count = 0;

  for (guint i = 0; i < self->n_words; i++)
    count += __builtin_popcountll (self->words[i]);

  return count;
}

void
mg_item_set_intersect (MgItemSet *self, const MgItemSet *other)
{
  g_return_if_fail (self->size == other->size);

  for (guint i = 0; i < self->n_words; i++)
    self->words[i] &= other->words[i];
}

void
mg_item_set_unite (MgItemSet *self, const MgItemSet *other)
{
  g_return_if_fail (self->size == other->size);

  for (guint i = 0; i < self->n_words; i++)
    self->words[i] |= other->words[i];
}

void
mg_item_set_invert (MgItemSet *self)
{
  for (guint i = 0; i < self->n_words; i++)
    self->words[i] = ~self->words[i];

  if (self->size % 64 != 0)
    self->words[self->n_words - 1] &= BIT (self->size) - 1;
}
