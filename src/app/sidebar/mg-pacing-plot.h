/* Plots the steps of the walkthrough. It shows the document's selection and sets it, by pointer or
 * keys, and is a slider to a screen reader. */

#pragma once

#include "app/mg-document.h"

G_BEGIN_DECLS

#define MG_TYPE_PACING_PLOT (mg_pacing_plot_get_type ())

G_DECLARE_FINAL_TYPE (MgPacingPlot, mg_pacing_plot, MG, PACING_PLOT, GtkWidget)

GtkWidget *mg_pacing_plot_new (MgDocument *document);

/* The selected step in words, for the caller to free; NULL if none is selected. */
char *mg_pacing_plot_describe_selection (MgPacingPlot *self);
/* Catches up with the report and the selection. */
void mg_pacing_plot_update (MgPacingPlot *self);

G_END_DECLS
