#include "config.h"

#include "model/mg-adventure-private.h"

#include "model/mg-metrics.h"
#include "model/mg-variables.h"

static gpointer
allocate (MgAdventure *self, gsize count, gsize size)
{
  gpointer block = g_malloc0_n (count + 1, size);

  g_ptr_array_add (self->blocks, block);

  return block;
}

static void
resolve_acts (MgAdventure *self)
{
  const MgRecord *const *records = mg_record_children (self->outline, "acts", &self->n_acts);

  self->acts = allocate (self, self->n_acts, sizeof (MgAct));
  for (guint i = 0; i < self->n_acts; i++)
    self->acts[i] = (MgAct){
      .record = records[i],
      .id = mg_record_get_id (records[i]),
      .setting = mg_record_get_text (records[i], "setting"),
      .color = mg_record_get_text (records[i], "color"),
    };
}

static void
resolve_items (MgAdventure *self)
{
  const MgRecord *const *records = mg_record_children (self->outline, "items", &self->n_items);

  self->items = allocate (self, self->n_items, sizeof (MgItem));
  for (guint i = 0; i < self->n_items; i++)
    {
      MgItem *item = &self->items[i];

      item->record = records[i];
      item->id = mg_record_get_id (item->record);
      item->kind = mg_record_get_choice (item->record, "kind");
      item->reusable =
        item->kind != MG_ITEM_THING || mg_record_get_boolean (item->record, "reusable");
      item->vars = mg_record_dup_variables (item->record, NULL);
      item->source = mg_record_get_text (item->record, "source");
      if (item->source == NULL && !mg_record_get_boolean (item->record, "minted"))
        item->source = item->id;
    }
}

/* The record that decides a member: the first if it states it, else the one behind it. */
static const MgRecord *
stating (const MgRecord *record, const MgRecord *behind, const char *member)
{
  return behind == NULL || mg_record_get (record, member) != NULL ? record : behind;
}

static const MgRecord *
find_slot (const MgPuzzle *puzzle, const char *side, const MgRecord *port)
{
  const char *slot = mg_record_get_text (port, "slot");

  if (puzzle->template == NULL)
    return NULL;

  return mg_record_find (puzzle->template, side, slot != NULL ? slot : mg_record_get_id (port));
}

static void
resolve_ports (MgAdventure *self, guint index)
{
  MgPuzzle *puzzle = &self->puzzles[index];
  const MgRecord *const *needs = mg_record_children (puzzle->record, "needs", &puzzle->n_needs);
  const MgRecord *const *gives = mg_record_children (puzzle->record, "gives", &puzzle->n_gives);

  puzzle->first_need = self->n_needs;
  for (guint i = 0; i < puzzle->n_needs; i++)
    {
      const MgRecord *slot = find_slot (puzzle, "needs", needs[i]);

      self->needs[self->n_needs++] = (MgNeed){
        .record = needs[i],
        .slot = slot,
        .id = mg_record_get_id (needs[i]),
        .puzzle = index,
        .count = mg_record_get_integer (stating (needs[i], slot, "count"), "count"),
        .reveals = mg_record_get_boolean (stating (needs[i], slot, "reveals"), "reveals"),
      };
    }

  puzzle->first_give = self->n_gives;
  for (guint i = 0; i < puzzle->n_gives; i++)
    {
      const MgRecord *slot = find_slot (puzzle, "gives", gives[i]);
      guint item = mg_record_index (self->outline, "items", mg_record_get_text (gives[i], "item"));

      self->gives[self->n_gives++] = (MgGive){
        .record = gives[i],
        .slot = slot,
        .id = mg_record_get_id (gives[i]),
        .puzzle = index,
        .count = mg_record_get_integer (stating (gives[i], slot, "count"), "count"),
        .item = item,
        .state = item != MG_NONE ? mg_record_get_state (gives[i], "item") : MG_STATE_OPEN,
      };
    }
}

static const char *
resolve_setting (const MgAdventure *self, const MgPuzzle *puzzle)
{
  const char *of_act = puzzle->act != MG_NONE ? self->acts[puzzle->act].setting : NULL;

  if (of_act != NULL && mg_record_get_state (puzzle->record, "setting") != MG_STATE_PINNED)
    return of_act;

  return mg_record_get_text (puzzle->record, "setting");
}

static void
resolve_puzzle (MgAdventure *self, MgPuzzle *puzzle, const MgRecord *record)
{
  puzzle->record = record;
  puzzle->id = mg_record_get_id (record);
  puzzle->template = mg_puzzle_find_template (record, self->outline);
  puzzle->state =
    MAX (mg_record_get_state (record, "title"), mg_record_get_state (record, "template"));
  puzzle->kind = mg_record_get_choice (stating (record, puzzle->template, "kind"), "kind");
  puzzle->optional = mg_record_get_boolean (record, "optional");
  puzzle->act = mg_record_index (self->outline, "acts", mg_record_get_text (record, "act"));
  puzzle->setting = resolve_setting (self, puzzle);
  puzzle->place = mg_record_get_text (record, "place");
  puzzle->color = mg_record_get_text (record, "color");
  puzzle->notes = mg_record_get_text (record, "notes");
  puzzle->vars = mg_record_dup_variables (record, puzzle->template);
  puzzle->position = mg_record_get_state (record, "position");
}

static void
resolve_puzzles (MgAdventure *self)
{
  const MgRecord *const *records = mg_record_children (self->outline, "puzzles", &self->n_puzzles);
  guint n_needs = 0, n_gives = 0;

  for (guint i = 0; i < self->n_puzzles; i++)
    {
      n_needs += mg_record_count (records[i], "needs");
      n_gives += mg_record_count (records[i], "gives");
    }

  self->puzzles = allocate (self, self->n_puzzles, sizeof (MgPuzzle));
  self->needs = allocate (self, n_needs, sizeof (MgNeed));
  self->gives = allocate (self, n_gives, sizeof (MgGive));
  for (guint i = 0; i < self->n_puzzles; i++)
    {
      resolve_puzzle (self, &self->puzzles[i], records[i]);
      resolve_ports (self, i);
    }
}

static void
resolve_link (MgAdventure *self, MgLink *link, const MgRecord *record)
{
  const MgPuzzle *from, *to;
  guint give, need;

  link->record = record;
  link->id = mg_record_get_id (record);
  link->from = mg_adventure_find_puzzle (self, mg_record_get_text (record, "from"));
  link->to = mg_adventure_find_puzzle (self, mg_record_get_text (record, "to"));
  g_assert (link->from != MG_NONE && link->to != MG_NONE);

  from = &self->puzzles[link->from];
  to = &self->puzzles[link->to];
  give = mg_record_index (from->record, "gives", mg_record_get_text (record, "give"));
  need = mg_record_index (to->record, "needs", mg_record_get_text (record, "need"));
  g_assert (give != MG_NONE && need != MG_NONE);

  link->give = from->first_give + give;
  link->need = to->first_need + need;
  link->item = self->gives[link->give].item;
  link->route = mg_record_get_points (record, "route", &link->n_route);
  link->label = mg_record_get_box (record, "label");
}

static void
resolve_links (MgAdventure *self)
{
  const MgRecord *const *records = mg_record_children (self->outline, "links", &self->n_links);

  self->links = allocate (self, self->n_links, sizeof (MgLink));
  for (guint i = 0; i < self->n_links; i++)
    resolve_link (self, &self->links[i], records[i]);
}

/* Hands a list its share of the pool when its first index arrives; until then it only counts. */
static void
enlist (MgIndexes *list, guint **pool, guint index)
{
  if (*pool == NULL)
    {
      list->len++;
      return;
    }

  if (list->at == NULL)
    {
      list->at = *pool;
      *pool += list->len;
      list->len = 0;
    }
  ((guint *) list->at)[list->len++] = index;
}

static void
enlist_all (MgAdventure *self, guint *pool)
{
  for (guint i = 0; i < self->n_links; i++)
    {
      const MgLink *link = &self->links[i];

      enlist (&self->puzzles[link->from].links_out, &pool, i);
      enlist (&self->puzzles[link->to].links_in, &pool, i);
      enlist (&self->gives[link->give].links, &pool, i);
      enlist (&self->needs[link->need].links, &pool, i);
    }

  for (guint i = 0; i < self->n_gives; i++)
    if (self->gives[i].item != MG_NONE)
      enlist (&self->items[self->gives[i].item].gives, &pool, i);
}

static void
resolve_adjacency (MgAdventure *self)
{
  enlist_all (self, NULL);
  enlist_all (self, allocate (self, 4 * (gsize) self->n_links + self->n_gives, sizeof (guint)));
}

/* A game reads one "keep" for a need, so of alternatives all must be reusable for it to hold. */
static gboolean
resolve_keep (const MgAdventure *self, const MgNeed *need)
{
  GVariant *stated = mg_record_get (stating (need->record, need->slot, "keep"), "keep");
  gboolean known = FALSE, things = FALSE, reusable = TRUE;

  for (guint i = 0; i < need->links.len; i++)
    {
      guint item = self->links[need->links.at[i]].item;

      if (item == MG_NONE)
        continue;

      known = TRUE;
      things |= self->items[item].kind == MG_ITEM_THING;
      reusable &= self->items[item].reusable;
    }

  if (known && !things)
    return TRUE;

  return stated != NULL ? g_variant_get_boolean (stated) : known && reusable;
}

static MgBox
resolve_box (const MgPuzzle *puzzle)
{
  const MgPoint *position = mg_record_get_point (puzzle->record, "position");
  MgBox box = mg_measure_card (puzzle->title);

  if (position != NULL)
    {
      box.x = position->x;
      box.y = position->y;
    }

  return box;
}

MgAdventure *
mg_adventure_new (const MgOutline *outline)
{
  MgAdventure *self;

  g_return_val_if_fail (outline != NULL, NULL);

  self = g_atomic_rc_box_new0 (MgAdventure);
  self->outline = mg_record_ref (outline);
  self->strings = g_string_chunk_new (4096);
  self->blocks = g_ptr_array_new_with_free_func (g_free);
  self->title = mg_record_get_text (outline, "title");
  self->seed = mg_record_get_integer (outline, "seed");
  self->flow = mg_record_get_choice (outline, "flow");

  resolve_acts (self);
  resolve_items (self);
  resolve_puzzles (self);
  resolve_links (self);
  resolve_adjacency (self);
  for (guint i = 0; i < self->n_needs; i++)
    self->needs[i].keep = resolve_keep (self, &self->needs[i]);

  self->order = allocate (self, self->n_puzzles, sizeof (guint));
  mg_adventure_resolve_order (self);
  self->goal = mg_adventure_find_puzzle (self, mg_record_get_text (outline, "goal"));
  if (self->goal == MG_NONE)
    self->goal = mg_adventure_choose_goal (self);

  mg_adventure_resolve_names (self);
  for (guint i = 0; i < self->n_puzzles; i++)
    self->puzzles[i].box = resolve_box (&self->puzzles[i]);

  return self;
}

MgAdventure *
mg_adventure_new_for_builder (const MgBuilder *builder)
{
  g_autoptr (MgOutline) snapshot = mg_record_seal (mg_record_copy (builder));

  return mg_adventure_new (snapshot);
}

MgAdventure *
mg_adventure_ref (const MgAdventure *self)
{
  return g_atomic_rc_box_acquire ((MgAdventure *) self);
}

static void
adventure_clear (MgAdventure *self)
{
  for (guint i = 0; i < self->n_items; i++)
    g_variant_unref (self->items[i].vars);
  for (guint i = 0; i < self->n_puzzles; i++)
    g_variant_unref (self->puzzles[i].vars);
  g_ptr_array_unref (self->blocks);
  g_string_chunk_free (self->strings);
  mg_record_unref (self->outline);
}

void
mg_adventure_unref (MgAdventure *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) adventure_clear);
}

guint
mg_adventure_find_puzzle (const MgAdventure *self, const char *id)
{
  return mg_record_index (self->outline, "puzzles", id);
}

const char *
mg_adventure_name_puzzle (const MgAdventure *self, guint puzzle)
{
  const char *title;

  g_return_val_if_fail (puzzle < self->n_puzzles, NULL);

  title = self->puzzles[puzzle].title;

  return title != NULL && *title != '\0' ? title : self->puzzles[puzzle].id;
}

static void
add_demand (GArray *demands, const MgRecord *holder, guint puzzle, gboolean pinned)
{
  MgDemand demand = { holder ? mg_record_get_text (holder, "domain") : NULL, puzzle, pinned };

  if (demand.domain != NULL)
    g_array_append_val (demands, demand);
}

static void
add_demands (const MgAdventure *self,
             GArray *demands,
             guint puzzle,
             const MgRecord *port,
             const MgRecord *slot,
             gboolean pinned)
{
  gboolean slot_is_pinned =
    slot != NULL &&
    mg_record_get_state (self->puzzles[puzzle].record, "template") == MG_STATE_PINNED &&
    (mg_record_get_state (port, "slot") == MG_STATE_PINNED ||
     g_str_equal (mg_record_get_id (port), mg_record_get_id (slot)));

  add_demand (demands, port, puzzle, pinned);
  add_demand (demands, slot, puzzle, pinned && slot_is_pinned);
}

GArray *
mg_adventure_list_demands (const MgAdventure *self, guint give)
{
  const MgGive *port;
  GArray *demands;

  g_return_val_if_fail (give < self->n_gives, NULL);

  port = &self->gives[give];
  demands = g_array_new (FALSE, FALSE, sizeof (MgDemand));
  add_demands (self, demands, port->puzzle, port->record, port->slot, TRUE);

  for (guint i = 0; i < port->links.len; i++)
    {
      const MgLink *link = &self->links[port->links.at[i]];
      const MgNeed *need = &self->needs[link->need];

      add_demands (self, demands, link->to, need->record, need->slot,
                   !mg_record_is_generated (link->record));
    }

  return demands;
}
