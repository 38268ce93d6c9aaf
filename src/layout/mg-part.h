/* Some of a layout's nodes with the edges among them, as a layout of their own. */

#pragma once

#include "layout/mg-groups.h"
#include "layout/mg-layout.h"

G_BEGIN_DECLS

/* A layout's nodes, divided into parts. */
typedef struct
{
  MgLayout *whole; /* borrowed */
  MgGroups *nodes;
  MgGroups *edges;
  guint *part_of; /* each node */
  guint *index;   /* of each node, within its part */
} MgParts;

/* A node whose part is MG_NONE is in none. */
MgParts *mg_parts_new (MgLayout *whole, const guint *part_of, guint n_parts);
MgParts *mg_parts_new_connected (MgLayout *whole, const gboolean *together);
void mg_parts_free (MgParts *self);

/* A copy of a part's nodes and edges, without routes and labels. */
MgLayout *mg_parts_extract (const MgParts *self, guint part);

/* Copies a part's boxes, routes and labels back into the whole. A route between two pins stays. */
void mg_parts_insert (const MgParts *self, guint part, const MgLayout *layout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgParts, mg_parts_free)

G_END_DECLS
