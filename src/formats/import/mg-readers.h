/* The readers of other programs' charts. Each adds to a sketch, or fails with a message that has
 * the place and the cause; the caller adds the file's name. Text is UTF-8 with Unix line ends. */

#pragma once

#include "formats/import/mg-sketch.h"
#include "formats/import/mg-xml.h"

G_BEGIN_DECLS

gboolean mg_read_dot (MgSketch *sketch, const char *text, GError **error);
gboolean mg_read_mermaid (MgSketch *sketch, const char *text, GError **error);
gboolean mg_read_puzzle_table (MgSketch *sketch, const char *text, GError **error);
gboolean mg_read_graphml (MgSketch *sketch, const MgXmlElement *root, GError **error);
gboolean mg_read_drawio (MgSketch *sketch, const MgXmlElement *root, GError **error);

gboolean mg_looks_like_dot (const char *text);
gboolean mg_looks_like_mermaid (const char *text);
gboolean mg_looks_like_puzzle_table (const char *text);

/* These set @error and return FALSE: for a fault on a line, and for input past a limit. */
gboolean mg_import_fail (GError **error, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);
gboolean mg_import_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean mg_import_refuse_nesting (GError **error);
/* Makes the message read “name:line: cause” or “name: cause”, and returns FALSE. */
gboolean mg_import_name_error (GError **error, const char *name);

/* FALSE if version control left its markers in the file, which a table would take for rows. */
gboolean mg_import_check_conflict (GBytes *bytes, GError **error);

/* The inflated bytes, unless they are damaged or come to more than @limit. */
GBytes *
mg_import_inflate (GBytes *bytes, GZlibCompressorFormat format, gsize limit, GError **error);

G_END_DECLS
