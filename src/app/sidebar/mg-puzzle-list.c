#include "config.h"

#include "app/sidebar/mg-puzzle-list.h"

#include "app/mg-application.h"
#include "app/sidebar/mg-puzzle-commands.h"
#include "app/sidebar/mg-puzzle-row.h"
#include "app/sidebar/mg-search-box.h"
#include "app/widgets/mg-parts.h"

#include <glib/gi18n.h>

struct _MgPuzzleList
{
  MgPanel parent_instance;

  GtkListView *view;
  GtkLabel *placeholder;
  MgSearchBox *search;
  MgPuzzleModel *model;
};

G_DEFINE_FINAL_TYPE (MgPuzzleList, mg_puzzle_list, MG_TYPE_PANEL)

static guint
count_rows (MgPuzzleList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->model));
}

/* The position of the first that is selected, or MG_NONE. */
static guint
locate_selection (MgPuzzleList *self)
{
  const char *path = mg_document_get_selection (mg_panel_get_document (self))[0];

  return path != NULL ? mg_puzzle_model_locate (self->model, path) : MG_NONE;
}

static void
update_rows (MgPuzzleList *self)
{
  GHashTable *matches = mg_search_box_get_matches (self->search);
  const char *excuse = matches != NULL ? _ ("Nothing Found") : _ ("No Puzzles Yet");

  mg_puzzle_model_update (self->model, matches);
  mg_label_show (self->placeholder, count_rows (self) == 0 ? excuse : NULL);
}

static void
follow_selection (MgPuzzleList *self)
{
  guint position = locate_selection (self);

  if (count_rows (self) > 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self->model), 0, count_rows (self));
  if (position != MG_NONE && !mg_widget_holds_focus (self->view))
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

static void
document_changed_cb (gpointer self, MgChange what)
{
  if (what & MG_CHANGE_ADVENTURE)
    update_rows (self);
  if (what & MG_CHANGE_SELECTION)
    follow_selection (self);
}

/* Enter in the search box goes to the next match, and round again from the last. */
static void
select_next_match (MgPuzzleList *self)
{
  guint next = locate_selection (self) + 1;

  for (guint i = 0; i < count_rows (self); i++)
    {
      guint position = (next + i) % count_rows (self);

      if (mg_path_get_id (mg_puzzle_model_get_path (self->model, position), "puzzles") != NULL)
        {
          gtk_selection_model_select_item (GTK_SELECTION_MODEL (self->model), position, TRUE);
          return;
        }
    }
}

static void
row_activated_cb (MgPuzzleList *self, guint position)
{
  const char *path = mg_puzzle_model_get_path (self->model, position);

  if (*path != '\0')
    mg_document_request_edit (mg_panel_get_document (self), path, "title");
}

static void
show_menu (MgPuzzleList *self, GtkWidget *widget, double x, double y)
{
  g_autoptr (GMenuModel) menu = mg_puzzle_commands_build_menu (mg_panel_get_document (self));

  if (menu != NULL)
    mg_panel_show_menu (self, menu, widget, x, y);
}

static void
show_menu_at_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (focus != NULL)
    show_menu (MG_PUZZLE_LIST (widget), focus, 0, gtk_widget_get_height (focus));
}

static void
secondary_click_cb (MgPuzzleList *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self->view), x, y, GTK_PICK_DEFAULT);
  GtkWidget *row = picked != NULL ? gtk_widget_get_ancestor (picked, MG_TYPE_PUZZLE_ROW) : NULL;
  const char *path = row != NULL ? mg_puzzle_row_get_path (MG_PUZZLE_ROW (row)) : NULL;
  MgDocument *document = mg_panel_get_document (self);

  if (path == NULL || *path == '\0')
    return;

  gtk_widget_grab_focus (gtk_widget_get_parent (row));
  if (!mg_document_is_selected (document, path))
    mg_document_select (document, path);
  show_menu (self, GTK_WIDGET (self->view), x, y);
}

void
mg_puzzle_list_start_search (MgPuzzleList *self)
{
  g_return_if_fail (MG_IS_PUZZLE_LIST (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
mg_puzzle_list_set_up (MgPanel *panel)
{
  MgPuzzleList *self = MG_PUZZLE_LIST (panel);
  MgDocument *document = mg_panel_get_document (self);
  g_autoptr (GtkListItemFactory) factory = NULL;

  self->search = g_object_new (MG_TYPE_SEARCH_BOX, "document", document, NULL);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->search));
  g_signal_connect_object (self->search, "found", G_CALLBACK (update_rows), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->search, "activate", G_CALLBACK (select_next_match), self,
                           G_CONNECT_SWAPPED);

  self->model = mg_puzzle_model_new (document);
  g_signal_connect_object (self->model, "picked", G_CALLBACK (mg_document_reveal), document,
                           G_CONNECT_SWAPPED);
  factory = mg_puzzle_row_factory_new (self->model);
  gtk_list_view_set_factory (self->view, factory);
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (self->model));
}

static void
mg_puzzle_list_finalize (GObject *object)
{
  g_clear_object (&MG_PUZZLE_LIST (object)->model);

  G_OBJECT_CLASS (mg_puzzle_list_parent_class)->finalize (object);
}

static void
mg_puzzle_list_class_init (MgPuzzleListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MgPanelClass *panel_class = MG_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_puzzle_list_finalize;
  panel_class->set_up = mg_puzzle_list_set_up;
  panel_class->watched = MG_CHANGE_ADVENTURE | MG_CHANGE_SELECTION;
  panel_class->changed = document_changed_cb;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/sidebar/mg-puzzle-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPuzzleList, view);
  gtk_widget_class_bind_template_child (widget_class, MgPuzzleList, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, secondary_click_cb);

  gtk_widget_class_install_action (widget_class, "puzzles.menu", NULL, show_menu_at_focus);
  mg_puzzle_commands_install (widget_class);
}

static void
mg_puzzle_list_init (MgPuzzleList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
