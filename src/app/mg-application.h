/* The editor as a whole: its windows, style sheets and application actions. */

#pragma once

#include "app/mg-window.h"

G_BEGIN_DECLS

#define MG_RESOURCE_PATH "/io/github/macguffin/Macguffin"

#define MG_TYPE_APPLICATION (mg_application_get_type ())

G_DECLARE_FINAL_TYPE (MgApplication, mg_application, MG, APPLICATION, AdwApplication)

MgApplication *mg_application_new (void);

/* A window on the welcome page, or else a new one that is yet to be presented. */
MgWindow *mg_application_find_vacant_window (MgApplication *self);
/* NULL if no window has that file. */
MgWindow *mg_application_find_window (MgApplication *self, GFile *file);
gboolean mg_application_has_documents (MgApplication *self);

/* Presents the window that has the file, and opens it in one if none has. */
void mg_application_open_file (MgApplication *self, GFile *file);

G_END_DECLS
