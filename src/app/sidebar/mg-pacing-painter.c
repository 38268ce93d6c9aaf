#include "config.h"

#include "app/sidebar/mg-pacing-painter.h"

#include <glib/gi18n.h>

#define ACT_HEIGHT 20
#define CAPTION_HEIGHT 24
#define PIN_RADIUS 4
#define PIN_HEIGHT 14
#define TEXT_INSET 4
#define NARROWEST_TITLED_ACT 28
#define NARROWEST_SPACED_BAR 4

typedef struct
{
  cairo_t *cr;
  const MgReport *report;
  const MgPalette *palette;
  PangoLayout *layout;
  int width;
  guint n_columns; /* one a step, until there are more steps than pixels */
} Painter;

typedef double (*Measure) (const MgStep *step);

static double
measure_open (const MgStep *step)
{
  return step->open;
}

static double
measure_carried (const MgStep *step)
{
  return (double) step->carried;
}

static double
measure_foreseen (const MgStep *step)
{
  return step->foreseen;
}

static double
measure_bottleneck (const MgStep *step)
{
  return step->bottleneck;
}

static int
get_left (const Painter *self, guint column)
{
  return (int) ((guint64) column * self->width / self->n_columns);
}

static const MgStep *
get_first_step (const Painter *self, guint column)
{
  const MgPacing *pacing = self->report->pacing;

  return pacing->steps + (guint64) column * pacing->n_steps / self->n_columns;
}

/* The most over the steps of some columns, so that no peak is lost in a long game. */
static double
find_peak (const Painter *self, Measure measure, guint column, guint end)
{
  double peak = 0;

  for (const MgStep *step = get_first_step (self, column); step < get_first_step (self, end);
       step++)
    peak = MAX (peak, measure (step));

  return peak;
}

static void
write_text (const Painter *self,
            const char *text,
            MgBox box,
            PangoAlignment alignment,
            MgColor color)
{
  int height;

  pango_layout_set_text (self->layout, text, -1);
  pango_layout_set_width (self->layout, box.width * PANGO_SCALE);
  pango_layout_set_alignment (self->layout, alignment);
  pango_layout_get_pixel_size (self->layout, NULL, &height);
  mg_color_use (color, self->cr);
  cairo_move_to (self->cr, box.x, box.y + (box.height - height) / 2.0);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

static void
fill_box (const Painter *self, MgBox box, MgColor color)
{
  mg_color_use (color, self->cr);
  cairo_rectangle (self->cr, box.x, box.y, box.width, box.height);
  cairo_fill (self->cr);
}

static guint
get_act (const Painter *self, guint column)
{
  return self->report->adventure->puzzles[get_first_step (self, column)->puzzle].act;
}

static void
paint_act (const Painter *self, guint index, int left, int width)
{
  const MgAct *act = &self->report->adventure->acts[index];
  MgColor own = mg_color_parse (act->color);
  MgColor color = own != MG_NO_COLOR ? own : mg_color_for_act (index);

  fill_box (self, (MgBox){ left, 0, width, MG_PACING_HEIGHT }, mg_color_fade (color, 0.08));
  fill_box (self, (MgBox){ left, 0, width, ACT_HEIGHT }, mg_color_fade (color, 0.3));
  if (width >= NARROWEST_TITLED_ACT)
    write_text (self, act->title != NULL ? act->title : act->id,
                (MgBox){ left + TEXT_INSET, 0, width - 2 * TEXT_INSET, ACT_HEIGHT },
                PANGO_ALIGN_LEFT, self->palette->ink);
}

static void
paint_acts (const Painter *self)
{
  for (guint start = 0, end = 1; start < self->n_columns; end++)
    if (end == self->n_columns || get_act (self, end) != get_act (self, start))
      {
        if (get_act (self, start) != MG_NONE)
          paint_act (self, get_act (self, start), get_left (self, start),
                     get_left (self, end) - get_left (self, start));
        start = end;
      }
}

static void
paint_bottlenecks (const Painter *self, int y)
{
  int free_from = 0; /* marks that would hide one another are left out */

  for (guint i = 0; i < self->n_columns; i++)
    if (get_left (self, i) >= free_from && find_peak (self, measure_bottleneck, i, i + 1) > 0)
      {
        free_from = get_left (self, i) + PIN_RADIUS;
        cairo_move_to (self->cr, (get_left (self, i) + get_left (self, i + 1) - 1) / 2.0,
                       y - PIN_RADIUS);
        cairo_rel_line_to (self->cr, PIN_RADIUS, PIN_RADIUS);
        cairo_rel_line_to (self->cr, -PIN_RADIUS, PIN_RADIUS);
        cairo_rel_line_to (self->cr, -PIN_RADIUS, -PIN_RADIUS);
        cairo_close_path (self->cr);
      }

  mg_color_use (self->palette->goal, self->cr);
  cairo_fill (self->cr);
}

/* Returns where the next lane starts. */
static int
paint_lane (const Painter *self,
            const char *title,
            Measure measure,
            MgColor color,
            int top,
            int height)
{
  double most = find_peak (self, measure, 0, self->n_columns);
  /* Translators: the top of a plot's scale. */
  g_autofree char *scale = g_strdup_printf (_ ("max %.0f"), most);
  MgBox caption = { TEXT_INSET, top, self->width - 2 * TEXT_INSET, CAPTION_HEIGHT };
  int gap = self->width >= (int) self->n_columns * NARROWEST_SPACED_BAR;
  int floor = top + CAPTION_HEIGHT + height;

  write_text (self, scale, caption, PANGO_ALIGN_RIGHT, self->palette->quiet_ink);
  write_text (self, title, caption, PANGO_ALIGN_LEFT, self->palette->ink);

  for (guint i = 0; i < self->n_columns; i++)
    {
      double value = find_peak (self, measure, i, i + 1);
      int bar = value > 0 ? MAX (1, (int) (height * value / most)) : 0;

      cairo_rectangle (self->cr, get_left (self, i), floor - bar,
                       get_left (self, i + 1) - get_left (self, i) - gap, bar);
    }
  mg_color_use (mg_color_fade (color, 0.8), self->cr);
  cairo_fill (self->cr);
  fill_box (self, (MgBox){ 0, floor, self->width, 1 }, self->palette->border);

  return floor + 1;
}

void
mg_pacing_paint (cairo_t *cr, const MgReport *report, MgTheme theme, PangoLayout *layout, int width)
{
  const MgPalette *palette = mg_palette_get (theme);
  Painter painter = { cr,     report, palette,
                      layout, width,  MIN (report->pacing->n_steps, (guint) width) };
  int y = report->adventure->n_acts > 0 ? ACT_HEIGHT : 0;
  int quarter = (MG_PACING_HEIGHT - y - PIN_HEIGHT - 3 * (CAPTION_HEIGHT + 1)) / 4;

  g_return_if_fail (painter.n_columns > 0);

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  paint_acts (&painter);
  y = paint_lane (&painter, _ ("Puzzles open"), measure_open, palette->accent, y, 2 * quarter);
  paint_bottlenecks (&painter, y + PIN_HEIGHT / 2 + 1);
  y = paint_lane (&painter, _ ("Things carried"), measure_carried, palette->success, y + PIN_HEIGHT,
                  quarter);
  paint_lane (&painter, _ ("Steps seen ahead"), measure_foreseen, palette->generated, y, quarter);
}
