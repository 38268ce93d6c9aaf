/* An adventure as a story of menus that follows the rule of play, in any scripting language. */

#pragma once

#include "analysis/mg-report.h"

G_BEGIN_DECLS

/* How a language writes each thing. In the patterns, %1 and %2 stand for the arguments. */
typedef struct
{
  const char *sigil;                          /* before the name of a variable */
  const char *begin_story, *end_declarations; /* round the declarations and the title */
  const char *declare;                        /* a variable, which starts as 0 */
  const char *begin_scene, *end_scene;        /* the scene's name */
  const char *assign;                         /* a variable and an expression */
  const char *begin_if, *begin_else, *end_if; /* a condition */
  const char *jump, *stop;                    /* a scene */
  const char *option, *option_if;             /* text, and a condition */
  const char *option_mark;                    /* once more for each level of nesting */
  const char *gather, *gather_mark;           /* after the options of a choice; may be NULL */
  void (*append_text) (GString *out, const char *text);
} MgStoryLanguage;

GBytes *mg_story_write (const MgReport *report, const MgStoryLanguage *language);

G_END_DECLS
