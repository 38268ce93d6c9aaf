/* Lets go of large things without holding the window up. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Takes @data, and calls @release on it in another thread. */
void mg_release_in_thread (gpointer data, GDestroyNotify release);

G_END_DECLS
