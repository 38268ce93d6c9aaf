#include "config.h"

#include "app/sidebar/mg-sidebar.h"

#include "app/mg-application.h"
#include "app/mg-pane.h"
#include "app/sidebar/mg-pacing-panel.h"
#include "app/sidebar/mg-problem-list.h"
#include "app/sidebar/mg-puzzle-list.h"
#include "app/widgets/mg-parts.h"

#include <glib/gi18n.h>

#define MOST_ON_BADGE 99

struct _MgSidebar
{
  MgPanel parent_instance;

  GtkStack *stack;
  MgPane *puzzles, *problems, *pacing;
  GtkToggleButton *puzzles_tab;
  GtkWidget *problems_tab, *badge;
};

G_DEFINE_FINAL_TYPE (MgSidebar, mg_sidebar, MG_TYPE_PANEL)

static void
start_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgSidebar *self = MG_SIDEBAR (widget);

  gtk_toggle_button_set_active (self->puzzles_tab, TRUE);
  mg_pane_focus (self->puzzles);
  mg_puzzle_list_start_search (MG_PUZZLE_LIST (adw_bin_get_child (ADW_BIN (self->puzzles))));
}

/* Hints are not counted: a chart that is being written always has some. */
static void
update_badge (gpointer widget, MgChange what)
{
  MgSidebar *self = widget;
  const MgReport *report = mg_document_get_report (mg_panel_get_document (self));
  guint count = report->n_errors + report->n_warnings;
  g_autofree char *number =
    g_strdup_printf (count > MOST_ON_BADGE ? "%u+" : "%u", MIN (count, MOST_ON_BADGE));
  g_autofree char *words =
    g_strdup_printf (ngettext ("%u error or warning", "%u errors or warnings", count), count);

  mg_label_show (self->badge, count > 0 ? number : NULL);
  mg_widget_set_css_class (self->badge, "grave", report->n_errors > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->problems_tab),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
}

static void
mg_sidebar_set_up (MgPanel *panel)
{
  MgSidebar *self = MG_SIDEBAR (panel);
  MgDocument *document = mg_panel_get_document (self);

  mg_pane_set_content (self->puzzles, MG_TYPE_PUZZLE_LIST, document);
  mg_pane_set_content (self->problems, MG_TYPE_PROBLEM_LIST, document);
  mg_pane_set_content (self->pacing, MG_TYPE_PACING_PANEL, document);
}

static void
tab_toggled_cb (MgSidebar *self, GtkToggleButton *tab)
{
  if (self->stack != NULL && gtk_toggle_button_get_active (tab))
    gtk_stack_set_visible_child_name (self->stack, gtk_widget_get_name (GTK_WIDGET (tab)));
}

static void
mg_sidebar_class_init (MgSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MgPanelClass *panel_class = MG_PANEL_CLASS (klass);

  panel_class->set_up = mg_sidebar_set_up;
  panel_class->watched = MG_CHANGE_REPORT;
  panel_class->changed = update_badge;

  g_type_ensure (MG_TYPE_PANE);
  gtk_widget_class_set_css_name (widget_class, "chartsidebar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/sidebar/mg-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, MgSidebar, stack);
  gtk_widget_class_bind_template_child (widget_class, MgSidebar, puzzles);
  gtk_widget_class_bind_template_child (widget_class, MgSidebar, problems);
  gtk_widget_class_bind_template_child (widget_class, MgSidebar, pacing);
  gtk_widget_class_bind_template_child (widget_class, MgSidebar, puzzles_tab);
  gtk_widget_class_bind_template_child (widget_class, MgSidebar, problems_tab);
  gtk_widget_class_bind_template_child (widget_class, MgSidebar, badge);
  gtk_widget_class_bind_template_callback (widget_class, tab_toggled_cb);

  gtk_widget_class_install_action (widget_class, "sidebar.search", NULL, start_search);
}

static void
mg_sidebar_init (MgSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
