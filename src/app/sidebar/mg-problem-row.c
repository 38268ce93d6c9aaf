#include "config.h"

#include "app/sidebar/mg-problem-row.h"

#include "app/mg-application.h"
#include "app/play/mg-play-page.h"
#include "app/widgets/mg-parts.h"

#include <glib/gi18n.h>

/* It is the end of a long order that does the harm. */
#define MOST_STEPS_SHOWN 8

struct _MgProblemRow
{
  GtkListBoxRow parent_instance;

  GtkImage *icon;
  GtkLabel *message, *order, *fix_label;
  GtkWidget *fix_button, *play_button;

  MgDocument *document;
  guint index;
};

static const struct
{
  const char *icon_name, *css_class, *name;
} severities[] = {
  [MG_SEVERITY_ERROR] = { "dialog-error-symbolic", "error", N_ ("Error") },
  [MG_SEVERITY_WARNING] = { "dialog-warning-symbolic", "warning", N_ ("Warning") },
  [MG_SEVERITY_HINT] = { "dialog-information-symbolic", "dim-label", N_ ("Hint") },
};

G_DEFINE_FINAL_TYPE (MgProblemRow, mg_problem_row, GTK_TYPE_LIST_BOX_ROW)

static const MgProblem *
get_problem (MgProblemRow *self)
{
  const GPtrArray *problems = mg_document_get_report (self->document)->problems;

  return self->index < problems->len ? problems->pdata[self->index] : NULL;
}

static char *
describe_order (const MgAdventure *adventure, const GPtrArray *order)
{
  guint first = order->len - MIN (order->len, MOST_STEPS_SHOWN);
  GString *text = g_string_new (first > 0 ? "…" : NULL);

  for (guint i = first; i < order->len; i++)
    g_string_append_printf (
      text, "%s%u. %s", text->len > 0 ? "\n" : "", i + 1,
      mg_adventure_name_puzzle (adventure, mg_adventure_find_puzzle (adventure, order->pdata[i])));

  return g_string_free (text, FALSE);
}

static void
show_severity (MgProblemRow *self, MgSeverity severity)
{
  if (g_strcmp0 (gtk_image_get_icon_name (self->icon), severities[severity].icon_name) == 0)
    return;

  gtk_image_set_from_icon_name (self->icon, severities[severity].icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ severities[severity].css_class, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (severities[severity].name), -1);
}

void
mg_problem_row_show (MgProblemRow *self, guint index)
{
  g_autofree char *order = NULL;
  const MgProblem *problem;

  g_return_if_fail (MG_IS_PROBLEM_ROW (self));

  self->index = index;
  problem = get_problem (self);
  g_return_if_fail (problem != NULL);

  if (problem->order != NULL && problem->order->len > 0)
    order = describe_order (mg_document_get_report (self->document)->adventure, problem->order);

  show_severity (self, problem->severity);
  mg_label_show (self->message, problem->message);
  mg_label_show (self->order, order);
  mg_label_show (self->fix_label, problem->fix_label);
  gtk_widget_set_visible (self->play_button, order != NULL);
  gtk_widget_set_visible (self->fix_button, problem->fix != NULL);
}

void
mg_problem_row_go_there (MgProblemRow *self)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const MgProblem *problem;

  g_return_if_fail (MG_IS_PROBLEM_ROW (self));

  /* The canvas and the inspector show a port as a part of its puzzle. */
  problem = get_problem (self);
  for (guint i = 0; problem != NULL && i < problem->paths->len; i++)
    {
      const char *path = problem->paths->pdata[i];
      g_autofree char *puzzle = mg_path_dup_puzzle (path);

      g_ptr_array_add (places,
                       puzzle != NULL ? mg_path_new ("puzzles", puzzle, NULL) : g_strdup (path));
    }

  mg_document_set_selection (self->document, (const char *const *) places->pdata);
  if (places->len > 0)
    mg_document_reveal (self->document, places->pdata[0]);
}

static void
fix_clicked_cb (MgProblemRow *self)
{
  g_autoptr (MgReport) report = mg_report_ref (mg_document_get_report (self->document));
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  const MgProblem *problem = get_problem (self);

  /* The row is about to be replaced, and its fix may have been made already. */
  if (report->adventure->outline != mg_document_get_outline (self->document))
    return;

  mg_problem_apply_fix (problem, builder);
  mg_document_commit (self->document, builder, problem->fix_label, NULL);
}

static void
play_clicked_cb (MgProblemRow *self)
{
  mg_play_page_follow_order (self->document, get_problem (self)->order);
}

static void
mg_problem_row_finalize (GObject *object)
{
  g_clear_object (&MG_PROBLEM_ROW (object)->document);

  G_OBJECT_CLASS (mg_problem_row_parent_class)->finalize (object);
}

static void
mg_problem_row_class_init (MgProblemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_problem_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/sidebar/mg-problem-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MgProblemRow, icon);
  gtk_widget_class_bind_template_child (widget_class, MgProblemRow, message);
  gtk_widget_class_bind_template_child (widget_class, MgProblemRow, order);
  gtk_widget_class_bind_template_child (widget_class, MgProblemRow, fix_label);
  gtk_widget_class_bind_template_child (widget_class, MgProblemRow, fix_button);
  gtk_widget_class_bind_template_child (widget_class, MgProblemRow, play_button);
  gtk_widget_class_bind_template_callback (widget_class, fix_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_clicked_cb);
}

static void
mg_problem_row_init (MgProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mg_problem_row_new (MgDocument *document)
{
  MgProblemRow *self = g_object_new (MG_TYPE_PROBLEM_ROW, NULL);

  self->document = g_object_ref (document);

  return GTK_WIDGET (self);
}
