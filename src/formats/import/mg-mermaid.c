#include "config.h"

#include "formats/import/mg-mermaid.h"

#include <glib/gi18n.h>

#include "formats/import/mg-label.h"
#include "formats/import/mg-readers.h"
#include "formats/mg-text-file.h"

void
mg_mermaid_skip_spaces (MgMermaid *self)
{
  /* Text pasted from a web page is often indented with no-break spaces. */
  while (*self->at == ' ' || *self->at == '\t' || strncmp (self->at, "\xc2\xa0", 2) == 0)
    self->at = g_utf8_next_char (self->at);
}

char *
mg_mermaid_take_until (MgMermaid *self, const char *stops)
{
  const char *start = self->at;

  self->at += strcspn (start, stops);
  return g_strstrip (g_strndup (start, self->at - start));
}

gboolean
mg_mermaid_accept (MgMermaid *self, const char *text)
{
  mg_mermaid_skip_spaces (self);
  if (strncmp (self->at, text, strlen (text)) != 0)
    return FALSE;

  self->at += strlen (text);
  return TRUE;
}

gboolean
mg_mermaid_accept_word (MgMermaid *self, const char *word)
{
  const char *start = self->at;

  if (mg_mermaid_accept (self, word) && strchr (" \t\n;", *self->at) != NULL)
    {
      /* Before an arrow it is the id of a node. */
      mg_mermaid_skip_spaces (self);
      if (strncmp (self->at, "--", 2) != 0)
        return TRUE;
    }

  self->at = start;
  return FALSE;
}

gboolean
mg_mermaid_fail (const MgMermaid *self, const char *place, const char *cause, GError **error)
{
  return mg_import_fail (error, self->first_line + mg_text_line_at (self->text, place) - 1, "%s",
                         cause);
}

gboolean
mg_mermaid_fail_syntax (const MgMermaid *self, GError **error)
{
  g_autofree char *quoted = mg_label_quote (self->at);
  g_autofree char *cause = g_strdup_printf (_ ("Syntax error at %s"), quoted);

  return mg_mermaid_fail (
    self, self->at,
    *self->at == '\0' || *self->at == '\n' ? _ ("The statement is cut short") : cause, error);
}

static const char *
skip_alphanumerics (const char *at)
{
  while (g_ascii_isalnum (*at))
    at++;

  return at;
}

/* The end of an icon such as “fa:fa-key”, or @at if there is none. */
static const char *
skip_icon (const char *at)
{
  const char *rest = at[0] == 'f' && at[1] == 'a' ? at + 2 + g_ascii_islower (at[2]) : "";

  if (strncmp (rest, ":fa-", 4) != 0)
    return at;

  for (rest += 4; g_ascii_isalnum (*rest) || *rest == '-';)
    rest++;
  return rest;
}

/* In a Markdown string, stars and underscores at the edge of a word are emphasis. */
static gboolean
is_emphasis (const char *text, const char *at)
{
  gboolean after_word = at > text && !g_ascii_isspace (at[-1]);
  gboolean before_word = at[1] != '\0' && !g_ascii_isspace (at[1]);

  if (*at == '*')
    return after_word || before_word;

  return *at == '_' && !(after_word && g_ascii_isalnum (at[-1]) && g_ascii_isalnum (at[1]));
}

/* Mermaid writes HTML's “&quot;” as “#quot;”, and “&#35;” as “#35;”. */
static char *
label_to_html (const char *text, gboolean is_markdown)
{
  GString *html = g_string_new (NULL);

  for (const char *at = text; *at != '\0';)
    {
      const char *code_end = *at == '#' ? skip_alphanumerics (at + 1) : at;

      if (code_end > at + 1 && *code_end == ';' && (at == text || at[-1] != '&'))
        {
          g_string_append (html, g_ascii_isdigit (at[1]) ? "&#" : "&");
          at++;
        }
      else if (at[0] == '\\' && at[1] == 'n')
        {
          g_string_append_c (html, '\n');
          at += 2;
        }
      else if (skip_icon (at) > at)
        at = skip_icon (at);
      else if (is_markdown && is_emphasis (text, at))
        at++;
      else
        g_string_append_c (html, *at++);
    }

  return g_string_free (html, FALSE);
}

static gboolean
unwrap (char **text, char mark)
{
  gsize length = strlen (*text);

  if (length < 2 || (*text)[0] != mark || (*text)[length - 1] != mark)
    return FALSE;

  (*text)[length - 1] = '\0';
  (*text)++;
  return TRUE;
}

const char *
mg_mermaid_label (MgMermaid *self, const char *start, const char *end)
{
  g_autofree char *written = g_strstrip (g_strndup (start, end - start));
  char *text = written;
  gboolean is_markdown = unwrap (&text, '"') && unwrap (&text, '`');
  g_autofree char *html = label_to_html (text, is_markdown);

  return mg_sketch_take_line (self->sketch, mg_label_from_html (html));
}

static guint
find_node (const MgMermaid *self, const char *id)
{
  gpointer node;

  return g_hash_table_lookup_extended (self->nodes, id, NULL, &node) ? GPOINTER_TO_UINT (node)
                                                                     : MG_NONE;
}

static gboolean
is_open (const MgMermaid *self, guint group)
{
  for (guint i = 0; i <= self->depth; i++)
    if (self->groups[i] == group)
      return TRUE;

  return FALSE;
}

guint
mg_mermaid_mention (MgMermaid *self, const char *id)
{
  guint index = find_node (self, id);
  MgSketchNode *node;

  if (index == MG_NONE)
    {
      index = mg_sketch_add_node (self->sketch, MG_SKETCH_PUZZLE, self->groups[0]);
      mg_sketch_node (self->sketch, index)->name = mg_sketch_line (self->sketch, id);
      g_hash_table_insert (self->nodes, g_strdup (id), GUINT_TO_POINTER (index));
    }

  /* Of the groups that mention a node, the first to be closed has it. */
  node = mg_sketch_node (self->sketch, index);
  if (node->role != MG_SKETCH_GROUP && is_open (self, node->parent))
    node->parent = self->groups[self->depth];

  return index;
}

void
mg_mermaid_read_class_suffix (MgMermaid *self, guint node)
{
  const char *start;

  if (!mg_mermaid_accept (self, ":::"))
    return;

  start = self->at;
  while (g_ascii_isalnum (*self->at) || *self->at == '_' || (*self->at & 0x80) != 0 ||
         (*self->at == '-' && g_ascii_isalnum (self->at[1])))
    self->at++;
  g_hash_table_insert (self->classes, GUINT_TO_POINTER (node),
                       g_ref_string_new_len (start, self->at - start));
}

void
mg_mermaid_read_direction (MgMermaid *self)
{
  g_autofree char *direction = NULL;

  mg_mermaid_skip_spaces (self);
  direction = mg_mermaid_take_until (self, " \t\n;");
  if (self->depth > 0 || self->sketch->has_flow || *direction == '\0')
    return;

  self->sketch->has_flow = TRUE;
  self->sketch->flow = strchr ("LRlr<>", *direction) != NULL ? MG_FLOW_RIGHT : MG_FLOW_DOWN;
}

/* Reads the rest of a style such as “fill:#f9f,stroke:#333”. */
static const char *
read_fill (MgMermaid *self)
{
  g_autofree char *style = mg_mermaid_take_until (self, "\n;");
  char *fill = strstr (style, "fill:");

  if (fill == NULL)
    return NULL;

  fill = g_strchug (fill + strlen ("fill:"));
  fill[strcspn (fill, g_str_has_prefix (fill, "rgb") ? ")" : ", !")] = '\0';
  return mg_sketch_color (self->sketch, fill);
}

/* Reads “a, b,c” up to the word that follows it. */
static GPtrArray *
read_names (MgMermaid *self)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  do
    {
      mg_mermaid_skip_spaces (self);
      g_ptr_array_add (names, mg_mermaid_take_until (self, ", \t\n;"));
    }
  while (mg_mermaid_accept (self, ","));

  return names;
}

static void
read_class_definition (MgMermaid *self)
{
  g_autoptr (GPtrArray) names = read_names (self);
  const char *fill = read_fill (self);

  for (guint i = 0; i < names->len; i++)
    g_hash_table_insert (self->fills, g_strdup (names->pdata[i]), (char *) fill);
}

static void
read_class_assignment (MgMermaid *self)
{
  g_autoptr (GPtrArray) ids = read_names (self);
  g_autofree char *written = mg_mermaid_take_until (self, "\n;");
  g_autoptr (GRefString) name = g_ref_string_new (written);

  for (guint i = 0; i < ids->len; i++)
    if (find_node (self, ids->pdata[i]) != MG_NONE)
      g_hash_table_insert (self->classes, GUINT_TO_POINTER (find_node (self, ids->pdata[i])),
                           g_ref_string_acquire (name));
}

static void
read_style (MgMermaid *self)
{
  g_autoptr (GPtrArray) ids = read_names (self);
  const char *fill = read_fill (self);

  /* The node may be declared further down, so this waits as a class that no file can name. */
  for (guint i = 0; i < ids->len && fill != NULL; i++)
    g_hash_table_insert (self->fills, g_strconcat (" ", ids->pdata[i], NULL), (char *) fill);
}

gboolean
mg_mermaid_read_common_statement (MgMermaid *self)
{
  if (mg_mermaid_accept_word (self, "direction"))
    mg_mermaid_read_direction (self);
  else if (mg_mermaid_accept_word (self, "classDef"))
    read_class_definition (self);
  else if (mg_mermaid_accept_word (self, "class"))
    read_class_assignment (self);
  else if (mg_mermaid_accept_word (self, "style"))
    read_style (self);
  else if (mg_mermaid_accept (self, "accDescr {") || mg_mermaid_accept (self, "accDescr{"))
    {
      self->at += strcspn (self->at, "}");
      mg_mermaid_accept (self, "}");
    }
  else if (mg_mermaid_accept (self, "%%{"))
    {
      while (*self->at != '\0' && !mg_mermaid_accept (self, "}%%") && *self->at != '\0')
        self->at++;
    }
  else if (mg_mermaid_accept (self, "%%") || mg_mermaid_accept (self, "accTitle") ||
           mg_mermaid_accept (self, "accDescr") || mg_mermaid_accept_word (self, "click"))
    self->at += strcspn (self->at, "\n");
  else if (mg_mermaid_accept_word (self, "linkStyle"))
    self->at += strcspn (self->at, "\n;");
  else
    return FALSE;

  return TRUE;
}

gboolean
mg_mermaid_open_group (MgMermaid *self, guint node, GError **error)
{
  if (self->depth == MG_MAX_NESTING)
    return mg_import_refuse_nesting (error);

  mg_sketch_node (self->sketch, node)->role = MG_SKETCH_GROUP;
  self->groups[++self->depth] = node;
  self->group_starts[self->depth] = self->at;
  return TRUE;
}

gboolean
mg_mermaid_close_group (MgMermaid *self, GError **error)
{
  if (self->depth == 0)
    return mg_mermaid_fail (self, self->at, _ ("A group ends here, and none is open"), error);

  self->depth--;
  return TRUE;
}
