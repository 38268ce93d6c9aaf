/* The forms that a variable can take: constants, and each generator. Returned values are full
 * references. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  MG_FORM_TEXT,
  MG_FORM_NUMBER,
  MG_FORM_BOOLEAN,
  MG_FORM_INT,
  MG_FORM_FLOAT,
  MG_FORM_PICK,
  MG_FORM_TAKE,
  MG_FORM_CYCLE,
  MG_FORM_RECORD,
  MG_FORM_BOARD,
  MG_FORM_LIST,
  MG_FORM_OTHER, /* any object that is none of the above */
  MG_FORM_NULL,
} MgValueForm;

MgValueForm mg_value_get_form (GVariant *value);
const char *mg_value_form_get_label (MgValueForm form);

/* What a value is made of: an "av" of bounds or options, or an "a{sv}"; NULL for a constant. */
GVariant *mg_value_dup_parts (GVariant *value);
/* The reverse. The weights may be NULL, and both may float. */
GVariant *mg_value_from_parts (MgValueForm form, GVariant *parts, GVariant *weights);
/* One part of an "av", out of its box. */
GVariant *mg_parts_dup_nth (GVariant *parts, gsize index);

/* A value of another form that keeps what it can of the old one, which may be NULL. */
GVariant *mg_value_convert (GVariant *value, MgValueForm form);

/* One line on what a variable can come to: “1 to 23”, “One of red, green, blue”. */
char *mg_value_describe (GVariant *value);

G_END_DECLS
