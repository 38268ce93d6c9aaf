/* The chart's context menus, and the popover that asks for a number. */

#include "config.h"

#include "app/canvas/mg-chart-page-private.h"

#include "app/mg-application.h"
#include "app/widgets/mg-context-menu.h"
#include "layout/mg-geometry.h"

#define MOST_LISTED_ACTS 40

static void
list_acts (const MgAdventure *adventure, GMenu *section)
{
  for (guint i = 0; i < MIN (adventure->n_acts, MOST_LISTED_ACTS); i++)
    {
      const MgAct *act = &adventure->acts[i];
      g_autoptr (GString) label = g_string_new (act->title != NULL ? act->title : act->id);
      g_autoptr (GMenuItem) item = NULL;

      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "chart.move-to-act", "s", act->id);
      g_menu_append_item (section, item);
    }
}

static const char *
choose_menu (MgChartPage *self, guint index)
{
  const MgFigure *figure;

  if (index == MG_NONE)
    return "canvas_menu";

  figure = &mg_chart_page_get_scene (self)->figures[index];
  if (figure->kind == MG_FIGURE_EDGE)
    return "link_menu";
  if (g_str_equal (figure->list, "acts"))
    return figure->kind == MG_FIGURE_BAND ? "act_menu" : "collapsed_act_menu";

  return mg_document_count_selected (self->document) > 1 ? "puzzles_menu" : "puzzle_menu";
}

static void
menu_cb (MgChartPage *self, guint figure, const GdkRectangle *where)
{
  g_autoptr (GtkBuilder) menus =
    gtk_builder_new_from_resource (MG_RESOURCE_PATH "/canvas/mg-chart-menus.ui");
  const MgAdventure *adventure = mg_document_get_adventure (self->document);
  GMenuModel *menu = G_MENU_MODEL (gtk_builder_get_object (menus, choose_menu (self, figure)));

  list_acts (adventure, G_MENU (gtk_builder_get_object (menus, "acts_of_puzzle")));
  list_acts (adventure, G_MENU (gtk_builder_get_object (menus, "acts_of_puzzles")));

  self->menu_point =
    mg_point_round (mg_viewport_to_content (MG_VIEWPORT (self->view), where->x, where->y));
  mg_context_menu_show (menu, GTK_WIDGET (self->view), where, GTK_WIDGET (self->view));
}

/* The button is named for the action that takes the number. */
static void
count_chosen_cb (GtkSpinButton *count)
{
  GtkWidget *widget = GTK_WIDGET (count);

  gtk_spin_button_update (count);
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (widget)));
  gtk_widget_activate_action (widget, gtk_widget_get_name (widget), "u",
                              (guint) gtk_spin_button_get_value_as_int (count));
}

void
mg_chart_page_ask_count (MgChartPage *self, const char *question, const char *action)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource (MG_RESOURCE_PATH "/canvas/mg-count-popover.ui");
  GtkWidget *count = GTK_WIDGET (gtk_builder_get_object (builder, "count"));
  guint cursor = mg_scene_view_get_cursor (self->view);
  GdkRectangle where;

  if (cursor == MG_NONE)
    return;

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "question")), question);
  gtk_accessible_update_property (GTK_ACCESSIBLE (count), GTK_ACCESSIBLE_PROPERTY_LABEL, question,
                                  -1);
  gtk_widget_set_name (count, action);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "confirm"), "clicked",
                            G_CALLBACK (count_chosen_cb), count);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (count)), "activate",
                            G_CALLBACK (count_chosen_cb), count);

  where = mg_scene_view_point_at (self->view, cursor);
  mg_popover_show_once (GTK_POPOVER (gtk_builder_get_object (builder, "popover")),
                        GTK_WIDGET (self->view), &where, GTK_WIDGET (self->view));
  gtk_widget_grab_focus (count);
}

void
mg_chart_page_add_menus (MgChartPage *self)
{
  g_signal_connect_swapped (self->view, "menu", G_CALLBACK (menu_cb), self);
}
