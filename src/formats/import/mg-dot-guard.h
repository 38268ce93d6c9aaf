/* Finds the DOT that libcgraph would not survive, before it gets to see it. */

#pragma once

#include "formats/import/mg-sketch.h"

G_BEGIN_DECLS

/* Returns the end of the first graph, or NULL on a fault. The sketch is told of the other graphs.
 */
const char *mg_dot_guard (const char *text, MgSketch *sketch, GError **error);

G_END_DECLS
