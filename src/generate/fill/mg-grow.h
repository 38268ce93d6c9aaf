/* Growth: feeds a draft's unfed needs by adding puzzles, from the last act back to the first.
 *
 * Each act hangs from a gate, the reusable give of the milestone before it, and fans out in
 * chains that end at its own milestone. Loose gives are woven in on the way. */

#pragma once

#include "generate/fill/mg-draft.h"

G_BEGIN_DECLS

typedef struct
{
  guint total; /* the puzzles wanted, or 0 for as few as will do */
  guint depth; /* the puzzles wanted in the longest chain */
  gboolean firm_depth;
  gboolean evenly; /* put the width before variety */
  guint salt;
  gboolean adds_gates;
  gboolean plain; /* heed no gates, and let loose gives change their items */
  GCancellable *cancellable;
} MgGrowOptions;

typedef enum
{
  MG_GROW_DONE,
  MG_GROW_TOO_FEW,   /* the total leaves too few puzzles to feed the needs */
  MG_GROW_NO_PLACE,  /* it asks for more, and there is no need to grow them from */
  MG_GROW_DRY,       /* it asks for more than the library can supply */
  MG_GROW_NO_SUPPLY, /* nothing can give what a need takes */
  MG_GROW_FORBIDDEN, /* a need is unfed, and nothing may be added */
  MG_GROW_STUCK,     /* the search gave up */
} MgGrowVerdict;

typedef struct
{
  MgGrowVerdict verdict;
  guint need;  /* where it failed, or MG_NONE */
  guint bound; /* the least total for MG_GROW_TOO_FEW, the most for the two after it */
} MgGrowResult;

/* The draft's glue must be solved, and every slot have a port. A draft with no goal gets an ending.
 */
MgGrowResult mg_grow (MgDraft *draft, const MgGrowOptions *options);

G_END_DECLS
