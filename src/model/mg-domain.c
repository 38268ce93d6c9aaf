#include "config.h"

#include "model/mg-domain.h"

#include <glib/gi18n.h>

#include "model/mg-limits.h"
#include "model/mg-text.h"

typedef enum
{
  TRAIT,
  NOT,
  ALL, /* of no operands, it is everything */
  EITHER,
} Form;

struct _MgDomain
{
  Form form;
  char *trait;
  GPtrArray *operands;
};

typedef struct
{
  const char *text;
  const char *at;
  guint depth;
  GError **error;
} Parser;

static MgDomain *parse_series (Parser *parser, Form form);

static MgDomain *
domain_new (Form form, MgDomain *first)
{
  MgDomain *self = g_new0 (MgDomain, 1);

  self->form = form;
  self->operands = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_domain_free);
  if (first != NULL)
    g_ptr_array_add (self->operands, first);

  return self;
}

void
mg_domain_free (MgDomain *self)
{
  g_free (self->trait);
  g_ptr_array_unref (self->operands);
  g_free (self);
}

static char
peek (Parser *parser)
{
  while (g_unichar_isspace (g_utf8_get_char (parser->at)))
    parser->at = g_utf8_next_char (parser->at);

  return *parser->at;
}

static gboolean
accept (Parser *parser, char symbol)
{
  if (peek (parser) != symbol)
    return FALSE;

  parser->at++;

  return TRUE;
}

static MgDomain *
fail (Parser *parser, const char *cause)
{
  guint column = g_utf8_pointer_to_offset (parser->text, parser->at) + 1;

  g_set_error (parser->error, MG_ERROR, MG_ERROR_INVALID,
               /* Translators: a cause, such as “a tag is missing”, and where it is in a domain */
               _ ("%s at character %u of the domain"), cause, column);

  return NULL;
}

static MgDomain *
parse_word (Parser *parser)
{
  const char *start = parser->at;
  const char *name = start + (*start == '#');
  g_autofree char *word = NULL;
  MgDomain *self;

  parser->at = mg_id_end (name);
  if (parser->at == name)
    return fail (parser, name > start ? _ ("An item’s id is missing") : _ ("A tag is missing"));

  word = g_strndup (start, parser->at - start);
  if (g_ascii_strcasecmp (word, "any") == 0)
    return domain_new (ALL, NULL);

  self = domain_new (TRAIT, NULL);
  self->trait = name > start ? g_steal_pointer (&word) : mg_text_fold (word);

  return self;
}

static MgDomain *
parse_operand (Parser *parser)
{
  g_autoptr (MgDomain) inner = NULL;
  gboolean negated = accept (parser, '!');

  if (!negated && !accept (parser, '('))
    return parse_word (parser);

  if (++parser->depth > MG_MAX_NESTING)
    return fail (parser, _ ("The nesting is too deep"));
  inner = negated ? parse_operand (parser) : parse_series (parser, EITHER);
  parser->depth--;

  if (inner == NULL)
    return NULL;

  if (negated)
    return domain_new (NOT, g_steal_pointer (&inner));

  return accept (parser, ')') ? g_steal_pointer (&inner) : fail (parser, _ ("“)” is missing"));
}

static MgDomain *
parse_series (Parser *parser, Form form)
{
  g_autoptr (MgDomain) series = domain_new (form, NULL);

  do
    {
      MgDomain *operand = form == EITHER ? parse_series (parser, ALL) : parse_operand (parser);

      if (operand == NULL)
        return NULL;
      g_ptr_array_add (series->operands, operand);
    }
  while (accept (parser, form == EITHER ? '|' : '&'));

  return series->operands->len == 1 ? g_ptr_array_steal_index (series->operands, 0)
                                    : g_steal_pointer (&series);
}

MgDomain *
mg_domain_parse (const char *text, GError **error)
{
  Parser parser = { text, text, 0, error };
  g_autoptr (MgDomain) self = NULL;

  if (text == NULL || peek (&parser) == '\0')
    return domain_new (ALL, NULL);

  self = parse_series (&parser, EITHER);
  if (self != NULL && peek (&parser) != '\0')
    return fail (&parser, *parser.at == ')' ? _ ("“(” is missing") : _ ("“&” or “|” is missing"));

  return g_steal_pointer (&self);
}

MgItemSet *
mg_domain_evaluate (const MgDomain *self, guint n_items, MgTraitFunc func, gconstpointer user_data)
{
  MgItemSet *items = mg_item_set_new (n_items);

  if (self->form == TRAIT)
    func (self->trait, items, user_data);
  else if (self->form == ALL)
    mg_item_set_invert (items);

  for (guint i = 0; i < self->operands->len; i++)
    {
      g_autoptr (MgItemSet) operand =
        mg_domain_evaluate (self->operands->pdata[i], n_items, func, user_data);

      if (self->form == ALL)
        mg_item_set_intersect (items, operand);
      else
        mg_item_set_unite (items, operand);
    }

  if (self->form == NOT)
    mg_item_set_invert (items);

  return items;
}

GStrv
mg_item_dup_traits (const MgRecord *item)
{
  g_autofree const char **tags = mg_record_get_strings (item, "tags");
  const char *source = mg_record_get_text (item, "source");
  GPtrArray *traits = g_ptr_array_new_null_terminated (8, NULL, TRUE);

  for (guint i = 0; tags[i] != NULL; i++)
    g_ptr_array_add (traits, mg_text_fold (tags[i]));
  g_ptr_array_add (traits, g_strdup (mg_record_get_text (item, "kind")));
  g_ptr_array_add (traits, g_strconcat ("#", mg_record_get_id (item), NULL));
  if (source != NULL)
    g_ptr_array_add (traits, g_strconcat ("#", source, NULL));

  return (GStrv) g_ptr_array_free (traits, FALSE);
}

static void
add_if_listed (const char *trait, MgItemSet *items, gconstpointer traits)
{
  if (g_strv_contains (traits, trait))
    mg_item_set_add (items, 0);
}

gboolean
mg_domain_accepts (const MgDomain *self, const MgRecord *item)
{
  static const char *const plain_flag[] = { "flag", NULL };
  g_auto (GStrv) traits = item != NULL ? mg_item_dup_traits (item) : NULL;
  g_autoptr (MgItemSet) items =
    mg_domain_evaluate (self, 1, add_if_listed, item != NULL ? (gconstpointer) traits : plain_flag);

  return mg_item_set_has (items, 0);
}

static void
gather_tags (const MgDomain *self, GStrvBuilder *tags)
{
  guint n_operands = self->form == ALL ? self->operands->len : self->form == EITHER;

  if (self->form == TRAIT && self->trait[0] != '#')
    g_strv_builder_add (tags, self->trait);

  for (guint i = 0; i < n_operands; i++)
    gather_tags (self->operands->pdata[i], tags);
}

GStrv
mg_domain_suggest_tags (const MgDomain *self)
{
  g_autoptr (GStrvBuilder) tags = g_strv_builder_new ();

  gather_tags (self, tags);

  return g_strv_builder_end (tags);
}
