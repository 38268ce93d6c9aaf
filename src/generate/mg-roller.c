#include "config.h"

#include <math.h>

#include "generate/board/mg-board.h"
#include "generate/mg-lottery.h"
#include "generate/mg-roller-private.h"
#include "model/mg-variables.h"

/* A float has so many steps across its range at least, and no more digits than that takes. */
#define FLOAT_STEPS 1000
#define MOST_FLOAT_SCALE 1e15
/* Well within 64 bits. */
#define MOST_INT 1e18

/* The values of a pick, take or cycle. Equal lists share one, wherever they stand. */
typedef struct
{
  GPtrArray *values;
  GHashTable *constants; /* from a value's key to its index, plus 1 */
  guint **uses;          /* of each value, by any take of the adventure */
  guint *own_uses;       /* by the takes of this list */
  guint turn;            /* of its cycles */
} Pool;

struct _MgRoller
{
  const MgLibrary *library;
  double progress;
  GHashTable *pool_of; /* by the address of a list, which it keeps alive */
  GHashTable *pools;   /* by a list's key */
  GHashTable *uses;    /* by a value's key */
};

static void
pool_free (Pool *pool)
{
  g_ptr_array_unref (pool->values);
  g_hash_table_unref (pool->constants);
  g_free (pool->uses);
  g_free (pool->own_uses);
  g_free (pool);
}

/* A list that is taken from a serialised value is a new GVariant each time, over the same bytes. */
static guint
hash_place (gconstpointer list)
{
  return g_direct_hash (g_variant_get_data ((GVariant *) list));
}

static gboolean
is_same_place (gconstpointer a, gconstpointer b)
{
  return g_variant_get_data ((GVariant *) a) == g_variant_get_data ((GVariant *) b) &&
         g_variant_get_size ((GVariant *) a) == g_variant_get_size ((GVariant *) b);
}

MgRoller *
mg_roller_new (const MgLibrary *library)
{
  MgRoller *self = g_new0 (MgRoller, 1);

  self->library = library;
  self->pool_of =
    g_hash_table_new_full (hash_place, is_same_place, (GDestroyNotify) g_variant_unref, NULL);
  self->pools = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) pool_free);
  self->uses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  return self;
}

void
mg_roller_free (MgRoller *self)
{
  g_hash_table_unref (self->pool_of);
  g_hash_table_unref (self->pools);
  g_hash_table_unref (self->uses);
  g_free (self);
}

void
mg_roller_set_progress (MgRoller *self, double progress)
{
  self->progress = progress;
}

/* Text that two values share if they are equal. */
static char *
dup_key (GVariant *value)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return g_strconcat ("\"", g_variant_get_string (value, NULL), NULL);

  return g_variant_print (value, FALSE);
}

static guint *
get_uses (MgRoller *self, const char *key)
{
  guint *uses = g_hash_table_lookup (self->uses, key);

  if (uses == NULL)
    g_hash_table_insert (self->uses, g_strdup (key), uses = g_new0 (guint, 1));

  return uses;
}

static Pool *
pool_new (MgRoller *self, GVariant *list, GString *list_key)
{
  guint n_values = (guint) g_variant_n_children (list);
  Pool *pool = g_new0 (Pool, 1);

  pool->values = g_ptr_array_new_full (n_values, (GDestroyNotify) g_variant_unref);
  pool->constants = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  pool->uses = g_new (guint *, n_values);
  pool->own_uses = g_new0 (guint, n_values);

  for (guint i = 0; i < n_values; i++)
    {
      GVariant *value = mg_value_dup_nth (list, i);
      g_autofree char *key = dup_key (value);

      g_ptr_array_add (pool->values, value);
      g_string_append_c (g_string_append (list_key, key), '\037');
      pool->uses[i] = get_uses (self, key);
      if (!mg_variable_is_generator (value) && !g_hash_table_contains (pool->constants, key))
        g_hash_table_insert (pool->constants, g_steal_pointer (&key), GUINT_TO_POINTER (i + 1));
    }

  return pool;
}

static Pool *
get_pool (MgRoller *self, GVariant *list)
{
  Pool *pool = g_hash_table_lookup (self->pool_of, list), *twin;
  g_autoptr (GString) key = NULL;

  if (pool != NULL)
    return pool;

  key = g_string_new (NULL);
  pool = pool_new (self, list, key);
  twin = g_hash_table_lookup (self->pools, key->str);
  if (twin != NULL)
    pool_free (pool);
  else
    g_hash_table_insert (self->pools, g_strdup (key->str), twin = pool);
  g_hash_table_insert (self->pool_of, g_variant_ref (list), twin);

  return twin;
}

static double
get_weight (GVariant *weights, guint index)
{
  g_autoptr (GVariant) value = NULL;
  double weight = 1;

  if (weights != NULL && mg_value_is_list (weights) && index < g_variant_n_children (weights))
    mg_value_get_number (value = mg_value_dup_nth (weights, index), &weight);

  return weight;
}

static GVariant *
dup_weights (GVariant *variable)
{
  return g_variant_n_children (variable) > 1 ? g_variant_lookup_value (variable, "weights", NULL)
                                             : NULL;
}

static GVariant *
dup_member (GVariant *record, const char *name)
{
  return record != NULL && mg_variable_is_generator (record)
           ? g_variant_lookup_value (record, name, NULL)
           : NULL;
}

static gboolean fits (MgRoller *self, GVariant *variable, GVariant *roll);

/* The value of a pool that a roll could have come from, or MG_NONE. */
static guint
find_origin (MgRoller *self, const Pool *pool, GVariant *roll)
{
  g_autofree char *key = dup_key (roll);
  guint index = GPOINTER_TO_UINT (g_hash_table_lookup (pool->constants, key)) - 1;

  for (guint i = 0; index == MG_NONE && i < pool->values->len; i++)
    if (mg_variable_is_generator (pool->values->pdata[i]) &&
        fits (self, pool->values->pdata[i], roll))
      index = i;

  return index;
}

/* A bound that is a generator could have been anything. */
static void
get_range (GVariant *bounds, double *range)
{
  range[0] = -G_MAXDOUBLE;
  range[1] = G_MAXDOUBLE;
  for (gsize i = 0; mg_value_is_list (bounds) && i < MIN (g_variant_n_children (bounds), 2); i++)
    {
      g_autoptr (GVariant) bound = mg_value_dup_nth (bounds, i);

      mg_value_get_number (bound, &range[i]);
    }
}

static gboolean
record_fits (MgRoller *self, GVariant *members, GVariant *roll)
{
  GVariantIter iter;
  const char *name;
  GVariant *member;
  gboolean fit = mg_variable_is_generator (members) && mg_variable_is_generator (roll) &&
                 g_variant_n_children (roll) == g_variant_iter_init (&iter, members);

  while (fit && g_variant_iter_next (&iter, "{&sv}", &name, &member))
    {
      g_autoptr (GVariant) part = dup_member (roll, name);

      fit = part != NULL && fits (self, member, part);
      g_variant_unref (member);
    }

  return fit;
}

static gboolean
board_fits (MgRoller *self, GVariant *arguments, GVariant *roll)
{
  g_autoptr (GVariantDict) constants = g_variant_dict_new (NULL);
  g_autoptr (GVariant) stated = NULL;
  GVariantIter iter;
  const char *name;
  GVariant *value;

  if (!mg_variable_is_generator (arguments) || !mg_variable_is_generator (roll))
    return FALSE;

  g_variant_iter_init (&iter, arguments);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    if (!mg_variable_is_generator (value))
      g_variant_dict_insert_value (constants, name, value);
  stated = g_variant_ref_sink (g_variant_dict_end (constants));

  return mg_board_fits (stated, roll, self->library);
}

/* Whether a roll could have come from a variable. */
static gboolean
fits (MgRoller *self, GVariant *variable, GVariant *roll)
{
  g_autoptr (GVariant) arguments = NULL;
  g_autoptr (GVariant) weights = NULL;
  MgGenerator generator = mg_variable_open (variable, &arguments);
  double range[2], number;
  guint origin;

  if (generator == MG_GENERATOR_NONE)
    return g_variant_equal (variable, roll);

  if (generator >= MG_GENERATOR_RECORD)
    return (generator == MG_GENERATOR_RECORD ? record_fits : board_fits) (self, arguments, roll);

  if (generator <= MG_GENERATOR_FLOAT)
    {
      get_range (arguments, range);
      return mg_value_get_number (roll, &number) && number >= range[0] && number <= range[1] &&
             (generator == MG_GENERATOR_FLOAT || g_variant_is_of_type (roll, G_VARIANT_TYPE_INT64));
    }

  if (!mg_value_is_list (arguments))
    return TRUE;

  origin = find_origin (self, get_pool (self, arguments), roll);
  weights = dup_weights (variable);

  return origin != MG_NONE && get_weight (weights, origin) > 0;
}

static void
count (MgRoller *self, GVariant *variable, GVariant *roll, int change)
{
  g_autoptr (GVariant) arguments = NULL;
  MgGenerator generator = mg_variable_open (variable, &arguments);
  GVariantIter iter;
  const char *name;
  GVariant *member;

  if (!mg_variable_is_generator (variable))
    {
      g_autofree char *key = dup_key (variable);

      *get_uses (self, key) += (guint) change;
    }
  else if (generator == MG_GENERATOR_RECORD && mg_variable_is_generator (arguments))
    for (g_variant_iter_init (&iter, arguments);
         g_variant_iter_loop (&iter, "{&sv}", &name, &member);)
      {
        g_autoptr (GVariant) part = dup_member (roll, name);

        if (part != NULL && mg_variable_is_generator (member))
          count (self, member, part, change);
      }
  else if (generator >= MG_GENERATOR_PICK && generator <= MG_GENERATOR_CYCLE &&
           mg_value_is_list (arguments))
    {
      Pool *pool = get_pool (self, arguments);
      guint origin = find_origin (self, pool, roll);

      if (origin != MG_NONE && generator == MG_GENERATOR_TAKE)
        {
          *pool->uses[origin] += (guint) change;
          pool->own_uses[origin] += (guint) change;
        }
      if (origin != MG_NONE && mg_variable_is_generator (pool->values->pdata[origin]))
        count (self, pool->values->pdata[origin], roll, change);
    }
}

void
mg_roller_note (MgRoller *self, GVariant *variable, GVariant *roll)
{
  count (self, variable, roll, +1);
}

void
mg_roller_forget (MgRoller *self, GVariant *variable, GVariant *roll)
{
  count (self, variable, roll, -1);
}

/* A list with its elements rolled, or what a generator gives. */
static GVariant *
roll_argument (MgRoller *self, GVariant *argument, MgSeed *seed, GError **error)
{
  g_auto (GVariantBuilder) rolls = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("av"));

  if (!mg_value_is_list (argument))
    return mg_roller_roll (self, argument, NULL, seed, error);

  for (gsize i = 0; i < g_variant_n_children (argument); i++)
    {
      g_autoptr (GVariant) element = mg_value_dup_nth (argument, i);
      g_autoptr (GVariant) roll = mg_roller_roll (self, element, NULL, seed, error);

      if (roll == NULL)
        return NULL;
      g_variant_builder_add_value (&rolls, g_variant_new_variant (roll));
    }

  return g_variant_ref_sink (g_variant_builder_end (&rolls));
}

static GVariant *
new_float (const double *range, double fraction)
{
  double number = range[0] * (1 - fraction) + range[1] * fraction, scale = 1;

  while ((range[1] - range[0]) * scale < FLOAT_STEPS && scale < MOST_FLOAT_SCALE)
    scale *= 10;
  if (ABS (number) < MOST_FLOAT_SCALE)
    number = round (number * scale) / scale;

  return g_variant_new_double (CLAMP (number, range[0], range[1]));
}

/* An object in a roll is a record, which is no number, whatever the check takes it for. */
static gboolean
is_flat_list (GVariant *roll)
{
  for (gsize i = 0; mg_value_is_list (roll) && i < g_variant_n_children (roll); i++)
    {
      g_autoptr (GVariant) element = mg_value_dup_nth (roll, i);

      if (mg_variable_is_generator (element))
        return FALSE;
    }

  return mg_value_is_list (roll);
}

static gboolean
check_rolled (MgGenerator generator, GVariant *arguments, GVariant *weights, GError **error)
{
  g_autoptr (GVariant) nonsense = g_variant_ref_sink (g_variant_new_boolean (FALSE));
  gboolean is_list =
    generator <= MG_GENERATOR_FLOAT ? is_flat_list (arguments) : mg_value_is_list (arguments);

  return mg_generator_check (generator, is_list ? arguments : nonsense,
                             weights == NULL || is_flat_list (weights) ? weights : nonsense, error);
}

static GVariant *
roll_number (MgRoller *self,
             MgGenerator generator,
             GVariant *arguments,
             MgSeed *seed,
             GError **error)
{
  g_autoptr (GVariant) bounds = roll_argument (self, arguments, seed, error);
  double range[2], fraction = mg_seed_fraction (seed);

  if (bounds == NULL || !check_rolled (generator, bounds, NULL, error))
    return NULL;

  get_range (bounds, range);
  if (generator == MG_GENERATOR_FLOAT)
    return g_variant_ref_sink (new_float (range, fraction));

  range[0] = MAX (range[0], -MOST_INT);
  range[1] = MIN (range[1], MOST_INT);

  return g_variant_ref_sink (g_variant_new_int64 (
    (gint64) MIN (range[0] + floor (fraction * (range[1] - range[0] + 1)), range[1])));
}

static GVariant *
roll_members (MgRoller *self,
              GVariant *members,
              GVariant *earlier,
              gboolean lists,
              MgSeed *seed,
              GError **error)
{
  g_auto (GVariantBuilder) rolls = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (gsize i = 0; i < g_variant_n_children (members); i++)
    {
      g_autoptr (GVariant) member = NULL;
      g_autoptr (GVariant) part = NULL;
      g_autoptr (GVariant) roll = NULL;
      const char *name;

      g_variant_get_child (members, i, "{&sv}", &name, &member);
      part = dup_member (earlier, name);
      roll = lists ? roll_argument (self, member, seed, error)
                   : mg_roller_roll (self, member, part, seed, error);
      if (roll == NULL)
        return NULL;
      g_variant_builder_add (&rolls, "{sv}", name, roll);
    }

  return g_variant_ref_sink (g_variant_builder_end (&rolls));
}

static GVariant *
roll_board (MgRoller *self, GVariant *arguments, MgSeed *seed, GError **error)
{
  g_autoptr (GVariant) rolled = roll_members (self, arguments, NULL, TRUE, seed, error);

  return rolled != NULL ? mg_board_roll (rolled, seed, self->progress, self->library, error) : NULL;
}

static GVariant *
draw (Pool *pool, MgGenerator generator, GVariant *weights, MgSeed *seed)
{
  MgLottery lottery = mg_lottery_new (seed);
  gboolean takes = generator == MG_GENERATOR_TAKE;

  if (generator == MG_GENERATOR_CYCLE)
    return g_variant_ref (pool->values->pdata[pool->turn++ % pool->values->len]);

  for (guint i = 0; i < pool->values->len; i++)
    if (get_weight (weights, i) > 0)
      mg_lottery_offer (&lottery, i, takes ? *pool->uses[i] : 0, get_weight (weights, i));

  if (takes)
    {
      ++*pool->uses[lottery.winner];
      pool->own_uses[lottery.winner]++;
    }

  return g_variant_ref (pool->values->pdata[lottery.winner]);
}

static GVariant *
roll_from_list (MgRoller *self,
                MgGenerator generator,
                GVariant *variable,
                GVariant *arguments,
                GVariant *earlier,
                MgSeed *seed,
                GError **error)
{
  g_autoptr (GVariant) list = mg_roller_roll (self, arguments, NULL, seed, error);
  g_autoptr (GVariant) stated = dup_weights (variable);
  g_autoptr (GVariant) weights = list && stated ? roll_argument (self, stated, seed, error) : NULL;
  g_autoptr (GVariant) value = NULL;

  if (list == NULL || (stated != NULL && weights == NULL) ||
      ((list != arguments || weights != NULL) && !check_rolled (generator, list, weights, error)))
    return NULL;

  if (generator == MG_GENERATOR_PICK && weights == NULL)
    value = mg_value_dup_nth (list, mg_seed_below (seed, (guint) g_variant_n_children (list)));
  else
    value = draw (get_pool (self, list), generator, weights, seed);

  /* What a generator's list holds was a constant until now, and so has not been checked. */
  if (list != arguments && !mg_variable_validate (value, error))
    return NULL;

  return mg_roller_roll (self, value, earlier, seed, error);
}

/* Whether a take gave a value twice, as after a paste, though its list has one to spare. */
static gboolean
is_taken_twice (MgRoller *self, GVariant *variable, GVariant *list, GVariant *roll)
{
  g_autoptr (GVariant) weights = NULL;
  const Pool *pool = mg_value_is_list (list) ? get_pool (self, list) : NULL;

  if (pool == NULL || pool->own_uses[find_origin (self, pool, roll)] < 2)
    return FALSE;

  weights = dup_weights (variable);
  for (guint i = 0; i < pool->values->len; i++)
    if (*pool->uses[i] == 0 && get_weight (weights, i) > 0)
      return TRUE;

  return FALSE;
}

GVariant *
mg_roller_roll (MgRoller *self, GVariant *variable, GVariant *earlier, MgSeed *seed, GError **error)
{
  g_autoptr (GVariant) arguments = NULL;
  MgGenerator generator = mg_variable_open (variable, &arguments);

  if (generator == MG_GENERATOR_NONE)
    return g_variant_ref (variable);

  if (generator == MG_GENERATOR_RECORD)
    return roll_members (self, arguments, earlier, FALSE, seed, error);

  if (earlier != NULL && generator != MG_GENERATOR_CYCLE && fits (self, variable, earlier))
    {
      if (generator != MG_GENERATOR_TAKE || !is_taken_twice (self, variable, arguments, earlier))
        return g_variant_ref (earlier);

      mg_roller_forget (self, variable, earlier);
    }

  if (generator == MG_GENERATOR_BOARD)
    return roll_board (self, arguments, seed, error);

  if (generator <= MG_GENERATOR_FLOAT)
    return roll_number (self, generator, arguments, seed, error);

  return roll_from_list (self, generator, variable, arguments,
                         generator == MG_GENERATOR_CYCLE ? earlier : NULL, seed, error);
}
