/* The sizes of cards and chips, from their text by a rule that needs no font, so that a layout
 * is the same on every machine. Drawing wraps the text within them. Boxes stand at the origin. */

#pragma once

#include "model/mg-adventure.h"

G_BEGIN_DECLS

/* What the rule assumes of the drawing, in pixels. */
#define MG_CARD_PADDING 12 /* at either side of the title */
#define MG_CARD_FRAME 36   /* the height that is not the title's */
#define MG_TITLE_SIZE 14.5
#define MG_TITLE_LEADING 18
#define MG_CHIP_TEXT_SIZE 12
#define MG_CHIP_LEAD 22  /* before the text, for the icon of the kind */
#define MG_CHIP_TRAIL 18 /* after it, for the icon of the state */

/* The title is NULL while it is open. */
MgBox mg_measure_card (const char *title);
/* The name is NULL for a chip that shows only an icon. */
MgBox mg_measure_chip (const char *name);

/* The words on a link's chip. There are none while its item is open, nor for a minted flag, whose
 * name would only repeat the title of the card before it. */
const char *mg_chip_get_name (const MgAdventure *adventure, guint link);

G_END_DECLS
