/* The editor as a whole: its windows, style sheets and application actions. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_RESOURCE_PATH "/io/github/macguffin/Macguffin"

#define MG_TYPE_APPLICATION (mg_application_get_type ())

G_DECLARE_FINAL_TYPE (MgApplication, mg_application, MG, APPLICATION, AdwApplication)

MgApplication *mg_application_new (void);

G_END_DECLS
