/* The offer, at start-up, of the drafts that an earlier run left behind. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Does nothing if there are none. */
void mg_recovery_offer (GtkWindow *window);

G_END_DECLS
