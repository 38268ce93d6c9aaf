/* Finds, among many boxes, those that overlap another. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

typedef struct _MgGrid MgGrid;

typedef struct
{
  MgBox box;
  guint value;
} MgGridItem;

MgGrid *mg_grid_new (void);
void mg_grid_free (MgGrid *self);
void mg_grid_add (MgGrid *self, MgBox box, guint value);

/* Returns how many overlap the area. The grid owns the list, until it is next called. */
guint mg_grid_find (MgGrid *self, MgBox area, const MgGridItem **found);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgGrid, mg_grid_free)

G_END_DECLS
