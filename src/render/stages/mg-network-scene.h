/* The scene of a network: cards for stages and edges for teleports, laid out as a chart is.
 *
 * Stage s is figure s. A generated exit that merely leads back shares the edge of the way in. */

#pragma once

#include "model/world/stages/mg-network.h"
#include "render/mg-scene.h"

G_BEGIN_DECLS

/* The scene keeps the network alive. Any thread may call this; it fails only when cancelled. */
MgScene *mg_network_scene_new (const MgNetwork *network, GCancellable *cancellable, GError **error);

/* The figure that shows what a path names or lies under, or MG_NONE. */
guint mg_network_scene_find (const MgScene *scene, const char *path);

G_END_DECLS
