/* The World page: a map to look over and edit, and a slider through the walkthrough.
 * It is made with a "document". */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_TYPE_WORLD_PAGE (mg_world_page_get_type ())

G_DECLARE_FINAL_TYPE (MgWorldPage, mg_world_page, MG, WORLD_PAGE, AdwBin)

G_END_DECLS
