/* Fits our cards, which are mostly larger, to the arrangement of a designer's own boxes. */

#pragma once

#include "formats/import/mg-sketch.h"

G_BEGIN_DECLS

typedef struct
{
  guint node; /* a placed one */
  MgBox box;
} MgSpreadCard;

/* The way that most edges were drawn. */
MgFlow mg_spread_find_flow (const MgSketch *sketch);

/* Moves the boxes of @cards, which it sorts, so that they lie as their nodes do and none overlap.
 * FALSE if the nodes have no arrangement worth keeping. */
gboolean mg_spread (const MgSketch *sketch, MgFlow flow, GArray *cards);

G_END_DECLS
