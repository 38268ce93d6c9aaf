#include "config.h"

#include "analysis/mg-report.h"
#include "model/mg-edits.h"
#include "model/mg-pins.h"
#include "support/mg-test.h"

/* Draws links such as "a>b", or "a:key>b" with an item, between puzzles titled as their ids. */
static MgBuilder *
draw (const char *members, const char *links)
{
  g_autoptr (MgOutline) outline = mg_test_outline (members);
  g_auto (GStrv) arrows = g_strsplit (links, " ", -1);
  MgBuilder *builder = mg_outline_edit (outline);

  for (char **arrow = arrows; *arrow != NULL; arrow++)
    {
      g_auto (GStrv) parts = g_strsplit_set (*arrow, ":>", -1);
      const char *item = parts[2] != NULL ? parts[1] : NULL;
      const char *ends[] = { parts[0], parts[item != NULL ? 2 : 1] };
      MgRecord *giver;

      for (guint i = 0; i < 2; i++)
        if (mg_record_find (builder, "puzzles", ends[i]) == NULL)
          g_free (mg_builder_add_puzzle (builder, ends[i], NULL, NULL));

      giver = mg_record_edit (builder, "puzzles", ends[0]);
      if (item != NULL && mg_record_find (builder, "items", item) == NULL)
        mg_record_add (builder, "items", item);
      if (item != NULL && mg_record_find (giver, "gives", item) == NULL)
        mg_record_set_text (mg_record_add (giver, "gives", item), "item", MG_LAYER_PINNED, item);
      g_free (mg_builder_link (builder, ends[0], item, ends[1], NULL));
    }

  return builder;
}

static MgReport *
analyse (const MgBuilder *builder)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new_for_builder (builder);

  return mg_report_new (adventure);
}

static char *
list_problems (const MgReport *report)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < report->problems->len; i++)
    {
      const MgProblem *problem = report->problems->pdata[i];

      g_string_append_printf (text, "%s%c:%s", i > 0 ? " " : "", "EWH"[problem->severity],
                              problem -> code);
    }

  return g_string_free (text, FALSE);
}

typedef struct
{
  const char *name, *members, *links;
  const char *problems;
  const char *fixed; /* the problems after the first one's fix; NULL if it has none */
} Case;

static const Case cases[] = {
  { "sound", "", "a>b a:key>c b>d c>d", "" },
  { "open", "'puzzles': [{'id': 'loose', 'title': 'x', 'gives': [{'id': 'g'}]}, {'id': 'blank'}]",
    "a>b", "" },
  { "unfed", "'puzzles': [{'id': 'a', 'title': 'A', 'needs': [{'id': 'n'}]}]", "a>b", "H:unfed" },
  { "cycle", "", "a>b b>c c>d c>b", "E:cycle E:unsolvable", "" },
  { "playable-cycle",
    "'puzzles': [{'id': 'a', 'gives': [{'id': 'g'}]}, {'id': 'b', 'needs': [{'id': 'n'}]}, {'id': "
    "'c', 'gives': [{'id': 'g'}]}],"
    "'links': [{'from': 'a', 'give': 'g', 'to': 'b', 'need': 'n'}, {'from': 'c', 'give': 'g', "
    "'to': 'b', 'need': 'n'}]",
    "b>c c>d", "H:cycle" },
  { "too-few", "'puzzles': [{'id': 'b', 'title': 'B', 'needs': [{'id': 'n', 'count': 3}]}]",
    "a:coin>b", "E:unsolvable", "" },
  { "used-up", "", "a:coin>b a:coin>c b>c", "E:unsolvable", "" },
  { "dead-end",
    "'goal': 'b', 'puzzles': [{'id': 'b'}, {'id': 'c', 'title': 'C', 'optional': true}]",
    "a:coin>b a:coin>c", "W:dead-end", "" },
  { "outside-domain",
    "'puzzles': [{'id': 'b', 'title': 'B', 'needs': [{'id': 'n', 'domain': 'key'}]}]", "a:fish>b",
    "E:outside-domain", "" },
  { "missing-item", "'puzzles': [{'id': 'a', 'gives': [{'id': 'g', 'item': 'ghost'}]}]", "a>b",
    "E:missing-entry", "" },
  { "missing-template", "'puzzles': [{'id': 'a', 'template': 'ghost'}]", "a>b", "E:missing-entry",
    "" },
  { "unneeded",
    "'items': [{'id': 'hat'}], 'puzzles': [{'id': 'a', 'title': 'A', 'gives': [{'id': 'g', 'item': "
    "'hat'}]}]",
    "a:key>b", "H:unneeded-item", "" },
  { "leads-nowhere", "", "a>b b>c a>side", "H:leads-nowhere", "" },
  { "implied", "", "a>b b>c a>c a>b", "H:implied-link", "" },
  { "item-is-not-implied", "", "a>b b>c a:key>c", "" },
  { "backward",
    "'acts': [{'id': 'i'}, {'id': 'ii'}], 'puzzles': [{'id': 'a', 'act': 'ii'}, {'id': 'b', 'act': "
    "'i'}]",
    "a>b", "W:backward-link", "" },
  { "placeholder",
    "'puzzles': [{'id': 'a', 'title': '{x} {{y} {give}', 'dialogue': {'hint': '{x} {#z}'}}]", "a>b",
    "W:placeholder W:placeholder" },
  { "spoilers",
    "'puzzles': [{'id': 'a', 'title': 'A', 'dialogue': {'solved': '{@c} {#key}', 'hint': 'Mind the "
    "Fish.'}}]",
    "a>b b:key>c b:fish>c", "W:spoiler W:spoiler W:spoiler" },
  { "no-spoilers",
    "'puzzles': [{'id': 'c', 'title': 'C', 'dialogue': {'locked': '{@a} {@d} {#key}, the fish and "
    "the rope'}}]",
    "a:key>b b:fish>c c:rope>d", "" },
};

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (MgBuilder) builder = draw (self->members, self->links);
  g_autoptr (MgReport) report = analyse (builder);
  g_autofree char *problems = list_problems (report);
  g_autoptr (MgReport) second = NULL;
  g_autofree char *fixed = NULL;

  g_assert_cmpstr (problems, ==, self->problems);
  for (guint i = 0; i < report->problems->len; i++)
    g_assert_nonnull (
      mg_outline_lookup (builder, ((MgProblem *) report->problems->pdata[i])->paths->pdata[0]));

  if (self->fixed == NULL)
    return;

  mg_problem_apply_fix (report->problems->pdata[0], builder);
  second = analyse (builder);
  fixed = list_problems (second);
  g_assert_cmpstr (fixed, ==, self->fixed);
}

static void
test_budget (void)
{
  g_autoptr (GString) links = g_string_new ("start>goal");
  g_autoptr (MgBuilder) builder = NULL;
  g_autoptr (MgReport) report = NULL;

  for (guint i = 0; i < 40; i++)
    g_string_append_printf (links, " start:coin%u>left%u start:coin%u>right%u", i, i, i, i);
  builder = draw ("'goal': 'goal', 'puzzles': [{'id': 'goal'}]", links->str);
  report = analyse (builder);

  g_assert_cmpuint (report->n_errors, ==, 0);
  g_assert_cmpstr (((MgProblem *) report->problems->pdata[0])->code, ==, "budget");
  g_assert_cmpuint (report->exploration->walkthrough->len, ==, 42);
}

static void
test_pacing (void)
{
  g_autoptr (MgBuilder) builder = draw ("", "a:key>b a>c c>d b>e d>e e>f a:hat>f");
  g_autoptr (MgReport) report = NULL;
  g_autoptr (GString) steps = g_string_new (NULL);
  g_autofree char *path = NULL;

  mg_builder_pin (builder, "puzzles/e/needs/need", "reveals", g_variant_new_boolean (TRUE));
  report = analyse (builder);
  path = mg_test_join_puzzles (report->adventure, report->pacing->critical_path);

  for (const MgStep *step = report->pacing->steps;
       step < report->pacing->steps + report->pacing->n_steps; step++)
    g_string_append_printf (steps, "%s%u%u%u%s ", report->adventure->puzzles[step->puzzle].id,
                            step->open, (guint) step->carried, step->foreseen,
                            step->bottleneck ? "!" : "");

  g_assert_cmpstr (steps->str, ==, "a120! b211 c111 d113 e112! f105! ");
  g_assert_cmpstr (path, ==, "a c d e f");
  g_assert_cmpfloat_with_epsilon (report->pacing->width, 1.2, 1e-9);
}

static void
test_walkthrough_goes_by_acts (void)
{
  g_autoptr (MgBuilder) builder =
    draw ("'goal': 'end', 'acts': [{'id': 'i'}, {'id': 'ii'}], 'puzzles': [{'id': 'late', 'act': "
          "'ii'}, {'id': 'end', 'act': 'ii'},"
          "{'id': 'side', 'act': 'ii'}, {'id': 'gate', 'act': 'i', 'kind': 'milestone'}, {'id': "
          "'early', 'act': 'i'}]",
          "late>end gate>end");
  g_autoptr (MgReport) report = analyse (builder);
  g_autofree char *order =
    mg_test_join_puzzles (report->adventure, report->exploration->walkthrough);

  g_assert_cmpstr (order, ==, "early gate late side end");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/report/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/report/budget", test_budget);
  g_test_add_func ("/report/pacing", test_pacing);
  g_test_add_func ("/report/walkthrough-goes-by-acts", test_walkthrough_goes_by_acts);

  return g_test_run ();
}
