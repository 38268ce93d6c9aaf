/* Writes a draft's choices into its outline, touching only the records that change. */

#include "config.h"

#include "generate/fill/mg-draft.h"
#include "model/mg-library-edits.h"
#include "model/mg-limits.h"
#include "model/mg-references.h"

typedef struct
{
  const MgDraft *draft;
  const MgCatalogue *catalogue;
  MgBuilder *builder;
  guint8 *used_items, *used_templates; /* by their indexes in the library */
  GHashTable *serials;                 /* the last number after each stem of an item's id */
} Writer;

/* A puzzle or port that is copied only once something in it changes. */
typedef struct _Target Target;
struct _Target
{
  Target *parent;
  const char *list, *id;
  const MgRecord *record; /* NULL if it is new */
  MgRecord *draft;
};

static MgRecord *
edit (Target *target)
{
  if (target->draft == NULL && target->record != NULL)
    target->draft = mg_record_edit (edit (target->parent), target->list, target->id);
  else if (target->draft == NULL)
    {
      target->draft = mg_record_add (edit (target->parent), target->list, target->id);
      mg_record_set_generated (target->draft, TRUE);
    }

  return target->draft;
}

static GVariant *
get_layer (const Target *target, const char *member, MgLayer layer)
{
  return target->record != NULL ? mg_record_get_layer (target->record, member, layer) : NULL;
}

static const char *
get_text (const Target *target, const char *member)
{
  return target->record != NULL ? mg_record_get_text (target->record, member) : NULL;
}

static void
choose_text (Target *target, const char *member, const char *text)
{
  GVariant *earlier = get_layer (target, member, MG_LAYER_AUTO);

  if (get_layer (target, member, MG_LAYER_PINNED) != NULL)
    text = NULL;

  if (g_strcmp0 (earlier != NULL ? g_variant_get_string (earlier, NULL) : NULL, text) != 0)
    mg_record_set_text (edit (target), member, MG_LAYER_AUTO, text);
}

static void
use_item (Writer *self, const char *id)
{
  guint index = id != NULL ? mg_library_index (self->catalogue->library, "items", id) : MG_NONE;
  const MgRecord *item;

  if (index == MG_NONE || self->used_items[index])
    return;

  item = mg_library_nth (self->catalogue->library, "items", index);
  self->used_items[index] = TRUE;
  mg_builder_adopt (self->builder, item);
  use_item (self, mg_record_get_text (item, "source"));
}

static void
use_template (Writer *self, guint index)
{
  if (index == MG_NONE || self->used_templates[index])
    return;

  self->used_templates[index] = TRUE;
  mg_builder_adopt (self->builder, self->catalogue->templates[index].record);
}

static MgRecord *
add_item (Writer *self, const char *stem, guint serial)
{
  g_autofree char *id = NULL;
  MgRecord *item;

  serial = MAX (serial, GPOINTER_TO_UINT (g_hash_table_lookup (self->serials, stem)));
  do
    {
      g_free (id);
      id = g_strdup_printf (serial > 0 ? "%s-%u" : "%s-done", stem, serial);
      serial++;
    }
  while (mg_library_find (self->catalogue->library, "items", id) != NULL ||
         mg_record_find (self->builder, "items", id) != NULL);

  g_hash_table_insert (self->serials, (char *) stem, GUINT_TO_POINTER (serial));
  item = mg_record_add (self->builder, "items", id);
  mg_record_set_generated (item, TRUE);

  return item;
}

static const char *const inherited[] = { "kind", "tags", "reusable", "vars" };

static const char *
make_item (Writer *self, const MgRecord *source)
{
  MgRecord *item = add_item (self, mg_record_get_id (source), 1);
  GVariant *name = mg_record_get (source, "name");

  mg_record_set (item, "name", MG_LAYER_PINNED, name != NULL ? name : mg_record_get (source, "id"));
  mg_record_set (item, "source", MG_LAYER_PINNED, mg_record_get (source, "id"));
  for (guint i = 0; i < G_N_ELEMENTS (inherited); i++)
    mg_record_set (item, inherited[i], MG_LAYER_PINNED,
                   mg_record_get_layer (source, inherited[i], MG_LAYER_PINNED));

  return mg_record_get_id (item);
}

static const char *
mint_flag (Writer *self, const char *puzzle_id)
{
  MgRecord *flag = add_item (self, puzzle_id, 0);

  mg_record_set (flag, "name", MG_LAYER_PINNED, g_variant_new_printf ("{@%s}", puzzle_id));
  mg_record_set_text (flag, "kind", MG_LAYER_PINNED, "flag");
  mg_record_set (flag, "minted", MG_LAYER_PINNED, g_variant_new_boolean (TRUE));

  return mg_record_get_id (flag);
}

/* Whether a made item is as it would be made now, but for the number after its name. */
static gboolean
is_up_to_date (const MgRecord *item, const MgRecord *source)
{
  const char *name = mg_record_get_text (item, "name"),
             *pattern = mg_record_get_text (source, "name");

  if (pattern == NULL)
    pattern = mg_record_get_id (source);

  if (name == NULL || !g_str_has_prefix (name, pattern) ||
      name[strlen (pattern) + strspn (name + strlen (pattern), " 0123456789")] != '\0')
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (inherited); i++)
    {
      GVariant *own = mg_record_get_layer (item, inherited[i], MG_LAYER_PINNED);
      GVariant *wanted = mg_record_get_layer (source, inherited[i], MG_LAYER_PINNED);

      if (own != wanted && (own == NULL || wanted == NULL || !g_variant_equal (own, wanted)))
        return FALSE;
    }

  return TRUE;
}

/* Whether the item that a give had was made for it from the entry that it has now. */
static gboolean
is_made_for (const Writer *self, const MgDraftPort *give, const char *id)
{
  const MgRecord *source = self->catalogue->entries[give->entry].record;
  guint index = id != NULL ? mg_record_index (self->draft->outline, "items", id) : MG_NONE;
  const MgRecord *item =
    index != MG_NONE ? mg_record_nth (self->draft->outline, "items", index) : NULL;
  g_autofree char *name = NULL;

  if (item == NULL || item == source || self->used_items[index] ||
      mg_catalogue_find_entry (self->catalogue, id) != give->entry)
    return FALSE;

  if (source != NULL)
    return is_up_to_date (item, source);

  name = g_strdup_printf ("{@%s}", self->draft->puzzles[give->puzzle].id);

  return g_strcmp0 (mg_record_get_text (item, "name"), name) == 0;
}

static const char *
find_item (Writer *self, const MgDraftPort *give, const char *earlier)
{
  const MgEntry *entry = &self->catalogue->entries[give->entry];
  gboolean is_made = !give->pinned_item && (give->entry == MG_MINTED || entry->is_template);

  if (is_made && is_made_for (self, give, earlier))
    {
      use_item (self, earlier);
      return earlier;
    }

  if (give->entry == MG_MINTED)
    return mint_flag (self, self->draft->puzzles[give->puzzle].id);

  use_item (self, mg_record_get_id (entry->record));

  return is_made ? make_item (self, entry->record) : mg_record_get_id (entry->record);
}

/* What a link must bring for its need's count to be met, the need's other links bringing theirs. */
static guint
count_share (const MgDraft *draft, guint link)
{
  guint need = draft->links[link].port[MG_NEEDS];
  const MgSlot *slot = mg_draft_get_slot (draft, need);
  guint64 wanted = draft->ports[need].count > 0 ? draft->ports[need].count : slot ? slot->count : 1;
  guint64 n_open = 0, brought = 0;

  if (wanted == 1)
    return 1;

  MG_FOREACH_LINK (other, draft, need)
    {
      guint count = draft->ports[draft->links[other].port[MG_GIVES]].count;

      brought += count;
      n_open += count == 0;
    }

  return wanted > brought ? (guint) ((wanted - brought + n_open - 1) / n_open) : 1;
}

/* Enough for the need that asks most, and for each that is pinned to use its copies up. */
static guint
count_copies (const MgDraft *draft, guint give)
{
  const MgDraftPort *it = &draft->ports[give];
  gboolean is_chosen = !it->pinned_item && !mg_bits_has (draft->catalogue->lasting, it->entry);
  guint64 used_up = 0, shown = 0;

  MG_FOREACH_LINK (link, draft, give)
    {
      const MgDraftPort *need = &draft->ports[draft->links[link].port[MG_NEEDS]];

      if (is_chosen && need->pinned_keep && !need->keep)
        used_up += count_share (draft, link);
      else
        shown = MAX (shown, count_share (draft, link));
    }

  return (guint) MIN (used_up + shown, MG_MAX_COUNT);
}

static void
write_count (Writer *self, Target *target, guint give)
{
  const MgSlot *slot = mg_draft_get_slot (self->draft, give);
  GVariant *earlier = get_layer (target, "count", MG_LAYER_AUTO);
  gint64 count = self->draft->ports[give].count == 0 ? count_copies (self->draft, give) : 0;

  if (count <= (slot != NULL ? slot->count : 1))
    count = 0;

  if (count != (earlier != NULL ? g_variant_get_int64 (earlier) : 0))
    mg_record_set (edit (target), "count", MG_LAYER_AUTO,
                   count > 0 ? g_variant_new_int64 (count) : NULL);
}

static void
write_port (Writer *self, Target *puzzle, guint index)
{
  const MgDraftPort *port = &self->draft->ports[index];
  const MgSlot *slot = mg_draft_get_slot (self->draft, index);
  Target target = { puzzle, mg_side_get_list (port->side), port->id, port->record };

  if (self->draft->puzzles[port->puzzle].untouched)
    {
      use_item (self, port->side == MG_GIVES ? get_text (&target, "item") : NULL);
      return;
    }

  if (port->record == NULL)
    edit (&target);

  choose_text (&target, "slot", slot != NULL ? slot->id : NULL);
  if (port->side == MG_NEEDS)
    return;

  choose_text (&target, "item", find_item (self, port, get_text (&target, "item")));
  write_count (self, &target, index);
}

static gboolean
is_not_among (const MgRecord *record, gpointer ids)
{
  return !g_hash_table_contains (ids, mg_record_get_id (record));
}

static void
write_ports (Writer *self, Target *target, guint puzzle, MgSide side, GArray *ports)
{
  guint n_old = 0;

  g_array_set_size (ports, 0);
  MG_FOREACH_PORT (port, self->draft, puzzle, side)
    {
      g_array_append_val (ports, port);
      n_old += self->draft->ports[port].record != NULL;
    }

  if (target->record != NULL && n_old < mg_record_count (target->record, mg_side_get_list (side)))
    {
      g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

      MG_FOREACH_PORT (port, self->draft, puzzle, side)
        g_hash_table_add (ids, (char *) self->draft->ports[port].id);
      mg_record_remove (edit (target), mg_side_get_list (side), is_not_among, ids);
    }

  for (guint i = ports->len; i-- > 0;)
    write_port (self, target, g_array_index (ports, guint, i));
}

/* A puzzle with no setting of its own or its act's gets one if its template asks for that. */
static const char *
choose_setting (const MgDraft *draft, guint puzzle, const char *earlier)
{
  guint template = draft->puzzles[puzzle].template;
  const char **allowed =
    template != MG_NONE ? draft->catalogue->templates[template].settings : NULL;
  MgSeed seed;

  if (mg_draft_get_setting (draft, puzzle) != NULL)
    return NULL;

  if (allowed == NULL || allowed[0] == NULL || (earlier && g_strv_contains (allowed, earlier)))
    return earlier;

  if (draft->home != NULL && g_strv_contains (allowed, draft->home))
    return draft->home;

  seed = mg_draft_seed_puzzle (draft, puzzle);

  return allowed[mg_seed_below (&seed, g_strv_length ((char **) allowed))];
}

static void
write_puzzle (Writer *self, Target *root, guint index, GArray *scratch)
{
  const MgDraft *draft = self->draft;
  const MgDraftPuzzle *puzzle = &draft->puzzles[index];
  Target target = { root, "puzzles", puzzle->id, puzzle->record };

  if (!puzzle->untouched)
    {
      use_template (self, puzzle->template);
      choose_text (&target, "template",
                   puzzle->own ? NULL : self->catalogue->templates[puzzle->template].id);
      choose_text (&target, "act", puzzle->act != MG_NONE ? draft->acts[puzzle->act].id : NULL);
      choose_text (&target, "setting",
                   choose_setting (draft, index, get_text (&target, "setting")));
    }
  else
    use_template (self,
                  mg_catalogue_find_template (self->catalogue, get_text (&target, "template")));

  write_ports (self, &target, index, MG_NEEDS, scratch);
  write_ports (self, &target, index, MG_GIVES, scratch);
}

static int
compare_by_play (gconstpointer a, gconstpointer b, gpointer puzzles)
{
  const MgDraftPuzzle *first = (MgDraftPuzzle *) puzzles + *(const guint *) a;
  const MgDraftPuzzle *second = (MgDraftPuzzle *) puzzles + *(const guint *) b;

  if (first->act != second->act)
    return first->act < second->act ? -1 : 1;

  return (int) second->level - (int) first->level;
}

static gboolean
puzzle_is_removed (const MgRecord *record, gpointer user_data)
{
  const MgDraft *draft = user_data;

  return draft->puzzles[mg_record_index (draft->outline, "puzzles", mg_record_get_id (record))]
    .removed;
}

static gboolean
link_is_removed (const MgRecord *record, gpointer user_data)
{
  const MgDraft *draft = user_data;

  return draft->links[mg_record_index (draft->outline, "links", mg_record_get_id (record))].removed;
}

/* New puzzles go at the end, in an order of play. */
static void
write_puzzles (Writer *self, Target *root)
{
  const MgDraft *draft = self->draft;
  g_autoptr (GArray) added = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) scratch = g_array_new (FALSE, FALSE, sizeof (guint));

  if (draft->n_standing < draft->n_puzzles)
    mg_record_remove (self->builder, "puzzles", puzzle_is_removed, (gpointer) draft);

  MG_FOREACH_PUZZLE (puzzle, draft)
    if (draft->puzzles[puzzle].record != NULL)
      write_puzzle (self, root, puzzle, scratch);
    else
      g_array_append_val (added, puzzle);

  g_array_sort_with_data (added, compare_by_play, draft->puzzles);
  for (guint i = 0; i < added->len; i++)
    write_puzzle (self, root, g_array_index (added, guint, i), scratch);
}

static void
write_links (Writer *self)
{
  const MgDraft *draft = self->draft;
  gboolean any_removed = FALSE;

  for (guint i = 0; i < draft->n_links; i++)
    any_removed |= draft->links[i].removed;
  if (any_removed)
    mg_record_remove (self->builder, "links", link_is_removed, (gpointer) draft);

  for (guint i = draft->n_links; i-- > 0 && draft->links[i].record == NULL;)
    {
      const MgDraftPort *give = &draft->ports[draft->links[i].port[MG_GIVES]];
      const MgDraftPort *need = &draft->ports[draft->links[i].port[MG_NEEDS]];
      MgRecord *link;

      if (draft->links[i].removed)
        continue;

      link = mg_link_new (draft->puzzles[give->puzzle].id, give->id,
                          draft->puzzles[need->puzzle].id, need->id);
      mg_record_set_generated (link, TRUE);
      mg_record_append (self->builder, "links", link);
    }
}

static gboolean
item_is_unused (const MgRecord *record, gpointer user_data)
{
  const Writer *self = user_data;
  guint index;

  if (!mg_record_is_generated (record))
    return FALSE;

  index = mg_library_index (self->catalogue->library, "items", mg_record_get_id (record));

  return index != MG_NONE && !self->used_items[index];
}

static gboolean
template_is_unused (const MgRecord *record, gpointer user_data)
{
  const Writer *self = user_data;

  return mg_record_is_generated (record) && !self->used_templates[mg_catalogue_find_template (
                                              self->catalogue, mg_record_get_id (record))];
}

static void
drop_unused_entries (Writer *self)
{
  const MgOutline *outline = self->draft->outline;

  for (guint i = 0; i < mg_record_count (outline, "items"); i++)
    if (!mg_record_is_generated (mg_record_nth (outline, "items", i)))
      use_item (self, mg_record_get_id (mg_record_nth (outline, "items", i)));

  mg_record_remove (self->builder, "items", item_is_unused, self);
  mg_record_remove (self->builder, "templates", template_is_unused, self);
}

static const char *
keep_if_there (const MgReference *reference, gpointer user_data)
{
  const Writer *self = user_data;

  if (mg_record_type_find (&mg_outline_type, reference->list) == NULL)
    return reference->id;

  return mg_record_find (self->draft->outline, reference->list, reference->id) != NULL &&
             mg_record_find (self->builder, reference->list, reference->id) == NULL
           ? NULL
           : reference->id;
}

/* The world is mended later, but must not name what has gone meanwhile. */
static void
detach_world (Writer *self)
{
  const MgRecord *world = mg_record_find (self->draft->outline, "world", NULL);
  g_autoptr (MgRecord) detached =
    world ? mg_record_rename_references (world, keep_if_there, self) : NULL;

  if (detached == world)
    return;

  mg_record_remove (self->builder, "world", NULL, NULL);
  mg_record_append (self->builder, "world", g_steal_pointer (&detached));
}

MgBuilder *
mg_draft_write (const MgDraft *draft)
{
  const MgCatalogue *catalogue = draft->catalogue;
  g_autofree guint8 *items = g_new0 (guint8, mg_library_count (catalogue->library, "items") + 1);
  g_autofree guint8 *templates = g_new0 (guint8, catalogue->n_templates + 1);
  g_autoptr (GHashTable) serials = g_hash_table_new (g_str_hash, g_str_equal);
  Writer self = { draft, catalogue, mg_outline_edit (draft->outline), items, templates, serials };
  Target root = { .record = draft->outline, .draft = self.builder };
  const char *goal = get_text (&root, "goal");

  mg_draft_write_acts (draft, self.builder);
  write_puzzles (&self, &root);
  write_links (&self);
  drop_unused_entries (&self);
  detach_world (&self);

  if (goal != NULL &&
      (draft->goal == MG_NONE || !g_str_equal (goal, draft->puzzles[draft->goal].id)))
    choose_text (&root, "goal", NULL);

  return self.builder;
}
