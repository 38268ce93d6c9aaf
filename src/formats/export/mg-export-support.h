/* What the text exports share. */

#pragma once

#include "model/mg-adventure.h"

G_BEGIN_DECLS

/* Appends what stands for an ASCII character in some format, or the character. */
typedef void (*MgEscapeFunc) (GString *out, char c);

/* Appends text on one line: a control character, which few formats can hold, becomes a space. */
void mg_append_escaped (GString *out, const char *text, MgEscapeFunc escape);
void mg_append_xml (GString *out, const char *text);

/* For each puzzle, item or act, a name of ASCII letters, digits and "_" that starts with the
 * prefix, is like its id, and is its own. */
GStrv mg_make_symbols (const MgAdventure *adventure, const char *list, const char *prefix);

/* For each act, and last for no act, an array of its puzzles (guint). */
GPtrArray *mg_adventure_group_by_act (const MgAdventure *adventure);

const char *mg_adventure_name_act (const MgAdventure *adventure, guint act);
const char *mg_puzzle_get_kind_name (const MgPuzzle *puzzle);
/* The puzzle's tags with commas between them. */
char *mg_puzzle_dup_tags (const MgPuzzle *puzzle);
/* As "#rrggbb", or NULL if the text is NULL or no colour. */
char *mg_color_dup_hex (const char *text);

/* The walkthrough (guint), and then the puzzles that it leaves out. */
GArray *mg_adventure_list_all (const MgAdventure *adventure, const GArray *walkthrough);

G_END_DECLS
