/* The card that lists the puzzles of the selected place. A row can be dragged to another place. */

#include "config.h"

#include "app/world/mg-world-page-private.h"

#include <glib/gi18n.h>

#define MOST_ROWS 60
#define PUZZLE_KEY "mg-puzzle"

static void
row_clicked_cb (GtkButton *button, MgWorldPage *self)
{
  g_autofree char *path =
    mg_path_new ("puzzles", g_object_get_data (G_OBJECT (button), PUZZLE_KEY), NULL);

  mg_document_select (self->document, path);
}

static GtkWidget *
new_row (MgWorldPage *self, const char *id)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", "", "has-frame", FALSE, "tooltip-text",
                  _ ("Drag to another place to move it there"), NULL);
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_STRING, id);
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (button);
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_label_set_xalign (label, 0);
  gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars (label, 30);
  g_object_set_data_full (G_OBJECT (button), PUZZLE_KEY, g_strdup (id), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (row_clicked_cb), self);

  gtk_drag_source_set_content (source, content);
  gtk_drag_source_set_icon (source, picture, 0, 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (source));

  return button;
}

/* Returns the row after this puzzle's. Rows that are still right stay, and keep the focus. */
static GtkWidget *
update_row (MgWorldPage *self, GtkWidget *row, const MgAdventure *adventure, guint puzzle)
{
  const char *id = adventure->puzzles[puzzle].id;
  g_autofree char *path = mg_path_new ("puzzles", id, NULL);

  if (row == NULL || !g_str_equal (g_object_get_data (G_OBJECT (row), PUZZLE_KEY), id))
    {
      GtkWidget *next = row;

      row = new_row (self, id);
      gtk_widget_insert_before (row, self->card_list, next);
    }

  gtk_button_set_label (GTK_BUTTON (row), mg_adventure_name_puzzle (adventure, puzzle));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (row),
                                mg_document_is_selected (self->document, path));

  return gtk_widget_get_next_sibling (row);
}

void
mg_world_page_update_card (MgWorldPage *self)
{
  const MgWorld *world = mg_map_view_get_world (self->view);
  const MgPlace *place =
    mg_map_view_find (self->view, mg_document_get_selection (self->document)[0]).place;
  GtkWidget *row = gtk_widget_get_first_child (self->card_list);
  g_autofree char *count = NULL;
  guint n_puzzles = 0;

  gtk_widget_set_visible (self->card, place != NULL);
  if (place == NULL)
    return;

  for (guint i = 0; i < world->adventure->n_puzzles; i++)
    if (world->homes[world->adventure->order[i]] == place && n_puzzles++ < MOST_ROWS)
      row = update_row (self, row, world->adventure, world->adventure->order[i]);

  while (row != NULL)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (row);

      gtk_box_remove (GTK_BOX (self->card_list), row);
      row = next;
    }

  count = g_strdup_printf (ngettext ("%u puzzle", "%u puzzles", n_puzzles), n_puzzles);
  gtk_label_set_text (self->card_title, mg_place_label (place));
  gtk_label_set_text (self->card_count, count);
  gtk_widget_set_visible (self->card_scroller, n_puzzles > 0);
}
