#include "config.h"

#include "app/mg-settings.h"

#define MAX_RECENT_FILES 8

/* A build folder, or a prefix that the desktop does not know, is on no search path. */
static GSettingsSchema *
find_schema_near_program (void)
{
  static const char *const folders[] = { ".", "../share/glib-2.0/schemas" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *home = program != NULL ? g_path_get_dirname (program) : NULL;
  GSettingsSchema *schema = NULL;

  for (guint i = 0; home != NULL && schema == NULL && i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *folder = g_build_filename (home, folders[i], NULL);
      g_autoptr (GSettingsSchemaSource) source = NULL;

      source = g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
      if (source != NULL)
        schema = g_settings_schema_source_lookup (source, APP_ID, FALSE);
    }

  return schema;
}

GSettings *
mg_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema_near_program ();

      settings =
        schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
    }

  return settings;
}

static void
update_recent_files (GFile *file, gboolean put_first)
{
  g_auto (GStrv) before = g_settings_get_strv (mg_settings_get (), "recent-files");
  g_autofree char *uri = g_file_get_uri (file);
  const char *after[MAX_RECENT_FILES + 1] = { NULL };
  guint n_files = 0;

  if (put_first)
    after[n_files++] = uri;
  for (guint i = 0; before[i] != NULL && n_files < MAX_RECENT_FILES; i++)
    if (!g_str_equal (before[i], uri))
      after[n_files++] = before[i];

  if (!g_strv_equal ((const char *const *) before, after))
    g_settings_set_strv (mg_settings_get (), "recent-files", after);
}

void
mg_settings_add_recent_file (GFile *file)
{
  g_return_if_fail (G_IS_FILE (file));

  update_recent_files (file, TRUE);
}

void
mg_settings_remove_recent_file (GFile *file)
{
  g_return_if_fail (G_IS_FILE (file));

  update_recent_files (file, FALSE);
}
