/* GraphML: plain data known by its attr.name, and the graphics of yEd and yEd Live. */

#include "config.h"

#include "formats/import/mg-readers.h"

#include <glib/gi18n.h>

#include "formats/import/mg-label.h"

typedef enum
{
  FIELD_NONE,
  FIELD_LABEL,
  FIELD_NAME,
  FIELD_NOTES,
  FIELD_COLOR,
  FIELD_KIND,
  FIELD_TAGS,
  FIELD_OPTIONAL,
  FIELD_ACT,
  FIELD_FLOW,
  FIELD_X,
  FIELD_Y,
  FIELD_WIDTH,
  FIELD_HEIGHT,
  FIELD_RED,
  FIELD_GREEN,
  FIELD_BLUE,
  N_FIELDS,
} Field;

static const struct
{
  const char *name;
  Field field;
} field_names[] = {
  { "label", FIELD_LABEL },
  { "edge label", FIELD_LABEL },
  { "title", FIELD_LABEL },
  { "text", FIELD_NAME },
  { "name", FIELD_NAME },
  { "item", FIELD_NAME },
  { "notes", FIELD_NOTES },
  { "description", FIELD_NOTES },
  { "color", FIELD_COLOR },
  { "colour", FIELD_COLOR },
  { "kind", FIELD_KIND },
  { "tags", FIELD_TAGS },
  { "optional", FIELD_OPTIONAL },
  { "act", FIELD_ACT },
  { "flow", FIELD_FLOW },
  { "x", FIELD_X },
  { "y", FIELD_Y },
  { "width", FIELD_WIDTH },
  { "height", FIELD_HEIGHT },
  { "r", FIELD_RED },
  { "g", FIELD_GREEN },
  { "b", FIELD_BLUE },
};

typedef struct
{
  const char *of[N_FIELDS];
} Fields;

typedef struct
{
  MgSketch *sketch;
  GHashTable *fields;  /* a key's id → Field */
  GHashTable *indexes; /* a node's id → its node in the sketch */
  GHashTable *acts;
  GHashTable *shared; /* a key → the colour of the style or fill that yEd Live keeps under it */
  GPtrArray *edges;   /* of elements, kept until all nodes are known */
  Fields node_defaults, edge_defaults;
} Reader;

static void
read_key (Reader *reader, const MgXmlElement *key)
{
  const char *id = mg_xml_attribute (key, "id");
  const char *given_name = mg_xml_attribute (key, "attr.name");
  const char *domain = mg_xml_attribute (key, "for");
  const MgXmlElement *fallback = mg_xml_child (key, "default");
  g_autofree char *name = NULL;
  Field field = FIELD_NONE;

  if (id == NULL)
    return;

  name = mg_label_to_key (given_name != NULL ? given_name : id);
  for (guint i = 0; i < G_N_ELEMENTS (field_names); i++)
    if (g_str_equal (name, field_names[i].name))
      field = field_names[i].field;
  g_hash_table_insert (reader->fields, (char *) id, GUINT_TO_POINTER (field));

  if (fallback == NULL)
    return;
  if (domain == NULL || g_str_equal (domain, "all") || g_str_equal (domain, "node"))
    reader->node_defaults.of[field] = fallback->text;
  if (domain == NULL || g_str_equal (domain, "all") || g_str_equal (domain, "edge"))
    reader->edge_defaults.of[field] = fallback->text;
}

static Fields
read_fields (Reader *reader, const MgXmlElement *owner, Fields fields)
{
  for (Field field = 0; field < N_FIELDS; field++)
    mg_sketch_charge (reader->sketch, fields.of[field]);

  for (const MgXmlElement *data = owner->children; data != NULL; data = data->next)
    {
      const char *key = mg_xml_is (data, "data") ? mg_xml_attribute (data, "key") : NULL;

      if (key != NULL && data->text != NULL)
        fields.of[GPOINTER_TO_UINT (g_hash_table_lookup (reader->fields, key))] = data->text;
    }

  return fields;
}

/* A yEd group has one look for when it is open and another for when it is closed. */
static const MgXmlElement *
find_active_look (const MgXmlElement *data)
{
  const MgXmlElement *looks = mg_xml_child (data->children, "Realizers");

  if (looks == NULL || looks->children == NULL)
    return data;

  return mg_xml_number (looks, "active") == 1 ? looks->children->next : looks->children;
}

/* The first element called @name in the data of @owner. */
static const MgXmlElement *
find_graphics (const MgXmlElement *owner, const char *name)
{
  const MgXmlElement *found = NULL;

  for (const MgXmlElement *data = owner->children; data != NULL && !found; data = data->next)
    if (mg_xml_is (data, "data"))
      found = mg_xml_descendant (find_active_look (data), name);

  return found;
}

static const char *
label_text (const MgXmlElement *label)
{
  const MgXmlElement *inner = mg_xml_child (label, "Label.Text");

  if (inner != NULL)
    return inner->text;

  return label->text != NULL ? label->text : mg_xml_attribute (label, "Text");
}

/* All the labels that yEd shows on @owner, a line each. */
static const char *
read_drawn_labels (Reader *reader, const MgXmlElement *owner, const char *name)
{
  const MgXmlElement *first = find_graphics (owner, name);
  g_autoptr (GString) lines = g_string_new (NULL);

  if (first == NULL)
    first = find_graphics (owner, "Label");

  for (const MgXmlElement *label = first; label != NULL; label = label->next)
    {
      const char *text = mg_xml_is (label, first->name) ? label_text (label) : NULL;
      g_autofree char *rendered = NULL;

      if (text == NULL || g_strcmp0 (mg_xml_attribute (label, "visible"), "false") == 0)
        continue;
      if (g_ascii_strncasecmp (text, "<html>", strlen ("<html>")) == 0)
        text = rendered = mg_label_from_html (text);
      g_string_append_printf (lines, "%s\n", text);
    }

  return mg_sketch_line (reader->sketch, lines->str);
}

static const char *
read_label (Reader *reader, const MgXmlElement *owner, const Fields *fields, const char *drawn_as)
{
  const char *drawn = read_drawn_labels (reader, owner, drawn_as);
  const char *plain = fields->of[fields->of[FIELD_LABEL] != NULL ? FIELD_LABEL : FIELD_NAME];

  /* What is drawn is what the designer last edited, unless it is the plain label taken for HTML. */
  if (drawn != NULL && (plain == NULL || g_ascii_strncasecmp (plain, "<html>", 6) != 0))
    return drawn;

  return mg_sketch_line (reader->sketch, plain);
}

/* Follows “{y:GraphMLReference 3}”. */
static const char *
resolve_color (Reader *reader, const char *color)
{
  static const char reference[] = "{y:GraphMLReference ";
  g_autofree char *key = NULL;

  if (color == NULL || !g_str_has_prefix (color, reference))
    return color;

  key = g_strndup (color + strlen (reference), strcspn (color + strlen (reference), "}"));
  return mg_sketch_charge (reader->sketch, g_hash_table_lookup (reader->shared, key));
}

static const char *
find_live_color (Reader *reader, const MgXmlElement *element)
{
  const char *color = mg_xml_attribute (find_graphics (element, "ShapeNodeStyle"), "fill");

  for (const MgXmlElement *data = element->children; data != NULL && !color; data = data->next)
    {
      const char *key = mg_xml_attribute (data->children, "ResourceKey");

      if (key != NULL)
        color = mg_sketch_charge (reader->sketch, g_hash_table_lookup (reader->shared, key));
    }

  return resolve_color (reader, color);
}

static void
read_shared_data (Reader *reader, const MgXmlElement *shared)
{
  for (const MgXmlElement *entry = shared->children; entry != NULL; entry = entry->next)
    {
      const char *key = mg_xml_attribute (entry, "Key");
      const char *color =
        mg_xml_attribute (entry, mg_xml_is (entry, "ShapeNodeStyle") ? "fill" : "color");

      if (key != NULL)
        g_hash_table_insert (reader->shared, (char *) key, (char *) color);
    }
}

static const char *
read_color (Reader *reader, const MgXmlElement *element, const Fields *fields)
{
  const MgXmlElement *fill = find_graphics (element, "Fill");
  const char *live = find_live_color (reader, element);
  g_autofree char *spec = NULL;

  if (fill != NULL && g_strcmp0 (mg_xml_attribute (fill, "transparent"), "true") != 0)
    spec = g_strdup (mg_xml_attribute (fill, "color"));
  else if (live != NULL && live[0] == '#' && strlen (live) == strlen ("#aarrggbb"))
    spec = g_strconcat ("#", live + strlen ("#aa"), NULL);
  else if (fields->of[FIELD_RED] && fields->of[FIELD_GREEN] && fields->of[FIELD_BLUE])
    spec = g_strdup_printf ("rgb(%s,%s,%s)", fields->of[FIELD_RED], fields->of[FIELD_GREEN],
                            fields->of[FIELD_BLUE]);
  else
    spec = g_strdup (live != NULL ? live : fields->of[FIELD_COLOR]);

  return mg_sketch_color (reader->sketch, spec);
}

static void
read_position (const MgXmlElement *element, const Fields *fields, MgSketchNode *node)
{
  const MgXmlElement *box;

  if ((box = find_graphics (element, "Geometry")) != NULL)
    mg_sketch_place (node, mg_xml_number (box, "x"), mg_xml_number (box, "y"),
                     mg_xml_number (box, "width"), mg_xml_number (box, "height"));
  else if ((box = find_graphics (element, "RectD")) != NULL)
    mg_sketch_place (node, mg_xml_number (box, "X"), mg_xml_number (box, "Y"),
                     mg_xml_number (box, "Width"), mg_xml_number (box, "Height"));
  else
    mg_sketch_place (
      node, mg_label_to_number (fields->of[FIELD_X]), mg_label_to_number (fields->of[FIELD_Y]),
      mg_label_to_number (fields->of[FIELD_WIDTH]), mg_label_to_number (fields->of[FIELD_HEIGHT]));
}

/* yEd numbers its nodes “n4” and “n2::n0”, which says nothing to a designer. */
static gboolean
is_numbered_by_yed (const MgXmlElement *element, const char *id)
{
  return id[strspn (id, "n:0123456789")] == '\0' &&
         (find_graphics (element, "Geometry") != NULL || find_graphics (element, "RectD") != NULL);
}

static void
describe_node (Reader *reader,
               const MgXmlElement *element,
               const Fields *fields,
               MgSketchNode *node)
{
  const char *id = mg_xml_attribute (element, "id");
  MgSketch *sketch = reader->sketch;

  if (!is_numbered_by_yed (element, id))
    node->name = mg_sketch_line (sketch, id);
  node->title = read_label (reader, element, fields, "NodeLabel");
  node->notes = mg_sketch_text (sketch, fields->of[FIELD_NOTES]);
  node->kind = mg_sketch_line (sketch, fields->of[FIELD_KIND]);
  node->tags = mg_sketch_text (sketch, fields->of[FIELD_TAGS]);
  node->color = read_color (reader, element, fields);
  mg_label_to_boolean (fields->of[FIELD_OPTIONAL], &node->optional);
  read_position (element, fields, node);

  if (node->role == MG_SKETCH_GROUP && node->title == NULL)
    node->title = node->name != NULL ? node->name : _ ("Untitled");

  if (find_graphics (element, "ImageNode") == NULL && find_graphics (element, "SVGNode") == NULL)
    return;
  if (node->title == NULL)
    node->role = MG_SKETCH_PICTURE;
  else
    mg_sketch_omit (sketch, MG_OMISSION_PICTURE, node->title);
}

static gboolean read_graph (Reader *reader, const MgXmlElement *graph, guint group, GError **error);

static gboolean
read_node (Reader *reader, const MgXmlElement *element, guint group, GError **error)
{
  const char *id = mg_xml_attribute (element, "id");
  const MgXmlElement *inner = mg_xml_child (element, "graph");
  Fields fields = read_fields (reader, element, reader->node_defaults);
  const char *act = mg_sketch_line (reader->sketch, fields.of[FIELD_ACT]);
  guint index;

  if (id == NULL)
    return mg_import_fail (error, element->line, _ ("A node has no id"));
  if (g_hash_table_contains (reader->indexes, id))
    return mg_import_fail (error, element->line, _ ("Two nodes have the id “%s”"), id);

  if (group == MG_NONE && act != NULL)
    group = mg_sketch_ensure_group (reader->sketch, reader->acts, act);
  index = mg_sketch_add_node (reader->sketch, inner ? MG_SKETCH_GROUP : MG_SKETCH_PUZZLE, group);
  g_hash_table_insert (reader->indexes, (char *) id, GUINT_TO_POINTER (index));
  describe_node (reader, element, &fields, mg_sketch_node (reader->sketch, index));

  return mg_sketch_check_size (reader->sketch, 0, error) &&
         (inner == NULL || read_graph (reader, inner, index, error));
}

static gboolean
read_graph (Reader *reader, const MgXmlElement *graph, guint group, GError **error)
{
  for (const MgXmlElement *child = graph->children; child != NULL; child = child->next)
    {
      if (mg_xml_is (child, "edge"))
        g_ptr_array_add (reader->edges, (gpointer) child);
      else if (mg_xml_is (child, "hyperedge"))
        mg_sketch_omit (reader->sketch, MG_OMISSION_HYPEREDGE, mg_xml_attribute (child, "id"));
      else if (mg_xml_is (child, "node") && !read_node (reader, child, group, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
find_end (Reader *reader, const MgXmlElement *edge, const char *end, guint *index, GError **error)
{
  const char *id = mg_xml_attribute (edge, end);
  gpointer found;

  if (id == NULL)
    return mg_import_fail (error, edge->line, _ ("An edge has no “%s”"), end);
  if (!g_hash_table_lookup_extended (reader->indexes, id, NULL, &found))
    return mg_import_fail (error, edge->line, _ ("An edge ends at “%s”, and no node has that id"),
                           id);

  *index = GPOINTER_TO_UINT (found);
  return TRUE;
}

static gboolean
has_arrowhead (const MgXmlElement *arrows, const char *end)
{
  const char *head = mg_xml_attribute (arrows, end);

  return head != NULL && !g_str_equal (head, "none");
}

static gboolean
read_edge (Reader *reader, const MgXmlElement *edge, GError **error)
{
  const MgXmlElement *arrows = find_graphics (edge, "Arrows");
  gboolean backwards = has_arrowhead (arrows, "source") && !has_arrowhead (arrows, "target");
  Fields fields = read_fields (reader, edge, reader->edge_defaults);
  guint from = MG_NONE, to = MG_NONE;

  if (!find_end (reader, edge, "source", backwards ? &to : &from, error) ||
      !find_end (reader, edge, "target", backwards ? &from : &to, error))
    return FALSE;

  mg_sketch_add_edge (reader->sketch, from, to, read_label (reader, edge, &fields, "EdgeLabel"));
  return mg_sketch_check_size (reader->sketch, 0, error);
}

gboolean
mg_read_graphml (MgSketch *sketch, const MgXmlElement *root, GError **error)
{
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) indexes = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) acts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) shared = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) edges = g_ptr_array_new ();
  const MgXmlElement *graph = mg_xml_child (root, "graph");
  Reader reader = { sketch, keys, indexes, acts, shared, edges };
  Fields fields = { 0 };

  if (graph == NULL)
    return mg_import_fail (error, root->line, _ ("There is no graph in the file"));

  for (const MgXmlElement *child = root->children; child != NULL; child = child->next)
    if (mg_xml_is (child, "key"))
      read_key (&reader, child);
    else if (mg_xml_is (child->children, "SharedData"))
      read_shared_data (&reader, child->children);
    else if (mg_xml_is (child, "graph") && child != graph)
      mg_sketch_omit (sketch, MG_OMISSION_DIAGRAM, mg_xml_attribute (child, "id"));

  fields = read_fields (&reader, graph, fields);
  sketch->title = read_label (&reader, graph, &fields, "GraphLabel");
  sketch->has_flow = fields.of[FIELD_FLOW] != NULL;
  if (g_strcmp0 (fields.of[FIELD_FLOW], "right") == 0)
    sketch->flow = MG_FLOW_RIGHT;

  if (!read_graph (&reader, graph, MG_NONE, error))
    return FALSE;

  for (guint i = 0; i < edges->len; i++)
    if (!read_edge (&reader, g_ptr_array_index (edges, i), error))
      return FALSE;

  return TRUE;
}
