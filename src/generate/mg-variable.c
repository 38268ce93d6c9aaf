/* Reads and checks a variable's generator. */

#include "config.h"

#include <glib/gi18n.h>

#include "generate/mg-roller-private.h"
#include "model/mg-text.h"
#include "model/mg-variables.h"

/* Beyond this, a double no longer holds every whole number. */
#define MOST_WHOLE 9007199254740992.0

static const char *const names[] = { "int",   "float",  "pick",  "take",
                                     "cycle", "record", "board", NULL };

MgGenerator
mg_variable_open (GVariant *variable, GVariant **arguments)
{
  for (gsize i = 0; mg_variable_is_generator (variable) && i < g_variant_n_children (variable); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (variable, i);
      g_autoptr (GVariant) key = g_variant_get_child_value (entry, 0);

      for (MgGenerator generator = 0; generator < MG_GENERATOR_NONE; generator++)
        if (g_str_equal (g_variant_get_string (key, NULL), names[generator]))
          {
            *arguments = mg_value_dup_nth (entry, 1);
            return generator;
          }
    }

  return MG_GENERATOR_NONE;
}

const char *
mg_variable_get_generator (GVariant *variable)
{
  g_autoptr (GVariant) arguments = NULL;

  g_return_val_if_fail (variable != NULL, NULL);

  return names[mg_variable_open (variable, &arguments)];
}

gboolean
mg_value_is_list (GVariant *value)
{
  return g_variant_is_of_type (value, G_VARIANT_TYPE ("av"));
}

GVariant *
mg_value_dup_nth (GVariant *list, gsize index)
{
  g_autoptr (GVariant) box = g_variant_get_child_value (list, index);

  return g_variant_get_variant (box);
}

gboolean
mg_value_get_number (GVariant *value, double *number)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_INT64))
    *number = (double) g_variant_get_int64 (value);
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_DOUBLE))
    *number = g_variant_get_double (value);
  else
    return FALSE;

  return TRUE;
}

static gboolean
is_range (GVariant *bounds, gboolean whole)
{
  double ends[] = { -G_MAXDOUBLE, G_MAXDOUBLE };

  if (!mg_value_is_list (bounds) || g_variant_n_children (bounds) != G_N_ELEMENTS (ends))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      g_autoptr (GVariant) bound = mg_value_dup_nth (bounds, i);

      if (mg_variable_is_generator (bound))
        continue;
      if (!mg_value_get_number (bound, &ends[i]))
        return FALSE;
      if (whole && (ABS (ends[i]) > MOST_WHOLE || (double) (gint64) ends[i] != ends[i]))
        return FALSE;
    }

  return ends[0] <= ends[1];
}

static gboolean
are_weights (GVariant *weights, GVariant *values)
{
  gboolean any = FALSE;

  if (mg_variable_is_generator (weights))
    return TRUE;

  if (!mg_value_is_list (weights) || (mg_value_is_list (values) && g_variant_n_children (weights) !=
                                                                     g_variant_n_children (values)))
    return FALSE;

  for (gsize i = 0; i < g_variant_n_children (weights); i++)
    {
      g_autoptr (GVariant) value = mg_value_dup_nth (weights, i);
      double weight = 1;

      if (!mg_variable_is_generator (value) &&
          (!mg_value_get_number (value, &weight) || weight < 0))
        return FALSE;
      any |= weight > 0;
    }

  return any;
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, MG_ERROR, MG_ERROR_INVALID, message);

  return FALSE;
}

gboolean
mg_generator_check (MgGenerator generator, GVariant *arguments, GVariant *weights, GError **error)
{
  gboolean is_object = mg_variable_is_generator (arguments);

  if (generator == MG_GENERATOR_INT && !is_object && !is_range (arguments, TRUE))
    return refuse (error, _ ("“int” takes two whole numbers, the lower first, as in [1, 23]."));

  if (generator == MG_GENERATOR_FLOAT && !is_object && !is_range (arguments, FALSE))
    return refuse (error, _ ("“float” takes two numbers, the lower first, as in [1, 1.99]."));

  if (generator >= MG_GENERATOR_RECORD)
    return is_object || refuse (error, _ ("“record” and “board” take an object of named values."));

  if (!is_object && (!mg_value_is_list (arguments) || g_variant_n_children (arguments) == 0))
    return refuse (error, _ ("“pick”, “take” and “cycle” take a list of at least one value."));

  if (weights != NULL && !are_weights (weights, arguments))
    return refuse (error,
                   _ ("“weights” takes a number for each value: none below 0, and not all 0."));

  return TRUE;
}

static gboolean
refuse_key (const char *key, GError **error)
{
  const char *nearest = mg_text_find_nearest (key, names);

  if (nearest != NULL && !g_str_equal (nearest, key))
    g_set_error (error, MG_ERROR, MG_ERROR_INVALID,
                 _ ("There is no generator “%s”. Did you mean “%s”?"), key, nearest);
  else
    g_set_error (
      error, MG_ERROR, MG_ERROR_INVALID,
      _ ("“%s” has no place here. An object names one generator: int, float, pick, take, "
         "cycle, record or board. Only pick and take have “weights” as well."),
      key);

  return FALSE;
}

/* Each element of a list or member of an object, out of its box. */
static GVariant *
dup_part (GVariant *container, gsize index)
{
  g_autoptr (GVariant) entry = NULL;

  if (mg_value_is_list (container))
    return mg_value_dup_nth (container, index);

  entry = g_variant_get_child_value (container, index);

  return mg_value_dup_nth (entry, 1);
}

static gboolean
validate_parts (GVariant *container, GError **error)
{
  for (gsize i = 0; i < g_variant_n_children (container); i++)
    {
      g_autoptr (GVariant) part = dup_part (container, i);

      if (!mg_variable_validate (part, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
mg_variable_validate (GVariant *variable, GError **error)
{
  g_autoptr (GVariant) arguments = NULL;
  g_autoptr (GVariant) weights = NULL;
  MgGenerator generator;
  GVariantIter iter;
  const char *key;

  g_return_val_if_fail (variable != NULL, FALSE);

  if (!mg_variable_is_generator (variable))
    return TRUE;

  generator = mg_variable_open (variable, &arguments);
  if (generator == MG_GENERATOR_PICK || generator == MG_GENERATOR_TAKE)
    weights = g_variant_lookup_value (variable, "weights", NULL);

  g_variant_iter_init (&iter, variable);
  while (g_variant_iter_next (&iter, "{&sv}", &key, NULL))
    if (g_strcmp0 (key, names[generator]) != 0 &&
        (weights == NULL || !g_str_equal (key, "weights")))
      return refuse_key (key, error);

  if (generator == MG_GENERATOR_NONE)
    return refuse_key ("{}", error);

  if (!mg_generator_check (generator, arguments, weights, error))
    return FALSE;

  if (weights != NULL &&
      !(mg_value_is_list (weights) ? validate_parts : mg_variable_validate) (weights, error))
    return FALSE;

  if (generator >= MG_GENERATOR_RECORD || mg_value_is_list (arguments))
    return validate_parts (arguments, error);

  return mg_variable_validate (arguments, error);
}

gboolean
mg_variable_follows_play (GVariant *variable)
{
  g_autoptr (GVariant) arguments = NULL;
  MgGenerator generator = mg_variable_open (variable, &arguments);

  if (generator == MG_GENERATOR_NONE)
    return FALSE;

  if (generator == MG_GENERATOR_CYCLE || generator == MG_GENERATOR_BOARD)
    return TRUE;

  if (!mg_value_is_list (arguments) &&
      (generator != MG_GENERATOR_RECORD || !mg_variable_is_generator (arguments)))
    return mg_variable_follows_play (arguments);

  for (gsize i = 0; i < g_variant_n_children (arguments); i++)
    {
      g_autoptr (GVariant) part = dup_part (arguments, i);

      if (mg_variable_follows_play (part))
        return TRUE;
    }

  return FALSE;
}

MgSeed
mg_variable_seed (MgSeed outline, const char *list, const char *id, const char *name)
{
  return mg_seed_derive (mg_seed_derive (mg_seed_derive (outline, id), list), name);
}
