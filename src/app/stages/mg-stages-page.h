/* The Stages page: the network of stages on the chart's canvas, where the designer edits it.
 * It is made with its "document". */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_TYPE_STAGES_PAGE (mg_stages_page_get_type ())

G_DECLARE_FINAL_TYPE (MgStagesPage, mg_stages_page, MG, STAGES_PAGE, AdwBin)

G_END_DECLS
