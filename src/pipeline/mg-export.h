/* Completes a copy of an outline and writes it in one of the formats. */

#pragma once

#include "generate/fill/mg-fill.h"

G_BEGIN_DECLS

typedef struct
{
  const char *suffix;  /* in lower case, after the first dot */
  const char *label;   /* untranslated */
  const char *summary; /* untranslated */
  gboolean for_game;   /* so not written of an adventure that has errors */
} MgExportFormat;

/* All zeroes is a plain export. */
typedef struct
{
  gboolean draft;      /* fill nothing, and write whatever is there */
  const char *variant; /* such as "tiled": as if it stood before the extension; or NULL */
  const char *map;     /* the id of the map for a format that holds one; NULL for the first */
  MgFillOptions fill;
} MgExportOptions;

/* NULL past the last. */
const MgExportFormat *mg_export_format_nth (guint index);
/* By the file's extension. The error lists those that there are. */
const MgExportFormat *mg_export_format_for_file (GFile *file, GError **error);

/* The options and the report may be NULL. On failure the file is untouched. */
gboolean mg_export (MgOutline *outline,
                    GPtrArray *packs,
                    GFile *file,
                    const MgExportOptions *options,
                    MgFillReport *report,
                    GCancellable *cancellable,
                    GError **error);

G_END_DECLS
