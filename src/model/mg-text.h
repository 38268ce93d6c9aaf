/* Ids, names and lists of names. All text is UTF-8, and returned strings are the caller's. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

gboolean mg_id_is_valid (const char *text);
/* The end of the letters, digits, "_" and "-" that the text starts with. */
const char *mg_id_end (const char *text);
/* A short lower-case id from any text, or the fallback if it has no letter or digit. */
char *mg_id_from_text (const char *text, const char *fallback);

/* The form in which tags and searches are compared: no case, and one spelling of accents. */
char *mg_text_fold (const char *text);

/* Plain text as a title, name or script in which nothing is a placeholder. */
char *mg_text_escape (const char *text);

/* Of the candidates, which end with NULL, the one that the text is a misspelling of, or NULL. */
const char *mg_text_find_nearest (const char *text, const char *const *candidates);

/* For messages, in the user's language: “a”, “b” and “c”, or “a”, “b” and 5 more. */
char *mg_text_quote_list (const GPtrArray *names, guint most);

/* By their bytes, so in the same order in every locale. */
void mg_strv_sort (char **strings);

G_END_DECLS
