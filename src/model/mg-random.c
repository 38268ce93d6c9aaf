#include "config.h"

#include "model/mg-random.h"

/* Steele, Lea and Flood, "Fast splittable pseudorandom number generators" (SplitMix64). */
static guint64
advance (MgSeed *seed)
{
  guint64 z = *seed += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);

  return z ^ (z >> 31);
}

/* The start of the chain that belongs to a name, such as an object's id. */
MgSeed
mg_seed_derive (MgSeed seed, const char *name)
{
  MgSeed hash = advance (&seed);

  g_return_val_if_fail (name != NULL, 0);

  for (const char *c = name; *c != '\0'; c++)
    hash = (hash ^ (guchar) *c) * G_GUINT64_CONSTANT (0x100000001b3);

  return advance (&hash);
}

guint32
mg_seed_next (MgSeed *seed)
{
  return (guint32) (advance (seed) >> 32);
}

/* From 0 up to, but not including, the bound. */
guint32
mg_seed_below (MgSeed *seed, guint32 bound)
{
  return (guint32) (((guint64) mg_seed_next (seed) * bound) >> 32);
}

/* From 0 up to, but not including, 1. */
double
mg_seed_fraction (MgSeed *seed)
{
  return (double) (advance (seed) >> 11) * 0x1p-53;
}

void
mg_seed_shuffle (MgSeed *seed, guint *values, guint n_values)
{
  for (guint i = n_values; i > 1; i--)
    {
      guint other = mg_seed_below (seed, i);
      guint value = values[i - 1];

      values[i - 1] = values[other];
      values[other] = value;
    }
}
