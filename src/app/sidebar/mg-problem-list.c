#include "config.h"

#include "app/sidebar/mg-problem-list.h"

#include "app/mg-application.h"
#include "app/sidebar/mg-problem-row.h"
#include "app/widgets/mg-parts.h"

#include <glib/gi18n.h>

/* Wrapped text is dear, and the gravest problems come first. */
#define ROWS_AT_A_TIME 30

struct _MgProblemList
{
  MgPanel parent_instance;

  GtkListBox *list;
  GtkLabel *tally;
  GtkWidget *all_clear, *more_button;
  guint most_rows;
};

G_DEFINE_FINAL_TYPE (MgProblemList, mg_problem_list, MG_TYPE_PANEL)

static void
add_count (GString *tally, guint count, const char *noun)
{
  if (count > 0)
    g_string_append_printf (tally, "%s%s", tally->len > 0 ? " · " : "", noun);
}

static void
show_tally (MgProblemList *self, const MgReport *report)
{
  guint errors = report->n_errors, warnings = report->n_warnings;
  guint hints = report->problems->len - errors - warnings;
  g_autofree char *of_errors = g_strdup_printf (ngettext ("%u error", "%u errors", errors), errors);
  g_autofree char *of_warnings =
    g_strdup_printf (ngettext ("%u warning", "%u warnings", warnings), warnings);
  g_autofree char *of_hints = g_strdup_printf (ngettext ("%u hint", "%u hints", hints), hints);
  g_autoptr (GString) tally = g_string_new (NULL);

  add_count (tally, errors, of_errors);
  add_count (tally, warnings, of_warnings);
  add_count (tally, hints, of_hints);
  mg_label_show (self->tally, tally->len > 0 ? tally->str : NULL);
}

static GtkWidget *
make_row (gpointer document)
{
  return mg_problem_row_new (document);
}

static void
update (gpointer widget, MgChange what)
{
  MgProblemList *self = widget;
  MgDocument *document = mg_panel_get_document (self);
  const MgReport *report = mg_document_get_report (document);
  guint n_rows = MIN (report->problems->len, self->most_rows);

  mg_list_box_resize (self->list, n_rows, make_row, document);
  for (guint i = 0; i < n_rows; i++)
    mg_problem_row_show (MG_PROBLEM_ROW (gtk_list_box_get_row_at_index (self->list, (int) i)), i);

  show_tally (self, report);
  gtk_widget_set_visible (self->all_clear, n_rows == 0);
  gtk_widget_set_visible (self->more_button, n_rows < report->problems->len);
}

static void
more_clicked_cb (MgProblemList *self)
{
  self->most_rows *= 2;
  update (self, MG_CHANGE_REPORT);
}

static void
row_activated_cb (GtkListBox *list, MgProblemRow *row)
{
  mg_problem_row_go_there (row);
}

static void
mg_problem_list_class_init (MgProblemListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MG_PANEL_CLASS (klass)->watched = MG_CHANGE_REPORT;
  MG_PANEL_CLASS (klass)->changed = update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/sidebar/mg-problem-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MgProblemList, list);
  gtk_widget_class_bind_template_child (widget_class, MgProblemList, tally);
  gtk_widget_class_bind_template_child (widget_class, MgProblemList, all_clear);
  gtk_widget_class_bind_template_child (widget_class, MgProblemList, more_button);
  gtk_widget_class_bind_template_callback (widget_class, more_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
mg_problem_list_init (MgProblemList *self)
{
  self->most_rows = ROWS_AT_A_TIME;
  gtk_widget_init_template (GTK_WIDGET (self));
}
