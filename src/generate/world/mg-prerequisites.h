/* Which keys of a map the player must hold by the time they hold an item or stand in a region.
 *
 * That decides which further gates are safe: one is if it never lets the player get anywhere that
 * they could not have got to with the keys that it implies. A set of keys has the bit of each
 * region's index for that region's key. */

#pragma once

#include "generate/world/mg-atlas.h"

G_BEGIN_DECLS

typedef struct
{
  guint64 *items;
  guint64 regions[MG_MAX_MAP_REGIONS];
} MgPrerequisites;

/* The entries are, for each region, the one that it is first entered from, or NULL. */
MgPrerequisites *
mg_prerequisites_new (const MgAtlas *atlas, const MgMap *map, MgRegion *const *entries);
void mg_prerequisites_free (MgPrerequisites *self);

/* Whether a way that opens with the item, or always for MG_NONE, may lead from a region to another.
 */
gboolean mg_prerequisites_allow (const MgPrerequisites *self,
                                 const MgRegion *from,
                                 const MgRegion *to,
                                 guint item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgPrerequisites, mg_prerequisites_free)

G_END_DECLS
