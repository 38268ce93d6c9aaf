/* CSV as spreadsheets save it: any usual separator, a title above the header, empty rows, and
 * columns in any order that are known by their headings. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

typedef struct _MgTable MgTable;

/* The headings that a column may have, in lower case, the best first and a NULL last. */
typedef struct
{
  const char *headings[12];
} MgColumn;

/* The first of @columns must be there. The table borrows @text and @columns. */
MgTable *mg_table_open (const char *text, const MgColumn *columns, guint n_columns, GError **error);
void mg_table_free (MgTable *self);

gboolean mg_table_has (const MgTable *self, guint column);

/* Moves to the next row that is not empty. FALSE at the end, and with @error set on a fault. */
gboolean mg_table_next (MgTable *self, GError **error);
guint mg_table_get_line (const MgTable *self);

/* The row's trimmed cell in one of the columns asked for, or NULL if it is blank or missing.
 * It lasts until the next row. */
const char *mg_table_get (const MgTable *self, guint column);
/* Leaves @value alone for a blank cell. */
gboolean mg_table_get_boolean (const MgTable *self, guint column, gboolean *value, GError **error);
/* Sets @error to say that a cell is not what @expected describes, and returns FALSE. */
gboolean mg_table_reject (const MgTable *self, guint column, const char *expected, GError **error);

/* The columns that were not asked for. */
guint mg_table_count_others (const MgTable *self);
const char *mg_table_get_other_heading (const MgTable *self, guint other);
const char *mg_table_get_other (const MgTable *self, guint other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgTable, mg_table_free)

G_END_DECLS
