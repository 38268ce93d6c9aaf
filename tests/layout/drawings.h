/* Random graphs for the layout tests, and checks of a drawing that share no search with it. */

#pragma once

#include "layout/mg-layout.h"
#include "model/mg-random.h"

G_BEGIN_DECLS

typedef enum
{
  GRAPH_PLAIN = 0,
  GRAPH_CYCLES = 1 << 0, /* with loops and parallel edges too */
  GRAPH_BANDS = 1 << 1,
  GRAPH_SIZES = 1 << 2,
  GRAPH_RIGHT = 1 << 3,
  GRAPH_PARTS = 1 << 4,
  GRAPH_ALL = (1 << 5) - 1,
} GraphFlags;

/* Without cycles, each edge runs from a lower index to a higher one. */
MgLayout *graph_new_random (MgSeed *seed, guint n_nodes, GraphFlags flags);
MgLayout *graph_new (guint n_nodes, const guint *ends, guint n_edges);
/* With room for more nodes, which are unplaced cards, and more edges, which are yet to be joined.
 */
MgLayout *drawing_copy (const MgLayout *layout, guint more_nodes, guint more_edges);
void drawing_join (MgLayout *layout, guint edge, guint from, guint to);

guint drawing_count_crossings (const MgLayout *layout);
gboolean drawing_points_forward (const MgLayout *layout, guint edge);
void drawing_assert_sound (const MgLayout *layout, int gap);
void drawing_assert_bands (const MgLayout *layout);
void drawing_assert_equal (const MgLayout *a, const MgLayout *b);
/* That mending it changes nothing. */
void drawing_assert_at_rest (const MgLayout *layout);

/* How many seeds to try: the usual number, or far more with -m thorough. */
guint count_seeds (guint usual);

G_END_DECLS
