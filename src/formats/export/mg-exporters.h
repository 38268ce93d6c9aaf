/* The exports other than JSON. Each reads an adventure that is laid out, and returns a file. */

#pragma once

#include "analysis/mg-report.h"

G_BEGIN_DECLS

/* Pictures of the chart. */
GBytes *mg_export_svg (const MgReport *report);
GBytes *mg_export_png (const MgReport *report);
GBytes *mg_export_pdf (const MgReport *report);
GBytes *mg_export_tiled_pdf (const MgReport *report);

/* Charts for other editors, which can be imported again. */
GBytes *mg_export_dot (const MgReport *report);
GBytes *mg_export_graphml (const MgReport *report);
GBytes *mg_export_mermaid (const MgReport *report);

/* Documents for the team. */
GBytes *mg_export_markdown (const MgReport *report);
GBytes *mg_export_dialogue_table (const MgReport *report);

/* Stories that can be played. */
GBytes *mg_export_ink (const MgReport *report);
GBytes *mg_export_yarn (const MgReport *report);

G_END_DECLS
