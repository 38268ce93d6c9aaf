/* The built-in pack keeps the rules of docs/packs.md. Each check names the entries at fault. */

#include "config.h"

#include <string.h>

#include "formats/mg-packs.h"
#include "model/mg-adventure.h"
#include "model/mg-library.h"

#define LAST_RESORT_WEIGHT 0.1
#define LARGEST_ADVENTURE 10000
#define UNKNOWN_SETTING "moon"

/* A template, with the items that its slots accept. The last index of a set is the plain flag. */
typedef struct
{
  const MgRecord *record;
  GPtrArray *needs, *gives; /* of MgItemSet */
} Trade;

typedef struct
{
  MgRecord *pack;
  MgLibrary *library;
  Trade *trades;
  guint n_trades, n_items;
  GPtrArray *settings; /* the pack's, and one that it does not know */
  GString *faults;
} Fixture;

static const char *const scripts[] = { "locked", "solved", "hint" };

static GPtrArray *
match_slots (const Fixture *fixture, const MgRecord *template, const char *side)
{
  GPtrArray *sets = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_item_set_free);

  for (guint i = 0; i < mg_record_count (template, side); i++)
    {
      const char *text = mg_record_get_text (mg_record_nth (template, side, i), "domain");
      g_autoptr (MgDomain) domain = mg_domain_parse (text, NULL);
      g_autoptr (MgItemSet) items = mg_library_match (fixture->library, domain);
      MgItemSet *set = mg_item_set_new (fixture->n_items + 1);

      for (guint item = 0; item < fixture->n_items; item++)
        if (mg_item_set_has (items, item))
          mg_item_set_add (set, item);
      if (mg_domain_accepts (domain, NULL))
        mg_item_set_add (set, fixture->n_items);
      g_ptr_array_add (sets, set);
    }

  return sets;
}

static MgRecord *
load_classic (void)
{
  g_autoptr (GError) error = NULL;
  MgRecord *pack = mg_pack_load ("classic", &error);

  g_assert_no_error (error);

  return pack;
}

/* Takes the pack. */
static void
fixture_init (Fixture *fixture, MgRecord *pack)
{
  g_autoptr (MgOutline) outline = mg_outline_new (0);
  g_autoptr (GPtrArray) packs = g_ptr_array_new ();

  g_ptr_array_add (packs, pack);
  fixture->pack = pack;
  fixture->library = mg_library_new (outline, packs);
  fixture->n_items = mg_record_count (pack, "items");
  fixture->n_trades = mg_record_count (pack, "templates");
  fixture->trades = g_new (Trade, fixture->n_trades);
  fixture->settings = g_ptr_array_new ();
  fixture->faults = g_string_new (NULL);

  for (guint i = 0; i < fixture->n_trades; i++)
    {
      const MgRecord *template = mg_record_nth (pack, "templates", i);

      fixture->trades[i] = (Trade){ template, match_slots (fixture, template, "needs"),
                                    match_slots (fixture, template, "gives") };
    }

  for (guint i = 0; i < mg_record_count (pack, "settings"); i++)
    g_ptr_array_add (fixture->settings,
                     (gpointer) mg_record_get_id (mg_record_nth (pack, "settings", i)));
  g_ptr_array_add (fixture->settings, (gpointer) UNKNOWN_SETTING);
}

static void
fixture_clear (Fixture *fixture)
{
  for (guint i = 0; i < fixture->n_trades; i++)
    {
      g_ptr_array_unref (fixture->trades[i].needs);
      g_ptr_array_unref (fixture->trades[i].gives);
    }

  g_free (fixture->trades);
  g_ptr_array_unref (fixture->settings);
  g_string_free (fixture->faults, TRUE);
  mg_library_free (fixture->library);
  mg_record_unref (fixture->pack);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, fixture_clear)

static void
blame (Fixture *fixture, const MgRecord *entry, const char *fault, const char *detail)
{
  g_string_append_printf (fixture->faults, "%s %s %s; ", mg_record_get_id (entry), fault, detail);
}

static gboolean
sets_meet (const MgItemSet *a, const MgItemSet *b)
{
  for (guint i = 0; i < a->n_words; i++)
    if ((a->words[i] & b->words[i]) != 0)
      return TRUE;

  return FALSE;
}

static guint
count_meeting (GPtrArray *slots, const MgItemSet *items)
{
  guint count = 0;

  for (guint i = 0; i < slots->len; i++)
    count += sets_meet (slots->pdata[i], items);

  return count;
}

static void
unite_slots (MgItemSet *items, GPtrArray *slots)
{
  for (guint i = 0; i < slots->len; i++)
    mg_item_set_unite (items, slots->pdata[i]);
}

static gboolean
stands_in (const Trade *trade, const char *setting)
{
  g_autofree const char **settings = mg_record_get_strings (trade->record, "settings");

  return settings[0] == NULL || g_strv_contains (settings, setting);
}

/* The last resorts trade anything for anything, and would hide every gap. */
static gboolean
is_choice_in (const Trade *trade, const char *setting)
{
  return mg_record_get_number (trade->record, "weight") >= LAST_RESORT_WEIGHT &&
         stands_in (trade, setting);
}

/* All that can be had in a setting, starting with nothing. */
static MgItemSet *
find_obtainable (const Fixture *fixture, const char *setting)
{
  MgItemSet *items = mg_item_set_new (fixture->n_items + 1);
  guint before;

  do
    {
      before = mg_item_set_count (items);
      for (const Trade *trade = fixture->trades; trade < fixture->trades + fixture->n_trades;
           trade++)
        if (is_choice_in (trade, setting) &&
            count_meeting (trade->needs, items) == trade->needs->len)
          unite_slots (items, trade->gives);
    }
  while (mg_item_set_count (items) > before);

  return items;
}

static void
mark_usable (const Fixture *fixture, const char *setting, MgItemSet *trades, MgItemSet *items)
{
  g_autoptr (MgItemSet) obtainable = find_obtainable (fixture, setting);
  g_autoptr (MgItemSet) wanted = mg_item_set_new (fixture->n_items + 1);

  for (const Trade *trade = fixture->trades; trade < fixture->trades + fixture->n_trades; trade++)
    for (guint i = 0; i < trade->needs->len && is_choice_in (trade, setting); i++)
      if (mg_item_set_count (trade->needs->pdata[i]) <= fixture->n_items)
        mg_item_set_unite (wanted, trade->needs->pdata[i]);

  for (guint i = 0; i < fixture->n_trades; i++)
    {
      const Trade *trade = &fixture->trades[i];

      if (stands_in (trade, setting) &&
          count_meeting (trade->needs, obtainable) == trade->needs->len &&
          count_meeting (trade->gives, wanted) == trade->gives->len)
        mg_item_set_add (trades, i);
    }

  mg_item_set_intersect (wanted, obtainable);
  mg_item_set_unite (items, wanted);
}

static void
check_usable (Fixture *fixture)
{
  g_autoptr (MgItemSet) trades = mg_item_set_new (fixture->n_trades);
  g_autoptr (MgItemSet) items = mg_item_set_new (fixture->n_items + 1);

  for (guint i = 0; i < fixture->settings->len; i++)
    mark_usable (fixture, fixture->settings->pdata[i], trades, items);

  for (guint i = 0; i < fixture->n_trades; i++)
    if (!mg_item_set_has (trades, i))
      blame (fixture, fixture->trades[i].record, "is never", "placed");

  for (guint i = 0; i < fixture->n_items; i++)
    if (!mg_item_set_has (items, i))
      blame (fixture, mg_record_nth (fixture->pack, "items", i), "is never", "traded");
}

static gboolean
can_stop_go_on_and_branch (const Fixture *fixture, const MgItemSet *need, const char *setting)
{
  gboolean supplied[3] = { FALSE };

  for (const Trade *trade = fixture->trades; trade < fixture->trades + fixture->n_trades; trade++)
    {
      guint n_needs = MIN (trade->needs->len, 2);

      if (!supplied[n_needs] && count_meeting (trade->gives, need) > 0)
        supplied[n_needs] = is_choice_in (trade, setting);
    }

  return supplied[0] && supplied[1] && supplied[2];
}

static void
check_chains (Fixture *fixture)
{
  for (const Trade *trade = fixture->trades; trade < fixture->trades + fixture->n_trades; trade++)
    for (guint i = 0; i < fixture->settings->len; i++)
      {
        const char *setting = fixture->settings->pdata[i];

        for (guint need = 0; need < trade->needs->len && stands_in (trade, setting); need++)
          if (!can_stop_go_on_and_branch (fixture, trade->needs->pdata[need], setting))
            blame (fixture, trade->record, "has too few suppliers in", setting);
      }
}

static void
check_stock (Fixture *fixture)
{
  g_autoptr (MgItemSet) endless = mg_item_set_new (fixture->n_items + 1);

  mg_item_set_add (endless, fixture->n_items);
  for (guint i = 0; i < fixture->n_items; i++)
    if (mg_record_get_integer (mg_record_nth (fixture->pack, "items", i), "stock") >=
        LARGEST_ADVENTURE)
      mg_item_set_add (endless, i);

  for (const Trade *trade = fixture->trades; trade < fixture->trades + fixture->n_trades; trade++)
    if (count_meeting (trade->needs, endless) < trade->needs->len ||
        count_meeting (trade->gives, endless) < trade->gives->len)
      blame (fixture, trade->record, "can run", "dry");
}

/* Whether a side of a template takes any number of any items or, if it is not wanted, is absent. */
static gboolean
takes_anything (const Fixture *fixture, const Trade *trade, const char *side, gboolean wanted)
{
  GPtrArray *slots = g_str_equal (side, "needs") ? trade->needs : trade->gives;

  if (!wanted || slots->len != 1)
    return !wanted && slots->len == 0;

  return mg_item_set_count (slots->pdata[0]) > fixture->n_items &&
         mg_record_get_boolean (mg_record_nth (trade->record, side, 0), "repeat");
}

static void
check_shapes (Fixture *fixture)
{
  for (guint shape = 0; shape < 4; shape++)
    {
      guint n_fitting = 0;

      for (const Trade *trade = fixture->trades; trade < fixture->trades + fixture->n_trades;
           trade++)
        n_fitting += stands_in (trade, UNKNOWN_SETTING) &&
                     mg_record_get_choice (trade->record, "kind") == MG_PUZZLE_PLAIN &&
                     takes_anything (fixture, trade, "needs", (shape & 1) != 0) &&
                     takes_anything (fixture, trade, "gives", (shape & 2) != 0);

      g_assert_cmpuint (n_fitting, >=, 2);
    }
}

/* The items on the slot that a placeholder names, or NULL. */
static const MgItemSet *
find_slot (const Trade *trade, const char *name)
{
  guint need = mg_record_index (trade->record, "needs", name);
  guint give = mg_record_index (trade->record, "gives", name);

  if (need != MG_NONE)
    return trade->needs->pdata[need];

  return give != MG_NONE ? trade->gives->pdata[give] : NULL;
}

static gboolean
has_variable (const MgRecord *entry, const char *name)
{
  GVariant *vars = mg_record_get (entry, "vars");
  g_autoptr (GVariant) value = vars != NULL ? g_variant_lookup_value (vars, name, NULL) : NULL;

  return value != NULL;
}

static void
check_text (Fixture *fixture, const Trade *trade, const char *text, gboolean is_locked)
{
  MgPlaceholder found;

  for (; mg_placeholder_find (text, &found); text = found.end)
    {
      const MgItemSet *slot = find_slot (trade, found.name);
      g_autoptr (GString) noun = g_string_new (NULL);

      if ((slot != NULL) == has_variable (trade->record, found.name))
        blame (fixture, trade->record, "has not exactly one slot or variable", found.name);
      else if (slot != NULL && !mg_text_append_noun (noun, "thing", found.field))
        blame (fixture, trade->record, "reads what not every item has:", found.field);
      else if (slot != NULL && mg_item_set_has (slot, fixture->n_items))
        blame (fixture, trade->record, "may name a plain flag as", found.name);
      else if (slot != NULL && is_locked)
        blame (fixture, trade->record, "gives away", found.name);
    }
}

static void
check_templates_text (Fixture *fixture)
{
  for (const Trade *trade = fixture->trades; trade < fixture->trades + fixture->n_trades; trade++)
    {
      const char *title = mg_record_get_text (trade->record, "title");
      GVariant *dialogue = mg_record_get (trade->record, "dialogue");
      const char *script;

      if (strchr (title, '{') == NULL)
        blame (fixture, trade->record, "always has the title", title);
      check_text (fixture, trade, title, FALSE);

      for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
        if (dialogue != NULL && g_variant_lookup (dialogue, scripts[i], "&s", &script))
          check_text (fixture, trade, script, g_str_equal (scripts[i], "locked"));
        else
          blame (fixture, trade->record, "lacks", scripts[i]);
    }
}

static void
check_items_text (Fixture *fixture)
{
  for (guint i = 0; i < fixture->n_items; i++)
    {
      const MgRecord *item = mg_record_nth (fixture->pack, "items", i);
      GVariant *vars = mg_record_get (item, "vars");
      const char *a = "", *the = "";
      g_autofree char *texts = NULL;
      MgPlaceholder found;

      if (vars != NULL)
        {
          g_variant_lookup (vars, "a", "&s", &a);
          g_variant_lookup (vars, "the", "&s", &the);
        }

      texts = g_strjoin (" ", mg_record_get_text (item, "name"), a, the, NULL);
      for (const char *text = texts; mg_placeholder_find (text, &found); text = found.end)
        if (!has_variable (item, found.name))
          blame (fixture, item, "has no variable", found.name);
    }
}

static void
check_tags (Fixture *fixture)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "docs", "packs.md", NULL);
  g_autofree char *page = NULL;

  g_assert_true (g_file_get_contents (path, &page, NULL, NULL));

  for (guint i = 0; i < fixture->n_items; i++)
    {
      const MgRecord *item = mg_record_nth (fixture->pack, "items", i);
      g_autofree const char **tags = mg_record_get_strings (item, "tags");

      for (const char **tag = tags; *tag != NULL; tag++)
        {
          g_autofree char *quoted = g_strdup_printf ("`%s`", *tag);

          if (strstr (page, quoted) == NULL)
            blame (fixture, item, "has the undocumented tag", *tag);
        }
    }
}

static void
check_size (Fixture *fixture)
{
  g_assert_cmpuint (fixture->n_trades, >=, 150);
  g_assert_cmpuint (fixture->n_items, >=, 300);
  g_assert_cmpuint (mg_record_count (fixture->pack, "settings"), >=, 6);
}

typedef struct
{
  const char *path;
  void (*run) (Fixture *fixture);
} Check;

static const Check checks[] = {
  { "/packs/classic/size", check_size },
  { "/packs/classic/every-entry-can-be-used", check_usable },
  { "/packs/classic/chains-stop-go-on-and-branch", check_chains },
  { "/packs/classic/no-slot-runs-dry", check_stock },
  { "/packs/classic/any-shape-fits", check_shapes },
  { "/packs/classic/templates-text", check_templates_text },
  { "/packs/classic/items-text", check_items_text },
  { "/packs/classic/tags-are-documented", check_tags },
};

static void
test_classic (gconstpointer data)
{
  const Check *check = data;
  g_auto (Fixture) fixture = { 0 };

  fixture_init (&fixture, load_classic ());
  check->run (&fixture);

  g_assert_cmpstr (fixture.faults->str, ==, "");
}

static void
test_unusable_entries_are_found (void)
{
  g_autoptr (MgRecord) classic = load_classic ();
  MgRecord *pack = mg_record_copy (classic);
  MgRecord *need = mg_record_add (mg_record_add (pack, "templates", "joust"), "needs", "mount");
  g_auto (Fixture) fixture = { 0 };

  mg_record_set_text (need, "domain", MG_LAYER_PINNED, "unicorn");
  mg_record_add (pack, "items", "white-elephant");
  fixture_init (&fixture, mg_record_seal (pack));
  check_usable (&fixture);

  g_assert_cmpstr (fixture.faults->str, ==,
                   "joust is never placed; white-elephant is never traded; ");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
    g_test_add_data_func (checks[i].path, &checks[i], test_classic);
  g_test_add_func ("/packs/unusable-entries-are-found", test_unusable_entries_are_found);

  return g_test_run ();
}
