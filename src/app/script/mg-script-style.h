/* How a script looks, as it is written and as the player reads it. Both take the puzzle whose names
 * it uses, which may be MG_NONE. */

#pragma once

#include "model/mg-adventure.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* With no adventure, no placeholder is marked as unknown. */
void mg_script_highlight (GtkTextBuffer *buffer, const MgAdventure *adventure, guint puzzle);

/* Pango markup. */
char *mg_script_preview (const char *script, const MgAdventure *adventure, guint puzzle);

G_END_DECLS
