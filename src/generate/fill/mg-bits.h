/* Sets as bare runs of words, so that the search can lay thousands of them end to end. */

#pragma once

#include <string.h>

#include "model/mg-basics.h"

G_BEGIN_DECLS

typedef guint64 MgWord;

#define MG_WORD_BITS 64
#define MG_BIT(index) ((MgWord) 1 << ((index) % MG_WORD_BITS))

#define MG_BITS_FOREACH(index, set, n_words)                                                       \
  for (guint index = mg_bits_next ((set), (n_words), 0); (index) != MG_NONE;                       \
       (index) = mg_bits_next ((set), (n_words), (index) + 1))

static inline guint
mg_bits_words (guint n_bits)
{
  return n_bits / MG_WORD_BITS + 1;
}

static inline guint
mg_word_lowest (MgWord word)
{
  return (guint) __builtin_ctzll (word);
}

static inline gboolean
mg_word_has_several (MgWord word)
{
  return (word & (word - 1)) != 0;
}

static inline gboolean
mg_bits_has (const MgWord *set, guint index)
{
  return (set[index / MG_WORD_BITS] & MG_BIT (index)) != 0;
}

static inline void
mg_bits_add (MgWord *set, guint index)
{
  set[index / MG_WORD_BITS] |= MG_BIT (index);
}

static inline void
mg_bits_remove (MgWord *set, guint index)
{
  set[index / MG_WORD_BITS] &= ~MG_BIT (index);
}

static inline void
mg_bits_clear (MgWord *set, guint n_words)
{
  memset (set, 0, n_words * sizeof (MgWord));
}

static inline void
mg_bits_copy (MgWord *set, const MgWord *other, guint n_words)
{
  memcpy (set, other, n_words * sizeof (MgWord));
}

static inline void
mg_bits_unite (MgWord *set, const MgWord *other, guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    set[i] |= other[i];
}

static inline void
mg_bits_intersect (MgWord *set, const MgWord *other, guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    set[i] &= other[i];
}

static inline void
mg_bits_subtract (MgWord *set, const MgWord *other, guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    set[i] &= ~other[i];
}

static inline gboolean
mg_bits_meet (const MgWord *a, const MgWord *b, guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    if (a[i] & b[i])
      return TRUE;

  return FALSE;
}

static inline gboolean
mg_bits_meet3 (const MgWord *a, const MgWord *b, const MgWord *c, guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    if (a[i] & b[i] & c[i])
      return TRUE;

  return FALSE;
}

static inline gboolean
mg_bits_any (const MgWord *set, guint n_words)
{
  return mg_bits_meet (set, set, n_words);
}

static inline guint
mg_bits_count (const MgWord *set, guint n_words)
{
  guint count = 0;

  for (guint i = 0; i < n_words; i++)
    count += (guint) __builtin_popcountll (set[i]);

  return count;
}

/* The first member that is not below an index, or MG_NONE. */
static inline guint
mg_bits_next (const MgWord *set, guint n_words, guint from)
{
  MgWord mask = ~(MG_BIT (from) - 1);

  for (guint i = from / MG_WORD_BITS; i < n_words; i++, mask = ~(MgWord) 0)
    if (set[i] & mask)
      return i * MG_WORD_BITS + mg_word_lowest (set[i] & mask);

  return MG_NONE;
}

/* The member of a set that has just one, or MG_NONE. */
static inline guint
mg_bits_only (const MgWord *set, guint n_words)
{
  guint first = mg_bits_next (set, n_words, 0);

  return first != MG_NONE && mg_bits_next (set, n_words, first + 1) == MG_NONE ? first : MG_NONE;
}

G_END_DECLS
