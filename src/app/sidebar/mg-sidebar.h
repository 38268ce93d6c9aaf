/* The window's left pane: acts and puzzles, problems, and pacing. */

#pragma once

#include "app/sidebar/mg-panel.h"

G_BEGIN_DECLS

#define MG_TYPE_SIDEBAR (mg_sidebar_get_type ())

G_DECLARE_FINAL_TYPE (MgSidebar, mg_sidebar, MG, SIDEBAR, MgPanel)

G_END_DECLS
