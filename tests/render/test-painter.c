/* Painting: what tiles rely on, what a reader must be able to see, and that words fit. */

#include "config.h"

#include "layout/mg-geometry.h"
#include "model/mg-limits.h"
#include "model/mg-metrics.h"
#include "render/mg-lettering.h"
#include "render/mg-painter.h"
#include "render/mg-picture.h"
#include "support/mg-test.h"

#define SIDE 240
#define TILE 60
#define N_CARDS 8
#define TOLERANCE 48 /* of 255: cairo antialiases a clipped path a little differently */

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Image, cairo_surface_destroy)

static MgScene *
new_random_scene (guint32 seed, int span)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  MgScene *scene = mg_scene_new (seed % 2, 0, NULL, NULL);

  mg_scene_add_band (scene, &(MgFigure){ .title = "An act",
                                         .box = { 9, 9, span, span / 2 },
                                         .color = mg_color_for_act (seed) });
  for (guint i = 0; i < N_CARDS; i++)
    mg_scene_add_card (scene, &(MgFigure){
                                .title = "Open the door",
                                .detail = "Cellar",
                                .box = { g_rand_int_range (random, -90, span),
                                         g_rand_int_range (random, -20, span), 180, 54 },
                                .marks = g_rand_int (random) & ~(MG_MARK_HIDDEN | MG_MARK_LIFTED),
                                .state = i % (MG_STATE_PINNED + 1),
                                .shape = i % (MG_SHAPE_STACK + 1),
                                .icon = g_rand_int_range (random, MG_ICON_NONE, MG_ICON_HOUSE + 1),
                              });
  for (guint i = 1; i <= N_CARDS; i++)
    {
      guint edge = mg_scene_add_edge (
        scene,
        &(MgFigure){ .detail = "2/3", .from = i, .to = g_rand_int_range (random, 1, N_CARDS + 1) });

      mg_scene_add_chip (scene, edge,
                         &(MgFigure){ .title = "rope", .box = mg_measure_chip ("rope") }, NULL);
    }
  mg_scene_seal (scene);

  return scene;
}

/* The area is in pixels. */
static Image *
paint (MgPainter *painter, const MgScene *scene, MgBox area, double scale)
{
  Image *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, area.height);
  cairo_t *cr = cairo_create (image);

  mg_color_use (mg_painter_get_palette (painter)->paper, cr);
  cairo_paint (cr);
  cairo_translate (cr, -area.x, -area.y);
  cairo_scale (cr, scale, scale);
  mg_painter_paint (painter, cr, scene, mg_detail_for_scale (scale));
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  return image;
}

static MgColor
get_pixel (Image *image, int x, int y)
{
  return ((guint32 *) cairo_image_surface_get_data (
           image))[y * cairo_image_surface_get_width (image) + x] |
         0xff000000;
}

static int
get_green (MgColor color)
{
  return (int) (color >> 8 & 0xff);
}

/* How many pixels of an image differ from those of another at a place in it. */
static guint
count_differences (Image *part, Image *whole, MgPoint at)
{
  guint count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (part); y++)
    for (int x = 0; x < cairo_image_surface_get_width (part); x++)
      count += ABS (get_green (get_pixel (part, x, y)) -
                    get_green (get_pixel (whole, at.x + x, at.y + y))) > TOLERANCE;

  return count;
}

static void
test_tiles_add_up_to_the_whole (void)
{
  static const double scales[] = { 0.05, 0.15, 0.3, 0.7 };

  for (guint32 seed = 0; seed < 8; seed++)
    {
      double scale = scales[seed / 2];
      g_autoptr (MgPainter) painter = mg_painter_new (seed % 4);
      g_autoptr (MgScene) scene = new_random_scene (seed, (int) (SIDE / scale));
      g_autoptr (Image) whole = paint (painter, scene, (MgBox){ 0, 0, SIDE, SIDE }, scale);

      for (int i = 0; i < SIDE / TILE * (SIDE / TILE); i++)
        {
          MgPoint at = { i * TILE % SIDE, i * TILE / SIDE * TILE };
          g_autoptr (Image) tile = paint (painter, scene, (MgBox){ at.x, at.y, TILE, TILE }, scale);

          g_assert_cmpuint (count_differences (tile, whole, at), <=, 4);
        }
    }
}

static void
test_every_mark_and_state_shows_and_is_fingerprinted (void)
{
  static const MgMarks marks[] = {
    MG_MARK_SELECTED, MG_MARK_DIMMED, MG_MARK_LIFTED,   MG_MARK_ERROR,
    MG_MARK_WARNING,  MG_MARK_SOLVED, MG_MARK_SOLVABLE, MG_MARK_LOCKED,
    MG_MARK_BLOCKED,  MG_MARK_GOAL,   MG_MARK_LOOSE_IN, MG_MARK_LOOSE_OUT,
  };
  const MgBox area = { -30, -30, SIDE, SIDE / 2 }, elsewhere = { 400, 0, 100, 100 };
  g_autoptr (MgPainter) painter = mg_painter_new (MG_THEME_LIGHT);
  g_autoptr (MgScene) scene = mg_scene_new (MG_FLOW_DOWN, 0, NULL, NULL);
  g_autoptr (Image) plain = NULL;
  guint64 fingerprint;

  mg_scene_add_card (
    scene, &(MgFigure){ .title = "A", .box = mg_measure_card ("A"), .state = MG_STATE_PINNED });
  mg_scene_seal (scene);
  plain = paint (painter, scene, area, 1);
  fingerprint = mg_painter_fingerprint (painter, scene, area, MG_DETAIL_FULL);

  for (guint i = 0; i < G_N_ELEMENTS (marks) + MG_STATE_PINNED; i++)
    {
      g_autoptr (Image) marked = NULL;

      scene->figures[0].marks = i < G_N_ELEMENTS (marks) ? marks[i] : 0;
      scene->figures[0].state =
        i < G_N_ELEMENTS (marks) ? MG_STATE_PINNED : i - G_N_ELEMENTS (marks);
      marked = paint (painter, scene, area, 1);
      g_assert_cmpuint (count_differences (marked, plain, (MgPoint){ 0 }), >, 4);
      g_assert_cmpuint (mg_painter_fingerprint (painter, scene, area, MG_DETAIL_FULL), !=,
                        fingerprint);
      g_assert_cmpuint (mg_painter_fingerprint (painter, scene, elsewhere, MG_DETAIL_FULL), ==, 0);
    }
}

static guint64
fingerprint_bend (MgPainter *painter, int x, MgBox area)
{
  const MgPoint route[] = { { 50, 40 }, { 0, 100 }, { x, 200 }, { 100, 300 }, { 50, 400 } };
  g_autoptr (MgScene) scene = mg_scene_new (MG_FLOW_DOWN, 0, NULL, NULL);

  mg_scene_add_card (scene, &(MgFigure){ .title = "A", .box = { 0, 0, 100, 40 } });
  mg_scene_add_card (scene, &(MgFigure){ .title = "B", .box = { 0, 400, 100, 40 } });
  mg_scene_add_edge (scene,
                     &(MgFigure){ .to = 1, .route = route, .n_route = G_N_ELEMENTS (route) });
  mg_scene_seal (scene);

  return mg_painter_fingerprint (painter, scene, area, MG_DETAIL_SKETCH);
}

static void
test_a_bend_changes_the_fingerprint (void)
{
  static const MgBox areas[] = { { -500, -500, 2000, 2000 }, { 0, 150, 100, 100 } };
  g_autoptr (MgPainter) painter = mg_painter_new (MG_THEME_LIGHT);

  for (guint i = 0; i < G_N_ELEMENTS (areas); i++)
    {
      guint64 fingerprint = fingerprint_bend (painter, 40, areas[i]);

      g_assert_cmpuint (fingerprint_bend (painter, 40, areas[i]), ==, fingerprint);
      g_assert_cmpuint (fingerprint_bend (painter, 41, areas[i]), !=, fingerprint);
    }
}

static void
test_an_edge_longer_than_cairo_can_count (void)
{
  g_autoptr (MgPainter) painter = mg_painter_new (MG_THEME_LIGHT);
  g_autoptr (MgScene) scene = mg_scene_new (MG_FLOW_DOWN, 0, NULL, NULL);
  g_autoptr (Image) image = NULL;

  mg_scene_add_card (scene, &(MgFigure){ .box = { -60, -MG_MAX_COORDINATE, 180, 54 } });
  mg_scene_add_card (scene, &(MgFigure){ .box = { -60, MG_MAX_COORDINATE, 180, 54 } });
  mg_scene_add_edge (scene, &(MgFigure){ .from = 0, .to = 1 });
  mg_scene_seal (scene);
  image = paint (painter, scene, (MgBox){ 0, 0, TILE, TILE }, 1);

  g_assert_cmpint (get_green (get_pixel (image, 30, 30)), <,
                   get_green (get_pixel (image, 10, 30)) - TOLERANCE);
}

static void
test_titles_fit_their_cards (void)
{
  static const char *const words[] = { "the",      "a",    "Open",    "lighthouse", "keeper’s",
                                       "WINDMILL", "with", "mummy",   "iron-bound", "Überraschung",
                                       "to",       "of",   "illicit", "сундук" };
  g_autoptr (MgLettering) lettering = mg_lettering_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint round = 0; round < 300; round++)
    {
      g_autoptr (GString) title = g_string_new ("Use");
      const MgInscription *text;
      MgBox card;

      for (guint i = 0; i < round % 8; i++)
        g_string_append_printf (title, " %s",
                                words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))]);
      card = mg_measure_card (title->str);
      text = mg_lettering_set (lettering, MG_TYPEFACE_TITLE, title->str,
                               card.width - 2 * MG_CARD_PADDING,
                               (card.height - MG_CARD_FRAME) / MG_TITLE_LEADING);

      if (pango_layout_is_ellipsized (text->layout))
        g_error ("“%s” was cut short", title->str);
    }
}

static void
test_metrics_wrap_by_words (void)
{
  int one = mg_measure_card (NULL).height;

  g_assert_cmpint (mg_measure_card ("Open the door").height, ==, one);
  g_assert_cmpint (mg_measure_card ("Open\nthe door").height, ==, one + MG_TITLE_LEADING);
  g_assert_cmpint (mg_measure_card ("monumental marshmallow countermand").height, ==,
                   one + 2 * MG_TITLE_LEADING);
  g_assert_cmpint (mg_measure_card ("緑の封印を見つけるために森へ行く").height, ==,
                   one + MG_TITLE_LEADING);
  g_assert_cmpint (mg_measure_chip ("illicit").width, <, mg_measure_chip ("mammoth").width);
}

static void
test_a_picture_has_paper_and_holds_the_chart (void)
{
  g_autoptr (MgAdventure) adventure = mg_test_adventure (
    "'title': '<b>', 'puzzles': [{'id': 'a', 'title': 'A', 'position': [-500, 70]}]");
  g_autoptr (MgPicture) picture = mg_picture_new (adventure, MG_PICTURE_POSTER, MG_THEME_DARK);
  MgBox bounds = mg_picture_get_bounds (picture), card = adventure->puzzles[0].box;
  g_autoptr (Image) image =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, bounds.width, bounds.height);
  cairo_t *cr = cairo_create (image);

  mg_picture_draw (picture, cr, 1);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  g_assert_cmphex (get_pixel (image, 0, 0), ==, mg_palette_get (MG_THEME_DARK)->paper);
  g_assert_cmphex (get_pixel (image, card.x + 20 - bounds.x, card.y + 20 - bounds.y), ==,
                   mg_palette_get (MG_THEME_DARK)->card);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/a-bend-changes-the-fingerprint", test_a_bend_changes_the_fingerprint);
  g_test_add_func ("/painter/tiles", test_tiles_add_up_to_the_whole);
  g_test_add_func ("/painter/marks", test_every_mark_and_state_shows_and_is_fingerprinted);
  g_test_add_func ("/painter/long-edge", test_an_edge_longer_than_cairo_can_count);
  g_test_add_func ("/painter/titles", test_titles_fit_their_cards);
  g_test_add_func ("/painter/metrics", test_metrics_wrap_by_words);
  g_test_add_func ("/painter/picture", test_a_picture_has_paper_and_holds_the_chart);

  return g_test_run ();
}
