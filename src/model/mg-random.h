/* Chained seeds: the same numbers on every machine, and one chain for each object. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Each draw moves the seed on, so a generator that takes one hands on the next. */
typedef guint64 MgSeed;

MgSeed mg_seed_derive (MgSeed seed, const char *name);
guint32 mg_seed_next (MgSeed *seed);
guint32 mg_seed_below (MgSeed *seed, guint32 bound);
double mg_seed_fraction (MgSeed *seed);
void mg_seed_shuffle (MgSeed *seed, guint *values, guint n_values);

G_END_DECLS
