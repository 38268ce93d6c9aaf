#include "config.h"

#include "app/stages/mg-board-preview.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "app/mg-application.h"
#include "app/mg-theme.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-pin-toggle.h"
#include "app/widgets/mg-variable-rows.h"
#include "generate/board/mg-board-recipe.h"
#include "generate/board/mg-board.h"
#include "generate/mg-roller.h"
#include "model/mg-pins.h"
#include "model/mg-variables.h"
#include "render/board/mg-board-painter.h"

/* A larger board takes too long to be made at every move of a slider. */
#define MOST_LIVE_CELLS 40000
#define PROGRESS_OF_A_SAMPLE 0.5

typedef struct
{
  MgBoardPreview *preview;
  MgBoardNumber number;
  GtkRange *scale;
  GtkLabel *value;
  MgPinToggle *pin;
} Slider;

struct _MgBoardPreview
{
  GtkBox parent_instance;

  MgSubject *subject;
  char *variable;

  GtkWidget *content, *picture;
  GtkLabel *caption;
  GtkGrid *controls;
  Slider sliders[MG_BOARD_N_NUMBERS];

  GVariant *arguments; /* as written; NULL for a board that is pinned as it is */
  MgBoardGrid *grid;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (MgBoardPreview, mg_board_preview, GTK_TYPE_BOX)

static gboolean
is_puzzle (MgBoardPreview *self)
{
  return mg_subject_get_record_type (self->subject) == &mg_puzzle_type;
}

static const MgLibrary *
get_library (MgBoardPreview *self)
{
  return mg_document_get_library (mg_subject_get_document (self->subject));
}

static double
find_progress (MgBoardPreview *self)
{
  const MgReport *report = mg_document_get_report (mg_subject_get_document (self->subject));
  const GArray *walkthrough = report->exploration->walkthrough;
  guint puzzle = is_puzzle (self) ? mg_subject_locate (self->subject, report->adventure) : MG_NONE;

  for (guint i = 0; i < walkthrough->len; i++)
    if (g_array_index (walkthrough, guint, i) == puzzle)
      return (double) i / MAX (walkthrough->len - 1, 1);

  return is_puzzle (self) ? 1 : PROGRESS_OF_A_SAMPLE;
}

/* The arguments less one, which may be NULL, and if asked less those that generators choose. */
static void
copy_arguments (GVariantBuilder *copy,
                GVariant *arguments,
                const char *except,
                gboolean constants_only)
{
  GVariantIter iter;
  const char *name;
  GVariant *value;

  g_variant_builder_init (copy, G_VARIANT_TYPE_VARDICT);
  g_variant_iter_init (&iter, arguments);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    if (g_strcmp0 (name, except) != 0 && !(constants_only && mg_variable_is_generator (value)))
      g_variant_builder_add (copy, "{sv}", name, value);
}

/* With the arguments that generators choose taken as open, and the masks if they cannot be read. */
static MgBoardRecipe *
make_recipe (MgBoardPreview *self, GVariant *arguments)
{
  g_autoptr (GVariant) constants = NULL;
  GVariantBuilder copy;

  copy_arguments (&copy, arguments, "masks", TRUE);
  constants = g_variant_ref_sink (g_variant_builder_end (&copy));

  return mg_board_recipe_new (constants, find_progress (self), NULL, NULL);
}

/* As Fill would roll it. NULL with no error if the board is too large for that. */
static GVariant *
roll (MgBoardPreview *self, GVariant *arguments, GVariant *earlier, GError **error)
{
  const MgOutline *outline = mg_document_get_outline (mg_subject_get_document (self->subject));
  g_autoptr (GVariant) variable =
    g_variant_ref_sink (g_variant_new_parsed ("{'board': %v}", arguments));
  g_autoptr (MgBoardRecipe) recipe = make_recipe (self, arguments);
  g_autoptr (MgRoller) roller = mg_roller_new (get_library (self));
  MgSeed seed =
    mg_variable_seed (mg_record_get_integer (outline, "seed"), "puzzles",
                      mg_record_get_id (mg_subject_get_record (self->subject)), self->variable);

  if (recipe != NULL &&
      recipe->numbers[MG_BOARD_WIDTH] * recipe->numbers[MG_BOARD_HEIGHT] > MOST_LIVE_CELLS)
    return earlier != NULL ? g_variant_ref (earlier) : NULL;

  mg_roller_set_progress (roller, find_progress (self));

  return mg_variable_validate (variable, error)
           ? mg_roller_roll (roller, variable, earlier, &seed, error)
           : NULL;
}

/* A NULL value leaves the number open. */
static void
set_number (const Slider *slider, GVariant *value)
{
  g_autoptr (MgBoardPreview) self = g_object_ref (slider->preview);
  const char *name = mg_board_dials[slider->number].name;
  const char *path = mg_subject_get_path (self->subject);
  g_autofree char *part =
    value != NULL ? g_strjoin (".", "vars", self->variable, name, NULL) : NULL;
  g_autoptr (MgBuilder) builder = mg_subject_edit (self->subject);
  g_autoptr (GVariant) arguments = NULL;
  g_autoptr (GVariant) board = NULL;
  GVariantBuilder copy;

  copy_arguments (&copy, self->arguments, name, FALSE);
  if (value != NULL)
    g_variant_builder_add (&copy, "{sv}", name, value);
  arguments = g_variant_ref_sink (g_variant_builder_end (&copy));

  mg_builder_pin_entry (builder, path, "vars", self->variable,
                        g_variant_new_parsed ("{'board': %v}", arguments));
  if (is_puzzle (self) && (board = roll (self, arguments, NULL, NULL)) != NULL)
    mg_record_set_entry (mg_builder_edit (builder, path), "vars", MG_LAYER_AUTO, self->variable,
                         board);

  mg_subject_commit (self->subject, builder, _ ("Edit Board"), part);
}

static GVariant *
read_slider (const Slider *slider)
{
  double value = gtk_range_get_value (slider->scale);

  return mg_board_dials[slider->number].whole ? g_variant_new_int64 (llround (value))
                                              : g_variant_new_double (round (value * 100) / 100);
}

static gboolean
is_pinned (const Slider *slider)
{
  g_autoptr (GVariant) value =
    g_variant_lookup_value (slider->preview->arguments, mg_board_dials[slider->number].name, NULL);

  return value != NULL;
}

static void
slid_cb (const Slider *slider)
{
  if (!slider->preview->showing)
    set_number (slider, read_slider (slider));
}

static void
toggled_cb (const Slider *slider)
{
  set_number (slider, is_pinned (slider) ? NULL : read_slider (slider));
}

static void
show_slider (const Slider *slider, double value)
{
  const MgBoardDial *dial = &mg_board_dials[slider->number];
  GtkAdjustment *adjustment = gtk_range_get_adjustment (slider->scale);
  g_autofree char *text = g_strdup_printf ("%.*f", dial->whole ? 0 : 2, value);

  gtk_adjustment_set_upper (adjustment, MAX (gtk_adjustment_get_upper (adjustment), value));
  gtk_range_set_value (slider->scale, value);
  gtk_label_set_text (slider->value, text);
  mg_widget_set_css_class (slider->value, "dim-label", !is_pinned (slider));
  mg_pin_toggle_set_state (slider->pin, is_pinned (slider) ? MG_STATE_PINNED : MG_STATE_GENERATED,
                           _ (dial->label));
}

/* A number that is open shows what the board came to. */
static void
show_sliders (MgBoardPreview *self)
{
  g_autoptr (MgBoardRecipe) recipe =
    self->arguments != NULL ? make_recipe (self, self->arguments) : NULL;
  double found[MG_BOARD_N_NUMBERS];

  gtk_widget_set_visible (GTK_WIDGET (self->controls), recipe != NULL);
  if (recipe == NULL)
    return;

  if (self->grid != NULL)
    mg_board_measure (self->grid, found);

  self->showing = TRUE;
  for (MgBoardNumber i = 0; i < MG_BOARD_N_NUMBERS; i++)
    show_slider (&self->sliders[i],
                 recipe->pinned[i] || self->grid == NULL ? recipe->numbers[i] : found[i]);
  self->showing = FALSE;
}

static char *
describe (const MgBoardGrid *grid)
{
  int guards = mg_board_grid_take_census (grid).guards;

  return g_strdup_printf (ngettext ("%d × %d cells, %d guard", "%d × %d cells, %d guards", guards),
                          grid->width, grid->height, guards);
}

static void
show_board (MgBoardPreview *self, const GError *error)
{
  g_autofree char *text = self->grid != NULL ? describe (self->grid) : NULL;

  if (text == NULL)
    text = g_strdup (error != NULL ? error->message
                                   : _ ("A board this large is shown once Fill has made it"));

  mg_label_show (self->caption, text);
  mg_widget_set_css_class (self->caption, "error", error != NULL);
  mg_widget_set_css_class (self->caption, "dim-label", error == NULL);
  gtk_widget_queue_draw (self->picture);
}

static void
refresh (gpointer widget, MgChange what)
{
  MgBoardPreview *self = widget;
  const MgRecord *record = mg_subject_get_record (self->subject);
  g_autoptr (GVariant) written = mg_subject_dup_entry (self->subject, "vars", self->variable);
  g_autoptr (GVariant) values = NULL;
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (GVariant) board = NULL;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->arguments, g_variant_unref);
  g_clear_pointer (&self->grid, mg_board_grid_free);
  if (written != NULL && mg_variable_is_generator (written))
    {
      values = mg_record_dup_variables (record, mg_subject_get_template (self->subject));
      stored = g_variant_lookup_value (values, self->variable, NULL);
      self->arguments = g_variant_lookup_value (written, "board", G_VARIANT_TYPE_VARDICT);
      board = self->arguments != NULL ? roll (self, self->arguments, stored, &error)
                                      : g_variant_lookup_value (written, "record", NULL);
      self->grid = mg_board_grid_new_from_roll (board);
    }

  gtk_widget_set_visible (self->content, self->arguments != NULL || self->grid != NULL);
  show_board (self, error);
  show_sliders (self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const MgBoardPreview *self = user_data;

  if (self->grid != NULL)
    mg_board_draw (self->grid, cr, width, height, mg_theme_get_current ());
}

/* The wheel scrolls the inspector, and must not pin whatever slider passes under the pointer. */
static void
ignore_wheel (GtkWidget *scale)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (scale);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static void
add_slider (MgBoardPreview *self, MgBoardNumber number)
{
  const MgBoardDial *dial = &mg_board_dials[number];
  GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, dial->minimum,
                                               dial->usual_maximum, dial->whole ? 1 : 0.01);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (dial->label), "xalign", 0.0, NULL);
  GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "width-chars", 4, "xalign", 1.0, NULL);
  GtkWidget *parts[] = { label, scale, value, mg_pin_toggle_new () };
  Slider *slider = &self->sliders[number];

  *slider =
    (Slider){ self, number, GTK_RANGE (scale), GTK_LABEL (value), MG_PIN_TOGGLE (parts[3]) };
  gtk_range_set_round_digits (slider->scale, dial->whole ? 0 : 2);
  ignore_wheel (scale);
  gtk_widget_set_hexpand (scale, TRUE);
  gtk_widget_add_css_class (value, "numeric");
  mg_widget_set_name (scale, _ (dial->label));
  g_signal_connect_swapped (scale, "value-changed", G_CALLBACK (slid_cb), slider);
  g_signal_connect_swapped (slider->pin, "clicked", G_CALLBACK (toggled_cb), slider);

  for (int column = 0; column < (int) G_N_ELEMENTS (parts); column++)
    gtk_grid_attach (self->controls, parts[column], column, (int) number, 1, 1);
}

static void
mg_board_preview_finalize (GObject *object)
{
  MgBoardPreview *self = MG_BOARD_PREVIEW (object);

  g_clear_object (&self->subject);
  g_clear_pointer (&self->arguments, g_variant_unref);
  g_clear_pointer (&self->grid, mg_board_grid_free);
  g_free (self->variable);

  G_OBJECT_CLASS (mg_board_preview_parent_class)->finalize (object);
}

static void
mg_board_preview_class_init (MgBoardPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_board_preview_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/stages/mg-board-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, MgBoardPreview, content);
  gtk_widget_class_bind_template_child (widget_class, MgBoardPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, MgBoardPreview, caption);
  gtk_widget_class_bind_template_child (widget_class, MgBoardPreview, controls);
}

static void
mg_board_preview_init (MgBoardPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self->picture, G_CONNECT_SWAPPED);

  for (MgBoardNumber i = 0; i < MG_BOARD_N_NUMBERS; i++)
    add_slider (self, i);
}

GtkWidget *
mg_board_preview_new (MgSubject *subject, const char *variable)
{
  MgBoardPreview *self;

  g_return_val_if_fail (MG_IS_SUBJECT (subject), NULL);
  g_return_val_if_fail (variable != NULL, NULL);

  self = g_object_new (MG_TYPE_BOARD_PREVIEW, NULL);
  self->subject = g_object_ref (subject);
  self->variable = g_strdup (variable);
  mg_document_watch (mg_subject_get_document (subject), self, MG_CHANGE_OUTLINE | MG_CHANGE_PACKS,
                     refresh);

  return GTK_WIDGET (self);
}
