/* The numbers below some bound, grouped by a key: adjacency lists, rows and components. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_groups;
  guint *starts;
  guint *members; /* group after group, each in rising order */
} MgGroups;

/* A number whose key is MG_NONE is in no group. */
MgGroups *mg_groups_new (const guint *keys, guint n_keys, guint n_groups);
void mg_groups_free (MgGroups *self);

static inline guint
mg_groups_size (const MgGroups *self, guint group)
{
  return self->starts[group + 1] - self->starts[group];
}

static inline guint *
mg_groups_get (const MgGroups *self, guint group)
{
  return self->members + self->starts[group];
}

/* Sorts numbers by their entries in a table, and keeps the order of those that tie. */
void mg_sort_by_key (guint *values, guint n_values, const int *keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgGroups, mg_groups_free)

G_END_DECLS
