/* What the editor remembers between runs. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The settings belong to the process. */
GSettings *mg_settings_get (void);

void mg_settings_add_recent_file (GFile *file);
void mg_settings_remove_recent_file (GFile *file);

G_END_DECLS
