/* The syntax of placeholders: {x}, {x.y}, {#item} and {@puzzle}, with "{{" for a brace. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

typedef struct
{
  const char *start, *end; /* in the text, braces included */
  char sigil;              /* '#', '@' or 0 */
  char name[128];
  char field[128]; /* what follows the first dot, or empty */
} MgPlaceholder;

/* Finds the first placeholder of the text; go on from its end for the next. */
gboolean mg_placeholder_find (const char *text, MgPlaceholder *placeholder);

/* Appends what a placeholder stands for. FALSE leaves it as typed. */
typedef gboolean (*MgPlaceholderFunc) (const MgPlaceholder *placeholder,
                                       GString *out,
                                       gpointer user_data);

typedef enum
{
  MG_EXPAND_NAME,
  MG_EXPAND_SENTENCES, /* a placeholder that opens a sentence is capitalised */
} MgExpandMode;

char *
mg_text_expand (const char *text, MgExpandMode mode, MgPlaceholderFunc func, gpointer user_data);

/* Appends a noun as a field asks: bare for "", with its English article for "a" and "the".
 * FALSE for any other field. */
gboolean mg_text_append_noun (GString *out, const char *noun, const char *field);

/* An MgPlaceholderFunc for text whose placeholders name the variables in an a{sv}. */
gboolean
mg_placeholder_append_variable (const MgPlaceholder *placeholder, GString *out, gpointer variables);

/* Appends a variable, or the field of it, as text. FALSE if it has no such field. */
gboolean mg_text_append_value (GString *out, GVariant *value, const char *field);

G_END_DECLS
