#include "config.h"

#include "formats/mg-packs.h"

#include <glib/gi18n.h>

#include "data/packs/mg-pack-resources.h"
#include "formats/mg-outline-file.h"
#include "formats/mg-text-file.h"
#include "model/mg-library.h"
#include "model/mg-text.h"

#define BUILT_IN_NAME "classic"
#define BUILT_IN_FOLDER "/io/github/macguffin/Macguffin/packs/" BUILT_IN_NAME "/"

/* The built-in pack is written as several files, of which the first has its title. */
static MgRecord *
read_built_in (void)
{
  GResource *resource = mg_pack_get_resource ();
  g_auto (GStrv) parts = g_resource_enumerate_children (resource, BUILT_IN_FOLDER, 0, NULL);
  MgRecord *pack = NULL;

  mg_strv_sort (parts);
  for (char **name = parts; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (BUILT_IN_FOLDER, *name, NULL);
      g_autoptr (GBytes) bytes = g_resource_lookup_data (resource, path, 0, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (MgRecord) part = mg_pack_read (bytes, *name, NULL, &error);

      g_assert_no_error (error);
      if (pack == NULL)
        pack = mg_record_copy (part);
      else
        mg_pack_merge (pack, part);
    }

  return mg_record_seal (pack);
}

static char *
dup_user_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "macguffin", "packs", NULL);
}

static GFile *
dup_user_file (const char *name)
{
  g_autofree char *folder = dup_user_folder ();
  g_autofree char *base = g_strconcat (name, MG_PACK_SUFFIX, NULL);

  return g_file_new_build_filename (folder, base, NULL);
}

MgRecord *
mg_pack_load (const char *name, GError **error)
{
  static MgRecord *built_in;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *shown = NULL;

  g_return_val_if_fail (name != NULL, NULL);

  if (g_str_equal (name, BUILT_IN_NAME))
    {
      if (g_once_init_enter (&built_in))
        g_once_init_leave (&built_in, read_built_in ());
      return mg_record_ref (built_in);
    }

  /* A name is an id, so an outline cannot point at a file outside the folder. */
  file = mg_id_is_valid (name) ? dup_user_file (name) : NULL;
  if (file == NULL || !g_file_query_exists (file, NULL))
    {
      g_autofree char *folder = dup_user_folder ();

      shown = g_filename_display_name (folder);
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("The pack “%s” is neither built in nor in %s"), name, shown);
      return NULL;
    }

  shown = g_file_get_parse_name (file);
  bytes = mg_file_read (file, NULL, error);

  return bytes != NULL ? mg_pack_read (bytes, shown, NULL, error) : NULL;
}

GStrv
mg_outline_dup_pack_names (const MgOutline *outline)
{
  GVariant *names = mg_record_get (outline, "packs");

  return names != NULL ? g_variant_dup_strv (names, NULL) : g_strsplit (BUILT_IN_NAME, " ", -1);
}

GPtrArray *
mg_outline_load_packs (const MgOutline *outline, GPtrArray *notices)
{
  GPtrArray *packs = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_record_unref);
  g_auto (GStrv) names = mg_outline_dup_pack_names (outline);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GError) error = NULL;
      MgRecord *pack = g_hash_table_add (seen, *name) ? mg_pack_load (*name, &error) : NULL;

      if (pack != NULL)
        g_ptr_array_add (packs, pack);
      else if (error != NULL && notices != NULL)
        g_ptr_array_add (notices, g_strdup (error->message));
    }

  return packs;
}

static char *
dup_stem (const char *file_name)
{
  gsize cut = g_str_has_suffix (file_name, MG_PACK_SUFFIX) ? strlen (MG_PACK_SUFFIX) : 0;

  return g_utf8_make_valid (file_name, strlen (file_name) - cut);
}

GStrv
mg_packs_list (void)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *folder = dup_user_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GStrv names;

  g_strv_builder_add (builder, BUILT_IN_NAME);
  for (const char *file; dir != NULL && (file = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *name = dup_stem (file);

      if (g_str_has_suffix (file, MG_PACK_SUFFIX) && mg_id_is_valid (name) &&
          !g_str_equal (name, BUILT_IN_NAME))
        g_strv_builder_add (builder, name);
    }

  names = g_strv_builder_end (builder);
  mg_strv_sort (names + 1);

  return names;
}

/* Whether a pack can go under a name without displacing a different one. */
static gboolean
name_is_free (const char *name, GBytes *bytes)
{
  g_autoptr (GFile) file = dup_user_file (name);
  g_autoptr (GBytes) present = mg_file_read (file, NULL, NULL);

  return !g_str_equal (name, BUILT_IN_NAME) &&
         (present != NULL ? g_bytes_equal (present, bytes) : !g_file_query_exists (file, NULL));
}

char *
mg_pack_install (GFile *file, GError **error)
{
  g_autofree char *shown = g_file_get_parse_name (file);
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *stem = dup_stem (base);
  g_autofree char *wanted =
    mg_id_is_valid (stem) ? g_strdup (stem) : mg_id_from_text (stem, "pack");
  g_autofree char *name = g_strdup (wanted);
  g_autofree char *folder = dup_user_folder ();
  g_autoptr (GBytes) bytes = mg_file_read (file, NULL, error);
  g_autoptr (MgRecord) pack = bytes != NULL ? mg_pack_read (bytes, shown, NULL, error) : NULL;
  g_autoptr (GFile) target = NULL;

  if (pack == NULL)
    return NULL;

  for (guint n = 2; !name_is_free (name, bytes); n++)
    {
      g_free (name);
      name = g_strdup_printf ("%s-%u", wanted, n);
    }

  /* If this fails, so does writing the file, which says why. */
  g_mkdir_with_parents (folder, 0700);
  target = dup_user_file (name);

  return mg_file_replace (target, bytes, error) ? g_steal_pointer (&name) : NULL;
}
