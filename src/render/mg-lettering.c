#include "config.h"

#include "render/mg-lettering.h"

#include "model/mg-metrics.h"

#include <math.h>

#define FAMILIES "Cantarell, Adwaita Sans, Inter, Noto Sans, sans-serif"
#define MOST_REMEMBERED 8192
#define MOST_CHARACTERS 400 /* no card shows more, and shaping a novel is slow */
#define CAP_HEIGHT 0.7      /* of the font's size */

#define STRAY_SHARE 0.4
#define BALANCED_SHARE 0.78

#define OVERSAMPLING 3
#define MOST_RAGGED_LEADING 30 /* pixels, as is the next */
#define MASK_MARGIN 2
#define LINE_SPAN 1.4 /* of the leading, for accents and descenders */
#define ASCENT_SHARE 0.72

static const struct
{
  double size;
  PangoWeight weight;
  int leading;
} typefaces[] = {
  [MG_TYPEFACE_TITLE] = { MG_TITLE_SIZE, PANGO_WEIGHT_BOLD, MG_TITLE_LEADING },
  [MG_TYPEFACE_DETAIL] = { 11, PANGO_WEIGHT_NORMAL, MG_DETAIL_LEADING },
  [MG_TYPEFACE_CHIP] = { MG_CHIP_TEXT_SIZE, PANGO_WEIGHT_NORMAL, 14 },
  [MG_TYPEFACE_TAG] = { 9, PANGO_WEIGHT_BOLD, 11 },
  [MG_TYPEFACE_HEADING] = { 19, PANGO_WEIGHT_ULTRABOLD, 24 },
  [MG_TYPEFACE_MASTHEAD] = { 40, PANGO_WEIGHT_ULTRABOLD, 50 },
};

static const double shrinkings[] = { 1, 0.92, 0.84 };

struct _MgLettering
{
  PangoContext *context;
  GHashTable *inscriptions;
  GString *key;
};

typedef struct
{
  MgInscription inscription;
  double cap_height;
} Inscription;

static void
free_inscription (gpointer data)
{
  MgInscription *self = data;

  g_object_unref (self->layout);
  g_free (self);
}

MgLettering *
mg_lettering_new (void)
{
  MgLettering *self = g_new0 (MgLettering, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Without hinting, text wraps alike at every zoom and in every file. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  self->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_cairo_context_set_font_options (self->context, options);
  pango_context_set_round_glyph_positions (self->context, FALSE);
  cairo_font_options_destroy (options);

  self->inscriptions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_inscription);
  self->key = g_string_new (NULL);

  return self;
}

void
mg_lettering_free (MgLettering *self)
{
  g_hash_table_unref (self->inscriptions);
  g_object_unref (self->context);
  g_string_free (self->key, TRUE);
  g_free (self);
}

static PangoLayout *
new_layout (MgLettering *self, const char *text, int width, int lines)
{
  PangoLayout *layout = pango_layout_new (self->context);
  const char *end = text;

  for (guint i = 0; i < MOST_CHARACTERS && *end != '\0'; i++)
    end = g_utf8_next_char (end);

  pango_layout_set_text (layout, text, (int) (end - text));
  pango_layout_set_width (layout, MAX (width, 1) * PANGO_SCALE);
  pango_layout_set_height (layout, -lines);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, lines == 1);

  return layout;
}

static gboolean
breaks_a_word (PangoLayout *layout)
{
  const char *text = pango_layout_get_text (layout);

  for (int i = 1; i < pango_layout_get_line_count (layout); i++)
    if (!g_ascii_isspace (text[pango_layout_get_line_readonly (layout, i)->start_index - 1]))
      return TRUE;

  return FALSE;
}

/* Narrows a text whose last line is a stray word, if that takes no further line. */
static void
balance (PangoLayout *layout)
{
  int n_lines = pango_layout_get_line_count (layout);
  int width = pango_layout_get_width (layout);
  PangoRectangle last;

  pango_layout_line_get_extents (pango_layout_get_line_readonly (layout, n_lines - 1), NULL, &last);
  if (n_lines < 2 || last.width > width * STRAY_SHARE)
    return;

  pango_layout_set_width (layout, (int) (width * BALANCED_SHARE));
  if (pango_layout_get_line_count (layout) > n_lines || pango_layout_is_ellipsized (layout) ||
      breaks_a_word (layout))
    pango_layout_set_width (layout, width);
}

static MgInscription *
new_inscription (MgLettering *self, MgTypeface typeface, const char *text, int width, int lines)
{
  Inscription *set = g_new0 (Inscription, 1);
  MgInscription *inscription = &set->inscription;
  PangoFontDescription *font = pango_font_description_new ();
  PangoLayout *layout = new_layout (self, text, width, lines);

  pango_font_description_set_family_static (font, FAMILIES);
  pango_font_description_set_weight (font, typefaces[typeface].weight);
  for (guint i = 0; i < G_N_ELEMENTS (shrinkings); i++)
    {
      double size = typefaces[typeface].size * shrinkings[i];

      set->cap_height = size * CAP_HEIGHT;
      pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      if (!pango_layout_is_ellipsized (layout))
        break;
    }
  pango_font_description_free (font);
  balance (layout);

  inscription->layout = layout;
  inscription->n_lines = MIN (pango_layout_get_line_count (layout), lines);
  inscription->height = inscription->n_lines * typefaces[typeface].leading;
  pango_layout_get_pixel_size (layout, &inscription->width, NULL);

  return inscription;
}

const MgInscription *
mg_lettering_set (MgLettering *self, MgTypeface typeface, const char *text, int width, int lines)
{
  MgInscription *inscription;

  g_return_val_if_fail (self != NULL && text != NULL && lines > 0, NULL);

  g_string_printf (self->key, "%d %d %d ", typeface, width, lines);
  g_string_append (self->key, text);
  inscription = g_hash_table_lookup (self->inscriptions, self->key->str);
  if (inscription == NULL)
    {
      inscription = new_inscription (self, typeface, text, width, lines);
      g_hash_table_insert (self->inscriptions, g_strdup (self->key->str), inscription);
    }

  return inscription;
}

void
mg_lettering_trim (MgLettering *self)
{
  if (g_hash_table_size (self->inscriptions) > MOST_REMEMBERED)
    g_hash_table_remove_all (self->inscriptions);
}

static void
show_line (cairo_t *cr, PangoLayoutLine *line, double x, double baseline)
{
  cairo_move_to (cr, x, baseline);
  pango_cairo_show_layout_line (cr, line);
}

/* Averages each run of pixels along the rows. */
static cairo_surface_t *
narrow_mask (cairo_surface_t *wide)
{
  int width = cairo_image_surface_get_width (wide) / OVERSAMPLING;
  int height = cairo_image_surface_get_height (wide);
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);

  cairo_surface_flush (wide);
  for (gssize y = 0; y < height; y++)
    {
      const guchar *from =
        cairo_image_surface_get_data (wide) + y * cairo_image_surface_get_stride (wide);
      guchar *to = cairo_image_surface_get_data (mask) + y * cairo_image_surface_get_stride (mask);

      for (int x = 0; x < width; x++, from += OVERSAMPLING)
        to[x] = (from[0] + from[1] + from[2]) / OVERSAMPLING;
    }
  cairo_surface_mark_dirty (mask);

  return mask;
}

/* Before 1.17.4, cairo puts each glyph on a whole pixel, which makes small text ragged. So the line
 * is drawn three times as wide, and then narrowed. Its place is in pixels, and starts on its
 * baseline. */
static void
show_line_evenly (cairo_t *cr,
                  PangoLayoutLine *line,
                  cairo_rectangle_t place,
                  double scale,
                  double density)
{
  double left = floor (place.x) - MASK_MARGIN, ascent = ceil (place.height * ASCENT_SHARE);
  cairo_surface_t *wide = cairo_image_surface_create (
    CAIRO_FORMAT_A8, OVERSAMPLING * ((int) place.width + 2 * MASK_MARGIN + 2),
    (int) place.height + 2);
  cairo_t *wide_cr = cairo_create (wide);
  cairo_surface_t *mask;

  cairo_translate (wide_cr, OVERSAMPLING * (place.x - left), ascent);
  cairo_scale (wide_cr, OVERSAMPLING * scale, scale);
  show_line (wide_cr, line, 0, 0);
  cairo_destroy (wide_cr);
  mask = narrow_mask (wide);

  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_scale (cr, 1 / density, 1 / density);
  cairo_mask_surface (cr, mask, left, round (place.y) - ascent);
  cairo_restore (cr);
  cairo_surface_destroy (mask);
  cairo_surface_destroy (wide);
}

static void
draw_line (cairo_t *cr, PangoLayoutLine *line, double centre, double baseline, double leading)
{
  cairo_surface_t *target = cairo_get_target (cr);
  cairo_matrix_t matrix;
  PangoRectangle extents;
  double width, x, density, scale;

  pango_layout_line_get_extents (line, NULL, &extents);
  width = pango_units_to_double (extents.width);
  x = centre - width / 2;
  cairo_get_matrix (cr, &matrix);
  cairo_surface_get_device_scale (target, &density, &density);
  scale = matrix.xx * density;

  if (cairo_version () >= CAIRO_VERSION_ENCODE (1, 17, 4) ||
      cairo_surface_get_type (target) != CAIRO_SURFACE_TYPE_IMAGE ||
      leading * scale > MOST_RAGGED_LEADING)
    {
      show_line (cr, line, x, baseline);
      return;
    }

  cairo_user_to_device (cr, &x, &baseline);
  show_line_evenly (cr, line,
                    (cairo_rectangle_t){ x * density, baseline * density, width * scale,
                                         LINE_SPAN * leading * scale },
                    scale, density);
}

/* Lines are placed one by one, so that their spacing does not depend on the font. */
void
mg_inscription_draw (const MgInscription *self, cairo_t *cr, double x, double y)
{
  double leading = (double) self->height / self->n_lines;
  double baseline = y - self->height / 2.0 + (leading + ((Inscription *) self)->cap_height) / 2;

  for (int i = 0; i < self->n_lines; i++)
    draw_line (cr, pango_layout_get_line_readonly (self->layout, i), x, baseline + i * leading,
               leading);
  cairo_new_path (cr);
}
