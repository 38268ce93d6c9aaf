/* The pacing plot, with the figures that sum it up. */

#pragma once

#include "app/sidebar/mg-panel.h"

G_BEGIN_DECLS

#define MG_TYPE_PACING_PANEL (mg_pacing_panel_get_type ())

G_DECLARE_FINAL_TYPE (MgPacingPanel, mg_pacing_panel, MG, PACING_PANEL, MgPanel)

G_END_DECLS
