#include "config.h"

#include "generate/mg-rolls.h"

#include <glib/gi18n.h>

#include "analysis/mg-exploration.h"
#include "generate/mg-roller.h"
#include "model/mg-placeholder.h"
#include "model/mg-variables.h"

/* How often a title or a name that is taken is rolled again. */
#define MOST_TRIES 6
/* With more puzzles and items than this, titles are bound to come round again. */
#define MOST_TITLES_KEPT_APART 2000
/* How far along its chain a reroll looks for a value that has not come up yet. */
#define MOST_DRAWS 64

typedef struct
{
  char *name;
  GVariant *value;
  gboolean is_generator, follows_play;
} Variable;

/* A puzzle or an item that has variables, or a name to keep apart. */
typedef struct
{
  const char *list;
  guint index;
  const MgRecord *record, *template;
  const GArray *variables;
  double progress;
} Holder;

typedef struct
{
  const MgOutline *outline;
  MgBuilder *builder;
  MgRoller *roller;
  GHashTable *rerolls;   /* "list/id/name", with no name for all */
  GHashTable *variables; /* from the address of an a{sv} to an array of Variable */
  GHashTable *titles;    /* what tells apart the titles so far */
  GHashTable *names;     /* the items' names so far, to the last number put after each */
  GArray *holders;
  gboolean follows_play, changed;
} Rolls;

static void
variable_clear (Variable *variable)
{
  g_free (variable->name);
  g_variant_unref (variable->value);
}

static void
rolls_clear (Rolls *self)
{
  mg_record_unref (self->builder);
  mg_roller_free (self->roller);
  g_hash_table_unref (self->rerolls);
  g_hash_table_unref (self->variables);
  g_hash_table_unref (self->titles);
  g_hash_table_unref (self->names);
  g_array_unref (self->holders);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Rolls, rolls_clear)

static gboolean
blame (const Holder *holder, const char *variable, GError **error)
{
  const char *id = mg_record_get_id (holder->record);

  if (g_str_equal (holder->list, "items"))
    g_prefix_error (error, _ ("The variable “%s” of the item “%s”: "), variable, id);
  else
    g_prefix_error (error, _ ("The variable “%s” of the puzzle “%s”: "), variable, id);

  return FALSE;
}

static gboolean
is_made (const MgRecord *item)
{
  return mg_record_is_generated (item) && mg_record_get_text (item, "source") != NULL;
}

/* A made item's source if that has the same variables, else the record itself. */
static const MgRecord *
find_original (const Rolls *self, const Holder *holder)
{
  GVariant *own = mg_record_get_layer (holder->record, "vars", MG_LAYER_PINNED), *shared;
  const MgRecord *source;

  if (own == NULL || !g_str_equal (holder->list, "items") || !is_made (holder->record))
    return holder->record;

  source = mg_record_find (self->outline, "items", mg_record_get_text (holder->record, "source"));
  shared = source != NULL ? mg_record_get_layer (source, "vars", MG_LAYER_PINNED) : NULL;

  return shared != NULL && (shared == own || g_variant_equal (shared, own)) ? source
                                                                            : holder->record;
}

/* Thousands of puzzles share a template's variables, so each set is read and checked once. */
static gboolean
read_variables (Rolls *self, Holder *holder, GError **error)
{
  GVariant *entries =
    mg_record_dup_entries (find_original (self, holder), holder->template, "vars");
  GArray *variables = g_hash_table_lookup (self->variables, entries);
  GVariantIter iter;
  Variable variable;

  if ((holder->variables = variables) != NULL)
    {
      g_variant_unref (entries);
      return TRUE;
    }

  holder->variables = variables = g_array_new (FALSE, FALSE, sizeof (Variable));
  g_array_set_clear_func (variables, (GDestroyNotify) variable_clear);
  g_hash_table_insert (self->variables, entries, variables);

  g_variant_iter_init (&iter, entries);
  while (g_variant_iter_next (&iter, "{sv}", &variable.name, &variable.value))
    {
      variable.is_generator = mg_variable_is_generator (variable.value);
      variable.follows_play = mg_variable_follows_play (variable.value);
      self->follows_play |= variable.follows_play;
      g_array_append_val (variables, variable);
      if (!mg_variable_validate (variable.value, error))
        return blame (holder, variable.name, error);
    }

  return TRUE;
}

static GVariant *
dup_earlier (const Holder *holder, const char *name)
{
  GVariant *rolls = mg_record_get_layer (holder->record, "vars", MG_LAYER_AUTO);

  return rolls != NULL ? g_variant_lookup_value (rolls, name, NULL) : NULL;
}

static gboolean
add_holder (Rolls *self, const char *list, guint index, const MgRecord *template, GError **error)
{
  Holder holder = { list, index, mg_record_nth (self->outline, list, index), template };

  if (!read_variables (self, &holder, error))
    return FALSE;

  for (guint i = 0; i < holder.variables->len; i++)
    {
      const Variable *variable = &g_array_index (holder.variables, Variable, i);
      g_autoptr (GVariant) earlier =
        variable->is_generator ? dup_earlier (&holder, variable->name) : NULL;

      if (earlier != NULL || (!variable->is_generator && template != NULL))
        mg_roller_note (self->roller, variable->value, earlier);
    }

  g_array_append_val (self->holders, holder);

  return TRUE;
}

/* A template of items is rolled only where a give is pinned to that entry itself. */
static guint8 *
find_given_items (const MgOutline *outline)
{
  guint8 *given = g_new0 (guint8, mg_record_count (outline, "items") + 1);
  guint n_puzzles, n_gives;
  const MgRecord *const *puzzles = mg_record_children (outline, "puzzles", &n_puzzles);

  for (guint i = 0; i < n_puzzles; i++)
    {
      const MgRecord *const *gives = mg_record_children (puzzles[i], "gives", &n_gives);

      for (guint k = 0; k < n_gives; k++)
        {
          const char *id = mg_record_get_text (gives[k], "item");
          guint item = id != NULL ? mg_record_index (outline, "items", id) : MG_NONE;

          if (item != MG_NONE)
            given[item] = TRUE;
        }
    }

  return given;
}

/* The puzzles come first, under their own indexes. */
static gboolean
list_holders (Rolls *self, GError **error)
{
  g_autofree guint8 *given = find_given_items (self->outline);

  for (guint i = 0; i < mg_record_count (self->outline, "puzzles"); i++)
    {
      const MgRecord *puzzle = mg_record_nth (self->outline, "puzzles", i);
      const char *id = mg_puzzle_is_own (puzzle) ? NULL : mg_record_get_text (puzzle, "template");

      if (!add_holder (self, "puzzles", i,
                       id ? mg_record_find (self->outline, "templates", id) : NULL, error))
        return FALSE;
    }

  for (guint i = 0; i < mg_record_count (self->outline, "items"); i++)
    if ((given[i] ||
         mg_record_get_integer (mg_record_nth (self->outline, "items", i), "stock") <= 1) &&
        !add_holder (self, "items", i, NULL, error))
      return FALSE;

  return TRUE;
}

static int
compare_progress (gconstpointer a, gconstpointer b)
{
  double first = ((const Holder *) a)->progress, second = ((const Holder *) b)->progress;

  return (first > second) - (first < second);
}

/* What the walkthrough does not come to goes last. An item goes with the puzzle that gives it. */
static void
sort_by_play (Rolls *self)
{
  g_autoptr (MgAdventure) adventure = mg_adventure_new (self->outline);
  g_autoptr (GArray) walkthrough = mg_adventure_dup_walkthrough (adventure);
  Holder *holders = (Holder *) (gpointer) self->holders->data;

  for (guint i = 0; i < self->holders->len; i++)
    holders[i].progress = G_MAXDOUBLE;
  for (guint i = 0; i < walkthrough->len; i++)
    holders[g_array_index (walkthrough, guint, i)].progress =
      (double) i / MAX (walkthrough->len - 1, 1);

  for (guint i = adventure->n_puzzles; i < self->holders->len; i++)
    {
      MgIndexes gives = adventure->items[holders[i].index].gives;

      if (gives.len > 0)
        holders[i].progress = holders[adventure->gives[gives.at[0]].puzzle].progress;
    }

  g_array_sort (self->holders, compare_progress);
}

static gboolean
is_rerolled (const Rolls *self, const Holder *holder, const char *name)
{
  const char *id = mg_record_get_id (holder->record);
  g_autofree char *one = NULL, *all = NULL;

  if (g_hash_table_size (self->rerolls) == 0)
    return FALSE;

  one = g_strjoin ("/", holder->list, id, name, NULL);
  all = g_strjoin ("/", holder->list, id, NULL);

  return g_hash_table_contains (self->rerolls, one) || g_hash_table_contains (self->rerolls, all);
}

/* The next new value on the chain after the one there is, so that rerolls go round them all. */
static GVariant *
roll_another (Rolls *self,
              const Variable *variable,
              GVariant *earlier,
              MgSeed *seed,
              GError **error)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  guint at = MG_NONE;

  mg_roller_forget (self->roller, variable->value, earlier);
  for (guint i = 0; i < MOST_DRAWS && (at == MG_NONE || at + 1 == seen->len); i++)
    {
      g_autoptr (GVariant) roll = mg_roller_roll (self->roller, variable->value, NULL, seed, error);

      if (roll == NULL)
        return NULL;

      mg_roller_forget (self->roller, variable->value, roll);
      if (g_ptr_array_find_with_equal_func (seen, roll, g_variant_equal, NULL))
        continue;
      if (g_variant_equal (roll, earlier))
        at = seen->len;
      g_ptr_array_add (seen, g_steal_pointer (&roll));
    }

  at = (at + 1) % seen->len;
  mg_roller_note (self->roller, variable->value, seen->pdata[at]);

  return g_variant_ref (seen->pdata[at]);
}

/* The rolls of one holder, in the order of its variables. */
typedef struct
{
  GVariant *roll; /* NULL for a constant */
  MgSeed seed;
  gboolean is_fresh;
} Cast;

static void
cast_clear (Cast *cast)
{
  g_clear_pointer (&cast->roll, g_variant_unref);
}

static gboolean
cast (Rolls *self, const Holder *holder, const Variable *variable, Cast *into, GError **error)
{
  g_autoptr (GVariant) earlier = dup_earlier (holder, variable->name);
  gboolean is_cycle = g_strcmp0 (mg_variable_get_generator (variable->value), "cycle") == 0;

  into->seed = mg_variable_seed ((MgSeed) mg_record_get_integer (self->outline, "seed"),
                                 holder->list, mg_record_get_id (holder->record), variable->name);
  into->roll = earlier != NULL && !is_cycle && is_rerolled (self, holder, variable->name)
                 ? roll_another (self, variable, earlier, &into->seed, error)
                 : mg_roller_roll (self->roller, variable->value, earlier, &into->seed, error);
  into->is_fresh = earlier == NULL && !variable->follows_play;

  return into->roll != NULL || blame (holder, variable->name, error);
}

typedef struct
{
  const Holder *holder;
  const GArray *casts;
  gboolean can_change;
} Reading;

static void
append_port_items (const MgRecord *puzzle, const char *slot, GString *out)
{
  for (guint i = 0; i < mg_record_count (puzzle, "gives"); i++)
    {
      const MgRecord *give = mg_record_nth (puzzle, "gives", i);

      if (g_strcmp0 (mg_record_get_text (give, "slot"), slot) == 0 &&
          mg_record_get_text (give, "item"))
        g_string_append (out, mg_record_get_text (give, "item"));
    }
}

/* Fills in what is rolled. A need's item may be a tool that another such puzzle takes as well, so
 * it tells no two titles apart. */
static gboolean
append_roll (const MgPlaceholder *placeholder, GString *out, gpointer user_data)
{
  Reading *reading = user_data;
  const GArray *variables = reading->holder->variables;

  for (guint i = 0; placeholder->sigil == 0 && i < variables->len; i++)
    {
      const Variable *variable = &g_array_index (variables, Variable, i);
      const Cast *its = &g_array_index (reading->casts, Cast, i);

      if (!g_str_equal (variable->name, placeholder->name))
        continue;

      reading->can_change |= its->is_fresh;
      return mg_text_append_value (out, its->roll != NULL ? its->roll : variable->value,
                                   placeholder->field);
    }

  if (reading->holder->template != NULL)
    append_port_items (reading->holder->record, placeholder->name, out);

  return FALSE;
}

/* Rolls what is fresh again while the text that it makes is among some that are taken. */
static char *
read_apart (Rolls *self, const Holder *holder, GArray *casts, const char *text, GHashTable *taken)
{
  for (guint tries = 0;; tries++)
    {
      Reading reading = { holder, casts };
      g_autofree char *read = mg_text_expand (text, MG_EXPAND_NAME, append_roll, &reading);

      if (!reading.can_change || tries == MOST_TRIES || !g_hash_table_contains (taken, read))
        return g_steal_pointer (&read);

      for (guint i = 0; i < casts->len; i++)
        {
          const Variable *variable = &g_array_index (holder->variables, Variable, i);
          Cast *its = &g_array_index (casts, Cast, i);
          GVariant *roll;

          if (!its->is_fresh)
            continue;

          roll = mg_roller_roll (self->roller, variable->value, NULL, &its->seed, NULL);
          if (roll == NULL)
            continue;

          mg_roller_forget (self->roller, variable->value, its->roll);
          g_variant_unref (its->roll);
          its->roll = roll;
        }
    }
}

static void
store (Rolls *self, const Holder *holder, const char *member, MgLayer layer, GVariant *floating)
{
  g_autoptr (GVariant) value = floating != NULL ? g_variant_ref_sink (floating) : NULL;
  GVariant *earlier = mg_record_get_layer (holder->record, member, layer);

  if (value == earlier || (value != NULL && earlier != NULL && g_variant_equal (value, earlier)))
    return;

  mg_record_set (mg_record_edit_nth (self->builder, holder->list, holder->index), member, layer,
                 value);
  self->changed = TRUE;
}

static void
store_rolls (Rolls *self, const Holder *holder, const GArray *casts)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_sized_new (casts->len);

  for (guint i = 0; i < casts->len; i++)
    if (g_array_index (casts, Cast, i).roll != NULL)
      g_ptr_array_add (entries,
                       g_variant_new_dict_entry (
                         g_variant_new_string (g_array_index (holder->variables, Variable, i).name),
                         g_variant_new_variant (g_array_index (casts, Cast, i).roll)));

  store (self, holder, "vars", MG_LAYER_AUTO,
         entries->len > 0 ? g_variant_new_array (NULL, (GVariant **) entries->pdata, entries->len)
                          : NULL);
}

/* A made item is numbered if its name is taken. */
static void
name_item (Rolls *self, const Holder *holder, GArray *casts)
{
  const char *text = mg_record_get_text (holder->record, "name");
  g_autofree char *name = NULL, *numbered = NULL;
  guint serial;

  name =
    read_apart (self, holder, casts, text ? text : mg_record_get_id (holder->record), self->names);
  if (!is_made (holder->record) || !g_hash_table_contains (self->names, name))
    {
      g_hash_table_insert (self->names, g_steal_pointer (&name), GUINT_TO_POINTER (1));
      return;
    }

  serial = GPOINTER_TO_UINT (g_hash_table_lookup (self->names, name));
  do
    {
      g_free (numbered);
      numbered = g_strdup_printf ("%s %u", name, ++serial);
    }
  while (g_hash_table_contains (self->names, numbered));

  g_hash_table_insert (self->names, g_steal_pointer (&name), GUINT_TO_POINTER (serial));
  g_hash_table_insert (self->names, g_steal_pointer (&numbered), GUINT_TO_POINTER (1));
  store (self, holder, "name", MG_LAYER_PINNED, g_variant_new_printf ("%s %u", text, serial));
}

static gboolean
roll_holder (Rolls *self, const Holder *holder, GError **error)
{
  g_autoptr (GArray) casts = g_array_sized_new (FALSE, TRUE, sizeof (Cast), holder->variables->len);
  const char *title = holder->template ? mg_record_get_text (holder->template, "title") : NULL;

  g_array_set_clear_func (casts, (GDestroyNotify) cast_clear);
  g_array_set_size (casts, holder->variables->len);
  mg_roller_set_progress (self->roller, MIN (holder->progress, 1));

  for (guint i = 0; i < casts->len; i++)
    {
      const Variable *variable = &g_array_index (holder->variables, Variable, i);

      if (variable->is_generator &&
          !cast (self, holder, variable, &g_array_index (casts, Cast, i), error))
        return FALSE;
    }

  if (g_str_equal (holder->list, "items"))
    name_item (self, holder, casts);
  else if (title != NULL && casts->len > 0 && self->holders->len < MOST_TITLES_KEPT_APART)
    g_hash_table_add (self->titles, read_apart (self, holder, casts, title, self->titles));

  store_rolls (self, holder, casts);

  return TRUE;
}

/* The names that cannot change are taken first, then those that were there before. */
static guint
get_turn (const Rolls *self, const Holder *holder)
{
  gboolean is_new = holder->variables->len > 0 &&
                    mg_record_get_layer (holder->record, "vars", MG_LAYER_AUTO) == NULL;

  for (guint i = 0; i < holder->variables->len; i++)
    if (g_array_index (holder->variables, Variable, i).follows_play)
      return 1;

  if (g_str_equal (holder->list, "items") && !is_made (holder->record))
    return 0;

  return is_new || is_rerolled (self, holder, NULL) ? 2 : 1;
}

MgOutline *
mg_outline_roll_variables (const MgOutline *outline,
                           const MgLibrary *library,
                           const GArray *rerolls,
                           GError **error)
{
  g_auto (Rolls) self = {
    .outline = outline,
    .builder = mg_outline_edit (outline),
    .roller = mg_roller_new (library),
    .rerolls = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .variables = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) g_variant_unref,
                                        (GDestroyNotify) g_array_unref),
    .titles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .holders = g_array_new (FALSE, FALSE, sizeof (Holder)),
  };

  for (guint i = 0; rerolls != NULL && i < rerolls->len; i++)
    {
      const MgReroll *reroll = &g_array_index (rerolls, MgReroll, i);

      g_hash_table_add (self.rerolls,
                        g_strjoin ("/", reroll->list, reroll->id, reroll->name, NULL));
    }

  if (!list_holders (&self, error))
    return NULL;

  if (self.follows_play)
    sort_by_play (&self);

  for (guint turn = 0; turn < 3; turn++)
    for (guint i = 0; i < self.holders->len; i++)
      {
        const Holder *holder = &g_array_index (self.holders, Holder, i);

        if (get_turn (&self, holder) == turn && !roll_holder (&self, holder, error))
          return NULL;
      }

  return self.changed ? mg_builder_seal (self.builder) : mg_record_ref (outline);
}
