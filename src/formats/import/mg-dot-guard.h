/* Finds the DOT that libcgraph would not survive, before it gets to see it. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

gboolean mg_dot_guard (const char *text, GError **error);

G_END_DECLS
