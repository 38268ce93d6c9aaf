/* What the placeholders of titles, names and dialogue stand for. */

#include "config.h"

#include "model/mg-adventure-private.h"

#include "model/mg-limits.h"
#include "model/mg-variables.h"

/* Stands in the place of a name that is being made, so that one that names itself is noticed. */
static const char unfinished[] = "";

/* Where a text stands: on a puzzle, on an item, or neither. */
typedef struct
{
  const MgAdventure *adventure;
  MgAdventure *resolving; /* the same while its names are still being made, else NULL */
  guint puzzle, item;
  guint depth;
} Scope;

static gboolean append_placeholder (const MgPlaceholder *placeholder, GString *out, gpointer scope);

static const char *
settle (Scope scope, const char **name, const char *text, MgExpandMode mode)
{
  g_autofree char *expanded = NULL;

  if (*name == NULL && text != NULL && strchr (text, '{') == NULL)
    *name = text;

  if (*name != NULL || text == NULL || scope.depth > MG_MAX_NESTING)
    return *name != unfinished ? *name : NULL;

  *name = unfinished;
  expanded = mg_text_expand (text, mode, append_placeholder, &scope);
  *name = g_string_chunk_insert (scope.resolving->strings, expanded);

  return *name;
}

static Scope
enter (const Scope *outer, guint puzzle, guint item)
{
  return (Scope){ outer->adventure, outer->resolving, puzzle, item, outer->depth + 1 };
}

static const char *
get_name (const Scope *scope, guint index)
{
  MgItem *item = &scope->adventure->items[index];
  const char *text;

  if (scope->resolving == NULL)
    return item->name;

  text = mg_record_get_text (item->record, "name");

  return settle (enter (scope, MG_NONE, index), &item->name, text ? text : item->id,
                 MG_EXPAND_NAME);
}

static const char *
get_title (const Scope *scope, guint index)
{
  MgPuzzle *puzzle = &scope->adventure->puzzles[index];
  const char *text;

  if (scope->resolving == NULL)
    return puzzle->title;

  text = mg_record_get_text (puzzle->record, "title");
  if (text == NULL && puzzle->template != NULL)
    text = mg_record_get_text (puzzle->template, "title");
  if (text == NULL && puzzle->template != NULL)
    text = mg_record_get_id (puzzle->template);

  return settle (enter (scope, index, MG_NONE), &puzzle->title, text, MG_EXPAND_SENTENCES);
}

/* A flag named after the very puzzle whose title names it reads as the stand-in. */
static gboolean
append_item (const Scope *scope, GString *out, guint index, const char *field, const char *stand_in)
{
  const MgItem *item = &scope->adventure->items[index];
  gboolean is_article = g_str_equal (field, "a") || g_str_equal (field, "the");
  gboolean names_itself = scope->resolving != NULL && scope->puzzle != MG_NONE &&
                          item->source == NULL && item->gives.len > 0 &&
                          scope->adventure->gives[item->gives.at[0]].puzzle == scope->puzzle;
  const char *name = names_itself ? NULL : get_name (scope, index);
  const char *override;

  if (is_article && g_variant_lookup (item->vars, field, "&s", &override))
    {
      g_autofree char *text =
        mg_text_expand (override, MG_EXPAND_NAME, mg_placeholder_append_variable, item->vars);

      g_string_append (out, text);
      return TRUE;
    }

  return mg_text_append_noun (out, name != NULL ? name : stand_in, field) ||
         mg_text_append_value (out, item->vars, field);
}

static void
append_separator (GString *out, guint index, guint count, const char *last)
{
  /* The game's own text, so it is not translated. */
  if (index > 0)
    g_string_append (out, index + 1 < count ? ", " : last);
}

static void
add_item (GArray *items, guint item)
{
  for (guint i = 0; i < MIN (items->len, MG_MAX_NESTING); i++)
    if (g_array_index (items, guint, i) == item)
      return;

  g_array_append_val (items, item);
}

static gboolean
is_named (const char *id, const MgRecord *slot, const char *name, gboolean by_slot)
{
  return by_slot ? slot != NULL && g_str_equal (mg_record_get_id (slot), name)
                 : g_str_equal (id, name);
}

/* For each port of that slot or id, an array of the items on it. */
static GPtrArray *
find_ports (const MgAdventure *self, const MgPuzzle *puzzle, const char *name, gboolean by_slot)
{
  GPtrArray *ports = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < puzzle->n_needs + puzzle->n_gives; i++)
    {
      const MgNeed *need = i < puzzle->n_needs ? &self->needs[puzzle->first_need + i] : NULL;
      const MgGive *give =
        need == NULL ? &self->gives[puzzle->first_give + i - puzzle->n_needs] : NULL;
      GArray *items;

      if (!is_named (need ? need->id : give->id, need ? need->slot : give->slot, name, by_slot))
        continue;

      items = g_array_new (FALSE, FALSE, sizeof (guint));
      if (give != NULL || need->links.len == 0)
        add_item (items, give != NULL ? give->item : MG_NONE);
      for (guint k = 0; need != NULL && k < need->links.len; k++)
        add_item (items, self->links[need->links.at[k]].item);
      g_ptr_array_add (ports, items);
    }

  return ports;
}

static gboolean
has_slot (const MgPuzzle *puzzle, const char *name)
{
  return puzzle->template != NULL && (mg_record_find (puzzle->template, "needs", name) ||
                                      mg_record_find (puzzle->template, "gives", name));
}

/* What became of a placeholder. */
typedef enum
{
  UNKNOWN,
  OPEN,
  FILLED,
} Outcome;

static Outcome
append_ports (const Scope *scope, const MgPlaceholder *placeholder, GString *out)
{
  const MgPuzzle *puzzle = &scope->adventure->puzzles[scope->puzzle];
  gboolean by_slot = has_slot (puzzle, placeholder->name);
  g_autoptr (GPtrArray) ports = find_ports (scope->adventure, puzzle, placeholder->name, by_slot);

  if (ports->len == 0)
    return by_slot ? OPEN : UNKNOWN;

  for (guint port = 0; port < ports->len; port++)
    {
      GArray *items = ports->pdata[port];

      append_separator (out, port, ports->len, " and ");
      for (guint i = 0; i < items->len; i++)
        {
          guint item = g_array_index (items, guint, i);

          if (item == MG_NONE)
            return OPEN;

          append_separator (out, i, items->len, " or ");
          if (!append_item (scope, out, item, placeholder->field, placeholder->name))
            return UNKNOWN;
        }
    }

  return FILLED;
}

static Outcome
append_variable (const Scope *scope, const MgPlaceholder *placeholder, GString *out)
{
  const MgPuzzle *puzzle =
    scope->puzzle != MG_NONE ? &scope->adventure->puzzles[scope->puzzle] : NULL;
  const MgItem *item = scope->item != MG_NONE ? &scope->adventure->items[scope->item] : NULL;
  g_autoptr (GVariant) value = NULL;
  g_autoptr (GVariant) written = NULL;

  if (puzzle == NULL && item == NULL)
    return UNKNOWN;

  value = g_variant_lookup_value (puzzle ? puzzle->vars : item->vars, placeholder->name, NULL);
  if (value != NULL)
    return mg_text_append_value (out, value, placeholder->field) ? FILLED : UNKNOWN;

  written = mg_record_dup_entries (puzzle ? puzzle->record : item->record,
                                   puzzle ? puzzle->template : NULL, "vars");
  if (g_variant_n_children (written) > g_variant_n_children (puzzle ? puzzle->vars : item->vars))
    value = g_variant_lookup_value (written, placeholder->name, NULL);
  if (value != NULL)
    return OPEN;

  return puzzle != NULL ? append_ports (scope, placeholder, out) : UNKNOWN;
}

static Outcome
append_title (const Scope *scope, const MgPlaceholder *placeholder, GString *out)
{
  guint puzzle = mg_adventure_find_puzzle (scope->adventure, placeholder->name);
  const char *title;

  if (puzzle == MG_NONE)
    return UNKNOWN;

  if (placeholder->field[0] != '\0')
    return mg_text_append_value (out, scope->adventure->puzzles[puzzle].vars, placeholder->field)
             ? FILLED
             : UNKNOWN;

  title = get_title (scope, puzzle);
  g_string_append (out, title != NULL ? title : placeholder->name);

  return FILLED;
}

static Outcome
fill_in (const Scope *scope, const MgPlaceholder *placeholder, GString *out)
{
  guint item;

  if (placeholder->sigil == '\0')
    return append_variable (scope, placeholder, out);

  if (placeholder->sigil == '@')
    return append_title (scope, placeholder, out);

  item = mg_record_index (scope->adventure->outline, "items", placeholder->name);

  return item != MG_NONE && append_item (scope, out, item, placeholder->field, placeholder->name)
           ? FILLED
           : UNKNOWN;
}

static gboolean
append_placeholder (const MgPlaceholder *placeholder, GString *out, gpointer scope)
{
  return fill_in (scope, placeholder, out) == FILLED;
}

void
mg_adventure_resolve_names (MgAdventure *self)
{
  Scope scope = { self, self, MG_NONE, MG_NONE, 0 };

  /* In order, a title finds the flags of its needs already named, and nothing nests deeply. */
  for (guint i = 0; i < self->n_puzzles; i++)
    get_title (&scope, self->order[i]);

  for (guint i = 0; i < self->n_items; i++)
    get_name (&scope, i);

  for (guint i = 0; i < self->n_acts; i++)
    settle (scope, &self->acts[i].title, mg_record_get_text (self->acts[i].record, "title"),
            MG_EXPAND_SENTENCES);
}

static char *
expand_sentences (const char *text, gpointer scope)
{
  return mg_text_expand (text, MG_EXPAND_SENTENCES, append_placeholder, scope);
}

char *
mg_adventure_expand (const MgAdventure *self, guint puzzle, const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  return expand_sentences (text, &(Scope){ self, NULL, puzzle, MG_NONE });
}

gboolean
mg_adventure_knows_placeholder (const MgAdventure *self,
                                guint puzzle,
                                const MgPlaceholder *placeholder)
{
  g_autoptr (GString) out = g_string_new (NULL);

  return fill_in (&(Scope){ self, NULL, puzzle, MG_NONE }, placeholder, out) != UNKNOWN;
}

GPtrArray *
mg_adventure_parse_script (const MgAdventure *self, guint puzzle, const char *script)
{
  return mg_script_parse (script, expand_sentences, &(Scope){ self, NULL, puzzle, MG_NONE });
}

GVariant *
mg_adventure_dup_scripts (const MgAdventure *self, guint puzzle)
{
  g_return_val_if_fail (puzzle < self->n_puzzles, NULL);

  return mg_record_dup_entries (self->puzzles[puzzle].record, self->puzzles[puzzle].template,
                                "dialogue");
}

GPtrArray *
mg_adventure_dup_dialogue (const MgAdventure *self, guint puzzle, const char *name)
{
  g_autoptr (GVariant) scripts = mg_adventure_dup_scripts (self, puzzle);
  const char *script;

  if (!g_variant_lookup (scripts, name, "&s", &script))
    return NULL;

  return mg_adventure_parse_script (self, puzzle, script);
}
