/* Lines boxes up. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

typedef enum
{
  MG_ALIGN_START, /* the left or the top */
  MG_ALIGN_CENTRE,
  MG_ALIGN_END,
  MG_ALIGN_SPACE_EVENLY,
} MgAlignment;

/* Moves the boxes along the x axis or, if @vertically, the y axis. Those that would come to overlap
 * are then pushed apart. */
void mg_align_boxes (MgBox *boxes, guint n_boxes, MgAlignment alignment, gboolean vertically);

G_END_DECLS
