/* Parses JSON with json-glib, after refusing what that would misread or not survive. */

#pragma once

#include <json-glib/json-glib.h>

#include "model/mg-basics.h"

G_BEGIN_DECLS

/* Errors start with the name and the line. */
JsonNode *mg_json_parse (GBytes *bytes, const char *name, GError **error);

G_END_DECLS
