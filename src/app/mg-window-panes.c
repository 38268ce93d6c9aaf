/* The window's pages and side panels: which are shown, and how wide. */

#include "config.h"

#include "app/canvas/mg-chart-page.h"
#include "app/inspector/mg-inspector.h"
#include "app/library/mg-library-page.h"
#include "app/mg-settings.h"
#include "app/mg-window-private.h"
#include "app/play/mg-play-page.h"
#include "app/sidebar/mg-sidebar.h"
#include "app/stages/mg-stages-page.h"
#include "app/world/mg-world-page.h"

static const struct
{
  const char *name;
  GType (*get_type) (void);
  gboolean has_panels;
  gboolean shows_puzzles;
} pages[] = {
  { "chart", mg_chart_page_get_type, .has_panels = TRUE, .shows_puzzles = TRUE },
  { "world", mg_world_page_get_type, .has_panels = TRUE, .shows_puzzles = TRUE },
  { "stages", mg_stages_page_get_type, .has_panels = TRUE },
  { "library", mg_library_page_get_type },
  { "play", mg_play_page_get_type, .shows_puzzles = TRUE },
};

static guint
find_shown_page (MgWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_strcmp0 (pages[i].name, adw_view_stack_get_visible_child_name (self->pages)) == 0)
      return i;

  return 0;
}

static void
remember_width (const char *key, MgPane *panel)
{
  int width = gtk_widget_get_width (GTK_WIDGET (panel));

  if (width > 0 && width != g_settings_get_int (mg_settings_get (), key))
    g_settings_set_int (mg_settings_get (), key, width);
}

static void
remember_widths (MgWindow *self)
{
  remember_width ("sidebar-width", self->sidebar);
  remember_width ("inspector-width", self->inspector);
}

static void
update_panels (MgWindow *self)
{
  gboolean has_panels = pages[find_shown_page (self)].has_panels;

  remember_widths (self);
  mg_window_enable_action (self, "search", has_panels);
  gtk_widget_set_sensitive (GTK_WIDGET (self->sidebar_button), has_panels);
  gtk_widget_set_sensitive (GTK_WIDGET (self->inspector_button), has_panels);
  gtk_widget_set_visible (GTK_WIDGET (self->sidebar),
                          has_panels && gtk_toggle_button_get_active (self->sidebar_button));
  gtk_widget_set_visible (GTK_WIDGET (self->inspector),
                          has_panels && gtk_toggle_button_get_active (self->inspector_button));
}

static void
focus_page (MgWindow *self)
{
  mg_pane_focus (MG_PANE (adw_view_stack_get_visible_child (self->pages)));
}

/* When a change takes away the field that has the keyboard, GTK loses the next key, and then
 * picks the first field in sight. */
static void
rescue_focus (MgWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus != NULL && gtk_widget_get_root (focus) == NULL)
    focus_page (self);
}

static void
show_pane (MgWindow *self, const char *name)
{
  if (g_str_equal (name, "puzzles"))
    {
      if (!pages[find_shown_page (self)].shows_puzzles)
        show_pane (self, "chart");
    }
  else if (g_str_equal (name, "sidebar") || g_str_equal (name, "inspector"))
    {
      if (!pages[find_shown_page (self)].has_panels)
        show_pane (self, "chart");
      gtk_toggle_button_set_active (
        g_str_equal (name, "sidebar") ? self->sidebar_button : self->inspector_button, TRUE);
    }
  else if (adw_view_stack_get_child_by_name (self->pages, name) != NULL)
    adw_view_stack_set_visible_child_name (self->pages, name);
}

static void
show_page (GSimpleAction *action, GVariant *name, gpointer window)
{
  show_pane (window, g_variant_get_string (name, NULL));
  focus_page (window);
}

/* The inspector shows the outline itself when nothing is selected. */
static void
show_properties (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_document_request_edit (MG_WINDOW (window)->document, "", "title");
}

static void
search (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;

  show_pane (self, "sidebar");
  gtk_widget_activate_action (adw_bin_get_child (ADW_BIN (self->sidebar)), "sidebar.search", NULL);
}

static void
add_toggle_action (MgWindow *self, const char *name, GtkToggleButton *button)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, button, "active");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  g_signal_connect_object (button, "toggled", G_CALLBACK (update_panels), self, G_CONNECT_SWAPPED);
}

/* A paned counts from its start, so the inspector's width can only be restored by asking for it as
 * a minimum. Once the paned has found that position, the inspector may shrink again. */
static gboolean
release_inspector (GtkWidget *inspector, GdkFrameClock *clock, gpointer paned)
{
  if (gtk_widget_get_width (inspector) == 0)
    return G_SOURCE_CONTINUE;

  gtk_paned_set_position (paned, gtk_paned_get_position (paned));
  gtk_widget_set_size_request (inspector, -1, -1);

  return G_SOURCE_REMOVE;
}

static void
restore_inspector_width (MgWindow *self)
{
  GtkWidget *inspector = GTK_WIDGET (self->inspector);

  gtk_paned_set_position (self->inspector_paned, -1);
  gtk_widget_set_size_request (inspector,
                               g_settings_get_int (mg_settings_get (), "inspector-width"), -1);
  gtk_widget_add_tick_callback (inspector, release_inspector, self->inspector_paned, NULL);
}

void
mg_window_fill_panes (MgWindow *self)
{
  static const GActionEntry actions[] = {
    { "show-page", show_page, "s" },
    { "properties", show_properties },
    { "search", search },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    mg_pane_set_content (MG_PANE (adw_view_stack_get_child_by_name (self->pages, pages[i].name)),
                         pages[i].get_type (), self->document);
  mg_pane_set_content (self->sidebar, MG_TYPE_SIDEBAR, self->document);
  mg_pane_set_content (self->inspector, MG_TYPE_INSPECTOR, self->document);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  add_toggle_action (self, "show-sidebar", self->sidebar_button);
  add_toggle_action (self, "show-inspector", self->inspector_button);
  g_signal_connect_object (self->document, "show-pane", G_CALLBACK (show_pane), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (rescue_focus), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (update_panels), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->inspector, "map", G_CALLBACK (restore_inspector_width), self,
                           G_CONNECT_SWAPPED);

  update_panels (self);
  gtk_stack_set_visible_child_name (self->stack, "editor");
  focus_page (self);
}

void
mg_window_restore_panes (MgWindow *self)
{
  GSettings *settings = mg_settings_get ();

  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  gtk_toggle_button_set_active (self->sidebar_button,
                                g_settings_get_boolean (settings, "show-sidebar"));
  gtk_toggle_button_set_active (self->inspector_button,
                                g_settings_get_boolean (settings, "show-inspector"));
  gtk_paned_set_position (self->sidebar_paned, g_settings_get_int (settings, "sidebar-width"));
}

void
mg_window_remember_panes (MgWindow *self)
{
  GSettings *settings = mg_settings_get ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  g_settings_set_boolean (settings, "show-sidebar",
                          gtk_toggle_button_get_active (self->sidebar_button));
  g_settings_set_boolean (settings, "show-inspector",
                          gtk_toggle_button_get_active (self->inspector_button));
  remember_widths (self);
}
