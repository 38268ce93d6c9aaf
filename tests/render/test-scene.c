/* Scenes: what a chart becomes, and how it is searched, moved and walked. */

#include "config.h"

#include "layout/mg-geometry.h"
#include "render/mg-alignment.h"
#include "render/mg-chart-scene.h"
#include "render/mg-scene-motion.h"
#include "render/mg-scene-walk.h"
#include "support/mg-test.h"

/* a feeds b and c, either of which feeds d. */
#define DIAMOND(act)                                                                               \
  "'acts': [{'id': 'middle'" act                                                                   \
  "}], 'items': [{'id': 'rope', 'name': 'rope', 'reusable': true}],"                               \
  "'puzzles': ["                                                                                   \
  "{'id': 'a', 'title': 'A', 'position': [200, 0], 'gives': [{'id': 'g', 'item': 'rope'}]},"       \
  "{'id': 'b', 'title': 'B', 'act': 'middle', 'position': [0, 200], 'needs': [{'id': 'n'}],"       \
  " 'gives': [{'id': 'g'}], 'optional': true, 'tags': ['todo']},"                                  \
  "{'id': 'c', 'act': 'middle', 'position': [400, 900], 'needs': [{'id': 'n'}],"                   \
  " 'gives': [{'id': 'g'}, {'id': 'spare'}]},"                                                     \
  "{'id': 'd', 'title': 'D', 'position': [200, 1100], 'needs': [{'id': 'n'}]}],"                   \
  "'links': [{'from': 'a', 'give': 'g', 'to': 'b', 'need': 'n'},"                                  \
  "{'from': 'a', 'give': 'g', 'to': 'c', 'need': 'n'},"                                            \
  "{'from': 'b', 'give': 'g', 'to': 'd', 'need': 'n'},"                                            \
  "{'from': 'c', 'give': 'g', 'to': 'd', 'need': 'n'}]"

enum
{
  A,
  B,
  C,
  D,
};

static MgScene *
new_chart (const char *members, MgChartFlags flags)
{
  g_autoptr (MgAdventure) adventure = mg_test_adventure (members);

  return mg_chart_scene_new (adventure, flags);
}

static const MgFigure *
find (const MgScene *scene, const char *path)
{
  return &scene->figures[mg_chart_scene_find (scene, path)];
}

static void
test_chart_says_what_the_adventure_does (void)
{
  g_autoptr (MgScene) scene = new_chart (DIAMOND (""), MG_CHART_WHOLE);
  const MgFigure *kept = find (scene, "links/a.g.b.n"), *either = find (scene, "links/b.g.d.n");
  MgBox band = find (scene, "acts/middle")->box;

  g_assert_cmpstr (scene->figures[B].detail, ==, "Optional · #todo");
  g_assert_cmpint (scene->figures[C].state, ==, MG_STATE_OPEN);
  g_assert_cmpint (find (scene, "puzzles/c/gives/spare")->marks, ==, MG_MARK_LOOSE_OUT);
  g_assert_cmpint (scene->figures[D].marks, ==, MG_MARK_GOAL);

  g_assert_true (kept->marks & MG_MARK_KEPT);
  g_assert_null (kept->detail);
  g_assert_cmpstr (scene->figures[kept->chip].title, ==, "rope");
  g_assert_cmpstr (either->detail, ==, "or");
  g_assert_cmpint (scene->figures[either->chip].icon, ==, MG_ICON_QUESTION);

  for (guint i = A; i <= D; i++)
    g_assert_cmpint (mg_box_overlaps (band, scene->figures[i].box), ==, i == B || i == C);
}

static void
test_collapsed_act_closes_the_chart_up (void)
{
  g_autoptr (MgScene) whole = new_chart (DIAMOND (", 'collapsed': true"), MG_CHART_WHOLE);
  g_autoptr (MgScene) scene = new_chart (DIAMOND (", 'collapsed': true"), MG_CHART_EDITABLE);
  guint act = mg_chart_scene_find (scene, "acts/middle");
  MgBox last = scene->figures[D].box;

  g_assert_cmpint (find (whole, "acts/middle")->kind, ==, MG_FIGURE_BAND);
  g_assert_cmpint (scene->figures[act].kind, ==, MG_FIGURE_CARD);
  g_assert_cmpuint (mg_chart_scene_find (scene, "puzzles/b"), ==, act);
  g_assert_cmpuint (find (scene, "links/c.g.d.n")->from, ==, act);
  g_assert_cmpint (last.y, <, 600);
  g_assert_cmpint (mg_chart_scene_unfold (scene, (MgPoint){ last.x, last.y }).y, ==, 1100);
}

static void
test_index_finds_what_a_search_would (void)
{
  g_autoptr (MgScene) scene = mg_scene_new (MG_FLOW_DOWN, 0, NULL, NULL);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 500; i++)
    mg_scene_add_card (scene, &(MgFigure){ .box = { g_rand_int_range (random, -9000, 9000),
                                                    g_rand_int_range (random, -900, 900),
                                                    g_rand_int_range (random, 1, 2000), 50 } });
  mg_scene_seal (scene);

  for (guint round = 0; round < 200; round++)
    {
      MgBox area = { g_rand_int_range (random, -9999, 9999), g_rand_int_range (random, -999, 999),
                     300, 200 };
      guint expected = 0;

      for (guint i = 0; i < scene->n_figures; i++)
        if (mg_box_overlaps (mg_box_grow (scene->figures[i].box, MG_FIGURE_MARGIN), area))
          expected += i + 1;

      mg_scene_query (scene, area, found);
      for (guint i = 0; i < found->len; i++)
        expected -= g_array_index (found, guint, i) + 1;
      g_assert_cmpuint (expected, ==, 0);
    }
}

static void
test_picking_takes_the_topmost (void)
{
  g_autoptr (MgScene) scene = new_chart (DIAMOND (""), MG_CHART_WHOLE);
  guint edge = mg_chart_scene_get_edge (scene, 0),
        band = mg_chart_scene_find (scene, "acts/middle");
  MgPoint chip = mg_box_centre (mg_scene_locate (scene, edge));

  g_assert_cmpuint (mg_scene_pick (scene, (MgPoint){ 210, 10 }, 5, MG_FIGURE_CARD), ==, A);
  g_assert_cmpuint (mg_scene_pick (scene, chip, 5, MG_FIGURE_CARD), ==, scene->figures[edge].chip);
  g_assert_cmpuint (mg_scene_pick (scene, chip, 5, MG_FIGURE_EDGE), ==, edge);
  g_assert_cmpuint (mg_scene_pick (scene, (MgPoint){ -10, 160 }, 5, MG_FIGURE_CARD), ==, band);
  g_assert_cmpuint (mg_scene_pick (scene, (MgPoint){ -10, 600 }, 5, MG_FIGURE_CARD), ==, MG_NONE);
}

static void
test_edges_follow_shifted_cards (void)
{
  g_autoptr (MgScene) scene = new_chart (DIAMOND (""), MG_CHART_WHOLE);
  const MgShift shifts[] = { { A, { -600, 80 } }, { B, { -600, 80 } } };

  mg_scene_lift (scene, shifts, G_N_ELEMENTS (shifts));
  g_assert_false (find (scene, "links/c.g.d.n")->marks & MG_MARK_LIFTED);

  for (gboolean bends = FALSE; bends <= TRUE; bends++)
    {
      g_autoptr (MgScene) moving =
        mg_scene_new_shifted (scene, shifts, G_N_ELEMENTS (shifts), 0.5, bends);
      const MgFigure *figures = moving->figures;
      guint n_edges = 0;

      g_assert_cmpint (figures[0].box.x, ==, -100);
      for (const MgFigure *edge = figures; edge < figures + moving->n_figures; edge++)
        if (edge->kind == MG_FIGURE_EDGE)
          n_edges += mg_curve_joins (edge->route, edge->n_route, figures[edge->from].box,
                                     figures[edge->to].box);
      g_assert_cmpuint (n_edges, ==, 3);
    }
}

static void
test_cards_glide_from_where_they_were (void)
{
  g_autoptr (MgScene) before = new_chart (DIAMOND (""), MG_CHART_WHOLE);
  g_autoptr (MgScene) after = new_chart ("'puzzles': [{'id': 'new', 'position': [0, 0]},"
                                         "{'id': 'd', 'position': [200, 1100]},"
                                         "{'id': 'a', 'position': [230, 40]}]",
                                         MG_CHART_WHOLE);
  g_autoptr (GArray) shifts = mg_scene_list_shifts (after, before, before->bounds);

  g_assert_cmpmem (shifts->data, shifts->len * sizeof (MgShift), (&(MgShift){ 2, { -30, -40 } }),
                   sizeof (MgShift));
}

static void
test_walking (void)
{
  g_autoptr (MgScene) scene = new_chart (DIAMOND (""), MG_CHART_WHOLE);
  const MgPoint up = { 0, -1 }, down = { 0, 1 }, right = { 1, 0 };
  guint first = mg_scene_follow (scene, D, up, FALSE);
  guint second = mg_scene_follow (scene, first, right, TRUE);

  g_assert_cmpuint (mg_scene_follow (scene, first, up, TRUE), ==, B);
  g_assert_cmpuint (mg_scene_follow (scene, second, up, TRUE), ==, C);
  g_assert_cmpuint (mg_scene_follow (scene, second, right, TRUE), ==, MG_NONE);
  g_assert_cmpuint (mg_scene_step (scene, A, down), ==, B);
  g_assert_cmpuint (mg_scene_step (scene, A, up), ==, MG_NONE);
  g_assert_cmpuint (mg_scene_find_extreme (scene, TRUE), ==, D);
}

static void
test_aligned_boxes_never_overlap (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint round = 0; round < 200; round++)
    {
      MgAlignment alignment = round % (MG_ALIGN_SPACE_EVENLY + 1);
      gboolean vertically = g_rand_boolean (random);
      MgBox boxes[6];

      for (guint i = 0; i < G_N_ELEMENTS (boxes); i++)
        boxes[i] = (MgBox){ g_rand_int_range (random, 0, 900), g_rand_int_range (random, 0, 900),
                            180, 54 + 18 * (int) i };
      mg_align_boxes (boxes, G_N_ELEMENTS (boxes), alignment, vertically);

      for (guint i = 1; i < G_N_ELEMENTS (boxes); i++)
        {
          for (guint k = 0; k < i; k++)
            g_assert_false (mg_box_overlaps (boxes[i], boxes[k]));
          if (alignment == MG_ALIGN_END && vertically)
            g_assert_cmpint (mg_box_bottom (boxes[i]), ==, mg_box_bottom (boxes[0]));
          if (alignment == MG_ALIGN_START && !vertically)
            g_assert_cmpint (boxes[i].x, ==, boxes[0].x);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/chart", test_chart_says_what_the_adventure_does);
  g_test_add_func ("/scene/collapsed", test_collapsed_act_closes_the_chart_up);
  g_test_add_func ("/scene/index", test_index_finds_what_a_search_would);
  g_test_add_func ("/scene/pick", test_picking_takes_the_topmost);
  g_test_add_func ("/scene/shift", test_edges_follow_shifted_cards);
  g_test_add_func ("/scene/glide", test_cards_glide_from_where_they_were);
  g_test_add_func ("/scene/walk", test_walking);
  g_test_add_func ("/scene/align", test_aligned_boxes_never_overlap);

  return g_test_run ();
}
