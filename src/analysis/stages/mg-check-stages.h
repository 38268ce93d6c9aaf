/* Finds the stages that cannot be reached or left, and the pins in them that cannot hold. */

#pragma once

#include "analysis/mg-report.h"

G_BEGIN_DECLS

void mg_check_stages (MgReport *report);

G_END_DECLS
