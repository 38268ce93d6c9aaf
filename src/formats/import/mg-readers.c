#include "config.h"

#include "formats/import/mg-readers.h"

#include <glib/gi18n.h>

#include "model/mg-limits.h"

gboolean
mg_import_fail (GError **error, guint line, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list args;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);

  g_set_error (error, MG_ERROR, MG_ERROR_INVALID, "%u: %s", line, cause);
  return FALSE;
}

gboolean
mg_import_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (MG_ERROR, MG_ERROR_TOO_LARGE, format, args));
  va_end (args);

  return FALSE;
}

gboolean
mg_import_refuse_nesting (GError **error)
{
  return mg_import_refuse (error, _ ("Groups are nested more than %d deep"), MG_MAX_NESTING);
}

gboolean
mg_import_name_error (GError **error, const char *name)
{
  if (error != NULL && *error != NULL)
    g_prefix_error (error, g_ascii_isdigit ((*error)->message[0]) ? "%s:" : "%s: ", name);

  return FALSE;
}

gboolean
mg_import_check_conflict (GBytes *bytes, GError **error)
{
  static const char marker[] = "<<<<<<< ";
  gsize size;
  const char *at = g_bytes_get_data (bytes, &size);

  for (guint line = 1; size >= strlen (marker); line++)
    {
      const char *end = memchr (at, '\n', size);

      if (memcmp (at, marker, strlen (marker)) == 0)
        return mg_import_fail (
          error, line, _ ("The file has a merge conflict. Resolve it, and remove its markers."));
      if (end == NULL)
        break;
      size -= end + 1 - at;
      at = end + 1;
    }

  return TRUE;
}

GBytes *
mg_import_inflate (GBytes *bytes, GZlibCompressorFormat format, gsize limit, GError **error)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (format);
  g_autoptr (GInputStream) packed = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (packed, G_CONVERTER (zlib));
  g_autoptr (GByteArray) inflated = g_byte_array_new ();
  guint8 block[16384];
  gssize length;

  while ((length = g_input_stream_read (stream, block, sizeof block, NULL, NULL)) > 0)
    {
      if (inflated->len + (gsize) length > limit)
        {
          mg_import_refuse (error, _ ("The compressed data unpacks to more than %d MiB"),
                            MG_MAX_FILE_SIZE >> 20);
          return NULL;
        }
      g_byte_array_append (inflated, block, length);
    }

  if (length < 0)
    {
      g_set_error_literal (error, MG_ERROR, MG_ERROR_INVALID,
                           _ ("The compressed data is damaged or cut short"));
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&inflated));
}
