/* draw.io: pages of cells, plain or compressed, bare or kept inside an exported SVG. */

#include "config.h"

#include "formats/import/mg-readers.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/import/mg-label.h"
#include "model/mg-limits.h"

#define PAGE_GAP 120

typedef struct _Cell Cell;

struct _Cell
{
  const MgXmlElement *element; /* the mxCell */
  const MgXmlElement *owner;   /* the object around it that has its id and label, or itself */
  Cell *parent;
  gboolean is_vertex, is_edge;
  gboolean has_geometry;
  gboolean is_relative; /* x and y are shares of the parent's size, not pixels */
  double x, y, width, height;
  gboolean has_shapes;
  GString *labels; /* of an edge: its own, then those of its children */
  guint node;
};

typedef struct
{
  MgSketch *sketch;
  GPtrArray *cells;
  GHashTable *cells_by_id;
  guint group; /* for the page itself, or MG_NONE */
} Page;

typedef struct
{
  MgSketch *sketch;
  gsize inflation_left; /* over all pages */
  double next_top;
} Reader;

static void
cell_free (gpointer data)
{
  Cell *cell = data;

  if (cell->labels != NULL)
    g_string_free (cell->labels, TRUE);
  g_free (cell);
}

static double
get_number (const MgXmlElement *element, const char *name)
{
  double value = mg_xml_number (element, name);

  return isnan (value) ? 0 : value;
}

static Cell *
cell_new (const MgXmlElement *element, const MgXmlElement *owner)
{
  const MgXmlElement *geometry = mg_xml_child (element, "mxGeometry");
  Cell cell = {
    .element = element,
    .owner = owner,
    .is_vertex = get_number (element, "vertex") > 0,
    .is_edge = get_number (element, "edge") > 0,
    .has_geometry = geometry != NULL,
    .is_relative = get_number (geometry, "relative") > 0,
    .x = get_number (geometry, "x"),
    .y = get_number (geometry, "y"),
    .width = get_number (geometry, "width"),
    .height = get_number (geometry, "height"),
    .node = MG_NONE,
  };

  return g_memdup2 (&cell, sizeof cell);
}

static gboolean
is_edge (const Cell *cell)
{
  return cell != NULL && cell->is_edge;
}

/* A vertex on an edge is its label. */
static gboolean
is_shape (const Cell *cell)
{
  return cell != NULL && cell->is_vertex && !is_edge (cell) && !is_edge (cell->parent);
}

/* The value of @key in a style such as “ellipse;html=1”: empty for a bare word, NULL if absent. */
static char *
get_style (const Cell *cell, const char *key)
{
  const char *at = mg_xml_attribute (cell->element, "style");
  gsize length = strlen (key);
  const char *value = NULL;

  for (; at != NULL && *at != '\0'; at += strspn (at, ";"))
    {
      if (strncmp (at, key, length) == 0 && strchr ("=;", at[length]) != NULL)
        value = at + length + (at[length] == '=');
      at += strcspn (at, ";");
    }

  return value != NULL ? g_strndup (value, strcspn (value, ";")) : NULL;
}

static gboolean
style_is (const Cell *cell, const char *key, const char *wanted)
{
  g_autofree char *value = get_style (cell, key);

  return g_strcmp0 (value, wanted) == 0;
}

/* Replaces each %name% that is a property of @owner. */
static char *
fill_placeholders (const char *label, const MgXmlElement *owner)
{
  g_auto (GStrv) parts = g_strsplit (label, "%", MG_MAX_NESTING);
  GString *filled = g_string_new (parts[0]);

  for (guint i = 1; parts[0] != NULL && parts[i] != NULL; i++)
    {
      const char *value = parts[i + 1] != NULL ? mg_xml_attribute (owner, parts[i]) : NULL;

      if (value != NULL && filled->len < MG_MAX_FILE_SIZE)
        g_string_append_printf (filled, "%s%s", value, parts[++i]);
      else
        g_string_append_printf (filled, "%%%s", parts[i]);
    }

  return g_string_free (filled, FALSE);
}

static char *
render_label (const Cell *cell)
{
  const char *label =
    mg_xml_attribute (cell->owner, cell->owner == cell->element ? "value" : "label");
  g_autofree char *filled = NULL;

  if (label == NULL)
    return g_strdup ("");
  if (g_strcmp0 (mg_xml_attribute (cell->owner, "placeholders"), "1") == 0)
    label = filled = fill_placeholders (label, cell->owner);

  return style_is (cell, "html", "1") ? mg_label_from_html (label) : g_strdup (label);
}

static Cell *
find_cell (const Page *page, const Cell *from, const char *attribute)
{
  const char *id = mg_xml_attribute (from->element, attribute);

  return id != NULL ? g_hash_table_lookup (page->cells_by_id, id) : NULL;
}

static gboolean
gather_cells (Page *page, const MgXmlElement *root, GError **error)
{
  for (const MgXmlElement *owner = root->children; owner != NULL; owner = owner->next)
    {
      const char *id = mg_xml_attribute (owner, "id");
      const MgXmlElement *element =
        mg_xml_is (owner, "mxCell") ? owner : mg_xml_child (owner, "mxCell");
      Cell *cell;

      if (element == NULL)
        continue;

      cell = cell_new (element, owner);
      g_ptr_array_add (page->cells, cell);
      if (id != NULL && !g_hash_table_insert (page->cells_by_id, (char *) id, cell))
        return mg_import_fail (error, owner->line, _ ("Two cells have the id “%s”"), id);
    }

  for (guint i = 0; i < page->cells->len; i++)
    {
      Cell *cell = g_ptr_array_index (page->cells, i);

      cell->parent = find_cell (page, cell, "parent");
      if (cell->parent != NULL && is_shape (cell))
        cell->parent->has_shapes = TRUE;
    }

  return TRUE;
}

/* A cell's place is given within its parent. */
static gboolean
place_shape (const Cell *cell, MgSketchNode *node, GError **error)
{
  double left = 0, top = 0;
  guint depth = 0;

  for (const Cell *at = cell; is_shape (at); at = at->parent)
    {
      gboolean relative = at->is_relative && at->parent != NULL;

      if (depth++ > MG_MAX_NESTING)
        return mg_import_refuse_nesting (error);
      left += at->x * (relative ? at->parent->width : 1);
      top += at->y * (relative ? at->parent->height : 1);
    }

  if (cell->has_geometry)
    mg_sketch_place (node, left, top, cell->width, cell->height);
  return TRUE;
}

static const char *
read_fill (MgSketch *sketch, const Cell *cell)
{
  g_autofree char *fill = get_style (cell, "fillColor");

  /* A colour for both themes is written “light-dark(#fff2cc, #281d00)”. */
  if (fill == NULL || !g_str_has_prefix (fill, "light-dark("))
    return mg_sketch_color (sketch, fill);

  fill[strcspn (fill, ",")] = '\0';
  return mg_sketch_color (sketch, fill + strlen ("light-dark("));
}

static gboolean
read_shape (Page *page, Cell *cell, GError **error)
{
  MgSketch *sketch = page->sketch;
  g_autofree char *image = get_style (cell, "image");
  gboolean is_group = cell->has_shapes || style_is (cell, "group", "");
  MgSketchNode *node;

  cell->node =
    mg_sketch_add_node (sketch, is_group ? MG_SKETCH_GROUP : MG_SKETCH_PUZZLE, page->group);
  node = mg_sketch_node (sketch, cell->node);
  node->title = mg_sketch_take_line (sketch, render_label (cell));
  node->notes = mg_sketch_text (sketch, mg_xml_attribute (cell->owner, "tooltip"));
  node->tags = mg_sketch_text (sketch, mg_xml_attribute (cell->owner, "tags"));

  node->color = read_fill (sketch, cell);

  if (image != NULL && node->title == NULL && !is_group)
    node->role = MG_SKETCH_PICTURE;
  else if (image != NULL)
    mg_sketch_omit (sketch, MG_OMISSION_PICTURE, node->title);

  return place_shape (cell, node, error) && mg_sketch_check_size (sketch, 0, error);
}

static void
add_edge_label (Cell *edge, const Cell *source)
{
  g_autofree char *label = render_label (source);

  if (edge->labels == NULL)
    edge->labels = g_string_new (NULL);
  g_string_append_printf (edge->labels, "%s\n", label);
}

static guint
find_end (const Page *page, const Cell *edge, const char *end)
{
  const Cell *cell = find_cell (page, edge, end);

  return cell != NULL ? cell->node : MG_NONE;
}

static void
read_edge (Page *page, const Cell *edge)
{
  g_autofree char *start = get_style (edge, "startArrow");
  gboolean backwards =
    start != NULL && !g_str_equal (start, "none") && style_is (edge, "endArrow", "none");
  guint from = find_end (page, edge, backwards ? "target" : "source");
  guint to = find_end (page, edge, backwards ? "source" : "target");

  if (from == MG_NONE || to == MG_NONE)
    mg_sketch_omit_edge (page->sketch, MG_OMISSION_LOOSE_ARROW, from, to);
  else
    mg_sketch_add_edge (page->sketch, from, to, mg_sketch_line (page->sketch, edge->labels->str));
}

static gboolean
read_model (MgSketch *sketch, const MgXmlElement *model, guint group, GError **error)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (cell_free);
  g_autoptr (GHashTable) cells_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  const MgXmlElement *root = mg_xml_child (model, "root");
  Page page = { sketch, cells, cells_by_id, group };

  if (root != NULL && !gather_cells (&page, root, error))
    return FALSE;

  for (guint i = 0; i < cells->len; i++)
    {
      Cell *cell = g_ptr_array_index (cells, i);

      if (is_edge (cell))
        add_edge_label (cell, cell);
      else if (is_edge (cell->parent))
        add_edge_label (cell->parent, cell);
      else if (is_shape (cell) && !read_shape (&page, cell, error))
        return FALSE;
    }

  for (guint i = 0; i < cells->len; i++)
    {
      const Cell *cell = g_ptr_array_index (cells, i);

      if (is_edge (cell))
        read_edge (&page, cell);
      else if (cell->node != MG_NONE && is_shape (cell->parent))
        mg_sketch_node (sketch, cell->node)->parent = cell->parent->node;
    }

  return mg_sketch_check_size (sketch, 0, error);
}

/* A compressed page is XML that was percent-encoded, deflated, and written in base 64. */
static MgXml *
unpack_page (Reader *reader, const char *text, GError **error)
{
  gsize size;
  guchar *data = g_base64_decode (text, &size);
  g_autoptr (GBytes) deflated = g_bytes_new_take (data, size);
  g_autoptr (GBytes) inflated = NULL;
  g_autoptr (GBytes) unescaped = NULL;
  const char *escaped;

  inflated =
    mg_import_inflate (deflated, G_ZLIB_COMPRESSOR_FORMAT_RAW, reader->inflation_left, error);
  if (inflated == NULL)
    return NULL;

  escaped = g_bytes_get_data (inflated, &size);
  reader->inflation_left -= size;
  if (size > 0 && escaped[0] == '%')
    unescaped = g_uri_unescape_bytes (escaped, size, NULL, NULL);

  return mg_xml_parse (unescaped != NULL ? unescaped : inflated, error);
}

/* Moves the nodes from @first on to below those of the pages before. */
static void
stack_page (Reader *reader, guint first)
{
  double top = G_MAXDOUBLE, start = reader->next_top;

  for (guint i = first; i < reader->sketch->nodes->len; i++)
    {
      const MgSketchNode *node = mg_sketch_node (reader->sketch, i);

      if (node->placed)
        top = MIN (top, node->y - node->height / 2);
    }

  for (guint i = first; i < reader->sketch->nodes->len; i++)
    {
      MgSketchNode *node = mg_sketch_node (reader->sketch, i);

      if (!node->placed)
        continue;
      node->y += start - top;
      reader->next_top = MAX (reader->next_top, node->y + node->height / 2 + PAGE_GAP);
    }
}

static gboolean
read_page (Reader *reader, const MgXmlElement *diagram, gboolean is_act, GError **error)
{
  const MgXmlElement *model = mg_xml_child (diagram, "mxGraphModel");
  const char *name = mg_xml_attribute (diagram, "name");
  guint first = reader->sketch->nodes->len;
  g_autoptr (MgXml) unpacked = NULL;
  guint group = MG_NONE;

  if (is_act)
    {
      group = mg_sketch_add_node (reader->sketch, MG_SKETCH_GROUP, MG_NONE);
      mg_sketch_node (reader->sketch, group)->title = mg_sketch_line (reader->sketch, name);
    }

  if (model == NULL && diagram->text != NULL)
    {
      unpacked = unpack_page (reader, diagram->text, error);
      if (unpacked == NULL ||
          !read_model (reader->sketch, mg_xml_get_root (unpacked), group, error))
        {
          g_prefix_error (error, _ ("%u: In the compressed page “%s”: "), diagram->line,
                          name != NULL ? name : "");
          return FALSE;
        }
    }
  else if (!read_model (reader->sketch, model, group, error))
    return FALSE;

  stack_page (reader, first);
  return TRUE;
}

static gboolean
read_svg (MgSketch *sketch, const MgXmlElement *svg, GError **error)
{
  const char *content = mg_xml_attribute (svg, "content");
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (MgXml) xml = NULL;

  if (content == NULL || !g_str_has_prefix (content, "<mx"))
    return mg_import_fail (
      error, svg->line,
      _ (
        "This picture holds no copy of a draw.io diagram; open the file that it was exported from"));

  bytes = g_bytes_new_static (content, strlen (content));
  xml = mg_xml_parse (bytes, error);
  return xml != NULL && mg_read_drawio (sketch, mg_xml_get_root (xml), error);
}

gboolean
mg_read_drawio (MgSketch *sketch, const MgXmlElement *root, GError **error)
{
  Reader reader = { sketch, MG_MAX_FILE_SIZE };
  guint n_pages = 0;

  if (mg_xml_is (root, "svg"))
    return read_svg (sketch, root, error);
  if (mg_xml_is (root, "mxGraphModel"))
    return read_model (sketch, root, MG_NONE, error);

  for (const MgXmlElement *child = root->children; child != NULL; child = child->next)
    n_pages += mg_xml_is (child, "diagram");
  if (n_pages == 0)
    return mg_import_fail (error, root->line, _ ("There is no diagram in the file"));

  for (const MgXmlElement *child = root->children; child != NULL; child = child->next)
    if (mg_xml_is (child, "diagram") && !read_page (&reader, child, n_pages > 1, error))
      return FALSE;

  return TRUE;
}
