/* The sizes of cards and chips, from their text by a rule that needs no font, so that a layout
 * is the same on every machine. Drawing wraps the text within them. Boxes stand at the origin. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

/* The title is NULL while it is open. */
MgBox mg_measure_card (const char *title);
/* The name is NULL while the item is open. */
MgBox mg_measure_chip (const char *name);

G_END_DECLS
