#include "config.h"

#include "model/mg-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

void
mg_locale_init (void)
{
  const char *folder = g_getenv ("MACGUFFIN_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
