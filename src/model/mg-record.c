#include "config.h"

#include "model/mg-record-private.h"

static GVariant *
ref_value (GVariant *value)
{
  return value != NULL ? g_variant_ref_sink (value) : NULL;
}

static void
replace_value (GVariant **place, GVariant *value)
{
  GVariant *fresh = ref_value (value);

  g_clear_pointer (place, g_variant_unref);
  *place = fresh;
}

static gboolean
layers_equal (GVariant *const *layers, GVariant *const *others)
{
  for (guint i = 0; i < 2; i++)
    if (layers[i] != others[i] &&
        !(layers[i] && others[i] && g_variant_equal (layers[i], others[i])))
      return FALSE;

  return TRUE;
}

guint
mg_record_locate (const MgRecord *self, const char *member)
{
  const MgMember *row = mg_record_type_find (self->type, member);

  if (row == NULL)
    g_error ("A record of type %s has no member %s", self->type->name, member);

  return row - self->type->members;
}

MgRecord *
mg_record_new (const MgRecordType *type, const char *id)
{
  MgRecord *self = g_malloc0 (sizeof (MgRecord) + type->n_members * sizeof (MgRecordSlot));

  g_atomic_ref_count_init (&self->ref_count);
  self->type = type;
  if (id != NULL)
    mg_record_set_text (self, "id", MG_LAYER_PINNED, id);

  return self;
}

MgRecord *
mg_record_copy (const MgRecord *self)
{
  MgRecord *copy;

  g_return_val_if_fail (self != NULL, NULL);

  copy = mg_record_new (self->type, NULL);
  copy->generated = self->generated;
  copy->id = self->id;
  copy->key = ref_value (self->key);
  for (guint layer = 0; layer < 2; layer++)
    copy->unknown[layer] = ref_value (self->unknown[layer]);

  for (guint i = 0; i < self->type->n_members; i++)
    if (mg_member_has_children (&self->type->members[i]))
      copy->slots[i].list = mg_record_list_share (self->slots[i].list);
    else
      for (guint layer = 0; layer < 2; layer++)
        copy->slots[i].layers[layer] = ref_value (self->slots[i].layers[layer]);

  return copy;
}

MgRecord *
mg_record_seal (MgRecord *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->sealed)
    return self;

  self->sealed = TRUE;
  for (guint i = 0; i < self->type->n_members; i++)
    if (mg_member_has_children (&self->type->members[i]))
      mg_record_list_seal (self->slots[i].list);

  return self;
}

MgRecord *
mg_record_ref (const MgRecord *self)
{
  MgRecord *shared = (MgRecord *) self;

  g_return_val_if_fail (self != NULL, NULL);

  g_atomic_ref_count_inc (&shared->ref_count);

  return shared;
}

void
mg_record_unref (MgRecord *self)
{
  g_return_if_fail (self != NULL);

  if (!g_atomic_ref_count_dec (&self->ref_count))
    return;

  for (guint i = 0; i < self->type->n_members; i++)
    if (mg_member_has_children (&self->type->members[i]))
      mg_record_list_release (self->slots[i].list);
    else
      for (guint layer = 0; layer < 2; layer++)
        g_clear_pointer (&self->slots[i].layers[layer], g_variant_unref);

  for (guint layer = 0; layer < 2; layer++)
    g_clear_pointer (&self->unknown[layer], g_variant_unref);
  g_clear_pointer (&self->key, g_variant_unref);
  g_free (self);
}

gboolean
mg_record_equal (const MgRecord *self, const MgRecord *other)
{
  if (self == other)
    return TRUE;

  if (self == NULL || other == NULL || self->type != other->type ||
      self->generated != other->generated || !layers_equal (self->unknown, other->unknown))
    return FALSE;

  for (guint i = 0; i < self->type->n_members; i++)
    if (mg_member_has_children (&self->type->members[i])
          ? !mg_record_list_equal (self->slots[i].list, other->slots[i].list)
          : !layers_equal (self->slots[i].layers, other->slots[i].layers))
      return FALSE;

  return TRUE;
}

const MgRecordType *
mg_record_get_record_type (const MgRecord *self)
{
  return self->type;
}

const char *
mg_record_get_id (const MgRecord *self)
{
  return self->id;
}

gboolean
mg_record_is_generated (const MgRecord *self)
{
  return self->generated;
}

void
mg_record_set_generated (MgRecord *self, gboolean generated)
{
  g_return_if_fail (!self->sealed);

  self->generated = !!generated;
}

GVariant *
mg_record_get_member_layer (const MgRecord *self, const MgMember *member, MgLayer layer)
{
  return mg_member_has_children (member) ? NULL
                                         : self->slots[member - self->type->members].layers[layer];
}

GVariant *
mg_record_get_layer (const MgRecord *self, const char *member, MgLayer layer)
{
  return mg_record_get_member_layer (self, &self->type->members[mg_record_locate (self, member)],
                                     layer);
}

MgState
mg_record_get_state (const MgRecord *self, const char *member)
{
  if (mg_record_get_layer (self, member, MG_LAYER_PINNED) != NULL)
    return MG_STATE_PINNED;

  return mg_record_get_layer (self, member, MG_LAYER_AUTO) ? MG_STATE_GENERATED : MG_STATE_OPEN;
}

static GVariant *
get_value (const MgRecord *self, const char *member, const MgMember **row)
{
  guint i = mg_record_locate (self, member);
  GVariant *const *layers = self->slots[i].layers;

  *row = &self->type->members[i];
  if (mg_member_has_children (*row))
    return NULL;

  return layers[MG_LAYER_PINNED] != NULL ? layers[MG_LAYER_PINNED] : layers[MG_LAYER_AUTO];
}

GVariant *
mg_record_get (const MgRecord *self, const char *member)
{
  const MgMember *row;

  return get_value (self, member, &row);
}

const char *
mg_record_get_text (const MgRecord *self, const char *member)
{
  const MgMember *row;
  GVariant *value = get_value (self, member, &row);

  if (value != NULL)
    return g_variant_get_string (value, NULL);

  return row->kind == MG_VALUE_CHOICE ? row->choices[0].name : NULL;
}

const char *
mg_record_get_pinned_text (const MgRecord *self, const char *member)
{
  GVariant *value = mg_record_get_layer (self, member, MG_LAYER_PINNED);

  return value != NULL ? g_variant_get_string (value, NULL) : NULL;
}

guint
mg_record_get_choice (const MgRecord *self, const char *member)
{
  const MgMember *row;
  GVariant *value = get_value (self, member, &row);

  return value != NULL ? mg_member_find_choice (row, g_variant_get_string (value, NULL)) : 0;
}

gboolean
mg_record_get_boolean (const MgRecord *self, const char *member)
{
  const MgMember *row;
  GVariant *value = get_value (self, member, &row);

  return value != NULL ? g_variant_get_boolean (value) : row->fallback != 0;
}

gint64
mg_record_get_integer (const MgRecord *self, const char *member)
{
  const MgMember *row;
  GVariant *value = get_value (self, member, &row);

  return value != NULL ? g_variant_get_int64 (value) : (gint64) row->fallback;
}

double
mg_record_get_number (const MgRecord *self, const char *member)
{
  const MgMember *row;
  GVariant *value = get_value (self, member, &row);

  return value != NULL ? g_variant_get_double (value) : row->fallback;
}

const MgPoint *
mg_record_get_points (const MgRecord *self, const char *member, guint *n_points)
{
  GVariant *value = mg_record_get (self, member);

  *n_points = value != NULL ? g_variant_get_size (value) / sizeof (MgPoint) : 0;

  return *n_points > 0 ? g_variant_get_data (value) : NULL;
}

const MgPoint *
mg_record_get_point (const MgRecord *self, const char *member)
{
  guint n_points;

  return mg_record_get_points (self, member, &n_points);
}

const MgBox *
mg_record_get_box (const MgRecord *self, const char *member)
{
  GVariant *value = mg_record_get (self, member);

  return value != NULL ? g_variant_get_data (value) : NULL;
}

const char **
mg_record_get_strings (const MgRecord *self, const char *member)
{
  GVariant *value = mg_record_get (self, member);

  return value != NULL ? g_variant_get_strv (value, NULL) : g_new0 (const char *, 1);
}

/* NULL until all four ends are set. */
static GVariant *
make_link_key (const MgRecord *self)
{
  const char *ends[5] = { NULL };

  for (guint i = 0; i < 4; i++)
    {
      GVariant *end = self->slots[i].layers[MG_LAYER_PINNED];

      if (end == NULL)
        return NULL;
      ends[i] = g_variant_get_string (end, NULL);
    }

  return g_variant_new_take_string (g_strjoinv (".", (char **) ends));
}

void
mg_record_set (MgRecord *self, const char *member, MgLayer layer, GVariant *value)
{
  guint i = mg_record_locate (self, member);
  const MgMember *row = &self->type->members[i];

  g_return_if_fail (!self->sealed);
  g_return_if_fail (!mg_member_has_children (row));

  replace_value (&self->slots[i].layers[layer], value);

  if (!(row->flags & MG_MEMBER_REQUIRED) || layer != MG_LAYER_PINNED)
    return;

  if (self->type == &mg_link_type)
    replace_value (&self->key, make_link_key (self));
  else if (g_str_equal (row->name, "id"))
    replace_value (&self->key, value);
  self->id = self->key != NULL ? g_variant_get_string (self->key, NULL) : NULL;
}

void
mg_record_set_text (MgRecord *self, const char *member, MgLayer layer, const char *text)
{
  mg_record_set (self, member, layer, text != NULL ? g_variant_new_string (text) : NULL);
}

void
mg_record_set_entry (MgRecord *self,
                     const char *member,
                     MgLayer layer,
                     const char *key,
                     GVariant *value)
{
  g_autoptr (GVariant) fresh = ref_value (value);
  g_autoptr (GVariant) entries = NULL;
  GVariant *old = mg_record_get_layer (self, member, layer);
  gboolean replaced = FALSE;
  GVariantBuilder builder;

  /* A GVariantDict would shuffle the entries, and with them the file. */
  g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);
  for (gsize i = 0; old != NULL && i < g_variant_n_children (old); i++)
    {
      g_autoptr (GVariant) entry = NULL;
      const char *name;
      gboolean same;

      g_variant_get_child (old, i, "{&sv}", &name, &entry);
      same = g_str_equal (name, key);
      replaced |= same;
      if (!same || fresh != NULL)
        g_variant_builder_add (&builder, "{sv}", name, same ? fresh : entry);
    }
  if (!replaced && fresh != NULL)
    g_variant_builder_add (&builder, "{sv}", key, fresh);

  entries = g_variant_ref_sink (g_variant_builder_end (&builder));
  mg_record_set (self, member, layer, g_variant_n_children (entries) > 0 ? entries : NULL);
}

GVariant *
mg_record_get_unknown (const MgRecord *self, MgLayer layer)
{
  return self->unknown[layer];
}

void
mg_record_set_unknown (MgRecord *self, MgLayer layer, GVariant *members)
{
  g_return_if_fail (!self->sealed);

  replace_value (&self->unknown[layer], members);
}

GVariant *
mg_value_new_points (const MgPoint *points, guint n_points)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, points, n_points * 2, sizeof (gint32));
}

GVariant *
mg_value_new_point (MgPoint point)
{
  return mg_value_new_points (&point, 1);
}

GVariant *
mg_value_new_box (MgBox box)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, &box, 4, sizeof (gint32));
}
