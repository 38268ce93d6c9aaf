/* The world generator: its promises on random charts, its pins, and its refusals. */

#include "config.h"

#include "analysis/mg-exploration.h"
#include "analysis/world/mg-reach.h"
#include "formats/mg-packs.h"
#include "generate/world/mg-world-edits.h"
#include "generate/world/mg-world-generate.h"
#include "model/mg-domain.h"
#include "model/mg-edits.h"
#include "model/mg-pins.h"
#include "model/mg-random.h"
#include "support/mg-test.h"

static const char *const settings[] = { "coast", "forest", "desert", "mountain", "swamp", "moon" };
static const char *const tags[] = { "boat", "flight", "key", "light", "cutting", "junk", "junk" };

#define PICK(array, seed) ((array)[mg_seed_below ((seed), G_N_ELEMENTS (array))])
#define NTH(array, index) ((array)->pdata[(index) % (array)->len])

static guint
count_seeds (guint quick)
{
  const char *wanted = g_getenv ("MACGUFFIN_SEEDS");

  return wanted != NULL ? (guint) g_ascii_strtoull (wanted, NULL, 10) : quick;
}

/* Puzzle i gives item i. A tangled chart also has alternatives, items with two givers, and puzzles
 * in settings of their own. */
static MgOutline *
make_chart (guint n_puzzles, guint n_acts, guint number, gboolean tangled)
{
  g_autoptr (GString) items = g_string_new (NULL), puzzles = g_string_new (NULL);
  g_autoptr (GString) links = g_string_new (NULL), acts = g_string_new (NULL);
  g_autofree char *members = NULL;
  MgSeed seed = number;

  for (guint i = 0; i < n_acts; i++)
    g_string_append_printf (acts, ",{'id':'a%u','setting':'%s'}", i,
                            settings[(number + i) % G_N_ELEMENTS (settings)]);

  for (guint i = 0; i < n_puzzles; i++)
    {

      guint near = 1 + (i > 2 && mg_seed_below (&seed, 2)), far = 3 + mg_seed_below (&seed, 4);
      guint n_needs = i < far ? MIN (i, 1) : 1 + mg_seed_below (&seed, 2);
      gboolean odd = tangled && mg_seed_below (&seed, 6) == 0;

      g_string_append_printf (items, ",{'id':'i%u','reusable':true,'tags':['%s']}", i,
                              PICK (tags, &seed));
      g_string_append_printf (puzzles,
                              ",{'id':'p%u','title':'P%u','gives':[{'id':'g','item':'i%u'}]", i, i,
                              odd && i > 9 ? i - mg_seed_below (&seed, 9) : i);
      if (n_acts > 0)
        g_string_append_printf (puzzles, ",'act':'a%u'", i * n_acts / n_puzzles);
      if (tangled && mg_seed_below (&seed, 8) == 0)
        g_string_append_printf (puzzles, ",'setting':'%s'", PICK (settings, &seed));
      g_string_append_printf (puzzles, ",'needs':[%s]}",
                              n_needs == 0          ? ""
                              : n_needs == 1 || odd ? "{'id':'n0'}"
                                                    : "{'id':'n0'},{'id':'n1'}");

      for (guint j = 0; j < n_needs; j++)
        g_string_append_printf (links, ",{'from':'p%u','give':'g','to':'p%u','need':'n%u'}",
                                i - (j == 0 ? near : far), i, odd ? 0 : j);
    }

  members = g_strdup_printf (
    "'seed':%u,'goal':'p%u','world':{},'acts':[%s],'items':[%s],'puzzles':[%s],'links':[%s]",
    number, n_puzzles - 1, acts->str + (acts->len > 0), items->str + 1, puzzles->str + 1,
    links->str + (links->len > 0));

  return mg_test_outline (members);
}

static MgOutline *
try_to_grow (MgOutline *outline, GError **error)
{
  g_autoptr (GPtrArray) packs = mg_outline_load_packs (outline, NULL);

  return mg_world_generate (outline, packs, NULL, error);
}

static MgWorld *
resolve (const MgOutline *outline)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);

  return mg_world_new (adventure);
}

static void
assert_sound (const MgOutline *outline)
{
  g_autoptr (MgWorld) world = resolve (outline);
  g_autoptr (MgReach) reach = mg_reach_new (world);
  g_autoptr (GArray) walkthrough = mg_adventure_dup_walkthrough (world->adventure);
  const MgMap *trap = NULL;
  g_autoptr (MgTour) tour = mg_reach_tour (reach, walkthrough, MG_NONE, &trap);

  g_assert_true (mg_world_is_grown (world));
  g_assert_null (trap);
  g_assert_cmpuint (tour->steps->len, ==, walkthrough->len);

  for (guint i = 0; i < world->adventure->n_puzzles; i++)
    if (world->adventure->puzzles[i].setting != NULL)
      g_assert_cmpstr (world->homes[i]->region->setting, ==, world->adventure->puzzles[i].setting);

  for (guint i = 0; i < world->maps->len; i++)
    for (guint j = 0; j < ((MgMap *) world->maps->pdata[i])->regions->len; j++)
      {
        const MgRegion *region = ((MgMap *) world->maps->pdata[i])->regions->pdata[j];

        mg_tour_free (mg_reach_tour (reach, walkthrough, region->opens_with, &trap));
        g_assert_null (trap);
        g_assert_cmpint (mg_reach_has_region (reach, region), ==, region->opens_with == MG_NONE);
      }
}

/* Asserts all that holds of any result. */
static void
assert_grown_from (MgOutline *grown, const MgOutline *outline)
{
  g_autoptr (MgOutline) before = mg_outline_strip (outline);
  g_autoptr (MgOutline) after = mg_outline_strip (grown);
  g_autoptr (MgOutline) again = try_to_grow (grown, NULL);

  g_assert_true (mg_record_equal (before, after));
  g_assert_true (again == grown);
  assert_sound (grown);
}

/* Takes the outline, which may be a builder. */
static MgOutline *
grow (MgOutline *taken)
{
  g_autoptr (MgOutline) outline = mg_record_seal (taken);
  g_autoptr (GError) error = NULL;
  MgOutline *grown = try_to_grow (outline, &error);

  g_assert_no_error (error);
  assert_grown_from (grown, outline);

  return grown;
}

static void
assert_refused (MgOutline *taken, const char *pattern)
{
  g_autoptr (MgOutline) outline = mg_record_seal (taken);
  g_autoptr (GError) error = NULL;

  g_assert_null (try_to_grow (outline, &error));
  g_assert_error (error, MG_ERROR, MG_ERROR_NO_COMPLETION);
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);
}

static void
test_without_world (void)
{
  g_autoptr (MgOutline) outline = mg_test_outline ("'puzzles':[{'id':'a'}]");
  g_autoptr (MgOutline) same = try_to_grow (outline, NULL);

  g_assert_true (same == outline);
}

static void
test_barest_worlds (void)
{
  static const char *const outlines[] = {
    "'world':{}",
    "'world':{},'packs':[],'puzzles':[{'id':'a'},{'id':'b','setting':'moon'}]",
    "'world':{'maps':[{'id':'m','width':32,'height':32},{'id':'n'}]},'puzzles':[{'id':'a'}]",
    "'world':{},'puzzles':[{'id':'a','place':'inn','setting':'city'},{'id':'b','place':'inn'}]",
    ("'world':{'maps':[{'id':'m','places':[{'id':'inn','at':[90,70]}]}]},'puzzles':[{'id':'a','"
     "place':'inn'}]"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (outlines); i++)
    {
      g_autoptr (MgOutline) grown = grow (mg_test_outline (outlines[i]));

      mg_test_assert_round_trip (grown);
    }
}

static void
test_random_charts (void)
{
  for (guint seed = 0; seed < count_seeds (6); seed++)
    mg_record_unref (grow (make_chart (5 + seed * 13 % 50, seed % 5, seed, seed % 3 != 0)));
}

static void
test_long_story_has_several_maps (void)
{
  g_autoptr (MgOutline) grown = grow (make_chart (120, 5, 1, FALSE));
  g_autoptr (MgWorld) world = resolve (grown);

  g_assert_cmpuint (world->maps->len, ==, 2);
  g_assert_cmpuint (((MgMap *) world->maps->pdata[0])->opens_with, ==, MG_NONE);
  g_assert_cmpuint (((MgMap *) world->maps->pdata[1])->opens_with, !=, MG_NONE);
}

static void
test_obstacles_fit_their_keys (void)
{
  g_autoptr (MgOutline) grown = grow (make_chart (48, 4, 2, FALSE));
  g_autoptr (MgWorld) world = resolve (grown);
  const MgMap *map = world->maps->pdata[0];
  guint n_gated = 0;

  for (guint i = 0; i < map->gates->len; i++)
    {
      const MgGate *gate = map->gates->pdata[i];
      g_autoptr (MgDomain) domain = NULL;

      if (gate->kind != MG_GATE_GATED)
        continue;
      domain = mg_domain_parse (
        mg_record_get_text (mg_record_find (grown, "obstacles", gate->obstacle), "domain"), NULL);
      g_assert_true (mg_domain_accepts (domain, world->adventure->items[gate->item].record));
      n_gated++;
    }

  g_assert_cmpuint (n_gated, >=, map->regions->len - 1);
}

static void
test_small_edit_changes_little (void)
{
  g_autoptr (MgOutline) grown = grow (make_chart (40, 4, 3, FALSE));
  MgBuilder *builder = mg_outline_edit (grown);
  g_autofree char *id = mg_builder_add_puzzle (builder, "New", "a1", NULL);
  g_autoptr (MgOutline) regrown = NULL;
  g_autoptr (MgWorld) before = resolve (grown), after = NULL;
  const MgMap *old = before->maps->pdata[0], *map;
  guint n_changed = 0;

  g_free (mg_builder_link (builder, "p12", "g", id, NULL));
  regrown = grow (builder);
  after = resolve (regrown);
  map = after->maps->pdata[0];

  for (guint i = 0; i < before->adventure->n_puzzles; i++)
    g_assert_cmpstr (before->homes[i]->id, ==, after->homes[i]->id);

  g_assert_cmpint (old->width * old->height, ==, map->width * map->height);
  for (MgPoint at = { 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      n_changed +=
        !g_str_equal (mg_map_ground (old, at)->terrain, mg_map_ground (map, at)->terrain);
  g_assert_cmpuint (n_changed * 100, <, (guint) (map->width * map->height));
}

static void
pin_part (MgBuilder *builder, MgMapPart part, const char *member, const char *text)
{
  g_autofree char *path = mg_map_part_dup_path (part);

  mg_builder_pin_text (builder, path, member, text);
}

static void
edit_at_random (MgBuilder *builder, const MgWorld *world, MgSeed *seed)
{
  static const char *const kinds[] = { "open", "gated", "one-way", "sealed" };
  static const char *const obstacles[] = { "strait", "locked-gate", "briars", "ledge", "range" };
  const MgMap *map = NTH (world->maps, mg_seed_next (seed));
  const MgRegion *region = NTH (map->regions, mg_seed_next (seed));
  const MgPlace *place = NTH (map->places, mg_seed_next (seed));
  const MgGate *gate = map->gates->len > 0 ? NTH (map->gates, mg_seed_next (seed)) : NULL;
  const char *puzzles[] = {
    world->adventure->puzzles[mg_seed_below (seed, world->adventure->n_puzzles)].id, NULL
  };
  const char *item = world->adventure->items[mg_seed_below (seed, world->adventure->n_items)].id;
  g_autofree char *puzzle = mg_path_new ("puzzles", puzzles[0], NULL);
  guint choice = mg_seed_below (seed, gate != NULL ? 11 : 8);
  MgPoint at;

  at.x = (int) mg_seed_below (seed, map->width);
  at.y = (int) mg_seed_below (seed, map->height);
  g_test_message ("edit %u", choice);

  if (choice == 0)
    mg_builder_move_hub (builder, region, at);
  else if (choice == 1)
    mg_builder_move_place (builder, world, place, at, NULL);
  else if (choice == 2)
    g_free (mg_builder_add_hub (builder, map, at));
  else if (choice == 3)
    g_free (mg_builder_add_place (builder, region, at));
  else if (choice == 4)
    mg_builder_move_puzzles (builder, world, puzzles, place, NULL);
  else if (choice == 5)
    pin_part (builder, (MgMapPart){ region }, "setting", PICK (settings, seed));
  else if (choice == 6)
    pin_part (builder, (MgMapPart){ region }, "opens_with", item);
  else if (choice == 7)
    mg_builder_delete (builder, (const char *[]){ puzzle, NULL });
  else if (choice == 8)
    pin_part (builder, (MgMapPart){ .gate = gate }, "kind", PICK (kinds, seed));
  else if (choice == 9)
    pin_part (builder, (MgMapPart){ .gate = gate }, "obstacle", PICK (obstacles, seed));
  else
    pin_part (builder, (MgMapPart){ .gate = gate }, "item", item);
}

/* Any pin is either honoured in a sound world or refused, and most are honoured. */
static void
test_random_pins (void)
{
  guint n_tried = 0, n_refused = 0;

  for (guint number = 0; number < count_seeds (2); number++)
    {
      g_autoptr (MgOutline) outline = grow (make_chart (20, 3, number, number % 2));
      MgSeed seed = number;

      for (guint i = 0; i < 10; i++, n_tried++)
        {
          g_autoptr (MgWorld) world = resolve (outline);
          g_autoptr (MgBuilder) builder = mg_outline_edit (outline);
          g_autoptr (GError) error = NULL;
          MgOutline *grown;

          g_test_message ("seed %u, step %u", number, i);
          edit_at_random (builder, world, &seed);
          grown = try_to_grow (mg_record_seal (builder), &error);
          if (grown == NULL)
            {
              g_assert_error (error, MG_ERROR, MG_ERROR_NO_COMPLETION);
              g_test_message ("%s", error->message);
              n_refused++;
              continue;
            }

          assert_grown_from (grown, builder);
          mg_record_unref (outline);
          outline = grown;
        }
    }

  g_assert_cmpuint (2 * n_refused, <, n_tried);
}

static void
test_pins_outlive_a_reroll (void)
{
  g_autoptr (MgOutline) grown = grow (make_chart (30, 3, 4, FALSE));
  g_autoptr (MgWorld) world = resolve (grown);
  g_autoptr (MgBuilder) builder = mg_outline_edit (grown);
  const MgRegion *region = world->homes[15]->region;
  g_autofree char *path = mg_region_dup_path (region);
  g_autoptr (MgOutline) rerolled = NULL;
  g_autoptr (MgWorld) after = NULL;

  mg_builder_move_hub (builder, region, (MgPoint){ 70, 60 });
  mg_builder_pin_text (builder, path, "name", "Mine");
  mg_builder_move_puzzles (builder, world, (const char *[]){ "p15", NULL }, world->homes[15], NULL);
  mg_builder_pin (builder, "", "seed", g_variant_new_int64 (99));

  rerolled = grow (mg_outline_strip (mg_record_seal (builder)));
  after = resolve (rerolled);
  region = mg_world_find_part (after, path).region;
  g_assert_cmpstr (region->name, ==, "Mine");
  g_assert_true (mg_point_is_within (region->centre, (MgPoint){ 70, 60 }, 1));
  g_assert_cmpstr (after->homes[15]->id, ==, world->homes[15]->id);
}

#define CHAIN                                                                                      \
  "'items':[{'id':'raft','tags':['boat']},{'id':'gem'}],"                                          \
  "'links':[{'from':'a','give':'g','to':'b','need':'n'},{'from':'b','give':'g','to':'c','need':'"  \
  "n'}],"                                                                                          \
  "'puzzles':[{'id':'a','place':'%s','gives':[{'id':'g','item':'raft'}]},"                         \
  "{'id':'b','place':'port','needs':[{'id':'n'}],'gives':[{'id':'g','item':'gem'}]},"              \
  "{'id':'c','place':'port','setting':'coast','needs':[{'id':'n'}]}],"                             \
  "'world':{'maps':[{'id':'m',%s,"                                                                 \
  "'places':[{'id':'home','region':'west'},{'id':'port','region':'east'}],"                        \
  "'regions':[{'id':'west','centre':[30,30]},{'id':'east',%s}]}]}"

static MgOutline *
make_chain (const char *first_place, const char *map, const char *east)
{
  g_autofree char *members = g_strdup_printf (CHAIN, first_place, map, east);

  return mg_test_outline (members);
}

static void
test_pinned_obstacle (void)
{
  g_autoptr (MgOutline) grown =
    grow (make_chain ("home", "'gates':[{'id':'g','between':['west','east'],'obstacle':'strait'}]",
                      "'centre':[66,30]"));
  g_autoptr (MgWorld) world = resolve (grown);
  const MgGate *gate = mg_world_find_part (world, "world/maps/m/gates/g").gate;

  g_assert_cmpint (gate->kind, ==, MG_GATE_GATED);
  g_assert_cmpstr (mg_world_item_id (world, gate->item), ==, "raft");
  g_assert_cmpstr (mg_map_ground (gate->map, gate->at)->terrain, ==, "sea");
}

static void
test_refusals (void)
{
  static const char *const cases[][4] = {
    { "port", "'name':'M'", "'opens_with':'raft'", "“a” stands at “port”*only with “raft”*" },
    { "home", "'name':'M'", "'opens_with':'wings'", "“east” is pinned to open with an item*" },
    { "home", "'name':'M'", "'setting':'desert'", "“c” has the setting “coast”*“desert”*" },
    { "home", "'name':'M'", "'centre':[33,30]", "The hubs of * are too close*" },
    { "home", "'name':'M'", "'centre':[-5,30]", "* is too near the edge*" },
    { "home", "'start':[66,30]", "'centre':[66,30],'opens_with':'raft'",
      "The player can never get to “*" },
    { "home", "'regions':[{'id':'east'}]},{'id':'n'", "'major':true", "Two maps have * “east”*" },
    { "home", "'places':[{'id':'x','region':'east'}]},{'id':'n'", "'major':true",
      "“x” is pinned to a region that is not on its map*" },
    { "home", "'width':60", "'centre':[200,30]", "* is too near the edge*" },
    { "home", "'gates':[{'id':'g','between':['west','east'],'obstacle':'moat'}]", "'major':true",
      "*“moat”, which the library does not have*" },
    { "home", "'gates':[{'id':'g','between':['west','east'],'obstacle':'briars'}]",
      "'centre':[66,30]", "Nothing that the player has in time gets past “Briars”*" },
    { "home", "'gates':[{'id':'g','between':['west','east'],'kind':'sealed'}]", "'centre':[66,30]",
      "The pins on the border*shut the only way*" },
    { "home", "'width':32,'height':32,'tiles':['32*0']", "'major':true",
      "The tiles of * do not match*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (make_chain (cases[i][0], cases[i][1], cases[i][2]), cases[i][3]);
}

/* Two regions side by side, with one tile of the given entry in the wall between them. */
static MgOutline *
make_drawn_map (const char *door)
{
  g_autoptr (GString) map =
    g_string_new ("'width':32,'height':32,'legend':[{'id':'w','region':'west'},{'id':'e','region':'"
                  "east'},{'id':'x','terrain':'wall','walk':'blocked'},{'id':'door','walk':'gated',"
                  "'item':'raft'},{'id':'drop','walk':'one-way','heading':'east'}],'tiles':[");

  for (guint row = 0; row < 31; row++)
    g_string_append (map, "'8*e x 23*w',");
  g_string_append_printf (map, "'8*e %s 23*w']", door);

  return make_chain ("home", map->str, "'opens_with':'raft'");
}

static void
test_drawn_tiles (void)
{
  g_autoptr (MgOutline) grown = grow (make_drawn_map ("door"));
  g_autoptr (MgWorld) world = resolve (grown);

  g_assert_cmpint (world->homes[1]->at.x, <, 8);
  assert_refused (make_drawn_map ("w"), "*can be entered without “raft”*");
  assert_refused (make_drawn_map ("drop"), "The player can never get to*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/world/without-world", test_without_world);
  g_test_add_func ("/world/barest", test_barest_worlds);
  g_test_add_func ("/world/random-charts", test_random_charts);
  g_test_add_func ("/world/several-maps", test_long_story_has_several_maps);
  g_test_add_func ("/world/obstacles-fit", test_obstacles_fit_their_keys);
  g_test_add_func ("/world/small-edit", test_small_edit_changes_little);
  g_test_add_func ("/world/pins/random", test_random_pins);
  g_test_add_func ("/world/pins/reroll", test_pins_outlive_a_reroll);
  g_test_add_func ("/world/pins/obstacle", test_pinned_obstacle);
  g_test_add_func ("/world/pins/refusals", test_refusals);
  g_test_add_func ("/world/pins/drawn-tiles", test_drawn_tiles);

  return g_test_run ();
}
