/* A list view keeps some two hundred rows, so a row is built in code, and makes the parts that only
 * an act or a match needs when it first shows one. */

#include "config.h"

#include "app/sidebar/mg-puzzle-row.h"

#include "app/widgets/mg-parts.h"
#include "render/mg-palette.h"

#include <glib/gi18n.h>

struct _MgPuzzleRow
{
  GtkBox parent_instance;

  MgPuzzleModel *model;
  GtkStringObject *item;
  char *spoken; /* the name that its list item was last given */
  GtkWidget *title, *excerpt;
  GtkWidget *heading, *expander, *act_title, *count;
};

G_DEFINE_FINAL_TYPE (MgPuzzleRow, mg_puzzle_row, GTK_TYPE_BOX)

const char *
mg_puzzle_row_get_path (MgPuzzleRow *self)
{
  g_return_val_if_fail (MG_IS_PUZZLE_ROW (self), NULL);

  return self->item != NULL ? gtk_string_object_get_string (self->item) : NULL;
}

static GtkWidget *
add_label (gpointer box, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);

  return label;
}

static void
expander_clicked_cb (MgPuzzleRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "puzzles.toggle", "s",
                              mg_puzzle_row_get_path (self));
}

static void
build_heading (MgPuzzleRow *self)
{
  self->heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  self->expander = mg_row_button_new ("pan-down-symbolic", _ ("Collapse Act"));
  gtk_widget_set_focusable (self->expander, FALSE);
  g_signal_connect_swapped (self->expander, "clicked", G_CALLBACK (expander_clicked_cb), self);
  gtk_box_append (GTK_BOX (self->heading), self->expander);
  self->act_title = add_label (self->heading, "heading");
  gtk_widget_set_hexpand (self->act_title, TRUE);
  self->count = add_label (self->heading, "count");
  gtk_label_set_ellipsize (GTK_LABEL (self->count), PANGO_ELLIPSIZE_NONE);
  gtk_box_append (GTK_BOX (self), self->heading);
}

static void
show_expander (MgPuzzleRow *self, const MgAct *act)
{
  gboolean collapsed = mg_record_get_boolean (act->record, "collapsed");
  const char *icon_name = collapsed ? "pan-end-symbolic" : "pan-down-symbolic";
  const char *label = collapsed ? _ ("Expand Act") : _ ("Collapse Act");

  if (g_str_equal (icon_name, gtk_button_get_icon_name (GTK_BUTTON (self->expander))))
    return;

  gtk_button_set_icon_name (GTK_BUTTON (self->expander), icon_name);
  gtk_widget_set_tooltip_text (self->expander, label);
  mg_widget_set_name (self->expander, label);
}

static const char *
show_act (MgPuzzleRow *self, const MgAdventure *adventure, guint index)
{
  const MgAct *act = index != MG_NONE ? &adventure->acts[index] : NULL;
  const char *title = act == NULL ? _ ("In No Act") : act->title != NULL ? act->title : act->id;
  g_autofree char *count = g_strdup_printf ("%u", mg_puzzle_model_count (self->model, index));
  g_autofree char *color = NULL;

  if (self->heading == NULL)
    build_heading (self);

  if (act != NULL)
    {
      MgColor own = mg_color_parse (act->color);

      color =
        g_strdup_printf ("#%06x", (own != MG_NO_COLOR ? own : mg_color_for_act (index)) & 0xffffff);
      show_expander (self, act);
    }
  else
    gtk_label_set_use_markup (GTK_LABEL (self->act_title), FALSE);

  gtk_widget_set_child_visible (self->expander, act != NULL);
  mg_label_set_swatched (GTK_LABEL (self->act_title), title, color);
  mg_label_show (self->count, count);

  return title;
}

static const char *
show_puzzle (MgPuzzleRow *self, const MgAdventure *adventure, guint index)
{
  const MgPuzzle *puzzle = &adventure->puzzles[index];

  mg_widget_set_css_class (self->title, "untitled", puzzle->title == NULL);
  mg_widget_set_css_class (self, "in-act", adventure->n_acts > 0);

  return mg_adventure_name_puzzle (adventure, index);
}

static void
refresh (MgPuzzleRow *self)
{
  const MgAdventure *adventure = mg_puzzle_model_get_adventure (self->model);
  const char *path = mg_puzzle_row_get_path (self);
  const char *puzzle, *act, *title, *excerpt;
  GtkWidget *list_item = gtk_widget_get_parent (GTK_WIDGET (self));

  if (path == NULL || (*path != '\0' && mg_puzzle_model_locate (self->model, path) == MG_NONE))
    return;

  puzzle = mg_path_get_id (path, "puzzles");
  act = mg_path_get_id (path, "acts");
  if (puzzle != NULL)
    title = show_puzzle (self, adventure, mg_adventure_find_puzzle (adventure, puzzle));
  else
    title = show_act (self, adventure,
                      act != NULL ? mg_record_index (adventure->outline, "acts", act) : MG_NONE);

  mg_label_show (self->title, puzzle != NULL ? title : NULL);
  if (self->heading != NULL)
    gtk_widget_set_visible (self->heading, puzzle == NULL);

  excerpt = puzzle != NULL ? mg_puzzle_model_get_excerpt (self->model, puzzle) : NULL;
  if (excerpt != NULL && self->excerpt == NULL)
    self->excerpt = add_label (self, "excerpt");
  if (self->excerpt != NULL)
    mg_label_show (self->excerpt, excerpt);

  if (list_item != NULL && g_strcmp0 (title, self->spoken) != 0)
    {
      g_free (self->spoken);
      self->spoken = g_strdup (title);
      mg_widget_set_name (list_item, title);
    }
}

/* What is dragged is the item, which means nothing to a text field or to another program. */
static GdkContentProvider *
prepare_drag_cb (MgPuzzleRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) picture = NULL;

  if (self->item == NULL || *mg_puzzle_row_get_path (self) == '\0')
    return NULL;

  picture = gtk_widget_paintable_new (GTK_WIDGET (self));
  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);

  return gdk_content_provider_new_typed (GTK_TYPE_STRING_OBJECT, self->item);
}

static gboolean
drop_cb (MgPuzzleRow *self, const GValue *value)
{
  GtkStringObject *item = g_value_get_object (value);
  const char *path = gtk_string_object_get_string (item);
  guint position = mg_puzzle_model_locate (self->model, path);
  g_autoptr (GtkStringObject) own = g_list_model_get_item (G_LIST_MODEL (self->model), position);

  /* Another window may have a record of the same path. */
  return own == item && self->item != NULL &&
         gtk_widget_activate_action (GTK_WIDGET (self), "puzzles.drop", "(ss)", path,
                                     mg_puzzle_row_get_path (self));
}

static void
mg_puzzle_row_finalize (GObject *object)
{
  MgPuzzleRow *self = MG_PUZZLE_ROW (object);

  g_clear_object (&self->model);
  g_clear_object (&self->item);
  g_free (self->spoken);

  G_OBJECT_CLASS (mg_puzzle_row_parent_class)->finalize (object);
}

static void
mg_puzzle_row_class_init (MgPuzzleRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_puzzle_row_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "puzzlerow");
}

static void
mg_puzzle_row_init (MgPuzzleRow *self)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (GTK_TYPE_STRING_OBJECT, GDK_ACTION_MOVE);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->title = add_label (self, "puzzle-title");

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (prepare_drag_cb), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

static void
set_up_cb (MgPuzzleModel *model, GtkListItem *list_item)
{
  MgPuzzleRow *self = g_object_new (MG_TYPE_PUZZLE_ROW, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "refreshed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  gtk_list_item_set_child (list_item, GTK_WIDGET (self));
}

static void
bind_cb (MgPuzzleModel *model, GtkListItem *list_item)
{
  MgPuzzleRow *self = MG_PUZZLE_ROW (gtk_list_item_get_child (list_item));

  g_set_object (&self->item, gtk_list_item_get_item (list_item));
  refresh (self);
}

GtkListItemFactory *
mg_puzzle_row_factory_new (MgPuzzleModel *model)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_cb), model, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cb), model, G_CONNECT_SWAPPED);

  return factory;
}
