#include "config.h"

#include "app/dialogs/mg-variation.h"

#include "pipeline/mg-complete.h"
#include "render/mg-picture.h"

#include <glib/gi18n.h>

#define OPENING_STEPS 10

typedef struct
{
  MgOutline *outline;
  GPtrArray *packs;
  MgTheme theme;
  int scale;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  mg_record_unref (request->outline);
  g_ptr_array_unref (request->packs);
  g_free (request);
}

void
mg_variation_free (MgVariation *self)
{
  mg_record_unref (self->outline);
  g_object_unref (self->thumbnail);
  g_free (self->figures);
  g_free (self->opening);
  g_free (self);
}

static GdkTexture *
draw_thumbnail (const MgAdventure *adventure, MgTheme theme, int width, int height)
{
  g_autoptr (MgPicture) picture = mg_picture_new (adventure, MG_PICTURE_THUMBNAIL, theme);
  MgBox bounds = mg_picture_get_bounds (picture);
  double scale = MIN ((double) width / bounds.width, (double) height / bounds.height);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  int stride = cairo_image_surface_get_stride (surface);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GBytes) pixels = NULL;

  mg_color_use (mg_palette_get (theme)->paper, cr);
  cairo_paint (cr);
  cairo_translate (cr, (int) (width - bounds.width * scale) >> 1,
                   (int) (height - bounds.height * scale) >> 1);
  mg_picture_draw (picture, cr, scale);
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static char *
describe_pacing (const MgReport *report)
{
  const MgPacing *pacing = report->pacing;
  guint n_puzzles = report->adventure->n_puzzles;
  GString *text = g_string_new (NULL);

  g_string_append_printf (
    text, ngettext ("%u puzzle, longest chain %u", "%u puzzles, longest chain %u", n_puzzles),
    n_puzzles, pacing->critical_path->len);
  g_string_append_c (text, '\n');
  g_string_append_printf (text,
                          /* Translators: the first number is the mean of open puzzles. */
                          ngettext ("%.1f open at a time, %u bottleneck",
                                    "%.1f open at a time, %u bottlenecks", pacing->n_bottlenecks),
                          pacing->mean_open, pacing->n_bottlenecks);

  return g_string_free (text, FALSE);
}

static char *
describe_opening (const MgReport *report)
{
  const MgPacing *pacing = report->pacing;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (pacing->n_steps, OPENING_STEPS); i++)
    g_string_append_printf (text, "%s%u. %s", i > 0 ? "\n" : "", i + 1,
                            mg_adventure_name_puzzle (report->adventure, pacing->steps[i].puzzle));
  if (pacing->n_steps > OPENING_STEPS)
    g_string_append (text, "\n…");

  return g_string_free (text, FALSE);
}

static void
make_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  const MgFillOptions options = { .reroll = TRUE, .has_seed = TRUE, .seed = g_random_int () };
  GError *error = NULL;
  MgOutline *outline =
    mg_complete (request->outline, request->packs, &options, NULL, cancellable, &error);
  g_autoptr (MgAdventure) adventure = NULL;
  g_autoptr (MgReport) report = NULL;
  MgVariation *variation;

  if (outline == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  adventure = mg_adventure_new (outline);
  report = mg_report_new (adventure);
  variation = g_new (MgVariation, 1);
  *variation = (MgVariation){
    .outline = outline,
    .thumbnail = draw_thumbnail (adventure, request->theme, MG_THUMBNAIL_WIDTH * request->scale,
                                 MG_THUMBNAIL_HEIGHT * request->scale),
    .figures = describe_pacing (report),
    .opening = describe_opening (report),
  };
  g_task_return_pointer (task, variation, (GDestroyNotify) mg_variation_free);
}

void
mg_variation_make_async (MgOutline *outline,
                         GPtrArray *packs,
                         MgTheme theme,
                         int scale,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Request *request = g_new (Request, 1);

  *request = (Request){ mg_record_ref (outline), g_ptr_array_ref (packs), theme, scale };
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, make_in_thread);
}

MgVariation *
mg_variation_make_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
