/* Puts lifted vertices and arcs back into the layers where they cross least. */

#pragma once

#include "layout/layered/mg-layers.h"
#include "model/mg-random.h"

G_BEGIN_DECLS

#define MG_CROSSING_COST 64
#define MG_SPAN_COST 16 /* for each layer that an arc spans */

typedef struct _MgThreader MgThreader;

/* Borrows the layers and the seed, which breaks ties. */
MgThreader *mg_threader_new (MgLayers *layers, MgSeed *seed);
void mg_threader_free (MgThreader *self);

/* Returns the number of crossings that it adds. */
guint mg_threader_put_arc (MgThreader *self, guint arc);

/* Puts a vertex in one of the layers from @top to @bottom, with its arcs to the vertices that are
 * in place. Returns the number of crossings that they add. If they would add more than @most, it
 * may return such a number at once, and leave the layers to be rolled back. */
guint mg_threader_put_vertex (MgThreader *self, guint vertex, guint top, guint bottom, guint most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgThreader, mg_threader_free)

G_END_DECLS
