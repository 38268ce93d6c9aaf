/* The syntax of ink and of Yarn Spinner. */

#include "config.h"

#include "formats/export/mg-exporters.h"

#include "formats/export/mg-export-support.h"
#include "formats/export/mg-story.h"

static void
escape_ink (GString *out, char c)
{
  if (strchr ("\\{}[]()<>|#/~=*+-", c) != NULL)
    g_string_append_c (out, '\\');
  g_string_append_c (out, c);
}

static void
append_ink (GString *out, const char *text)
{
  static const char *const keywords[] = { "CONST", "EXTERNAL", "INCLUDE", "LIST", "TODO", "VAR" };

  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (g_str_has_prefix (text, keywords[i]))
      g_string_append_c (out, '\\');

  mg_append_escaped (out, text, escape_ink);
}

GBytes *
mg_export_ink (const MgReport *report)
{
  static const MgStoryLanguage ink = {
    .sigil = "",
    .begin_story = "",
    .end_declarations = "",
    .declare = "VAR %1 = 0",
    .begin_scene = "=== %1 ===",
    .end_scene = "",
    .assign = "~ %1 = %2",
    .begin_if = "{ %1:",
    .begin_else = "- else:",
    .end_if = "}",
    .jump = "-> %1",
    .stop = "-> END",
    .option = "+ [%1]",
    .option_if = "+ { %2 } [%1]",
    .option_mark = "+ ",
    .gather = "-",
    .gather_mark = "- ",
    .append_text = append_ink,
  };

  return mg_story_write (report, &ink);
}

static void
escape_yarn (GString *out, char c)
{
  if (strchr ("\\{}[]<>#/", c) != NULL)
    g_string_append_c (out, '\\');
  g_string_append_c (out, c);
}

static void
append_yarn (GString *out, const char *text)
{
  /* These may start an option or end a node, and have no escape. An empty expression parts them
   * from the start of the line. */
  if (*text == '-' || *text == '=')
    g_string_append (out, "{\"\"}");

  mg_append_escaped (out, text, escape_yarn);
}

GBytes *
mg_export_yarn (const MgReport *report)
{
  static const MgStoryLanguage yarn = {
    .sigil = "$",
    .begin_story = "title: Start\n---",
    .end_declarations = "===\n",
    .declare = "<<declare %1 = 0>>",
    .begin_scene = "title: %1\n---",
    .end_scene = "===\n",
    .assign = "<<set %1 to %2>>",
    .begin_if = "<<if %1>>",
    .begin_else = "<<else>>",
    .end_if = "<<endif>>",
    .jump = "<<jump %1>>",
    .stop = "<<stop>>",
    .option = "-> %1",
    .option_if = "-> %1 <<if %2>>",
    .option_mark = "",
    .append_text = append_yarn,
  };

  return mg_story_write (report, &yarn);
}
