/* libcgraph keeps its scanner and parser in globals. A file that ends inside a comment or a string,
 * or that overflows the parser's stack, spoils every file read after it; and nothing bounds the
 * edges that “{a b c} -> {d e f}” makes. One pass over the tokens rules all of that out. */

#include "config.h"

#include "formats/import/mg-dot-guard.h"

#include <glib/gi18n.h>

#include "formats/import/mg-label.h"
#include "formats/import/mg-readers.h"
#include "formats/mg-text-file.h"
#include "model/mg-limits.h"

/* Each arrow of a statement takes four of the 10,000 places on the parser's stack. */
#define MAX_CHAIN 2000
/* The scanner takes quadratic time in the length of a token. */
#define MAX_TOKEN_LENGTH (1 << 20)
/* A node or an edge is stored once in each subgraph around it, with room for every attribute. */
#define MAX_MEMBERSHIPS (4 * MG_MAX_RECORDS)
#define MAX_ATTRIBUTE_CELLS (64 * MG_MAX_RECORDS)

typedef enum
{
  TOKEN_END = '\0',
  TOKEN_ID = 'a',
  TOKEN_ARROW = '-',
  TOKEN_UNCLOSED = '!',
  TOKEN_STRAY = '?',
  /* Punctuation stands for itself. */
} TokenKind;

typedef struct
{
  int kind;
  const char *start, *end;
} Token;

/* The counts of nodes are upper bounds, as every mention counts. */
typedef struct
{
  guint64 *n_nodes; /* in the subgraph, over all the times that it is opened */
  guint64 n_new_nodes;
  guint64 n_tails, n_heads; /* on either side of the last arrow */
  guint n_arrows;           /* in the statement so far */
} Scope;

typedef struct
{
  const char *text;
  MgSketch *sketch;
  const char *first_end; /* of the first graph, once it is closed */
  Token previous;
  Scope scopes[MG_MAX_NESTING + 2];
  guint depth;
  gboolean in_attributes;
  GString *subgraph_name; /* NULL outside a subgraph's header */
  GHashTable *subgraph_sizes;
  GHashTable *attributes;
  guint n_chained, n_joined;
  guint64 n_edges, n_subgraphs, n_memberships;
} Guard;

static gboolean
is_id_byte (char c)
{
  return g_ascii_isalnum (c) || c == '_' || c == '.' || (c & 0x80) != 0;
}

/* These return the end of what starts at @at, or NULL if the text ends first. */

static const char *
skip_string (const char *at)
{
  for (at++; *at != '\0' && *at != '"'; at++)
    if (at[0] == '\\' && at[1] != '\0')
      at++;

  return *at != '\0' ? at + 1 : NULL;
}

static const char *
skip_html (const char *at)
{
  for (gsize depth = 0; *at != '\0'; at++)
    if (*at == '<')
      depth++;
    else if (*at == '>' && --depth == 0)
      return at + 1;

  return NULL;
}

static const char *
skip_comment (const char *at)
{
  if (at[0] == '#' || at[1] == '/')
    return at + strcspn (at, "\n");

  for (at += 2; *at != '\0'; at++)
    if (at[0] == '*' && at[1] == '/')
      return at + 2;

  return NULL;
}

static gboolean
starts_comment (const char *at)
{
  return at[0] == '#' || (at[0] == '/' && (at[1] == '/' || at[1] == '*'));
}

static Token
next_token (const char *at)
{
  const char *end;

  for (at += strspn (at, " \t\r\n"); starts_comment (at); at = end + strspn (end, " \t\r\n"))
    if ((end = skip_comment (at)) == NULL || end - at > MAX_TOKEN_LENGTH)
      return (Token){ TOKEN_UNCLOSED, at, end };

  if (*at == '"' || *at == '<')
    {
      end = *at == '"' ? skip_string (at) : skip_html (at);
      return (Token){ end != NULL ? TOKEN_ID : TOKEN_UNCLOSED, at, end };
    }
  if (at[0] == '-' && (at[1] == '>' || at[1] == '-'))
    return (Token){ TOKEN_ARROW, at, at + 2 };
  if (*at == '-' || is_id_byte (*at))
    {
      gboolean is_number = *at == '-' || *at == '.' || g_ascii_isdigit (*at);

      /* “2nd” and “a.5” are two names each. */
      for (end = at + 1; is_number ? g_ascii_isdigit (*end) : is_id_byte (*end) && *end != '.';)
        end++;
      return (Token){ TOKEN_ID, at, end };
    }
  if (*at == '\0')
    return (Token){ TOKEN_END, at, at };

  return (Token){ strchr ("{}[];,:=+", *at) != NULL ? *at : TOKEN_STRAY, at, at + 1 };
}

static gboolean
is_keyword (Token token, const char *keyword)
{
  return token.kind == TOKEN_ID && (gsize) (token.end - token.start) == strlen (keyword) &&
         g_ascii_strncasecmp (token.start, keyword, strlen (keyword)) == 0;
}

gboolean
mg_looks_like_dot (const char *text)
{
  Token token = next_token (text);

  if (is_keyword (token, "strict") || is_keyword (token, "digraph"))
    return TRUE;
  if (!is_keyword (token, "graph"))
    return FALSE;

  /* Mermaid starts with “graph” too. */
  token = next_token (token.end);
  return token.kind == '{' || (token.kind == TOKEN_ID && next_token (token.end).kind == '{');
}

/* Counts a node, or a subgraph of @n_nodes, as an end of the edges of the statement. */
static void
add_operand (Guard *guard, guint64 n_nodes, gboolean continues_statement)
{
  Scope *scope = &guard->scopes[guard->depth];

  if (!continues_statement)
    {
      guard->n_chained -= scope->n_arrows;
      scope->n_arrows = scope->n_tails = scope->n_heads = 0;
    }

  scope->n_heads += n_nodes;
  guard->n_edges += scope->n_tails * n_nodes;
  guard->n_memberships += scope->n_tails * n_nodes * guard->depth;
}

static gboolean
continues_statement (const Guard *guard)
{
  return guard->previous.kind == TOKEN_ARROW || guard->previous.kind == ',';
}

static void
take_id (Guard *guard, Token token)
{
  if (guard->subgraph_name != NULL)
    {
      /* Without its punctuation, a name is the same however it is quoted. */
      for (const char *at = token.start; at < token.end; at++)
        if (is_id_byte (*at))
          g_string_append_c (guard->subgraph_name, *at);
    }
  else if (is_keyword (token, "subgraph"))
    {
      add_operand (guard, 0, continues_statement (guard));
      guard->subgraph_name = g_string_new (NULL);
    }
  else if (!guard->in_attributes && strchr (":=+", guard->previous.kind) == NULL)
    {
      add_operand (guard, 1, continues_statement (guard));
      guard->scopes[guard->depth].n_new_nodes++;
      guard->n_memberships += guard->depth;
    }
}

static void
open_scope (Guard *guard)
{
  guint64 *n_nodes = NULL;

  if (guard->subgraph_name == NULL)
    add_operand (guard, 0, continues_statement (guard));
  else
    {
      g_autofree char *name = g_string_free (g_steal_pointer (&guard->subgraph_name), FALSE);

      if (!is_keyword (guard->previous, "subgraph") &&
          (n_nodes = g_hash_table_lookup (guard->subgraph_sizes, name)) == NULL)
        g_hash_table_insert (guard->subgraph_sizes, g_steal_pointer (&name),
                             n_nodes = g_new0 (guint64, 1));
    }

  guard->n_subgraphs++;
  guard->scopes[++guard->depth] = (Scope){ .n_nodes = n_nodes };
}

static void
close_scope (Guard *guard)
{
  const Scope *scope = &guard->scopes[guard->depth--];

  guard->n_chained -= scope->n_arrows;
  guard->scopes[guard->depth].n_new_nodes += scope->n_new_nodes;
  if (scope->n_nodes != NULL)
    *scope->n_nodes += scope->n_new_nodes;
  add_operand (guard, scope->n_nodes != NULL ? *scope->n_nodes : scope->n_new_nodes, TRUE);
}

static void
omit_graph (Guard *guard)
{
  Token last = guard->previous;
  gboolean is_named =
    last.kind == TOKEN_ID && !is_keyword (last, "graph") && !is_keyword (last, "digraph");
  gsize n_quotes = *last.start == '"';
  g_autofree char *name =
    is_named ? g_strndup (last.start + n_quotes, last.end - last.start - 2 * n_quotes) : NULL;

  mg_sketch_omit (guard->sketch, MG_OMISSION_DIAGRAM, name);
}

static void
take_token (Guard *guard, Token token)
{
  Scope *scope = &guard->scopes[guard->depth];

  if (token.kind == '+')
    guard->n_joined++;
  else if (guard->previous.kind != '+' && token.kind != '=')
    guard->n_joined = 0;

  switch (token.kind)
    {
    case TOKEN_ID:
      take_id (guard, token);
      break;

    case TOKEN_ARROW:
      scope->n_tails = scope->n_heads;
      scope->n_heads = 0;
      scope->n_arrows++;
      guard->n_chained++;
      break;

    case '{':
      if (guard->depth == 0 && guard->first_end != NULL)
        omit_graph (guard);
      open_scope (guard);
      break;

    case '}':
      close_scope (guard);
      if (guard->depth == 0 && guard->first_end == NULL)
        guard->first_end = token.end;
      break;

    case '[':
    case ']':
      guard->in_attributes = token.kind == '[';
      break;

    case '=':
      /* A name joined from pieces may be any name, so it counts as a new one. */
      g_hash_table_add (guard->attributes,
                        guard->n_joined > 0
                          ? g_strdup_printf ("+%u", g_hash_table_size (guard->attributes))
                          : g_strndup (guard->previous.start, token.start - guard->previous.start));
      break;

    default:
      break;
    }

  guard->previous = token;
}

static gboolean
fail_at (const Guard *guard, Token token, GError **error)
{
  g_autofree char *quoted = mg_label_quote (token.start);

  return mg_import_fail (error, mg_text_line_at (guard->text, token.start),
                         _ ("Syntax error at %s"), quoted);
}

static gboolean
check_token (const Guard *guard, Token token, GError **error)
{
  if (token.end == NULL)
    return mg_import_fail (error, mg_text_line_at (guard->text, token.start),
                           *token.start == '/' ? _ ("A comment starts here and never ends")
                                               : _ ("A name or label starts here and never ends"));
  if (token.end - token.start > MAX_TOKEN_LENGTH)
    return mg_import_refuse (error, _ ("%u: A name, label or comment is longer than %d MiB"),
                             mg_text_line_at (guard->text, token.start), MAX_TOKEN_LENGTH >> 20);
  if (token.kind == TOKEN_STRAY || (token.kind == '}' && guard->depth == 0))
    return fail_at (guard, token, error);
  if (token.kind == TOKEN_END && guard->depth > 0)
    return mg_import_fail (error, mg_text_line_at (guard->text, token.start),
                           _ ("The file ends before the “}” that closes the graph"));
  if (token.kind == TOKEN_END && guard->first_end != NULL &&
      strchr ("};", guard->previous.kind) == NULL)
    return fail_at (guard, guard->previous, error);
  if (token.kind == '{' && guard->depth > MG_MAX_NESTING)
    return mg_import_refuse_nesting (error);

  return TRUE;
}

static gboolean
check_totals (const Guard *guard, GError **error)
{
  guint64 n_objects = guard->n_memberships + guard->n_subgraphs;

  if (guard->n_chained > MAX_CHAIN || guard->n_joined > MAX_CHAIN)
    return mg_import_refuse (error, _ ("%u: One statement chains more than %d parts; split it"),
                             mg_text_line_at (guard->text, guard->previous.start), MAX_CHAIN);
  if (guard->n_edges > MG_MAX_RECORDS)
    return mg_import_refuse (error, _ ("The chart has more than %d edges"), MG_MAX_RECORDS);
  if (guard->n_subgraphs > MG_MAX_PUZZLES || guard->n_memberships > MAX_MEMBERSHIPS ||
      n_objects * g_hash_table_size (guard->attributes) > MAX_ATTRIBUTE_CELLS)
    return mg_import_refuse (error, _ ("The chart has too many nodes, subgraphs and attributes"));

  return TRUE;
}

const char *
mg_dot_guard (const char *text, MgSketch *sketch, GError **error)
{
  g_autoptr (GHashTable) sizes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) attributes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Guard guard = {
    .text = text,
    .sketch = sketch,
    .previous = { ';', text, text },
    .subgraph_sizes = sizes,
    .attributes = attributes,
  };
  gboolean safe = TRUE;

  while (safe && guard.previous.kind != TOKEN_END)
    {
      Token token = next_token (guard.previous.end);

      safe = check_token (&guard, token, error);
      if (safe)
        take_token (&guard, token);
      safe = safe && check_totals (&guard, error);
    }

  if (guard.subgraph_name != NULL)
    g_string_free (guard.subgraph_name, TRUE);
  if (!safe)
    return NULL;

  return guard.first_end != NULL ? guard.first_end : guard.previous.end;
}
