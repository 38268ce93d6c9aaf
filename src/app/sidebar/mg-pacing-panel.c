#include "config.h"

#include "app/sidebar/mg-pacing-panel.h"

#include "app/mg-application.h"
#include "app/sidebar/mg-pacing-plot.h"
#include "app/widgets/mg-parts.h"

#include <glib/gi18n.h>

struct _MgPacingPanel
{
  MgPanel parent_instance;

  GtkBox *content;
  GtkWidget *placeholder;
  GtkLabel *readout;
  GtkLabel *steps, *width, *open, *carried, *foreseen, *critical, *bottlenecks;
  MgPacingPlot *plot;
};

G_DEFINE_FINAL_TYPE (MgPacingPanel, mg_pacing_panel, MG_TYPE_PANEL)

G_GNUC_PRINTF (2, 3) static void show_figure (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  mg_label_show (label, text);
}

static void
show_figures (MgPacingPanel *self, const MgPacing *pacing)
{
  guint n_critical = pacing->critical_path->len;

  show_figure (self->steps, "%u", pacing->n_steps);
  show_figure (self->width, "%.1f", pacing->width);
  show_figure (self->open, "%.1f", pacing->mean_open);
  show_figure (self->carried, "%" G_GUINT64_FORMAT, pacing->most_carried);
  show_figure (self->foreseen, "%.1f", pacing->mean_foreseen);
  show_figure (self->critical,
               ngettext ("Critical Path: %u Puzzle", "Critical Path: %u Puzzles", n_critical),
               n_critical);
  show_figure (self->bottlenecks,
               ngettext ("◆ %u Bottleneck", "◆ %u Bottlenecks", pacing->n_bottlenecks),
               pacing->n_bottlenecks);
}

static void
update (gpointer widget, MgChange what)
{
  MgPacingPanel *self = widget;
  const MgPacing *pacing = mg_document_get_report (mg_panel_get_document (self))->pacing;
  g_autofree char *readout = NULL;

  mg_pacing_plot_update (self->plot);
  readout = mg_pacing_plot_describe_selection (self->plot);
  mg_label_show (self->readout, readout);
  show_figures (self, pacing);
  gtk_widget_set_visible (GTK_WIDGET (self->content), pacing->n_steps > 0);
  gtk_widget_set_visible (self->placeholder, pacing->n_steps == 0);
}

static void
select_puzzles (MgDocument *document, const GArray *puzzles)
{
  const MgAdventure *adventure = mg_document_get_report (document)->adventure;
  g_autofree const char **ids = g_new0 (const char *, puzzles->len + 1);

  for (guint i = 0; i < puzzles->len; i++)
    ids[i] = adventure->puzzles[g_array_index (puzzles, guint, i)].id;

  mg_document_select_puzzles (document, ids);
}

static void
critical_clicked_cb (MgPacingPanel *self)
{
  MgDocument *document = mg_panel_get_document (self);

  select_puzzles (document, mg_document_get_report (document)->pacing->critical_path);
}

static void
bottlenecks_clicked_cb (MgPacingPanel *self)
{
  MgDocument *document = mg_panel_get_document (self);
  const MgPacing *pacing = mg_document_get_report (document)->pacing;
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < pacing->n_steps; i++)
    if (pacing->steps[i].bottleneck)
      g_array_append_val (puzzles, pacing->steps[i].puzzle);

  select_puzzles (document, puzzles);
}

static void
mg_pacing_panel_set_up (MgPanel *panel)
{
  MgPacingPanel *self = MG_PACING_PANEL (panel);

  self->plot = MG_PACING_PLOT (mg_pacing_plot_new (mg_panel_get_document (self)));
  gtk_box_prepend (self->content, GTK_WIDGET (self->plot));
}

static void
mg_pacing_panel_class_init (MgPacingPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MgPanelClass *panel_class = MG_PANEL_CLASS (klass);

  panel_class->set_up = mg_pacing_panel_set_up;
  panel_class->watched = MG_CHANGE_REPORT | MG_CHANGE_SELECTION;
  panel_class->changed = update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/sidebar/mg-pacing-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPacingPanel, content);
  gtk_widget_class_bind_template_child (widget_class, MgPacingPanel, placeholder);
  gtk_widget_class_bind_template_child (widget_class, MgPacingPanel, readout);
  gtk_widget_class_bind_template_child (widget_class, MgPacingPanel, steps);
  gtk_widget_class_bind_template_child (widget_class, MgPacingPanel, width);
  gtk_widget_class_bind_template_child (widget_class, MgPacingPanel, open);
  gtk_widget_class_bind_template_child (widget_class, MgPacingPanel, carried);
  gtk_widget_class_bind_template_child (widget_class, MgPacingPanel, foreseen);
  gtk_widget_class_bind_template_child (widget_class, MgPacingPanel, critical);
  gtk_widget_class_bind_template_child (widget_class, MgPacingPanel, bottlenecks);
  gtk_widget_class_bind_template_callback (widget_class, critical_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, bottlenecks_clicked_cb);
}

static void
mg_pacing_panel_init (MgPacingPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
