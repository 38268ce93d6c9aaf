#include "config.h"

#include "app/mg-theme.h"

#include <adwaita.h>

MgTheme
mg_theme_get_current (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return (adw_style_manager_get_dark (manager) ? MG_THEME_DARK : MG_THEME_LIGHT) |
         (adw_style_manager_get_high_contrast (manager) ? MG_THEME_HIGH_CONTRAST : MG_THEME_LIGHT);
}
