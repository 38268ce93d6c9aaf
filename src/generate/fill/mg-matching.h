/* A matching of holders to values of which there are only so many: gives to the stock of entries,
 * or puzzles to the limits of templates. It grows along augmenting paths. */

#pragma once

#include "generate/fill/mg-bits.h"

G_BEGIN_DECLS

typedef struct
{
  /* The values that a holder could take; the set must last until the next call. */
  const MgWord *(*reach) (guint holder, gpointer user_data);
  /* One that is both in reach and free. NULL takes the first. */
  guint (*choose) (guint holder, const MgWord *reach, const MgWord *free, gpointer user_data);
  /* Is told of each step, and may refuse it. May be NULL. */
  gboolean (*move) (guint holder, guint value, gpointer user_data);
} MgMatchingFuncs;

typedef enum
{
  MG_MATCHING_PLACED,
  MG_MATCHING_REFUSED, /* a step was refused; the matching is sound, and another try may do */
  MG_MATCHING_CROWDED, /* Hall's condition fails: see `crowd` and `scarce` */
} MgMatchingResult;

typedef struct
{
  guint *value; /* by holder, or MG_NONE */
  guint *room;  /* by value */
  MgWord *free; /* the values with room */
  guint words;

  /* After MG_MATCHING_CROWDED: holders that outnumber all the values in their reach. */
  guint *crowd;
  guint n_crowd;
  MgWord *scarce;

  /*< private >*/
  guint *first, *next, *previous, *wanted_by, *queue;
} MgMatching;

MgMatching *mg_matching_new (guint n_holders, guint n_values);
void mg_matching_free (MgMatching *self);

void mg_matching_set_room (MgMatching *self, guint value, guint room);
/* Gives a holder a value that is free, or MG_NONE, for the one that it has. */
void mg_matching_assign (MgMatching *self, guint holder, guint value);
/* Finds a value for a holder that has none, moving others if it must. */
MgMatchingResult mg_matching_place (MgMatching *self,
                                    guint holder,
                                    const MgMatchingFuncs *funcs,
                                    gpointer user_data);

G_END_DECLS
