#include "config.h"

#include "formats/import/mg-import.h"

#include <glib/gi18n.h>

#include "formats/import/mg-label.h"
#include "formats/import/mg-readers.h"
#include "formats/import/mg-sketch-outline.h"
#include "formats/mg-text-file.h"
#include "model/mg-limits.h"

#define SIGNATURE(text) (text), sizeof (text) - 1

static const struct
{
  const char *suffixes[6];
  gboolean (*recognise) (const char *text);
  gboolean (*read) (MgSketch *sketch, const char *text, GError **error);
} text_formats[] = {
  { { "dot", "gv" }, mg_looks_like_dot, mg_read_dot },
  { { "mmd", "mermaid", "md", "markdown" }, mg_looks_like_mermaid, mg_read_mermaid },
  { { "csv", "tsv" }, mg_looks_like_puzzle_table, mg_read_puzzle_table },
};

const char *const *
mg_import_get_suffixes (void)
{
  static const char *const suffixes[] = {
    "dot", "gv",  "graphml", "graphmlz", "drawio",   "dio", "drawio.svg", "drawio.png",
    "xml", "mmd", "mermaid", "md",       "markdown", "csv", "tsv",        NULL,
  };

  return suffixes;
}

static gboolean
starts_with (GBytes *bytes, const char *signature, gsize length)
{
  return g_bytes_get_size (bytes) >= length &&
         memcmp (g_bytes_get_data (bytes, NULL), signature, length) == 0;
}

/* The text format that the extension stands for, or MG_NONE. */
static guint
find_format_by_name (const char *name)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *suffix = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);

  for (guint i = 0; i < G_N_ELEMENTS (text_formats); i++)
    if (g_strv_contains (text_formats[i].suffixes, suffix))
      return i;

  return MG_NONE;
}

static gboolean
read_text (MgSketch *sketch, const char *text, const char *name, GError **error)
{
  guint format = find_format_by_name (name);

  /* The extension only says which format to try first, and whose errors to give. */
  if (format != MG_NONE && text_formats[format].recognise (text))
    return text_formats[format].read (sketch, text, error);

  for (guint i = 0; i < G_N_ELEMENTS (text_formats); i++)
    if (i != format && text_formats[i].recognise (text))
      return text_formats[i].read (sketch, text, error);

  if (format != MG_NONE && !mg_label_is_blank (text))
    return text_formats[format].read (sketch, text, error);

  g_set_error_literal (
    error, MG_ERROR, MG_ERROR_INVALID,
    mg_label_is_blank (text)
      ? _ ("The file is empty")
      : _ ("This is neither an outline nor a chart in DOT, GraphML, draw.io, Mermaid or CSV"));
  return FALSE;
}

/* The bytes from the first “<” on if they are XML, which may be in any encoding, else NULL. */
static GBytes *
find_xml (GBytes *bytes, const char *name)
{
  gsize size, start = starts_with (bytes, SIGNATURE ("\xef\xbb\xbf")) ? 3 : 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GBytes) rest = NULL;

  if (starts_with (bytes, SIGNATURE ("\xff\xfe<\0")) ||
      starts_with (bytes, SIGNATURE ("\xfe\xff\0<")))
    return g_bytes_ref (bytes);

  while (start < size && g_ascii_isspace (data[start]))
    start++;
  rest = g_bytes_new_from_bytes (bytes, start, size - start);

  /* Markdown may open with HTML. */
  if (starts_with (rest, SIGNATURE ("<?xml")) || starts_with (rest, SIGNATURE ("<graphml")) ||
      starts_with (rest, SIGNATURE ("<mx")) ||
      (starts_with (rest, SIGNATURE ("<")) && find_format_by_name (name) == MG_NONE))
    return g_steal_pointer (&rest);

  return NULL;
}

static gboolean
read_xml (MgSketch *sketch, GBytes *bytes, GError **error)
{
  g_autoptr (MgXml) xml = mg_xml_parse (bytes, error);
  const MgXmlElement *root;

  if (xml == NULL)
    return FALSE;

  root = mg_xml_get_root (xml);
  if (mg_xml_is (root, "graphml"))
    return mg_read_graphml (sketch, root, error);
  if (mg_xml_is (root, "mxfile") || mg_xml_is (root, "mxGraphModel") || mg_xml_is (root, "svg"))
    return mg_read_drawio (sketch, root, error);

  return mg_import_fail (error, root->line,
                         _ ("This XML is neither GraphML nor draw.io: it starts with “%s”"),
                         root->name);
}

/* draw.io keeps the diagram, percent-encoded, in a text chunk of the PNGs that it exports. */
static GBytes *
extract_from_png (GBytes *bytes, GError **error)
{
  static const char tag[] = "tEXtmxfile";
  const gsize frame = 12; /* length, type and checksum */
  gsize size, at = 8;
  const char *data = g_bytes_get_data (bytes, &size);
  GBytes *xml = NULL;

  while (xml == NULL && at + frame <= size)
    {
      guint32 length;

      memcpy (&length, data + at, sizeof length);
      length = GUINT32_FROM_BE (length);
      if (length > size - at - frame)
        break;
      if (length >= sizeof "mxfile" && memcmp (data + at + sizeof length, tag, sizeof tag) == 0)
        xml = g_uri_unescape_bytes (data + at + sizeof length + sizeof tag,
                                    length - sizeof "mxfile", NULL, NULL);
      at += frame + length;
    }

  if (xml == NULL)
    g_set_error_literal (
      error, MG_ERROR, MG_ERROR_INVALID,
      _ (
        "This picture holds no copy of a draw.io diagram; open the file that it was exported from"));
  return xml;
}

static GBytes *
unwrap (GBytes *bytes, GError **error)
{
  if (g_bytes_get_size (bytes) > MG_MAX_FILE_SIZE)
    {
      mg_import_refuse (error, _ ("The file is larger than %d MiB"), MG_MAX_FILE_SIZE >> 20);
      return NULL;
    }
  if (starts_with (bytes, SIGNATURE ("PK\3\4")))
    {
      g_set_error_literal (
        error, MG_ERROR, MG_ERROR_INVALID,
        _ ("This is a ZIP archive or an office document; save a spreadsheet as CSV first"));
      return NULL;
    }
  if (starts_with (bytes, SIGNATURE ("\x1f\x8b")))
    return mg_import_inflate (bytes, G_ZLIB_COMPRESSOR_FORMAT_GZIP, MG_MAX_FILE_SIZE, error);
  if (starts_with (bytes, SIGNATURE ("\x89PNG")))
    return extract_from_png (bytes, error);

  return g_bytes_ref (bytes);
}

static gboolean
read_sketch (MgSketch *sketch, GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (GBytes) content = unwrap (bytes, error);
  g_autoptr (GBytes) xml = NULL;
  g_autofree char *text = NULL;

  if (content == NULL || !mg_import_check_conflict (content, error))
    return mg_import_name_error (error, name);

  xml = find_xml (content, name);
  if (xml == NULL && (text = mg_text_decode (content, name, error)) == NULL)
    return FALSE;

  if (xml != NULL ? !read_xml (sketch, xml, error) : !read_text (sketch, text, name, error))
    return mg_import_name_error (error, name);

  return mg_sketch_check_size (sketch, 0, error) || mg_import_name_error (error, name);
}

MgOutline *
mg_import (GBytes *bytes, const char *name, GPtrArray *notices, GError **error)
{
  g_autoptr (MgSketch) sketch = NULL;
  MgOutline *outline;

  g_return_val_if_fail (bytes != NULL, NULL);
  g_return_val_if_fail (name != NULL, NULL);

  sketch = mg_sketch_new ();
  if (!read_sketch (sketch, bytes, name, error))
    return NULL;

  outline = mg_sketch_to_outline (sketch);
  if (notices != NULL)
    mg_sketch_list_omissions (sketch, notices);

  return outline;
}
