/* Tells how a generated value came about. The log is this, for each value that is new, so the two
 * always agree. Inputs are data rather than prose, and are not translated. */

#include "config.h"

#include "generate/fill/mg-fill-private.h"
#include "generate/fill/mg-plan.h"
#include "generate/mg-roller.h"
#include "model/mg-variables.h"

typedef struct
{
  MgCatalogue *catalogue;
  MgDraft *draft;
} Teller;

static void
teller_clear (Teller *self)
{
  g_clear_pointer (&self->draft, mg_draft_free);
  g_clear_pointer (&self->catalogue, mg_catalogue_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Teller, teller_clear)

static gboolean
teller_init (Teller *self, const MgOutline *outline, GPtrArray *packs)
{
  self->catalogue = mg_catalogue_new (outline, packs, NULL);
  self->draft = self->catalogue != NULL ? mg_draft_read (outline, self->catalogue, NULL) : NULL;

  return self->draft != NULL;
}

static GString *
begin_part (GString *text, const char *separator)
{
  return text->len > 0 ? g_string_append (text, separator) : text;
}

static void
append_value (GString *text, GVariant *value)
{
  gboolean is_object = mg_variable_is_generator (value);

  if (!is_object && !g_variant_is_of_type (value, G_VARIANT_TYPE ("av")))
    {
      if (!mg_text_append_value (text, value, ""))
        g_string_append (text, "null");
      return;
    }

  g_string_append_c (text, is_object ? '{' : '[');
  for (gsize i = 0; i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) part = NULL;
      const char *name = NULL;

      if (is_object)
        g_variant_get_child (value, i, "{&sv}", &name, &part);
      else
        g_variant_get_child (value, i, "v", &part);

      g_string_append (text, i > 0 ? ", " : "");
      if (name != NULL)
        g_string_append_printf (text, "%s: ", name);
      append_value (text, part);
    }
  g_string_append_c (text, is_object ? '}' : ']');
}

static MgDecision *
explain_variable (const MgOutline *outline,
                  const char *list,
                  const MgRecord *record,
                  const char *key)
{
  gboolean is_puzzle = g_str_equal (list, "puzzles");
  const char *id = is_puzzle ? mg_record_get_text (record, "template") : NULL;
  const MgRecord *template = id != NULL ? mg_record_find (outline, "templates", id) : NULL;
  GVariant *rolls = mg_record_get_layer (record, "vars", MG_LAYER_AUTO);
  g_autoptr (GVariant) variables = mg_record_dup_entries (record, template, "vars");
  g_autoptr (GVariant) variable = g_variant_lookup_value (variables, key, NULL);
  g_autoptr (GVariant) roll = rolls != NULL ? g_variant_lookup_value (rolls, key, NULL) : NULL;
  g_autoptr (GString) inputs = g_string_new (NULL);
  g_autoptr (GString) result = g_string_new (NULL);
  g_autofree char *path = mg_path_new (list, mg_record_get_id (record), NULL);
  g_autofree char *member = g_strconcat ("vars.", key, NULL);
  MgSeed seed = (MgSeed) mg_record_get_integer (outline, "seed");

  if (roll == NULL || variable == NULL || mg_variable_get_generator (variable) == NULL)
    return NULL;

  append_value (inputs, variable);
  append_value (result, roll);

  return mg_decision_new (path, member, mg_variable_get_generator (variable), inputs->str,
                          mg_variable_seed (seed, list, mg_record_get_id (record), key),
                          result->str);
}

static void
append_domain (GString *inputs, const MgDraft *draft, guint port, MgWord *fitting)
{
  const MgSlot *slot = mg_draft_get_slot (draft, port);
  const MgRecord *holders[] = { draft->ports[port].record, slot != NULL ? slot->record : NULL };

  for (guint i = 0; i < G_N_ELEMENTS (holders); i++)
    {
      const char *domain = holders[i] != NULL ? mg_record_get_text (holders[i], "domain") : NULL;

      if (domain == NULL)
        continue;

      g_string_append_printf (begin_part (inputs, "; "), "%s %s %s",
                              draft->puzzles[draft->ports[port].puzzle].id,
                              mg_side_get_list (draft->ports[port].side), domain);
      mg_bits_intersect (fitting, mg_catalogue_match (draft->catalogue, domain),
                         draft->catalogue->words);
    }
}

/* The need that a generated puzzle was added to feed, or MG_NONE. */
static guint
find_cause (const MgDraft *draft, guint puzzle)
{
  guint cause = MG_NONE;

  /* Links are saved last first, and a port's list runs the other way again. */
  MG_FOREACH_PORT (give, draft, puzzle, MG_GIVES)
    if (draft->puzzles[puzzle].generated && draft->ports[give].n_links > 0)
      cause = draft->links[draft->ports[give].first_link].port[MG_NEEDS];

  return cause;
}

static const char *
describe_item (const MgDraft *draft, guint give, GString *inputs, MgSeed *seed)
{
  const MgCatalogue *catalogue = draft->catalogue;
  g_autofree MgWord *fitting = g_memdup2 (catalogue->choices, catalogue->words * sizeof (MgWord));
  guint cause = find_cause (draft, draft->ports[give].puzzle);

  append_domain (inputs, draft, give, fitting);
  MG_FOREACH_LINK (link, draft, give)
    append_domain (inputs, draft, draft->links[link].port[MG_NEEDS], fitting);

  if (draft->ports[give].n_links > 1)
    g_string_append (begin_part (inputs, "; "), "shared");
  g_string_append_printf (begin_part (inputs, "; "), "entries that fit: %u",
                          mg_bits_count (fitting, catalogue->words));
  *seed = mg_draft_seed_port (draft, cause != MG_NONE ? cause : give);

  return draft->ports[give].entry == MG_MINTED ? "mint" : "glue";
}

static void
append_items (GString *inputs, const MgDraft *draft, guint puzzle, MgSide side)
{
  g_autoptr (GString) items = g_string_new (NULL);

  MG_FOREACH_PORT (port, draft, puzzle, side)
    {
      guint link = draft->ports[port].first_link;
      guint give = side == MG_GIVES  ? port
                   : link != MG_NONE ? draft->links[link].port[MG_GIVES]
                                     : MG_NONE;
      const char *item =
        give != MG_NONE ? mg_record_get_text (draft->ports[give].record, "item") : NULL;

      g_string_append (begin_part (items, ", "), item != NULL ? item : "?");
    }

  if (items->len > 0)
    g_string_append_printf (begin_part (inputs, "; "), "%s %s", mg_side_get_list (side),
                            items->str);
}

static const char *
describe_puzzle (const MgDraft *draft, guint puzzle, GString *inputs, MgSeed *seed)
{
  const char *setting = mg_draft_get_setting (draft, puzzle);
  guint cause = find_cause (draft, puzzle);

  if (cause != MG_NONE)
    g_string_append_printf (inputs, "for %s.%s", draft->puzzles[draft->ports[cause].puzzle].id,
                            draft->ports[cause].id);
  g_string_append_printf (begin_part (inputs, "; "), "setting %s",
                          setting != NULL ? setting : "any");
  append_items (inputs, draft, puzzle, MG_NEEDS);
  append_items (inputs, draft, puzzle, MG_GIVES);
  *seed =
    cause != MG_NONE ? mg_draft_seed_port (draft, cause) : mg_draft_seed_puzzle (draft, puzzle);

  return draft->puzzles[puzzle].generated ? "grow" : "fit";
}

static const char *
get_chosen (const MgRecord *record, const char *member)
{
  gboolean is_chosen = mg_record_type_find (mg_record_get_record_type (record), member) != NULL &&
                       mg_record_get_state (record, member) == MG_STATE_GENERATED &&
                       g_variant_is_of_type (mg_record_get (record, member), G_VARIANT_TYPE_STRING);

  return is_chosen && !g_str_equal (member, "place") ? mg_record_get_text (record, member) : NULL;
}

/* For a port, or for its puzzle with MG_NONE. */
static MgDecision *
explain_choice (const MgDraft *draft, guint puzzle, guint port, const char *member)
{
  const MgRecord *record =
    port != MG_NONE ? draft->ports[port].record : draft->puzzles[puzzle].record;
  const char *result = get_chosen (record, member), *generator;
  g_autoptr (GString) inputs = g_string_new (NULL);
  g_autofree char *path = NULL;
  MgSeed seed;

  if (result == NULL)
    return NULL;

  generator = g_str_equal (member, "item") ? describe_item (draft, port, inputs, &seed)
                                           : describe_puzzle (draft, puzzle, inputs, &seed);
  path = port != MG_NONE ? mg_draft_dup_port_path (draft, port)
                         : mg_path_new ("puzzles", draft->puzzles[puzzle].id, NULL);

  return mg_decision_new (path, member, generator, inputs->str, seed, result);
}

static MgDecision *
explain_act (const MgDraft *draft, guint index, const char *member)
{
  const MgDraftAct *act = &draft->acts[index];
  const char *result = get_chosen (act->record, member);
  g_autoptr (GPtrArray) settings = mg_catalogue_list_settings (draft->catalogue);
  g_autoptr (GString) inputs = g_string_new (NULL);
  g_autofree char *path = mg_path_new ("acts", act->id, NULL);

  if (result == NULL)
    return NULL;

  if (g_str_equal (member, "title"))
    g_string_append_printf (inputs, "titles for the setting %s",
                            act->setting != NULL ? act->setting : "any");
  else
    for (guint i = 0; i < settings->len; i++)
      g_string_append (begin_part (inputs, ", "), settings->pdata[i]);

  return mg_decision_new (path, member, "take", inputs->str,
                          mg_seed_derive (mg_seed_derive (draft->seed, act->id), member), result);
}

MgDecision *
mg_fill_explain (const MgOutline *outline,
                 GPtrArray *packs,
                 const char *path,
                 const char *member,
                 const char *key)
{
  g_auto (Teller) self = { 0 };
  g_autofree char *puzzle_id = NULL;
  const MgRecord *record;
  guint puzzle;

  g_return_val_if_fail (outline != NULL && path != NULL && member != NULL, NULL);

  record = mg_outline_lookup (outline, path);
  if (record != NULL && g_str_equal (member, "vars") && key != NULL)
    return explain_variable (outline, mg_path_get_id (path, "items") ? "items" : "puzzles", record,
                             key);

  if (record == NULL || get_chosen (record, member) == NULL || !teller_init (&self, outline, packs))
    return NULL;

  if (mg_path_get_id (path, "acts") != NULL)
    return explain_act (self.draft, mg_record_index (outline, "acts", mg_record_get_id (record)),
                        member);

  puzzle_id = mg_path_dup_puzzle (path);
  if (puzzle_id == NULL)
    return NULL;

  puzzle = mg_record_index (outline, "puzzles", puzzle_id);
  for (MgSide side = 0; side < MG_N_SIDES; side++)
    MG_FOREACH_PORT (port, self.draft, puzzle, side)
      if (self.draft->ports[port].record == record)
        return explain_choice (self.draft, puzzle, port, member);

  return explain_choice (self.draft, puzzle, MG_NONE, member);
}

static gboolean
is_new (const MgRecord *earlier, const MgRecord *record, const char *member)
{
  const char *value = get_chosen (record, member);

  return value != NULL && (earlier == NULL || g_strcmp0 (value, get_chosen (earlier, member)) != 0);
}

static void
list_rolls (const MgOutline *earlier,
            const MgOutline *outline,
            const char *list,
            guint index,
            GPtrArray *decisions)
{
  const MgRecord *record = mg_record_nth (outline, list, index);
  const MgRecord *before = mg_record_find (earlier, list, mg_record_get_id (record));
  GVariant *rolls = mg_record_get_layer (record, "vars", MG_LAYER_AUTO);
  GVariant *old_rolls = before != NULL ? mg_record_get_layer (before, "vars", MG_LAYER_AUTO) : NULL;
  GVariantIter iter;
  const char *key;
  GVariant *roll;

  if (rolls == NULL)
    return;

  g_variant_iter_init (&iter, rolls);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &roll))
    {
      g_autoptr (GVariant) old =
        old_rolls != NULL ? g_variant_lookup_value (old_rolls, key, NULL) : NULL;
      MgDecision *decision =
        old && g_variant_equal (old, roll) ? NULL : explain_variable (outline, list, record, key);

      if (decision != NULL)
        g_ptr_array_add (decisions, decision);
    }
}

static void
list_choices (const MgOutline *earlier, const MgDraft *draft, guint puzzle, GPtrArray *decisions)
{
  static const char *const of_puzzles[] = { "template", "act", "setting" };
  static const char *const of_ports[] = { "slot", "item" };
  const MgRecord *before = mg_record_find (earlier, "puzzles", draft->puzzles[puzzle].id);

  for (guint i = 0; i < G_N_ELEMENTS (of_puzzles); i++)
    if (is_new (before, draft->puzzles[puzzle].record, of_puzzles[i]))
      g_ptr_array_add (decisions, explain_choice (draft, puzzle, MG_NONE, of_puzzles[i]));

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    MG_FOREACH_PORT (port, draft, puzzle, side)
      for (guint i = 0; i < G_N_ELEMENTS (of_ports); i++)
        if (is_new (before ? mg_record_find (before, mg_side_get_list (side), draft->ports[port].id)
                           : NULL,
                    draft->ports[port].record, of_ports[i]))
          g_ptr_array_add (decisions, explain_choice (draft, puzzle, port, of_ports[i]));
}

void
mg_fill_list_decisions (const MgOutline *earlier,
                        const MgOutline *outline,
                        GPtrArray *packs,
                        GPtrArray *decisions)
{
  static const char *const of_acts[] = { "setting", "title" };
  g_auto (Teller) self = { 0 };

  if (!teller_init (&self, outline, packs))
    return;

  for (guint act = 0; act < self.draft->n_acts; act++)
    for (guint i = 0; i < G_N_ELEMENTS (of_acts); i++)
      if (is_new (mg_record_find (earlier, "acts", self.draft->acts[act].id),
                  self.draft->acts[act].record, of_acts[i]))
        g_ptr_array_add (decisions, explain_act (self.draft, act, of_acts[i]));

  MG_FOREACH_PUZZLE (puzzle, self.draft)
    {
      list_choices (earlier, self.draft, puzzle, decisions);
      list_rolls (earlier, outline, "puzzles", puzzle, decisions);
    }

  for (guint item = 0; item < mg_record_count (outline, "items"); item++)
    list_rolls (earlier, outline, "items", item, decisions);
}
