#include "config.h"

#include "formats/import/mg-sketch-outline.h"

#include <glib/gi18n.h>

#include "formats/import/mg-label.h"
#include "formats/import/mg-spread.h"
#include "model/mg-metrics.h"
#include "model/mg-text.h"

#define LONGEST_TAG 256

/* What a node of the sketch became. A group may be both. The builder owns the records. */
typedef struct
{
  gboolean is_linked;
  gboolean holds_puzzles;
  MgRecord *puzzle;
  MgRecord *act;
} Counterpart;

/* What the edges that leave one node under one label share. */
typedef struct
{
  guint from;
  const char *label;
  MgRecord *give;
  MgRecord *item;
  guint n_links;
} Supply;

typedef struct
{
  MgSketch *sketch;
  MgBuilder *builder;
  Counterpart *counterparts;
  GHashTable *supplies;
} Conversion;

void
mg_pin_imported_phrase (MgRecord *record, const char *member, const char *text)
{
  if (text != NULL)
    {
      g_autofree char *escaped = mg_text_escape (text);

      mg_record_set_text (record, member, MG_LAYER_PINNED, escaped);
    }
}

void
mg_pin_imported_tags (MgRecord *record, const char *list)
{
  g_auto (GStrv) entries = NULL;
  g_autoptr (GHashTable) seen = NULL;
  g_autoptr (GPtrArray) tags = NULL;

  if (list == NULL)
    return;

  entries = mg_label_split (list);
  seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  tags = g_ptr_array_new_with_free_func (g_free);
  for (char **entry = entries; *entry != NULL; entry++)
    {
      g_autofree char *tag = strlen (*entry) <= LONGEST_TAG && mg_id_is_valid (*entry)
                               ? g_strdup (*entry)
                               : mg_id_from_text (*entry, "");

      if (*tag != '\0' && g_hash_table_add (seen, mg_text_fold (tag)))
        g_ptr_array_add (tags, g_steal_pointer (&tag));
    }

  if (tags->len > 0)
    mg_record_set (record, "tags", MG_LAYER_PINNED,
                   g_variant_new_strv ((const char *const *) tags->pdata, tags->len));
}

gboolean
mg_pin_imported_kind (MgRecord *record, const char *kind)
{
  g_autofree char *name = NULL;
  guint choice;

  if (kind == NULL)
    return TRUE;

  name = mg_label_to_key (kind);
  choice =
    mg_member_find_choice (mg_record_type_find (mg_record_get_record_type (record), "kind"), name);
  if (choice != MG_NONE)
    mg_record_set_text (record, "kind", MG_LAYER_PINNED, choice > 0 ? name : NULL);

  return choice != MG_NONE;
}

static const char *
title_of (const MgSketchNode *node)
{
  return node->title != NULL ? node->title : node->name;
}

/* The innermost group around a node, or the node itself, that has a title; or MG_NONE. */
static guint
find_act (const MgSketch *sketch, guint index)
{
  while (index != MG_NONE)
    {
      const MgSketchNode *node = mg_sketch_node (sketch, index);

      if (node->role == MG_SKETCH_GROUP && title_of (node) != NULL)
        break;
      index = node->parent;
    }

  return index;
}

static gboolean
becomes_puzzle (const Conversion *self, guint index)
{
  return mg_sketch_node (self->sketch, index)->role == MG_SKETCH_PUZZLE ||
         self->counterparts[index].is_linked;
}

/* The file's own name for a node is its id where it can be, so that ids survive an export. */
static MgRecord *
add_record (Conversion *self, const char *list, const MgSketchNode *node)
{
  g_autofree char *id = NULL;
  MgRecord *record;

  if (node->name != NULL && mg_id_is_valid (node->name) &&
      mg_record_find (self->builder, list, node->name) == NULL)
    id = g_strdup (node->name);
  else
    id = mg_record_make_id (self->builder, list, title_of (node));

  record = mg_record_add (self->builder, list, id);
  mg_pin_imported_phrase (record, "title",
                          title_of (node) != NULL ? title_of (node) : _ ("Untitled"));
  mg_record_set_text (record, "color", MG_LAYER_PINNED, node->color);
  return record;
}

static void
add_acts (Conversion *self)
{
  MgSketch *sketch = self->sketch;

  for (guint i = 0; i < sketch->nodes->len; i++)
    if (becomes_puzzle (self, i) && find_act (sketch, i) != MG_NONE)
      self->counterparts[find_act (sketch, i)].holds_puzzles = TRUE;

  for (guint i = 0; i < sketch->nodes->len; i++)
    if (self->counterparts[i].holds_puzzles)
      self->counterparts[i].act = add_record (self, "acts", mg_sketch_node (sketch, i));
    else if (find_act (sketch, i) == i)
      mg_sketch_omit (sketch, MG_OMISSION_EMPTY_GROUP, title_of (mg_sketch_node (sketch, i)));
}

static void
add_puzzle (Conversion *self, guint index)
{
  const MgSketchNode *node = mg_sketch_node (self->sketch, index);
  MgRecord *puzzle = add_record (self, "puzzles", node);
  guint act = find_act (self->sketch, index);

  if (act != MG_NONE)
    mg_record_set_text (puzzle, "act", MG_LAYER_PINNED,
                        mg_record_get_id (self->counterparts[act].act));
  if (node->optional)
    mg_record_set (puzzle, "optional", MG_LAYER_PINNED, g_variant_new_boolean (TRUE));
  mg_record_set_text (puzzle, "notes", MG_LAYER_PINNED, node->notes);
  mg_pin_imported_tags (puzzle, node->tags);
  if (!mg_pin_imported_kind (puzzle, node->kind))
    mg_sketch_omit (self->sketch, MG_OMISSION_KIND, node->kind);

  self->counterparts[index].puzzle = puzzle;
}

static void
add_puzzles (Conversion *self)
{
  for (guint i = 0; i < self->sketch->nodes->len; i++)
    {
      const MgSketchNode *node = mg_sketch_node (self->sketch, i);

      if (node->role == MG_SKETCH_PICTURE)
        mg_sketch_omit (self->sketch, MG_OMISSION_PICTURE, title_of (node));

      if (becomes_puzzle (self, i))
        add_puzzle (self, i);
      else if (node->role == MG_SKETCH_INVISIBLE)
        mg_sketch_omit (self->sketch, MG_OMISSION_INVISIBLE, title_of (node));
    }
}

static guint
supply_hash (gconstpointer data)
{
  const Supply *supply = data;

  return supply->from * 2654435761u + (supply->label != NULL ? g_str_hash (supply->label) : 0);
}

static gboolean
supply_equal (gconstpointer a, gconstpointer b)
{
  const Supply *one = a, *other = b;

  return one->from == other->from && g_strcmp0 (one->label, other->label) == 0;
}

static MgRecord *
add_port (MgRecord *puzzle, const char *side, const char *label)
{
  g_autofree char *stem = mg_id_from_text (label, g_str_equal (side, "needs") ? "in" : "out");
  g_autofree char *id = mg_puzzle_make_port_id (puzzle, stem);

  return mg_record_add (puzzle, side, id);
}

static Supply *
ensure_supply (Conversion *self, const MgSketchEdge *edge)
{
  Supply wanted = { edge->from, edge->label };
  Supply *supply = g_hash_table_lookup (self->supplies, &wanted);

  if (supply != NULL)
    return supply;

  supply = g_memdup2 (&wanted, sizeof wanted);
  g_hash_table_add (self->supplies, supply);

  if (edge->label != NULL)
    {
      g_autofree char *id = mg_record_make_id (self->builder, "items", edge->label);

      supply->item = mg_record_add (self->builder, "items", id);
      mg_pin_imported_phrase (supply->item, "name", edge->label);
    }
  if (edge->from != MG_NONE)
    supply->give = add_port (self->counterparts[edge->from].puzzle, "gives", edge->label);
  if (supply->give != NULL && supply->item != NULL)
    mg_record_set_text (supply->give, "item", MG_LAYER_PINNED, mg_record_get_id (supply->item));

  return supply;
}

/* Links a need to its supply or, where nothing gives the item, has it ask for that item. */
static void
feed (Conversion *self, const MgSketchEdge *edge, Supply *supply, MgRecord *need)
{
  if (supply->give != NULL)
    {
      MgRecord *link = mg_link_new (
        mg_record_get_id (self->counterparts[edge->from].puzzle), mg_record_get_id (supply->give),
        mg_record_get_id (self->counterparts[edge->to].puzzle), mg_record_get_id (need));

      mg_record_append (self->builder, "links", link);
    }
  else if (supply->item != NULL)
    {
      g_autofree char *domain = g_strconcat ("#", mg_record_get_id (supply->item), NULL);

      mg_record_set_text (need, "domain", MG_LAYER_PINNED, domain);
    }

  if (++supply->n_links == 2 && supply->item != NULL)
    mg_record_set (supply->item, "reusable", MG_LAYER_PINNED, g_variant_new_boolean (TRUE));
}

static void
add_links (Conversion *self)
{
  MgRecord *need = NULL;

  for (guint i = 0; i < self->sketch->edges->len; i++)
    {
      const MgSketchEdge *edge = mg_sketch_edge (self->sketch, i);
      Supply *supply = ensure_supply (self, edge);

      if (edge->to == MG_NONE)
        continue;
      if (!edge->alternative)
        need = add_port (self->counterparts[edge->to].puzzle, "needs", edge->label);
      feed (self, edge, supply, need);
    }
}

static void
place_puzzles (Conversion *self, MgFlow flow)
{
  const MgSketch *sketch = self->sketch;
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (MgSpreadCard));

  for (guint i = 0; i < sketch->nodes->len; i++)
    if (self->counterparts[i].puzzle != NULL && mg_sketch_node (sketch, i)->placed)
      {
        MgSpreadCard card = { i, mg_measure_card (title_of (mg_sketch_node (sketch, i))) };

        g_array_append_val (cards, card);
      }

  if (!mg_spread (sketch, flow, cards))
    return;

  for (guint i = 0; i < cards->len; i++)
    {
      const MgSpreadCard *card = &g_array_index (cards, MgSpreadCard, i);

      mg_record_set (self->counterparts[card->node].puzzle, "position", MG_LAYER_AUTO,
                     mg_value_new_point ((MgPoint){ card->box.x, card->box.y }));
    }
}

MgOutline *
mg_sketch_to_outline (MgSketch *sketch)
{
  g_autoptr (MgBuilder) builder = mg_record_new (&mg_outline_type, NULL);
  g_autofree Counterpart *counterparts = g_new0 (Counterpart, sketch->nodes->len);
  g_autoptr (GHashTable) supplies = g_hash_table_new_full (supply_hash, supply_equal, g_free, NULL);
  Conversion self = { sketch, builder, counterparts, supplies };
  MgFlow flow = sketch->has_flow ? sketch->flow : mg_spread_find_flow (sketch);

  mg_record_set_text (builder, "title", MG_LAYER_PINNED, sketch->title);
  if (flow == MG_FLOW_RIGHT)
    mg_record_set_text (builder, "flow", MG_LAYER_PINNED, "right");

  for (guint i = 0; i < sketch->edges->len; i++)
    {
      const MgSketchEdge *edge = mg_sketch_edge (sketch, i);

      if (edge->from != MG_NONE)
        counterparts[edge->from].is_linked = TRUE;
      if (edge->to != MG_NONE)
        counterparts[edge->to].is_linked = TRUE;
    }

  add_acts (&self);
  add_puzzles (&self);
  add_links (&self);
  place_puzzles (&self, flow);

  return mg_builder_seal (builder);
}
