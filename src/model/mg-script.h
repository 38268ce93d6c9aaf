/* The syntax of dialogue: "Speaker: text", narration, and "-> choices" with indented replies. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

/* A line that is said or, if it has options, a choice between them. It owns all its parts. */
typedef struct
{
  char *speaker; /* NULL for narration */
  char *text;
  GPtrArray *options; /* of MgOption, or NULL */
} MgLine;

typedef struct
{
  char *text;
  GPtrArray *lines; /* of MgLine */
} MgOption;

/* Returns what a speaker, line or option is to read as. */
typedef char *(*MgScriptTextFunc) (const char *text, gpointer user_data);

/* Returns an array of MgLine. Any text is a script. The function may be NULL. */
GPtrArray *mg_script_parse (const char *script, MgScriptTextFunc func, gpointer user_data);

/* The parts of one line of a script, as byte offsets into it, for highlighting. */
typedef struct
{
  gboolean is_option;
  guint depth; /* columns of indentation */
  guint start; /* of the speaker or the arrow */
  guint speaker_length;
  guint text_start;
} MgLineParts;

MgLineParts mg_script_split_line (const char *line);

G_END_DECLS
