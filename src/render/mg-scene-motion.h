/* Cards on the move, as they are dragged or glide to a new layout. */

#pragma once

#include "render/mg-scene.h"

G_BEGIN_DECLS

typedef struct
{
  guint card;
  MgPoint offset;
} MgShift;

/* Marks some cards as lifted, with their edges and the chips that no other edge has. */
void mg_scene_lift (MgScene *self, const MgShift *shifts, guint n_shifts);

/* A new scene of what is lifted, moved by a share of each shift. An edge whose ends move apart
 * goes the direct way or, if it @bends, keeps the form of its route. */
MgScene *mg_scene_new_shifted (MgScene *scene,
                               const MgShift *shifts,
                               guint n_shifts,
                               double share,
                               gboolean bends);

/* Returns an array of MgShift that would take the scene's cards back to where an earlier scene had
 * them. It looks only at cards that stand, or stood, in an area, and were not lifted. */
GArray *mg_scene_list_shifts (const MgScene *self, const MgScene *earlier, MgBox area);

G_END_DECLS
