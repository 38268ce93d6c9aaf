/* The window's actions that set a generator to work. */

#include "config.h"

#include "app/dialogs/mg-variations-dialog.h"
#include "app/mg-generators.h"
#include "app/mg-window-private.h"

static const struct
{
  const char *name;
  void (*run) (MgDocument *document);
  gboolean needs_selection;
} generators[] = {
  { "fill", mg_document_fill },
  { "reroll", mg_document_reroll },
  { "arrange", mg_document_arrange },
  { "reroll-selection", mg_document_reroll_selection, TRUE },
  { "arrange-selection", mg_document_arrange_selection, TRUE },
  { "keep", mg_document_keep_selection, TRUE },
};

static void
run_generator (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;

  /* What the last run had to say is out of date. */
  gtk_widget_set_visible (GTK_WIDGET (self->notice_bar), FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (generators); i++)
    if (g_str_equal (generators[i].name, g_action_get_name (G_ACTION (action))))
      generators[i].run (self->document);
}

static void
show_variations (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_window_present (mg_variations_dialog_new (window, MG_WINDOW (window)->document));
}

static void
on_document_changed (MgWindow *self, MgChange what)
{
  if ((what & MG_CHANGE_SELECTION) == 0)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (generators); i++)
    if (generators[i].needs_selection)
      mg_window_enable_action (self, generators[i].name,
                               mg_document_has_selected_puzzles (self->document));
}

void
mg_window_add_generate_actions (MgWindow *self)
{
  GActionMap *map = G_ACTION_MAP (self);

  for (guint i = 0; i < G_N_ELEMENTS (generators); i++)
    g_action_map_add_action_entries (map, &(GActionEntry){ generators[i].name, run_generator }, 1,
                                     self);
  g_action_map_add_action_entries (map, &(GActionEntry){ "variations", show_variations }, 1, self);

  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self, MG_CHANGE_SELECTION);
}
