/* Sets the text of a chart, and remembers what it has set. It belongs to one thread. */

#pragma once

#include <pango/pangocairo.h>

G_BEGIN_DECLS

#define MG_DETAIL_LEADING 15

typedef enum
{
  MG_TYPEFACE_TITLE,
  MG_TYPEFACE_DETAIL,
  MG_TYPEFACE_CHIP,
  MG_TYPEFACE_TAG,
  MG_TYPEFACE_HEADING,
  MG_TYPEFACE_MASTHEAD,
} MgTypeface;

typedef struct
{
  PangoLayout *layout;
  int width, height; /* that the text takes up */
  int n_lines;
} MgInscription;

typedef struct _MgLettering MgLettering;

MgLettering *mg_lettering_new (void);
void mg_lettering_free (MgLettering *self);

/* Wraps plain text to a width and a number of lines. Where the machine's font is too wide it is set
 * a little smaller, and only then cut short. The result is good until the next trim. */
const MgInscription *
mg_lettering_set (MgLettering *self, MgTypeface typeface, const char *text, int width, int lines);
/* Forgets all, if that has become much. */
void mg_lettering_trim (MgLettering *self);

/* Draws in the current source, with each line centred on x and the whole on y. */
void mg_inscription_draw (const MgInscription *self, cairo_t *cr, double x, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgLettering, mg_lettering_free)

G_END_DECLS
