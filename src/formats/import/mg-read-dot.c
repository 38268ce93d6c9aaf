/* Graphviz DOT, by way of libcgraph. */

#include "config.h"

#include "formats/import/mg-readers.h"

#include <cgraph.h>
#include <glib/gi18n.h>
#include <math.h>

#include "formats/import/mg-dot-guard.h"
#include "formats/import/mg-label.h"
#include "model/mg-limits.h"

#define POINTS_PER_INCH 72

typedef struct
{
  MgSketch *sketch;
  GHashTable *indexes; /* Agnode_t → its node in the sketch */
} Reader;

/* NULL if the attribute is missing or empty. */
static const char *
get (Reader *reader, void *object, const char *name)
{
  const char *value = mg_sketch_charge (reader->sketch, agget (object, (char *) name));

  return value != NULL && *value != '\0' ? value : NULL;
}

static gboolean
mentions (Reader *reader, void *object, const char *name, const char *word)
{
  const char *value = get (reader, object, name);

  return value != NULL && strstr (value, word) != NULL;
}

/* libcgraph makes up a name that starts with “%” for an anonymous graph. */
static const char *
graph_name (Agraph_t *graph)
{
  const char *name = agnameof (graph);

  return name != NULL && name[0] != '%' ? name : "";
}

static void
append_escape (GString *text, char letter, void *object)
{
  gboolean is_edge = AGTYPE (object) == AGINEDGE || AGTYPE (object) == AGOUTEDGE;
  Agedge_t *edge = object;

  if (letter == 'n' || letter == 'l' || letter == 'r')
    g_string_append_c (text, '\n');
  else if (letter == 'G')
    g_string_append (text, graph_name (agraphof (object)));
  else if (letter == 'N' && AGTYPE (object) == AGNODE)
    g_string_append (text, agnameof (object));
  else if (is_edge && (letter == 'T' || letter == 'H'))
    g_string_append (text, agnameof (letter == 'T' ? agtail (edge) : aghead (edge)));
  else if (is_edge && letter == 'E')
    {
      g_string_append (text, agnameof (agtail (edge)));
      g_string_append (text, "->");
      g_string_append (text, agnameof (aghead (edge)));
    }
  else
    g_string_append_c (text, letter);
}

/* The text that Graphviz draws for @label. The fields of a record become lines. */
static char *
render_label (const char *label, void *object, gboolean is_record)
{
  g_autoptr (GString) text = NULL;
  gboolean in_port = FALSE;

  if (label == NULL)
    return NULL;
  if (aghtmlstr ((char *) label))
    return mg_label_from_html (label);

  text = g_string_new (NULL);
  for (const char *at = label; *at != '\0' && text->len <= MG_MAX_FILE_SIZE; at++)
    {
      if (at[0] == '\\' && at[1] != '\0' && !in_port)
        append_escape (text, *++at, object);
      else if (is_record && strchr ("{|}<>", *at) != NULL)
        {
          in_port = *at == '<';
          g_string_append_c (text, '\n');
        }
      else if (!in_port)
        g_string_append_c (text, *at);
    }

  return mg_label_decode_entities (text->str);
}

static const char *
read_label (Reader *reader, void *object, const char *name)
{
  gboolean is_record = AGTYPE (object) == AGNODE && mentions (reader, object, "shape", "record");

  return mg_sketch_take_line (reader->sketch,
                              render_label (get (reader, object, name), object, is_record));
}

/* Reads up to @n numbers parted by commas or spaces, and returns how many there were. */
static guint
read_numbers (const char *text, double *numbers, guint n)
{
  for (guint i = 0; i < n; i++)
    {
      const char *start = text + strspn (text, ", ");
      char *end;

      numbers[i] = g_ascii_strtod (start, &end);
      if (end == start || !isfinite (numbers[i]))
        return i;
      text = end;
    }

  return n;
}

static guint
hsv_channel (const double hsv[3], int offset)
{
  double sector = fmod (offset + CLAMP (hsv[0], 0, 1) * 6, 6);
  double fade = CLAMP (MIN (sector, 4 - sector), 0, 1);

  return lround (255 * CLAMP (hsv[2], 0, 1) * (1 - CLAMP (hsv[1], 0, 1) * fade));
}

/* The first colour of a list such as “/x11/red;0.3:blue”. */
static const char *
read_color (Reader *reader, const char *list)
{
  g_autofree char *spec = list != NULL ? g_strndup (list, strcspn (list, ":;")) : NULL;
  double hsv[3];

  if (spec == NULL)
    return NULL;

  if (read_numbers (spec, hsv, 3) == 3)
    {
      g_autofree char *hex = g_strdup_printf ("#%02x%02x%02x", hsv_channel (hsv, 5),
                                              hsv_channel (hsv, 3), hsv_channel (hsv, 1));

      return mg_sketch_color (reader->sketch, hex);
    }

  return mg_sketch_color (reader->sketch, spec[0] == '/' ? strrchr (spec, '/') + 1 : spec);
}

/* The fill, or else an outline that is not plain black. */
static const char *
read_shape_color (Reader *reader, void *object)
{
  gboolean filled =
    mentions (reader, object, "style", "filled") || mentions (reader, object, "style", "radial");
  const char *color;

  if (filled && get (reader, object, "fillcolor") != NULL)
    return read_color (reader, get (reader, object, "fillcolor"));
  if (AGTYPE (object) == AGRAPH && get (reader, object, "bgcolor") != NULL)
    return read_color (reader, get (reader, object, "bgcolor"));

  color = read_color (reader, get (reader, object, "color"));
  return filled || g_strcmp0 (color, "#000000") != 0 ? color : NULL;
}

static void
read_position (Reader *reader, Agnode_t *source, MgSketchNode *node)
{
  double width = mg_label_to_number (get (reader, source, "width")) * POINTS_PER_INCH;
  double height = mg_label_to_number (get (reader, source, "height")) * POINTS_PER_INCH;
  const char *pos = get (reader, source, "pos");
  double centre[2];

  if (pos == NULL || read_numbers (pos, centre, 2) < 2)
    return;

  /* A position that ends in “!” was typed for neato, in inches or whatever scale suited it. */
  if (!(width > 0 && height > 0) || strchr (pos, '!') != NULL)
    width = height = 0;
  mg_sketch_place (node, centre[0] - width / 2, -centre[1] - height / 2, width, height);
}

static void
read_node (Reader *reader, Agnode_t *source)
{
  MgSketch *sketch = reader->sketch;
  guint index = mg_sketch_add_node (sketch, MG_SKETCH_PUZZLE, MG_NONE);
  MgSketchNode *node = mg_sketch_node (sketch, index);
  g_autofree char *notes = render_label (get (reader, source, "tooltip"), source, FALSE);

  node->name = mg_sketch_line (sketch, agnameof (source));
  node->title = read_label (reader, source, "label");
  if (node->title == NULL)
    node->title = read_label (reader, source, "xlabel");
  if (node->title == NULL)
    node->title = mg_sketch_take_line (sketch, render_label (agnameof (source), source, FALSE));

  node->notes = mg_sketch_text (sketch, notes);
  node->color = read_shape_color (reader, source);
  node->kind = mg_sketch_line (sketch, get (reader, source, "kind"));
  node->tags = mg_sketch_text (sketch, get (reader, source, "tags"));
  mg_label_to_boolean (get (reader, source, "optional"), &node->optional);
  read_position (reader, source, node);

  if (mentions (reader, source, "style", "invis"))
    node->role = MG_SKETCH_INVISIBLE;
  else if (get (reader, source, "image") != NULL)
    mg_sketch_omit (sketch, MG_OMISSION_PICTURE, get (reader, source, "image"));

  g_hash_table_insert (reader->indexes, source, GUINT_TO_POINTER (index));
}

static guint
index_of (Reader *reader, Agnode_t *node)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (reader->indexes, node));
}

static void
read_edge (Reader *reader, Agedge_t *edge)
{
  static const char *const labels[] = { "label", "xlabel", "taillabel", "headlabel" };
  gboolean backwards = g_strcmp0 (get (reader, edge, "dir"), "back") == 0;
  guint from = index_of (reader, backwards ? aghead (edge) : agtail (edge));
  guint to = index_of (reader, backwards ? agtail (edge) : aghead (edge));
  const char *label = NULL;

  if (mentions (reader, edge, "style", "invis"))
    {
      mg_sketch_omit_edge (reader->sketch, MG_OMISSION_INVISIBLE, from, to);
      return;
    }

  for (guint i = 0; i < G_N_ELEMENTS (labels) && label == NULL; i++)
    label = read_label (reader, edge, labels[i]);
  mg_sketch_add_edge (reader->sketch, from, to, label);
}

static int
compare_written_order (gconstpointer a, gconstpointer b)
{
  return (int) AGSEQ (*(void *const *) a) - (int) AGSEQ (*(void *const *) b);
}

static guint
read_cluster (Reader *reader, Agraph_t *cluster, guint parent)
{
  guint index = mg_sketch_add_node (reader->sketch, MG_SKETCH_GROUP, parent);
  MgSketchNode *group = mg_sketch_node (reader->sketch, index);
  const char *name = graph_name (cluster);

  if (g_ascii_strncasecmp (name, "cluster", strlen ("cluster")) == 0)
    name += strlen ("cluster");
  group->name = mg_sketch_line (reader->sketch, name + strspn (name, "_- "));
  group->color = read_shape_color (reader, cluster);

  /* A subgraph inherits the label of the graph around it. */
  if (g_strcmp0 (get (reader, cluster, "label"), get (reader, agparent (cluster), "label")) != 0)
    group->title = read_label (reader, cluster, "label");
  if (group->title == NULL)
    group->title = group->name != NULL ? group->name : _ ("Untitled");

  /* Of two clusters side by side, the first to mention a node has it. */
  for (Agnode_t *node = agfstnode (cluster); node != NULL; node = agnxtnode (cluster, node))
    {
      MgSketchNode *member = mg_sketch_node (reader->sketch, index_of (reader, node));

      if (member->parent == parent)
        member->parent = index;
    }

  return index;
}

static gboolean
read_subgraphs (Reader *reader, Agraph_t *graph, guint group, GError **error)
{
  g_autoptr (GPtrArray) subgraphs = g_ptr_array_new ();

  for (Agraph_t *subgraph = agfstsubg (graph); subgraph != NULL; subgraph = agnxtsubg (subgraph))
    g_ptr_array_add (subgraphs, subgraph);
  g_ptr_array_sort (subgraphs, compare_written_order);

  for (guint i = 0; i < subgraphs->len; i++)
    {
      Agraph_t *subgraph = g_ptr_array_index (subgraphs, i);
      gboolean is_cluster =
        g_ascii_strncasecmp (graph_name (subgraph), "cluster", strlen ("cluster")) == 0 ||
        mentions (reader, subgraph, "cluster", "true");
      guint inner = is_cluster ? read_cluster (reader, subgraph, group) : group;

      if (!mg_sketch_check_size (reader->sketch, 0, error) ||
          !read_subgraphs (reader, subgraph, inner, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_graph (MgSketch *sketch, Agraph_t *graph, GError **error)
{
  g_autoptr (GHashTable) indexes = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) edges = g_ptr_array_new ();
  Reader reader = { sketch, indexes };
  const char *rankdir = get (&reader, graph, "rankdir");

  sketch->title = read_label (&reader, graph, "label");
  sketch->has_flow = rankdir != NULL;
  if (rankdir != NULL && strchr ("LRlr", rankdir[0]) != NULL)
    sketch->flow = MG_FLOW_RIGHT;

  for (Agnode_t *node = agfstnode (graph); node != NULL; node = agnxtnode (graph, node))
    {
      read_node (&reader, node);
      if (!mg_sketch_check_size (sketch, 0, error))
        return FALSE;
      for (Agedge_t *edge = agfstout (graph, node); edge != NULL; edge = agnxtout (graph, edge))
        g_ptr_array_add (edges, edge);
    }

  g_ptr_array_sort (edges, compare_written_order);
  for (guint i = 0; i < edges->len; i++)
    {
      read_edge (&reader, g_ptr_array_index (edges, i));
      if (!mg_sketch_check_size (sketch, 0, error))
        return FALSE;
    }

  return read_subgraphs (&reader, graph, MG_NONE, error);
}

static int
read_input (void *channel, char *buffer, int size)
{
  const char **unread = channel;
  gsize length = strnlen (*unread, size);

  memcpy (buffer, *unread, length);
  *unread += length;
  return length;
}

/* Rewords “syntax error in line 3 near '='”. */
static gboolean
report_syntax_error (GError **error)
{
  char *last = aglasterr ();
  g_autofree char *message = g_strstrip (g_utf8_make_valid (last != NULL ? last : "", -1));
  g_autoptr (GRegex) pattern = g_regex_new ("in line (\\d+)(?: near '(.*)')?", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *line = NULL;
  g_autofree char *near = NULL;
  g_autofree char *quoted = NULL;

  free (last);
  if (!g_regex_match (pattern, message, 0, &match))
    {
      g_set_error (error, MG_ERROR, MG_ERROR_INVALID, _ ("Graphviz cannot read it: %s"), message);
      return FALSE;
    }

  line = g_match_info_fetch (match, 1);
  near = g_match_info_fetch (match, 2);
  if (mg_label_is_blank (near))
    return mg_import_fail (error, g_ascii_strtoull (line, NULL, 10), _ ("Syntax error"));

  quoted = mg_label_quote (near);
  return mg_import_fail (error, g_ascii_strtoull (line, NULL, 10), _ ("Syntax error at %s"),
                         quoted);
}

/* Nothing may follow the graph, or the scanner would keep it for the next file. */
static gboolean
read_first_graph (MgSketch *sketch, const char *text, const char *end, GError **error)
{
  /* The scanner counts lines on from the last file, unless a directive tells it otherwise. */
  g_autofree char *input = g_strdup_printf ("\n# 1\n%.*s", (int) (end - text), text);
  const char *unread = input;
  Agiodisc_t io = AgIoDisc;
  Agdisc_t discipline = AgDefaultDisc;
  Agraph_t *graph;
  gboolean read;

  io.afread = read_input;
  discipline.io = &io;
  agseterr (AGMAX);
  agreseterrors ();

  graph = agread (&unread, &discipline);
  if (agerrors () > 0)
    read = report_syntax_error (error);
  else if (graph == NULL)
    read = mg_import_fail (error, 1, _ ("There is no “digraph” or “graph” in the file"));
  else
    read = read_graph (sketch, graph, error);

  g_clear_pointer (&graph, agclose);
  return read;
}

gboolean
mg_read_dot (MgSketch *sketch, const char *text, GError **error)
{
  static GMutex cgraph_mutex;
  const char *end = mg_dot_guard (text, sketch, error);
  gboolean read;

  if (end == NULL)
    return FALSE;

  g_mutex_lock (&cgraph_mutex);
  read = read_first_graph (sketch, text, end, error);
  g_mutex_unlock (&cgraph_mutex);

  return read;
}
