#include "config.h"

#include "pipeline/mg-open.h"

#include "formats/import/mg-import.h"
#include "formats/mg-outline-file.h"
#include "formats/mg-packs.h"
#include "formats/mg-text-file.h"
#include "model/mg-library-edits.h"
#include "model/mg-pins.h"

/* No chart that can be imported starts with a brace. */
static gboolean
is_outline (GBytes *bytes, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  gsize start = 0;

  /* Past white space, and the bytes of a byte order mark. */
  while (start < size && (g_ascii_isspace (data[start]) || data[start] > 0x7f))
    start++;

  return g_str_has_suffix (lower, MG_OUTLINE_SUFFIX) || (start < size && data[start] == '{');
}

MgOpened *
mg_open_bytes (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (MgOpened) self = NULL;
  g_autoptr (MgOutline) read = NULL;
  g_autoptr (MgOutline) adopted = NULL;

  g_return_val_if_fail (bytes != NULL && name != NULL, NULL);

  self = g_new0 (MgOpened, 1);
  self->notices = g_ptr_array_new_with_free_func (g_free);
  self->imported = !is_outline (bytes, name);
  read = (self->imported ? mg_import : mg_outline_read) (bytes, name, self->notices, error);
  if (read == NULL)
    return NULL;

  /* A chart from elsewhere names nothing in a pack, and checking it or laying it out needs none. */
  if (self->imported)
    {
      self->outline = g_steal_pointer (&read);
      return g_steal_pointer (&self);
    }

  self->packs = mg_outline_load_packs (read, self->notices);
  adopted = mg_outline_adopt_all (read, self->packs);
  self->outline = mg_outline_honour_pins (adopted);

  return g_steal_pointer (&self);
}

MgOpened *
mg_open (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *name = NULL;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  bytes = mg_file_read (file, cancellable, error);
  name = g_file_get_parse_name (file);

  return bytes != NULL ? mg_open_bytes (bytes, name, error) : NULL;
}

GPtrArray *
mg_opened_get_packs (MgOpened *self)
{
  if (self->packs == NULL)
    self->packs = mg_outline_load_packs (self->outline, NULL);

  return self->packs;
}

void
mg_opened_free (MgOpened *self)
{
  g_clear_pointer (&self->outline, mg_record_unref);
  g_clear_pointer (&self->packs, g_ptr_array_unref);
  g_ptr_array_unref (self->notices);
  g_free (self);
}
