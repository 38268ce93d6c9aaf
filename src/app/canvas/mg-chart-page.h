/* The page on which the chart is drawn and edited. Its property is "document". */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_TYPE_CHART_PAGE (mg_chart_page_get_type ())

G_DECLARE_FINAL_TYPE (MgChartPage, mg_chart_page, MG, CHART_PAGE, AdwBin)

G_END_DECLS
