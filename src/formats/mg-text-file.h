/* Files as text: read within the limits, and replaced whole or not at all. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

GBytes *mg_file_read (GFile *file, GCancellable *cancellable, GError **error);

/* On failure the old file stands as it was. */
gboolean mg_file_replace (GFile *file, GBytes *bytes, GError **error);

/* UTF-8 bytes as a string, with no byte order mark and "\n" for every line end.
 * Errors start with the name. */
char *mg_text_decode (GBytes *bytes, const char *name, GError **error);

/* The line, from 1, that a position in the text is on. */
guint mg_text_line_at (const char *text, const char *position);

G_END_DECLS
