#include "config.h"

#include "app/mg-application.h"
#include "model/mg-locale.h"

int
main (int argc, char **argv)
{
  g_autoptr (MgApplication) application = NULL;

  mg_locale_init ();

  application = mg_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
