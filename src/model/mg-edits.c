#include "config.h"

#include "model/mg-edits.h"

#include "model/mg-adventure.h"
#include "model/mg-library-edits.h"
#include "model/mg-pins.h"

char *
mg_builder_add_puzzle (MgBuilder *self,
                       const char *title,
                       const char *act_id,
                       const MgPoint *position)
{
  char *id = mg_record_make_id (self, "puzzles", title);
  MgRecord *puzzle = mg_record_add (self, "puzzles", id);

  mg_record_set_text (puzzle, "title", MG_LAYER_PINNED, title);
  mg_record_set_text (puzzle, "act", MG_LAYER_PINNED, act_id);
  if (position != NULL)
    mg_record_set (puzzle, "position", MG_LAYER_AUTO, mg_value_new_point (*position));
  mg_builder_claim_references (self, puzzle);

  return id;
}

char *
mg_builder_add_port (MgBuilder *self, const char *puzzle_id, const char *side)
{
  g_autofree char *path = mg_path_new ("puzzles", puzzle_id, NULL);
  MgRecord *puzzle = mg_builder_edit (self, path);
  char *id;

  g_return_val_if_fail (puzzle != NULL, NULL);

  id = mg_puzzle_make_port_id (puzzle, g_str_equal (side, "needs") ? "need" : "give");
  mg_record_add (puzzle, side, id);
  mg_builder_claim (self, path);

  return id;
}

char *
mg_builder_add_act (MgBuilder *self, const char *title)
{
  char *id = mg_record_make_id (self, "acts", title);

  mg_record_set_text (mg_record_add (self, "acts", id), "title", MG_LAYER_PINNED, title);

  return id;
}

/* Whether a puzzle gives just one thing that any number of others can have. */
static gboolean
gives_to_all (const MgBuilder *self, const MgRecord *puzzle)
{
  const MgRecord *give =
    mg_record_count (puzzle, "gives") == 1 ? mg_record_nth (puzzle, "gives", 0) : NULL;
  const MgRecord *template = mg_puzzle_find_template (puzzle, self);
  const MgRecord *item =
    give != NULL ? mg_record_find (self, "items", mg_record_get_text (give, "item")) : NULL;
  gboolean is_milestone =
    mg_record_get_choice (template != NULL && mg_record_get (puzzle, "kind") == NULL ? template
                                                                                     : puzzle,
                          "kind") == MG_PUZZLE_MILESTONE;

  if (give == NULL || (item != NULL && mg_record_get_choice (item, "kind") == MG_ITEM_THING))
    return FALSE;

  return is_milestone || mg_record_get_state (give, "item") == MG_STATE_PINNED;
}

/* A port that has no link yet, a give that can be shared, or a new port. */
static char *
take_port (MgBuilder *self, const char *puzzle_id, const char *side)
{
  const MgRecord *puzzle = mg_record_find (self, "puzzles", puzzle_id);
  const char *end = g_str_equal (side, "gives") ? "from" : "to";
  g_autoptr (GHashTable) linked = g_hash_table_new (NULL, NULL);

  for (guint i = 0; mg_record_count (puzzle, side) > 0 && i < mg_record_count (self, "links"); i++)
    {
      const MgRecord *link = mg_record_nth (self, "links", i);

      if (g_str_equal (mg_record_get_text (link, end), puzzle_id))
        g_hash_table_add (linked, (gpointer) mg_link_find_port (link, self, side));
    }

  for (guint i = 0; i < mg_record_count (puzzle, side); i++)
    if (!g_hash_table_contains (linked, mg_record_nth (puzzle, side, i)))
      return g_strdup (mg_record_get_id (mg_record_nth (puzzle, side, i)));

  if (g_str_equal (side, "gives") && gives_to_all (self, puzzle))
    return g_strdup (mg_record_get_id (mg_record_nth (puzzle, side, 0)));

  return mg_builder_add_port (self, puzzle_id, side);
}

char *
mg_builder_link (MgBuilder *self,
                 const char *from,
                 const char *give,
                 const char *to,
                 const char *need)
{
  g_autofree char *give_id = NULL;
  g_autofree char *need_id = NULL;
  g_autoptr (MgRecord) link = NULL;
  char *path;

  g_return_val_if_fail (mg_record_find (self, "puzzles", from) != NULL, NULL);
  g_return_val_if_fail (mg_record_find (self, "puzzles", to) != NULL, NULL);

  give_id = give != NULL ? g_strdup (give) : take_port (self, from, "gives");
  need_id = need != NULL ? g_strdup (need) : take_port (self, to, "needs");
  link = mg_link_new (from, give_id, to, need_id);
  g_return_val_if_fail (
    mg_link_find_port (link, self, "gives") && mg_link_find_port (link, self, "needs"), NULL);

  path = mg_path_new ("links", mg_record_get_id (link), NULL);
  if (mg_outline_lookup (self, path) == NULL)
    mg_record_append (self, "links", mg_record_ref (link));
  mg_builder_claim (self, path);
  mg_builder_claim_references (self, link);

  return path;
}

static gboolean
has_id (const MgRecord *record, gpointer id)
{
  return g_str_equal (mg_record_get_id (record), id);
}

/* Replaces a link by a chain through the puzzles. */
static void
insert_chain (MgBuilder *self, const MgRecord *old, const char *const *puzzle_ids)
{
  g_autoptr (MgRecord) link = mg_record_ref (old);
  const char *from = mg_record_get_text (link, "from");
  const char *give = mg_record_get_text (link, "give");
  const char *to = mg_record_get_text (link, "to");
  g_autofree char *act =
    g_strdup (mg_record_get_text (mg_record_find (self, "puzzles", to), "act"));

  for (; *puzzle_ids != NULL; from = *puzzle_ids++, give = NULL)
    {
      MgRecord *puzzle = mg_record_edit (self, "puzzles", *puzzle_ids);

      if (mg_record_get (puzzle, "act") == NULL && act != NULL)
        {
          gboolean pinned =
            mg_record_get_state (mg_record_find (self, "puzzles", to), "act") == MG_STATE_PINNED;

          mg_record_set_text (puzzle, "act", pinned ? MG_LAYER_PINNED : MG_LAYER_AUTO, act);
        }
      g_free (mg_builder_link (self, from, give, *puzzle_ids, NULL));
    }

  g_free (mg_builder_link (self, from, give, to, mg_record_get_text (link, "need")));
  mg_record_remove (self, "links", has_id, (gpointer) mg_record_get_id (link));
}

void
mg_builder_insert (MgBuilder *self, const char *link_path, const char *puzzle_id)
{
  const MgRecord *link = mg_outline_lookup (self, link_path);

  g_return_if_fail (link != NULL && mg_record_find (self, "puzzles", puzzle_id) != NULL);

  insert_chain (self, link, (const char *[]){ puzzle_id, NULL });
}

GStrv
mg_builder_insert_blanks (MgBuilder *self, const char *link_path, guint n_blanks)
{
  const MgRecord *link = mg_outline_lookup (self, link_path);
  GStrv ids;

  g_return_val_if_fail (link != NULL && n_blanks > 0, NULL);

  ids = g_new0 (char *, n_blanks + 1);
  for (guint i = 0; i < n_blanks; i++)
    ids[i] = mg_builder_add_puzzle (self, NULL, NULL, NULL);
  insert_chain (self, link, (const char *const *) ids);

  return ids;
}

static void
pin_item (MgBuilder *self, const char *puzzle, const char *give, const char *item)
{
  g_autofree char *path = mg_path_new ("puzzles", puzzle, "gives", give, NULL);

  mg_builder_pin_text (self, path, "item", item);
}

static char *
add_item_for (MgBuilder *self, const MgAdventure *adventure, guint puzzle)
{
  char *id = mg_builder_add_item (self, mg_adventure_name_puzzle (adventure, puzzle), NULL);

  if (adventure->puzzles[puzzle].links_out.len > 1)
    mg_record_set (mg_record_edit (self, "items", id), "reusable", MG_LAYER_PINNED,
                   g_variant_new_boolean (TRUE));

  return id;
}

/* Has each puzzle before a node give the item, to each puzzle after it. */
static void
bypass (MgBuilder *self, const MgAdventure *adventure, const MgPuzzle *node, const char *item)
{
  for (guint i = 0; i < node->links_in.len; i++)
    {
      const MgLink *before = &adventure->links[node->links_in.at[i]];
      const MgGive *old = &adventure->gives[before->give];
      const char *giver = adventure->puzzles[before->from].id;
      gboolean is_spare = old->links.len == 1 && old->state != MG_STATE_PINNED;
      g_autofree char *give =
        is_spare ? g_strdup (old->id) : mg_builder_add_port (self, giver, "gives");

      pin_item (self, giver, give, item);
      for (guint k = 0; k < node->links_out.len; k++)
        {
          const MgLink *after = &adventure->links[node->links_out.at[k]];

          g_free (mg_builder_link (self, giver, give, adventure->puzzles[after->to].id,
                                   adventure->needs[after->need].id));
        }
    }
}

static gboolean
touches (const MgAdventure *adventure, const MgPuzzle *puzzle, const guint8 *marks)
{
  for (guint i = 0; i < puzzle->links_in.len; i++)
    if (marks[adventure->links[puzzle->links_in.at[i]].from])
      return TRUE;

  for (guint i = 0; i < puzzle->links_out.len; i++)
    if (marks[adventure->links[puzzle->links_out.at[i]].to])
      return TRUE;

  return FALSE;
}

guint
mg_builder_turn_into_glue (MgBuilder *self, const char *const *puzzle_ids)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new_for_builder (self);
  g_autoptr (GPtrArray) turned = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree guint8 *gone = g_new0 (guint8, adventure->n_puzzles);
  guint n_turned = 0;

  for (; *puzzle_ids != NULL; puzzle_ids++)
    {
      guint index = mg_adventure_find_puzzle (adventure, *puzzle_ids);
      const MgPuzzle *node = index != MG_NONE ? &adventure->puzzles[index] : NULL;
      g_autofree char *item = NULL;

      if (node == NULL || gone[index])
        continue;

      /* Glue joins puzzles, so of two such nodes in a row one stays a puzzle. */
      gone[index] = node->links_in.len > 0;
      if (gone[index] ? touches (adventure, node, gone) : node->n_gives == 0)
        {
          gone[index] = FALSE;
          continue;
        }

      item = add_item_for (self, adventure, index);
      n_turned++;
      bypass (self, adventure, node, item);
      for (guint i = 0; !gone[index] && i < node->n_gives; i++)
        pin_item (self, node->id, adventure->gives[node->first_give + i].id, item);
      if (gone[index])
        g_ptr_array_add (turned, mg_path_new ("puzzles", node->id, NULL));
    }

  mg_builder_delete (self, (const char *const *) turned->pdata);

  return n_turned;
}
