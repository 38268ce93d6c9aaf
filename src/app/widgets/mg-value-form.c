#include "config.h"

#include "app/widgets/mg-value-form.h"

#include <glib/gi18n.h>

#include "app/widgets/mg-value-text.h"

#define LIST_TYPE G_VARIANT_TYPE ("av")

static const struct
{
  const char *label, *generator;
  const char *first; /* the value that it starts as, in GVariant's text form */
} forms[] = {
  [MG_FORM_TEXT] = { N_ ("Text"), NULL, "''" },
  [MG_FORM_NUMBER] = { N_ ("Number"), NULL, "int64 1" },
  [MG_FORM_BOOLEAN] = { N_ ("Yes or No"), NULL, "true" },
  [MG_FORM_INT] = { N_ ("Random Whole Number"), "int", "{'int': <[<int64 1>, <int64 10>]>}" },
  [MG_FORM_FLOAT] = { N_ ("Random Fraction"), "float", "{'float': <[<int64 0>, <int64 1>]>}" },
  [MG_FORM_PICK] = { N_ ("Pick at Random"), "pick", "{'pick': <[<''>]>}" },
  [MG_FORM_TAKE] = { N_ ("Take Without Repeats"), "take", "{'take': <[<''>]>}" },
  [MG_FORM_CYCLE] = { N_ ("Cycle in Order"), "cycle", "{'cycle': <[<''>]>}" },
  [MG_FORM_RECORD] = { N_ ("Record"), "record", "{'record': <@a{sv} {}>}" },
  [MG_FORM_BOARD] = { N_ ("Board"), "board", "{'board': <@a{sv} {}>}" },
  [MG_FORM_LIST] = { N_ ("List"), NULL, "@av []" },
  [MG_FORM_OTHER] = { N_ ("Other"), NULL, "@a{sv} {}" },
  [MG_FORM_NULL] = { N_ ("Nothing"), NULL, "@mv nothing" },
};

static gboolean
has_options (MgValueForm form)
{
  return form == MG_FORM_PICK || form == MG_FORM_TAKE || form == MG_FORM_CYCLE ||
         form == MG_FORM_LIST;
}

static gboolean
are_numbers (GVariant *list)
{
  for (gsize i = 0; i < g_variant_n_children (list); i++)
    {
      g_autoptr (GVariant) value = mg_parts_dup_nth (list, i);

      if (mg_value_get_form (value) != MG_FORM_NUMBER)
        return FALSE;
    }

  return TRUE;
}

/* Whether an object is that generator and no more, so that its form loses nothing. */
static gboolean
is_generator (GVariant *value, MgValueForm form)
{
  gboolean is_named = form == MG_FORM_RECORD || form == MG_FORM_BOARD;
  g_autoptr (GVariant) parts = g_variant_lookup_value (
    value, forms[form].generator, is_named ? G_VARIANT_TYPE_VARDICT : LIST_TYPE);
  g_autoptr (GVariant) weights =
    form == MG_FORM_PICK ? g_variant_lookup_value (value, "weights", LIST_TYPE) : NULL;

  if (parts == NULL || g_variant_n_children (value) != (weights != NULL ? 2 : 1))
    return FALSE;
  if (weights != NULL)
    return g_variant_n_children (weights) == g_variant_n_children (parts) && are_numbers (weights);

  return is_named || has_options (form) || g_variant_n_children (parts) == 2;
}

MgValueForm
mg_value_get_form (GVariant *value)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return MG_FORM_TEXT;
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN))
    return MG_FORM_BOOLEAN;
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_BASIC))
    return MG_FORM_NUMBER;
  if (g_variant_is_of_type (value, LIST_TYPE))
    return MG_FORM_LIST;
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT))
    return MG_FORM_NULL;

  for (MgValueForm form = MG_FORM_INT; form <= MG_FORM_BOARD; form++)
    if (is_generator (value, form))
      return form;

  return MG_FORM_OTHER;
}

const char *
mg_value_form_get_label (MgValueForm form)
{
  return _ (forms[form].label);
}

GVariant *
mg_value_dup_parts (GVariant *value)
{
  MgValueForm form = mg_value_get_form (value);

  if (forms[form].generator != NULL)
    return g_variant_lookup_value (value, forms[form].generator, NULL);

  return form == MG_FORM_LIST || form == MG_FORM_OTHER ? g_variant_ref (value) : NULL;
}

GVariant *
mg_value_from_parts (MgValueForm form, GVariant *parts, GVariant *weights)
{
  GVariantBuilder members;

  if (forms[form].generator == NULL)
    return g_variant_ref_sink (parts);

  g_variant_builder_init (&members, G_VARIANT_TYPE_VARDICT);
  g_variant_builder_add (&members, "{sv}", forms[form].generator, parts);
  if (weights != NULL)
    g_variant_builder_add (&members, "{sv}", "weights", weights);

  return g_variant_ref_sink (g_variant_builder_end (&members));
}

GVariant *
mg_parts_dup_nth (GVariant *parts, gsize index)
{
  g_autoptr (GVariant) box = g_variant_get_child_value (parts, index);

  return g_variant_get_variant (box);
}

static GVariant *
convert_constant (GVariant *value, MgValueForm form)
{
  g_autofree char *text = mg_value_to_text (value);

  if (form == MG_FORM_TEXT)
    return g_variant_ref_sink (g_variant_new_string (text));
  if (form == MG_FORM_NUMBER)
    return mg_number_from_text (text);
  if (has_options (form))
    return mg_value_from_parts (form, g_variant_new_parsed ("[%v]", value), NULL);

  return NULL;
}

GVariant *
mg_value_convert (GVariant *value, MgValueForm form)
{
  MgValueForm old = value != NULL ? mg_value_get_form (value) : MG_FORM_NULL;
  g_autoptr (GVariant) parts = value != NULL ? mg_value_dup_parts (value) : NULL;
  GVariant *kept = NULL;

  if (old == form && value != NULL)
    kept = g_variant_ref (value);
  else if (old <= MG_FORM_BOOLEAN)
    kept = convert_constant (value, form);
  else if ((has_options (old) && has_options (form) && g_variant_n_children (parts) > 0) ||
           (old == MG_FORM_INT && form == MG_FORM_FLOAT))
    kept = mg_value_from_parts (form, parts, NULL);

  return kept != NULL ? kept : g_variant_parse (NULL, forms[form].first, NULL, NULL, NULL);
}

static char *
describe_range (GVariant *bounds)
{
  g_autoptr (GVariant) least = mg_parts_dup_nth (bounds, 0);
  g_autoptr (GVariant) most = mg_parts_dup_nth (bounds, 1);
  g_autofree char *from = mg_value_describe (least);
  g_autofree char *to = mg_value_describe (most);

  /* Translators: a range of numbers. */
  return g_strdup_printf (_ ("%s to %s"), from, to);
}

char *
mg_value_describe (GVariant *value)
{
  MgValueForm form = mg_value_get_form (value);
  g_autoptr (GVariant) parts = mg_value_dup_parts (value);
  g_autofree char *text = mg_value_to_text (parts != NULL ? parts : value);

  switch (form)
    {
    case MG_FORM_INT:
    case MG_FORM_FLOAT:
      return describe_range (parts);
    case MG_FORM_PICK:
    case MG_FORM_TAKE:
    case MG_FORM_CYCLE:
      return g_strdup_printf (_ ("One of %s"), text);
    case MG_FORM_BOARD:
    case MG_FORM_NULL:
      return g_strdup (mg_value_form_get_label (form));
    default:
      return g_steal_pointer (&text);
    }
}
