/* The values of members and variables as the text that stands in a field. */

#pragma once

#include "model/mg-record-type.h"

G_BEGIN_DECLS

/* Any value that a member or a roll can have, on one line unless it is text of several. */
char *mg_value_to_text (GVariant *value);

/* A number with a point or a comma for its fraction, as "x" if it is whole and else as "d".
 * Returns a full reference, or NULL if the text is no number. */
GVariant *mg_number_from_text (const char *text);

/* Stores a full reference to a value that the member may hold, or NULL if the text is blank. */
gboolean
mg_member_parse_text (const MgMember *member, const char *text, GVariant **value, GError **error);
char *mg_member_format_value (const MgMember *member, GVariant *value);

/* Either may be NULL. */
gboolean mg_value_equal (GVariant *a, GVariant *b);

G_END_DECLS
