/* What the text on other programs' charts means. Returned strings belong to the caller. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

gboolean mg_label_is_blank (const char *text);

/* One trimmed line, with a space for each break and with accents composed. */
char *mg_label_to_line (const char *text);

/* Equal for texts that differ only in letter case, spacing, a closing full stop, or how accents
 * and wide letters are stored. */
char *mg_label_to_key (const char *text);

/* The text that a browser would show. */
char *mg_label_from_html (const char *html);
char *mg_label_decode_entities (const char *text);

/* “#rrggbb” for a colour in CSS or X11 notation, else NULL. */
char *mg_label_to_color (const char *spec);

/* NaN unless @text, which may be NULL, is a number in C notation. */
double mg_label_to_number (const char *text);

/* Whether @text is one of the usual ways to write yes or no; @value gets which. */
gboolean mg_label_to_boolean (const char *text, gboolean *value);

/* The entries of a list, parted by line breaks, “;” or “|”, or failing those by commas. */
GStrv mg_label_split (const char *text);

/* The first line in quotation marks, cut to a length that suits a message. */
char *mg_label_quote (const char *text);

G_END_DECLS
