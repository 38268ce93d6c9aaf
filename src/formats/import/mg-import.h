/* Charts and tables from other programs: DOT, GraphML, draw.io, Mermaid and CSV.
 *
 * The name is for messages, and its extension decides where the content leaves a doubt. Notices,
 * an array that owns its strings or NULL, gets a sentence for each kind of thing that was left out.
 * Any thread may call these. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

MgOutline *mg_import (GBytes *bytes, const char *name, GPtrArray *notices, GError **error);

/* Adds the rows of a CSV file to the library. A row whose id, or failing that whose name, is there
 * already updates that item. On failure the builder may hold some rows, so drop it. */
gboolean mg_import_items (MgBuilder *builder,
                          GBytes *bytes,
                          const char *name,
                          GPtrArray *notices,
                          GError **error);

/* For file choosers: the extensions of charts, in lower case and with no dot, up to a NULL. */
const char *const *mg_import_get_suffixes (void);

G_END_DECLS
