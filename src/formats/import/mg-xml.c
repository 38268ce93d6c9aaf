/* libxml2's own tree takes ten times the size of a yEd file, so this one is built from its SAX
 * events. With no handlers for entities and DTDs, nothing can be expanded or fetched. */

#include "config.h"

#include "formats/import/mg-xml.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "formats/import/mg-label.h"
#include "formats/import/mg-readers.h"
#include "model/mg-limits.h"

/* A group takes two levels in GraphML, and its graphics some more. */
#define MAX_DEPTH (3 * MG_MAX_NESTING)
#define MAX_ELEMENTS (8 * MG_MAX_RECORDS)

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

/* How SAX2 hands over an attribute. */
typedef struct
{
  const xmlChar *name, *prefix, *uri, *value, *value_end;
} SaxAttribute;

struct _MgXml
{
  GPtrArray *elements;
  GStringChunk *texts;
};

typedef struct
{
  MgXmlElement *element;
  MgXmlElement *last_child;
  gsize text_start;
} OpenElement;

typedef struct
{
  MgXml *xml;
  xmlParserCtxtPtr context;
  const char *input;
  gsize n_unread;
  OpenElement open[MAX_DEPTH];
  guint depth;
  GString *text; /* of all open elements, the innermost last */
  GError *error;
} Parser;

static const char *
intern_name (Parser *parser, const xmlChar *name)
{
  return g_string_chunk_insert_const (parser->xml->texts, (const char *) name);
}

static void
start_element (void *data,
               const xmlChar *name,
               const xmlChar *prefix,
               const xmlChar *uri,
               int n_namespaces,
               const xmlChar **namespaces,
               int n_attributes,
               int n_defaulted,
               const xmlChar **fields)
{
  Parser *parser = data;
  const SaxAttribute *attributes = (const SaxAttribute *) fields;
  MgXmlElement *element;

  if (parser->error == NULL && parser->depth == MAX_DEPTH)
    mg_import_refuse (&parser->error, _ ("The XML is nested more than %d deep"), MAX_DEPTH);
  if (parser->error == NULL && parser->xml->elements->len == MAX_ELEMENTS)
    mg_import_refuse (&parser->error, _ ("The XML has more than %d elements"), MAX_ELEMENTS);
  if (parser->error != NULL)
    return;

  n_attributes -= n_defaulted;
  element = g_malloc0 (sizeof *element + n_attributes * sizeof element->attributes[0]);
  element->name = intern_name (parser, name);
  element->line = xmlSAX2GetLineNumber (parser->context);
  element->n_attributes = n_attributes;
  for (int i = 0; i < n_attributes; i++)
    {
      element->attributes[i].name = intern_name (parser, attributes[i].name);
      element->attributes[i].value =
        g_string_chunk_insert_len (parser->xml->texts, (const char *) attributes[i].value,
                                   attributes[i].value_end - attributes[i].value);
    }
  g_ptr_array_add (parser->xml->elements, element);

  if (parser->depth > 0)
    {
      OpenElement *parent = &parser->open[parser->depth - 1];

      if (parent->last_child != NULL)
        parent->last_child->next = element;
      else
        parent->element->children = element;
      parent->last_child = element;
    }
  parser->open[parser->depth++] = (OpenElement){ element, NULL, parser->text->len };
}

static void
end_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *parser = data;
  const OpenElement *open;

  if (parser->error != NULL)
    return;

  open = &parser->open[--parser->depth];
  if (!mg_label_is_blank (parser->text->str + open->text_start))
    open->element->text =
      g_string_chunk_insert (parser->xml->texts, parser->text->str + open->text_start);
  g_string_truncate (parser->text, open->text_start);
}

static void
add_text (void *data, const xmlChar *text, int length)
{
  Parser *parser = data;

  g_string_append_len (parser->text, (const char *) text, length);
}

static void
refuse_entity (void *data,
               const xmlChar *name,
               int type,
               const xmlChar *public_id,
               const xmlChar *system_id,
               xmlChar *content)
{
  Parser *parser = data;

  if (parser->error == NULL)
    mg_import_fail (&parser->error, xmlSAX2GetLineNumber (parser->context),
                    _ ("The XML declares an entity, which a chart may not do"));
  xmlStopParser (parser->context);
}

static void
note_error (void *data, XmlError *fault)
{
  Parser *parser = data;
  g_autofree char *message = NULL;

  if (parser->error != NULL || fault->level != XML_ERR_FATAL)
    return;

  message = g_utf8_make_valid (fault->message != NULL ? fault->message : "", -1);
  mg_import_fail (&parser->error, MAX (fault->line, 1), _ ("The XML is damaged or cut short: %s"),
                  g_strstrip (g_strdelimit (message, "\n", ' ')));
}

/* After a fault the input ends, which stops the parser from any state. */
static int
read_input (void *data, char *buffer, int size)
{
  Parser *parser = data;
  gsize length = parser->error == NULL ? MIN ((gsize) size, parser->n_unread) : 0;

  if (length > 0)
    {
      memcpy (buffer, parser->input, length);
      parser->input += length;
      parser->n_unread -= length;
    }
  return length;
}

static gpointer
start_libxml (gpointer unused)
{
  xmlInitParser ();
  return NULL;
}

MgXml *
mg_xml_parse (GBytes *bytes, GError **error)
{
  static GOnce started = G_ONCE_INIT;
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = start_element,
    .endElementNs = end_element,
    .characters = add_text,
    .ignorableWhitespace = add_text,
    .cdataBlock = add_text,
    .entityDecl = refuse_entity,
    .serror = note_error,
  };
  g_autoptr (MgXml) self = g_new0 (MgXml, 1);
  g_autoptr (GString) text = g_string_new (NULL);
  Parser parser = { .xml = self, .text = text };
  int status;

  g_once (&started, start_libxml, NULL);
  self->elements = g_ptr_array_new_with_free_func (g_free);
  self->texts = g_string_chunk_new (65536);

  parser.input = g_bytes_get_data (bytes, &parser.n_unread);
  parser.context =
    xmlCreateIOParserCtxt (&handler, &parser, read_input, NULL, &parser, XML_CHAR_ENCODING_NONE);
  /* NOENT is for “&amp;” in attributes, and HUGE for the pictures that draw.io keeps in them. */
  xmlCtxtUseOptions (parser.context, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
  status = xmlParseDocument (parser.context);

  if (parser.error == NULL && (status != 0 || self->elements->len == 0))
    mg_import_fail (&parser.error, xmlSAX2GetLineNumber (parser.context),
                    _ ("The XML is damaged or cut short"));
  /* Even with no tree asked for, libxml2 makes a document to hold a declared entity. */
  xmlFreeDoc (parser.context->myDoc);
  xmlFreeParserCtxt (parser.context);

  if (parser.error != NULL)
    {
      g_propagate_error (error, parser.error);
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
mg_xml_free (MgXml *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_unref (self->elements);
  g_string_chunk_free (self->texts);
  g_free (self);
}

const MgXmlElement *
mg_xml_get_root (const MgXml *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_ptr_array_index (self->elements, 0);
}

gboolean
mg_xml_is (const MgXmlElement *element, const char *name)
{
  return element != NULL && g_ascii_strcasecmp (element->name, name) == 0;
}

const char *
mg_xml_attribute (const MgXmlElement *element, const char *name)
{
  for (guint i = 0; element != NULL && i < element->n_attributes; i++)
    if (g_str_equal (element->attributes[i].name, name))
      return element->attributes[i].value;

  return NULL;
}

double
mg_xml_number (const MgXmlElement *element, const char *name)
{
  return mg_label_to_number (mg_xml_attribute (element, name));
}

const MgXmlElement *
mg_xml_child (const MgXmlElement *element, const char *name)
{
  const MgXmlElement *child = element != NULL ? element->children : NULL;

  while (child != NULL && !mg_xml_is (child, name))
    child = child->next;

  return child;
}

const MgXmlElement *
mg_xml_descendant (const MgXmlElement *element, const char *name)
{
  const MgXmlElement *found = NULL;

  if (element == NULL)
    return NULL;

  for (const MgXmlElement *child = element->children; child && !found; child = child->next)
    found = mg_xml_is (child, name) ? child : mg_xml_descendant (child, name);

  return found;
}
