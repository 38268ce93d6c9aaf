/* Rolls the variables of an outline's puzzles and items, and keeps made names apart. */

#pragma once

#include "model/mg-library.h"

G_BEGIN_DECLS

/* A roll that is to give way to another. */
typedef struct
{
  const char *list; /* "puzzles" or "items" */
  const char *id;
  const char *name; /* NULL for all of the record's */
} MgReroll;

/* Returns the outline with a roll for every generator, keeping those that still fit; the same
 * outline if nothing changed. It searches nothing, so it is quick enough for an edit. The library
 * supplies boards with masks. It and the array of MgReroll may be NULL. */
MgOutline *mg_outline_roll_variables (const MgOutline *outline,
                                      const MgLibrary *library,
                                      const GArray *rerolls,
                                      GError **error);

G_END_DECLS
