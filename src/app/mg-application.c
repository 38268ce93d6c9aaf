#include "config.h"

#include "app/mg-application.h"

#include "app/mg-window.h"

#include <glib/gi18n.h>

struct _MgApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (MgApplication, mg_application, ADW_TYPE_APPLICATION)

static void
load_style_sheets (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (MG_RESOURCE_PATH "/css", 0, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (MG_RESOURCE_PATH "/css/", names[i], NULL);
      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void
mg_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (mg_application_parent_class)->startup (application);

  g_set_application_name (_("Macguffin"));
  gtk_window_set_default_icon_name (APP_ID);
  load_style_sheets ();
}

static void
mg_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (mg_window_new (GTK_APPLICATION (application))));
}

static void
mg_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  mg_application_activate (application);
}

static void
mg_application_class_init (MgApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = mg_application_startup;
  application_class->activate = mg_application_activate;
  application_class->open = mg_application_open;
}

static void
mg_application_init (MgApplication *self)
{
}

MgApplication *
mg_application_new (void)
{
  return g_object_new (MG_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
