/* The theme to draw charts and maps in, so that they match the window. */

#pragma once

#include "render/mg-palette.h"

G_BEGIN_DECLS

MgTheme mg_theme_get_current (void);

G_END_DECLS
