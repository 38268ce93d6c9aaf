#include "config.h"

#include "analysis/mg-report.h"
#include "generate/stages/mg-stages.h"
#include "model/mg-edits.h"
#include "model/mg-pins.h"
#include "model/world/stages/mg-network.h"
#include "model/world/stages/mg-stage-edits.h"
#include "render/stages/mg-network-scene.h"
#include "support/mg-test.h"

#define STAGE(id) MG_LIST_STAGES "/" id

/* Two maps with no tiles, which stages do not need. The boat from the crypt opens the second. */
#define CHART                                                                                      \
  "'items': [{'id': 'key'}, {'id': 'torch'}, {'id': 'boat', 'reusable': true}, {'id': 'news', "    \
  "'kind': 'flag'}],"                                                                              \
  "'puzzles': ["                                                                                   \
  "{'id': 'intro', 'title': 'Intro', 'kind': 'cutscene', 'place': 'town', 'dialogue': {'solved': " \
  "'Ann: Wake up.'}},"                                                                             \
  "{'id': 'shop', 'title': 'Shop', 'auto': {'place': 'town'}, 'gives': [{'id': 'o', 'item': "      \
  "'key'}]},"                                                                                      \
  "{'id': 'find', 'title': 'Find', 'place': 'crypt', 'gives': [{'id': 'o', 'item': 'torch'}]},"    \
  "{'id': 'boss', 'title': 'Boss', 'place': 'crypt', 'needs': [{'id': 'i'}], 'gives': [{'id': "    \
  "'o', 'item': 'boat'}]},"                                                                        \
  "{'id': 'storm', 'title': 'Storm', 'kind': 'cutscene', 'place': 'tomb', 'needs': [{'id': "       \
  "'i'}], 'gives': [{'id': 'o', 'item': 'news'}]},"                                                \
  "{'id': 'end', 'title': 'End', 'kind': 'ending', 'place': 'tomb', 'needs': [{'id': 'i'}, "       \
  "{'id': 'j'}]}],"                                                                                \
  "'links': [{'from': 'find', 'give': 'o', 'to': 'boss', 'need': 'i'}, {'from': 'boss', 'give': "  \
  "'o', 'to': 'storm', 'need': 'i'},"                                                              \
  "{'from': 'storm', 'give': 'o', 'to': 'end', 'need': 'i'}, {'from': 'shop', 'give': 'o', 'to': " \
  "'end', 'need': 'j'}],"
#define MAPS                                                                                       \
  "'maps': [{'id': 'home', 'width': 40, 'height': 40, 'start': [5, 5], 'regions': [{'id': "        \
  "'vale'}],"                                                                                      \
  "'places': [{'id': 'town', 'name': 'Town', 'kind': 'town', 'region': 'vale', 'at': [9, 9]}, "    \
  "{'id': 'crypt', 'kind': 'dungeon', 'region': 'vale', 'at': [20, 30]}]},"                        \
  "{'id': 'isle', 'width': 32, 'height': 32, 'start': [3, 3], 'opens_with': 'boat', 'regions': "   \
  "[{'id': 'rock'}],"                                                                              \
  "'places': [{'id': 'tomb', 'kind': 'dungeon', 'region': 'rock', 'at': [7, 8]}]}]"

static MgOutline *
read_with (const char *stages)
{
  g_autofree char *members =
    g_strconcat (CHART "'world': {" MAPS ", 'stages': [", stages, "]}", NULL);

  return mg_test_outline (members);
}

/* Every network that a test makes is a fixed point, is saved whole, and keeps the designer's part.
 */
static MgOutline *
generate (MgOutline *outline)
{
  g_autoptr (MgOutline) grown = mg_stages_generate (outline);
  g_autoptr (MgOutline) again = mg_stages_generate (grown);
  g_autoptr (MgOutline) before = mg_outline_strip (outline);
  g_autoptr (MgOutline) after = mg_outline_strip (grown);

  g_assert_true (again == grown);
  g_assert_true (mg_record_equal (before, after));
  mg_test_assert_round_trip (grown);

  return g_steal_pointer (&grown);
}

static MgOutline *
generate_with (const char *stages)
{
  g_autoptr (MgOutline) outline = read_with (stages);

  return generate (outline);
}

static void
assert_member (const MgOutline *outline, const char *path, const char *member, const char *expected)
{
  GVariant *value = mg_record_get (mg_outline_lookup (outline, path), member);
  g_autofree char *text = value != NULL ? g_variant_print (value, FALSE) : NULL;

  g_assert_cmpstr (text, ==, expected);
}

/* Each as "code:stage", with "?" after a warning. */
static void
assert_problems (const MgOutline *outline, const char *expected)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);
  g_autoptr (MgReport) report = mg_report_new (adventure);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < report->problems->len; i++)
    {
      const MgProblem *problem = report->problems->pdata[i];
      const char *path = problem->paths->len > 0 ? problem->paths->pdata[0] : "";

      if (g_str_has_prefix (path, STAGE ("")))
        g_string_append_printf (found, "%s%s:%s%s", found->len > 0 ? " " : "", problem->code,
                                path + strlen (STAGE ("")),
                                problem->severity == MG_SEVERITY_ERROR ? "" : "?");
    }

  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_no_world (void)
{
  g_autoptr (MgOutline) outline = mg_test_outline ("'puzzles': [{'id': 'a', 'kind': 'cutscene'}]");
  g_autoptr (MgOutline) same = mg_stages_generate (outline);

  g_assert_true (same == outline);
}

static void
test_places (void)
{
  g_autoptr (MgOutline) outline = generate_with ("");

  g_assert_cmpuint (mg_record_count (mg_outline_lookup (outline, "world"), "stages"), ==, 7);
  assert_member (outline, STAGE ("home/triggers/to-town"), "tiles", "[9, 9]");
  assert_member (outline, STAGE ("home/triggers/to-town"), "entrance", "'town-door'");
  assert_member (outline, STAGE ("town/triggers/exit"), "entrance", "'outside-town'");
  assert_member (outline, STAGE ("home/entrances/outside-town"), "at", "[9, 9]");
  assert_member (outline, STAGE ("town"), "puzzles", "['shop']");
  assert_problems (outline, "");
}

static void
test_completion (void)
{
  g_autoptr (MgOutline) outline = generate_with ("");

  assert_member (outline, STAGE ("town"), "completed_by", NULL);
  assert_member (outline, STAGE ("crypt"), "completed_by", "'boss'");
  assert_member (outline, STAGE ("crypt"), "leave", "'when-complete'");
  assert_member (outline, STAGE ("tomb"), "completed_by", "'end'");
  assert_member (outline, STAGE ("tomb"), "leave", "'anytime'");
  assert_member (outline, STAGE ("tomb/triggers/play-end"), "when", "['news', 'key']");
}

static void
test_passage (void)
{
  g_autoptr (MgOutline) outline = generate_with ("");

  assert_member (outline, STAGE ("home/triggers/to-isle"), "when", "['boat']");
  assert_member (outline, STAGE ("home/triggers/to-isle"), "tiles", "[20, 29]");
  assert_member (outline, STAGE ("isle/triggers/to-home"), "entrance", "'outside-isle'");
  assert_member (outline, STAGE ("home/entrances/outside-isle"), "at", "[20, 29]");
}

static void
test_cutscenes (void)
{
  g_autoptr (MgOutline) outline = generate_with ("");
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);
  g_autoptr (MgNetwork) network = mg_network_new (adventure);
  const MgStage *opening = &network->stages[network->start.stage];
  g_autoptr (GPtrArray) script =
    mg_network_dup_script (network, &network->triggers[opening->first_trigger + 1]);

  g_assert_cmpstr (opening->name, ==, "Intro");
  g_assert_cmpstr (((MgLine *) script->pdata[0])->text, ==, "Wake up.");
  assert_member (outline, STAGE ("intro/triggers/exit"), "entrance", "'home-start'");
  assert_member (outline, STAGE ("tomb/triggers/to-storm"), "when", "['boat']");
  assert_member (outline, STAGE ("storm/triggers/exit"), "stage", "'tomb'");
  assert_member (outline, STAGE ("storm/triggers/play-storm"), "lock_input", "true");
}

static void
test_pins (void)
{
  g_autoptr (MgOutline) outline = generate_with (
    "{'id': 'mine', 'place': 'town', 'height': 5, 'entrances': [{'id': 'gate', 'at': [50, 4]}]},"
    "{'id': 'cellar', 'puzzles': ['find'], 'triggers': [{'id': 'up', 'stage': 'home'}, {'id': "
    "'hum', 'script': 'Hm.'}]},"
    "{'id': 'crypt', 'place': 'crypt', 'triggers': [{'id': 'down', 'stage': 'cellar'}]}");

  g_assert_null (mg_outline_lookup (outline, STAGE ("town")));
  assert_member (outline, STAGE ("mine"), "width", "51");
  assert_member (outline, STAGE ("mine/triggers/exit"), "tiles", "[49, 4]");
  assert_member (outline, STAGE ("home/triggers/to-mine"), "entrance", "'gate'");
  assert_member (outline, STAGE ("crypt"), "puzzles", "['boss']");
  assert_member (outline, STAGE ("crypt"), "leave", "'anytime'");
  assert_member (outline, STAGE ("crypt/triggers/down"), "entrance", "'cellar-door'");
  assert_member (outline, STAGE ("cellar/triggers/up"), "tiles", "[8, 0]");
  assert_member (outline, STAGE ("cellar/triggers/hum"), "tiles", "[9, 0]");
  assert_problems (outline, "");
}

static void
test_follows_the_chart (void)
{
  g_autoptr (MgOutline) first = generate_with ("");
  g_autoptr (MgBuilder) builder = mg_outline_edit (first);
  g_autoptr (MgOutline) edited = NULL;
  g_autoptr (MgOutline) second = NULL;

  mg_builder_pin_text (builder, "puzzles/storm", "kind", "puzzle");
  mg_builder_pin (builder, "world/maps/home/places/town", "at",
                  mg_value_new_point ((MgPoint){ 1, 2 }));
  edited = mg_builder_seal (builder);
  second = generate (edited);

  g_assert_null (mg_outline_lookup (second, STAGE ("storm")));
  g_assert_null (mg_outline_lookup (second, STAGE ("tomb/triggers/to-storm")));
  assert_member (second, STAGE ("home/entrances/outside-town"), "at", "[1, 2]");
  g_assert_true (mg_record_equal (mg_outline_lookup (first, STAGE ("crypt")),
                                  mg_outline_lookup (second, STAGE ("crypt"))));
}

static void
test_edits_outlive_a_reroll (void)
{
  g_autoptr (MgOutline) first = generate_with ("");
  g_autoptr (MgBuilder) builder = mg_outline_edit (first);
  g_autofree char *vault = mg_builder_add_stage (builder, "Vault", NULL);
  g_autofree char *in = mg_builder_add_exit (builder, STAGE ("town"), vault);
  g_autofree char *out = mg_builder_add_exit (builder, vault, STAGE ("isle"));
  g_autoptr (MgOutline) stripped = NULL;
  g_autoptr (MgOutline) second = NULL;

  mg_builder_pin_text (builder, STAGE ("storm"), "name", "Tempest");
  mg_builder_start_at (builder, STAGE ("town"));
  stripped = mg_outline_strip (builder);
  assert_problems (stripped, "");
  second = generate (stripped);

  assert_member (second, in, "entrance", "'vault-door'");
  assert_member (second, out, "entrance", "'isle-start'");
  assert_member (second, MG_PATH_START, "entrance", "'town-door'");
  assert_member (second, STAGE ("town/triggers/to-intro"), "puzzle", "'intro'");
  assert_member (second, STAGE ("storm/triggers/exit"), "stage", "'tomb'");
  assert_problems (second, "");
}

#define TOWN_LEADS_TO(rest)                                                                        \
  "{'id': 'town', 'place': 'town', 'triggers': [{'id': 't', 'stage': " rest "}]}"
#define WAY_HOME "'triggers': [{'id': 'up', 'stage': 'home'}]"

static void
test_check (void)
{
  static const char *const cases[][2] = {
    { "{'id': 'v', " WAY_HOME "}", "unreachable-stage:v" },
    { "{'id': 'v'}," TOWN_LEADS_TO ("'v'"), "inescapable-stage:v" },
    { "{'id': 'v', 'triggers': [{'id': 't', 'stage': 'w'}]}, {'id': 'w', 'triggers': [{'id': 't', "
      "'stage': 'v'}]}," TOWN_LEADS_TO ("'v'"),
      "inescapable-stage:v inescapable-stage:w" },
    { "{'id': 'v', 'puzzles': ['shop'], " WAY_HOME "}," TOWN_LEADS_TO ("'v', 'when': ['key']"),
      "unreachable-stage:v" },
    { "{'id': 'v', 'triggers': [{'id': 'up', 'stage': 'home', 'when': ['key']}]}," TOWN_LEADS_TO (
        "'v'"),
      "shut-in:v?" },
    { "{'id': 'v', 'triggers': [{'id': 'up', 'stage': 'home', 'when': ['key']}]}," TOWN_LEADS_TO (
        "'v', 'when': ['key']"),
      "" },
    { "{'id': 'tomb', 'place': 'tomb', 'leave': 'when-complete'}", "shut-in:tomb?" },
    { "{'id': 'town', 'place': 'town', 'leave': 'when-complete', 'completed_by': 'boss'}",
      "inescapable-stage:town" },
    { TOWN_LEADS_TO ("'nowhere'"), "missing-stage:town/triggers/t" },
    { TOWN_LEADS_TO ("'home', 'entrance': 'none'"), "missing-stage:town/triggers/t" },
    { TOWN_LEADS_TO ("'home', 'when': ['none']"), "missing-entry:town/triggers/t" },
    { "{'id': 'home', 'map': 'home', 'entrances': [{'id': 'e', 'at': [40, 0]}]}",
      "outside-stage:home/entrances/e" },
    { "{'id': 'town', 'place': 'town', 'puzzles': ['shop']}, {'id': 'home', 'map': 'home', "
      "'puzzles': ['shop']}",
      "staged-twice:home" },
    { "{'id': 'town', 'place': 'town', 'puzzles': []}, {'id': 'home', 'map': 'home', 'puzzles': "
      "[]}",
      "not-staged:home" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgOutline) outline = generate_with (cases[i][0]);

      g_test_message ("%s", cases[i][0]);
      assert_problems (outline, cases[i][1]);
    }
}

static void
test_check_while_open (void)
{
  g_autoptr (MgOutline) open = read_with (TOWN_LEADS_TO ("'crypt'"));
  g_autoptr (MgOutline) lonely = read_with ("{'id': 'v'}");

  assert_problems (open, "");
  assert_problems (lonely, "unreachable-stage:v inescapable-stage:v");
}

static void
test_fixes (void)
{
  g_autoptr (MgOutline) outline =
    generate_with ("{'id': 'v'}, {'id': 'tomb', 'place': 'tomb', 'leave': 'when-complete'}");
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);
  g_autoptr (MgReport) report = mg_report_new (adventure);
  g_autoptr (MgBuilder) builder = mg_outline_edit (outline);
  g_autoptr (MgOutline) fixed = NULL;

  for (guint i = 0; i < report->problems->len; i++)
    {
      const MgProblem *problem = report->problems->pdata[i];

      if (problem->fix != NULL && g_str_has_prefix (problem->paths->pdata[0], STAGE ("")))
        mg_problem_apply_fix (problem, builder);
    }
  fixed = mg_builder_seal (builder);

  assert_problems (fixed, "");
}

static void
test_scene (void)
{
  g_autoptr (MgOutline) outline =
    generate_with ("{'id': 'v', 'position': [-900, 40], " WAY_HOME "}");
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);
  g_autoptr (MgNetwork) network = mg_network_new (adventure);
  g_autoptr (MgScene) scene = mg_network_scene_new (network, NULL, NULL);
  guint passage = mg_network_scene_find (scene, STAGE ("home/triggers/to-isle"));
  guint way_up = mg_network_scene_find (scene, STAGE ("v/triggers/up"));

  g_assert_cmpint (scene->figures[mg_network_scene_find (scene, STAGE ("v"))].box.x, ==, -900);
  g_assert_cmpstr (scene->figures[way_up].detail, ==, "one-way");
  g_assert_cmpuint (mg_network_scene_find (scene, STAGE ("isle/triggers/to-home")), ==, passage);
  g_assert_null (scene->figures[passage].detail);
  g_assert_cmpstr (scene->figures[scene->figures[passage].chip].title, ==, "boat");
  g_assert_cmpuint (mg_network_scene_find (scene, STAGE ("tomb/triggers/play-end")), ==,
                    mg_network_find_stage (network, "tomb"));
  g_assert_cmpuint (mg_network_scene_find (scene, "puzzles/end"), ==, MG_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stages/no-world", test_no_world);
  g_test_add_func ("/stages/places", test_places);
  g_test_add_func ("/stages/completion", test_completion);
  g_test_add_func ("/stages/passage", test_passage);
  g_test_add_func ("/stages/cutscenes", test_cutscenes);
  g_test_add_func ("/stages/pins", test_pins);
  g_test_add_func ("/stages/follows-the-chart", test_follows_the_chart);
  g_test_add_func ("/stages/edits-outlive-a-reroll", test_edits_outlive_a_reroll);
  g_test_add_func ("/stages/check", test_check);
  g_test_add_func ("/stages/check-while-open", test_check_while_open);
  g_test_add_func ("/stages/fixes", test_fixes);
  g_test_add_func ("/stages/scene", test_scene);

  return g_test_run ();
}
