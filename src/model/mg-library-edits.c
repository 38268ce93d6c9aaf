#include "config.h"

#include "model/mg-library-edits.h"

#include "model/mg-adventure.h"
#include "model/mg-edits.h"
#include "model/mg-pins.h"
#include "model/mg-references.h"
#include "model/mg-text.h"
#include "model/mg-variables.h"

static const char *const library_lists[] = { "items", "templates", "obstacles", NULL };

static const char *
find_list_for (const MgRecord *entry)
{
  for (const char *const *list = library_lists; *list != NULL; list++)
    if (mg_record_type_find (&mg_outline_type, *list)->type == mg_record_get_record_type (entry))
      return *list;

  return NULL;
}

void
mg_builder_adopt (MgBuilder *self, const MgRecord *entry)
{
  const char *list = find_list_for (entry);
  MgRecord *copy;

  g_return_if_fail (list != NULL);

  if (mg_record_find (self, list, mg_record_get_id (entry)) != NULL)
    return;

  copy = mg_record_copy (entry);
  mg_record_set_generated (copy, TRUE);
  mg_record_append (self, list, copy);
}

typedef struct
{
  MgBuilder *builder;
  GPtrArray *packs;
  GPtrArray *adopted;
} Adoption;

static void
adopt_reference (const MgReference *reference, gpointer user_data)
{
  Adoption *adoption = user_data;

  /* A domain only describes, so what it names is not in use yet. */
  if (reference->member->kind == MG_VALUE_DOMAIN ||
      !g_strv_contains (library_lists, reference->list))
    return;

  for (guint i = 0; i < adoption->packs->len &&
                    !mg_record_find (adoption->builder, reference->list, reference->id);
       i++)
    {
      const MgRecord *entry =
        mg_record_find (adoption->packs->pdata[i], reference->list, reference->id);

      if (entry == NULL)
        continue;

      mg_builder_adopt (adoption->builder, entry);
      g_ptr_array_add (adoption->adopted, (gpointer) entry);
    }
}

MgOutline *
mg_outline_adopt_all (const MgOutline *self, GPtrArray *packs)
{
  g_autoptr (MgBuilder) builder = mg_outline_edit (self);
  g_autoptr (GPtrArray) adopted = g_ptr_array_new ();
  Adoption adoption = { builder, packs, adopted };

  if (packs != NULL && packs->len > 0)
    mg_record_foreach_reference (self, adopt_reference, &adoption);

  for (guint i = 0; i < adopted->len; i++)
    mg_record_foreach_reference (adopted->pdata[i], adopt_reference, &adoption);

  return adopted->len > 0 ? mg_builder_seal (builder) : mg_record_ref (self);
}

char *
mg_builder_add_item (MgBuilder *self, const char *name, const char *const *tags)
{
  const MgMember *kinds = mg_record_type_find (&mg_item_type, "kind");
  g_autoptr (GPtrArray) plain_tags = g_ptr_array_new ();
  g_autofree char *escaped = mg_text_escape (name);
  char *id = mg_record_make_id (self, "items", name);
  MgRecord *item = mg_record_add (self, "items", id);

  mg_record_set_text (item, "name", MG_LAYER_PINNED, escaped);

  for (; tags != NULL && *tags != NULL; tags++)
    {
      guint kind = mg_member_find_choice (kinds, *tags);

      if (kind == MG_NONE)
        g_ptr_array_add (plain_tags, (gpointer) *tags);
      else if (kind != MG_ITEM_THING)
        mg_record_set_text (item, "kind", MG_LAYER_PINNED, *tags);
    }

  if (plain_tags->len > 0)
    mg_record_set (item, "tags", MG_LAYER_PINNED,
                   g_variant_new_strv ((const char *const *) plain_tags->pdata, plain_tags->len));

  return id;
}

static const char *
merge_reference (const MgReference *reference, gpointer user_data)
{
  const char **ids = user_data;

  if (!g_str_equal (reference->list, "items") || !g_str_equal (reference->id, ids[0]))
    return reference->id;

  /* An item is not made from itself. */
  return g_str_equal (reference->member->name, "source") &&
             g_str_equal (mg_record_get_id (reference->holder), ids[1])
           ? NULL
           : ids[1];
}

void
mg_builder_merge_items (MgBuilder *self, const char *from_id, const char *into_id)
{
  g_autofree char *from = mg_path_new ("items", from_id, NULL);
  g_autofree char *into = mg_path_new ("items", into_id, NULL);
  const char *ids[] = { mg_path_get_id (from, "items"), mg_path_get_id (into, "items") };
  g_auto (GStrv) uses = NULL;

  g_return_if_fail (mg_outline_lookup (self, into) != NULL && !g_str_equal (from, into));

  mg_builder_rename_references (self, merge_reference, ids);
  mg_builder_delete (self, (const char *[]){ from, NULL });
  mg_builder_claim (self, into);

  /* Fill gives an item once unless it is pinned, and would undo the merge. */
  uses = mg_outline_find_uses (self, "items", ids[1]);
  for (char **path = uses; *path != NULL; path++)
    {
      const MgRecord *user = mg_outline_lookup (self, *path);

      if (mg_record_get_record_type (user) == &mg_give_type &&
          g_strcmp0 (mg_record_get_text (user, "item"), ids[1]) == 0)
        mg_builder_pin (self, *path, "item", NULL);
    }
}

/* The domain of items like this one: those with all its tags, or else those of its kind. */
static char *
dup_likeness (const MgItem *item)
{
  g_autofree const char **tags = mg_record_get_strings (item->record, "tags");

  return tags[0] != NULL ? g_strjoinv (" & ", (char **) tags)
                         : g_strdup (mg_record_get_text (item->record, "kind"));
}

/* Returns the id of the slot that the port is to fill. */
static const char *
add_slot (MgRecord *template,
          const char *side,
          const MgRecord *port,
          const MgRecord *old_slot,
          const MgItem *item)
{
  static const char *const inherited[] = { "domain", "count", "keep", "reveals" };
  const char *id = mg_record_get_id (old_slot != NULL ? old_slot : port);
  g_autofree char *fresh_id = NULL;
  MgRecord *slot;

  if (old_slot != NULL)
    return id;

  fresh_id = mg_puzzle_make_port_id (template, id);
  slot = mg_record_add (template, side, fresh_id);
  for (guint i = 0; i < G_N_ELEMENTS (inherited); i++)
    if (mg_record_type_find (mg_record_get_record_type (port), inherited[i]) != NULL)
      mg_record_set (slot, inherited[i], MG_LAYER_PINNED,
                     mg_record_get_layer (port, inherited[i], MG_LAYER_PINNED));

  if (item != NULL && mg_record_get (slot, "domain") == NULL)
    mg_record_set (slot, "domain", MG_LAYER_PINNED,
                   g_variant_new_take_string (dup_likeness (item)));

  return mg_record_get_id (slot);
}

static void
copy_text (MgRecord *template, const MgPuzzle *puzzle)
{
  static const char *const single[] = { "title", "kind" };
  static const char *const named[] = { "vars", "dialogue" };

  for (guint i = 0; i < G_N_ELEMENTS (single); i++)
    {
      g_autoptr (GVariant) entries =
        mg_record_dup_entries (puzzle->record, puzzle->template, named[i]);

      if (mg_record_get (puzzle->record, single[i]) != NULL)
        mg_record_set (template, single[i], MG_LAYER_PINNED,
                       mg_record_get (puzzle->record, single[i]));
      if (g_variant_n_children (entries) > 0)
        mg_record_set (template, named[i], MG_LAYER_PINNED, entries);
    }
}

char *
mg_builder_save_as_template (MgBuilder *self, const char *puzzle_id)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new_for_builder (self);
  guint index = mg_adventure_find_puzzle (adventure, puzzle_id);
  g_autofree char *path = mg_path_new ("puzzles", puzzle_id, NULL);
  const MgPuzzle *puzzle;
  MgRecord *template, *draft;
  char *id;

  g_return_val_if_fail (index != MG_NONE, NULL);

  puzzle = &adventure->puzzles[index];
  id = mg_record_make_id (self, "templates", puzzle->title);
  template = puzzle->template != NULL ? mg_record_copy (puzzle->template)
                                      : mg_record_new (&mg_template_type, NULL);
  mg_record_set_text (template, "id", MG_LAYER_PINNED, id);
  mg_record_set_generated (template, FALSE);
  mg_record_append (self, "templates", template);
  copy_text (template, puzzle);
  mg_builder_pin_text (self, path, "template", id);

  draft = mg_builder_edit (self, path);
  for (guint i = 0; i < puzzle->n_needs + puzzle->n_gives; i++)
    {
      const MgNeed *need = i < puzzle->n_needs ? &adventure->needs[puzzle->first_need + i] : NULL;
      const MgGive *give =
        need == NULL ? &adventure->gives[puzzle->first_give + i - puzzle->n_needs] : NULL;
      guint item = give != NULL           ? give->item
                   : need->links.len == 1 ? adventure->links[need->links.at[0]].item
                                          : MG_NONE;
      const char *side = need != NULL ? "needs" : "gives";
      const MgRecord *port = need != NULL ? need->record : give->record;
      const char *slot = add_slot (template, side, port, need != NULL ? need->slot : give->slot,
                                   item != MG_NONE ? &adventure->items[item] : NULL);

      mg_record_set_text (mg_record_edit (draft, side, mg_record_get_id (port)), "slot",
                          mg_record_is_generated (port) ? MG_LAYER_AUTO : MG_LAYER_PINNED, slot);
    }
  mg_builder_claim_references (self, template);

  return id;
}

MgRecord *
mg_outline_to_pack (const MgOutline *self, const char *title)
{
  g_autoptr (MgOutline) own = mg_outline_strip (self);
  MgRecord *pack = mg_record_new (&mg_pack_type, NULL);

  mg_record_set_text (pack, "title", MG_LAYER_PINNED, title);

  for (const char *const *list = library_lists; *list != NULL; list++)
    for (guint i = 0; i < mg_record_count (own, *list); i++)
      {
        const MgRecord *entry = mg_record_nth (own, *list, i);

        /* A minted flag is named after a puzzle, which no other outline has. */
        if (mg_record_get_record_type (entry) != &mg_item_type ||
            !mg_record_get_boolean (entry, "minted"))
          mg_record_append (pack, *list, mg_record_ref (entry));
      }

  return mg_record_seal (pack);
}
