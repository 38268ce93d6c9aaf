/* The story keeps a count for each item and a mark for each puzzle. Its main scene lets what fires
 * by itself fire, and then offers what can be solved. */

#include "config.h"

#include "formats/export/mg-story.h"

#include <glib/gi18n.h>

#include "formats/export/mg-export-support.h"

#define MAIN_SCENE "choose"
#define INDENT 4

typedef struct
{
  const MgStoryLanguage *language;
  const MgAdventure *adventure;
  GArray *order;
  GStrv puzzles, items;
  GString *out;
  guint indent;
} Story;

static void
emit (Story *story, const char *pattern, const char *first, const char *second)
{
  if (*pattern != '\0')
    g_string_append_printf (story->out, "%*s", story->indent * INDENT, "");

  for (const char *c = pattern; *c != '\0'; c++)
    if (*c == '%')
      g_string_append (story->out, *++c == '1' ? first : second);
    else
      g_string_append_c (story->out, *c);
  g_string_append_c (story->out, '\n');
}

static char *
dup_escaped (const Story *story, const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  GString *escaped = g_string_new (NULL);

  story->language->append_text (escaped, *trimmed != '\0' ? trimmed : "…");

  return g_string_free (escaped, FALSE);
}

static void
say (Story *story, const char *text)
{
  g_autofree char *escaped = dup_escaped (story, text);

  emit (story, "%1", escaped, NULL);
}

static char *
dup_variable (const Story *story, const char *role, const char *symbol)
{
  return g_strconcat (story->language->sigil, role, symbol, NULL);
}

static void assign (Story *story, const char *variable, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

static void
assign (Story *story, const char *variable, const char *format, ...)
{
  g_autofree char *expression = NULL;
  va_list arguments;

  va_start (arguments, format);
  expression = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  emit (story, story->language->assign, variable, expression);
}

static void
begin_if (Story *story, const char *condition)
{
  emit (story, story->language->begin_if, condition, NULL);
  story->indent++;
}

static void
end_if (Story *story, const char *pattern)
{
  story->indent--;
  emit (story, pattern, NULL, NULL);
  story->indent += pattern == story->language->begin_else;
}

static void
emit_nested (Story *story, const char *mark, guint depth, const char *pattern, const char *text)
{
  g_autoptr (GString) nested = g_string_new (NULL);

  for (guint i = 0; i < depth; i++)
    g_string_append (nested, mark);
  emit (story, g_string_append (nested, pattern)->str, text, NULL);
}

static void
say_lines (Story *story, const GPtrArray *lines, guint depth)
{
  for (guint i = 0; lines != NULL && i < lines->len; i++)
    {
      const MgLine *line = lines->pdata[i];
      g_autofree char *spoken =
        line->speaker != NULL ? g_strconcat (line->speaker, ": ", line->text, NULL) : NULL;

      if (line->options == NULL)
        say (story, spoken != NULL ? spoken : line->text);

      for (guint k = 0; line->options != NULL && k < line->options->len; k++)
        {
          const MgOption *option = line->options->pdata[k];
          g_autofree char *text = dup_escaped (story, option->text);

          emit_nested (story, story->language->option_mark, depth, story->language->option, text);
          story->indent++;
          say_lines (story, option->lines, depth + 1);
          story->indent--;
        }

      if (line->options != NULL && story->language->gather != NULL)
        emit_nested (story, story->language->gather_mark, depth, story->language->gather, NULL);
    }
}

/* An option of a menu that leads to a scene. The condition may be NULL. */
static void
offer (Story *story, const char *text, const char *condition, const char *scene, const char *symbol)
{
  g_autofree char *escaped = dup_escaped (story, text);
  g_autofree char *target = g_strconcat (scene, symbol, NULL);

  emit (story, condition != NULL ? story->language->option_if : story->language->option, escaped,
        condition);
  story->indent++;
  emit (story, story->language->jump, target, NULL);
  story->indent--;
}

/* The links of a need, less those that bring an item a second time. */
static GArray *
list_sources (const MgAdventure *adventure, const MgNeed *need)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *links = g_array_new (FALSE, FALSE, sizeof (MgLink));

  for (guint i = 0; i < need->links.len; i++)
    {
      const MgLink *link = &adventure->links[need->links.at[i]];

      if (link->item == MG_NONE || g_hash_table_add (seen, &adventure->items[link->item]))
        g_array_append_vals (links, link, 1);
    }

  return links;
}

static gboolean
is_used_up (const MgAdventure *adventure, const MgLink *link)
{
  return link->item != MG_NONE && adventure->items[link->item].kind == MG_ITEM_THING &&
         !adventure->needs[link->need].keep;
}

/* How many copies a link brings. An open give counts from when its puzzle is solved. */
static char *
dup_amount (const Story *story, const MgLink *link, const char *purse)
{
  if (link->item == MG_NONE)
    return g_strdup_printf ("%ssolved_%s * %u", story->language->sigil, story->puzzles[link->from],
                            story->adventure->gives[link->give].count);

  return dup_variable (story, is_used_up (story->adventure, link) ? purse : "has_",
                       story->items[link->item]);
}

/* Takes a need's count out of the variables of a purse, and leaves what it lacks in "due". */
static void
pay (Story *story, const MgNeed *need, const char *purse)
{
  g_autoptr (GArray) links = list_sources (story->adventure, need);
  g_autofree char *due = dup_variable (story, "due", "");

  assign (story, due, "%u", need->count);

  for (guint i = 0; i < links->len; i++)
    {
      const MgLink *link = &g_array_index (links, MgLink, i);
      g_autofree char *amount = dup_amount (story, link, purse);
      g_autofree char *covers = g_strdup_printf ("%s >= %s", amount, due);

      begin_if (story, covers);
      if (is_used_up (story->adventure, link))
        assign (story, amount, "%s - %s", amount, due);
      assign (story, due, "0");
      end_if (story, story->language->begin_else);
      assign (story, due, "%s - %s", due, amount);
      if (is_used_up (story->adventure, link))
        assign (story, amount, "0");
      end_if (story, story->language->end_if);
    }
}

static int
compare_alternatives (gconstpointer a, gconstpointer b, gpointer adventure)
{
  g_autoptr (GArray) first = list_sources (adventure, *(const MgNeed *const *) a);
  g_autoptr (GArray) second = list_sources (adventure, *(const MgNeed *const *) b);

  return (int) first->len - (int) second->len;
}

/* The needs that use something up, in the order in which they are paid. */
static GPtrArray *
list_costs (const MgAdventure *adventure, const MgPuzzle *puzzle)
{
  GPtrArray *needs = g_ptr_array_new ();

  for (guint i = puzzle->first_need; i < puzzle->first_need + puzzle->n_needs; i++)
    if (!adventure->needs[i].keep && adventure->needs[i].links.len > 0)
      g_ptr_array_add (needs, &adventure->needs[i]);
  g_ptr_array_sort_with_data (needs, compare_alternatives, (gpointer) adventure);

  return needs;
}

/* Whether two needs use up one item, so that each can be met alone and still not both. */
static gboolean
pays_twice (const MgAdventure *adventure, guint puzzle)
{
  g_autoptr (GHashTable) takers = g_hash_table_new (NULL, NULL);
  MgIndexes links = adventure->puzzles[puzzle].links_in;

  for (guint i = 0; i < links.len; i++)
    {
      const MgLink *link = &adventure->links[links.at[i]];
      const MgNeed *taker = is_used_up (adventure, link)
                              ? g_hash_table_lookup (takers, &adventure->items[link->item])
                              : NULL;

      if (taker != NULL && taker != &adventure->needs[link->need])
        return TRUE;
      if (is_used_up (adventure, link))
        g_hash_table_insert (takers, &adventure->items[link->item], &adventure->needs[link->need]);
    }

  return FALSE;
}

/* Pays for such a puzzle out of copies of the counts, to see whether it would fall short. */
static void
try_paying (Story *story, guint index)
{
  const MgPuzzle *puzzle = &story->adventure->puzzles[index];
  g_autoptr (GPtrArray) costs = list_costs (story->adventure, puzzle);
  g_autofree char *lacks = dup_variable (story, "lacks_", story->puzzles[index]);

  for (guint i = 0; i < puzzle->links_in.len; i++)
    {
      const MgLink *link = &story->adventure->links[puzzle->links_in.at[i]];
      g_autofree char *spare = dup_amount (story, link, "spare_");
      g_autofree char *held = dup_amount (story, link, "has_");

      if (is_used_up (story->adventure, link))
        assign (story, spare, "%s", held);
    }

  assign (story, lacks, "0");
  for (guint i = 0; i < costs->len; i++)
    {
      pay (story, costs->pdata[i], "spare_");
      assign (story, lacks, "%s + %sdue", lacks, story->language->sigil);
    }
}

static char *
dup_can_solve (const Story *story, guint index)
{
  const MgPuzzle *puzzle = &story->adventure->puzzles[index];
  GString *condition = g_string_new (NULL);

  g_string_printf (condition, "%ssolved_%s == 0", story->language->sigil, story->puzzles[index]);

  for (guint i = puzzle->first_need; i < puzzle->first_need + puzzle->n_needs; i++)
    {
      g_autoptr (GArray) links = list_sources (story->adventure, &story->adventure->needs[i]);

      for (guint k = 0; k < links->len; k++)
        {
          g_autofree char *amount = dup_amount (story, &g_array_index (links, MgLink, k), "has_");

          g_string_append_printf (condition, "%s%s", k > 0 ? " + " : " and ", amount);
        }
      if (links->len > 0)
        g_string_append_printf (condition, " >= %u", story->adventure->needs[i].count);
    }

  if (pays_twice (story->adventure, index))
    g_string_append_printf (condition, " and %slacks_%s == 0", story->language->sigil,
                            story->puzzles[index]);

  return g_string_free (condition, FALSE);
}

/* Whether it is unsolved, its act has opened, and a giver of each need that reveals it is solved.
 */
static char *
dup_is_met (const Story *story, guint index)
{
  const MgPuzzle *puzzle = &story->adventure->puzzles[index];
  const char *sigil = story->language->sigil;
  GString *condition = g_string_new (NULL);

  g_string_printf (condition, "%ssolved_%s == 0", sigil, story->puzzles[index]);
  if (puzzle->act != MG_NONE && puzzle->act > 0)
    g_string_append_printf (condition, " and %sact >= %u", sigil, puzzle->act);

  for (guint i = puzzle->first_need; i < puzzle->first_need + puzzle->n_needs; i++)
    {
      MgIndexes links =
        story->adventure->needs[i].reveals ? story->adventure->needs[i].links : (MgIndexes){ 0 };

      for (guint k = 0; k < links.len; k++)
        g_string_append_printf (condition, "%s%ssolved_%s", k > 0 ? " + " : " and ", sigil,
                                story->puzzles[story->adventure->links[links.at[k]].from]);
      if (links.len > 0)
        g_string_append (condition, " > 0");
    }

  return g_string_free (condition, FALSE);
}

static void
begin_scene (Story *story, const char *scene, const char *symbol)
{
  g_autofree char *name = g_strconcat (scene, symbol, NULL);

  emit (story, story->language->begin_scene, name, NULL);
}

/* With no scene to go on to, the story ends. */
static void
end_scene (Story *story, const char *next)
{
  emit (story, next != NULL ? story->language->jump : story->language->stop, next, NULL);
  emit (story, story->language->end_scene, NULL, NULL);
}

static void
declare (Story *story, const char *role, const char *symbol)
{
  g_autofree char *variable = dup_variable (story, role, symbol);

  emit (story, story->language->declare, variable, NULL);
}

static void
write_start (Story *story)
{
  const MgAdventure *adventure = story->adventure;
  g_autofree guint8 *tried = g_new0 (guint8, adventure->n_items + 1);

  emit (story, story->language->begin_story, NULL, NULL);
  declare (story, "act", "");
  declare (story, "due", "");

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      declare (story, "solved_", story->puzzles[i]);
      if (!pays_twice (adventure, i))
        continue;

      declare (story, "lacks_", story->puzzles[i]);
      for (guint k = 0; k < adventure->puzzles[i].links_in.len; k++)
        tried[MIN (adventure->links[adventure->puzzles[i].links_in.at[k]].item,
                   adventure->n_items)] = TRUE;
    }

  for (guint i = 0; i < adventure->n_items; i++)
    {
      if (adventure->items[i].gives.len > 0)
        declare (story, "has_", story->items[i]);
      if (tried[i])
        declare (story, "spare_", story->items[i]);
    }

  if (adventure->title != NULL)
    say (story, adventure->title);
  emit (story, story->language->jump, MAIN_SCENE, NULL);
  emit (story, story->language->end_declarations, NULL, NULL);
}

/* An ending is offered, so that the player may first finish the rest, or choose another. */
static gboolean
fires_by_itself (const MgPuzzle *puzzle)
{
  return puzzle->kind == MG_PUZZLE_CUTSCENE || puzzle->kind == MG_PUZZLE_MILESTONE;
}

static void
write_main_scene (Story *story)
{
  const MgAdventure *adventure = story->adventure;

  begin_scene (story, MAIN_SCENE, "");
  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (pays_twice (adventure, i))
      try_paying (story, i);

  for (int firing = TRUE; firing >= FALSE; firing--)
    for (guint i = 0; i < story->order->len; i++)
      {
        guint puzzle = g_array_index (story->order, guint, i);
        g_autofree char *condition = NULL;
        g_autofree char *scene = NULL;

        if (fires_by_itself (&adventure->puzzles[puzzle]) != firing)
          continue;

        condition = dup_can_solve (story, puzzle);
        scene = g_strconcat ("solve_", story->puzzles[puzzle], NULL);
        if (!firing)
          {
            offer (story, mg_adventure_name_puzzle (adventure, puzzle), condition, scene, "");
            continue;
          }

        begin_if (story, condition);
        emit (story, story->language->jump, scene, NULL);
        end_if (story, story->language->end_if);
      }

  offer (story, _ ("(Look around)"), NULL, "menu_", "locked");
  offer (story, _ ("(Ask for a hint)"), NULL, "menu_", "hint");
  offer (story, _ ("(Inventory)"), NULL, "inventory", "");
  emit (story, story->language->end_scene, NULL, NULL);
}

/* A menu of the puzzles met that have a script of this name, and a scene for each. */
static void
write_asides (Story *story, const char *script)
{
  g_autoptr (GPtrArray) scripts = g_ptr_array_new ();
  g_autofree char *scene = g_strconcat (script, "_", NULL);

  begin_scene (story, "menu_", script);
  for (guint i = 0; i < story->order->len; i++)
    {
      guint puzzle = g_array_index (story->order, guint, i);
      GPtrArray *lines = mg_adventure_dup_dialogue (story->adventure, puzzle, script);
      g_autofree char *is_met = lines != NULL ? dup_is_met (story, puzzle) : NULL;

      g_ptr_array_add (scripts, lines);
      if (lines != NULL)
        offer (story, mg_adventure_name_puzzle (story->adventure, puzzle), is_met, scene,
               story->puzzles[puzzle]);
    }
  offer (story, _ ("(Back)"), NULL, MAIN_SCENE, "");
  emit (story, story->language->end_scene, NULL, NULL);

  for (guint i = 0; i < story->order->len; i++)
    {
      g_autoptr (GPtrArray) lines = scripts->pdata[i];

      if (lines == NULL)
        continue;

      begin_scene (story, scene, story->puzzles[g_array_index (story->order, guint, i)]);
      say_lines (story, lines, 0);
      end_scene (story, MAIN_SCENE);
    }
}

static void
write_inventory (Story *story)
{
  begin_scene (story, "inventory", "");
  say (story, _ ("You have these things."));

  for (guint i = 0; i < story->adventure->n_items; i++)
    {
      const MgItem *item = &story->adventure->items[i];
      g_autofree char *held =
        g_strdup_printf ("%shas_%s > 0", story->language->sigil, story->items[i]);

      if (item->gives.len == 0 || item->kind == MG_ITEM_FLAG)
        continue;

      begin_if (story, held);
      say (story, item->name);
      end_if (story, story->language->end_if);
    }

  end_scene (story, MAIN_SCENE);
}

static void
write_trade (Story *story, const MgPuzzle *puzzle)
{
  const MgAdventure *adventure = story->adventure;
  g_autoptr (GPtrArray) costs = list_costs (adventure, puzzle);

  for (guint i = 0; i < costs->len; i++)
    {
      const MgNeed *need = costs->pdata[i];
      const MgLink *link = &adventure->links[need->links.at[0]];
      g_autofree char *held = dup_amount (story, link, "has_");

      if (need->links.len > 1)
        pay (story, need, "has_");
      else if (is_used_up (adventure, link))
        assign (story, held, "%s - %u", held, need->count);
    }

  for (const MgGive *give = adventure->gives + puzzle->first_give;
       give < adventure->gives + puzzle->first_give + puzzle->n_gives; give++)
    if (give->item != MG_NONE)
      {
        g_autofree char *held = dup_variable (story, "has_", story->items[give->item]);

        assign (story, held, "%s + %u", held, give->count);
      }
}

static void
write_solution (Story *story, guint index)
{
  const MgPuzzle *puzzle = &story->adventure->puzzles[index];
  g_autoptr (GPtrArray) lines = mg_adventure_dup_dialogue (story->adventure, index, "solved");
  g_autofree char *solved = dup_variable (story, "solved_", story->puzzles[index]);
  g_autofree char *act = dup_variable (story, "act", "");
  guint opened = puzzle->act != MG_NONE ? puzzle->act + (puzzle->kind == MG_PUZZLE_MILESTONE) : 0;
  g_autofree char *is_later = g_strdup_printf ("%s < %u", act, opened);

  begin_scene (story, "solve_", story->puzzles[index]);
  assign (story, solved, "1");
  write_trade (story, puzzle);

  if (opened > 0)
    {
      begin_if (story, is_later);
      assign (story, act, "%u", opened);
      end_if (story, story->language->end_if);
    }

  say (story, mg_adventure_name_puzzle (story->adventure, index));
  say_lines (story, lines, 0);
  end_scene (
    story, index == story->adventure->goal || puzzle->kind == MG_PUZZLE_ENDING ? NULL : MAIN_SCENE);
}

GBytes *
mg_story_write (const MgReport *report, const MgStoryLanguage *language)
{
  g_autoptr (GArray) order =
    mg_adventure_list_all (report->adventure, report->exploration->walkthrough);
  g_auto (GStrv) puzzles = mg_make_symbols (report->adventure, "puzzles", "");
  g_auto (GStrv) items = mg_make_symbols (report->adventure, "items", "");
  Story story = { language, report->adventure, order, puzzles, items, g_string_new (NULL) };

  write_start (&story);
  write_main_scene (&story);
  for (guint i = 0; i < order->len; i++)
    write_solution (&story, g_array_index (order, guint, i));
  write_asides (&story, "locked");
  write_asides (&story, "hint");
  write_inventory (&story);

  return g_string_free_to_bytes (story.out);
}
