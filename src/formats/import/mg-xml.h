/* XML as a compact tree. Nothing is fetched, and a file that declares entities is refused. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _MgXml MgXml;
typedef struct _MgXmlElement MgXmlElement;

/* Belongs to its document. Names have no namespace prefix. */
struct _MgXmlElement
{
  const char *name;
  const char *text; /* directly inside it; NULL if blank */
  MgXmlElement *children;
  MgXmlElement *next;
  guint line;
  guint n_attributes;
  struct
  {
    const char *name, *value;
  } attributes[];
};

MgXml *mg_xml_parse (GBytes *bytes, GError **error);
void mg_xml_free (MgXml *self);
const MgXmlElement *mg_xml_get_root (const MgXml *self);

/* These take NULL for an element that is not there, and return FALSE, NULL or NaN for it. */
gboolean mg_xml_is (const MgXmlElement *element, const char *name);
const char *mg_xml_attribute (const MgXmlElement *element, const char *name);
double mg_xml_number (const MgXmlElement *element, const char *name);
const MgXmlElement *mg_xml_child (const MgXmlElement *element, const char *name);
const MgXmlElement *mg_xml_descendant (const MgXmlElement *element, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgXml, mg_xml_free)

G_END_DECLS
