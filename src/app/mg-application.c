#include "config.h"

#include "app/mg-application.h"

#include "app/mg-recovery.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _MgApplication
{
  AdwApplication parent_instance;

  gboolean recovery_offered;
};

G_DEFINE_FINAL_TYPE (MgApplication, mg_application, ADW_TYPE_APPLICATION)

/* The sheets share one provider. Between providers, order decides and not the more specific rule.
 */
static void
load_style_sheets (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (MG_RESOURCE_PATH "/css", 0, NULL);
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autoptr (GString) imports = g_string_new (NULL);

  for (guint i = 0; names[i] != NULL; i++)
    g_string_append_printf (imports, "@import url(\"resource://%s/css/%s\");", MG_RESOURCE_PATH,
                            names[i]);

  gtk_css_provider_load_from_data (provider, imports->str, -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* The editor's own windows, the one last used first. They are held, so any may be closed. */
static GPtrArray *
list_windows (MgApplication *self)
{
  GPtrArray *windows = g_ptr_array_new_with_free_func (g_object_unref);

  for (GList *node = gtk_application_get_windows (GTK_APPLICATION (self)); node != NULL;
       node = node->next)
    if (MG_IS_WINDOW (node->data))
      g_ptr_array_add (windows, g_object_ref (node->data));

  return windows;
}

MgWindow *
mg_application_find_vacant_window (MgApplication *self)
{
  g_autoptr (GPtrArray) windows = list_windows (self);

  for (guint i = 0; i < windows->len; i++)
    if (mg_window_is_vacant (windows->pdata[i]))
      return windows->pdata[i];

  return mg_window_new (GTK_APPLICATION (self));
}

MgWindow *
mg_application_find_window (MgApplication *self, GFile *file)
{
  g_autoptr (GPtrArray) windows = list_windows (self);

  for (guint i = 0; i < windows->len; i++)
    if (mg_window_has_file (windows->pdata[i], file))
      return windows->pdata[i];

  return NULL;
}

gboolean
mg_application_has_documents (MgApplication *self)
{
  g_autoptr (GPtrArray) windows = list_windows (self);

  for (guint i = 0; i < windows->len; i++)
    if (!mg_window_is_vacant (windows->pdata[i]))
      return TRUE;

  return FALSE;
}

void
mg_application_open_file (MgApplication *self, GFile *file)
{
  MgWindow *window;

  g_return_if_fail (MG_IS_APPLICATION (self));
  g_return_if_fail (G_IS_FILE (file));

  window = mg_application_find_window (self, file);
  if (window == NULL)
    {
      window = mg_application_find_vacant_window (self);
      mg_window_open (window, file);
    }
  gtk_window_present (GTK_WINDOW (window));
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_present (GTK_WINDOW (mg_application_find_vacant_window (application)));
}

/* Each window asks about its own work, and the application ends with the last. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GPtrArray) windows = list_windows (application);

  for (guint i = 0; i < windows->len; i++)
    gtk_window_close (windows->pdata[i]);
}

/* At the end of a session there is nobody to ask, so unsaved work is left as drafts. */
static gboolean
on_terminated (gpointer application)
{
  g_autoptr (GPtrArray) windows = list_windows (application);

  for (guint i = 0; i < windows->len; i++)
    mg_window_abandon (windows->pdata[i]);

  return G_SOURCE_CONTINUE;
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (
    gtk_application_get_active_window (application), "application-name", _ ("Macguffin"),
    "application-icon", APP_ID, "version", PACKAGE_VERSION, "developer-name",
    _ ("The Macguffin contributors"), "comments",
    _ (
      "Design the puzzle dependency charts of adventure games. Pin what matters, and let the rest be filled in."),
    "license-type", GTK_LICENSE_MIT_X11, "translator-credits", _ ("translator-credits"), NULL);
}

static void
mg_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-window", new_window },
    { "about", show_about },
    { "quit", quit },
  };

  G_APPLICATION_CLASS (mg_application_parent_class)->startup (application);

  g_set_application_name (_ ("Macguffin"));
  gtk_window_set_default_icon_name (APP_ID);
  load_style_sheets ();
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);

  g_unix_signal_add (SIGHUP, on_terminated, application);
  g_unix_signal_add (SIGINT, on_terminated, application);
  g_unix_signal_add (SIGTERM, on_terminated, application);
}

static void
mg_application_shutdown (GApplication *application)
{
  mg_saved_drafts_flush ();

  G_APPLICATION_CLASS (mg_application_parent_class)->shutdown (application);
}

static void
offer_recovery_once (MgApplication *self)
{
  if (!self->recovery_offered)
    mg_recovery_offer (gtk_application_get_active_window (GTK_APPLICATION (self)));
  self->recovery_offered = TRUE;
}

static void
mg_application_activate (GApplication *application)
{
  new_window (NULL, NULL, application);
  offer_recovery_once (MG_APPLICATION (application));
}

static void
mg_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    mg_application_open_file (MG_APPLICATION (application), files[i]);
  offer_recovery_once (MG_APPLICATION (application));
}

static int
mg_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("%s %s\n", GETTEXT_PACKAGE, PACKAGE_VERSION);

  return EXIT_SUCCESS;
}

static void
mg_application_class_init (MgApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = mg_application_handle_local_options;
  application_class->startup = mg_application_startup;
  application_class->shutdown = mg_application_shutdown;
  application_class->activate = mg_application_activate;
  application_class->open = mg_application_open;
}

static void
mg_application_init (MgApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Print the version and exit"), NULL);
}

MgApplication *
mg_application_new (void)
{
  return g_object_new (MG_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
