#include "config.h"

#include "formats/mg-text-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "model/mg-limits.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define CHUNK_SIZE (256 * 1024)

static GBytes *
refuse_size (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *limit = g_format_size_full (MG_MAX_FILE_SIZE, G_FORMAT_SIZE_IEC_UNITS);

  g_set_error (error, MG_ERROR, MG_ERROR_TOO_LARGE,
               _ ("%s: The file is larger than the limit of %s"), name, limit);

  return NULL;
}

GBytes *
mg_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autoptr (GFileInfo) info = NULL;
  gssize n_read;

  if (stream == NULL)
    return NULL;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL && g_file_info_get_size (info) > MG_MAX_FILE_SIZE)
    return refuse_size (file, error);

  /* A pipe states no size, so the limit is held while reading too. */
  do
    {
      guint length = contents->len;

      if (length > MG_MAX_FILE_SIZE)
        return refuse_size (file, error);

      g_byte_array_set_size (contents, length + CHUNK_SIZE);
      n_read = g_input_stream_read (G_INPUT_STREAM (stream), contents->data + length, CHUNK_SIZE,
                                    cancellable, error);
      g_byte_array_set_size (contents, length + MAX (n_read, 0));
    }
  while (n_read > 0);

  return n_read == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&contents)) : NULL;
}

gboolean
mg_file_replace (GFile *file, GBytes *bytes, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *target = path != NULL ? realpath (path, NULL) : NULL;
  gsize size;
  const char *data = g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "";
  GStatBuf old;
  gboolean exists = path != NULL && g_stat (path, &old) == 0;

  size = g_bytes_get_size (bytes);
  if (path == NULL || (exists && !S_ISREG (old.st_mode)))
    return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                    error);

  if (exists && g_access (path, W_OK) != 0)
    {
      int cause = errno;
      g_autofree char *name = g_file_get_parse_name (file);

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), "%s: %s", name,
                   g_strerror (cause));
      return FALSE;
    }

  /* GIO would write in place through a link, or in a folder that it cannot add a file to. */
  return g_file_set_contents_full (target != NULL ? target : path, data, size,
                                   G_FILE_SET_CONTENTS_CONSISTENT |
                                     G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                   exists ? old.st_mode & 0777 : 0666, error);
}

static void
unify_line_ends (char *text)
{
  char *out = strchr (text, '\r');

  if (out == NULL)
    return;

  for (const char *in = out; *in != '\0'; in++)
    if (*in != '\r')
      *out++ = *in;
    else if (in[1] != '\n')
      *out++ = '\n';
  *out = '\0';
}

char *
mg_text_decode (GBytes *bytes, const char *name, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *fault;
  char *text;

  if (!g_utf8_validate_len (data, size, &fault))
    {
      g_set_error (error, MG_ERROR, MG_ERROR_INVALID,
                   _ ("%s:%u: This is not UTF-8 text. Save the file again as UTF-8."), name,
                   mg_text_line_at (data, fault));
      return NULL;
    }

  text = g_strndup (data, size);
  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    memmove (text, text + strlen (BYTE_ORDER_MARK), size + 1 - strlen (BYTE_ORDER_MARK));
  unify_line_ends (text);

  return text;
}

guint
mg_text_line_at (const char *text, const char *position)
{
  guint line = 1;

  for (; text < position; text++)
    line += *text == '\n';

  return line;
}
