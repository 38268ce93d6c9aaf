#include "config.h"

#include "model/mg-variables.h"

#include "model/mg-placeholder.h"

/* Below this, looking an entry up by a scan beats a dictionary. */
#define FEW_ENTRIES 16

static GVariant *
dup_no_entries (void)
{
  static GVariant *empty;

  if (g_once_init_enter (&empty))
    g_once_init_leave (&empty,
                       g_variant_ref_sink (g_variant_new_array (G_VARIANT_TYPE ("{sv}"), NULL, 0)));

  return g_variant_ref (empty);
}

typedef struct
{
  GVariant *entries;
  GVariantDict *dict;
} Lookup;

static Lookup
lookup_new (GVariant *entries)
{
  gboolean many = entries != NULL && g_variant_n_children (entries) > FEW_ENTRIES;

  return (Lookup){ entries, many ? g_variant_dict_new (entries) : NULL };
}

static void
lookup_clear (Lookup *self)
{
  g_clear_pointer (&self->dict, g_variant_dict_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Lookup, lookup_clear)

static GVariant *
lookup_dup (const Lookup *self, const char *name)
{
  if (self->dict != NULL)
    return g_variant_dict_lookup_value (self->dict, name, NULL);

  return self->entries != NULL ? g_variant_lookup_value (self->entries, name, NULL) : NULL;
}

static GVariant *
overlay (GVariant *under, GVariant *over)
{
  g_auto (Lookup) upper = lookup_new (over);
  g_auto (Lookup) lower = lookup_new (under);
  GVariantBuilder builder;
  GVariantIter iter;
  const char *name;
  GVariant *value;

  g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);

  g_variant_iter_init (&iter, under);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    {
      g_autoptr (GVariant) override = lookup_dup (&upper, name);

      g_variant_builder_add (&builder, "{sv}", name, override != NULL ? override : value);
    }

  g_variant_iter_init (&iter, over);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    {
      g_autoptr (GVariant) overridden = lookup_dup (&lower, name);

      if (overridden == NULL)
        g_variant_builder_add (&builder, "{sv}", name, value);
    }

  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

GVariant *
mg_record_dup_entries (const MgRecord *self, const MgRecord *template, const char *member)
{
  GVariant *own = mg_record_get_layer (self, member, MG_LAYER_PINNED);
  GVariant *inherited = template ? mg_record_get_layer (template, member, MG_LAYER_PINNED) : NULL;

  if (own != NULL && inherited != NULL)
    return overlay (inherited, own);

  if (own == NULL && inherited == NULL)
    return dup_no_entries ();

  return g_variant_ref (own != NULL ? own : inherited);
}

/* Reads an entry of an a{sv} without the cost of a format string. */
static GVariant *
dup_entry (GVariant *entries, gsize index, GVariant **name)
{
  g_autoptr (GVariant) entry = g_variant_get_child_value (entries, index);
  g_autoptr (GVariant) box = g_variant_get_child_value (entry, 1);

  *name = g_variant_get_child_value (entry, 0);

  return g_variant_get_variant (box);
}

/* Whether the rolls are the values as they stand: the usual case, which then needs no copy. */
static gboolean
rolls_cover (GVariant *rolls, GVariant *entries)
{
  if (rolls == NULL || g_variant_n_children (rolls) != g_variant_n_children (entries))
    return FALSE;

  for (gsize i = 0; i < g_variant_n_children (entries); i++)
    {
      g_autoptr (GVariant) name = NULL;
      g_autoptr (GVariant) rolled = NULL;
      g_autoptr (GVariant) variable = dup_entry (entries, i, &name);

      g_variant_unref (dup_entry (rolls, i, &rolled));
      if (!mg_variable_is_generator (variable) ||
          !g_str_equal (g_variant_get_string (name, NULL), g_variant_get_string (rolled, NULL)))
        return FALSE;
    }

  return TRUE;
}

GVariant *
mg_record_dup_variables (const MgRecord *self, const MgRecord *template)
{
  g_autoptr (GVariant) entries = mg_record_dup_entries (self, template, "vars");
  g_auto (Lookup) rolls = lookup_new (mg_record_get_layer (self, "vars", MG_LAYER_AUTO));
  GVariantBuilder builder;

  if (g_variant_n_children (entries) == 0)
    return g_steal_pointer (&entries);

  if (rolls_cover (rolls.entries, entries))
    return g_variant_ref (rolls.entries);

  g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);
  for (gsize i = 0; i < g_variant_n_children (entries); i++)
    {
      g_autoptr (GVariant) name = NULL;
      g_autoptr (GVariant) variable = dup_entry (entries, i, &name);
      g_autoptr (GVariant) value = mg_variable_is_generator (variable)
                                     ? lookup_dup (&rolls, g_variant_get_string (name, NULL))
                                     : g_variant_ref (variable);

      if (value != NULL)
        g_variant_builder_add_value (
          &builder, g_variant_new_dict_entry (name, g_variant_new_variant (value)));
    }

  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

gboolean
mg_variable_is_generator (GVariant *variable)
{
  return g_variant_is_of_type (variable, G_VARIANT_TYPE_VARDICT);
}

GVariant *
mg_variable_from_roll (GVariant *roll)
{
  GVariantBuilder members;
  GVariantIter iter;
  const char *name;
  GVariant *value;

  if (!mg_variable_is_generator (roll))
    return g_variant_ref (roll);

  g_variant_builder_init (&members, G_VARIANT_TYPE_VARDICT);
  g_variant_iter_init (&iter, roll);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    {
      g_autoptr (GVariant) constant = mg_variable_from_roll (value);

      g_variant_builder_add (&members, "{sv}", name, constant);
    }

  return g_variant_ref_sink (
    g_variant_new_parsed ("{'record': <%@a{sv}>}", g_variant_builder_end (&members)));
}

char *
mg_item_dup_name (const MgRecord *item)
{
  const char *name = mg_record_get_text (item, "name");
  g_autoptr (GVariant) variables = NULL;

  if (name == NULL || strchr (name, '{') == NULL)
    return g_strdup (name != NULL ? name : mg_record_get_id (item));

  variables = mg_record_dup_variables (item, NULL);

  return mg_text_expand (name, MG_EXPAND_NAME, mg_placeholder_append_variable, variables);
}
