/* Seats the ports of one side of a puzzle in the slots of a template, without trying every way. */

#pragma once

#include "generate/fill/mg-bits.h"

G_BEGIN_DECLS

typedef struct
{
  MgWord *masks; /* for each port, the slots that it may fill */
  guint n_ports;
  MgWord required; /* the slots that some port must fill */
  MgWord repeats;  /* those that take any number */
} MgSeating;

/* Whether there is a way. Drops from the masks what is part of none, if the ports are few. */
gboolean mg_seating_narrow (MgSeating *self);
/* Leaves one slot in each mask of a seating that has a way. */
void mg_seating_settle (MgSeating *self);

G_END_DECLS
