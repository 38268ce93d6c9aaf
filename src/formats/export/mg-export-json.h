/* The export that games read: flat and resolved, with no defaults or placeholders. */

#pragma once

#include "analysis/mg-report.h"
#include "formats/mg-json-writer.h"

G_BEGIN_DECLS

GBytes *mg_export_json (const MgReport *report);

/* An array of MgLine, as the export has dialogue. */
void mg_json_lines (MgJsonWriter *writer, const char *name, const GPtrArray *lines);

G_END_DECLS
