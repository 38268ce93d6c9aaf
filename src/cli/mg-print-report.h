/* Prints what analysis found: reports on standard output, and asides on standard error. */

#pragma once

#include "analysis/mg-report.h"

G_BEGIN_DECLS

void mg_print_report (const MgReport *report);
void mg_print_report_as_json (const MgReport *report, const GPtrArray *notices);

/* Errors and warnings alone. */
void mg_print_faults (const MgReport *report);
/* An array of strings, or NULL. */
void mg_print_notices (const GPtrArray *notices);

G_END_DECLS
