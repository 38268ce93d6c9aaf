#include "config.h"

#include "layout/mg-groups.h"

MgGroups *
mg_groups_new (const guint *keys, guint n_keys, guint n_groups)
{
  MgGroups *self = g_new (MgGroups, 1);

  self->n_groups = n_groups;
  self->starts = g_new0 (guint, n_groups + 2);
  self->members = g_new (guint, n_keys + 1);

  for (guint i = 0; i < n_keys; i++)
    if (keys[i] != MG_NONE)
      self->starts[keys[i] + 2]++;
  for (guint group = 0; group < n_groups; group++)
    self->starts[group + 2] += self->starts[group + 1];
  for (guint i = 0; i < n_keys; i++)
    if (keys[i] != MG_NONE)
      self->members[self->starts[keys[i] + 1]++] = i;

  return self;
}

void
mg_groups_free (MgGroups *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->starts);
  g_free (self->members);
  g_free (self);
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer keys)
{
  int first = ((const int *) keys)[*(const guint *) a];
  int second = ((const int *) keys)[*(const guint *) b];

  return (first > second) - (first < second);
}

void
mg_sort_by_key (guint *values, guint n_values, const int *keys)
{
  if (n_values > 1)
    g_qsort_with_data (values, (int) n_values, sizeof *values, compare_keys, (gpointer) keys);
}
