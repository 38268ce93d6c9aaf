#include "config.h"

#include "render/mg-lettering.h"

#include "model/mg-metrics.h"

#define FAMILIES "Cantarell, Adwaita Sans, Inter, Noto Sans, sans-serif"
#define MOST_REMEMBERED 8192
#define MOST_CHARACTERS 400 /* no card shows more, and shaping a novel is slow */
#define CAP_HEIGHT 0.7      /* of the font's size */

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
      if (typeface == MG_TYPEFACE_DETAIL || !pango_layout_is_ellipsized (layout))
        break;
    }
  pango_font_description_free (font);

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

/* Lines are placed one by one, so that their spacing does not depend on the font. */
void
mg_inscription_draw (const MgInscription *self, cairo_t *cr, double x, double y)
{
  double leading = (double) self->height / self->n_lines;
  double baseline = y - self->height / 2.0 + (leading + ((Inscription *) self)->cap_height) / 2;

  for (int i = 0; i < self->n_lines; i++)
    {
      PangoLayoutLine *line = pango_layout_get_line_readonly (self->layout, i);
      PangoRectangle extents;

      pango_layout_line_get_extents (line, NULL, &extents);
      cairo_move_to (cr, x - pango_units_to_double (extents.width) / 2, baseline + i * leading);
      pango_cairo_show_layout_line (cr, line);
    }
  cairo_new_path (cr);
}
