/* Types a title in place, for a card that is there or one that is to be. */

#include "config.h"

#include "app/canvas/mg-chart-page-private.h"

#include "layout/mg-geometry.h"
#include "layout/mg-layout.h"
#include "model/mg-metrics.h"
#include "model/mg-pins.h"
#include "render/mg-scene-walk.h"

#include <glib/gi18n.h>

#define LEAST_ENTRY_WIDTH 200 /* pixels */
#define ROW_GAP 64
#define MOST_SIDESTEPS 24

static void
free_edit (MgTitleEdit *edit)
{
  g_free (edit->renamed);
  g_free (edit->after);
  g_free (edit->before);
  g_free (edit->initial);
  g_free (edit);
}

static void
begin (MgChartPage *self, MgTitleEdit edit)
{
  GtkWidget *entry = GTK_WIDGET (self->title_entry);

  mg_chart_page_end_title (self, TRUE);
  self->title_edit = g_memdup2 (&edit, sizeof edit);

  gtk_widget_set_visible (self->empty_state, FALSE);
  gtk_editable_set_text (self->title_entry, edit.initial != NULL ? edit.initial : "");
  gtk_widget_set_visible (entry, TRUE);
  gtk_widget_grab_focus (entry);
}

static void
commit_title (MgChartPage *self, const MgTitleEdit *edit, const char *title)
{
  g_autoptr (MgBuilder) builder = NULL;
  MgPoint centre = mg_box_centre (edit->box);

  if (edit->renamed == NULL)
    {
      mg_chart_page_add_puzzle (self, title, edit->after, edit->before,
                                edit->placed ? &centre : NULL);
      return;
    }

  if (g_strcmp0 (title, edit->initial) == 0)
    return;

  builder = mg_document_edit (self->document);
  if (title != NULL)
    mg_builder_pin_text (builder, edit->renamed, "title", title);
  else
    mg_builder_clear (builder, edit->renamed, "title");
  mg_chart_page_commit (self, builder, _ ("Rename"), NULL);
}

void
mg_chart_page_end_title (MgChartPage *self, gboolean accept)
{
  MgTitleEdit *edit = g_steal_pointer (&self->title_edit);
  g_autofree char *title = NULL;

  if (edit == NULL)
    return;

  title = g_strstrip (g_strdup (gtk_editable_get_text (self->title_entry)));
  gtk_widget_set_visible (GTK_WIDGET (self->title_entry), FALSE);
  if (accept)
    commit_title (self, edit, *title != '\0' ? title : NULL);
  gtk_widget_set_visible (
    self->empty_state, mg_record_count (mg_document_get_outline (self->document), "puzzles") == 0);
  free_edit (edit);
}

void
mg_chart_page_rename (MgChartPage *self, guint index)
{
  const MgScene *scene = mg_chart_page_get_scene (self);
  const MgFigure *figure = &scene->figures[index];
  MgTitleEdit edit = { mg_figure_dup_path (figure), .box = mg_scene_locate (scene, index) };
  const MgRecord *record =
    mg_outline_lookup (mg_document_get_outline (self->document), edit.renamed);

  /* The designer's own title is edited as it was typed, placeholders and all. */
  edit.initial = g_strdup (record != NULL ? mg_record_get_pinned_text (record, "title") : NULL);
  if (edit.initial == NULL && figure->state != MG_STATE_OPEN)
    edit.initial = g_strdup (figure->title);

  begin (self, edit);
}

static MgBox
box_new_card (MgPoint centre)
{
  MgBox size = mg_measure_card (NULL);

  return mg_box_around (centre, size.width, size.height);
}

void
mg_chart_page_begin_puzzle (MgChartPage *self, MgPoint centre)
{
  begin (self, (MgTitleEdit){ .box = box_new_card (centre), .placed = TRUE });
}

static gboolean
is_free (const MgScene *scene, MgBox box)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));

  mg_scene_query (scene, box, found);
  for (guint i = 0; i < found->len; i++)
    {
      const MgFigure *figure = &scene->figures[g_array_index (found, guint, i)];

      if (figure->kind == MG_FIGURE_CARD && mg_box_overlaps (figure->box, box))
        return FALSE;
    }

  return TRUE;
}

/* Steps across the flow, to either side in turn, until the box covers no card. */
static MgBox
find_room (const MgScene *scene, MgBox box)
{
  gboolean down = scene->flow == MG_FLOW_DOWN;
  int stride = (down ? box.width : box.height) + MG_LAYOUT_NODE_GAP;

  for (int i = 1; i <= MOST_SIDESTEPS && !is_free (scene, box); i++)
    *(down ? &box.x : &box.y) += (i % 2 == 1 ? i : -i) * stride;

  return box;
}

void
mg_chart_page_begin_anywhere (MgChartPage *self)
{
  MgPoint middle = mg_box_centre (mg_viewport_get_visible (MG_VIEWPORT (self->view)));
  MgBox box = find_room (mg_chart_page_get_scene (self), box_new_card (middle));

  mg_viewport_reveal (MG_VIEWPORT (self->view), box, 0);
  mg_chart_page_begin_puzzle (self, mg_box_centre (box));
}

void
mg_chart_page_begin_linked (MgChartPage *self, MgDirection direction)
{
  g_auto (GStrv) ids = mg_document_dup_selected_puzzles (self->document);
  const MgScene *scene = mg_chart_page_get_scene (self);
  guint cursor = mg_scene_view_get_cursor (self->view);
  int way = direction == MG_TOWARDS_DESCENDANTS ? 1 : -1;
  MgTitleEdit edit = { NULL };
  MgBox from;
  MgPoint centre;

  if (ids[0] == NULL)
    return;

  /* A puzzle that was added a moment ago may not be in the scene yet. */
  from = cursor != MG_NONE
           ? scene->figures[cursor].box
           : box_new_card (mg_box_centre (mg_viewport_get_visible (MG_VIEWPORT (self->view))));
  centre = mg_box_centre (from);
  if (scene->flow == MG_FLOW_DOWN)
    centre.y += way * (from.height + ROW_GAP);
  else
    centre.x += way * (from.width + ROW_GAP);

  edit.box = find_room (scene, box_new_card (centre));
  *(way > 0 ? &edit.after : &edit.before) = g_strdup (ids[0]);
  mg_viewport_reveal (MG_VIEWPORT (self->view), edit.box, 0);
  begin (self, edit);
}

/* The entry covers its card, but is never too small to read nor out of view. */
static gboolean
place_entry_cb (MgChartPage *self, GtkWidget *child, GdkRectangle *place)
{
  GdkRectangle card;
  GtkRequisition least;

  if (child != GTK_WIDGET (self->title_entry) || self->title_edit == NULL)
    return FALSE;

  card = mg_viewport_to_widget (MG_VIEWPORT (self->view), mg_box_grow (self->title_edit->box, 4));
  gtk_widget_get_preferred_size (child, &least, NULL);
  place->width = MAX (MAX (card.width, LEAST_ENTRY_WIDTH), least.width);
  place->height = MAX (card.height, least.height);
  place->x = MAX (MIN (card.x + (card.width - place->width) / 2,
                       gtk_widget_get_width (self->overlay) - place->width),
                  0);
  place->y = MAX (MIN (card.y + (card.height - place->height) / 2,
                       gtk_widget_get_height (self->overlay) - place->height),
                  0);

  return TRUE;
}

static void
view_moved_cb (MgChartPage *self)
{
  if (self->title_edit != NULL)
    gtk_widget_queue_allocate (self->overlay);
}

static void
leave_entry (MgChartPage *self, gboolean accept)
{
  MgTitleEdit *edit = g_steal_pointer (&self->title_edit);

  /* With the edit out of its sight, losing the focus decides nothing. */
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  self->title_edit = edit;
  mg_chart_page_end_title (self, accept);
}

static gboolean
key_pressed_cb (MgChartPage *self, guint key, guint code, GdkModifierType held)
{
  if (key != GDK_KEY_Escape && key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
    return GDK_EVENT_PROPAGATE;

  leave_entry (self, key != GDK_KEY_Escape);
  if (key != GDK_KEY_Escape)
    mg_chart_page_begin_linked (self, held & GDK_SHIFT_MASK ? MG_TOWARDS_ANCESTORS
                                                            : MG_TOWARDS_DESCENDANTS);

  return GDK_EVENT_STOP;
}

static void
activate_cb (MgChartPage *self)
{
  leave_entry (self, TRUE);
}

/* An entry in which nothing was typed stays open, lest saving add a blank that nobody asked for. */
void
mg_chart_page_finish_typing (MgChartPage *self)
{
  const MgTitleEdit *edit = self->title_edit;

  if (edit != NULL && !g_str_equal (gtk_editable_get_text (self->title_entry),
                                    edit->initial != NULL ? edit->initial : ""))
    leave_entry (self, TRUE);
}

/* Going to another window, to look something up, does not end the edit. */
static void
focus_left_cb (MgChartPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (GTK_IS_WINDOW (root) && gtk_window_is_active (GTK_WINDOW (root)))
    mg_chart_page_end_title (self, TRUE);
}

void
mg_chart_page_add_title_entry (MgChartPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (focus_left_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->title_entry), keys);
  gtk_widget_add_controller (GTK_WIDGET (self->title_entry), focus);

  g_signal_connect_swapped (self->title_entry, "activate", G_CALLBACK (activate_cb), self);
  g_signal_connect_swapped (self->overlay, "get-child-position", G_CALLBACK (place_entry_cb), self);
  g_signal_connect_swapped (self->view, "moved", G_CALLBACK (view_moved_cb), self);
}
