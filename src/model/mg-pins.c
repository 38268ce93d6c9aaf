#include "config.h"

#include "model/mg-pins.h"

#include "model/mg-adventure.h"
#include "model/mg-references.h"
#include "model/mg-variables.h"

static const char *const sides[] = { "needs", "gives" };

/* Claims wait in a queue, since a chain of references can be as long as the adventure. */
typedef struct
{
  MgBuilder *builder;
  GPtrArray *paths;
} Claims;

static void
queue_reference (const MgReference *reference, gpointer user_data)
{
  const Claims *claims = user_data;
  char *path;

  if (reference->layer != MG_LAYER_PINNED || mg_record_is_generated (reference->holder))
    return;

  path = mg_outline_find_path (claims->builder, reference->list, reference->id);
  if (path != NULL)
    g_ptr_array_add (claims->paths, path);
}

static void
queue_references (Claims *claims, const MgRecord *record)
{
  mg_record_foreach_reference (record, queue_reference, claims);

  for (guint i = 0; mg_record_get_record_type (record) == &mg_link_type && i < G_N_ELEMENTS (sides);
       i++)
    g_ptr_array_add (claims->paths, mg_link_dup_port_path (record, sides[i]));
}

static void
pin_rolls (MgRecord *record)
{
  GVariant *layer = mg_record_get_layer (record, "vars", MG_LAYER_AUTO);
  g_autoptr (GVariant) rolls = layer != NULL ? g_variant_ref (layer) : NULL;
  GVariantIter iter;
  const char *name;
  GVariant *roll;

  if (rolls == NULL)
    return;

  mg_record_set (record, "vars", MG_LAYER_AUTO, NULL);
  g_variant_iter_init (&iter, rolls);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &roll))
    {
      g_autoptr (GVariant) constant = mg_variable_from_roll (roll);

      mg_record_set_entry (record, "vars", MG_LAYER_PINNED, name, constant);
    }
}

static void
claim_one (Claims *claims, const char *path)
{
  const MgRecord *found = mg_outline_lookup (claims->builder, path);
  MgRecord *record;

  if (found == NULL || !mg_record_is_generated (found))
    return;

  record = mg_builder_edit (claims->builder, path);
  mg_record_set_generated (record, FALSE);

  /* The brass key that the designer chose must not be rerolled into an iron one. */
  if (mg_record_get_record_type (record) == &mg_item_type)
    pin_rolls (record);

  queue_references (claims, record);
}

static void
settle_claims (Claims *claims)
{
  for (guint i = 0; i < claims->paths->len; i++)
    {
      char *path = claims->paths->pdata[i];

      claim_one (claims, path);
      for (char *slash; (slash = strrchr (path, '/')) != NULL; claim_one (claims, path))
        *slash = '\0';
    }
}

void
mg_builder_claim (MgBuilder *self, const char *path)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  g_return_if_fail (path != NULL);

  g_ptr_array_add (paths, g_strdup (path));
  settle_claims (&(Claims){ self, paths });
}

void
mg_builder_claim_references (MgBuilder *self, const MgRecord *record)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  Claims claims = { self, paths };

  queue_references (&claims, record);
  settle_claims (&claims);
}

/* Claims what one member refers to, and not what the rest of its record does. */
static void
claim_member (MgBuilder *self, const MgRecord *record, const char *member)
{
  g_autoptr (MgRecord) alone = NULL;

  if (mg_record_get_record_type (record) == &mg_link_type)
    return;

  alone = mg_record_new (mg_record_get_record_type (record), NULL);
  mg_record_set (alone, member, MG_LAYER_PINNED,
                 mg_record_get_layer (record, member, MG_LAYER_PINNED));
  mg_builder_claim_references (self, alone);
}

/* Text, variables and slots mean something only under the template that they were made for. */
static void
pin_template_under (MgBuilder *self, const char *path, const char *member)
{
  static const char *const dependent[] = { "title", "dialogue", "vars", "slot", NULL };
  g_autofree char *id = g_strv_contains (dependent, member) ? mg_path_dup_puzzle (path) : NULL;
  const MgRecord *puzzle = id != NULL ? mg_record_find (self, "puzzles", id) : NULL;
  g_autofree char *puzzle_path = NULL;

  if (puzzle == NULL || mg_puzzle_is_own (puzzle) ||
      mg_record_get_state (puzzle, "template") != MG_STATE_GENERATED)
    return;

  puzzle_path = mg_path_new ("puzzles", id, NULL);
  mg_builder_pin (self, puzzle_path, "template", NULL);
}

/* The draft at a path, made the designer's so that a member can be pinned on it. */
static MgRecord *
prepare_pin (MgBuilder *self, const char *path, const char *member)
{
  MgRecord *record = mg_builder_edit (self, path);

  if (record != NULL)
    {
      pin_template_under (self, path, member);
      mg_builder_claim (self, path);
    }

  return record;
}

static const MgRecord *
find_template (const MgBuilder *self, const MgRecord *record)
{
  return mg_record_get_record_type (record) == &mg_puzzle_type
           ? mg_puzzle_find_template (record, self)
           : NULL;
}

/* The value that a member has, which for a puzzle may come of its template. */
static GVariant *
find_present_value (const MgBuilder *self, const MgRecord *record, const char *member)
{
  const MgRecord *template = find_template (self, record);
  GVariant *value = mg_record_get (record, member);

  if (value == NULL && template != NULL &&
      (g_str_equal (member, "title") || g_str_equal (member, "kind")))
    return mg_record_get (template, member);

  return value;
}

/* Slots belong to one template, so they go when it does. */
static void
clear_slots (MgRecord *puzzle)
{
  for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
    for (guint i = 0; i < mg_record_count (puzzle, sides[side]); i++)
      for (MgLayer layer = MG_LAYER_PINNED; layer <= MG_LAYER_AUTO; layer++)
        mg_record_set (mg_record_edit_nth (puzzle, sides[side], i), "slot", layer, NULL);
}

static void
set_layers (MgRecord *record, const char *member, GVariant *pinned, GVariant *generated)
{
  g_autoptr (GVariant) kept = generated != NULL ? g_variant_ref (generated) : NULL;
  GVariant *old = mg_record_get (record, member);
  GVariant *fresh = pinned != NULL ? pinned : generated;

  if (mg_record_get_record_type (record) == &mg_puzzle_type && g_str_equal (member, "template") &&
      (old == NULL || fresh == NULL || !g_variant_equal (old, fresh)))
    clear_slots (record);

  mg_record_set (record, member, MG_LAYER_PINNED, pinned);
  mg_record_set (record, member, MG_LAYER_AUTO, kept);
}

void
mg_builder_pin (MgBuilder *self, const char *path, const char *member, GVariant *value)
{
  const MgRecord *found = value == NULL ? mg_outline_lookup (self, path) : NULL;
  GVariant *chosen = found != NULL ? find_present_value (self, found, member) : value;
  g_autoptr (GVariant) pinned = chosen != NULL ? g_variant_ref_sink (chosen) : NULL;
  MgRecord *record = pinned != NULL ? prepare_pin (self, path, member) : NULL;

  if (record == NULL)
    return;

  set_layers (record, member, pinned, NULL);
  claim_member (self, record, member);
}

void
mg_builder_pin_text (MgBuilder *self, const char *path, const char *member, const char *text)
{
  g_return_if_fail (text != NULL);

  mg_builder_pin (self, path, member, g_variant_new_string (text));
}

/* An entry of the library holds its members plainly even while it is generated, so taking one
 * away is an edit that makes the entry the designer's. */
static MgRecord *
prepare_unpin (MgBuilder *self, const char *path, const char *member)
{
  const MgRecord *found = mg_outline_lookup (self, path);

  if (found != NULL && mg_record_get_state (found, member) == MG_STATE_PINNED)
    mg_builder_claim (self, path);

  return found != NULL ? mg_builder_edit (self, path) : NULL;
}

void
mg_builder_unpin (MgBuilder *self, const char *path, const char *member)
{
  MgRecord *record = prepare_unpin (self, path, member);
  const MgMember *row;

  if (record == NULL)
    return;

  row = mg_record_type_find (mg_record_get_record_type (record), member);
  set_layers (record, member, NULL,
              row->flags & MG_MEMBER_GENERABLE ? mg_record_get (record, member) : NULL);
}

void
mg_builder_clear (MgBuilder *self, const char *path, const char *member)
{
  MgRecord *record = prepare_unpin (self, path, member);

  if (record != NULL)
    set_layers (record, member, NULL, NULL);
}

static GVariant *
dup_present_entry (const MgBuilder *self,
                   const MgRecord *record,
                   const char *member,
                   const char *key)
{
  gboolean is_variable = g_str_equal (member, "vars");
  const MgRecord *template = find_template (self, record);
  g_autoptr (GVariant) values = is_variable ? mg_record_dup_variables (record, template) : NULL;
  g_autoptr (GVariant) value = is_variable ? g_variant_lookup_value (values, key, NULL) : NULL;
  g_autoptr (GVariant) written = mg_record_dup_entries (record, template, member);

  return value != NULL ? mg_variable_from_roll (value)
                       : g_variant_lookup_value (written, key, NULL);
}

void
mg_builder_pin_entry (MgBuilder *self,
                      const char *path,
                      const char *member,
                      const char *key,
                      GVariant *value)
{
  const MgRecord *found = mg_outline_lookup (self, path);
  g_autoptr (GVariant) pinned = value != NULL ? g_variant_ref_sink (value) : NULL;
  MgRecord *record;

  if (found != NULL && pinned == NULL)
    pinned = dup_present_entry (self, found, member, key);

  if (found == NULL || pinned == NULL)
    return;

  record = prepare_pin (self, path, member);
  mg_record_set_entry (record, member, MG_LAYER_PINNED, key, pinned);
  mg_record_set_entry (record, member, MG_LAYER_AUTO, key, NULL);
  claim_member (self, record, member);
}

void
mg_builder_unpin_entry (MgBuilder *self, const char *path, const char *member, const char *key)
{
  MgRecord *record = prepare_unpin (self, path, member);
  g_autoptr (GVariant) present = NULL;
  g_autoptr (GVariant) behind = NULL;
  g_autoptr (GVariant) entries = NULL;
  gboolean becomes_roll;

  if (record == NULL)
    return;

  present = dup_present_entry (self, record, member, key);
  mg_record_set_entry (record, member, MG_LAYER_PINNED, key, NULL);
  entries = mg_record_dup_entries (record, find_template (self, record), member);
  behind = g_variant_lookup_value (entries, key, NULL);

  becomes_roll =
    behind != NULL && mg_variable_is_generator (behind) && !mg_variable_is_generator (present);
  mg_record_set_entry (record, member, MG_LAYER_AUTO, key, becomes_roll ? present : NULL);
}

/* The domain of just the items on a need, or NULL if one of them is not there to be kept. */
static char *
dup_exact_domain (const MgBuilder *self, const MgAdventure *adventure, const MgNeed *need)
{
  g_autoptr (GString) domain = g_string_new (NULL);

  for (guint i = 0; i < need->links.len; i++)
    {
      const MgLink *link = &adventure->links[need->links.at[i]];

      if (link->item == MG_NONE)
        return NULL;

      /* A minted flag says only that its puzzle is done, and means nothing once that is gone. */
      if (adventure->items[link->item].source == NULL &&
          mg_record_is_generated (mg_record_nth (self, "puzzles", link->from)))
        return NULL;

      g_string_append_printf (domain, "%s#%s", i > 0 ? " | " : "", adventure->items[link->item].id);
    }

  return domain->len > 0 ? g_strdup (domain->str) : NULL;
}

static char *
keep_port (MgBuilder *self,
           const MgPuzzle *puzzle,
           const char *side,
           const char *id,
           const MgRecord *slot)
{
  char *path = mg_path_new ("puzzles", puzzle->id, side, id, NULL);

  mg_builder_claim (self, path);
  mg_builder_pin (self, path, "count", NULL);
  if (slot != NULL)
    mg_builder_pin_text (self, path, "slot", mg_record_get_id (slot));

  return path;
}

static void
keep_puzzle (MgBuilder *self,
             const MgAdventure *adventure,
             const MgPuzzle *puzzle,
             const char *path)
{
  gboolean act_holds_setting =
    puzzle->act != MG_NONE && mg_record_get_state (puzzle->record, "act") == MG_STATE_PINNED &&
    mg_record_get_state (adventure->acts[puzzle->act].record, "setting") == MG_STATE_PINNED;
  g_autofree const char **settings =
    puzzle->template ? mg_record_get_strings (puzzle->template, "settings") : NULL;

  if (puzzle->template != NULL)
    mg_builder_pin (self, path, "template", NULL);
  if (settings != NULL && settings[0] != NULL && puzzle->setting != NULL && !act_holds_setting)
    mg_builder_pin_text (self, path, "setting", puzzle->setting);
  pin_rolls (mg_builder_edit (self, path));

  for (guint i = 0; i < puzzle->n_needs; i++)
    {
      const MgNeed *need = &adventure->needs[puzzle->first_need + i];
      g_autofree char *port = keep_port (self, puzzle, "needs", need->id, need->slot);
      g_autofree char *domain = dup_exact_domain (self, adventure, need);

      if (domain != NULL)
        mg_builder_pin_text (self, port, "domain", domain);
    }

  for (guint i = 0; i < puzzle->n_gives; i++)
    {
      const MgGive *give = &adventure->gives[puzzle->first_give + i];
      g_autofree char *port = keep_port (self, puzzle, "gives", give->id, give->slot);

      mg_builder_pin (self, port, "item", NULL);
    }
}

void
mg_builder_keep (MgBuilder *self, const char *const *puzzle_ids)
{
  g_autoptr (MgAdventure) adventure = NULL;

  g_return_if_fail (puzzle_ids != NULL);

  adventure = mg_adventure_new_for_builder (self);

  /* All are claimed first, so that the flags between them count as theirs. */
  for (guint pass = 0; pass < 2; pass++)
    for (const char *const *id = puzzle_ids; *id != NULL; id++)
      {
        g_autofree char *path = mg_path_new ("puzzles", *id, NULL);
        guint puzzle = mg_adventure_find_puzzle (adventure, *id);

        if (pass == 0)
          mg_builder_claim (self, path);
        else if (puzzle != MG_NONE)
          keep_puzzle (self, adventure, &adventure->puzzles[puzzle], path);
      }
}

static gboolean
has_pin (const MgRecord *record)
{
  const MgRecordType *type = mg_record_get_record_type (record);

  for (const MgMember *member = type->members; member < type->members + type->n_members; member++)
    if (!(member->flags & MG_MEMBER_REQUIRED) &&
        mg_record_get_member_layer (record, member, MG_LAYER_PINNED))
      return TRUE;

  return FALSE;
}

static void
queue_stray_pins (Claims *claims, const MgRecord *parent, const char *parent_path, const char *list)
{
  for (guint i = 0; i < mg_record_count (parent, list); i++)
    {
      const MgRecord *record = mg_record_nth (parent, list, i);
      gboolean is_puzzle = mg_record_get_record_type (record) == &mg_puzzle_type;
      gboolean stray =
        mg_record_is_generated (record) ? has_pin (record) : mg_record_is_generated (parent);
      g_autofree char *path = stray || is_puzzle
                                ? mg_path_new (parent_path, list, mg_record_get_id (record), NULL)
                                : NULL;

      for (guint side = 0; is_puzzle && side < G_N_ELEMENTS (sides); side++)
        queue_stray_pins (claims, record, path, sides[side]);
      if (stray)
        g_ptr_array_add (claims->paths, g_steal_pointer (&path));
    }
}

static void
queue_stray_reference (const MgReference *reference, gpointer user_data)
{
  const Claims *claims = user_data;
  const MgRecord *target;

  if (reference->layer != MG_LAYER_PINNED || mg_record_is_generated (reference->holder) ||
      strchr (reference->list, '/') != NULL || g_str_equal (reference->list, "templates") ||
      g_str_equal (reference->list, "obstacles"))
    return;

  target = mg_record_find (claims->builder, reference->list, reference->id);
  if (target == NULL || !mg_record_is_generated (target))
    return;

  if (mg_record_get_record_type (target) != &mg_item_type || mg_record_get (target, "source") ||
      mg_record_get (target, "minted"))
    queue_reference (reference, user_data);
}

MgOutline *
mg_outline_honour_pins (const MgOutline *self)
{
  g_autoptr (MgBuilder) builder = mg_outline_edit (self);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  Claims claims = { builder, paths };

  queue_stray_pins (&claims, self, "", "acts");
  queue_stray_pins (&claims, self, "", "puzzles");
  mg_record_foreach_reference (self, queue_stray_reference, &claims);

  for (guint i = 0; i < mg_record_count (self, "links"); i++)
    {
      const MgRecord *link = mg_record_nth (self, "links", i);

      for (guint side = 0; !mg_record_is_generated (link) && side < G_N_ELEMENTS (sides); side++)
        if (mg_record_is_generated (mg_link_find_port (link, self, sides[side])))
          g_ptr_array_add (paths, mg_link_dup_port_path (link, sides[side]));
    }
  settle_claims (&claims);

  return paths->len > 0 ? mg_builder_seal (builder) : mg_record_ref (self);
}
