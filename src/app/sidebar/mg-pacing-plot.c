#include "config.h"

#include "app/sidebar/mg-pacing-plot.h"

#include "app/mg-theme.h"
#include "app/sidebar/mg-pacing-painter.h"
#include "app/widgets/mg-parts.h"

#include <glib/gi18n.h>

#define NARROWEST_MARK 2

struct _MgPacingPlot
{
  GtkWidget parent_instance;

  MgDocument *document;
  MgReport *report;
  guint8 *selected;     /* for each step */
  guint cursor, anchor; /* the ends of the range that was chosen last, or MG_NONE */

  cairo_surface_t *picture; /* of the report, without the selection; or NULL */
  MgTheme picture_theme;
};

G_DEFINE_FINAL_TYPE (MgPacingPlot, mg_pacing_plot, GTK_TYPE_WIDGET)

static guint
count_steps (MgPacingPlot *self)
{
  return self->report != NULL ? self->report->pacing->n_steps : 0;
}

static char *
describe_step (MgPacingPlot *self, guint index)
{
  const MgStep *step = &self->report->pacing->steps[index];
  guint carried = (guint) MIN (step->carried, G_MAXUINT);
  GString *text = g_string_new (NULL);

  g_string_append_printf (
    text, step->bottleneck ? _ ("Step %u, a bottleneck: %s") : _ ("Step %u: %s"), index + 1,
    mg_adventure_name_puzzle (self->report->adventure, step->puzzle));
  g_string_append_c (text, '\n');
  g_string_append_printf (text, ngettext ("%u puzzle open", "%u puzzles open", step->open),
                          step->open);
  g_string_append_c (text, '\n');
  g_string_append_printf (
    text, ngettext ("%u thing carried after it", "%u things carried after it", carried), carried);
  g_string_append_c (text, '\n');
  g_string_append_printf (text,
                          ngettext ("Seen %u step before it can be solved",
                                    "Seen %u steps before it can be solved", step->foreseen),
                          step->foreseen);

  return g_string_free (text, FALSE);
}

char *
mg_pacing_plot_describe_selection (MgPacingPlot *self)
{
  g_return_val_if_fail (MG_IS_PACING_PLOT (self), NULL);

  return self->cursor != MG_NONE ? describe_step (self, self->cursor) : NULL;
}

static void
read_selection (MgPacingPlot *self)
{
  const MgAdventure *adventure = self->report->adventure;
  g_auto (GStrv) ids = mg_document_dup_selected_puzzles (self->document);
  g_autofree guint8 *puzzles = g_new0 (guint8, adventure->n_puzzles);
  guint first = MG_NONE;

  for (char **id = ids; *id != NULL; id++)
    if (mg_adventure_find_puzzle (adventure, *id) != MG_NONE)
      puzzles[mg_adventure_find_puzzle (adventure, *id)] = TRUE;

  self->selected = g_renew (guint8, self->selected, count_steps (self));
  for (guint i = 0; i < count_steps (self); i++)
    {
      self->selected[i] = puzzles[self->report->pacing->steps[i].puzzle];
      if (self->selected[i])
        first = MIN (first, i);
    }

  if (MAX (self->cursor, self->anchor) >= count_steps (self) || !self->selected[self->cursor] ||
      !self->selected[self->anchor])
    self->cursor = self->anchor = first;
}

void
mg_pacing_plot_update (MgPacingPlot *self)
{
  g_autofree char *words = NULL;

  g_return_if_fail (MG_IS_PACING_PLOT (self));

  if (self->report != mg_document_get_report (self->document))
    g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->report, mg_report_unref);
  self->report = mg_report_ref (mg_document_get_report (self->document));
  read_selection (self);

  words = mg_pacing_plot_describe_selection (self);
  gtk_accessible_update_property (
    GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
    GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) count_steps (self),
    GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, self->cursor != MG_NONE ? self->cursor + 1.0 : 0.0,
    GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, words != NULL ? words : "",
    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words != NULL ? words : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
choose (MgPacingPlot *self, guint step, gboolean extend)
{
  g_autoptr (MgReport) report = mg_report_ref (self->report);
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const MgPuzzle *puzzles = report->adventure->puzzles;
  g_autofree char *path =
    mg_path_new ("puzzles", puzzles[report->pacing->steps[step].puzzle].id, NULL);

  self->cursor = step;
  if (!extend || self->anchor == MG_NONE)
    self->anchor = step;
  for (guint i = MIN (step, self->anchor); i <= MAX (step, self->anchor); i++)
    g_ptr_array_add (ids, (char *) puzzles[report->pacing->steps[i].puzzle].id);

  mg_document_select_puzzles (self->document, (const char *const *) ids->pdata);
  mg_document_reveal (self->document, path);
}

static guint
find_step_at (MgPacingPlot *self, double x)
{
  double share = x / MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1);

  return (guint) CLAMP (share * count_steps (self), 0, count_steps (self) - 1);
}

static void
drag_begin_cb (MgPacingPlot *self, double x, double y, GtkEventController *gesture)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (count_steps (self) > 0)
    choose (self, find_step_at (self, x),
            (gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK) != 0);
}

static void
drag_update_cb (MgPacingPlot *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;

  gtk_gesture_drag_get_start_point (gesture, &x, NULL);
  if (count_steps (self) > 0 && find_step_at (self, x + dx) != self->cursor)
    choose (self, find_step_at (self, x + dx), TRUE);
}

/* The next step one way, or the next bottleneck; at worst the first or the last step. */
static guint
find_next (MgPacingPlot *self, int direction, gboolean bottleneck)
{
  guint end = direction > 0 ? count_steps (self) - 1 : 0;
  guint step = self->cursor;

  if (step == MG_NONE)
    return 0;

  while (step != end)
    {
      step += direction;
      if (!bottleneck || self->report->pacing->steps[step].bottleneck)
        break;
    }

  return step;
}

static guint
find_step_for_key (MgPacingPlot *self, guint key)
{
  switch (key)
    {
    case GDK_KEY_Left:
      return find_next (self, -1, FALSE);
    case GDK_KEY_Right:
      return find_next (self, 1, FALSE);
    case GDK_KEY_Page_Up:
      return find_next (self, -1, TRUE);
    case GDK_KEY_Page_Down:
      return find_next (self, 1, TRUE);
    case GDK_KEY_Home:
      return 0;
    case GDK_KEY_End:
      return count_steps (self) - 1;
    default:
      return MG_NONE;
    }
}

static gboolean
key_pressed_cb (MgPacingPlot *self, guint key, guint code, GdkModifierType state)
{
  guint step = count_steps (self) > 0 ? find_step_for_key (self, key) : MG_NONE;

  if (step != MG_NONE)
    choose (self, step, (state & GDK_SHIFT_MASK) != 0);

  return step != MG_NONE;
}

static gboolean
mg_pacing_plot_query_tooltip (GtkWidget *widget,
                              int x,
                              int y,
                              gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  MgPacingPlot *self = MG_PACING_PLOT (widget);
  g_autofree char *text = NULL;

  if (by_keyboard || count_steps (self) == 0)
    return FALSE;

  text = describe_step (self, find_step_at (self, x));
  gtk_tooltip_set_text (tooltip, text);

  return TRUE;
}

static void
paint_selection (MgPacingPlot *self, cairo_t *cr, int width)
{
  double pitch = (double) width / count_steps (self);
  int covered = 0;

  for (guint i = 0; i < count_steps (self); i++)
    {
      int left = MAX ((int) (i * pitch), covered);
      int right = MAX ((int) ((i + 1) * pitch), (int) (i * pitch) + NARROWEST_MARK);

      if (self->selected[i] && right > left)
        {
          cairo_rectangle (cr, left, 0, right - left, MG_PACING_HEIGHT);
          covered = right;
        }
    }

  mg_color_use (mg_color_fade (mg_palette_get (mg_theme_get_current ())->ink, 0.18), cr);
  cairo_fill (cr);
}

static void
ensure_picture (MgPacingPlot *self, int width)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  g_autoptr (PangoLayout) layout = NULL;
  cairo_t *cr;

  if (self->picture != NULL && self->picture_theme == mg_theme_get_current () &&
      cairo_image_surface_get_width (self->picture) == width * scale)
    return;

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, MG_PACING_HEIGHT * scale);
  self->picture_theme = mg_theme_get_current ();
  cairo_surface_set_device_scale (self->picture, scale, scale);

  layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  cr = cairo_create (self->picture);
  mg_pacing_paint (cr, self->report, self->picture_theme, layout, width);
  cairo_destroy (cr);
}

static void
mg_pacing_plot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgPacingPlot *self = MG_PACING_PLOT (widget);
  int width = gtk_widget_get_width (widget);
  cairo_t *cr;

  if (count_steps (self) == 0 || width == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) width, MG_PACING_HEIGHT));
  ensure_picture (self, width);
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
  paint_selection (self, cr, width);
  cairo_destroy (cr);
}

static void
mg_pacing_plot_finalize (GObject *object)
{
  MgPacingPlot *self = MG_PACING_PLOT (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->report, mg_report_unref);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_free (self->selected);

  G_OBJECT_CLASS (mg_pacing_plot_parent_class)->finalize (object);
}

static void
mg_pacing_plot_class_init (MgPacingPlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_pacing_plot_finalize;
  widget_class->snapshot = mg_pacing_plot_snapshot;
  widget_class->query_tooltip = mg_pacing_plot_query_tooltip;

  gtk_widget_class_set_css_name (widget_class, "pacingplot");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
mg_pacing_plot_init (MgPacingPlot *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->cursor = self->anchor = MG_NONE;
  mg_widget_set_name (self, _ ("Pacing plot"));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

GtkWidget *
mg_pacing_plot_new (MgDocument *document)
{
  MgPacingPlot *self = g_object_new (MG_TYPE_PACING_PLOT, "focusable", TRUE, "has-tooltip", TRUE,
                                     "height-request", MG_PACING_HEIGHT, NULL);

  self->document = g_object_ref (document);

  return GTK_WIDGET (self);
}
