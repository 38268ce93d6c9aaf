/* Where the player can walk with a set of items. It keeps its world alive.
 *
 * The tiles are gathered once into zones that are walked alike, so a walk takes next to no time. */

#pragma once

#include "analysis/world/mg-tour.h"
#include "model/world/mg-world.h"

G_BEGIN_DECLS

typedef struct _MgReach MgReach;

MgReach *mg_reach_new (const MgWorld *world);
void mg_reach_free (MgReach *self);

/* Walks from the start of every map that is open, with a byte for each item obtained. */
void mg_reach_walk (MgReach *self, const guint8 *held);

/* The same with all that some puzzles give, by a byte for each puzzle. */
void mg_reach_walk_after (MgReach *self, const guint8 *solved);

/* These four tell of the last walk. A region is entered on its free tiles. */
gboolean mg_reach_has_place (const MgReach *self, const MgPlace *place);
gboolean mg_reach_has_region (const MgReach *self, const MgRegion *region);
/* The latest, which may be NULL, is set to the last of them. */
guint mg_reach_count_open_maps (const MgReach *self, const MgMap **latest);
/* A map on which the player can get to where no way leads back to the start, or NULL. */
const MgMap *mg_reach_find_trap (const MgReach *self);

/* Plays the walkthrough on the tiles, which leaves the last walk as at its end. A puzzle with no
 * place is within reach. The trap, which may be NULL, is set to the first that was passed. */
MgTour *
mg_reach_tour (MgReach *self, const GArray *walkthrough, guint withheld, const MgMap **trap);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgReach, mg_reach_free)

G_END_DECLS
