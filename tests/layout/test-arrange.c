#include "config.h"

#include "layout/mg-curve.h"
#include "pipeline/mg-arrange.h"
#include "support/mg-test.h"

static MgOutline *
arrange (MgOutline *outline, MgArrangeMode mode, const char *const *ids)
{
  g_autoptr (GError) error = NULL;
  MgOutline *arranged = mg_arrange (outline, mode, ids, NULL, &error);

  g_assert_no_error (error);

  return arranged;
}

static MgOutline *
put (MgOutline *outline, guint puzzle, MgLayer layer, MgPoint position)
{
  g_autoptr (MgBuilder) builder = mg_outline_edit (outline);

  mg_record_set (mg_record_edit_nth (builder, "puzzles", puzzle), "position", layer,
                 mg_value_new_point (position));

  return mg_builder_seal (builder);
}

static void
assert_laid_out (MgOutline *outline)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);
  g_autoptr (MgOutline) again = arrange (outline, MG_ARRANGE_MISSING, NULL);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    g_assert_cmpint (adventure->puzzles[i].position, !=, MG_STATE_OPEN);

  for (const MgLink *link = adventure->links; link < adventure->links + adventure->n_links; link++)
    {
      g_assert_true (mg_curve_joins (link->route, link->n_route, adventure->puzzles[link->from].box,
                                     adventure->puzzles[link->to].box));
      g_assert_nonnull (link->label);
    }

  g_assert_true (again == outline);
}

static void
test_only_generates (void)
{
  g_autoptr (MgOutline) outline = mg_test_example ("desert");
  g_autoptr (MgOutline) arranged = arrange (outline, MG_ARRANGE_MISSING, NULL);
  g_autoptr (MgOutline) stripped = mg_outline_strip (arranged);

  assert_laid_out (arranged);
  mg_test_assert_round_trip (arranged);
  g_assert_true (mg_record_equal (stripped, outline));
}

static void
test_empty (void)
{
  g_autoptr (MgOutline) outline = mg_outline_new (0);
  g_autoptr (MgOutline) arranged = arrange (outline, MG_ARRANGE_FRESH, NULL);

  g_assert_true (arranged == outline);
}

static void
test_modes (void)
{
  g_autoptr (MgOutline) outline = mg_test_example ("desert");
  g_autoptr (MgOutline) arranged = arrange (outline, MG_ARRANGE_FRESH, NULL);
  g_autoptr (MgOutline) strayed = put (arranged, 0, MG_LAYER_AUTO, (MgPoint){ 5000, 7000 });
  g_autoptr (MgOutline) pinned = put (arranged, 0, MG_LAYER_PINNED, (MgPoint){ 5000, 7000 });
  const char *others[] = { mg_record_get_id (mg_record_nth (outline, "puzzles", 1)), "gone", NULL };
  const struct
  {
    MgOutline *outline;
    MgArrangeMode mode;
    const char *const *ids;
    gboolean stays;
  } cases[] = {
    { strayed, MG_ARRANGE_MISSING, NULL, TRUE },
    { strayed, MG_ARRANGE_FRESH, others, TRUE },
    { strayed, MG_ARRANGE_FRESH, NULL, FALSE },
    { pinned, MG_ARRANGE_FRESH, NULL, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgOutline) result = arrange (cases[i].outline, cases[i].mode, cases[i].ids);
      const MgPoint *position =
        mg_record_get_point (mg_record_nth (result, "puzzles", 0), "position");

      assert_laid_out (result);
      g_assert_cmpint (position->x == 5000 && position->y == 7000, ==, cases[i].stays);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arrange/only-generates", test_only_generates);
  g_test_add_func ("/arrange/empty", test_empty);
  g_test_add_func ("/arrange/modes", test_modes);

  return g_test_run ();
}
