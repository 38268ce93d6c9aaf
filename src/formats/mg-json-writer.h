/* Writes JSON laid out for diffs: a block has a line for each member, and a row is one line.
 *
 * Every value takes the name that it has in its object, or NULL in an array and at the root. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

typedef struct _MgJsonWriter MgJsonWriter;

typedef enum
{
  MG_JSON_BLOCK,
  MG_JSON_ROW, /* as is all inside it */
} MgJsonLayout;

MgJsonWriter *mg_json_writer_new (void);
void mg_json_writer_free (MgJsonWriter *self);
/* Returns the text; the writer can then only be freed. */
GBytes *mg_json_writer_finish (MgJsonWriter *self);

void mg_json_begin_object (MgJsonWriter *self, const char *name, MgJsonLayout layout);
void mg_json_begin_array (MgJsonWriter *self, const char *name, MgJsonLayout layout);
void mg_json_end (MgJsonWriter *self);

/* NULL is written as null, or as an empty list where a list belongs. */
void mg_json_string (MgJsonWriter *self, const char *name, const char *value);
void mg_json_integer (MgJsonWriter *self, const char *name, gint64 value);
void mg_json_hundredths (MgJsonWriter *self, const char *name, gint64 hundredths);
void mg_json_number (MgJsonWriter *self, const char *name, double value);
void mg_json_boolean (MgJsonWriter *self, const char *name, gboolean value);
void mg_json_point (MgJsonWriter *self, const char *name, const MgPoint *point);
void mg_json_box (MgJsonWriter *self, const char *name, const MgBox *box);
void mg_json_points (MgJsonWriter *self, const char *name, const MgPoint *points, guint n_points);
void mg_json_strings (MgJsonWriter *self, const char *name, const char *const *strings);
/* A variable, or any other JSON value as a GVariant, as a row. */
void mg_json_value (MgJsonWriter *self, const char *name, GVariant *value);
/* The entries of an a{sv} or the elements of an array, into the object or array that is open. */
void mg_json_contents (MgJsonWriter *self, GVariant *container);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgJsonWriter, mg_json_writer_free)

G_END_DECLS
